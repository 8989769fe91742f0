"""Finds the addresses in a list: lines, or a table from a crawler or a spreadsheet."""

import csv
import io
from collections import Counter
from collections.abc import Iterator
from itertools import dropwhile, islice
from typing import NamedTuple

from sitemapcore.operations.refusal import Refusal
from sitemapcore.patterns import pattern
from sitemapcore.reading.grammar import BOM

_ADDRESS = pattern(r"(?i)https?://[^\s<>][^<>\r\n\t]*")
_TABLE_NAME = pattern(r"(?i)\.[ct]sv(?:\.gz)?$")
_HEADING = pattern(
    r"(?i)(?:top |full |page |web)?(?:urls?|loc|address|adresse?r?|pages?|sider?|sayfa\w*)"
)
_DELIMITERS = "\t;,"
# NUL does not occur in text, so with this delimiter each line is one cell.
_NO_DELIMITER = "\0"
_SAMPLE = 200


class AddressList(NamedTuple):
    """The addresses that were read from a list or a table."""

    addresses: list[str]
    # One for each address, if the table has a column `lastmod`.
    dates: list[str | None] | None
    # The heading or number of the column that was taken, if another could have been meant.
    column: str


def read_list(text: str, name: str) -> AddressList:
    text = text.removeprefix(BOM)
    try:
        return _read(text, name)
    except csv.Error as error:
        raise Refusal("no-list", file=name) from error


def _read(text: str, name: str) -> AddressList:
    delimiter = _delimiter(text, name)
    header, rows = _start(text, delimiter)
    counts = Counter(at for row in rows for at, cell in enumerate(row) if _is_address(cell))
    if not counts:
        raise Refusal("no-list", file=name)
    headings = dict(enumerate(cell.strip() for cell in header))
    columns = sorted(at for at, n in counts.items() if 2 * n >= max(counts.values()))
    taken = next((at for at in columns if _HEADING.fullmatch(headings.get(at, ""))), columns[0])
    dated = next((at for at, heading in headings.items() if heading.lower() == "lastmod"), None)
    addresses, dates = [], []
    everything = _rows(text, delimiter)
    for row in dropwhile(header.__ne__, everything) if header else everything:
        if taken < len(row) and _ADDRESS.fullmatch(address := row[taken].strip()):
            addresses.append(address)
            dates.append(
                row[dated].strip() or None if dated is not None and dated < len(row) else None
            )
    # U+FFFD replaces a byte that was not UTF-8, so such an address is not the one that was meant.
    if any("\ufffd" in address for address in addresses):
        raise Refusal("no-list", file=name)
    column = headings.get(taken) or str(taken + 1) if len(columns) > 1 else ""
    return AddressList(addresses, None if dated is None else dates, column)


def _is_address(cell: str) -> bool:
    return bool(_ADDRESS.fullmatch(cell.strip()))


def _rows(text: str, delimiter: str) -> Iterator[list[str]]:
    return filter(None, csv.reader(io.StringIO(text, newline=""), delimiter=delimiter))


def _start(text: str, delimiter: str) -> tuple[list[str], list[list[str]]]:
    """The table's header, if it has one, and its first rows that have an address.

    A title above the table may have an address too. It is told apart by its number of cells.
    """
    rows = list(islice(_rows(text[: 2**20], delimiter), _SAMPLE))
    places = [at for at, row in enumerate(rows) if any(map(_is_address, row))]
    if not places:
        return [], []
    width = Counter(len(rows[at]) for at in reversed(places)).most_common(1)[0][0]
    first = next(at for at in places if len(rows[at]) == width)
    above = rows[first - 1] if first and first - 1 not in places else []
    return above, [rows[at] for at in places if at >= first]


def _delimiter(text: str, name: str) -> str:
    """The delimiter that gives the most regular table. Addresses may also hold `,` and `;`."""

    def regularity(delimiter: str) -> tuple[bool, float]:
        header, rows = _start(text, delimiter)
        width = len(rows[0]) if rows else 0
        share = sum(len(row) == width for row in rows) / len(rows) if width > 1 else 0
        may_lack_header = delimiter == "\t" or (_TABLE_NAME.search(name) and len(header) != 1)
        has_header = len(header) == width > 1
        return has_header, share if has_header or (may_lack_header and share > 0.8) else 0

    best = max(_DELIMITERS, key=regularity)
    return best if regularity(best)[1] else _NO_DELIMITER
