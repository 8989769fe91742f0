"""Finds the fault behind tags that do not pair up, and mends it by adding or renaming tags."""

from itertools import dropwhile, filterfalse, groupby, islice, takewhile
from typing import NamedTuple

from sitemapcore.findings import Edit, Fault, Fix, Span, suggest
from sitemapcore.patterns import pattern
from sitemapcore.reading import faults, roles
from sitemapcore.reading.elements import XML_FORMATS, Element, before_last_end_tag
from sitemapcore.reading.grammar import S
from sitemapcore.reading.namespaces import CORE
from sitemapcore.reading.roles import ENTRY, HOLDERS, NO_ROLE, ROOT, alike
from sitemapcore.reading.tags import guess_tag
from sitemapcore.reading.tokens import NextTag, Token, Tokenizer
from sitemapcore.reading.tree import Tree
from sitemapcore.values.spelling import nearest

_TWO_VALUES = pattern(rf"{S}*+[^\s<]++({S}++)[^\s<]++{S}*+")
_MOST_TAGS_AHEAD = 100


class _Likelihood(NamedTuple):
    """What speaks for one of an element's two names, with the weightiest reason first."""

    belongs_here: bool
    is_known: bool
    has_sound_prefix: bool
    # A character is more often lost than added, so of two unknown names the longer wins.
    length: int


class Nesting:
    """Decides which open elements a tag ends or implies, where the tags do not pair up."""

    def __init__(self, tree: Tree, tokenizer: Tokenizer) -> None:
        self.tree, self.tokenizer, self.piece = tree, tokenizer, tree.piece
        # The names in start tags that a fix replaces.
        self.renamed: set[Span] = set()
        # This entry's markup is beyond repair. Its other faults follow from that, so none is told.
        self._excused: Element | None = None
        # Nothing before this can belong to an element that lacks its start tag.
        self._floor = 0

    def report(self, fault: Fault) -> None:
        self.tree.mark_guessed()
        if self._excused is None or self._excused is not self.tree.entry:
            self.piece.faults.append(fault)

    def excuse(self) -> None:
        self._excused = self.tree.entry

    def role_at(self, tag: Token) -> str:
        tree, state = self.tree, self.piece.state
        written = tag.meant or self.tokenizer.text[tag.start : tag.end]
        if "xmlns" in written:
            scope = guess_tag(tag._replace(meant=written), tree.scope).scope
            return roles.role_of(tag.name, scope, state)
        role = self._role_with_prefix(tag) or tree.role(tag.name)
        if role or tag.kind == "end" or not tree.stack:
            return role
        # An entry may be misspelt, or stand in the namespace of an element that was never closed.
        root = tree.stack[0]
        prefix = root.name.removesuffix(root.local)
        if alike(tag.name, prefix + state.format.entry) and not tag.empty:
            is_entry = tree.top is root or self.tokenizer.next_tag(tag.end).starts == f"{prefix}loc"
            return ENTRY if is_entry else NO_ROLE
        return roles.misspelt_role(tag.name) if roles.is_sitemap(state) else NO_ROLE

    def _role_with_prefix(self, tag: Token) -> str:
        """The role of a start tag that lacks the prefix of its parent, as a `<loc>` in an image."""
        top = self.tree.top
        if top is None or not top.prefix or tag.kind == "end":
            return NO_ROLE
        role = self.tree.role(f"{top.prefix}:{tag.name}")
        is_wanted = HOLDERS.get(role) == top.role and all(role != one.role for one in top.children)
        return role if is_wanted else NO_ROLE

    def is_end_tag(self, tag: Token) -> bool:
        """Whether a start tag is a miswritten end tag. If so, its element is now the innermost."""
        stack, depth = self.tree.stack, self._depth_of(tag.name)
        plain_tag = f"<{tag.name}/>" if tag.empty else f"<{tag.name}>"
        if depth is None or tag.end - tag.start != len(plain_tag):
            return False
        element = stack[depth]
        if _is_bare(element) or not (element.role or element is stack[-1]):
            return False
        following = self.tokenizer.next_tag(tag.end)
        if following.after_text or self._goes_on(depth, following):
            return False
        self._abandon(depth + 1, tag.start)
        self.report(_mismatch(element, tag.span, suggest(tag.span, f"</{tag.name}>")))
        element.has_faulty_tag = True
        return True

    def _goes_on(self, depth: int, following: NextTag) -> bool:
        """Whether the next tag belongs to the open element at `depth`."""
        element, name = self.tree.stack[depth], following.starts
        if not name:
            namesakes = [other for other in self.tree.stack if other.name == following.ends]
            # An end tag that ends nothing may be a child's start tag with a slash too many.
            is_child = not namesakes and HOLDERS.get(self.tree.role(following.ends)) == element.role
            return is_child or namesakes == [element]
        if not element.role:
            return bool(element.children) and element.children[0].name == name
        if role := self.tree.role(name):
            return roles.may_hold(element.role, role)
        is_kin = element.role in (ROOT, ENTRY) or name.startswith(f"{element.prefix}:")
        return is_kin and roles.holds_elements(element.role)

    def make_room(self, tag: Token, role: str, at: int) -> None:
        """Ends the elements that cannot hold the one that starts here."""
        stack, top = self.tree.stack, self.tree.top
        if top is None:
            return
        if roles.is_empty(top.role):
            self._abandon(len(stack) - 1, at)
        elif not role and ":" in tag.name:
            self._end_other_extensions(tag, at)
        holder = self._innermost(HOLDERS.get(role))
        if role == ENTRY:
            # An unknown element may be meant to hold the entries, so it stays open.
            entry = self.tree.entry
            self._abandon(stack.index(entry) if entry else self._first_with_role(), at)
        elif holder is not None and all(element.role for element in stack[holder + 1 : holder + 2]):
            self._abandon(holder + 1, at)
        elif role and roles.holds_text(stack[-1].role):
            self._abandon(len(stack) - 1, at)

    def _end_other_extensions(self, tag: Token, at: int) -> None:
        """Ends an open image or field, since an element of another namespace cannot be in it."""
        stack, prefix = self.tree.stack, tag.name.partition(":")[0]

        def has_ended(element: Element) -> bool:
            is_field = element.role not in (NO_ROLE, ROOT, ENTRY) and element.prefix != prefix
            return is_field and not self._ends_later(element, tag)

        self._abandon(len(stack) - len(list(takewhile(has_ended, reversed(stack)))), at)

    def _innermost(self, role: str | None) -> int | None:
        stack = self.tree.stack
        return next((n for n in reversed(range(len(stack))) if stack[n].role == role), None)

    def _first_with_role(self) -> int:
        """The depth of the first open element that cannot be meant to hold entries."""
        stack = self.tree.stack
        misplaced = (
            n
            for n, element in enumerate(stack)
            if element.role != ROOT and (element.role or element.has_faulty_tag)
        )
        return next(misplaced, len(stack))

    def _depth_of(self, name: str) -> int | None:
        stack = self.tree.stack
        return next((n for n in reversed(range(len(stack))) if stack[n].name == name), None)

    def ends_top(self, tag: Token) -> bool:
        """Takes an end tag. Returns whether the innermost element is then the one that it ends."""
        stack = self.tree.stack
        depth = self._depth_of(tag.name)
        if depth is None:
            depth = self._misspelt(tag)
        if depth is None and self._lacks_start_tag(tag):
            return False
        if depth is None and self._starts_value(tag):
            self.report(faults.SLASHED.at(tag.span, suggest(tag.span, f"<{tag.name}>")))
            self.excuse()
            return False
        if depth is None and self._is_spare(tag):
            fix = None if self._may_lack_start(tag) else suggest(tag.span, "")
            self.report(faults.UNOPENED.at(tag.span, fix))
            stack[-1].has_faulty_tag |= stack[-1].role != ROOT
            return False
        if depth is not None:
            self._abandon(depth + 1, tag.start)
        if stack[-1].name != tag.name:
            self._rename(tag)
        return True

    def _misspelt(self, tag: Token) -> int | None:
        stack, role = self.tree.stack, self.tree.role(tag.name)
        for depth in reversed(range(len(stack))):
            element = stack[depth]
            if alike(element.name, tag.name) or element.role == role == ENTRY:
                return depth
        return 0 if not role and nearest(tag.name.rpartition(":")[2], XML_FORMATS) else None

    def _lacks_start_tag(self, tag: Token) -> bool:
        """Whether what stands before an end tag is its content. If so, the fault is reported."""
        stack, role = self.tree.stack, self.tree.role(tag.name)
        inside = list(takewhile(lambda one: roles.belongs_in(role, one.role), reversed(stack)))
        if inside and (role == ENTRY or not self._is_spare(tag)):
            self._abandon(len(stack) - len(inside), tag.start)
        return (
            self._open_before_text(tag)
            or self._reopen_last_entry(tag)
            or self._open_before_children(tag)
        )

    def _reopen_last_entry(self, tag: Token) -> bool:
        """Whether the entry before ended too early. If so, the fault is reported.

        That is assumed if the elements before this end tag have no address among them.
        """
        top, piece = self.tree.stack[-1], self.piece
        follows_entry = top.role == ROOT and piece.state.seen_entry and not piece.entries
        if not (follows_entry and top.children and self.tree.role(tag.name) == ENTRY):
            return False
        has_address = any(
            child.local in ("loc", "link") and child.role != "xhtml:link" for child in top.children
        )
        if self._floor or has_address:
            return False
        fix = suggest((before_last_end_tag(tag.name), 0), "")
        self.report(faults.EARLY_END.at(tag.span, fix))
        self._floor = tag.end
        return True

    def _open_before_text(self, tag: Token) -> bool:
        """Takes the text before an end tag for its value, if no open element takes that text."""
        top, role = self.tree.stack[-1], self.tree.role(tag.name)
        if top.text_start is None or roles.holds_text(top.role) or roles.holds_elements(role):
            return False
        if not (top.role or top.children or self._ends_later(top, tag)):
            return False
        start, top.text_start = top.text_start, None
        self._imply(tag, start, [])
        return True

    def _open_before_children(self, tag: Token) -> bool:
        """Takes the elements before an end tag for its children, if they belong in it."""
        top, role = self.tree.stack[-1], self.tree.role(tag.name)
        prefix = tag.name.rpartition(":")[0]
        floor = max(
            [self._floor, *(entry.end for entry in self.piece.entries[-1:] if entry.is_whole)]
        )

        def belongs(child: Element) -> bool:
            if child.tag[0] < floor:
                return False
            if child.role:
                return HOLDERS.get(child.role) == role
            return role == ENTRY or child.prefix == prefix

        fits = roles.may_hold(top.role, role) if role else not roles.holds_text(top.role)
        children = list(takewhile(belongs, reversed(top.children)))[::-1] if fits else []
        if role and roles.is_sitemap(self.piece.state):
            children = list(dropwhile(lambda child: not child.role, children))
        elif role == ENTRY and children and not (top.inherited or self.piece.entries):
            children = _without_feed_fields(children)
            if not children:
                self.report(faults.UNOPENED.at(tag.span))
                return True
        if not children:
            self._floor = tag.start
            return False
        self._imply(tag, children[0].tag[0], children)
        return True

    def _imply(self, tag: Token, start: int, children: list[Element]) -> None:
        """Makes the element whose start tag should stand at `start`."""
        tree, piece, parent = self.tree, self.piece, self.tree.stack[-1]
        edit = Edit(start, start, f"<{tag.name}>", hugs="after")
        # Fields before the address may be the last ones of the entry before.
        is_unsure = (
            piece.state.seen_entry
            and any(one.role == "loc" for one in children[1:])
            and children[0].role != "loc"
        )
        self.report(faults.UNOPENED.at(tag.span, None if is_unsure else Fix(False, (edit,))))
        del parent.children[len(parent.children) - len(children) :]
        for child in reversed(children):
            if piece.others and piece.others[-1] is child:
                piece.others.pop()
        element = Element(tag.name, (start, start), tree.scope)
        element.role, element.children, element.has_faulty_tag = tree.role(tag.name), children, True
        if element.role == ENTRY:
            element.vocabulary, element.is_entry, element.has_guessed_structure = CORE, True, True
        tree.open(element)
        tree.close(tag.end)
        self._floor = tag.end if element.is_entry else self._floor

    def _starts_value(self, tag: Token) -> bool:
        """Whether a field's end tag stands before text that no other element takes."""
        is_field = roles.holds_text(self.tree.role(tag.name))
        is_between = roles.holds_elements(self.tree.stack[-1].role)
        return is_field and is_between and self.tokenizer.next_tag(tag.end).after_text

    def _is_spare(self, tag: Token) -> bool:
        stack = self.tree.stack
        if stack[-1].role == ROOT:
            return True
        goes_on = self._goes_on(len(stack) - 1, self.tokenizer.next_tag(tag.end))
        return goes_on or self._ends_later(stack[-1], tag)

    def _may_lack_start(self, tag: Token) -> bool:
        """Whether the fields of a feed beside an entry's end tag may be that entry.

        They would pass for the feed's own fields if the tag were deleted.
        """
        if roles.is_sitemap(self.piece.state) or self.tree.role(tag.name) != ENTRY:
            return False
        following = self.tree.role(self.tokenizer.next_tag(tag.end).starts)
        return bool(self.tree.stack[-1].children) or following not in (NO_ROLE, ENTRY)

    def _ends_later(self, element: Element, after: Token) -> bool:
        """Whether the element's own end tag follows in this entry."""
        for tag in islice(self.tokenizer.tags_and_values(after.end), _MOST_TAGS_AHEAD):
            if tag.name == element.name or self.tree.role(tag.name) == ENTRY:
                return tag.name == element.name and tag.kind == "end"
        return False

    def _rename(self, tag: Token) -> None:
        """Reports an end tag whose name differs from the start tag's. The likelier name stays."""
        top, state = self.tree.stack[-1], self.piece.state
        is_root = len(self.tree.stack) == 1
        # A root whose start tag is misspelt has a finding already.
        if is_root and (top.local != state.format.root or state.trailing):
            return
        role = self.tree.role(tag.name)
        fix: Fix | None = suggest(tag.span, f"</{top.name}>")
        ends_other_field = roles.holds_text(role) and not roles.holds_address(role)
        can_rename_start = not (is_root or top.inherited)
        if roles.holds_address(top.role) and ends_other_field:
            fix = self._parted(top, tag)
        elif can_rename_start and self._likelihood(tag.name) > self._likelihood(top.name):
            fix = suggest(top.name_span, tag.name)
            self.renamed.add(top.name_span)
            top.role = NO_ROLE if role == ENTRY and not top.is_entry else role
        self.report(_mismatch(top, tag.span, fix))
        top.has_faulty_tag = True

    def _likelihood(self, name: str) -> _Likelihood:
        top, parent = self.tree.stack[-1], self.tree.stack[-2]
        role, (prefix, _, local) = self.tree.role(name), name.rpartition(":")
        is_sound = prefix in top.scope and all(name.split(":"))
        exact = role != ENTRY or local == self.piece.state.format.entry
        return _Likelihood(
            belongs_here=exact and HOLDERS.get(role) == parent.role,
            is_known=bool(role),
            has_sound_prefix=is_sound,
            length=0 if role else len(name),
        )

    def _parted(self, address: Element, tag: Token) -> Fix | None:
        """Puts back the lost tags between an address and the next value, if a blank shows where."""
        self.piece.reusable = False
        values = _TWO_VALUES.fullmatch(self.tokenizer.text, address.tag[1], tag.start)
        return values and suggest(values.span(1), f"</{address.name}>{values[1]}<{tag.name}>")

    def _abandon(self, depth: int, at: int) -> None:
        """Ends the elements from `depth` on, whose end tags should have come before `at`."""
        unclosed = self.tree.stack[depth:][::-1]
        # Where the start tag is in an earlier piece, a rule about the whole file points at it.
        self.piece.never_closed += [(one.name, at) for one in unclosed if _was_left_open(one)]
        told_here = filterfalse(_was_left_open, unclosed)
        # End tags that are missing at one place are one fault.
        for edit, group in groupby(told_here, lambda element: _ending(element, at)):
            elements = list(group)
            tags = "".join(f"</{element.name}>" for element in elements)
            first = elements[0]
            fix = edit and Fix(False, (edit._replace(text=edit.text or tags),))
            place = (at, at) if first.inherited else first.tag
            self.report(faults.UNCLOSED.at(place, fix, name=first.name, tags=tags))
        for element in unclosed:
            element.has_faulty_tag = True
            self.tree.close(at)


def _without_feed_fields(fields: list[Element]) -> list[Element]:
    """The fields of a feed's first entry, without the feed's own fields before them.

    The entry starts at the first field that repeats. Without a repeat, the fields may all be those
    of the feed, so none is given.
    """
    seen = set()
    for number, field in enumerate(fields):
        if field.role in seen and roles.stands_once(field.role):
            return fields[number:]
        seen.add(field.role)
    return []


def _was_left_open(element: Element) -> bool:
    return element.inherited and element.role != ROOT


def _is_bare(element: Element) -> bool:
    """Whether an open element is no more than its name."""
    has_content = element.children or element.has_unreliable_text or element.text_start is not None
    return not (has_content or element.attributes or element.has_faulty_tag or element.inherited)


def _ending(element: Element, at: int) -> Edit | None:
    """Where the element's end tag belongs; or the slash that its start tag lacks."""
    tag_end = element.tag[1]
    if element.local == "link" and element.attributes and not element.values:
        # A broken tag is mended first.
        return None if element.has_faulty_tag else Edit(tag_end - 1, tag_end - 1, "/")
    # Entries have been read since the element started, and an end tag here would enclose them.
    if not element.role and element.has_unreliable_text and not element.values:
        return None
    end = _end_of_content(element, at)
    return Edit(end, end, "", hugs="before")


def _end_of_content(element: Element, at: int) -> int:
    """The start of the first child that was meant to follow the element, or else `at`."""
    has_value = bool(element.values) and element.text_start is None
    outsiders = (
        child.tag[0]
        for child in element.children
        if has_value
        or child.name == element.name
        or (child.role and not roles.may_hold(element.role, child.role))
        or (element.prefix and child.prefix != element.prefix)
    )
    return at if roles.holds_elements(element.role) else next(outsiders, at)


def _mismatch(element: Element, end_tag: Span, fix: Fix | None) -> Fault:
    return faults.MISMATCHED.at(end_tag, fix, name=element.name)
