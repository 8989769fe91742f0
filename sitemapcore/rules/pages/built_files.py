"""Compares a site's files with its sitemaps: missing images, unlisted and unchecked pages."""

from collections import Counter
from collections.abc import Iterator, Mapping
from itertools import islice

from sitemapcore.findings import INFO, TOP, WHOLE, Faults, Rule, rule
from sitemapcore.limits import MAX_UNLISTED
from sitemapcore.rules.pages.grounds import grounds
from sitemapcore.rules.pages.page_states import MISSING, OTHER_CASE, UNKNOWN
from sitemapcore.rules.pages.survey import surveyed
from sitemapcore.rules.registry import Setting, entry_rule, file_rule
from sitemapcore.rules.structure.vocabularies import MENTIONED_ADDRESSES
from sitemapcore.rules.view import Entries, File, ValueFault
from sitemapcore.site.answers import Missing, Served, has_no_file
from sitemapcore.site.site import lacks_slash
from sitemapcore.site.states import Reason

MISSING_RESOURCE = MISSING.variant("resource")
NOT_LISTED = rule("page-not-listed", INFO)
FOLDER_NOT_LISTED = NOT_LISTED.variant("folder")
MORE_NOT_LISTED = NOT_LISTED.variant("more")
NO_SLASH = rule("page-slash-missing", INFO)
NOT_IN_FOLDER = rule("pages-not-in-folder", INFO)
# For these reasons the files show nothing of an address, and one note counts all such addresses.
_NOTE_BY_REASON: Mapping[Reason, Rule] = {
    "server": NOT_IN_FOLDER,
    "app": NOT_IN_FOLDER,
    "elsewhere": UNKNOWN.variant("elsewhere"),
    "no-pages": UNKNOWN.variant("no-pages"),
    "not-recorded": UNKNOWN.variant("not-recorded"),
}


@entry_rule
def _resources(entries: Entries, setting: Setting) -> Iterator[ValueFault]:
    """Reports each image, video or alternate that an entry names and the site lacks."""
    if (site := setting.site) is None or setting.pages.are_most_missing:
        return
    values = entries.values(*MENTIONED_ADDRESSES)
    faults = {}
    for address in set(values.meanings):
        # An address with a query is usually an image that a service of the host resizes.
        if "?" in address:
            continue
        answer = site.answer(address)
        if not has_no_file(answer) or setting.rewritten(address):
            continue
        if isinstance(answer, Missing) and answer.near and not site.file_at(address):
            faults[address] = OTHER_CASE.at(WHOLE, page=answer.near)
        else:
            faults[address] = MISSING_RESOURCE.at(WHOLE, **grounds(address, answer, site))
    if not faults:
        return
    for number, address in zip(values.numbers, values.meanings, strict=True):
        if address in faults:
            yield number, faults[address]


@file_rule
def _slashes(file: File, setting: Setting) -> Faults:
    """Counts the addresses that name a folder without its slash, which most hosts redirect."""
    # If the host is known, `page-redirects` reports those that it really redirects.
    if not setting.site or len(setting.site.hosts) == 1:
        return
    by_block = file.by_block(_without_slash, setting.for_entries())
    if found := [addresses for addresses in by_block if addresses]:
        yield NO_SLASH.at(TOP, total=sum(map(len, found)), example=found[0][0])


def _without_slash(entries: Entries, setting: Setting) -> list[str]:
    block, listed = surveyed(entries, setting), entries.addresses.meanings
    if not (block and setting.site):
        return []
    return [
        listed[at]
        for at, outcome in block.known.items()
        if isinstance(page := outcome.trail.answer, Served)
        and lacks_slash(listed[at], page.file)
        and not (outcome.canonical or outcome.trail.redirects)
        and listed[at] not in setting.site.build.responses
    ]


@file_rule
def _unchecked(file: File, setting: Setting) -> Faults:
    """Counts the pages that could not be checked, in one note for each reason.

    An address that redirects, meets a rule or has the file's mistake is left out, since it has its
    own finding.
    """
    if not ((survey := setting.survey) and survey.states["unchecked"]):
        return
    reasons = (
        outcome.reason
        for address, outcome in survey.known.items()
        if not (outcome.trail.redirects or outcome.trail.answer.rule)
        and not (outcome.reason == "elsewhere" and setting.rewritten(address))
    )
    totals = Counter({_NOTE_BY_REASON["no-pages"]: len(survey.outcomes) - len(survey.known)})
    for reason, count in Counter(reasons).items():
        if reason in _NOTE_BY_REASON:
            totals[_NOTE_BY_REASON[reason]] += count
    for cause, total in sorted((+totals).items()):
        yield cause.at(TOP, count=total, matched=survey.found, total=len(survey.outcomes))


@file_rule
def _unlisted(file: File, setting: Setting) -> Faults:
    """Reports the indexable pages that no sitemap lists, folder by folder."""
    if not (survey := setting.survey):
        return
    for folder, pages in islice(survey.unlisted.items(), MAX_UNLISTED):
        page, address = next(iter(pages.items()))
        cause = FOLDER_NOT_LISTED if len(pages) > 1 else NOT_LISTED
        yield cause.at(TOP, page=page, target=address, total=len(pages), folder=folder)
    if len(survey.unlisted) > MAX_UNLISTED:
        yield MORE_NOT_LISTED.at(TOP, total=sum(map(len, survey.unlisted.values())))


@entry_rule
def _in_heads(entries: Entries, setting: Setting) -> Iterator[ValueFault]:
    """Reports the faults in the pages' own hreflang links, at the entries of those pages."""
    faults, listed = setting.pages.head_faults, entries.addresses
    if not faults:
        return
    for number, address in zip(listed.numbers, listed.meanings, strict=True):
        for fault in faults.get(address, ()):
            yield number, fault
