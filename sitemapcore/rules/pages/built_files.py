"""A site's files beside its sitemaps: missing images, unlisted pages, and what was not checked."""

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
# The files are silent on these addresses, so one note counts them for each reason.
_SILENCES: Mapping[Reason, Rule] = {
    "server": NOT_IN_FOLDER,
    "app": NOT_IN_FOLDER,
    "elsewhere": UNKNOWN.variant("elsewhere"),
    "no-pages": UNKNOWN.variant("no-pages"),
    "not-recorded": UNKNOWN.variant("not-recorded"),
}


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
    """An address that redirects, meets a rule or has the file's mistake has its own finding."""
    if not ((survey := setting.survey) and survey.states["unchecked"]):
        return
    silent = (
        outcome.reason
        for address, outcome in survey.known.items()
        if not (outcome.trail.redirects or outcome.trail.answer.rule)
        and not (outcome.reason == "elsewhere" and setting.rewritten(address))
    )
    totals = Counter({_SILENCES["no-pages"]: len(survey.outcomes) - len(survey.known)})
    for reason, count in Counter(silent).items():
        if reason in _SILENCES:
            totals[_SILENCES[reason]] += count
    for cause, total in sorted((+totals).items()):
        yield cause.at(TOP, count=total, matched=survey.found, total=len(survey.outcomes))


@file_rule
def _unlisted(file: File, setting: Setting) -> Faults:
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
    told, listed = setting.pages.head_faults, entries.addresses
    for number, address in zip(listed.numbers, listed.meanings, strict=True) if told else ():
        for fault in told.get(address, ()):
            yield number, fault
