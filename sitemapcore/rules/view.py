"""The one view of a file's entries. Rules that look at more than one value, and exports, read it.

It comes in two forms. `File.entries()` gives each entry as a record, which is the simplest.
`File.gather` gives the values as lists, some hundred entries at a time, and is fast enough for
every keystroke.
"""

from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import NamedTuple, Protocol, TypeAlias, TypeVar, TypeVarTuple

from sitemapcore.findings import Fault, Span
from sitemapcore.reading.elements import Format
from sitemapcore.rules.structure.marks import Topic
from sitemapcore.rules.structure.schema import Part

T = TypeVar("T")
Arguments = TypeVarTuple("Arguments")

# The number of a value, and a fault whose offsets count in its text.
ValueFault: TypeAlias = tuple[int, Fault]


class Value(NamedTuple):
    # Decoded and trimmed.
    text: str
    # The form in which values compare, or "" for one with an error.
    meaning: str
    span: Span


class Entry(NamedTuple):
    file: str
    # With the blanks before it.
    span: Span
    address: Value | None
    fields: Mapping[Part, Sequence[Value]]


class Values(Protocol):
    """Values of some entries, in file order. Each list has one item for each value."""

    def __len__(self) -> int: ...

    @property
    def texts(self) -> list[str]: ...

    @property
    def meanings(self) -> list[str]: ...

    @property
    def joined(self) -> str:
        """The meanings as one string, each between two NULs."""

    @property
    def numbers(self) -> Sequence[int]:
        """By which a fault names its value."""

    @property
    def entries(self) -> Sequence[int]:
        """The number of the entry that holds it."""

    @property
    def codes(self) -> list[str]:
        """The hreflang attribute of its tag."""


class Entries(Protocol):
    """Some hundred neighbouring entries. They never change: an edit makes new ones."""

    @property
    def key(self) -> int:
        """By which a fault refers to them."""

    @property
    def addresses(self) -> Values:
        """What each entry lists, for those that list something."""

    def values(self, *parts: Part) -> Values: ...

    def has(self, topic: Topic) -> bool:
        """Whether there is any such mark."""

    def marked(self, topic: Topic) -> set[int]:
        """The numbers of the entries that have such a mark."""

    def are_siblings(self, one: int, other: int) -> bool:
        """Whether the elements of two values have one parent."""

    def gather(self, read: Callable[["Entries", *Arguments], T], *arguments: *Arguments) -> T:
        """What `read` makes of these entries. It must depend on its arguments alone."""


class Marked(Protocol):
    """All the marks of one topic and key."""

    @property
    def times(self) -> int: ...

    @property
    def first(self) -> Span: ...

    def extents(self) -> Iterator[Span]: ...


class File(Protocol):
    @property
    def format(self) -> Format: ...

    @property
    def count(self) -> int:
        """Of entries."""

    @property
    def size(self) -> int:
        """In bytes."""

    @property
    def length(self) -> int:
        """In characters."""

    @property
    def undecodable(self) -> bool: ...

    def text(self, start: int, end: int) -> str: ...

    def entries(self) -> Iterator[Entry]: ...

    def gather(
        self, read: Callable[[Entries, *Arguments], T], *arguments: *Arguments
    ) -> Iterator[T]:
        """What `read` makes of each part of the file. It must depend on its arguments alone."""

    def marked(self, topic: Topic) -> Mapping[str, Marked]:
        """By key."""
