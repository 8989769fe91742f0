"""Runs the rules that compare the entries of some files with each other."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import chain
from operator import attrgetter, itemgetter
from typing import NamedTuple

from sitemapcore.engine.block_markup import BlockMarkup
from sitemapcore.engine.fault_lists import FaultList, ValueFaults, value_faults
from sitemapcore.findings import NEXT_ENTRY, Edit, Fault
from sitemapcore.rules import registry
from sitemapcore.rules.sitemap.duplicates import Duplicates, Proposals, SuggestionKey
from sitemapcore.rules.view import Entries, ValueFault
from sitemapcore.values.columns import as_column
from sitemapcore.values.url_columns import UrlColumn

_SPAN = attrgetter("start", "end")


class BlockFaults(NamedTuple):
    """A block with the faults that it has without regard to other entries."""

    markup: BlockMarkup
    entries: Entries
    faults: list[FaultList]


class CrossFileCheck:
    """Compares one group of files. It is kept, so that its rules look only at what has changed."""

    def __init__(self) -> None:
        # It stands apart from the other rules, since it also judges their suggestions.
        self._duplicates = Duplicates()
        self._rules = [new() for new in registry.CROSS_FILE_RULES]

    def run(self, files: Sequence[Sequence[BlockFaults]]) -> list[list[list[FaultList]]]:
        """All the faults of each block of each file."""
        blocks = [[block.entries for block in file] for file in files]
        proposals = {
            entries: proposed
            for _, entries, faults in chain.from_iterable(files)
            if faults and (proposed := entries.cached(_proposals_in, faults))
        }
        self._duplicates.check(blocks, proposals)
        by_rule = [*(rule.check(blocks) for rule in self._rules), self._duplicates.faults]

        def all_faults(block: BlockFaults) -> list[FaultList]:
            markup, entries, faults = block
            if withdrawn := self._duplicates.withdrawn.get(entries):
                faults = entries.cached(_with_withdrawn, markup, faults, withdrawn)
            compared = [found[entries] for found in by_rule if entries in found]
            return faults + entries.cached(_as_lists, markup, *compared) if compared else faults

        return [list(map(all_faults, file)) for file in files]


def _as_lists(entries: Entries, markup: BlockMarkup, *faults: list[ValueFault]) -> list[FaultList]:
    return value_faults(markup, chain(*faults))


def _proposals_in(entries: Entries, lists: list[FaultList]) -> Proposals | None:
    """The addresses that the suggestions in a block would give its entries."""
    suggesting = [each for each in _in_texts(lists) if each.fixes.get("suggested")]
    if not suggesting:
        return None
    texts = dict(zip(entries.addresses.numbers, entries.addresses.texts, strict=True))
    # Which suggestion comes first must not depend on where the blocks are cut.
    suggesting.sort(key=attrgetter("rule.message"))
    in_order = sorted(chain.from_iterable(each.in_values for each in suggesting), key=itemgetter(0))
    suggestions, addresses = _corrections(in_order, texts)
    if not suggestions:
        return None
    return Proposals(entries, suggestions, UrlColumn(addresses, as_column(addresses)).canonical())


def _in_texts(lists: list[FaultList]) -> list[ValueFaults]:
    """Leaves out the faults of XML, whose fixes only let the address be read as it was meant."""
    return [each for each in lists if isinstance(each, ValueFaults) and not each.as_written]


def _corrections(
    faults: list[ValueFault], texts: Mapping[int, str]
) -> tuple[list[ValueFault], list[str]]:
    """The faults that suggest another address for one of the `texts`, and those addresses."""
    suggestions, addresses = [], []
    last_number, edits = -1, tuple[Edit, ...]()
    for found in faults:
        number, fault = found
        fix = fault.fix
        if number not in texts or not fix or fix.safe or fix.action:
            continue
        if address := _edited(texts[number], fix.edits):
            suggestions.append(found)
            addresses.append(address)
        if number != last_number:
            last_number, edits = number, fix.edits
            continue
        # Suggestions for different parts of one address may be applied together.
        edits += fix.edits
        if address := _edited(texts[number], sorted(edits, key=_SPAN)):
            suggestions.append(found)
            addresses.append(address)
    return suggestions, addresses


def _edited(text: str, edits: Iterable[Edit]) -> str:
    """The text after the edits. It is "" if they overlap, or part it into several addresses."""
    edited, position = "", 0
    for start, end, new, _ in edits:
        if start < position:
            return ""
        edited, position = f"{edited}{text[position:start]}{new}", end
    edited += text[position:]
    return "" if NEXT_ENTRY in edited else edited


def _with_withdrawn(
    entries: Entries,
    markup: BlockMarkup,
    lists: list[FaultList],
    withdrawn: Mapping[SuggestionKey, Fault],
) -> list[FaultList]:
    """The faults of a block, without the suggestions that would make a duplicate."""
    causes = {cause for _, cause, _ in withdrawn}
    replaced: dict[FaultList, FaultList] = {}
    for faults in _in_texts(lists):
        if (cause := faults.rule.message) in causes:
            vetted = [
                (number, withdrawn.get((number, cause, fault.start), fault))
                for number, fault in faults.in_values
            ]
            replaced[faults] = ValueFaults(vetted, markup, as_written=False)
    return [replaced.get(faults, faults) for faults in lists]
