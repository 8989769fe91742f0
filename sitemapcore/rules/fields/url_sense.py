"""Addresses that are legal but surely not what was meant."""

from functools import lru_cache

from sitemapcore.findings import (
    REMOVE_ENTRY,
    WARNING,
    WHOLE,
    Faults,
    rule,
    suggest,
    suggest_each,
)
from sitemapcore.patterns import pattern
from sitemapcore.rules.fields.addresses import (
    ADDRESS,
    CHILD_SITEMAP,
    IN_XML,
    LISTED,
    LISTED_PAGE,
    PAGE_LINE,
)
from sitemapcore.rules.fields.field import Context
from sitemapcore.rules.fields.signs import (
    ORIGIN,
    path_holds,
    path_starts,
)
from sitemapcore.syntax.urls import Url, is_numeric, labels_of, without_dot_segments

CREDENTIALS = rule("loc-credentials", WARNING)
FRAGMENT = rule("loc-fragment", WARNING)
DOUBLE_ESCAPED = rule("loc-double-escaped", WARNING)
DOUBLE_ENCODED = DOUBLE_ESCAPED.variant("percent")
TRACKING = rule("loc-session-or-tracking", WARNING)
NON_PUBLIC_HOST = rule("loc-non-public-host", WARNING)
MISSING_VALUE = rule("loc-generator-slip", WARNING)
SECOND_ADDRESS = MISSING_VALUE.variant("second-address")
DOUBLE_SLASH = MISSING_VALUE.variant("double-slash")
DOT_SEGMENT = MISSING_VALUE.variant("dot-segment")
TEXT_ENTITY = rule("text-entity", WARNING)
ERROR_PAGE = rule("loc-error-page", WARNING)
LISTS_SITEMAPS = rule("urlset-lists-sitemaps", WARNING)
LISTS_PAGES = rule("index-lists-pages", WARNING)

PRIVATE_DOMAINS = ("localhost", "local", "test", "internal", "invalid", "localdomain", "lan")
MISSING_VALUES = ("undefined", "null", "None")
ERROR_PAGES = ("404", "404.html", "500.html")
TRACKERS = r"(?ai:utm_\w+|(?:g|d|y|fb|ms|tt)cl(?:k)?id|jsessionid|phpsessid|(?:asp)?sessionid\w*)"

_TRACKER = pattern(rf"[?&;]{TRACKERS}=[^&;?#]*+")
_TWICE_ESCAPED = pattern(r"&(?:amp;)+")
_TWICE_ENCODED = pattern(r"%(?:25)+(?=[0-9A-Fa-f]{2})")
_MISSING_VALUE = pattern(rf"/({'|'.join(MISSING_VALUES)})(?![^/])")
_SECOND_ADDRESS = pattern(r"https?://")
_SLASHES = pattern(r"//+")
_DOT_SEGMENT = pattern(r"/\.\.?(?![^/])")


@ADDRESS.check(ORIGIN)
def credentials(url: Url, context: Context) -> Faults:
    if url.user is not None:
        span = url.span("user")[0], url.span("host")[0]
        yield CREDENTIALS.at(span, suggest(span, ""))


@LISTED.check(path_holds("#"))
def fragment(url: Url, context: Context) -> Faults:
    if url.fragment:
        yield FRAGMENT.at(url.span("fragment"), suggest(url.span("fragment"), ""))


@IN_XML.check(path_holds("&", "amp;"))
def escaped_twice(url: Url, context: Context) -> Faults:
    if match := _TWICE_ESCAPED.search(url.text):
        yield DOUBLE_ESCAPED.at(match.span(), suggest_each(_TWICE_ESCAPED.finditer(url.text), "&"))


@PAGE_LINE.check(path_holds("&", "amp;"))
def entity_in_text(url: Url, context: Context) -> Faults:
    return (fault._replace(rule=TEXT_ENTITY) for fault in escaped_twice(url, context))


@ADDRESS.check(path_holds("%", "25"))
def encoded_twice(url: Url, context: Context) -> Faults:
    if match := _TWICE_ENCODED.search(url.text):
        fix = suggest_each(_TWICE_ENCODED.finditer(url.text), "%")
        yield DOUBLE_ENCODED.at((match.start(), match.end() + 2), fix)


@LISTED.check(path_holds("?&;", f"{TRACKERS}="))
def tracking(url: Url, context: Context) -> Faults:
    if "=" in url.text and (match := _TRACKER.search(url.text)):
        start, end = url.span("path")[0], len(url.text) - len(url.fragment)
        query = _TRACKER.sub("", url.query)
        cleaned = _TRACKER.sub("", url.path) + (query and "?" + query[1:])
        yield TRACKING.at((match.start() + 1, match.end()), suggest((start, end), cleaned))


@ADDRESS.check(ORIGIN)
def public_host(url: Url, context: Context) -> Faults:
    if _is_private(url.host.lower()):
        yield NON_PUBLIC_HOST.at(url.span("host"))


@lru_cache(maxsize=256)
def _is_private(host: str) -> bool:
    if not is_numeric(host):
        labels = labels_of(host)
        return labels[-1] in PRIVATE_DOMAINS or (len(labels) == 1 and host.isalnum())
    from ipaddress import ip_address

    try:
        return not ip_address(host.strip("[]")).is_global
    except ValueError:
        return False


@ADDRESS.check(path_holds("/", *MISSING_VALUES))
def missing_value(url: Url, context: Context) -> Faults:
    if match := _MISSING_VALUE.search(url.text, *url.span("path")):
        yield MISSING_VALUE.at(match.span(1))


@LISTED.check(path_holds("/", "/", r"\."))
def joined_badly(url: Url, context: Context) -> Faults:
    if "//" not in url.path and "/." not in url.path:
        return
    path = url.span("path")
    if match := _SECOND_ADDRESS.search(url.text, *path):
        yield SECOND_ADDRESS.at(match.span(), suggest((0, match.start()), ""))
    elif match := _SLASHES.search(url.text, *path):
        yield DOUBLE_SLASH.at(match.span(), suggest(path, _SLASHES.sub("/", url.path)))
    elif match := _DOT_SEGMENT.search(url.text, *path):
        yield DOT_SEGMENT.at(match.span(), suggest(path, without_dot_segments(url.path)))


@LISTED_PAGE.check(path_holds("/", "404", "500"))
def error_page(url: Url, context: Context) -> Faults:
    if url.path.rstrip("/").rpartition("/")[2] in ERROR_PAGES:
        yield ERROR_PAGE.at(WHOLE, REMOVE_ENTRY)


@LISTED_PAGE.check(path_holds(".", "[xX][mM][lL]"))
def named_like_sitemap(url: Url, context: Context) -> Faults:
    name = url.path.rpartition("/")[2].lower()
    if "sitemap" in name and name.endswith((".xml", ".xml.gz")):
        yield LISTS_SITEMAPS.at(WHOLE, REMOVE_ENTRY)


@CHILD_SITEMAP.check(path_starts(r"/[#\0]"), path_holds(".", "[hH][tT][mM]"))
def named_like_page(url: Url, context: Context) -> Faults:
    if not url.query and (url.path in ("", "/") or url.path.lower().endswith((".html", ".htm"))):
        yield LISTS_PAGES.at(WHOLE)
