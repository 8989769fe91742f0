"""Takes a piece of the file to the structure rules, and tells what each of its values is."""

from collections.abc import Iterator
from itertools import groupby
from operator import attrgetter

from sitemapcore.findings import Fault
from sitemapcore.reading.elements import ATOM, RSS, TEXT, Element, Piece, State
from sitemapcore.reading.namespaces import CORE
from sitemapcore.rules.structure import declarations, feeds, names, nodes
from sitemapcore.rules.structure.attributes import check_attributes
from sitemapcore.rules.structure.children import by_address, check_children
from sitemapcore.rules.structure.marks import FaultsAndMarks, Mark, Topic
from sitemapcore.rules.structure.schema import Node, Slot, slot
from sitemapcore.rules.structure.vocabularies import ENTRIES, EXTENSIONS, LINE
from sitemapcore.syntax.spelling import nearest

WITHOUT_ENTRY = names.MISPLACED.variant("address")

LINE_SLOT = Slot(LINE, "loc", ends_entry=True)


def nodes_of(piece: Piece) -> list[Node]:
    """Every element of every entry, with its name resolved."""
    entries = () if piece.state.format is TEXT else piece.entries
    trees = (names.with_descendants(names.entry_node(entry, piece.state)) for entry in entries)
    return [node for tree in trees for node in tree.walk()]


def check_piece(piece: Piece, before: State, all_nodes: list[Node]) -> FaultsAndMarks:
    yield from unbound_prefixes(piece)
    yield from _frame(piece)
    if _has_strict_frame(piece.state):
        yield from _between_entries(piece, before)
    for node in all_nodes:
        yield from nodes.check_node(node)
        if not node.entry.element.damaged:
            yield from check_children(node, node.children)


def slots_of(piece: Piece, all_nodes: list[Node]) -> Iterator[tuple[int, Slot, Node | None]]:
    """The number, slot and node of each value that is more than text. A later one overrules."""
    if piece.state.format is TEXT:
        yield from ((0, LINE_SLOT, None) for _ in piece.entries)
    yield from ((number, nodes.COMMENT, None) for number in piece.comments)
    yield from ((number, nodes.OTHER_ATTRIBUTE, None) for number in piece.attribute_values)
    # A broken tag leaves parts of itself behind as text.
    if _has_strict_frame(piece.state) and piece.reusable:
        stray = slot(nodes.STRAY_TEXT, piece.state.format.root)
        yield from ((number, stray, None) for number in piece.loose_text)
    for node in all_nodes:
        yield from ((number, own, node) for number, own in nodes.attribute_slots(node).items())
        yield from ((number, nodes.text_slot(node), node) for number in node.element.values)


def _has_strict_frame(state: State) -> bool:
    return state.format.entry in ENTRIES and not state.trailing


def unbound_prefixes(piece: Piece) -> Iterator[Mark]:
    for prefix, span in () if piece.state.root_broken else piece.unbound:
        yield Mark(Topic.UNBOUND_PREFIX, prefix, span)


def _frame(piece: Piece) -> FaultsAndMarks:
    if piece.encoding:
        yield Mark(Topic.ENCODING, piece.encoding.value, piece.encoding.value_span)
    if piece.root_end:
        yield Mark(Topic.ROOT_END, "", piece.root_end)
    if root := piece.root:
        yield Mark(Topic.ROOT, root.name, root.name_span, root.tag)
        yield from declarations.root_namespace(root, piece.state)
        if piece.state.format in (RSS, ATOM):
            yield feeds.FEED.at(root.name_span)
        else:
            yield from check_attributes(root)


def _between_entries(piece: Piece, before: State) -> FaultsAndMarks:
    entry = ENTRIES[piece.state.format.entry].top

    def is_field(element: Element) -> bool:
        extension = EXTENSIONS.get(element.vocabulary)
        own = element.vocabulary == CORE and element.local in entry.parts
        return element.is_whole and (own or bool(extension and extension.top.name == element.local))

    for are_fields, run in groupby((own for own in piece.others if not own.broken), is_field):
        for group in by_address(list(run), attrgetter("local"), "loc"):
            if are_fields and (loc := next((own for own in group if own.local == "loc"), None)):
                yield _without_entry(group, loc, entry.name)
            else:
                for element in group:
                    yield from _in_root(element, piece, before)


def _without_entry(fields: list[Element], loc: Element, entry: str) -> Fault:
    name = names.prefixed(loc.prefix, entry)
    fix = names.wrapped((fields[0].tag[0], fields[-1].end), name)
    return WITHOUT_ENTRY.at(loc.name_span, fix, entry=name)


def _in_root(element: Element, piece: Piece, before: State) -> FaultsAndMarks:
    entry = piece.state.format.entry
    is_like_entry = nearest(element.local, [entry]) or element.find("loc")
    if element.vocabulary == CORE and element.is_whole and not element.spoilt and is_like_entry:
        yield from names.rename(element, entry, element.prefix)
        return
    yield from names.misnamed(element, None)
    late = before.seen_entry or any(other.tag < element.tag for other in piece.entries[:1])
    if late and names.is_foreign(element):
        extent = element.line if element.is_whole else None
        yield Mark(Topic.LATE_ELEMENT, "", element.name_span, extent)
