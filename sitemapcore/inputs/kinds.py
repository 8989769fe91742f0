"""Tells what a file is, by its name and its first bytes."""

import re
from typing import Literal, TypeAlias

from sitemapcore.inputs.members import START_BYTES, Member
from sitemapcore.patterns import pattern
from sitemapcore.reading.grammar import PREFIX
from sitemapcore.values.unfilled import SOURCE_TYPES

# A "list" is a text file of addresses whose name does not say that it is a sitemap.
SitemapKind: TypeAlias = Literal["index", "sitemap", "list"]

# Long comments may stand before the root.
_XML_START_BYTES = 262_144
_OTHER_TYPE = pattern(
    r"(?i)\.(?:x?html?|css|[cm]?[jt]s|map|json|md|xslt?|xsd|svg|png|jpe?g|gif|webp|avif|ico|pdf"
    r"|woff2?|[ot]tf|eot|mp[34]|webm|wasm|zip|tar|tgz|br|py|rb|go|ya?ml|toml|j2|jinja2?|tm?pl|bak|orig"
    # wget leaves a download that broke off as `sitemap.xml.tmp` or `sitemap.xml.tmp.1`.
    rf"|tmp(?:\.\d+)?|{SOURCE_TYPES})(?:\.gz)?$"
)
_ROOT = pattern(
    r"(?>(?:[\s\ufeff\ufffd]++|<\?(?s:.*?)>|<!--(?s:.*?)-->|<!DOCTYPE[^>]*+>)*)"
    rf"<{PREFIX}(?:(?P<index>sitemapindex)|urlset)\b",
    re.IGNORECASE,
)
ADDRESS_LINE = pattern(r"(?i)https?://\S+")
_ADDRESS_START = pattern(r"(?i)https?:|www\.|/\w")
# A file with such a name is meant for a sitemap, so it is an error if it holds something else.
_SITEMAP_NAME = pattern(r"(?i)sitemap[^/]*\.xml(?:\.gz)?$|(?<![^/])sitemap[-_\d]*\.txt(?:\.gz)?$")
_ROBOTS_NAME = pattern(r"(?i)(?<![^/\\])robots(?: ?\(\d+\))?\.txt$")
_ROBOTS_START = pattern(r"(?i)(?>(?:[\s\ufeff]++|#.*+)*)(?:user-agent|sitemap) *:")
TAR_NAME = pattern(r"(?i)\.(?:tar|tar\.gz|tgz)$")
_TEXT_NAME = pattern(r"(?i)\.(?:xml|txt)[^/\\]*$")
_WARC_NAME = pattern(r"(?i)\.warc(?:\.gz)?$")


def may_be_sitemap(name: str) -> bool:
    """Whether a file's name leaves it open that it is a sitemap. Most names do not."""
    return not _OTHER_TYPE.search(name)


def is_named_like_sitemap(name: str) -> bool:
    return bool(_SITEMAP_NAME.search(base_name(name.partition("?")[0])))


def is_robots(file: Member) -> bool:
    """Whether a file that was given by itself is robots.txt, even if a browser renamed it."""
    text = first_text(file, START_BYTES)
    if _ROBOTS_NAME.search(file.name):
        return not _ROOT.match(text)
    return bool(_ROBOTS_START.match(text)) and not _SITEMAP_NAME.search(file.name)


def kind_of(file: Member, by_name: bool = True) -> SitemapKind | None:
    """Which kind of sitemap a file is, or None if it is none.

    With `by_name`, a file that is named like a sitemap counts as one whatever it holds.
    """
    name = base_name(file.name)
    is_xml = ".xml" in name
    text = first_text(file, _XML_START_BYTES if is_xml else START_BYTES)
    # A server may have written something else before the declaration.
    declaration = max(text.find("<?xml "), 0) if is_xml else 0
    if root := _ROOT.match(text, declaration) or _ROOT.match(text):
        return "index" if root["index"] else "sitemap"
    if by_name and _SITEMAP_NAME.search(name):
        return "sitemap"
    if ".txt" not in name:
        return None
    if "sitemap" in name:
        return "sitemap" if any(map(_ADDRESS_START.match, filled_lines(text))) else None
    return "list" if _are_mostly_addresses(filled_lines(text)) else None


def base_name(name: str) -> str:
    """A file's name without its folders, in small letters."""
    return name.rpartition("/")[2].lower()


def first_text(file: Member, most: int) -> str:
    """The start of a file as text, which is only good enough to tell what the file is."""
    # Dropping NULs makes markup in UTF-16 recognisable. The check then reports the encoding.
    return file.start(most).replace(b"\0", b"").decode(errors="replace")


def filled_lines(text: str) -> list[str]:
    """The lines that are not blank, without the white space around them."""
    lines = map(str.strip, text.lstrip("\ufeff\ufffd").splitlines())
    return [line for line in lines if line]


def _are_mostly_addresses(lines: list[str]) -> bool:
    """Whether most lines are addresses. If exactly half of them are, the first line decides."""
    addresses = sum(bool(ADDRESS_LINE.fullmatch(line)) for line in lines)
    if addresses and 2 * addresses == len(lines):
        return bool(ADDRESS_LINE.fullmatch(lines[0]))
    return 2 * addresses > len(lines)


def is_archive(file: Member) -> bool:
    """Whether to open a file as a site. An archive named like a sitemap is checked as one."""
    if file.name.lower().endswith(".zip") or TAR_NAME.search(file.name):
        return True
    if _TEXT_NAME.search(file.name):
        return False
    start = file.start()
    is_zip = start.startswith((b"PK\x03\x04", b"PK\x05\x06"))
    is_tar = start[257:262] == b"ustar"
    return is_zip or is_tar


def is_recording(file: Member) -> bool:
    return is_named_like_recording(file.name) or file.start(1_024).startswith(b"WARC/")


def is_named_like_recording(name: str) -> bool:
    return bool(_WARC_NAME.search(name))
