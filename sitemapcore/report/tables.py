"""Reports for programs and spreadsheets, and how any list is written as JSON or CSV."""

import csv
import io
import json
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import chain, islice
from typing import TYPE_CHECKING

from sitemapcore.patterns import pattern
from sitemapcore.reading.grammar import BOM
from sitemapcore.report.results import Finding, Streamed
from sitemapcore.report.verdict import Assessment
from sitemapcore.wording.catalogue import inert

if TYPE_CHECKING:
    from sitemapcore.addresses.states import LostPages

_FINDING_FIELDS = tuple(field for field in Finding._fields if field != "params")
_FILE_FIELDS = ("name", "kind", "entries", "bytes", "valid", "not_checked")
_FORMULA_START = pattern(r'[ "]*[=+@-]')
# A cell that starts with `+`, `@` or `-` is harmful only with a function call, a link to a program
# or a string in it.
_RUNNABLE = pattern(r"""[ "]*(?:=.|[+@-].*?(?:[^\W_]\(|[|"'{]))""")
_AT_A_TIME = 1_000


def _fields(finding: Finding) -> tuple[object, ...]:
    """A finding's values in the order of `_FINDING_FIELDS`, that is, without its parameters."""
    return *finding[:-2], finding.address


def as_json(
    reports: Iterable[Streamed],
    assessment: Assessment,
    headline: str,
    lost: "LostPages | None" = None,
) -> Iterator[str]:
    """The JSON report, written piece by piece so that it is never whole in memory."""
    addresses: list[str | None] = []
    yield '{"files": ['
    for number, (report, findings) in enumerate(reports):
        file = {field: getattr(report, field) for field in _FILE_FIELDS}
        if report.ignored:
            file["ignored"] = report.ignored
        yield (",\n" if number else "\n") + json.dumps(file).removesuffix("}") + ', "findings": '
        rows = map(_fields, _noting_addresses(findings, addresses) if lost else findings)
        yield from json_list(dict(zip(_FINDING_FIELDS, row, strict=True)) for row in rows)
        yield "}"
    whole: dict[str, object] = {"verdict": assessment.verdict, "pages": assessment.pages}
    if headline:
        whole["headline"] = headline
    if lost:
        whole["lost"] = lost.among(addresses)
    yield f"\n], {json.dumps(whole).removeprefix('{')}\n"


def _noting_addresses(findings: Iterable[Finding], noted: list[str | None]) -> Iterator[Finding]:
    for finding in findings:
        noted.append(finding.address)
        yield finding


def json_list(records: Iterator[Mapping[str, object]]) -> Iterator[str]:
    """A JSON list, written a batch of records at a time."""
    yield "["
    comma = ""
    while some := list(islice(records, _AT_A_TIME)):
        yield comma + json.dumps(some)[1:-1]
        comma = ", "
    yield "]"


def as_csv(reports: Iterable[Streamed], delimiter: str = ",") -> Iterator[str]:
    rows = ((report.name, *row) for report, findings in reports for row in map(_fields, findings))
    return csv_lines(("file", *_FINDING_FIELDS), rows, delimiter)


def csv_lines(
    header: Sequence[str], rows: Iterable[Sequence[object]], delimiter: str
) -> Iterator[str]:
    # Without a byte order mark, Excel reads the file in a legacy encoding.
    yield BOM
    line = io.StringIO()
    writer = csv.writer(line, delimiter=delimiter)
    other = "," if delimiter == ";" else ";"
    for row in chain([header], rows):
        writer.writerow([_cell(cell, other) if isinstance(cell, str) else cell for cell in row])
        yield line.getvalue()
        line.seek(0)
        line.truncate()


def _cell(text: str, other_delimiter: str) -> str:
    """Puts an apostrophe before anything that a spreadsheet would run as a formula.

    A spreadsheet in another locale splits at the other delimiter, so those parts are guarded too.
    """
    first, *rest = inert(text).split(other_delimiter)
    parts = [f"'{first}" if _FORMULA_START.match(first) else first]
    parts += [f"'{part}" if _RUNNABLE.match(part) else part for part in rest]
    return other_delimiter.join(parts)
