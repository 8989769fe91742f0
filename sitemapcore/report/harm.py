"""How much harm a problem does to a site. A client's report is in that order."""

from typing import Literal, TypeAlias, get_args

from sitemapcore.engine.ledger import Group
from sitemapcore.findings import ERROR, INFO
from sitemapcore.reference.facts import rules

Harm: TypeAlias = Literal["site", "pages", "details", "minor"]
HARMS: tuple[Harm, ...] = get_args(Harm)

# An error in these topics, or of these rules, can cost a whole sitemap or a whole site.
_OF_SITE = {"xml", "limits", "index", "robots", "pages"}
_OF_SITE |= {"root-unknown", "namespace-missing", "namespace-wrong", "no-entries"}
_OF_PAGES = {"addresses", "scope", "text", "index", "robots", "pages"}
_OF_DETAILS = {"hreflang", "image", "video", "news"}
# As warnings, these leave a page as easy to find as it is.
_COSMETIC = {
    *("loc-non-ascii", "loc-idn-host", "loc-illegal-char", "loc-too-short", "loc-fragment"),
    *("loc-duplicate", "loc-near-duplicate", "loc-session-or-tracking", "stylesheet-other-origin"),
}


def harm_of(group: Group) -> Harm:
    rule, severity = group
    topic = "hreflang" if rule.startswith("hreflang-") else rules()[rule].topic
    if severity == ERROR:
        is_of_site = topic in _OF_SITE or rule in _OF_SITE
        return "site" if is_of_site else "pages" if topic in _OF_PAGES else "details"
    if severity == INFO or rule in _COSMETIC:
        return "pages" if rule == "page-not-listed" else "minor"
    return "pages" if topic in _OF_PAGES else "details" if topic in _OF_DETAILS else "minor"
