"""What an HTML page says about itself. `html_head.py` reads it, and is loaded only then."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from datetime import date
from sys import intern
from typing import Annotated, NamedTuple, TypeAlias
from urllib.parse import urljoin

from sitemapcore.patterns import pattern
from sitemapcore.values.urls import Url

_NOINDEX = pattern(r"(?i)(?:^|[,;])\s*+none\b|\bnoindex\b")
# In a header, what follows a crawler's name is for that crawler alone.
_CRAWLER = pattern(r"(?i)(?:^|,)\s*+(?!max-|unavailable_after)([a-z][\w-]*+)\s*+:")
_REFRESH = pattern(
    r"""(?is)(?=[\d.])0*+(?P<seconds>\d{0,9}+)(?:\.[\d.]*+)?(?=[\s;,])\s*+[;,]?\s*+"""
    r"""(?:url\s*=\s*)?(?P<quote>["'])?(?P<target>.*?)(?:(?P=quote)|\Z)"""
)
# Google has said that it may not wait for a redirect that comes after 30 seconds.
_LONG_DELAY = 30
# Google takes dates as in ISO 8601, RFC 822 and RFC 850. The last two may start with a weekday.
_LAST_DAY = pattern(
    r"(?i)unavailable_after\s*+:\s*+(?:(?P<iso>\d{4}-\d\d-\d\d)"
    r"|(?:[a-z]++,?\s++)?(?P<day>\d\d?)[ -](?P<month>[a-z]{3})[a-z]*+[ -](?P<year>(?:\d\d){1,2})\b)"
)
_MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")
# Google ignores a canonical link with one of these attributes.
_ALTERNATE_ATTRIBUTES = {"hreflang", "lang", "media", "type"}

# The attributes of one tag, by their names in small letters.
Attributes: TypeAlias = Mapping[str, str]


def refresh_target(content: str) -> str:
    """Where a meta refresh or a `Refresh` header redirects to, or "" if it is no redirect."""
    refresh = _REFRESH.match(content)
    if not refresh or int(refresh["seconds"] or 0) >= _LONG_DELAY:
        return ""
    return refresh["target"].strip()


def says_noindex(directives: str) -> bool:
    """Whether a robots meta tag or one `X-Robots-Tag` header keeps a page out of Google's index."""
    return any(map(_NOINDEX.search, _for_google(directives)))


def last_day(directives: str) -> str:
    """The earliest `unavailable_after` in such a tag or header, as an ISO date, or else ""."""
    days = []
    for found in (found for own in _for_google(directives) for found in _LAST_DAY.finditer(own)):
        # Google ignores the directive if its date is not valid.
        with suppress(ValueError):
            if found["iso"]:
                days.append(date.fromisoformat(found["iso"]))
            else:
                month = _MONTHS.index(found["month"].lower()) + 1
                days.append(date(_full_year(int(found["year"])), month, int(found["day"])))
    return min(days).isoformat() if days else ""


def _full_year(year: int) -> int:
    return year if year >= 100 else year + (2000 if year < 70 else 1900)


def _for_google(directives: str) -> Iterator[str]:
    """The parts of the directives that are meant for Googlebot or for all crawlers."""
    parts = ["googlebot", *_CRAWLER.split(directives)]
    named = zip(parts[::2], parts[1::2], strict=True)
    return (own for crawler, own in named if crawler.lower() in ("googlebot", "robots"))


class FromTags(NamedTuple):
    """Declares the tags from which a field of `Head` is read. A page without any has the default.

    They are the tags of `element` whose `attribute` has one of `words`. If `words` is empty, any
    value of the attribute will do.
    """

    element: str
    attribute: str
    words: tuple[str, ...]
    # Makes the field's value from those tags. A tuple in it may hold only text, numbers and tuples.
    read: Callable[[list[Attributes]], object]


def _has_noindex(tags: list[Attributes]) -> bool:
    return any(says_noindex(tag.get("content", "")) for tag in tags)


def _earliest_last_day(tags: list[Attributes]) -> str:
    days = (last_day(tag.get("content", "")) for tag in tags)
    return min((day for day in days if day), default="")


def _first_refresh(tags: list[Attributes]) -> str:
    targets = (refresh_target(tag.get("content", "")) for tag in tags)
    return next((target for target in targets if target), "")


def _first_href(tags: list[Attributes]) -> str:
    return next((tag["href"] for tag in tags if tag["href"]), "")


def canonical_in(links: list[Attributes]) -> str:
    """The address in some canonical links. It is "" if they disagree."""
    plain = {link.get("href", "") for link in links if _ALTERNATE_ATTRIBUTES.isdisjoint(link)}
    return plain.pop() if len(plain) == 1 else ""


def alternates_in(links: list[Attributes]) -> tuple[tuple[str, str], ...]:
    """The code and the address of each link that leads to the page in some language."""
    return tuple(
        (intern(link["hreflang"]), intern(link["href"]))
        for link in links
        if link.get("hreflang") and link.get("href")
        if "alternate" in link.get("rel", "").lower().split()
        # A feed or a PDF may have a language too.
        if "html" in link.get("type", "html") and "media" not in link
    )


_ROBOTS = ("robots", "googlebot")


class Head(NamedTuple):
    """What the head of an HTML page says. Addresses are as the page writes them, or "".

    A field with `FromTags` needs nothing else: it is read from every page, and saved with it.
    """

    noindex: Annotated[bool, FromTags("meta", "name", _ROBOTS, _has_noindex)] = False
    refresh: Annotated[str, FromTags("meta", "http-equiv", ("refresh",), _first_refresh)] = ""
    canonical: Annotated[str, FromTags("link", "rel", ("canonical",), canonical_in)] = ""
    base: Annotated[str, FromTags("base", "href", (), _first_href)] = ""
    # The first few of its style sheets and scripts whose addresses start with a single slash.
    assets: tuple[str, ...] = ()
    # The program that made it, such as "Hugo", if it is one that we know.
    generator: str = ""
    # Whether it is an empty frame that a script fills, as in a one-page app.
    is_shell: bool = False
    alternates: Annotated[
        tuple[tuple[str, str], ...], FromTags("link", "hreflang", (), alternates_in)
    ] = ()
    # Whether there is nothing in it that a browser would show as a page.
    is_empty: bool = False
    # The last day on which search engines may show it, as an ISO date.
    last_day: Annotated[str, FromTags("meta", "name", _ROBOTS, _earliest_last_day)] = ""

    def resolved(self, link: str, page: str) -> str:
        """Where one of its links leads from the address `page`, in canonical form."""
        if link and not link.startswith(("https://", "http://")):
            with suppress(ValueError):
                link = urljoin(urljoin(page, self.base), link)
        return (link if link == page else Url(link).canonical).partition("#")[0]

    def elsewhere(self, link: str, page: str) -> str:
        """Where one of its links leads from the address `page`, or "" if it stays there."""
        target = self.resolved(link, page)
        return "" if target == page.partition("#")[0] else target
