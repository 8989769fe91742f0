"""Puts each element on a line of its own. Only the blanks between tags change."""

from collections.abc import Iterable
from functools import cache
from typing import NamedTuple

from sitemapcore.engine.document import Document
from sitemapcore.engine.storage import Change
from sitemapcore.findings import Span
from sitemapcore.operations.layout import Layout
from sitemapcore.reading.elements import TEXT


class Indented(NamedTuple):
    """The changes that indent a file, and the selection after them."""

    # One for each block whose layout changes.
    changes: list[Change]
    # Where the selected text stands afterwards.
    selection: Span


def indent(document: Document, selection: Span) -> Indented:
    """Indents a file. Broken markup is laid out as it was probably meant, but is not mended."""
    layout, positions = Layout(document.newline), document.positions
    # A text sitemap has no tags.
    blocks = [block.markup for block in document.blocks if document.format is not TEXT]
    changes = [
        (start, start + block.text.length, text)
        for block, start in zip(blocks, positions.starts, strict=False)
        if (text := layout.text(block.parsed)) != block.text.string
    ]

    # Cached, since this is slow and both ends of a selection are usually in the same block.
    changes_in = cache(lambda number: layout.changes(blocks[number].parsed))

    def moved(offset: int) -> int:
        """The new offset of the character at this offset."""
        number = positions.block_at(offset)
        start = positions.starts[number]
        earlier = _growth((change for change in changes if change[1] <= start), start)
        return offset + earlier + _growth(changes_in(number), offset - start)

    first, last = selection
    if changes:
        end = moved(last - 1) + 1 if first < last else moved(first)
        selection = moved(first), end
    return Indented(changes, selection)


def _growth(changes: Iterable[Change], offset: int) -> int:
    """How far the changes move an offset. One inside a replaced range moves to its start."""
    return sum(
        len(new) - (end - start) if end <= offset else start - offset
        for start, end, new in changes
        if start <= offset
    )
