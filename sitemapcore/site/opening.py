"""From paths, or from files in memory, to a checked site."""

import io
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from datetime import datetime
from pathlib import Path
from time import monotonic
from typing import IO, TYPE_CHECKING, Literal, NamedTuple

from sitemapcore.engine.fileset import FileSet, Options, is_address
from sitemapcore.limits import MAX_INPUT_BYTES
from sitemapcore.operations.refusal import Refusal
from sitemapcore.reading.faults import NOT_UTF8
from sitemapcore.reading.source import load
from sitemapcore.site import archives, disk
from sitemapcore.site.building import build_of, head_of
from sitemapcore.site.discovery import Member, discover, from_bytes, is_robots, may_matter
from sitemapcore.syntax.hosting import Head

if TYPE_CHECKING:
    from sitemapcore.site.comparison import Side

# Files beyond so many characters are kept compressed, which takes time but far less memory.
_UNSHELVED = 300_000_000
_HEAD = 4
_PROGRESS_STEP = 200


class _Opened(NamedTuple):
    member: Member
    role: Literal["sitemap", "robots", "other"]
    # The zip that it is in, if any.
    archive: str = ""


def open_site(
    source: Sequence[str] | Mapping[str, bytes],
    options: Options,
    now: datetime | None = None,
    progress: Callable[[int, float], None] | None = None,
    with_pages: bool = True,
) -> FileSet:
    """`source` is paths, or the files of one folder by name. A robots.txt in `options` overrules.

    `progress` is told how many files have been read, and then what share of the rest is done.
    """
    if options.url and not is_address(options.url):
        raise Refusal("address", url=options.url)
    files, all_robots, unpacked = FileSet(now), {}, Counter[str]()
    files.configure(options)
    progress = progress or (lambda count, share: None)
    heads: dict[str, Head | None] = {}
    for member, role, archive in _members(source):
        if role == "other":
            heads[member.name] = head_of(member) if with_pages else None
            if len(heads) % _PROGRESS_STEP == 0:
                progress(len(heads), 0)
        elif role == "robots":
            all_robots[member.name] = member.content()
        elif member.name not in files.documents:
            size = _add(files, member)
            if archive:
                unpacked[archive] += size
                archives.require_within_limit(unpacked[archive], archive)
            progress(len(files.documents), 0)
    files.build = build_of(heads.items())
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


def open_side(source: str | Mapping[str, bytes] | bytes, name: str) -> "Side":
    """One side of a comparison: a site, a sitemap, or any list of addresses."""
    from sitemapcore.site.comparison import side_of_file, side_of_site

    if isinstance(source, str) and not (Path(source).is_dir() or source.lower().endswith(".zip")):
        source = disk.read(source, MAX_INPUT_BYTES + 1)
    if isinstance(source, bytes):
        return side_of_file(source, name)
    own = [source] if isinstance(source, str) else source
    return side_of_site(open_site(own, Options(), with_pages=False), name)
