"""What a host can answer to an address."""

from datetime import UTC, datetime
from typing import Literal, NamedTuple, TypeAlias

from sitemapcore.site.head import Head

_NO_HEAD = Head()


class HostRule(NamedTuple):
    """A rule or setting in one of a host's files, for a finding to quote."""

    file: str
    line: int
    # The rule as it is written, on one line and shortened if it is long.
    text: str


class Served(NamedTuple):
    """The host serves a file. One that is not HTML has no head."""

    file: str
    head: Head | None
    # Whether an `X-Robots-Tag` header keeps it out of the index.
    has_noindex_header: bool = False
    # The host's rule that sends one of the headers here, if a rule does.
    rule: HostRule | None = None
    # The addresses in a `Link: rel=canonical` and a `Refresh` header, as they are written.
    canonical_header: str = ""
    refresh_header: str = ""
    status: int = 200
    # The date of an `unavailable_after` in an `X-Robots-Tag` header.
    last_day_header: str = ""

    @property
    def says_noindex(self) -> bool:
        in_head = self.head is not None and self.head.noindex
        return in_head or self.has_noindex_header or bool(self.expired_on)

    @property
    def expired_on(self) -> str:
        """The date of its `unavailable_after` if that day is over, and otherwise ""."""
        days = (self.last_day_header, (self.head or _NO_HEAD).last_day)
        return next((day for day in days if day and day < datetime.now(UTC).date().isoformat()), "")

    def other_canonical(self, address: str) -> str:
        """The canonical address that it names when served at `address`, or "" for that very one."""
        head = self.head or _NO_HEAD
        in_head = head.elsewhere(head.canonical, address)
        if not self.canonical_header:
            return in_head
        in_header = _NO_HEAD.elsewhere(self.canonical_header, address)
        # Like two links in a head, a link and a header that disagree count as none.
        return "" if head.canonical and in_head != in_header else in_header


class Redirect(NamedTuple):
    """The host sends the visitor on: by a rule, by a page that refreshes, or by its own habit."""

    # The address that it leads to, in canonical form.
    target: str
    status: int
    rule: HostRule | None = None
    # The file of the page, if it is a meta refresh that redirects.
    page: str = ""

    @property
    def is_temporary(self) -> bool:
        return self.status in (302, 303, 307)


class Missing(NamedTuple):
    """The host has no page there, whatever its status says."""

    status: int = 404
    rule: HostRule | None = None
    # A file that another host would serve there, or whose name differs only in letter case.
    near: str = ""
    # Whether the host serves the home page in its place, with a status of success.
    shows_home: bool = False
    # Whether a redirect ends here on the site's error page, which has a status of success.
    shows_error_page: bool = False

    @property
    def is_empty(self) -> bool:
        """Whether the host answers with success, but sends nothing that shows as a page."""
        return self.status < 300 and not (self.shows_home or self.shows_error_page)

    @property
    def is_gone(self) -> bool:
        """Whether the page is surely not there. Another error may pass, or hit only some."""
        return self.status in (404, 410)


# Why the files do not show an answer.
Why: TypeAlias = Literal[
    # The address is on another site, or outside the folder.
    "elsewhere",
    "no-pages",
    "not-recorded",
    # A program makes the page, on a server or behind a proxy.
    "server",
    # One page stands in for many addresses, and its script may or may not know this one.
    "app",
    # A rule depends on the visitor's country, cookies or the like.
    "condition",
    # The user can remove this reason and all that follow it.
    # The hosts that the site may be on answer in different ways.
    "hosts",
    # A rule that may apply could not be evaluated.
    "unreadable",
    # The host's builder may drop or rename the file, and no file says whether it runs.
    "jekyll",
    "framework",
    # The file lies behind a link that was not followed.
    "link",
    # The server asked the recording program to slow down, or its answer was cut short.
    "busy",
    "cut",
]


class Unknown(NamedTuple):
    """The files do not show what the host answers."""

    why: Why
    rule: HostRule | None = None
    status: int | None = None


Answer: TypeAlias = Served | Redirect | Missing | Unknown


def has_no_file(answer: Answer) -> bool:
    """Whether a sitemap or an image is missing. An app's page cannot stand in for those."""
    return isinstance(answer, Missing) or (isinstance(answer, Unknown) and answer.why == "app")


class Trail(NamedTuple):
    """The redirects from an address, the address where they end, and the answer there."""

    redirects: tuple[Redirect, ...]
    end: str
    # This is itself a redirect if the redirects loop, or are more than a crawler follows.
    answer: Answer
