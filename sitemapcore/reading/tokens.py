"""XML's tokens, with a kind for each way of being broken, so that any text is a row of them."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from sitemapcore.findings import Fault, Span
from sitemapcore.patterns import pattern
from sitemapcore.reading.grammar import CDATA, CHARACTER_DATA, NAME, NOT_BLANK, S

# Ends at its first `>`, so that a forgotten `?` does not swallow the file.
_DECLARATION = rf"<(?:{S}*+\?{S}*+(?i:xml)(?![\w.:-])|xml{S}++version)[^<>]*+>?"
_QUOTED = r""""[^"]*+"|'[^']*+'"""
_SUBSET = rf"""\[(?>(?:[^\]"'<]++|<!--(?s:.*?-->|.*)|{_QUOTED}|[<"']){{0,100000}})\]?"""
_DOCTYPE = rf"""<!(?i:DOCTYPE)(?>(?:[^<>\["']++|{_QUOTED})*)(?:{_SUBSET})?{S}*+>?"""
ATTRIBUTES = rf"""(?>(?:{S}++{NAME}{S}*+={S}*+(?:"[^"<]*+"|'[^'<]*+'))*)"""
_TOKEN = pattern(
    rf"""(?P<text>{CHARACTER_DATA})
    |(?P<end></(?P<end_name>{NAME}){S}*+>)
    |(?P<start><(?P<name>{NAME}){ATTRIBUTES}{S}*+/?>)
    |(?P<declaration>{_DECLARATION})
    |(?P<instruction><\?{NAME}(?s:.*?\?>|.*))
    |(?P<doctype>{_DOCTYPE})
    |(?P<broken><[^<]*+)""",
    re.VERBOSE,
)
_COMMENT = pattern(r"(?P<comment>.*)", re.DOTALL)
_NEXT_TAG = pattern(
    rf"(?>(?:{S}++|<!--(?s:.*?-->|.*)|(?P<text>[^<]++|{CDATA}))*)(?:<(?P<slash>/)?(?P<name>{NAME})?)?"
)
_REST_OF_TAG = rf"""(?>(?:[^>"']++|{_QUOTED})*)>"""
# An element that holds plain text is one match, which halves their number.
_WHOLE_TAGS = pattern(
    rf"{S}*+(?:(<[^!/]{_REST_OF_TAG})(?:(?<!/>)[^<]*+(</[^>]*+>))?|(</[^>]*+>))"
    rf"|<!--(?s:.*?)-->|{CHARACTER_DATA}"
)
_BRACKET = pattern("[<>]")
_NOT_BLANK = pattern(NOT_BLANK)
# No guess about a tag looks further ahead than this.
_FORESIGHT = 5_000
# No sitemap nests its elements deeper in an entry.
_DEEPEST = 8
# The reading of a piece may depend on at most this many characters after its end.
PEEK = 200


def token_at(text: str, start: int) -> re.Match[str] | None:
    if not text.startswith("<!--", start):
        return _TOKEN.match(text, start)
    # A comment is unclosed while it is being typed, and `find` crosses 10 MB faster than a pattern.
    end = text.find("-->", start + len("<!--"))
    return _COMMENT.match(text, start, len(text) if end < 0 else end + len("-->"))


def element_places(text: str) -> Iterator[tuple[int, Span, Span]]:
    """The places of each element of well-formed XML, in the order of the end tags.

    They are where the blanks before it start, its start tag, and the tag that ends it.
    """
    unended: list[tuple[int, Span]] = []
    for match in _WHOLE_TAGS.finditer(text):
        if (last := match.lastindex) == 3:
            yield *unended.pop(), match.span(3)
        elif last == 1 and not match[1].endswith("/>"):
            unended.append((match.start(), match.span(1)))
        elif last:
            yield match.start(), match.span(1), match.span(last)


class Token(NamedTuple):
    """A tag, a comment, a run of text or another unit of XML, with its span."""

    kind: str
    start: int
    end: int
    name: str = ""
    name_start: int = 0
    # A start tag that also ends its element.
    empty: bool = False
    # What is wrong with the token, if its kind is only a guess.
    slip: Fault | None = None
    # A start tag with a slip, as it was meant.
    meant: str = ""
    # The slip was found from the row of tags alone, so it is the same whatever the values are.
    is_misfit: bool = False

    @property
    def span(self) -> Span:
        return self.start, self.end

    @property
    def name_span(self) -> Span:
        return self.name_start, self.name_start + len(self.name)


class NextTag(NamedTuple):
    """The first tag after some place, and whether text comes before it."""

    after_text: bool
    # The name of a start tag, or that of an end tag; the other is empty.
    starts: str
    ends: str


class NeedsMoreText(Exception):
    """The text ends here, more follows, and the reading depends on it."""


class Tokenizer:
    """Gives tokens, and keeps in `horizon` how much of the text they depend on."""

    def __init__(self, text: str, final: bool) -> None:
        self.text, self.final = text, final
        self.horizon = 0

    def see(self, end: int) -> None:
        """Notes that the reading depends on the text up to `end`."""
        if end > len(self.text) and not self.final:
            raise NeedsMoreText
        self.horizon = max(self.horizon, end)

    def token(self, start: int) -> Token | None:
        match = token_at(self.text, start)
        if match is None:
            self.see(start + 1)
            return None
        kind, end = match.lastgroup or "", match.end()
        if kind not in ("start", "end"):
            self.see(end + 1)
            return Token(kind, start, end)
        self.see(end)
        group = "name" if kind == "start" else "end_name"
        return Token(kind, start, end, match[group], match.start(group), self.text[end - 2] == "/")

    def tags_and_values(self, start: int) -> Iterator[Token]:
        """The tags and the text from `start` on, for as long as each is well-formed by itself."""
        # A subclass would guess at broken tokens from the reader's place, which is further back.
        while token := Tokenizer.token(self, start):
            if token.kind not in ("start", "end", "text", "comment"):
                return
            if token.name or (token.kind == "text" and _NOT_BLANK.match(self.text, *token.span)):
                yield token
            start = token.end

    def end_if_paired(self, first: Token) -> int:
        """Where the element that starts here ends, or 0 unless its tags pair up.

        One that holds an element of its own name may lack its end tag, so that gives 0 too.
        """
        names: list[str] = []
        for tag in self.tags_and_values(first.start):
            if tag.kind == "start" and not tag.empty:
                if tag.name in names[:1] or len(names) == _DEEPEST:
                    return 0
                names.append(tag.name)
            elif tag.kind == "end" and not (names and names.pop() == tag.name):
                return 0
            if not names:
                return tag.end
        return 0

    def has_bracket_before_tag(self, start: int) -> bool:
        match = _BRACKET.search(self.text, start)
        self.see(match.end() if match else len(self.text) + 1)
        return bool(match and match[0] == ">")

    def next_tag(self, start: int) -> NextTag:
        match = _NEXT_TAG.match(self.text, start, start + _FORESIGHT)
        assert match
        self.see(match.end() + 1)
        name = match["name"] or ""
        starts, ends = ("", name) if match["slash"] else (name, "")
        return NextTag(bool(match["text"]), starts, ends)
