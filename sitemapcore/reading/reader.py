"""Reads one piece of XML, token by token, for as long as its tags are whole and pair up."""

import re
from itertools import pairwise

from sitemapcore.findings import Fault, Span, suggest
from sitemapcore.limits import MAX_DEPTH, MAX_ENTRY_TAGS
from sitemapcore.patterns import pattern
from sitemapcore.reading import faults, prolog
from sitemapcore.reading.elements import INDEX, SITEMAP, XML_FORMATS, Element, Piece, ReaderState
from sitemapcore.reading.grammar import BLANKS, NOT_BLANK
from sitemapcore.reading.namespaces import CORE, SITEMAP_URI, vocabulary
from sitemapcore.reading.roles import ENTRY, HOLDERS, ROOT, is_sitemap
from sitemapcore.reading.tags import read_tag
from sitemapcore.reading.tokens import Token, Tokenizer
from sitemapcore.reading.tree import Tree
from sitemapcore.values.spelling import nearest

_NOT_BLANK = pattern(NOT_BLANK)
# Text without entries is still cut into pieces of about this length.
_LONG_PIECE = 8_192
# An entry inside an entry may be well-formed, but this many show that an end tag is missing.
INNER_ENTRIES = 6


class BrokenMarkup(Exception):
    """The piece has to be read again, by a reader that guesses."""


class Reader:
    """Builds the elements of one piece. It raises `BrokenMarkup` where it would have to guess."""

    def __init__(
        self, text: str, state: ReaderState, final: bool, follows_break: bool = False
    ) -> None:
        """`follows_break` says that an entry just before has turned out to be broken."""
        self.text = text
        # An entry inside an entry then shows at once that an end tag is missing.
        self._expects_no_nesting = follows_break or state.omits_end_tags
        self.position = self.first = state.skip
        self.piece = Piece(text, state._replace(skip=0) if state.skip else state)
        self.tree = Tree(self.piece)
        self.tokenizer = Tokenizer(text, final)
        self.done = self.seen_doctype = False
        # Whether the piece ends only because it is long, and so not after an entry.
        self.is_cut_short = False
        # Where the blanks before the current token start.
        self.indent = self.position
        # How many values there were when the innermost element opened.
        self.values_at_open = 0

    def read(self) -> Piece:
        tags = 0
        while not self.done:
            token = self.tokenizer.token(self.position)
            if token is None:
                self.finish()
                break
            tags += token.kind != "text"
            if tags > MAX_ENTRY_TAGS:
                self._refuse_entry()
                break
            self.position = token.end
            self.take(token)
            blank = token.kind == "text" and not self.written(token.span).strip(BLANKS)
            self.indent = token.start if blank else self.position
        piece = self.piece
        piece.length, piece.horizon = self.position, self.tokenizer.horizon
        piece.left_open = [
            one for one in self.tree.stack if not (one.inherited or one.role == ROOT)
        ]
        still_open = tuple((element.name, element.scope) for element in self.tree.stack)
        seen_entry = (piece.state.seen_entry or bool(piece.entries)) and not self.is_cut_short
        self.update(open=still_open, seen_entry=seen_entry)
        return piece

    def take(self, token: Token) -> None:
        if self.is_outside_root(token):
            raise BrokenMarkup
        self._note_indent(token)
        match token.kind:
            case "text":
                self._text(token)
            case "start":
                self.start(token)
            case "end":
                self.end(token)
            case "comment" if self.text.endswith("-->", token.start + len("<!--"), token.end):
                self.comment(token)
            case "instruction" if self.text.endswith("?>", 0, token.end):
                self.piece.faults.extend(prolog.instruction_faults(self.text, token.span))
            case "declaration":
                self._declaration(token)
            case "doctype":
                self._doctype(token)
            case _:
                raise BrokenMarkup

    def written(self, span: Span) -> str:
        return self.text[span[0] : span[1]]

    def update(self, **changes: object) -> None:
        self.piece.state = self.piece.state._replace(**changes)  # type: ignore[arg-type]

    def stop(self, fault: Fault) -> None:
        self.piece.faults.append(fault)
        # The piece covers all the text that was looked at, so that an edit there reads it again.
        self.position = min(self.tokenizer.horizon, len(self.text))
        self.give_up(self.position)
        self.update(stopped=True)

    def _refuse_entry(self) -> None:
        """Drops the elements of a huge entry, which take many times the memory of its text."""
        start = self.tree.entry.tag if self.tree.entry else (self.first, self.first)
        self.piece = Piece(self.text, self.piece.state)
        self.tree = Tree(self.piece)
        self.stop(faults.HUGE_ENTRY.at(start, limit=MAX_ENTRY_TAGS))

    def give_up(self, at: int) -> None:
        """Ends the piece, and whatever is open in it."""
        self.tree.mark_guessed()
        while self.tree.stack:
            self.tree.close(at).has_faulty_tag = True
        self.done = True

    @property
    def before_root(self) -> bool:
        return self.piece.state.root_scope is None

    def is_outside_root(self, token: Token) -> bool:
        """Whether the token stands before or after the root, and may not."""
        if self.tree.stack or token.kind in ("comment", "instruction", "endless"):
            return False
        if token.kind == "text":
            return bool(self.written(token.span).strip(BLANKS))
        return not self.before_root or token.kind in ("end", "junk")

    def _note_indent(self, token: Token) -> None:
        if token.kind in ("start", "end", "comment", "instruction") and (
            token.start > self.first or not self.before_root
        ):
            values = self.piece.values
            # Blanks at the end of a value, or of stray text, are a part of that.
            follows_text = self.indent > self.first and self.text[self.indent - 1] in BLANKS
            if not (follows_text or (values and values[-1][1] == token.start)):
                depth = len(self.tree.stack) - (1 if token.kind == "end" else 0)
                self.piece.indents.append(((self.indent, token.start), depth, self.tree.top))

    def _text(self, token: Token) -> None:
        tree, top = self.tree, self.tree.top
        if top and _NOT_BLANK.match(self.text, *token.span):
            numbers = self.piece.loose_text if tree.is_beside_entries(top) else top.values
            numbers.append(len(self.piece.values))
            self.piece.values.append(token.span)
            self.note_text(token)

    def note_text(self, token: Token) -> None:
        if (top := self.tree.top) and top.text_start is None:
            top.text_start = token.start

    def start(self, token: Token) -> None:
        tree = self.tree
        if len(tree.stack) >= MAX_DEPTH or self._shows_missing_end_tag(token.name):
            raise BrokenMarkup
        self.open(read_tag(self.text, token.name, token.span, tree.scope, self.piece), token)

    def _shows_missing_end_tag(self, name: str) -> bool:
        tree, entry = self.tree, self.tree.entry
        if entry is None:
            is_in_element = tree.top is not None and tree.top.role != ROOT
            return is_in_element and tree.role(name) == ENTRY and self._cannot_hold_entries()
        # Where the default namespace has changed, the same name is another element.
        if not (name == entry.name and tree.scope.get(entry.prefix) == entry.uri):
            return False
        if self._expects_no_nesting:
            return True
        # This tag may be the entry's own end tag without its slash, so one more is allowed.
        top = tree.stack[-1]
        may_end = top.is_entry and any(not child.is_entry for child in top.children)
        return tree.inner_entries >= INNER_ENTRIES + (1 if may_end else 0)

    def _cannot_hold_entries(self) -> bool:
        """Whether an open element is a field, or doubles the start tag of its parent.

        Only the end of the file would show that it is never closed, which is too late for a fix.
        """
        return any(
            self.tree.role(element.name)
            or (element.name, element.indent) == (parent.name, parent.tag[1])
            for parent, element in pairwise(self.tree.stack)
            if not element.inherited
        )

    def open(self, element: Element, token: Token) -> None:
        element.indent = self.indent
        if self.before_root:
            self._root(element)
            if self.done:
                return
        state = self.piece.state
        element.vocabulary = vocabulary(element.prefix, element.uri, state.root_uri)
        if element is not self.piece.root:
            is_core = element.vocabulary == CORE
            element.is_entry |= is_core and state.format.names_entry(element.local)
        self.tree.open(element)
        self.values_at_open = len(self.piece.values)
        if element.has_faulty_tag:
            self.tree.mark_guessed()
        if token.empty:
            self.close(token, None)

    def _root(self, root: Element) -> None:
        name = None if self._is_entry_without_root(root) else nearest(root.local, XML_FORMATS)
        if name is None:
            if not self.done:
                self.stop(faults.ROOT_UNKNOWN.at(root.name_span))
            return
        self.piece.root = root
        self.update(
            format=XML_FORMATS[name],
            root_scope=root.scope,
            root_uri=root.uri,
            root_broken=root.has_faulty_tag,
        )

    def _is_entry_without_root(self, first: Element) -> bool:
        format = next((known for known in (SITEMAP, INDEX) if known.entry == first.local), None)
        prefix = first.name.removesuffix(first.local)
        child = format and self.tokenizer.next_tag(first.tag[1]).starts.removeprefix(prefix)
        if format is None or HOLDERS.get(child or "") != ENTRY:
            return False
        declaration = f"xmlns:{first.prefix}".removesuffix(":")
        tag = f'<{prefix}{format.root} {declaration}="{SITEMAP_URI}">'
        start = first.tag[0]
        fix = suggest((start, start), tag + self.written((first.indent, start)))
        self.stop(faults.ROOT_MISSING.at(first.name_span, fix, root=format.root))
        return True

    def end(self, token: Token) -> None:
        if self.tree.stack[-1].name != token.name:
            raise BrokenMarkup
        self.close(token, token.name_span)

    def close(self, token: Token, end_name: Span | None) -> None:
        piece, tree = self.piece, self.tree
        if tree.stack[-1].value is not None and not tree.stack[-1].inherited:
            self._join_value(tree.stack[-1], token.start)
        element = tree.close(token.end, end_name)
        element.is_whole = True
        if not tree.stack:
            piece.root_end = end_name or element.name_span
            return
        if piece.others and piece.others[-1] is element:
            self._note_browser_script(element)
        self.settle(element.is_entry)

    def _note_browser_script(self, element: Element) -> None:
        """Browser extensions put scripts into any document, and a saved copy keeps them."""
        is_html = element.vocabulary in (CORE, "xhtml") and element.name in ("script", "style")
        holds_only_text = not (element.has_unreliable_text or element.children)
        if is_html and holds_only_text and is_sitemap(self.piece.state):
            fault = faults.BROWSER_SCRIPT.at(element.tag, suggest(element.line, ""))
            self.piece.faults.append(fault)
            self.piece.others.pop()

    def _join_value(self, element: Element, end: int) -> None:
        """Comments within a value become part of it."""
        piece, first = self.piece, self.values_at_open
        piece.values[first:] = [(element.tag[1], end)]
        element.values = [first]
        while piece.comments and piece.comments[-1] >= first:
            piece.comments.pop()

    def settle(self, entry_ended: bool) -> None:
        """Ends the piece if it may end here."""
        may_end = self.tree.entry is None
        self.done = may_end and (entry_ended or self.position > _LONG_PIECE)
        self.is_cut_short = self.done and not entry_ended

    def comment(self, token: Token) -> None:
        start, end = token.start + len("<!--"), token.end - len("-->")
        hyphens = self.text.find("--", start, end + 1)
        if hyphens >= 0:
            self.comment_with_hyphens(hyphens, end)
        self.piece.comments.append(len(self.piece.values))
        self.piece.values.append((start, end))

    def comment_with_hyphens(self, hyphens: int, end: int) -> None:
        if self.text.find("<!--", hyphens - len("<!"), end + len("--")) >= 0:
            raise BrokenMarkup
        self.piece.reusable = False
        fix = suggest((hyphens, end), re.sub("-(?=-|$)", "- ", self.text[hyphens:end]))
        self.piece.faults.append(faults.COMMENT_HYPHENS.at((hyphens, hyphens + 2), fix))

    def _declaration(self, token: Token) -> None:
        if token.start == self.first and self.before_root:
            prolog.read_declaration(self.text, token.span, self.piece)
        else:
            self.piece.faults.append(prolog.second_declaration(self.text, token.span))
            self.distrust_text()

    def _doctype(self, token: Token) -> None:
        allowed = self.before_root and not self.seen_doctype
        fault = prolog.doctype_fault(self.text, token.span, allowed=allowed)
        self.seen_doctype = True
        if fault.rule is faults.ENTITY_DECLARED:
            self.stop(fault)
        else:
            self.piece.faults.append(fault)
            self.distrust_text()

    def distrust_text(self) -> None:
        """Notes that the text of the innermost element can no longer be taken for its value."""
        if (top := self.tree.top) and not self.tree.is_frame(top):
            top.has_unreliable_text = True

    def finish(self) -> None:
        if self.tree.stack or self.before_root:
            raise BrokenMarkup
        self.piece.is_last = True
