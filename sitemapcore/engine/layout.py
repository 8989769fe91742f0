"""Indents blocks. The reader says how, once for each distinct run."""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterator
from itertools import chain

from sitemapcore.engine.block import Block
from sitemapcore.engine.chunk import Change, applied
from sitemapcore.engine.scan import Located, Scan
from sitemapcore.engine.steps import Steps
from sitemapcore.rules.structure.nodes import COMMENT


class Layout:
    def __init__(self, newline: str) -> None:
        self._newline = newline
        # Each run as it is to be written, by its step and its text.
        self._runs: defaultdict[Steps, dict[tuple[int, str], str]] = defaultdict(dict)

    def changes(self, block: Block) -> list[Change]:
        """One for the blanks before each tag. It parses every entry, so `text` is much faster."""
        scan = block.scan
        return [change for piece in scan.each_piece() for change in self._changes(piece)]

    def text(self, block: Block) -> str:
        scan = block.scan
        return applied(
            block.text, chain.from_iterable(self._of_piece(scan, own) for own in scan.each_piece())
        )

    def _changes(self, piece: Located) -> list[Change]:
        indents = piece.parsed.indents
        return [(*piece.span(span), self._newline + "  " * depth) for span, depth in indents]

    def _of_piece(self, scan: Scan, piece: Located) -> list[Change]:
        start, numbers, _, runs, _, steps, _ = piece.section
        own = slice(numbers.start, numbers.stop)
        # Whether a comment gets a line depends on what follows it.
        if not (runs and steps) or COMMENT in scan.slots[own]:
            return self._changes(piece)
        known, values, ends = self._runs[steps], scan.values[own], scan.ends[own]
        starts = [start, *ends[:-1]]
        markup = [
            scan.text[a : b - len(value)] for a, b, value in zip(starts, ends, values, strict=True)
        ]
        keys = list(zip(map(id, steps.walk(runs)), markup, strict=True))
        if not all(map(known.__contains__, keys)):
            known |= zip(keys, _changed(markup, starts, self._changes(piece)), strict=True)
        laid_out = zip(map(known.__getitem__, keys), values, strict=True)
        return [(start, ends[-1], "".join(chain.from_iterable(laid_out)))]


def _changed(runs: list[str], starts: list[int], changes: list[Change]) -> Iterator[str]:
    for run, start in zip(runs, starts, strict=True):
        first, last = (bisect_left(changes, (edge,)) for edge in (start, start + len(run)))
        yield applied(run, changes[first:last], start)
