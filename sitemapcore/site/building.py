"""Reads the pages of a built site, each once. Only what their heads say is kept."""

import re
from collections.abc import Mapping

from sitemapcore.hosting.build import Build
from sitemapcore.limits import MAX_PAGE_BYTES
from sitemapcore.patterns import pattern
from sitemapcore.site.members import Member
from sitemapcore.syntax.head import Head

_PAGE_NAME = pattern(r"(?i)\.x?html?$")
# A static copy of a site keeps the feed at `/feed/` as `feed/index.html`.
_FEED = re.compile(rb"\s*+(?:<\?[^>]*+>\s*+)*+<(?:rss|feed)\b")


def head_of(member: Member) -> Head | None:
    """What a page's head says, or None for a file that is not a page."""
    is_named = _PAGE_NAME.search(member.name)
    if not is_named and "." in member.name.rpartition("/")[2]:
        return None
    from sitemapcore.syntax.html_head import read_head

    content = member.read(MAX_PAGE_BYTES)
    is_page = (is_named or content.lstrip()[:1] == b"<") and not _FEED.match(content)
    return read_head(content) if is_page else None


def text_of(member: Member) -> str | None:
    """The content of a file that tells the host what to do, or None for any other."""
    is_for_host = member.name.rpartition("/")[2] == "CNAME"
    return member.start().decode("utf-8-sig", "replace") if is_for_host else None


def build_of(heads: Mapping[str, Head | None], texts: Mapping[str, str] = {}) -> Build | None:
    """The build with these files, or None if none is a page, as in a folder of sitemaps alone."""
    return Build(heads, texts) if any(heads.values()) else None
