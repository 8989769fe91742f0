"""Tokens as they were meant: a tag or a section is still one when it has lost a character."""

import re

from sitemapcore.findings import Fault, Rule, Span, suggest
from sitemapcore.patterns import pattern
from sitemapcore.reading import faults, roles
from sitemapcore.reading.elements import XML_FORMATS
from sitemapcore.reading.grammar import BLANKS, CDATA_CLOSE, CDATA_OPEN, NAME, NOT_BLANK, S
from sitemapcore.reading.mending import sections
from sitemapcore.reading.mending.broken_tags import (
    broken_end_tag,
    broken_start_tag,
    slashed_start_tag,
)
from sitemapcore.reading.tokens import ATTRIBUTES, Token, Tokenizer
from sitemapcore.reading.tree import Tree

# The opening mark, whole or nearly so.
_CDATA_OPENING = r"<!{0,2} ?\[{0,2} ?(?i:[CDAT]{4,6}) ?\[|<!\[CDATA|!\[CDATA\["
_IN_TEXT = pattern(rf"{_CDATA_OPENING}|[<>]")
_CDATA_MARK = pattern(rf"(?P<close>\]\]>)|{_CDATA_OPENING}")
_COMMENT_OPENING = pattern(r"<(?:! ?--?|--|![\u2013\u2014]|!(?= ))")
_COMMENT_MARK = pattern(rf"(?P<close>-->)|{_COMMENT_OPENING.pattern}")
_START_REMNANT = pattern(rf"{S}*+(?P<tag>(?P<name>{NAME}){ATTRIBUTES}{S}*+(?P<empty>/)?>)")
_UNKNOWN_MARKUP = pattern(r"<[!?%][^>]*+>")
_LESS_THAN = pattern(r"<+(?=<)|<")
_NOT_BLANK = pattern(NOT_BLANK)
# Reading stops at an unclosed section that swallows more than this, since going on would be slow.
_FAR = 20_000


class ForgivingTokenizer(Tokenizer):
    """Reads damaged tags and sections as they were meant.

    It adds three kinds of token. `junk` is passed over, `endless` is a section that is never
    closed, and `cut` is an unfinished token at the end of the text.
    """

    def __init__(self, text: str, final: bool, tree: Tree) -> None:
        super().__init__(text, final)
        self.tree = tree
        # Where the last search for a closing mark ended.
        self.swallowed_to = 0

    def token(self, start: int) -> Token | None:
        if self.text.startswith("<!--", start):
            return self._comment(start)
        if token := self._text(start):
            return token
        token = super().token(start)
        if token and token.kind == "broken":
            return self._broken(token)
        if token and token.kind == "instruction" and not self.text.endswith("?>", 0, token.end):
            mark = sections.instruction_end(self.text, start + len("<?"), token.end)
            return self._unclosed("endless", (start, start + len("<?")), mark, "?>")
        return token

    def _search(self, marks: re.Pattern[str], start: int) -> Span | None:
        """Where a closing mark is, if it comes soon and before another opening one."""
        mark = marks.search(self.text, start, start + _FAR)
        return self._closing(
            mark.span() if mark else None, bool(mark and mark["close"]), start + _FAR
        )

    def _find(self, opening: str, closing: str, start: int) -> Span | None:
        """Like `_search`, but for undamaged marks at any distance, where `find` is faster."""
        again = self.text.find(opening, start)
        close = self.text.find(closing, start, again if again >= 0 else None)
        at, mark = (close, closing) if close >= 0 else (again, opening)
        span = (at, at + len(mark)) if at >= 0 else None
        return self._closing(span, close >= 0, len(self.text) + 1)

    def _closing(self, mark: Span | None, closes: bool, reach: int) -> Span | None:
        self.see(mark[1] + 1 if mark else reach)
        self.swallowed_to = mark[0] if mark else len(self.text)
        return mark if closes else None

    def _unclosed(self, kind: str, opening: Span, mark: Span | None, closing: str) -> Token:
        fault = faults.ENDLESS.at(opening, mark and suggest(mark, closing), closing=closing)
        if mark is None or kind == "endless" or self.swallowed_to - opening[0] > _FAR:
            return Token("endless", opening[0], len(self.text), slip=fault)
        return Token(kind, opening[0], mark[1], slip=fault)

    def _comment(self, start: int) -> Token:
        inside = start + len("<!--")
        if close := self._find("<!--", "-->", inside):
            return Token("comment", start, close[1])
        mark = sections.comment_end(self.text, inside, min(self.swallowed_to, inside + _FAR))
        return self._unclosed("comment", (start, inside), mark, "-->")

    def _text(self, start: int) -> Token | None:
        """The text at `start`, or the section or the rest of a tag that stands there."""
        position = start
        while (mark := _IN_TEXT.search(self.text, position)) and mark[0] != "<":
            if mark[0] == ">":
                found, position = self._remnant(start, position, mark.end()), mark.end()
            else:
                found, position = self._cdata(mark)
            if found:
                return found if found.start == start else Token("text", start, found.start)
            if position == mark.start():
                break
        end = mark.start() if mark else len(self.text)
        if end == start:
            return None
        self.see(end + 1)
        is_whole = mark or self.text[start:].rstrip(BLANKS).endswith(CDATA_CLOSE)
        return Token("text" if is_whole or not self._has_words(start, end) else "cut", start, end)

    def _has_words(self, start: int, end: int) -> bool:
        return bool(_NOT_BLANK.match(self.text, start, end))

    def _cdata(self, opening: re.Match[str]) -> tuple[Token | None, int]:
        """The token of a CDATA section if that is damaged, and where the text goes on."""
        start, inside = opening.span()
        if opening[0] != CDATA_OPEN:
            if close := self._search(_CDATA_MARK, inside):
                slip = _replaced(faults.BAD_MARK, opening.span(), CDATA_OPEN)
                return Token("text", start, close[1], slip=slip), close[1]
            return None, start if opening[0][0] == "<" else inside
        if close := self._find(CDATA_OPEN, CDATA_CLOSE, inside):
            return None, close[1]
        mark = sections.cdata_end(self.text, inside, self.swallowed_to)
        if mark is None and (end := self.text.find(CDATA_CLOSE, inside)) >= 0:
            self.see(end + len(CDATA_CLOSE))
            return None, end + len(CDATA_CLOSE)
        if mark is None:
            self.see(len(self.text) + 1)
            if self.text.find("</", inside) < 0 and self.tree.in_value():
                return Token("cut", start, len(self.text)), inside
        return self._unclosed("text", opening.span(), mark, CDATA_CLOSE), inside

    def _remnant(self, run: int, start: int, end: int) -> Token | None:
        """The tag that ends at `end`, if it has lost its `<`. The text began at `run`."""
        token = self._end_remnant(run, start, end)
        if token is None and start == run:
            token = self._start_remnant(start, end)
        if token is None:
            return None
        meant = token.meant or f"</{token.name}>"
        return token._replace(slip=_replaced(faults.NO_BRACKET, token.span, meant))

    def _end_remnant(self, run: int, start: int, end: int) -> Token | None:
        top, written = self.tree.top, self.text[start : end - 1].rstrip(BLANKS)
        if top is None:
            return None
        before, slash, name = written.rpartition("/")
        is_known = self.tree.role(name) or any(element.name == name for element in self.tree.stack)
        if slash and (is_known or roles.alike(name, top.name)):
            # The `<` may have been escaped, and is then no part of the value.
            at, name = start + len(before.removesuffix("&lt;")), name if is_known else top.name
        elif written.endswith(top.name):
            at, name = start + len(written) - len(top.name), top.name
            if not self._has_words(run, at):
                return None
        else:
            return None
        if self.next_tag(end).ends == top.name:
            return None
        return Token("end", at, end, name, at + len(slash))

    def _start_remnant(self, start: int, end: int) -> Token | None:
        top, match = self.tree.top, _START_REMNANT.fullmatch(self.text, start, end)
        if match is None:
            return None
        name, at = match["name"], match.start("tag")
        if top is None:
            if name.rpartition(":")[2] not in XML_FORMATS:
                return None
        elif not self.tree.role(name):
            if self.tree.in_value():
                return None
            # Just before the end tag of the open element, it is more likely that element's text.
            if not match["empty"] and self.next_tag(end).ends == top.name:
                return None
        return Token("start", at, end, name, at, bool(match["empty"]), meant=f"<{match['tag']}")

    def _broken(self, token: Token) -> Token:
        """What was meant by a broken token, which runs from a `<` to the next."""
        start, text = token.start, self.text
        opening = _COMMENT_OPENING.match(text, start)
        if opening and (close := self._search(_COMMENT_MARK, opening.end())):
            slip = _replaced(faults.BAD_MARK, opening.span(), "<!--")
            return Token("comment", start, close[1], slip=slip)
        if token.end == len(text) and text.find(">", start) < 0:
            return token._replace(kind="cut")
        for read in (slashed_start_tag, broken_end_tag, broken_start_tag):
            if tag := read(self, token, self.tree):
                return tag
        if unknown := _UNKNOWN_MARKUP.match(text, *token.span):
            return Token("junk", *unknown.span(), slip=faults.BAD_TAG.at(unknown.span()))
        signs = _LESS_THAN.match(text, start)
        assert signs
        self.see(signs.end() + 2)
        # Before a tag, or between two, a `<` is one too many rather than text.
        holder = self.tree.top.role if self.tree.top else roles.ROOT
        is_text = self._has_words(signs.end(), token.end) and not roles.holds_elements(holder)
        meant = "&lt;" * len(signs[0]) if is_text else ""
        slip = _replaced(faults.RAW_LESS_THAN, signs.span(), meant)
        return Token("junk", *signs.span(), slip=slip)


def _replaced(rule: Rule, span: Span, text: str) -> Fault:
    return rule.at(span, suggest(span, text))
