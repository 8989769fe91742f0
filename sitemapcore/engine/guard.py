"""Reads a text before and after a fix, and tells what the fix would lose or invent."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from sitemapcore.findings import ERROR, Fault, Removable
from sitemapcore.patterns import pattern
from sitemapcore.reading.elements import Element, Piece, State
from sitemapcore.reading.grammar import BLANKS, CDATA_CLOSE, CDATA_OPEN
from sitemapcore.reading.markup import read_piece
from sitemapcore.reading.namespaces import CORE
from sitemapcore.rules.structure.nodes import attribute_slots
from sitemapcore.rules.structure.pieces import check_piece, nodes_of
from sitemapcore.rules.structure.schema import Node
from sitemapcore.syntax.urls import Url

_WORD = pattern(r"[^\W_]+")
_BY_VOCABULARY: dict[str, Removable] = {"image": "image", "video": "video", "xhtml": "alternate"}
# Without markup after it, the reader would take the last value for one that was cut off.
_END = "<!---->"


class ReadValue(NamedTuple):
    text: str
    # What goes with it. It is "entry" for the address of a page.
    what: Removable
    # Whether its element is a field that we know, such as `<priority>`.
    is_field: bool
    # Whether it is no field although no error says so, as in a feed's `<link>` inside a `<link>`.
    is_hidden: bool
    in_entry: bool


def read_values(text: str, state: State, is_last: bool = False) -> list[ReadValue]:
    """The values in some XML that starts where the reader is in `state`."""
    text, values = text if is_last else text + _END, list[ReadValue]()
    while (piece := read_piece(text, state, final=True)) is not None:
        values += (value for value in _values(piece, text, state) if _WORD.search(value.text))
        if piece.is_last or piece.state.stopped:
            break
        text, state = text[piece.length :], piece.state
    return values


def _values(piece: Piece, text: str, before: State) -> Iterator[ReadValue]:
    def written(number: int) -> str:
        value = text[slice(*piece.values[number])]
        return value.replace(CDATA_OPEN, "").replace(CDATA_CLOSE, "").strip(BLANKS)

    nodes = nodes_of(piece)
    found = (*piece.faults, *check_piece(piece, before, nodes))
    has_error = any(isinstance(one, Fault) and one.rule.severity == ERROR for one in found)
    outside = [(element, None) for other in piece.others for element in other.walk()]
    for element, node in (*((node.element, node) for node in nodes), *outside):
        is_field = bool(node and node.part and node.part.field)
        for number in element.values:
            what = _what(element, node, written(number))
            yield ReadValue(
                written(number), what, is_field, not (is_field or has_error), bool(node)
            )
        slots = attribute_slots(node) if node else {}
        for attribute in element.attributes.values():
            if attribute.number is not None and Url(written(attribute.number)).is_web:
                is_page = attribute.number in slots and slots[attribute.number].part.is_address
                what = "entry" if is_page else _BY_VOCABULARY.get(element.vocabulary, "value")
                yield ReadValue(written(attribute.number), what, is_page, False, bool(node))
    for value in map(written, piece.loose_text):
        if Url(value).is_web:
            yield ReadValue(value, "entry", False, False, False)


def _what(element: Element, node: Node | None, text: str) -> Removable:
    if node and node.part:
        if node.part.is_address or (element.is_entry and Url(text).is_web):
            return "entry"
    elif (element.vocabulary, element.local) == (CORE, "loc"):
        return "entry"
    return _BY_VOCABULARY.get(element.vocabulary, "value") if Url(text).is_web else "value"


def loss(before: list[ReadValue], after: list[ReadValue]) -> Removable | None:
    """The gravest thing that a fix takes out. It is "entry" too if the fix makes up a page."""
    fields = {value.text for value in before if value.is_field}
    pages = {value.text for value in before if value.what == "entry" or Url(value.text).is_web}
    others = fields - pages
    if any(value.what == "entry" and value.text in others for value in after):
        return "entry"
    kept = [value for value in after if not (value.is_hidden and value.text in fields)]
    gone = Counter(value.text for value in before) - Counter(value.text for value in kept)
    new = Counter(value.text for value in kept) - Counter(value.text for value in before)
    # A fix may part a value in two, or join two, so these are compared word by word.
    words = set(_WORD.findall(" ".join(new)))
    lost = {
        value.what
        for value in before
        if value.text in gone
        and not (value.is_hidden and value.text in fields)
        and not words.issuperset(_WORD.findall(value.text))
    }
    gravest: tuple[Removable, ...] = ("entry", "video", "image", "alternate", "value")
    return next((what for what in gravest if what in lost), None)


def pages_in(text: str, state: State) -> list[str]:
    return [value.text for value in read_values(text, state) if value.what == "entry"]
