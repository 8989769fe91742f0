"""Reads a tar from start to end, and notices the damage that `tarfile` takes for the end."""

import tarfile
from collections.abc import Callable, Iterator
from gzip import GzipFile
from typing import IO, Self, cast

from sitemapcore.reading.source import GZIP_MARK

_STEP = 2**16


class _Header(tarfile.TarInfo):
    """A header that is an error if it is missing or garbled. Only zeros end a tar."""

    @classmethod
    def fromtarfile(cls, archive: tarfile.TarFile) -> Self:
        try:
            return super().fromtarfile(archive)
        except tarfile.EOFHeaderError:  # type: ignore[attr-defined]
            raise
        except tarfile.HeaderError as error:
            raise tarfile.ReadError from error


class _Metered:
    """A tar's unpacked bytes. `watch` is told the count so far, as even a header may be huge."""

    def __init__(self, file: IO[bytes], watch: Callable[[int], None]) -> None:
        is_packed = file.read(len(GZIP_MARK)) == GZIP_MARK
        file.seek(0)
        self._file, self._watch = GzipFile(fileobj=file, mode="rb") if is_packed else file, watch

    def read(self, size: int) -> bytes:
        self._watch(self._file.tell())
        return self._file.read(size)


def entries(
    file: IO[bytes], watch: Callable[[int], None]
) -> Iterator[tuple[tarfile.TarInfo, Callable[[int], bytes] | None]]:
    """Each entry but the folders. A plain file can be read until the next entry is taken."""
    stream = cast(IO[bytes], _Metered(file, watch))
    with tarfile.open(
        None, "r|", stream, tarinfo=_Header, encoding="utf-8", errors="replace"
    ) as tar:
        for info in tar:
            content = tar.extractfile(info) if info.isfile() else None
            if not info.isdir():
                yield info, content.read if content else None
    # The checksum of gzip or zip is tested only at the very end.
    while stream.read(_STEP):
        pass
