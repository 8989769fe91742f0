"""How text is laid out and coloured in a terminal."""

import os
from collections.abc import Iterator
from typing import Literal, NamedTuple, TextIO, TypeAlias

from sitemapcore.findings import Severity
from sitemapcore.patterns import pattern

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
# A line is best broken after a sentence, else after a clause, else after any word.
_BREAKS = [pattern(rf"{end}$") for end in (r"[.?;]”?", r"[,:]", ".")]


class Colours(NamedTuple):
    """Paints text, or leaves it as it is."""

    are_on: bool = False

    def paint(self, text: str, style: Style) -> str:
        """The text must be inert already, so that the only escape codes are ours."""
        return f"\x1b[{_CODES[style]}m{text}\x1b[0m" if self.are_on and text else text


def takes_escape_codes(stream: TextIO) -> bool:
    # The old Windows console would print the codes. Its successors set one of these variables.
    is_old_console = os.name == "nt" and not {"WT_SESSION", "TERM", "TERM_PROGRAM"} & {*os.environ}
    return stream.isatty() and os.environ.get("TERM") != "dumb" and not is_old_console


def colours_for(stream: TextIO) -> Colours:
    return Colours(takes_escape_codes(stream) and not os.environ.get("NO_COLOR"))


def count_words(text: str) -> int:
    return sum("://" not in word for word in text.split())


def wrapped(text: str, most: int = MOST_WORDS) -> Iterator[str]:
    """The text as lines of at most so many words. An empty text has no line."""
    rest = text.split(" ")
    while count_words(" ".join(rest)) > most:
        fitting = [n for n in range(1, len(rest)) if count_words(" ".join(rest[:n])) <= most]
        end = next(n for mark in _BREAKS for n in reversed(fitting) if mark.search(rest[n - 1]))
        yield " ".join(rest[:end])
        rest = rest[end:]
    if last := " ".join(rest):
        yield last


def lines(*texts: str) -> Iterator[str]:
    """Each text on lines of its own, with their line ends."""
    return (f"{line}\n" for text in texts for line in wrapped(text))
