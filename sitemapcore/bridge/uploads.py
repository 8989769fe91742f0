"""What the user picked or dropped. The page holds the bytes, and gives what is asked for."""

import io
from collections.abc import Callable, Sequence
from functools import partial
from typing import IO, Protocol, TypeAlias, cast

from sitemapcore.bridge import protocol
from sitemapcore.site import archives
from sitemapcore.site.discovery import Member, may_matter


class Buffer(Protocol):
    def to_bytes(self) -> bytes: ...


# Gives a stretch of the upload with that number, or None if the browser cannot read it.
Read: TypeAlias = Callable[[int, int, int], Buffer | None]


def matters(path: str) -> bool:
    """For a path that starts with the folder that was chosen, whatever that is called."""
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
    """Each is known by its number."""

    def __init__(self, uploads: Sequence[protocol.Upload], read: Read) -> None:
        self._uploads, self._fetch = uploads, read
        self.members = [
            Member(own["name"], partial(self._read, number, 0))
            for number, own in enumerate(uploads)
        ]
        self.loose = [number for number, own in enumerate(uploads) if not own["inFolder"]]
        self.unreadable: set[int] = set()

    def folders(self) -> dict[str, dict[Member, int]]:
        """The files of each that may matter."""
        folders: dict[str, dict[Member, int]] = {}
        for number, (upload, member) in enumerate(zip(self._uploads, self.members, strict=True)):
            if upload["inFolder"]:
                own = folders.setdefault(member.name.partition("/")[0], {})
                if matters(member.name) and not member.name.endswith("/"):
                    own[member] = number
        return folders

    def in_zip(self, number: int) -> list[Member]:
        name, size = self._uploads[number]["name"], self._uploads[number]["size"]
        # Beside other uploads, its files need its name to be told apart.
        prefix = f"{name}/" if len(self._uploads) > 1 else ""
        file = cast(IO[bytes], _Seekable(partial(self._read, number), size))
        return archives.members_of_zip(file, name, prefix)

    def _read(self, number: int, start: int, end: int) -> bytes:
        buffer = self._fetch(number, start, end)
        if buffer is None:
            self.unreadable.add(number)
        return b"" if buffer is None else buffer.to_bytes()
