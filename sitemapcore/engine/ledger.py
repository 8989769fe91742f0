"""A document's faults, by rule. All are counted, but only those that are asked for are placed."""

from bisect import bisect_left, bisect_right
from collections import Counter
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from functools import cached_property
from heapq import merge
from itertools import chain, islice
from operator import itemgetter
from typing import NamedTuple, TypeAlias

from sitemapcore.engine.batches import Batch, FileBatch
from sitemapcore.engine.block import Block
from sitemapcore.engine.chunk import Change
from sitemapcore.engine.document import Document
from sitemapcore.engine.placing import Placed
from sitemapcore.findings import FIX_KINDS, SEVERITIES, Fault, FixKind, Removable, Severity
from sitemapcore.limits import MAX_BYTES

# A fault that is not yet placed: about where it starts, its batch and its number there.
_Unplaced: TypeAlias = tuple[int, Batch, int]

# Percent-encoding, the safe fix that adds most, makes three bytes of one.
_MOST_GROWTH = 3


class Group(NamedTuple):
    rule: str
    severity: Severity


class Ledger:
    def __init__(
        self,
        document: Document,
        whole_file: list[Fault],
        across: Callable[[Block], Iterable[Batch]],
        locate: Callable[[int, int], Mapping[str, str | int]],
    ) -> None:
        self._positions = positions = document.positions
        self._entries = document.entries
        # A text that is not a true copy of its file gets no fixes.
        self._fixable = document.flaw is None
        self._locate = locate
        # By group, then by the number of the block.
        self._batches: dict[Group, dict[int, list[Batch]]] = {}
        # How many faults each group has, in all and of each cause.
        self.totals: Counter[Group] = Counter()
        self.causes: dict[Group, Counter[str]] = {}
        for number, batch in chain(
            (self._filed(fault) for fault in whole_file),
            ((n, own) for n, block in enumerate(document.blocks) for own in block.batches),
            ((n, own) for n, block in enumerate(document.blocks) for own in across(block)),
        ):
            group = Group(*batch.rule[:2])
            if group not in self._batches:
                self._batches[group], self.causes[group] = {}, Counter()
            self._batches[group].setdefault(number, []).append(batch)
            self.totals[group] += batch.count
            self.causes[group][batch.rule.message] += batch.count
        self._risky = self._outgrowing(document.size)
        self.fixes = self._count_fixes() if self._fixable else Counter()
        self.safe_fixes = sum(self.fixes[group, "safe"] for group in self.totals)
        self._blocks = len(positions.starts)

    @cached_property
    def counts(self) -> dict[Group, int]:
        """The totals by severity, and then by each group's first fault, which has to be placed."""

        def order(group: Group) -> tuple[int, int]:
            return SEVERITIES.index(group.severity), next(self.rows(group)).start

        return {group: self.totals[group] for group in sorted(sorted(self.totals), key=order)}

    def _filed(self, fault: Fault) -> tuple[int, Batch]:
        block = self._positions.chunk_at(fault.start)
        return block, FileBatch(fault, self._positions.starts[block], self._positions.text)

    def _all(self, group: Group) -> Iterator[Batch]:
        return chain.from_iterable(self._batches[group].values())

    def _outgrowing(self, size: int) -> set[Group]:
        """The groups whose fixes are not safe after all, since the file would grow too large."""
        if not size <= MAX_BYTES < size * _MOST_GROWTH:
            return set()
        growth = {
            group: sum(batch.growth for batch in self._all(group) if batch.fixes.get("safe"))
            for group in self._batches
        }
        room, risky = MAX_BYTES - size, set()
        for group in sorted(growth, key=lambda own: (growth[own], own)):
            room -= max(growth[group], 0)
            if room < 0:
                risky.add(group)
        return risky

    def _count_fixes(self) -> Counter[tuple[Group, FixKind]]:
        fixes: Counter[tuple[Group, FixKind]] = Counter()
        for group in self._batches:
            own = [batch.fixes for batch in self._all(group)]
            for kind in FIX_KINDS:
                fixes[group, self._offered(group, kind)] += sum([n.get(kind, 0) for n in own])
            # No click empties a file.
            if fixes[group, "removal"] >= self._entries and self.removes(group) == "entry":
                del fixes[group, "removal"]
        return fixes

    def removes(self, group: Group) -> Removable:
        batch = next((batch for batch in self._all(group) if batch.fixes.get("removal")), None)
        placed = (batch.place(index, 0) for index in range(batch.count)) if batch else ()
        return next((one.what for one in placed if one.what), "value")

    def _offered(self, group: Group, kind: FixKind) -> FixKind:
        return "suggested" if kind == "safe" and group in self._risky else kind

    def count(self, severity: Severity) -> int:
        return sum(count for group, count in self.totals.items() if group.severity == severity)

    def _unplaced(self, group: Group, block: int) -> list[_Unplaced]:
        """A group's faults in one block, in file order."""
        batches = self._batches[group].get(block, ())
        found = [(start, own, n) for own in batches for n, start in enumerate(own.starts)]
        return sorted(found, key=itemgetter(0))

    def _place(self, group: Group, block: int, faults: Iterable[_Unplaced]) -> Iterator[Placed]:
        for _, batch, index in faults:
            placed = batch.place(index, self._positions.starts[block])
            if placed.first:
                placed = placed._replace(params={**placed.params, **self._locate(*placed.first)})
            if not self._fixable or (placed.what == "entry" and self._entries < 2):
                placed = placed.without_fix()
            elif placed.kind and group in self._risky:
                placed = placed._replace(kind=self._offered(group, placed.kind))
            yield placed

    def rows(self, group: Group, start: int = 0) -> Iterator[Placed]:
        """A group's faults in file order, from the one numbered `start`."""
        for block, batches in sorted(self._batches.get(group, {}).items()):
            size = sum(batch.count for batch in batches)
            if start < size:
                yield from self._place(group, block, self._unplaced(group, block)[start:])
            start = max(start - size, 0)

    def of_cause(self, group: Group, cause: str) -> Iterator[tuple[int, Placed]]:
        """Those of a group's faults that have this message, each with its number in the group."""
        for block, batches in sorted(self._batches[group].items()):
            if any(batch.rule.message == cause for batch in batches):
                faults = enumerate(self._unplaced(group, block), self._count_before(group, block))
                for number, fault in faults:
                    if fault[1].rule.message == cause:
                        yield number, next(self._place(group, block, [fault]))

    def everything(self) -> Iterator[Placed]:
        for block in range(self._blocks):
            groups = (self._place(own, block, self._unplaced(own, block)) for own in self.counts)
            yield from sorted(chain.from_iterable(groups), key=_file_order)

    def first_of_each(self, most: int) -> list[Placed]:
        firsts = (placed for group in self.counts for placed in islice(self.rows(group), most))
        return sorted(firsts, key=_file_order)

    def changes(
        self, wanted: Callable[[Group, FixKind], bool]
    ) -> Iterator[tuple[tuple[Change, ...], Group]]:
        """Those of each fix that is wanted, by their start. It words no fault, which is quicker."""
        chosen = [
            (group, kind)
            for group in self.counts
            for kind in FIX_KINDS
            if self.fixes[group, offered := self._offered(group, kind)] and wanted(group, offered)
        ]

        def in_block(block: int, whole_file: bool) -> list[tuple[tuple[Change, ...], Group]]:
            fixes = [
                (changes, group)
                for group, kind in chosen
                for batch in self._batches[group].get(block, ())
                if isinstance(batch, FileBatch) == whole_file and batch.fixes.get(kind)
                for changes in batch.changes(kind, self._positions.starts[block])
                if changes
            ]
            return sorted(fixes, key=_first_change)

        # Only the fixes of rules about the whole file reach outside their block.
        far = [fix for block in range(self._blocks) for fix in in_block(block, True)]
        near = chain.from_iterable(in_block(block, False) for block in range(self._blocks))
        return merge(sorted(far, key=_first_change), near, key=_first_change) if far else near

    def between(self, start: int, end: int, most: int) -> Iterator[Placed]:
        """The faults that touch a range; at most so many of each group in each block."""
        for block in range(self._positions.chunk_at(start), self._positions.chunk_at(end) + 1):
            base = self._positions.starts[block]
            for group in self.counts:
                faults = self._unplaced(group, block)
                starts = [base + own[0] for own in faults]
                # Those that start last before the range may reach into it.
                before = bisect_left(starts, start)
                first = bisect_left(starts, starts[before - 1]) if before else 0
                near = self._place(group, block, faults[first : bisect_right(starts, end)])
                yield from islice((p for p in near if p.end >= start and p.start <= end), most)

    def onwards(
        self, offset: int | None, forward: bool, severities: Collection[Severity]
    ) -> Iterator[tuple[Placed, Group, int]]:
        """The faults from `offset` to the file's end or start, each with its number in its group.

        Without an offset, they are all.
        """
        if offset is None:
            offset = 0 if forward else self._positions.length
        groups = [group for group in self.counts if group.severity in severities]
        blocks = sorted({block for group in groups for block in self._batches[group]})
        # A fault without length may stand at the very end of the block before.
        here, sign = self._positions.chunk_at(offset - forward), 1 if forward else -1
        for block in (block for block in blocks[::sign] if (block - here) * sign >= 0):
            found = [
                (placed, group, number)
                for group in groups
                for number, placed in enumerate(
                    self._place(group, block, self._unplaced(group, block)),
                    self._count_before(group, block),
                )
                if (placed.start - offset) * sign >= 0
            ]
            yield from sorted(found, key=lambda own: _file_order(own[0]))[::sign]

    def _count_before(self, group: Group, block: int) -> int:
        earlier = (batches for at, batches in self._batches[group].items() if at < block)
        return sum(batch.count for batches in earlier for batch in batches)


def _first_change(fix: tuple[tuple[Change, ...], Group]) -> tuple[int, int]:
    return min(fix[0])[:2]


def _file_order(placed: Placed) -> tuple[int, int, str, int]:
    return placed.start, SEVERITIES.index(placed.rule.severity), placed.rule.message, placed.end
