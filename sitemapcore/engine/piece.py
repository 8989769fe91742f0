"""One piece of a file after the reader and the structure rules have been through it."""

from bisect import bisect_right
from collections import Counter
from collections.abc import Iterable
from functools import cached_property
from operator import sub
from typing import TYPE_CHECKING, Final, NamedTuple, TypeAlias

from sitemapcore.findings import Fault, Rule, Span
from sitemapcore.reading.elements import TEXT, Element, Piece, ReaderState
from sitemapcore.reading.namespaces import FOREIGN
from sitemapcore.rules.structure.nodes import ENTRY_END, OTHER_TEXT
from sitemapcore.rules.structure.pieces import check_piece, nodes_of, release, slots_of
from sitemapcore.rules.structure.schema import Mark, Node, Topic

if TYPE_CHECKING:
    from sitemapcore.engine.guard import Guard


# How many faults there are by rule and by the label of their fix, and marks by topic and key.
Counts: TypeAlias = Counter[tuple[Rule | Topic, str]]

# The label of a fix that deletes a repeat, which is safe only if the values are the same too.
DEPENDS_ON_VALUES: Final = "twin"


def counts_of(found: Iterable[Fault | Mark]) -> Counts:
    return Counter(
        (item.topic, item.key) if isinstance(item, Mark) else (item.rule, _label(item))
        for item in found
    )


def by_rule(found: Iterable[Fault | Mark]) -> dict[Rule, list[Fault]]:
    faults: dict[Rule, list[Fault]] = {}
    for fault in sorted((f for f in found if isinstance(f, Fault)), key=lambda f: f.start):
        faults.setdefault(fault.rule, []).append(fault)
    return faults


def _label(fault: Fault) -> str:
    if not fault.fix:
        return ""
    return DEPENDS_ON_VALUES if fault.fix.twin else fault.fix.label


def add_counts(total: Counts, counts: Counts, times: int = 1) -> None:
    for key, count in counts.items():
        total[key] += count * times


class ValueElement(NamedTuple):
    """Where the element that holds a value stands."""

    tag: Span
    parent_start: int
    # What to delete in order to remove it. A required element takes its parent along.
    extent: Span


class ParsedPiece:
    """A piece's faults of markup and its values' slots. Offsets count from the piece's start."""

    def __init__(self, piece: Piece, before: ReaderState) -> None:
        text = piece.text
        self._text, self._before = text[: piece.length], before
        self.length = piece.length
        self.after = before if piece.state == before else piece.state
        self.peeked, self.is_last = piece.peeked, piece.is_last
        self.reusable, self.mended = piece.reusable, piece.mended
        self.entries = [entry.line for entry in piece.entries]
        self.indents = [
            (span, depth)
            for span, depth, parent in piece.indents
            if parent is piece.root or _has_only_indentation(parent)
        ]

        nodes = nodes_of(piece)
        found = [*piece.faults, *check_piece(piece, before, nodes)]
        self.faults = by_rule(found)
        self.marks = sorted((m for m in found if isinstance(m, Mark)), key=lambda m: m.span)
        self.counts = counts_of(found)

        # These three lists have an item for each value.
        self.spans = piece.values.copy()
        self.slots = [OTHER_TEXT] * len(self.spans)
        self.elements: list[ValueElement | None] = [None] * len(self.spans)
        for number, slot, node in slots_of(piece, nodes):
            self.slots[number], self.elements[number] = slot, _element_of(node) if node else None
        release(nodes)
        if piece.state.format is not TEXT:
            self._add_entry_ends()
        self.ends = [end for _, end in self.spans]
        # Stray text at its start, such as the comma that JavaScript puts between a list's items.
        self.leading = [text[start:end] for start, end in self.spans[:1] if start == 0 < end]
        # The length of the markup before each value.
        self.gaps = list(map(sub, [start for start, _ in self.spans], [0, *self.ends]))

    def _add_entry_ends(self) -> None:
        # An entry that lacks its end tag reaches over those that were taken for its children.
        starts = [start for start, _ in self.entries[1:]] + [self.length]
        ends = [min(end, start) for (_, end), start in zip(self.entries, starts, strict=False)]
        # Broken markup without an entry ends in a value too, so that pieces can be laid in a row.
        without_entry = [self.length] if self.mended else []
        for end in ends or without_entry:
            at = bisect_right(self.spans, (end, end))
            self.spans.insert(at, (end, end))
            self.slots.insert(at, ENTRY_END if ends else OTHER_TEXT)
            self.elements.insert(at, None)

    @cached_property
    def guard(self) -> "Guard":
        from sitemapcore.engine.guard import Guard

        faults = [fault for of_rule in self.faults.values() for fault in of_rule]
        return Guard(self._text, self._before, self.is_last, faults)


def _element_of(node: Node) -> ValueElement:
    parent = (node.parent or node).element
    removed = parent if node.part and node.part.required else node.element
    return ValueElement(node.element.tag, parent.tag[0], removed.line)


def _has_only_indentation(element: Element | None) -> bool:
    """Whether the blanks directly inside this element mean nothing."""
    if element is None or element.inherited:
        return True
    holds_elements = bool(element.children) and not element.values
    return holds_elements and element.vocabulary not in (FOREIGN, "xhtml")
