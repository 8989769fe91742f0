"""Reads a text as a table of addresses: its delimiter, its header and what its columns hold.

Headings come in every language, so the cells decide, and a heading only settles a doubt. Only
a column of statuses needs its heading, since rows are left out by it.
"""

import csv
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import islice
from typing import NamedTuple, TypeAlias

from sitemapcore.inputs.lists.loose_addresses import FULL, MEASURE, MEDIA_TYPE, is_address
from sitemapcore.patterns import pattern

Cells: TypeAlias = list[str]

HEADING = pattern(
    r"(?i)(?:top |full |page |landing |web)?(?:urls?|loc|address|adresse?r?|pages?|sider?|sayfa\w*"
    r"|path)(?: (?:and|\+) .*)?"
)
TABLE_NAME = pattern(r"(?i)\.[ct]sv(?:\.gz)?$")
STATUS = pattern(r"(0|20[0-6]|30[0-8]|4[0-9][0-9]|5[0-9][0-9]|999)(?:\.0| +\(?[A-Z].*)?")

# The word for status in many languages, or a whole heading that names the code of a response.
_STATUS_HEADING = pattern(
    r"(?i).*(?:\bstat[ou]\b|statu[st]|estado|\b[eé]tat|durum|статус|状态|狀態|ステータス|상태).*"
    r"|(?:http|response|(?:(?:http|response|svar|yanıt|antwort)[ _-]?)*(?:[ck]ode|kodu))"
)
_TYPE_WORD = pattern(r"(?i)html|pdf|css|javascript|script|stylesheet|image|font")
_DELIMITERS = "\t;,"
# This many rows are looked at to tell a table's layout.
_SAMPLE = 200


class Table(NamedTuple):
    """How a text is laid out. Columns are counted from 0."""

    delimiter: str
    # It is empty if the table has no header.
    header: Cells
    # How many rows stand above the data: titles, comments and the header.
    above: int
    # The first rows of data.
    sample: list[Cells]
    # The column that holds the addresses.
    addresses: int
    # Whether another column could have been meant.
    is_in_doubt: bool

    @property
    def heading(self) -> str:
        return cell(self.header, self.addresses)

    @property
    def is_named(self) -> bool:
        """Whether the heading of the addresses says what they are, as "URL" does."""
        return bool(HEADING.fullmatch(self.heading))

    def values(self, column: int) -> list[str]:
        return [cell(row, column) for row in self.sample]

    def date_column(self) -> int | None:
        headings = [heading.strip().lower() for heading in self.header]
        return headings.index("lastmod") if "lastmod" in headings else None

    def type_column(self) -> int | None:
        """The column of content types, if there is one."""
        for column, values in self._filled_columns():
            named = sum(bool(MEDIA_TYPE.fullmatch(v) or _TYPE_WORD.fullmatch(v)) for v in values)
            if 2 * named > len(values) and any("/" in v or v.lower() == "html" for v in values):
                return column
        return None

    def status_column(self) -> int | None:
        """The column of HTTP statuses. Its heading must say so, as a count can be 404 too."""
        for column, values in self._filled_columns():
            if _STATUS_HEADING.fullmatch(cell(self.header, column)):
                codes = [match[1] for match in map(STATUS.fullmatch, values) if match]
                if len(codes) >= 0.8 * len(values) and set(codes) - {"0"}:
                    return column
        return None

    def _filled_columns(self) -> Iterator[tuple[int, list[str]]]:
        for column in range(_width(self.sample)):
            values = [value for value in self.values(column) if value]
            if values and column != self.addresses:
                yield column, values


def cell(row: Cells, column: int) -> str:
    return row[column].strip().strip('"') if column < len(row) else ""


def table_of(lines: Sequence[str], name: str) -> Table | None:
    """The most regular table with addresses, or None if the lines are better read whole."""
    tables = (_table(lines[: 5 * _SAMPLE], delimiter) for delimiter in _DELIMITERS)
    return max(
        (table for table in tables if table and _is_credible(table, name)),
        key=lambda table: (table.is_named, bool(table.header), _regularity(table)),
        default=None,
    )


def rows_of(lines: Sequence[str], delimiter: str) -> Iterator[Cells]:
    """The rows that are not blank. Where quotes do not pair up, each line is one row."""
    reader = csv.reader(lines, delimiter=delimiter, strict=True)
    width = 0
    while (start := reader.line_num) < len(lines):
        try:
            row = next(reader)
        except csv.Error:
            row = []
        end = reader.line_num
        if row and end == start + 1:
            rows = [row]
        else:
            rows = [_split(line, delimiter) for line in lines[start:end]]
            # A cell may hold line breaks, unless a stray quote has swallowed rows of addresses.
            widths = len(row), width
            has_swallowed = any(len(r) in widths and any(map(is_address, r)) for r in rows[1:])
            if row and not has_swallowed:
                rows = [row]
        for row in rows:
            if row[0].strip() or "".join(row).strip():
                width = len(row)
                yield row


def _split(line: str, delimiter: str) -> Cells:
    """Splits a line whose quotes cannot be trusted."""
    quoted_or_not = rf'{delimiter}(?:"((?:[^"]|"")*+)"(?![^{delimiter}])|([^{delimiter}]*+))'
    found = re.findall(quoted_or_not, delimiter + line.rstrip("\n"))
    return [quoted or plain.strip('"') for quoted, plain in found]


def _table(lines: Sequence[str], delimiter: str) -> Table | None:
    """The table that the lines make with this delimiter, or None if it has no addresses."""
    if not any(delimiter in line for line in lines):
        return None
    rows = list(islice(rows_of(lines, delimiter), _SAMPLE))
    columns = _address_columns(rows)
    if not columns:
        return None
    top, column = _named_header(rows, columns) or (None, next(iter(columns)))
    places = columns[column]
    # A title above the table may have an address too. It is told apart by its number of cells.
    width = _width([rows[at] for at in places])
    first = next(at for at in places if len(rows[at]) == width)
    if top is None:
        top = next((at for at in range(first) if _is_header(rows[at], width)), None)
    header, above = ([], 0) if top is None else (rows[top], top + 1)
    return Table(delimiter, header, above, rows[above:], column, len(columns) > 1)


def _address_columns(rows: list[Cells]) -> dict[int, list[int]]:
    """The columns that may be meant, the likeliest first, with their rows that have addresses."""
    found: dict[int, list[int]] = {}
    for at, row in enumerate(rows):
        for column, text in enumerate(row):
            if ("/" in text or "." in text) and is_address(cell(row, column)):
                found.setdefault(column, []).append(at)
    most = max(map(len, found.values()), default=0)

    def is_unsure(column: int) -> bool:
        """Whether the column may hold hosts, or categories such as `tea/green`, instead."""
        texts = (cell(rows[at], column) for at in found[column])
        return not any(FULL.match(text) or text.startswith("/") for text in texts)

    columns = sorted(column for column in found if 2 * len(found[column]) >= most)
    return {column: found[column] for column in sorted(columns, key=is_unsure)}


def _named_header(rows: list[Cells], columns: dict[int, list[int]]) -> tuple[int, int] | None:
    """The row and column of a heading that says that addresses follow."""
    for column, places in columns.items():
        # A title above the heading may hold an address, so the search goes on to the second one.
        end = places[1] if len(places) > 1 else places[0]
        for at in range(end):
            is_named = HEADING.fullmatch(cell(rows[at], column))
            if is_named and not any(map(FULL.match, rows[at])):
                return at, column
    return None


def _is_header(row: Cells, width: int) -> bool:
    filled = [text for text in map(str.strip, row) if text]
    is_data = any(MEASURE.fullmatch(text) or FULL.match(text) for text in filled)
    is_mostly_filled = len(row) == width and 2 * len(filled) > width
    return is_mostly_filled and not is_data and not row[0].startswith("# ")


def _width(rows: list[Cells]) -> int:
    """The commonest number of cells in the rows."""
    return Counter(map(len, reversed(rows))).most_common(1)[0][0]


def _address_rows(table: Table) -> list[Cells]:
    return [row for row in table.sample if is_address(cell(row, table.addresses))]


def _regularity(table: Table) -> float:
    """The share of the rows with an address that have the table's number of cells."""
    rows = _address_rows(table)
    width = len(table.header) or _width(rows)
    return sum(len(row) == width for row in rows) / len(rows) if width > 1 else 0


def _is_credible(table: Table, name: str) -> bool:
    """Whether the lines really are this table.

    Addresses and sentences hold `,` and `;` too, so those delimiters need a header, a file name or
    figures in support.
    """
    rows, is_csv = _address_rows(table), TABLE_NAME.search(name)
    if table.is_named:
        return len(table.header) > 1
    if table.delimiter == "\t":
        return _width(rows) > 1
    if not is_csv and any(text.startswith(" ") for text in rows[0]):
        return False
    if table.header:
        return _regularity(table) > 0
    after = [cell(row, table.addresses + 1) for row in rows]
    has_figures = all(MEASURE.fullmatch(text) or MEDIA_TYPE.fullmatch(text) for text in after)
    is_pasted_table = not name and has_figures and len(rows) + _width(rows) > 3
    return bool(is_csv or is_pasted_table) and _regularity(table) > 0.8
