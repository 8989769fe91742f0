"""Reads the user's files and folders from disk."""

import os
import sys
from collections.abc import Iterator
from contextlib import ExitStack, nullcontext
from functools import partial
from pathlib import Path

from sitemapcore.inputs.members import Folder, Member, from_bytes, link, may_matter
from sitemapcore.limits import MAX_INPUT_BYTES
from sitemapcore.refusal import Refusal
from sitemapcore.values.urls import completed


def read(name: str, most: int = MAX_INPUT_BYTES + 1) -> bytes:
    """Reads at most `most` bytes of a file, or of standard input if the name is `-`.

    By default it stops one byte past the size limit, which is enough to refuse the file.
    """
    if not os.path.lexists(name) and _is_address(name):
        raise Refusal("address-as-path", address=name)
    parts = []
    with nullcontext(sys.stdin.buffer) if name == "-" else open(name, "rb") as file:  # noqa: PTH123
        # Asking for the whole limit at once would reserve that much memory, even for a small file.
        step = 2**20 if name == "-" else max(os.fstat(file.fileno()).st_size, 2**16)
        while part := file.read(min(step, most)):
            parts.append(part)
            most -= len(part)
    return b"".join(parts)


def _is_address(name: str) -> bool:
    # `Path` leaves one slash of the two after the scheme.
    return name.lower().startswith(("http:", "https:")) or completed(name, "") is not None


def at_path(path: str, stack: ExitStack) -> Folder | Member:
    """The folder or file that a path names. An archive stays open until the stack closes."""
    if path != "-" and Path(path).is_dir():
        return Folder(path, _members(path))
    if path != "-" and Path(path).is_file():
        return Member(path, partial(read, path), lambda: stack.enter_context(Path(path).open("rb")))
    # A pipe can be read only once, so what comes through one is held in memory.
    return from_bytes(path, read(path))


def _members(folder: str) -> Iterator[Member]:
    """The files that may matter. A link to a folder, or out of this folder, is not followed."""
    top = Path(folder).resolve()
    waiting = [folder.rstrip("/" + os.sep) + "/"]
    while waiting:
        parent = waiting.pop()
        with os.scandir(parent) as entries:
            for entry in entries:
                if not may_matter(entry.name):
                    continue
                name = parent + entry.name
                if entry.is_symlink() and not _is_file_within(Path(name), top):
                    yield link(name)
                elif entry.is_dir():
                    waiting.append(f"{name}/")
                elif entry.is_file():
                    yield Member(name, partial(read, name))


def _is_file_within(path: Path, top: Path) -> bool:
    return path.is_file() and path.resolve().is_relative_to(top)
