"""A checked file as the rules and the exports see it: the `File` of `rules/view.py`."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cached_property
from typing import Any, TypeVar, TypeVarTuple

from sitemapcore.engine.block import Block
from sitemapcore.engine.block_markup import BlockMarkup
from sitemapcore.engine.placing import PlacedFault
from sitemapcore.engine.storage import Positions
from sitemapcore.findings import Span
from sitemapcore.rules.structure.schema import Mark, Topic
from sitemapcore.rules.view import Entries, Value

T = TypeVar("T")
Arguments = TypeVarTuple("Arguments")


class FileView:
    """One version of a file. It never changes, so it keeps what is computed from it."""

    def __init__(
        self, name: str, paired: str, blocks: Sequence[Block], size: int, undecodable: bool
    ) -> None:
        positions = Positions([block.markup.text for block in blocks])
        self.name, self.paired = name, paired
        self.blocks, self.positions = tuple(blocks), positions
        self.entries = [block.entries for block in blocks]
        self.format, self.stopped = blocks[-1].markup.after.format, blocks[-1].markup.after.stopped
        self.count = sum([block.markup.entry_count for block in blocks])
        self.size, self.length, self.undecodable = size, positions.length, undecodable
        self.text = positions.text
        self._results: dict[object, Any] = {}

    def cached(self, read: Callable[["FileView"], T]) -> T:
        if read not in self._results:
            self._results[read] = read(self)
        result: T = self._results[read]
        return result

    def by_block(
        self, read: Callable[[Entries, *Arguments], T], *arguments: *Arguments
    ) -> Iterator[T]:
        return (entries.cached(read, *arguments) for entries in self.entries)

    def addresses(self) -> Iterator[Value]:
        for (markup, entries, *_), base in zip(self.blocks, self.positions.starts, strict=True):
            listed = entries.addresses
            for at, (start, end) in enumerate(map(markup.value_span, listed.numbers)):
                yield Value(listed.texts[at], listed.meanings[at], (base + start, base + end))

    def addresses_at(self, starts: list[int], ends: list[int]) -> Iterator[str | None]:
        """The address of each fault's entry. It is None for a fault that stands in no entry."""
        base = limit = 0
        for start, end in zip(starts, ends, strict=True):
            # A fault without length belongs to the text before it.
            if not base <= (inside := start - (start == end > 0)) < limit:
                index = self.positions.block_at(inside)
                (markup, entries, *_), base = self.blocks[index], self.positions.starts[index]
                limit, listed = base + markup.text.length, entries.addresses
                by_entry = dict[int | None, str](zip(listed.entries, listed.texts, strict=True))
            yield by_entry.get(markup.entry_at(inside - base)) if end else None

    def with_addresses(
        self, faults: Iterable[PlacedFault]
    ) -> Iterator[tuple[PlacedFault, str | None]]:
        faults = list(faults)
        starts, ends = [fault.start for fault in faults], [fault.end for fault in faults]
        return zip(faults, self.addresses_at(starts, ends), strict=True)

    def marked(self, topic: Topic) -> dict[str, "SameMarks"]:
        return self._marks.get(topic, {})

    @cached_property
    def _marks(self) -> dict[Topic, dict[str, "SameMarks"]]:
        marks: dict[Topic, dict[str, SameMarks]] = {}
        for block, start in zip(self.blocks, self.positions.starts, strict=True):
            for (topic, key), times in block.markup.counts.items():
                if isinstance(topic, Topic):
                    by_key = marks.setdefault(topic, {})
                    same = by_key.get(key) or by_key.setdefault(key, SameMarks(topic, key))
                    same.times += times
                    same.blocks.append((block, start))
        return marks


class SameMarks:
    """All the marks in a file that have one topic and key."""

    def __init__(self, topic: Topic, key: str) -> None:
        self._key = topic, key
        self.times = 0
        self.blocks: list[tuple[Block, int]] = []

    @property
    def first(self) -> Span:
        block, base = self.blocks[0]
        start, end = block.entries.cached(_first_marks, block.markup)[self._key]
        return base + start, base + end

    def extents(self) -> Iterator[Span]:
        for block, base in self.blocks:
            for start, end in block.entries.cached(_extents, block.markup).get(self._key, ()):
                yield base + start, base + end


def _marks_in(markup: BlockMarkup, wanted: set[tuple[Topic, str]]) -> Iterator[Mark]:
    """The marks of each piece that has a wanted one. Only those pieces need the reader."""
    parsed = markup.parsed
    for piece in parsed.each_piece():
        if not wanted:
            return
        if not wanted.isdisjoint(parsed.counts_in(piece)):
            convert = parsed.converter(piece)
            for topic, key, (start, end), extent in parsed.parse(piece).marks:
                extent = extent and (convert(extent[0]), convert(extent[1]))
                yield Mark(topic, key, (convert(start), convert(end)), extent)


def _all_keys(markup: BlockMarkup) -> set[tuple[Topic, str]]:
    return {(topic, key) for topic, key in markup.counts if isinstance(topic, Topic)}


def _first_marks(entries: Entries, markup: BlockMarkup) -> dict[tuple[Topic, str], Span]:
    firsts, wanted = dict[tuple[Topic, str], Span](), _all_keys(markup)
    for topic, key, span, _ in _marks_in(markup, wanted):
        firsts.setdefault((topic, key), span)
        wanted.discard((topic, key))
    return firsts


def _extents(entries: Entries, markup: BlockMarkup) -> dict[tuple[Topic, str], list[Span]]:
    extents: dict[tuple[Topic, str], list[Span]] = {}
    for topic, key, _, extent in _marks_in(markup, _all_keys(markup)):
        if extent:
            extents.setdefault((topic, key), []).append(extent)
    return extents
