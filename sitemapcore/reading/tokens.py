"""XML's tokens, with a kind for each way of being broken, so that any text is a row of them."""

import re

from sitemapcore.findings import Fault
from sitemapcore.patterns import pattern
from sitemapcore.reading.faults import ENDLESS
from sitemapcore.reading.grammar import CDATA_CLOSE, CDATA_OPEN, CHARACTER_DATA, NAME, S

# Ends at its first `>`, so that a forgotten `?` does not swallow the file.
_DECLARATION = rf"<(?:{S}*+\?{S}*+(?i:xml)(?![\w.:-])|xml{S}++version)[^<>]*+>?"
_QUOTED = r""""[^"]*+"|'[^']*+'"""
_SUBSET = rf"""\[(?>(?:[^\]"'<]++|<!--(?s:.*?-->|.*)|{_QUOTED}|[<"']){{0,100000}})\]?"""
_DOCTYPE = rf"""<!(?i:DOCTYPE)(?>(?:[^<>\["']++|{_QUOTED})*)(?:{_SUBSET})?{S}*+>?"""
_ATTRIBUTES = rf"""(?>(?:{S}++{NAME}{S}*+={S}*+(?:"[^"<]*+"|'[^'<]*+'))*)"""
_REST_OF_TAG = r"""(?>(?:[^<>"']++|"[^">\n]*+"|'[^'>\n]*+'|["']){0,10000})>?"""
_TOKEN = pattern(
    rf"""(?P<text>{CHARACTER_DATA})
    |(?P<end></(?P<end_name>{NAME}){S}*+>)
    |(?P<start><(?P<name>{NAME}){_ATTRIBUTES}{S}*+/?>)
    |(?P<declaration>{_DECLARATION})
    |(?P<instruction><\?{NAME}(?s:.*?\?>|.*))
    |(?P<doctype>{_DOCTYPE})
    |(?P<broken><(?:{S}*+(?P<slash>[/\\]){S}*+|[!?]|{S}++(?={NAME}{S}*+>)|(?={NAME}))
        (?P<broken_name>{NAME})?{_REST_OF_TAG})
    |(?P<less_than><+(?=<)|<)""",
    re.VERBOSE,
)
_CLOSED_DATA = pattern(r"(?>(?:[^<]++|<!\[CDATA\[[^\]]*+(?s:.*?)\]\]>)*)")
_COMMENT = pattern(r"(?P<comment>.*)", re.DOTALL)
_MARKS = {"comment": ("<!--", "-->"), "instruction": ("<?", "?>")}


def token_at(text: str, start: int) -> re.Match[str] | None:
    if not text.startswith("<!--", start):
        return _TOKEN.match(text, start)
    # An unclosed comment is one key away in any file, and no pattern crosses 10 MB as fast.
    end = text.find("-->", start + len("<!--"))
    return _COMMENT.match(text, start, len(text) if end < 0 else end + len("-->"))


def endless_fault(last: re.Match[str]) -> Fault | None:
    """For the text's last token: a comment, instruction or CDATA section that is never closed."""
    start = last.start()
    if last.lastgroup in _MARKS:
        opening, closing = _MARKS[last.lastgroup]
        if last[0].endswith(closing, len(opening)):
            return None
    elif last.lastgroup == "text" and (closed := _CLOSED_DATA.match(last[0])):
        opening, closing, start = CDATA_OPEN, CDATA_CLOSE, start + closed.end()
    else:
        return None
    return (
        ENDLESS.at((start, start + len(opening)), closing=closing) if start < last.end() else None
    )
