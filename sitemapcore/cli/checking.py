"""The `check` command.

What only some formats or options need is imported where it is used, since start-up is much of a
check's time.
"""

import sys
from argparse import Namespace
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import TYPE_CHECKING

from sitemapcore.engine.fileset import Options
from sitemapcore.inputs import disk
from sitemapcore.inputs.members import Progress
from sitemapcore.inputs.opening import open_site, robots_text
from sitemapcore.limits import MAX_ZIP_BYTES
from sitemapcore.refusal import NoSitemap
from sitemapcore.report.ignoring import Ignoring
from sitemapcore.report.layout import colours_for, lines, takes_escape_codes
from sitemapcore.report.results import Report, reports
from sitemapcore.report.text import findings_text, verdict_text
from sitemapcore.report.verdict import assess
from sitemapcore.wording.catalogue import Catalogue

if TYPE_CHECKING:
    from sitemapcore.report.baseline import Baseline


@contextmanager
def showing_progress(words: Catalogue) -> Iterator[Progress]:
    """Keeps a line of progress on a terminal's standard error, and wipes it at the end."""
    try:
        yield lambda n, done: _show_progress(f"{words.say('count.files', count=n)} {done:.0%}")
    finally:
        _show_progress("")


def _show_progress(text: str) -> None:
    if takes_escape_codes(sys.stderr):
        print(f"\r\x1b[K{text}", end="", file=sys.stderr, flush=True)


def run(arguments: Namespace, words: Catalogue) -> int:
    ignoring = Ignoring(arguments.ignore, _baseline(arguments.baseline))
    robots = robots_text(arguments.robots, disk.read(arguments.robots)) if arguments.robots else ""
    options = Options(
        arguments.url, arguments.cross_submitted, robots, arguments.robots or "", arguments.host
    )
    try:
        with showing_progress(words) as progress:
            files = open_site(arguments.paths, options, progress=progress)
    except NoSitemap as refusal:
        from sitemapcore.report.formats import report_without_sitemap

        sys.stdout.writelines(report_without_sitemap(refusal.build, arguments.format, words))
        if refusal.named and refusal.build and arguments.format == "text":
            from sitemapcore.report.recording import step_to_named

            sys.stdout.writelines(step_to_named(refusal.named, refusal.build).text([], words))
            sys.stdout.flush()
        raise
    shown = ignoring.remaining(files)
    results = [report for report, _ in reports(files, words, shown)]
    assessment = assess(files, (report.counts for report in results))
    left_out = lines(*_left_out(results, ignoring, words))
    if arguments.format == "text":
        colours = colours_for(sys.stdout)
        sys.stdout.writelines(findings_text(files, words, shown, colours))
        sys.stdout.writelines(left_out)
        sys.stdout.writelines(verdict_text(files, results, assessment, words, colours))
        if files.build and files.build.responses:
            from sitemapcore.report.recording import step_text

            sys.stdout.writelines(step_text(files, assessment.verdict, arguments.paths, words))
    else:
        from sitemapcore.report.formats import formatted_report

        sys.stdout.writelines(formatted_report(files, arguments.format, words, shown))
        sys.stderr.writelines(left_out)
    return assessment.exit_status(arguments.strict)


def _left_out(results: Sequence[Report], ignoring: Ignoring, words: Catalogue) -> Iterator[str]:
    """Tells how many findings were ignored, and how many of the baseline's have gone."""
    if ignored := sum(report.ignored for report in results):
        yield words.say("report.ignored", count=ignored)
    if ignoring.baseline and (gone := ignoring.baseline.gone):
        rules = ", ".join(f"{rule} × {words.number(count)}" for rule, count in gone.most_common())
        yield words.say("report.gone", count=gone.total(), rules=rules)


def _baseline(path: str | None) -> "Baseline | None":
    if path is None:
        return None
    from sitemapcore.report.baseline import Baseline

    return Baseline.from_json(disk.read(path, MAX_ZIP_BYTES), path)
