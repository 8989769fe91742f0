"""One start tag: its attributes, its namespaces and its faults."""

import re
from collections.abc import Iterable
from contextlib import suppress
from itertools import chain, islice
from urllib.parse import quote, urljoin

from sitemapcore.findings import Edit, Fault, Fix, Span, suggest
from sitemapcore.patterns import pattern
from sitemapcore.reading import faults
from sitemapcore.reading.characters import character_faults, decode
from sitemapcore.reading.elements import Attribute, Element, Piece, Scope
from sitemapcore.reading.grammar import MARKUP_ATTRIBUTES, NAME, S
from sitemapcore.reading.judge import judge
from sitemapcore.reading.namespaces import CONVENTIONAL_URIS
from sitemapcore.reading.roles import alike
from sitemapcore.reading.tokens import Token

CURLY = "\u2018\u2019\u201a\u201c\u201d\u201e\u2033\xab\xbb"
_STRAIGHT = pattern(rf"""{S}++({NAME}){S}*+={S}*+(?:"([^"]*+)"|'([^']*+)')""")
# Finds what the author meant in a broken tag: any quotes, or none.
_FORGIVING = pattern(
    rf"""(?<![\w:.-])([\w:.-]++)\s*+=\s*+(["'{CURLY}]?)([^"'{CURLY}<>]*+)(["'{CURLY}]?)"""
)
_MOST_PREFIXES = 20


def read_tag(text: str, name: str, tag: Span, scope: Scope, piece: Piece) -> Element:
    """Reads a tag that looks right, and has expat confirm it."""
    element = Element(name, tag, scope)
    position = element.name_span[1]
    while match := _STRAIGHT.match(text, position, tag[1]):
        position = match.end()
        attribute = _attribute(match, piece)
        if attribute.name in element.attributes:
            fix = _without_repeat(text, element.attributes[attribute.name], attribute, piece)
            piece.faults.append(faults.REPEATED_ATTRIBUTE.at(attribute.name_span, fix))
        else:
            element.attributes[attribute.name] = attribute
    _declare(element)
    if fault := _misspelt_prefix(element, is_empty=text.endswith("/>", 0, tag[1])):
        element.has_faulty_tag = True
        piece.faults.append(fault)
    elif judge(_isolated(element, piece)) != "well-formed":
        element.has_faulty_tag = True
        piece.faults.append(faults.BAD_TAG.at(tag))
    return element


def _misspelt_prefix(element: Element, is_empty: bool) -> Fault | None:
    """An undeclared prefix that is nearly `xmlns`, or nearly a declared one."""
    names = [(name, attribute.name_span) for name, attribute in element.attributes.items()]
    # An element that is not empty has its name a second time, which this fix would miss.
    if is_empty:
        names.append((element.name, element.name_span))
    for name, (start, _) in names:
        prefix, colon, _ = name.partition(":")
        if not colon or prefix in element.scope or prefix in ("xmlns", *CONVENTIONAL_URIS):
            continue
        declared = islice(chain.from_iterable(element.scope.maps), _MOST_PREFIXES)
        known = (other for other in ("xmlns", *declared) if other != "xml")
        if meant := next((other for other in known if alike(other, prefix)), None):
            span = start, start + len(prefix)
            return faults.MISSPELT_PREFIX.at(span, suggest(span, meant))
    return None


def _without_repeat(text: str, first: Attribute, second: Attribute, piece: Piece) -> Fix | None:
    """Deletes the second attribute, unless the two hold different addresses."""
    if second.name == "href":
        piece.reusable = False
        if text[slice(*first.value_span)] != text[slice(*second.value_span)]:
            return None
    return suggest(second.span, "")


def _attribute(match: re.Match[str], piece: Piece) -> Attribute:
    name, group = match[1], 3 if match[2] is None else 2
    spans = match.span(), match.span(1), match.span(group)
    if name not in MARKUP_ATTRIBUTES and not name.startswith("xmlns:"):
        piece.attribute_values.append(len(piece.values))
        piece.values.append(match.span(group))
        return Attribute(name, *spans, "", len(piece.values) - 1)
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
    attributes = (
        (name, attribute.value if name.startswith("xmlns") else "")
        for name, attribute in element.attributes.items()
    )
    return f"<a{_written(prefixes.items())}><{element.name}{_written(attributes)}/></a>"


def _written(attributes: Iterable[tuple[str, str]]) -> str:
    return "".join(
        f' {name}="{value and quote(value, ":/", errors="replace")}"' for name, value in attributes
    )


def guess_tag(tag: Token, scope: Scope) -> Element:
    """The element that a broken tag was meant to start, so that its namespaces still hold."""
    element = Element(tag.name, tag.span, scope)
    element.name_span, element.has_faulty_tag = tag.name_span, True
    for match in _STRAIGHT.finditer(tag.meant):
        value = match[2] or match[3] or ""
        element.attributes[match[1]] = Attribute(
            match[1], tag.span, tag.span, tag.span, value, None
        )
    _declare(element)
    return element


def curly_quotes(text: str, tag: Span) -> Fault | None:
    curly = [
        Edit(*match.span(group), '"')
        for match in _FORGIVING.finditer(text, *tag)
        if match[2] and match[4] and match[2] + match[4] not in ('""', "''", "\"'", "'\"")
        for group in (2, 4)
    ]
    if not curly:
        return None
    return faults.CURLY_QUOTES.at((curly[0].start, curly[1].end), Fix(True, tuple(curly)))
