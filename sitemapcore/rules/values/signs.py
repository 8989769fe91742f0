"""Signs: cheap ways to tell, over a whole column, which values a check could object to.

A sign may show for a good value, which costs only time. It must show for every bad one.
In their patterns, a NUL stands before and after each value.
"""

import re
from collections.abc import Callable, Iterable
from datetime import datetime
from itertools import count, filterfalse, repeat
from typing import NamedTuple, TypeAlias

from sitemapcore.patterns import pattern
from sitemapcore.values.url_columns import UrlColumn

_WORTH_SEARCHING = 200


class Texts:
    """The texts of a column, with what several signs need to know of them."""

    def __init__(self, texts: list[str], column: str, are_addresses: bool) -> None:
        self.texts, self.column = texts, column
        self.urls = UrlColumn(texts, column) if are_addresses else None


class Holds(NamedTuple):
    """The sign that `holds`, `path_holds` and `path_starts` make."""

    characters: str
    followers: tuple[str, ...]
    in_path: bool
    # A character without which the sign cannot show, if it is rarer than those.
    needs: str = ""


class OddOrigin(NamedTuple):
    """The sign that `odd_origin` makes."""

    sought: re.Pattern[str] | None


# This sign shows for an address that does not start with http or https, a plain host, perhaps a
# port, and `/`. Such an address shows every other sign about its origin or its path as well.
IRREGULAR = Holds("", (), in_path=True)
# A filter is a sign that itself finds the texts that show it. It is given the current time.
Filter: TypeAlias = Callable[[Texts, datetime], Iterable[str]]
Sign: TypeAlias = Holds | OddOrigin | Filter


def holds(characters: str, *followers: str) -> Sign:
    """The value has one of the characters, followed by one of the patterns if any are given."""
    return Holds(characters, followers or ("",), in_path=False)


def path_holds(characters: str, *followers: str) -> Sign:
    """Like `holds`, in what follows the origin. It does not see escapes beyond ASCII, as `%C3`."""
    return Holds(characters, followers or ("",), in_path=True)


def path_starts(*patterns: str, needs: str = "") -> Sign:
    return Holds("\0", patterns, in_path=True, needs=needs)


def odd_origin(*patterns: str) -> Sign:
    """A sign for a check that objects to an address only if it objects to its origin alone.

    It shows if that origin is odd, as `UrlColumn` defines it, or holds one of the patterns.
    """
    return OddOrigin(pattern("|".join(patterns)) if patterns else None)


def unlike(good: str) -> Filter:
    """The value as a whole does not match the pattern."""
    others = pattern(rf"\0(?!(?:{good})\0)([^\0]*+)(?=\0)")
    return lambda values, now: others.findall(values.column)


def longer_than(limit: int) -> Filter:
    def long_ones(values: Texts, now: datetime) -> Iterable[str]:
        # A longer value would leave one of these stretches without a NUL, and searching them is
        # quicker than measuring each value.
        column, step = values.column, limit // 2
        starts = range(0, len(column) - step + 1, step)
        if step >= _WORTH_SEARCHING:
            if -1 not in map(column.find, repeat("\0"), starts, count(step, step)):
                return ()
        elif max(map(len, values.texts)) <= limit:
            return ()
        return [text for text in values.texts if len(text) > limit]

    return long_ones


def outside(bounds: Callable[[datetime], tuple[str, str]]) -> Filter:
    """The value sorts before the first bound, or not before the second."""

    def outliers(values: Texts, now: datetime) -> Iterable[str]:
        low, high = bounds(now)
        if low <= min(values.texts) and max(values.texts) < high:
            return ()
        return [text for text in values.texts if not low <= text < high]

    return outliers


def beyond_ascii(values: Texts, now: datetime) -> Iterable[str]:
    return () if values.column.isascii() else filterfalse(str.isascii, values.texts)
