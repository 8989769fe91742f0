"""Takes a piece to the rules for its format."""

from sitemapcore.reading.model import ATOM, RSS, TEXT, Element, Piece, State
from sitemapcore.reading.namespaces import CORE
from sitemapcore.rules.fields.addresses import PAGE_LINE
from sitemapcore.rules.structure import declarations, feeds, hreflang, names
from sitemapcore.rules.structure.elements import STRAY_TEXT, attributes, check_element
from sitemapcore.rules.structure.notes import Listing, Mark, Notes, Value
from sitemapcore.rules.structure.vocabularies import ENTRIES, EXTENSIONS
from sitemapcore.syntax.spelling import nearest


def check_piece(piece: Piece, before: State) -> Notes:
    format = piece.state.format
    yield from _frame(piece)
    if format is TEXT:
        for line in piece.entries:
            yield Value(0, PAGE_LINE, "loc")
            yield Listing(0, line.line)
    elif format in (RSS, ATOM):
        for entry in piece.entries:
            yield from feeds.rss_item(entry) if format is RSS else feeds.atom_entry(entry)
    else:
        if not piece.state.trailing:
            yield from _between_entries(piece, before)
        for entry in piece.entries:
            yield from _entry(entry, piece.state)


def _frame(piece: Piece) -> Notes:
    if not piece.state.root_broken:
        yield from (Mark("unbound", prefix, span) for prefix, span in piece.unbound)
    if piece.encoding:
        yield Mark("encoding", piece.encoding.value, piece.encoding.value_span)
    if piece.root_end:
        yield Mark("root-end", "", piece.root_end)
    if root := piece.root:
        yield Mark("root", root.name, root.name_span, root.tag)
        yield from declarations.root_namespace(root, piece.state)
        if piece.state.format in (RSS, ATOM):
            yield feeds.FEED.at(root.name_span)
        else:
            yield from attributes(root)


def _between_entries(piece: Piece, before: State) -> Notes:
    # A broken tag leaves parts of itself behind as text and elements.
    if piece.reusable:
        yield from (Value(hole, STRAY_TEXT, piece.state.format.root) for hole in piece.loose_text)
    for element in piece.others:
        if element.broken:
            continue
        entry = piece.state.format.entry
        if element.vocabulary == CORE and element.is_whole and nearest(element.local, [entry]):
            yield from names.rename(element, entry, element.prefix)
            continue
        yield from names.misnamed(element, None)
        late = before.seen_entry or any(other.tag < element.tag for other in piece.entries[:1])
        if late and names.is_foreign(element):
            yield Mark("late", "", element.name_span, element.line if element.is_whole else None)


def _entry(entry: Element, state: State) -> Notes:
    for child in entry.children:
        names.claim(child)
    yield from declarations.entry_namespaces(entry, state)
    vocabulary = ENTRIES[entry.local.lower()]
    if entry.damaged:
        yield from _values_only(entry)
        return
    if vocabulary.top.name != state.format.entry:
        yield names.MIXED.at(entry.name_span, root=state.format.root, entry=state.format.entry)
    yield from names.rename(entry, vocabulary.top.name, entry.prefix)
    yield from check_element(entry, entry, vocabulary.top, vocabulary, entry)
    loc = entry.find("loc")
    yield from hreflang.listing(entry, loc.value if loc else None)


def _values_only(entry: Element) -> Notes:
    """The structure of a damaged entry is a guess, but a value between its own tags is not."""
    listed = False
    for element in entry.walk():
        own = ENTRIES[entry.local.lower()] if element.vocabulary == CORE else None
        vocabulary = own or EXTENSIONS.get(element.vocabulary)
        part = vocabulary and vocabulary.parts.get(element.local)
        if part and part.field and element.value is not None:
            yield Value(element.value, part.field, element.name)
            if own and part.name == "loc" and not listed:
                listed = True
                yield Listing(element.value, entry.line, None)
