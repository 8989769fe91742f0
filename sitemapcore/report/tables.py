"""Reports for programs, spreadsheets and tickets: JSON, CSV and Markdown."""

import csv
import io
import json
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, islice

from sitemapcore.engine.contents import COLUMNS, entry_rows
from sitemapcore.engine.document import Document
from sitemapcore.patterns import pattern
from sitemapcore.reading.grammar import BOM
from sitemapcore.report.catalogue import Catalogue, inert
from sitemapcore.report.model import Finding, Report
from sitemapcore.report.text import verdict

_FINDING_FIELDS = tuple(field for field in Finding._fields if field != "params")
_FILE_FIELDS = ("name", "kind", "entries", "bytes", "valid", "not_checked")
_MARKDOWN_SYNTAX = pattern(r"[\\`*_{}\[\]<>()#+!|~&@$:]|(?<=www)\.")
_FORMULA = pattern(r"(?:^|;)(?=[ \"]*[=+@-])")
EXAMPLES = 3


def as_json(reports: Iterable[Report]) -> Iterator[str]:
    """In parts, so that only one file's findings are held at a time."""
    yield '{"files": ['
    for number, report in enumerate(reports):
        file = {field: getattr(report, field) for field in _FILE_FIELDS}
        file["findings"] = [dict(zip(_FINDING_FIELDS, f, strict=False)) for f in report.findings]
        yield (",\n" if number else "\n") + json.dumps(file)
    yield "\n]}\n"


def as_csv(reports: Iterable[Report]) -> Iterator[str]:
    rows = (
        (report.name, *f[: len(_FINDING_FIELDS)]) for report in reports for f in report.findings
    )
    return _csv(("file", *_FINDING_FIELDS), rows)


def addresses_csv(document: Document) -> Iterator[str]:
    return _csv(COLUMNS, chain.from_iterable(map(entry_rows, document.blocks)))


def _csv(header: Sequence[str], rows: Iterable[Sequence[object]]) -> Iterator[str]:
    # Without the mark, Excel reads the file in a legacy encoding.
    yield BOM
    line = io.StringIO()
    writer = csv.writer(line)
    for row in chain([header], rows):
        writer.writerow([_cell(cell) if isinstance(cell, str) else cell for cell in row])
        yield line.getvalue()
        line.seek(0)
        line.truncate()


def _cell(text: str) -> str:
    """An apostrophe stops a formula, also after a semicolon, where some locales start a cell."""
    return _FORMULA.sub(r"\g<0>'", inert(text))


def as_markdown(reports: Iterable[Report], words: Catalogue) -> Iterator[str]:
    for report in reports:
        yield f"## {_plain(report.name)}\n\n{_plain(verdict(report, words))}\n\n"
        for (rule, severity), count in report.counts.items():
            yield f"- **{words.say(f'severity.{severity}')}** `{rule}` × {words.number(count)}\n"
            own = (f for f in report.findings if (f.rule, f.severity) == (rule, severity))
            for finding in islice(own, EXAMPLES):
                yield f"  - {finding.line}:{finding.column} {_plain(finding.message)}\n"
        if report.not_checked:
            yield f"\n{_plain(' '.join(report.not_checked))}\n\n"


def _plain(text: str) -> str:
    return _MARKDOWN_SYNTAX.sub(r"\\\g<0>", inert(text))
