"""Reads a tar from start to end, and notices the damage that `tarfile` takes for the end."""

import tarfile
from collections.abc import Callable, Iterator
from typing import IO, Self, cast

from sitemapcore.inputs.metering import Metered

_STEP = 2**16


class _Header(tarfile.TarInfo):
    """A tar header that raises an error if it is missing or garbled. Only zeros end a tar."""

    @classmethod
    def fromtarfile(cls, archive: tarfile.TarFile) -> Self:
        try:
            return super().fromtarfile(archive)
        except tarfile.EOFHeaderError:  # type: ignore[attr-defined]
            raise
        except tarfile.HeaderError as error:
            raise tarfile.ReadError from error


def entries(
    file: IO[bytes], watch: Callable[[int], None]
) -> Iterator[tuple[tarfile.TarInfo, Callable[[int], bytes] | None]]:
    """Each entry but the folders, with a function that reads it if it is a plain file.

    That function works only until the next entry is taken.
    """
    file.seek(0)
    stream = cast(IO[bytes], Metered(file, watch))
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
