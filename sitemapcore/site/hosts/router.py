"""What a host answers when it has rules."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cached_property

from sitemapcore.site.answers import Answer, HostRule, Missing, Redirect, Served, Unknown
from sitemapcore.site.headers import Header, with_headers
from sitemapcore.site.hosts.folder import ELSEWHERE, PublishedFolder
from sitemapcore.site.hosts.routes import Match, Request, Route, RouteTable
from sitemapcore.site.hosts.sieve import Sieve
from sitemapcore.values.urls import Url


class Router:
    """A host with rules. The first that matches decides, unless a file beats it."""

    # Where the host's own functions are published.
    functions: tuple[str, ...] = ()
    # Whether repeated slashes in the path that a rule leads to become one.
    merges_slashes = False

    def __init__(
        self,
        folder: PublishedFolder,
        routes: Sequence[Route],
        headers: Sequence[Route],
        dropped: Sequence[HostRule] = (),
    ) -> None:
        self.folder, self._routes, self._headers = folder, routes, headers
        doubtful = [
            route.rule
            for route in (*routes, *headers)
            if route.doubt == "unreadable" or not route.source.is_exact
        ]
        self.unread = sorted({*dropped, *doubtful})

    def answer(self, address: str, may_have_file: bool = False) -> Answer:
        request = Request(*self.folder.split(address))
        answer = self.folder.serve(request.path, request.query)
        is_inside = request.origin == self.folder.origin and answer is not ELSEWHERE
        if is_inside and (redirect := self.before_rules(request.path, request.query)):
            return redirect
        has_file = may_have_file or isinstance(answer, (Served, Redirect))
        table = self._over_files if has_file else self._all
        match = _deciding(_matches(table, request, is_inside), has_file) if table else None
        if match:
            answer = self._follow(match, request)
        is_served = is_inside or bool(match)
        if self._headers and isinstance(answer, Served):
            sent = _with_sent_headers(answer, _matches(self._of_headers, request, is_served))
            if sent != answer:
                return sent
        return answer if is_served else ELSEWHERE

    def suspects(self, addresses: Sequence[str]) -> Sequence[int]:
        return self._sieve.suspects(addresses)

    @cached_property
    def _sieve(self) -> Sieve:
        return Sieve(route for route in self._routes if route.is_forced)

    @cached_property
    def _all(self) -> RouteTable | None:
        return RouteTable(self._routes) if self._routes else None

    @cached_property
    def _over_files(self) -> RouteTable | None:
        """The routes that matter where there is a file: those up to the last forced one."""
        routes = self._routes
        end = max((number for number, route in enumerate(routes, 1) if route.is_forced), default=0)
        if end == len(routes):
            return self._all
        return RouteTable(routes[:end]) if end else None

    @cached_property
    def _of_headers(self) -> RouteTable:
        return RouteTable(self._headers)

    def _follow(self, match: Match, request: Request) -> Answer:
        route = match.route
        if route.doubt:
            return Unknown(route.doubt, route.rule)
        if route.spared and route.spared.match(request.path) is not None:
            return self.folder.answer("".join(request))
        if route.status >= 400:
            return Missing(route.status, route.rule)
        target = _target(match, request, self.merges_slashes)
        if not target:
            return Unknown("unreadable", route.rule)
        if route.status >= 300:
            address, mark, its_query = target.partition("?")
            query = self.query_after(route, mark + its_query, request.query)
            return Redirect(address + query, route.status, route.rule)
        if Url(route.target).host:
            return Unknown("server", route.rule)
        _, path, _ = self.folder.split(target)
        return self._rewrite(route, path, request.query)

    def _rewrite(self, route: Route, path: str, query: str) -> Answer:
        answer = self.rewritten(path, query)
        has_groups = len(route.source.literals) > 1
        uses_groups = any(name in route.target.partition("?")[0] for name in route.source.names)
        # Many addresses lead to one app or program, and only that knows which of them are pages.
        if has_groups and not uses_groups:
            is_app = isinstance(answer, Served) and answer.head
            return Unknown("app" if is_app else "server", route.rule)
        if isinstance(answer, Missing) and f"{path}/".startswith(self.functions):
            return Unknown("server", route.rule)
        return answer if isinstance(answer, Served) else answer._replace(rule=route.rule)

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
        """Whether a rule that applies only where there is no file matches this path."""
        matches = self._all.matches(Request(self.folder.origin, path, query)) if self._all else ()
        return any(not match.route.is_forced for match in matches)


def _matches(table: RouteTable, request: Request, is_served: bool) -> Iterator[Match]:
    """The routes that match a request.

    For an address that the site does not serve, only a rule that names its host counts.
    """
    matches = table.matches(request)
    return matches if is_served else (match for match in matches if match.route.names_a_host)


def _deciding(matches: Iterator[Match], has_file: bool) -> Match | None:
    """The match that decides the answer: the first one, unless a file beats it."""
    first = next(matches, None)
    if not first or first.route.is_forced or not has_file:
        return first
    # If the first rule does not apply after all, a later one may beat the file.
    may_not_apply = first.route.doubt in ("condition", "unreadable")
    return first if may_not_apply and any(match.route.is_forced for match in matches) else None


def _with_sent_headers(page: Served, matches: Iterable[Match]) -> Served | Unknown:
    """The page with the headers that the matching rules send.

    The answer is unknown if a header that may or may not be sent would change the page.
    """
    sent: list[Header] = []
    doubts: dict[str, Unknown] = {}
    for route, values in matches:
        if route.doubt and not route.header:
            return Unknown(route.doubt, route.rule)
        header = Header(route.header, _filled(route.target, values), route.rule)
        kept = [each for each in sent if not (route.is_forced and each.name == header.name)]
        if not route.doubt:
            sent = [*kept, header]
            if route.is_forced or _differs(page, [], [header]):
                doubts.pop(header.name, None)
        elif _differs(page, sent, [*kept, header]):
            doubts.setdefault(header.name, Unknown(route.doubt, route.rule))
    return next(iter(doubts.values()), None) or with_headers(page, sent)


def _differs(page: Served, one: Iterable[Header], other: Iterable[Header]) -> bool:
    """Whether two sets of headers mean different things to a crawler."""
    first, second = (with_headers(page, headers)._replace(rule=None) for headers in (one, other))
    return first != second


def _filled(template: str, values: Mapping[str, str]) -> str:
    """A target or a header's value, with the text of each group in place of its name."""
    names = sorted((name for name in values if name in template), key=len, reverse=True)
    if not names:
        return template
    return re.sub("|".join(map(re.escape, names)), lambda name: values[name[0]], template)


def _target(match: Match, request: Request, merges_slashes: bool) -> str:
    """A rule's target in canonical form and without a fragment, or "" if it is no address."""
    template = match.route.target
    target = _filled(template, match.values)
    if merges_slashes and match.values and target.startswith("/"):
        target = re.sub("//+", "/", target)
    if target.startswith("//"):
        # Where an empty group leaves two slashes, it is not known whether the host mends them.
        target = f"https:{target}" if template.startswith("//") else ""
    elif target.startswith("/"):
        target = request.origin + target
    elif not Url(target).scheme:
        target = request.origin + request.path[: request.path.rfind("/") + 1] + target
    return Url(target.partition("#")[0]).canonical
