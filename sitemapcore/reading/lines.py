"""Reads one piece of a text sitemap: a line."""

import re
from collections import ChainMap
from itertools import accumulate, count
from operator import add

from sitemapcore.patterns import pattern
from sitemapcore.reading.elements import Element, Piece, State

# A CRLF that was written in text mode on Windows has gained a CR, and is still one line break.
LINE_BREAK = pattern(r"[\r\n](?:(?<=\r)\r?\n|)")
# A row of the table that a style sheet makes of a sitemap. It may start with a row number.
VIEW_ROW = pattern(r"^(?:\d++[ \t]++)?(https?://\S++)", re.MULTILINE)
_LINE = pattern(r"([ \t]*+.+)", re.DOTALL)


def with_plain_breaks(text: str) -> str:
    """A text of the same length, in which each line break ends in its only `\\n`."""
    if "\r" not in text:
        return text
    return text.replace("\r\r\n", "  \n").replace("\r\n", " \n").replace("\r", "\n")


def line_starts(text: str) -> list[int]:
    """Where each line but the first starts."""
    *ended, _ = with_plain_breaks(text).split("\n")
    return list(map(add, accumulate(map(len, ended)), count(1)))


def read_line(text: str, state: State, final: bool) -> Piece | None:
    """The first line of `text`; None if it does not end there and more text follows."""
    ending = LINE_BREAK.search(text, state.skip)
    end = ending.end() if ending else len(text)
    # Only what follows a CR tells whether it is a line break by itself.
    peeked = text.endswith("\r", 0, end)
    is_open = ending is None or (peeked and text[end : end + 2] in ("", "\r"))
    if is_open and not final:
        return None
    piece = Piece(text, state._replace(skip=0))
    piece.length = len(text) if is_open else end
    piece.peeked, piece.is_last = peeked, is_open
    line = text[state.skip : end].rstrip("\r\n")
    piece.reusable = not state.in_view
    if value := (VIEW_ROW if state.in_view else _LINE).match(line):
        span = state.skip + value.start(1), state.skip + value.end(1)
        entry = Element("", span, ChainMap())
        entry.values, entry.end = [0], end
        piece.values.append(span)
        piece.entries.append(entry)
    return piece
