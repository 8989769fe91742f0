"""The patterns in hosts' rules, as regular expressions whose cost is known before they run."""

import re
import sys
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import chain
from math import prod
from typing import NamedTuple, TypeAlias

from sitemapcore.values.urls import FOREIGN, normal_escapes

# One whole segment of a path. It gives nothing back, so it adds no way to match.
SEGMENT = "[^/]++"
_MAX_REGEX = 4096
_MAY_BE_RESPELT = re.compile(f"%|{FOREIGN}")
# What JavaScript and Python read alike. Back references, for one, are left out.
_TOKEN = re.compile(
    r"(?P<open>\((?:\?(?:[:=!]|<[=!]|P<\w+>))?)|\||"
    r"(?:(?P<char>\\\W|[^\\\[(){}|*+?.^$])|\\[dDwWsSb]|[.^$)]"
    r"|\[(?:\\[^A-Za-z0-9]|\\[dDwWsS]|(?!--|&&|~~|\|\|)[^\[\]\\])++\])"
    r"(?P<repeat>[*+?]|\{\d{1,3}(?:,\d{0,3})?\}|)(?P<mode>[?+]?)"
)


# Texts of which a matching text must hold at least one.
Needle: TypeAlias = tuple[str, ...]


class _Compiled(NamedTuple):
    regex: re.Pattern[str]
    # A match tries at most `ways` ways, from its branches and optional parts. Each repeat
    # multiplies that by the places where it can end, which are those of its character in `stops`.
    ways: int
    stops: tuple[str, ...]


@lru_cache(maxsize=4096)
def compiled(regex: str) -> _Compiled:
    """Compiles an expression, and works out what a match can cost.

    It raises ValueError for one that we cannot read, or that could take exponential time.
    """
    tokens = _tokens(regex)
    try:
        return _Compiled(re.compile(regex, re.ASCII), *_choices(tokens))
    except (re.error, RecursionError) as error:
        raise ValueError(regex) from error


def _tokens(regex: str) -> list[re.Match[str]]:
    tokens = list(_TOKEN.finditer(regex[:_MAX_REGEX]))
    if sum(len(token[0]) for token in tokens) != len(regex):
        raise ValueError(regex)
    return tokens


@lru_cache(maxsize=4096)
def _needles(regex: str) -> Sequence[Needle]:
    """What a text must hold to match. Nothing is known of an expression that we cannot read."""
    try:
        return _needles_of_group(iter(_tokens(regex)))[0]
    except (ValueError, RecursionError):
        return ()


def _needles_of_group(tokens: Iterator[re.Match[str]]) -> tuple[list[Needle], str]:
    """The needles up to the bracket that closes a group, and the repeat after that bracket."""
    branches: list[list[Needle]] = [[]]
    spelled, repeat = "", ""
    for token in tokens:
        if char := _sure_char(token):
            spelled += char
            continue
        if spelled:
            branches[-1].append((spelled,))
            spelled = ""
        if token[0] == "|":
            branches.append([])
        elif token["open"]:
            inner, its_repeat = _needles_of_group(tokens)
            is_lookaround = token["open"][-1] in "=!"
            if its_repeat in ("", "+") and not is_lookaround:
                branches[-1] += inner
        elif token[0][0] == ")":
            repeat = token["repeat"]
            break
    if spelled:
        branches[-1].append((spelled,))
    if len(branches) == 1:
        return branches[0], repeat
    if not all(branches):
        return [], repeat
    # A text holds the longest needle of one branch or another.
    longest = (max(branch, key=lambda needle: min(map(len, needle))) for branch in branches)
    return [tuple(chain.from_iterable(longest))], repeat


class _Group:
    """A group whose closing bracket has not come yet."""

    def __init__(self, opening: str = "") -> None:
        self.opening, self.branches, self.has_choice = opening, 1, False


def _choices(tokens: Sequence[re.Match[str]]) -> tuple[int, tuple[str, ...]]:
    """The `ways` and `stops` of an expression, as `_Compiled` describes them."""
    ways, stops, groups = 1, [], [_Group()]
    for number, token in enumerate(tokens):
        repeat, is_choice = token["repeat"], False
        if token["open"]:
            groups.append(_Group(token["open"]))
        elif token[0] == "|":
            groups[-1].branches += 1
            is_choice = True
        elif token[0][0] == ")":
            group = groups.pop()
            ways *= group.branches
            # The matcher never goes back into a lookahead.
            is_choice = group.has_choice and group.opening[-1] not in "=!"
            if repeat not in ("", "?"):
                if is_choice or repeat[0] == "{":
                    raise ValueError("a repeat that multiplies the choices")
                stops.append(_sure_char(tokens[number - 1]))
                is_choice = True
        elif repeat and (repeat in "*+" or "," in repeat) and token["mode"] != "+":
            stop = _stop(token, tokens[number + 1 :])
            if stop is not None:
                stops.append(stop)
                is_choice = True
        if repeat == "?":
            ways, is_choice = ways * 2, True
        groups[-1].has_choice |= is_choice
    return ways * groups[0].branches, tuple(stops)


def _sure_char(token: re.Match[str]) -> str:
    """The character that a token matches exactly once, or "" if it may match anything else."""
    return token["char"][-1] if token["char"] and not token["repeat"] else ""


def _stop(repeated: re.Match[str], rest: Sequence[re.Match[str]]) -> str | None:
    """The character before which a repeat can end: "" for any, None if it has only one end."""
    following = next((token for token in rest if token[0] not in (")", ")?")), None)
    if following is None:
        return None
    char = _sure_char(following)
    atom = repeated.string[repeated.start() : repeated.start("repeat")]
    return None if char and not re.fullmatch(atom, char) else char


class Wildcard:
    """Literal texts with a regular expression between each two, and a name for each group."""

    __slots__ = ("_compiled", "_regexes", "has_any_slash", "is_exact", "literals", "names")

    def __init__(
        self, parts: Sequence[str], names: Sequence[str] = (), has_any_slash: bool = False
    ) -> None:
        """`parts` starts and ends with a literal. `has_any_slash` allows a last slash too."""
        self.literals, self._regexes = list(parts[::2]), parts[1::2]
        self.names, self.has_any_slash = names, has_any_slash
        self._compiled: _Compiled | None = None
        # Hosts compare letter by letter, but a canonical address no longer shows how it was
        # escaped. So a match is sure only if the literals are already in canonical form.
        self.is_exact = not _MAY_BE_RESPELT.search("".join(self.literals))
        if not self.is_exact:
            self.literals = list(map(normal_escapes, self.literals))
            self.is_exact = self.literals == list(parts[::2])

    def compile(self) -> _Compiled:
        # Without the first literal, most rules of a file share a few expressions.
        pairs = zip(self._regexes, self.literals[1:], strict=True)
        regex = "".join(regex + re.escape(literal) for regex, literal in pairs)
        if self.has_any_slash:
            regex += "/?"
        try:
            self._compiled = compiled(regex)
        except ValueError:
            # With such a cost it is never tried, and its rule counts as unreadable.
            self._compiled = _Compiled(re.compile(""), sys.maxsize, ())
        return self._compiled

    def needles_of_groups(self) -> list[Needle]:
        """What a matching text must hold besides the literals."""
        return [needle for regex in self._regexes for needle in _needles(regex)]

    def ways(self, text: str) -> int:
        """At most how many ways a match would try."""
        _, ways, stops = self._compiled or self.compile()
        if not stops:
            return ways
        # Each way may read the text again, so it counts for more in a long one.
        return ways * prod(text.count(stop) + 1 for stop in stops) * (len(text) // 200 + 1)

    def match(self, text: str) -> dict[str, str] | None:
        """The text of each named group, or None without a match. Ask `ways` for its cost first."""
        start, regex = self.literals[0], (self._compiled or self.compile()).regex
        match = text.startswith(start) and regex.fullmatch(text, len(start))
        return dict(zip(self.names, match.groups(""), strict=False)) if match else None


def starting_with(start: str) -> Wildcard:
    """A wildcard that stands in for a pattern of which only the start could be read."""
    return Wildcard((start.rstrip("/") if start.startswith("/") else "", ".*", ""))
