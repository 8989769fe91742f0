"""Cuts the values out of a text without parsing it. What is left shows the shapes of its pieces.

These patterns guess. A shape is reused only if, on its first piece, they cut exactly the holes
that the reader found; and what they cut can never be markup.
"""

import re
from collections.abc import Callable
from typing import NamedTuple

from sitemapcore.patterns import pattern
from sitemapcore.reading.grammar import CHARACTER_DATA, NOT_BLANK, PREFIX, S
from sitemapcore.reading.lines import LINE_END, read_line
from sitemapcore.reading.markup import read_piece
from sitemapcore.reading.model import TEXT, XML_FORMATS, Piece, State

# Stands for a value. A text that holds one cannot be cut.
SLOT = "\0"

_PLAIN_TEXT = rf"{S}*+[^<]++"
# What a value may be, by the character before it.
_VALUES = {
    ">": CHARACTER_DATA,
    '"': r'[^"<]*+',
    "'": r"[^'<]*+",
    "-": r"(?>(?:[^-]++|-(?!-)){0,1000})",
}
_TEXT = pattern(f">({_PLAIN_TEXT})")
_VARYING = "|".join(f"{name:>3}"[-3:] + "=" for name in ("href", "info", "title", "url", "id"))
_ANY_VALUE = pattern(
    rf"""(>(?={NOT_BLANK})|=(?<={_VARYING})["']|!(?<=<!)--)"""
    f"({'|'.join(f'(?<={before}){value}' for before, value in _VALUES.items())})"
)
_LINE = pattern(r"(?<![^\r\n])([ \t]*+[^\r\n]++)")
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


def _markup_pattern(skeleton: str, with_cdata: bool) -> str:
    values = _VALUES | {">": f"(?={NOT_BLANK}){CHARACTER_DATA}" if with_cdata else _PLAIN_TEXT}
    *before_values, last = skeleton.split(SLOT)
    slots = (f"{re.escape(markup)}({values[markup[-1]]})" for markup in before_values)
    return "".join(slots) + re.escape(last)


def _line_pattern(skeleton: str, with_cdata: bool) -> str:
    return _LINE.pattern.join(skeleton.split(SLOT))


class Syntax(NamedTuple):
    read: Callable[[str, State, bool], Piece | None]
    cut: Callable[[str], tuple[str, list[str]]]
    # Matches the pieces that have a skeleton, and captures their values.
    shape_pattern: Callable[[str, bool], str]
    # What a piece usually ends with.
    ending: re.Pattern[str]


_MARKUP = Syntax(
    read_piece, _cut_markup, _markup_pattern, pattern(rf"</{PREFIX}(?i:{_ENTRY_NAMES}){S}*>")
)
_LINES = Syntax(read_line, _cut_lines, _line_pattern, LINE_END)


def syntax_of(state: State) -> Syntax:
    return _LINES if state.format is TEXT else _MARKUP


def skeleton_of(piece: Piece, text: str) -> str:
    """The piece's text with a slot for each hole that the reader found."""
    edges = [0, *(edge for hole in piece.holes for edge in hole), piece.length]
    return SLOT.join(text[start:end] for start, end in zip(edges[::2], edges[1::2], strict=True))
