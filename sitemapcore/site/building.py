"""Reads the pages of a built site, each once. Only what their heads say is kept."""

import re
from codecs import BOM_UTF8
from collections.abc import Mapping

from sitemapcore.hosting.build import Build, Response
from sitemapcore.hosting.choice import kind_of_rules
from sitemapcore.limits import MAX_PAGE_BYTES, MAX_RULES_BYTES
from sitemapcore.operations.refusal import Refusal
from sitemapcore.patterns import pattern
from sitemapcore.site.members import Member
from sitemapcore.syntax.head import Head

_PAGE_NAME = pattern(r"(?i)\.x?html?$")
# A static copy of a site keeps the feed at `/feed/` as `feed/index.html`.
_FEED = re.compile(rb"\s*+(?:<\?[^>]*+>\s*+)*+<(?:rss|feed)\b")
_EMPTY = Head(is_empty=True)


def head_of(member: Member) -> Head | None:
    """What a page's head says, or None for a file that is not a page."""
    is_named = _PAGE_NAME.search(member.name)
    if not is_named and "." in member.name.rpartition("/")[2]:
        return None
    content = member.read(MAX_PAGE_BYTES)
    return head_of_content(content) if is_named or content.lstrip()[:1] == b"<" else None


def head_of_content(content: bytes) -> Head | None:
    from sitemapcore.syntax.html_head import read_head

    if _FEED.match(content):
        return None
    is_blank_or_binary = not content.removeprefix(BOM_UTF8).strip() or b"\0" in content
    return read_head(content[:MAX_PAGE_BYTES]) or (_EMPTY if is_blank_or_binary else None)


def text_of(member: Member) -> str | None:
    """The content of a file that tells the host what to do, or None for any other."""
    if not (member.name.rpartition("/")[2] == "CNAME" or kind_of_rules(member.name)):
        return None
    content = member.read(MAX_RULES_BYTES + 1)
    if len(content) > MAX_RULES_BYTES:
        raise Refusal("rules.size", file=member.name, limit=MAX_RULES_BYTES // 2**20)
    return content.decode("utf-8-sig", "replace")


def build_of(
    heads: Mapping[str, Head | None],
    texts: Mapping[str, str] = {},
    responses: Mapping[str, Response] = {},
) -> Build | None:
    """None if nothing tells what the host answers, as in a folder of sitemaps alone."""
    if any(heads.values()):
        return Build(heads, texts, responses)
    rules = {name: text for name, text in texts.items() if kind_of_rules(name)}
    return Build({}, rules, responses) if rules or responses else None
