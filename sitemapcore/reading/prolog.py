"""The markup that is not an element: the declaration, a DOCTYPE and instructions."""

from sitemapcore.findings import Fault, Faults, Fix, Span, suggest
from sitemapcore.patterns import pattern
from sitemapcore.reading import faults
from sitemapcore.reading.elements import Attribute, Piece
from sitemapcore.reading.grammar import BLANKS, S
from sitemapcore.reading.judge import judge
from sitemapcore.reading.stray import has_address
from sitemapcore.reading.tags import curly_quotes

DECLARATION = '<?xml version="1.0" encoding="UTF-8"?>'

_ENCODING = pattern(rf"""(encoding){S}*={S}*["']([^"']*)["']""")
_VERSION = pattern(rf"""<\?xml{S}+version{S}*={S}*["']1\.[0-9]+["']""")


def read_declaration(text: str, span: Span, piece: Piece) -> None:
    written = text[span[0] : span[1]].rstrip(BLANKS)
    span = span[0], span[0] + len(written)
    # expat takes any version number.
    if not _VERSION.match(written) or judge(f"{written}<a/>") != "well-formed":
        fault = faults.BAD_DECLARATION.at(span, _replaced(text, span, DECLARATION))
        piece.faults.append(curly_quotes(text, span) or fault)
    elif match := _ENCODING.search(text, *span):
        spans = match.span(), match.span(1), match.span(2)
        piece.encoding = Attribute("encoding", *spans, match[2], None)


def second_declaration(text: str, span: Span) -> Fault:
    return faults.SECOND_DECLARATION.at(span, _replaced(text, span, ""))


def doctype_fault(text: str, span: Span, *, allowed: bool) -> Fault:
    verdict = judge(f"{text[span[0] : span[1]]}<a/>")
    if verdict == "declares-entities":
        return faults.ENTITY_DECLARED.at(span)
    if allowed and verdict == "well-formed":
        return faults.DOCTYPE.at(span, suggest(span, ""))
    return faults.MALFORMED.at(span, _replaced(text, span, ""))


def instruction_faults(text: str, span: Span) -> Faults:
    if judge(f"<a>{text[span[0] : span[1]]}</a>") != "well-formed":
        yield faults.MALFORMED.at(span, _replaced(text, span, ""))


def _replaced(text: str, span: Span, new: str) -> Fix | None:
    """A fix that replaces the span, or None if broken markup has swallowed an address there."""
    return None if has_address(text[span[0] : span[1]]) else suggest(span, new)
