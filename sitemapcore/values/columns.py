"""Many values as one string, each between two NULs, so that one call can work on them all."""

import re
from collections.abc import Iterable, Iterator

_ASCII = bytes(range(128))


def as_column(texts: Iterable[str]) -> str:
    return "\0".join(["", *texts, ""])


def from_column(column: str) -> list[str]:
    return column.split("\0")[1:-1]


def alphabet_of(column: str) -> str:
    """The ASCII characters that occur, once each. Most of what we search for is not among them."""
    absent = _ASCII.translate(None, column.encode(errors="surrogatepass"))
    return _ASCII.translate(None, absent).decode()


def numbers_with(sought: re.Pattern[str], column: str) -> Iterator[int]:
    """The number of each value that has a match. The NUL before a value counts as part of it."""
    number, position, end = -1, 0, len(column) - 1
    while (match := sought.search(column, position)) and (start := match.start()) < end:
        number += column.count("\0", position, start + 1)
        yield number
        position = column.index("\0", start + 1)
