"""hreflang links, as they tie entries together."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import partial
from itertools import chain
from typing import NamedTuple, TypeAlias

from sitemapcore.findings import ERROR, INFO, WARNING, WHOLE, Fault, Rule, rule
from sitemapcore.rules.across.stretch import Breaches, Stretch
from sitemapcore.rules.structure.hreflang import CONFLICT

NO_SELF = rule("hreflang-no-self", ERROR)
NO_RETURN = rule("hreflang-no-return", ERROR)
NO_LINKS_BACK = NO_RETURN.variant("no-links", WARNING)
TARGET_ABSENT = rule("hreflang-target-absent", INFO)
DISAGREEMENT = CONFLICT.variant("entries")

# The codes and the addresses of one entry's links.
Links: TypeAlias = tuple[tuple[str, ...], tuple[str, ...]]


class _Contribution(NamedTuple):
    pages: list[str]
    links: list[tuple[str, Links]]
    targets: set[str]


class _Verdict(NamedTuple):
    breaches: list[Breaches]
    # The values of links to addresses that no entry lists.
    absent: list[int]


class Alternates:
    """Judges a stretch again only when an address that it links to has changed."""

    def __init__(self) -> None:
        self._known: dict[Stretch, _Contribution] = {}
        self._listed: Counter[str] = Counter()
        self._links: dict[str, list[Links]] = {}
        self._verdicts: dict[Stretch, _Verdict] = {}

    def check(self, files: Sequence[Sequence[Stretch]]) -> Iterator[Breaches]:
        stretches = list(chain.from_iterable(files))
        if not any(stretch.has_links for stretch in stretches):
            stretches, files = [], []
        changed = self._update(stretches)
        self._verdicts = {
            stretch: self._verdicts[stretch]
            if stretch in self._verdicts and changed.isdisjoint(contribution.targets)
            else self._judge(stretch, contribution)
            for stretch, contribution in self._known.items()
        }
        for file in files:
            for stretch in file:
                yield from self._verdicts[stretch].breaches
            yield from self._absent(file)

    def _update(self, stretches: Sequence[Stretch]) -> set[str]:
        """Returns the addresses whose presence or links may have changed."""
        removed = [self._known.pop(stretch) for stretch in self._known.keys() - set(stretches)]
        anything_stays = bool(self._known)
        added = {s: _contribution(s) for s in stretches if s not in self._known}
        self._known.update(added)
        for gone in removed:
            self._listed.subtract(gone.pages)
            for page in gone.pages:
                if not self._listed[page]:
                    del self._listed[page]
            for page, links in gone.links:
                self._links[page].remove(links)
                if not self._links[page]:
                    del self._links[page]
        for new in added.values():
            self._listed.update(new.pages)
            for page, links in new.links:
                self._links.setdefault(page, []).append(links)
        if not anything_stays:
            return set()
        sides = removed, list(added.values())
        old_pages, new_pages = ({page for c in side for page in c.pages} for side in sides)
        old_links, new_links = ({pair for c in side for pair in c.links} for side in sides)
        return (old_pages ^ new_pages) | {page for page, _ in old_links ^ new_links}

    def _judge(self, stretch: Stretch, contribution: _Contribution) -> _Verdict:
        faults: dict[Rule, dict[int, Fault]] = {}
        absent: list[int] = []
        unanimous: dict[Links, bool] = {}
        for cluster, (page, links) in zip(stretch.clusters, contribution.links, strict=True):
            targets = cluster.targets
            if links not in unanimous:
                unanimous[links] = list(map(self._links.get, targets)).count([links]) == len(
                    targets
                )
            if not page or (unanimous[links] and page in targets):
                continue
            found: list[tuple[int, Fault]] = []
            if page not in targets and "" not in targets:
                found.append((stretch.page_values[cluster.page], NO_SELF.at(WHOLE)))
            values = [cluster.first + hole for hole in cluster.holes]
            for value, target in zip(values, targets, strict=False):
                if target and target not in self._listed:
                    absent.append(value)
                elif target and target != page:
                    found += [(values[at], f) for at, f in self._pair(page, links, target)]
            for value, fault in found:
                faults.setdefault(fault.rule, {}).setdefault(value, fault)
        breaches = [
            Breaches(stretch, broken, sorted(by_value), partial(_look_up, by_value))
            for broken, by_value in faults.items()
        ]
        return _Verdict(breaches, absent)

    def _pair(self, page: str, links: Links, target: str) -> Iterator[tuple[int, Fault]]:
        """The faults between two entries, each with the number of the link that bears it."""
        codes, targets = links
        theirs = self._links.get(target)
        if theirs is None:
            yield targets.index(target), NO_LINKS_BACK.at(WHOLE, page=page)
            return
        answers = [other for other in theirs if page in other[1]]
        if not answers and not any("" in other[1] for other in theirs):
            yield targets.index(target), NO_RETURN.at(WHOLE, page=page)
        if not answers or links in answers:
            return
        their_codes, their_targets = min(answers)
        named = dict(zip(their_codes, their_targets, strict=True))
        agreed = set(zip(their_codes, their_targets, strict=True))
        for at, (code, own) in enumerate(zip(codes, targets, strict=True)):
            # A code that one entry repeats has a finding there.
            alone = codes.count(code) == 1 and their_codes.count(code) == 1
            if (code, own) not in agreed and own and named.get(code) and alone:
                yield at, DISAGREEMENT.at(WHOLE, code=code, other=named[code], page=target)

    def _absent(self, file: Sequence[Stretch]) -> Iterator[Breaches]:
        with_absent = [stretch for stretch in file if self._verdicts[stretch].absent]
        if with_absent:
            total = sum(len(self._verdicts[stretch].absent) for stretch in with_absent)
            value = self._verdicts[with_absent[0]].absent[0]
            describe = partial(_look_up, {value: TARGET_ABSENT.at(WHOLE, count=total)})
            yield Breaches(with_absent[0], TARGET_ABSENT, [value], describe)


def _contribution(stretch: Stretch) -> _Contribution:
    pages = stretch.pages
    links = [(pages[page], (codes, targets)) for page, codes, targets, _, _ in stretch.clusters]
    targets = set(chain.from_iterable(cluster.targets for cluster in stretch.clusters))
    return _Contribution(pages, links, targets)


def _look_up(faults: dict[int, Fault], value: int, text: str) -> tuple[Fault, None]:
    return faults[value], None
