"""Tells from the start of a text how to read it, or that it is not a sitemap at all."""

import re
from typing import NamedTuple

from sitemapcore.findings import Edit, Fault, Fix, Rule, safe, suggest
from sitemapcore.patterns import pattern
from sitemapcore.reading import faults
from sitemapcore.reading.elements import TEXT, ReaderState
from sitemapcore.reading.grammar import BLANKS, BOM, PREFIX, S
from sitemapcore.reading.plain_text import ADDRESS, lists_pages, mistaken_text
from sitemapcore.reading.prolog import DECLARATION
from sitemapcore.reading.stray import has_address, stray_fix

# How much of the text, after any blanks, decides.
WINDOW = 32_768

_ASIDES = pattern(rf"(?>(?:{S}++|<!--(?s:.*?)-->|<\?(?!xml{S})(?s:.*?)\?>)*)")
_DECLARATION = rf"<\?xml{S}"
_ROOT = rf"<{PREFIX}(?i:urlset|sitemapindex|rss|feed)(?![\w.:-])"
_OPENING = pattern(rf"(?P<declaration>{_DECLARATION})|{_ROOT}")
_HTML = pattern(
    r"<(?:!doctype\s+html|html|head|body|script|meta|div|h1|br|p|ul|a)\b", re.IGNORECASE
)
# A whole element that is no part of a sitemap. One that is still open may be around the root.
_STRAY_ELEMENT = pattern(
    r"<(?i:br|hr|img|input|link|meta)\b[^<>]*+>"
    rf"|(?!<{PREFIX}(?:url|sitemap|item|entry)\b)<(?P<name>\w[\w.:-]*+)[^<>]*+>"
    r"(?:(?<=/>)|(?s:.*?)</(?P=name)\s*+>)"
)
_PAGE = pattern(r"<(?:!doctype\s+html|html)\b", re.IGNORECASE)
_PAGE_OR_ROOT = pattern(
    rf"<!--(?s:.*?-->|.*)|(?P<page>(?i:{_PAGE.pattern}))"
    rf"|<(?P<name>{PREFIX}(?:urlset|sitemapindex))(?:{S}|>)"
)
# A template's own tag, or front matter with such a tag after it. Both `{{` and `{%` are such tags.
_TEMPLATE = pattern(r"(?:(?:---|\+\+\+)[ \t]*+[\r\n](?s:.*?))?\{[{%]")
# The second form is a mark that was taken for three Latin-1 letters and encoded again.
_MARKS = pattern(f"(?>(?:{BOM}++|\xef\xbb\xbf)+)")
_DECLARATION_AS_TEXT = pattern(rf"((?:&lt;|&#0*60;|&#x3[cC];)?\?xml{S}[^<>?]*+\?(?:>|&gt;)){S}*+")

_LINE_AND_COLUMN = r"[^\d\n<]{0,40}+\d++[^\d\n<]{1,40}+\d++[^\d\n<:：]{0,20}+"
_ERROR_PAGE = pattern(
    # Chromium and WebKit: a heading, the place with the reason, and a sentence. The values follow.
    rf"[^\d\n<]{{5,200}}[:：]\s*\n{_LINE_AND_COLUMN}[:：](?! *https?:)[^\n]++"
    r"\s++[^\d\n<:/]{10,300}[.。।](?!\w)"
    # The same, copied without its heading or its line breaks.
    r"|(?:[^\d\n<:]{10,200}+:\s*+)?error on line \d++ at column \d++:"
    # Firefox: the reason, the file's address and the place. The faulty line follows.
    rf"|(?!<)(?=[^\n]{{0,80}}XML)[^\n]++\s++[^\n<:：]{{1,40}}+[:：]\s*+\w++:/[^\n]++\s++"
    rf"{_LINE_AND_COLUMN}(?![^:：\n])"
)
# The sentences above the tree of a file that has no style sheet.
_TREE_BANNER = pattern(r"(?=[^\n<]{0,80}XML)(?P<words>[^\d\n<:/]{30,300}[.。।])\s*+(?=<)")
_COLLAPSED = pattern(r">\s*+(?P<dots>\.\.\.|…)\s*+</(?:url|sitemap|urlset|sitemapindex)>")


class Opening(NamedTuple):
    """The state in which reading starts, and what is wrong with the text before that point."""

    state: ReaderState
    fault: Fault | None = None


def sniff(head: str, name: str) -> Opening:
    """How to read a text. `head` is all of it, or at least `WINDOW` after its blanks."""
    bom = len(BOM) if head.startswith(BOM) else 0
    start = len(head) - len(head.lstrip(BLANKS + BOM))
    head = head[: start + WINDOW]
    if start == len(head):
        return _not_sitemap(faults.EMPTY, "", 0)
    if head[start] != "<" and (copied := view_fault(head, start)):
        return Opening(ReaderState(stopped=True), copied)
    if _TEMPLATE.match(head, start):
        return _not_sitemap(faults.TEMPLATE, head, start)
    if damaged := _damaged_start(head, name, bom, start) or _wrapped_in_html(head, bom, start):
        return damaged
    content = _after_asides(head, start)
    first_tag = _after_declaration(head, content)
    if _PAGE.match(head, first_tag):
        return _not_sitemap(faults.HTML_PAGE, head, first_tag)
    if stray := _stray_elements(head, bom, content, first_tag):
        return stray
    if head[start] in "{[":
        return _not_sitemap(faults.JSON_DATA, head, start)
    is_markup = head.startswith("<", content) or content > start
    opening = _OPENING.search(head, content)
    # After any other tag, an opening counts only if that tag is the HTML of an error message.
    is_html = _HTML.match(head, content)
    if opening and (opening.start() == content or not is_markup or is_html):
        return _with_stray_output(head, bom, content, opening)
    if is_html:
        return _not_sitemap(faults.HTML_PAGE, head, content)
    if head.startswith(("<?php", "&lt;"), start):
        return _not_sitemap(faults.NOT_SITEMAP, head, start)
    if is_markup or ("</" in head and not ADDRESS.match(head[start:])):
        return Opening(ReaderState(skip=bom))
    return _plain_text(head, name, bom, start)


def _plain_text(head: str, name: str, bom: int, start: int) -> Opening:
    cause = mistaken_text(head[start:], name, is_whole=len(head) < start + WINDOW)
    if cause is None:
        return Opening(ReaderState(format=TEXT, skip=bom))
    refusal = _not_sitemap(cause, head, start)
    if cause is faults.STYLED_VIEW and lists_pages(head[start:]):
        return refusal._replace(state=ReaderState(format=TEXT, skip=bom, in_view=True))
    return refusal


def _after_asides(head: str, start: int) -> int:
    asides = _ASIDES.match(head, start)
    return asides.end() if asides else start


def _after_declaration(head: str, content: int) -> int:
    end = head.find(">", content) if head.startswith("<?xml", content) else -1
    return content if end < 0 else _after_asides(head, end + 1)


def _stray_elements(head: str, bom: int, content: int, first_tag: int) -> Opening | None:
    """Whole elements that something printed before the root or before the declaration."""
    end = following = first_tag
    while not (opening := _OPENING.match(head, following)):
        element = _STRAY_ELEMENT.match(head, following)
        if not element or _OPENING.search(element[0]):
            return None
        end, following = element.end(), _after_asides(head, element.end())
    if end == first_tag:
        return None
    if opening["declaration"]:
        return _with_stray_output(head, bom, content, opening)
    span = first_tag, end
    return Opening(ReaderState(skip=following), faults.BEFORE_ROOT.at(span, stray_fix(head, span)))


def _damaged_start(head: str, name: str, bom: int, start: int) -> Opening | None:
    """Byte order marks that repeat, or a declaration that is not markup."""
    marks = _MARKS.match(head, bom)
    if marks:
        # An opening has one fault, so any other at the start is told first.
        rest = sniff(head[marks.end() :], name)
        fault = faults.REPEATED_BOM.at(marks.span(), safe(marks.span(), ""))
        return None if rest.fault else Opening(rest.state._replace(skip=marks.end()), fault)
    declaration = _DECLARATION_AS_TEXT.match(head, start)
    if declaration and head.startswith("<", declaration.end()):
        span = bom, declaration.end(1)
        cause = faults.ESCAPED_DECLARATION if declaration[0][0] == "&" else faults.BAD_DECLARATION
        return Opening(ReaderState(skip=span[1]), cause.at(span, suggest(span, DECLARATION)))
    return None


def _wrapped_in_html(head: str, bom: int, start: int) -> Opening | None:
    tags = (match for match in _PAGE_OR_ROOT.finditer(head, start) if match.lastgroup)
    page = next(tags, None)
    if not (page and page["page"]):
        return None
    root = next((tag for tag in tags if tag["name"]), None)
    if root is None:
        return None
    line_break = "\r\n" if "\r\n" in head else "\n"
    edits = [Edit(bom, root.start(), DECLARATION + line_break)]
    # In a short file, the HTML after the root goes in the same step.
    end_tag = f"</{root['name']}>"
    if len(head) < start + WINDOW and end_tag in head[root.end() :]:
        edits.append(Edit(head.rindex(end_tag) + len(end_tag), len(head.rstrip(BLANKS)), ""))
    edits = [edit for edit in edits if not has_address(head[edit.start : edit.end])]
    fix = Fix(False, tuple(edits)) if edits and edits[0].start == bom else None
    return Opening(
        ReaderState(skip=root.start(), wrapped=True), faults.WRAPPED.at(page.span(), fix)
    )


def _with_stray_output(head: str, bom: int, content: int, opening: re.Match[str]) -> Opening:
    span = bom, opening.start()
    stray = head[bom : span[1]]
    is_root_in_place = not opening["declaration"] and opening.start() == content
    if not stray or is_root_in_place:
        return Opening(ReaderState(skip=bom))
    if not opening["declaration"]:
        fault = faults.BEFORE_ROOT.at(span, stray_fix(head, span))
    elif stray.strip(BLANKS + BOM):
        fault = faults.BEFORE_DECLARATION.at(span, stray_fix(head, span))
    else:
        fault = faults.BLANK_BEFORE_DECLARATION.at(span, safe(span, ""))
    return Opening(ReaderState(skip=span[1]), fault)


def _not_sitemap(cause: Rule, head: str, start: int) -> Opening:
    first_line = head[start : start + 200].splitlines() or [""]
    return Opening(ReaderState(stopped=True), cause.at((start, start + len(first_line[0]))))


def view_fault(head: str, start: int) -> Fault | None:
    """The one fault of a copied error page or tree, if the text from `start` is either."""
    if _ERROR_PAGE.match(head, start):
        first_line = head[start : start + 200].splitlines()[0]
        return faults.ERROR_VIEW.at((start, start + len(first_line)))
    if not (banner := _TREE_BANNER.match(head, start)):
        return None
    if collapsed := _COLLAPSED.search(head, banner.end()):
        return faults.COLLAPSED_VIEW.at(collapsed.span("dots"))
    return faults.TREE_VIEW.at(banner.span("words"), suggest(banner.span(), ""))
