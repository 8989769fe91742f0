"""Offsets into a text that is held in chunks: as lines and columns, and as UTF-16."""

from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from functools import cached_property
from itertools import accumulate

from sitemapcore.engine.chunk import Chunk
from sitemapcore.reading.grammar import BOM


class Positions:
    def __init__(self, chunks: Sequence[Chunk]) -> None:
        self._chunks = tuple(chunks)
        self.starts = list(accumulate([chunk.length for chunk in chunks], initial=0))
        self.length = self.starts.pop()

    def chunk_at(self, offset: int) -> int:
        return bisect_right(self.starts, offset) - 1

    def text(self, start: int, end: int) -> str:
        start = max(start, 0)
        return "".join(
            self._chunks[index].text[max(start - self.starts[index], 0) : end - self.starts[index]]
            for index in range(self.chunk_at(start), self.chunk_at(end) + 1)
        )

    @cached_property
    def _lines(self) -> list[tuple[int, int]]:
        """At the start of each chunk: the line, and the offset at which that line began."""
        lines = [(1, len(BOM) if self.text(0, 1) == BOM else 0)]
        for chunk, start in zip(self._chunks, self.starts, strict=True):
            (line, began), (count, last) = lines[-1], chunk.lines
            lines.append((line + count, start + last if count else began))
        return lines

    def line_and_column(self, offset: int) -> tuple[int, int]:
        """Both count from 1. A BOM takes no column."""
        index = self.chunk_at(offset)
        line, began = self._lines[index]
        start = self.starts[index]
        line_starts = self._chunks[index].line_starts(offset - start)
        if passed := bisect_right(line_starts, offset - start):
            line, began = line + passed, start + line_starts[passed - 1]
        return line, max(offset - began, 0) + 1

    def offset_of(self, line: int, column: int) -> int:
        return bisect_right(range(self.length + 1), (line, column), key=self.line_and_column) - 1

    @cached_property
    def _unit_starts(self) -> list[int]:
        units = [chunk.units for chunk in self._chunks[:-1]]
        return list(accumulate(units, initial=0))

    def to_utf16(self, offset: int) -> int:
        index = self.chunk_at(offset)
        within = offset - self.starts[index]
        return self._unit_starts[index] + within + bisect_left(self._chunks[index].astral, within)

    def from_utf16(self, units: int) -> int:
        index = bisect_right(self._unit_starts, units) - 1
        within, astral = units - self._unit_starts[index], self._chunks[index].astral
        pairs = bisect_left(range(len(astral)), within, key=lambda n: astral[n] + n)
        return min(self.starts[index] + within - pairs, self.length)
