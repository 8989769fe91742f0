"""What the headers of a response add to a page. A recording and a host's rules both send them."""

from collections.abc import Iterable
from typing import NamedTuple

from sitemapcore.patterns import pattern
from sitemapcore.site.answers import HostRule, Served
from sitemapcore.site.head import (
    Attributes,
    Head,
    alternates_in,
    canonical_in,
    last_day,
    refresh_target,
    says_noindex,
)

# The headers that bear on indexing, in small letters. No other is ever kept.
INDEXING_HEADERS = ("x-robots-tag", "link", "refresh")

# One link of a Link header (RFC 8288): its address, and its parameters up to the next comma.
_LINK = pattern(r'<([^<>]*+)>((?:[^",<]++|"(?:[^"\\]|\\.)*+")*+)')
_INDEXING_LINK = pattern(r"(?i)canonical|hreflang")
_PARAMETER = pattern(r';\s*+([\w*-]++)\s*+(?:=\s*+(?:"((?:[^"\\]|\\.)*+)"|([^\s;]*+)))?')


class Header(NamedTuple):
    """One header of a response, with the host's rule that sends it, if a rule does."""

    name: str
    value: str
    rule: HostRule | None = None


def with_headers(page: Served, headers: Iterable[Header]) -> Served:
    """The page as a crawler sees it when it arrives with these headers."""
    links: list[Header] = []
    for header in headers:
        name = header.name.lower()
        if name == "x-robots-tag":
            page = _with_directives(page, header)
        elif name == "link":
            links.append(header)
        elif name == "refresh" and (target := refresh_target(header.value)):
            page = page._replace(refresh_header=target, rule=page.rule or header.rule)
    return _with_links(page, links) if links else page


def bears_on_indexing(name: str, value: str) -> bool:
    """Whether a header is worth keeping. In a host's rule, an empty value removes the header."""
    # Some generators write thousands of Link headers, which only preload files.
    is_other_link = name.lower() == "link" and value and not _INDEXING_LINK.search(value)
    return name.lower() in INDEXING_HEADERS and not is_other_link


def _with_directives(page: Served, header: Header) -> Served:
    if says_noindex(header.value):
        return page._replace(has_noindex_header=True, rule=header.rule)
    if day := last_day(header.value):
        earliest = min(day, page.last_day_header or day)
        return page._replace(last_day_header=earliest, rule=page.rule or header.rule)
    return page


def _with_links(page: Served, headers: list[Header]) -> Served:
    """Adds the links of all Link headers together, since HTTP takes them for one list."""
    links = [_attributes(*link) for header in headers for link in _LINK.findall(header.value)]
    # A link with an anchor is about another address.
    links = [link for link in links if "anchor" not in link]
    canonicals = [link for link in links if "canonical" in link.get("rel", "").lower().split()]
    if canonical := canonical_in(canonicals):
        rule = next((header.rule for header in headers if canonical in header.value), None)
        page = page._replace(canonical_header=canonical, rule=page.rule or rule)
    head = page.head or Head()
    known = set(head.alternates)
    if more := tuple(link for link in alternates_in(links) if link not in known):
        page = page._replace(head=head._replace(alternates=head.alternates + more))
    return page


def _attributes(address: str, parameters: str) -> Attributes:
    """A link of a header, as a `<link>` would have it. Of two equal names, the first counts."""
    found = reversed(_PARAMETER.findall(parameters))
    named = {name.lower(): (quoted or bare).strip() for name, quoted, bare in found}
    return named | {"href": address.strip()}
