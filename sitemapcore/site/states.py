"""Decides the state of each address, for the findings, the verdict, `urls`, `diff` and `create`."""

from collections import Counter
from collections.abc import Iterable, Sequence
from operator import attrgetter
from typing import TYPE_CHECKING, Literal, NamedTuple, TypeAlias

from sitemapcore.findings import STATES, State
from sitemapcore.patterns import pattern
from sitemapcore.site.answers import Missing, Redirect, Served, Trail, Unknown, Why
from sitemapcore.site.logins import leads_to_login
from sitemapcore.site.rewrites import Rewrite
from sitemapcore.site.site import Site
from sitemapcore.values.host_kinds import is_reachable
from sitemapcore.values.urls import after_origin, origin_of, same_site, site_of

if TYPE_CHECKING:
    from sitemapcore.site.robots import Robots

FOUND: tuple[State, ...] = ("indexable", "elsewhere")
LOST: tuple[State, ...] = ("hidden", "dead")

Reason: TypeAlias = (
    # It is indexable.
    Literal["page"]
    # It is elsewhere: it redirects, or its page spells its own canonical address in another way.
    | Literal["redirect", "respelled"]
    # It is hidden. While robots.txt gives a server error, Google crawls nothing.
    | Literal["noindex", "canonical", "login", "blocked", "robots-failing"]
    # It is dead. A wrong address has the mistake that the other files prove its sitemap to make.
    | Literal["missing", "loop", "invalid", "wrong-address", "unreachable"]
    # It is unchecked.
    | Why
)

# The endings in which the spellings of one page's path differ.
_PAGE_ENDING = pattern(r"(?:/index)?\.html?$|/$")


class Outcome(NamedTuple):
    """What becomes of an address when a search engine asks for it."""

    state: State
    reason: Reason
    trail: Trail
    # The other address that the page at the end of the trail names as canonical, or "".
    canonical: str = ""
    # If robots.txt or a local host keeps crawlers from the address: what they would get otherwise.
    behind: "Outcome | None" = None

    @property
    def status(self) -> int | None:
        """The HTTP status of the address itself, if it is known."""
        first = self.trail.redirects[0] if self.trail.redirects else self.trail.answer
        return first.status

    @property
    def ends_at(self) -> str | None:
        """The address under which its page is indexed, or else the last one that it leads to."""
        if self.reason == "respelled":
            return self.canonical
        is_known = self.trail.redirects or not isinstance(self.trail.answer, Unknown)
        return self.trail.end if is_known else None


NO_PAGES = Outcome("unchecked", "no-pages", Trail((), "", Unknown("no-pages")))
INVALID = NO_PAGES._replace(state="dead", reason="invalid")


def count_states(outcomes: Iterable[Outcome]) -> Counter[State]:
    return Counter(map(attrgetter("state"), outcomes))


class Crawl(NamedTuple):
    """A site, and all else that decides what a search engine gets from it."""

    site: Site
    robots: "Robots | None" = None
    # The origin that robots.txt belongs to.
    robots_origin: str = ""
    # The mistake that the other files prove nearly all listed addresses to have, if there is one.
    mistake: Rewrite | None = None
    # False for a site that was built for a host which no crawler can reach, such as localhost.
    is_online: bool = True

    def outcome(self, address: str) -> Outcome:
        return self.outcomes([address])[0]

    def outcomes(self, addresses: Sequence[str]) -> list[Outcome]:
        """The outcome of each address in canonical form. "" stands for one that is not valid."""
        site, on_each_host = self.site, self.site.on_each_host()
        outcomes = [NO_PAGES if address else INVALID for address in addresses]
        for at in site.may_know(addresses):
            if address := addresses[at]:
                outcome = _agreed([_on_one_host(address, hosted) for hosted in on_each_host])
                if self.mistake and self._has_mistake(address, outcome):
                    outcome = outcome._replace(state="dead", reason="wrong-address")
                elif not self.is_online and address.startswith(site.base):
                    outcome = outcome._replace(state="dead", reason="unreachable", behind=outcome)
                outcomes[at] = outcome
        return self._with_robots(addresses, outcomes)

    def _has_mistake(self, address: str, outcome: Outcome) -> bool:
        """Whether the sitemap's common mistake surely keeps this address from its page."""
        right = self.mistake.applied(address) if self.mistake else ""
        if not right or outcome.trail.redirects or isinstance(outcome.trail.answer, Served):
            return False
        origin = origin_of(address)
        if same_site(origin, origin_of(right)):
            # Hosts often redirect another scheme or `www`, and no file shows whether this one does.
            return after_origin(address) != after_origin(right)
        # Another public host may send its visitors on, as GitHub Pages does to a custom domain.
        return not is_reachable(origin)

    def _with_robots(self, addresses: Sequence[str], outcomes: list[Outcome]) -> list[Outcome]:
        """Marks an address hidden if Googlebot may not fetch it, or one that it leads to."""
        is_failing = self.site.robots_is_failing
        if not (self.robots or is_failing):
            return outcomes
        ways = {at: _way(outcome) for at, outcome in enumerate(outcomes) if _leads_on(outcome)}
        asked = [*addresses, *(step for way in ways.values() for step in way)]
        home = origin_of(self.site.base) if is_failing else self.robots_origin
        at_home = [address for address in asked if address.startswith(f"{home}/")]
        barred = set(at_home if is_failing else self._blocked(at_home))
        reason: Reason = "robots-failing" if is_failing else "blocked"
        if not barred:
            return outcomes
        for at, outcome in enumerate(outcomes):
            if outcome.state == "dead":
                continue
            if addresses[at] in barred:
                outcomes[at] = outcome._replace(state="hidden", reason=reason, behind=outcome)
            elif not barred.isdisjoint(ways.get(at, ())):
                outcomes[at] = outcome._replace(state="hidden", reason=reason)
        return outcomes

    def _blocked(self, addresses: list[str]) -> list[str]:
        from sitemapcore.site.robots import GOOGLEBOT

        bans = self.robots.blocked(addresses, GOOGLEBOT) if self.robots else {}
        return [addresses[at] for at in bans]


def _leads_on(outcome: Outcome) -> bool:
    return bool(outcome.trail.redirects) or outcome.reason == "respelled"


def _way(outcome: Outcome) -> list[str]:
    """The further addresses that a crawler has to fetch before it can index the page."""
    return [step.target for step in outcome.trail.redirects] + [outcome.ends_at or ""]


def _agreed(outcomes: list[Outcome]) -> Outcome:
    """The outcome on which the possible hosts agree. They may differ in how they get there."""
    if len(outcomes) == 1:
        return outcomes[0]
    states = {outcome.state for outcome in outcomes}
    if states.isdisjoint(LOST) and "unchecked" in states:
        return next(outcome for outcome in outcomes if outcome.state == "unchecked")
    if states.isdisjoint(LOST) or states.issubset(LOST):
        return min(outcomes, key=lambda outcome: STATES.index(outcome.state))
    lost = next(outcome.trail for outcome in outcomes if outcome.state in LOST)
    rule = next((step.rule for step in lost.redirects if step.rule), lost.answer.rule)
    return Outcome("unchecked", "hosts", Trail((), "", Unknown("hosts", rule)))


def _on_one_host(address: str, site: Site) -> Outcome:
    trail = site.follow(address)
    answer = trail.answer
    if trail.redirects and leads_to_login(address, trail):
        return Outcome("hidden", "login", trail)
    if isinstance(answer, Served):
        if trail.redirects and _leads_to_error_page(address, trail, site):
            missing = Missing(answer.status, shows_error_page=True)
            return Outcome("dead", "missing", trail._replace(answer=missing))
        return _of_page(answer, trail, site)
    if isinstance(answer, Redirect):
        return Outcome("dead", "loop", trail)
    if isinstance(answer, Unknown):
        return Outcome("unchecked", answer.why, trail)
    if answer.status == 401:
        return Outcome("hidden", "login", trail)
    return Outcome("dead", "missing", trail)


def _leads_to_error_page(address: str, trail: Trail, site: Site) -> bool:
    """Whether the redirects end on the site's error page.

    A move that keeps the name, as from `/guide/offline` to `/offline/`, is an ordinary one.
    """
    name = site.error_page_name(trail.end)
    return bool(name) and name not in after_origin(address).lower()


def _of_page(page: Served, trail: Trail, site: Site) -> Outcome:
    """The outcome of a trail that ends on a page, by its noindex and its canonical address."""
    if page.says_noindex:
        return Outcome("hidden", "noindex", trail)
    if canonical := page.other_canonical(trail.end):
        ahead = site.follow(canonical)
        # Where the host sends the canonical address back here, this is the one that is indexed.
        if ahead.end != trail.end.partition("#")[0]:
            if _is_same_page(page, trail.end, ahead):
                return Outcome("elsewhere", "respelled", trail, canonical)
            return Outcome("hidden", "canonical", trail, canonical)
    if trail.redirects:
        return Outcome("elsewhere", "redirect", trail, canonical)
    return Outcome("indexable", "page", trail, canonical)


def _is_same_page(page: Served, address: str, other: Trail) -> bool:
    """Whether another trail ends on this page, in a form that can be indexed."""
    if isinstance(other.answer, Missing | Redirect):
        return False
    if isinstance(other.answer, Served):
        if other.answer.says_noindex or other.answer.other_canonical(other.end) == address:
            return False
        if other.answer.file == page.file:
            return True
    return without_spelling(address) == without_spelling(other.end)


def without_spelling(address: str) -> tuple[str, str, str]:
    """The host, path and query, without the scheme, `www`, a last slash or `.html`."""
    path, _, query = after_origin(address).partition("#")[0].partition("?")
    return site_of(origin_of(address)).removeprefix("www."), _PAGE_ENDING.sub("", path), query
