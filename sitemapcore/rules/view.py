"""What the rules that compare values, and the exports, see of a file.

The values come as lists, one block at a time, which is fast enough for every keystroke.
"""

from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import NamedTuple, Protocol, TypeAlias, TypeVar, TypeVarTuple

from sitemapcore.findings import Fault, Span
from sitemapcore.reading.elements import Format
from sitemapcore.rules.structure.schema import Part, Topic

T = TypeVar("T")
Arguments = TypeVarTuple("Arguments")

# The number of a value, and a fault whose offsets count in its text.
ValueFault: TypeAlias = tuple[int, Fault]


class Value(NamedTuple):
    """One value, for a rule that need not be fast."""

    # The text, decoded and trimmed.
    text: str
    # The form in which values compare, or "" for one with an error.
    meaning: str
    span: Span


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
    def joined_texts(self) -> str: ...

    @property
    def numbers(self) -> Sequence[int]:
        """The numbers by which faults name these values."""

    @property
    def entries(self) -> Sequence[int]:
        """For each value, the number of the entry that holds it."""

    @property
    def codes(self) -> list[str]:
        """For each value, the hreflang attribute of its tag."""


class Entries(Protocol):
    """The entries of one block. They never change: an edit makes new ones."""

    @property
    def key(self) -> int:
        """The number by which a fault refers to this block."""

    @property
    def addresses(self) -> Values:
        """The address of each entry that has one."""

    def values(self, *parts: Part) -> Values: ...

    def has(self, topic: Topic) -> bool:
        """Whether there is any such mark."""

    def marked(self, topic: Topic) -> set[int]:
        """The numbers of the entries that have such a mark."""

    def are_siblings(self, one: int, other: int) -> bool:
        """Whether the elements of two values have one parent."""

    def cached(self, read: Callable[["Entries", *Arguments], T], *arguments: *Arguments) -> T:
        """What `read` makes of these entries, kept until it is called with other arguments."""


class Marked(Protocol):
    """All the marks of one topic and key."""

    @property
    def times(self) -> int: ...

    @property
    def first(self) -> Span: ...

    def extents(self) -> Iterator[Span]: ...


class File(Protocol):
    """One version of a whole file."""

    @property
    def name(self) -> str: ...

    @property
    def paired(self) -> str:
        """The address in an index that the user has paired it with, or ""."""

    @property
    def entries(self) -> Sequence[Entries]:
        """The entries of each block."""

    @property
    def stopped(self) -> bool:
        """Whether a fault kept the rest of the text from being read."""

    @property
    def format(self) -> Format: ...

    @property
    def count(self) -> int:
        """The number of entries."""

    @property
    def size(self) -> int:
        """The size in bytes."""

    @property
    def length(self) -> int:
        """The length in characters."""

    @property
    def undecodable(self) -> bool: ...

    def text(self, start: int, end: int) -> str: ...

    def addresses(self) -> Iterator[Value]: ...

    def cached(self, read: Callable[["File"], T]) -> T:
        """What `read` makes of this version of the file."""

    def by_block(
        self, read: Callable[[Entries, *Arguments], T], *arguments: *Arguments
    ) -> Iterator[T]:
        """What `read` makes of each block. It must depend on its arguments alone."""

    def marked(self, topic: Topic) -> Mapping[str, Marked]:
        """The marks of a topic, by their key."""
