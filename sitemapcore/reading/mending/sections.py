"""Comments, CDATA sections and instructions whose closing mark is damaged or missing.

Each function is given the text that the section swallows, and finds where it was meant to end.
"""

from sitemapcore.findings import Span
from sitemapcore.patterns import pattern
from sitemapcore.reading.grammar import BLANKS, NAME, S

_COMMENT_MARK = pattern(rf"(?:-{{1,2}}[ !]?>|--|[\u2013\u2014]>)(?={S}*+(?:<|\Z))")
_TAG = pattern(rf"<(/?)({NAME})")
_CDATA_MARK = pattern(rf"(?:\] ?\] ?>|\]\]|\]>)(?={S}*+(?:<|\Z))")
_INSTRUCTION_MARK = pattern(rf"[?>](?={S}*+(?:<|\Z))")


def comment_end(text: str, start: int, end: int) -> Span | None:
    if mark := _COMMENT_MARK.search(text, start, end):
        return mark.span()
    # Words before the first tag are a remark. Tags alone may have been put out of use on purpose.
    words = text[start:end].partition("<")[0].rstrip(BLANKS)
    after_words = start + len(words)
    return (after_words, after_words) if words else None


def cdata_end(text: str, start: int, end: int) -> Span | None:
    """Finds the damaged closing mark, or else the first end tag that was not opened inside."""
    opened = set()
    for tag in _TAG.finditer(text, start, end):
        if not tag[1]:
            opened.add(tag[2])
        elif tag[2] not in opened:
            stop = start + len(text[start : tag.start()].rstrip(BLANKS))
            mark = _CDATA_MARK.search(text, start, stop)
            return mark.span() if mark else (stop, stop)
    return None


def instruction_end(text: str, start: int, end: int) -> Span | None:
    tag = text.find("<", start, end)
    mark = _INSTRUCTION_MARK.search(text, start, end if tag < 0 else tag)
    return mark.span() if mark else None
