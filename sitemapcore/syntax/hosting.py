"""Which file of a built site a static host would serve for an address."""

from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from functools import cached_property
from typing import NamedTuple
from unicodedata import normalize
from urllib.parse import quote, unquote, urljoin

from sitemapcore.syntax.urls import Url, folder_of, origin_of

_INDEXES = ("index.html", "index.htm")
_DEEPEST_BASE = 4


class Head(NamedTuple):
    """What the head of an HTML page says. Addresses are as the page writes them, or ""."""

    noindex: bool = False
    refresh: str = ""
    canonical: str = ""
    base: str = ""

    def elsewhere(self, link: str, page: str) -> str:
        """Where one of its links leads from the address `page`, unless that is the page itself."""
        target = link
        if link and not link.startswith(("https://", "http://")):
            with suppress(ValueError):
                target = urljoin(urljoin(page, self.base), link)
        target = "" if target == page else Url(target).canonical.partition("#")[0]
        return "" if target == page.partition("#")[0] else target


class Build:
    """The names of all the files in some folders, and the head of each page among them."""

    def __init__(self, heads: Mapping[str, Head | None]) -> None:
        # macOS stores a letter and its accent apart.
        self.heads = {normalize("NFC", name): head for name, head in heads.items()}
        # Links that were not followed. Anything may be behind them.
        self.links = tuple(name for name in self.heads if name.endswith("/"))

    def __contains__(self, name: str) -> bool:
        return normalize("NFC", name) in self.heads

    @cached_property
    def by_lower_case(self) -> Mapping[str, str]:
        return {name.casefold(): name for name in self.heads}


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
