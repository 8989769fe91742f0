"""Which downloaded file an address means, going by the file's name."""

from collections import Counter
from urllib.parse import unquote

from sitemapcore.patterns import pattern
from sitemapcore.syntax.urls import Url

_QUERY_SIGNS = pattern(r"[?@&_]")
_WITH_QUERY = 1_000


def match(addresses: list[str], names: list[str]) -> dict[str, int | None]:
    """An address and a name match if each is the other's only best fit. None: there is no telling.

    It gives the place of the name. An address that fits no name is left out.
    """
    by_name: dict[str, list[tuple[int, list[str]]]] = {}
    for file, name in enumerate(names):
        segments = _segments(name.replace("\\", "/"))
        by_name.setdefault(_plain(segments[0]), []).append((file, segments))
    fits: list[tuple[int, str, int]] = []
    for address in addresses:
        url = Url(address)
        last, *folders = _segments(unquote(file_path(url)))
        # A file that was saved with its query fits better than one that was saved without.
        for name, bonus in {
            last: 0,
            _plain(last + url.query): _WITH_QUERY * bool(url.query),
        }.items():
            files = by_name.get(_plain(name), ())
            fits += [(bonus + _shared(folders, path[1:]), address, file) for file, path in files]
    matches: dict[str, int | None] = {}
    taken: set[int] = set()
    for length in sorted({fit[0] for fit in fits}, reverse=True):
        pairs = [(a, f) for n, a, f in fits if n == length and a not in matches and f not in taken]
        claims = Counter[object](side for pair in pairs for side in pair)
        matches |= {a: f if claims[a] == claims[f] == 1 else None for a, f in pairs}
        taken.update(file for _, file in pairs)
    return matches


def file_path(url: Url) -> str:
    """Where a download of it belongs, apart from its query: under its host, as wget has it."""
    return url.host + (url.path if url.query else url.path.removesuffix("/"))


def _plain(name: str) -> str:
    """Without the signs that browsers and download tools write in many ways."""
    name = unquote(name)
    return _QUERY_SIGNS.sub("_", name.lstrip("?@_")) if "=" in name else name


def _segments(path: str) -> list[str]:
    """From the last to the first."""
    return path.removesuffix(".gz").split("/")[::-1]


def _shared(one: list[str], other: list[str]) -> int:
    differences = (n for n, (a, b) in enumerate(zip(one, other, strict=False)) if a != b)
    return next(differences, min(len(one), len(other)))
