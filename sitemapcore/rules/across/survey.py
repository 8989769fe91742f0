"""What the rules about pages need to know of all the sitemaps and pages of a site together."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from sitemapcore.hosting.answers import Answer, Missing, Page, Redirect, Unknown
from sitemapcore.hosting.rewrites import Rewrite
from sitemapcore.hosting.sites import Site
from sitemapcore.patterns import pattern
from sitemapcore.rules.view import Entries
from sitemapcore.syntax.head import Head
from sitemapcore.syntax.urls import Url, completed, origin_of

# So many pages that name one canonical address are no accident.
_MANY = 5
_NEARLY_ALL = 0.9
_NOT_FOR_READERS = pattern(
    r"(?i)(?:^|/)(?:40[0134](?:[-_]not[-_]found)?|410|50[0-4x]|200|_?not[-_]?found|_?error|offline[\w-]*)"
    r"(?:\.html?|/index\.html?)$|(?:^|/)(?:google[0-9a-f]{16}|yandex_\w+|baidu_verify\S+)\.html$"
    r"|/(?:_static|_modules|node_modules)/"
)
# Further pages of a list, and lists by date. Generators leave them out on purpose.
_ARCHIVE = pattern(
    r"(?i)/(?:pages?[/_-]?[0-9]+|index[_-]?[0-9]+|(?:19|20)[0-9]{2}(?:/[0-9]{1,2}){0,2}"
    r"|(?:blog|posts|news|tags?/[^/]+|categor(?:y|ies)/[^/]+)/[0-9]{1,3})(?:/index)?\.html?$"
)


class PageFacts(NamedTuple):
    """What holds for the site's listed pages as a whole. Few edits change it."""

    are_most_missing: bool = False
    are_all_noindex: bool = False
    # Of the addresses that pages redirect to or name as canonical: those that are listed, and
    # those that many pages name.
    listed: frozenset[str] = frozenset()
    common: frozenset[str] = frozenset()


class Survey(NamedTuple):
    """A site's listed addresses beside its files."""

    pages: PageFacts
    # How many of the addresses on the site's origin have a file.
    found: int
    total: int
    # The files that they lead to, and those of indexable pages that no sitemap lists.
    files: set[str]
    unlisted: Sequence[str] = ()


class Answers(NamedTuple):
    """What a site answers to the addresses of one block."""

    answers: list[Answer]
    # By the index of the address: the other address that its page names as canonical.
    canonicals: dict[int, str]
    redirects: set[str]
    # The files that the addresses lead to, or would without their mistakes.
    files: set[str]
    counts: Counter[str]


def answers_of(entries: Entries, site: Site, rewrite: Rewrite | None) -> Answers:
    listed, home = entries.addresses, f"{origin_of(site.base)}/"
    answers = Answers(list(map(site.answer, listed.meanings)), {}, set(), set(), Counter())
    for at, (address, answer) in enumerate(zip(listed.meanings, answers.answers, strict=True)):
        if isinstance(answer, Missing | Unknown):
            file = site.file_at(_meant(address, listed.texts[at], site, rewrite))
        else:
            file = answer.page if isinstance(answer, Redirect) else answer.file
        if isinstance(answer, Redirect):
            answers.redirects.add(answer.target)
        if isinstance(answer, Page) and (head := answer.head):
            answers.counts["noindex"] += head.noindex
            if other := head.elsewhere(head.canonical, address):
                answers.canonicals[at] = other
        if file:
            answers.files.add(file)
            answers.counts["found"] += 1
        elif address.startswith(home) and not site.is_behind_link(address):
            answers.counts["missing"] += 1
    return answers


def _meant(address: str, text: str, site: Site, rewrite: Rewrite | None) -> str:
    if not address:
        return Url(text if Url(text).is_web else completed(text, site.base) or "").canonical
    return rewrite.applied(address) if rewrite else ""


def survey(site: Site, blocks: Sequence[tuple[Entries, Rewrite | None]]) -> Survey:
    """Each block comes with the rewrite of its sitemap."""
    results = [entries.cached(answers_of, site, rewrite) for entries, rewrite in blocks]
    counts = sum((result.counts for result in results), Counter[str]())
    pairs = {(r.answers[at][0], other) for r in results for at, other in r.canonicals.items()}
    named, found = Counter(other for _, other in pairs), counts["found"]
    targets = named.keys() | {target for result in results for target in result.redirects}
    listed = (targets.intersection(entries.addresses.meanings) for entries, _ in blocks if targets)
    # The versions of a manual name the newest, each page its own. A template names one for all.
    many = max(_MANY, len(pairs) // _MANY)
    total = found + counts["missing"]
    pages = PageFacts(
        are_most_missing=2 * found < total,
        are_all_noindex=counts["noindex"] >= max(1, _NEARLY_ALL * total),
        listed=frozenset().union(*listed),
        common=frozenset(a for a, n in named.items() if n >= many or (n > 2 and 2 * n >= found)),
    )
    files = set[str]().union(*(result.files for result in results))
    return Survey(pages, found, total, files)


def indexable_files(site: Site) -> frozenset[str]:
    """The pages that a sitemap may be expected to list."""
    pages = site.build.pages_in(site.root)
    return frozenset(file for file, head in pages if _is_indexable(file, head, site))


def _is_indexable(file: str, head: Head, site: Site) -> bool:
    path = f"/{file.removeprefix(site.root)}"
    if head.noindex or head.refresh or _NOT_FOR_READERS.search(path) or _ARCHIVE.search(path):
        return False
    other = head.canonical and head.elsewhere(head.canonical, site.address_of(file))
    return not other or site.file_at(other) == file
