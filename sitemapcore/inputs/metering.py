"""Counts the bytes of an archive as they are unpacked, so that it can be refused in time."""

from collections.abc import Callable
from gzip import GzipFile
from typing import IO

from sitemapcore.reading.source import GZIP_MARK


class Metered:
    """A file's unpacked bytes.

    `watch` is told the count before every read, since even an archive's header may be huge.
    """

    def __init__(self, file: IO[bytes], watch: Callable[[int], None]) -> None:
        is_packed = file.read(len(GZIP_MARK)) == GZIP_MARK
        file.seek(0)
        self._file = GzipFile(fileobj=file, mode="rb") if is_packed else file
        self._watch = watch

    def tell(self) -> int:
        return self._file.tell()

    def read(self, size: int) -> bytes:
        self._watch(self.tell())
        return self._file.read(size)
