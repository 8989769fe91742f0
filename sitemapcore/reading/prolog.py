"""The markup that is not an element: the declaration, a DOCTYPE and instructions."""

import re

from sitemapcore.findings import Fault, Faults, Span, suggest
from sitemapcore.patterns import pattern
from sitemapcore.reading import faults
from sitemapcore.reading.grammar import S
from sitemapcore.reading.judge import judge
from sitemapcore.reading.model import Attribute, Piece
from sitemapcore.reading.tags import markup_fault

_ENCODING = pattern(rf"""(encoding){S}*={S}*["']([^"']*)["']""")
_VERSION = pattern(rf"""<\?xml{S}+version{S}*={S}*["']1\.[0-9]+["']""")
_PROPER = '<?xml version="1.0" encoding="UTF-8"?>'


def read_declaration(text: str, span: Span, piece: Piece) -> None:
    written = text[span[0] : span[1]]
    # expat takes any version number.
    if not _VERSION.match(written) or judge(f"{written}<a/>") != "well-formed":
        otherwise = faults.BAD_DECLARATION.at(span, suggest(span, _PROPER))
        piece.faults.append(markup_fault(text, span, otherwise))
    elif match := _ENCODING.search(text, *span):
        spans = match.span(), match.span(1), match.span(2)
        piece.encoding = Attribute("encoding", *spans, match[2], None)


def doctype_fault(token: re.Match[str], *, allowed: bool) -> Fault:
    fix = suggest(token.span(), "")
    verdict = judge(f"{token[0]}<a/>")
    if verdict == "declares-entities":
        return faults.ENTITY_DECLARED.at(token.span())
    legal = allowed and verdict == "well-formed"
    return (faults.DOCTYPE if legal else faults.MALFORMED).at(token.span(), fix)


def instruction_faults(token: re.Match[str]) -> Faults:
    if judge(f"<a>{token[0]}</a>") != "well-formed":
        yield faults.MALFORMED.at(token.span(), suggest(token.span(), ""))
