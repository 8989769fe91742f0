"""Addresses that are legal, but were escaped too often or have parts that name no page."""

from urllib.parse import unquote

from sitemapcore.findings import WARNING, Faults, rule, suggest, suggest_each
from sitemapcore.patterns import pattern
from sitemapcore.rules.values.addresses import ADDRESS, DOCUMENT, IN_XML, PAGE_LINE
from sitemapcore.rules.values.field import Context
from sitemapcore.rules.values.signs import path_holds, path_starts
from sitemapcore.values.urls import Url

FRAGMENT = rule("loc-fragment", WARNING)
ROUTE_IN_FRAGMENT = FRAGMENT.variant("route")
SHARP_SIGN = FRAGMENT.variant("sharp", supersedes=("page-missing",))
DOUBLE_ESCAPED = rule("loc-double-escaped", WARNING, supersedes=("page-missing", "page-noindex"))
DOUBLE_ENCODED = DOUBLE_ESCAPED.variant("percent")
ENCODED_SEPARATOR = DOUBLE_ESCAPED.variant("separator")
TEXT_ENTITY = rule("text-entity", WARNING)
TRACKING = rule("loc-session-or-tracking", WARNING)

TRACKERS = r"(?ai:utm_\w+|(?:g|d|y|fb|ms|tt)cl(?:k)?id|jsessionid|phpsessid|(?:asp)?sessionid\w*)"
_TRACKER_STARTS = (
    "[Uu][Tt][Mm]_",
    "[A-Za-z](?:[Cc][Ll]|.[Cc][Ll]|[Ee][Ss][Ss]|(?:..|)[Ss][Ee][Ss])",
)
_TRACKER = pattern(rf"[?&;]{TRACKERS}=[^&;?#]*+")
_AMPERSAND = "(?:amp(?:;|%3[Bb])|#0*+38;)"
_TWICE_ESCAPED = pattern(rf"&{_AMPERSAND}{{1,9}}")
_TWICE_ENCODED = pattern(r"%(?:25)+(?=[0-9A-Fa-f]{2})")
ROUTE = pattern(r"#(?:!|/(?!$)|[\w-]++/)")
# A language or a musical note, as in `/c#-basics`, `/learn-f#` or `/g#-minor`, but not `/c#top`.
_SHARP = pattern(
    r"(?i)(?<=[/=+_-])(?:[a-gjq]#(?=[_+.,-]|%20)|[cf]#(?=[/?&]|\Z|[0-9]{1,2}[.-]|[0-9]{1,2}\Z))"
)
_ENCODED_QUERY = pattern(r"%3[Ff](?=[A-Za-z_][\w.-]{0,40}+(?:=|%3[Dd]))")
_QUERY_MARK = pattern(r"%(?:3[Dd]|26)")
ESCAPED_SLASH = pattern(r"%2[Ff]")
# An escaped slash is also part of names: `AC%2FDC`, `@scope%2Fpackage`, `10.1000%2F182`.
_ENCODED_SLASH = pattern(
    r"/%2[Ff]|%2[Ff](?:/|$)|/[a-z][a-z0-9_-]{2,80}+%2[Ff][a-z0-9][a-z0-9_-]{2}"
    r"|/[a-z]{2}%2[Ff][a-z][a-z0-9_-]{3}"
)
_NAMES_FOLDER = pattern(r"/(?:wiki|tags?|search|topics?|packages?|projects|glossary|keywords?)/")


@DOCUMENT.check(path_holds("#"))
def fragment(url: Url, context: Context) -> Faults:
    span = url.span("fragment")
    if url.fragment and _SHARP.match(url.text, span[0] - 1):
        yield SHARP_SIGN.at(span, suggest(span, url.fragment.replace("#", "%23")))
    elif ROUTE.match(url.fragment):
        # Without its fragment it would be another page.
        yield ROUTE_IN_FRAGMENT.at(span)
    elif url.fragment and not _TWICE_ESCAPED.match(url.text, span[0] - 1):
        yield FRAGMENT.at(span, suggest(span, ""))


@IN_XML.check(path_holds("&", "amp", "#"))
def escaped_twice(url: Url, context: Context) -> Faults:
    if match := _TWICE_ESCAPED.search(url.text):
        yield DOUBLE_ESCAPED.at(match.span(), suggest_each(_TWICE_ESCAPED.finditer(url.text), "&"))


@PAGE_LINE.check(path_holds("&", "amp", "#"))
def entity_in_text(url: Url, context: Context) -> Faults:
    return (fault._replace(rule=TEXT_ENTITY) for fault in escaped_twice(url, context))


@ADDRESS.check(path_holds("%", "25"))
def encoded_twice(url: Url, context: Context) -> Faults:
    if (match := _TWICE_ENCODED.search(url.text)) and not _is_in_inner_address(url, match.start()):
        fix = suggest_each(_TWICE_ENCODED.finditer(url.text), "%")
        yield DOUBLE_ENCODED.at((match.start(), match.end() + 2), fix)


def _is_in_inner_address(url: Url, at: int) -> bool:
    """An address inside another is rightly encoded once more."""
    return "%3a%2f%2f" in url.text[:at].lower() or "=%2f" in url.text[:at].lower()


@ADDRESS.check(path_holds("%", "3[Ff]"))
def encoded_query(url: Url, context: Context) -> Faults:
    start, end = url.span("path")
    mark = _ENCODED_QUERY.search(url.text, start, end)
    if mark and not url.query and not _is_in_inner_address(url, mark.start()):
        query = _QUERY_MARK.sub(lambda escape: unquote(escape[0]), url.text[mark.end() : end])
        fix = suggest((mark.start(), end), f"?{query}")
        yield ENCODED_SEPARATOR.at(mark.span(), fix, character="?")


@DOCUMENT.check(path_starts(r"[^?%\0]*+(?=%)[^?\0]*?%2[Ff]", needs="%"))
def encoded_slash(url: Url, context: Context) -> Faults:
    start, end = url.span("path")
    if not (match := _ENCODED_SLASH.search(url.text, start, end)):
        return
    is_name = _NAMES_FOLDER.search(url.text, start, match.start() + 1)
    if not (is_name or _is_in_inner_address(url, end)):
        slashes = list(ESCAPED_SLASH.finditer(url.text, start, end))
        path = ESCAPED_SLASH.sub("/", url.path).replace("//", "/")
        yield ENCODED_SEPARATOR.at(slashes[0].span(), suggest((start, end), path), character="/")


@DOCUMENT.check(path_holds("?&;", *_TRACKER_STARTS))
def tracking(url: Url, context: Context) -> Faults:
    start, end = url.span("path")[0], len(url.text) - len(url.fragment)
    if match := _TRACKER.search(url.text, start, end):
        query = _TRACKER.sub("", url.query)
        cleaned = _TRACKER.sub("", url.path) + (query and "?" + query[1:])
        yield TRACKING.at((match.start() + 1, match.end()), suggest((start, end), cleaned))
