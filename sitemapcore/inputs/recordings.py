"""Joins recordings into one set of answers, and finds the sitemaps and robots.txt among them."""

from typing import NamedTuple

from sitemapcore.inputs.building import head_of_content, is_binary, is_blank
from sitemapcore.inputs.discovery import listed_addresses
from sitemapcore.inputs.kinds import is_named_like_sitemap, kind_of
from sitemapcore.inputs.members import Member, from_bytes
from sitemapcore.patterns import pattern
from sitemapcore.reading.source import GZIP_MARK
from sitemapcore.site.build import Body, Build, Response
from sitemapcore.values.urls import robots_address

_HTML_TYPES = ("text/html", "application/xhtml+xml")
# No sitemap is sent as one of these, so their content need not be kept.
_ASSET_TYPE = pattern(r"(?:image|audio|video|font)/|.*(?:/css|javascript|/pdf)$")


class Exchange(NamedTuple):
    """One answer as a recording has it, before its body is looked at."""

    address: str
    response: Response
    content: bytes = b""
    # From its Content-Type, in small letters.
    media_type: str = ""


class Recordings:
    """The responses of some recordings. For an address that comes twice, the later one counts."""

    def __init__(self) -> None:
        self.responses: dict[str, Response] = {}
        # The bodies that may be a sitemap or robots.txt. Pages and images are not kept.
        self._contents: dict[str, Member] = {}
        self._indexes: set[str] = set()
        # Every recorded version of each index and robots.txt, also those that no longer count.
        self._all_indexes: list[Member] = []
        self._all_robots: list[Member] = []
        # Every address that a recorded redirect leads to, or once led to.
        self._all_targets: set[str] = set()

    def add(self, exchange: Exchange, recording: str) -> None:
        """Adds one answer from the named recording, unless a later one is known for its address."""
        address, file = exchange.address, from_bytes(exchange.address, exchange.content)
        is_robots = address == robots_address(address)
        kind = None if is_robots else kind_of(file, by_name=False)
        response = _described(exchange, kind in ("index", "sitemap"))._replace(recording=recording)
        self._all_targets.add(response.target)
        if kind == "index":
            self._all_indexes.append(file)
        elif is_robots and response.is_success:
            self._all_robots.append(file)
        if address in self.responses and not response.supersedes(self.responses[address]):
            return
        self.responses[address] = response
        self._contents.pop(address, None)
        self._indexes.discard(address)
        if kind == "index":
            self._indexes.add(address)
        is_text_to_keep = is_robots or (response.body == "other" and _may_be_needed(exchange))
        if response.body == "sitemap" or (response.is_success and is_text_to_keep):
            self._contents[address] = file

    def discover(self) -> tuple[list[Member], list[Member]]:
        """Finds the sitemaps, indexes first, and the robots.txt files among the answers.

        An address that should give a sitemap and gives none counts as an empty sitemap, so that it
        gets a finding.
        """
        for address in self._all_targets & self.responses.keys():
            self.responses[address] = self.responses[address]._replace(is_redirect_end=True)
        end = Build({}, {}, self.responses).recorded_end
        # The rules of a robots.txt count for the address at which they were asked for.
        robots = [
            self._file(end(address))._replace(name=address)
            for address in self.responses
            if address == robots_address(address)
        ]
        # A sitemap behind a redirect goes by the address at which it was found.
        addresses = dict.fromkeys(
            end(address) if end(address) in self._contents else address
            for address in self._sitemaps(robots)
        )
        indexes_first = sorted(addresses, key=lambda address: address not in self._indexes)
        return [self._file(address) for address in indexes_first], robots

    def _sitemaps(self, robots: list[Member]) -> list[str]:
        """The addresses that are listed as sitemaps, hold one, or have a sitemap's file name.

        A sitemap that only an earlier recording lists is no longer part of the site. This also
        marks the responses to addresses at which a sitemap was sought in vain.
        """
        end = Build({}, {}, self.responses).recorded_end
        named = set(listed_addresses([], robots))
        # If robots.txt now fails or names nothing, the sitemaps that it named before still count.
        earlier_robots = self._all_robots if named else []
        ever_listed = set(map(end, listed_addresses(self._all_indexes, earlier_robots))) | named
        found: set[str] = set()
        for address, response in self.responses.items():
            is_unlisted = end(address) not in ever_listed
            is_sought = is_unlisted and is_named_like_sitemap(address)
            is_absent = _shows_no_sitemap(self.responses.get(end(address), response))
            is_detour = end(address) in named and not (address in named or response.is_redirect_end)
            if is_detour or (named and is_sought and is_absent):
                self.responses[address] = response._replace(is_wrong_guess=True)
            elif is_sought or (is_unlisted and response.body == "sitemap"):
                found.add(address)
        # Each index that is found adds the sitemaps that it lists.
        added = found | named
        while added:
            found |= added
            indexes = [self._file(a) for a in self._indexes.intersection(map(end, added))]
            added = set(listed_addresses(indexes, [])) - found
        return [address for address in self.responses if address in found]

    def _file(self, address: str) -> Member:
        return self._contents.get(address) or from_bytes(address, b"")


def _shows_no_sitemap(response: Response) -> bool:
    """Whether it is what hosts answer where they have no file. Some give 403, and apps a page."""
    is_refusal = response.status in (403, 404, 410) and response.body != "sitemap"
    return is_refusal or response.body == "page"


def _described(exchange: Exchange, is_sitemap: bool) -> Response:
    """The response, with what its body is and what its head says."""
    _, response, content, media_type = exchange
    is_html = media_type in _HTML_TYPES
    may_be_page = response.is_success and not is_sitemap and (is_html or not media_type)
    head = head_of_content(content, is_html) if may_be_page and not is_blank(content) else None
    # A sitemap in gzip is binary, and some servers call every file HTML.
    if head and head.is_empty and content.startswith(GZIP_MARK):
        head = None
    body: Body
    if is_sitemap:
        body = "sitemap"
    elif head:
        body = "page"
    else:
        body = "empty" if is_blank(content) else "other"
    return response._replace(head=head, body=body, is_sent_as_html=is_html)


def _may_be_needed(exchange: Exchange) -> bool:
    """Whether a body may turn out to be a feed, a broken sitemap or the rules of a robots.txt."""
    if exchange.content.startswith(GZIP_MARK) or is_named_like_sitemap(exchange.address):
        return True
    return not (_ASSET_TYPE.match(exchange.media_type) or is_binary(exchange.content))
