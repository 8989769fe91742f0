"""Reads the pages of a built site, each once. Only what their heads say is kept."""

import json
import re
from codecs import BOM_UTF8, BOM_UTF16_BE, BOM_UTF16_LE
from collections.abc import Iterable, Mapping
from typing import Any

from sitemapcore.hosts import RULE_FILES, kind_of_rules
from sitemapcore.inputs.members import Member
from sitemapcore.limits import MAX_PAGE_BYTES, MAX_RULES_BYTES
from sitemapcore.patterns import pattern
from sitemapcore.refusal import Refusal
from sitemapcore.site.build import Build, Response
from sitemapcore.site.head import Head

_PAGE_NAME = pattern(r"(?i)\.x?html?$")
# A static copy of a site keeps the feed at `/feed/` as `feed/index.html`.
_FEED = re.compile(rb"\s*+(?:<\?[^>]*+>\s*+)*+<(?:rss|feed)\b")
_EMPTY = Head(is_empty=True)
# A browser takes a file for binary if its start has one of these bytes (WHATWG MIME Sniffing, 7.1).
_BINARY = re.compile(rb"[\0-\x08\x0b\x0e-\x1a\x1c-\x1f]")
_SNIFFED_BYTES = 1_445


def head_of(member: Member) -> Head | None:
    """What a page's head says, or None for a file that is not a page."""
    is_named_as_page = _PAGE_NAME.search(member.name)
    if not is_named_as_page and "." in member.name.rpartition("/")[2]:
        return None
    return head_of_content(member.read(MAX_PAGE_BYTES), is_html=bool(is_named_as_page))


def head_of_content(content: bytes, is_html: bool) -> Head | None:
    """What the head of a file or a recorded answer says, or None if the content is no page.

    `is_html` says that its name or Content-Type promises a page. Blank or binary content then
    counts as an empty page.
    """
    from sitemapcore.site.html_head import read_head

    if _FEED.match(content):
        return None
    if head := read_head(content[:MAX_PAGE_BYTES]):
        return head
    return _EMPTY if is_html and (is_blank(content) or is_binary(content)) else None


def is_blank(content: bytes) -> bool:
    """Whether the content has nothing but white space and the bytes of a byte order mark."""
    return not content.lstrip(b" \t\r\n\f" + BOM_UTF8 + BOM_UTF16_LE)


def is_binary(content: bytes) -> bool:
    is_utf16 = content.startswith((BOM_UTF16_LE, BOM_UTF16_BE))
    return not is_utf16 and bool(_BINARY.search(content, 0, _SNIFFED_BYTES))


def text_of(member: Member) -> str | None:
    """The content of a file that tells the host what to do, or None for any other."""
    if not (member.name.rpartition("/")[2] == "CNAME" or kind_of_rules(member.name)):
        return None
    content = member.read(MAX_RULES_BYTES + 1)
    if len(content) > MAX_RULES_BYTES:
        raise Refusal("rules.size", file=member.name, limit=MAX_RULES_BYTES // 2**20)
    # Read as UTF-8, such a file has no valid line, and the site would pass as one without rules.
    if b"\0" in content and kind_of_rules(member.name) in RULE_FILES:
        raise Refusal("rules.encoding", file=member.name)
    return content.decode("utf-8-sig", "replace")


def build_of(
    heads: Mapping[str, Head | None],
    texts: Mapping[str, str] = {},
    responses: Mapping[str, Response] = {},
) -> Build | None:
    """The build of these files, or None if they show nothing of what the host answers."""
    if any(heads.values()):
        return Build(heads, texts, responses)
    rules = {name: text for name, text in texts.items() if kind_of_rules(name)}
    return Build({}, rules, responses) if rules or responses else None


def build_as_json(build: Build) -> str:
    """The form in which the page keeps a build, so that undoing and restarting read no file."""
    return json.dumps([build.heads, build.texts, build.responses])


def build_from(builds: Iterable[str], made: Iterable[str] = ()) -> Build | None:
    """Joins builds that were kept as JSON. `made` names files that were added to their folders."""
    heads: dict[str, Head | None] = dict.fromkeys(made)
    texts: dict[str, str] = {}
    responses: dict[str, Response] = {}
    for more_heads, more_texts, more_responses in map(json.loads, builds):
        for name, fields in more_heads.items():
            heads[name] = Head(*_tuples(fields)) if fields else None
        texts |= more_texts
        for address, fields in more_responses.items():
            response = Response(*_tuples(fields))
            if address not in responses or response.supersedes(responses[address]):
                head = Head(*response.head) if response.head else None
                responses[address] = response._replace(head=head)
    return build_of(heads, texts, responses)


def _tuples(values: list[Any]) -> tuple[Any, ...]:
    """Turns the lists that JSON made of tuples back into tuples, at any depth."""
    return tuple([_tuples(value) if isinstance(value, list) else value for value in values])
