"""Elements that stand where they may not, and the fixes that take them to their place."""

from itertools import takewhile

from sitemapcore.findings import Edit, Faults, Fix, Removable, removal, suggest
from sitemapcore.reading.elements import Element
from sitemapcore.reading.namespaces import CORE
from sitemapcore.rules.structure.marks import FaultsAndMarks, Mark, Topic
from sitemapcore.rules.structure.names import (
    MIXED,
    UNKNOWN,
    is_foreign,
    known_names,
    prefixed,
    wrapped,
)
from sitemapcore.rules.structure.schema import MISPLACED, Node, Part
from sitemapcore.rules.structure.vocabularies import EXTENSIONS

HINT_IN_INDEX = MIXED.variant("hint")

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


def check_unplaced(element: Element, fix: Fix | None) -> FaultsAndMarks:
    """For an element that is none of its parent's parts. `fix` is for one that may not stay."""
    if not is_foreign(element):
        is_known = element.local in known_names(element)
        yield (MISPLACED if is_known else UNKNOWN).at(element.name_span, fix)
    elif element.uri is not None:
        yield Mark(Topic.FOREIGN_ELEMENT, element.uri, element.name_span)


def check_place(node: Node, parent: Node) -> FaultsAndMarks:
    """For a node that stands for no part, in a parent that has parts."""
    element, entry = node.element, node.entry
    fix = deletion(element, node.has_children)
    is_hint = element.vocabulary == CORE and element.local in ("changefreq", "priority")
    if parent is entry and is_hint:
        yield HINT_IN_INDEX.at(element.name_span, fix)
    elif element.is_entry and not node.is_empty:
        yield from check_unplaced(element, moved(element, entry.element.end))
    elif parent is entry and _is_extension_part(element):
        yield from _outside_its_extension(element, parent)
    elif (
        entry.part
        and is_entry_field(element, entry.part)
        and (element.attributes or not node.is_empty)
    ):
        while parent.parent and parent.parent is not entry:
            parent = parent.parent
        yield from check_unplaced(element, moved(element, parent.element.end))
    else:
        yield from check_unplaced(element, fix)


def moved(element: Element, to: int) -> Fix:
    return Fix(False, (Edit(*element.line, ""), Edit(to, to, element.line)))


def _is_extension_part(element: Element) -> bool:
    extension = EXTENSIONS.get(element.vocabulary)
    return extension is not None and element.local in extension.top.parts


def _outside_its_extension(element: Element, entry: Node) -> Faults:
    """Parts in a row are one fault. They get their own holder, or go into the one before them."""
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
        fix = (
            Fix(False, (Edit(end, end, lines), Edit(*lines, "")))
            if is_extension_top(before)
            else fix
        )
    yield MISPLACED.at(element.name_span, fix)
