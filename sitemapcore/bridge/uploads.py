"""The files that the user picked or dropped. The page holds their bytes, read on demand."""

import io
from collections.abc import Callable, Sequence
from functools import partial
from typing import IO, Protocol, TypeAlias, cast

from sitemapcore.bridge import protocol
from sitemapcore.site import archives
from sitemapcore.site.discovery import Member, may_matter


class Buffer(Protocol):
    """A JavaScript byte array, as Pyodide presents it."""

    def to_bytes(self) -> bytes: ...


# Takes an upload's number, a start and an end. Returns None if the browser cannot read the upload.
Read: TypeAlias = Callable[[int, int, int], Buffer | None]


def matters(path: str) -> bool:
    """Whether a path may belong to the site. Its first part, the chosen folder, is ignored."""
    return may_matter(path.partition("/")[2])


class _Seekable(io.RawIOBase):
    """One upload as a file, so that no more of a zip is read than its sitemaps."""

    def __init__(self, read: Callable[[int, int], bytes], size: int) -> None:
        self._read, self._size, self._at = read, size, 0

    def seekable(self) -> bool:
        return True

    def seek(self, offset: int, whence: int = io.SEEK_SET, /) -> int:
        self._at = max(offset + (0, self._at, self._size)[whence], 0)
        return self._at

    def read(self, size: int = -1, /) -> bytes:
        content = self._read(self._at, self._size if size < 0 else self._at + size)
        self._at += len(content)
        return content


class Uploads:
    """One set of uploads, each identified by its index in the set."""

    def __init__(self, uploads: Sequence[protocol.Upload], read: Read) -> None:
        self._uploads, self._fetch = uploads, read
        self.members = [
            Member(upload["name"], partial(self._read, number, 0))
            for number, upload in enumerate(uploads)
        ]
        self.loose = [number for number, upload in enumerate(uploads) if not upload["inFolder"]]
        self.unreadable: set[int] = set()

    def folders(self) -> dict[str, dict[Member, int]]:
        """For each uploaded folder, the files that may matter, with their numbers."""
        folders: dict[str, dict[Member, int]] = {}
        for number, (upload, member) in enumerate(zip(self._uploads, self.members, strict=True)):
            if upload["inFolder"]:
                files = folders.setdefault(member.name.partition("/")[0], {})
                if matters(member.name) and not member.name.endswith("/"):
                    files[member] = number
        return folders

    def in_zip(self, number: int) -> list[Member]:
        name, size = self._uploads[number]["name"], self._uploads[number]["size"]
        # Among several uploads, the zip's name tells its files from those of the others.
        prefix = f"{name}/" if len(self._uploads) > 1 else ""
        file = cast(IO[bytes], _Seekable(partial(self._read, number), size))
        return archives.members_of_zip(file, name, prefix)

    def _read(self, number: int, start: int, end: int) -> bytes:
        buffer = self._fetch(number, start, end)
        if buffer is None:
            self.unreadable.add(number)
        return b"" if buffer is None else buffer.to_bytes()
