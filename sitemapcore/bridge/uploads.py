"""The files that the user picked or dropped. The page holds their bytes, read on demand."""

import io
from collections.abc import Callable, Sequence
from functools import partial
from typing import IO, Any, Protocol, TypeAlias

from sitemapcore.bridge import protocol
from sitemapcore.inputs.members import Folder, Member, may_matter

# Each read from the browser is slow, however few bytes it asks for.
_READ_AHEAD = 2**16


class Buffer(Protocol):
    """A JavaScript byte array, as Pyodide presents it."""

    def to_bytes(self) -> bytes: ...


# Takes an upload's number, a start and an end. Returns None if the browser cannot read the upload.
Read: TypeAlias = Callable[[int, int, int], Buffer | None]


def matters(path: str) -> bool:
    """Whether a path may belong to the site. Its first part, the chosen folder, is ignored."""
    return may_matter(path.partition("/")[2])


class _Seekable(io.RawIOBase):
    """One upload as a file, so that an archive need not be read whole."""

    def __init__(self, read: Callable[[int, int], bytes], size: int) -> None:
        self._read, self._size, self._at = read, size, 0

    def seekable(self) -> bool:
        return True

    def seek(self, offset: int, whence: int = io.SEEK_SET, /) -> int:
        origins = {io.SEEK_SET: 0, io.SEEK_CUR: self._at, io.SEEK_END: self._size}
        self._at = max(origins[whence] + offset, 0)
        return self._at

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any, /) -> int:
        view = memoryview(buffer)
        content = self._read(self._at, self._at + len(view))
        view[: len(content)] = content
        self._at += len(content)
        return len(content)


class Uploads:
    """One set of uploads, each identified by its index in the set."""

    def __init__(self, uploads: Sequence[protocol.Upload], read: Read) -> None:
        self._uploads, self._fetch = uploads, read
        self.numbers = {
            Member(
                upload["name"], partial(self._read, number, 0), partial(self._open, number)
            ): number
            for number, upload in enumerate(uploads)
        }
        self.unreadable: set[str] = set()

    def inputs(self) -> list[Folder | Member]:
        """The uploaded folders, and then the files that came by themselves."""
        folders: dict[str, list[Member]] = {}
        loose: list[Member] = []
        for upload, member in zip(self._uploads, self.numbers, strict=True):
            folder = member.name.partition("/")[0]
            files = folders.setdefault(folder, []) if upload["inFolder"] else loose
            if matters(member.name) and not member.name.endswith("/"):
                files.append(member)
        return [*map(Folder._make, folders.items()), *loose]

    def _open(self, number: int) -> IO[bytes]:
        file = _Seekable(partial(self._read, number), self._uploads[number]["size"])
        return io.BufferedReader(file, _READ_AHEAD)

    def _read(self, number: int, start: int, end: int) -> bytes:
        buffer = self._fetch(number, start, end)
        if buffer is None:
            self.unreadable.add(self._uploads[number]["name"])
        return b"" if buffer is None else buffer.to_bytes()
