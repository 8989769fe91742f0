"""Reads the lines of a text sitemap, and tells one from other text that has addresses."""

import re
from collections import ChainMap, Counter
from itertools import accumulate, count
from operator import add

from sitemapcore.findings import Rule
from sitemapcore.patterns import pattern
from sitemapcore.reading import faults
from sitemapcore.reading.elements import Element, Piece, ReaderState

ADDRESS = pattern(r"(?<![^\s\"',;])(?:(?:view-source:)?https?://|www\.)", re.IGNORECASE)

_ROBOTS = pattern(r"^(?:user-agent|disallow|sitemap) *:", re.IGNORECASE | re.MULTILINE)
_ROBOTS_RULE = pattern(r"^user-agent *:", re.IGNORECASE | re.MULTILINE)
_SITEMAP_NAME = pattern(r"\.xml(?:\.gz)?(?:\?|$)|/[^/]*sitemap[^/]*\.(?:txt|gz|php)$", re.I)
_SCHEMELESS = pattern(r"[\w-]+(?:\.[\w-]+)+(?:/|$)")
# In any language, the heading or the introduction of a styled view has one of these.
_VIEW_HEADING = pattern(r"(?<![\w.])xml\b|sitemap.?(?:index|file)|sitemaps\.org", re.IGNORECASE)
_DATE = r"\d{4}-\d\d-\d\d"
# A browser shows a sitemap with XHTML links as one line of its values, and a minified one without
# blanks. There an address follows a date, a frequency, a priority, an image or two other addresses.
_VALUES_IN_A_ROW = pattern(
    rf"(?:{_DATE}\S{{0,30}} |{_DATE}[\w:.+-]{{0,30}}|ly ?|\d\.\d\d? ?|\.(?:jpe?g|png|webp) ?)https?://"
    r"|://[^\s?,;|]{1,2048}?https?://[^\s?,;|]{1,2048}?https?://"
)
_WHOLE_ADDRESS = pattern(r"https?://\S++")
# What follows the address in an export, and is hardly ever a part of it.
_OTHER_CELL = pattern(rf"{_DATE}|\d\d?[./]\d\d?[./]\d{{4}}|text/html|\w \w|^(?:OK|Indexable)$")
_SAMPLE = 50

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


def read_line(text: str, state: ReaderState, final: bool) -> Piece | None:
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


def mistaken_text(text: str, name: str, is_whole: bool) -> Rule | None:
    """The rule that says what the text is, or None if it is a text sitemap.

    `text` is the start of the file, and `is_whole` says that no more follows.
    """
    words = text.split(maxsplit=1)
    is_one_line = "\n" not in text.strip()
    if is_one_line and ADDRESS.match(text) and _VALUES_IN_A_ROW.search(text):
        return faults.STYLED_VIEW
    if len(words) == 1 and is_whole and (cause := _lone_word(words[0], name)):
        return cause
    lines = [line for line in text.splitlines() if line.strip()][:_SAMPLE]
    if _is_console_message(lines):
        return faults.CONSOLE_MESSAGE
    delimiters = [delimiter for delimiter in "\t,;" if _is_table(lines, delimiter)]
    # The table of a styled view is copied with tabs.
    if delimiters in ([], ["\t"]) and _is_styled_view(text):
        return faults.STYLED_VIEW
    if _ROBOTS.search(text):
        return faults.ROBOTS_FILE
    if not ADDRESS.search(text):
        return faults.NOT_SITEMAP
    return faults.TABLE if delimiters else None


def lists_pages(view: str) -> bool:
    """Whether a styled view has a row for each address, and is not that of an index."""
    first = VIEW_ROW.search(view)
    return bool(first and first.start() and not _SITEMAP_NAME.search(first[1]))


def _lone_word(word: str, name: str) -> Rule | None:
    has_scheme = not _SCHEMELESS.match(word)
    if has_scheme and not ADDRESS.match(word):
        return None
    if _SITEMAP_NAME.search(word):
        return faults.LONE_ADDRESS
    is_text_file = name.lower().removesuffix(".gz").endswith(".txt")
    return None if is_text_file and has_scheme else faults.SITE_ADDRESS


def _is_console_message(lines: list[str]) -> bool:
    """Whether the lines are a message of Search Console.

    A message may quote addresses, but a list of addresses with one stray error is no message.
    """
    prose = [_WHOLE_ADDRESS.sub("", line) for line in lines if not line.startswith("#")]
    quoting = sum(bool(_WHOLE_ADDRESS.search(line)) for line in lines)
    if quoting > max(1, len(lines) // 2) or not any(map(str.strip, prose)):
        return False
    from sitemapcore.reading.search_console import messages_in

    return bool(messages_in(" ".join(prose))) and not _ROBOTS_RULE.search("\n".join(lines))


def _is_styled_view(text: str) -> bool:
    first = VIEW_ROW.search(text)
    if first is None:
        return False
    introduction = text[: first.start()].strip()
    is_prose = "\n" in introduction and not introduction.startswith("#")
    return (
        is_prose and bool(_VIEW_HEADING.search(introduction)) and not _ROBOTS.search(introduction)
    )


def _is_table(lines: list[str], delimiter: str) -> bool:
    """Whether most lines are rows of as many cells, one of which is an address."""
    import csv

    try:
        rows = list(csv.reader(lines, delimiter=delimiter, skipinitialspace=True))
    except csv.Error:
        return False
    listed = [row for row in rows if any(map(ADDRESS.match, row))]
    if not listed:
        return False
    [(width, times)] = Counter(map(len, listed)).most_common(1)
    if width < 2 or times * 2 <= len(listed):
        return False
    above = rows[: rows.index(listed[0])]
    has_header = any(len(row) == width and all(row[:2]) for row in above)
    if has_header:
        return True
    # Without a header, a comma or a semicolon may be a part of the address.
    telling = [row for row in listed if len(row) == width and _is_row(row, delimiter)]
    return len(telling) > 1 and len(telling) * 2 > len(listed)


def _is_row(cells: list[str], delimiter: str) -> bool:
    others = [cell for cell in cells if cell.strip() and not ADDRESS.match(cell)]
    if delimiter == "\t" or not ADDRESS.match(cells[0]):
        return bool(others)
    return any(map(_OTHER_CELL.search, others))
