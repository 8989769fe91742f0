"""Which downloaded file an address means, going by the file's name."""

from itertools import product
from urllib.parse import unquote

from sitemapcore.patterns import pattern
from sitemapcore.values.urls import Url, download_path

_QUERY_SIGNS = pattern(r"[?@&_]")
# How many segments of two paths are compared, from the end.
_DEEPEST = 12


def match(addresses: list[str], names: list[str]) -> dict[str, int | None]:
    """An address and a name match if each is the other's only best fit. None: there is no telling.

    It gives the place of the name. An address that fits no name is left out.
    """
    free = {file: _segments(name.replace("\\", "/")) for file, name in enumerate(names)}
    lasts = {path[0] for path in free.values()}
    urls = {address: Url(address) for address in addresses}
    matches: dict[str, int | None] = {}
    # The better fit has the query, more folders in common, the same packing, or fewer folders.
    for with_query in (True, False):
        paths = {
            address: _segments(unquote(download_path(url)), url.query * with_query)
            for address, url in urls.items()
            if url.query or not with_query
        }
        paths = {address: path for address, path in paths.items() if path[0] in lasts}
        deepest = min(max(map(len, paths.values()), default=0), _DEEPEST)
        for depth, is_repacked in product(range(deepest, 0, -1), (False, True)):
            rivals: dict[object, tuple[list[str], list[int]]] = {}
            for address, path in paths.items():
                if len(path) >= depth and address not in matches:
                    is_packed = urls[address].path.endswith(".gz") != is_repacked
                    rivals.setdefault((path[:depth], is_packed), ([], []))[0].append(address)
            for file, path in free.items():
                if (key := (path[:depth], names[file].endswith(".gz"))) in rivals:
                    rivals[key][1].append(file)
            for claimants, files in (pair for pair in rivals.values() if pair[1]):
                shortest = min(len(free[file]) for file in files)
                best = [file for file in files if len(free[file]) == shortest]
                matches |= dict.fromkeys(
                    claimants, best[0] if len(claimants) == len(best) == 1 else None
                )
                for file in best:
                    del free[file]
    return matches


def _plain(name: str) -> str:
    """Without the signs that browsers and download tools write in many ways."""
    name = unquote(name)
    return _QUERY_SIGNS.sub("_", name.lstrip("?@_")) if "=" in name else name


def _segments(path: str, query: str = "") -> tuple[str, ...]:
    """From the last to the first."""
    *folders, last = path.removesuffix(".gz").split("/")
    return _plain(last + query), *reversed(folders)
