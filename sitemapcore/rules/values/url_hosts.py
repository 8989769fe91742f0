"""Hosts that are wrongly written, or are not those of a public site."""

import re
from functools import lru_cache
from urllib.parse import unquote

from sitemapcore.findings import ERROR, INFO, WARNING, Faults, rule, suggest, suggest_each
from sitemapcore.patterns import pattern
from sitemapcore.rules.values.addresses import ADDRESS, DOCUMENT
from sitemapcore.rules.values.field import Context
from sitemapcore.rules.values.signs import IRREGULAR, odd_origin
from sitemapcore.rules.values.url_sense import ESCAPED_SLASH
from sitemapcore.rules.values.url_syntax import INVISIBLE_CHARACTER, SUSPECT_CHARACTER
from sitemapcore.values.host_kinds import is_private, is_sample, is_staging
from sitemapcore.values.suffixes import subdomain_of
from sitemapcore.values.urls import Url, is_numeric, labels_of, punycode

BAD_HOST = rule("loc-bad-authority", ERROR)
BAD_PORT = BAD_HOST.variant("port")
SLASH_IN_HOST = BAD_HOST.variant("slash")
IDN_HOST = rule("loc-idn-host", INFO)
ENCODED_HOST = IDN_HOST.variant("percent", WARNING)
CREDENTIALS = rule("loc-credentials", WARNING)
NON_PUBLIC_HOST = rule("loc-non-public-host", WARNING, advice="origin")
STAGING_HOST = NON_PUBLIC_HOST.variant("staging")
SAMPLE_HOST = NON_PUBLIC_HOST.variant("sample")

_LABEL = pattern(r"(?:[0-9A-Za-z_-]|[^\x00-\xa0]){1,63}")
# The name of every preview host holds one of these, so they are a sign for `public_host`.
_IN_PREVIEWS = r"\.(?:io|app|dev|lt|me|trycloudflare|shopifypreview|amplifyapp)\b"
# Public sites and image servers use these words too.
_PERHAPS_STAGING = pattern(r"(?:www\.)?(?:(?P<likely>stage|test|preview)|dev|develop|qa)[0-9]*\.")


@ADDRESS.check(IRREGULAR, first=True)
def slash_in_host(url: Url, context: Context) -> Faults:
    path = url.span("path")
    if url.host and (slash := ESCAPED_SLASH.search(url.text, url.span("host")[0], path[0])):
        fix = suggest_each(ESCAPED_SLASH.finditer(url.text, slash.start(), path[1]), "/")
        yield SLASH_IN_HOST.at(slash.span(), fix)


@ADDRESS.check(odd_origin())
def authority(url: Url, context: Context) -> Faults:
    span, host = url.span("host"), unquote(url.host)
    if SUSPECT_CHARACTER.search(url.host) and not url.host.startswith("["):
        return
    if not _is_host(url.host if url.host.startswith("[") else host):
        yield BAD_HOST.at(span)
        return
    if (host != url.host or not host.isascii()) and not INVISIBLE_CHARACTER.search(url.host):
        encoded = punycode(host)
        broken = IDN_HOST if host == url.host else ENCODED_HOST
        yield broken.at(span, suggest(span, encoded) if encoded else None)
    port = url.span("port")
    if url.port == ":":
        # RFC 3986 allows an empty port, but libxml2's schema check does not.
        yield BAD_PORT.graded(WARNING).at(port, suggest(port, ""))
    elif url.port and not (re.fullmatch(":[0-9]{1,5}", url.port) and int(url.port[1:]) < 2**16):
        yield BAD_PORT.at(port)


@lru_cache(maxsize=256)
def _is_host(host: str) -> bool:
    if not is_numeric(host):
        is_named = "\ufffd" not in host and all(map(_LABEL.fullmatch, labels_of(host)))
        return len(host) <= 255 and is_named
    from ipaddress import IPv4Address, IPv6Address

    try:
        IPv6Address(host[1:].removesuffix("]")) if host.startswith("[") else IPv4Address(host)
    except ValueError:
        return False
    return host.startswith("[") == host.endswith("]")


@ADDRESS.check(IRREGULAR)
def credentials(url: Url, context: Context) -> Faults:
    if url.user is not None:
        span = url.span("user")[0], url.span("host")[0]
        yield CREDENTIALS.at(span, suggest(span, ""))


@ADDRESS.check(odd_origin("your", "stag", "stg", "uat", "prod", _IN_PREVIEWS))
def public_host(url: Url, context: Context) -> Faults:
    host = url.host.lower()
    if is_private(host):
        yield NON_PUBLIC_HOST.at(url.span("host"))
    elif is_sample(host) and not _is_published_there(url, context):
        yield SAMPLE_HOST.at(url.span("host"))
    elif is_staging(host) and not _is_published_there(url, context):
        yield STAGING_HOST.at(url.span("host"))


@DOCUMENT.check(odd_origin("stage", "test", "preview", "dev", "qa"))
def perhaps_staging(url: Url, context: Context) -> Faults:
    host = url.host.lower()
    match = _PERHAPS_STAGING.match(host)
    if not match or is_private(host) or is_staging(host) or _is_published_there(url, context):
        return
    if match.end() <= len(subdomain_of(host)):
        yield STAGING_HOST.graded(WARNING if match["likely"] else INFO).at(url.span("host"))


def _is_published_there(url: Url, context: Context) -> bool:
    return context.url.startswith(f"{url.origin}/")
