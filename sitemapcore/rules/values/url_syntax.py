"""Addresses that break the syntax of URLs or the protocol's limits."""

import re
from functools import lru_cache

from sitemapcore.findings import (
    ERROR,
    INFO,
    WARNING,
    WHOLE,
    Edit,
    Fault,
    Faults,
    Fix,
    Rule,
    replace_each,
    rule,
    safe,
    suggest,
    suggest_each,
)
from sitemapcore.limits import MAX_ADDRESS
from sitemapcore.patterns import pattern
from sitemapcore.rules.values.addresses import ADDRESS, IN_XML, LISTED, PAGE_LINE
from sitemapcore.rules.values.field import Context
from sitemapcore.rules.values.signs import beyond_ascii, longer_than, odd_origin, path_holds
from sitemapcore.values.urls import Url, percent_encode

LONG_FOR_YANDEX = rule("loc-long-yandex", INFO)
TOO_SHORT = rule("loc-too-short", WARNING)
ILLEGAL_CHARACTER = rule("loc-illegal-char", ERROR)
QUERY_BRACKETS = ILLEGAL_CHARACTER.variant("brackets", WARNING)
BAD_PERCENT = rule("loc-bad-percent", ERROR)
NON_ASCII = rule("loc-non-ascii", WARNING)
OUTSIDE_IRI = NON_ASCII.variant("forbidden", ERROR)
INVISIBLE = rule("loc-invisible-char", WARNING)
MOJIBAKE = INVISIBLE.variant("mojibake")

SHORTEST = 12
LONGEST_FOR_YANDEX = 1_024

# A pattern that starts with one character of a set is searched for several times faster.
_UNSAFE = "".join(map(chr, range(33))) + '"<>\\^`{|}\x7f'
_DELIMITERS = "[]#"
SUSPECT_CHARACTER = pattern(f"[{re.escape(_UNSAFE + _DELIMITERS)}]")
# A run of unsafe characters, or one delimiter.
_ILLEGAL = pattern(rf"{SUSPECT_CHARACTER.pattern}(?:(?<=[\[\]#])|[{re.escape(_UNSAFE)}]*+)")
# File names often have these, so encoding them is safe. Encoding any other would hide a slip.
_HARMLESS = {" ", "|", "^", "[", "]"}
# They are a slip too at the edge of a part, as is a space before another address or a date.
_MISPLACED = pattern(
    r"[ |^\[](?:(?<=[/?&=#,;].)|(?<!\[)(?:[/?&=#,;]|$|www\.|https?:|[0-9]{4}-[0-9-]{5}(?:$|[ T])))"
)
_BAD_PERCENT = pattern(r"%(?![0-9A-Fa-f]{2})")
_NON_ASCII = pattern(r"[^\x00-\x7f][^\x00-\x7f]*")
_HIDDEN = r"\xa0\xad\u200b-\u200f\u202a-\u202f\u2060-\u2069\ufeff"
# Persian, the scripts of India and emoji are spelt with the joiners U+200C and U+200D.
_JOINED = r"[\u0600-\u0dff\u1000-\u109f\u2600-\u27bf\ufb50-\ufefc\U0001f000-\U0001faff]"
INVISIBLE_CHARACTER = pattern(rf"[{_HIDDEN}](?<!{_JOINED}[\u200c\u200d])")
# UTF-8 that was read as Windows-1252.
_MOJIBAKE = pattern(r"[ÂÃÄÅâ](?:(?<=â)€.|(?<!â)[\x80-\xbfŒœŠšŸŽžƒˆ˜–-…‰‹›€™])")
# Blanks, and the mark of an address that was cut short for display.
_DOUBTFUL = pattern(r"[\u2000-\u200a\u2028\u2029\u3000…]")
# Without one of these, text beyond ASCII needs nothing but encoding.
_UNUSUAL = pattern(
    r"[\x80-\xa0\xadÂÃÄÅâ\u2000-\u200f\u2026-\u202f\u2060-\u2069\u3000\ud800-\uf8ff\ufdd0-\ufdef"
    r"\ufeff\ufff0-\uffff\U0001fffe-\U0010ffff]"
)


@LISTED.check(odd_origin(), longer_than(LONGEST_FOR_YANDEX))
def unusual_length(url: Url, context: Context) -> Faults:
    length = len(url.text)
    if length > LONGEST_FOR_YANDEX:
        yield LONG_FOR_YANDEX.at(WHOLE, length=length, limit=LONGEST_FOR_YANDEX)
    elif length < SHORTEST:
        mendable = length == SHORTEST - 1 and url.span("port")[1] == length
        yield TOO_SHORT.at(WHOLE, safe((length, length), "/") if mendable else None)


_HOLDS_SUSPECT = path_holds(_UNSAFE[1:] + _DELIMITERS)


@IN_XML.check(_HOLDS_SUSPECT)
def illegal_characters(url: Url, context: Context) -> Faults:
    illegal = list(_ILLEGAL.finditer(url.text))
    if url.fragment or "[" in url.text or "]" in url.text:
        query = range(*url.span("query"))
        brackets = [match for match in illegal if match[0] in "[]" and match.start() in query]
        in_query = set(brackets)
        illegal = [
            match for match in illegal if match not in in_query and not _delimits(url, match)
        ]
        if brackets:
            yield _to_encode(QUERY_BRACKETS, url, brackets)
    if illegal:
        yield _to_encode(ILLEGAL_CHARACTER, url, illegal)


@PAGE_LINE.check(_HOLDS_SUSPECT)
def illegal_on_a_line(url: Url, context: Context) -> Faults:
    for fault in illegal_characters(url, context):
        # What follows a space may be a remark, so encoding the space is a guess.
        if fault.fix and " " in url.text:
            fault = fault._replace(fix=Fix(False, fault.fix.edits))
        yield fault


def _to_encode(broken: Rule, url: Url, matches: list[re.Match[str]]) -> Fault:
    text, path, first = url.text, url.span("path")[0], matches[0]
    edits = [Edit(*run.span(), _legal(run[0], run.start() < path)) for run in matches]
    certain = (
        first.start() >= path
        and _HARMLESS.issuperset(map(re.Match.group, matches))
        and not _MISPLACED.search(text, path)
        and text.count("[") == text.count("]")
        and _fits_encoded(text)
    )
    return broken.at(first.span(), Fix(certain, tuple(edits)), character=code_of(first[0]))


def _delimits(url: Url, match: re.Match[str]) -> bool:
    """Whether the character starts the fragment, or is a bracket around an IPv6 address."""
    at = match.start()
    return at == url.span("fragment")[0] or (url.host[:1] == "[" and at in range(*url.span("host")))


@lru_cache(maxsize=256)
def _legal(run: str, in_host: bool) -> str:
    """What a browser would request in place of these illegal characters."""
    if run == "\\":
        return "/"
    if in_host:
        return ""
    # The blanks around a line break are indentation.
    kept = "".join(filter(str.isprintable, run.replace(" ", "") if "\n" in run else run))
    return kept and percent_encode(kept)


def _fits_encoded(text: str) -> bool:
    # A character has at most four bytes, and each takes three characters as an escape.
    if len(text) * 12 <= MAX_ADDRESS:
        return True
    encoded = (_ILLEGAL.findall(text), _NON_ASCII.findall(text))
    growth = sum(len(percent_encode(run)) - len(run) for runs in encoded for run in runs)
    return len(text) + growth <= MAX_ADDRESS


@lru_cache(maxsize=256)
def code_of(text: str) -> str:
    return f"U+{ord(text[0]):04X}"


@ADDRESS.check(path_holds("%", "(?![0-9A-Fa-f]{2})"))
def percent_escapes(url: Url, context: Context) -> Faults:
    if "%" in url.text and (found := list(_BAD_PERCENT.finditer(url.text, url.span("path")[0]))):
        yield BAD_PERCENT.at(found[0].span(), suggest_each(found, "%25"))


@ADDRESS.check(beyond_ascii)
def non_ascii(url: Url, context: Context) -> Faults:
    runs, path = list(_NON_ASCII.finditer(url.text)), url.span("path")[0]
    if not runs:
        return
    is_unusual = _UNUSUAL.search(url.text, runs[0].start())
    if runs[0].start() < path:
        runs = list(_NON_ASCII.finditer(url.text, path))
    certain = _fits_encoded(url.text)
    if is_unusual:
        damage = list(_damage(url.text))
        yield from damage
        for run in runs:
            if (at := _outside_iri(run, url)) is not None:
                fix = replace_each(runs, percent_encode, safe=False)
                yield OUTSIDE_IRI.at((at, at + 1), fix, character=code_of(url.text[at]))
                return
        certain = certain and not (damage or _DOUBTFUL.search(url.text))
    if runs:
        yield NON_ASCII.at(runs[0].span(), replace_each(runs, percent_encode, certain))


def _damage(text: str) -> Faults:
    if garbled := _MOJIBAKE.search(text):
        yield MOJIBAKE.at(garbled.span(), _ungarbled(text))
    elif hidden := INVISIBLE_CHARACTER.search(text):
        fix = suggest_each(INVISIBLE_CHARACTER.finditer(text), "")
        yield INVISIBLE.at(hidden.span(), fix, character=code_of(hidden[0]))


def _outside_iri(run: re.Match[str], url: Url) -> int | None:
    """The place of the first character that RFC 3987 does not allow there."""
    for at, code in enumerate(map(ord, run[0]), run.start()):
        private = 0xE000 <= code <= 0xF8FF or code >= 0xF0000
        special = 0xFDD0 <= code <= 0xFDEF or 0xFFF0 <= code <= 0xFFFF or code & 0xFFFE == 0xFFFE
        control = code < 0xA0 or 0xD800 <= code <= 0xDFFF
        if control or special or (private and at not in range(*url.span("query"))):
            return at
    return None


def _ungarbled(text: str) -> Fix | None:
    try:
        return suggest(WHOLE, text.encode("cp1252").decode())
    except UnicodeError:
        return None
