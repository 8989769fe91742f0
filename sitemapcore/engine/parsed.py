"""One piece of the file, as the reader and the structure rules see it."""

from bisect import bisect_right
from typing import NamedTuple

from sitemapcore.engine import guard
from sitemapcore.engine.chunk import applied
from sitemapcore.engine.tally import tally_of
from sitemapcore.findings import Fault, Fix, Removable, Rule, Span
from sitemapcore.reading.elements import TEXT, Element, Piece, State
from sitemapcore.reading.namespaces import FOREIGN
from sitemapcore.rules.structure.marks import Mark
from sitemapcore.rules.structure.nodes import ENTRY_END, OTHER_TEXT
from sitemapcore.rules.structure.pieces import check_piece, nodes_of, slots_of
from sitemapcore.rules.structure.schema import Node


class Holder(NamedTuple):
    """The element that holds a value."""

    tag: Span
    parent_start: int
    # What to delete in order to remove it. A required element takes its parent along.
    extent: Span


class Parsed:
    """Its offsets count from the start of the piece."""

    def __init__(self, piece: Piece, text: str, before: State) -> None:
        self._text, self._before = text[: piece.length], before
        self._guarded: dict[tuple[Rule, int], Fault] = {}
        self.length = piece.length
        self.after = before if piece.state == before else piece.state
        self.peeked = piece.peeked
        self.is_last = piece.is_last
        self.reusable, self.mended = piece.reusable, piece.mended
        self.entries = [entry.line for entry in piece.entries]
        self.indents = [
            (span, depth)
            for span, depth, holder in piece.indents
            if holder is piece.root or _is_layout(holder)
        ]
        nodes = nodes_of(piece)
        found = [*piece.faults, *check_piece(piece, before, nodes)]
        self.faults: dict[Rule, list[Fault]] = {}
        for fault in sorted((f for f in found if isinstance(f, Fault)), key=lambda f: f.start):
            self.faults.setdefault(fault.rule, []).append(fault)
        self.marks = sorted((m for m in found if isinstance(m, Mark)), key=lambda m: m.span)
        self.tally = tally_of(found)

        self.spans = piece.values.copy()
        self.slots = [OTHER_TEXT] * len(self.spans)
        self.holders: list[Holder | None] = [None] * len(self.spans)
        for number, slot, node in slots_of(piece, nodes):
            self.slots[number], self.holders[number] = slot, _holder(node) if node else None
        if piece.state.format is not TEXT:
            self._end_entries()

    def guarded(self, rule: Rule, nth: int) -> Fault:
        """A fault whose fix is a removal if it loses a value, and is gone if it loses a page."""
        if (rule, nth) not in self._guarded:
            fault = self.faults[rule][nth]
            if fault.fix and not fault.fix.safe and (what := self._loss(fault.fix)):
                what = what if what == "entry" else fault.fix.removes or what
                fault = fault._replace(
                    fix=None if what == "entry" else fault.fix._replace(removes=what)
                )
            self._guarded[rule, nth] = fault
        return self._guarded[rule, nth]

    def _loss(self, fix: Fix) -> Removable | None:
        text = self._text
        if len(text) * sum(map(len, self.faults.values())) > 2_000_000:
            return None
        changes = sorted(
            [
                (a, b, new if isinstance(new, str) else text[slice(*new)])
                for a, b, new, _ in fix.edits
            ],
            key=lambda change: change[:2],
        )
        before = guard.read_values(text, self._before, self.is_last)
        return guard.loss(before, guard.read_values(applied(text, changes), self._before))

    def _end_entries(self) -> None:
        # An entry that lacks its end tag reaches over those that were taken for its children.
        starts = [start for start, _ in self.entries[1:]] + [self.length]
        for (_, end), following in zip(self.entries, starts, strict=False):
            end = min(end, following)
            at = bisect_right(self.spans, (end, end))
            self.spans.insert(at, (end, end))
            self.slots.insert(at, ENTRY_END)
            self.holders.insert(at, None)


def _holder(node: Node) -> Holder:
    parent = (node.parent or node).element
    removed = parent if node.part and node.part.required else node.element
    return Holder(node.element.tag, parent.tag[0], removed.line)


def _is_layout(holder: Element | None) -> bool:
    """Whether blanks directly inside this element are only indentation."""
    if holder is None or holder.inherited:
        return True
    return (
        bool(holder.children) and not holder.values and holder.vocabulary not in (FOREIGN, "xhtml")
    )
