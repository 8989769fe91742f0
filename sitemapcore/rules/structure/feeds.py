"""RSS and Atom, as far as a search engine reads them: links and dates."""

from functools import lru_cache
from urllib.parse import urljoin

from sitemapcore.findings import INFO, WARNING, WHOLE, Faults, rule
from sitemapcore.reading.model import Element
from sitemapcore.reading.namespaces import CORE
from sitemapcore.rules.fields.addresses import PAGE, PAGE_ATTRIBUTE
from sitemapcore.rules.fields.dates import ATOM_DATE, RSS_DATE
from sitemapcore.rules.fields.field import AnyField, Context, Field
from sitemapcore.rules.structure.notes import Listing, Notes, Value
from sitemapcore.syntax.urls import Url

FEED = rule("feed-as-sitemap", INFO)
NO_LINK = rule("feed-no-link", WARNING)


def rss_item(item: Element) -> Notes:
    link = item.find("link")
    if link and link.value is not None:
        yield Value(link.value, PAGE, link.name)
        yield Listing(link.value, item.line)
    elif not (item.damaged or (link and link.spoilt)):
        yield NO_LINK.at(item.tag)
    yield from _date(item.find("pubDate"), RSS_DATE)


def atom_entry(entry: Element) -> Notes:
    links = [
        (href.hole, link.scope.get("xml:base"))
        for link in entry.children
        if link.local == "link" and link.vocabulary == CORE
        if (rel := link.attributes.get("rel")) is None or rel.value == "alternate"
        if (href := link.attributes.get("href")) and href.hole is not None
    ]
    for hole, base in links:
        yield Value(hole, _relative_to(base) if base else PAGE_ATTRIBUTE, "link")
    if links:
        yield Listing(links[0][0], entry.line)
    elif not entry.damaged:
        yield NO_LINK.at(entry.tag)
    yield from _date(entry.find("updated"), ATOM_DATE)


def _date(element: Element | None, field: AnyField) -> Notes:
    if element and element.value is not None:
        yield Value(element.value, field, element.name)


@lru_cache(maxsize=64)
def _relative_to(base: str) -> Field[Url]:
    def resolve(text: str) -> Url:
        try:
            return Url(urljoin(base, text))
        except ValueError:
            return Url(text)

    def check(url: Url, context: Context) -> Faults:
        # Offsets into the resolved address do not fit the one that is written.
        for page_check in PAGE.checks:
            for fault in page_check(url, context):
                yield fault.rule.at(WHOLE, None, **fault.params)

    return Field(resolve, check, canonical=PAGE.canonical, written_as="attribute")
