"""Elements that stand between the entries of a sitemap."""

from operator import attrgetter

from sitemapcore.findings import Edit, Fault, Fix, Instead
from sitemapcore.reading.elements import Element, Piece, ReaderState, before_last_end_tag
from sitemapcore.reading.namespaces import CORE
from sitemapcore.rules.structure import names
from sitemapcore.rules.structure.children import by_address
from sitemapcore.rules.structure.links import code_of
from sitemapcore.rules.structure.places import check_unplaced, deletion, is_entry_field
from sitemapcore.rules.structure.schema import MISPLACED, FaultsAndMarks, Mark, Topic
from sitemapcore.rules.structure.vocabularies import ENTRIES
from sitemapcore.values.spelling import nearest

WITHOUT_ENTRY = MISPLACED.variant("address")
OUTSIDE_ENTRY = MISPLACED.variant("outside")


def check_between_entries(piece: Piece, before: ReaderState) -> FaultsAndMarks:
    for are_fields, row in _rows(piece):
        for group in by_address(row, attrgetter("name"), names.core_name("loc", piece.state)):
            if are_fields:
                yield _outside_their_entry(group, piece, before)
            else:
                for element in group:
                    yield from _in_root(element, piece, before)


def _rows(piece: Piece) -> list[tuple[bool, list[Element]]]:
    """The elements in rows, which either are the fields of entries or are not.

    An element of an unknown namespace goes with the field before it.
    """
    entry = ENTRIES[piece.state.format.entry].top
    rows: list[tuple[bool, list[Element]]] = []
    for element in (other for other in piece.others if not other.has_faulty_tag):
        follows_field = bool(rows) and rows[-1][0]
        is_field = is_entry_field(element, entry) or (follows_field and names.is_foreign(element))
        is_field &= element.is_whole
        if not rows or is_field != follows_field:
            rows.append((is_field, []))
        rows[-1][1].append(element)
    return rows


def entry_after_its_address(piece: Piece) -> Element | None:
    """The entry that has no `<loc>` because that stands just before its start tag."""
    entry = piece.entries[0] if piece.entries else None
    if entry is None or entry.values or not _can_take_fields(entry):
        return None
    last = next((one for one in reversed(piece.others) if one.end <= entry.indent), None)
    follows_address = last and last.is_whole and last.name == names.core_name("loc", piece.state)
    return entry if follows_address and not entry.find("loc") else None


def _can_take_fields(entry: Element) -> bool:
    """Whether fields can be put into the entry. They cannot if it is written as `<url/>`."""
    return entry.end_name is not None or bool(entry.children)


def _outside_their_entry(fields: list[Element], piece: Piece, before: ReaderState) -> Fault:
    """The fault of a row of fields that stand between entries.

    Its fix gives them an entry if they have an address, and otherwise moves them into the entry
    beside them.
    """
    first, last = fields[0], fields[-1]
    span, name = (first.tag[0], last.end), names.core_name(piece.state.format.entry, piece.state)
    loc = next(
        (field for field in fields if field.name == names.core_name("loc", piece.state)), None
    )
    # A fix cannot reach back to an end tag that is broken, so this one waits until that is mended.
    if piece.entries and piece.entries[0].tag < first.tag:
        return OUTSIDE_ENTRY.at(first.name_span, entry=name)
    following = piece.entries[0] if piece.entries and last is piece.others[-1] else None
    follows_entry = before.seen_entry and first is piece.others[0]
    # Fields before the address may be the last ones of the entry before.
    if loc and loc is not first and follows_entry:
        return WITHOUT_ENTRY.at(loc.name_span, entry=name)
    if loc and not (following and following is entry_after_its_address(piece)):
        return WITHOUT_ENTRY.at(loc.name_span, names.wrapped(span, name), entry=name)
    # Fields on the line of the next entry, and not on that of the last, were meant for the next.
    leans_forward = following and following.indent == following.tag[0] and first.indent < span[0]
    forward = _into(following, first, last) if following and _can_take_fields(following) else None
    if forward and (loc or leans_forward or not before.seen_entry):
        fix: Fix | None = Fix(False, forward)
    elif follows_entry:
        # The blanks after the end tag go with it, unless a comment follows them.
        end_tag = before_last_end_tag(name), 0 if first.indent else span[0]
        edits = Edit(*end_tag, ""), Edit(last.end, last.end, f"</{name}>")
        instead = _if_linked(fields, following, forward, piece) if following and forward else None
        fix = Fix(False, edits, instead=instead)
    else:
        fix = None
    return OUTSIDE_ENTRY.at(first.name_span, fix, entry=name)


def _into(entry: Element, first: Element, last: Element) -> tuple[Edit, ...]:
    """Moves a row of fields to the start of the entry after them."""
    start = entry.tag[1]
    return Edit(start, start, (first.tag[0], last.end)), Edit(first.indent, last.end, "")


def _if_linked(
    fields: list[Element], entry: Element, edits: tuple[Edit, ...], piece: Piece
) -> Instead | None:
    """Lets `edits` move a link into the next entry, if the link's address is that entry's.

    Such a link is the entry's link to itself, unless the entry has one for that language.
    """
    loc, links = entry.find("loc"), [field for field in fields if field.vocabulary == "xhtml"]
    taken = {code_of(child) for child in entry.children if child.vocabulary == "xhtml"}
    hrefs = (link.attributes.get("href") for link in links if code_of(link) not in taken)
    spans = tuple(href.value_span for href in hrefs if href)
    if not (spans and loc and loc.value is not None):
        return None
    return Instead(piece.values[loc.value], spans, edits)


def _in_root(element: Element, piece: Piece, before: ReaderState) -> FaultsAndMarks:
    entry = piece.state.format.entry
    is_like_entry = nearest(element.local, [entry]) or element.find("loc")
    is_intact = element.is_whole and not element.has_unreliable_text
    if element.vocabulary == CORE and is_intact and is_like_entry:
        yield from names.rename(element, entry, element.prefix)
        return
    root = names.core_name(piece.state.format.root, piece.state)
    yield from check_unplaced(element, root, piece.state, deletion(element, bool(element.children)))
    late = before.seen_entry or any(other.tag < element.tag for other in piece.entries[:1])
    if late and element.is_in_root and names.is_foreign(element) and not element.holds_entries:
        extent = element.line if element.is_whole else None
        yield Mark(Topic.LATE_ELEMENT, "", element.name_span, extent)
