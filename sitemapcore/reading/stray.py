"""Text that stands where none may, and whether it can go."""

import re

from sitemapcore.findings import Fix, Span, suggest
from sitemapcore.patterns import pattern
from sitemapcore.reading.grammar import BLANKS

# The addresses in these are not those of a sitemap's pages.
_HTML = pattern(
    r"<(script|style)\b(?s:.*?</\1|.*)|<!--(?s:.*?-->|.*)|<(?![\w:]*link\b[^<>]*hreflang)[^<>]*+>",
    re.IGNORECASE,
)
_ADDRESS = pattern(r"https?:/|www\.", re.IGNORECASE)
_LOC = pattern(r"[</:_]loc>")
_WITHOUT_BRACKET = pattern(r"!--(?s:.*)-->|\?[\w-]++\s[^<>]*\?>")


def has_address(text: str) -> bool:
    return bool(_LOC.search(text) or _ADDRESS.search(_HTML.sub("", text)))


def stray_fix(text: str, span: Span) -> Fix | None:
    """Gives the text the `<` that it lacks, or else removes it unless it holds an address."""
    stray = text[span[0] : span[1]]
    if _WITHOUT_BRACKET.fullmatch(stray.strip(BLANKS)):
        start = span[1] - len(stray.lstrip(BLANKS))
        return suggest((start, start), "<")
    return None if has_address(stray) else suggest(span, "")
