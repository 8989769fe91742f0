"""Runs the rules that compare the entries of some files with each other."""

from collections.abc import Sequence
from itertools import chain
from typing import NamedTuple

from sitemapcore.engine.block_markup import BlockMarkup
from sitemapcore.engine.fault_lists import FaultList, value_faults
from sitemapcore.engine.twins import proposals_in, without_twins
from sitemapcore.rules import registry
from sitemapcore.rules.sitemap.duplicates import Duplicates
from sitemapcore.rules.view import Entries, ValueFault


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
