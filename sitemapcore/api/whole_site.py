"""The functions that take a whole site: `check_site`, `create`, `entries` and `diff`."""

import os
from collections import defaultdict
from collections.abc import Collection, Mapping, Sequence
from datetime import datetime
from pathlib import Path
from typing import NamedTuple, TypeAlias

from sitemapcore.addresses.pages import Page, pages_with_states, site_pages
from sitemapcore.addresses.states import LostPages
from sitemapcore.api.one_file import checked_file, in_utc, refusing, without_collecting
from sitemapcore.compare.comparison import compare, open_sides
from sitemapcore.engine.fileset import Options
from sitemapcore.findings import State
from sitemapcore.hosts import HOST_NAMES, HostName
from sitemapcore.inputs.opening import Given, create_sitemap, open_site
from sitemapcore.operations.create import Created
from sitemapcore.operations.requirements import require_readable
from sitemapcore.report.baseline import Baseline, Known
from sitemapcore.report.diff.differences import Difference, difference
from sitemapcore.report.ignoring import Ignoring
from sitemapcore.report.results import Finding, Report, reports
from sitemapcore.report.verdict import Verdict, assess, headline
from sitemapcore.wording.catalogue import Language, catalogue

_Path: TypeAlias = str | os.PathLike[str]
# A file, a folder, an archive or a recording; several of those; or the files of one folder by name.
SiteInput: TypeAlias = _Path | Sequence[_Path] | Mapping[str, bytes]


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
    # By rule, how many findings of the baseline have gone.
    gone: Mapping[str, int] = {}
    # The verdict rests on the findings that are not ignored, and on what could not be checked.
    verdict: Verdict = "failed"
    # The distinct listed pages in each state. None without pages, a host's rules or a recording.
    pages: Mapping[State, int] | None = None
    # The reports on those files of rules that the host would refuse.
    host_files: tuple[Report, ...] = ()
    # Those of the findings' addresses whose pages are dead or hidden. It is None if `pages` is.
    lost: list[str] | None = None

    @property
    def reports(self) -> list[Report]:
        """The reports on all files: sitemaps, then robots.txt, then the host's files."""
        robots = (self.robots, *self.other_robots) if self.robots else ()
        return [*self.files, *robots, *self.host_files]

    @property
    def findings(self) -> list[Finding]:
        return [finding for report in self.reports for finding in report.findings]


@without_collecting()
def check_site(
    site: SiteInput,
    *,
    url: str | None = None,
    cross_submitted: bool = False,
    robots: str | None = None,
    host: HostName | None = None,
    ignore: Collection[str] = (),
    baseline: "_Path | bytes | SiteReport | None" = None,
    lang: Language = "en",
    now: datetime | None = None,
) -> SiteReport:
    """Checks all the sitemaps of a site together, with its robots.txt unless `robots` is given."""
    words = catalogue(lang).unabridged
    with refusing(words):
        ignoring = Ignoring(ignore, _baseline(baseline))
        # An empty text with a name counts as a robots.txt, and overrules the site's own.
        robots_name = "robots.txt" if robots == "" else ""
        options = Options(url or "", cross_submitted, robots or "", robots_name, _known_host(host))
        files = open_site(_source(site), options, in_utc(now))
    streamed = reports(files, words, ignoring.remaining(files))
    results = [result._replace(findings=list(findings)) for result, findings in streamed]
    by_role: defaultdict[str, list[Report]] = defaultdict(list)
    for document, result in zip(files.reported, results, strict=True):
        by_role[document.role].append(result)
    assessment = assess(files, (result.counts for result in results))
    addresses = (finding.address for result in results for finding in result.findings)
    return SiteReport(
        valid=all(result.valid for result in results),
        files=by_role["sitemap"],
        robots=next(iter(by_role["robots"]), None),
        other_robots=tuple(by_role["robots"][1:]),
        headline=headline(assessment, words),
        gone=ignoring.baseline.gone if ignoring.baseline else {},
        verdict=assessment.verdict,
        pages=assessment.pages,
        host_files=tuple(by_role["rules"]),
        lost=LostPages(files).among(addresses) if assessment.pages else None,
    )


def _baseline(given: "_Path | bytes | SiteReport | None") -> Baseline | None:
    if isinstance(given, SiteReport):
        files = (
            (r.name, [Known(f.rule, f.address, f.severity, f.message) for f in r.findings])
            for r in given.reports
        )
        return Baseline(files, given.lost)
    if isinstance(given, bytes):
        return Baseline.from_json(given, "baseline")
    return None if given is None else Baseline.from_json(Path(given).read_bytes(), str(given))


def create(
    site: SiteInput,
    base_url: str,
    *,
    host: HostName | None = None,
    name: str = "sitemap.xml",
    lang: Language = "en",
) -> Created:
    """Makes the sitemap of a built site that is published at `base_url`. It writes no file."""
    with refusing(catalogue(lang).unabridged):
        return create_sitemap(_source(site), Options(base_url, host=_known_host(host)), name)


def entries(site: SiteInput | bytes, *, host: HostName | None = None) -> list[Page]:
    """The pages that a site lists, in file order. Bytes are the content of one file."""
    with refusing(catalogue("en")):
        if isinstance(site, bytes):
            files, document = checked_file(site, "sitemap.txt", Options(), None)
            require_readable(files)
            return list(site_pages([document]))
        return list(pages_with_states(open_site(_source(site), Options(host=_known_host(host)))))


def diff(
    old: SiteInput | bytes,
    new: SiteInput | bytes,
    *,
    ignore_host: bool = False,
    ignore: Collection[str] = (),
    host: HostName | None = None,
    lang: Language = "en",
) -> Difference:
    """Compares two releases. Each is a site, a sitemap or a list of addresses.

    Bytes are the content of one file. `ignore` has patterns, such as `/shop/*`, for the paths of
    old addresses to leave out.
    """
    words = catalogue(lang).unabridged
    with refusing(words):
        before, after = open_sides(_side(old), _side(new), _known_host(host))
    patterns = [ignore] if isinstance(ignore, str) else ignore
    return difference(compare(before, after, ignore_host, patterns), words)


def _side(site: SiteInput | bytes) -> Given | bytes:
    return site if isinstance(site, bytes) else _source(site)


def _source(site: SiteInput) -> Given:
    if isinstance(site, Mapping):
        return site
    paths = [site] if isinstance(site, str | os.PathLike) else site
    return [os.fspath(path) for path in paths]


def _known_host(host: HostName | None) -> HostName | None:
    if host not in (None, *HOST_NAMES):
        raise ValueError(f"host must be one of {', '.join(HOST_NAMES)}, not {host!r}")
    return host
