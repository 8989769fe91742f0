"""Tells from the start of a text how to read it, or that it is not a sitemap at all."""

import re
from typing import NamedTuple

from sitemapcore.findings import Fault, Rule, safe, suggest
from sitemapcore.patterns import pattern
from sitemapcore.reading import faults
from sitemapcore.reading.grammar import BLANKS, BOM, PREFIX, S
from sitemapcore.reading.model import TEXT, State

# How much of the text, after any blanks, decides.
WINDOW = 32_768

_ASIDES = pattern(rf"(?>(?:{S}++|<!--(?s:.*?)-->|<\?(?!xml{S})(?s:.*?)\?>)*)")
_DECLARATION = rf"<\?xml{S}"
_ROOT = rf"<{PREFIX}(?i:urlset|sitemapindex|rss|feed)(?![\w.:-])"
_OPENING = pattern(rf"(?P<declaration>{_DECLARATION})|{_ROOT}")
_HTML = pattern(
    r"<(?:!doctype\s+html|html|head|body|script|meta|div|h1|br|p|ul|a)\b", re.IGNORECASE
)
_PAGE = pattern(r"<(?:!doctype\s+html|html)\b", re.IGNORECASE)
_BANNER = pattern(r"This XML file does not appear to have any style information[^<]*")
_ROBOTS = pattern(r"^(?:user-agent|disallow|sitemap) *:", re.IGNORECASE | re.MULTILINE)
_ADDRESS = pattern(r"(?<![^\s\"',;])(?:(?:view-source:)?https?://|www\.)", re.IGNORECASE)
_SITEMAP_NAME = pattern(r"\.xml(?:\.gz)?(?:\?|$)|/[^/]*sitemap[^/]*\.(?:txt|gz|php)$", re.I)
_SCHEMELESS = pattern(r"[\w-]+(?:\.[\w-]+)+(?:/|$)")


class Opening(NamedTuple):
    state: State
    fault: Fault | None = None


def sniff(head: str, name: str) -> Opening:
    bom = len(BOM) if head.startswith(BOM) else 0
    start = len(head) - len(head.lstrip(BLANKS + BOM))
    head = head[: start + WINDOW]
    if start == len(head):
        return _not_sitemap(faults.EMPTY, "", 0)
    if banner := _BANNER.match(head, start):
        fix = suggest(banner.span(), "")
        span = start, start + len(banner[0].rstrip())
        return Opening(State(stopped=True), faults.TREE_VIEW.at(span, fix))
    content = _after_asides(head, start)
    if head.startswith("<?xml", content) and (declared := head.find(">", content)) > 0:
        page = _PAGE.match(head, _after_asides(head, declared + 1))
    else:
        page = _PAGE.match(head, content)
    if page:
        return _not_sitemap(faults.HTML_PAGE, head, page.start())
    if head[start] in "{[":
        return _not_sitemap(faults.JSON_DATA, head, start)
    is_markup = head.startswith("<", content) or content > start
    opening = _OPENING.search(head, content)
    # After any other tag, an opening counts only if that tag is the HTML of an error message.
    if opening and (opening.start() == content or not is_markup or _HTML.match(head, content)):
        return _with_stray_output(head, bom, content, opening)
    if _HTML.match(head, content):
        return _not_sitemap(faults.HTML_PAGE, head, content)
    if head.startswith(("<?php", "&lt;"), start):
        return _not_sitemap(faults.NOT_SITEMAP, head, start)
    if is_markup or ("</" in head and not _ADDRESS.match(head[start:])):
        return Opening(State(skip=bom))
    return _plain_text(head, bom, start)


def _after_asides(head: str, start: int) -> int:
    asides = _ASIDES.match(head, start)
    return asides.end() if asides else start


def _with_stray_output(head: str, bom: int, content: int, opening: re.Match[str]) -> Opening:
    span = bom, opening.start()
    stray = head[bom : span[1]]
    if not stray or (not opening["declaration"] and span[1] == content):
        return Opening(State(skip=bom))
    if not opening["declaration"]:
        fault = faults.BEFORE_ROOT.at(span, suggest(span, ""))
    elif stray.strip(BLANKS + BOM):
        fault = faults.BEFORE_DECLARATION.at(span, suggest(span, ""))
    else:
        fault = faults.BLANK_BEFORE_DECLARATION.at(span, safe(span, ""))
    return Opening(State(skip=span[1]), fault)


def _plain_text(head: str, bom: int, start: int) -> Opening:
    words = head[start:].split(maxsplit=1)
    if len(words) == 1 and (
        _SCHEMELESS.match(words[0]) or (_ADDRESS.match(words[0]) and _SITEMAP_NAME.search(words[0]))
    ):
        return _not_sitemap(faults.LONE_ADDRESS, head, start)
    if _ROBOTS.search(head[start:]):
        return _not_sitemap(faults.ROBOTS_FILE, head, start)
    if _ADDRESS.search(head[start:]):
        return Opening(State(format=TEXT, skip=bom))
    return _not_sitemap(faults.NOT_SITEMAP, head, start)


def _not_sitemap(cause: Rule, head: str, start: int) -> Opening:
    first_line = head[start : start + 200].splitlines() or [""]
    return Opening(State(stopped=True), cause.at((start, start + len(first_line[0]))))
