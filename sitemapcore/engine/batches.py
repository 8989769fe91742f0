"""The faults of one rule in one block: cheap to count, and placed only when they are asked for."""

from abc import ABC, abstractmethod
from array import array
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import cached_property
from operator import itemgetter
from typing import Protocol
from weakref import proxy

from sitemapcore.engine import placing
from sitemapcore.engine.chunk import Change
from sitemapcore.engine.placing import Placed
from sitemapcore.engine.scan import Located, Scan
from sitemapcore.engine.tally import TWIN_FIX, Tally
from sitemapcore.findings import TAG, Fault, Rule
from sitemapcore.reading.source import byte_length
from sitemapcore.rules.view import ValueFault


class Scanned(Protocol):
    tally: Tally

    def slice(self, start: int, end: int) -> str: ...

    def entry_at(self, start: int, end: int) -> int | None: ...

    @property
    def scan(self) -> Scan: ...


class Batch(ABC):
    """Offsets count from the start of the block, unless a `base` is added."""

    rule: Rule
    count: int

    @property
    @abstractmethod
    def fixes(self) -> Mapping[str, int]:
        """How many there are of each kind."""

    @property
    @abstractmethod
    def starts(self) -> list[int]:
        """In order. One may be early, but not by more than its entry's length."""

    @abstractmethod
    def text(self, start: int, end: int) -> str: ...

    @abstractmethod
    def place(self, index: int, base: int) -> Placed: ...

    @property
    def entries(self) -> Sequence[int]:
        """For each fault that stands in an entry, the number of that entry."""
        return ()

    def changes(self, kind: str, base: int) -> Iterator[tuple[Change, ...]]:
        """Those of each fix of a kind."""
        placed = (self.place(index, base) for index in range(self.count))
        return (own.changes for own in placed if own.kind == kind)

    @cached_property
    def growth(self) -> int:
        """By how many bytes the safe fixes would lengthen the text."""
        return sum(
            byte_length(new) - byte_length(self.text(start, end))
            for changes in self.changes("safe", 0)
            for start, end, new in changes
        )


class FileBatch(Batch):
    """One fault of a rule about the whole file. It is filed under the block at `block_start`."""

    def __init__(self, fault: Fault, block_start: int, text: Callable[[int, int], str]) -> None:
        self.rule, self.count = fault.rule, 1
        self._placed = placing.in_markup(fault, text, 0)
        self._block_start = block_start
        self._text = text

    @property
    def fixes(self) -> Mapping[str, int]:
        return {self._placed.kind or "": 1}

    @property
    def starts(self) -> list[int]:
        return [self._placed.start - self._block_start]

    def text(self, start: int, end: int) -> str:
        return self._text(start, end)

    def place(self, index: int, base: int) -> Placed:
        return self._placed


class _InBlock(Batch):
    def __init__(self, block: Scanned, rule: Rule, count: int) -> None:
        # The block holds its batches, and a cycle would keep both after an edit.
        self._block: Scanned = proxy(block)
        self.rule, self.count = rule, count

    def text(self, start: int, end: int) -> str:
        return self._block.slice(start, end)

    @property
    def entries(self) -> Sequence[int]:
        return self._entries

    @cached_property
    def _entries(self) -> Sequence[int]:
        found = (self._block.entry_at(start, start + 1) for start in self.starts)
        return array("i", (entry for entry in found if entry is not None))


class MarkupBatch(_InBlock):
    """Only the tally is kept. The entries are parsed in order to find the faults again."""

    def __init__(self, block: Scanned, rule: Rule, kinds: Counter[str]) -> None:
        super().__init__(block, rule, kinds.total())
        self._kinds = kinds

    @cached_property
    def fixes(self) -> Mapping[str, int]:
        if TWIN_FIX not in self._kinds:
            return self._kinds
        return Counter(self.place(index, 0).kind or "" for index in range(self.count))

    @property
    def _places(self) -> list[tuple[Located, int]]:
        return self._block.scan.faults_of(self.rule)

    @cached_property
    def starts(self) -> list[int]:
        return [
            piece.carry(piece.parsed.faults[self.rule][nth].start)
            if piece.section.parsed
            else piece.section.start
            for piece, nth in self._places
        ]

    def place(self, index: int, base: int) -> Placed:
        piece, nth = self._places[index]
        fault = piece.parsed.guarded(self.rule, nth).carried(piece.carry)
        placed = placing.in_markup(fault, self.text, base)
        if placed.kind != "removal":
            return placed
        scan = self._block.scan
        spans = [(a - base, b - base) for a, b, _ in placed.changes]
        gone = (n for n in piece.section.numbers if any(a < scan.ends[n] <= b for a, b in spans))
        texts = filter(None, (scan.values[n].strip() for n in gone))
        return placed._replace(removes=tuple(texts))


class ValueBatch(_InBlock):
    """With `as_written`, offsets count in the value as it is written and not in its meaning."""

    def __init__(self, block: Scanned, faults: list[ValueFault], as_written: bool) -> None:
        super().__init__(block, faults[0][1].rule, len(faults))
        numbers, self._faults = zip(*sorted(faults, key=itemgetter(0)), strict=True)
        self._numbers = array("i", numbers)
        self._as_written = as_written

    @cached_property
    def fixes(self) -> Mapping[str, int]:
        return Counter([fault.fix.kind for fault in self._faults if fault.fix])

    @cached_property
    def starts(self) -> list[int]:
        scan = self._block.scan
        return [
            scan.piece_of(number).section.start
            if fault.start == TAG[0]
            else scan.span(number)[0] + max(fault.start, 0)
            for number, fault in zip(self._numbers, self._faults, strict=True)
        ]

    def place(self, index: int, base: int) -> Placed:
        scan, number, fault = self._block.scan, self._numbers[index], self._faults[index]
        if self._as_written:
            return placing.in_markup(fault.moved(scan.span(number)[0]), self.text, base)
        return placing.in_value(fault, scan, number, base)

    def changes(self, kind: str, base: int) -> Iterator[tuple[Change, ...]]:
        scan = self._block.scan
        for number, fault in zip(self._numbers, self._faults, strict=True):
            if (fix := fault.fix) and fix.kind == kind:
                yield placing.value_changes(fix, scan, number, base, self._as_written)


def markup_batches(block: Scanned) -> list[Batch]:
    kinds: dict[Rule, Counter[str]] = {}
    for (subject, kind), count in block.tally.items():
        if isinstance(subject, Rule):
            kinds.setdefault(subject, Counter())[kind] += count
    return [MarkupBatch(block, rule, own) for rule, own in kinds.items()]


def value_batches(
    block: Scanned, faults: Iterable[ValueFault], as_written: bool = False
) -> list[Batch]:
    by_rule: dict[Rule, list[ValueFault]] = {}
    for pair in faults:
        by_rule.setdefault(pair[1].rule, []).append(pair)
    return [ValueBatch(block, own, as_written) for own in by_rule.values()]
