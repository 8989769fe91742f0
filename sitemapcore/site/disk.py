"""Reading the user's files and folders."""

import os
import sys
from collections.abc import Iterator
from contextlib import nullcontext
from functools import partial
from pathlib import Path

from sitemapcore.limits import MAX_INPUT_BYTES
from sitemapcore.operations.refusal import Refusal
from sitemapcore.site.discovery import Member, from_bytes, may_matter
from sitemapcore.syntax.urls import completed


def read(name: str, most: int = MAX_INPUT_BYTES + 1) -> bytes:
    """`-` is standard input. One byte past the limit is enough to refuse a file."""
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


def members_of_folder(folder: str) -> Iterator[Member]:
    """The files that may matter. A link to a folder, or out of this one, is not followed.

    Such a link is yielded as an empty member whose name ends in a slash.
    """
    top, waiting = Path(folder).resolve(), [folder.rstrip("/" + os.sep) + "/"]
    while waiting:
        parent = waiting.pop()
        with os.scandir(parent) as entries:
            for entry in (child for child in entries if may_matter(child.name)):
                name = parent + entry.name
                if entry.is_symlink() and not _is_file_within(Path(name), top):
                    yield from_bytes(f"{name}/", b"")
                elif entry.is_dir():
                    waiting.append(f"{name}/")
                elif entry.is_file():
                    yield Member(name, partial(read, name))


def _is_file_within(link: Path, top: Path) -> bool:
    return link.is_file() and link.resolve().is_relative_to(top)
