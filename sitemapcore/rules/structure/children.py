"""Which children an element must have, how many of each, and in what order."""

import re
from collections.abc import Callable, Iterator, Sequence
from functools import cache
from itertools import filterfalse, pairwise
from typing import TypeVar

from sitemapcore.findings import ERROR, Edit, Fault, Faults, Fix, rule, safe, suggest
from sitemapcore.reading.namespaces import CORE
from sitemapcore.rules.structure.names import is_foreign, prefixed, wrapped
from sitemapcore.rules.structure.places import is_swallowed
from sitemapcore.rules.structure.schema import (
    MISPLACED,
    FaultsAndMarks,
    Ids,
    Mark,
    Node,
    Part,
    Topic,
)
from sitemapcore.rules.structure.vocabularies import EXTENSIONS, REPEATED, VIDEOS_JOINED

EMPTY = rule("element-empty", ERROR)
INSIDE_VALUE = MISPLACED.variant("value")
SECOND_ADDRESS = REPEATED.variant("address")
_RUN_TOGETHER = {CORE: SECOND_ADDRESS, "video": VIDEOS_JOINED}

T = TypeVar("T")


def check_children(node: Node, children: Sequence[Node]) -> FaultsAndMarks:
    """Checks which children a node has, and their order.

    The engine caches the result by each child's `letter`, so it must depend on nothing else.
    """
    part, ids, element = node.part, node.vocabulary.ids, node.element
    if part is None:
        return
    if ids is None:
        if part.one_of and not any(map(_has_value, _options(part, children))):
            yield part.one_of.broken.at(element.tag)
        elif part.is_address and children:
            yield INSIDE_VALUE.at(children[0].element.name_span, parent=element.name)
    elif part.parts:
        groups = _run_together(part, children)
        for before, group in pairwise(groups):
            yield _parted(node, before[-1], group, ids)
        # The links of two pages in one entry would pass for repeats, and be removed.
        if len(groups) > 1 and node.parent is None:
            yield Mark(Topic.UNSURE_ENTRY, "", element.tag)
        for group in groups:
            yield from _check_group(node, part, group, ids)
        # Moving children would lose which group they go with.
        if len(groups) == 1:
            yield from _order(node, groups[0], ids)
    elif part.field and children:
        if child := next(filterfalse(is_swallowed, children), None):
            yield INSIDE_VALUE.at(child.element.name_span, parent=element.name)
    elif part.field and node.is_empty and not part.may_be_empty:
        yield ids.missing.at(element.span, name=element.name) if part.required else _empty(node)


def by_address(items: Sequence[T], key: Callable[[T], object], loc: object) -> Iterator[list[T]]:
    """Divides siblings so that each group has one `loc`, with the others that go with it."""
    places = [at for at, item in enumerate(items) if key(item) == loc] if loc else []
    address_last = bool(places) and places[0] > 0 and places[-1] == len(items) - 1
    cuts = [at + 1 for at in places[:-1]] if address_last else places[1:]
    for start, end in pairwise([0, *cuts, len(items)]):
        yield list(items[start:end])


def _run_together(part: Part, children: Sequence[Node]) -> list[list[Node]]:
    """The children of each entry, image or video, where several have run together into one."""
    first = children[0].part if children and part.most is None else None
    groups = list(by_address(children, lambda child: child.part, part.parts.get("loc", first)))
    if len(groups) == 1:
        return groups
    required = {child for child in part.parts.values() if child.required}
    are_whole = all(required <= {child.part for child in group} for group in groups)
    return groups if are_whole else [list(children)]


def _parted(node: Node, before: Node, group: list[Node], ids: Ids) -> Fault:
    """Ends the element and begins it anew, so that the values of both stay."""
    element, at = node.element, before.element.end
    indent = element.indent, element.tag[0]
    texts = indent, f"</{element.name}>", indent, element.tag
    second = next(child.element for child in group if child.part and child.part.required)
    broken = _RUN_TOGETHER.get(element.vocabulary, ids.repeated)
    fix = Fix(False, tuple(Edit(at, at, text) for text in texts))
    return broken.at(second.span, fix, name=second.name)


def _check_group(node: Node, part: Part, children: list[Node], ids: Ids) -> Faults:
    by_part: dict[Part | None, list[Node]] = {}
    for child in children:
        by_part.setdefault(child.part, []).append(child)
    for child_part, kin in by_part.items():
        if child_part and child_part.most and len(kin) > child_part.most:
            yield from _too_many(child_part, kin)
    element = node.element
    missing = [
        child.name for child in part.parts.values() if child.required and child not in by_part
    ]
    if missing == ["loc"] and element.value is not None:
        # The text of an entry is judged as a value, since it becomes a page only if it is one.
        if node.parent:
            loc = prefixed(element.prefix, "loc")
            yield ids.missing.at(element.content, wrapped(element.content, loc), name=loc)
        return
    # An entry or an image that holds nothing is left over from a slip, and can go.
    fix = suggest(element.line, "") if missing == ["loc"] and node.is_empty else None
    for name in missing:
        yield ids.missing.at(element.tag, fix, name=prefixed(element.prefix, name))
    if part.one_of:
        options = _options(part, children)
        empty = [option for option in options if not _has_value(option)]
        if empty == options:
            yield part.one_of.broken.at(element.tag)
        else:
            yield from map(_empty, empty)


def _options(part: Part, children: Sequence[Node]) -> list[Node]:
    names = part.one_of.names if part.one_of else ()
    return [child for child in children if child.part and child.part.name in names]


def _has_value(node: Node) -> bool:
    """Whether the node is filled in. Atom's link always is, since its value is an attribute."""
    return not (node.is_empty and node.part and node.part.field)


def _empty(node: Node) -> Fault:
    return EMPTY.at(node.element.span, safe(node.element.line, ""), name=node.element.name)


def _too_many(part: Part, kin: list[Node]) -> Faults:
    spare = [node.element for node in kin[part.most :]]
    if part.too_many and part.most:
        edits = tuple(Edit(*element.line, "") for element in spare)
        fix = Fix(False, edits, removes="value") if part.field else None
        yield part.too_many.at(spare[0].tag, fix, limit=part.most)
    elif ids := kin[0].vocabulary.ids:
        for element in spare:
            fix = Fix(True, (Edit(*element.line, ""),), twin=kin[0].element.span)
            yield ids.repeated.at(element.span, fix, name=element.name)


def _order(node: Node, children: list[Node], ids: Ids) -> Faults:
    assert node.part
    extensions = len(node.part.parts)
    ranked = [
        (min(kind, extensions), child.element)
        for child in children
        if (kind := _kind(child)) is not None
    ]
    ordered = sorted(ranked, key=lambda pair: pair[0])
    if ranked != ordered:
        moves = [(a, b) for (_, a), (_, b) in zip(ranked, ordered, strict=True) if a is not b]
        fix = Fix(True, tuple(Edit(*there.span, wanted.span) for there, wanted in moves))
        there, wanted = moves[0]
        yield ids.order.at(wanted.tag, fix, name=wanted.name, other=there.name)


@cache
def _kinds(part: Part) -> dict[Part | None, int]:
    """A number for each thing that a child may be. None stands for a foreign element."""
    kinds = [*part.parts.values(), *(extension.top for extension in EXTENSIONS.values()), None]
    return {kind: number for number, kind in enumerate(kinds)}


def _kind(child: Node) -> int | None:
    """The number of the child's kind, or None if it has no place in the order."""
    parent = child.parent
    if parent is None or parent.part is None:
        return None
    may_stand = child.part or (parent.parent is None and is_foreign(child.element))
    return _kinds(parent.part).get(child.part) if may_stand else None


def letter(child: Node) -> str:
    """One character that says all that `check_children` needs to know about a child."""
    if (kind := _kind(child)) is None:
        return " " if is_swallowed(child) else "_"
    return _letter(kind, not _has_value(child))


def _letter(kind: int, empty: bool) -> str:
    return chr(ord("!") + 2 * kind + empty)


@cache
def faultless(part: Part | None) -> re.Pattern[str]:
    """A pattern for the letters of children in which `check_children` would find no fault."""
    if part is None or not (part.parts or part.field):
        return re.compile(".*")
    if part.field:
        return re.compile("")
    one_of = part.one_of.names if part.one_of else ()
    letters = {}
    for kind, number in _kinds(part).items():
        needs_value = kind is not None and kind.name in one_of
        if_empty = "" if needs_value else _letter(number, empty=True)
        letters[kind] = re.escape(_letter(number, empty=False) + if_empty)
    parts = list(part.parts.values())
    extensions = [kind for kind in letters if kind not in parts]
    needed = "".join(letters[part.parts[name]] for name in one_of)
    return re.compile(
        (f"(?=[^{needed}]*+.)" if needed else "")
        + "".join(f"[{letters[kind]}]{{{int(kind.required)},{kind.most or ''}}}+" for kind in parts)
        + "".join(
            f"(?!(?:[^{letters[kind]}]*+.){{{kind.most + 1}}})"
            for kind in extensions
            if kind and kind.most
        )
        + f"[{''.join(letters[kind] for kind in extensions)}]*+"
    )
