"""Writes the proposals as lines for `_redirects`, and only those that the host would follow."""

from collections.abc import Mapping, Sequence
from typing import Literal, NamedTuple, TypeAlias

from sitemapcore.compare.relaunch import Ending, Relaunch
from sitemapcore.hosts import HOSTS, kind_of_rules
from sitemapcore.patterns import pattern
from sitemapcore.site.answers import HostRule, Served
from sitemapcore.site.build import Build
from sitemapcore.site.choice import Host
from sitemapcore.site.site import Site
from sitemapcore.site.states import FOUND, Crawl, Outcome
from sitemapcore.values.urls import Url, origin_of

FILE = "_redirects"
_READERS = [name for name, host in HOSTS.items() if FILE in host.rule_files]
# What would make a path a splat or a placeholder. Neither host has a way to escape them.
_WILDCARDS = {"netlify": pattern(r"\*|/:"), "cloudflare": pattern(r"\*|:[A-Za-z]")}

ObstacleKind: TypeAlias = Literal[
    # The path would be read as a pattern, and so take other addresses along.
    "pattern",
    # The path has a page, or leads another old address to its end, and a rule would change that.
    "in-use",
    # A rule that is already in the file answers first.
    "earlier-rule",
    # robots.txt keeps crawlers from the address or from its target.
    "blocked",
    # The host would drop the line, as Cloudflare does past its limits.
    "dropped",
]


class Obstacle(NamedTuple):
    """Why a proposal is not written as a rule."""

    cause: ObstacleKind
    rule: HostRule | None = None


class RedirectRules(NamedTuple):
    """The lines to append to `_redirects`."""

    # By the address that was followed: its rule, or what keeps its proposal from being one.
    rules: Mapping[str, str]
    obstacles: Mapping[str, Obstacle]
    # The text of the site's own file, or "".
    existing: str
    # The hosts that the site may be on, if none of them reads the file.
    other_hosts: Sequence[str]


def redirect_rules(endings: Sequence[Ending], relaunch: Relaunch) -> RedirectRules:
    """Makes a rule of each proposal, unless the rule would do harm or have no effect."""
    proposed = {relaunch.at_home(it.asked): it.proposal for it in endings if it.proposal}
    settled = (it.asked for it in endings if it.fate != "lost")
    in_use = {_without_query(address) for address in settled}
    obstacles: dict[str, Obstacle] = {}
    for crawl, addresses in relaunch.by_site(proposed):
        obstacles |= _by_path(addresses, crawl, in_use)
        free = {address: proposed[address] for address in addresses if address not in obstacles}
        obstacles |= _by_trial(free, crawl)
    homes = {it.asked: relaunch.at_home(it.asked) for it in endings if it.proposal}
    site = relaunch.crawls[0].site
    return RedirectRules(
        {a: _rule(home, proposed[home]) for a, home in homes.items() if home not in obstacles},
        {a: obstacles[home] for a, home in homes.items() if home in obstacles},
        existing=site.build.texts.get(_file_of(site), ""),
        other_hosts=[] if _readers(site) else [host.label for host in site.hosts],
    )


def _rule(address: str, target: str) -> str:
    """The line for one redirect. It leaves the query out, since Cloudflare cannot match one."""
    path = target.removeprefix(origin_of(address))
    is_plain_path = path.startswith("/") and not path.startswith("//")
    return f"{Url(address).path} {path if is_plain_path else target} 301"


def _without_query(address: str) -> str:
    return address.partition("#")[0].partition("?")[0]


def _readers(site: Site) -> list[str]:
    """Those of the site's possible hosts that read `_redirects`."""
    return [host.name for host in site.hosts if host.name in _READERS] if site.hosts else _READERS


def _file_of(site: Site) -> str:
    files = (file for file in site.rule_files if kind_of_rules(file) == FILE)
    return next(files, site.root + FILE)


def _by_path(addresses: Sequence[str], crawl: Crawl, in_use: set[str]) -> dict[str, Obstacle]:
    """The obstacles that an address's path shows: a rule for it would redirect other pages too."""
    wildcards = [_WILDCARDS[name] for name in _readers(crawl.site) or _READERS]
    sites = crawl.site.on_each_host()
    obstacles = {}
    for address in addresses:
        bare = _without_query(address)
        if any(wildcard.search(Url(address).path) for wildcard in wildcards):
            obstacles[address] = Obstacle("pattern")
        elif bare in in_use or any(_has_page(site, bare) for site in sites):
            obstacles[address] = Obstacle("in-use")
    return obstacles


def _has_page(site: Site, address: str) -> bool:
    """Whether the address serves a page. Even one hidden from search engines has visitors."""
    trail = site.follow(address)
    return isinstance(trail.answer, Served) and not any(step.rule for step in trail.redirects)


def _by_trial(proposed: Mapping[str, str], crawl: Crawl) -> dict[str, Obstacle]:
    """Tries the site with the rules appended, and gives an obstacle where no page is reached.

    A recording answers as it did before the rules, so its addresses cannot be tried.
    """
    site = crawl.site
    tried = [address for address in proposed if address not in site.build.responses]
    if not (tried and _readers(site) and site.build.heads):
        return {}
    file, build = _file_of(site), site.build
    before = build.texts.get(file, "")
    rules = dict.fromkeys(_rule(address, target) for address, target in proposed.items())
    texts = {**build.texts, file: "\n".join([before, *rules])}
    after = Build(build.heads, texts, build.responses)
    hosts = tuple(Host(name, after, site.root, site.base) for name in _readers(site))
    outcomes = crawl._replace(site=site._replace(build=after, hosts=hosts)).outcomes(tried)
    last_line = before.count("\n") + 1
    return {
        address: _obstacle(outcome, file, last_line)
        for address, outcome in zip(tried, outcomes, strict=True)
        if outcome.state not in FOUND
    }


def _obstacle(outcome: Outcome, file: str, last_line: int) -> Obstacle:
    """Why an address reaches no page despite its rule. The file's own rules end at `last_line`."""
    if outcome.reason in ("blocked", "robots-failing"):
        return Obstacle("blocked")
    redirects, _, answer = outcome.trail
    rule = redirects[0].rule if redirects else answer.rule
    is_earlier = rule and not (rule.file == file and rule.line > last_line)
    return Obstacle("earlier-rule", rule) if is_earlier else Obstacle("dropped")
