"""What a host answers when it has rules."""

import re
from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property

from sitemapcore.hosting.answers import Answer, HostRule, Missing, Page, Redirect, Unknown
from sitemapcore.hosting.providers.habits import ELSEWHERE, Folder
from sitemapcore.hosting.providers.routes import Match, Route, RouteTable
from sitemapcore.hosting.providers.sieve import Sieve
from sitemapcore.syntax.head import says_noindex
from sitemapcore.syntax.urls import Url


def _names_a_host(route: Route) -> bool:
    return any(subject == "host" and is_wanted for subject, _, is_wanted in route.conditions)


def _deciding(matches: Iterator[Match], has_file: bool) -> Match | None:
    """The first match, unless the file hides it."""
    first = next(matches, None)
    if not first or first[0].is_forced or not has_file:
        return first
    # If the hidden rule does not apply after all, a later one may beat the file.
    may_not_apply = first[0].doubt in ("condition", "unreadable")
    return first if may_not_apply and any(route.is_forced for route, _ in matches) else None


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
        self.folder, self._routes = folder, routes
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

    def answer(self, address: str, may_have_file: bool = False) -> Answer:
        origin, path, query = self.folder.split(address)
        answer = self.folder.serve(path, query)
        is_inside = origin == self.folder.origin and answer is not ELSEWHERE
        if is_inside and (redirect := self.before_rules(path, query)):
            return redirect
        has_file = may_have_file or isinstance(answer, (Page, Redirect))
        table = self._over_files if has_file else self._all
        # Outside the site, only a rule that names the host can tell anything.
        is_caught = is_inside
        if table and (numbers := table.candidates(path, query)):
            matches = table.matches(numbers, origin, path, query)
            matches = (match for match in matches if is_inside or _names_a_host(match[0]))
            if match := _deciding(matches, has_file):
                answer, is_caught = self._follow(*match, origin, path, query), True
        if self._headers and isinstance(answer, Page):
            header = self._noindex_route(self._headers, origin, path, query, is_caught)
            if header and header.doubt:
                return Unknown(header.doubt, header.rule)
            if header:
                return Page(answer.file, answer.head, True, header.rule)
        return answer if is_caught else ELSEWHERE

    def suspects(self, addresses: Sequence[str]) -> Sequence[int]:
        return self._sieve.suspects(addresses)

    @cached_property
    def _sieve(self) -> Sieve:
        return Sieve(route for route in self._routes if route.is_forced)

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
        if route.spared and route.spared.match(path) is not None:
            return self.folder.answer(origin + path + query)
        if route.status >= 400:
            return Missing(route.status, route.rule)
        target = _resolved(route.target, values, origin, path)
        if not target:
            return Unknown("unreadable", route.rule)
        if route.status >= 300:
            address, mark, its_query = target.partition("?")
            query = self.query_after(route, mark + its_query, query)
            return Redirect(address + query, route.status, route.rule)
        if Url(route.target).host:
            return Unknown("server", route.rule)
        path = self.folder.split(target)[1]
        answer = self.rewritten(path, query)
        is_fixed = not any(name in route.target.partition("?")[0] for name in route.source.names)
        if is_fixed and len(route.source.literals) > 1:
            is_app = isinstance(answer, Page) and answer.head
            return Unknown("app" if is_app else "server", route.rule)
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

    def has_rewrite(self, path: str, query: str) -> bool:
        numbers = self._all.candidates(path, query)
        matches = self._all.matches(numbers, self.folder.origin, path, query)
        return any(not route.is_forced for route, _ in matches)
