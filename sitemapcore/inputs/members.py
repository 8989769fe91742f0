"""The files and folders that a door hands to `gather`, and what is found in each of them."""

import zlib
from collections.abc import Callable, Iterable, Sequence
from typing import IO, TYPE_CHECKING, NamedTuple, TypeAlias

from sitemapcore.limits import MAX_INPUT_BYTES
from sitemapcore.patterns import pattern
from sitemapcore.reading.source import GZIP_MARK

if TYPE_CHECKING:
    from sitemapcore.site.head import Head

# This much of a file is read to tell what it is.
START_BYTES = 16_384

# macOS keeps a file's attributes beside it, under a name that starts with `._`.
_SKIPPED = pattern(r"(?<![^/])(?:\._|(?:\.git|node_modules|__MACOSX)(?![^/]))")

# It is called with the number of files read so far, and the share of the work that is done.
Progress: TypeAlias = Callable[[int, float], None]

_PROGRESS_STEP = 100


class Member(NamedTuple):
    """A file that was given by itself, or is in a folder or an archive."""

    # Its path, with `/` between folders.
    name: str
    # Returns at most that many bytes from the start of the file.
    read: Callable[[int], bytes]
    # Opens it as a stream, if that is possible, so that an archive need not be held in memory.
    open: Callable[[], IO[bytes]] | None = None

    def content(self) -> bytes:
        """Reads up to one byte past the size limit, which is enough to refuse the file."""
        return self.read(MAX_INPUT_BYTES + 1)

    def start(self, most: int = START_BYTES) -> bytes:
        """The file's first bytes, unpacked if they are gzip."""
        start = self.read(most)
        if not start.startswith(GZIP_MARK):
            return start
        try:
            return zlib.decompressobj(16 + zlib.MAX_WBITS).decompress(start, most)
        except zlib.error:
            return b""


class Folder(NamedTuple):
    """A folder, with those of its files that pass `may_matter`, at any depth."""

    name: str
    members: Iterable[Member]


class Found(NamedTuple):
    """What one folder, archive or file holds."""

    sitemaps: list[Member]
    robots: list[Member]
    # The name of every file, with its head if it is a page.
    heads: "dict[str, Head | None]"
    # The text of each file that tells the host what to do, by its name.
    texts: dict[str, str]
    recordings: Sequence[Member] = ()


def from_bytes(name: str, content: bytes) -> Member:
    return Member(name, lambda most: content[:most])


def link(name: str) -> Member:
    """A stand-in for a link that is not followed: an empty member whose name ends in a slash."""
    return from_bytes(f"{name}/", b"")


def may_matter(path: str) -> bool:
    """Whether a path may belong to the site, unlike those in `.git` or `node_modules`."""
    return not _SKIPPED.search(path)


def quiet(files: int, share: float) -> None:
    """A `Progress` that reports nothing."""


def count_progress(done: int, total: float, progress: Progress) -> None:
    """Reports progress after every hundredth file."""
    if done % _PROGRESS_STEP == 0:
        progress(done, done / total)
