"""The faults in robots.txt's own lines."""

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from sitemapcore.findings import (
    ERROR,
    INFO,
    NEXT_ENTRY,
    TOP,
    WARNING,
    WHOLE,
    Edit,
    Fault,
    Faults,
    Fix,
    Span,
    rule,
    safe,
    suggest,
    suggest_each,
)
from sitemapcore.patterns import pattern
from sitemapcore.reading.grammar import BOM
from sitemapcore.rules.values.addresses import CHILD_SITEMAP
from sitemapcore.rules.values.field import Context
from sitemapcore.rules.values.url_syntax import NON_ASCII
from sitemapcore.values.spelling import nearest
from sitemapcore.values.url_guesses import is_surely_page
from sitemapcore.values.urls import Url

BAD_SITEMAP_URL = rule("robots-sitemap-url", ERROR)
SEVERAL_URLS = BAD_SITEMAP_URL.variant("several")
NAMES_A_PAGE = BAD_SITEMAP_URL.variant("page", WARNING)
MISSPELT_KEY = rule("robots-sitemap-typo", WARNING)
NO_COLON = MISSPELT_KEY.variant("colon")
NO_KEY = MISSPELT_KEY.variant("key")
JOINED_LINES = rule("robots-lines-joined", WARNING)
NO_SITEMAP = rule("robots-no-sitemap", INFO)
NOT_THIS_SITEMAP = NO_SITEMAP.variant("other")

_ANY_CASE = re.IGNORECASE | re.ASCII
# A line without its indentation and its comment.
_LINE = pattern(rf"(?<![^\r\n])[ \t{BOM}]*+([^#\r\n]++)")
# What follows each key tells it from a path such as /wiki/Sitemap:Help.
_KEY_IN_LINE = pattern(
    r"(?P<gap>(?<![ \t])[ \t]++|(?:\\r)?\\n|<br ?/?>|)(?P<key>sitemap ?:(?= *+https?:| ++/)"
    r"|user-agent ?:(?=[ *])|(?:dis)?allow ?:(?= *+[/*]| |$))",
    _ANY_CASE,
)
_SITEMAP_KEY = pattern(r"site[-_ ]?maps?", _ANY_CASE)
# A key and the mark written as its colon. Either may be missing, and the key may be there twice.
_KEY_AND_COLON = pattern(
    rf"(?P<key>(?!https?:)(?:{_SITEMAP_KEY.pattern}(?![\w-])|[\w-]++)|)"
    r"(?P<colon>[ \t:=;：]*+(?:(?<=sitemap: )sitemap: *+)?)",
    _ANY_CASE,
)
_STATEMENT = pattern(rf"{_KEY_AND_COLON.pattern}(?P<value>.*)", _ANY_CASE)
_QUOTES = "\"'<>“”"
_SITEMAP_FILE = pattern(r"https?://\S*\.xml(?:\.gz)?", _ANY_CASE)
_BETWEEN_ADDRESSES = pattern(r"(?<![ \t,;])[ \t,;]++(?=https?://)")


class _Scan(NamedTuple):
    """What the lines of a robots.txt hold."""

    # The keys that do not start a line, as matches of `_KEY_IN_LINE`.
    joined_keys: list[re.Match[str]]
    # The statements that name a sitemap, as matches of `_STATEMENT`.
    statements: list[re.Match[str]]


def robots_faults(text: str, context: Context) -> Faults:
    """The faults that show in the text of a robots.txt alone.

    `context.url` is the address of the sitemap that it should name, or "".
    """
    newline = "\r\n" if "\r\n" in text else "\n"
    # A faulty address counts as "", since it may be meant for this sitemap.
    named = set()
    joined_keys, statements = _scan(text)
    for joined in joined_keys:
        yield JOINED_LINES.at(joined.span("key"), suggest(joined.span("gap"), newline))
    for statement in statements:
        address = statement["value"].rstrip(" \t")
        faults = list(_address_faults(address, context))
        is_faulty = any(fault.rule.severity != INFO for fault in faults)
        named.add("" if is_faulty else Url(address).canonical)
        yield from _key_faults(statement)
        for fault in faults:
            yield _in_file(fault, address, newline).moved(statement.start("value"))
    if not named:
        yield NO_SITEMAP.at(TOP, _added_line(text, context.url, newline))
    elif context.url and not named & {context.url, ""}:
        yield NOT_THIS_SITEMAP.at(TOP, _added_line(text, context.url, newline), url=context.url)


def named_sitemaps(text: str) -> Iterator[str]:
    return (address for address, _ in sitemap_lines(text))


def sitemap_lines(text: str) -> Iterator[tuple[str, Span]]:
    """The canonical address and span of each sitemap that is named, even by a misspelt key."""
    for statement in _scan(text).statements:
        written, start = statement["value"].rstrip(" \t"), statement.start("value")
        if address := Url(written).canonical:
            yield address, (start, start + len(written))


# The page asks again after every keystroke in the sitemap, while robots.txt stays the same.
@lru_cache(maxsize=1)
def _scan(text: str) -> _Scan:
    joined_keys, statements = [], []
    for line in _LINE.finditer(text):
        start, end = line.span(1)
        while head := _KEY_AND_COLON.match(text, start, end):
            joined = _KEY_IN_LINE.search(text, head.end(), end)
            statement = _STATEMENT.match(text, start, joined.start() if joined else end)
            if statement and _names_a_sitemap(statement):
                statements.append(statement)
            if not joined:
                break
            joined_keys.append(joined)
            start = joined.start("key")
    return _Scan(joined_keys, statements)


def _names_a_sitemap(statement: re.Match[str]) -> bool:
    key, value = statement["key"], statement["value"].rstrip(" \t")
    if not key:
        return bool(_SITEMAP_FILE.fullmatch(value))
    if _SITEMAP_KEY.fullmatch(key) and ":" in statement["colon"]:
        return True
    if not Url(value).is_web:
        return False
    return key.lower().startswith("sitemap") or nearest(key, ["sitemap"]) is not None


def _key_faults(statement: re.Match[str]) -> Faults:
    key, colon = statement.span("key"), statement.span("colon")
    if not statement["key"]:
        yield NO_KEY.at(statement.span("value"), suggest((key[0], colon[1]), "Sitemap: "))
        return
    if statement["key"].lower() != "sitemap":
        mend = safe if _SITEMAP_KEY.fullmatch(statement["key"]) else suggest
        yield MISSPELT_KEY.at(key, mend(key, "Sitemap"))
    if statement["colon"].strip() != ":":
        yield NO_COLON.at((key[0], colon[1]), safe(colon, ": "))


def _address_faults(address: str, context: Context) -> Faults:
    """Checks a Sitemap line's address as one in an index, with messages that suit robots.txt."""
    url = CHILD_SITEMAP.parse(address)
    faults = CHILD_SITEMAP.faults(url, context)
    if not address:
        yield BAD_SITEMAP_URL.at(WHOLE, suggest(WHOLE, context.url) if context.url else None)
    elif not url.is_web:
        bare = address.strip(_QUOTES)
        fix = suggest(WHOLE, bare) if Url(bare).is_web else next((f.fix for f in faults), None)
        yield BAD_SITEMAP_URL.at(WHOLE, fix)
    elif _BETWEEN_ADDRESSES.search(address):
        yield SEVERAL_URLS.at(WHOLE, suggest_each(_BETWEEN_ADDRESSES.finditer(address), NEXT_ENTRY))
    else:
        # Google's specification lets this address go without percent-encoding.
        yield from (fault for fault in faults if fault.rule is not NON_ASCII)
        if is_surely_page(url):
            yield NAMES_A_PAGE.at(WHOLE)


def _in_file(fault: Fault, address: str, newline: str) -> Fault:
    """Turns a fault of an address into one that can stand in robots.txt.

    `WHOLE` and `NEXT_ENTRY` are spelt out. A fix that removes an entry is dropped.
    """
    edits = tuple(
        Edit(start, min(end, len(address)), new.replace(NEXT_ENTRY, f"{newline}Sitemap: "))
        for start, end, new, _ in (fault.fix.edits if fault.fix else ())
        if isinstance(new, str)
    )
    # What follows a space may be a remark, so encoding the space is a guess.
    is_safe = bool(fault.fix and fault.fix.safe) and " " not in address
    return fault._replace(
        end=min(fault.end, len(address)),
        fix=Fix(is_safe, edits) if edits else None,
        params={"value": address, "name": "Sitemap", **fault.params},
    )


def _added_line(text: str, url: str, newline: str) -> Fix | None:
    """The fix that adds a Sitemap line at the end, or None if the address is not known."""
    before = "" if text.endswith("\n") else newline
    line = f"{before}Sitemap: {url}{newline}"
    return safe((len(text), len(text)), line) if url else None
