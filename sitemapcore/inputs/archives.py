"""Reads the files in a zip, a tar or a recording. Nothing is written to disk.

As in a folder, a link is followed only if it leads to a file in the same archive.
"""

import io
import stat
import zlib
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from functools import partial
from typing import IO, TYPE_CHECKING

from sitemapcore.hosts import kind_of_rules
from sitemapcore.inputs.archive_links import LONGEST_TARGET, link_end
from sitemapcore.inputs.kinds import TAR_NAME, may_be_sitemap
from sitemapcore.inputs.members import Member, from_bytes, link, may_matter
from sitemapcore.inputs.recordings import Exchange
from sitemapcore.limits import MAX_INPUT_BYTES, MAX_PAGE_BYTES, MAX_ZIP_BYTES, MAX_ZIP_FILES
from sitemapcore.reading.source import unpack
from sitemapcore.refusal import Refusal

if TYPE_CHECKING:
    from zipfile import ZipFile, ZipInfo

_ZIP_MARK = b"PK"


def exchanges_in(recording: Member) -> Iterator[Exchange]:
    """The answers in a recording. It refuses one that is damaged, too large or empty."""
    from sitemapcore.inputs.warcs import exchanges

    name, count = recording.name, 0
    with _refusing_damage(name, kind="recording"):
        watch = partial(_require_within_limits, name, kind="recording")
        for count, exchange in enumerate(exchanges(_stream(recording), watch), 1):
            watch(0, count)
            yield exchange
    if not count:
        raise Refusal("recording.empty", file=name)


def members_of_archive(archive: Member, prefix: str) -> Iterable[Member]:
    """The archive's files that may matter, with `prefix` before their names."""
    file = _stream(archive)
    read = _in_zip if archive.read(len(_ZIP_MARK)) == _ZIP_MARK else _in_tar
    return read(file, archive.name, prefix)


def require_intact(sitemaps: Iterable[Member], name: str) -> None:
    """Refuses an archive whose sitemaps are damaged, or too large once gzip is unpacked too."""
    size = 0
    for sitemap in sitemaps:
        plain, _ = unpack(content := sitemap.content())
        size += len(plain if isinstance(plain, bytes) else content)
        _require_within_limits(name, size)


def _stream(archive: Member) -> IO[bytes]:
    return archive.open() if archive.open else io.BytesIO(archive.content())


def _in_zip(file: IO[bytes], name: str, prefix: str) -> Iterable[Member]:
    from zipfile import ZipFile

    with _refusing_damage(name):
        try:
            # The zip tools of Linux and macOS write UTF-8 without setting the flag that says so.
            archive = ZipFile(file, metadata_encoding="utf-8")
        except UnicodeDecodeError:
            archive = ZipFile(file)
    infos = [info for info in archive.infolist() if not _path(info.filename).endswith("/")]
    _require_within_limits(name, sum(info.file_size for info in infos), len(infos))
    files = {_path(info.filename): info for info in infos}
    paths = list(filter(may_matter, files))
    # GitHub Pages keeps a site as a zip that holds one tar.
    if len(paths) == 1 and TAR_NAME.search(paths[0]):
        return _in_tar(_open_zipped(archive, files[paths[0]], name), name, prefix)
    targets = {
        path: _read_zipped(archive, info, name, LONGEST_TARGET).decode(errors="replace")
        for path, info in files.items()
        if stat.S_ISLNK(info.external_attr >> 16)
    }
    # For each path, the file that it names or links to. It is None for a link that leads to none.
    ends = {path: files.get(link_end(path, targets) if path in targets else path) for path in paths}
    _require_within_limits(name, sum(info.file_size for info in ends.values() if info))
    return [
        Member(prefix + path, partial(_read_zipped, archive, info, name))
        if info
        else link(prefix + path)
        for path, info in ends.items()
    ]


def _open_zipped(archive: "ZipFile", info: "ZipInfo", name: str) -> IO[bytes]:
    from zipfile import ZIP_DEFLATED, ZIP_STORED

    # With other methods `zipfile` cannot limit how much it unpacks, so a zip bomb would go off.
    if info.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
        raise Refusal("zip", file=name)
    with _refusing_damage(name):
        return archive.open(info)


def _read_zipped(archive: "ZipFile", info: "ZipInfo", name: str, most: int) -> bytes:
    with _refusing_damage(name), _open_zipped(archive, info, name) as file:
        return file.read(min(most, info.file_size + 1))


def _in_tar(file: IO[bytes], name: str, prefix: str) -> Iterator[Member]:
    """The members of a tar.

    Going back in gzip means starting over, so each file is read into memory as it passes. The files
    that links lead to are read in a second pass.
    """
    from tarfile import TarError

    from sitemapcore.inputs.tars import entries

    watch = partial(_require_within_limits, name)
    size = 0
    sizes: dict[str, int] = {}
    # The target of each symbolic link and each hard link, by the link's path.
    symbolic: dict[str, str] = {}
    hard: dict[str, str] = {}
    with _refusing_damage(name, TarError):
        for count, (info, read) in enumerate(entries(file, watch), 1):
            size += info.size
            watch(size, count)
            path = _path(info.name)
            if read:
                sizes[path] = info.size
                yield from _members_of_entry([path], read, info.size, prefix)
            elif info.issym():
                symbolic[path] = info.linkname[:LONGEST_TARGET]
            elif info.islnk():
                hard[path] = _path(info.linkname)
        links_to: dict[str, list[str]] = {}
        for path in filter(may_matter, [*symbolic, *hard]):
            end = link_end(hard.get(path, path), symbolic)
            # A symbolic link may in turn lead to a hard link.
            end = hard.get(end, end)
            if end in sizes:
                size += sizes[end]
                links_to.setdefault(end, []).append(path)
            else:
                yield link(prefix + path)
        watch(size)
        if not links_to:
            return
        for info, read in entries(file, watch):
            if read:
                paths = links_to.get(_path(info.name), [])
                yield from _members_of_entry(paths, read, info.size, prefix)


def _members_of_entry(
    paths: list[str], read: Callable[[int], bytes], size: int, prefix: str
) -> list[Member]:
    """A member for each path that leads to one file of a tar. Of a page, only the start is read."""
    paths = [path for path in paths if may_matter(path)]
    if not paths:
        return []
    is_needed_whole = any(may_be_sitemap(path) or kind_of_rules(path) for path in paths)
    content = read(min(size, MAX_INPUT_BYTES + 1 if is_needed_whole else MAX_PAGE_BYTES))
    return [from_bytes(prefix + path, content) for path in paths]


def _path(name: str) -> str:
    return name.replace("\\", "/").removeprefix("./")


def _require_within_limits(name: str, size: int, count: int = 0, kind: str = "zip") -> None:
    if count > MAX_ZIP_FILES:
        raise Refusal(f"{kind}.files", file=name, limit=MAX_ZIP_FILES)
    if size > MAX_ZIP_BYTES:
        raise Refusal(f"{kind}.size", file=name, limit=MAX_ZIP_BYTES // 2**20)


@contextmanager
def _refusing_damage(name: str, *more: type[Exception], kind: str = "zip") -> Iterator[None]:
    """Turns the errors that a damaged archive raises, and `more`, into a refusal."""
    from zipfile import BadZipFile

    damage: tuple[type[Exception], ...] = (
        BadZipFile,
        zlib.error,
        EOFError,
        OSError,
        RuntimeError,
        ValueError,
        *more,
    )
    try:
        yield
    except damage as error:
        raise Refusal(kind, file=name) from error
