"""Which file of a built site a static host would serve for an address."""

from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Sequence
from typing import NamedTuple
from unicodedata import normalize
from urllib.parse import quote, unquote

from sitemapcore.hosting.build import Build
from sitemapcore.syntax.urls import folder_of, origin_of

_INDEXES = ("index.html", "index.htm")
_DEEPEST_BASE = 4


class Hosting(NamedTuple):
    """The folder `root` of a build, published at the address `base`. Both end in a slash."""

    build: Build
    root: str
    base: str

    def file(self, address: str) -> str | None:
        return next(filter(self.build.heads.__contains__, self._names(address)), None)

    def file_in_other_case(self, address: str) -> str | None:
        names = (self.build.by_lower_case.get(name.casefold()) for name in self._names(address))
        return next(filter(None, names), None)

    def can_tell(self, address: str) -> bool:
        return any(not f"{name}/".startswith(self.build.links) for name in self._names(address)[:1])

    def address(self, file: str) -> str:
        folder, slash, name = file.removeprefix(self.root).rpartition("/")
        path = folder + slash + name * (name not in _INDEXES)
        return self.base + quote(path, safe="/@:!$&'()*+,;=", errors="replace")

    def _names(self, address: str) -> list[str]:
        """The files that could serve an address. They are only looked up, and never opened."""
        path = address.partition("?")[0].partition("#")[0]
        if not f"{path}/".startswith(self.base):
            return []
        path = path[len(self.base) :]
        name = self.root + (normalize("NFC", unquote(path)) if "%" in path else path)
        if not path or path.endswith("/"):
            return [name + index for index in _INDEXES]
        return [name, f"{name}.html", *(f"{name}/{index}" for index in _INDEXES)]


def likeliest_hosting(
    build: Build, sitemaps: Collection[str], url: str, sample: Sequence[str]
) -> Hosting:
    """The hosting that has a file for the most addresses of a sample, all on one origin.

    `sitemaps` names the files that list them, and `url` is where one of those is published, or "".
    """
    roots = sorted(
        {folder for name in sitemaps for folder in _folders(normalize("NFC", name), 0)}, key=len
    )
    origin = origin_of(sample[0])
    if origin_of(url) == origin:
        bases = [*_folders(folder_of(url), len(origin) + 1)][::-1]
    else:
        counts = Counter(base for page in sample for base in _bases(page, origin))
        bases = sorted((base for base, n in counts.items() if 2 * n > len(sample)), key=len)
    options = (Hosting(build, root, base) for base in bases for root in roots[::-1])
    return max(options, key=lambda hosting: sum(hosting.file(page) is not None for page in sample))


def _bases(page: str, origin: str) -> Iterable[str]:
    return [*_folders(folder_of(page), len(origin) + 1)][:_DEEPEST_BASE]


def _folders(path: str, shortest: int) -> Iterator[str]:
    """Each folder on a path, from the outermost in."""
    ends = (at + 1 for at, char in enumerate(path) if char == "/" and at >= shortest)
    return (path[:end] for end in (shortest, *ends))
