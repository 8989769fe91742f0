"""Addresses that break the syntax of URLs or the protocol's limits."""

import re
from functools import lru_cache

from sitemapcore.findings import (
    ERROR,
    INFO,
    WARNING,
    WHOLE,
    Edit,
    Faults,
    Fix,
    rule,
    safe,
    suggest,
    suggest_each,
)
from sitemapcore.limits import MAX_ADDRESS
from sitemapcore.patterns import pattern
from sitemapcore.rules.fields.addresses import (
    ADDRESS,
    LISTED,
)
from sitemapcore.rules.fields.field import Context
from sitemapcore.rules.fields.signs import (
    ORIGIN,
    beyond_ascii,
    longer_than,
    path_holds,
)
from sitemapcore.syntax.urls import (
    Url,
    is_numeric,
    labels_of,
    percent_encode,
    punycode,
)

LONG_FOR_YANDEX = rule("loc-long-yandex", INFO)
TOO_SHORT = rule("loc-too-short", WARNING)
ILLEGAL_CHARACTER = rule("loc-illegal-char", ERROR)
QUERY_BRACKETS = ILLEGAL_CHARACTER.variant("brackets", WARNING)
BAD_PERCENT = rule("loc-bad-percent", ERROR)
NON_ASCII = rule("loc-non-ascii", WARNING)
OUTSIDE_IRI = NON_ASCII.variant("forbidden", ERROR)
INVISIBLE = rule("loc-invisible-char", WARNING)
MOJIBAKE = INVISIBLE.variant("mojibake")
IDN_HOST = rule("loc-idn-host", INFO)
BAD_HOST = rule("loc-bad-authority", ERROR)
BAD_PORT = BAD_HOST.variant("port")

SHORTEST = 12
LONGEST_FOR_YANDEX = 1_024

# A pattern that starts with one character of a set is searched for several times faster.
_UNSAFE = r'\x00-\x20"<>\\^`{|}\x7f'
_SUSPECT_CHARACTERS = "".join(map(chr, range(1, 33))) + '"<>\\^`{|}\x7f[]#'
_SUSPECT = pattern(rf"[{_UNSAFE}\[\]#]")
_ILLEGAL = pattern(rf"[ \t]*+[\r\n][ \t\r\n]*+|[{_UNSAFE}]++|[\[\]#]")
_DOUBTFUL = pattern(r"[\x00-\x1f\\\x7f#]")
_BAD_PERCENT = pattern(r"%(?![0-9A-Fa-f]{2})")
_NON_ASCII = pattern(r"[^\x00-\x7f][^\x00-\x7f]*")
_INVISIBLE = pattern(r"[\xa0\xad\u200b-\u200f\u202a-\u202f\u2060-\u2069\ufeff]")
# UTF-8 that was read as Windows-1252.
_MOJIBAKE = pattern(r"[ÂÃÄÅâ](?:(?<=â)€.|(?<!â)[\x80-\xbfŒœŠšŸŽžƒˆ˜–-…‰‹›€™])")
_LABEL = pattern(r"(?:[0-9A-Za-z_-]|[^\x00-\xa0]){1,63}")


@LISTED.check(ORIGIN, longer_than(LONGEST_FOR_YANDEX))
def unusual_length(url: Url, context: Context) -> Faults:
    length = len(url.text)
    if length > LONGEST_FOR_YANDEX:
        yield LONG_FOR_YANDEX.at(WHOLE, length=length, limit=LONGEST_FOR_YANDEX)
    elif length < SHORTEST:
        mendable = length == SHORTEST - 1 and url.span("port")[1] == length
        yield TOO_SHORT.at(WHOLE, safe((length, length), "/") if mendable else None)


@ADDRESS.check(ORIGIN)
def authority(url: Url, context: Context) -> Faults:
    span = url.span("host")
    if _SUSPECT.search(url.host) and not url.host.startswith("["):
        return
    if not _is_host(url.host):
        yield BAD_HOST.at(span)
        return
    if not url.host.isascii() and not _INVISIBLE.search(url.host):
        encoded = punycode(url.host)
        yield IDN_HOST.at(span, suggest(span, encoded) if encoded else None)
    port = url.span("port")
    if url.port == ":":
        # RFC 3986 allows an empty port, but libxml2's schema check does not.
        yield BAD_PORT.graded(WARNING).at(port, safe(port, ""))
    elif url.port and not (re.fullmatch(":[0-9]{1,5}", url.port) and int(url.port[1:]) < 2**16):
        yield BAD_PORT.at(port)


@lru_cache(maxsize=256)
def _is_host(host: str) -> bool:
    if not is_numeric(host):
        return len(host) <= 255 and all(map(_LABEL.fullmatch, labels_of(host)))
    from ipaddress import IPv4Address, IPv6Address

    try:
        IPv6Address(host[1:].removesuffix("]")) if host.startswith("[") else IPv4Address(host)
    except ValueError:
        return False
    return host.startswith("[") == host.endswith("]")


@ADDRESS.check(path_holds(_SUSPECT_CHARACTERS))
def illegal_characters(url: Url, context: Context) -> Faults:
    if not _SUSPECT.search(url.text):
        return
    illegal: list[re.Match[str]] = []
    brackets: list[re.Match[str]] = []
    for match in _ILLEGAL.finditer(url.text):
        at = match.start()
        if match[0] in "[]" and at in range(*url.span("query")):
            brackets.append(match)
        elif not (at == url.span("fragment")[0] or _is_ip_bracket(url, at)):
            illegal.append(match)
    for broken, matches in ((ILLEGAL_CHARACTER, illegal), (QUERY_BRACKETS, brackets)):
        if matches:
            path = url.span("path")[0]
            certain = matches[0].start() >= path and not any(
                _DOUBTFUL.search(match[0]) for match in matches
            )
            edits = (Edit(*match.span(), _legal(match, path)) for match in matches)
            fix = Fix(certain and _fits_encoded(url.text), tuple(edits))
            yield broken.at(matches[0].span(), fix, character=_code(matches[0][0]))


def _is_ip_bracket(url: Url, at: int) -> bool:
    return url.host.startswith("[") and at in range(*url.span("host"))


def _legal(match: re.Match[str], path: int) -> str:
    if match[0] == "\\":
        return "/"
    return "" if match.start() < path or not match[0].isprintable() else percent_encode(match[0])


def _fits_encoded(text: str) -> bool:
    if len(text) * 12 <= MAX_ADDRESS:
        return True
    encoded = (_ILLEGAL.findall(text), _NON_ASCII.findall(text))
    growth = sum(len(percent_encode(run)) - len(run) for runs in encoded for run in runs)
    return len(text) + growth <= MAX_ADDRESS


def _code(text: str) -> str:
    return f"U+{ord(text[0]):04X}"


@ADDRESS.check(path_holds("%", "(?![0-9A-Fa-f]{2})"))
def percent_escapes(url: Url, context: Context) -> Faults:
    if "%" in url.text and (found := list(_BAD_PERCENT.finditer(url.text, url.span("path")[0]))):
        yield BAD_PERCENT.at(found[0].span(), suggest_each(found, "%25"))


@ADDRESS.check(beyond_ascii)
def non_ascii(url: Url, context: Context) -> Faults:
    if url.text.isascii():
        return
    hidden, garbled = _INVISIBLE.search(url.text), _MOJIBAKE.search(url.text)
    if garbled:
        yield MOJIBAKE.at(garbled.span(), _ungarbled(url.text))
    elif hidden:
        fix = suggest_each(_INVISIBLE.finditer(url.text), "")
        yield INVISIBLE.at(hidden.span(), fix, character=_code(hidden[0]))
    runs = list(_NON_ASCII.finditer(url.text, url.span("path")[0]))
    if not runs:
        return
    edits = tuple([Edit(*run.span(), percent_encode(run[0])) for run in runs])
    for run in runs:
        if (at := _outside_iri(run, url)) is not None:
            yield OUTSIDE_IRI.at((at, at + 1), Fix(False, edits), character=_code(url.text[at]))
            return
    certain = not (hidden or garbled) and _fits_encoded(url.text)
    yield NON_ASCII.at(runs[0].span(), Fix(certain, edits))


def _outside_iri(run: re.Match[str], url: Url) -> int | None:
    """The place of the first character that RFC 3987 does not allow there."""
    if run[0].isalpha():
        return None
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
