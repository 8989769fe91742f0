"""robots.txt: its `Sitemap:` lines, and the listed addresses that it blocks."""

import re
from collections.abc import Iterator, Sequence
from functools import partial
from time import monotonic

from sitemapcore.findings import (
    ERROR,
    INFO,
    TOP,
    WARNING,
    WHOLE,
    Fault,
    Faults,
    Fix,
    rule,
    safe,
    suggest,
)
from sitemapcore.patterns import pattern
from sitemapcore.reading.grammar import BOM
from sitemapcore.rules.across.stretch import Breaches, Stretch
from sitemapcore.syntax.urls import Url, completed, origin_of

BAD_SITEMAP_URL = rule("robots-sitemap-url", ERROR)
MISSPELT_KEY = rule("robots-sitemap-typo", WARNING)
NO_SITEMAP = rule("robots-no-sitemap", INFO)
NOT_THIS_SITEMAP = NO_SITEMAP.variant("other")
BLOCKED = rule("robots-blocks-url", WARNING)
SITEMAP_BLOCKED = BLOCKED.variant("sitemap")

# Crawlers need not read further than this (RFC 9309, 2.5).
READ_BYTES = 500 * 1024

_CRAWLERS = ("Googlebot", "Bingbot", "Yandex")
_SITEMAP_LINE = pattern(
    rf"(?<![^\r\n{BOM}])[ \t]*+(site[-_ ]?maps?)[ \t]*+:[ \t]*+([^#\r\n]*+)", re.IGNORECASE
)


def sitemap_line_faults(robots: str, url: str) -> Faults:
    named = set()
    for match in _SITEMAP_LINE.finditer(robots):
        key, address = match.span(1), Url(match[2].rstrip())
        span = match.start(2), match.start(2) + len(address.text)
        named.add(address.canonical)
        if match[1].lower() != "sitemap":
            yield MISSPELT_KEY.at(key, safe(key, "Sitemap"))
        if not address.is_web:
            meant = completed(address.text, url) if address.text else url
            yield BAD_SITEMAP_URL.at(span, suggest(span, meant) if meant else None)
    if not named:
        yield NO_SITEMAP.at(TOP, _added_line(robots, url))
    elif url and url not in named and "" not in named:
        yield NOT_THIS_SITEMAP.at(TOP, _added_line(robots, url), url=url)


def _added_line(robots: str, url: str) -> Fix | None:
    newline = "\r\n" if "\r\n" in robots else "\n"
    line = f"{'' if robots.endswith(chr(10)) else newline}Sitemap: {url}{newline}"
    return safe((len(robots), len(robots)), line) if url else None


class Blocking:
    """Matching is slow, so it is done in slices and remembered by address."""

    def __init__(self, robots: str) -> None:
        from protego import Protego

        read = robots.encode(errors="replace")[:READ_BYTES].decode(errors="ignore")
        self._rules = Protego.parse(read.removeprefix(BOM))
        named = [name for name in _CRAWLERS if name.lower() in read.lower()]
        self._agents = named if len(named) == len(_CRAWLERS) else ["*", *named]
        self._blocked_for: dict[str, str] = {}
        self._origin = ""
        self._found: dict[Stretch, list[int]] = {}

    def blocked_agent(self, address: str) -> str:
        """The first crawler that may not fetch the address, or ""."""
        if address not in self._blocked_for:
            refused = (name for name in self._agents if not self._rules.can_fetch(address, name))
            self._blocked_for[address] = next(refused, "")
        return self._blocked_for[address]

    def work(self, stretches: Sequence[Stretch], origin: str, deadline: float) -> float:
        """Matches the addresses on robots.txt's own origin. Returns the share that is done."""
        known = self._found if origin == self._origin else {}
        self._origin = origin
        self._found = {stretch: known[stretch] for stretch in stretches if stretch in known}
        if len(self._blocked_for) > 2 * sum(len(s.page_values) for s in stretches) + 1_000:
            self._blocked_for.clear()
        for stretch in stretches:
            if stretch in self._found:
                continue
            blocked = []
            for page, value in zip(stretch.pages, stretch.page_values, strict=True):
                if not page.startswith(origin + "/"):
                    continue
                fresh = page not in self._blocked_for
                if self.blocked_agent(page):
                    blocked.append(value)
                if fresh and monotonic() > deadline:
                    return len(self._found) / len(stretches)
            self._found[stretch] = blocked
        return 1.0

    def check(self) -> Iterator[Breaches]:
        for stretch, values in self._found.items():
            if values:
                yield Breaches(stretch, BLOCKED, values, partial(self._describe, stretch))

    def _describe(self, stretch: Stretch, value: int, text: str) -> tuple[Fault, None]:
        page = stretch.pages[stretch.page_values.index(value)]
        return BLOCKED.at(WHOLE, agent=self.blocked_agent(page)), None

    def own_faults(self, url: str) -> Faults:
        if origin_of(url) == self._origin != "" and (agent := self.blocked_agent(url)):
            yield SITEMAP_BLOCKED.at(TOP, agent=agent, url=url)
