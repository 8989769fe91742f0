"""Finds where a fault stands in the file, and which changes to the text make its fix."""

from bisect import bisect_right
from collections.abc import Callable, Mapping
from functools import partial
from typing import NamedTuple, TypeAlias

from sitemapcore.engine.parsed_block import ParsedBlock
from sitemapcore.engine.storage import Change, applied
from sitemapcore.findings import NEXT_ENTRY, TAG, WHOLE, Fault, Fix, FixKind, Removable, Rule, Span
from sitemapcore.reading.characters import Decoded, decode, escape
from sitemapcore.reading.elements import TEXT, ReaderState
from sitemapcore.reading.grammar import BLANKS

Changes: TypeAlias = tuple[Change, ...]
# Gives the text between two offsets.
Slicer: TypeAlias = Callable[[int, int], str]

# No message quotes more than this.
_LONGEST_QUOTE = 2_000


class PlacedFault(NamedTuple):
    """A fault whose offsets count from the start of the file."""

    rule: Rule
    start: int
    end: int
    # The rule's parameters, and these: `found` is the offending text; `value` and `name` are what
    # it is part of; `correction` is what to write; `line` and `file` are where it came first.
    params: dict[str, str | int]
    kind: FixKind | None = None
    removes: Removable | None = None
    # A report needs only the kind of fix, so the changes are worked out when they are asked for.
    make_changes: Callable[[], Changes] = tuple
    first: tuple[int, int] | None = None

    @property
    def changes(self) -> Changes:
        return self.make_changes() if self.kind else ()


# A named tuple's own constructor is slow.
_placed = partial(tuple.__new__, PlacedFault)


def in_markup(
    fault: Fault, text: Slicer, base: int = 0, convert: Callable[[int], int] = int
) -> PlacedFault:
    """For a fault whose offsets, once converted, count in `text`, which stands at `base`."""
    rule, written_start, written_end, fix, rule_params, _ = fault
    start, end = convert(written_start), convert(written_end)
    params: dict[str, str | int] = {
        "found": text(start, min(end, start + _LONGEST_QUOTE)),
        **rule_params,
    }
    if not (fix and fix.edits):
        return PlacedFault(rule, base + start, base + end, params)
    for low, high, new, hugs in fix.edits:
        if (
            low == written_start
            and high == written_end
            and new
            and isinstance(new, str)
            and not hugs
        ):
            params.setdefault("correction", new)
    if fix.twin and text(*map(convert, fix.twin)) != text(start, end):
        fix = fix._replace(safe=False, removes=fix.removes or "value")
    if fix.instead:
        spans = fix.instead.value, *fix.instead.places
        value, *others = (decode(text(*map(convert, span))).strip(BLANKS) for span in spans)
        fix = fix._replace(edits=fix.instead.edits) if value in others else fix
    changes = partial(markup_changes, fix, text, base, convert)
    return _placed((rule, base + start, base + end, params, fix.kind, fix.removes, changes, None))


def markup_changes(fix: Fix, text: Slicer, base: int, convert: Callable[[int], int]) -> Changes:
    changes = []
    for start, end, new, hugs in fix.edits:
        start, end = convert(start), convert(end)
        if hugs == "before":
            before = text(start - _LONGEST_QUOTE, start)
            start = end = start - len(before) + len(before.rstrip(BLANKS))
        elif hugs == "after":
            after = text(start, start + _LONGEST_QUOTE)
            start = end = start + len(after) - len(after.lstrip(BLANKS))
        written = new if isinstance(new, str) else text(*map(convert, new))
        changes.append((base + start, base + end, written))
    return tuple(changes)


def in_value(fault: Fault, block: ParsedBlock, number: int, base: int) -> PlacedFault:
    """For a fault whose offsets count in a value after decoding and trimming."""
    rule, start, end, fix, rule_params, first = fault
    raw = block.values[number]
    decoded, text, lead, is_literal = _read(block, number)
    if start == TAG[0]:
        start, end = _element_span(block, number, whole=False)
        found = block.text[start : min(end, start + _LONGEST_QUOTE)]
    else:
        start, end = lead + start, lead + (len(text) if end == WHOLE[1] else end)
        found, origin = decoded[start:end], block.ends[number] - len(raw)
        if decoded is not raw:
            mapping = Decoded(raw, literal=False)
            (start, end), is_literal = mapping.span(start, end), mapping.is_literal
        start, end = origin + start, origin + end
    params: dict[str, str | int] = {"value": text, "name": block.slots[number].name, "found": found}
    changes = partial(value_changes, fix, block, number, base)
    corrected = (
        applied(decoded, _edits(fix, text, lead)).strip(BLANKS) if fix and not fix.action else ""
    )
    if corrected and NEXT_ENTRY not in corrected:
        if corrected != text and "\n" not in corrected:
            params["correction"] = corrected if is_literal else escape(corrected)
    elif not changes():
        fix = None
    params |= rule_params
    kind, removes = (fix.kind, fix.removes) if fix else (None, None)
    return _placed((rule, base + start, base + end, params, kind, removes, changes, first))


def value_changes(fix: Fix | None, block: ParsedBlock, number: int, base: int) -> Changes:
    """There are none if the fix would leave an entry without its address."""
    if fix is None:
        return ()
    if fix.action:
        return tuple([(base + a, base + b, new) for a, b, new in _tag_changes(fix, block, number)])
    raw = block.values[number]
    decoded, text, lead, is_literal = _read(block, number)
    changes = _edits(fix, text, lead)
    if decoded is not raw:
        mapping = Decoded(raw, literal=False)
        changes = [(a, b, str(new)) for edit in changes for a, b, new, _ in mapping.edits(*edit)]
    elif not is_literal:
        changes = [(start, end, escape(new)) for start, end, new in changes]
    if not fix.safe:
        if block.slots[number].part.is_address and not applied(raw, changes).strip(BLANKS):
            return ()
        if any(NEXT_ENTRY in new for _, _, new in changes):
            if not (gap := _between_entries(block, number)):
                return ()
            changes = [(start, end, new.replace(NEXT_ENTRY, gap)) for start, end, new in changes]
    origin = base + block.ends[number] - len(raw)
    return tuple([(origin + start, origin + end, new) for start, end, new in changes])


def _read(block: ParsedBlock, number: int) -> tuple[str, str, int, bool]:
    """A value decoded; that trimmed; where the trimmed text starts; whether it has no escapes."""
    raw, field = block.values[number], block.slots[number].part.field
    is_literal = field is not None and field.written_as == "literal"
    decoded = raw if is_literal else decode(raw)
    text = decoded.strip(BLANKS)
    return decoded, text, 0 if text is decoded or not text else decoded.index(text[0]), is_literal


def _edits(fix: Fix, text: str, lead: int) -> list[Change]:
    return [
        (lead + start, lead + (len(text) if end == WHOLE[1] else end), str(new))
        for start, end, new, _ in fix.edits
    ]


def _element_span(block: ParsedBlock, number: int, whole: bool) -> Span:
    piece = block.piece_of(number)
    element, convert = (
        block.parse(piece).elements[number - piece.numbers.start],
        block.converter(piece),
    )
    assert element, "only a value in an element has such a fault"
    start, end = element.extent if whole else element.tag
    return convert(start), convert(end)


def _tag_changes(fix: Fix, block: ParsedBlock, number: int) -> list[Change]:
    """The changes to the markup around a value."""
    if fix.action == "remove-element":
        return [(*_element_span(block, number, whole=True), "")]
    if fix.action == "remove-entry":
        return entry_removal(block, number)
    raw, (start, _) = block.values[number], block.span(number)
    text = raw.strip(BLANKS)
    start += raw.find(text)
    if fix.edits:
        return [(start + low, start + high, new) for low, high, new in _edits(fix, text, 0)]
    entry, loc = _entry_and_loc(block.after)
    names = [loc] if block.slots[number].name != block.after.format.root else [entry, loc]
    opening, closing = "".join(f"<{n}>" for n in names), "".join(f"</{n}>" for n in names[::-1])
    return [(start, start, opening), (start + len(text), start + len(text), closing)]


def entry_removal(block: ParsedBlock, number: int) -> list[Change]:
    """Removes the entry that holds a value, unless faulty tags have put another page in it too."""
    start, end = block.span(number)
    index = bisect_right(block.entry_spans, (start, len(block.text))) - 1
    first, last = block.entry_spans[index] if index >= 0 else (0, 0)
    piece = block.piece_of(number)
    if any(isinstance(subject, Rule) for subject, _ in block.counts_in(piece)):
        from sitemapcore.engine.guard import pages_in

        state = piece.state if piece.state.open else block.parse(piece).after
        if pages_in(block.text[first:start] + block.text[end:last], state):
            return []
    return [(first, last, "")] if start < last else []


def _entry_and_loc(state: ReaderState) -> tuple[str, str]:
    """The names of these two elements, with the root's prefix."""
    scope: Mapping[str, str] = state.root_scope or {}
    prefixes = [f"{prefix}:" for prefix, uri in scope.items() if prefix and uri == state.root_uri]
    prefix = prefixes[0] if prefixes and scope.get("") != state.root_uri else ""
    return prefix + state.format.entry, f"{prefix}loc"


def _between_entries(block: ParsedBlock, number: int) -> str:
    """What to write inside an address in order to end its entry and begin another."""
    slot = block.slots[number]
    if block.after.format is TEXT:
        return "\r\n" if block.text.startswith(("\r\n", "\r\r\n"), block.ends[number]) else "\n"
    if slot.part.field and slot.part.field.written_as == "attribute":
        return ""
    entry, _ = _entry_and_loc(block.after)
    gap = f"</{slot.name}></{entry}><{entry}><{slot.name}>"
    return f"]]>{gap}<![CDATA[" if "<![CDATA[" in block.values[number] else gap
