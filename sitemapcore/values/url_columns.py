"""A column of addresses, taken apart and made canonical with a few calls for all of them."""

from itertools import compress, filterfalse, repeat
from operator import add, not_

from sitemapcore.patterns import pattern
from sitemapcore.values.columns import alphabet_of, as_column, from_column, numbers_with
from sitemapcore.values.suffixes import COMMON_ENDINGS
from sitemapcore.values.urls import FOREIGN, ODD_ESCAPE, Url, canonical_origin, normal_escapes

_ORIGIN = pattern(r"\0(https?://[\w.-]++(?::[0-9]++|)(?=/)|)")
_PLAIN_ORIGIN = pattern(
    rf"https?://(?:[a-z0-9-]{{2,63}}+\.){{1,3}}(?:{'|'.join(COMMON_ENDINGS)}|(?!gz|js)[a-z][a-z])"
)
_LETTER = "%[89A-Fa-f][0-9A-Fa-f]"
# Other scripts are nearly all escapes, which would slow down every search for a `%`.
_ESCAPED_LETTERS = pattern(rf"({_LETTER}(?:{_LETTER}{_LETTER}|-{_LETTER}|{_LETTER}){{0,400}})")
_FOREIGN = pattern(FOREIGN)
_DOT_SEGMENT = pattern(r"/\.\.?[/?#\0]")


class UrlColumn:
    """The origins and the paths of many addresses.

    An address is *regular* if it starts with http or https, a host, perhaps a port, and `/`. An
    origin is *odd* if it has a port, a capital letter or an unusual ending.
    """

    def __init__(self, texts: list[str], column: str) -> None:
        self._texts = texts
        first = _ORIGIN.match(column)
        origin = first[1] if first else ""
        paths = "\0/".join(["", *map(str.removeprefix, texts, repeat(f"{origin}/"))]) + "\0"
        # The origin of each address, or "" if that is not regular.
        self.origins = [origin] * len(texts)
        self.distinct_origins = {origin}
        have_one_origin = origin and len(column) - len(paths) == len(origin) * len(texts)
        if not have_one_origin:
            parts = _ORIGIN.split(column)
            self.origins, paths = parts[1:-2:2], as_column(parts[2:-2:2])
            self.distinct_origins = set(self.origins)
        self.odd_origins = set(filterfalse(_PLAIN_ORIGIN.fullmatch, self.distinct_origins))
        self._parts = _ESCAPED_LETTERS.split(paths) if "%" in paths else [paths]
        # What follows each origin, with `~` for each run of escapes beyond ASCII.
        self.paths = "~".join(self._parts[::2])
        self.alphabet = alphabet_of(self.paths)

    def irregular(self) -> list[int]:
        if "" not in self.distinct_origins:
            return []
        return list(compress(range(len(self.origins)), map(not_, self.origins)))

    def canonical(self) -> list[str]:
        """The same as `Url.canonical` of each. It is the given list if that changes nothing."""
        origins = {origin: canonical_origin(origin) for origin in self.odd_origins if origin}
        paths = self._normal_paths()
        singly = self.irregular()
        if "." in (paths or self.paths):
            singly += numbers_with(_DOT_SEGMENT, paths or self.paths)
        if paths or list(origins) != list(origins.values()):
            starts = map(origins.get, self.origins, self.origins)
            found = list(map(add, starts, from_column(paths or "".join(self._parts))))
        else:
            found = self._texts.copy() if singly else self._texts
        for number in singly:
            found[number] = Url(self._texts[number]).canonical
        return found

    def _normal_paths(self) -> str:
        """The paths with their escapes in normal form, or "" if they are so already."""
        parts, runs = self._parts, "\0".join(self._parts[1::2])
        if (upper := runs.upper()) != runs:
            parts = parts.copy()
            parts[1::2] = upper.split("\0")
        has_odd_escape = "%" in self.alphabet and ODD_ESCAPE.search(self.paths)
        if has_odd_escape or not self.paths.isascii() or _FOREIGN.search(self.alphabet):
            return normal_escapes("".join(parts))
        return "".join(parts) if upper != runs else ""
