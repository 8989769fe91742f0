"""From paths, or from files in memory, to a checked site."""

import io
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from datetime import datetime
from pathlib import Path
from time import monotonic
from typing import IO, NamedTuple

from sitemapcore.engine.fileset import FileSet, Options, is_address
from sitemapcore.limits import MAX_INPUT_BYTES
from sitemapcore.operations.refusal import Refusal
from sitemapcore.reading.faults import NOT_UTF8
from sitemapcore.reading.source import load
from sitemapcore.site import archives, disk
from sitemapcore.site.discovery import Member, discover, from_bytes, is_robots, may_matter

# Files beyond so many characters are kept compressed, which takes time but far less memory.
_UNSHELVED = 300_000_000
_HEAD = 4


class _Opened(NamedTuple):
    member: Member
    is_robots: bool = False
    # The zip that it is in, if any.
    archive: str = ""


def open_site(
    source: Sequence[str] | Mapping[str, bytes],
    options: Options,
    now: datetime | None = None,
    progress: Callable[[int, float], None] | None = None,
) -> FileSet:
    """`source` is paths, or the files of one folder by name. A robots.txt in `options` overrules.

    `progress` is told how many files have been read, and then what share of the rest is done.
    """
    if options.url and not is_address(options.url):
        raise Refusal("address", url=options.url)
    files, all_robots, unpacked = FileSet(now), {}, Counter[str]()
    files.configure(options)
    progress = progress or (lambda count, share: None)
    for member, for_robots, archive in _members(source):
        if for_robots:
            all_robots[member.name] = member.content()
        elif member.name not in files.documents:
            size = _add(files, member)
            if archive:
                unpacked[archive] += size
                archives.require_within_limit(unpacked[archive], archive)
            progress(len(files.documents), 0)
    if not files.documents:
        # Alone, robots.txt was taken for the sitemap, and the finding says what it is.
        _add(files, from_bytes(*all_robots.popitem()))
    if all_robots and not files.robots_name:
        if len(set(all_robots.values())) > 1:
            raise Refusal("robots.several", files=", ".join(all_robots))
        name, content = min(all_robots.items())
        files.configure(options._replace(robots=robots_text(name, content), robots_name=name))
    while (done := files.work(monotonic() + 0.5)) < 1:
        progress(len(files.documents), done)
    return files


def robots_text(name: str, content: bytes) -> str:
    """A stray byte, as in a comment, does no harm; in any other flawed file no rule would match."""
    source = load(content)
    if source.flaw and source.flaw.rule is not NOT_UTF8:
        raise Refusal("robots", file=name)
    return source.text


def _add(files: FileSet, member: Member) -> int:
    held = sum(own.length for own in files.documents.values() if not own.is_shelved)
    document = files.open(member.name, member.name, load(member.content(), member.name))
    if held > _UNSHELVED:
        document.work()
        document.shelve()
    return document.size


def _members(source: Sequence[str] | Mapping[str, bytes]) -> Iterator[_Opened]:
    if isinstance(source, Mapping):
        yield from _discovered(from_bytes(*own) for own in source.items() if may_matter(own[0]))
        return
    for path in dict.fromkeys(source):
        if path != "-" and Path(path).is_dir():
            yield from _discovered(disk.members_of_folder(path), path)
        elif path != "-" and Path(path).is_file() and archives.is_zip(path, disk.read(path, _HEAD)):
            with Path(path).open("rb") as file:
                yield from _in_zip(file, path)
        else:
            # A pipe can be read only once, so a zip that comes through one is held in memory.
            content = disk.read(path, MAX_INPUT_BYTES + 1)
            if archives.is_zip(path, content):
                yield from _in_zip(io.BytesIO(content), path)
            else:
                yield _Opened(from_bytes(path, content), is_robots(path, content))


def _in_zip(file: IO[bytes], path: str) -> Iterator[_Opened]:
    return _discovered(archives.members_of_zip(file, path, f"{path}/"), path, path)


def _discovered(members: Iterable[Member], place: str = "", archive: str = "") -> Iterator[_Opened]:
    sitemaps, robots = discover(members, place)
    yield from (_Opened(member, False, archive) for member in sitemaps)
    if robots:
        yield _Opened(robots, True)
