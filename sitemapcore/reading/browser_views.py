"""Recognises text that was copied from a browser's window in place of the sitemap's file.

Firefox translates its sentences, so a view is known by its shape and not by its words.
"""

from sitemapcore.findings import Fault, suggest
from sitemapcore.patterns import pattern
from sitemapcore.reading import faults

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
