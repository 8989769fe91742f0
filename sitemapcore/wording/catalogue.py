"""The wording, from the gettext catalogues in `locales/`."""

from collections.abc import Callable, Mapping
from functools import cache, cached_property, lru_cache
from pathlib import Path
from typing import TYPE_CHECKING, Literal, TypeAlias, get_args

from sitemapcore.patterns import pattern

if TYPE_CHECKING:
    from polib import POEntry

Language: TypeAlias = Literal["en", "tr", "da"]
LANGUAGES: tuple[Language, ...] = get_args(Language)
LOCALES = Path(__file__).with_name("locales")

_LONGEST_QUOTE = 120
_LONGEST_IN_EXPORT = 2_500
_PARAMETER = pattern(r"(?<!\{)\{(\w+)\}")
_VISIBLE = {"\n": "\\n", "\r": "\\r", "\t": "\\t"}
# The blocks of Unicode that hold the scripts which are written from right to left.
_RIGHT_TO_LEFT = pattern(
    r"[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\U00010800-\U00010fff\U0001e800-\U0001efff]"
)
# Unicode's marks for the start and the end of a text that has a direction of its own.
_ISOLATE, _END_ISOLATE = "\u2068", "\u2069"


def inert(text: str) -> str:
    """Spells out what would steer a terminal or the direction of text, or could not be seen."""
    if text.isprintable():
        return text
    return "".join(
        char if char.isprintable() else _VISIBLE.get(char, f"\\u{{{ord(char):X}}}") for char in text
    )


def shortened(text: str, longest: int = _LONGEST_QUOTE) -> str:
    """The text made inert, with an ellipsis for its middle if it is too long."""
    if len(text) > longest:
        text = f"{text[: longest // 2]}…{text[1 - longest // 2 :]}"
    return text if text.isprintable() else inert(text)


def without_isolates(text: str) -> str:
    """The text without the marks that `Catalogue.isolating` puts around values."""
    return text.replace(_ISOLATE, "").replace(_END_ISOLATE, "")


class Catalogue:
    """The texts of one language, each parsed when it is first needed."""

    def __init__(self, language: Language, domain: str, longest: int = _LONGEST_QUOTE) -> None:
        if language not in LANGUAGES:
            raise ValueError(f"the language must be one of {', '.join(LANGUAGES)}")
        self.language, self._domain, self._longest = language, domain, longest
        self._entries: dict[str, POEntry] = {}
        self.template = lru_cache(maxsize=1_024)(self._template)
        self.parts = lru_cache(maxsize=1_024)(self._parts)
        self._joined = lru_cache(maxsize=1_024)(self._join)

    @cached_property
    def unabridged(self) -> "Catalogue":
        """The same catalogue for exports, in which no legal address is shortened."""
        return Catalogue(self.language, self._domain, _LONGEST_IN_EXPORT)

    @cached_property
    def isolating(self) -> "Catalogue":
        """For the page, where a right-to-left value would reorder the sentence around it."""
        return _IsolatingCatalogue(self.language, self._domain, self._longest)

    @cached_property
    def _text(self) -> str:
        paths = sorted((LOCALES / self.language / self._domain).glob("*.po"))
        return "\n".join(path.read_text(encoding="utf-8") for path in paths)

    @cached_property
    def everything(self) -> dict[str, str]:
        """All texts without a plural, by key. It is far quicker where most are needed."""
        import polib

        entries = polib.pofile(self._text, encoding="utf-8")
        return {entry.msgid: entry.msgstr for entry in entries if entry.msgid}

    def _paragraph(self, key: str) -> str:
        start = self._text.find(f'\nmsgid "{key}"\n')
        if start < 0:
            raise KeyError(key)
        end = self._text.find("\n\n", start)
        return self._text[start:end] if end > 0 else self._text[start:]

    def _parts(self, part: str, *keys: str) -> tuple[str, ...]:
        """Those of the optional keys `PART.KEY` that the catalogue has."""
        wanted = (f"{part}.{key}" for key in keys)
        return tuple(key for key in wanted if f'\nmsgid "{key}"\n' in self._text)

    def _template(self, key: str, count: int = 1) -> str:
        """The text of a key. Only its entry is parsed, since parsing all would slow the start."""
        if key not in self._entries:
            import polib

            [self._entries[key]] = polib.pofile(self._paragraph(key), encoding="utf-8")
        entry = self._entries[key]
        return entry.msgstr_plural[self._plural(count)] if entry.msgid_plural else entry.msgstr

    @cached_property
    def _plural(self) -> Callable[[int], int]:
        """Gives the number of the form for a count."""
        from gettext import c2py

        return c2py(self._paragraph("").partition("plural=")[2].partition(";")[0])

    def number(self, value: int) -> str:
        return f"{value:,}".replace(",", self.template("number.group-separator"))

    def say(
        self, key: str, params: Mapping[str, str | int] | None = None, /, **more: str | int
    ) -> str:
        """The text of a key with its parameters, which are shortened and made inert.

        The parameter `count` chooses the plural form.
        """
        return self.say_all((key,), {**(params or {}), **more})

    def say_all(self, keys: tuple[str, ...], params: Mapping[str, str | int]) -> str:
        """The texts of several keys as one, all with the same parameters."""
        text, rest = self._joined(keys, params.get("count", 1))
        for name, following in rest:
            value = params[name]
            shown = self.number(value) if isinstance(value, int) else self._quoted(value)
            text = f"{text}{shown}{following}"
        return text

    def _quoted(self, value: str) -> str:
        return shortened(value, self._longest)

    def _join(self, keys: tuple[str, ...], count: str | int) -> tuple[str, list[tuple[str, str]]]:
        """Joins and splits the texts: the start, and each parameter with the text after it."""
        number = count if isinstance(count, int) else 1
        parts = _PARAMETER.split(" ".join(self.template(key, number) for key in keys))
        # Formatting undoes the doubling of braces.
        first, *others = map(str.format, parts[::2])
        return first, list(zip(parts[1::2], others, strict=True))


class _IsolatingCatalogue(Catalogue):
    """Marks where each right-to-left value starts and ends.

    A value cannot forge the marks, since any that it holds are spelt out.
    """

    def _quoted(self, value: str) -> str:
        shown = super()._quoted(value)
        if shown.isascii() or not _RIGHT_TO_LEFT.search(shown):
            return shown
        return f"{_ISOLATE}{shown}{_END_ISOLATE}"


@cache
def catalogue(language: Language, domain: str = "messages") -> Catalogue:
    return Catalogue(language, domain)
