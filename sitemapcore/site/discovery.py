"""Finds the sitemaps and robots.txt among the files of a folder or a zip, by their content."""

import re
import zlib
from collections.abc import Callable, Iterable, Iterator
from typing import Literal, NamedTuple

from sitemapcore.engine.fileset import FileSet
from sitemapcore.hosting.file_names import match
from sitemapcore.limits import MAX_INPUT_BYTES
from sitemapcore.operations.refusal import Refusal
from sitemapcore.patterns import pattern
from sitemapcore.reading.grammar import PREFIX
from sitemapcore.reading.source import GZIP_MARK, load
from sitemapcore.syntax.unfilled import SOURCE_TYPES

SKIPPED_FOLDERS = (".git", "node_modules", "__MACOSX")

_HEAD = 16_384
# Long comments may stand before the root.
_XML_HEAD = 262_144
_OTHER_TYPE = pattern(
    r"(?i)\.(?:x?html?|css|[cm]?[jt]s|map|json|md|xslt?|xsd|svg|png|jpe?g|gif|webp|avif|ico|pdf"
    r"|woff2?|[ot]tf|eot|mp[34]|webm|wasm|zip|tar|br|py|rb|go|ya?ml|toml|j2|jinja2?|tm?pl|bak|orig"
    rf"|{SOURCE_TYPES})(?:\.gz)?$"
)
_ROOT = pattern(
    r"(?>(?:[\s\ufeff\ufffd]++|<\?(?s:.*?)>|<!--(?s:.*?)-->|<!DOCTYPE[^>]*+>)*)"
    rf"<{PREFIX}(?:(?P<index>sitemapindex)|urlset)\b",
    re.IGNORECASE,
)
_ADDRESS_LINES = pattern(r"[\s\ufeff]*+(?>(?:https?://\S++\s*+)+)")
# A file with such a name is meant for a sitemap, so it is an error if it holds something else.
_SITEMAP_NAME = pattern(r"(?i)sitemap[^/]*\.xml(?:\.gz)?$|(?<![^/])sitemap[-_\d]*\.txt(?:\.gz)?$")
_ROBOTS_NAME = pattern(r"(?i)(?<![^/\\])robots(?: ?\(\d+\))?\.txt$")
_ROBOTS_START = pattern(r"(?i)(?>(?:[\s\ufeff]++|#.*+)*)(?:user-agent|sitemap) *:")


class Member(NamedTuple):
    """A file in a folder or a zip, which is read on demand."""

    # Its path, with `/` between folders.
    name: str
    # Returns at most that many bytes from the start of the file.
    read: Callable[[int], bytes]

    def content(self) -> bytes:
        """Reads up to one byte past the size limit, which is enough to refuse the file."""
        return self.read(MAX_INPUT_BYTES + 1)


class Found(NamedTuple):
    """The sitemaps and the robots.txt of a folder or a zip."""

    sitemaps: list[Member]
    robots: Member | None


def from_bytes(name: str, content: bytes) -> Member:
    return Member(name, lambda most: content[:most])


def may_matter(name: str) -> bool:
    """Whether a path inside the site lies outside the folders that are skipped."""
    return set(name.split("/")).isdisjoint(SKIPPED_FOLDERS)


def is_robots(name: str, head: bytes) -> bool:
    """Whether a file that was opened by itself is robots.txt, even if a browser renamed it."""
    text = _text(head[:_HEAD])
    if _ROBOTS_NAME.search(name):
        return not _ROOT.match(text)
    return bool(_ROBOTS_START.match(text)) and not _SITEMAP_NAME.search(name)


def discover(members: Iterable[Member], place: str = "") -> Found:
    """Finds the sitemaps, indexes first. A feed or other file counts only if it is listed.

    The members must have passed `may_matter`. `place` names the folder or zip in a refusal.
    """
    # Most files can be ruled out by their names, without reading them.
    candidates = (file for file in members if not _OTHER_TYPE.search(file.name))
    by_name = {member.name: member for member in sorted(candidates, key=_natural_order)}
    files = [file for name, file in by_name.items() if not _has_plain_twin(name, by_name)]
    all_robots = (file for file in files if file.name.rpartition("/")[2].lower() == "robots.txt")
    robots = min(all_robots, key=lambda file: file.name.count("/"), default=None)
    roles = {file.name: _role(file) for file in files}
    indexes = [file for file in files if roles[file.name] == "index"]
    has_others = any(roles[file.name] is None for file in files if file is not robots)
    listed = set(match([*{*_listed(indexes, robots)}], [*roles]).values()) if has_others else ()
    others = [
        file for at, file in enumerate(files) if roles[file.name] == "sitemap" or at in listed
    ]
    sitemaps = indexes + [
        file for file in others if roles[file.name] != "index" and file is not robots
    ]
    if not sitemaps:
        raise Refusal("no-sitemap", place=place) if place else Refusal("no-sitemap.among")
    return Found(sitemaps, robots)


def _natural_order(member: Member) -> list[tuple[int, str]]:
    """`sitemap-2` comes before `sitemap-10`."""
    parts = re.split(r"([0-9]+)", member.name)
    return [(len(part) * (at % 2), part) for at, part in enumerate(parts)]


def _has_plain_twin(name: str, names: Iterable[str]) -> bool:
    return name.lower().endswith(".gz") and name[: -len(".gz")] in names


def _role(member: Member) -> Literal["index", "sitemap", None]:
    is_xml = ".xml" in member.name.lower()
    text = _text(member.read(_XML_HEAD if is_xml else _HEAD))
    # Start at the declaration, since a server may have written something else before it.
    if root := _ROOT.match(text, max(text.find("<?xml "), 0) if is_xml else 0) or _ROOT.match(text):
        return "index" if root["index"] else "sitemap"
    is_list = ".txt" in member.name.lower() and _ADDRESS_LINES.fullmatch(_whole_lines(text))
    return "sitemap" if is_list or _SITEMAP_NAME.search(member.name) else None


def _whole_lines(text: str) -> str:
    return text[: text.rfind("\n")] if len(text) >= _HEAD // 2 else text


def _text(head: bytes) -> str:
    if head.startswith(GZIP_MARK):
        try:
            head = zlib.decompressobj(16 + zlib.MAX_WBITS).decompress(head, _XML_HEAD)
        except zlib.error:
            return ""
    # Dropping NULs makes markup in UTF-16 recognisable. The check then reports the encoding.
    return head.replace(b"\0", b"").decode(errors="replace")


def _listed(indexes: list[Member], robots: Member | None) -> Iterator[str]:
    if robots:
        from sitemapcore.rules.robots_file import named_sitemaps

        yield from named_sitemaps(load(robots.content()).text)
    for member in indexes:
        document = FileSet().open(member.name, member.name, load(member.content()))
        document.work()
        yield from (a for entries in document.view.entries for a in entries.addresses.meanings if a)
