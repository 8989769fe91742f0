"""The faults of one rule in one block: cheap to count, and placed only when they are asked for."""

from abc import ABC, abstractmethod
from array import array
from bisect import bisect_left, bisect_right
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import cached_property
from itertools import repeat
from operator import itemgetter

from sitemapcore.engine import placing
from sitemapcore.engine.block_markup import BlockMarkup
from sitemapcore.engine.piece import DEPENDS_ON_VALUES
from sitemapcore.engine.placing import Changes, PlacedFault, Slicer
from sitemapcore.findings import TAG, Fault, FixKind, Rule
from sitemapcore.rules.view import ValueFault


class FaultList(ABC):
    """Faults of one rule, in file order. `base` is where their block starts in the file."""

    # The values that they stand in, if they are faults in values.
    numbers: Sequence[int] = ()

    def __init__(self, rule: Rule, count: int, markup: BlockMarkup) -> None:
        self.rule, self.count, self.markup = rule, count, markup
        # By how many bytes its safe fixes lengthen the text, once the ledger has needed to know.
        self.growth: int | None = None

    @abstractmethod
    def place(self, indexes: Iterable[int], base: int) -> list[PlacedFault]: ...

    @cached_property
    def starts(self) -> Sequence[int]:
        """Where each starts in the block. One may be early, but not by more than its entry."""
        return [fault.start for fault in self.place(range(self.count), 0)]

    @cached_property
    def exact_fixes(self) -> Mapping[str, int]:
        """How many fixes have each label. Placing a fault may change or withdraw its fix."""
        placed = self.place(range(self.count), 0)
        return Counter(label for fault in placed if (label := fault.removes or fault.kind))

    @cached_property
    def fixes(self) -> Mapping[str, int]:
        """Like `exact_fixes`, but as the rule declared them, which is quicker to tell."""
        return self.exact_fixes

    def changes(self, kind: FixKind, base: int) -> Iterator[Changes]:
        """The changes of each fix of this kind."""
        return (
            fault.changes for fault in self.place(range(self.count), base) if fault.kind == kind
        )

    @cached_property
    def entries(self) -> Sequence[int]:
        """For each fault that stands in an entry, the number of that entry."""
        found = map(self.markup.entry_at, self.starts)
        return array("i", (entry for entry in found if entry is not None))


class FileFault(FaultList):
    """One fault of a rule about the whole file, listed under the block in which it starts."""

    def __init__(self, fault: Fault, text: Slicer, markup: BlockMarkup, base: int) -> None:
        super().__init__(fault.rule, 1, markup)
        self._placed = placing.in_markup(fault, text)
        self.starts = [fault.start - base]

    def place(self, indexes: Iterable[int], base: int) -> list[PlacedFault]:
        return [self._placed for _ in indexes]


class MarkupFaults(FaultList):
    """Faults of the reader or a structure rule. Only their number is kept, to save memory."""

    def __init__(self, rule: Rule, labels: Counter[str], markup: BlockMarkup) -> None:
        super().__init__(rule, labels.total(), markup)
        self._keys = [(rule, label) for label in labels]
        # Any other fix has to be vetted, which takes the reader.
        self._is_safe = labels.keys() <= {"", "safe", DEPENDS_ON_VALUES}
        if DEPENDS_ON_VALUES not in labels:
            self.fixes = labels

    @cached_property
    def _places(self) -> Sequence[int]:
        """For each fault, the number of the piece that holds it."""
        parsed, places = self.markup.parsed, array("i")
        for number, counts in enumerate(map(parsed.counts_in, parsed.pieces)):
            places.extend([number] * sum(map(counts.get, self._keys, repeat(0))))
        return places

    @cached_property
    def starts(self) -> Sequence[int]:
        """Where each fault starts. In an entry that the reader has not parsed, its start serves."""
        parsed, starts = self.markup.parsed, list[int]()
        for number, times in Counter(self._places).items():
            if (piece := parsed.pieces[number]).parsed:
                convert = parsed.converter(piece)
                starts += [convert(fault.start) for fault in piece.parsed[0].faults[self.rule]]
            else:
                starts += [piece.start] * times
        return starts

    def place(self, indexes: Iterable[int], base: int) -> list[PlacedFault]:
        parsed, text, places = self.markup.parsed, self.markup.text.slice, self._places
        placed = []
        for index in indexes:
            piece, first = parsed.pieces[places[index]], bisect_left(places, places[index])
            found = self._is_safe and parsed.child_faults(piece).get(self.rule)
            if found and len(found) == bisect_right(places, places[index]) - first:
                fault = found[index - first]
                convert: Callable[[int], int] = piece.start.__add__
            else:
                details, convert = parsed.parse(piece), parsed.converter(piece)
                fault = details.guard.vetted(details.faults[self.rule][index - first])
            placed.append(placing.in_markup(fault, text, base, convert))
        return placed


class ValueFaults(FaultList):
    """Faults in values. With `as_written`, their offsets count in the value before decoding."""

    def __init__(self, faults: list[ValueFault], markup: BlockMarkup, as_written: bool) -> None:
        super().__init__(faults[0][1].rule, len(faults), markup)
        numbers, self._faults = zip(*sorted(faults, key=itemgetter(0)), strict=True)
        self.numbers = array("i", numbers)
        self.as_written = as_written

    @property
    def in_values(self) -> Iterator[ValueFault]:
        return zip(self.numbers, self._faults, strict=True)

    @cached_property
    def fixes(self) -> Mapping[str, int]:
        return Counter([fault.fix.label for fault in self._faults if fault.fix])

    @cached_property
    def starts(self) -> Sequence[int]:
        parsed = self.markup.parsed
        return [
            parsed.piece_of(number).start
            if fault.start == TAG[0]
            else parsed.span(number)[0] + max(fault.start, 0)
            for number, fault in self.in_values
        ]

    def place(self, indexes: Iterable[int], base: int) -> list[PlacedFault]:
        parsed, text = self.markup.parsed, self.markup.text.slice
        chosen = [(self._faults[index], self.numbers[index]) for index in indexes]
        if not self.as_written:
            return [placing.in_value(fault, parsed, number, base) for fault, number in chosen]
        return [
            placing.in_markup(fault, text, base, parsed.span(number)[0].__add__)
            for fault, number in chosen
        ]

    def changes(self, kind: FixKind, base: int) -> Iterator[Changes]:
        """Fixing needs no message, so this leaves out the rest of placing."""
        parsed, text = self.markup.parsed, self.markup.text.slice
        for number, fault in self.in_values:
            if (fix := fault.fix) and fix.kind == kind:
                if self.as_written:
                    yield placing.markup_changes(fix, text, base, parsed.span(number)[0].__add__)
                else:
                    yield placing.value_changes(fix, parsed, number, base)


class FirstFault(FaultList):
    """Only the first fault of a list, for a rule that is told once for a file."""

    def __init__(self, faults: FaultList) -> None:
        super().__init__(faults.rule, 1, faults.markup)
        self._faults = faults

    def place(self, indexes: Iterable[int], base: int) -> list[PlacedFault]:
        return self._faults.place(indexes, base)


def markup_faults(markup: BlockMarkup) -> list[FaultList]:
    labels: dict[Rule, Counter[str]] = {}
    for (subject, label), count in markup.counts.items():
        if isinstance(subject, Rule):
            labels.setdefault(subject, Counter())[label] += count
    return [MarkupFaults(rule, of_rule, markup) for rule, of_rule in labels.items()]


def value_faults(
    markup: BlockMarkup, faults: Iterable[ValueFault], as_written: bool = False
) -> list[FaultList]:
    by_rule: dict[Rule, list[ValueFault]] = {}
    for pair in faults:
        by_rule.setdefault(pair[1].rule, []).append(pair)
    return [ValueFaults(of_rule, markup, as_written) for of_rule in by_rule.values()]
