"""What a structure rule may yield besides a fault."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import NamedTuple, TypeAlias

from sitemapcore.findings import Fault, Span
from sitemapcore.rules.fields.field import AnyField


class Value(NamedTuple):
    """This hole holds that kind of value."""

    hole: int
    field: AnyField
    name: str
    # What to delete in order to remove its element.
    element: Span | None = None


class Listing(NamedTuple):
    """An entry lists the address in `hole`."""

    hole: int
    # What to delete in order to remove the entry.
    entry: Span
    # The code of each hreflang link, or None if the entry is too damaged to tell; and its hole.
    codes: tuple[str, ...] | None = ()
    holes: tuple[int, ...] = ()


class Mark(NamedTuple):
    """Something that a rule about the whole file counts, or reports once."""

    topic: str
    key: str
    span: Span
    # What a fix would replace.
    extent: Span | None = None


# A check that compares values, and so runs for every entry. It gets the meaning of each hole,
# which is "" for a value with an error.
Comparison: TypeAlias = Callable[[Sequence[str]], Iterable[Fault]]

Note: TypeAlias = Fault | Value | Listing | Mark | Comparison
Notes: TypeAlias = Iterator[Note]
