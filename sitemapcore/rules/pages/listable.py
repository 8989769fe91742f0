"""Which pages of a site belong in its sitemap, and at which address. `create` and Add both ask."""

from collections.abc import Iterable, Mapping, Sequence
from datetime import UTC, datetime
from typing import NamedTuple

from sitemapcore.findings import INFO, Rule
from sitemapcore.patterns import pattern
from sitemapcore.rules.pages.page_states import objecting_rule
from sitemapcore.rules.values.addresses import PAGE
from sitemapcore.rules.values.field import Context
from sitemapcore.rules.values.url_pages import ERROR_PAGE, INTERNAL
from sitemapcore.site.answers import Served
from sitemapcore.site.states import FOUND, Crawl, Outcome
from sitemapcore.values.urls import Url

# Files that prove the ownership of a site, and the HTML that comes with libraries and themes.
_NOT_FOR_READERS = pattern(
    r"(?i)^(?:google[0-9a-f]{16}|yandex_\w+|baidu_verify\S+)\.html$"
    r"|(?<![^/])(?:_static|node_modules|site_libs|[^/]+_files/libs)/"
)


class PageChoice(NamedTuple):
    """The address of a page, and the id of the rule that keeps it out of the sitemap, or ""."""

    address: str
    objection: str = ""


class Listable:
    """Decides for each page of a site whether a sitemap should list it. It caches the choices."""

    def __init__(self, crawl: Crawl) -> None:
        # Neither a mistake in the listed addresses nor a local host is the fault of a page.
        self._crawl = crawl._replace(mistake=None, is_online=True)
        self._site = crawl.site
        self._context = Context(datetime.now(UTC), crawl.site.base)
        self._choices: dict[str, PageChoice] = {}
        # `_by_name` knows error pages better than the rule does.
        self._excused = {ERROR_PAGE.message}
        # What all addresses have, such as a staging host, is no reason to choose among them.
        self._excused |= {f.rule.message for f in PAGE.faults(Url(crawl.site.base), self._context)}

    def choices(self, files: Iterable[str]) -> dict[str, PageChoice]:
        """The choice for each of some pages, by the name of its file."""
        files = list(files)
        new = [file for file in files if file not in self._choices]
        # The host may redirect a page's own address to another spelling, which is the one to list.
        starts = list(map(self._own_address, new))
        ends = [
            self._end_on_page(outcome, file) or start
            for file, start, outcome in zip(new, starts, self._crawl.outcomes(starts), strict=True)
        ]
        for file, end, outcome in zip(new, ends, self._crawl.outcomes(ends), strict=True):
            objection = self._by_name(file) or objecting_rule(outcome) or self._by_look(end)
            if objection:
                self._choices[file] = PageChoice(self._site.address_of(file), objection.id)
            else:
                self._choices[file] = PageChoice(end)
        return {file: self._choices[file] for file in files}

    def in_style_of(self, sample: Sequence[str], pages: Mapping[str, str]) -> dict[str, str]:
        """The pages' addresses without `.html` or a last slash, if most of a sample lack it."""
        site, styled = self._site, dict(pages)
        # A query or a fragment hides how the path ends.
        plain = (address for address in sample if "?" not in address and "#" not in address)
        files = {address: site.file_at(address) for address in plain if address != site.base}
        in_full = {address: site.address_of(file) for address, file in files.items() if file}
        for ending in (".html", "/"):
            could_have = [address for address, full in in_full.items() if full.endswith(ending)]
            lacking = sum(not address.endswith(ending) for address in could_have)
            if 2 * lacking <= len(could_have):
                continue
            short = {
                file: address.removesuffix(ending)
                for file, address in pages.items()
                if address.endswith(ending) and address != site.base
            }
            for file, outcome in zip(short, self._crawl.outcomes([*short.values()]), strict=True):
                is_right = outcome.state == "indexable" and not outcome.canonical
                if is_right and _is_on_page(outcome, file):
                    styled[file] = short[file]
        return styled

    def _end_on_page(self, outcome: Outcome, file: str) -> str:
        """The address in this site under which the outcome has that page indexed, or ""."""
        end = outcome.ends_at or ""
        return end if _is_on_page(outcome, file) and end.startswith(self._site.base) else ""

    def _own_address(self, file: str) -> str:
        """The page's canonical address if that is a spelling of its file, or else the file's."""
        address, head = self._site.address_of(file), self._site.build.heads.get(file)
        canonical = head.resolved(head.canonical, address) if head else ""
        return canonical if canonical and self._site.file_at(canonical) == file else address

    def _by_name(self, file: str) -> Rule | None:
        """The rule that objects to the file's name, as that of an error page or a tool's file."""
        address = self._site.address_of(file)
        if self._site.error_page_name(address):
            return ERROR_PAGE
        path = address.removeprefix(self._site.base)
        return INTERNAL if _NOT_FOR_READERS.search(path) else None

    def _by_look(self, address: str) -> Rule | None:
        """The first rule about single addresses that gives this one a sure warning or error."""
        for fault in PAGE.faults(Url(address), self._context):
            rule = fault.rule
            if rule.severity != INFO and not rule.is_guess and rule.message not in self._excused:
                return rule
        return None


def _is_on_page(outcome: Outcome, file: str) -> bool:
    answer = outcome.trail.answer
    return outcome.state in FOUND and isinstance(answer, Served) and answer.file == file
