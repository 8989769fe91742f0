"""Takes a piece of the file to the structure rules, and tells what each of its values is."""

from collections.abc import Iterator

from sitemapcore.reading.elements import ATOM, RSS, TEXT, Piece, ReaderState
from sitemapcore.rules.structure import declarations, feeds, names, nodes, outside
from sitemapcore.rules.structure.attributes import check_attributes
from sitemapcore.rules.structure.children import check_children
from sitemapcore.rules.structure.schema import FaultsAndMarks, Mark, Node, Slot, Topic, slot
from sitemapcore.rules.structure.vocabularies import ENTRIES, LINE

LINE_SLOT = Slot(LINE, "loc", ends_entry=True)


def nodes_of(piece: Piece) -> list[Node]:
    """Every element of every entry, with its name resolved."""
    entries = () if piece.state.format is TEXT else piece.entries
    trees = (names.with_descendants(names.entry_node(entry, piece.state)) for entry in entries)
    return [node for tree in trees for node in tree.walk()]


def release(all_nodes: list[Node]) -> None:
    """Frees the nodes. They refer to each other, which would keep them in memory."""
    for node in all_nodes:
        node.children.clear()


def check_piece(piece: Piece, before: ReaderState, all_nodes: list[Node]) -> FaultsAndMarks:
    yield from unbound_prefixes(piece)
    yield from _frame(piece)
    yield from feeds.check_channel(piece, before)
    # The entry that follows its own address has that one fault, and does not also lack an address.
    mended_entry = None
    if _has_strict_frame(piece.state):
        yield from outside.check_between_entries(piece, before)
        mended_entry = outside.entry_after_its_address(piece)
    for node in all_nodes:
        yield from nodes.check_node(node)
        if not (node.entry.element.has_guessed_structure or node.element is mended_entry):
            yield from check_children(node, node.children)


def slots_of(piece: Piece, all_nodes: list[Node]) -> Iterator[tuple[int, Slot, Node | None]]:
    """The number, slot and node of each value that is checked. A later one overrules."""
    if piece.state.format is TEXT:
        yield from ((0, LINE_SLOT, None) for _ in piece.entries)
    yield from ((number, nodes.COMMENT, None) for number in piece.comments)
    yield from ((number, nodes.OTHER_ATTRIBUTE, None) for number in piece.attribute_values)
    # A broken tag leaves parts of itself behind as text.
    if _has_strict_frame(piece.state) and piece.reusable:
        stray = slot(nodes.STRAY_TEXT, piece.state.format.root)
        yield from ((number, stray, None) for number in piece.loose_text)
    for node in all_nodes:
        yield from ((number, found, node) for number, found in nodes.attribute_slots(node).items())
        yield from ((number, nodes.text_slot(node), node) for number in node.element.values)


def _has_strict_frame(state: ReaderState) -> bool:
    return state.format.entry in ENTRIES and not state.trailing


def unbound_prefixes(piece: Piece) -> Iterator[Mark]:
    # A root whose tag is broken may have been meant to declare any prefix.
    if piece.state.root_broken:
        return
    for prefix, span in piece.unbound:
        yield Mark(Topic.UNBOUND_PREFIX, prefix, span)


def _frame(piece: Piece) -> FaultsAndMarks:
    if piece.encoding:
        yield Mark(Topic.ENCODING, piece.encoding.value, piece.encoding.value_span)
    for element in piece.left_open:
        yield Mark(Topic.LEFT_OPEN, element.name, element.tag, element.tag)
    for name, at in piece.never_closed:
        yield Mark(Topic.NEVER_CLOSED, name, (at, at), (at, at))
    if piece.root_end:
        yield Mark(Topic.ROOT_END, "", piece.root_end)
    if root := piece.root:
        yield Mark(Topic.ROOT, root.name, root.name_span, root.tag)
        yield from declarations.root_namespace(root, piece.state)
        if piece.state.format in (RSS, ATOM):
            yield feeds.FEED.at(root.name_span)
        else:
            yield from check_attributes(root)
