"""A part of the text, with its measures."""

import re
import zlib
from collections.abc import Iterable, Iterator
from functools import cached_property
from itertools import islice
from typing import TypeAlias

from sitemapcore.patterns import pattern
from sitemapcore.reading.lines import LINE_BREAK

# A key has its chunk read again, so an edited text is cut small. Fewer chunks are quicker to read.
CHUNK = 49_152
FIRST_CHUNKS = 4

_ASTRAL_STARTS = b"\xf0\xf1\xf2\xf3\xf4"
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


class Chunk:
    def __init__(self, text: str) -> None:
        self.text = text
        self.length = len(text)
        self._packed = b""

    @cached_property
    def text(self) -> str:
        return unpacked(self._packed)

    def slice(self, start: int, end: int) -> str:
        return self.text[max(start, 0) : end]

    def shelve(self) -> None:
        """Trades time for memory: the text is unpacked again when it is needed."""
        self._packed = self._packed or packed(self.text)
        # Measured now, so that no count unpacks the text.
        self._measures, self.lines = self._measures, self.lines
        for name in ("text", "_line_starts"):
            vars(self).pop(name, None)

    @cached_property
    def _measures(self) -> tuple[int, int]:
        if self.text.isascii():
            return self.length, self.length
        data = self.text.encode(errors="surrogatepass")
        return len(data), self.length + sum(
            data.count(own) for own in _ASTRAL_STARTS if own in data
        )

    @property
    def size(self) -> int:
        """In bytes."""
        return self._measures[0]

    @property
    def units(self) -> int:
        """Its length in UTF-16."""
        return self._measures[1]

    @cached_property
    def astral(self) -> list[int]:
        """The places of the characters that take two UTF-16 units."""
        if self.units == self.length:
            return []
        return [match.start() for match in _ASTRAL.finditer(self.text)]

    @cached_property
    def _line_starts(self) -> tuple[list[int], Iterator[re.Match[str]]]:
        return [], LINE_BREAK.finditer(self.text)

    def line_starts(self, offset: int) -> list[int]:
        """At least those up to `offset`. A comment that is never closed makes a huge chunk."""
        starts, breaks = self._line_starts
        while not (starts and starts[-1] > offset):
            if not (more := [match.end() for match in islice(breaks, 500)]):
                break
            starts += more
        return starts

    @cached_property
    def lines(self) -> tuple[int, int]:
        """How many lines start here, and where the last of them does."""
        text = self.text
        if "\r" not in text:
            return text.count("\n"), text.rfind("\n") + 1
        count = text.count("\n") + text.count("\r") - text.count("\r\n") - text.count("\r\r\n")
        return count, max(text.rfind("\n"), text.rfind("\r")) + 1


def chop(text: str, times: int = 1) -> list[Chunk]:
    """Into chunks of about so many times the usual size."""
    step = -(-len(text) // max(1, round(len(text) / (CHUNK * times)))) or 1
    return [Chunk(text[start : start + step]) for start in range(0, len(text) or 1, step)]


def packed(text: str) -> bytes:
    return zlib.compress(text.encode(errors="surrogatepass"), 1)


def unpacked(data: bytes) -> str:
    return zlib.decompress(data).decode(errors="surrogatepass")
