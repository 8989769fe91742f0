"""Offsets into a text that is stored in blocks: as lines and columns, and as UTF-16."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import accumulate

from sitemapcore.engine.storage import BlockText
from sitemapcore.reading.grammar import BOM


class Positions:
    """Converts between the ways to name a place in one version of a text."""

    def __init__(self, blocks: Sequence[BlockText]) -> None:
        self._blocks = tuple(blocks)
        self.starts = list(accumulate([block.length for block in blocks], initial=0))
        self.length = self.starts.pop()

    def block_at(self, offset: int) -> int:
        return bisect_right(self.starts, offset) - 1

    def text(self, start: int, end: int) -> str:
        indexes = range(self.block_at(max(start, 0)), self.block_at(end) + 1)
        starts = self.starts
        return "".join([self._blocks[n].slice(start - starts[n], end - starts[n]) for n in indexes])

    @cached_property
    def _first_lines(self) -> list[tuple[int, int]]:
        """At the start of each block: the line, and the offset at which that line began."""
        lines = [(1, len(BOM) if self.text(0, 1) == BOM else 0)]
        for block, start in zip(self._blocks, self.starts, strict=True):
            (line, began), (count, last) = lines[-1], block.lines
            lines.append((line + count, start + last if count else began))
        return lines

    def line_and_column(self, offset: int) -> tuple[int, int]:
        return next(self.lines_and_columns([offset]))

    def lines_and_columns(self, offsets: list[int]) -> Iterator[tuple[int, int]]:
        """Both count from 1. A BOM takes no column."""
        start, end, last = 0, 0, max(offsets, default=0)
        for offset in offsets:
            if not start <= offset < end:
                index = self.block_at(offset)
                block, start = self._blocks[index], self.starts[index]
                line, began = self._first_lines[index]
                end, line_starts = start + block.length, block.line_starts(last - start)
            if passed := bisect_right(line_starts, offset - start):
                yield line + passed, offset - start - line_starts[passed - 1] + 1
            else:
                yield line, max(offset - began, 0) + 1

    def offset_of(self, line: int, column: int) -> int:
        return bisect_right(range(self.length + 1), (line, column), key=self.line_and_column) - 1

    @cached_property
    def _utf16_starts(self) -> list[int]:
        return list(accumulate([block.utf16_length for block in self._blocks[:-1]], initial=0))

    def to_utf16(self, offset: int) -> int:
        index = self.block_at(offset)
        within = offset - self.starts[index]
        return self._utf16_starts[index] + within + bisect_left(self._blocks[index].astral, within)

    def from_utf16(self, units: int) -> int:
        index = bisect_right(self._utf16_starts, units) - 1
        within, astral = units - self._utf16_starts[index], self._blocks[index].astral
        pairs = bisect_left(range(len(astral)), within, key=lambda n: astral[n] + n)
        return min(self.starts[index] + within - pairs, self.length)
