"""Indents blocks. Each distinct run is parsed once, and its layout is then reused."""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterator
from itertools import chain

from sitemapcore.engine.automaton import Automaton
from sitemapcore.engine.parsed_block import ParsedBlock, Region
from sitemapcore.engine.storage import Change, applied
from sitemapcore.rules.structure.nodes import COMMENT


class Layout:
    """Puts each element on a line of its own, and remembers how each run came out."""

    def __init__(self, newline: str) -> None:
        self._newline = newline
        # Each run as it is to be written, by its transition and its text.
        self._runs: defaultdict[Automaton, dict[tuple[int, str], str]] = defaultdict(dict)

    def changes(self, block: ParsedBlock) -> list[Change]:
        """A change for the blanks before each tag. This parses every entry, unlike `text`."""
        return [change for piece in block.each_piece() for change in self._changes(block, piece)]

    def text(self, block: ParsedBlock) -> str:
        """The block's text, indented."""
        changes = (self._fewer_changes(block, piece) for piece in block.each_piece())
        return applied(block.text[: block.length], chain.from_iterable(changes))

    def _changes(self, block: ParsedBlock, piece: Region) -> list[Change]:
        convert = block.converter(piece)
        return [
            (convert(start), convert(end), self._newline + "  " * depth)
            for (start, end), depth in block.parse(piece).indents
        ]

    def _fewer_changes(self, block: ParsedBlock, piece: Region) -> list[Change]:
        """One change for the whole piece, put together from remembered runs where possible."""
        start, numbers, runs, automaton = piece.start, piece.numbers, piece.runs, piece.automaton
        inside = slice(numbers.start, numbers.stop)
        # Whether a comment gets a line depends on what follows it.
        if not (runs and automaton) or COMMENT in block.slots[inside]:
            return self._changes(block, piece)
        known, values, ends = self._runs[automaton], block.values[inside], block.ends[inside]
        starts = [start, *ends[:-1]]
        markup = [
            block.text[a : b - len(value)] for a, b, value in zip(starts, ends, values, strict=True)
        ]
        keys = list(zip(map(id, automaton.walk(runs)), markup, strict=True))
        if not all(map(known.__contains__, keys)):
            known |= zip(keys, _changed(markup, starts, self._changes(block, piece)), strict=True)
        laid_out = zip(map(known.__getitem__, keys), values, strict=True)
        return [(start, ends[-1], "".join(chain.from_iterable(laid_out)))]


def _changed(runs: list[str], starts: list[int], changes: list[Change]) -> Iterator[str]:
    """Each run with the changes that fall inside it. `starts` has where each run starts."""
    for run, start in zip(runs, starts, strict=True):
        first, last = (bisect_left(changes, (edge,)) for edge in (start, start + len(run)))
        yield applied(run, changes[first:last], start)
