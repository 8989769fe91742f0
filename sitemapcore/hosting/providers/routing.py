"""A host's rules in one form for all hosts, and the answers that they give."""

import re
from bisect import bisect_right
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from itertools import pairwise
from typing import Literal, NamedTuple

from sitemapcore.hosting.answers import Answer, HostRule, Missing, Page, Redirect, Unknown
from sitemapcore.hosting.providers import HostFiles
from sitemapcore.hosting.providers.habits import ELSEWHERE, Folder
from sitemapcore.hosting.providers.matcher import Wildcard, starting_with
from sitemapcore.syntax.head import says_noindex
from sitemapcore.syntax.urls import Url

ROBOTS_HEADER = "x-robots-tag"
_MAX_QUOTE = 200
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


def quote_rule(file: str, line: int, text: str) -> HostRule:
    # JSON can hold half of a surrogate pair, which no output could write.
    text = " ".join(text.split()).encode(errors="replace").decode()
    return HostRule(file, line, text if len(text) <= _MAX_QUOTE else f"{text[: _MAX_QUOTE - 1]}…")


def quote_line(file: str, text: str, line: int) -> HostRule:
    return quote_rule(file, line, text.split("\n")[line - 1])


def line_numbers(text: str, offsets: Sequence[int]) -> Iterator[int]:
    """For offsets in rising order."""
    line = 1
    for start, end in pairwise([0, *offsets]):
        yield (line := line + text.count("\n", start, end))


def lines_of(files: HostFiles, name: str) -> Iterator[tuple[HostRule, str]]:
    """Those that are neither blank nor a comment."""
    file, text = files.get(name, ("", ""))
    for number, line in enumerate(text.removeprefix("\ufeff").split("\n"), 1):
        if (line := line.strip()) and line[0] != "#":
            yield quote_rule(file, number, line), line


def header_blocks(files: HostFiles) -> list[tuple[HostRule, str, list[tuple[HostRule, str, str]]]]:
    """Each path in `_headers`, with the name and value of its headers. "! name" has no value."""
    blocks: list[tuple[HostRule, str, list[tuple[HostRule, str, str]]]] = []
    for rule, line in lines_of(files, "_headers"):
        name, colon, value = line.partition(":")
        if line[0] == "/" or "://" in line.split()[0] or not blocks:
            blocks.append((rule, line, []))
        elif value if colon else line.startswith("! "):
            quoted = quote_rule(rule.file, rule.line, f"{blocks[-1][0].text} {line}")
            blocks[-1][2].append((quoted, name.strip().lower(), value.strip()))
    return blocks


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
    ) -> Iterator[tuple[Route, dict[str, str]]]:
        """Each with the text of its groups. One that would take too long is unreadable."""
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


def _names_a_host(route: Route) -> bool:
    return any(subject == "host" and is_wanted for subject, _, is_wanted in route.conditions)


def _resolved(template: str, values: Mapping[str, str], origin: str, path: str) -> str:
    """A rule's target in canonical form and without a fragment, or "" if it is no address."""
    target = template
    if names := sorted((name for name in values if name in template), key=len, reverse=True):
        target = re.sub("|".join(map(re.escape, names)), lambda name: values[name[0]], template)
    if target.startswith("//"):
        # Where an empty group leaves two slashes, it is not known whether the host mends them.
        target = f"https:{target}" if template.startswith("//") else ""
    elif target.startswith("/"):
        target = origin + target
    elif not Url(target).scheme:
        target = origin + path[: path.rfind("/") + 1] + target
    return Url(target.partition("#")[0]).canonical


class Router:
    """A host with rules. The first that matches decides, unless a file hides it."""

    # Where the host's own functions are published.
    functions: tuple[str, ...] = ()

    def __init__(
        self,
        folder: Folder,
        routes: Sequence[Route],
        headers: Sequence[Route],
        dropped: Sequence[HostRule],
    ) -> None:
        self.folder = folder
        doubtful = [
            route.rule
            for route in (*routes, *headers)
            if route.doubt == "unreadable" or not route.source.is_exact
        ]
        self.unread = sorted({*dropped, *doubtful})
        # Where there is a file, only the routes up to the last forced one can matter.
        end = max((number for number, route in enumerate(routes, 1) if route.is_forced), default=0)
        self._all = RouteTable(routes)
        self._over_files = self._all if end == len(routes) else end and RouteTable(routes[:end])
        self._headers = headers and RouteTable(headers)

    def answer(self, address: str) -> Answer:
        origin, path, query = self.folder.split(address)
        answer = self.folder.serve(path, query)
        is_inside = origin == self.folder.origin and answer is not ELSEWHERE
        if is_inside and (redirect := self.before_rules(path, query)):
            return redirect
        has_file = isinstance(answer, (Page, Redirect))
        table = self._over_files if has_file else self._all
        is_caught = is_inside
        if table and (numbers := table.candidates(path, query)):
            for route, values in table.matches(numbers, origin, path, query):
                if is_inside or _names_a_host(route):
                    if route.is_forced or not has_file:
                        answer, is_caught = self._follow(route, values, origin, path, query), True
                    break
        if self._headers and isinstance(answer, Page):
            header = self._noindex_route(self._headers, origin, path, query, is_caught)
            if header and header.doubt:
                return Unknown(header.doubt, header.rule)
            if header:
                return Page(answer.file, answer.head, True, header.rule)
        return answer if is_caught else ELSEWHERE

    def _noindex_route(
        self, table: RouteTable, origin: str, path: str, query: str, is_caught: bool
    ) -> Route | None:
        """The route that keeps the page out of the index, or that might change whether one does."""
        found = None
        for route, _ in table.matches(table.candidates(path, query), origin, path, query):
            if not (is_caught or _names_a_host(route)):
                continue
            if route.doubt == "unreadable" and not route.target:
                return route
            if says_noindex(route.target):
                found = found if found and not found.doubt else route
            elif route.is_forced and found:
                found = route if route.doubt else None
        return found

    def _follow(
        self, route: Route, values: Mapping[str, str], origin: str, path: str, query: str
    ) -> Answer:
        if route.doubt:
            return Unknown(route.doubt, route.rule)
        if route.status >= 400:
            return Missing(route.status, route.rule)
        target = _resolved(route.target, values, origin, path)
        if not target:
            return Unknown("unreadable", route.rule)
        if route.status >= 300:
            address, mark, its_query = target.partition("?")
            query = self.query_after(route, mark + its_query, query)
            return Redirect(address + query, route.status, route.rule)
        path = self.folder.split(target)[1]
        is_path = not Url(route.target).host
        is_fixed = not any(name in route.target.partition("?")[0] for name in route.source.names)
        if not is_path or (is_fixed and len(route.source.literals) > 1):
            return Unknown("server", route.rule)
        answer = self.rewritten(path, query)
        if isinstance(answer, Missing) and f"{path}/".startswith(self.functions):
            return Unknown("server", route.rule)
        return answer if isinstance(answer, Page) else answer._replace(rule=route.rule)

    def before_rules(self, path: str, query: str) -> Redirect | None:
        """A redirect that a setting makes before any rule is tried."""
        return None

    def query_after(self, route: Route, its_query: str, query: str) -> str:
        """The query after a redirect, from that of the rule's target and that of the address."""
        return its_query or query

    def rewritten(self, path: str, query: str) -> Answer:
        """The answer for the path that a rewrite leads to."""
        return self.folder.serve(path, query)

    def catches(self, path: str, query: str) -> bool:
        numbers = self._all.candidates(path, query)
        matches = self._all.matches(numbers, self.folder.origin, path, query)
        return any(not route.is_forced for route, _ in matches)
