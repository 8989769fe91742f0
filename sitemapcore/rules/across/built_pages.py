"""The listed addresses beside what the site answers: what a crawler would find."""

from collections.abc import Iterator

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
from sitemapcore.hosting.answers import Answer, Missing, Page, Redirect
from sitemapcore.hosting.sites import Site
from sitemapcore.limits import MAX_UNLISTED
from sitemapcore.rules.across.registry import Setting, entry_rule, file_rule
from sitemapcore.rules.across.survey import PageFacts, answers_of
from sitemapcore.rules.structure.vocabularies import MENTIONED_ADDRESSES
from sitemapcore.rules.view import Entries, File, ValueFault
from sitemapcore.syntax.urls import origin_of

MISSING = rule("page-missing", WARNING)
OTHER_CASE = MISSING.variant("case")
MOST_MISSING = MISSING.variant("most", told="counted")
MISSING_RESOURCE = MISSING.variant("resource")
NOINDEX = rule("page-noindex", WARNING)
ALL_NOINDEX = NOINDEX.variant("all", ERROR, told="counted")
REDIRECTS = rule("page-redirects", WARNING)
REDIRECTS_TO_LISTED = REDIRECTS.variant("listed")
CANONICAL = rule("page-canonical-elsewhere", WARNING)
CANONICAL_LISTED = CANONICAL.variant("listed")
CANONICAL_COMMON = CANONICAL.variant("template")
CANONICAL_DEAD = CANONICAL.variant("dead")
CANONICAL_NO_SLASH = CANONICAL.variant("slash")
CANONICAL_OTHER_SITE = CANONICAL.variant("site")
NOT_LISTED = rule("page-not-listed", INFO)
FOLDER_NOT_LISTED = NOT_LISTED.variant("folder")
MORE_NOT_LISTED = NOT_LISTED.variant("more")
NO_SLASH = rule("page-slash-missing", INFO)
NOT_IN_FOLDER = rule("pages-not-in-folder", INFO)


@entry_rule
def _pages(entries: Entries, setting: Setting) -> Iterator[ValueFault]:
    if (site := setting.site) is None or setting.is_index:
        return
    listed, facts = entries.addresses, setting.pages
    answers, canonicals, *_ = entries.cached(answers_of, site, setting.rewrite)
    for at, (number, address, answer) in enumerate(
        zip(listed.numbers, listed.meanings, answers, strict=True)
    ):
        if isinstance(answer, Redirect):
            is_listed = answer.target in facts.listed
            cause, fix = (REDIRECTS_TO_LISTED, REMOVE_ENTRY) if is_listed else (REDIRECTS, None)
            yield number, cause.at(WHOLE, fix, page=answer.page, target=answer.target)
        elif not isinstance(answer, Page):
            if not setting.rewritten(address) and (fault := _missing(address, answer, site, facts)):
                yield number, fault
        elif answer.head and answer.head.noindex:
            # Removing every entry would be no way to mend a site that is hidden as a whole.
            cause, fix = (ALL_NOINDEX, None) if facts.are_all_noindex else (NOINDEX, REMOVE_ENTRY)
            yield number, cause.at(WHOLE, fix, page=answer.file)
        elif at in canonicals:
            yield number, _canonical(answer.file, canonicals[at], site, facts)


def _missing(address: str, answer: Answer, site: Site, facts: PageFacts) -> Fault | None:
    if isinstance(answer, Missing) and answer.other_case:
        return OTHER_CASE.at(WHOLE, page=answer.other_case)
    if facts.are_most_missing and not site.has_server:
        is_here = address.startswith(f"{origin_of(site.base)}/") and not site.is_behind_link(
            address
        )
        return MOST_MISSING.at(WHOLE, base=site.base) if is_here else None
    return MISSING.at(WHOLE, REMOVE_ENTRY) if isinstance(answer, Missing) else None


def _canonical(file: str, target: str, site: Site, facts: PageFacts) -> Fault:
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
    elif site.file_at(target) == file and _lacks_slash(target, file):
        cause = CANONICAL_NO_SLASH
    else:
        cause, fix = CANONICAL, suggest(WHOLE, target) if _is_canonical(target, answer) else None
    return cause.at(WHOLE, fix, page=file, target=target)


def _is_canonical(address: str, answer: Answer) -> bool:
    if not isinstance(answer, Page):
        return False
    head = answer.head
    return not (head and (head.noindex or head.elsewhere(head.canonical, address)))


@entry_rule
def _resources(entries: Entries, setting: Setting) -> Iterator[ValueFault]:
    if (site := setting.site) is None or setting.pages.are_most_missing:
        return
    values = entries.values(*MENTIONED_ADDRESSES)
    faults = {
        address: OTHER_CASE.at(WHOLE, page=answer.other_case)
        if answer.other_case
        else MISSING_RESOURCE.at(WHOLE)
        for address in set(values.meanings)
        # With a query, it is as a rule an image that a service of the host resizes.
        if "?" not in address
        and isinstance(answer := site.answer(address), Missing)
        and not setting.rewritten(address)
    }
    for number, address in zip(values.numbers, values.meanings, strict=True) if faults else ():
        if address in faults:
            yield number, faults[address]


@file_rule
def _slashes(file: File, setting: Setting) -> Faults:
    is_checked = setting.site and not setting.is_index
    by_block = file.by_block(_without_slash, setting.for_entries()) if is_checked else ()
    if found := [addresses for addresses in by_block if addresses]:
        yield NO_SLASH.at(TOP, total=sum(map(len, found)), example=found[0][0])


def _without_slash(entries: Entries, setting: Setting) -> list[str]:
    assert setting.site
    answers, canonicals, *_ = entries.cached(answers_of, setting.site, setting.rewrite)
    listed = enumerate(zip(entries.addresses.meanings, answers, strict=True))
    return [
        address
        for at, (address, answer) in listed
        if isinstance(answer, Page) and at not in canonicals and _lacks_slash(address, answer.file)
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
    by_folder: dict[str, list[str]] = {}
    for page in survey.unlisted:
        folder, slash, _ = page.removeprefix(site.root).removesuffix("/index.html").partition("/")
        by_folder.setdefault(folder + slash if slash else "", []).append(page)
    largest = sorted(by_folder.items(), key=lambda item: -len(item[1]))
    for folder, (page, *others) in largest[:MAX_UNLISTED]:
        cause, address = FOLDER_NOT_LISTED if others else NOT_LISTED, site.address_of(page)
        yield cause.at(
            TOP, page=page, target=address, total=len(others) + 1, folder=site.base + folder
        )
    if len(by_folder) > MAX_UNLISTED:
        yield MORE_NOT_LISTED.at(TOP, total=len(survey.unlisted))
