"""The public Python interface: one function for each command."""

import gc
import os
from collections.abc import Collection, Iterator, Mapping
from contextlib import contextmanager
from datetime import UTC, datetime
from typing import NamedTuple, TypeAlias

from sitemapcore.engine.document import Document
from sitemapcore.engine.fileset import FileSet, Options, is_address
from sitemapcore.operations.refusal import Refusal, require_readable
from sitemapcore.operations.rewrite import rewrite
from sitemapcore.reading.source import load
from sitemapcore.report.differences import Difference, difference
from sitemapcore.report.results import Finding, Report, report, reports
from sitemapcore.report.verdict import headline
from sitemapcore.site.comparison import Side, compare, open_side
from sitemapcore.site.opening import Given, open_site, read_site
from sitemapcore.site.pages import Page, site_pages
from sitemapcore.wording.catalogue import Catalogue, Language, catalogue

# A file, a folder or a zip; or the files of one folder by name.
Site: TypeAlias = str | os.PathLike[str] | Mapping[str, bytes]


class SiteReport(NamedTuple):
    """The result of `check_site`: a report for each sitemap, and one for any robots.txt."""

    # Whether all files, robots.txt included, are free of errors.
    valid: bool
    files: list[Report]
    robots: Report | None
    # Where the files hold several sites: the reports on their further robots.txt files.
    other_robots: tuple[Report, ...] = ()
    # How many listed pages can be indexed and how many listed sitemaps are absent, or "".
    headline: str = ""

    @property
    def findings(self) -> list[Finding]:
        everything = filter(None, (*self.files, self.robots, *self.other_robots))
        return [finding for report in everything for finding in report.findings]


class Fixed(NamedTuple):
    """The result of `fix`."""

    text: str
    # How many fixes were applied, by rule.
    applied: Mapping[str, int]
    # The report on the fixed text.
    report: Report


@contextmanager
def _without_collecting() -> Iterator[None]:
    """Findings are many objects without cycles. Searching them for cycles takes a third longer."""
    # Only the thread that finds collecting on turns it off, so no other can leave it off.
    if was_enabled := gc.isenabled():
        gc.disable()
    try:
        yield
    finally:
        if was_enabled:
            gc.enable()


@_without_collecting()
def check(
    data: str | bytes,
    *,
    name: str = "sitemap.xml",
    url: str | None = None,
    cross_submitted: bool = False,
    robots: str | None = None,
    lang: Language = "en",
    now: datetime | None = None,
) -> Report:
    """Checks one sitemap, index, text sitemap or feed. Bytes may be gzip.

    `url` is where the file is published; it is never fetched. `robots` is the text of robots.txt.
    `now` sets the clock for the rules about dates, and is taken for UTC if it has no zone.
    """
    words = catalogue(lang).unabridged
    files, document = _checked(data, name, Options(url or "", cross_submitted, robots or ""), now)
    result = report(files, document, words)
    return (
        result._replace(robots=report(files, files.robots[None], words)) if files.robots else result
    )


@_without_collecting()
def check_site(
    site: Site,
    *,
    url: str | None = None,
    cross_submitted: bool = False,
    robots: str | None = None,
    ignore: Collection[str] = (),
    lang: Language = "en",
    now: datetime | None = None,
) -> SiteReport:
    """Checks all the sitemaps of a site together, with its robots.txt unless `robots` is given."""
    words = catalogue(lang).unabridged
    with _refusing(words):
        if ignore:
            from sitemapcore.reference.facts import require_rules

            require_rules(ignore)
        options = Options(url or "", cross_submitted, robots or "", "robots.txt" * (robots == ""))
        files = open_site(_source(site), options, _utc(now))
    results = [r._replace(findings=list(findings)) for r, findings in reports(files, words, ignore)]
    valid = all(result.valid for result in results)
    sitemaps, on_robots = results[: len(files.documents)], results[len(files.documents) :]
    first = on_robots.pop(0) if on_robots else None
    return SiteReport(valid, sitemaps, first, tuple(on_robots), headline(files, words))


def fix(
    data: str | bytes,
    *,
    suggested: bool = False,
    name: str = "sitemap.xml",
    url: str | None = None,
    lang: Language = "en",
    now: datetime | None = None,
) -> Fixed:
    """Applies the safe fixes and, if `suggested`, the suggestions that mend errors. No removals."""
    words = catalogue(lang).unabridged
    files, document = _checked(data, name, Options(url or ""), now)
    with _refusing(words):
        applied = rewrite(files, document, suggested)
    return Fixed(document.text, applied, report(files, document, words))


def entries(site: Site | bytes) -> list[Page]:
    """The pages that a site lists, in file order. Bytes are the content of one file."""
    with _refusing(catalogue("en")):
        if isinstance(site, bytes):
            _, document = _checked(site, "sitemap.txt", Options(), None)
            require_readable(document)
            return list(site_pages([document]))
        return list(site_pages(read_site(_source(site))))


def diff(
    old: Site | bytes, new: Site | bytes, *, ignore_host: bool = False, lang: Language = "en"
) -> Difference:
    """Each side is a site, a sitemap or a list of addresses. Bytes are the content of one file."""
    words = catalogue(lang).unabridged
    with _refusing(words):
        before, after = _side(old, "old"), _side(new, "new")
    return difference(compare(before, after, ignore_host), words)


def _side(site: Site | bytes, name: str) -> Side:
    if isinstance(site, bytes | Mapping):
        return open_side(site, name)
    return open_side(os.fspath(site), os.fspath(site))


def _checked(
    data: str | bytes, name: str, options: Options, now: datetime | None
) -> tuple[FileSet, Document]:
    if options.url and not is_address(options.url):
        raise ValueError(f"url must be a full http or https address, not {options.url!r}")
    files = FileSet(_utc(now))
    files.configure(options)
    document = files.open(name, name, load(data, name))
    files.work()
    return files, document


def _source(site: Site) -> Given:
    return site if isinstance(site, Mapping) else [os.fspath(site)]


def _utc(now: datetime | None) -> datetime | None:
    return now.replace(tzinfo=now.tzinfo or UTC).astimezone(UTC) if now else None


@contextmanager
def _refusing(words: Catalogue) -> Iterator[None]:
    try:
        yield
    except Refusal as refusal:
        raise ValueError(words.say(refusal.key, refusal.params)) from None
