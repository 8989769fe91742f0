"""Runs the rules that compare the entries of some files with each other."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import chain
from operator import attrgetter
from typing import NamedTuple

from sitemapcore.engine.block_markup import BlockMarkup
from sitemapcore.engine.fault_lists import FaultList, ValueFaults, value_faults
from sitemapcore.findings import INFO, NEXT_ENTRY, REMOVE_ENTRY, Edit, Fault, add_params
from sitemapcore.rules import registry
from sitemapcore.rules.sitemap.duplicates import Duplicates, Proposals, Suggestion, Twin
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
    """For one group of files. It lasts, so that its rules can look only at what has changed."""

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
            if faults and (proposed := entries.cached(proposals_in, faults))
        }
        self._duplicates.check(blocks, proposals)
        by_rule = [*(rule.check(blocks) for rule in self._rules), self._duplicates.faults]

        def all_faults(block: BlockFaults) -> list[FaultList]:
            markup, entries, faults = block
            if twins := self._duplicates.twins.get(entries):
                faults = entries.cached(without_twins, markup, faults, twins)
            compared = [found[entries] for found in by_rule if entries in found]
            return faults + entries.cached(_as_lists, markup, *compared) if compared else faults

        return [list(map(all_faults, file)) for file in files]


def _as_lists(entries: Entries, markup: BlockMarkup, *faults: list[ValueFault]) -> list[FaultList]:
    return value_faults(markup, chain(*faults))


def proposals_in(entries: Entries, lists: list[FaultList]) -> Proposals | None:
    """The addresses that the suggestions in a block would give its entries."""
    suggesting = [each for each in _in_texts(lists) if each.fixes.get("suggested")]
    if not suggesting:
        return None
    texts = dict(zip(entries.addresses.numbers, entries.addresses.texts, strict=True))
    # Which suggestion comes first must not depend on where the blocks are cut.
    suggesting.sort(key=attrgetter("rule.message"))
    if not (found := sorted(_corrections(suggesting, texts))):
        return None
    addresses = [address for _, address in found]
    canonical = UrlColumn(addresses, as_column(addresses)).canonical()
    return Proposals(entries, [suggestion for suggestion, _ in found], canonical)


def _in_texts(lists: list[FaultList]) -> list[ValueFaults]:
    """Leaves out the faults of XML, whose fixes only let the address be read as it was meant."""
    return [each for each in lists if isinstance(each, ValueFaults) and not each.as_written]


def _corrections(
    lists: list[ValueFaults], texts: Mapping[int, str]
) -> Iterator[tuple[Suggestion, str]]:
    """Each suggestion for an address among the `texts`, with the address that it writes."""
    earlier: dict[int, tuple[Edit, ...]] = {}
    for faults in lists:
        cause = faults.rule.message
        for number, fault in faults.in_values:
            fix = fault.fix
            if number not in texts or not fix or fix.safe or fix.action:
                continue
            if text := _edited(texts[number], fix.edits):
                yield (number, cause), text
            # Suggestions for different parts of one address may be applied together.
            others = earlier.get(number, ())
            earlier[number] = others + fix.edits
            if others and (text := _edited(texts[number], sorted(earlier[number], key=_SPAN))):
                yield (number, cause), text


def _edited(text: str, edits: Iterable[Edit]) -> str:
    """It is "" if the edits overlap, or only part a text into the addresses that it held."""
    edited, position = "", 0
    for start, end, new, _ in edits:
        if start < position:
            return ""
        edited, position = f"{edited}{text[position:start]}{new}", end
    edited += text[position:]
    return "" if NEXT_ENTRY in edited else edited


def without_twins(
    entries: Entries,
    markup: BlockMarkup,
    lists: list[FaultList],
    twins: Mapping[Suggestion, Twin],
) -> list[FaultList]:
    """The faults of a block, of which those with a twin have lost their suggestion."""
    causes = {cause for _, cause in twins}

    def vetted(found: ValueFault) -> ValueFault:
        number, fault = found
        twin = twins.get((number, fault.rule.message))
        return (number, _as_repeat(fault, twin)) if twin else found

    replaced: dict[FaultList, FaultList] = {
        faults: ValueFaults(list(map(vetted, faults.in_values)), markup, as_written=False)
        for faults in _in_texts(lists)
        if faults.rule.message in causes
    }
    return [replaced.get(faults, faults) for faults in lists]


def _as_repeat(fault: Fault, twin: Twin) -> Fault:
    # A note is too unsure of the fault to have the entry removed for it.
    fix = REMOVE_ENTRY if twin.is_spare and fault.rule.severity != INFO else None
    params = dict(fault.params)
    add_params(params, {"evidence": "listed", "listed": twin.address})
    return Fault(fault.rule, fault.start, fault.end, fix, params, twin.first)
