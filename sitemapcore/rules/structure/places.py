"""Elements that stand where they may not, and the fixes that take them to their place."""

from itertools import takewhile

from sitemapcore.findings import Edit, Fault, Faults, Fix, Removable, removal, suggest
from sitemapcore.reading.elements import INDEX, SITEMAP, Element, ReaderState
from sitemapcore.reading.namespaces import CORE
from sitemapcore.rules.structure.names import (
    MIXED,
    UNKNOWN,
    core_name,
    is_foreign,
    known_names,
    prefixed,
    wrapped,
)
from sitemapcore.rules.structure.schema import MISPLACED, FaultsAndMarks, Mark, Node, Part, Topic
from sitemapcore.rules.structure.vocabularies import ENTRIES, EXTENSIONS

WRAPPER = UNKNOWN.variant("wrapper")
HINT_IN_INDEX = MIXED.variant("hint")
INNER_ROOT = MISPLACED.variant("root")

_REMOVABLE: dict[str, Removable] = {"image": "image", "video": "video", "xhtml": "alternate"}


def deletion(element: Element, has_children: bool) -> Fix | None:
    """Deletes the element. That is a removal unless the element holds nothing."""
    if not element.is_whole or element.has_unreliable_text:
        return None
    if not (has_children or element.values or element.attributes):
        return suggest(element.line, "")
    what = _REMOVABLE.get(element.vocabulary) if is_extension_top(element) else None
    return removal(element.line, what or "value")


def is_extension_top(element: Element) -> bool:
    extension = EXTENSIONS.get(element.vocabulary)
    return extension is not None and extension.top.name == element.local


def is_entry_field(element: Element, entry: Part) -> bool:
    """Whether the element belongs directly in an entry."""
    return is_extension_top(element) or (
        element.vocabulary == CORE and element.local in entry.parts
    )


def _holder_name(element: Element, state: ReaderState) -> str:
    """The name of the element in which a known one belongs, as this file would write it."""
    if element.vocabulary == CORE and element.local in ENTRIES:
        return core_name(SITEMAP.root if element.local == SITEMAP.entry else INDEX.root, state)
    if element.vocabulary == CORE and element.local in ENTRIES[state.format.entry].parts:
        return core_name(state.format.entry, state)
    if element.vocabulary == CORE or is_extension_top(element):
        return core_name(SITEMAP.entry, state)
    parts = EXTENSIONS[element.vocabulary].parts.values()
    return prefixed(element.prefix, next(one.name for one in parts if element.local in one.parts))


def _misplaced(element: Element, parent: str, state: ReaderState, fix: Fix | None) -> Fault:
    if element.local in (SITEMAP.root, INDEX.root):
        return INNER_ROOT.at(element.name_span, fix)
    return MISPLACED.at(element.name_span, fix, parent=parent, holder=_holder_name(element, state))


def check_unplaced(
    element: Element, parent: str, state: ReaderState, fix: Fix | None
) -> FaultsAndMarks:
    """Judges an element that is none of its parent's parts. `fix` is used if it must go."""
    if not is_foreign(element) and element.local in known_names(element):
        yield _misplaced(element, parent, state, fix)
    elif element.holds_entries and element.uri is not None:
        yield WRAPPER.at(element.name_span, fix, parent=parent)
    elif not is_foreign(element):
        yield UNKNOWN.at(element.name_span, fix)
    elif element.uri is not None:
        yield Mark(Topic.FOREIGN_ELEMENT, element.uri, element.name_span)


def check_place(node: Node, parent: Node) -> FaultsAndMarks:
    """Judges a node that stands for no part, in a parent that has parts or a value."""
    element, entry = node.element, node.entry
    fix = deletion(element, node.has_children)
    is_hint = element.vocabulary == CORE and element.local in ("changefreq", "priority")
    if parent is entry and is_hint:
        yield HINT_IN_INDEX.at(element.name_span, fix)
    elif parent is entry and _is_extension_part(element):
        yield from _outside_its_extension(element, parent)
    else:
        has_content = not node.is_empty or (element.attributes and not element.is_entry)
        if has_content and (to_leave := _element_to_leave(node)):
            fix = moved(element, to_leave.element.end)
        yield from check_unplaced(element, parent.element.name, node.state, fix)


def _element_to_leave(node: Node) -> Node | None:
    """The outermost element that holds the node but should not. The node belongs just after it."""
    element, inner = node.element, node.parent
    if element.is_entry:
        return node.entry
    while inner and (outer := inner.parent):
        if outer.part and outer.parent is None:
            belongs_in_entry = is_entry_field(element, outer.part) or _is_extension_part(element)
            return inner if belongs_in_entry else None
        is_kin = outer.element.vocabulary == element.vocabulary
        if outer.part and is_kin and element.local in outer.part.parts:
            return inner
        inner = outer
    return None


def is_swallowed(node: Node) -> bool:
    """Whether it stands in a value only because that value's end tag comes too late.

    Any other element in a value is markup that was meant to be a part of the text.
    """
    element, parent = node.element, node.parent
    if not (parent and parent.part and parent.part.field) or element.is_entry:
        return False
    return element.name != parent.element.name and _element_to_leave(node) is not None


def moved(element: Element, to: int) -> Fix:
    return Fix(False, (Edit(*element.line, ""), Edit(to, to, element.line)))


def _is_extension_part(element: Element) -> bool:
    extension = EXTENSIONS.get(element.vocabulary)
    return extension is not None and element.local in extension.top.parts


def _outside_its_extension(element: Element, entry: Node) -> Faults:
    """Reports parts of an extension that stand directly in the entry, once for each row.

    The fix gives them a holder of their own, or moves them into the one before them.
    """
    top, siblings = EXTENSIONS[element.vocabulary].top, entry.content

    def is_part(sibling: Element) -> bool:
        return sibling.vocabulary == element.vocabulary and _is_extension_part(sibling)

    place = siblings.index(element)
    before = siblings[place - 1] if place else None
    if before and is_part(before):
        return
    row = list(takewhile(is_part, siblings[place:]))
    span, names = (element.tag[0], row[-1].end), {part.local for part in row}
    fix = deletion(element, bool(element.children)) if len(row) == 1 else None
    if all(name in names for name, part in top.parts.items() if part.required):
        fix = wrapped(span, prefixed(element.prefix, top.name))
    elif before and before.vocabulary == element.vocabulary and before.children:
        end, lines = before.children[-1].end, (element.indent, span[1])
        if is_extension_top(before):
            fix = Fix(False, (Edit(end, end, lines), Edit(*lines, "")))
    yield _misplaced(element, entry.element.name, entry.state, fix)
