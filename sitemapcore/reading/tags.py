"""One start tag: its attributes, its namespaces and its faults."""

import re
from collections.abc import Iterable
from contextlib import suppress
from urllib.parse import quote, urljoin

from sitemapcore.findings import Edit, Fault, Fix, Span, suggest
from sitemapcore.patterns import pattern
from sitemapcore.reading import faults
from sitemapcore.reading.characters import character_faults, decode
from sitemapcore.reading.grammar import BLANKS, MARKUP_ATTRIBUTES, NAME, S
from sitemapcore.reading.judge import judge
from sitemapcore.reading.model import Attribute, Element, Piece, Scope

_CURLY = "\u2018\u2019\u201a\u201c\u201d\u201e\u2033\xab\xbb"
_STRAIGHT = pattern(rf"""{S}++({NAME}){S}*+={S}*+(?:"([^"]*+)"|'([^']*+)')""")
# Finds what the author meant in a broken tag: any quotes, or none.
_FORGIVING = pattern(
    rf"""(?<![\w:.-])([\w:.-]++)\s*+=\s*+(["'{_CURLY}]?)([^"'{_CURLY}<>]*+)(["'{_CURLY}]?)"""
)


def read_tag(text: str, name: str, tag: Span, scope: Scope, piece: Piece) -> Element:
    """Reads a tag that looks right, and has expat confirm it."""
    element = Element(name, tag, scope)
    position = element.name_span[1]
    while match := _STRAIGHT.match(text, position, tag[1]):
        position = match.end()
        attribute = _attribute(match, piece)
        if attribute.name in element.attributes:
            fix = suggest(attribute.span, "")
            piece.faults.append(faults.REPEATED_ATTRIBUTE.at(attribute.name_span, fix))
        else:
            element.attributes[attribute.name] = attribute
    _declare(element)
    if judge(_isolated(element, piece)) != "well-formed":
        element.broken = True
        piece.faults.append(faults.BAD_TAG.at(tag))
    return element


def _attribute(match: re.Match[str], piece: Piece) -> Attribute:
    name, group = match[1], 3 if match[2] is None else 2
    spans = match.span(), match.span(1), match.span(group)
    if name not in MARKUP_ATTRIBUTES and not name.startswith("xmlns:"):
        piece.attribute_holes.append(len(piece.holes))
        piece.holes.append(match.span(group))
        return Attribute(name, *spans, "", len(piece.holes) - 1)
    found = list(character_faults(match[group], attribute=True))
    piece.faults.extend(fault.moved(match.start(group)) for fault in found)
    return Attribute(name, *spans, decode(match[group]), None)


def _declare(element: Element) -> None:
    declared = {
        name[len("xmlns:") :]: attribute.value
        for name, attribute in element.attributes.items()
        if name == "xmlns" or name.startswith("xmlns:")
    }
    if base := element.attributes.get("xml:base"):
        with suppress(ValueError):
            declared["xml:base"] = urljoin(element.scope.get("xml:base", ""), base.value)
    if declared:
        element.scope = element.scope.new_child(declared)
    element.uri = element.scope.get(element.prefix)


def _isolated(element: Element, piece: Piece) -> str:
    """The tag as a document: its prefixes declared, and its values, judged elsewhere, left out."""
    if not element.attributes and ":" not in element.name:
        return f"<{element.name}/>"
    names = [(element.name, element.name_span)]
    names += [(name, attribute.name_span) for name, attribute in element.attributes.items()]
    prefixes = {}
    for name, span in names:
        prefix, colon, _ = name.partition(":")
        if colon and prefix not in ("xml", "xmlns", ""):
            if prefix not in element.scope:
                piece.unbound.append((prefix, span))
            prefixes[f"xmlns:{prefix}"] = element.scope.get(prefix) or f"unbound:{prefix}"
    own = (
        (name, attribute.value if name.startswith("xmlns") else "")
        for name, attribute in element.attributes.items()
    )
    return f"<a{_written(prefixes.items())}><{element.name}{_written(own)}/></a>"


def _written(attributes: Iterable[tuple[str, str]]) -> str:
    return "".join(
        f' {name}="{value and quote(value, ":/", errors="replace")}"' for name, value in attributes
    )


def guess_tag(text: str, name: str, tag: Span, scope: Scope) -> Element:
    """Reads what it can of a broken tag, so that its namespaces still hold."""
    element = Element(name, tag, scope)
    element.broken = True
    for match in _FORGIVING.finditer(text, *tag):
        value = match[3].partition(" ")[0]
        attribute = Attribute(match[1], match.span(), match.span(1), match.span(3), value, None)
        element.attributes[match[1]] = attribute
    _declare(element)
    return element


def markup_fault(text: str, tag: Span, otherwise: Fault) -> Fault:
    """Names the cause of a broken tag or declaration, where it is a common one."""
    curly = [
        Edit(*match.span(group), '"')
        for match in _FORGIVING.finditer(text, *tag)
        if match[2] and match[4] and match[2] + match[4] not in ('""', "''", "\"'", "'\"")
        for group in (2, 4)
    ]
    if curly:
        return faults.CURLY_QUOTES.at((curly[0].start, curly[1].end), Fix(True, tuple(curly)))
    written = text[tag[0] : tag[1]].rstrip(BLANKS)
    if not written.endswith(">"):
        end = tag[0] + len(written)
        return faults.UNFINISHED_TAG.at((tag[0], end), suggest((end, end), ">"))
    return otherwise
