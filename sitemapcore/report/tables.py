"""Reports for programs, spreadsheets and tickets: JSON, CSV and Markdown."""

import csv
import io
import json
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, islice

from sitemapcore.engine.document import Document
from sitemapcore.engine.fileview import FileView
from sitemapcore.patterns import pattern
from sitemapcore.reading.grammar import BOM
from sitemapcore.report.catalogue import Catalogue, inert
from sitemapcore.report.results import Finding, Report, Streamed
from sitemapcore.report.text import verdict
from sitemapcore.rules.structure.links import ALTERNATE
from sitemapcore.rules.structure.schema import Part
from sitemapcore.rules.structure.vocabularies import DATES, IMAGE, URL, VIDEO
from sitemapcore.rules.view import Entry

_FINDING_FIELDS = tuple(field for field in Finding._fields if field != "params")
_FILE_FIELDS = ("name", "kind", "entries", "bytes", "valid", "not_checked")
_MARKDOWN_SYNTAX = pattern(r"[\\`*_{}\[\]<>()#+!|~&@$:]|(?<=www)\.")
_FORMULA = pattern(r"(?:^|;)(?=[ \"]*[=+@-])")
_AT_A_TIME = 1_000
_TEXT_COLUMNS: dict[str, Sequence[Part]] = {
    "lastmod": DATES,
    "changefreq": [URL.parts["changefreq"]],
    "priority": [URL.parts["priority"]],
}
_COUNT_COLUMNS = {
    "images": IMAGE.parts["loc"],
    "videos": VIDEO.parts["title"],
    "alternates": ALTERNATE,
}
EXAMPLES = 3


def as_json(reports: Iterable[Streamed]) -> Iterator[str]:
    yield '{"files": ['
    for number, (report, findings) in enumerate(reports):
        file = {field: getattr(report, field) for field in _FILE_FIELDS}
        yield (",\n" if number else "\n") + json.dumps(file).removesuffix("}") + ', "findings": ['
        records, comma = (dict(zip(_FINDING_FIELDS, own, strict=False)) for own in findings), ""
        while some := list(islice(records, _AT_A_TIME)):
            yield comma + json.dumps(some)[1:-1]
            comma = ", "
        yield "]}"
    yield "\n]}\n"


def as_csv(reports: Iterable[Streamed]) -> Iterator[str]:
    width = len(_FINDING_FIELDS)
    rows = ((report.name, *own[:width]) for report, findings in reports for own in findings)
    return _csv(("file", *_FINDING_FIELDS), rows)


def addresses_csv(document: Document) -> Iterator[str]:
    rows = (
        (
            entry.address.text,
            *(_first_text(entry, parts) for parts in _TEXT_COLUMNS.values()),
            *(len(entry.fields.get(part, ())) for part in _COUNT_COLUMNS.values()),
        )
        for entry in FileView(document).entries()
        if entry.address
    )
    return _csv(("loc", *_TEXT_COLUMNS, *_COUNT_COLUMNS), rows)


def _first_text(entry: Entry, parts: Iterable[Part]) -> str:
    return next((value.text for part in parts for value in entry.fields.get(part, ())), "")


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
