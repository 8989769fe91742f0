"""What becomes of an old release's addresses, by their states in the new one."""

from collections.abc import Iterable, Sequence
from typing import Literal, NamedTuple, TypeAlias

from sitemapcore.site.answers import HostRule, Missing, Redirect, Trail
from sitemapcore.site.states import FOUND, LOST, Crawl, Outcome
from sitemapcore.values.urls import after_origin, origin_of, same_site

# An address is kept if the new release still lists it, and it is indexable as it is.
Fate: TypeAlias = Literal["lost", "unknown", "gone", "redirected", "kept"]


class Temporary(NamedTuple):
    """A redirect that search engines do not take for a move."""

    redirect: Redirect
    # The host that sends it, if the site may also be on one that does not. Otherwise "".
    host: str = ""


class Ending(NamedTuple):
    """Where an old address leads."""

    fate: Fate
    # The address that was followed, in canonical form. It is "" if the old one is not valid.
    asked: str
    outcome: Outcome
    # Whether the new release lists the address at which it ends.
    is_listed: bool = False
    leaves_site: bool = False
    temporary: Temporary | None = None
    # For a lost address: the one page of the new release that has its name, or "".
    proposal: str = ""

    @property
    def ends_at(self) -> str:
        return self.outcome.ends_at or self.asked

    @property
    def rule(self) -> HostRule | None:
        """The rule that makes its move temporary, or else the first on its way."""
        redirects, _, answer = self.outcome.trail
        steps = [self.temporary.redirect] if self.temporary else redirects
        return next((step.rule for step in steps if step.rule), answer.rule)


class Relaunch:
    """The sites of a new release that came with their pages, their host's rules or a recording."""

    def __init__(self, crawls: Iterable[Crawl], listed: Sequence[str], ignore_host: bool) -> None:
        """`listed` has the addresses in the new sitemaps, in canonical form."""
        self.listed, self._ignore_host = listed, ignore_host
        self._listed = frozenset(listed)
        by_base = {crawl.site.base: crawl for crawl in crawls}
        self.crawls = [self._prepared(crawl) for crawl in by_base.values()]
        self._origins = {origin_of(address) for address in (*by_base, *listed)}

    def _prepared(self, crawl: Crawl) -> Crawl:
        crawl = crawl._replace(site=crawl.site._replace(listed=self._listed))
        # Paths alone are compared for a copy of the site, which need not be reachable.
        return crawl._replace(is_online=True) if self._ignore_host else crawl

    def crawl_of(self, address: str) -> Crawl:
        """The crawl of the innermost site that holds the address, or else the first crawl."""
        if len(self.crawls) == 1:
            return self.crawls[0]
        holding = [crawl for crawl in self.crawls if address.startswith(crawl.site.base)]
        return max(holding, key=lambda crawl: len(crawl.site.base), default=self.crawls[0])

    def at_home(self, address: str) -> str:
        """The same path on the origin of the new site."""
        home = origin_of(self.crawl_of(address).site.base)
        return address and home + after_origin(address)

    def by_site(self, addresses: Iterable[str]) -> list[tuple[Crawl, list[str]]]:
        """Divides addresses among the sites that hold them."""
        groups: dict[str, list[str]] = {crawl.site.base: [] for crawl in self.crawls}
        for address in addresses:
            groups[self.crawl_of(address).site.base].append(address)
        return list(zip(self.crawls, groups.values(), strict=True))

    def outcomes(self, addresses: Iterable[str]) -> dict[str, Outcome]:
        found: dict[str, Outcome] = {}
        for crawl, its_own in self.by_site(addresses):
            found.update(zip(its_own, crawl.outcomes(its_own), strict=True))
        return found

    def follow(self, addresses: Sequence[str]) -> list[Ending]:
        """Where each old address leads. They are in canonical form, and "" is an invalid one."""
        asked = list(map(self.at_home, addresses)) if self._ignore_host else addresses
        outcomes = self.outcomes(asked)
        outcomes |= self._lost_at_home(outcomes)
        return [self._ending(address, outcomes[address]) for address in asked]

    def _lost_at_home(self, outcomes: dict[str, Outcome]) -> dict[str, Outcome]:
        """Settles addresses with another scheme or `www` whose path is lost on the site itself.

        No file shows whether such an address is redirected to the site, but it is lost either way.
        """
        unknown = (a for a, it in outcomes.items() if it.state == "unchecked" and not it.status)
        homes = {address: self.at_home(address) for address in unknown}
        twins = {
            address: home
            for address, home in homes.items()
            if home != address and same_site(origin_of(address), origin_of(home))
        }
        there = self.outcomes(twins.values())
        return {
            address: there[home]
            for address, home in twins.items()
            if there[home].state in LOST and not _is_gone(there[home])
        }

    def _ending(self, address: str, outcome: Outcome) -> Ending:
        is_listed = (outcome.ends_at or address) in self._listed
        if outcome.state == "indexable" and is_listed:
            return Ending("kept", address, outcome, is_listed)
        if outcome.trail.redirects and self._is_away(address, outcome.trail.end):
            return Ending("lost", address, outcome, leaves_site=True)
        if outcome.state in FOUND:
            temporary = self._temporary(address, outcome) if outcome.trail.redirects else None
            return Ending("redirected", address, outcome, is_listed, temporary=temporary)
        if outcome.state in LOST:
            return Ending("gone" if _is_gone(outcome) else "lost", address, outcome, is_listed)
        return Ending("unknown", address, outcome, is_listed)

    def _is_away(self, address: str, end: str) -> bool:
        """Whether redirects from an address end on neither its own site nor the new one."""
        origin = origin_of(end)
        if origin in self._origins:
            return False
        own = (address, *(crawl.site.base for crawl in self.crawls))
        return not any(same_site(origin, origin_of(other)) for other in own)

    def _temporary(self, address: str, outcome: Outcome) -> Temporary | None:
        """The temporary redirect on an address's way, if there is one.

        Each possible host is asked, since a rule without a status is 301 on Netlify and 302 on
        Cloudflare.
        """
        site = self.crawl_of(address).site
        if len(site.hosts) < 2:
            step = _temporary_step(outcome.trail)
            return Temporary(step) if step else None
        steps = {
            host.label: _temporary_step(variant.follow(address))
            for host, variant in zip(site.hosts, site.on_each_host(), strict=True)
        }
        is_everywhere = all(steps.values())
        found = (Temporary(s, "" if is_everywhere else host) for host, s in steps.items() if s)
        return next(found, None)


def _temporary_step(trail: Trail) -> Redirect | None:
    return next((step for step in trail.redirects if step.is_temporary), None)


def _is_gone(outcome: Outcome) -> bool:
    answer = outcome.trail.answer
    return outcome.reason == "missing" and isinstance(answer, Missing) and answer.status == 410
