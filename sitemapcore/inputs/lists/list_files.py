"""The texts of lists that are given by themselves, in folders or in archives."""

from collections.abc import Iterable, Iterator

from sitemapcore.hosts import kind_of_rules
from sitemapcore.inputs.archives import members_of_archive
from sitemapcore.inputs.kinds import (
    first_text,
    is_archive,
    is_named_like_sitemap,
    is_recording,
    is_robots,
)
from sitemapcore.inputs.lists.spreadsheets import TABLE_NAME
from sitemapcore.inputs.members import Folder, Member
from sitemapcore.patterns import pattern
from sitemapcore.reading.source import decode, unpack
from sitemapcore.refusal import Refusal

# Workbooks and nested archives cannot be read. They match so that they are refused, not skipped.
_LIST_NAME = pattern(r"(?i)\.(?:[ct]sv|txt|zip|xlsx?|ods)(?:\.gz)?$")
_SITE_NAME = pattern(r"(?i)\.(?:xml|html?)(?:\.gz)?$|(?<![^/])(?:robots|sitemap[^/]*)\.txt")
_MARKUP = pattern(r"\A[\s\ufeff\ufffd]*+<|<\?xml |<urlset")
_START_BYTES = 4_096


def holds_lists(files: Iterable[Folder | Member]) -> bool:
    """Whether these are lists, and not sitemaps or a site. It reads only names and first bytes.

    It goes through a folder's members, so they must be a list if they are to be read afterwards.
    """
    for file in files:
        if isinstance(file, Member) and not is_archive(file):
            if _MARKUP.search(first_text(file, _START_BYTES)) or _is_of_site(file):
                return False
            continue
        has_table = False
        for member in _members(file):
            if _SITE_NAME.search(member.name):
                return False
            has_table = has_table or bool(TABLE_NAME.search(member.name))
        if not has_table:
            return False
    return True


def _is_of_site(file: Member) -> bool:
    """Whether a file is a text sitemap, a robots.txt, a recording or a host's rules."""
    is_text_sitemap = ".txt" in file.name and is_named_like_sitemap(file.name)
    return (
        is_text_sitemap or is_robots(file) or is_recording(file) or bool(kind_of_rules(file.name))
    )


def texts_of(files: Iterable[Folder | Member]) -> Iterator[tuple[str, str]]:
    """The name and the text of each file that may hold a list."""
    for file in files:
        if isinstance(file, Member) and not is_archive(file):
            yield file.name, _text(file)
            continue
        members = [member for member in _members(file) if _LIST_NAME.search(member.name)]
        if not members:
            raise Refusal("no-list", file=file.name)
        yield from ((member.name, _text(member)) for member in members)


def _members(container: Folder | Member) -> Iterator[Member]:
    """The files in a folder or an archive, with those of any zip that the folder holds."""
    if isinstance(container, Member):
        yield from members_of_archive(container, f"{container.name}/")
        return
    for member in container.members:
        if member.name.lower().endswith(".zip"):
            yield from _members(member)
        else:
            yield member


def _text(file: Member) -> str:
    content, _ = unpack(file.content())
    if not isinstance(content, bytes):
        raise Refusal("no-list", file=file.name)
    # Excel's "Unicode text" and the exports of some tools are UTF-16.
    is_utf16 = content.startswith((b"\xff\xfe", b"\xfe\xff")) or content[1:8:2] == bytes(4)
    text = content.decode("utf-16", "replace") if is_utf16 else decode(content).text
    if "\0" in text[:_START_BYTES]:
        raise Refusal("no-list", file=file.name)
    return text
