"""The tag of an `xhtml:link`."""

import re

from sitemapcore.findings import ERROR, INFO, TAG, Faults, rule, safe, suggest
from sitemapcore.patterns import pattern
from sitemapcore.reading.elements import Element
from sitemapcore.rules.structure.attributes import respelt
from sitemapcore.rules.structure.schema import FaultsAndMarks, Mark, Node, Part, Topic
from sitemapcore.rules.values import addresses
from sitemapcore.rules.values.field import Context, Field
from sitemapcore.rules.values.languages import hreflang_faults

MISSING_ATTRIBUTE = rule("hreflang-attributes", ERROR)
WRONG_RELATION = MISSING_ATTRIBUTE.variant("rel")
OTHER_RELATION = MISSING_ATTRIBUTE.variant("other", INFO)

_APP_LINK = pattern(r"(?!https?:)[a-z][a-z0-9+.-]*://", re.IGNORECASE)


def _app_link(text: str, context: Context) -> Faults:
    if not _APP_LINK.match(text):
        yield MISSING_ATTRIBUTE.at(TAG, attribute="hreflang")


# The address of a link that has a language, or is for another medium, or is for an app.
ALTERNATE = Part("href", addresses.ALTERNATE)
_FOR_MEDIUM = Part("href", addresses.ALTERNATE)
_FOR_APP = Part("href", Field(str, _app_link, written_as="attribute"))
LINK_ADDRESSES = ALTERNATE, _FOR_MEDIUM, _FOR_APP


def code_of(link: Element) -> str:
    code = link.attributes.get("hreflang")
    return code.value if code else ""


def _is_alternate(link: Element) -> bool:
    rel = link.attributes.get("rel")
    return rel is None or rel.value.lower().split() == ["alternate"]


def link_address(link: Element) -> dict[str, Part]:
    if "hreflang" in link.attributes:
        return {"href": ALTERNATE}
    if "media" in link.attributes:
        return {"href": _FOR_MEDIUM}
    return {"href": _FOR_APP} if _is_alternate(link) and not respelt(link, "hreflang") else {}


def check_link(node: Node) -> FaultsAndMarks:
    link = node.element
    rel, code, href = map(link.attributes.get, ("rel", "hreflang", "href"))
    if rel is None:
        after_name = link.name_span[1], link.name_span[1]
        fix = respelt(link, "rel") or (safe if code else suggest)(after_name, ' rel="alternate"')
        yield MISSING_ATTRIBUTE.at(link.tag, fix, attribute="rel")
    elif not _is_alternate(link):
        yield (WRONG_RELATION if code else OTHER_RELATION).at(rel.value_span)
    if code:
        yield from hreflang_faults(code.value, code.value_span)
    elif meant := respelt(link, "hreflang"):
        yield MISSING_ATTRIBUTE.at(link.tag, meant, attribute="hreflang")
        yield Mark(Topic.UNSURE_ENTRY, "", link.tag)
    if href is None or href.number is None:
        yield MISSING_ATTRIBUTE.at(link.tag, respelt(link, "href"), attribute="href")
        yield Mark(Topic.UNSURE_ENTRY, "", link.tag)
