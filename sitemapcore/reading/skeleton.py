"""Cuts the values out of a text without parsing it. What is left shows the shapes of its pieces.

These patterns guess. A shape is reused only if, on its first piece, they cut exactly the holes
that the reader found; and what they cut can never be markup.
"""

import re
from collections.abc import Callable
from typing import NamedTuple

from sitemapcore.reading.lines import LINE_END, read_line
from sitemapcore.reading.markup import read_piece
from sitemapcore.reading.model import TEXT, XML_FORMATS, Piece, State
from sitemapcore.reading.syntax import CHARACTER_DATA, NOT_BLANK, PREFIX, VARYING_ATTRIBUTES, S

# Stands for a value. A text that holds one cannot be cut.
SLOT = "\0"

_TEXT = re.compile(rf">({S}*+[^<]++)")
_VARYING = "|".join(f"{name:>3}"[-3:] + "=" for name in VARYING_ATTRIBUTES)
_ANY_VALUE = re.compile(
    rf"""(>(?={NOT_BLANK})|=(?<={_VARYING})["']|!(?<=<!)--)"""
    rf"""((?<=>){CHARACTER_DATA}|(?<=")[^"<]*+|(?<=')[^'<]*+|(?<=-)(?>(?:[^-]++|-(?!-))*))"""
)
_LINE = re.compile(r"(?<![^\r\n])([ \t]*+[^\r\n]++)")
_ENTRY_NAMES = "|".join(format.entry for format in XML_FORMATS.values())


def _cut_markup(text: str) -> tuple[str, list[str]]:
    if "!" in text or '"' in text or "'" in text:
        parts = _ANY_VALUE.split(text)
        values = parts[2::3]
        parts[2::3] = [SLOT] * len(values)
        return "".join(parts), values
    parts = _TEXT.split(text)
    return f">{SLOT}".join(parts[::2]), parts[1::2]


def _cut_lines(text: str) -> tuple[str, list[str]]:
    parts = _LINE.split(text)
    return SLOT.join(parts[::2]), parts[1::2]


class Syntax(NamedTuple):
    read: Callable[[str, State, bool], Piece | None]
    cut: Callable[[str], tuple[str, list[str]]]
    # What a piece usually ends with.
    ending: re.Pattern[str]


_MARKUP = Syntax(read_piece, _cut_markup, re.compile(rf"</{PREFIX}(?i:{_ENTRY_NAMES}){S}*>"))
_LINES = Syntax(read_line, _cut_lines, LINE_END)


def syntax_of(state: State) -> Syntax:
    return _LINES if state.format is TEXT else _MARKUP


def skeleton_of(piece: Piece, text: str) -> str:
    """The piece's text with a slot for each hole that the reader found."""
    edges = [0, *(edge for hole in piece.holes for edge in hole), piece.length]
    return SLOT.join(text[start:end] for start, end in zip(edges[::2], edges[1::2], strict=True))
