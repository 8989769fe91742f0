"""The public result of a check, and how it is put together."""

from collections.abc import Iterable, Iterator, Mapping
from itertools import chain, repeat
from typing import Literal, NamedTuple, TypeAlias, get_args

from sitemapcore.engine.document import Document
from sitemapcore.engine.fileset import FileSet
from sitemapcore.engine.fileview import FileView
from sitemapcore.engine.ledger import Group, Ledger
from sitemapcore.engine.placing import PlacedFault
from sitemapcore.findings import ERROR, FixKind, Severity
from sitemapcore.reading.elements import Kind
from sitemapcore.report.ignoring import Remaining
from sitemapcore.report.messages import message
from sitemapcore.report.unchecked import not_checked
from sitemapcore.wording.catalogue import Catalogue

Safety = Literal["safe", "suggested"]
# Reports call a removal a suggestion.
_SAFETY: dict[FixKind | None, Safety | None] = {
    "safe": "safe",
    "suggested": "suggested",
    "removal": "suggested",
    None: None,
}

# A format in which a report can be saved.
ReportFormat: TypeAlias = Literal["json", "csv", "github", "html", "markdown"]
REPORT_FORMATS: tuple[ReportFormat, ...] = get_args(ReportFormat)


class Finding(NamedTuple):
    """One problem in a file. Lines and columns start at 1, and count characters.

    The end is exclusive.
    """

    rule: str
    severity: Severity
    line: int
    column: int
    end_line: int
    end_column: int
    message: str
    fix: Safety | None
    # What the message was made from.
    params: Mapping[str, str | int]
    # The address of the entry in which the finding stands.
    address: str | None = None


class Report(NamedTuple):
    """The verdict on one file."""

    name: str
    kind: Kind
    entries: int
    bytes: int
    valid: bool
    findings: list[Finding]
    # The number of findings, by rule and severity.
    counts: Mapping[Group, int]
    not_checked: list[str]
    # The report on robots.txt's own lines, if `check` was given one.
    robots: "Report | None" = None
    # How many ignored findings are left out of `findings` and `counts`.
    ignored: int = 0

    def tally(self, severity: Severity) -> int:
        return sum(count for group, count in self.counts.items() if group.severity == severity)


# A report without its findings, and the findings.
Streamed: TypeAlias = tuple[Report, Iterable[Finding]]


def _messages(faults: list[PlacedFault], words: Catalogue) -> Iterator[str]:
    """The message of each fault. A run of equal faults, as from a template, is worded once."""
    last, said = None, ""
    for fault in faults:
        subject = fault.params, fault.rule, fault.kind
        if subject != last:
            last, said = subject, message(fault, words)
        yield said


def findings_of(faults: list[PlacedFault], file: FileView, words: Catalogue) -> list[Finding]:
    """Gives the faults of one block their lines, columns, messages and addresses."""
    starts, ends = [fault.start for fault in faults], [fault.end for fault in faults]
    places = zip(*map(file.positions.lines_and_columns, (starts, ends)), strict=True)
    rows = (
        (f.rule[:2] + start + end + (said, _SAFETY[f.kind], f.params, address))
        for f, (start, end), said, address in zip(
            faults, places, _messages(faults, words), file.addresses_at(starts, ends), strict=True
        )
    )
    # A named tuple's own constructor is slow.
    return list(map(tuple.__new__, repeat(Finding), rows))


def reports(
    files: FileSet, words: Catalogue, shown: Mapping[Document, Remaining]
) -> Iterator[Streamed]:
    """The report on each file, with its findings apart, which are made one block at a time."""
    for document, remaining in shown.items():
        yield _streamed(files, document, words, remaining)
        if document.is_compressed:
            document.compress()


def _streamed(
    files: FileSet, document: Document, words: Catalogue, shown: Ledger | Remaining
) -> Streamed:
    ledger, counts = files.ledgers[document], dict(shown.counts)
    report = Report(
        name=document.name,
        kind=document.format.kind,
        entries=document.entries,
        bytes=document.size,
        valid=not ledger.count(ERROR),
        findings=[],
        counts=counts,
        not_checked=not_checked(files, document, words),
        ignored=sum(ledger.counts.values()) - sum(counts.values()),
    )
    findings = (findings_of(faults, document.view, words) for faults in shown.by_block())
    return report, chain.from_iterable(findings) if counts else ()


def report(files: FileSet, document: Document, words: Catalogue) -> Report:
    """The report on one file, with all its findings."""
    result, findings = _streamed(files, document, words, files.ledgers[document])
    return result._replace(findings=list(findings))
