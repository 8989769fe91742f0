"""A report for a terminal: each cause once, with its place and an excerpt, and then the verdict."""

from collections.abc import Iterator, Mapping, Sequence
from unicodedata import combining, east_asian_width

from sitemapcore.engine.document import Document
from sitemapcore.engine.fileset import FileSet
from sitemapcore.engine.ledger import Group
from sitemapcore.engine.positions import Positions
from sitemapcore.findings import ERROR, INFO, WARNING
from sitemapcore.report.ignoring import Remaining
from sitemapcore.report.problems import EXAMPLES, Problems, Row
from sitemapcore.report.results import Finding, Report, findings_of
from sitemapcore.report.unchecked import not_checked_line
from sitemapcore.report.verdict import Assessment, file_verdict, headline, site_verdict
from sitemapcore.wording.catalogue import Catalogue, inert, shortened

_CONTEXT = 50
# A site's report should fit on one screen, so it shows only so many excerpts and files.
_MOST_EXCERPTS = 4
_MOST_FILES = 4


def findings_text(
    files: FileSet, words: Catalogue, shown: Mapping[Document, Remaining]
) -> Iterator[str]:
    documents = files.reported
    problems = Problems({number: shown[d] for number, d in enumerate(documents)})
    cards = [(row, group) for group in problems.counts for row in problems.cards(group)]
    is_site = len(files.documents) > 1 or files.build is not None
    # The cards are in the order of their severity so far.
    gravest = [row for row, group in cards if group.severity != INFO][:_MOST_EXCERPTS]
    for row, group in sorted(cards, key=lambda card: (card[0].file, card[0].placed.start)):
        document = documents[row.file]
        [finding] = findings_of([row.placed], document.view, words)
        severity = words.say(f"severity.{finding.severity}")
        yield f"{inert(document.name)}:{finding.line}:{finding.column}: {severity}: "
        yield f"{finding.message} [{finding.rule}]\n"
        if not is_site or any(row is other for other in gravest):
            yield _excerpt(finding, document.positions)
        if row.alike > 1:
            yield f"    {_more(problems, group, row, documents, words)}\n"


def verdict_text(
    files: FileSet, reports: Sequence[Report], assessment: Assessment, words: Catalogue
) -> Iterator[str]:
    """`reports` are those of the files, without their findings."""
    if line := not_checked_line(files, words):
        yield f"{line}\n"
    lead = headline(assessment, words)
    if len(reports) == 1:
        yield f"{lead}\n" if lead else ""
        yield f"{inert(reports[0].name)}: {file_verdict(reports[0], words, assessment.verdict)}\n"
    else:
        faulty = [report for report in reports if report.tally(ERROR) or report.tally(WARNING)]
        faulty.sort(key=lambda report: report.valid)
        for report in reports if len(reports) <= _MOST_FILES else faulty[:_MOST_FILES]:
            yield f"{inert(report.name)}: {file_verdict(report, words)}\n"
        yield f"{lead} {site_verdict(assessment.verdict, reports, words)}\n".lstrip()


def _more(
    problems: Problems[Remaining],
    group: Group,
    first: Row,
    documents: Sequence[Document],
    words: Catalogue,
) -> str:
    """Counts the findings that are folded into the first, and names a few."""
    examples = []
    for row in problems.examples(group, first):
        document = documents[row.file]
        [finding] = findings_of([row.placed], document.view, words)
        name = "" if row.file == first.file else f"{inert(document.name)}, "
        place = f"{name}{words.say('report.line', line=finding.line)}"
        if correction := finding.params.get("correction"):
            examples.append(f"{place} → {shortened(str(correction))}")
        else:
            # The fault may be in the address of an image, and not in that of its page.
            value = str(finding.params.get("value"))
            about = value if "://" in value else finding.address or finding.params.get("target")
            examples.append(f"{shortened(str(about))} ({place})" if about else place)
    ending = "; …" * (first.alike - 1 > EXAMPLES)
    return f"{words.say('report.more', count=first.alike - 1)} {'; '.join(examples)}{ending}"


def _excerpt(finding: Finding, positions: Positions) -> str:
    start = positions.offset_of(finding.line, finding.column)
    lead = min(finding.column - 1, _CONTEXT)
    before = positions.text(start - lead, start).lstrip(" \t")
    after = positions.text(start, start + 2 * _CONTEXT).replace("\r", "\n").partition("\n")[0]
    if (finding.line, finding.column) == (finding.end_line, finding.end_column) == (1, 1):
        return ""
    marked = finding.end_column - finding.column if finding.end_line == finding.line else len(after)
    before = ("…" if finding.column - 1 > lead else "") + inert(before)
    carets = "^" * max(_width(inert(after[:marked])), 1)
    return f"    {before}{inert(after)}\n    {' ' * _width(before)}{carets}\n"


def _width(text: str) -> int:
    return sum(0 if combining(c) else 2 if east_asian_width(c) in "WF" else 1 for c in text)
