"""The Sitemap lines and rules of a robots.txt, beside the sitemaps that it governs."""

from collections.abc import Sequence

from sitemapcore.findings import ERROR, INFO, TOP, WARNING, Faults, Span, rule, suggest
from sitemapcore.hosting.answers import Answer, Unknown, has_no_file
from sitemapcore.patterns import pattern
from sitemapcore.rules.across.blocked import sitemaps_blocked
from sitemapcore.rules.across.index_children import NOT_SUPPLIED, SITEMAP_MISSING
from sitemapcore.rules.across.registry import Setting
from sitemapcore.rules.fields.field import Context
from sitemapcore.rules.robots_file import robots_faults, sitemap_lines

WEB_PAGE = rule("robots-not-text", WARNING)
FAILING = WEB_PAGE.variant("status", ERROR)
BELOW_TOP = rule("robots-not-at-top", INFO)
NAMES_NO_FILE = SITEMAP_MISSING.variant("robots")
NAMES_OTHER_FILE = SITEMAP_MISSING.variant("renamed")
NAMES_OTHER_PLACE = SITEMAP_MISSING.variant("elsewhere")

_MARKUP = pattern(r"(?i)[\s\ufeff]*+<(?:!doctype|html|head|body|\?xml|!--)")
_GROUP = pattern(r"(?im)^[ \t]*+user-agent ?:")


def robots_in_site(
    name: str, text: str, context: Context, governed: Sequence[Setting], is_option: bool
) -> Faults:
    """All the faults of a robots.txt. One given as an option need not have its sitemaps."""
    site = next((setting.site for setting in governed if setting.site), None)
    status = site.build.responses[name].status if site and name in site.build.responses else 200
    if status != 200:
        # Without a robots.txt everything is allowed, but Google waits for one that fails.
        if status >= 500 or status == 429:
            yield FAILING.at(TOP, status=status)
        return
    if _MARKUP.match(text) and not _GROUP.search(text):
        yield WEB_PAGE.at(TOP)
        return
    if governed and all(setting.unread_robots for setting in governed):
        yield BELOW_TOP.at(TOP, url=governed[0].unread_robots)
        return
    known = [(s, s.publication) for s in governed if s.publication and not s.publication.is_copy]
    # The files that robots.txt should name are those that no index lists.
    tops = [(setting, publication) for setting, publication in known if publication.is_top]
    # A line may lead to a recorded sitemap through redirects, and then need not spell its address.
    wanted = (s.url for s, top in tops if not (top.is_named and top.source == "recording"))
    given = next(filter(None, wanted), "")
    in_lines = list(robots_faults(text, context._replace(url=given)))
    yield from in_lines
    lines = list(sitemap_lines(text))
    sites = {setting.site for setting, _ in known if setting.site}
    at_hand = {setting.publication.address for setting in governed if setting.publication}
    named = dict(lines)
    unnamed = [top.address for _, top in tops if top.address not in named]
    for address, span in lines:
        if address in at_hand or any(span[0] <= fault.start < span[1] for fault in in_lines):
            continue
        if any(
            site.build.responses and site.build.recorded_end(address) in at_hand for site in sites
        ):
            continue
        if any(site.build.heads for site in sites):
            yield from _absent(address, span, [site.answer(address) for site in sites], unnamed)
        elif governed and not is_option:
            yield NOT_SUPPLIED.at(span, value=address)
    yield from sitemaps_blocked([setting for setting, _ in known], list(named))


def _absent(address: str, span: Span, answers: Sequence[Answer], unnamed: list[str]) -> Faults:
    """`unnamed` has the addresses of the sitemaps at hand that no line names."""
    name = address.rpartition("/")[2]
    namesakes = [other for other in unnamed if other.endswith(f"/{name}")]
    is_elsewhere = all(answer == Unknown("elsewhere") for answer in answers)
    is_missing = "?" not in address and any(map(has_no_file, answers))
    if namesakes and (is_elsewhere or is_missing):
        yield NAMES_OTHER_PLACE.at(span, suggest(span, namesakes[0]), value=address)
    elif is_missing and len(unnamed) == 1:
        yield NAMES_OTHER_FILE.at(span, suggest(span, unnamed[0]), value=address)
    elif is_missing:
        yield NAMES_NO_FILE.at(span, value=address)
