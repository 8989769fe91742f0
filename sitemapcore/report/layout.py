"""How text is laid out and coloured in a terminal."""

import os
from collections.abc import Iterator
from typing import Literal, NamedTuple, TextIO, TypeAlias
from unicodedata import combining, east_asian_width

from sitemapcore.engine.storage import Positions
from sitemapcore.findings import Severity
from sitemapcore.wording.catalogue import inert

# No line has more words than this. Addresses do not count.
MOST_WORDS = 30

Style: TypeAlias = Literal[Severity, "good", "strong", "faint"]
_CODES: dict[Style, str] = {
    "error": "1;31",
    "warning": "1;33",
    "info": "1;36",
    "good": "1;32",
    "strong": "1",
    "faint": "2",
}
# The marks after which a line is best broken: those that end a sentence, and then a clause.
_BREAKS = ((".", "?", ";"), (",", ":"))

# How many characters and words an excerpt shows on each side of the mark's start.
_MOST_BEFORE = 70
_MOST_AFTER = 120
_MOST_WORDS_BEFORE = 8
_MOST_WORDS_AFTER = 20


class Colours(NamedTuple):
    """Paints text, or leaves it as it is."""

    are_on: bool = False

    def paint(self, text: str, style: Style) -> str:
        """The text must be inert already, so that the only escape codes are ours."""
        return f"\x1b[{_CODES[style]}m{text}\x1b[0m" if self.are_on and text else text


def takes_escape_codes(stream: TextIO) -> bool:
    """Whether the stream is a terminal that understands colours and the wiping of a line."""
    # The old Windows console would print the codes. Its successors set one of these variables.
    is_old_console = os.name == "nt" and not {"WT_SESSION", "TERM", "TERM_PROGRAM"} & {*os.environ}
    return stream.isatty() and os.environ.get("TERM") != "dumb" and not is_old_console


def colours_for(stream: TextIO) -> Colours:
    return Colours(takes_escape_codes(stream) and not os.environ.get("NO_COLOR"))


def count_words(text: str) -> int:
    """The number of words, not counting addresses."""
    return sum(map(_is_word, text.split(" ")))


def _is_word(piece: str) -> bool:
    return bool(piece) and "://" not in piece


def wrapped(text: str, most: int = MOST_WORDS) -> Iterator[str]:
    """The text as lines of at most so many words. An empty text has no line."""
    line: list[str] = []
    count = 0
    for piece in text.split(" "):
        if count == most and _is_word(piece):
            end = _best_end(line)
            yield " ".join(line[:end])
            line = line[end:]
            count = sum(map(_is_word, line))
        line.append(piece)
        count += _is_word(piece)
    if text:
        yield " ".join(line)


def _best_end(line: list[str]) -> int:
    """How many pieces stay on a full line: up to the last sentence, else clause, else word."""
    ends = range(len(line), 0, -1)
    found = (end for marks in _BREAKS for end in ends if line[end - 1].endswith(marks))
    return next((end for end in found if any(map(_is_word, line[:end]))), len(line))


def lines(*texts: str) -> Iterator[str]:
    """Wraps each text, and ends its lines. An indented text, such as a command, stays whole."""
    for text in texts:
        parts = [text] if text.startswith(" ") else wrapped(text)
        yield from (f"{line}\n" for line in parts)


class Excerpt(NamedTuple):
    """A part of a line of the file, made inert, and the place of the mark under it."""

    text: str
    # Both count columns of a terminal.
    indent: int
    width: int


def excerpt(positions: Positions, start: int, end: int) -> Excerpt:
    """The part of a line around a range."""
    _, column = positions.line_and_column(start)
    before = _lead(positions.text(start - min(column - 1, _MOST_BEFORE), start), column - 1)
    ahead = positions.text(start, start + _MOST_AFTER + 1).replace("\r", "\n").partition("\n")[0]
    after = _trail(ahead, end - start)
    cut = "…" if ahead[len(after) :].strip() else ""
    marked = inert(after[: end - start])
    return Excerpt(f"{before}{inert(after)}{cut}", _width(before), max(_width(marked), 1))


def _lead(text: str, whole_length: int) -> str:
    """The text before the mark. If that is long, it is cut back to the nearest tag."""
    shown = " ".join(text.lstrip(" \t").split(" ")[-_MOST_WORDS_BEFORE:])
    if len(text) == whole_length and shown == text.lstrip(" \t"):
        return inert(shown)
    return f"…{inert(shown[max(shown.rfind('<'), 0) :])}"


def _trail(text: str, marked: int) -> str:
    """The marked text and what follows it. If that is long, it is cut after the nearest tag."""
    shown = " ".join(text[:_MOST_AFTER].split(" ")[:_MOST_WORDS_AFTER])
    if shown == text:
        return text
    return shown[: shown.find(">", max(marked - 1, 0)) + 1] or shown


def _width(text: str) -> int:
    """How many columns of a terminal the text takes."""
    spacing = (char for char in text if not combining(char))
    return sum(2 if east_asian_width(char) in ("W", "F") else 1 for char in spacing)
