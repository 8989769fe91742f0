"""Sorts uploads into sitemaps, robots.txt and the pages of a built site."""

import json
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import partial
from typing import TypeAlias

from sitemapcore.bridge import protocol
from sitemapcore.bridge.uploads import Uploads
from sitemapcore.hosting.build import Build
from sitemapcore.operations.refusal import Refusal
from sitemapcore.reading.source import unpack
from sitemapcore.site import archives
from sitemapcore.site.building import build_of, head_of
from sitemapcore.site.discovery import Member, discover, is_robots
from sitemapcore.site.opening import robots_text
from sitemapcore.syntax.head import Head
from sitemapcore.wording.catalogue import Catalogue

# How many bytes are read to recognise a zip or a robots.txt.
_HEAD = 16_384
_PROGRESS_STEP = 100

# Hands the page a file that came out of a zip, and returns the number that the page gives it.
Keep: TypeAlias = Callable[[bytes], int]
# Is called with the share of the pages that has been read.
Progress: TypeAlias = Callable[[float], None]


def build_from(builds: Iterable[str]) -> Build | None:
    """Restores a build from the JSON that the page keeps, so undo and restart reread no file."""
    pairs = (pair for build in builds for pair in json.loads(build).items())
    return build_of((name, head and Head(*head)) for name, head in pairs)


class Intake:
    """Finds the sitemaps, the robots.txt and the pages among one set of uploads."""

    def __init__(self, uploads: Uploads, keep: Keep, progress: Progress) -> None:
        self._uploads, self._keep, self._progress = uploads, keep, progress
        self._sitemaps: list[protocol.Taken] = []
        self._robots: protocol.RobotsFile | None = None
        self._heads: dict[str, Head | None] = {}

    def sort(self, words: Catalogue) -> protocol.Intake:
        """A folder or zip that is refused does not keep the other uploads from being opened."""
        uploads, refusals = self._uploads, []
        jobs = [partial(self._take_folder, *folder) for folder in uploads.folders().items()]
        for job in (*jobs, *(partial(self._take_loose, number) for number in uploads.loose)):
            try:
                job()
            except Refusal as refusal:
                refusals.append(words.say(refusal.key, refusal.params))
        return {
            "sitemaps": [s for s in self._sitemaps if s["content"] not in uploads.unreadable],
            "robots": self._robots,
            "refusals": refusals,
            "unreadable": [uploads.members[number].name for number in sorted(uploads.unreadable)],
            "build": json.dumps(self._heads) if any(self._heads.values()) else None,
        }

    def _take_robots(self, member: Member | None) -> None:
        """The last robots.txt wins. Loose files are taken last, so they overrule a folder's."""
        if member:
            self._robots = {"name": member.name, "text": robots_text(member.name, member.content())}

    def _take_loose(self, number: int) -> None:
        member = self._uploads.members[number]
        head = member.read(_HEAD)
        if number in self._uploads.unreadable:
            return
        if archives.is_zip(member.name, head):
            self._take_zip(number)
        elif is_robots(member.name, head):
            self._take_robots(member)
        else:
            self._sitemaps.append({"name": member.name, "content": number})

    def _take_folder(self, folder: str, members: Mapping[Member, int]) -> None:
        sitemaps, robots = discover(members, folder)
        self._take_robots(robots)
        self._take_pages([*members])
        self._sitemaps += [{"name": file.name, "content": members[file]} for file in sitemaps]

    def _take_zip(self, number: int) -> None:
        name, members = self._uploads.members[number].name, self._uploads.in_zip(number)
        sitemaps, robots = discover(members, name)
        taken: list[protocol.Taken] = []
        unpacked = 0
        for member in sitemaps:
            content = member.content()
            plain, _ = unpack(content)
            unpacked += len(plain) if isinstance(plain, bytes) else len(content)
            archives.require_within_limit(unpacked, name)
            taken.append({"name": member.name, "content": self._keep(content)})
        self._take_robots(robots)
        self._take_pages(members)
        self._sitemaps += taken

    def _take_pages(self, members: Sequence[Member]) -> None:
        for done, member in enumerate(members):
            self._heads[member.name] = head_of(member)
            if done % _PROGRESS_STEP == 0:
                self._progress(done / len(members))
