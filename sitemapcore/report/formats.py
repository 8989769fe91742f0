"""The formats in which a report can be saved, for the command line and the page alike."""

from collections.abc import Iterable, Mapping
from typing import TYPE_CHECKING, Literal

from sitemapcore.engine.document import Document
from sitemapcore.engine.fileset import FileSet
from sitemapcore.report.ignoring import Remaining
from sitemapcore.report.results import ReportFormat, reports
from sitemapcore.report.verdict import assess, headline
from sitemapcore.wording.catalogue import Catalogue

if TYPE_CHECKING:
    from sitemapcore.compare.comparison import Comparison
    from sitemapcore.site.build import Build


def formatted_report(
    files: FileSet,
    format: ReportFormat,
    words: Catalogue,
    shown: Mapping[Document, Remaining],
    csv_delimiter: str = ",",
    comparison: "Comparison | None" = None,
) -> Iterable[str]:
    """The report's text, part by part. A writer is imported only when used, for a quick start."""
    words = words.unabridged
    match format:
        case "json":
            return _json_report(files, words, shown)
        case "csv":
            from sitemapcore.report.tables import as_csv

            return as_csv(reports(files, words, shown), csv_delimiter)
        case "github":
            from sitemapcore.report.annotations import as_github

            return as_github(reports(files, words, shown))
        case "html" | "markdown":
            from sitemapcore.report.client.outline import ClientReport, written

            return written(ClientReport(files, words, shown, comparison).outline(), format, words)


def _json_report(
    files: FileSet, words: Catalogue, shown: Mapping[Document, Remaining]
) -> Iterable[str]:
    from sitemapcore.report.tables import as_json

    assessment, lost = assess(files, (remaining.counts for remaining in shown.values())), None
    if assessment.pages:
        from sitemapcore.addresses.states import LostPages

        lost = LostPages(files)
    return as_json(reports(files, words, shown), assessment, headline(assessment, words), lost)


def report_without_sitemap(
    build: "Build | None", format: ReportFormat | Literal["text"], words: Catalogue
) -> Iterable[str]:
    """The report on a site that has no sitemap. Only the formats for a client have one."""
    match format:
        case "html" | "markdown":
            from sitemapcore.report.client.outline import without_sitemap, written

            return written(without_sitemap(build, words), format, words)
    return ()
