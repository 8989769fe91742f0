"""The public result of a check, and how it is put together."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from typing import Literal, NamedTuple, TypeAlias

from sitemapcore.engine.chunk import chop
from sitemapcore.engine.document import Document
from sitemapcore.engine.fileset import FileSet
from sitemapcore.engine.fileview import FileView
from sitemapcore.engine.ledger import Group
from sitemapcore.engine.placing import Placed, in_markup
from sitemapcore.engine.positions import Positions
from sitemapcore.findings import ERROR, Severity
from sitemapcore.reading.elements import INDEX, UNKNOWN, Kind
from sitemapcore.reading.source import byte_length
from sitemapcore.report.catalogue import Catalogue
from sitemapcore.rules.across.hosts import origins

Safety = Literal["safe", "suggested"]


class Finding(NamedTuple):
    """Lines and columns start at 1 and count characters. The end is exclusive."""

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


class Report(NamedTuple):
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

    def tally(self, severity: Severity) -> int:
        return sum(count for group, count in self.counts.items() if group.severity == severity)


# A report without its findings, and the findings.
Streamed: TypeAlias = tuple[Report, Iterable[Finding]]


def message(placed: Placed, words: Catalogue) -> str:
    keys, params = [placed.rule.message], placed.params
    if "line" in params:
        keys.append("note.first-in-file" if "file" in params else "note.first")
    if "correction" in params:
        keys.append("note.write" if placed.kind == "safe" else "note.perhaps")
    return " ".join([words.say(key, params) for key in keys])


def safety(placed: Placed) -> Safety | None:
    """Reports call a removal a suggestion."""
    return "suggested" if placed.kind == "removal" else placed.kind


def _finding(placed: Placed, positions: Positions, words: Catalogue) -> Finding:
    return Finding(
        placed.rule.id,
        placed.rule.severity,
        *positions.line_and_column(placed.start),
        *positions.line_and_column(placed.end),
        message(placed, words),
        safety(placed),
        placed.params,
    )


def findings(
    files: FileSet, document: Document, words: Catalogue, per_rule: int | None = None
) -> Iterator[Finding]:
    """In file order: all, or the first so many of each rule."""
    ledger = files.ledgers[document]
    listed = ledger.everything() if per_rule is None else ledger.first_of_each(per_rule)
    return (_finding(placed, document.positions, words) for placed in listed)


def report(
    files: FileSet, document: Document, words: Catalogue, per_rule: int | None = None
) -> Report:
    """`per_rule` cuts the list of findings short. The counts stay whole."""
    ledger = files.ledgers[document]
    return Report(
        name=document.name,
        kind=document.format.kind,
        entries=document.entries,
        bytes=document.size,
        valid=not ledger.count(ERROR),
        findings=list(findings(files, document, words, per_rule)),
        counts=ledger.counts,
        not_checked=list(not_checked(files, document, words)),
    )


def streamed(files: FileSet, words: Catalogue, robots_name: str) -> Iterator[Streamed]:
    """Every file, and robots.txt if it has a name. Only the findings of one block are held."""
    for document in files.documents.values():
        yield report(files, document, words, per_rule=0), findings(files, document, words)
        if document.is_shelved:
            document.shelve()
    if robots_name:
        own = robots_report(files, robots_name, words)
        yield own, own.findings


def placed_in_robots(files: FileSet) -> tuple[list[Placed], Positions]:
    positions = Positions(chop(files.options.robots))
    return [in_markup(fault, positions.text, 0) for fault in files.robots_faults()], positions


def robots_report(files: FileSet, name: str, words: Catalogue) -> Report:
    found, positions = placed_in_robots(files)
    findings = [_finding(placed, positions, words) for placed in found]
    valid = all(finding.severity != ERROR for finding in findings)
    counts = Counter(Group(finding.rule, finding.severity) for finding in findings)
    size = byte_length(files.options.robots)
    return Report(name, "unknown", 0, size, valid, findings, counts, [])


def not_checked(files: FileSet, document: Document, words: Catalogue) -> Iterator[str]:
    if document.stopped:
        yield words.say("unchecked.rest")
    if document.format is UNKNOWN:
        return
    if document.format is INDEX:
        children = files.settings[document].children.values()
        supplied = sum(child.status in ("sitemap", "index") for child in children)
        if missing := (len(children) or document.entries) - supplied:
            yield words.say("unchecked.children", count=missing)
    if not files.address_of(document):
        yield words.say("unchecked.scope")
    if not files.options.robots.strip():
        yield words.say("unchecked.robots")
    elif files.robots_origin and not any(
        files.robots_origin in own for own in FileView(document).gather(origins)
    ):
        yield words.say("unchecked.robots-unmatched", origin=files.robots_origin)
    yield words.say("unchecked.network")
