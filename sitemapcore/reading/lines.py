"""Reads one piece of a text sitemap: a line."""

import re
from collections import ChainMap

from sitemapcore.patterns import pattern
from sitemapcore.reading.elements import Element, Piece, State

LINE_END = pattern(r"\n|\r(?=[^\n])")
# A row may be numbered.
VIEW_ROW = pattern(r"^(?:\d++[ \t]++)?(https?://\S++)", re.MULTILINE)
_LINE = pattern(r"([ \t]*+.+)", re.DOTALL)


def read_line(text: str, state: State, final: bool) -> Piece | None:
    """The first line of `text`; None if it does not end there and more text follows."""
    ending = LINE_END.search(text, state.skip)
    if ending is None and not final:
        return None
    piece = Piece(state._replace(skip=0))
    piece.length = ending.end() if ending else len(text)
    piece.peeked = ending is not None and ending[0] == "\r"
    piece.is_last = ending is None
    line = text[state.skip : piece.length].rstrip("\r\n")
    piece.reusable = not state.in_view
    if value := (VIEW_ROW if state.in_view else _LINE).match(line):
        span = state.skip + value.start(1), state.skip + value.end(1)
        entry = Element("", span, ChainMap())
        entry.values, entry.end = [0], piece.length
        piece.values.append(span)
        piece.entries.append(entry)
    return piece
