"""A rule in one form for all hosts, and a table that finds the few that match an address."""

from bisect import bisect_right
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from itertools import pairwise
from typing import Literal, NamedTuple, TypeAlias

from sitemapcore.hosting.answers import HostRule
from sitemapcore.hosting.providers.matcher import Wildcard, starting_with

# How many ways to match all the rules together may try on one address, and the least for one rule.
_MAX_WAYS, _MIN_WAYS = 20_000, 100


class Condition(NamedTuple):
    """Something besides the path that a rule asks of an address."""

    # "scheme", "host", or "?" and the name of a parameter.
    subject: str
    value: Wildcard
    is_wanted: bool = True


class Route(NamedTuple):
    rule: HostRule
    source: Wildcard
    # With the names of the source's groups in it. For a header, its value.
    target: str = ""
    status: int = 0
    # Whether it beats a file. For a header, whether it replaces the values before it.
    is_forced: bool = True
    conditions: Sequence[Condition] = ()
    # Why the answer is unknown where it matches, if it is.
    doubt: Literal["condition", "unreadable", "server"] | None = None
    # The paths that it matches but does not change.
    spared: Wildcard | None = None


# A route, and the text of each of its groups.
Match: TypeAlias = tuple[Route, dict[str, str]]


def unreadable(rule: HostRule, start: str = "", is_forced: bool = True) -> Route:
    return Route(rule, starting_with(start), is_forced=is_forced, doubt="unreadable")


def _keys(route: Route) -> list[tuple[str, bool]]:
    """Texts from a slash on that an address must hold, and whether each must be at its start."""
    *literals, last = route.source.literals
    literals.append(f"{last.rstrip('/')}/\n" if "/" in last or not literals else "")
    literals += [
        f"/{subject}={value.literals[0]}\n"
        for subject, value, is_wanted in route.conditions
        if is_wanted and subject[0] == "?" and len(value.literals) == 1
    ]
    return [
        (literal[literal.find("/") :], number == 0 and literal[0] == "/")
        for number, literal in enumerate(literals)
        if "/" in literal[:-1]
    ]


class RouteTable:
    """Routes in their order, each filed under the rarest text that an address must hold."""

    def __init__(self, routes: Sequence[Route]) -> None:
        self._routes = routes
        self._needles = [max(route.source.literals, key=len) for route in routes]
        options = [_keys(route) or [("", True)] for route in routes]
        counts = Counter(key for keys in options for key in keys)
        self._filed: dict[str, list[int]] = {"": []}
        self._has_inner_keys = False
        for number, keys in enumerate(options):
            key, is_at_start = min(keys, key=counts.__getitem__)
            self._filed.setdefault(key, []).append(number)
            self._has_inner_keys |= not is_at_start
        self._keys = sorted(self._filed)
        self._longest = max(map(len, self._keys))
        # For each key, the longest other key that it starts with.
        self._parents = {"": ""}
        for before, key in pairwise(self._keys):
            while not key.startswith(before):
                before = self._parents[before]
            self._parents[key] = before

    def candidates(self, path: str, query: str) -> Sequence[int]:
        """The numbers of the routes that might match, in order."""
        # A line break marks the end of the path and of each parameter, in the keys too.
        text = f"{path.rstrip('/')}/\n"
        if query:
            text += "".join(f"/?{name}={value}\n" for name, value in _parameters(query).items())
        keys, held, slash = self._keys, {""}, 0
        while slash >= 0:
            rest = text[slash : slash + self._longest]
            key = keys[bisect_right(keys, rest) - 1]
            while key:
                if rest.startswith(key):
                    held.add(key)
                key = self._parents[key]
            slash = text.find("/", slash + 1) if self._has_inner_keys else -1
        found = self._filed[""]
        if len(held) > 1:
            found = sorted(number for key in held for number in self._filed[key])
        return found and [number for number in found if self._needles[number] in path]

    def matches(
        self, numbers: Sequence[int], origin: str, path: str, query: str
    ) -> Iterator[Match]:
        """In order. A route that would take too long to try is unreadable, and the last."""
        budget = _MAX_WAYS
        for number in numbers:
            route = self._routes[number]
            budget -= max(route.source.ways(path), _MIN_WAYS)
            values = route.source.match(path) if budget >= 0 else {}
            for subject, value, is_wanted in route.conditions:
                if values is None or budget < 0:
                    break
                text = _subject(subject, origin, query)
                budget -= value.ways(text or "")
                groups = None if text is None or budget < 0 else value.match(text)
                values = values | (groups or {}) if (groups is not None) == is_wanted else None
            if budget < 0:
                yield unreadable(route.rule)._replace(conditions=route.conditions), {}
                return
            if values is not None:
                yield route if route.source.is_exact else route._replace(doubt="unreadable"), values


def _parameters(query: str) -> Mapping[str, str]:
    return dict(pair.partition("=")[::2] for pair in query[1:].split("&"))


def _subject(subject: str, origin: str, query: str) -> str | None:
    if subject[0] == "?":
        return _parameters(query).get(subject[1:])
    scheme, _, host = origin.partition("://")
    return host if subject == "host" else scheme
