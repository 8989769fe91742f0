"""Puts each element on a line of its own. Only the blanks between tags change."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from sitemapcore.engine.chunk import Change, applied
from sitemapcore.engine.document import Document
from sitemapcore.findings import Span


class Indented(NamedTuple):
    # One for each block that is not yet indented so.
    changes: list[Change]
    # Where the selected text stands afterwards.
    selection: Span


def indent(document: Document, selection: Span = (0, 0)) -> Indented:
    """Broken markup is laid out as the reader takes it to be meant, and stays as broken."""
    changes: list[Change] = []
    newline, (first, last) = document.newline, selection
    for block, start in zip(document.blocks, document.positions.starts, strict=True):
        own = [(*span, newline + "  " * depth) for span, depth in block.indents()]
        indented = applied(block.text, own)
        if indented != block.text:
            changes.append((start, start + block.length, indented))
            first += sum(_growth(own, selection[0] - start))
            last += sum(_growth(own, selection[1] - 1 - start))
    return Indented(changes, (first, max(first, last) if selection[0] < selection[1] else first))


def _growth(changes: Sequence[Change], offset: int) -> Iterator[int]:
    """How far each change moves the character at an offset."""
    for start, end, new in changes:
        if start > offset:
            return
        yield len(new) - (end - start) if end <= offset else start - offset
