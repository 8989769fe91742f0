"""A block as the rules see it: the `Entries` and `Values` of `rules/view.py`."""

from collections.abc import Callable, Iterable, Sequence
from functools import cached_property
from itertools import accumulate, compress, count, repeat
from operator import attrgetter, is_not
from typing import Any, NamedTuple, TypeVar, TypeVarTuple

from sitemapcore.engine.block_markup import BlockMarkup
from sitemapcore.engine.parsed_block import ParsedBlock
from sitemapcore.engine.storage import compressed, decompressed
from sitemapcore.findings import Rule
from sitemapcore.rules.structure.nodes import ENTRY_END
from sitemapcore.rules.structure.schema import Part, Slot, Topic
from sitemapcore.rules.view import Entries
from sitemapcore.values.columns import as_column, from_column

T = TypeVar("T")
Arguments = TypeVarTuple("Arguments")

_keys = count()


class StoredColumn(NamedTuple):
    """The checked values of one part, each kind as one string, which may be compressed."""

    length: int
    texts: str | bytes
    meanings: str | bytes

    def compress(self) -> "StoredColumn":
        if isinstance(self.texts, bytes) or isinstance(self.meanings, bytes):
            return self
        texts = compressed(self.texts)
        is_same = self.meanings == self.texts
        return StoredColumn(self.length, texts, texts if is_same else compressed(self.meanings))


class BlockEntries:
    """The entries of one block, with what the rules have computed from them."""

    def __init__(self, markup: BlockMarkup, parsed: ParsedBlock, slots: Iterable[Slot]) -> None:
        self.key = next(_keys)
        self.columns: dict[Part, StoredColumn] = {}
        self._markup = markup
        self._distinct_slots = list(slots)
        self._slots: list[Slot] | None = parsed.slots
        self._period = parsed.period
        # By function: the arguments of its latest call, and the result.
        self._results: dict[object, tuple[object, Any]] = {}

    def cached(self, read: Callable[[Entries, *Arguments], T], *arguments: *Arguments) -> T:
        known = self._results.get(read)
        if known is None or known[0] != arguments:
            known = self._results[read] = arguments, read(self, *arguments)
        result: T = known[1]
        return result

    def is_cached(self, read: object, *arguments: object) -> bool:
        return read in self._results and self._results[read][0] == arguments

    def compress(self) -> None:
        self._slots = None
        self.columns = {part: column.compress() for part, column in self.columns.items()}

    @property
    def slots(self) -> list[Slot]:
        """The slot of each value."""
        return self._markup.parsed.slots if self._slots is None else self._slots

    def slots_of(self, parts: Iterable[Part]) -> set[Slot]:
        distinct = set(self.slots) if self._slots is None else self._distinct_slots
        return {slot for slot in distinct if slot.part in parts}

    def numbers_of(self, parts: Iterable[Part]) -> Sequence[int]:
        slots, wanted = self.slots, self.slots_of(parts)
        places = [at for at, slot in enumerate(slots[: self._period]) if slot in wanted]
        if len(places) == 1:
            return range(places[0], len(slots), self._period)
        return list(compress(count(), map(wanted.__contains__, slots)))

    def values(self, *parts: Part) -> "BlockValues":
        return BlockValues(
            self, {part: self.columns[part] for part in parts if part in self.columns}
        )

    @property
    def addresses(self) -> "BlockValues":
        values = self.values(*(part for part in self.columns if part.is_address))
        subjects = (subject for subject, _ in self._markup.counts)
        has_doubts = any(isinstance(s, Rule) or s is Topic.UNSURE_ENTRY for s in subjects)
        if len(values) == self._markup.entry_count and not has_doubts:
            values.entries = range(len(values))
        else:
            values.keep_first_of_each_entry()
        return values

    def has(self, topic: Topic) -> bool:
        return any(subject is topic for subject, _ in self._markup.counts)

    def marked(self, topic: Topic) -> set[int]:
        if not self.has(topic):
            return set()
        parsed = self._markup.parsed
        entries = _entry_numbers(parsed.slots)
        return {
            entries[number]
            for piece in parsed.pieces
            if any(subject is topic for subject, _ in parsed.counts_in(piece))
            for number in piece.numbers
            if parsed.slots[number].ends_entry
        }

    def are_siblings(self, one: int, other: int) -> bool:
        parsed = self._markup.parsed
        piece = parsed.piece_of(one)
        if other not in piece.numbers:
            return False
        elements = parsed.parse(piece).elements
        first, second = (elements[number - piece.numbers.start] for number in (one, other))
        return bool(first and second and first.parent_start == second.parent_start)


class BlockValues:
    """The values of some parts in one block. Each list is made when it is first asked for."""

    def __init__(self, entries: BlockEntries, columns: dict[Part, StoredColumn]) -> None:
        self._entries, self._columns = entries, columns
        self._length = sum([column.length for column in columns.values()])

    def __len__(self) -> int:
        return self._length

    def keep_first_of_each_entry(self) -> None:
        entries = self.entries
        if len(set(entries)) < len(entries):
            is_first = [at == 0 or entry != entries[at - 1] for at, entry in enumerate(entries)]
            names = ("texts", "meanings", "numbers", "entries")
            vars(self).update({name: [*compress(getattr(self, name), is_first)] for name in names})
            self.joined, self.joined_texts = as_column(self.meanings), as_column(self.texts)
            self._length = sum(is_first)

    def _joined(self, kind: str) -> str:
        """The texts or meanings of all the parts, in file order."""
        stored = {part: getattr(column, kind) for part, column in self._columns.items()}
        columns = {p: c if isinstance(c, str) else decompressed(c) for p, c in stored.items()}
        if len(columns) < 2:
            return next(iter(columns.values()), as_column([]))
        unread = {part: iter(from_column(column)) for part, column in columns.items()}
        slots = self._entries.slots
        return as_column([next(unread[slots[number].part]) for number in self.numbers])

    @cached_property
    def joined(self) -> str:
        return self._joined("meanings")

    @cached_property
    def joined_texts(self) -> str:
        return self._joined("texts")

    @cached_property
    def meanings(self) -> list[str]:
        return from_column(self.joined)

    @cached_property
    def texts(self) -> list[str]:
        return from_column(self.joined_texts)

    @cached_property
    def numbers(self) -> Sequence[int]:
        return self._entries.numbers_of(self._columns) if self._length else []

    @cached_property
    def _slots(self) -> list[Slot]:
        """The slots of these values, and those that end an entry."""
        wanted = self._entries.slots_of(self._columns) | {ENTRY_END}
        return list(filter(wanted.__contains__, self._entries.slots)) if self._length else []

    @cached_property
    def entries(self) -> Sequence[int]:
        is_value = map(is_not, self._slots, repeat(ENTRY_END))
        return list(compress(_entry_numbers(self._slots), is_value))

    @cached_property
    def codes(self) -> list[str]:
        return [slot.code for slot in self._slots if slot is not ENTRY_END]


def _entry_numbers(slots: list[Slot]) -> list[int]:
    """For each slot, the entry that holds its value."""
    return list(accumulate(map(attrgetter("ends_entry"), slots), initial=0))
