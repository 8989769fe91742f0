"""Character data: what it means, where each part of that stands, and what is wrong with it."""

import re
from bisect import bisect_right
from collections.abc import Iterator
from itertools import accumulate
from typing import NamedTuple

from sitemapcore.findings import Edit, Fault, Faults, Fix, Span, safe, suggest
from sitemapcore.patterns import pattern
from sitemapcore.reading import faults
from sitemapcore.reading.grammar import BLANKS, CDATA, CDATA_CLOSE, CDATA_OPEN, ILLEGAL, S

_ENTITIES = {"amp": "&", "lt": "<", "gt": ">", "apos": "'", "quot": '"'}
_ESCAPES = [(char, f"&{name};") for name, char in _ENTITIES.items()]

_REFERENCE = r"&(?:#(?P<decimal>[0-9]++)|#x(?P<hex>[0-9a-fA-F]++)|(?P<name>[A-Za-z][A-Za-z0-9]*+));"
_ASIDE = r"<!--(?s:.*?)-->|<\?(?s:.*?)\?>"
_MARKUP = pattern(rf"(?P<cdata>{CDATA})|(?P<aside>{_ASIDE})|{_REFERENCE}|(?P<newline>\r\n?)")
_SURROGATE_PAIR = (
    r"&#(?:5[56][0-9]{3}|x(?i:d[89ab][0-9a-f]{2}));&#(?:5[67][0-9]{3}|x(?i:d[c-f][0-9a-f]{2}));"
)
_UNFINISHED = (
    r"amp(?!=|l[ie]|er)|(?:lt|gt|apos|quot)(?![\w=-])"
    r"|#(?:[0-9]{2,7}+|x[0-9a-fA-F]{2,6}+)(?!\w{1,9};)"
)
_NOTABLE = pattern(
    rf"(?P<cdata>{CDATA})|{_ASIDE}|(?P<pair>{_SURROGATE_PAIR})|{_REFERENCE}|&&+(?![\w#])|&&*(?=&)"
    rf"|&(?P<unfinished>{_UNFINISHED})|&(?=(?P<word>[A-Za-z]{{2,30}}+)(?![\w=-])|)"
    r"""|\]\]>|'['"]*|"['"]*|>"""
)
_UNOPENED_CDATA = pattern(rf"{S}*+((?:&lt;)?!?\[?CDATA\[)[^<]*\]\]>{S}*+\Z")
_BLANK_REST = pattern(rf"{S}*+\Z")
# Escaping these would hide them: the rest of a tag or a comment, or a template's stray quote.
_SLIP_IN_TEXT = pattern(r"""\A>|["'/\]]>|-->|\A[\w:.-]++>|/[\w:.-]++>""")
_SLIP_IN_ADDRESS = pattern(r"""[">]|\A'|'\Z""")
_ILLEGAL = pattern(f"[{ILLEGAL}]+")


def escape(text: str) -> str:
    for char, reference in _ESCAPES:
        if char in text:
            text = text.replace(char, reference)
    return text


def may_hide_markup(values: str) -> bool:
    """Whether a part of a broken tag or section could be among these values, however joined."""
    if ">" not in values:
        return CDATA_OPEN in values
    return not values.count(">") == values.count(CDATA_CLOSE) == values.count(CDATA_OPEN)


def decode(raw: str) -> str:
    """What the characters mean. A bare `&` stands for itself; no declared entity is expanded."""
    has_markup = ("&" in raw and ";" in raw) or "<" in raw or "\r" in raw
    return _MARKUP.sub(_meaning, raw) if has_markup else raw


def _meaning(match: re.Match[str]) -> str:
    match match.lastgroup:
        case "name":
            return _ENTITIES.get(match["name"], match[0])
        case "cdata":
            return match[0][len(CDATA_OPEN) : -len(CDATA_CLOSE)]
        case "aside":
            return ""
        case "newline":
            return "\n"
    code = _code_point(match)
    return chr(code) if code <= 0x10FFFF else match[0]


def _code_point(reference: re.Match[str]) -> int:
    digits = (reference["decimal"] or reference["hex"]).lstrip("0")
    # Eight digits are past the last character already, and `int` refuses thousands of them.
    return int(digits[:8] or "0", 10 if reference["decimal"] else 16)


def illegal_characters(raw: str) -> list[Fault]:
    if raw.isprintable():
        return []
    return [_illegal(match.span(), ord(match[0][0])) for match in _ILLEGAL.finditer(raw)]


def _illegal(span: Span, code: int) -> Fault:
    return faults.ILLEGAL_CHARACTER.at(span, suggest(span, ""), character=f"U+{code:04X}")


def character_faults(raw: str, *, attribute: bool = False, address: bool = False) -> Faults:
    """Every fault of XML in a run of text or an attribute's value."""
    yield from illegal_characters(raw)
    if not attribute and (opening := _UNOPENED_CDATA.match(raw)):
        yield faults.BAD_MARK.at(opening.span(1), suggest(opening.span(1), CDATA_OPEN))
        return
    unescaped = []
    for match in _NOTABLE.finditer(raw):
        found, span = match[0], match.span()
        if not found.strip("&"):
            yield _bare_ampersand(match, address)
        elif match.lastgroup == "cdata":
            yield from _running_on(raw, span)
        elif match.lastgroup == "pair":
            yield from _surrogates(found, span)
        elif match.lastgroup == "unfinished":
            yield faults.NO_SEMICOLON.at(span, suggest(span, f"{found};"))
        elif match.lastgroup == "name":
            if match["name"] not in _ENTITIES:
                yield faults.UNDEFINED_ENTITY.at(span, _entity_fix(found, span, address))
        elif match.lastgroup:
            yield from _illegal_reference(match, 0)
        elif found == CDATA_CLOSE and not attribute:
            # At the end of a value, it is left from a section that was never opened.
            is_last = _BLANK_REST.match(raw, span[1])
            yield faults.CDATA_END.at(span, suggest(span, "" if is_last else "]]&gt;"))
        elif found[0] in "'\">" and not attribute:
            unescaped.append(Edit(*span, escape(found)))
    if unescaped:
        first = unescaped[0]
        is_slip = (_SLIP_IN_ADDRESS if address else _SLIP_IN_TEXT).search(raw.strip(BLANKS))
        fix = None if is_slip else Fix(True, tuple(unescaped))
        yield faults.UNESCAPED_CHARACTER.at((first.start, first.end), fix)


def _illegal_reference(reference: re.Match[str], base: int) -> Faults:
    code = _code_point(reference)
    if code > 0x10FFFF or _ILLEGAL.match(chr(code)):
        yield _illegal((base + reference.start(), base + reference.end()), code)


def _surrogates(pair: str, span: Span) -> Faults:
    """Reports an emoji whose two UTF-16 units were each written as a reference."""
    whole = decode(pair).encode("utf-16", "surrogatepass").decode("utf-16", "surrogatepass")
    if len(whole) == 1:
        yield faults.SURROGATE_PAIR.at(span, safe(span, f"&#{ord(whole)};"))
    else:
        for reference in _MARKUP.finditer(pair):
            yield from _illegal_reference(reference, span[0])


def _running_on(raw: str, section: Span) -> Faults:
    """Reports a CDATA section that lacks its end, and so runs on into the next one."""
    inside = section[0] + len(CDATA_OPEN)
    next_section = raw.find(CDATA_OPEN, inside, section[1])
    from sitemapcore.reading.mending.sections import cdata_end

    if next_section >= 0 and (mark := cdata_end(raw, inside, next_section)):
        yield faults.CDATA_RUNS_ON.at((section[0], inside), suggest(mark, CDATA_CLOSE))


def _bare_ampersand(match: re.Match[str], address: bool) -> Fault:
    span, word = match.span(), match["word"]
    if word is None:
        return faults.BARE_AMPERSAND.at(span, safe(span, "&amp;" * len(match[0])))
    from html.entities import name2codepoint

    is_entity = word in name2codepoint and len(word) > 3
    if is_entity and not address:
        span = span[0], match.end("word")
        return faults.NO_SEMICOLON.at(span, suggest(span, f"&#{name2codepoint[word]};"))
    # What follows may be an entity that was cut short.
    is_doubtful = is_entity or word in ("am", "quo", "apo", "nbs")
    mend = suggest if is_doubtful else safe
    return faults.BARE_AMPERSAND.at(span, mend(span, "&amp;" * len(match[0])))


def _entity_fix(reference: str, span: Span, address: bool) -> Fix:
    from html.entities import html5

    # HTML defines `&ap;` and `&mp;`, but they are far more often a slip for `&amp;`.
    if reference in ("&am;", "&ap;", "&mp;"):
        return suggest(span, "&amp;")
    meant = html5.get(reference[1:])
    if meant is None:
        return suggest(span, escape(reference))
    return (suggest if address else safe)(span, "".join(f"&#{ord(char)};" for char in meant))


class _Segment(NamedTuple):
    """A part of a value, such as an entity: its span as written, and its length when decoded."""

    start: int
    end: int
    length: int
    # Whether it stands in CDATA, where nothing is escaped.
    literal: bool = False


class Decoded:
    """Carries offsets and edits from a decoded text back to the characters as they were written."""

    def __init__(self, raw: str, literal: bool) -> None:
        self.text = raw if literal else decode(raw)
        self._segments = [_Segment(0, len(raw), len(self.text), literal)]
        if self.text is not raw:
            self._segments = [s for s in _segments(raw) if s.length] or self._segments
        self.is_literal = all(segment.literal for segment in self._segments)
        self._starts = list(accumulate((s.length for s in self._segments), initial=0))

    def span(self, start: int, end: int) -> Span:
        parts = list(self._parts(start, end))
        return parts[0].start, parts[-1].end

    def edits(self, start: int, end: int, text: str) -> Iterator[Edit]:
        """One edit for each segment, so that comments and the CDATA marks between them stay."""
        for part in self._parts(start, end):
            yield Edit(part.start, part.end, text if part.literal else escape(text))
            text = ""

    def _parts(self, start: int, end: int) -> Iterator[_Segment]:
        first = min(bisect_right(self._starts, start), len(self._segments)) - 1
        for index in range(first, len(self._segments)):
            segment, offset = self._segments[index], self._starts[index]
            if offset >= end and index > first:
                return
            low, high = (
                segment.end if at - offset >= segment.length else segment.start + at - offset
                for at in (max(start, offset), end)
            )
            yield segment._replace(start=low, end=high)


def _segments(raw: str) -> Iterator[_Segment]:
    position = 0
    for match in _MARKUP.finditer(raw):
        start, end = match.span()
        yield _Segment(position, start, start - position)
        length = len(_meaning(match))
        if match.lastgroup == "cdata":
            yield _Segment(start + len(CDATA_OPEN), end - len(CDATA_CLOSE), length, literal=True)
        else:
            yield _Segment(start, end, length)
        position = end
    yield _Segment(position, len(raw), len(raw) - position)
