"""What the headers of a response add to a page. A recording and a host's rules both send them."""

from collections.abc import Iterable
from typing import NamedTuple

from sitemapcore.hosting.answers import HostRule, Page
from sitemapcore.patterns import pattern
from sitemapcore.syntax.head import refresh_target, says_noindex

# The headers that bear on indexing, in small letters. No other is ever kept.
INDEXING_HEADERS = ("x-robots-tag", "link", "refresh")

# One link of a Link header (RFC 8288): its address, and its parameters up to the next comma.
_LINK = pattern(r'<([^<>]*+)>((?:[^",<]++|"[^"]*+")*+)')
_RELATIONS = pattern(r'(?i);\s*+rel\s*+=\s*+(?:"([^"]*+)"|([^\s;]++))')


class Header(NamedTuple):
    """One header of a response, with the host's rule that sends it, if a rule does."""

    name: str
    value: str
    rule: HostRule | None = None


def with_headers(page: Page, headers: Iterable[Header]) -> Page:
    """The page as a crawler sees it when it arrives with these headers."""
    for header in headers:
        name = header.name.lower()
        if name == "x-robots-tag" and says_noindex(header.value):
            page = page._replace(has_noindex_header=True, rule=header.rule)
        elif name == "link" and (canonical := _canonical_link(header.value)):
            page = page._replace(canonical_header=canonical, rule=page.rule or header.rule)
        elif name == "refresh" and (target := refresh_target(header.value)):
            page = page._replace(refresh_header=target, rule=page.rule or header.rule)
    return page


def _canonical_link(value: str) -> str:
    for address, parameters in _LINK.findall(value):
        relations = _RELATIONS.search(parameters)
        if relations and "canonical" in (relations[1] or relations[2] or "").lower().split():
            return str(address).strip()
    return ""
