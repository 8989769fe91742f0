"""Reads what an HTML page tells a crawler about itself. Nothing in it is run or fetched."""

import re
from codecs import BOM_UTF8, BOM_UTF16_BE, BOM_UTF16_LE
from contextlib import suppress
from html import unescape
from html.entities import html5
from html.parser import HTMLParser
from itertools import islice
from typing import Any, get_type_hints

from sitemapcore.patterns import pattern
from sitemapcore.site.head import Attributes, FromTags, Head

_MOST_ASSETS = 3

_CHARSET = pattern(r"""(?i)<meta\s[^<>]*?charset\s*=[\s"']*+([\w-]+)""")
# Python has more codecs than browsers do, and some of them are not for text.
_LEGACY_CHARSET = pattern(r"(?i)iso-?8859|windows-|cp12|latin|shift|euc-|gb|big5|koi8")
_DOCUMENT = pattern(r"(?i)<(?:!doctype html|html|head|title)\b")
_FIELDS: dict[str, FromTags] = {
    name: source
    for name, hint in get_type_hints(Head, include_extras=True).items()
    for source in getattr(hint, "__metadata__", ())
}
_ATTRIBUTES = r"""(?:[^>=]++|=\s*+(?:"[^"]*+"|'[^']*+')?+)*+>?"""
_TAG = pattern(rf"<{_ATTRIBUTES}")
_REFERENCE = pattern(r"&([a-zA-Z0-9]++[;=]?)")
_HEAD_ELEMENTS = {"html", "head", "base", "basefont", "bgsound", "link", "meta"}
_HEAD_ELEMENTS |= {"title", "script", "style", "template", "noscript", "noframes"}

# Assets and a generator's marks may stand anywhere, and parsing whole pages for them is too slow.
# The lookahead at the first two letters changes nothing, but passes over other tags faster.
_TRACE = pattern(
    rf"(?is)<(?=[!slm][-cie])(?:!--.*?(?:-->|\Z)"
    rf"|(?:script|link|meta(?=[^<>]*generator))\b{_ATTRIBUTES}[^<]{{0,30}})"
)
_ASSET = pattern(
    r"""(?i)<(?:script\b[^>]*?\ssrc|link\b(?=[^>]*stylesheet)[^>]*?\shref)\s*=\s*"""
    r"""(?:"(/(?!/)[^"]*)|'(/(?!/)[^']*)|(/(?!/)[^\s>]*))"""
)
_NAMED_GENERATOR = pattern(
    r"""(?im)^<meta\b[^>]*?\scontent=["']?"""
    r"(hugo|jekyll|astro|next\.js|docusaurus|vitepress|mkdocs|sphinx)\b"
)
# Each generator, with the mark that it leaves even where no meta tag names it.
_GENERATORS = {
    "Hugo": None,
    "Jekyll": "<!-- Begin Jekyll SEO tag",
    "Astro": "/_astro/",
    "Next.js": "/_next/static/",
    "Docusaurus": None,
    "VitePress": "__VP_HASH_MAP__",
    "MkDocs": "MkDocs version :",
    "Sphinx": "_static/documentation_options.js",
}
_APP_SCRIPT = pattern(r"""(?i)<script\b[^<>]*?\s(?:src\s*=|type=["']?module)""")
_UNSEEN = "|".join(
    rf"<{name}\b.*?(?:</{name}>|\Z)" for name in ("script", "style", "title", "noscript", "svg")
)
# Matches a page that shows fewer than 40 characters: enough for a name and "Loading...".
_NEARLY_BLANK = pattern(
    rf"(?is)(?:(?:\s++|{_UNSEEN}|<!--.*?(?:-->|\Z)|<{_ATTRIBUTES})*+[^<]?+){{40}}+"
)


def _tags_of(sources: list[FromTags]) -> str:
    """A pattern for the start of every tag that a field is read from, and of few others."""
    words: dict[str, set[str]] = {}
    for source in sources:
        words.setdefault(source.element, set()).update(source.words or [source.attribute])
    tags = (
        rf"{element}[\s/][^<]*?(?:{'|'.join(map(re.escape, sorted(its)))})"
        for element, its in words.items()
    )
    # The lookahead at the first letter changes nothing, but passes over other tags faster.
    return f"(?i)<(?=[{''.join(element[0] for element in words)}])(?:{'|'.join(tags)})"


# Parsing is slow, so it stops after the last match.
_WANTED_TAG = pattern(_tags_of(list(_FIELDS.values())))


class _Reader(HTMLParser):
    """Collects the tags of each field that is read from tags."""

    # A crawler that runs scripts takes the content of these elements for text, not for tags.
    CDATA_CONTENT_ELEMENTS = (  # type: ignore[misc]
        *("script", "style", "title", "textarea", "template", "noscript", "noframes", "iframe"),
    )

    def __init__(self) -> None:
        super().__init__()
        self._in_body = False
        self.tags: dict[str, list[Attributes]] = {}

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        self._in_body |= tag not in _HEAD_ELEMENTS
        # Google obeys a meta tag anywhere, but a link only in the head.
        if tag == "link" and self._in_body:
            return
        attributes = {name: (value or "").strip() for name, value in reversed(attrs)}
        for field, (element, attribute, words, _) in _FIELDS.items():
            if element == tag and attribute in attributes:
                given = attributes[attribute].lower().split()
                if not words or any(word in given for word in words):
                    self.tags.setdefault(field, []).append(attributes)

    def handle_endtag(self, tag: str) -> None:
        # `</head>` is not among these: HTML moves a link that directly follows it into the head.
        self._in_body |= tag in ("body", "html", "br")

    def handle_data(self, data: str) -> None:
        self._in_body |= not self.cdata_elem and bool(data.strip(" \t\n\f\r"))


def read_head(content: bytes) -> Head | None:
    """What a page's head says, or None if the content is not a whole HTML page."""
    text = _decode(content)
    last = max((found.start() for found in _WANTED_TAG.finditer(text)), default=-1)
    if last < 0 and not _DOCUMENT.search(text):
        return None
    reader = _Reader()
    last_tag = _TAG.match(text, last) if last >= 0 else None
    try:
        reader.feed(_escape_ampersands(text[: last_tag.end()]) if last_tag else "")
    except (AssertionError, ValueError):
        # The parser raises these at a broken `<![` or an endless `&#99…`. The tags before it count.
        reader.reset()
    read: dict[str, Any] = {field: _FIELDS[field].read(tags) for field, tags in reader.tags.items()}
    traces = _TRACE.findall(text)
    is_shell = any(map(_APP_SCRIPT.match, traces)) and bool(_NEARLY_BLANK.fullmatch(text))
    generator = _generator("\n".join(traces))
    return Head(assets=_assets(traces), generator=generator, is_shell=is_shell, **read)


def _decode(content: bytes) -> str:
    """Decodes by the byte order mark, else by the declared charset, else as UTF-8."""
    if content.startswith((BOM_UTF16_LE, BOM_UTF16_BE)):
        return content.decode("utf-16", "replace")
    declared = _CHARSET.search(content[:4096].decode("latin-1"))
    if declared and _LEGACY_CHARSET.match(declared[1]) and not content.startswith(BOM_UTF8):
        with suppress(LookupError):
            return content.decode(declared[1], "replace")
    return content.decode("utf-8-sig", "replace")


def _escape_ampersands(markup: str) -> str:
    """Escapes each `&` that starts no whole character reference.

    In an attribute, `&region=` is not `®ion=`, but only the newest versions of Python know that.
    """
    return _REFERENCE.sub(lambda name: name[0] if name[1] in html5 else f"&amp;{name[1]}", markup)


def _assets(traces: list[str]) -> tuple[str, ...]:
    found = islice(filter(None, map(_ASSET.match, traces)), _MOST_ASSETS)
    return tuple(unescape(_escape_ampersands("".join(asset.groups("")))) for asset in found)


def _generator(traces: str) -> str:
    if named := _NAMED_GENERATOR.search(traces):
        return next((name for name in _GENERATORS if name.lower() == named[1].lower()), "")
    return next((name for name, mark in _GENERATORS.items() if mark and mark in traces), "")
