"""Carries a fault, with its fix, to its place in the file."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from sitemapcore.engine.chunk import Change, applied
from sitemapcore.engine.guard import pages_in
from sitemapcore.engine.scan import Located, Scan
from sitemapcore.findings import NEXT_ENTRY, TAG, WHOLE, Fault, Fix, FixKind, Removable, Rule, Span
from sitemapcore.reading.characters import Decoded, decode, escape
from sitemapcore.reading.elements import TEXT, State
from sitemapcore.reading.grammar import BLANKS

# No message quotes more than this.
_LONGEST_QUOTE = 2_000


class Placed(NamedTuple):
    """A fault whose offsets count from the start of the file."""

    rule: Rule
    start: int
    end: int
    # The rule's own, and: `found`, the offending text; `value` and `name`, what it is part of;
    # `correction`, what to write; `line` and `file`, where it came first.
    params: Mapping[str, str | int]
    kind: FixKind | None = None
    changes: tuple[Change, ...] = ()
    # The addresses that the fix takes out of the file.
    removes: tuple[str, ...] = ()
    first: tuple[int, int] | None = None
    what: Removable | None = None

    def without_fix(self) -> "Placed":
        return self._replace(kind=None, changes=(), removes=())


def in_markup(fault: Fault, text: Callable[[int, int], str], base: int) -> Placed:
    """For a fault whose offsets count in `text`, which stands at `base` in the file."""
    rule, start, end, fix, own_params, _ = fault
    params = {"found": text(start, min(end, start + _LONGEST_QUOTE))}
    changes = []
    for low, high, new, hugs in fix.edits if fix else ():
        if hugs == "before":
            before = text(low - _LONGEST_QUOTE, low)
            low = high = low - len(before) + len(before.rstrip(BLANKS))
        elif hugs == "after":
            after = text(low, low + _LONGEST_QUOTE)
            low = high = low + len(after) - len(after.lstrip(BLANKS))
        if new and isinstance(new, str) and (low, high) == (start, end):
            params["correction"] = new
        changes.append((low, high, new if isinstance(new, str) else text(*new)))
    kind = fix.kind if fix and changes else None
    what = fix and fix.removes
    if fix and fix.twin and text(*fix.twin) != text(start, end):
        kind, what = "removal", "value"
    moved = tuple([(base + low, base + high, new) for low, high, new in changes])
    return Placed(rule, base + start, base + end, {**params, **own_params}, kind, moved, what=what)


def in_value(fault: Fault, scan: Scan, number: int, base: int) -> Placed:
    """For a fault whose offsets count in a value after decoding and trimming."""
    decoded = Decoded(scan.values[number], _is_literal(scan, number))
    text, lead = _trimmed(decoded.text)
    params: dict[str, str | int] = {"value": text, "name": scan.slots[number].name}
    if fault.start == TAG[0]:
        start, end = _holder_span(scan, number, whole=False)
        params["found"] = scan.text[start : min(end, start + _LONGEST_QUOTE)]
    else:
        low, high = lead + fault.start, lead + _ended(fault.end, text)
        start, end = (scan.span(number)[0] + at for at in decoded.span(low, high))
        params["found"] = decoded.text[low:high]
    fix = fault.fix
    changes = value_changes(fix, scan, number, base) if fix else ()
    if fix and fix.edits and not fix.action:
        corrected = applied(decoded.text, _edits(fix, text, lead)).strip(BLANKS)
        if corrected not in ("", text) and "\n" not in corrected and NEXT_ENTRY not in corrected:
            params["correction"] = corrected if decoded.is_literal else escape(corrected)
    kind = fix.kind if fix and changes else None
    removes = (text,) if kind == "removal" else ()
    params |= fault.params
    return Placed(
        fault.rule,
        base + start,
        base + end,
        params,
        kind,
        changes,
        removes,
        fault.first,
        fix and fix.removes,
    )


def value_changes(
    fix: Fix, scan: Scan, number: int, base: int, as_written: bool = False
) -> tuple[Change, ...]:
    raw = scan.values[number]
    origin = base + scan.ends[number] - len(raw)
    if as_written:
        return tuple([(origin + a, origin + b, str(new)) for a, b, new, _ in fix.edits])
    if fix.action:
        return tuple([(base + a, base + b, new) for a, b, new in _around(fix, scan, number)])
    literal = _is_literal(scan, number)
    if literal or decode(raw) is raw:
        text, lead = _trimmed(raw)
        changes = [(a, b, new if literal else escape(new)) for a, b, new in _edits(fix, text, lead)]
    else:
        decoded = Decoded(raw, literal)
        text, lead = _trimmed(decoded.text)
        edits = (part for edit in _edits(fix, text, lead) for part in decoded.edits(*edit))
        changes = [(a, b, str(new)) for a, b, new, _ in edits]
    if not fix.safe:
        if scan.slots[number].part.is_address and not applied(raw, changes).strip(BLANKS):
            return ()
        if any(NEXT_ENTRY in new for _, _, new in changes):
            if not (gap := _between_entries(scan, number)):
                return ()
            changes = [(a, b, new.replace(NEXT_ENTRY, gap)) for a, b, new in changes]
    return tuple([(origin + a, origin + b, new) for a, b, new in changes])


def _is_literal(scan: Scan, number: int) -> bool:
    field = scan.slots[number].part.field
    return field is not None and field.written_as == "literal"


def _trimmed(decoded: str) -> tuple[str, int]:
    """The text without the blanks around it, and where it starts."""
    text = decoded.strip(BLANKS)
    return text, 0 if text is decoded or not text else decoded.index(text[0])


def _ended(end: int, text: str) -> int:
    return len(text) if end == WHOLE[1] else end


def _edits(fix: Fix, text: str, lead: int) -> list[Change]:
    return [(lead + a, lead + _ended(b, text), str(new)) for a, b, new, _ in fix.edits]


def _holder_span(scan: Scan, number: int, whole: bool) -> Span:
    piece = scan.piece_of(number)
    holder = piece.parsed.holders[number - piece.section.numbers.start]
    assert holder, "only a value in an element has such a fault"
    return piece.span(holder.extent if whole else holder.tag)


def _around(fix: Fix, scan: Scan, number: int) -> list[Change]:
    """The changes to the markup around a value."""
    start, end = scan.span(number)
    if fix.action == "remove-element":
        return [(*_holder_span(scan, number, whole=True), "")]
    if fix.action == "remove-entry":
        piece = scan.piece_of(number)
        for first, last in reversed(piece.entries):
            if first <= start < last:
                # An entry with faulty tags may hold other addresses too.
                rest = scan.text[first:start] + scan.text[end:last]
                is_shared = _has_faults(piece) and pages_in(rest, _among_entries(piece))
                return [] if is_shared else [(first, last, "")]
        return []
    text, lead = _trimmed(scan.values[number])
    if fix.edits:
        return [(start + a, start + b, new) for a, b, new in _edits(fix, text, lead)]
    entry, loc = _entry_and_loc(scan)
    names = [loc] if scan.slots[number].name != scan.after.format.root else [entry, loc]
    opening, closing = "".join(f"<{n}>" for n in names), "".join(f"</{n}>" for n in names[::-1])
    start += lead
    return [(start, start, opening), (start + len(text), start + len(text), closing)]


def _among_entries(piece: Located) -> State:
    return piece.section.state if piece.section.state.open else piece.parsed.after


def _has_faults(piece: Located) -> bool:
    return any(isinstance(subject, Rule) for subject, _ in piece.tally)


def _entry_and_loc(scan: Scan) -> tuple[str, str]:
    """Their names, with the root's prefix."""
    state = scan.after
    scope: Mapping[str, str] = state.root_scope or {}
    prefixes = [f"{own}:" for own, uri in scope.items() if own and uri == state.root_uri]
    prefix = prefixes[0] if prefixes and scope.get("") != state.root_uri else ""
    return prefix + state.format.entry, f"{prefix}loc"


def _between_entries(scan: Scan, number: int) -> str:
    if scan.after.format is TEXT:
        return "\r\n" if scan.text.startswith(("\r\n", "\r\r\n"), scan.ends[number]) else "\n"
    if (field := scan.slots[number].part.field) and field.written_as == "attribute":
        return ""
    entry, loc = _entry_and_loc(scan)[0], scan.slots[number].name
    gap = f"</{loc}></{entry}><{entry}><{loc}>"
    return f"]]>{gap}<![CDATA[" if "<![CDATA[" in scan.values[number] else gap
