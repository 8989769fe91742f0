"""What the rules about pages need to know of all the sitemaps and pages of a site together."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from sitemapcore.findings import State
from sitemapcore.rules.pages.head_links import BlockHeads, judge_heads, told_at
from sitemapcore.rules.registry import PageFacts, Setting
from sitemapcore.rules.view import Entries
from sitemapcore.site.answers import Served, Unknown
from sitemapcore.site.rewrites import Rewrite
from sitemapcore.site.site import Site
from sitemapcore.site.states import LOST, NO_PAGES, Crawl, Outcome, count_states, without_spelling
from sitemapcore.values.urls import Url, completed, origin_of

# So many pages that name one canonical address are no accident.
_MANY = 5
_NEARLY_ALL = 0.9
# An address that is lost for one of these reasons has an error however many others are sound.
_ERRORS = ("invalid", "wrong-address", "unreachable", "robots-failing")


class Survey(NamedTuple):
    """A site's listed addresses beside its files."""

    pages: PageFacts
    # The outcome of each distinct listed page, under the name that `page_keys` gives it.
    outcomes: Mapping[str, Outcome]
    # Those of which the files tell anything. With rules but no pages, they are few.
    known: Mapping[str, Outcome]
    states: Counter[State]
    # How many of the addresses on the site's origin have a file.
    found: int
    total: int
    # The files that they lead to.
    files: set[str]
    # For each top folder, the indexable pages that no sitemap lists: their files and addresses.
    unlisted: Mapping[str, Mapping[str, str]] = {}


class BlockSurvey(NamedTuple):
    """What becomes of the addresses of one block."""

    outcomes: dict[str, Outcome]
    # Those of which the files tell anything: by the index of the address, and by their names.
    known: dict[int, Outcome]
    known_by_key: dict[str, Outcome]
    # The files that the addresses lead to, or would without their mistakes.
    files: set[str]
    counts: Counter[str]
    # Each page's file with the other address that it names as canonical.
    canonicals: set[tuple[str, str]]
    # Each address that redirects, with the one at which that ends.
    ends: dict[str, str]
    heads: BlockHeads


def page_keys(entries: Entries) -> list[str]:
    """What tells listed pages apart: the canonical form, or the text of an invalid address."""
    listed = entries.addresses
    if "\0\0" not in listed.joined:
        return listed.meanings
    return [meaning or text for meaning, text in zip(listed.meanings, listed.texts, strict=True)]


def surveyed(entries: Entries, setting: Setting) -> BlockSurvey | None:
    """What becomes of the pages that a block lists, if the site's files tell."""
    if setting.crawl is None or setting.is_index:
        return None
    return entries.cached(survey_block, setting.crawl, setting.rewrite)


def survey_block(entries: Entries, crawl: Crawl, rewrite: Rewrite | None) -> BlockSurvey:
    site, listed = crawl.site, entries.addresses
    outcomes = crawl.outcomes(listed.meanings)
    known = {at: outcome for at, outcome in enumerate(outcomes) if outcome is not NO_PAGES}
    keys = page_keys(entries)
    block = BlockSurvey(
        outcomes=dict(zip(keys, outcomes, strict=True)),
        known=known,
        known_by_key={keys[at]: outcome for at, outcome in known.items()},
        files=set(),
        counts=Counter(),
        canonicals=set(),
        ends={},
        heads=judge_heads(entries, site, known),
    )
    home = f"{origin_of(site.base)}/"
    for at, outcome in known.items():
        address, (redirects, end, answer) = listed.meanings[at], outcome.trail
        if isinstance(answer, Served) and not redirects:
            file: str | None = answer.file
            block.counts["noindex"] += answer.says_noindex
            if outcome.canonical:
                block.canonicals.add((answer.file, outcome.canonical))
        else:
            meant = _meant(address, listed.texts[at], site, rewrite)
            file = site.file_at(address) or site.file_at(meant)
            # A recorded page has its address as its name.
            block.files.update([meant] if meant in site.build.responses else ())
        if redirects:
            block.ends[address] = end
            # Mending the entry lists the page where it ends.
            block.files.update([answer.file] if isinstance(answer, Served) else ())
        if file:
            block.files.add(file)
            block.counts["found"] += 1
        elif address.startswith(home):
            block.counts["missing" if site.lacks(address) else "other"] += 1
    return block


def _meant(address: str, text: str, site: Site, rewrite: Rewrite | None) -> str:
    if not address:
        return Url(text if Url(text).is_web else completed(text, site.base) or "").canonical
    return rewrite.applied(address) if rewrite else ""


def survey(site: Site, blocks: Mapping[Entries, BlockSurvey]) -> Survey:
    results = list(blocks.values())
    counts = sum((result.counts for result in results), Counter[str]())
    outcomes: dict[str, Outcome] = {}
    known: dict[str, Outcome] = {}
    for result in results:
        outcomes |= result.outcomes
        known |= result.known_by_key
    states = count_states(known.values())
    states["unchecked"] += len(outcomes) - len(known)
    canonicals = set[tuple[str, str]]().union(*(result.canonicals for result in results))
    named, found = Counter(other for _, other in canonicals), counts["found"]
    targets = set(named).union(*(result.ends.values() for result in results))
    # The versions of a manual name the newest, each page its own. A template names one for all.
    many = max(_MANY, len(canonicals) // _MANY)
    total = found + counts["missing"]
    # Of a few pages that were recorded as a sample, all may say noindex by chance.
    least_hidden = max(1, _NEARLY_ALL * total, _MANY if counts["other"] > total else 0)
    pages = PageFacts(
        are_most_lost=_are_most_lost(known, states, site),
        are_most_missing=2 * counts["missing"] > total + counts["other"],
        are_all_noindex=counts["noindex"] >= least_hidden,
        listed=frozenset(targets & outcomes.keys()),
        common=frozenset(a for a, n in named.items() if n >= many or (n > 2 and 2 * n >= found)),
        shared_ends=_shared_ends(results),
        head_faults=told_at([result.heads for result in results], outcomes),
    )
    files = set[str]().union(*(result.files for result in results))
    return Survey(pages, outcomes, known, states, found, total, files)


def _shared_ends(results: Sequence[BlockSurvey]) -> frozenset[str]:
    moves = {
        (without_spelling(address), end)
        for result in results
        for address, end in result.ends.items()
        if without_spelling(address) != without_spelling(end)
    }
    return frozenset(end for end, count in Counter(end for _, end in moves).items() if count > 1)


def _are_most_lost(known: Mapping[str, Outcome], states: Counter[State], site: Site) -> bool:
    """Whether more than half of the checked pages are dead or hidden.

    Where the pages are not at hand, a rule or robots.txt still shows the few that it stops. Those
    are no sample of the site, so they are held against all the listed pages.
    """
    if not any(states[state] for state in LOST):
        return False
    lost = [o for o in known.values() if o.state in LOST and o.reason not in _ERRORS]
    if 2 * len(lost) > states.total():
        return True
    has_pages = bool(site.build.heads or site.build.responses)
    seen = sum(has_pages and not isinstance(o.trail.answer, Unknown) for o in lost)
    others = states.total() - states["unchecked"] - len(lost)
    return seen > others


def by_folder(pages: Mapping[str, str], site: Site) -> dict[str, dict[str, str]]:
    """The largest comes first."""
    folders: dict[str, dict[str, str]] = {}
    for file, address in pages.items():
        folder, slash, _ = address.removeprefix(site.base).removesuffix("/").partition("/")
        folders.setdefault(site.base + (folder + slash) * bool(slash), {})[file] = address
    return dict(sorted(folders.items(), key=lambda item: -len(item[1])))
