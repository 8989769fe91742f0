"""A file's text, stored in blocks so that an edit copies little, and the places in it."""

import zlib
from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from itertools import accumulate
from math import ceil
from typing import TypeAlias

from sitemapcore.patterns import pattern
from sitemapcore.reading.grammar import BOM
from sitemapcore.reading.plain_text import line_starts, with_plain_breaks

# A keystroke has its block checked again, so edited text is stored in blocks of this length.
BLOCK_LENGTH = 49_152
# Fewer blocks make the first check quicker, so they start out this many times as long.
FIRST_SCALE = 4

# In UTF-8, the first bytes of the characters that take two units in UTF-16.
_ASTRAL_BYTES = b"\xf0\xf1\xf2\xf3\xf4"
_ASTRAL = pattern("[\U00010000-\U0010ffff]")

# From, to, and the new text. The changes of one edit are sorted and refer to the text before it.
Change: TypeAlias = tuple[int, int, str]


def applied(text: str, changes: Iterable[Change], base: int = 0) -> str:
    """`text`, which stands at offset `base`, after the changes."""
    parts: list[str] = []
    position = 0
    for start, end, new in changes:
        parts += text[position : start - base], new
        position = end - base
    return "".join([*parts, text[position:]])


class BlockText:
    """The characters of one block, with their size and their line breaks."""

    def __init__(self, string: str) -> None:
        self.string = string
        self.length = len(string)
        self._compressed = b""
        self._line_starts, self._searched = list[int](), 0

    @cached_property
    def string(self) -> str:
        return decompressed(self._compressed)

    def slice(self, start: int, end: int) -> str:
        return self.string[max(start, 0) : end]

    def compress(self) -> None:
        """Trades time for memory: the string is decompressed when it is next needed."""
        self._compressed = self._compressed or compressed(self.string)
        # These are measured now, so that a report's totals need not decompress every block.
        self.size, self.utf16_length, self.lines = self.size, self.utf16_length, self.lines
        self._line_starts, self._searched = [], 0
        vars(self).pop("string", None)

    @cached_property
    def size(self) -> int:
        """The size in bytes."""
        return self.length if self.string.isascii() else len(_encoded(self.string))

    @cached_property
    def utf16_length(self) -> int:
        data = b"" if self.string.isascii() else _encoded(self.string)
        return self.length + sum(data.count(byte) for byte in _ASTRAL_BYTES if byte in data)

    @cached_property
    def astral(self) -> list[int]:
        """The offsets of the characters that take two units in UTF-16."""
        has_any = self.utf16_length > self.length
        return [match.start() for match in _ASTRAL.finditer(self.string)] if has_any else []

    def line_starts(self, offset: int) -> list[int]:
        """Where the lines start, at least up to `offset`.

        The rest of the block is not searched yet, since an open comment can make it a whole file.
        """
        if self._searched <= offset:
            self._searched = 2 * offset + 1
            self._line_starts = line_starts(self.string[: self._searched + len("\r\n")])
        return self._line_starts

    @cached_property
    def lines(self) -> tuple[int, int]:
        """How many lines start here, and where the last of them does."""
        text = with_plain_breaks(self.string)
        return text.count("\n"), text.rfind("\n") + 1


def in_blocks(text: str, scale: int = FIRST_SCALE) -> list[BlockText]:
    """Blocks of equal length, which is about `scale` times `BLOCK_LENGTH`."""
    count = max(1, round(len(text) / (BLOCK_LENGTH * scale)))
    step = ceil(len(text) / count) or 1
    return [BlockText(text[start : start + step]) for start in range(0, len(text) or 1, step)]


def _encoded(text: str) -> bytes:
    return text.encode(errors="surrogatepass")


def compressed(text: str) -> bytes:
    return zlib.compress(_encoded(text), 1)


def decompressed(data: bytes) -> str:
    return zlib.decompress(data).decode(errors="surrogatepass")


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
        """The line and column of each offset. Both count from 1, and a BOM takes no column."""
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
