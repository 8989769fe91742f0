"""Finds the tag that is one too many, has a slash too many, or has changed places with the next.

Such a tag often looks right where it stands, and the fault shows only later. So the tags are read
ahead of the reader. Where they stop fitting, each small correction is tried, and it is taken only
if the tags then fit to the end of the elements that it concerns. Tags that are missing or misspelt
are left to `nesting.py`.
"""

from collections.abc import Iterator
from itertools import count
from typing import NamedTuple

from sitemapcore.findings import Edit, Fault, Fix, suggest
from sitemapcore.reading import faults, roles
from sitemapcore.reading.elements import RSS
from sitemapcore.reading.grammar import BLANKS
from sitemapcore.reading.roles import ENTRY, NO_ROLE, ROOT
from sitemapcore.reading.tokens import PEEK, Token, Tokenizer
from sitemapcore.reading.tree import Tree

# Reading ahead stops after this many tags and values, which keeps the time linear.
_MOST_TOKENS = 300


class _Open(NamedTuple):
    """An open element, as far as it decides what may come next."""

    name: str
    role: str
    has_text: bool = False
    # The roles of its children.
    children: frozenset[str] = frozenset()


_Stack = tuple[_Open, ...]
# Tokens as they were meant, by their number among those that were read ahead.
_Correction = dict[int, Token]
# No token fits in this stack, as nothing may follow the root.
_AFTER_ROOT = (_Open("", NO_ROLE, has_text=True),)


class Misfits:
    """Reads ahead of the reader, and corrects the tokens that do not fit among the others."""

    def __init__(self, tree: Tree, tokenizer: Tokenizer) -> None:
        self.tree, self.tokenizer = tree, tokenizer
        self._roles: dict[str, str] = {}
        self._tokens: list[Token] = []
        self._unread: Iterator[Token] = iter(())
        # The corrected tokens by their start, and how far the text has been examined.
        self._corrected: dict[int, Token] = {}
        self._examined = 0
        self._last_corrected = -1

    def look_ahead(self, token: Token) -> None:
        """Examines the tags from the reader's next token on, unless that has been done."""
        if token.kind in ("start", "end") and token.start >= self._examined and self.tree.stack:
            self._examine(token)

    def meant(self, token: Token) -> Token:
        """The token, corrected if it is a misfit. A tag too many gets the kind `spare`."""
        return self._corrected.get(token.start, token)

    def has_correction_from(self, start: int) -> bool:
        """Whether a token there or later is corrected. A new piece would not know of that."""
        return self._last_corrected >= start

    def _examine(self, first: Token) -> None:
        self._tokens, self._unread = [], self.tokenizer.tags_and_values(first.start)
        self._examined, self._roles = first.end, {}
        if self._doubles_root():
            slip = faults.DOUBLED.at(first.span, suggest(first.span, ""))
            self._correct(first._replace(kind="spare", slip=slip))
            return
        # Inside another default namespace, the names that follow would be misjudged.
        if self._lacks_start_tag() or self.tree.scope[""] != self.tree.stack[0].scope[""]:
            return
        stacks = [self._open_elements()]
        while (token := self._token(len(stacks) - 1)) and (stack := self._after(stacks[-1], token)):
            self._examined = token.end
            if self._is_boundary(token, stack):
                return
            stacks.append(stack)
        if token is None or self._ends_entry_for_good(token, stacks[-1]):
            return
        self._examined = token.end
        for correction in self._corrections(stacks):
            if self._fits(correction, stacks):
                self._correct(*correction.values())
                self._examined = self._tokens[max(correction)].end
                return

    def _correct(self, *tokens: Token) -> None:
        for token in tokens:
            self._corrected[token.start] = token
            self._last_corrected = max(self._last_corrected, token.start)

    def _doubles_root(self) -> bool:
        """Whether the first token repeats the root's start tag, which is always one too many."""
        tag, [root, *inner] = self._token(0), self.tree.stack
        is_root = tag and (tag.kind, tag.name, tag.empty) == ("start", root.name, False)
        return bool(is_root) and not inner and self._is_doubled(0)

    def _lacks_start_tag(self) -> bool:
        """Whether an open element has just been given something that it cannot hold."""
        stack, entry = self.tree.stack, self.tree.entry
        return any(
            (roles.holds_elements(element.role) and element.text_start is not None)
            or not all(roles.may_hold(element.role, child.role) for child in element.children[-3:])
            for element in stack[stack.index(entry) if entry else 0 :]
        )

    def _open_elements(self) -> _Stack:
        return tuple(
            _Open(
                element.name,
                element.role,
                element.text_start is not None,
                frozenset(child.role for child in element.children[-_MOST_TOKENS:]),
            )
            for element in self.tree.stack
        )

    def _token(self, number: int) -> Token | None:
        while len(self._tokens) <= number < _MOST_TOKENS and (token := next(self._unread, None)):
            self._tokens.append(token)
        return self._tokens[number] if 0 <= number < len(self._tokens) else None

    def _role(self, name: str) -> str:
        if name not in self._roles:
            is_channel = name == "channel" and self.tree.piece.state.format is RSS
            self._roles[name] = ROOT if is_channel else self.tree.role(name)
        return self._roles[name]

    def _after(self, stack: _Stack, token: Token) -> _Stack:
        """The elements that are open after the token. There are none if it does not fit."""
        if not stack or token.kind == "spare":
            return stack
        top = stack[-1]
        if token.kind == "text":
            takes_text = not (top.has_text or top.children or roles.holds_elements(top.role))
            return (*stack[:-1], top._replace(has_text=True)) if takes_text else ()
        if token.kind == "end":
            lacks_children = (
                roles.holds_elements(top.role) and top.role != ROOT and not top.children
            )
            if top.name != token.name or lacks_children:
                return ()
            return stack[:-1] or _AFTER_ROOT
        role = self._role(token.name)
        is_repeat = top.role != ROOT and role in top.children and roles.stands_once(role)
        # RSS has its channel directly in the root, and nothing else there.
        in_rss_root = len(stack) == 1 and self.tree.piece.state.format is RSS
        fits = roles.may_hold(top.role, role) and (role == ROOT) == in_rss_root
        if top.has_text or is_repeat or not fits:
            return ()
        stack = (*stack[:-1], top._replace(children=top.children | {role}))
        return stack if token.empty else (*stack, _Open(token.name, role))

    def _is_boundary(self, token: Token, stack: _Stack) -> bool:
        """Whether the token ends an entry or the root, beyond which a piece should not look."""
        ends_entry = self._role(token.name) == ENTRY and stack[-1].role == ROOT
        return token.kind != "spare" and (ends_entry or stack is _AFTER_ROOT)

    def _ends_entry_for_good(self, token: Token, stack: _Stack) -> bool:
        """Whether to take an entry's end tag at its word, although it does not fit.

        A template that omits or doubles an end tag does so in every entry. One reading serves them
        all only if it has not looked past that tag.
        """
        if token.kind != "end" or self._role(token.name) != ENTRY:
            return False
        top = stack[-1]
        if top.role == ROOT:
            piece = self.tree.piece
            is_first = len(self._tokens) == 1 and not (
                piece.state.seen_lone_end_tag or piece.others
            )
            if is_first:
                piece.state = piece.state._replace(seen_lone_end_tag=True)
            return not is_first
        has_content = top.has_text or bool(top.children) or roles.is_empty(top.role)
        return has_content and not self._doubled_starts(top.name)

    def _doubled_starts(self, name: str) -> list[int]:
        """The numbers of the doubled start tags of this name that have attributes.

        Such a tag has to be deleted, since adding an end tag would repeat its attributes.
        """
        starts = (
            n for n, tag in enumerate(self._tokens) if (tag.kind, tag.name) == ("start", name)
        )
        return [n for n in starts if "=" in self._written(self._tokens[n]) and self._is_doubled(n)]

    def _corrections(self, stacks: list[_Stack]) -> Iterator[_Correction]:
        """Each correction to try, the likeliest first.

        `stacks` has the open elements before each token, up to the one that does not fit.
        """
        misfit, top = len(stacks) - 1, stacks[-1][-1]
        names = (top.name, self._tokens[misfit].name)
        namesakes = [n for n in reversed(range(misfit - 1)) if self._tokens[n].name in names]
        nearby = misfit, misfit - 1, *namesakes[:2], *self._doubled_starts(top.name)[-1:]
        suspects = [n for n in nearby if n >= 0 and self._tokens[n].name]
        for number in suspects:
            if (tag := self._tokens[number]).kind == "end" or tag.empty:
                yield {number: self._without_slash(tag)}
        for number in (misfit - 1, misfit, *(n - 1 for n in namesakes[:1])):
            one = self._token(number)
            other = self._token(number + 1) if one and _is_half(one) else None
            if one and other and _is_half(other):
                edits = Edit(*one.span, other.span), Edit(*other.span, one.span)
                fault = faults.SWAPPED.at((one.start, other.end), Fix(False, edits))
                yield {
                    number: self._in_place_of(one, other, fault),
                    number + 1: self._in_place_of(other, one, fault),
                }
        for number in suspects:
            if slip := self._as_spare(number, stacks[number]):
                yield {number: self._tokens[number]._replace(kind="spare", slip=slip)}

    def _without_slash(self, tag: Token) -> Token:
        written = self._written(tag)
        meant = f"{written[:-2].rstrip()}>" if tag.empty else written.replace("/", "", 1)
        fault = faults.SLASHED.at(tag.span, suggest(tag.span, meant))
        return tag._replace(kind="start", empty=False, slip=fault, meant=meant, is_misfit=True)

    def _in_place_of(self, place: Token, tag: Token, fault: Fault) -> Token:
        moved = tag._replace(start=place.start, end=place.end, name_start=place.name_start)
        return moved._replace(slip=fault, meant=self._written(tag), is_misfit=True)

    def _as_spare(self, number: int, stack: _Stack) -> Fault | None:
        """The fault of a tag too many, or None if it holds a value or may lack its partner."""
        tag, holder = self._tokens[number], stack[-1].role
        written, role, fix = self._written(tag), self._role(tag.name), suggest(tag.span, "")
        is_doubled = self._is_doubled(number)
        # Outside an entry, an entry's tag more likely lacks its partner.
        is_known = any(one.role == ENTRY for one in stack) if role == ENTRY else bool(role)
        is_idle = "=" not in written and (is_known or roles.holds_text(holder))
        if tag.empty or not (is_doubled or is_idle) or self._starts_empty_entry(number):
            return None
        if tag.kind == "end":
            is_misspelt = any(not one.role and roles.alike(one.name, tag.name) for one in stack)
            return None if is_misspelt and not is_doubled else faults.UNOPENED.at(tag.span, fix)
        return (faults.DOUBLED if is_doubled else faults.SPARE).at(tag.span, fix)

    def _starts_empty_entry(self, number: int) -> bool:
        """Whether an empty entry starts here. The entry before it may just lack its end tag."""
        pair = [(tag.kind, self._role(tag.name)) for tag in self._tokens[number : number + 2]]
        return pair == [("start", ENTRY), ("end", ENTRY)]

    def _is_doubled(self, number: int) -> bool:
        tag = self._tokens[number]
        written, following = self._written(tag), self._tokens[number + 1 : number + 2]
        before = self.tokenizer.text[max(tag.start - len(written) - PEEK, 0) : tag.start]
        return before.rstrip(BLANKS).endswith(written) or written in map(self._written, following)

    def _fits(self, correction: _Correction, stacks: list[_Stack]) -> bool:
        """Whether the corrected tags fit past the misfit, and until their elements have ended."""
        last, stack = max(len(stacks) - 1, *correction), stacks[min(correction)]
        names = {tag.name for tag in correction.values()}
        if roles.holds_text(stack[-1].role) and correction[min(correction)].kind == "spare":
            names = {stack[-1].name}
        for number in count(min(correction)):
            token = correction.get(number) or self._token(number)
            if token is None or not (stack := self._after(stack, token)):
                return False
            if number >= last and self._is_boundary(token, stack):
                return True
            is_settled = all(one.role == ROOT or one.name not in names for one in stack)
            if number > last and token.name and is_settled:
                return True
        return False

    def _written(self, token: Token) -> str:
        return self.tokenizer.text[token.start : token.end]


def _is_half(token: Token) -> bool:
    """Whether it is a start or an end tag. Moving an empty tag would move a whole element."""
    return bool(token.name) and not token.empty
