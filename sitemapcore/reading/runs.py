"""Cuts entries into values and runs, without parsing them. A run is the markup between two values.

The cut is only a guess about the runs, which `engine/steps.py` has to confirm. It is sure about
the values: what it takes out can never be markup. Each run loses its last character, the `>`, quote
or hyphen before the value, since a pattern that starts with that character is much faster.
"""

import re
from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from sitemapcore.patterns import pattern
from sitemapcore.reading.elements import Format
from sitemapcore.reading.grammar import CDATA, CDATA_OPEN, MARKUP_ATTRIBUTES, PREFIX, S

BEFORE_ATTRIBUTE = "="
BEFORE_COMMENT = "<!-"

_TEXT = rf"{S}*+[^<]++"
_TEXT_WITH_CDATA = (
    rf"{S}*+(?:[^<]++|<!\[CDATA\[{S}*+(?!\]\]>)[^\]]*+(?s:.*?\]\]>|.*))"
    rf"(?:(?=</)|(?>(?:[^<]++|{CDATA})*))"
)
_COMMENT = r"(?>(?:[^-]++|-(?!-))*)(?=-->)"
_DECLARATION = pattern(r"xmlns:[\w.-]{1,32}(?==)")
_MOST_DECLARATIONS = 8
_LINE_BREAKS = pattern(r"(\n[\n \t]*(?<=\n))")


class Cut(NamedTuple):
    """A run comes before each value. After an entry's end tag stands an empty value."""

    runs: list[str]
    values: list[str]


@lru_cache(maxsize=8)
def entry_end(format: Format) -> re.Pattern[str]:
    name = f"{PREFIX}(?i:{format.entry}|{format.mistaken_entry or format.entry})"
    return re.compile(rf"<(?:/{name}{S}{{0,8}}|{name} ?/)>")


def cut(text: str, end_tag: str) -> tuple[Cut, str]:
    """With whatever follows the last value."""
    quoted = "=" in text and ('="' in text or "='" in text)
    declared = set(_DECLARATION.findall(text)) if quoted else ()
    names = (*MARKUP_ATTRIBUTES, *sorted(declared)[:_MOST_DECLARATIONS]) if quoted else None
    marked = "!" in text
    parts = _cutter(end_tag, names, marked and "<!--" in text, marked).split(text)
    return Cut(parts[:-1:2], parts[1::2]), parts[-1]


@lru_cache(maxsize=64)
def _cutter(
    end_tag: str, markup_attributes: Sequence[str] | None, comments: bool, cdata: bool
) -> re.Pattern[str]:
    """The pattern looks for no more than the text has."""
    values = {">": f"(?:(?<={re.escape(end_tag)})|{_TEXT_WITH_CDATA if cdata else _TEXT})"}
    if markup_attributes:
        others = "".join(f"(?<!{S}{re.escape(name)}=.)" for name in markup_attributes)
        values |= {quote: f"(?<==.){others}{_quoted(quote)}" for quote in "\"'"}
    if comments:
        values["-"] = f"(?<=<!--){_COMMENT}"
    if len(values) == 1:
        return re.compile(f">({values['>']})")
    choices = "|".join(f"(?<={before}){value}" for before, value in values.items())
    return re.compile(f"[{''.join(values)}]({choices})")


def _quoted(quote: str) -> str:
    return f"[^{quote}<]*+(?={quote})"


def cut_alike(text: str, runs: tuple[str, ...]) -> Cut | None:
    """Cuts faster, but only if every entry has exactly these runs. It lists them once."""
    values = _cutter_of(runs, "!" in text and CDATA_OPEN in text).split(text)
    # What lies between two matches serves as the empty value that ends an entry.
    if values.pop(0) or any(values[len(runs) - 1 :: len(runs)]):
        return None
    return Cut(list(runs), values)


@lru_cache(maxsize=16)
def _cutter_of(runs: tuple[str, ...], cdata: bool) -> re.Pattern[str]:
    source = ""
    for run, following in pairwise(runs):
        if run.endswith(BEFORE_ATTRIBUTE):
            value = f"{following[0]}({_quoted(following[0])})"
        elif run.endswith(BEFORE_COMMENT):
            value = f"-({_COMMENT})"
        else:
            value = f">({_TEXT_WITH_CDATA if cdata else _TEXT})"
        source += re.escape(run) + value
    return re.compile(f"{source}{re.escape(runs[-1])}>")


def cut_lines(text: str) -> Cut:
    """For whole lines of a text sitemap. These runs are the line breaks, and lose nothing."""
    parts = _LINE_BREAKS.split("\n" + text.replace("\r", "\n"))
    parts[1] = parts[1][1:]
    return Cut(parts[1:-2:2], parts[2:-1:2])
