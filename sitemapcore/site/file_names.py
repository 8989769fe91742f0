"""Which downloaded file an address means, going by the file's name."""

from itertools import product
from typing import NamedTuple
from urllib.parse import unquote

from sitemapcore.patterns import pattern
from sitemapcore.values.urls import Url, download_path

_QUERY_SIGNS = pattern(r"[?@&_]")
# How many segments of two paths are compared, from the end.
_DEEPEST = 12


class _Rivals(NamedTuple):
    """The addresses and the files whose paths end in the same way."""

    addresses: list[str]
    files: list[int]


def match(addresses: list[str], names: list[str], folder: str = "") -> dict[str, int | None]:
    """For each address that a file in `folder` lists, the index of the name that it means.

    An address and a name match if each is the other's only best fit. The index is None if several
    fit equally well. An address that fits no name is left out.
    """
    # The segments of each name that no address has taken yet, by its index.
    free = {file: _segments(name.replace("\\", "/")) for file, name in enumerate(names)}
    last_segments = {path[0] for path in free.values()}
    urls = {address: Url(address) for address in addresses}
    matches: dict[str, int | None] = {}
    # The better fit has the query, more folders in common, the same packing, or is less remote.
    remoteness = [(not name.startswith(folder), len(free[file])) for file, name in enumerate(names)]
    for with_query in (True, False):
        paths = {
            address: _segments(unquote(download_path(url)), url.query if with_query else "")
            for address, url in urls.items()
            if url.query or not with_query
        }
        paths = {address: path for address, path in paths.items() if path[0] in last_segments}
        deepest = min(max(map(len, paths.values()), default=0), _DEEPEST)
        for depth, is_repacked in product(range(deepest, 0, -1), (False, True)):
            rivals: dict[object, _Rivals] = {}
            for address, path in paths.items():
                if len(path) >= depth and address not in matches:
                    is_packed = urls[address].path.endswith(".gz") != is_repacked
                    key = path[:depth], is_packed
                    rivals.setdefault(key, _Rivals([], [])).addresses.append(address)
            for file, path in free.items():
                if (key := (path[:depth], names[file].endswith(".gz"))) in rivals:
                    rivals[key].files.append(file)
            for claimants, files in rivals.values():
                if not files:
                    continue
                nearest = min(remoteness[file] for file in files)
                best = [file for file in files if remoteness[file] == nearest]
                is_clear = len(claimants) == 1 and len(best) == 1
                matches |= dict.fromkeys(claimants, best[0] if is_clear else None)
                for file in best:
                    del free[file]
    return matches


def _plain(name: str) -> str:
    """A file's name without the signs of a query, which browsers and tools write in many ways."""
    name = unquote(name)
    return _QUERY_SIGNS.sub("_", name.lstrip("?@_")) if "=" in name else name


def _segments(path: str, query: str = "") -> tuple[str, ...]:
    """The segments of a path from the last to the first, without `.gz`."""
    *folders, last = path.removesuffix(".gz").split("/")
    return _plain(last + query), *reversed(folders)
