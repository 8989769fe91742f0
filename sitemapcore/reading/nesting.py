"""Builds elements from tags, and finds the one fault behind tags that do not pair up."""

from sitemapcore.findings import Edit, Fault, Fix, Span, suggest
from sitemapcore.reading import faults
from sitemapcore.reading.model import RSS, Element, Piece
from sitemapcore.reading.namespaces import CORE
from sitemapcore.syntax.spelling import nearest

# An entry inside an entry may be well-formed. This many inside one mean a missing end tag.
_INNER_ENTRIES = 6


class Tree:
    """The open elements below the root, from one piece's start to its end."""

    def __init__(self, piece: Piece) -> None:
        self.piece = piece
        self.stack = [Element(name, (0, 0), scope) for name, scope in piece.state.open]
        for element in self.stack:
            element.inherited = True
        # The outermost open entry, and the entries met inside it with their parents.
        self.entry: Element | None = None
        self._inner: list[tuple[Element, Element]] = []
        # What stands directly in the root since the last entry, and a broken tag among it.
        self._fresh: list[Element] = []
        self._broken_outside = False
        # Entries in which a broken tag already explains whatever does not pair up.
        self._excused: set[Element] = set()
        # An end tag that matched nothing, by the element in which it stood.
        self._strays: dict[Element, Span] = {}
        self._stray_fixes: dict[Element, Fix] = {}

    def is_frame(self, element: Element) -> bool:
        """Whether entries belong directly in this open element: the root, or RSS's channel."""
        depth = 2 if self.piece.state.format is RSS and element.name == "channel" else 1
        return element in self.stack[:depth] and not element.is_entry

    def names_entry(self, name: str) -> bool:
        format = self.piece.state.format
        return name.rpartition(":")[2].lower() in (format.entry, format.mistaken_entry or None)

    def damage(self, *, excuse: bool = False) -> None:
        """Notes that the structure here is a guess."""
        entry = self._innermost_entry()
        if entry is None:
            self._broken_outside |= excuse
            return
        entry.damaged = True
        if excuse:
            self._excused.add(entry)

    def _innermost_entry(self) -> Element | None:
        return next((element for element in reversed(self.stack) if element.is_entry), None)

    def _report(self, fault: Fault) -> None:
        entry = self._innermost_entry()
        excused = entry in self._excused if entry else self._broken_outside
        if not excused and (entry or not self.piece.state.trailing):
            self.piece.faults.append(fault)
        self.damage()

    def lacks_end_tag(self) -> bool:
        """Whether the start of another entry shows that the open one was never closed."""
        if self.entry is None:
            return False
        # An entry may yet be ended by this very tag, written without its slash.
        may_end = self.stack[-1].is_entry and _has_fields(self.stack[-1])
        return self.entry.damaged or len(self._inner) >= _INNER_ENTRIES + may_end

    def open(self, element: Element) -> None:
        if element.is_entry and self.entry is None:
            self.drop_broken(element.indent)
            self.entry, self._fresh, self._broken_outside = element, [], False
            self.piece.entries.append(element)
            # An entry is not listed among its parent's children, but is no part of a value.
            for holder in self.stack:
                holder.spoilt = True
        elif self.stack:
            self._adopt(element)
        self.stack.append(element)
        if element.broken:
            self.damage(excuse=True)

    def _adopt(self, element: Element) -> None:
        # Many links without their final slash are not deep nesting.
        if [above.name for above in self.stack[-2:]] == [element.name] * 2 and (
            element.vocabulary == "xhtml" and self.stack[-1].attributes
        ):
            self.abandon(len(self.stack) - 1, element.indent)
        parent = self.stack[-1]
        parent.children.append(element)
        if element.is_entry:
            self._inner.append((element, parent))
        elif self.entry is None and self.is_frame(parent):
            self._fresh.append(element)
            self.piece.others.append(element)

    def drop_broken(self, at: int) -> None:
        """A broken tag between entries does not open anything for the rest of the file."""
        for depth, element in enumerate(self.stack):
            if element.broken and not self.is_frame(element):
                self.abandon(depth, at)
                return

    def close(self, depth: int, tag: Span, name: Span | None) -> None:
        """Closes the element at `depth`. Those inside it that are still open lack an end tag."""
        self.abandon(depth + 1, tag[0])
        element = self.stack[-1]
        if stray := self._strays.pop(element, None):
            self._report(faults.UNOPENED.at(stray, self._stray_fixes[element]))
        element.end, element.end_name, element.is_whole = tag[1], name, True
        self.stack.pop()
        if element is self.entry:
            self.entry, self._inner = None, []

    def close_misspelt_entry(self, depth: int, name: str, tag: Span) -> bool:
        """Closes the element at `depth` if it is an entry, after one that lacks its end tag."""
        if depth >= len(self.stack) or not self.stack[depth - 1].is_entry:
            return False
        element, parent = self.stack[depth], self.stack[depth - 1]
        if not (element.children and nearest(element.name, [name.lower()])):
            return False
        self.abandon(depth + 1, tag[0])
        self.piece.faults.append(_mismatch(element, tag, suggest(element.name_span, name)))
        element.local, element.end = parent.local, tag[1]
        if not element.is_entry:
            self._inner.append((element, parent))
        element.is_entry = element.damaged = parent.damaged = True
        self.stack.pop()
        return True

    def close_unmatched(self, name: str, tag: Span) -> None:
        """An end tag that matches no open element."""
        if self.entry is None and self.names_entry(name):
            self._close_unopened_entry(name, tag)
        elif not self.stack or self.is_frame(self.stack[-1]) or self.stack[-1] in self._strays:
            self._report(faults.UNOPENED.at(tag, suggest(tag, "")))
        else:
            # Whether it is misspelt or spare shows when the element ends.
            top = self.stack[-1]
            self._strays[top], self._stray_fixes[top] = tag, self._opened_or_removed(top, name, tag)
            top.broken = True
            self.damage()
            if self.entry is None:
                self.abandon(len(self.stack) - 1, tag[0])

    def _opened_or_removed(self, parent: Element, name: str, end_tag: Span) -> Fix:
        """Text before a spare end tag is that element's value, if the parent takes no text."""
        if parent.holes and (parent.is_entry or parent.children):
            start, end = self.piece.holes[parent.holes[-1]]
            if end == end_tag[0]:
                return Fix(False, (Edit(start, start, f"<{name}>", hugs="after"),))
        return suggest(end_tag, "")

    def _close_unopened_entry(self, name: str, tag: Span) -> None:
        """What came since the last entry was an entry whose start tag is missing or misspelt."""
        opened = next((element for element in self._fresh if element in self.stack), None)
        if opened:
            self._report(_mismatch(opened, tag, suggest(opened.name_span, name)))
            del self.stack[self.stack.index(opened) :]
        elif self._fresh:
            start = self._fresh[0].tag[0]
            self._report(faults.UNOPENED.at(tag, suggest((start, start), f"<{name}>")))
        else:
            self._report(faults.UNOPENED.at(tag, suggest(tag, "")))
            return
        entry = Element(name, self._fresh[0].tag, self._fresh[0].scope)
        entry.vocabulary, entry.is_entry, entry.damaged, entry.end = CORE, True, True, tag[1]
        entry.children = self._fresh
        self.piece.entries.append(entry)
        del self.piece.others[len(self.piece.others) - len(self._fresh) :]
        self.piece.loose_text.clear()
        self._fresh = []

    def abandon(self, depth: int, at: int, *, silently: bool = False) -> None:
        """Ends the elements from `depth` on, whose end tags should have come before `at`."""
        ended_by_twin = False
        while len(self.stack) > depth:
            element = self.stack[-1]
            parent = self.stack[-2] if len(self.stack) > depth + 1 else None
            is_twin = parent is not None and _ends_without_slash(parent, element)
            if is_twin:
                fix = suggest(element.tag, f"</{element.name}>")
                fault = faults.MISMATCHED.at(element.tag, fix, name=element.name)
            else:
                fault = self._unclosed(element, at)
            explained = element.broken and element not in self._strays
            if not (silently or ended_by_twin or explained):
                self._report(fault)
            self.damage()
            ended_by_twin = is_twin
            element.broken, element.end = True, at
            element.is_entry &= not is_twin
            self.stack.pop()
            if element is self.entry:
                self._release_inner_entries()

    def _unclosed(self, element: Element, at: int) -> Fault:
        if stray := self._strays.get(element):
            return _mismatch(element, stray, None)
        if element.attributes and not element.holes and element.local == "link":
            edit = Edit(element.tag[1] - 1, element.tag[1] - 1, "/")
        else:
            # It ends before the first element that cannot be its child.
            outsiders = (
                child.tag[0]
                for child in element.children
                if element.holes or child.is_entry or child.name == element.name
            )
            end = next(outsiders, at)
            edit = Edit(end, end, f"</{element.name}>", hugs="before")
        place = (at, at) if element.inherited else element.tag
        return faults.UNCLOSED.at(place, Fix(False, (edit,)), name=element.name)

    def _release_inner_entries(self) -> None:
        for inner, parent in self._inner:
            parent.children.remove(inner)
            if inner.is_entry:
                self.piece.entries.append(inner)
        self.entry, self._inner = None, []


def _has_fields(element: Element) -> bool:
    return any(not child.is_entry for child in element.children)


def _ends_without_slash(element: Element, twin: Element) -> bool:
    """Whether `twin` is the end tag of `element`, as in `<loc>…<loc>`."""
    if twin.name != element.name or twin.attributes or twin.holes:
        return False
    return _has_fields(element) and not _has_fields(twin) if twin.is_entry else bool(element.holes)


def _mismatch(element: Element, end_tag: Span, fix: Fix | None) -> Fault:
    fix = fix or suggest(end_tag, f"</{element.name}>")
    return faults.MISMATCHED.at(end_tag, fix, name=element.name)
