"""A rule in one form for all hosts, and a table that finds the few that match an address."""

import re
from bisect import bisect_right
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from itertools import pairwise
from typing import Literal, NamedTuple

from sitemapcore.site.answers import HostRule
from sitemapcore.site.hosts.matcher import Needle, Wildcard, starting_with

# For one address, all the rules together may try this many ways to match. A rule is tried only if
# the address holds all the text that the rule spells out.
_MAX_WAYS = 50_000
# Each rule that is tried counts for at least this many, so at most 500 rules are tried.
_MIN_WAYS = 100
# These mark the start and the end of a part. No address in canonical form holds them.
_START, _END = "\t", "\n"


class Request(NamedTuple):
    """An address in the parts that rules ask about."""

    origin: str
    path: str
    # The query has its question mark, unless it is "".
    query: str

    @property
    def parameters(self) -> Mapping[str, str]:
        parts = (pair.partition("=") for pair in self.query[1:].split("&"))
        return {name: value for name, _, value in parts}

    def part(self, subject: str) -> str | None:
        """What a condition with this subject is about, or None for a parameter that is absent."""
        if subject[0] == "?":
            return self.parameters.get(subject[1:])
        scheme, _, host = self.origin.partition("://")
        return host if subject == "host" else scheme


class Condition(NamedTuple):
    """Something besides the path that a rule asks of an address."""

    # "scheme", "host", or "?" and the name of a parameter.
    subject: str
    value: Wildcard
    is_wanted: bool = True


class Route(NamedTuple):
    """A redirect, a rewrite, an error code or a header, for the addresses that match."""

    rule: HostRule
    source: Wildcard
    # Where it leads, or the value of a header. It may hold the names of the source's groups.
    target: str = ""
    status: int = 0
    # Whether it beats a file. For a header, whether it replaces the values before it.
    is_forced: bool = True
    conditions: Sequence[Condition] = ()
    # Why the answer is unknown where it matches, if it is.
    doubt: Literal["condition", "unreadable", "server"] | None = None
    # The paths that it matches but does not change.
    spared: Wildcard | None = None
    # For a header, its name in small letters.
    header: str = ""

    @property
    def names_a_host(self) -> bool:
        return any(each.subject == "host" and each.is_wanted for each in self.conditions)


class Match(NamedTuple):
    route: Route
    # The text of each group, by its name.
    values: Mapping[str, str]


def unreadable(rule: HostRule, start: str = "", is_forced: bool = True) -> Route:
    """A route that stands in for a rule of which only the start of the source could be read."""
    return Route(rule, starting_with(start), is_forced=is_forced, doubt="unreadable")


class RouteTable:
    """Routes in their order, each filed under the rarest text that an address must hold.

    Finding the routes for an address thus takes about the same time however many there are.
    """

    def __init__(self, routes: Sequence[Route]) -> None:
        self._routes = routes
        self._needles = [_needles(route) for route in routes]
        self._has_conditions = any(route.conditions for route in routes)
        counts = Counter(text for needles in self._needles for n in needles for text in n)

        def commonness(needle: Needle) -> int:
            return sum(map(counts.__getitem__, needle))

        self._filed: dict[str, list[int]] = {"": []}
        for number, needles in enumerate(self._needles):
            rarest = needles[0] if len(needles) == 1 else min(needles, key=commonness)
            for key in rarest:
                self._filed.setdefault(key, []).append(number)
        self._keys = sorted(self._filed)
        self._longest = max(map(len, self._keys))
        first_letters = "".join({key[:1] for key in self._keys})
        self._key_start = re.compile(f"[{_START}{re.escape(first_letters)}]")
        # For each key, the longest other key that it starts with.
        self._parents = {"": ""}
        for before, key in pairwise(self._keys):
            while not key.startswith(before):
                before = self._parents[before]
            self._parents[key] = before

    def matches(self, request: Request) -> Iterator[Match]:
        """The routes that match a request, in their order.

        A route that would take too long to try comes as an unreadable one, and ends the search.
        """
        text, budget = _searched_text(request, self._has_conditions), _MAX_WAYS
        for number in self._filed_under_keys_in(text):
            if not all(any(map(text.__contains__, needle)) for needle in self._needles[number]):
                continue
            route = self._routes[number]
            parts = [request.part(condition.subject) for condition in route.conditions]
            budget -= max(_ways(route, request.path, parts), _MIN_WAYS)
            if budget < 0:
                yield Match(unreadable(route.rule)._replace(conditions=route.conditions), {})
                return
            if (values := _values(route, request.path, parts)) is not None:
                is_exact = route.source.is_exact
                yield Match(route if is_exact else route._replace(doubt="unreadable"), values)

    def _filed_under_keys_in(self, text: str) -> list[int]:
        """The sorted numbers of the routes whose keys occur in a text."""
        keys, numbers = self._keys, set[int]()
        for start in map(re.Match.start, self._key_start.finditer(text)):
            rest = text[start : start + self._longest]
            # Every key with which the rest starts is this one, or one with which this one starts.
            key = keys[bisect_right(keys, rest) - 1]
            while key:
                if rest.startswith(key):
                    numbers.update(self._filed[key])
                key = self._parents[key]
        return sorted(numbers)


def _searched_text(request: Request, has_conditions: bool) -> str:
    """The parts of an address, between marks that let a needle ask for a start or an end."""
    text = f"{_START}{request.path.rstrip('/')}/{_END}"
    if not has_conditions:
        return text
    parts = {f"?{name}": value for name, value in request.parameters.items()}
    parts["host"] = request.part("host") or ""
    return text + "".join(f"{_START}{name}={value}{_END}" for name, value in parts.items())


def _needles(route: Route) -> list[Needle]:
    """What the searched text of each address that matches must hold."""
    texts = list(route.source.literals)
    texts[-1] = f"{texts[-1].rstrip('/')}/{_END}"
    texts[0] = _START + texts[0]
    needles = route.source.needles_of_groups()
    for subject, value, is_wanted in route.conditions:
        if is_wanted and subject != "scheme":
            is_literal = len(value.literals) == 1
            texts.append(f"{_START}{subject}={value.literals[0]}{_END if is_literal else ''}")
            needles += value.needles_of_groups()
    return [(text,) for text in texts if text] + needles


def _ways(route: Route, path: str, parts: Sequence[str | None]) -> int:
    pairs = zip(route.conditions, parts, strict=True)
    return route.source.ways(path) + sum(each.value.ways(part or "") for each, part in pairs)


def _values(route: Route, path: str, parts: Sequence[str | None]) -> dict[str, str] | None:
    """The text of each group, or None if the route does not match."""
    values = route.source.match(path)
    for condition, part in zip(route.conditions, parts, strict=True):
        groups = None if part is None else condition.value.match(part)
        if values is None or (groups is not None) != condition.is_wanted:
            return None
        values |= groups or {}
    return values
