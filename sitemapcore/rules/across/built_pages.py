"""The listed addresses beside what the site answers: what a crawler would find."""

from collections.abc import Iterator
from itertools import islice

from sitemapcore.findings import (
    ERROR,
    INFO,
    REMOVE_ENTRY,
    TOP,
    WARNING,
    WHOLE,
    Fault,
    Faults,
    rule,
    suggest,
)
from sitemapcore.hosting.answers import Answer, Missing, Page, Redirect, Trail, Unknown, has_no_file
from sitemapcore.hosting.evidence import same_site
from sitemapcore.hosting.indexing import is_indexable, leads_to
from sitemapcore.hosting.sites import Site
from sitemapcore.limits import MAX_REDIRECTS, MAX_UNLISTED
from sitemapcore.rules.across.grounds import grounds
from sitemapcore.rules.across.registry import Setting, entry_rule, file_rule
from sitemapcore.rules.across.survey import PageFacts, answers_of
from sitemapcore.rules.structure.vocabularies import MENTIONED_ADDRESSES
from sitemapcore.rules.view import Entries, File, ValueFault
from sitemapcore.syntax.urls import origin_of

MISSING = rule("page-missing", WARNING)
OTHER_CASE = MISSING.variant("case")
MOST_MISSING = MISSING.variant("most", told="counted")
NOT_ON_HOST = MISSING.variant("host")
GONE = MISSING.variant("gone")
DENIED = MISSING.variant("denied")
FAILING = MISSING.variant("server")
MISSING_RESOURCE = MISSING.variant("resource")
NOINDEX = rule("page-noindex", WARNING)
ALL_NOINDEX = NOINDEX.variant("all", ERROR, told="counted")
NOINDEX_HEADER = NOINDEX.variant("header")
ALL_NOINDEX_HEADER = NOINDEX.variant("all-header", ERROR, told="counted")
REDIRECTS = rule("page-redirects", WARNING)
REDIRECTS_TO_ITSELF = REDIRECTS.variant("form", told="counted")
REDIRECTS_TO_LISTED = REDIRECTS.variant("listed")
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
# No entry could be better, and Google ends on the listed address either way.
CANONICAL_REDIRECTS = CANONICAL.variant("redirect", INFO, told="counted")
CANONICAL_OTHER_SITE = CANONICAL.variant("site")
NOT_LISTED = rule("page-not-listed", INFO)
FOLDER_NOT_LISTED = NOT_LISTED.variant("folder")
MORE_NOT_LISTED = NOT_LISTED.variant("more")
NO_SLASH = rule("page-slash-missing", INFO)
NOT_IN_FOLDER = rule("pages-not-in-folder", INFO)
UNKNOWN = rule("page-answer-unknown", INFO, told="once")
_UNKNOWN = {
    "condition": UNKNOWN,
    "unreadable": UNKNOWN.variant("unreadable", told="once"),
    "server": UNKNOWN.variant("server", told="once"),
    "app": UNKNOWN.variant("app", told="once"),
}


@entry_rule
def _pages(entries: Entries, setting: Setting) -> Iterator[ValueFault]:
    if (site := setting.site) is None or setting.is_index:
        return
    listed, facts = entries.addresses, setting.pages
    answers, canonicals, trails, *_ = entries.cached(answers_of, site, setting.rewrite)
    for at, answer in answers.items():
        number, address = listed.numbers[at], listed.meanings[at]
        if isinstance(answer, Page):
            if answer.says_noindex:
                yield number, _noindex(answer, site, facts)
            elif at in canonicals:
                yield number, _canonical(answer, canonicals[at], site, facts)
        elif setting.rewritten(address):
            continue
        elif at in trails:
            yield number, _redirected(address, trails[at], site, facts)
        elif isinstance(answer, Unknown) and answer.rule:
            yield number, _UNKNOWN[answer.why].at(WHOLE, **grounds(address, answer, site))
        elif fault := _missing(address, answer, site, facts):
            yield number, fault


def _noindex(page: Page, site: Site, facts: PageFacts) -> Fault:
    by_tag = page.head and page.head.noindex
    source = {} if by_tag else grounds(page.file, page, site)
    # Removing every entry would be no way to mend a site that is hidden as a whole.
    if facts.are_all_noindex:
        return (ALL_NOINDEX if by_tag else ALL_NOINDEX_HEADER).at(WHOLE, page=page.file, **source)
    return (NOINDEX if by_tag else NOINDEX_HEADER).at(WHOLE, REMOVE_ENTRY, page=page.file, **source)


def _redirected(address: str, trail: Trail, site: Site, facts: PageFacts) -> Fault:
    redirects, end, answer = trail
    params = {"target": end, **grounds(address, redirects[0], site)}
    if len(redirects) > MAX_REDIRECTS:
        return REDIRECTS_TOO_OFTEN.at(WHOLE, limit=MAX_REDIRECTS, **params)
    if isinstance(answer, Redirect):
        steps = (step.target.removeprefix(origin_of(address)) for step in redirects)
        way = " → ".join([address.removeprefix(origin_of(address)), *steps])
        return REDIRECT_LOOP.at(WHOLE, way=way, **params)
    if isinstance(answer, Missing):
        return REDIRECTS_NOWHERE.at(WHOLE, REMOVE_ENTRY if answer.is_gone else None, **params)
    if end in facts.listed:
        return REDIRECTS_TO_LISTED.at(WHOLE, REMOVE_ENTRY, **params)
    if not same_site(origin_of(end), origin_of(address)):
        return REDIRECTS_AWAY.at(WHOLE, REMOVE_ENTRY, **params)
    if isinstance(answer, Page) and not is_indexable(end, answer, site):
        return REDIRECTS_TO_HIDDEN.at(WHOLE, REMOVE_ENTRY, **params)
    is_same_page = isinstance(answer, Page) and answer.file == site.file_at(address)
    return (REDIRECTS_TO_ITSELF if is_same_page else REDIRECTS).at(
        WHOLE, suggest(WHOLE, end), **params
    )


def _missing(address: str, answer: Answer, site: Site, facts: PageFacts) -> Fault | None:
    if isinstance(answer, Missing):
        source = grounds(address, answer, site)
        if answer.rule or "status" in source:
            cause = GONE if answer.is_gone else FAILING if answer.status >= 500 else DENIED
            return cause.at(WHOLE, REMOVE_ENTRY if answer.is_gone else None, **source)
        if answer.near and answer.near == site.file_at(address):
            right = site.follow(site.address_of(answer.near)).end
            return NOT_ON_HOST.at(WHOLE, suggest(WHOLE, right), page=answer.near, **source)
        if answer.near:
            return OTHER_CASE.at(WHOLE, page=answer.near)
    if facts.are_most_missing and not site.has_server:
        is_here = address.startswith(f"{origin_of(site.base)}/") and site.lacks(address)
        return MOST_MISSING.at(WHOLE, base=site.base) if is_here else None
    return MISSING.at(WHOLE, REMOVE_ENTRY) if isinstance(answer, Missing) else None


def _canonical(page: Page, target: str, site: Site, facts: PageFacts) -> Fault:
    """Only an address that can be indexed is suggested."""
    answer, fix = site.answer(target), None
    if target in facts.common:
        cause = CANONICAL_COMMON
    elif isinstance(answer, Missing):
        cause = CANONICAL_DEAD
    elif target in facts.listed:
        cause = CANONICAL_LISTED
    elif origin_of(target) != origin_of(site.base):
        cause = CANONICAL_OTHER_SITE
    elif isinstance(answer, Redirect) and leads_to(target, page, site):
        cause = CANONICAL_REDIRECTS
    elif not site.hosts and site.file_at(target) == page.file and _lacks_slash(target, page.file):
        cause = CANONICAL_NO_SLASH
    else:
        cause, fix = CANONICAL, suggest(WHOLE, target) if _is_canonical(target, answer) else None
    return cause.at(WHOLE, fix, page=page.file, target=target)


def _is_canonical(address: str, answer: Answer) -> bool:
    if not isinstance(answer, Page) or answer.says_noindex:
        return False
    return not (answer.head and answer.head.elsewhere(answer.head.canonical, address))


@entry_rule
def _resources(entries: Entries, setting: Setting) -> Iterator[ValueFault]:
    if (site := setting.site) is None or setting.pages.are_most_missing:
        return
    values = entries.values(*MENTIONED_ADDRESSES)
    faults = {
        address: OTHER_CASE.at(WHOLE, page=answer.near)
        if isinstance(answer, Missing) and answer.near and not site.file_at(address)
        else MISSING_RESOURCE.at(WHOLE, **grounds(address, answer, site))
        for address in set(values.meanings)
        # With a query, it is as a rule an image that a service of the host resizes.
        if "?" not in address
        and has_no_file(answer := site.answer(address))
        and not setting.rewritten(address)
    }
    for number, address in zip(values.numbers, values.meanings, strict=True) if faults else ():
        if address in faults:
            yield number, faults[address]


@file_rule
def _slashes(file: File, setting: Setting) -> Faults:
    # Of a known host, the answer itself says whether it redirects.
    is_checked = setting.site and len(setting.site.hosts) != 1 and not setting.is_index
    by_block = file.by_block(_without_slash, setting.for_entries()) if is_checked else ()
    if found := [addresses for addresses in by_block if addresses]:
        yield NO_SLASH.at(TOP, total=sum(map(len, found)), example=found[0][0])


def _without_slash(entries: Entries, setting: Setting) -> list[str]:
    assert setting.site
    answers, canonicals, *_ = entries.cached(answers_of, setting.site, setting.rewrite)
    listed = entries.addresses.meanings
    return [
        listed[at]
        for at, answer in answers.items()
        if isinstance(answer, Page)
        and at not in canonicals
        and _lacks_slash(listed[at], answer.file)
        and listed[at] not in setting.site.build.responses
    ]


def _lacks_slash(address: str, file: str) -> bool:
    path = address.partition("?")[0].partition("#")[0]
    return file.endswith("/index.html") and not path.endswith(("/", "/index.html", "/index"))


@file_rule
def _whole_site(file: File, setting: Setting) -> Faults:
    if not ((survey := setting.survey) and (site := setting.site)):
        return
    if site.has_server:
        yield NOT_IN_FOLDER.at(TOP, matched=survey.found, total=survey.total)
    for folder, pages in islice(survey.unlisted.items(), MAX_UNLISTED):
        page, address = next(iter(pages.items()))
        cause = FOLDER_NOT_LISTED if len(pages) > 1 else NOT_LISTED
        yield cause.at(TOP, page=page, target=address, total=len(pages), folder=folder)
    if len(survey.unlisted) > MAX_UNLISTED:
        yield MORE_NOT_LISTED.at(TOP, total=sum(map(len, survey.unlisted.values())))
