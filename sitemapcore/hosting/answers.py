"""What a host can answer to an address."""

from typing import Literal, NamedTuple, TypeAlias

from sitemapcore.syntax.head import Head


class HostRule(NamedTuple):
    """A rule or setting in one of a host's files, for a finding to quote."""

    file: str
    line: int
    # On one line.
    text: str


class Page(NamedTuple):
    """The host serves a file. One that is not HTML has no head."""

    file: str
    head: Head | None
    # Whether an `X-Robots-Tag` header keeps it out of the index, and the rule that sends that.
    has_noindex_header: bool = False
    rule: HostRule | None = None

    @property
    def says_noindex(self) -> bool:
        return self.has_noindex_header or bool(self.head and self.head.noindex)


class Redirect(NamedTuple):
    """The host sends the visitor on: by a rule, by a page that refreshes, or by its own habit."""

    # In canonical form.
    target: str
    status: int
    rule: HostRule | None = None
    page: str = ""


class Missing(NamedTuple):
    """The host has no page there."""

    status: int = 404
    rule: HostRule | None = None
    # A file that another host would serve there, or whose name differs only in letter case.
    near: str = ""

    @property
    def is_gone(self) -> bool:
        """Any other status may be for one visitor only, or pass."""
        return self.status in (404, 410)


class Unknown(NamedTuple):
    """The files do not show what the host answers."""

    why: Literal[
        "elsewhere",
        "no-pages",
        "link",
        # A program makes the page, on a server or behind a proxy.
        "server",
        # One page stands in for many addresses, and its script may or may not know this one.
        "app",
        # A rule depends on the visitor's country, cookies or the like.
        "condition",
        "unreadable",
        "not-recorded",
    ]
    rule: HostRule | None = None


Answer: TypeAlias = Page | Redirect | Missing | Unknown


def has_no_file(answer: Answer) -> bool:
    """For a sitemap or an image, which an app's page cannot stand in for."""
    return isinstance(answer, Missing) or (isinstance(answer, Unknown) and answer.why == "app")


class Trail(NamedTuple):
    """The redirects from an address, the address where they end, and the answer there."""

    redirects: tuple[Redirect, ...]
    end: str
    # It is one more redirect if they go round in a loop, or are more than a crawler follows.
    answer: Answer
