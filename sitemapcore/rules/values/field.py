"""Kinds of value, and the checks that belong to each."""

from collections.abc import Callable, Iterable
from datetime import datetime
from functools import lru_cache
from typing import Any, Generic, Literal, NamedTuple, TypeAlias, TypeVar

from sitemapcore.findings import ERROR, Fault, Faults, Rule
from sitemapcore.reading.characters import illegal_characters
from sitemapcore.rules.values.signs import Sign
from sitemapcore.values.dates import Habit

T = TypeVar("T")


class Context(NamedTuple):
    """What the check of one value may know about the time and the rest of the file."""

    now: datetime
    # Where the file is published, in canonical form, or "".
    url: str = ""
    # Some bytes could not be decoded, so U+FFFD in a value says nothing about the site.
    undecodable: bool = False
    # The origin of the file's full addresses, if they are all on one host. Otherwise the origin
    # that its index or robots.txt gives it, or "".
    home: str = ""
    # A folder such as "/docs" that nearly all of the file's addresses start with twice, or "".
    doubled: str = ""
    # A name such as "/sitemap.xml" that was added to nearly all of the file's pages, or "".
    appended: str = ""
    # The orders of day and month in the dates, of all open files, that can be read in only one way.
    date_habits: frozenset[Habit] = frozenset()


# A check gets the value decoded, trimmed and parsed, and gives offsets into that text.
Check: TypeAlias = Callable[[T, Context], Iterable[Fault]]
WrittenAs: TypeAlias = Literal["text", "attribute", "literal"]


class Declared(NamedTuple):
    """A check, with the kind of value that it is for and the signs that call for it."""

    kind: "CheckGroup[Any]"
    check: Check[Any]
    signs: tuple[Sign, ...] = ()
    first: bool = False


DECLARED: list[Declared] = []


class CheckGroup(Generic[T]):
    """A kind of value with its checks. It also has those of the wider kinds that it is given."""

    def __init__(self, *members: "CheckGroup[T] | Check[T]") -> None:
        self.kinds: set[CheckGroup[T]] = {self}
        # The checks that were given here, and not declared with `check`.
        self.given: list[Declared] = []
        for member in members:
            if isinstance(member, CheckGroup):
                self.kinds |= member.kinds
                self.given += member.given
            else:
                self.given.append(Declared(self, member))

    def check(self, *signs: Sign, first: bool = False) -> Callable[[Check[T]], Check[T]]:
        """Declares a check of this kind of value.

        It runs on the values that show one of the signs, or on all if it has none. The `first`
        checks run before the others, and after an error from one of them no other runs.
        """

        def declare(check: Check[T]) -> Check[T]:
            DECLARED.append(Declared(self, check, signs, first))
            return check

        return declare

    @property
    def declared(self) -> tuple[Declared, ...]:
        """All its checks, in the order in which they run."""
        return _in_order(self, len(DECLARED))


@lru_cache(maxsize=256)
def _in_order(kind: CheckGroup[Any], count: int) -> tuple[Declared, ...]:
    found = [declared for declared in DECLARED[:count] if declared.kind in kind.kinds]
    return tuple(sorted(found + kind.given, key=lambda declared: not declared.first))


class Field(CheckGroup[T]):
    """A kind of value that has a place in a file."""

    def __init__(
        self,
        parse: Callable[[str], T],
        *checks: CheckGroup[T] | Check[T],
        canonical: Callable[[T], str] | None = None,
        padding: Rule | None = None,
        written_as: WrittenAs = "text",
    ) -> None:
        super().__init__(*checks)
        self.parse = parse
        # Only addresses have this. It gives the form in which they are compared.
        self.canonical = canonical
        # The rule to report if there are blanks around the value.
        self.padding = padding
        self.written_as = written_as

    def faults(self, value: T, context: Context) -> Faults:
        """Runs every check, whatever its signs. It also serves a value that stands in no column."""
        for _, check, _, first in self.declared:
            found = list(check(value, context))
            yield from found
            if first and has_error(found):
                return


def has_error(faults: Iterable[Fault]) -> bool:
    return ERROR in [fault.rule.severity for fault in faults]


AnyField: TypeAlias = Field[Any]

# Titles, names and other words for people to read.
PROSE: CheckGroup[str] = CheckGroup()
FREE_TEXT = Field(str, PROSE)
# Content of which only the XML is checked.
UNCHECKED = Field(str)
UNCHECKED_ATTRIBUTE = Field(str, written_as="attribute")
COMMENT = Field(str, lambda text, _: illegal_characters(text), written_as="literal")
