"""The values of a block, sorted by part and given out as lists."""

from collections import deque
from collections.abc import Sequence
from functools import cached_property
from itertools import accumulate, compress, repeat
from operator import attrgetter, getitem, is_not
from typing import TYPE_CHECKING

from sitemapcore.engine.scan import Scan
from sitemapcore.rules.structure.nodes import ENTRY_END
from sitemapcore.rules.structure.schema import Part, Slot
from sitemapcore.syntax.columns import as_column, from_column

if TYPE_CHECKING:
    from sitemapcore.engine.block import Block


class ValueLists:
    """It is the `Values` of the rules' view. Each list is made when it is first asked for."""

    def __init__(self, block: "Block", counts: dict[Part, int]) -> None:
        self._block = block
        self._parts = counts
        self._count = sum(counts.values())

    def __len__(self) -> int:
        return self._count

    def keep_first_of_each_entry(self) -> None:
        owners = self.entries
        kept = [n == 0 or owner != owners[n - 1] for n, owner in enumerate(owners)]
        if not all(kept):
            lists = {
                name: getattr(self, name) for name in ("texts", "meanings", "numbers", "entries")
            }
            vars(self).update({name: list(compress(own, kept)) for name, own in lists.items()})
            self.joined, self._count = as_column(self.meanings), sum(kept)

    def _merged(self, meanings: bool) -> list[str]:
        columns = {part: from_column(self._block.column(part, meanings)) for part in self._parts}
        if len(columns) < 2:
            return next(iter(columns.values()), [])
        slots, unread = self._block.slots, {part: iter(own) for part, own in columns.items()}
        return [next(unread[slots[number].part]) for number in self.numbers]

    @cached_property
    def texts(self) -> list[str]:
        return self._merged(meanings=False)

    @cached_property
    def meanings(self) -> list[str]:
        return self._merged(meanings=True)

    @cached_property
    def joined(self) -> str:
        if len(self._parts) != 1:
            return as_column(self.meanings)
        return self._block.column(next(iter(self._parts)), meanings=True)

    @cached_property
    def joined_texts(self) -> str:
        if len(self._parts) != 1 or "texts" in vars(self):
            return as_column(self.texts)
        return self._block.column(next(iter(self._parts)), meanings=False)

    @cached_property
    def numbers(self) -> Sequence[int]:
        return self._block.numbers_of(self._parts) if self._count else []

    @cached_property
    def _slots(self) -> list[Slot]:
        """Those of these values, and those that end an entry."""
        wanted = self._block.slots_of(self._parts) | {ENTRY_END}
        return list(filter(wanted.__contains__, self._block.slots)) if self._count else []

    @cached_property
    def entries(self) -> Sequence[int]:
        owners = accumulate(map(attrgetter("ends_entry"), self._slots), initial=0)
        return list(compress(owners, map(is_not, self._slots, repeat(ENTRY_END))))

    @cached_property
    def codes(self) -> list[str]:
        return [slot.code for slot in self._slots if slot is not ENTRY_END]


class _Columns(dict[Slot, list[str]]):
    """The slots of one part share a list."""

    def __init__(self) -> None:
        self.by_part: dict[Part, list[str]] = {}

    def __missing__(self, slot: Slot) -> list[str]:
        column = self[slot] = self.by_part.setdefault(slot.part, [])
        return column


def by_part(scan: Scan) -> tuple[dict[Part, list[str]], dict[Part, list[Slot]]]:
    """The values of each part, and its slots."""
    columns, period = _Columns(), scan.period
    if period and len({slot.part for slot in scan.slots[:period]}) == period:
        for at, slot in enumerate(scan.slots[:period]):
            columns[slot] += scan.values[at::period] if slot.part.field else ()
    else:
        deque(map(list.append, map(getitem, repeat(columns), scan.slots), scan.values), maxlen=0)
    slots: dict[Part, list[Slot]] = {}
    for slot in columns:
        slots.setdefault(slot.part, []).append(slot)
    return columns.by_part, slots
