"""The terms in which elements are described: parts and vocabularies, and nodes that have them."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from enum import Enum, auto
from functools import lru_cache
from typing import NamedTuple, TypeAlias

from sitemapcore.findings import ERROR, Fault, Rule, Span, rule
from sitemapcore.reading.elements import Element, ReaderState
from sitemapcore.rules.values.field import AnyField

MISPLACED = rule("element-misplaced", ERROR)


class Topic(Enum):
    """What a mark is about. The comment beside a topic says what the mark's key is."""

    ROOT = auto()  # its name
    ROOT_END = auto()
    ENCODING = auto()  # the declared one
    UNBOUND_PREFIX = auto()  # the prefix
    BAIDU_MOBILE = auto()
    DOUBTFUL_NAMESPACE = auto()  # the vocabulary that was meant, a space and the namespace
    USED_NAMESPACE = auto()  # the same
    NEWS_NAMESPACE = auto()
    FOREIGN_ELEMENT = auto()  # its namespace
    LATE_ELEMENT = auto()
    # An element that is still open at the end of its piece, and the place where it turns out that
    # such an element is never closed.
    LEFT_OPEN = auto()  # its name
    NEVER_CLOSED = auto()  # the same
    RETIRED = auto()  # the rule's id
    ARTICLE = auto()
    # An entry whose markup leaves it open which addresses and links it has.
    UNSURE_ENTRY = auto()


class Mark(NamedTuple):
    """Something that a rule about the whole file counts, or reports only once."""

    topic: Topic
    key: str
    span: Span
    # What a fix would replace. A rule gets these for all the marks, but only the first span.
    extent: Span | None = None


FaultsAndMarks: TypeAlias = Iterator[Fault | Mark]


class OneOf(NamedTuple):
    """A rule that is broken unless at least one of the named parts has a value."""

    broken: Rule
    names: Sequence[str]


class Part:
    """An element or attribute of a vocabulary. It holds a value, other parts, or anything."""

    def __init__(
        self,
        name: str,
        field: AnyField | None = None,
        *,
        parts: Sequence["Part"] = (),
        required: bool = False,
        may_be_empty: bool = False,
        most: int | None = 1,
        too_many: Rule | None = None,
        one_of: OneOf | None = None,
        retired: bool = False,
        is_address: bool = False,
        attributes: Callable[[Element], Mapping[str, "Part"]] = lambda element: {},
        checks: Sequence[Callable[["Node"], FaultsAndMarks]] = (),
    ) -> None:
        self.name = name
        self.field = field
        # The parts are kept by name, in the schema's order.
        self.parts = {part.name: part for part in parts}
        self.required = required
        self.may_be_empty = may_be_empty
        # How many there may be, or None for any number. `too_many` is for limits above one.
        self.most = most
        self.too_many = too_many
        self.one_of = one_of
        self.retired = retired
        # Whether the value is the address that an entry lists.
        self.is_address = is_address
        # Tells which of an element's attributes hold a value to check.
        self.attributes = attributes
        self.checks = list(checks)

    def walk(self) -> Iterator["Part"]:
        yield self
        for part in self.parts.values():
            yield from part.walk()


class Ids(NamedTuple):
    """The rules under which the checks that all vocabularies share report on one of them."""

    missing: Rule
    repeated: Rule
    order: Rule
    retired: Rule | None = None


class Vocabulary:
    """The parts of one namespace. A feed's has no `ids`, since only its values are checked."""

    def __init__(self, top: Part, ids: Ids | None = None) -> None:
        self.top = top
        self.ids = ids
        self.parts = {part.name: part for part in top.walk()}


class OnlyTheTag(Exception):
    """A rule asked for the children of a node that stands for every element with its tag."""


class Node:
    """An element whose name has been resolved. `part` is None if it stands for nothing here.

    A rule may look at the node's own tag, at whether it has text or children, and at the tags
    around it. If it asks for `content` or `children` too, such entries take longer to check.
    """

    def __init__(
        self,
        element: Element,
        parent: "Node | None",
        state: ReaderState,
        vocabulary: Vocabulary,
        part: Part | None,
        tag_only: bool = False,
    ) -> None:
        self.element = element
        self.parent = parent
        self.state = state
        self.vocabulary = vocabulary
        self.part = part
        self.has_children = bool(element.children)
        self.tag_only = tag_only
        self._children: list[Node] = []

    @property
    def children(self) -> list["Node"]:
        if self.tag_only:
            raise OnlyTheTag
        return self._children

    @property
    def content(self) -> list[Element]:
        """The children as they are written, which are known before their names are resolved."""
        if self.tag_only:
            raise OnlyTheTag
        return self.element.children

    @property
    def is_empty(self) -> bool:
        return not (self.element.values or self.has_children or self.element.has_unreliable_text)

    @property
    def entry(self) -> "Node":
        return self.parent.entry if self.parent else self

    def at(self, indent: int, tag: Span, last_tag: Span) -> "Node":
        """A copy of this node at one place. The node stands for every element with its tag."""
        model = self.element
        element = Element(model.name, tag, model.scope)
        element.vocabulary, element.values = model.vocabulary, model.values
        element.indent, element.end = indent, last_tag[1]
        if last_tag != tag:
            element.end_name = last_tag[0] + len("</"), last_tag[0] + len("</") + len(model.name)
        node = Node(element, self.parent, self.state, self.vocabulary, self.part, tag_only=True)
        node.has_children = self.has_children
        return node

    def walk(self) -> Iterator["Node"]:
        yield self
        for child in self.children:
            yield from child.walk()


class Slot:
    """What a value is: a part, the name that it is written under, and an hreflang link's code."""

    __slots__ = ("code", "ends_entry", "name", "part")

    def __init__(self, part: Part, name: str = "", code: str = "", ends_entry: bool = False):
        self.part = part
        self.name = name
        self.code = code
        self.ends_entry = ends_entry


# Thousands of values share each slot.
slot = lru_cache(maxsize=4_096)(Slot)
