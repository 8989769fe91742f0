"""Finds the sitemaps and robots.txt in recordings, by their content and by what names them."""

from collections.abc import Iterable, Mapping

from sitemapcore.hosting.build import Build, Response
from sitemapcore.reading.source import GZIP_MARK
from sitemapcore.site.building import head_of_content
from sitemapcore.site.discovery import is_named_like_sitemap, kind_of, listed_addresses
from sitemapcore.site.members import Member, from_bytes
from sitemapcore.syntax.urls import origin_of


class Recordings:
    """The responses of some recordings. For an address that comes twice, the later one counts."""

    def __init__(self) -> None:
        self.responses: dict[str, Response] = {}
        # Of pages only the heads are kept, and of images and the like nothing.
        self._contents: dict[str, Member] = {}
        self._kinds: dict[str, str | None] = {}

    def add(self, response: Response, file: Member) -> None:
        address, start = file.name, file.start(100).lstrip(b"\xef\xbb\xbf \t\r\n")
        kind = self._kinds[address] = kind_of(file, by_name=False)
        head = None if kind or not start.startswith(b"<") else head_of_content(file.content())
        self.responses[address] = response._replace(head=head)
        self._contents.pop(address, None)
        is_listable = start.startswith((b"<?xml", b"<rss", b"<feed", b"http", GZIP_MARK))
        if _is_robots(address) or (
            not head and (kind or is_listable or is_named_like_sitemap(address))
        ):
            self._contents[address] = file

    def discover(self) -> tuple[list[Member], list[Member]]:
        """The sitemaps, indexes first, and the robots.txt files.

        An address that should give a sitemap and gives none is an empty one, which gets a finding.
        """
        end = Build({}, {}, self.responses).recorded_end
        robots = self._files(a for a in map(end, self.responses) if _is_robots(a))
        found = [address for address, kind in self._kinds.items() if kind]
        found.sort(key=lambda address: self._kinds[address] != "index")
        indexes = self._files(address for address in found if self._kinds[address] == "index")
        meant = [*listed_addresses(indexes, robots), *filter(is_named_like_sitemap, self.responses)]
        meant = meant if meant or found else [a for a in self.responses if "sitemap" in a.lower()]
        recorded = (address for address in meant if address in self.responses)
        return self._files(
            [*found, *(_with_content(a, end(a), self._contents) for a in recorded)]
        ), robots

    def _files(self, addresses: Iterable[str]) -> list[Member]:
        return [self._contents.get(a) or from_bytes(a, b"") for a in dict.fromkeys(addresses)]


def _is_robots(address: str) -> bool:
    return address == f"{origin_of(address)}/robots.txt"


def _with_content(address: str, end: str, contents: Mapping[str, Member]) -> str:
    return end if end in contents and contents[end].start(1) else address
