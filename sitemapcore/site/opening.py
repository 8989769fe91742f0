"""From paths, or from files in memory, to a checked site."""

import io
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from datetime import datetime
from pathlib import Path
from time import monotonic
from typing import IO, Literal, NamedTuple, TypeAlias

from sitemapcore.engine.document import Document
from sitemapcore.engine.fileset import FileSet, Options, is_address
from sitemapcore.operations.refusal import Refusal, require_readable
from sitemapcore.reading.faults import NOT_UTF8
from sitemapcore.reading.source import load
from sitemapcore.site import archives, disk
from sitemapcore.site.building import build_of, head_of
from sitemapcore.site.discovery import Member, discover, from_bytes, is_robots, may_matter
from sitemapcore.syntax.head import Head

# Paths, or the files of one folder by name.
Given: TypeAlias = Sequence[str] | Mapping[str, bytes]
# Is called with the number of files read so far, and the share of the checking that is done.
Progress: TypeAlias = Callable[[int, float], None]

# Once this many characters are held, further files are kept compressed: slower, but far smaller.
_UNCOMPRESSED = 300_000_000
_HEAD = 4
_PROGRESS_STEP = 200


class _Opened(NamedTuple):
    """A file that was given or discovered, with its role in the site."""

    member: Member
    role: Literal["sitemap", "robots", "other"]
    # The zip that it is in, if any.
    archive: str = ""


def _quiet(files: int, share: float) -> None:
    pass


def open_site(
    source: Given, options: Options, now: datetime | None = None, progress: Progress = _quiet
) -> FileSet:
    """Opens and checks a site. A robots.txt in `options` overrules the one in the site."""
    if options.url and not is_address(options.url):
        raise Refusal("address", url=options.url)
    files = FileSet(now)
    files.configure(options)
    all_robots, others = _take_in(files, source, progress, head_of)
    files.build = build_of(others)
    if all_robots and not files.robots_name:
        if len(set(all_robots.values())) > 1:
            raise Refusal("robots.several", files=", ".join(all_robots))
        name, content = min(all_robots.items())
        files.configure(options._replace(robots=robots_text(name, content), robots_name=name))
    while (done := files.work(monotonic() + 0.5)) < 1:
        progress(len(files.documents), done)
    return files


def read_site(source: Given, progress: Progress = _quiet) -> list[Document]:
    """Reads a site's sitemaps to their ends, without running the rules across files."""
    files = FileSet()
    _take_in(files, source, progress, lambda member: None)
    for done, document in enumerate(files.documents.values()):
        progress(len(files.documents), done / len(files.documents))
        document.work()
        require_readable(document)
    return list(files.documents.values())


def _take_in(
    files: FileSet, source: Given, progress: Progress, read: Callable[[Member], Head | None]
) -> tuple[dict[str, bytes], list[tuple[str, Head | None]]]:
    """Opens the sitemaps. Returns each robots.txt, and what `read` makes of the other files."""
    all_robots, others, unpacked = {}, [], Counter[str]()
    for member, role, archive in _members(source):
        if role == "other":
            others.append((member.name, read(member)))
            if len(others) % _PROGRESS_STEP == 0:
                progress(len(others), 0)
        elif role == "robots":
            all_robots[member.name] = member.content()
        elif member.name not in files.documents:
            size = _add(files, member)
            if archive:
                unpacked[archive] += size
                archives.require_within_limit(unpacked[archive], archive)
            progress(len(files.documents), 0)
    if not files.documents:
        # Only robots.txt was given. Check it as a sitemap, so that a finding says what it is.
        _add(files, from_bytes(*all_robots.popitem()))
    return all_robots, others


def robots_text(name: str, content: bytes) -> str:
    """Decodes robots.txt. Stray bytes are tolerated, but a file that is not text is refused."""
    source = load(content)
    if source.flaw and source.flaw.rule is not NOT_UTF8:
        raise Refusal("robots", file=name)
    return source.text


def _add(files: FileSet, member: Member) -> int:
    held = sum(other.length for other in files.documents.values() if not other.is_compressed)
    document = files.open(member.name, member.name, load(member.content(), member.name))
    if held > _UNCOMPRESSED:
        document.work()
        document.compress()
    return document.size


def _members(source: Given) -> Iterator[_Opened]:
    if isinstance(source, Mapping):
        yield from _discovered(
            from_bytes(name, source[name]) for name in filter(may_matter, source)
        )
        return
    for path in dict.fromkeys(source):
        if path != "-" and Path(path).is_dir():
            yield from _discovered(disk.members_of_folder(path), path)
        elif path != "-" and Path(path).is_file() and archives.is_zip(path, disk.read(path, _HEAD)):
            with Path(path).open("rb") as file:
                yield from _in_zip(file, path)
        else:
            # A pipe can be read only once, so a zip that comes through one is held in memory.
            content = disk.read(path)
            if archives.is_zip(path, content):
                yield from _in_zip(io.BytesIO(content), path)
            else:
                yield _Opened(
                    from_bytes(path, content), "robots" if is_robots(path, content) else "sitemap"
                )


def _in_zip(file: IO[bytes], path: str) -> Iterator[_Opened]:
    return _discovered(archives.members_of_zip(file, path, f"{path}/"), path, path)


def _discovered(members: Iterable[Member], place: str = "", archive: str = "") -> Iterator[_Opened]:
    everything = list(members)
    sitemaps, robots = discover(everything, place)
    yield from (_Opened(member, "sitemap", archive) for member in sitemaps)
    yield from (_Opened(member, "other") for member in everything)
    if robots:
        yield _Opened(robots, "robots")
