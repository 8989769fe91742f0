"""Puts each element on a line of its own. Only the blanks between tags change."""

from collections.abc import Iterator

from sitemapcore.engine.chunk import Change, applied
from sitemapcore.engine.document import Document
from sitemapcore.engine.ledger import Ledger
from sitemapcore.operations.refusal import require_well_formed


def indentation(document: Document, ledger: Ledger) -> Iterator[Change]:
    """One change for each block that is not yet indented so."""
    require_well_formed(document, ledger)
    newline = document.newline
    for block, start in zip(document.blocks, document.positions.starts, strict=True):
        changes = ((*span, newline + "  " * depth) for span, depth in block.indents())
        indented = applied(block.text, changes)
        if indented != block.text:
            yield start, start + block.length, indented
