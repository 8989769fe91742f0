"""What the rules about pages need to know of all the sitemaps and pages of a site together."""

from collections import Counter
from collections.abc import Mapping, Sequence
from functools import lru_cache
from itertools import chain
from typing import NamedTuple

from sitemapcore.patterns import pattern
from sitemapcore.rules.view import Entries
from sitemapcore.syntax.hosting import Build, Head, Hosting, likeliest_hosting
from sitemapcore.syntax.urls import Url, completed

# So many pages that name one canonical address are no accident.
_MANY = 5
_SAMPLE = 20
_NOT_FOR_READERS = pattern(
    r"(?i)(?:^|/)(?:40[0134]|410|50[0-4x]|200|_?not[-_]?found|_?error|offline)"
    r"(?:\.html?|/index\.html?)$|(?:^|/)(?:google[0-9a-f]{16}|yandex_\w+|baidu_verify\S+)\.html$"
)


class BuiltSite(NamedTuple):
    hosting: Hosting
    # False if under half of the addresses have a file, as where a server writes the pages.
    is_static: bool
    # Of the addresses that pages name as canonical in place of their own: those that are listed,
    # and those that many pages name.
    listed: frozenset[str]
    common: frozenset[str]


class Survey(NamedTuple):
    site: BuiltSite
    found: int
    total: int
    # The files of indexable pages that no sitemap lists.
    unlisted: list[str]


class Served(NamedTuple):
    # For each address of some entries.
    files: list[str | None]
    found: int
    # The file and the other address of each page that names another as canonical.
    canonicals: dict[int, tuple[str, str]]
    # The files that addresses with an error seem to mean, which are therefore not left out.
    meant: list[str | None]


def served(entries: Entries, hosting: Hosting) -> Served:
    pages, heads = entries.addresses.meanings, hosting.build.heads
    files, canonicals = list(map(hosting.file, pages)), {}
    for at, file in enumerate(files):
        head = heads[file] if file else None
        if (
            file
            and head
            and not head.refresh
            and (other := head.elsewhere(head.canonical, pages[at]))
        ):
            canonicals[at] = file, other
    faulty = (text for text, page in zip(entries.addresses.texts, pages, strict=True) if not page)
    guesses = (
        Url(own if Url(own).is_web else completed(own, hosting.base) or "") for own in faulty
    )
    meant = [hosting.file(own.canonical) for own in guesses]
    return Served(files, len(files) - files.count(None), canonicals, meant)


def survey(
    build: Build, sitemaps: Mapping[str, Sequence[Entries]], url: str, origin: str
) -> Survey | None:
    """Of the sitemaps, by name, whose pages are on one origin. `url` is the option's address."""
    parts = list(chain.from_iterable(sitemaps.values()))
    spread = parts[:: len(parts) // _SAMPLE + 1]
    if not (sample := tuple(page for own in spread for page in own.cached(_sample, origin))):
        return None
    hosting = _hosting(build, tuple(sitemaps), url, sample)
    results = [own.cached(served, hosting) for own in parts]
    found = sum(own.found for own in results)
    total = sum(own.cached(_count, origin) for own in parts)
    pairs = set(chain.from_iterable(own.canonicals.values() for own in results))
    named = Counter(other for _, other in pairs)
    listed = (named.keys() & own.addresses.meanings for own in parts if named)
    common = (own for own, n in named.items() if n >= _MANY or (n > 2 and 2 * n >= found))
    site = BuiltSite(hosting, 2 * found >= total, frozenset().union(*listed), frozenset(common))
    unlisted = _indexable(hosting).difference(*(own.files + own.meant for own in results))
    return Survey(site, found, total, sorted(unlisted) if site.is_static else [])


def _sample(entries: Entries, origin: str) -> list[str]:
    pages = [page for page in entries.addresses.meanings if page.startswith(f"{origin}/")]
    return pages[:: len(pages) // _SAMPLE + 1]


def _count(entries: Entries, origin: str) -> int:
    return entries.addresses.joined.count(f"\0{origin}/")


# Most keys change neither. The caches are small, since they keep a whole build alive.
_hosting = lru_cache(maxsize=4)(likeliest_hosting)


@lru_cache(maxsize=4)
def _indexable(hosting: Hosting) -> frozenset[str]:
    heads = hosting.build.heads.items()
    pages = ((file, head) for file, head in heads if head and file.startswith(hosting.root))
    return frozenset(file for file, head in pages if _is_indexable(file, head, hosting))


def _is_indexable(file: str, head: Head, hosting: Hosting) -> bool:
    if head.noindex or head.refresh or _NOT_FOR_READERS.search(file, len(hosting.root) - 1):
        return False
    other = head.canonical and head.elsewhere(head.canonical, hosting.address(file))
    return not other or hosting.file(other) == file
