"""Puts each element on a line of its own. Only the blanks between tags change."""

from collections.abc import Iterator

from sitemapcore.engine.document import Change, Document, applied
from sitemapcore.engine.ledger import Ledger
from sitemapcore.operations.refusal import require_well_formed


def indentation(document: Document, ledger: Ledger) -> Iterator[Change]:
    """One change for each block that is not yet indented so."""
    require_well_formed(document, ledger)
    newline = document.newline
    for block, start in zip(document.blocks, document.positions.starts, strict=True):
        changes = (
            (*block.span_in(piece, span), newline + "  " * depth)
            for piece, plan in enumerate(block.plans)
            for span, depth in plan.indents
        )
        indented = applied(block.text, changes)
        if indented != block.text:
            yield start, start + block.length, indented
