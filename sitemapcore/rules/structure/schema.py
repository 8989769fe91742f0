"""The terms in which a vocabulary's elements are described."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from sitemapcore.findings import ERROR, Fault, Rule, rule, safe
from sitemapcore.reading.model import Element
from sitemapcore.rules.fields.field import AnyField
from sitemapcore.rules.structure.notes import Notes

EMPTY = rule("element-empty", ERROR)


def left_empty(element: Element) -> Fault:
    return EMPTY.at(element.span, safe(element.line, ""), name=element.name)


class Part(NamedTuple):
    """An element: it holds a value, or other parts in the schema's order, or is not looked into."""

    name: str
    field: AnyField | None = None
    parts: tuple["Part", ...] = ()
    required: bool = False
    may_be_empty: bool = False
    # How many there may be (None: any number), and the rule broken by more than several.
    most: int | None = 1
    too_many: Rule | None = None
    retired: bool = False
    # Further rules. Each gets the element and its entry.
    checks: tuple[Callable[[Element, Element], Notes], ...] = ()

    def walk(self) -> Iterator["Part"]:
        yield self
        for part in self.parts:
            yield from part.walk()


class Vocabulary:
    """A tree of parts, and the ids under which the common rules report on it."""

    def __init__(
        self,
        top: Part,
        *,
        missing: Rule,
        repeated: Rule,
        order: Rule,
        retired: Rule | None = None,
    ) -> None:
        self.top = top
        self.missing = missing
        self.repeated = repeated
        self.order = order
        self.retired = retired
        self.parts = {part.name: part for part in top.walk()}
