"""Writing the user's files."""

import os
import stat
from collections.abc import Mapping
from contextlib import ExitStack, suppress
from pathlib import Path

from sitemapcore.engine.fileset import FileSet
from sitemapcore.inputs import disk
from sitemapcore.reading.elements import INDEX, SITEMAP
from sitemapcore.reading.source import load
from sitemapcore.refusal import Refusal


def packed_for(name: str, content: bytes) -> bytes:
    """The content, gzipped if the name ends in .gz in any letter case."""
    from gzip import compress

    return compress(content, 6, mtime=0) if name.lower().endswith(".gz") else content


def write_sitemaps(folder: Path, texts: Mapping[str, str]) -> None:
    """Writes each text, and updates its gzipped copy if there is one.

    It refuses to overwrite anything but a sitemap.
    """
    twins = {
        f"{name}.gz": text for name, text in texts.items() if (folder / f"{name}.gz").is_file()
    }
    for name in [*texts, *twins]:
        if not _may_hold_sitemap(folder / name):
            raise Refusal("not-a-sitemap", file=str(folder / name))
    for name, text in {**twins, **texts}.items():
        replace(folder / name, packed_for(name, text.encode()))


def _may_hold_sitemap(path: Path) -> bool:
    """True for an XML sitemap or index, and where writing would destroy nothing."""
    if not (path.is_file() and path.stat().st_size):
        return True
    files = FileSet()
    document = files.open(path, path.name, load(disk.read(str(path)), path.name))
    document.work()
    return document.format in (SITEMAP, INDEX)


def replace(path: Path, content: bytes) -> None:
    """Replaces a file's content atomically, and keeps its owner and mode.

    A device, or a file whose owner cannot be set on a new file, is written in place instead.
    """
    try:
        old = _status(path)
        is_device = old and not stat.S_ISREG(old.st_mode)
        if is_device or not _swap(path.resolve(), content, old):
            path.write_bytes(content)
    except OSError as error:
        raise OSError(error.errno, error.strerror, str(path)) from error


def _status(path: Path) -> os.stat_result | None:
    """The file's status, or None if it is absent. Unlike `exists`, a loop of links raises."""
    try:
        return path.stat()
    except FileNotFoundError:
        return None


def _swap(target: Path, content: bytes, old: os.stat_result | None) -> bool:
    """Writes a draft and renames it. Returns False if the draft cannot be given the old owner."""
    draft = target.with_name(f".sitemapcore-{os.getpid()}.tmp")
    try:
        with draft.open("xb") as file:
            is_alike = not old or _make_alike(draft, old)
            # Written even if the owner differs, to find a full disk before writing in place.
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        if is_alike:
            draft.replace(target)
        return is_alike
    finally:
        draft.unlink(missing_ok=True)


def _make_alike(draft: Path, old: os.stat_result) -> bool:
    """Gives the draft the old file's owner and mode. Returns whether the owner could be set."""

    def has_owner() -> bool:
        new = draft.stat()
        return (new.st_uid, new.st_gid) == (old.st_uid, old.st_gid)

    if not has_owner():
        with suppress(OSError):
            os.chown(draft, old.st_uid, old.st_gid)
    # A change of owner clears some bits of the mode, so the mode comes second.
    draft.chmod(stat.S_IMODE(old.st_mode))
    return has_owner()


def write_new(folder: Path, contents: dict[str, bytes]) -> None:
    """Writes all of the files or leaves nothing, not even a folder. It overwrites none."""
    for name in contents:
        if os.path.lexists(folder / name):
            raise Refusal("exists", file=str(folder / name))
    with ExitStack() as undo:
        for level in reversed([folder, *folder.parents]):
            if not os.path.lexists(level):
                level.mkdir()
                undo.callback(level.rmdir)
        for name, content in contents.items():
            undo.callback(_remove, folder / name)
            replace(folder / name, content)
        undo.pop_all()


def _remove(path: Path) -> None:
    with suppress(OSError):
        path.unlink()
