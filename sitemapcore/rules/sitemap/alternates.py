"""Rules about hreflang links between entries: self links, return links and disagreements."""

from bisect import bisect_left
from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import chain, repeat
from typing import NamedTuple

from sitemapcore.findings import INFO, WHOLE, Fault, Rule, rule
from sitemapcore.rules.registry import cross_file_rule
from sitemapcore.rules.sitemap.hreflang import (
    NO_SELF,
    LinkFaults,
    Linking,
    Links,
    disagreements,
    lacks_self,
    linking_entries,
    unreturned,
)
from sitemapcore.rules.structure.links import ALTERNATE
from sitemapcore.rules.structure.schema import Topic
from sitemapcore.rules.view import Entries, ValueFault

TARGET_ABSENT = rule("hreflang-target-absent", INFO)

# Stands for the links of an entry that cannot be read, and that may therefore link to anything.
_UNKNOWN = Links(("",), ("",))


class _Judged(NamedTuple):
    """The hreflang faults of one block's entries."""

    faults: list[ValueFault]
    # How many links lead to an address that no entry lists, and which link is the first.
    absent: int
    first_absent: int


@cross_file_rule
class Alternates:
    """An index of all hreflang links, which checks that the entries link back to each other.

    After an edit, it judges a block again only if an address that the block links to has changed.
    """

    def __init__(self) -> None:
        self._pages: dict[Entries, list[str]] = {}
        self._listed: Counter[str] = Counter()
        # For each address, the links of the entries that list it.
        self._links: dict[str, list[Links]] = {}
        self._answers: dict[str, dict[str, list[Links]]] = {}
        self._judged: dict[Entries, _Judged] = {}

    def check(self, files: Sequence[Sequence[Entries]]) -> dict[Entries, list[ValueFault]]:
        blocks = list(chain.from_iterable(files))
        if not any(block.cached(linking_entries) for block in blocks):
            blocks, files = [], []
        changed = self._update(blocks)
        for page in changed:
            self._answers.pop(page, None)
        self._judged = {
            block: self._judge(block) if self._is_outdated(block, changed) else self._judged[block]
            for block in blocks
        }
        faults = {block: judged.faults for block, judged in self._judged.items() if judged.faults}
        for file in files:
            if lacking := [block for block in file if self._judged[block].absent]:
                total = sum(self._judged[block].absent for block in lacking)
                others, _, first = self._judged[lacking[0]]
                number = lacking[0].cached(_link_numbers)[first]
                faults[lacking[0]] = [*others, (number, TARGET_ABSENT.at(WHOLE, count=total))]
        return faults

    def _is_outdated(self, block: Entries, changed: set[str]) -> bool:
        if block not in self._judged:
            return True
        return bool(changed) and not changed.isdisjoint(block.cached(_targets))

    def _update(self, blocks: Sequence[Entries]) -> set[str]:
        """Indexes new blocks and forgets those that are gone. Returns the changed addresses."""
        gone = {block: self._pages.pop(block) for block in self._pages.keys() - set(blocks)}
        anything_stays = bool(self._pages)
        new = {block: block.addresses.meanings for block in blocks if block not in self._pages}
        self._pages |= new
        if not anything_stays:
            self._listed, self._links, self._answers, gone = Counter(), {}, {}, {}
        old_links, new_links = _links_by_page(gone), _links_by_page(new)
        old_pages, new_pages = ([*chain.from_iterable(side.values())] for side in (gone, new))
        self._listed.update(new_pages)
        self._listed.subtract(old_pages)
        for page in old_pages:
            if not self._listed[page]:
                del self._listed[page]
        if anything_stays:
            # Most entries of an edited block come back as they were.
            before, after = Counter(old_links), Counter(new_links)
            old_links, new_links = [*(before - after).elements()], [*(after - before).elements()]
        for page, links in new_links:
            self._links.setdefault(page, []).append(links)
        self._forget(old_links)
        if not anything_stays:
            return set()
        return ({*old_pages} ^ {*new_pages}) | {page for page, _ in old_links + new_links}

    def _forget(self, pairs: list[tuple[str, Links]]) -> None:
        by_page: dict[str, Counter[Links]] = {}
        for page, links in pairs:
            by_page.setdefault(page, Counter())[links] += 1
        for page, gone in by_page.items():
            if left := list((Counter(self._links.pop(page)) - gone).elements()):
                self._links[page] = left

    def _judge(self, block: Entries) -> _Judged:
        values = block.values(ALTERNATE)
        faults: dict[tuple[int, Rule], Fault] = {}
        listed, absent, first_absent = block.addresses, 0, 0
        # These links are the same in all the entries that they lead to, so they all return.
        unanimous: set[Links] = set()
        for entry, page, links, start in block.cached(_sure_or_unknown):
            targets = links.targets
            if not page or links is _UNKNOWN or (links in unanimous and page in targets):
                continue
            related = list(filter(self._listed.__contains__, targets))
            if absent and related == [page] and "" not in targets:
                absent += len(targets) - 1
                continue
            theirs = map(self._links.get, targets, repeat([]))
            is_unanimous = len(related) == len(targets) and all(map([links].__eq__, theirs))
            if is_unanimous:
                unanimous.add(links)
            if lacks_self(page, links):
                number = listed.numbers[bisect_left(listed.entries, entry)]
                faults[number, NO_SELF] = NO_SELF.at(WHOLE)
            if is_unanimous:
                continue
            if len(related) < len(targets):
                # A link with a faulty address has a finding of its own.
                faulty = 0 if "" in self._listed else targets.count("")
                lacking = len(targets) - len(related) - faulty
                if lacking and not absent:
                    unlisted = (n for n, url in enumerate(targets) if url and url not in related)
                    first_absent = start + next(unlisted)
                absent += lacking
            for target in dict.fromkeys(related):
                if target and target != page:
                    for at, fault in self._pair(page, links, target):
                        faults.setdefault((values.numbers[start + at], fault.rule), fault)
        in_values = [(number, fault) for (number, _), fault in faults.items()]
        return _Judged(in_values, absent, first_absent)

    def _pair(self, page: str, links: Links, target: str) -> LinkFaults:
        theirs = self._links.get(target, [])
        if answers := self._naming(page, target, theirs):
            at = bisect_left(answers, links)
            if answers[at : at + 1] != [links]:
                yield from disagreements(links, answers[0], target)
        elif not self._naming("", target, theirs):
            yield from unreturned(page, links, target, bool(theirs))

    def _naming(self, page: str, target: str, theirs: list[Links]) -> list[Links]:
        """Those of the target's links that name the page, sorted."""
        if len(theirs) < 2:
            return [links for links in theirs if page in links.targets]
        # The links are indexed once, since an address may be listed thousands of times.
        if target not in self._answers:
            by_page = self._answers[target] = {}
            for links in set(theirs):
                for named in set(links.targets):
                    by_page.setdefault(named, []).append(links)
            for answers in by_page.values():
                answers.sort()
        return self._answers[target].get(page, [])


def _sure_or_unknown(entries: Entries) -> list[Linking]:
    linking = entries.cached(linking_entries)
    if not (unsure := entries.marked(Topic.UNSURE_ENTRY)):
        return linking
    pages = zip(entries.addresses.entries, entries.addresses.meanings, strict=True)
    unknown = [Linking(entry, page, _UNKNOWN, 0) for entry, page in pages if entry in unsure]
    return [known for known in linking if known.entry not in unsure] + unknown


def _links_by_page(blocks: Iterable[Entries]) -> list[tuple[str, Links]]:
    return [(one.page, one.links) for block in blocks for one in block.cached(_sure_or_unknown)]


def _targets(entries: Entries) -> set[str]:
    return {*chain.from_iterable(entry.links.targets for entry in entries.cached(linking_entries))}


def _link_numbers(entries: Entries) -> Sequence[int]:
    return entries.values(ALTERNATE).numbers
