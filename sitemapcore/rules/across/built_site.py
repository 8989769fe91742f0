"""Computes the facts about a whole built site once, for the rules about its pages."""

from collections import Counter
from collections.abc import Mapping, Sequence
from functools import lru_cache
from itertools import chain
from typing import NamedTuple

from sitemapcore.hosting.build import Build
from sitemapcore.hosting.mapping import Hosting, likeliest_hosting
from sitemapcore.patterns import pattern
from sitemapcore.rules.view import Entries
from sitemapcore.syntax.head import Head
from sitemapcore.syntax.urls import Url, completed

# When this many pages name the same canonical address, a template is the likely cause.
_MANY = 5
_SAMPLE = 20
_NOT_FOR_READERS = pattern(
    r"(?i)(?:^|/)(?:40[0134]|410|50[0-4x]|200|_?not[-_]?found|_?error|offline)"
    r"(?:\.html?|/index\.html?)$|(?:^|/)(?:google[0-9a-f]{16}|yandex_\w+|baidu_verify\S+)\.html$"
)


class BuiltSite(NamedTuple):
    """The facts about a built site that the rules for single entries need."""

    hosting: Hosting
    # False if under half of the addresses have a file, as where a server writes the pages.
    is_static: bool
    # Of the addresses that other pages name as canonical, those that a sitemap lists.
    listed: frozenset[str]
    # Of the same addresses, those that many pages name.
    common: frozenset[str]


class Survey(NamedTuple):
    """How well the sitemaps cover a built site."""

    site: BuiltSite
    # How many of the listed addresses have a file, and how many there are.
    found: int
    total: int
    # The files of indexable pages that no sitemap lists.
    unlisted: list[str]


class Served(NamedTuple):
    """The files that a static host would serve for the addresses of one block."""

    # The file for each address, or None.
    files: list[str | None]
    found: int
    # The file and the other address of each page that names another as canonical.
    canonicals: dict[int, tuple[str, str]]
    # The files that faulty addresses seem to mean. They are not reported as unlisted.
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
        Url(text if Url(text).is_web else completed(text, hosting.base) or "") for text in faulty
    )
    meant = [hosting.file(guess.canonical) for guess in guesses]
    return Served(files, len(files) - files.count(None), canonicals, meant)


def survey(
    build: Build, sitemaps: Mapping[str, Sequence[Entries]], url: str, origin: str
) -> Survey | None:
    """Compares a build with the sitemaps, by name, of one origin. `url` is the address option."""
    parts = list(chain.from_iterable(sitemaps.values()))
    spread = parts[:: len(parts) // _SAMPLE + 1]
    if not (sample := tuple(page for part in spread for page in part.cached(_sample, origin))):
        return None
    hosting = _hosting(build, tuple(sitemaps), url, sample)
    results = [part.cached(served, hosting) for part in parts]
    found = sum(result.found for result in results)
    total = sum(part.cached(_count, origin) for part in parts)
    pairs = set(chain.from_iterable(result.canonicals.values() for result in results))
    named = Counter(other for _, other in pairs)
    listed = (named.keys() & part.addresses.meanings for part in parts if named)
    common = (url for url, n in named.items() if n >= _MANY or (n > 2 and 2 * n >= found))
    site = BuiltSite(hosting, 2 * found >= total, frozenset().union(*listed), frozenset(common))
    unlisted = _indexable(hosting).difference(*(result.files + result.meant for result in results))
    return Survey(site, found, total, sorted(unlisted) if site.is_static else [])


def _sample(entries: Entries, origin: str) -> list[str]:
    pages = [page for page in entries.addresses.meanings if page.startswith(f"{origin}/")]
    return pages[:: len(pages) // _SAMPLE + 1]


def _count(entries: Entries, origin: str) -> int:
    return entries.addresses.joined.count(f"\0{origin}/")


# Cached, since most keystrokes change neither the hosting nor the indexable pages. The caches are
# small, since each item keeps a whole build in memory.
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
