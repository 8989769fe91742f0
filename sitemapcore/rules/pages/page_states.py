"""The finding for each listed address that is not simply an indexable page."""

from collections.abc import Iterator, Mapping

from sitemapcore.findings import (
    ERROR,
    INFO,
    REMOVE_ENTRY,
    WARNING,
    WHOLE,
    Fault,
    Rule,
    rule,
    suggest,
)
from sitemapcore.limits import MAX_REDIRECTS
from sitemapcore.rules.pages.grounds import grounds
from sitemapcore.rules.pages.overlaps import Objection, superseding
from sitemapcore.rules.pages.survey import surveyed
from sitemapcore.rules.registry import PageFacts, Setting, entry_rule
from sitemapcore.rules.values.url_hosts import NON_PUBLIC_HOST, SAMPLE_HOST
from sitemapcore.rules.values.url_pages import ERROR_PAGE
from sitemapcore.rules.view import Entries, ValueFault
from sitemapcore.site.answers import Missing, Served, Unknown, Why
from sitemapcore.site.logins import is_named_like_login
from sitemapcore.site.site import Site, lacks_slash
from sitemapcore.site.states import (
    LOST,
    Crawl,
    Outcome,
    Reason,
    without_spelling,
)
from sitemapcore.values.urls import after_origin, origin_of, same_site

MISSING = rule("page-missing", WARNING)
OTHER_CASE = MISSING.variant("case")
MOST_MISSING = MISSING.variant("most", told="counted")
NOT_ON_HOST = MISSING.variant("host")
GONE = MISSING.variant("gone")
DENIED = MISSING.variant("denied")
FAILING = MISSING.variant("server")
EMPTY = MISSING.variant("empty")
SHOWS_HOME = MISSING.variant("home")
NEEDS_LOGIN = rule("page-needs-login", WARNING)
REDIRECTS_TO_LOGIN = NEEDS_LOGIN.variant("redirect")
UNREACHABLE = NON_PUBLIC_HOST.variant("built", ERROR, told="counted")
NOINDEX = rule("page-noindex", WARNING, advice="filter")
ALL_NOINDEX = NOINDEX.variant("all", ERROR, told="counted", advice="noindex")
NOINDEX_HEADER = NOINDEX.variant("header")
ALL_NOINDEX_HEADER = NOINDEX.variant("all-header", ERROR, told="counted", advice=None)
EXPIRED = NOINDEX.variant("expired")
REDIRECTS = rule("page-redirects", WARNING)
REDIRECTS_TO_ITSELF = REDIRECTS.variant("form", told="counted", advice="ending")
REDIRECTS_TO_LISTED = REDIRECTS.variant("listed")
REDIRECTS_TO_SHARED = REDIRECTS.variant("shared")
REDIRECTS_TO_LIKELY_LOGIN = REDIRECTS.variant("login")
REDIRECTS_AWAY = REDIRECTS.variant("site")
REDIRECTS_TO_HIDDEN = REDIRECTS.variant("hidden")
REDIRECTS_NOWHERE = REDIRECTS.variant("dead")
REDIRECTS_TOO_OFTEN = REDIRECTS.variant("long")
REDIRECT_LOOP = REDIRECTS.variant("loop")
CANONICAL = rule("page-canonical-elsewhere", WARNING)
CANONICAL_LISTED = CANONICAL.variant("listed")
CANONICAL_COMMON = CANONICAL.variant("template", told="counted")
CANONICAL_DEAD = CANONICAL.variant("dead")
CANONICAL_NO_SLASH = CANONICAL.variant("slash", told="counted")
# The canonical address redirects back to the listed one, so the entry is right and this is a note.
CANONICAL_REDIRECTS = CANONICAL.variant("redirect", INFO, told="counted")
CANONICAL_OTHER_SITE = CANONICAL.variant("site")
# `rules/robots/blocked.py` reports it, with the line of robots.txt that is the cause.
BLOCKED = rule("robots-blocks-url", WARNING)
UNKNOWN = rule("page-answer-unknown", INFO, told="once")
# Some rules of a host leave the answer open by their nature, so these are only notes.
_LEFT_OPEN: Mapping[Why, Rule] = {
    "condition": UNKNOWN,
    "server": UNKNOWN.variant("server", told="once"),
    "app": UNKNOWN.variant("app", told="once"),
}
# The user can remove these reasons for an unknown answer, so they are warnings.
_MENDABLE: Mapping[Why, Rule] = {
    why: UNKNOWN.variant(why, WARNING)
    for why in ("hosts", "unreadable", "jekyll", "framework", "link", "busy", "cut")
}
_RULE_BY_REASON: Mapping[Reason, Rule] = {
    "noindex": NOINDEX,
    "canonical": CANONICAL,
    "respelled": CANONICAL,
    "blocked": BLOCKED,
    "robots-failing": BLOCKED,
    "login": NEEDS_LOGIN,
    "missing": MISSING,
}


def objecting_rule(outcome: Outcome) -> Rule | None:
    """The rule that would report an address with this outcome, if a sitemap listed it."""
    if outcome.reason == "page":
        return None
    if outcome.trail.redirects and outcome.reason != "blocked":
        return REDIRECTS
    return _RULE_BY_REASON.get(outcome.reason, UNKNOWN)


@entry_rule
def _states(entries: Entries, setting: Setting) -> Iterator[ValueFault]:
    if not ((block := surveyed(entries, setting)) and setting.crawl):
        return
    listed, facts = entries.addresses, setting.pages
    # A site that robots.txt blocks as a whole has its error already.
    is_loss_an_error = facts.are_most_lost and not setting.is_blocked
    for at, outcome in block.known.items():
        number, address = listed.numbers[at], listed.meanings[at]
        if outcome.reason == "unreachable":
            yield number, UNREACHABLE.at(WHOLE, origin=origin_of(address))
        # What lies behind robots.txt or a local host is told too, so that one pass shows it all.
        outcome = outcome.behind or outcome
        is_sound = outcome.reason == "page" and not outcome.canonical
        if is_sound or not address or setting.rewritten(address):
            continue
        if fault := _fault(address, outcome, setting.crawl, facts):
            if is_loss_an_error and outcome.state in LOST:
                fault = fault._replace(rule=fault.rule.graded(ERROR))
            yield number, fault


@superseding(NON_PUBLIC_HOST)
def _is_unreachable(objection: Objection, entries: Entries, setting: Setting) -> bool:
    """Whether `UNREACHABLE` already says that the whole site is on a local or sample host.

    A staging host is another cause, which keeps its finding.
    """
    if not setting.crawl or setting.is_index or setting.rewrite:
        return False
    is_same_cause = objection.rule.message in (NON_PUBLIC_HOST.message, SAMPLE_HOST.message)
    return is_same_cause and not setting.crawl.is_online


@superseding(ERROR_PAGE)
def _are_ordinary_pages(objection: Objection, entries: Entries, setting: Setting) -> bool:
    """Whether the site has those pages below its top, as it may have a `/rooms/404.html`."""
    site, addresses = setting.site, objection.addresses(entries)
    return bool(site and all(site.file_at(a) and not site.error_page_name(a) for a in addresses))


def _fault(address: str, outcome: Outcome, crawl: Crawl, facts: PageFacts) -> Fault | None:
    """The fault for an outcome, or None if a note about the whole site covers it."""
    site, redirects, answer = crawl.site, outcome.trail.redirects, outcome.trail.answer
    if outcome.reason == "login":
        cause = REDIRECTS_TO_LOGIN if redirects else NEEDS_LOGIN
        first = redirects[0] if redirects else answer
        return cause.at(WHOLE, REMOVE_ENTRY, **grounds(address, first, site))
    if isinstance(answer, Unknown) and answer.why in _MENDABLE:
        hosts = ", ".join(host.name for host in site.hosts)
        return _MENDABLE[answer.why].at(WHOLE, hosts=hosts, **grounds(address, answer, site))
    if redirects:
        return _redirected(address, outcome, site, facts)
    if isinstance(answer, Missing):
        return _missing(address, answer, site, facts)
    if isinstance(answer, Served):
        if answer.says_noindex:
            return _noindex(answer, site, facts)
        return _canonical(answer, outcome, crawl, facts)
    # Without a rule to quote, one note about the whole site says what was not checked.
    if isinstance(answer, Unknown) and answer.rule:
        return _LEFT_OPEN[answer.why].at(WHOLE, **grounds(address, answer, site))
    return None


def _noindex(page: Served, site: Site, facts: PageFacts) -> Fault:
    by_tag = page.head and page.head.noindex
    source = {} if by_tag else grounds(page.file, page, site)
    if not (by_tag or page.has_noindex_header):
        fix = None if facts.are_all_noindex else REMOVE_ENTRY
        return EXPIRED.at(WHOLE, fix, day=page.expired_on, **source)
    # Removing every entry would be no way to mend a site that is hidden as a whole.
    if facts.are_all_noindex:
        return (ALL_NOINDEX if by_tag else ALL_NOINDEX_HEADER).at(WHOLE, page=page.file, **source)
    return (NOINDEX if by_tag else NOINDEX_HEADER).at(WHOLE, REMOVE_ENTRY, page=page.file, **source)


def _redirected(address: str, outcome: Outcome, site: Site, facts: PageFacts) -> Fault:
    redirects, last, answer = outcome.trail
    end = outcome.ends_at or last
    params = {"target": end, **grounds(address, redirects[0], site)}
    if len(redirects) > MAX_REDIRECTS:
        return REDIRECTS_TOO_OFTEN.at(WHOLE, limit=MAX_REDIRECTS, **params)
    if outcome.reason == "loop":
        steps = (step.target.removeprefix(origin_of(address)) for step in redirects)
        way = " → ".join([after_origin(address), *steps])
        return REDIRECT_LOOP.at(WHOLE, way=way, **params)
    if isinstance(answer, Missing):
        return REDIRECTS_NOWHERE.at(WHOLE, REMOVE_ENTRY if answer.is_gone else None, **params)
    if end in facts.listed:
        return REDIRECTS_TO_LISTED.at(WHOLE, REMOVE_ENTRY, **params)
    if not same_site(origin_of(end), origin_of(address)):
        return REDIRECTS_AWAY.at(WHOLE, REMOVE_ENTRY, **params)
    if outcome.state == "hidden":
        return REDIRECTS_TO_HIDDEN.at(WHOLE, REMOVE_ENTRY, **params)
    is_same_file = isinstance(answer, Served) and answer.file == site.file_at(address)
    return _to_unlisted_page(address, end, is_same_file, facts, params)


def _to_unlisted_page(
    address: str, end: str, is_same_file: bool, facts: PageFacts, params: Mapping[str, str | int]
) -> Fault:
    """The fault for a redirect to a page that no sitemap lists.

    That page is suggested only if it is likely to be the listed one under another address.
    """
    if is_same_file or without_spelling(address) == without_spelling(end):
        return REDIRECTS_TO_ITSELF.at(WHOLE, suggest(WHOLE, end), **params)
    if is_named_like_login(end):
        return REDIRECTS_TO_LIKELY_LOGIN.at(WHOLE, **params)
    if end in facts.shared_ends:
        return REDIRECTS_TO_SHARED.at(WHOLE, **params)
    return REDIRECTS.at(WHOLE, suggest(WHOLE, end), **params)


def _missing(address: str, answer: Missing, site: Site, facts: PageFacts) -> Fault:
    source = grounds(address, answer, site)
    is_recorded = "status" in source
    if answer.is_empty:
        return EMPTY.at(WHOLE, **source) if is_recorded else EMPTY.at(WHOLE)
    if answer.shows_home and not answer.near:
        return SHOWS_HOME.at(WHOLE, None if facts.are_most_missing else REMOVE_ENTRY)
    if answer.rule or is_recorded:
        if answer.is_gone:
            return GONE.at(WHOLE, REMOVE_ENTRY, **source)
        return (FAILING if answer.status >= 500 else DENIED).at(WHOLE, **source)
    if answer.near and answer.near == site.file_at(address):
        right = site.follow(site.address_of(answer.near)).end
        fix = suggest(WHOLE, right) if right != address else None
        return NOT_ON_HOST.at(WHOLE, fix, page=answer.near, **source)
    if answer.near:
        return OTHER_CASE.at(WHOLE, page=answer.near)
    if facts.are_most_missing:
        return MOST_MISSING.at(WHOLE, base=site.base)
    return MISSING.at(WHOLE, REMOVE_ENTRY)


def _canonical(page: Served, outcome: Outcome, crawl: Crawl, facts: PageFacts) -> Fault:
    """The fault for a page that names another address as canonical.

    That address is suggested only if it can be indexed.
    """
    site, target, fix = crawl.site, outcome.canonical, None
    ahead = crawl.outcome(target)
    if ahead.reason == "unreachable" and ahead.behind:
        ahead = ahead.behind
    if outcome.state == "indexable":
        cause = CANONICAL_REDIRECTS
    elif target in facts.common:
        cause = CANONICAL_COMMON
    elif ahead.reason == "missing":
        cause = CANONICAL_DEAD
    elif target in facts.listed:
        cause = CANONICAL_LISTED
    elif origin_of(target) != origin_of(site.base):
        cause = CANONICAL_OTHER_SITE
    elif not site.hosts and site.file_at(target) == page.file and lacks_slash(target, page.file):
        cause = CANONICAL_NO_SLASH
    else:
        cause = CANONICAL
        fix = suggest(WHOLE, target) if ahead.state == "indexable" else None
    by_header = page.canonical_header and not (page.head and page.head.canonical)
    source = (grounds(page.file, page, site) or {"evidence": "header"}) if by_header else {}
    return cause.at(WHOLE, fix, page=page.file, target=target, **source)
