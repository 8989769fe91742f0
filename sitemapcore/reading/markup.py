"""Reads one piece of XML, token by token, and goes on after every fault."""

import re
from collections import ChainMap

from sitemapcore.findings import Fault, Span, suggest
from sitemapcore.limits import MAX_DEPTH
from sitemapcore.patterns import pattern
from sitemapcore.reading import faults, prolog
from sitemapcore.reading.grammar import (
    BLANKS,
    NOT_BLANK,
)
from sitemapcore.reading.model import XML_FORMATS, Element, Piece, Scope, State
from sitemapcore.reading.namespaces import CORE, XML_URI, vocabulary
from sitemapcore.reading.nesting import Tree
from sitemapcore.reading.tags import guess_tag, markup_fault, read_tag
from sitemapcore.reading.tokens import endless_fault, token_at
from sitemapcore.syntax.spelling import nearest

_NOT_BLANK = pattern(NOT_BLANK)
# After a stray `<`: what is left of the tag that it was typed into.
_REST_OF_TAG = pattern(r"[^<>]*+>")
_NO_SCOPE: Scope = ChainMap({"": "", "xml": XML_URI})
# Text without entries is still cut into pieces of about this length.
_LONG_PIECE = 8_192


def read_piece(text: str, state: State, final: bool) -> Piece | None:
    """The first piece of `text`; None if it does not end there and more text follows."""
    return _Reader(text, state).read(final)


class _Reader:
    def __init__(self, text: str, state: State) -> None:
        self.text = text
        self.position = self.first = state.skip
        self.piece = Piece(state._replace(skip=0) if state.skip else state)
        self.tree = Tree(self.piece)
        self.done = self.seen_doctype = False
        # Where the last tag that lacks its `>` ended.
        self.unfinished = -1
        # Where the blanks before the current token start.
        self.indent = self.position
        # How many holes there were when the innermost element opened.
        self.holes_at_open = 0

    def read(self, final: bool) -> Piece | None:
        while not self.done and (token := token_at(self.text, self.position)):
            # Only more text can tell what the last token is, unless it is a whole tag.
            if token.end() == len(self.text) and token.lastgroup not in ("start", "end"):
                if not final:
                    return None
                if endless := endless_fault(token):
                    self.position = token.end()
                    self._stop(endless)
                if endless or self._is_cut_short(token):
                    break
            self.position = token.end()
            self._note_indent(token)
            self._take(token)
            blank = token.lastgroup == "text" and not token[0].strip(BLANKS)
            self.indent = token.start() if blank else self.position
        if not self.done:
            if not final:
                return None
            self._finish()
        piece, stack = self.piece, self.tree.stack
        piece.length = self.position
        still_open = tuple((element.name, element.scope) for element in stack)
        self._update(open=still_open, seen_entry=piece.state.seen_entry or bool(piece.entries))
        return piece

    def _is_cut_short(self, token: re.Match[str]) -> bool:
        begun = token.lastgroup in ("broken", "less_than") and not token[0].endswith(">")
        return begun and not self._after_root()

    def _note_indent(self, token: re.Match[str]) -> None:
        if token.lastgroup in ("start", "end", "comment", "instruction") and (
            token.start() > self.first or not self._before_root()
        ):
            stack, holes = self.tree.stack, self.piece.holes
            if holes and holes[-1][1] == token.start():
                return
            depth = len(stack) - (token.lastgroup == "end")
            span = self.indent, token.start()
            self.piece.indents.append((span, depth, stack[-1] if stack else None))

    def _take(self, token: re.Match[str]) -> None:
        match token.lastgroup:
            case "text":
                self._text(token)
            case "start":
                name, scope = token["name"], self._scope()
                if not self._ends_open_entry(name, token):
                    self._start(read_tag(self.text, name, token.span(), scope, self.piece), token)
            case "end":
                self._end(token["end_name"], token.span(), token.span("end_name"))
            case "comment":
                self._comment(token)
            case "declaration":
                self._declaration(token)
            case "instruction":
                self.piece.faults.extend(prolog.instruction_faults(token))
            case "doctype":
                self._doctype(token)
            case _ if token.start() == self.unfinished and (
                rest := _REST_OF_TAG.match(self.text, token.start() + 1)
            ):
                self.position = rest.end()
            case "broken":
                self._broken(token)
            case _:
                self._less_than(token.span())

    def _update(self, **changes: object) -> None:
        self.piece.state = self.piece.state._replace(**changes)  # type: ignore[arg-type]

    def _stop(self, fault: Fault) -> None:
        self.piece.faults.append(fault)
        self.tree.abandon(0, self.position, silently=True)
        self._update(stopped=True)
        self.done = True

    def _scope(self) -> Scope:
        stack = self.tree.stack
        return stack[-1].scope if stack else self.piece.state.root_scope or _NO_SCOPE

    def _before_root(self) -> bool:
        return self.piece.state.root_scope is None

    def _after_root(self) -> bool:
        return not self.tree.stack and not self._before_root()

    def _outside_root(self, span: Span, *, removable: bool = True) -> None:
        if self._before_root():
            self.piece.faults.append(faults.BEFORE_ROOT.at(span, suggest(span, "")))
        elif not self.piece.state.trailing:
            fix = suggest(span, "") if removable else None
            self.piece.faults.append(
                faults.AFTER_ROOT.at(span, fix, root=self.piece.state.format.root)
            )
            self._update(trailing=True)

    def _text(self, token: re.Match[str]) -> None:
        written, (start, end), stack = token[0], token.span(), self.tree.stack
        if not stack:
            if stray := written.strip(BLANKS):
                start += written.index(stray[0])
                self._outside_root((start, start + len(stray)))
        # Text that the end of the file cuts short is not judged.
        elif end < len(self.text) and _NOT_BLANK.match(written):
            loose = self.tree.entry is None and self.tree.is_frame(stack[-1])
            (self.piece.loose_text if loose else stack[-1].holes).append(len(self.piece.holes))
            self.piece.holes.append((start, end))

    def _ends_open_entry(self, name: str, token: re.Match[str]) -> bool:
        """Ends the piece before an entry's start tag, if the entry before it has no end tag."""
        tree = self.tree
        if not (tree.entry and name == tree.entry.name and tree.lacks_end_tag()):
            return False
        # Where the default namespace has changed, the same name is another element.
        if self._scope().get(tree.entry.prefix) != tree.entry.uri and not tree.entry.damaged:
            return False
        tree.abandon(tree.stack.index(tree.entry), token.start())
        self.position = token.start()
        self.done = self.piece.peeked = True
        return True

    def _start(self, element: Element, token: re.Match[str]) -> None:
        tree = self.tree
        element.indent = self.indent
        if len(tree.stack) >= MAX_DEPTH:
            self._stop(faults.TOO_DEEP.at(element.tag, limit=MAX_DEPTH))
            return
        if self._before_root():
            self._root(element)
            if self.done:
                return
        elif self._after_root():
            self._outside_root(element.tag, removable=False)
        element.vocabulary = vocabulary(element.prefix, element.uri, self.piece.state.root_uri)
        if element is not self.piece.root:
            element.is_entry = element.vocabulary == CORE and tree.names_entry(element.local)
        tree.open(element)
        self.holes_at_open = len(self.piece.holes)
        if token[0].endswith("/>"):
            self._close(len(tree.stack) - 1, element.tag, None)

    def _root(self, root: Element) -> None:
        name = nearest(root.local, XML_FORMATS)
        if name is None:
            self._stop(faults.ROOT_UNKNOWN.at(root.name_span))
            return
        self.piece.root = root
        self._update(
            format=XML_FORMATS[name],
            root_scope=root.scope,
            root_uri=root.uri,
            root_broken=root.broken,
        )

    def _end(self, name: str, tag: Span, name_span: Span) -> None:
        tree = self.tree
        for depth in reversed(range(len(tree.stack))):
            if tree.stack[depth].name == name:
                if not tree.close_misspelt_entry(depth + 1, name, tag):
                    self._close(depth, tag, name_span)
                return
        root = self.piece.state.format.root
        if not tree.stack:
            self._outside_root(tag)
        elif nearest(name.rpartition(":")[2], XML_FORMATS) and not tree.stack[0].is_entry:
            # A misspelt start tag has a finding already.
            opened = tree.stack[0]
            if opened.local == root and not self.piece.state.trailing and self.piece.reusable:
                fix = suggest(name_span, opened.name)
                self.piece.faults.append(faults.MISMATCHED.at(tag, fix, name=opened.name))
            self._close(0, tag, name_span)
        else:
            tree.close_unmatched(name, tag)
            self._settle(tree.names_entry(name))

    def _close(self, depth: int, tag: Span, name_span: Span | None) -> None:
        element, piece = self.tree.stack[depth], self.piece
        if element.value is not None and not element.inherited:
            self._join_value(element, tag[0])
        self.tree.close(depth, tag, name_span)
        if depth == 0 and not piece.state.trailing:
            piece.root_end = name_span or element.name_span
        self._settle(element.is_entry)

    def _join_value(self, element: Element, end: int) -> None:
        """Comments within a value become part of its one hole."""
        piece, first = self.piece, self.holes_at_open
        piece.holes[first:] = [(element.tag[1], end)]
        element.holes = [first]
        while piece.comments and piece.comments[-1] >= first:
            piece.comments.pop()

    def _settle(self, entry_ended: bool) -> None:
        if self.tree.entry is None and (entry_ended or self.position > _LONG_PIECE):
            self.tree.drop_broken(self.position)
            self.done = True

    def _comment(self, token: re.Match[str]) -> None:
        start, end = token.start() + len("<!--"), token.end() - len("-->")
        hyphens = self.text.find("--", start, end + 1)
        if hyphens >= 0:
            span = hyphens, hyphens + 2
            fix = suggest((hyphens, end), re.sub("-(?=-|$)", "- ", self.text[hyphens:end]))
            self.piece.faults.append(faults.COMMENT_HYPHENS.at(span, fix))
        self.piece.comments.append(len(self.piece.holes))
        self.piece.holes.append((start, end))

    def _declaration(self, token: re.Match[str]) -> None:
        span = token.span()
        if span[0] == self.first and self._before_root():
            prolog.read_declaration(self.text, span, self.piece)
        elif self._after_root():
            self._outside_root(span, removable=False)
        else:
            self.piece.faults.append(faults.SECOND_DECLARATION.at(span, suggest(span, "")))
            self._spoil_value()

    def _doctype(self, token: re.Match[str]) -> None:
        if self._after_root():
            self._outside_root(token.span())
            return
        fault = prolog.doctype_fault(token, allowed=self._before_root() and not self.seen_doctype)
        self.seen_doctype = True
        if fault.rule is faults.ENTITY_DECLARED:
            self._stop(fault)
        else:
            self.piece.faults.append(fault)
            self._spoil_value()

    def _broken(self, token: re.Match[str]) -> None:
        tag, name, tree = token.span(), token["broken_name"], self.tree
        self.piece.reusable = False
        if self._after_root():
            self._outside_root(tag)
            return
        top = tree.stack[-1] if tree.stack else None
        if top and top.holes and not top.children and not token["slash"]:
            self._less_than((tag[0], tag[0] + 1))
            return
        opens = name and not token["slash"] and token[0][1] not in "!?"
        if opens and self._ends_open_entry(name, token):
            return
        self.piece.faults.append(markup_fault(self.text, tag, faults.BAD_TAG.at(tag)))
        if not token[0].endswith((">", "\n", " ")):
            self.unfinished = tag[1]
        if opens:
            self._start(guess_tag(self.text, name, tag, self._scope()), token)
            return
        tree.damage(excuse=True)
        self._spoil_value()
        if name and token["slash"] and top:
            self._end(name, tag, token.span("broken_name"))

    def _less_than(self, span: Span) -> None:
        self.position = span[1]
        if not self.tree.stack:
            self._outside_root(span)
            return
        fix = suggest(span, "&lt;" * (span[1] - span[0]))
        self.piece.faults.append(faults.RAW_LESS_THAN.at(span, fix))
        self.piece.reusable = False
        self._spoil_value()
        if _REST_OF_TAG.match(self.text, span[1]):
            self.tree.damage(excuse=True)

    def _spoil_value(self) -> None:
        """The text of the innermost element can no longer be taken for its value."""
        if self.tree.stack and not self.tree.is_frame(self.tree.stack[-1]):
            self.tree.stack[-1].spoilt = True

    def _finish(self) -> None:
        """The end of the text: one fault for whatever is still open."""
        tree, unread = self.tree, self.position
        cut_short = unread < len(self.text)
        self.position, self.piece.is_last = len(self.text), True
        end = len(self.text.rstrip(BLANKS))
        if self._before_root():
            cause = faults.UNFINISHED_TAG if cut_short else faults.NO_ROOT
            self.piece.faults.append(cause.at((min(unread, end), end)))
        elif tree.stack and not self.piece.state.trailing:
            if tree.entry and tree.lacks_end_tag():
                tree.abandon(tree.stack.index(tree.entry), end)
            kept = tree.stack[: tree.stack.index(tree.entry)] if tree.entry else tree.stack
            start = tree.entry.indent if tree.entry else self.indent if cut_short else end
            ends = "".join(f"</{element.name}>" for element in reversed(kept))
            fix = suggest((min(start, end), end), ends)
            self.piece.faults.append(faults.CUT_OFF.at((end, end), fix, name=tree.stack[0].name))
        tree.abandon(0, end, silently=True)
