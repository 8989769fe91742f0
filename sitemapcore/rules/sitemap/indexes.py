"""What an index lists: sitemaps that are not at hand, other indexes, or pages."""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import islice
from typing import Literal, TypeAlias

from sitemapcore.findings import ERROR, INFO, WARNING, WHOLE, Faults, Rule, rule
from sitemapcore.patterns import pattern
from sitemapcore.reading.elements import INDEX
from sitemapcore.rules.registry import Setting, entry_rule, file_rule
from sitemapcore.rules.view import Entries, File, ValueFault
from sitemapcore.values.url_guesses import is_surely_page
from sitemapcore.values.urls import Url

NESTED = rule("index-nested", ERROR)
LISTS_ITSELF = NESTED.variant("itself")
NAMED_LIKE_INDEX = NESTED.variant("name", WARNING)
NOT_SUPPLIED = rule("index-child-unchecked", INFO)
AMBIGUOUS = NOT_SUPPLIED.variant("ambiguous")
SITEMAP_MISSING = rule("sitemap-missing", WARNING)
LISTS_PAGES = rule("index-lists-pages", WARNING)
LISTS_ONLY_PAGES = LISTS_PAGES.variant("only")

_INDEX_NAME = pattern(r"sitemaps?[-_]?index\.xml(?:\.gz)?$", re.IGNORECASE)
_CHILD_RULES = {"index": NESTED, "absent": NOT_SUPPLIED, "ambiguous": AMBIGUOUS}

_Look: TypeAlias = Literal["page", "likely-page", "unclear", "sitemap"]

# "Sitemap" is also sought in Turkish, Danish, Spanish and French.
_SITEMAP_WORD = pattern(
    r"(?i)site.?(?:map|harita|kort)|mapa.{0,5}sitio|plan.d[ue].site|xml|\.(?:gz|txt)\b"
    r"|(?<![a-z])(?:feeds?|rss2?|atom|maps?|sm|urls|urlset)(?![a-z-])"
)
# A program that writes sitemaps is often called with a query, or with the number of a part.
_PROGRAM = pattern(r"(?i)\?|[0-9]/?$|\.(?:php|as[hp]x?|axd|jsp|cgi|cfm)\b|/(?:api|seo|exports?)/")


@entry_rule
def _children(entries: Entries, setting: Setting) -> Iterator[ValueFault]:
    if not setting.is_index:
        return
    listed = entries.addresses
    may_list_index = "index" in listed.joined.lower() or f"\0{setting.url}\0" in listed.joined
    if not (setting.children or may_list_index):
        return
    for at, child in enumerate(listed.meanings):
        if child and (broken := _child_rule(child, setting)):
            yield listed.numbers[at], broken.at(WHOLE)


def _child_rule(child: str, setting: Setting) -> Rule | None:
    if child == setting.url:
        return LISTS_ITSELF
    status = setting.children[child].status if child in setting.children else ""
    if _is_missing(child, status, setting):
        return SITEMAP_MISSING
    if status not in ("sitemap", "index") and _INDEX_NAME.search(child):
        return NAMED_LIKE_INDEX
    return _CHILD_RULES.get(status)


def _is_missing(child: str, status: str, setting: Setting) -> bool:
    """Whether the site lacks the file of a sitemap that an index lists."""
    # A sitemap with a query, or with the name of a script, is written by a server.
    if not setting.site or "?" in child or not child.endswith((".xml", ".gz", ".txt")):
        return False
    right = setting.rewritten(child) or child
    # A host may add or take away gzip, so a file that is packed otherwise still counts.
    names = right, right.removesuffix(".gz"), f"{right}.gz"
    return all(map(setting.site.has_no_file, names if status == "sitemap" else names[:1]))


@file_rule
def _pages_in_index(file: File, setting: Setting) -> Faults:
    if file.format is not INDEX:
        return
    looks = sum(file.by_block(_count_looks), Counter[_Look]())
    pages = looks["page"] + looks["likely-page"]
    is_disproved = any(child.is_open for child in setting.children.values())
    listed = (address for address in file.addresses() if address.meaning)
    are_most_pages = pages > max(1, looks["unclear"])
    if are_most_pages and not (looks["sitemap"] or is_disproved):
        first = next(listed)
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
