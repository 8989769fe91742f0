"""Sorts what the user picked or dropped into sitemaps and robots.txt. The page holds the bytes."""

import io
from collections.abc import Callable, Iterable, Sequence
from functools import partial
from typing import IO, Protocol, TypeAlias, cast

from sitemapcore.bridge import protocol
from sitemapcore.operations.refusal import Refusal
from sitemapcore.reading.source import unpack
from sitemapcore.report.catalogue import Catalogue
from sitemapcore.site import archives
from sitemapcore.site.discovery import Member, discover, is_robots, may_matter
from sitemapcore.site.opening import robots_text

# Enough to tell a zip or a robots.txt by.
_HEAD = 16_384


class Buffer(Protocol):
    def to_bytes(self) -> bytes: ...


# Gives a stretch of the upload with that number, or None if the browser cannot read it.
Read: TypeAlias = Callable[[int, int, int], Buffer | None]
# Hands the page a file out of a zip, and gives its number.
Keep: TypeAlias = Callable[[bytes], int]


def matters(path: str) -> bool:
    """For a path that starts with the folder that was chosen, whatever that is called."""
    return may_matter(path.partition("/")[2])


class _Upload(io.RawIOBase):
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


class Intake:
    def __init__(self, uploads: Sequence[protocol.Upload], read: Read, keep: Keep) -> None:
        self._uploads, self._fetch, self._keep = uploads, read, keep
        self._sitemaps: list[protocol.Taken] = []
        self._robots: protocol.RobotsFile | None = None
        self._unreadable: set[int] = set()

    def sort(self, words: Catalogue) -> protocol.Intake:
        """A folder or zip that is refused does not keep the other uploads from being opened."""
        folders: dict[str, list[int]] = {}
        jobs: list[Callable[[], None]] = []
        for number, upload in enumerate(self._uploads):
            if upload["inFolder"]:
                folders.setdefault(upload["name"].partition("/")[0], []).append(number)
            else:
                jobs.append(partial(self._take_loose, number))
        jobs[:0] = [partial(self._take_folder, *own) for own in folders.items()]
        refusals = []
        for job in jobs:
            try:
                job()
            except Refusal as refusal:
                refusals.append(words.say(refusal.key, refusal.params))
        return {
            "sitemaps": [own for own in self._sitemaps if own["content"] not in self._unreadable],
            "robots": self._robots,
            "refusals": refusals,
            "unreadable": [self._uploads[number]["name"] for number in sorted(self._unreadable)],
        }

    def _read(self, number: int, start: int, end: int) -> bytes:
        buffer = self._fetch(number, start, end)
        if buffer is None:
            self._unreadable.add(number)
        return b"" if buffer is None else buffer.to_bytes()

    def _member(self, number: int) -> Member:
        return Member(self._uploads[number]["name"], partial(self._read, number, 0))

    def _take_robots(self, member: Member | None) -> None:
        """A later one overrules, so one that is given by itself counts before a folder's."""
        if member:
            self._robots = {"name": member.name, "text": robots_text(member.name, member.content())}

    def _take_loose(self, number: int) -> None:
        member = self._member(number)
        head = member.read(_HEAD)
        if number in self._unreadable:
            return
        if archives.is_zip(member.name, head):
            self._take_zip(number)
        elif is_robots(member.name, head):
            self._take_robots(member)
        else:
            self._sitemaps.append({"name": member.name, "content": number})

    def _take_folder(self, folder: str, numbers: Iterable[int]) -> None:
        members = {self._member(number): number for number in numbers}
        sitemaps, robots = discover((own for own in members if matters(own.name)), folder)
        self._take_robots(robots)
        self._sitemaps += [{"name": own.name, "content": members[own]} for own in sitemaps]

    def _take_zip(self, number: int) -> None:
        name, size = self._uploads[number]["name"], self._uploads[number]["size"]
        # Beside other uploads, its files need its name to be told apart.
        prefix = f"{name}/" if len(self._uploads) > 1 else ""
        file = cast(IO[bytes], _Upload(partial(self._read, number), size))
        sitemaps, robots = discover(archives.members_of_zip(file, name, prefix), name)
        taken: list[protocol.Taken] = []
        unpacked = 0
        for member in sitemaps:
            content = member.content()
            plain, _ = unpack(content)
            unpacked += len(plain) if isinstance(plain, bytes) else len(content)
            archives.require_within_limit(unpacked, name)
            taken.append({"name": member.name, "content": self._keep(content)})
        self._take_robots(robots)
        self._sitemaps += taken
