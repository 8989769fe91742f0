"""What stays known of a block's markup once its parse has been dropped to save memory."""

import sys
from array import array
from bisect import bisect_right
from collections.abc import Sequence
from functools import cached_property
from itertools import chain
from operator import sub
from weakref import WeakKeyDictionary

from sitemapcore.engine.parsed_block import ParsedBlock
from sitemapcore.engine.parser import Parser
from sitemapcore.engine.storage import BlockText
from sitemapcore.findings import Span
from sitemapcore.reading.elements import ReaderState
from sitemapcore.reading.tokens import PEEK

# The page words few findings, and its memory never shrinks. Elsewhere, a full file's parses fit.
_MOST_PARSES, _MOST_VALUES = (16, 40_000) if sys.platform == "emscripten" else (128, 400_000)


class ParseCache:
    """The latest parses of the blocks of one set of files."""

    def __init__(self) -> None:
        self.parses: WeakKeyDictionary[BlockMarkup, ParsedBlock] = WeakKeyDictionary()

    def keep(self, markup: "BlockMarkup", parsed: ParsedBlock) -> ParsedBlock:
        parses = self.parses
        parses[markup] = parsed
        while len(parses) > _MOST_PARSES or (
            len(parses) > 2 and sum([len(kept.values) for kept in parses.values()]) > _MOST_VALUES
        ):
            del parses[next(iter(parses))]
        return parsed


class BlockMarkup:
    """A block's text with a summary of its parse. It parses the text again when asked for more."""

    def __init__(
        self,
        parsed: ParsedBlock,
        before: ReaderState,
        following: str | None,
        parser: Parser,
        cache: ParseCache,
    ) -> None:
        self.text = BlockText(parsed.text[: parsed.length])
        # The reader's state at each end.
        self.before, self.after = before, parsed.after
        self.peeked, self.entry_count = parsed.peeked, parsed.entry_count
        self.counts = parsed.counts
        self._parser, self._cache = parser, cache
        rest = parsed.text[parsed.length : parsed.length + PEEK] + (following or "")
        self._following = None if parsed.is_last else rest[:PEEK]

    @property
    def parsed(self) -> ParsedBlock:
        return self._cache.parses.get(self) or self._cache.keep(
            self, self._parser.parse(self.text.string, self.before, self._following)
        )

    # The arrays below outlast the parse, since a table or a duplicate may lead to any block.

    @cached_property
    def _value_edges(self) -> tuple[Sequence[int], Sequence[int]]:
        parsed = self.parsed
        return array("i", map(sub, parsed.ends, map(len, parsed.values))), array("i", parsed.ends)

    def value_span(self, number: int) -> Span:
        starts, ends = self._value_edges
        return starts[number], ends[number]

    @cached_property
    def _entry_edges(self) -> Sequence[int]:
        return array("i", chain.from_iterable(self.parsed.entry_spans))

    def entry_at(self, offset: int) -> int | None:
        """The number of the entry that holds the character there."""
        passed = bisect_right(self._entry_edges, offset)
        return passed // 2 if passed % 2 else None
