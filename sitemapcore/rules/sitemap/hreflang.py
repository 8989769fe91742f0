"""Rules about one page's hreflang links, be they in its entry or in its head."""

from bisect import bisect_right
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import compress, count
from typing import NamedTuple, TypeAlias

from sitemapcore.findings import ERROR, INFO, REMOVE_ELEMENT, TAG, WARNING, WHOLE, Fault, Fix, rule
from sitemapcore.patterns import pattern
from sitemapcore.rules.registry import Setting, entry_rule
from sitemapcore.rules.structure.links import ALTERNATE
from sitemapcore.rules.structure.schema import Topic
from sitemapcore.rules.view import Entries, ValueFault

CONFLICT = rule("hreflang-conflict", WARNING)
REPEAT = CONFLICT.variant("repeat", INFO)
DISAGREEMENT = CONFLICT.variant("entries")
ALL_THE_SAME = rule("hreflang-all-same", WARNING)
NO_SELF = rule("hreflang-no-self", ERROR)
NO_RETURN = rule("hreflang-no-return", ERROR)
NO_LINKS_BACK = NO_RETURN.variant("no-links", WARNING)
FALLS_BACK_HOME = NO_RETURN.variant("home")

DEFAULT = "x-default"

# A site's home page, or that of one of its languages.
_HOME = pattern(r"https?://[^/]++/(?:[a-z]{2}(?:[-_][A-Za-z]{2,4})?/?)?(?:index\.html?)?")
_REMOVE_LINK = REMOVE_ELEMENT._replace(removes="alternate")

# Each fault comes with the index of the link that it concerns.
LinkFaults: TypeAlias = Iterator[tuple[int, Fault]]


class Links(NamedTuple):
    """The hreflang links of one page. Codes are in their usual form; a faulty address is ""."""

    codes: tuple[str, ...]
    targets: tuple[str, ...]


def usual_code(code: str) -> str:
    return code.lower().replace("_", "-")


def language_of(code: str) -> str:
    return code.partition("-")[0]


def faults_within(page: str, links: Links, written: Sequence[str]) -> LinkFaults:
    """The faults among one page's links. `written` has their codes as they are written."""
    codes, targets = links
    if len(set(codes)) < len(codes):
        firsts: dict[str, int] = {}
        for at, (code, url) in enumerate(zip(codes, targets, strict=True)):
            first = firsts.setdefault(code, at)
            if first == at or not (url and targets[first]):
                continue
            if url == targets[first]:
                yield at, REPEAT.at(TAG, Fix(True, (), "remove-element"), code=written[at])
            else:
                yield at, CONFLICT.at(TAG, code=written[at], other=targets[first])
    if page and targets.count(page) > 1 and (at := _second_language(page, links)):
        yield at, ALL_THE_SAME.at(TAG)


def _second_language(page: str, links: Links) -> int:
    """If all languages lead to the page itself, the index of the second one's link; else 0.

    Regions of one language do not count as a second, since one page may serve them all.
    """
    named = [(at, language_of(code)) for at, code in enumerate(links.codes) if code != DEFAULT]
    if any(links.targets[at] != page for at, _ in named):
        return 0
    return next((at for at, language in named if language != named[0][1]), 0)


def lacks_self(page: str, links: Links) -> bool:
    return page not in links.targets and "" not in links.targets


def unreturned(page: str, links: Links, target: str, has_links: bool) -> LinkFaults:
    """The faults of links to a target that does not link back to the page."""
    broken = NO_RETURN if has_links else NO_LINKS_BACK
    if _HOME.fullmatch(target) and not _HOME.fullmatch(page):
        broken = FALLS_BACK_HOME.graded(broken.severity)
        for at in compress(count(), map(target.__eq__, links.targets)):
            yield at, broken.at(WHOLE, _REMOVE_LINK, page=page)
    else:
        yield links.targets.index(target), broken.at(WHOLE, page=page)


def disagreements(ours: Links, theirs: Links, target: str) -> LinkFaults:
    named = dict(zip(*theirs, strict=True))
    times = Counter(ours.codes + theirs.codes)
    for at, (code, address) in enumerate(zip(*ours, strict=True)):
        # A code that is repeated within one page is reported by another rule.
        if address and named.get(code, "") not in ("", address) and times[code] == 2:
            yield at, DISAGREEMENT.at(WHOLE, code=code, other=named[code], page=target)


class Linking(NamedTuple):
    """An entry that has links."""

    entry: int
    # Its address, or "".
    page: str
    links: Links
    # The index of its first link among all the links of the block.
    start: int


def linking_entries(entries: Entries) -> list[Linking]:
    if not (links := entries.values(ALTERNATE)):
        return []
    listed = entries.addresses
    pages = dict(zip(listed.entries, listed.meanings, strict=True))
    usual = {code: usual_code(code) for code in set(links.codes)}
    codes, targets = tuple(map(usual.__getitem__, links.codes)), tuple(links.meanings)
    linking, start, owners = [], 0, links.entries
    while start < len(owners):
        entry = owners[start]
        end = bisect_right(owners, entry, start)
        entry_links = Links(codes[start:end], targets[start:end])
        linking.append(Linking(entry, pages.get(entry, ""), entry_links, start))
        start = end
    return linking


@entry_rule
def _within_entries(entries: Entries, setting: Setting) -> Iterator[ValueFault]:
    if not (linking := entries.cached(linking_entries)):
        return
    values = entries.values(ALTERNATE)
    # Where two entries have run together, the links of the second are no repeats.
    unsure, codes = entries.marked(Topic.UNSURE_ENTRY), values.codes
    for entry, page, links, start in linking:
        if entry in unsure:
            continue
        for at, fault in faults_within(page, links, codes[start : start + len(links.codes)]):
            yield values.numbers[start + at], fault
