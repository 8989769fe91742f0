"""A kind of value, with the rules that apply to it."""

import re
from collections.abc import Callable, Iterable
from datetime import datetime
from functools import cached_property
from typing import Any, Generic, Literal, NamedTuple, TypeAlias, TypeVar

from sitemapcore.findings import Fault, Rule
from sitemapcore.reading.characters import illegal_characters
from sitemapcore.reading.grammar import ILLEGAL

T = TypeVar("T")


class Context(NamedTuple):
    now: datetime
    # Where the file is published, in canonical form, or "".
    url: str = ""
    # Some bytes could not be decoded, so U+FFFD in a value says nothing about the site.
    undecodable: bool = False
    # The origin of the file's full addresses, if they are all on one host. Otherwise "".
    home: str = ""


Check: TypeAlias = Callable[[T, Context], Iterable[Fault]]
NEVER = "(?!)"


class Field(Generic[T]):
    """`checks` get the value decoded, trimmed and parsed, and give offsets into that text.

    `plain` matches values that no check would object to, provided that they also sort within
    `bounds`. It may miss good values but must match no bad one, nor any with markup in it.
    """

    def __init__(
        self,
        parse: Callable[[str], T],
        *checks: Check[T],
        plain: str = NEVER,
        bounds: Callable[[datetime], tuple[str, str]] | None = None,
        canonical: Callable[[T], str] | None = None,
        padding: Rule | None = None,
        written_as: Literal["text", "attribute", "literal"] = "text",
    ) -> None:
        self.parse = parse
        self.checks = checks
        self.plain = plain
        self.bounds = bounds
        # Set for addresses: the form in which rules across entries compare them.
        self.canonical = canonical
        # The rule that blanks around the value break.
        self.padding = padding
        self.written_as = written_as

    @cached_property
    def not_plain(self) -> re.Pattern[str]:
        """Finds the other values in a column whose values each stand between two NULs."""
        return re.compile(rf"\0(?!(?:{self.plain})\0)([^\0]*+)(?=\0)")


AnyField: TypeAlias = Field[Any]


def plain_text(longest: int | None = None) -> str:
    return rf"""(?![ \t\n])[^{ILLEGAL}<>'"\r]{{1,{longest or ""}}}+(?<![ \t\n])"""


FREE_TEXT = Field(str, plain=plain_text())
# Content of which only the XML is checked.
UNCHECKED = Field(str, plain=plain_text())
UNCHECKED_ATTRIBUTE = Field(str, plain=plain_text(), written_as="attribute")
COMMENT = Field(
    str, lambda text, _: illegal_characters(text), plain=f"[^{ILLEGAL}]*+", written_as="literal"
)
