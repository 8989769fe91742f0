"""What the host answers to the address of a sitemap itself: the causes of “Couldn't fetch”."""

from sitemapcore.findings import ERROR, TOP, WARNING, Faults, rule
from sitemapcore.hosting.answers import Missing, Page, Redirect
from sitemapcore.hosting.build import Build
from sitemapcore.rules.across.grounds import grounds
from sitemapcore.rules.across.registry import Setting, file_rule
from sitemapcore.rules.view import File

NOT_SERVED = rule("sitemap-not-served", ERROR)
DENIED = NOT_SERVED.variant("denied")
FAILING = NOT_SERVED.variant("server")
WEB_PAGE = NOT_SERVED.variant("page")
SENT_AWAY = NOT_SERVED.variant("redirect")
REDIRECTS = rule("sitemap-redirects", WARNING)


@file_rule
def _served(file: File, setting: Setting) -> Faults:
    if not ((site := setting.site) and setting.publication):
        return
    address = setting.publication.address
    answer, is_recorded = site.answer(address), address in site.build.responses
    params = {"url": address, **grounds(address, answer, site)}
    if isinstance(answer, Redirect) and (is_recorded or answer.rule):
        # Behind a rule, there may be another copy of the sitemap.
        cause = SENT_AWAY if file.name == address else REDIRECTS
        yield cause.at(TOP, target=site.follow(address).end, **params)
    elif isinstance(answer, Missing) and (is_recorded or answer.rule):
        cause = NOT_SERVED if answer.is_gone else FAILING if answer.status >= 500 else DENIED
        yield cause.at(TOP, **params)
    elif isinstance(answer, Page) and is_recorded and answer.head:
        yield WEB_PAGE.at(TOP, url=address)
    elif start := site.build.cached(_first_addresses).get(address):
        ahead = grounds(start, site.answer(start), site)
        yield REDIRECTS.at(TOP, url=start, target=address, **ahead)


def _first_addresses(build: Build) -> dict[str, str]:
    """For each address at which recorded redirects end, the first one that leads there."""
    starts = (address for address, response in build.responses.items() if response.target)
    return {build.recorded_end(start): start for start in reversed([*starts])}
