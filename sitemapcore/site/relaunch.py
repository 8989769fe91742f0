"""Follows the addresses of an old release through the pages, rules or recording of the new one."""

from collections.abc import Iterable, Set
from typing import Literal, NamedTuple, TypeAlias, get_args

from sitemapcore.hosting.answers import HostRule, Missing, Page, Redirect, Trail
from sitemapcore.hosting.evidence import same_site
from sitemapcore.hosting.states import FOUND
from sitemapcore.rules.across.registry import Setting
from sitemapcore.syntax.urls import origin_of, site_of

Outcome: TypeAlias = Literal["page", "no-rule", "nowhere", "loop", "hidden", "away", "unknown"]
Fate: TypeAlias = Literal["lost", "redirected", "unknown"]
FATES: tuple[Fate, ...] = get_args(Fate)


class Ending(NamedTuple):
    """Where an old address leads."""

    outcome: Outcome
    address: str
    # The rule that decides what becomes of it, if one does.
    rule: HostRule | None = None
    is_home: bool = False

    @property
    def fate(self) -> Fate:
        if self.outcome == "unknown":
            return "unknown"
        return "redirected" if self.outcome == "page" else "lost"


class Relaunch:
    """The sites of the new release. It is false if none of them shows what its host answers."""

    def __init__(self, settings: Iterable[Setting], listed: Set[str]) -> None:
        self._listed = listed
        self._settings = {
            site.base: setting
            for setting in settings
            if (site := setting.site) and (not site.has_server or site.rule_files)
        }

    def __bool__(self) -> bool:
        return bool(self._settings)

    def follow(self, address: str, ignore_host: bool) -> Ending:
        """For an address in canonical form."""
        bases = (base for base in self._settings if address.startswith(base))
        setting = self._settings[max(bases, key=len, default=next(iter(self._settings)))]
        assert setting.site
        origin, home = origin_of(address), origin_of(setting.site.base)
        at_home = home + address[len(origin) :]
        ending = self._ending(at_home if ignore_host else address, setting)
        if ending.outcome != "unknown" or ending.address != address or not same_site(origin, home):
            return ending
        # No file shows whether another scheme or `www` is sent on. Hosts do it for https by
        # themselves, and a path that is dead at home is dead either way.
        there = self._ending(at_home, setting)
        is_habit = setting.site.build.heads and site_of(origin) == site_of(home)
        return there if is_habit or there.fate == "lost" else ending

    def _ending(self, address: str, setting: Setting) -> Ending:
        site = setting.site
        assert site
        trail = site._replace(listed=self._listed).follow(address)
        rule = next((step.rule for step in trail.redirects if step.rule), trail.answer.rule)
        is_home = bool(trail.redirects) and trail.end == site.base
        return Ending(self._outcome(trail, setting), trail.end, rule, is_home)

    def _outcome(self, trail: Trail, setting: Setting) -> Outcome:
        site, (redirects, end, answer) = setting.site, trail
        assert site
        if isinstance(answer, Redirect):
            return "loop"
        if isinstance(answer, Page):
            is_found = setting.crawl and setting.crawl.outcome(end).state in FOUND
            return "page" if is_found else "hidden"
        is_elsewhere = not any(same_site(origin_of(end), origin_of(b)) for b in self._settings)
        if isinstance(answer, Missing):
            if answer.status in (401, 403, 429, 503) and end in site.build.responses:
                # The server may have turned away only the recording program.
                return "unknown"
        elif answer.why in ("no-pages", "server", "not-recorded") and end in self._listed:
            # Without the page itself, the new sitemap has to vouch for it.
            return "page" if redirects or answer.why != "not-recorded" else "unknown"
        elif redirects and is_elsewhere:
            return "away"
        elif answer.rule or answer.why not in ("no-pages", "server"):
            return "unknown"
        return "nowhere" if redirects else "no-rule"
