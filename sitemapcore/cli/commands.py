"""What each command does.

A module that only one command needs is imported there, since start-up is much of a check's time.
"""

import sys
from argparse import Namespace
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

from sitemapcore.engine.document import Document
from sitemapcore.engine.fileset import FileSet, Options
from sitemapcore.findings import ERROR
from sitemapcore.inputs import disk
from sitemapcore.inputs.members import Progress
from sitemapcore.inputs.opening import create_sitemap, open_site, read_site, robots_text
from sitemapcore.limits import MAX_ZIP_BYTES
from sitemapcore.patterns import pattern
from sitemapcore.reading.source import load
from sitemapcore.refusal import NoSitemap, Refusal
from sitemapcore.report.ignoring import Ignoring
from sitemapcore.report.layout import colours_for, lines, takes_escape_codes
from sitemapcore.report.results import Report, reports
from sitemapcore.report.text import findings_text, verdict_text
from sitemapcore.report.unchecked import not_checked_briefly
from sitemapcore.report.verdict import assess
from sitemapcore.wording.catalogue import Catalogue, inert

if TYPE_CHECKING:
    from sitemapcore.report.baseline import Baseline

_LIKE_AN_ID = pattern(r"[a-z0-9]+-[a-z0-9.-]+")


@contextmanager
def _progress(words: Catalogue) -> Iterator[Progress]:
    try:
        yield lambda n, done: _show_progress(f"{words.say('count.files', count=n)} {done:.0%}")
    finally:
        _show_progress("")


def _show_progress(text: str) -> None:
    if takes_escape_codes(sys.stderr):
        print(f"\r\x1b[K{text}", end="", file=sys.stderr, flush=True)


def check(arguments: Namespace, words: Catalogue) -> int:
    ignoring = Ignoring(arguments.ignore, _baseline(arguments.baseline))
    robots = robots_text(arguments.robots, disk.read(arguments.robots)) if arguments.robots else ""
    options = Options(
        arguments.url, arguments.cross_submitted, robots, arguments.robots or "", arguments.host
    )
    try:
        with _progress(words) as progress:
            files = open_site(arguments.paths, options, progress=progress)
    except NoSitemap as refusal:
        from sitemapcore.report.formats import report_without_sitemap

        sys.stdout.writelines(report_without_sitemap(refusal.build, arguments.format, words))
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


def urls(arguments: Namespace, words: Catalogue) -> int:
    from sitemapcore.addresses.pages import one_line, pages_with_states, site_pages
    from sitemapcore.report.page_list import pages_csv, pages_json

    if arguments.to_record:
        return _urls_to_record(arguments, words)
    with _progress(words) as progress:
        if arguments.format == "text":
            # The addresses alone need none of the pages, so those are not read.
            pages = site_pages(read_site(arguments.paths, progress))
        else:
            pages = pages_with_states(arguments.paths, arguments.host, progress)
    if arguments.format == "text":
        sys.stdout.writelines(f"{one_line(page.address)}\n" for page in pages)
    else:
        sys.stdout.writelines(pages_csv(pages) if arguments.format == "csv" else pages_json(pages))
    return 0


def _urls_to_record(arguments: Namespace, words: Catalogue) -> int:
    from sitemapcore.report.recording import pages_to_record

    options = Options(cross_submitted=arguments.cross_submitted, host=arguments.host)
    with _progress(words) as progress:
        files = open_site(arguments.paths, options, progress=progress)
    sys.stdout.writelines(f"{address}\n" for address in pages_to_record(files))
    return 0


def diff(arguments: Namespace, words: Catalogue) -> int:
    from sitemapcore.cli import diffing

    return diffing.run(arguments, words)


def _one_checked(name: str) -> tuple[FileSet, Document]:
    files = FileSet()
    document = files.open(name, name, load(disk.read(name), name))
    files.work()
    return files, document


def fix(arguments: Namespace, words: Catalogue) -> int:
    from sitemapcore.cli import writing
    from sitemapcore.operations.rewrite import rewrite

    files, document = _one_checked(arguments.file)
    fixed = rewrite(files, document, arguments.suggested)
    content = document.text.encode()
    if arguments.out in (None, "-"):
        sys.stdout.buffer.write(content)
    else:
        writing.replace(Path(arguments.out), writing.packed_for(arguments.out, content))
    ledger = files.ledgers[document]
    said = [words.say("report.fixed", count=count, rule=rule) for rule, count in fixed.items()]
    said = said or [words.say("report.nothing-fixed")]
    said += [
        words.say("report.left", count=n, rule=rule, severity=words.say(f"severity.{severity}"))
        for (rule, severity), n in ledger.counts.items()
    ] or [words.say("report.nothing-left")]
    said += not_checked_briefly(files, words)
    sys.stderr.writelines(lines(*said))
    return int(ledger.count(ERROR) > 0)


def split(arguments: Namespace, words: Catalogue) -> int:
    from sitemapcore.cli import writing
    from sitemapcore.operations.split import split as cut
    from sitemapcore.report.splitting import about_split

    files, document = _one_checked(arguments.file)
    ledger = files.ledgers[document]
    result = cut(document, ledger, arguments.base_url, arguments.gzip)
    writing.write_new(Path(arguments.out), result.files)
    sys.stdout.writelines(f"{inert(str(Path(arguments.out, name)))}\n" for name in result.files)
    sys.stderr.writelines(lines(*about_split(result, words)))
    return 0


def create(arguments: Namespace, words: Catalogue) -> int:
    from sitemapcore.cli import writing
    from sitemapcore.report.creation import about_creation

    out = None if arguments.out in (None, "-") else Path(arguments.out)
    options = Options(arguments.base_url, host=arguments.host)
    created = create_sitemap(arguments.paths, options, out.name if out else "sitemap.xml")
    if out:
        writing.write_sitemaps(out.parent, {**created.parts, out.name: created.text})
    elif created.parts:
        raise Refusal("needs-file", total=len(created.parts))
    else:
        sys.stdout.write(created.text)
    sys.stderr.writelines(lines(*about_creation(created, words)))
    return 0


def explain(arguments: Namespace, words: Catalogue) -> int:
    from sitemapcore.reference.articles import articles
    from sitemapcore.reference.search import Found, search
    from sitemapcore.reference.terminal import advice, explanation
    from sitemapcore.reference.texts import text

    query, language = " ".join(arguments.query), words.language
    is_known = query in articles(language)
    matches = Found([query]) if is_known else search(query, language)
    # An unknown id must fail, or a script that asks for a removed rule would get a similar one.
    is_unknown_id = not is_known and not matches.messages and _LIKE_AN_ID.fullmatch(query)
    if matches.is_match and query.strip() and not is_unknown_id:
        print(explanation(matches, language))
        return 0
    no_rule = words.say("refused.rule", rule=query)
    reason = no_rule if is_unknown_id else text("search.nothing", language)
    print(f"sitemapcore: {reason}\n\n{advice(matches, language)}", file=sys.stderr)
    return 2


BY_NAME = {
    command.__name__: command for command in (check, urls, diff, fix, split, create, explain)
}
