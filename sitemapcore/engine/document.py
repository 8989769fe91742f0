"""A text that takes edits and rereads only what they touch."""

from collections.abc import Sequence
from copy import copy
from math import inf
from time import monotonic
from typing import cast

from sitemapcore.engine import chunk
from sitemapcore.engine.block import Block
from sitemapcore.engine.chunk import FIRST_CHUNKS, Change, Chunk, applied, chop
from sitemapcore.engine.positions import Positions
from sitemapcore.engine.scanner import Scanner
from sitemapcore.findings import TOP, Fault
from sitemapcore.limits import MAX_FINDINGS, MAX_INPUT_BYTES
from sitemapcore.reading.elements import Format, State
from sitemapcore.reading.faults import NOT_UTF8, REFUSED_SIZE, TOO_MANY_FINDINGS
from sitemapcore.reading.grammar import BLANKS, BOM
from sitemapcore.reading.sniff import WINDOW, Opening, sniff
from sitemapcore.reading.source import Source
from sitemapcore.reading.tokens import PEEK
from sitemapcore.rules.across.hindsight import with_hindsight
from sitemapcore.rules.fields.field import Context


class Document:
    """With `shortcuts` off, every entry is parsed and every value diagnosed; tests compare both."""

    def __init__(self, name: str, source: Source, context: Context, shortcuts: bool = True) -> None:
        self.name = name
        self.flaw, self.packing = source.flaw, source.packing
        self.context = context._replace(undecodable=source.flaw is not None)
        self._file_size = source.size
        self._shortcuts = shortcuts
        self._scanner = Scanner(shortcuts)
        self._chunks = chop(source.text, FIRST_CHUNKS)
        self._is_new = True
        self.is_shelved = False
        # The listed address that the user says it has, if any.
        self.paired = ""
        self._changed()

    def _changed(self) -> None:
        self._opening = self._sniff()
        # The chunks before this one are blocks, each read in the state that the last one left.
        self._next = 0
        self._findings = 0
        self._positions: Positions | None = None

    def _sniff(self) -> Opening:
        if self.flaw and self.flaw.rule is not NOT_UTF8:
            return Opening(State(stopped=True))
        if self.length * 4 > MAX_INPUT_BYTES and self.size > MAX_INPUT_BYTES:
            return Opening(State(stopped=True), REFUSED_SIZE.at(TOP))
        head, content = [], 0
        for part in self._chunks:
            head.append(part.text)
            content += part.length if content else len(part.text.lstrip(BLANKS + BOM))
            if content >= WINDOW:
                break
        return sniff("".join(head), self.name)

    def edit(self, changes: Sequence[Change]) -> None:
        if self.flaw:
            raise ValueError("a text that could not be decoded takes no edits")
        positions, chunks = self.positions, self._chunks
        self.mend_packing()
        runs: list[tuple[int, int, list[Change]]] = []
        for change in changes:
            first, last = positions.chunk_at(change[0]), positions.chunk_at(change[1])
            if runs and first <= runs[-1][1]:
                first, _, run = runs.pop()
            else:
                run = []
            run.append(change)
            runs.append((first, last, run))
        for first, last, run in reversed(runs):
            text = "".join(part.text for part in chunks[first : last + 1])
            edited = applied(text, run, positions.starts[first])
            chunks[first : last + 1] = chop(
                edited, 1 if last - first < 2 and len(runs) == 1 else FIRST_CHUNKS
            )
            before = chunks[first - 1]
            if first and isinstance(before, Block) and before.peeked:
                chunks[first - 1] = Chunk(before.text)
        self._changed()

    def mend_packing(self) -> None:
        """For a text that is saved as a new file."""
        self.packing, self._positions = None, None

    def set_context(self, context: Context) -> None:
        self.context = self.context._replace(now=context.now, url=context.url)
        self._chunks = [Chunk(part.text) for part in self._chunks]
        self._changed()

    def copy(self) -> "Document":
        """One whose edits leave this one as it is. The blocks are shared."""
        twin = copy(self)
        twin._chunks = self._chunks.copy()
        return twin

    def work(self, deadline: float = inf) -> bool:
        """Reads at least one block, and more until the deadline. Returns whether all is read."""
        chunks, late = self._chunks, False
        while self._next < len(chunks):
            index, part = self._next, chunks[self._next]
            state = cast(Block, chunks[index - 1]).after if index else self._opening.state
            if self._findings > MAX_FINDINGS:
                state = state._replace(stopped=True)
            if isinstance(part, Block) and self._holds(part, state):
                self._next += 1
                self._findings += part.findings
                if self._next == len(chunks):
                    self._look_back(self.blocks)
            elif late:
                return False
            else:
                self._read(index, state)
                late = monotonic() > deadline
        return True

    def _holds(self, block: Block, state: State) -> bool:
        is_in_step = block.before is state or block.before == state
        return is_in_step and block.context in (None, self.context)

    def _look_back(self, blocks: list[Block]) -> None:
        """Some faults of an address depend on the others, which are known only after reading."""
        context = with_hindsight(self.context, blocks)
        if context != self.context:
            self.context, self._next, self._findings = context, 0, 0

    def _read(self, index: int, state: State) -> None:
        """Makes a block of a chunk's whole pieces, and hands what is left to the next chunk."""
        chunks, text = self._chunks, self._chunks[index].text
        final = index == len(chunks) - 1
        following = None if final else chunks[index + 1].text[:PEEK]
        scan = self._scanner.scan(text, state, following, enough=2 * FIRST_CHUNKS * chunk.CHUNK)
        self._positions = None
        if not scan.length and not scan.is_last:
            # No piece ends here. Doubling the text keeps the retries linear.
            end, added = index + 1, 0
            while end < len(chunks) and added <= len(text):
                added += chunks[end].length
                end += 1
            chunks[index:end] = [Chunk("".join(part.text for part in chunks[index:end]))]
            return
        rest = text[scan.length :]
        block = chunks[index] = Block(scan, state, self._scanner, self.context, self._shortcuts)
        if final and not scan.is_last:
            chunks += chop(rest, FIRST_CHUNKS)
        elif rest:
            chunks[index + 1 : index + 2] = chop(rest + chunks[index + 1].text, FIRST_CHUNKS)
        # The first block is a good guess, which spares the others a second reading.
        if self._is_new:
            self._is_new = False
            self._look_back([block])

    def shelve(self) -> None:
        self.is_shelved = True
        for part in self._chunks:
            part.shelve()

    @property
    def positions(self) -> Positions:
        """Another object whenever the chunks have changed."""
        self._positions = self._positions or Positions(self._chunks)
        return self._positions

    @property
    def length(self) -> int:
        return sum([part.length for part in self._chunks])

    @property
    def length_read(self) -> int:
        return sum([part.length for part in self._chunks[: self._next]])

    @property
    def size(self) -> int:
        return self._file_size if self.flaw else sum([part.size for part in self._chunks])

    @property
    def text(self) -> str:
        return "".join(part.text for part in self._chunks)

    @property
    def newline(self) -> str:
        return "\r\n" if "\r\n" in self._chunks[0].text else "\n"

    # The rest holds once `work` has returned True.

    @property
    def blocks(self) -> list[Block]:
        assert self._next == len(self._chunks), "the check is not finished"
        return cast(list[Block], self._chunks)

    @property
    def opening_faults(self) -> list[Fault]:
        too_many = TOO_MANY_FINDINGS.at(TOP, limit=MAX_FINDINGS)
        excess = too_many if self._findings > MAX_FINDINGS and self.stopped else None
        return [fault for fault in (self.flaw, self.packing, self._opening.fault, excess) if fault]

    @property
    def format(self) -> Format:
        return self.blocks[-1].after.format

    @property
    def stopped(self) -> bool:
        """Whether a fault kept the rest of the text from being read."""
        return self.blocks[-1].after.stopped

    @property
    def entries(self) -> int:
        return sum([block.entries for block in self.blocks])
