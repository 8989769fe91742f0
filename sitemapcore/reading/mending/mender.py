"""Reads a piece whose markup is broken as it was meant, and says how to make it so."""

from collections.abc import Callable

from sitemapcore.findings import Fault, Span
from sitemapcore.limits import MAX_DEPTH
from sitemapcore.reading import faults, roles
from sitemapcore.reading.elements import Element, Piece, ReaderState
from sitemapcore.reading.grammar import BLANKS
from sitemapcore.reading.mending import edges
from sitemapcore.reading.mending.misfits import Misfits
from sitemapcore.reading.mending.nesting import Nesting
from sitemapcore.reading.mending.slips import ForgivingTokenizer
from sitemapcore.reading.reader import Reader
from sitemapcore.reading.stray import stray_fix
from sitemapcore.reading.tags import guess_tag, read_tag
from sitemapcore.reading.tokens import Token


class MendingReader(Reader):
    """The reader for broken markup. It reports each slip, and reads on as if it were mended."""

    def __init__(self, text: str, state: ReaderState, final: bool) -> None:
        super().__init__(text, state, final)
        self.tokenizer = ForgivingTokenizer(text, final, self.tree)
        self.nesting = Nesting(self.tree, self.tokenizer)
        self.misfits = Misfits(self.tree, self.tokenizer)
        self.piece.mended = True
        # The root once it has ended, and the tag that ended it.
        self.ended_root: tuple[Element, Token] | None = None
        # The end of the latest entry whose tags were found to pair up.
        self._sound_end = 0

    def read(self) -> Piece:
        piece = super().read()
        renamed = self.nesting.renamed
        piece.unbound = [(prefix, span) for prefix, span in piece.unbound if span not in renamed]
        # Only the first fault of a tag is reported, since its fix may also mend the others.
        firsts: dict[tuple[int, str], Fault] = {}
        for fault in piece.faults:
            firsts.setdefault((fault.start, fault.rule.id), fault)
        piece.faults = list(firsts.values())
        # What stands between entries may belong to one whose tag is broken, and is then not judged.
        is_apart = self._apart_from_slips()
        for element in piece.others:
            element.has_faulty_tag |= not is_apart(element.span)
        piece.loose_text = [n for n in piece.loose_text if is_apart(piece.values[n])]
        return piece

    def _apart_from_slips(self) -> Callable[[Span], bool]:
        """Tells whether a tag of the piece's one entry stands between a span and all the slips."""
        entries, starts = self.piece.entries, [fault.start for fault in self.piece.faults]
        # An entry that lacks its start tag has one of no length.
        if len(entries) != 1 or entries[0].tag[0] == entries[0].tag[1]:
            return lambda span: False
        start, end = entries[0].span
        is_sound_before = min(starts, default=start) >= start
        is_sound_after = entries[0].is_whole and max(starts, default=start) < end
        return lambda span: is_sound_before if span[0] < start else is_sound_after

    def take(self, token: Token) -> None:
        starts_entry = self.tree.entry is None and self.tree.role(token.name) == roles.ENTRY
        if starts_entry and token.slip is None and self._follows_slip(token):
            self._sound_end = self.tokenizer.end_if_paired(token)
        # Reading ahead in the next entry would keep the piece from ending before it.
        starts_next_entry = starts_entry and self.piece.entries
        if not (starts_next_entry or self._is_sound(token)):
            self.misfits.look_ahead(token)
        token = self.misfits.meant(token)
        if self.is_outside_root(token):
            self._outside_root(token)
        elif token.kind == "spare" and token.slip:
            self.distrust_text()
            self.nesting.report(token.slip)
        elif token.kind == "cut":
            self.finish(token.start)
        elif token.slip is None or token.kind in ("start", "end"):
            super().take(token)
        elif token.kind == "endless":
            self.piece.reusable = False
            self.stop(token.slip)
        else:
            self._pass_over(token, token.slip)

    def _follows_slip(self, entry_tag: Token) -> bool:
        """Whether the piece is broken only in the gap before this entry, which holds nothing."""
        piece, top = self.piece, self.tree.top
        is_in_gap = top is not None and top.role == roles.ROOT and entry_tag.kind == "start"
        has_content = piece.entries or piece.others or piece.loose_text
        is_corrected = self.misfits.has_correction_from(entry_tag.start)
        return is_in_gap and bool(piece.faults) and not (has_content or is_corrected)

    def _is_sound(self, token: Token) -> bool:
        """Whether the token is in an entry whose own tags pair up, which needs no guess."""
        return token.end <= self._sound_end and token.slip is None

    def _pass_over(self, token: Token, slip: Fault) -> None:
        self.piece.reusable = False
        self.distrust_text()
        if token.kind == "text":
            self.note_text(token)
        self.nesting.report(slip)
        # What follows may be the rest of a tag, in which case nothing nearby is as it seems.
        if token.kind == "junk" and self.tokenizer.has_bracket_before_tag(token.end):
            self.nesting.excuse()

    def start(self, token: Token) -> None:
        tree, nesting = self.tree, self.nesting
        if self._is_sound(token):
            self.open(read_tag(self.text, token.name, token.span, tree.scope, self.piece), token)
            return
        if nesting.is_end_tag(token):
            self.close(token, token.name_span)
            return
        role = nesting.role_at(token)
        nesting.make_room(token, role, self.indent)
        if role == roles.ENTRY and token.slip is None and self._ends_before_entry():
            return
        if len(tree.stack) >= MAX_DEPTH:
            self.stop(faults.TOO_DEEP.at(token.span, limit=MAX_DEPTH))
            return
        if token.slip:
            self.piece.reusable &= token.is_misfit
            element = guess_tag(token, tree.scope)
        else:
            element = read_tag(self.text, token.name, token.span, tree.scope, self.piece)
        element.role = role
        if role == roles.ENTRY and not self.piece.state.format.names_entry(element.local):
            element.local = self.piece.state.format.entry
            element.is_entry = element.has_guessed_structure = True
        if token.slip:
            self.piece.faults.append(token.slip)
        self.open(element, token)
        if token.slip and token.slip.fix is None and not token.empty:
            nesting.excuse()

    def _ends_before_entry(self) -> bool:
        """Ends the piece before the entry that starts here, if it has one already."""
        if not self.piece.entries or self.misfits.has_correction_from(self.indent):
            return False
        self.position = self.indent
        while self.piece.indents and self.piece.indents[-1][0][0] >= self.position:
            self.piece.indents.pop()
        self.done = self.piece.peeked = True
        return True

    def end(self, token: Token) -> None:
        if token.slip:
            self.piece.reusable &= token.is_misfit or self.text.startswith("</", token.start)
            self.nesting.report(token.slip)
        if self.nesting.ends_top(token):
            self.tree.stack[-1].has_faulty_tag |= token.slip is not None
            self.close(token, token.name_span)
        else:
            self.settle(self.nesting.role_at(token) == roles.ENTRY)

    def close(self, token: Token, end_name: Span | None) -> None:
        if len(self.tree.stack) == 1:
            self.ended_root = self.tree.stack[0], token
        super().close(token, end_name)

    def settle(self, entry_ended: bool) -> None:
        if self.misfits.has_correction_from(self.position):
            return
        # A fix in the next piece may reach back to the entry's end tag, so that must be whole.
        tag = self.text[self.text.rfind("<", 0, self.position) : self.position]
        is_whole = (
            "/" in tag and self.tree.role(tag.strip("</ >")) == roles.ENTRY and tag[-1] == ">"
        )
        super().settle(entry_ended and is_whole)

    def _outside_root(self, token: Token) -> None:
        written, piece = self.written(token.span), self.piece
        start = token.end - len(written.lstrip(BLANKS))
        span = start, start + len(written.strip(BLANKS))
        piece.reusable = False
        if self.ended_root is None:
            piece.faults.append(faults.BEFORE_ROOT.at(span, stray_fix(self.text, span)))
            return
        fault, self.position, root = edges.after_root(
            self.tokenizer, span, *self.ended_root, piece.state
        )
        piece.faults.extend([fault] if fault else [])
        if root:
            root.inherited, root.role, piece.root_end = True, roles.ROOT, None
            self.tree.stack.append(root)
            self.update(trailing=True)

    def finish(self, cut: int | None = None) -> None:
        """Ends the piece at the end of the text. `cut` is where an unfinished token starts."""
        piece, stack = self.piece, self.tree.stack
        end = len(self.text.rstrip(BLANKS))
        self.position, piece.is_last = len(self.text), True
        # Entries after the root's end have a finding already.
        is_told = piece.state.trailing and len(stack) == 1 and cut is None
        if self.before_root:
            cause = faults.NO_ROOT if cut is None else faults.UNFINISHED_TAG
            piece.faults.append(cause.at((end if cut is None else cut, end)))
        elif stack and not is_told:
            piece.reusable = False
            piece.faults.append(edges.cut_off(self.text, end if cut is None else cut, self.tree))
        self.give_up(end)
