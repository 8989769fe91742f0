"""Splits entries into values and runs. A run is the markup between two values.

A run comes before each value, and an empty value follows each entry. What is taken for a value can
never be markup, but the runs may hold anything until the automaton or the reader has checked them.
Each run lacks its last character, the `>`, quote or hyphen before the value, since a pattern that
starts with that character is much faster.
"""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import pairwise

from sitemapcore.patterns import pattern
from sitemapcore.reading.elements import Format
from sitemapcore.reading.grammar import (
    BLANKS,
    CDATA,
    CDATA_OPEN,
    MARKUP_ATTRIBUTES,
    NOT_BLANK,
    PREFIX,
    S,
)
from sitemapcore.reading.tokens import token_at

BEFORE_ATTRIBUTE = "="
BEFORE_COMMENT = "<!-"
# Stands for an attribute's value in a tag.
VALUE = "\x7f"

_TEXT = rf"{S}*+[^<]++"
_TEXT_WITH_CDATA = (
    rf"{S}*+(?:[^<]++|<!\[CDATA\[{S}*+(?!\]\]>)[^\]]*+(?s:.*?\]\]>|.*))"
    rf"(?:(?=</)|(?>(?:[^<]++|{CDATA})*))"
)
_COMMENT = r"(?>(?:[^-]++|-(?!-))*)(?=-->)"
_DECLARATION = pattern(r"xmlns:[\w.-]{1,32}(?==)")
_MOST_DECLARATIONS = 8
_NOT_BLANK = pattern(NOT_BLANK)
_LINE_BREAKS = pattern(r"(\n[\n \t]*(?<=\n))")


class Unusual(Exception):
    """The markup is broken, or is for some other reason left to the reader."""


def expect(usual: bool) -> None:
    if not usual:
        raise Unusual


def whole_entries(text: str, format: Format, start: int, limit: int) -> tuple[str, int]:
    """The tag at which to split the entries from `start` on, and where the last whole one ends.

    It is their end tag, or their start tag if most of them lack that. It is "" if none is whole.
    """
    start_tags, end_tags = _entry_tags(format)
    if first := start_tags.search(text, start, limit):
        tag, second = first[0], text.find(first[0], first.end(), limit)
        if second >= 0 and not end_tags.search(text, start, second):
            ends = text.count(f"</{tag[1:]}", start, limit)
            if text.count(tag, start, limit) > 2 * ends + 1:
                return tag, text.rfind(tag, start, limit) + len(tag)
    if closing := end_tags.search(text, start, limit):
        return closing[0], text.rfind(closing[0], start, limit) + len(closing[0])
    return "", 0


@lru_cache(maxsize=8)
def _entry_tags(format: Format) -> tuple[re.Pattern[str], re.Pattern[str]]:
    name = f"{PREFIX}(?i:{format.entry}|{format.mistaken_entry or format.entry})"
    return re.compile(f"<{name}>"), re.compile(rf"<(?:/{name}{S}{{0,8}}|{name} ?/)>")


def is_end_tag(tag: str) -> bool:
    return "/" in tag


def split(text: str, tag: str) -> tuple[list[str], list[str], str]:
    """The runs, the values, and whatever follows the last value."""
    quoted = "=" in text and ('="' in text or "='" in text)
    declared = set(_DECLARATION.findall(text)) if quoted else ()
    names = (*MARKUP_ATTRIBUTES, *sorted(declared)[:_MOST_DECLARATIONS]) if quoted else None
    marked = "!" in text
    parts = _any_runs(tag, names, marked and "<!--" in text, marked).split(text)
    return parts[:-1:2], parts[1::2], parts[-1]


def entry_ends(runs: list[str], values: list[str]) -> list[bool]:
    """For each value, whether it is the empty one after an entry."""
    may_be_empty = BEFORE_ATTRIBUTE, BEFORE_COMMENT
    return [
        not (value or run.endswith(may_be_empty)) for run, value in zip(runs, values, strict=True)
    ]


@lru_cache(maxsize=64)
def _any_runs(
    tag: str, markup_attributes: Sequence[str] | None, comments: bool, cdata: bool
) -> re.Pattern[str]:
    """A pattern that splits any runs from their values. It seeks only what the text has."""
    next_tag = f"{S}*+{re.escape(tag)}"
    # Of two start tags in a row, the first is as a rule an end tag without its slash.
    before_start = f"(?<!-->)(?={next_tag}(?!{next_tag}))"
    entry_end = f"(?<={re.escape(tag)})" if is_end_tag(tag) else before_start
    values = {">": f"(?:{entry_end}|{_TEXT_WITH_CDATA if cdata else _TEXT})"}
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


def split_alike(text: str, tag: str, runs: list[str]) -> list[str] | None:
    """The values, if every entry has exactly these runs. This is faster than `split`."""
    values = _given_runs(tuple(runs), "!" in text and CDATA_OPEN in text).split(text)
    if not is_end_tag(tag):
        values[-1] = values[-1].removesuffix(tag).strip(BLANKS)
    # What lies between two matches serves as the empty value that ends an entry.
    if values.pop(0) or any(values[len(runs) - 1 :: len(runs)]):
        return None
    return values or None


def common_runs(runs: list[str], values: list[str]) -> list[str]:
    """The runs of the first entry if all the entries have them, and otherwise none."""
    first = runs[: values.index("") + 1] if "" in values else []
    return first if first and runs == first * (len(runs) // len(first)) else []


@lru_cache(maxsize=16)
def _given_runs(runs: tuple[str, ...], cdata: bool) -> re.Pattern[str]:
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


def whole_tags(before: str, run: str) -> tuple[str, str]:
    """The whole tags that a run completes, and the start of a tag that it leaves unfinished.

    `before` is what the last run left unfinished.
    """
    expect(VALUE not in run)
    if before == BEFORE_COMMENT:
        expect(run.startswith("-->"))
        run = run[len("-->") :]
    elif before:
        expect(run.startswith(("'", '"')))
        run = before + run[0] + VALUE + run
    if not run.endswith((BEFORE_ATTRIBUTE, BEFORE_COMMENT)):
        return f"{run}>", ""
    whole, bracket, rest = run.rpartition("<")
    expect(bracket != "")
    return whole, bracket + rest


def tags_in(markup: str) -> Iterator[tuple[str, str]]:
    """The name of each tag, with its text if it is a start tag and with "" otherwise."""
    position = 0
    while token := token_at(markup, position):
        position = token.end()
        if token.lastgroup == "start":
            yield token["name"], token[0]
        elif token.lastgroup == "end":
            yield token["end_name"], ""
        else:
            expect(token.lastgroup == "text" and not _NOT_BLANK.match(token[0]))


def split_lines(text: str) -> tuple[list[str], list[str]]:
    """The line breaks and the lines of a text sitemap, as runs and values."""
    parts = _LINE_BREAKS.split("\n" + text.replace("\r", "\n"))
    parts[1] = parts[1][1:]
    return parts[1:-2:2], parts[2:-1:2]
