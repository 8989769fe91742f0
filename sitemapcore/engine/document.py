"""A text that takes edits, and checks again only the blocks that they touch."""

from collections.abc import Sequence
from copy import copy
from math import inf
from time import monotonic
from typing import Literal, TypeAlias

from sitemapcore.engine import storage
from sitemapcore.engine.block import Block, check_block
from sitemapcore.engine.block_markup import BlockMarkup, ParseCache
from sitemapcore.engine.fileview import FileView
from sitemapcore.engine.parser import Parser
from sitemapcore.engine.storage import FIRST_SCALE, BlockText, Change, Positions, applied, in_blocks
from sitemapcore.findings import TOP, Fault
from sitemapcore.limits import MAX_FINDINGS, MAX_INPUT_BYTES
from sitemapcore.reading.elements import Format, ReaderState
from sitemapcore.reading.faults import NOT_UTF8, REFUSED_SIZE, TOO_MANY_FINDINGS
from sitemapcore.reading.grammar import BLANKS, BOM
from sitemapcore.reading.sniff import WINDOW, Opening, sniff
from sitemapcore.reading.source import Source
from sitemapcore.reading.tokens import PEEK
from sitemapcore.rules.sitemap.file_context import Hints, file_context
from sitemapcore.rules.values.field import Context

# A file with the role "rules" holds a host's settings, such as vercel.json.
Role: TypeAlias = Literal["sitemap", "robots", "rules"]


class Document:
    """One open file. With `shortcuts` off nothing is cached or skipped, as the tests need."""

    def __init__(
        self,
        name: str,
        source: Source,
        role: Role,
        context: Context,
        cache: ParseCache,
        shortcuts: bool,
    ) -> None:
        self.name, self.role = name, role
        self.flaw, self.packing = source.flaw, source.packing
        self.context = context._replace(undecodable=source.flaw is not None)
        self.is_compressed = False
        self._paired = ""
        self._file_size = source.size
        self._parser, self._cache, self._shortcuts = Parser(shortcuts), cache, shortcuts
        self._texts = in_blocks(source.text)
        # The blocks of the first texts, each checked in the state that the one before it left.
        self._checked: list[Block] = []
        # The blocks from before the latest change, which may still hold.
        self._earlier: dict[BlockText, Block] = {}
        self._is_new, self._hints = True, Hints()
        self._restart()

    def _restart(self) -> None:
        known = self._earlier | {block.markup.text: block for block in self._checked}
        self._earlier = {text: known[text] for text in self._texts if text in known}
        self._checked, self._fault_count = [], 0
        self._opening = self._sniff()
        self._view: FileView | None = None

    def _sniff(self) -> Opening:
        # Only a sitemap has entries. The rules about other files read their text as a whole.
        if self.role != "sitemap" or (self.flaw and self.flaw.rule is not NOT_UTF8):
            return Opening(ReaderState(stopped=True))
        if self.length * 4 > MAX_INPUT_BYTES and self.size > MAX_INPUT_BYTES:
            return Opening(ReaderState(stopped=True), REFUSED_SIZE.at(TOP))
        head, content = [], 0
        for text in self._texts:
            head.append(text.string)
            content += text.length if content else len(text.string.lstrip(BLANKS + BOM))
            if content >= WINDOW:
                break
        return sniff("".join(head), self.name)

    def edit(self, changes: Sequence[Change]) -> None:
        if self.flaw:
            raise ValueError("a text that could not be decoded takes no edits")
        positions, texts = self.positions, self._texts
        self.mend_packing()
        # The first and last text that some neighbouring changes touch, and those changes.
        touched: list[tuple[int, int, list[Change]]] = []
        for change in changes:
            first, last = positions.block_at(change[0]), positions.block_at(change[1])
            neighbours: list[Change] = []
            if touched and first <= touched[-1][1]:
                first, _, neighbours = touched.pop()
            neighbours.append(change)
            touched.append((first, last, neighbours))
        peeking = {
            b.markup.text for b in (*self._checked, *self._earlier.values()) if b.markup.peeked
        }
        for first, last, neighbours in reversed(touched):
            edited = applied(self._joined(first, last + 1), neighbours, positions.starts[first])
            # Small blocks make the next key cheap, and large ones a long stretch of text.
            is_local = len(touched) == 1 and len(edited) <= 4 * FIRST_SCALE * storage.BLOCK_LENGTH
            texts[first : last + 1] = in_blocks(edited, 1 if is_local else FIRST_SCALE)
            if first and texts[first - 1] in peeking:
                texts[first - 1] = BlockText(texts[first - 1].string)
        self._restart()

    def _joined(self, start: int, stop: int | None) -> str:
        return "".join([text.string for text in self._texts[start:stop]])

    def mend_packing(self) -> None:
        """For a text that is saved as a new file, which no longer has the fault of its gzip."""
        self.packing, self._view = None, None

    def pair(self, address: str) -> None:
        """Says by hand which listed address the file has, where its name does not tell."""
        self._paired, self._view = address, None

    def set_context(self, context: Context) -> None:
        self.context = self.context._replace(now=context.now, url=context.url)
        self._checked, self._earlier = [], {}
        self._restart()

    def take_hints(self, hints: Hints) -> bool:
        """For a file that has been read. Returns whether some of it must be checked again."""
        context = self.context
        if hints != self._hints:
            self._hints = hints
            self._update_context()
        return self.context != context

    def copy(self) -> "Document":
        """One whose edits leave this one as it is. The blocks are shared."""
        twin = copy(self)
        twin._texts, twin._checked = self._texts.copy(), self._checked.copy()
        return twin

    def work(self, deadline: float = inf) -> bool:
        """Checks at least one block, and more until the deadline. Returns whether all is done."""
        is_late = False
        while len(self._checked) < len(self._texts):
            state = self._checked[-1].markup.after if self._checked else self._opening.state
            if self._fault_count > MAX_FINDINGS:
                state = state._replace(stopped=True)
            block = self._earlier.get(self._texts[len(self._checked)])
            if not (
                block and block.markup.before == state and block.context in (None, self.context)
            ):
                if is_late:
                    return False
                block, is_late = self._check_next(state), monotonic() > deadline
            if block:
                self._checked.append(block)
                self._fault_count += sum([faults.count for faults in block.faults])
                # The first block gives a good guess, which spares the others a second check.
                if self._is_new or len(self._checked) == len(self._texts):
                    self._is_new = False
                    self._update_context()
        self._earlier = {}
        return True

    def _update_context(self) -> None:
        """Some faults depend on the file's other values, which are known only after reading."""
        parts = [block.entries for block in self._checked]
        context = file_context(self.context, parts, self._hints)
        if context != self.context:
            self.context = context
            self._restart()

    def _check_next(self, state: ReaderState) -> Block | None:
        """Makes a block of the next text's whole pieces, and moves the rest to the text after."""
        texts, index = self._texts, len(self._checked)
        text, is_final = texts[index].string, index == len(texts) - 1
        following = None if is_final else texts[index + 1].string[:PEEK]
        enough = 2 * FIRST_SCALE * storage.BLOCK_LENGTH
        # Leaving a last entry to a text that is already checked would have that checked again.
        takes_all = not is_final and texts[index + 1] in self._earlier and len(text) < enough
        parsed = self._parser.parse(text, state, following, 0 if takes_all else enough)
        if not parsed.length and not parsed.is_last:
            # No piece ends in this text. Doubling it keeps the time of the retries linear.
            stop, added = index + 1, 0
            while stop < len(texts) and added <= len(text):
                stop, added = stop + 1, added + texts[stop].length
            texts[index:stop] = [BlockText(self._joined(index, stop))]
            return None
        markup = BlockMarkup(parsed, state, following, self._parser, self._cache)
        texts[index], rest = markup.text, text[parsed.length :]
        if is_final and not parsed.is_last:
            texts += in_blocks(rest)
        elif rest:
            texts[index + 1 : index + 2] = in_blocks(rest + texts[index + 1].string)
        block = check_block(markup, parsed, self.context, self._shortcuts)
        if block.faults:
            self._cache.keep(markup, parsed)
        return block

    def compress(self) -> None:
        self.is_compressed = True
        for block in self.blocks:
            block.markup.text.compress()
            block.entries.compress()

    @property
    def positions(self) -> Positions:
        return self._view.positions if self._view else Positions(self._texts)

    @property
    def length(self) -> int:
        return sum([text.length for text in self._texts])

    @property
    def length_checked(self) -> int:
        return sum([block.markup.text.length for block in self._checked])

    @property
    def size(self) -> int:
        return self._file_size if self.flaw else sum([text.size for text in self._texts])

    @property
    def text(self) -> str:
        return self._joined(0, None)

    @property
    def newline(self) -> str:
        return "\r\n" if "\r\n" in self._texts[0].string else "\n"

    # The rest holds once `work` has returned True.

    @property
    def blocks(self) -> list[Block]:
        assert len(self._checked) == len(self._texts), "the check is not finished"
        return self._checked

    @property
    def view(self) -> FileView:
        """It is another object after each change, so it also tells versions apart."""
        self._view = self._view or FileView(
            self.name, self._paired, self.blocks, self.size, bool(self.flaw)
        )
        return self._view

    @property
    def opening_faults(self) -> list[Fault]:
        too_many = TOO_MANY_FINDINGS.at(TOP, limit=MAX_FINDINGS)
        excess = too_many if self._fault_count > MAX_FINDINGS and self.stopped else None
        return [fault for fault in (self.flaw, self.packing, self._opening.fault, excess) if fault]

    @property
    def format(self) -> Format:
        return self.view.format

    @property
    def stopped(self) -> bool:
        return self.view.stopped

    @property
    def entries(self) -> int:
        return self.view.count
