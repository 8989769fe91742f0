"""Checks a parsed block with the rules that need nothing outside it."""

from collections import deque
from itertools import repeat
from operator import getitem
from typing import NamedTuple

from sitemapcore.engine.block_markup import BlockMarkup
from sitemapcore.engine.column_check import check_column
from sitemapcore.engine.entries import BlockEntries, StoredColumn
from sitemapcore.engine.fault_lists import FaultList, markup_faults, value_faults
from sitemapcore.engine.parsed_block import ParsedBlock
from sitemapcore.rules.structure.schema import Part, Slot
from sitemapcore.rules.values.field import Context
from sitemapcore.rules.view import ValueFault


class Block(NamedTuple):
    """Some hundred whole entries, checked. An edit makes a new block in its place."""

    markup: BlockMarkup
    entries: BlockEntries
    faults: list[FaultList]
    # The context that its values were checked in, if one has a fault that may depend on it.
    context: Context | None


def check_block(
    markup: BlockMarkup, parsed: ParsedBlock, context: Context, shortcuts: bool
) -> Block:
    raws = _values_by_slot(parsed)
    entries = BlockEntries(markup, parsed, raws)
    in_text: list[ValueFault] = []
    in_xml: list[ValueFault] = []
    for part, values in raws.by_part.items():
        if part.field is None:
            continue
        column = check_column(part.field, values, context, shortcuts)
        if part.name:
            entries.columns[part] = StoredColumn(len(values), column.texts, column.meanings)
        if column.faults or column.xml_faults:
            numbers = entries.numbers_of([part])
            in_text += [(numbers[at], fault) for at, fault in column.faults]
            in_xml += [(numbers[at], fault) for at, fault in column.xml_faults]
    faults = markup_faults(markup) + value_faults(markup, in_text)
    faults += value_faults(markup, in_xml, as_written=True)
    return Block(markup, entries, faults, context if in_text else None)


class _ValuesBySlot(dict[Slot, list[str]]):
    """The values of a block as they are written. The slots of one part share a list."""

    def __init__(self) -> None:
        self.by_part: dict[Part, list[str]] = {}

    def __missing__(self, slot: Slot) -> list[str]:
        values = self[slot] = self.by_part.setdefault(slot.part, [])
        return values


def _values_by_slot(parsed: ParsedBlock) -> _ValuesBySlot:
    lists, period = _ValuesBySlot(), parsed.period
    if period and len({slot.part for slot in parsed.slots[:period]}) == period:
        for at, slot in enumerate(parsed.slots[:period]):
            lists[slot] += parsed.values[at::period] if slot.part.field else ()
    else:
        # This appends each value to its slot's list without a loop in Python.
        deque(map(list.append, map(getitem, repeat(lists), parsed.slots), parsed.values), maxlen=0)
    return lists
