"""The elements of one piece, built as their tags come."""

from collections import ChainMap

from sitemapcore.findings import Span
from sitemapcore.reading import roles
from sitemapcore.reading.elements import RSS, Element, Piece, Scope
from sitemapcore.reading.namespaces import XML_URI

NO_SCOPE: Scope = ChainMap({"": "", "xml": XML_URI})


class Tree:
    """The open elements of a piece. It files each new element under its parent and the piece."""

    def __init__(self, piece: Piece) -> None:
        self.piece = piece
        # The open elements.
        self.stack = [Element(name, (0, 0), scope) for name, scope in piece.state.open]
        for element in self.stack:
            element.inherited, element.holds_entries = True, piece.state.seen_entry
            element.role = roles.ROOT if self.is_frame(element) else roles.NO_ROLE
        # The outermost open entry, and how many entries have been met inside it.
        self.entry: Element | None = None
        self.inner_entries = 0

    @property
    def top(self) -> Element | None:
        return self.stack[-1] if self.stack else None

    @property
    def scope(self) -> Scope:
        return self.stack[-1].scope if self.stack else self.piece.state.root_scope or NO_SCOPE

    def role(self, name: str) -> str:
        """The role of an element of this name that starts here."""
        return roles.role_of(name, self.scope, self.piece.state)

    def in_value(self) -> bool:
        top = self.top
        if top is None or top.role:
            return top is not None and roles.holds_text(top.role)
        return top.text_start is not None and not top.children

    def is_frame(self, element: Element) -> bool:
        """Whether entries belong directly in this open element: the root, or RSS's channel."""
        depth = 2 if self.piece.state.format is RSS and element.name == "channel" else 1
        return element in self.stack[:depth] and not element.is_entry

    def is_beside_entries(self, parent: Element) -> bool:
        """Whether what starts in this open element stands between entries.

        That holds too in an unknown element around them, which may only lack its end tag.
        """
        return self.entry is None and (parent.holds_entries or self.is_frame(parent))

    def open(self, element: Element) -> None:
        parent = self.top
        if element.is_entry and self.entry is None:
            self.entry, self.inner_entries = element, 0
            self.piece.entries.append(element)
            # An entry is not listed among its parent's children, but is no part of a value.
            for holder in self.stack:
                holder.holds_entries = holder.has_unreliable_text = True
        elif parent:
            parent.children.append(element)
            self.inner_entries += element.is_entry
            if self.is_beside_entries(parent):
                self.piece.others.append(element)
                element.is_in_root = self.is_frame(parent)
        if parent:
            parent.text_start = None
        self.stack.append(element)
        if self.is_frame(element):
            element.role = roles.ROOT

    def close(self, end: int, end_name: Span | None = None) -> Element:
        element = self.stack.pop()
        element.end, element.end_name = end, end_name
        if element is self.entry:
            self.entry = None
        return element

    def mark_guessed(self) -> None:
        """Notes that the structure of the open entry is a guess."""
        if self.entry:
            self.entry.has_guessed_structure = True
