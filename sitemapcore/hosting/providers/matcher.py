"""The patterns in hosts' rules, as regular expressions whose cost is known before they run."""

import re
import sys
from collections.abc import Sequence
from functools import lru_cache
from math import prod
from typing import NamedTuple

from sitemapcore.syntax.urls import FOREIGN, normal_escapes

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


class _Compiled(NamedTuple):
    regex: re.Pattern[str]
    # A match tries at most `ways`, times one more than the text's count of each of `stops`.
    ways: int
    stops: tuple[str, ...]


@lru_cache(maxsize=4096)
def compiled(regex: str) -> _Compiled:
    """Raises ValueError for one that we cannot read, or that could take exponential time."""
    tokens = list(_TOKEN.finditer(regex[:_MAX_REGEX]))
    if sum(len(token[0]) for token in tokens) != len(regex):
        raise ValueError(regex)
    try:
        return _Compiled(re.compile(regex, re.ASCII), *_choices(tokens))
    except (re.error, RecursionError) as error:
        raise ValueError(regex) from error


def _choices(tokens: Sequence[re.Match[str]]) -> tuple[int, tuple[str, ...]]:
    ways, stops = 1, []
    # For each open group: its opening, its number of branches, and whether it holds a choice.
    groups = [("", 1, False)]
    for number, token in enumerate(tokens):
        repeat, is_choice = token["repeat"], False
        if token["open"]:
            groups.append((token["open"], 1, False))
        elif token[0] == "|":
            groups.append((groups[-1][0], groups.pop()[1] + 1, True))
        elif token[0][0] == ")":
            opening, branches, is_choice = groups.pop()
            ways *= branches
            # The matcher never goes back into a lookahead.
            is_choice &= opening[-1] not in "=!"
            if repeat not in ("", "?"):
                if is_choice or repeat[0] == "{":
                    raise ValueError("a repeat that multiplies the choices")
                stops.append(_sure_char(tokens[number - 1]))
                is_choice = True
        elif repeat and (repeat in "*+" or "," in repeat) and token["mode"] != "+":
            stop = _stop(token, tokens[number + 1 :])
            if is_choice := stop is not None:
                stops.append(stop or "")
        if repeat == "?":
            ways, is_choice = ways * 2, True
        if is_choice:
            groups[-1] = (*groups[-1][:2], True)
    return ways * groups[0][1], tuple(stops)


def _sure_char(token: re.Match[str]) -> str:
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
        # Hosts compare letter by letter, but a canonical address no longer shows its spelling.
        self.is_exact = not _MAY_BE_RESPELT.search("".join(self.literals))
        if not self.is_exact:
            self.literals = list(map(normal_escapes, self.literals))
            self.is_exact = self.literals == list(parts[::2])

    def compile(self) -> _Compiled:
        # Without the first literal, most rules of a file share a few expressions.
        pairs = zip(self._regexes, self.literals[1:], strict=True)
        regex = "".join(regex + re.escape(literal) for regex, literal in pairs)
        try:
            self._compiled = compiled(regex + "/?" * self.has_any_slash)
        except ValueError:
            self._compiled = _Compiled(re.compile(""), sys.maxsize, ())
        return self._compiled

    def ways(self, text: str) -> int:
        """At most how many ways a match would try."""
        _, ways, stops = self._compiled or self.compile()
        if not stops:
            return ways
        # Each way may read the text again, so it counts for more in a long one.
        return ways * prod(text.count(stop) + 1 for stop in stops) * (len(text) // 200 + 1)

    def match(self, text: str) -> dict[str, str] | None:
        """The text of each named group. Ask `ways` first."""
        start, regex = self.literals[0], (self._compiled or self.compile()).regex
        match = text.startswith(start) and regex.fullmatch(text, len(start))
        return dict(zip(self.names, match.groups(""), strict=False)) if match else None


def starting_with(start: str) -> Wildcard:
    """Stands for a pattern of which only the start could be read."""
    return Wildcard((start.rstrip("/") if start.startswith("/") else "", ".*", ""))
