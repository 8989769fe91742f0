"""Faults after which it is pointless to judge the rest of an address. They run in this order."""

import re

from sitemapcore.findings import (
    ERROR,
    REMOVE_ENTRY,
    WARNING,
    WHOLE,
    Faults,
    rule,
    suggest,
)
from sitemapcore.limits import MAX_ADDRESS
from sitemapcore.patterns import pattern
from sitemapcore.rules.fields.addresses import (
    ADDRESS,
    ALTERNATE,
    IN_XML,
    PAGE_LINE,
    WEB,
)
from sitemapcore.rules.fields.field import Context
from sitemapcore.rules.fields.signs import (
    ORIGIN,
    longer_than,
    path_holds,
)
from sitemapcore.rules.fields.url_sense import _SECOND_ADDRESS, SECOND_ADDRESS
from sitemapcore.rules.fields.url_syntax import _INVISIBLE, _code, illegal_characters
from sitemapcore.syntax.spelling import nearest
from sitemapcore.syntax.urls import (
    DEFAULT_PORTS,
    Url,
    completed,
)

NOT_ABSOLUTE = rule("loc-not-absolute", ERROR)
HIDDEN_START = NOT_ABSOLUTE.variant("invisible")
SCHEME = rule("loc-scheme", ERROR)
FTP = SCHEME.variant("ftp", WARNING)
TOO_LONG = rule("loc-too-long", ERROR)
HREF_NOT_ABSOLUTE = rule("hreflang-href", ERROR)
NOT_A_URL = rule("text-not-url", ERROR)
SEVERAL_URLS = NOT_A_URL.variant("several")
EXTRA_COLUMN = NOT_A_URL.variant("column")

_QUOTED = pattern(r"""["'](https?://[^"']*)["'],?""")
_NEXT_ADDRESS = pattern(r"\shttps?://|^[^?]*[,;]https?://", re.ASCII)
_BETWEEN = pattern(r"(?<![ \t,;])[ \t,;]++(?=https?://)")
_COLUMN = pattern(
    r"\t|  | #| [0-9.]++$|[,;]? \d{4}-\d\d-\d\d|(?P<legal>[,;](?:\d{4}-\d\d-\d\d(?![/.-])|$))",
    re.ASCII,
)


@ALTERNATE.check(ORIGIN, first=True)
def _absolute_href(url: Url, context: Context) -> Faults:
    for fault in absolute(url, context):
        yield fault._replace(rule=HREF_NOT_ABSOLUTE) if fault.rule is NOT_ABSOLUTE else fault


@PAGE_LINE.check(ORIGIN, path_holds(" \t\n\r\f\v,;"), first=True)
def _one_address(url: Url, context: Context) -> Faults:
    if not (url.scheme and url.host):
        quoted = _QUOTED.fullmatch(url.text)
        meant = quoted[1] if quoted else " " not in url.text and completed(url.text, context.url)
        yield NOT_A_URL.at(WHOLE, suggest(WHOLE, meant) if meant else REMOVE_ENTRY)
    elif _NEXT_ADDRESS.search(url.text):
        yield SEVERAL_URLS.at(WHOLE, suggest(WHOLE, _BETWEEN.sub("\n", url.text)))
    elif column := _COLUMN.search(url.text):
        # Without a blank, the line is still one legal address.
        broken = EXTRA_COLUMN.graded(WARNING) if column["legal"] else EXTRA_COLUMN
        span = column.start(), len(url.text)
        yield broken.at(span, suggest(span, ""))
    elif " " in url.text:
        # What follows a space may be a remark, so encoding the space is a guess.
        for fault in illegal_characters(url, context):
            yield fault._replace(fix=fault.fix and fault.fix._replace(safe=False))


@IN_XML.check(ORIGIN, first=True)
def absolute(url: Url, context: Context) -> Faults:
    if hidden := _INVISIBLE.match(url.text):
        span = hidden.span()
        yield HIDDEN_START.at(span, suggest(span, ""), character=_code(hidden[0]))
    elif not (url.host and url.scheme) and not _has_other_scheme(url):
        meant = completed(url.text, context.url)
        yield NOT_ABSOLUTE.at(WHOLE, suggest(WHOLE, meant) if meant else None)


def _has_other_scheme(url: Url) -> bool:
    # `localhost:3000/a` has a port, not a scheme.
    return url.scheme not in ("", *DEFAULT_PORTS) and not url.path[:1].isdigit()


@WEB.check(ORIGIN, first=True)
def web_scheme(url: Url, context: Context) -> Faults:
    if _has_other_scheme(url):
        span = url.span("scheme")
        meant = nearest(url.scheme, DEFAULT_PORTS) if url.host else None
        broken = FTP if url.scheme == "ftp" and url.host else SCHEME
        yield broken.at(span, suggest(span, meant) if meant else None)


@ADDRESS.check(longer_than(MAX_ADDRESS), first=True)
def too_long(url: Url, context: Context) -> Faults:
    if url.host and len(url.text) > MAX_ADDRESS:
        yield TOO_LONG.at(WHOLE, length=len(url.text), limit=MAX_ADDRESS)


@ADDRESS.check(ORIGIN, first=True)
def glued_to_host(url: Url, context: Context) -> Faults:
    """`https://a.comhttps://a.com/b` reaches no host at all."""
    if url.port == ":" and (
        match := _SECOND_ADDRESS.search(url.text, url.span("host")[0], url.span("port")[1] + 2)
    ):
        yield SECOND_ADDRESS.graded(ERROR).at(match.span(), suggest((0, match.start()), ""))
