"""Reads a piece before and after a fix, and tells what the fix would lose or invent."""

from collections import Counter
from collections.abc import Iterator
from functools import cached_property
from typing import NamedTuple

from sitemapcore.engine.storage import Change, applied
from sitemapcore.findings import ERROR, REMOVABLE, Fault, Fix, Removable
from sitemapcore.patterns import pattern
from sitemapcore.reading.elements import Element, Piece, ReaderState
from sitemapcore.reading.grammar import BLANKS, CDATA_CLOSE, CDATA_OPEN
from sitemapcore.reading.markup import read_pieces
from sitemapcore.reading.namespaces import CORE
from sitemapcore.rules.structure.nodes import attribute_slots
from sitemapcore.rules.structure.pieces import check_piece, nodes_of, release
from sitemapcore.rules.structure.schema import Node
from sitemapcore.values.urls import Url

_WORD = pattern(r"[^\W_]+")
_BY_VOCABULARY: dict[str, Removable] = {"image": "image", "video": "video", "xhtml": "alternate"}
# Without markup after it, the reader would take the last value for one that was cut off.
_END = "<!---->"
# A piece with more faults has all its suggestions tried at once, which keeps the time linear.
_MOST_TRIED_SINGLY = 16


class ReadValue(NamedTuple):
    """A text or an attribute's address, as the reader understands it."""

    text: str
    # What goes with it. It is "entry" for the address of a page.
    what: Removable
    # Whether its element is a field that we know, such as `<priority>`.
    is_field: bool
    # Whether it is no field although no error says so, as inside a feed's `<description>`.
    is_hidden: bool
    in_entry: bool


class Guard:
    """Tries the fixes of one piece. Safe fixes keep the meaning by their rule, and are let pass."""

    def __init__(self, text: str, state: ReaderState, is_last: bool, faults: list[Fault]) -> None:
        self._text, self._state, self._is_last = text, state, is_last
        self._fixes = [fault.fix for fault in faults if fault.fix and not fault.fix.safe]
        self._vetted: dict[int, Fault] = {}

    def vetted(self, fault: Fault) -> Fault:
        """The fault with its fix made a removal if it loses a value, or gone if it loses a page."""
        if not fault.fix or fault.fix.safe:
            return fault
        if id(fault) not in self._vetted:
            fix = fault.fix
            if len(self._fixes) <= _MOST_TRIED_SINGLY:
                lost = self._loss([fix])
            else:
                lost = None if fix.removes else self._loss_of_all
            vetted = None if lost == "entry" else fix._replace(removes=fix.removes or lost)
            self._vetted[id(fault)] = fault._replace(fix=vetted)
        return self._vetted[id(fault)]

    @cached_property
    def _before(self) -> list[ReadValue]:
        return read_values(self._text, self._state, self._is_last)

    @cached_property
    def _loss_of_all(self) -> Removable | None:
        """There is no telling which fix is to blame for a loss, so then none is offered."""
        return "entry" if self._loss([fix for fix in self._fixes if not fix.removes]) else None

    def _loss(self, fixes: list[Fix]) -> Removable | None:
        text, changes = self._text, list[Change]()
        for fix in sorted(
            fixes, key=lambda fix: min([edit.start for edit in fix.edits], default=0)
        ):
            # An edit before the piece takes away the last entry's end tag, which holds no value.
            edits = sorted((edit for edit in fix.edits if edit.start >= 0), key=lambda e: e[:2])
            if edits and not (changes and edits[0].start < changes[-1][1]):
                changes += [
                    (a, b, t if isinstance(t, str) else text[slice(*t)]) for a, b, t, _ in edits
                ]
        return loss(self._before, read_values(applied(text, changes), self._state))


def read_values(text: str, state: ReaderState, is_last: bool = False) -> list[ReadValue]:
    """The values in some XML that starts where the reader is in `state`."""
    values = list[ReadValue]()
    for piece in read_pieces(text if is_last else text + _END, state, final=True):
        values += _values(piece, state)
        state = piece.state
    return values


def _values(piece: Piece, before: ReaderState) -> Iterator[ReadValue]:
    def written(number: int) -> str:
        value = piece.text[slice(*piece.values[number])]
        return value.replace(CDATA_OPEN, "").replace(CDATA_CLOSE, "").strip(BLANKS)

    nodes = nodes_of(piece)
    found = (*piece.faults, *check_piece(piece, before, nodes))
    has_error = any(isinstance(item, Fault) and item.rule.severity == ERROR for item in found)
    release(nodes)
    outside = [(element, None) for other in piece.others for element in other.walk()]
    for element, node in (*((node.element, node) for node in nodes), *outside):
        is_field = bool(node and node.part and node.part.field)
        for value in map(written, element.values):
            # Between elements, a comma or a bracket is a template's slip and no value.
            if _WORD.search(value) or (value and not element.children):
                is_hidden = not (is_field or has_error)
                yield ReadValue(value, _what(element, node, value), is_field, is_hidden, bool(node))
        slots = attribute_slots(node) if node else {}
        for *_, number in element.attributes.values():
            if number is not None and Url(written(number)).is_web:
                is_page = number in slots and slots[number].part.is_address
                what = "entry" if is_page else _BY_VOCABULARY.get(element.vocabulary, "value")
                yield ReadValue(written(number), what, is_page, False, bool(node))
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
    if not (fields - pages).isdisjoint(value.text for value in after if value.what == "entry"):
        return "entry"
    old, new = (Counter(value.text for value in values) for values in (before, after))
    # A field that the fix hides is as good as gone.
    hidden = Counter(value.text for value in after if value.is_hidden and value.text in fields)
    new -= hidden - Counter(value.text for value in before if not value.is_field)
    # A fix may part a value in two, or join two, so what differs is compared word by word.
    words = set(_WORD.findall(" ".join(new - old)))
    gone = {text for text in old - new if not words.issuperset(_WORD.findall(text) or [text])}
    lost = {value.what for value in before if value.text in gone}
    return next((what for what in REMOVABLE if what in lost), None)


def pages_in(text: str, state: ReaderState) -> list[str]:
    return [value.text for value in read_values(text, state) if value.what == "entry"]
