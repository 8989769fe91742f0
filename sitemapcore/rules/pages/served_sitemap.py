"""What the host answers to the address of a sitemap itself: the causes of “Couldn't fetch”."""

from sitemapcore.findings import ERROR, INFO, TOP, WARNING, Fault, Faults, Rule, rule
from sitemapcore.reading.faults import CUT_ADDRESS, CUT_OFF
from sitemapcore.reading.faults import EMPTY as EMPTY_FILE
from sitemapcore.rules.pages.grounds import grounds
from sitemapcore.rules.pages.overlaps import Objection, superseding
from sitemapcore.rules.registry import Setting, file_rule
from sitemapcore.rules.view import Entries, File
from sitemapcore.site.answers import Missing, Redirect
from sitemapcore.site.build import Build, Response
from sitemapcore.site.site import Site

NOT_SERVED = rule("sitemap-not-served", ERROR, supersedes=(EMPTY_FILE.id,))
DENIED = NOT_SERVED.variant("denied")
FAILING = NOT_SERVED.variant("server")
WRONG_STATUS = NOT_SERVED.variant("status")
BUSY = NOT_SERVED.variant("busy")
CUT_SHORT = NOT_SERVED.variant("cut")
EMPTY = NOT_SERVED.variant("empty")
WEB_PAGE = NOT_SERVED.variant("page")
SENT_AWAY = NOT_SERVED.variant("redirect")
REDIRECTS = rule("sitemap-redirects", WARNING)
SENT_AS_HTML = rule("sitemap-content-type", INFO)


@file_rule
def _served(file: File, setting: Setting) -> Faults:
    if not ((site := setting.site) and setting.publication):
        return
    address = setting.publication.address
    response = site.build.responses.get(address)
    if fault := _not_served(address, response, site, is_recorded_file=file.name == address):
        yield fault
        return
    if start := site.build.cached(_first_addresses).get(address):
        source = grounds(start, site.answer(start), site)
        yield REDIRECTS.at(TOP, url=start, target=address, **source)
    if response and response.is_sent_as_html:
        yield SENT_AS_HTML.at(TOP, url=address)


def _not_served(
    address: str, response: Response | None, site: Site, is_recorded_file: bool
) -> Fault | None:
    """The fault if a recording or a host's rule shows that the sitemap is not served.

    That the folder lacks the file is reported by the rules about indexes and robots.txt.
    """
    answer = site.answer(address)
    if not (response or answer.rule):
        return None
    params = {"url": address, **grounds(address, answer, site)}
    if isinstance(answer, Redirect):
        # A host's rule may lead to another copy of the sitemap, so that is only a warning.
        cause = SENT_AWAY if is_recorded_file else REDIRECTS
        return cause.at(TOP, target=site.follow(address).end, **params)
    if response and (by_body := _cause_in_body(response)):
        return by_body.at(TOP, **params)
    if isinstance(answer, Missing):
        if answer.is_gone:
            return NOT_SERVED.at(TOP, **params)
        return (FAILING if answer.status >= 500 else DENIED).at(TOP, **params)
    return None


def _cause_in_body(response: Response) -> Rule | None:
    if response.is_rushed:
        return CUT_SHORT if response.is_cut else BUSY
    if not response.is_success:
        return WRONG_STATUS if response.body == "sitemap" else None
    return {"empty": EMPTY, "page": WEB_PAGE}.get(response.body)


def _first_addresses(build: Build) -> dict[str, str]:
    """For each address at which recorded redirects end, the first one that leads there."""
    starts = [
        address
        for address, response in build.responses.items()
        if response.target and not (response.is_wrong_guess or response.is_redirect_end)
    ]
    return {build.recorded_end(start): start for start in reversed(starts)}


@superseding(CUT_OFF)
def _is_cut_in_transit(objection: Objection, entries: Entries, setting: Setting) -> bool:
    """Whether the markup ends early because the answer broke off, which `CUT_SHORT` says."""
    response = setting.site.build.responses.get(setting.address) if setting.site else None
    is_early_end = objection.rule.message in (CUT_OFF.message, CUT_ADDRESS.message)
    return is_early_end and response is not None and response.is_cut
