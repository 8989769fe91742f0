"""Carries a stored fault, with its fix, to its place in the file."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import NamedTuple

from sitemapcore.engine.block import Block
from sitemapcore.engine.document import Change, Document, applied
from sitemapcore.engine.hits import Frame, Hit
from sitemapcore.engine.positions import Positions
from sitemapcore.findings import NEXT_ENTRY, WHOLE, Edit, Fault, Fix, FixKind, Rule, Span
from sitemapcore.reading.characters import Decoded, escape
from sitemapcore.reading.grammar import BLANKS
from sitemapcore.rules.across.stretch import Place

Params = Mapping[str, str | int]

# No message quotes more than this.
_LONGEST_QUOTE = 2_000


class Placed(NamedTuple):
    rule: Rule
    start: int
    end: int
    # The rule's own, and: `found`, the offending text; `value` and `name`, what it is part of;
    # `correction`, what to write; `line` and `file`, where it came first.
    params: Params
    changes: tuple[Change, ...] = ()
    safe: bool = False
    # The addresses that the fix takes out of the file.
    removes: tuple[str, ...] = ()

    @property
    def kind(self) -> FixKind | None:
        if not self.changes:
            return None
        return "safe" if self.safe else "removal" if self.removes else "suggested"


def rough_start(block: Block, base: int, hit: Hit) -> int:
    """Orders the hits of a rule, and is cheaper than placing them. Never past the true start."""
    frame, number, fault = hit
    start = max(fault.start, 0) if isinstance(fault, Fault) else 0
    if frame is Frame.FILE:
        return start
    if frame is Frame.SHAPE:
        return base + block.span_in(number, (start, start))[0]
    return base + block.value_span(number)[0] + start


def place_in_file(
    fault: Fault, positions: Positions, base: int = 0, carry: Callable[[Span], Span] | None = None
) -> Placed:
    """For a fault whose offsets, after `carry`, count from `base`."""

    def placed(span: Span) -> Span:
        start, end = carry(span) if carry else span
        return base + start, base + end

    start, end = placed((fault.start, fault.end))
    params = {"found": positions.text(start, min(end, start + _LONGEST_QUOTE))}
    changes = []
    for edit in fault.fix.edits if fault.fix else ():
        low, high = placed((edit.start, edit.end))
        if edit.hugs == "before":
            before = positions.text(low - _LONGEST_QUOTE, low)
            low = high = low - len(before) + len(before.rstrip(BLANKS))
        elif edit.hugs == "after":
            after = positions.text(low, low + _LONGEST_QUOTE)
            low = high = low + len(after) - len(after.lstrip(BLANKS))
        new = edit.text if isinstance(edit.text, str) else positions.text(*placed(edit.text))
        changes.append((low, high, new))
        if new and (low, high) == (start, end) and isinstance(edit.text, str):
            params["correction"] = new
    safe = bool(fault.fix and fault.fix.safe)
    return Placed(fault.rule, start, end, {**params, **fault.params}, tuple(changes), safe)


class Placer:
    def __init__(self, document: Document, locate: Callable[[Place], Params]) -> None:
        self._positions = document.positions
        # A text that is not a true copy of its file gets no fixes.
        self._fixable = document.flaw is None
        self._locate = locate

    def place(self, block: Block, base: int, hit: Hit) -> Placed:
        frame, number, fault = hit
        if frame is Frame.TEXT:
            placed = self._in_value(block, base, hit)
        else:
            assert isinstance(fault, Fault)
            if frame is Frame.SHAPE:
                placed = place_in_file(fault, self._positions, base, partial(block.span_in, number))
            else:
                start = 0 if frame is Frame.FILE else base + block.value_span(number)[0]
                placed = place_in_file(fault, self._positions, start)
        return placed if self._fixable else placed._replace(changes=(), safe=False)

    def _in_value(self, block: Block, base: int, hit: Hit) -> Placed:
        _, number, fault = hit
        piece, hole = block.hole_of(number)
        plan, origin = block.plans[piece], base + block.value_span(number)[0]
        literal = plan.fields[hole].written_as == "literal"
        decoded = Decoded(block.raw_value(number), literal)
        text = decoded.text.strip(BLANKS)
        lead = len(decoded.text) - len(decoded.text.lstrip(BLANKS)) if text else 0
        params: dict[str, str | int] = {"value": text, "name": plan.names[hole]}
        if not isinstance(fault, Fault):
            fault, other = fault(number, text)
            params |= self._locate(other) if other else {}

        def ended(end: int) -> int:
            return len(text) if end == WHOLE[1] else end

        low, high = lead + fault.start, lead + ended(fault.end)
        start, end = decoded.span(low, high)
        params["found"] = decoded.text[low:high]
        fix, changes = fault.fix or Fix(False, ()), []
        if fix.removes:
            entry = next((own.entry for own in plan.listings if own.hole == hole), None)
            if removed := entry if fix.removes == "entry" else plan.elements.get(hole):
                first, last = block.span_in(piece, removed)
                changes = [(base + first, base + last, "")]
        elif fix.edits:
            edits = [(edit.start, ended(edit.end), _new_text(edit)) for edit in fix.edits]
            gap = "\n" if literal else "</loc></url><url><loc>"
            changes = [
                (origin + part.start, origin + part.end, _new_text(part).replace(NEXT_ENTRY, gap))
                for first, last, new in edits
                for part in decoded.edits(lead + first, lead + last, new)
            ]
            corrected = applied(decoded.text, edits, -lead).strip(BLANKS)
            if corrected not in ("", text) and not {"\n", NEXT_ENTRY} & set(corrected):
                params["correction"] = corrected if decoded.is_literal else escape(corrected)
        params |= fault.params
        span, removes = (origin + start, origin + end), (text,) if fix.removes == "entry" else ()
        return Placed(fault.rule, *span, params, tuple(changes), fix.safe, removes)


def _new_text(edit: Edit) -> str:
    assert isinstance(edit.text, str), "only elements are moved"
    return edit.text
