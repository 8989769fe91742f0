"""Puts each element on a line of its own. Only the blanks between tags change."""

from collections.abc import Iterable
from functools import cache
from typing import NamedTuple

from sitemapcore.engine.chunk import Change
from sitemapcore.engine.document import Document
from sitemapcore.engine.layout import Layout
from sitemapcore.findings import Span
from sitemapcore.reading.elements import TEXT


class Indented(NamedTuple):
    # One for each block that is not yet indented so.
    changes: list[Change]
    # Where the selected text stands afterwards.
    selection: Span


def indent(document: Document, selection: Span = (0, 0)) -> Indented:
    """Broken markup is laid out as the reader takes it to be meant, and stays as broken."""
    layout, positions = Layout(document.newline), document.positions
    # A text sitemap has no tags.
    blocks = document.blocks if document.format is not TEXT else []
    changes = [
        (start, start + block.length, text)
        for block, start in zip(blocks, positions.starts, strict=False)
        if (text := layout.text(block)) != block.text
    ]

    # Both ends of a selection are as a rule in one block, which is slow to go through.
    changes_in = cache(layout.changes)

    def moved(offset: int) -> int:
        """Where the character at an offset comes to stand."""
        number = positions.chunk_at(offset)
        start = positions.starts[number]
        earlier = _growth((own for own in changes if own[1] <= start), start)
        return offset + earlier + _growth(changes_in(blocks[number]), offset - start)

    first, last = selection
    if changes:
        selection = moved(first), moved(last - 1) + 1 if first < last else moved(first)
    return Indented(changes, selection)


def _growth(changes: Iterable[Change], offset: int) -> int:
    """A blank that is replaced goes to the start of what replaces it."""
    return sum(
        len(new) - (end - start) if end <= offset else start - offset
        for start, end, new in changes
        if start <= offset
    )
