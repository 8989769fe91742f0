"""What an HTML page says about itself. `html_head.py` reads it, and is slower to import."""

from contextlib import suppress
from typing import NamedTuple
from urllib.parse import urljoin

from sitemapcore.patterns import pattern
from sitemapcore.syntax.urls import Url

_NOINDEX = pattern(r"(?i)(?:^|[,;])\s*+none\b|\bnoindex\b")
# In a header, what follows a crawler's name is for that crawler alone.
_CRAWLER = pattern(r"(?i)(?:^|,)\s*+(?!max-|unavailable_after)([a-z][\w-]*+)\s*+:")
_REFRESH = pattern(
    r"""(?is)(?=[\d.])0*+(?P<seconds>\d{0,9}+)(?:\.[\d.]*+)?(?=[\s;,])\s*+[;,]?\s*+"""
    r"""(?:url\s*=\s*)?(?P<quote>["'])?(?P<target>.*?)(?:(?P=quote)|\Z)"""
)
# Google has said that it may not wait for a redirect that comes after 30 seconds.
_LONG_DELAY = 30


def refresh_target(content: str) -> str:
    """Where a meta refresh or a `Refresh` header redirects to, or "" if it is no redirect."""
    refresh = _REFRESH.match(content)
    is_prompt = refresh and int(refresh["seconds"] or 0) < _LONG_DELAY
    return refresh["target"].strip() if refresh and is_prompt else ""


def says_noindex(directives: str) -> bool:
    """Whether a robots meta tag or one `X-Robots-Tag` header keeps a page out of Google's index."""
    parts = ["googlebot", *_CRAWLER.split(directives)]
    named = zip(parts[::2], parts[1::2], strict=True)
    return any(
        crawler.lower() in ("googlebot", "robots") and _NOINDEX.search(its)
        for crawler, its in named
    )


class Head(NamedTuple):
    """What the head of an HTML page says. Addresses are as the page writes them, or ""."""

    noindex: bool = False
    refresh: str = ""
    canonical: str = ""
    base: str = ""
    # The first few of its style sheets and scripts whose addresses start with a single slash.
    assets: tuple[str, ...] = ()
    # The program that made it, such as "Hugo", if it is one that we know.
    generator: str = ""
    # Whether it is an empty frame that a script fills, as in a one-page app.
    is_shell: bool = False
    # The code and the address of each hreflang link.
    alternates: tuple[tuple[str, str], ...] = ()
    # Whether there is nothing in it that a browser would show as a page.
    is_empty: bool = False

    def resolved(self, link: str, page: str) -> str:
        """Where one of its links leads from the address `page`, in canonical form."""
        if link and not link.startswith(("https://", "http://")):
            with suppress(ValueError):
                link = urljoin(urljoin(page, self.base), link)
        return (link if link == page else Url(link).canonical).partition("#")[0]

    def elsewhere(self, link: str, page: str) -> str:
        """The same, but "" for the page itself."""
        target = self.resolved(link, page)
        return "" if target == page.partition("#")[0] else target
