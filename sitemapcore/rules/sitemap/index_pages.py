"""Pages that an index lists as if they were sitemaps."""

from collections import Counter
from itertools import islice
from typing import Literal, TypeAlias

from sitemapcore.findings import WARNING, Faults, rule
from sitemapcore.patterns import pattern
from sitemapcore.reading.elements import INDEX
from sitemapcore.rules.registry import Setting, file_rule
from sitemapcore.rules.view import Entries, File
from sitemapcore.values.url_guesses import is_surely_page
from sitemapcore.values.urls import Url

LISTS_PAGES = rule("index-lists-pages", WARNING)
LISTS_ONLY_PAGES = LISTS_PAGES.variant("only")

_Look: TypeAlias = Literal["page", "likely-page", "unclear", "sitemap"]

# "Sitemap" is also sought in Turkish, Danish, Spanish and French.
_SITEMAP_WORD = pattern(
    r"(?i)site.?(?:map|harita|kort)|mapa.{0,5}sitio|plan.d[ue].site|xml|\.(?:gz|txt)\b"
    r"|(?<![a-z])(?:feeds?|rss2?|atom|maps?|sm|urls|urlset)(?![a-z-])"
)
# A program that writes sitemaps is often called with a query, or with the number of a part.
_PROGRAM = pattern(r"(?i)\?|[0-9]/?$|\.(?:php|as[hp]x?|axd|jsp|cgi|cfm)\b|/(?:api|seo|exports?)/")


@file_rule
def _pages_in_index(file: File, setting: Setting) -> Faults:
    if file.format is not INDEX:
        return
    looks = sum(file.by_block(_count_looks), Counter[_Look]())
    pages = looks["page"] + looks["likely-page"]
    is_disproved = any(child.is_open for child in setting.children.values())
    listed = (address for address in file.addresses() if address.meaning)
    if pages > max(1, looks["unclear"]) and not (looks["sitemap"] or is_disproved):
        for first in islice(listed, 1):
            yield LISTS_ONLY_PAGES.at(first.span, count=looks.total(), value=first.text)
        return
    sure_pages = (address for address in listed if _look_of(address.meaning) == "page")
    for page in islice(sure_pages, looks["page"]):
        yield LISTS_PAGES.at(page.span, value=page.text)


def _count_looks(entries: Entries) -> Counter[_Look]:
    return Counter(map(_look_of, filter(None, entries.addresses.meanings)))


def _look_of(address: str) -> _Look:
    # Nearly every sitemap has one of these endings, which saves parsing its address.
    if address.endswith((".xml", ".gz")):
        return "sitemap"
    url = Url(address)
    if is_surely_page(url):
        return "page"
    if _SITEMAP_WORD.search(url.path + url.query) or url.host.startswith(("sitemap", "feed")):
        return "sitemap"
    return "unclear" if _PROGRAM.search(url.path + url.query) else "likely-page"
