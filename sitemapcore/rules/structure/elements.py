"""Which element may stand where: the rules that every vocabulary shares."""

from collections import Counter
from collections.abc import Sequence

from sitemapcore.findings import ERROR, WARNING, WHOLE, Edit, Faults, Fix, rule, safe, suggest
from sitemapcore.reading.model import Element
from sitemapcore.reading.namespaces import CORE, XSI_URI
from sitemapcore.rules.fields.field import AnyField, Context, Field
from sitemapcore.rules.structure.names import is_foreign, misnamed, prefixed, rename, resolve
from sitemapcore.rules.structure.notes import Comparison, Mark, Notes, Value
from sitemapcore.rules.structure.schema import Part, Vocabulary, left_empty
from sitemapcore.rules.structure.vocabularies import LOC_MISSING

STRAY = rule("stray-text", ERROR)
UNKNOWN_ATTRIBUTE = rule("attribute-unknown", WARNING)
BARE_ADDRESS = LOC_MISSING.variant("bare")


def _stray(text: str, context: Context) -> Faults:
    if text:
        yield STRAY.at(WHOLE, suggest(WHOLE, ""))


STRAY_TEXT = Field(str, _stray)


def check_element(
    element: Element, parent: Element, part: Part, vocabulary: Vocabulary, entry: Element
) -> Notes:
    yield from attributes(element)
    if part.retired and vocabulary.retired:
        yield Mark("retired", vocabulary.retired.id, element.name_span, element.line)
    if part.parts:
        yield from _children(element, part, vocabulary, entry)
    elif part.field:
        yield from _value(element, parent, part, part.field, vocabulary)
    for check in part.checks:
        yield from check(element, entry)


def attributes(element: Element) -> Faults:
    if element.vocabulary != CORE or element.broken:
        return
    for name, attribute in element.attributes.items():
        prefix, _, local = name.rpartition(":")
        locates_schema = local in ("schemaLocation", "noNamespaceSchemaLocation")
        if "xmlns" not in (name, prefix) and not (
            locates_schema and prefix and element.scope.get(prefix, XSI_URI) == XSI_URI
        ):
            fix = suggest(attribute.span, "")
            yield UNKNOWN_ATTRIBUTE.at(attribute.name_span, fix, name=element.name)


def _value(
    element: Element, parent: Element, part: Part, field: AnyField, vocabulary: Vocabulary
) -> Notes:
    if element.value is not None:
        # A required element cannot go without its parent.
        yield Value(element.value, field, element.name, (parent if part.required else element).line)
    elif element.children:
        yield from misnamed(element.children[0], element, inside_value=True)
    elif not (element.spoilt or part.may_be_empty):
        if part.required:
            yield vocabulary.missing.at(element.span, name=element.name)
        else:
            yield left_empty(element)


def _children(parent: Element, part: Part, vocabulary: Vocabulary, entry: Element) -> Notes:
    placed: list[tuple[Element, int]] = []
    first: dict[str, Element] = {}
    counts: Counter[str] = Counter()
    present = {child.local for child in parent.children if child.vocabulary == parent.vocabulary}
    for child in parent.children:
        own, owner = resolve(child, parent, part, vocabulary, present)
        if own is None:
            yield from misnamed(child, parent)
            if is_foreign(child) and parent is entry:
                placed.append((child, len(part.parts)))
            continue
        placed.append((child, part.parts.index(own) if owner is vocabulary else len(part.parts)))
        counts[own.name] += 1
        if first.setdefault(own.name, child) is not child and own.most == 1:
            yield _repeated(child, first[own.name], owner)
        elif own.too_many and own.most and counts[own.name] == own.most + 1:
            spare = [twin.line for twin in parent.children if twin.name == child.name][own.most :]
            fix = Fix(False, tuple(Edit(*line, "") for line in spare)) if own.field else None
            yield own.too_many.at(child.tag, fix, limit=own.most)
        forgot_prefix = owner is vocabulary and child.vocabulary != parent.vocabulary
        yield from rename(child, own.name, parent.prefix if forgot_prefix else child.prefix)
        yield from check_element(child, parent, own, owner, entry)
    yield from _order(placed, vocabulary)

    missing = [own for own in part.parts if own.required and own.name not in first]
    if [own.name for own in missing] == ["loc"] and parent.value is not None:
        start, end = parent.content
        loc = prefixed(parent.prefix, "loc")
        edits = Edit(start, start, f"<{loc}>"), Edit(end, end, f"</{loc}>")
        broken = BARE_ADDRESS if parent is entry else vocabulary.missing
        yield broken.at(parent.content, Fix(False, edits), name=loc)
        return
    for own in missing:
        yield vocabulary.missing.at(parent.tag, name=prefixed(parent.prefix, own.name))
    if not parent.spoilt:
        yield from (Value(hole, STRAY_TEXT, parent.name) for hole in parent.holes)


def _repeated(second: Element, first: Element, vocabulary: Vocabulary) -> Comparison:
    alike = _outline(first) == _outline(second)
    pairs = list(zip(_holes(first), _holes(second), strict=False))
    span, line, name = second.span, second.line, second.name

    def compare(values: Sequence[str]) -> Faults:
        identical = alike and all(values[one] == values[other] != "" for one, other in pairs)
        yield vocabulary.repeated.at(span, (safe if identical else suggest)(line, ""), name=name)

    return compare


def _outline(element: Element) -> list[object]:
    return [
        (node.name, len(node.holes), [(a.name, a.value) for a in node.attributes.values()])
        for node in element.walk()
    ]


def _holes(element: Element) -> list[int]:
    nodes = list(element.walk())
    varying = [a.hole for node in nodes for a in node.attributes.values() if a.hole is not None]
    return varying + [hole for node in nodes for hole in node.holes]


def _order(placed: list[tuple[Element, int]], vocabulary: Vocabulary) -> Faults:
    ordered = [element for element, _ in sorted(placed, key=lambda pair: pair[1])]
    moves = [
        (there, wanted)
        for (there, _), wanted in zip(placed, ordered, strict=True)
        if there is not wanted
    ]
    if moves:
        fix = Fix(True, tuple(Edit(*there.span, wanted.span) for there, wanted in moves))
        there, wanted = moves[0]
        yield vocabulary.order.at(wanted.tag, fix, name=wanted.name, other=there.name)
