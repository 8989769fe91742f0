"""A checked chunk: some hundred whole entries, with their values and their faults."""

from array import array
from bisect import bisect_left, bisect_right
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cached_property
from itertools import accumulate, chain, compress, count
from operator import attrgetter, sub
from typing import Any, TypeVar, TypeVarTuple, cast
from weakref import WeakKeyDictionary

from sitemapcore.engine.batches import Batch, markup_batches, value_batches
from sitemapcore.engine.chunk import Chunk, packed, unpacked
from sitemapcore.engine.scan import Scan
from sitemapcore.engine.scanner import Scanner
from sitemapcore.engine.screen import check_column
from sitemapcore.engine.value_lists import ValueLists, by_part
from sitemapcore.findings import Rule, Span
from sitemapcore.reading.elements import State
from sitemapcore.reading.tokens import PEEK
from sitemapcore.rules.fields.field import Context
from sitemapcore.rules.structure.marks import Topic
from sitemapcore.rules.structure.schema import Part, Slot
from sitemapcore.rules.view import Entries, Entry, Value, ValueFault
from sitemapcore.syntax.columns import as_column

T = TypeVar("T")
Arguments = TypeVarTuple("Arguments")

# A scan is several times as large as its text, so only the latest are kept.
_MOST_SCANS = 32
_MOST_VALUES = 80_000
_scans: WeakKeyDictionary["Block", Scan] = WeakKeyDictionary()
_keys = count()


class Block(Chunk):
    """It is the `Entries` of the rules' view."""

    def __init__(
        self, scan: Scan, before: State, scanner: Scanner, context: Context, screen: bool
    ) -> None:
        super().__init__(scan.text[: scan.length])
        self.before, self.after, self.peeked = before, scan.after, scan.peeked
        self.key = next(_keys)
        self.entries = scan.entries
        self.tally = scan.tally
        self._scanner = scanner
        rest = scan.text[scan.length : scan.length + PEEK] + (scan.following or "")
        self._following = None if scan.is_last else rest
        self._slots: list[Slot] | None = scan.slots
        self._period = scan.period
        # By part: how many values it has, their texts and their meanings.
        self._columns: dict[Part, tuple[int, str | bytes, str | bytes]] = {}
        self._gathered: dict[object, tuple[object, Any]] = {}
        # Kept if a value has a fault, since that may depend on the file's other values.
        self.context: Context | None = None
        self.batches: list[Batch] = [*markup_batches(self)]
        self._check_values(scan, context, screen)
        self.findings = sum(batch.count for batch in self.batches)
        if self.batches:
            self._keep(scan)

    def _check_values(self, scan: Scan, context: Context, screen: bool) -> None:
        faults: tuple[list[ValueFault], list[ValueFault]] = [], []
        columns, self._slots_of = by_part(scan)
        for part, raws in columns.items():
            if part.field is None:
                continue
            column = check_column(part.field, raws, context, screen)
            if part.name:
                texts = column.joined or _joined(column.texts)
                meanings = texts if column.meanings is column.texts else _joined(column.meanings)
                self._columns[part] = len(raws), texts, meanings
            if column.faults or column.xml_faults:
                numbers = self.numbers_of([part])
                for found, own in zip(faults, (column.faults, column.xml_faults), strict=True):
                    found += [(numbers[at], fault) for at, fault in own]
                if column.faults:
                    self.context = context
        self.batches += value_batches(self, faults[0])
        self.batches += value_batches(self, faults[1], as_written=True)

    @property
    def scan(self) -> Scan:
        if scan := _scans.get(self):
            return scan
        return self._keep(self._scanner.scan(self.text, self.before, self._following, None))

    def _keep(self, scan: Scan) -> Scan:
        _scans[self] = scan
        while len(_scans) > _MOST_SCANS or (
            len(_scans) > 2 and sum([len(own.values) for own in _scans.values()]) > _MOST_VALUES
        ):
            del _scans[next(iter(_scans))]
        return scan

    @property
    def slots(self) -> list[Slot]:
        return self.scan.slots if self._slots is None else self._slots

    def shelve(self) -> None:
        super().shelve()
        self._slots, self._period = None, 0
        for part, (size, texts, meanings) in self._columns.items():
            if isinstance(texts, str) and isinstance(meanings, str):
                own = packed(texts)
                self._columns[part] = size, own, own if meanings == texts else packed(meanings)

    def slots_of(self, parts: Iterable[Part]) -> set[Slot]:
        if self._slots is None:
            wanted = set(parts)
            return {slot for slot in set(self.slots) if slot.part in wanted}
        return {slot for part in parts for slot in self._slots_of[part]}

    def numbers_of(self, parts: Iterable[Part]) -> Sequence[int]:
        slots, wanted = self.slots, self.slots_of(parts)
        places = [at for at, slot in enumerate(slots[: self._period]) if slot in wanted]
        if len(places) == 1:
            return range(places[0], len(slots), self._period)
        return list(compress(count(), map(wanted.__contains__, slots)))

    def column(self, part: Part, meanings: bool) -> str:
        column = self._columns[part][2] if meanings else self._columns[part][1]
        return column if isinstance(column, str) else unpacked(column)

    def values(self, *parts: Part) -> ValueLists:
        return ValueLists(self, {p: self._columns[p][0] for p in parts if p in self._columns})

    @property
    def addresses(self) -> ValueLists:
        values = self.values(*(part for part in self._columns if part.is_address))
        doubts = (isinstance(own, Rule) or own is Topic.UNSURE_ENTRY for own, _ in self.tally)
        if len(values) == self.entries and not any(doubts):
            values.entries = range(self.entries)
        else:
            values.keep_first_of_each_entry()
        return values

    def has(self, topic: Topic) -> bool:
        return any(own is topic for own, _ in self.tally)

    def marked(self, topic: Topic) -> set[int]:
        if not self.has(topic):
            return set()
        pieces = (p for p in self.scan.pieces if any(own is topic for own, _ in p.tally))
        owners, slots = self.entry_numbers(), self.slots
        return {owners[n] for piece in pieces for n in piece.section.numbers if slots[n].ends_entry}

    def entry_numbers(self) -> list[int]:
        """For each value, the entry that holds it."""
        return list(accumulate(map(attrgetter("ends_entry"), self.slots), initial=0))

    def are_siblings(self, one: int, other: int) -> bool:
        piece = self.scan.piece_of(one)
        numbers, holders = piece.section.numbers, piece.parsed.holders
        first, second = (holders[n - numbers.start] if n in numbers else None for n in (one, other))
        return bool(first and second and first.parent_start == second.parent_start)

    def gather(self, read: Callable[[Entries, *Arguments], T], *arguments: *Arguments) -> T:
        known = self._gathered.get(read)
        if known is None or known[0] != arguments:
            known = self._gathered[read] = arguments, read(self, *arguments)
        return cast(T, known[1])

    def has_gathered(self, read: object, *arguments: object) -> bool:
        return read in self._gathered and self._gathered[read][0] == arguments

    @cached_property
    def _value_edges(self) -> tuple[Sequence[int], Sequence[int]]:
        """Kept apart from the scan, since twins and the rows of a table may be in any block."""
        scan = self.scan
        return array("i", map(sub, scan.ends, map(len, scan.values))), array("i", scan.ends)

    def value_span(self, number: int) -> Span:
        starts, ends = self._value_edges
        return starts[number], ends[number]

    @cached_property
    def _entry_edges(self) -> Sequence[int]:
        return array("i", chain.from_iterable(self.entry_spans()))

    def entry_at(self, start: int, end: int) -> int | None:
        """The number of the entry in which a fault stands. One without length may be at its end."""
        passed = (bisect_right if start < end else bisect_left)(self._entry_edges, start)
        return passed // 2 if passed % 2 else None

    def entry_spans(self) -> list[Span]:
        return [span for piece in self.scan.pieces for span in piece.entries]

    def is_wrapped(self) -> bool:
        """Whether entries stand deeper than directly in the root."""
        sections = self.scan.sections
        return any(
            len((own.parsed.after if own.parsed else own.state).open) > 1 for own in sections
        )

    def records(self, file: str, base: int) -> Iterator[Entry]:
        """Each entry, with its offsets counted from `base`."""
        scan, owners = self.scan, self.entry_numbers()
        fields: list[dict[Part, list[Value]]] = [{} for _ in range(self.entries + 1)]
        for part in self._columns:
            own = self.values(part)
            for number, text, meaning in zip(own.numbers, own.texts, own.meanings, strict=True):
                start, end = scan.span(number)
                value = Value(text, meaning, (base + start, base + end))
                fields[owners[number]].setdefault(part, []).append(value)
        for (start, end), own_fields in zip(self.entry_spans(), fields, strict=False):
            listed = (values[0] for part, values in own_fields.items() if part.is_address)
            address = min(listed, key=attrgetter("span"), default=None)
            yield Entry(file, (base + start, base + end), address, own_fields)


def _joined(texts: list[str]) -> str:
    """For texts that may have a NUL of their own."""
    column = as_column(texts)
    is_clear = column.count("\0") == len(texts) + 1
    return column if is_clear else as_column(text.replace("\0", "\ufffd") for text in texts)
