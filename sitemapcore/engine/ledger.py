"""A file's faults, by rule. All are counted, but only those that are asked for are placed."""

from bisect import bisect_left, bisect_right
from collections import Counter
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from functools import cached_property
from heapq import merge
from itertools import chain, islice
from operator import attrgetter, itemgetter
from typing import NamedTuple, TypeAlias

from sitemapcore.engine.fault_lists import FaultList, FileFault, FirstFault
from sitemapcore.engine.fileview import FileView
from sitemapcore.engine.placing import Changes, PlacedFault
from sitemapcore.findings import (
    FIX_KINDS,
    REMOVABLE,
    SEVERITIES,
    Fault,
    FixKind,
    Removable,
    Rule,
    Severity,
    add_params,
)
from sitemapcore.limits import MAX_BYTES
from sitemapcore.reading.source import byte_length

# A fault that is not yet placed: about where it starts, its list and its index there.
_Unplaced: TypeAlias = tuple[int, FaultList, int]
# Fault lists by the number of their block.
_ByBlock: TypeAlias = dict[int, list[FaultList]]

# Percent-encoding, the safe fix that adds most, makes three bytes of one.
_MOST_GROWTH = 3
# Up to this many faults of a group are placed, so that its button shows the exact count.
_FEW = 20


class Group(NamedTuple):
    """The faults that are listed together: those of one rule and severity."""

    rule: str
    severity: Severity


class Ledger:
    """All the faults of one version of a file."""

    def __init__(
        self,
        file: FileView,
        whole_file: Iterable[Fault],
        by_block: Iterable[Iterable[FaultList]],
        first_place: Callable[[int, int], Mapping[str, str | int]] = lambda key, number: {},
        advice: Callable[[Rule, bool], Mapping[str, str]] = lambda rule, is_common: {},
    ) -> None:
        """The two functions give further parameters: where a duplicate came first, and advice."""
        self._file, self._first_place, self._advice = file, first_place, advice
        self._starts, self._block_at = file.positions.starts, file.positions.block_at
        # What is fixed, and what is shown. They differ for a rule that is told once.
        self._all: dict[Group, _ByBlock] = {}
        self._shown: dict[Group, _ByBlock] = {}
        # How many faults each group shows, in all and with each message.
        self.totals: Counter[Group] = Counter()
        self.causes: dict[Group, Counter[str]] = {}
        self._times: Counter[Rule] = Counter()
        self._narrowed: dict[tuple[Group, str], Ledger] = {}
        lists = [*map(self._file_fault, whole_file)]
        lists += [(number, faults) for number, found in enumerate(by_block) for faults in found]
        for number, faults in lists:
            rule, group = faults.rule, Group(*faults.rule[:2])
            if group not in self._all:
                self._all[group], self._shown[group], self.causes[group] = {}, {}, Counter()
            self._all[group].setdefault(number, []).append(faults)
            if rule.told != "once" or not self._times[rule]:
                shown = FirstFault(faults) if rule.told == "once" else faults
                self._shown[group].setdefault(number, []).append(shown)
                self.totals[group] += shown.count
                self.causes[group][rule.message] += shown.count
            self._times[rule] += faults.count

    def _file_fault(self, fault: Fault) -> tuple[int, FaultList]:
        number = self._block_at(fault.start)
        markup = self._file.blocks[number].markup
        return number, FileFault(fault, self._file.text, markup, self._starts[number])

    def count(self, severity: Severity) -> int:
        return sum(count for group, count in self.totals.items() if group.severity == severity)

    @cached_property
    def counts(self) -> dict[Group, int]:
        """The totals by severity, and then in the order of each group's first fault."""

        def order(group: Group) -> tuple[int, int]:
            return SEVERITIES.index(group.severity), next(self.rows(group)).start

        return {group: self.totals[group] for group in sorted(sorted(self.totals), key=order)}

    def entries_with(self, group: Group, block: int) -> Iterator[int]:
        """The number of the entry of each of a group's faults in a block."""
        lists = self._all[group].get(block, ())
        return chain.from_iterable(f.entries for f in lists if not isinstance(f, FileFault))

    def narrowed(self, group: Group, cause: str) -> "Ledger":
        """A ledger with only those faults of a group that have this message."""
        if (group, cause) not in self._narrowed:
            of_group = self._all.get(group, {})
            by_block = (
                [faults for faults in of_group.get(block, ()) if faults.rule.message == cause]
                for block in range(len(self._starts))
            )
            ledger = Ledger(self._file, (), by_block, self._first_place, self._advice)
            # Whether the file would grow too large depends on the other fixes too.
            ledger._too_long = self._too_long
            self._narrowed[group, cause] = ledger
        return self._narrowed[group, cause]

    # Fixes.

    def _lists(self, group: Group) -> Iterator[tuple[int, FaultList]]:
        return ((n, faults) for n, lists in self._all[group].items() for faults in lists)

    @cached_property
    def _labels(self) -> dict[Group, Counter[str]]:
        """How many of each group's fixes have each label."""
        labels = {group: Counter[str]() for group in self._all}
        # A text that is not a true copy of its file gets no fixes.
        for group, total in () if self._file.undecodable else labels.items():
            lists = [faults for _, faults in self._lists(group)]
            are_few = sum([faults.count for faults in lists]) <= _FEW
            for faults in lists:
                total.update(faults.exact_fixes if are_few else faults.fixes)
            # No click empties a file.
            if total["entry"] >= self._file.count:
                del total["entry"]
        return labels

    @cached_property
    def _too_long(self) -> set[Group]:
        """The groups whose safe fixes are only suggested, since the file would grow too large."""
        if not self._file.size <= MAX_BYTES < self._file.size * _MOST_GROWTH:
            return set()
        growth = {group: self._growth(group) for group in self._all if self._labels[group]["safe"]}
        room, too_long = MAX_BYTES - self._file.size, set()
        for group in sorted(growth, key=lambda group: (growth[group], group)):
            room -= max(growth[group], 0)
            if room < 0:
                too_long.add(group)
        return too_long

    def _growth(self, group: Group) -> int:
        total = 0
        for number, faults in self._lists(group):
            if faults.growth is None:
                changes = chain.from_iterable(faults.changes("safe", self._starts[number]))
                sizes = ((new, self._file.text(start, end)) for start, end, new in changes)
                faults.growth = sum(byte_length(new) - byte_length(old) for new, old in sizes)
            total += faults.growth
        return total

    def _offered(self, group: Group, kind: FixKind) -> FixKind:
        return "suggested" if kind == "safe" and group in self._too_long else kind

    @cached_property
    def fixes(self) -> Counter[tuple[Group, FixKind]]:
        fixes: Counter[tuple[Group, FixKind]] = Counter()
        for group, labels in self._labels.items():
            fixes[group, self._offered(group, "safe")] += labels["safe"]
            fixes[group, "suggested"] += labels["suggested"]
            fixes[group, "removal"] += sum([labels[what] for what in REMOVABLE])
        return fixes

    def removes(self, group: Group) -> list[Removable]:
        return [what for what in REMOVABLE if self._labels[group][what]]

    def changes(self, wanted: Callable[[Group, FixKind], bool]) -> Iterator[tuple[Changes, Group]]:
        """Those of each fix that is wanted, by their start."""
        chosen = [
            (group, kind)
            for group in self.counts
            for kind in FIX_KINDS
            if self.fixes[group, offered := self._offered(group, kind)] and wanted(group, offered)
        ]

        def in_block(number: int, of_file: bool) -> list[tuple[Changes, Group]]:
            fixes = [
                (changes, group)
                for group, kind in chosen
                for faults in self._all[group].get(number, ())
                if isinstance(faults, FileFault) == of_file
                for changes in faults.changes(kind, self._starts[number])
                if changes
            ]
            return sorted(fixes, key=_first_change)

        # Only the fixes of rules about the whole file reach outside their block.
        numbers = range(len(self._starts))
        far = sorted((fix for n in numbers for fix in in_block(n, True)), key=_first_change)
        near = chain.from_iterable(in_block(number, False) for number in numbers)
        return merge(far, near, key=_first_change) if far else near

    # Placed faults.

    def _place(self, faults: FaultList, indexes: Iterable[int], block: int) -> list[PlacedFault]:
        """With what only the whole file shows: counts, advice, and where a fix would do harm."""
        rule, file = faults.rule, self._file
        placed, times = faults.place(indexes, self._starts[block]), self._times[rule]
        shared = dict[str, str | int](self._advice(rule, 2 * times > file.count))
        if rule.told != "each":
            shared |= {"count": times, "entries": file.count}
        for fault in placed if shared else filter(attrgetter("first"), placed):
            add_params(fault.params, shared)
            if fault.first:
                add_params(fault.params, self._first_place(*fault.first))
        if file.undecodable or (file.count < 2 and placed[0].removes == "entry"):
            return [fault._replace(kind=None, removes=None) for fault in placed]
        if Group(*rule[:2]) in self._too_long:
            return [f._replace(kind="suggested") if f.kind == "safe" else f for f in placed]
        return placed

    def _unplaced(self, group: Group, block: int) -> list[_Unplaced]:
        """A group's faults in one block, in file order."""
        lists = self._shown[group].get(block, ())
        found = [(start, faults, n) for faults in lists for n, start in enumerate(faults.starts)]
        return sorted(found, key=itemgetter(0))

    def _place_each(self, unplaced: Iterable[_Unplaced], block: int) -> Iterator[PlacedFault]:
        return (self._place(faults, [index], block)[0] for _, faults, index in unplaced)

    def _count_before(self, group: Group, block: int) -> int:
        earlier = (lists for number, lists in self._shown[group].items() if number < block)
        return sum(faults.count for lists in earlier for faults in lists)

    def by_block(self) -> Iterator[list[PlacedFault]]:
        """All the faults, in file order."""
        for block in range(len(self._starts)):
            lists = (faults for shown in self._shown.values() for faults in shown.get(block, ()))
            placed = (self._place(faults, range(faults.count), block) for faults in lists)
            yield sorted(chain.from_iterable(placed), key=_file_order)

    def rows(self, group: Group, start: int = 0) -> Iterator[PlacedFault]:
        """A group's faults in file order, from the one numbered `start`."""
        for block, lists in sorted(self._shown.get(group, {}).items()):
            size = sum(faults.count for faults in lists)
            if start < size:
                yield from self._place_each(self._unplaced(group, block)[start:], block)
            start = max(start - size, 0)

    def of_cause(self, group: Group, cause: str) -> Iterator[tuple[int, PlacedFault]]:
        """Those of a group's faults that have this message, each with its number in the group."""
        for block, lists in sorted(self._shown[group].items()):
            if any(faults.rule.message == cause for faults in lists):
                unplaced = enumerate(self._unplaced(group, block), self._count_before(group, block))
                for number, (_, faults, index) in unplaced:
                    if faults.rule.message == cause:
                        yield number, self._place(faults, [index], block)[0]

    def between(self, start: int, end: int, most: int) -> Iterator[PlacedFault]:
        """The faults that touch a range; at most so many of each group in each block."""
        for block in range(self._block_at(start), self._block_at(end) + 1):
            for group in self.counts:
                unplaced = self._unplaced(group, block)
                starts = [self._starts[block] + fault[0] for fault in unplaced]
                # Those that start last before the range may reach into it.
                before = bisect_left(starts, start)
                first = bisect_left(starts, starts[before - 1]) if before else 0
                near = self._place_each(unplaced[first : bisect_right(starts, end)], block)
                yield from islice((f for f in near if f.end >= start and f.start <= end), most)

    def onwards(
        self, offset: int | None, forward: bool, severities: Collection[Severity]
    ) -> Iterator[tuple[PlacedFault, Group, int]]:
        """The faults from `offset` to the file's end or start, each with its number in its group.

        Without an offset, they are all.
        """
        if offset is None:
            offset = 0 if forward else self._file.length
        groups = [group for group in self.counts if group.severity in severities]
        blocks = sorted({block for group in groups for block in self._shown[group]})
        # A fault without length may stand at the very end of the block before.
        here, sign = self._block_at(offset - forward), 1 if forward else -1
        for block in (block for block in blocks[::sign] if (block - here) * sign >= 0):
            found = [
                (fault, group, number)
                for group in groups
                for number, fault in enumerate(
                    self._place_each(self._unplaced(group, block), block),
                    self._count_before(group, block),
                )
                if (fault.start - offset) * sign >= 0
            ]
            yield from sorted(found, key=lambda row: _file_order(row[0]))[::sign]


def _first_change(fix: tuple[Changes, Group]) -> tuple[int, int]:
    return min(fix[0])[:2]


def _file_order(fault: PlacedFault) -> tuple[int, int, str, int]:
    return fault.start, SEVERITIES.index(fault.rule.severity), fault.rule.message, fault.end
