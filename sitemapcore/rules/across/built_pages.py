"""Checks the listed addresses against the files of the built site, as a crawler would find it."""

from collections.abc import Iterator

from sitemapcore.findings import (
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
from sitemapcore.hosting.mapping import Hosting
from sitemapcore.limits import MAX_UNLISTED
from sitemapcore.rules.across.built_site import BuiltSite, served
from sitemapcore.rules.across.registry import Setting, entry_rule, file_rule
from sitemapcore.rules.structure.links import ALTERNATE
from sitemapcore.rules.structure.vocabularies import IMAGE, VIDEO
from sitemapcore.rules.view import Entries, File, ValueFault
from sitemapcore.syntax.urls import Url

MISSING = rule("page-missing", WARNING)
OTHER_CASE = MISSING.variant("case")
MISSING_RESOURCE = MISSING.variant("resource")
NOINDEX = rule("page-noindex", WARNING)
REDIRECTS = rule("page-redirects", WARNING)
CANONICAL = rule("page-canonical-elsewhere", WARNING)
CANONICAL_LISTED = CANONICAL.variant("listed")
CANONICAL_COMMON = CANONICAL.variant("template")
NOT_LISTED = rule("page-not-listed", INFO)
MORE_NOT_LISTED = NOT_LISTED.variant("more")
NO_SLASH = rule("page-slash-missing", INFO)
NOT_IN_FOLDER = rule("pages-not-in-folder", INFO)

_RESOURCES = (
    IMAGE.parts["loc"],
    *(VIDEO.parts[name] for name in ("thumbnail_loc", "content_loc", "player_loc")),
    ALTERNATE,
)


@entry_rule
def _pages(entries: Entries, setting: Setting) -> Iterator[ValueFault]:
    if (site := setting.built) is None:
        return
    hosting, pages = site.hosting, entries.addresses
    files, _, canonicals, _ = entries.cached(served, hosting)
    for at, (number, page, file) in enumerate(
        zip(pages.numbers, pages.meanings, files, strict=True)
    ):
        if file is None:
            if site.is_static and hosting.can_tell(page):
                yield number, _missing(hosting, page) or MISSING.at(WHOLE, REMOVE_ENTRY)
        elif head := hosting.build.heads[file]:
            if target := head.refresh and head.elsewhere(head.refresh, page):
                yield number, REDIRECTS.at(WHOLE, page=file, target=target)
            elif head.noindex:
                yield number, NOINDEX.at(WHOLE, REMOVE_ENTRY, page=file)
            elif at in canonicals:
                yield number, _canonical(site, *canonicals[at], pages.texts[at])


def _missing(hosting: Hosting, address: str) -> Fault | None:
    other = hosting.file_in_other_case(address)
    return OTHER_CASE.at(WHOLE, page=other) if other else None


def _canonical(site: BuiltSite, file: str, target: str, written: str) -> Fault:
    if target in site.common:
        return CANONICAL_COMMON.at(WHOLE, page=file, target=target)
    if target in site.listed:
        return CANONICAL_LISTED.at(WHOLE, page=file, target=target)
    # Suggest the canonical address only if it is on this site, and not, say, on localhost.
    hosts = {Url(url).host.removeprefix("www.") for url in (target, site.hosting.base)}
    fix = suggest((0, len(written)), target) if len(hosts) == 1 else None
    return CANONICAL.at(WHOLE, fix, page=file, target=target)


@entry_rule
def _resources(entries: Entries, setting: Setting) -> Iterator[ValueFault]:
    if setting.built is None or not setting.built.is_static:
        return
    hosting, values = setting.built.hosting, entries.values(*_RESOURCES)
    faults = {
        address: _missing(hosting, address) or MISSING_RESOURCE.at(WHOLE)
        for address in set(values.meanings)
        # An address with a query is usually an image that the host resizes, and has no file.
        if "?" not in address and hosting.file(address) is None and hosting.can_tell(address)
    }
    for number, address in zip(values.numbers, values.meanings, strict=True) if faults else ():
        if address in faults:
            yield number, faults[address]


@file_rule
def _slashes(file: File, setting: Setting) -> Faults:
    parts = file.by_block(_without_slash, setting.built.hosting) if setting.built else ()
    if paths := list(filter(None, parts)):
        yield NO_SLASH.at(TOP, total=sum(map(len, paths)), example=paths[0][0])


def _without_slash(entries: Entries, hosting: Hosting) -> list[str]:
    pairs = zip(entries.addresses.meanings, entries.cached(served, hosting).files, strict=True)
    in_folders = (page for page, file in pairs if file and file.endswith("/index.html"))
    paths = (page.partition("?")[0].partition("#")[0] for page in in_folders)
    return [path for path in paths if not path.endswith(("/", "/index.html", "/index"))]


@file_rule
def _whole_site(file: File, setting: Setting) -> Faults:
    if (survey := setting.survey) is None:
        return
    hosting = survey.site.hosting
    if not survey.site.is_static:
        yield NOT_IN_FOLDER.at(TOP, matched=survey.found, total=survey.total)
    unlisted = survey.unlisted
    for page in unlisted[:MAX_UNLISTED]:
        yield NOT_LISTED.at(TOP, page=page, target=hosting.address(page))
    if len(unlisted) > MAX_UNLISTED:
        yield MORE_NOT_LISTED.at(TOP, total=len(unlisted))
