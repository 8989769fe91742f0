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

# If this many pages have the same fault, it is no accident.
_MANY = 5
_NEARLY_ALL = 0.9
# An address that is lost for one of these reasons has an error however many others are sound.
_ALWAYS_ERRORS = ("invalid", "wrong-address", "unreachable", "robots-failing")


class Survey(NamedTuple):
    """What becomes of all the listed addresses of a site, and which pages none of them lists."""

    pages: PageFacts
    # The outcome of each distinct listed page, under the name that `page_keys` gives it.
    outcomes: Mapping[str, Outcome]
    # The outcomes of which the files tell anything. With rules but no pages, they are few.
    known: Mapping[str, Outcome]
    states: Counter[State]
    # How many of the addresses on the site's origin have a file, and how many should have one.
    found: int
    total: int
    # The files that they lead to.
    files: set[str]
    # For each top folder, the indexable pages that no sitemap lists: their files and addresses.
    unlisted: Mapping[str, Mapping[str, str]] = {}


class BlockSurvey(NamedTuple):
    """What becomes of the addresses of one block."""

    outcomes: dict[str, Outcome]
    # The outcomes of which the files tell anything: by the index of the address, and by its key.
    known: dict[int, Outcome]
    known_by_key: dict[str, Outcome]
    # The files that the addresses lead to, or would without their mistakes.
    files: set[str]
    # How many addresses are "found", "missing" or "other", and how many pages say "noindex".
    counts: Counter[str]
    # Each page's file with the other address that it names as canonical.
    canonicals: set[tuple[str, str]]
    # Each address that redirects, with the one at which that ends.
    ends: dict[str, str]
    heads: BlockHeads


def page_keys(entries: Entries) -> list[str]:
    """A key for each listed page: its address in canonical form, or its text if it is invalid."""
    listed = entries.addresses
    # An invalid address has an empty meaning, which leaves two separators side by side.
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
        address = listed.meanings[at]
        redirects, end, answer = outcome.trail
        if isinstance(answer, Served) and not redirects:
            file: str | None = answer.file
            block.counts["noindex"] += answer.says_noindex
            if outcome.canonical:
                block.canonicals.add((answer.file, outcome.canonical))
        else:
            meant = _meant(address, listed.texts[at], site, rewrite)
            file = site.file_at(address) or site.file_at(meant)
            # A recorded page has its address as its name.
            if meant in site.build.responses:
                block.files.add(meant)
        if redirects:
            block.ends[address] = end
            # Mending the entry lists the page where it ends.
            if isinstance(answer, Served):
                block.files.add(answer.file)
        if file:
            block.files.add(file)
            block.counts["found"] += 1
        elif address.startswith(home):
            block.counts["missing" if site.lacks(address) else "other"] += 1
    return block


def _meant(address: str, text: str, site: Site, rewrite: Rewrite | None) -> str:
    """The address that an invalid or miswritten one was probably meant to be, or ""."""
    if not address:
        return Url(text if Url(text).is_web else completed(text, site.base) or "").canonical
    return rewrite.applied(address) if rewrite else ""


def survey(site: Site, blocks: Mapping[Entries, BlockSurvey]) -> Survey:
    """Adds up the surveys of all the blocks of a site's sitemaps."""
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

    total = found + counts["missing"]
    # Of a few pages that were recorded as a sample, all may say noindex by chance.
    least_hidden = max(1, _NEARLY_ALL * total, _MANY if counts["other"] > total else 0)
    pages = PageFacts(
        are_most_lost=_are_most_lost(known, states, site),
        are_most_missing=2 * counts["missing"] > total + counts["other"],
        are_all_noindex=counts["noindex"] >= least_hidden,
        listed=frozenset(targets & outcomes.keys()),
        common=_common_canonicals(named, found),
        shared_ends=_shared_ends(results),
        head_faults=told_at([result.heads for result in results], outcomes),
    )
    files = set[str]().union(*(result.files for result in results))
    return Survey(pages, outcomes, known, states, found, total, files)


def _common_canonicals(named: Counter[str], found: int) -> frozenset[str]:
    """The addresses that so many pages name as canonical that a template must be at fault.

    In a manual with many versions, the old copies of each page rightly name the newest. So an
    address must also have a large share of all such links, or of the `found` pages.
    """
    many = max(_MANY, named.total() // _MANY)
    return frozenset(
        address
        for address, count in named.items()
        if count >= many or (count > 2 and 2 * count >= found)
    )


def _shared_ends(results: Sequence[BlockSurvey]) -> frozenset[str]:
    """The addresses to which several different pages redirect."""
    moves = {
        (without_spelling(address), end)
        for result in results
        for address, end in result.ends.items()
        if without_spelling(address) != without_spelling(end)
    }
    return frozenset(end for end, count in Counter(end for _, end in moves).items() if count > 1)


def _are_most_lost(known: Mapping[str, Outcome], states: Counter[State], site: Site) -> bool:
    """Whether more than half of the checked pages are dead or hidden.

    Without the pages, a rule or robots.txt still shows the few that it stops. Those are no fair
    sample of the site, so they are compared with the number of all listed pages.
    """
    if not any(states[state] for state in LOST):
        return False
    lost = [o for o in known.values() if o.state in LOST and o.reason not in _ALWAYS_ERRORS]
    if 2 * len(lost) > states.total():
        return True
    has_pages = bool(site.build.heads or site.build.responses)
    seen = sum(has_pages and not isinstance(o.trail.answer, Unknown) for o in lost)
    others = states.total() - states["unchecked"] - len(lost)
    return seen > others


def by_folder(pages: Mapping[str, str], site: Site) -> dict[str, dict[str, str]]:
    """Groups pages by their top folder in the site. The largest group comes first."""
    folders: dict[str, dict[str, str]] = {}
    for file, address in pages.items():
        folder, slash, _ = address.removeprefix(site.base).removesuffix("/").partition("/")
        top = f"{site.base}{folder}/" if slash else site.base
        folders.setdefault(top, {})[file] = address
    return dict(sorted(folders.items(), key=lambda item: -len(item[1])))
