"""The piece of a line that a finding marks, with a little of what stands around it."""

from typing import NamedTuple
from unicodedata import combining, east_asian_width

from sitemapcore.engine.positions import Positions
from sitemapcore.wording.catalogue import inert

_MOST_BEFORE = 70
_MOST_AFTER = 120
_MOST_WORDS_BEFORE = 8
_MOST_WORDS_AFTER = 20


class Excerpt(NamedTuple):
    """The text is inert. The mark is measured in a terminal's columns."""

    text: str
    indent: int
    width: int


def excerpt(positions: Positions, start: int, end: int) -> Excerpt:
    _, column = positions.line_and_column(start)
    before = _lead(positions.text(start - min(column - 1, _MOST_BEFORE), start), column - 1)
    ahead = positions.text(start, start + _MOST_AFTER + 1).replace("\r", "\n").partition("\n")[0]
    after = _trail(ahead, end - start)
    cut = "…" if ahead[len(after) :].strip() else ""
    marked = inert(after[: end - start])
    return Excerpt(f"{before}{inert(after)}{cut}", _width(before), max(_width(marked), 1))


def _lead(text: str, whole_length: int) -> str:
    """What stands before the mark. If that is long, it starts at the nearest tag."""
    shown = " ".join(text.lstrip(" \t").split(" ")[-_MOST_WORDS_BEFORE:])
    if len(text) == whole_length and shown == text.lstrip(" \t"):
        return inert(shown)
    return f"…{inert(shown[max(shown.rfind('<'), 0) :])}"


def _trail(text: str, marked: int) -> str:
    """The mark and what follows it. If that is long, it ends with the nearest tag."""
    shown = " ".join(text[:_MOST_AFTER].split(" ")[:_MOST_WORDS_AFTER])
    if shown == text:
        return text
    return shown[: shown.find(">", max(marked - 1, 0)) + 1] or shown


def _width(text: str) -> int:
    return sum(0 if combining(c) else 2 if east_asian_width(c) in "WF" else 1 for c in text)
