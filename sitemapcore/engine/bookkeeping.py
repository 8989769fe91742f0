"""Runs the rules that compare values, and keeps each file's ledger."""

from collections.abc import Set
from functools import partial
from itertools import chain
from time import monotonic
from typing import TypeAlias, cast

from sitemapcore.engine.batches import Batch, value_batches
from sitemapcore.engine.block import Block
from sitemapcore.engine.document import Document
from sitemapcore.engine.fileview import FileView
from sitemapcore.engine.ledger import Ledger
from sitemapcore.engine.settling import Settler
from sitemapcore.reading.elements import INDEX
from sitemapcore.rules.across.alternates import Alternates
from sitemapcore.rules.across.duplicates import Duplicates
from sitemapcore.rules.across.registry import ENTRY_RULES, FILE_RULES, Setting
from sitemapcore.rules.view import Entries, ValueFault

_ByBlock: TypeAlias = dict[Entries, list[ValueFault]]
# By the files that are compared with each other.
_Comparers: TypeAlias = dict[tuple[Document, ...], tuple[Duplicates, Alternates]]
# By its key: a block's document, the block, and where it starts.
_Owners: TypeAlias = dict[int, tuple[Document, Block, int]]


class Bookkeeper:
    def __init__(self, comparers: _Comparers) -> None:
        self.ledgers: dict[Document, Ledger] = {}
        self._comparers = comparers
        self._compared: tuple[_ByBlock, _ByBlock] = {}, {}
        self._owners: _Owners = {}
        self._bases: dict[Document, object] = {}

    def keeping(self, kept: Set[Document]) -> "Bookkeeper":
        """One that holds on to no other document."""
        return Bookkeeper({own: two for own, two in self._comparers.items() if kept >= set(own)})

    def across(self, setting: Setting, block: Block) -> list[Batch]:
        compared = (own.get(block, []) for own in self._compared)
        return block.gather(_entry_batches, setting) + block.gather(_batches, *compared)

    def record(self, settler: Settler) -> None:
        """A file keeps its ledger as long as nothing that went into it has changed."""
        self._owners.clear()
        self._owners |= {
            block.key: (document, block, start)
            for document in settler.settings
            for block, start in zip(document.blocks, document.positions.starts, strict=True)
        }
        self._compared = duplicates, alternates = self._compare(settler)
        known, self.ledgers, of_site = self.ledgers, {}, settler.site_faults()
        for document, setting in settler.settings.items():
            compared = [(duplicates.get(own), alternates.get(own)) for own in document.blocks]
            basis = document.positions, setting, of_site.get(document), compared
            if document in known and self._bases[document] == basis:
                self.ledgers[document] = known[document]
                continue
            self._bases[document], file = basis, FileView(document)
            faults = [fault for check in FILE_RULES for fault in check(file, setting)]
            self.ledgers[document] = Ledger(
                document,
                [*document.opening_faults, *faults, *of_site.get(document, ())],
                partial(self.across, setting),
                partial(_locate, self._owners, document),
            )

    def _compare(self, settler: Settler) -> tuple[_ByBlock, _ByBlock]:
        # The sitemaps of a family are compared with each other; an index only with itself.
        families = settler.kinship.families
        circles = [tuple(d for d in family if d.format is not INDEX) for family in families]
        circles += [(document,) for document in settler.settings if document.format is INDEX]
        known = self._comparers
        self._comparers = {own: known.get(own) or (Duplicates(), Alternates()) for own in circles}
        duplicates: _ByBlock = {}
        alternates: _ByBlock = {}
        for circle, (of_addresses, of_links) in self._comparers.items():
            blocks = [document.blocks for document in circle]
            duplicates |= of_addresses.check(blocks)
            alternates |= of_links.check(blocks)
        return duplicates, alternates


def judge_entries(settings: dict[Document, Setting], deadline: float) -> float:
    """Runs the rules about single entries until the deadline. Returns the share that is done."""
    jobs = [(block, own) for document, own in settings.items() for block in document.blocks]
    for done, (block, setting) in enumerate(jobs, 1):
        if not block.has_gathered(_entry_batches, setting):
            block.gather(_entry_batches, setting)
            if monotonic() > deadline and done < len(jobs):
                return done / len(jobs)
    return 1.0


def _locate(owners: _Owners, asking: Document, key: int, number: int) -> dict[str, str | int]:
    document, block, start = owners[key]
    line, _ = document.positions.line_and_column(start + block.value_span(number)[0])
    return {"line": line} if document is asking else {"line": line, "file": document.name}


def _batches(entries: Entries, *faults: list[ValueFault]) -> list[Batch]:
    return value_batches(cast(Block, entries), chain(*faults))


def _entry_batches(entries: Entries, setting: Setting) -> list[Batch]:
    faults = (fault for check in ENTRY_RULES for fault in check(entries, setting))
    return value_batches(cast(Block, entries), faults)
