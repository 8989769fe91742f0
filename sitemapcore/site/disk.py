"""Reading the user's files and folders."""

import os
import sys
from collections.abc import Iterator
from contextlib import nullcontext
from functools import partial
from pathlib import Path

from sitemapcore.site.discovery import SKIPPED_FOLDERS, Member, may_matter


def read(name: str, most: int) -> bytes:
    """`-` is standard input."""
    parts = []
    with nullcontext(sys.stdin.buffer) if name == "-" else Path(name).open("rb") as file:
        # Asking for the whole limit at once would reserve that much memory, even for a small file.
        step = 2**20 if name == "-" else max(Path(name).stat().st_size, 2**16)
        while part := file.read(min(step, most)):
            parts.append(part)
            most -= len(part)
    return b"".join(parts)


def members_of_folder(folder: str) -> Iterator[Member]:
    """Those that may matter. No link is followed out of the folder."""
    top, prefix = Path(folder).resolve(), folder.rstrip("/" + os.sep) + "/"
    for parent, folders, names in os.walk(folder, onerror=_raise):
        folders[:] = [name for name in folders if name not in SKIPPED_FOLDERS]
        for path in (Path(parent, name) for name in names if may_matter(name)):
            if path.is_file() and path.resolve().is_relative_to(top):
                yield Member(prefix + path.relative_to(folder).as_posix(), partial(read, str(path)))


def _raise(error: OSError) -> None:
    """A folder that cannot be listed may hold a faulty sitemap."""
    raise error
