"""Reports and lists for programs and spreadsheets: JSON and CSV."""

import csv
import io
import json
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import chain, islice

from sitemapcore.addresses.pages import Page
from sitemapcore.compare.comparison import Change
from sitemapcore.compare.relaunch import Ending
from sitemapcore.patterns import pattern
from sitemapcore.reading.grammar import BOM
from sitemapcore.report.results import Finding, Streamed
from sitemapcore.report.verdict import Assessment
from sitemapcore.values.numbers import is_decimal
from sitemapcore.wording.catalogue import inert

_FINDING_FIELDS = tuple(field for field in Finding._fields if field != "params")
_FILE_FIELDS = ("name", "kind", "entries", "bytes", "valid", "not_checked")
_CHANGE_FIELDS = ("change", "address", "moved_from", "old_lastmod", "lastmod")
_ENDING_FIELDS = ("fate", "outcome", "ends_at", "rule", "state", "status", "proposed")
_FORMULA_START = pattern(r'[ "]*[=+@-]')
# A cell that starts with `+`, `@` or `-` is harmful only with a function call, a link to a program
# or a string in it.
_RUNNABLE = pattern(r"""[ "]*(?:=.|[+@-].*?(?:[^\W_]\(|[|"'{]))""")
_AT_A_TIME = 1_000


def _fields(finding: Finding) -> tuple[object, ...]:
    return *finding[:-2], finding.address


def as_json(reports: Iterable[Streamed], assessment: Assessment, headline: str) -> Iterator[str]:
    yield '{"files": ['
    for number, (report, findings) in enumerate(reports):
        file = {field: getattr(report, field) for field in _FILE_FIELDS}
        file |= {"ignored": report.ignored} if report.ignored else {}
        yield (",\n" if number else "\n") + json.dumps(file).removesuffix("}") + ', "findings": '
        rows = map(_fields, findings)
        yield from _json_list(dict(zip(_FINDING_FIELDS, row, strict=True)) for row in rows)
        yield "}"
    whole = {"verdict": assessment.verdict, "pages": assessment.pages}
    whole_text = json.dumps(whole | {"headline": headline} if headline else whole)
    yield f"\n], {whole_text.removeprefix('{')}\n"


def pages_json(pages: Iterable[Page]) -> Iterator[str]:
    yield from _json_list(page._asdict() for page in pages)
    yield "\n"


def _json_list(records: Iterator[Mapping[str, object]]) -> Iterator[str]:
    yield "["
    comma = ""
    while some := list(islice(records, _AT_A_TIME)):
        yield comma + json.dumps(some)[1:-1]
        comma = ", "
    yield "]"


def as_csv(reports: Iterable[Streamed], delimiter: str = ",") -> Iterator[str]:
    rows = ((report.name, *row) for report, findings in reports for row in map(_fields, findings))
    return _csv(("file", *_FINDING_FIELDS), rows, delimiter)


def pages_csv(pages: Iterable[Page], delimiter: str = ",") -> Iterator[str]:
    if delimiter == ";":
        pages = map(_with_decimal_comma, pages)
    return _csv(("loc", *Page._fields[1:]), pages, delimiter)


def _with_decimal_comma(page: Page) -> Page:
    """A spreadsheet that expects `;` between cells reads 0.8 as text and 1.000 as a thousand."""
    is_number = page.priority and is_decimal(page.priority)
    return page._replace(priority=str(page.priority).replace(".", ",")) if is_number else page


def changes_csv(changes: Sequence[Change], delimiter: str = ",") -> Iterator[str]:
    if not any(change.ending for change in changes):
        return _csv(_CHANGE_FIELDS, map(_change_cells, changes), delimiter)
    rows = ((*_change_cells(change), *_ending_cells(change.ending)) for change in changes)
    return _csv((*_CHANGE_FIELDS, *_ENDING_FIELDS), rows, delimiter)


def _change_cells(change: Change) -> tuple[object, ...]:
    return change.kind, change.address, change.moved_from, change.old_lastmod, change.lastmod


def _ending_cells(ending: Ending | None) -> tuple[object, ...]:
    if not ending:
        return ("",) * len(_ENDING_FIELDS)
    rule = ending.rule
    return (
        ending.fate,
        _outcome(ending),
        ending.ends_at,
        f"{rule.file}:{rule.line}: {rule.text}" if rule else "",
        ending.outcome.state,
        ending.outcome.status,
        ending.proposal,
    )


def _outcome(ending: Ending) -> str:
    """The fate in more detail, as one word for programs."""
    if ending.fate != "lost":
        return "page" if ending.fate == "redirected" else ending.fate
    if ending.leaves_site:
        return "away"
    if ending.outcome.state == "hidden":
        return "hidden"
    if ending.outcome.reason == "loop":
        return "loop"
    return "nowhere" if ending.outcome.trail.redirects else "no-rule"


def _csv(header: Sequence[str], rows: Iterable[Sequence[object]], delimiter: str) -> Iterator[str]:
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
