"""What the rules about pages need to know of all the sitemaps and pages of a site together."""

from collections import Counter
from collections.abc import Hashable, Mapping, Sequence
from itertools import repeat
from typing import NamedTuple

from sitemapcore.hosting.answers import Answer, Page, Redirect, Trail
from sitemapcore.hosting.rewrites import Rewrite
from sitemapcore.hosting.sites import Site
from sitemapcore.rules.across.head_links import NO_PAGE, HeadFault, head_faults
from sitemapcore.rules.view import Entries
from sitemapcore.syntax.urls import Url, completed, origin_of

# So many pages that name one canonical address are no accident.
_MANY = 5
_NEARLY_ALL = 0.9


class PageFacts(NamedTuple):
    """What holds for the site's listed pages as a whole. Few edits change it."""

    are_most_missing: bool = False
    are_all_noindex: bool = False
    # Of the addresses that pages redirect to or name as canonical: those that are listed, and
    # those that many pages name.
    listed: frozenset[str] = frozenset()
    common: frozenset[str] = frozenset()
    # A fault in the hreflang links of the heads shows from several pages. The first one tells it.
    first_with_cause: Mapping[Hashable, str] = {}


class Survey(NamedTuple):
    """A site's listed addresses beside its files."""

    pages: PageFacts
    # How many of the addresses on the site's origin have a file.
    found: int
    total: int
    # The files that they lead to.
    files: set[str]
    # For each top folder, the indexable pages that no sitemap lists: their files and addresses.
    unlisted: Mapping[str, Mapping[str, str]] = {}


class Answers(NamedTuple):
    """What a site answers to the addresses of one block."""

    # By the index of the address: its answer.
    answers: dict[int, Answer]
    # By the index of the address: the other address that its page names as canonical.
    canonicals: dict[int, str]
    # By the index of the address: where its redirects lead.
    trails: dict[int, Trail]
    # The files that the addresses lead to, or would without their mistakes.
    files: set[str]
    counts: Counter[str]
    head_faults: list[HeadFault]


def answers_of(entries: Entries, site: Site, rewrite: Rewrite | None) -> Answers:
    listed, home = entries.addresses, f"{origin_of(site.base)}/"
    found = site.answers(listed.meanings)
    answers = Answers(found, {}, {}, set(), Counter(), head_faults(entries, site, found))
    for at, answer in found.items():
        address = listed.meanings[at]
        if isinstance(answer, Page):
            file: str | None = answer.file
            answers.counts["noindex"] += answer.says_noindex
            if answer.head and (other := answer.head.elsewhere(answer.head.canonical, address)):
                answers.canonicals[at] = other
        else:
            meant = _meant(address, listed.texts[at], site, rewrite)
            file = site.file_at(address) or site.file_at(meant)
        if isinstance(answer, Redirect):
            trail = answers.trails[at] = site.follow(address)
            # Mending the entry lists the page where it ends.
            answers.files.update([trail.answer.file] if isinstance(trail.answer, Page) else ())
        if file:
            answers.files.add(file)
            answers.counts["found"] += 1
        elif address.startswith(home):
            answers.counts["missing" if site.lacks(address) else "other"] += 1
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
    targets = named.keys() | {trail.end for result in results for trail in result.trails.values()}
    listed = (targets.intersection(entries.addresses.meanings) for entries, _ in blocks if targets)
    # The versions of a manual name the newest, each page its own. A template names one for all.
    many = max(_MANY, len(pairs) // _MANY)
    total = found + counts["missing"]
    # Of a few pages that were recorded as a sample, all may say noindex by chance.
    least_hidden = max(1, _NEARLY_ALL * total, _MANY if counts["other"] > total else 0)
    pages = PageFacts(
        are_most_missing=2 * counts["missing"] > total + counts["other"],
        are_all_noindex=counts["noindex"] >= least_hidden,
        listed=frozenset().union(*listed),
        common=frozenset(a for a, n in named.items() if n >= many or (n > 2 and 2 * n >= found)),
        first_with_cause=_first_with_cause(results, [entries for entries, _ in blocks]),
    )
    files = set[str]().union(*(result.files for result in results))
    return Survey(pages, found, total, files)


def _first_with_cause(results: Sequence[Answers], blocks: Sequence[Entries]) -> dict[Hashable, str]:
    first: dict[Hashable, str] = {}
    for result in results:
        for fault in result.head_faults:
            first.setdefault(fault.cause, fault.page)
    # That a listed page is missing is told at its own entry.
    for entries in blocks if first else ():
        for cause in first.keys() & zip(repeat(NO_PAGE), entries.addresses.meanings):
            del first[cause]
    return first


def by_folder(pages: Mapping[str, str], site: Site) -> dict[str, dict[str, str]]:
    """The largest comes first."""
    folders: dict[str, dict[str, str]] = {}
    for file, address in pages.items():
        folder, slash, _ = address.removeprefix(site.base).removesuffix("/").partition("/")
        folders.setdefault(site.base + (folder + slash) * bool(slash), {})[file] = address
    return dict(sorted(folders.items(), key=lambda item: -len(item[1])))
