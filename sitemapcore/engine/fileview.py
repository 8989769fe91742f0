"""A checked document as the rules and exports see it: the `File` of the rules' view."""

from collections.abc import Callable, Iterator
from functools import cached_property
from typing import TypeVar, TypeVarTuple, cast

from sitemapcore.engine.block import Block
from sitemapcore.engine.document import Document
from sitemapcore.findings import TOP, Span
from sitemapcore.rules.structure.marks import Mark, Topic
from sitemapcore.rules.view import Entries, Entry

T = TypeVar("T")
Arguments = TypeVarTuple("Arguments")


class FileView:
    """It holds until the next edit."""

    def __init__(self, document: Document) -> None:
        self._name = document.name
        self._blocks = list(zip(document.blocks, document.positions.starts, strict=True))
        self.format = document.format
        self.count = document.entries
        self.size = document.size
        self.length = document.length
        self.undecodable = document.flaw is not None
        self.text = document.positions.text
        self._chunk_at = document.positions.chunk_at
        self._latest: tuple[Block | None, dict[int, str]] = None, {}

    def entries(self) -> Iterator[Entry]:
        for block, start in self._blocks:
            yield from block.records(self._name, start)

    def address_at(self, start: int, end: int) -> str | None:
        """That of the entry in which a fault stands. One about the whole file stands in none."""
        block, base = self._blocks[self._chunk_at(start if start < end else max(start - 1, 0))]
        entry = None if (start, end) == TOP else block.entry_at(start - base, end - base)
        if entry is None:
            return None
        # Findings come in file order, so one block's addresses are all that is worth keeping.
        if self._latest[0] is not block:
            listed = block.addresses
            self._latest = block, dict(zip(listed.entries, listed.texts, strict=True))
        return self._latest[1].get(entry)

    def gather(
        self, read: Callable[[Entries, *Arguments], T], *arguments: *Arguments
    ) -> Iterator[T]:
        return (block.gather(read, *arguments) for block, _ in self._blocks)

    def marked(self, topic: Topic) -> dict[str, "MarksOfKey"]:
        return self._marks.get(topic, {})

    @cached_property
    def _marks(self) -> dict[Topic, dict[str, "MarksOfKey"]]:
        marks: dict[Topic, dict[str, MarksOfKey]] = {}
        for block, start in self._blocks:
            for (topic, key), times in block.tally.items():
                if isinstance(topic, Topic):
                    by_key = marks.setdefault(topic, {})
                    own = by_key.get(key) or by_key.setdefault(key, MarksOfKey(topic, key))
                    own.times += times
                    own.blocks.append((block, start))
        return marks


class MarksOfKey:
    def __init__(self, topic: Topic, key: str) -> None:
        self._topic, self._key = topic, key
        self.times = 0
        self.blocks: list[tuple[Block, int]] = []

    @property
    def first(self) -> Span:
        block, base = self.blocks[0]
        start, end = block.gather(_first_marks)[self._topic, self._key]
        return base + start, base + end

    def extents(self) -> Iterator[Span]:
        for block, base in self.blocks:
            for start, end in block.gather(_extents).get((self._topic, self._key), ()):
                yield base + start, base + end


def _first_marks(entries: Entries) -> dict[tuple[Topic, str], Span]:
    """It parses only as many entries as it takes to find each mark of the tally."""
    block, found = cast(Block, entries), dict[tuple[Topic, str], Span]()
    wanted = {key for key in block.tally if isinstance(key[0], Topic)}
    for piece in block.scan.each_piece():
        if not wanted.isdisjoint(piece.tally):
            for topic, key, span, _ in piece.parsed.marks:
                found.setdefault((topic, key), piece.span(span))
            if not (wanted := wanted - found.keys()):
                break
    return found


def _extents(entries: Entries) -> dict[tuple[Topic, str], list[Span]]:
    block, found = cast(Block, entries), dict[tuple[Topic, str], list[Span]]()
    for piece in block.scan.pieces:
        marks: list[Mark] = piece.parsed.marks if piece.tally else []
        for topic, key, _, extent in marks:
            if extent:
                found.setdefault((topic, key), []).append(piece.span(extent))
    return found
