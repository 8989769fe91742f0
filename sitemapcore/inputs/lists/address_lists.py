"""Chooses the pages among the rows of lists and tables, and counts the rows that it leaves out."""

import io
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import islice
from typing import Literal, NamedTuple, TypeAlias

from sitemapcore.inputs.lists.list_files import texts_of
from sitemapcore.inputs.lists.loose_addresses import (
    FULL,
    MEASURE,
    addresses_in,
    in_full,
    is_address,
    page_of,
)
from sitemapcore.inputs.lists.spreadsheets import (
    HEADING,
    STATUS,
    TABLE_NAME,
    Table,
    cell,
    rows_of,
    table_of,
)
from sitemapcore.inputs.members import Folder, Member
from sitemapcore.patterns import pattern
from sitemapcore.reading.grammar import BOM
from sitemapcore.refusal import Refusal
from sitemapcore.values.urls import Url, as_folder_if_site, domain_of, folder_of

Omission: TypeAlias = Literal[
    "no-address", "other-table", "resource", "redirect-or-error", "external", "repeated"
]
# A row's address as written, or "" if it has none, and then its date, status and content type.
# It is a plain tuple for speed, since one is made for every row.
_Row: TypeAlias = tuple[str, str, str, str]

# Completes paths as long as no site is known, so that they can still be compared as paths.
NO_SITE = "https://site.invalid/"

_RESOURCE_ENDING = pattern(
    r"(?i)png|jpe?g|gif|webp|avif|svg|ico|bmp|tiff?|css|[cm]?js|map|json|xml|gz|webmanifest|wasm"
    r"|woff2?|[ot]tf|eot|mp[34]|webm|mov|ogg|wav"
)
_PAGE_TYPE = pattern(r"(?i)html|pdf|document")
_RESOURCE_TYPE = pattern(r"(?i)image|font|audio|video|css|stylesheet|script|json|xml|wasm")
# These statuses say that a page has not changed, or that the server was busy just then.
_MAY_BE_PAGE = ("304", "429", "502", "503", "504")
# A first line such as `sep=;` tells Excel the delimiter.
_SEP_LINE = pattern(r'\A"?sep=.?"?[ \t;,]*+(?:\r\n?|\n)')
# Google Analytics writes several tables into one file, each under a block of comments.
_NEXT_SECTION = pattern(r"(?<=\n)\r?\n(?=#)")
# The icons and invisible marks that come along when rows are copied from a web page.
_INVISIBLE = pattern(r"[\0\u200b\u200e\u200f\ufeff\ue000-\uf8ff]")
# A table of two columns with fewer rows than this holds the settings of an export.
_FEW_SETTINGS = 8


class AddressList(NamedTuple):
    """The pages that were read from lists and tables, each once and in their order."""

    addresses: list[str]
    # One for each address, if a table has a column `lastmod`.
    dates: list[str | None] | None
    # The heading or number of the column that was taken, if another could have been meant.
    column: str
    # How many rows gave no page of their own. Blank lines and headers are not counted.
    left_out: Counter[Omission]
    # Each address as its first row has it.
    written: list[str]


class _Sheet(NamedTuple):
    """One list or table. Without a table, its lines are read whole."""

    name: str
    lines: list[str]
    table: Table | None


def read_lists(files: Sequence[Folder | Member], home: str) -> AddressList:
    """Reads lists, tables, and archives or folders of them. `home` completes paths."""
    sheets = [sheet for name, text in texts_of(files) for sheet in _sheets(name, text)]
    pages = _Pages(_folder(home))
    tables = [sheet.table for sheet in sheets if sheet.table]
    for sheet in sheets:
        if _lists_pages(sheet, tables, is_alone=len(sheets) == 1):
            pages.read(sheet)
        else:
            pages.skip(sheet)
    found = pages.result()
    if not found.addresses:
        raise Refusal("no-list", file=", ".join(file.name for file in files))
    return found


def read_pasted(
    text: str, home: str, is_listed: Callable[[str], bool] = lambda _: False
) -> AddressList:
    """Reads rows, lines or prose, and may find nothing.

    A page that `is_listed` is never left out, and may have spaces though it stands in a line.
    """
    pages = _Pages(_folder(home), is_listed)
    for sheet in _sheets("", _INVISIBLE.sub("", text)):
        is_table = sheet.table and _share_of_addresses(sheet.table) >= 0.5
        pages.read(sheet if is_table else sheet._replace(table=None))
    return pages.result()


class _Pages:
    """Gathers the rows of all sheets, since one may name the site that another's paths are on."""

    def __init__(self, home: str, is_listed: Callable[[str], bool] = lambda _: False) -> None:
        self._home, self._is_listed = home, is_listed
        self._left_out = Counter[Omission]()
        self._written: list[str] = []
        self._dates: dict[int, str] = {}
        # The indexes in `_written` of a crawler's rows. A crawler follows links to other sites too.
        self._crawled: set[int] = set()
        self._column, self._has_dates = "", False

    def skip(self, sheet: _Sheet) -> None:
        """Counts the rows of a sheet that is not about pages as left out."""
        filled = sum(not line.isspace() for line in sheet.lines)
        has_header = sheet.table.header if sheet.table else TABLE_NAME.search(sheet.name)
        self._left_out["other-table"] += max(filled - bool(has_header), 0)

    def read(self, sheet: _Sheet) -> None:
        table, written = sheet.table, self._written
        if table:
            self._left_out["no-address"] += table.above - bool(table.header)
            self._has_dates |= table.date_column() is not None
            if table.is_in_doubt:
                self._column = self._column or table.heading or str(table.addresses + 1)
        rows = _table_rows(sheet, table) if table else _line_rows(sheet, self._is_listed_as_written)
        for address, date, status, media_type in rows:
            reason = _omission(address, status, media_type)
            if reason and not (address and self._is_listed_as_written(address)):
                self._left_out[reason] += 1
                continue
            # U+FFFD replaces a byte that was not UTF-8, so this is not the address that was meant.
            if "\ufffd" in address and sheet.name:
                raise Refusal("no-list", file=sheet.name)
            if date:
                self._dates[len(written)] = date
            if status or media_type:
                self._crawled.add(len(written))
            written.append(address)

    def result(self) -> AddressList:
        home = self._home or _commonest_site(self._written)
        pages = [page_of(in_full(address, home)) for address in self._written]
        external = self._external(pages)
        firsts: dict[str, str] = {}
        left_out = self._left_out.copy()
        for at, page in enumerate(pages):
            if not page:
                left_out["no-address"] += 1
            elif at in external and not self._is_listed(page):
                left_out["external"] += 1
            elif page in firsts:
                left_out["repeated"] += 1
            else:
                firsts[page] = self._written[at]
        by_page = {pages[at]: date for at, date in self._dates.items()}
        dates = [*map(by_page.get, firsts)] if self._has_dates else None
        return AddressList([*firsts], dates, self._column, +left_out, [*firsts.values()])

    def _is_listed_as_written(self, address: str) -> bool:
        return self._is_listed(page_of(in_full(address, self._home)))

    def _external(self, pages: list[str]) -> set[int]:
        """The indexes of the crawled pages that are on another domain than the site's.

        If hardly any are on the domain of `home`, the crawl is of another copy of the site, such as
        the old one. Its commonest domain then counts as the site's too.
        """
        hosts = {at: pages[at].split("/", 3)[2] for at in self._crawled if pages[at]}
        if len(distinct := set(hosts.values())) < 2:
            return set()
        domains = {host: domain_of(Url(f"//{host}").host.lower()) for host in distinct}
        counts = Counter(domains[hosts[at]] for at in sorted(hosts))
        own = {domain_of(Url(self._home).host)} if self._home else set()
        if 10 * sum(counts[domain] for domain in own) < len(hosts):
            own.add(counts.most_common(1)[0][0])
        return {at for at, host in hosts.items() if domains[host] not in own}


def _folder(home: str) -> str:
    """The folder in which relative paths start, or "" if `home` is no address."""
    canonical = Url(home).canonical
    return folder_of(as_folder_if_site(canonical)) if canonical else ""


def _commonest_site(addresses: Iterable[str]) -> str:
    """The home page of the site that most of the first full addresses are on, or ""."""
    completed = (in_full(address, "") for address in addresses)
    full = (address for address in completed if address)
    sites = Counter(f"{Url(address).origin}/" for address in islice(full, 1_000))
    return max(sites, key=sites.__getitem__, default="")


def _sheets(name: str, text: str) -> Iterator[_Sheet]:
    text = _SEP_LINE.sub("", text.removeprefix(BOM), 1)
    sections = _NEXT_SECTION.split(text) if text.startswith("# ---") else [text]
    for section in sections:
        lines = io.StringIO(section, newline=None).readlines()
        yield _Sheet(name, lines, table_of(lines, name))


def _share_of_addresses(table: Table) -> float:
    """The share of a table's rows that have an address.

    Under a heading, a host without a path does not count. It may be a search query or a source of
    visits.
    """
    if table.is_named:
        return 1
    values = table.values(table.addresses)
    found = [text for text in values if is_address(text) and ("/" in text or not table.header)]
    return len(found) / len(values)


def _lists_pages(sheet: _Sheet, tables: list[Table], is_alone: bool) -> bool:
    """Whether a sheet is about pages.

    Search Console puts tables of queries, filters and settings beside that of the pages.
    """
    table = sheet.table
    if table is None:
        lines = [line.strip(' \t\n"') for line in sheet.lines[:200] if not line.isspace()]
        found = sum(map(is_address, lines))
        is_lone_list = is_alone and not TABLE_NAME.search(sheet.name)
        return is_lone_list or 0 < len(lines) <= 2 * found
    if _share_of_addresses(table) < 0.5:
        return False
    if is_alone or table.is_named or not table.header:
        return True
    has_names_and_values = len(table.header) == 2 and table.addresses == 1
    if has_names_and_values and len(table.sample) < _FEW_SETTINGS:
        return False
    # Of the tables that give the same figures by different things, only one is about pages.
    rivals = [other for other in tables if other.header[1:] == table.header[1:]]
    return max(rivals, key=_likelihood).heading == table.heading


def _likelihood(table: Table) -> tuple[bool, float, int]:
    """A sort key that is highest for the table which is likeliest to list pages."""
    values = table.values(table.addresses)
    share_in_full = sum(bool(FULL.match(value)) for value in values) / len(values)
    return table.is_named, share_in_full, len(values)


def _table_rows(sheet: _Sheet, table: Table) -> Iterator[_Row]:
    date, status, media_type = table.date_column(), table.status_column(), table.type_column()
    for row in islice(rows_of(sheet.lines, table.delimiter), table.above, None):
        if is_address(address := cell(row, table.addresses)):
            yield (
                address,
                "" if date is None else cell(row, date),
                "" if status is None else cell(row, status),
                "" if media_type is None else cell(row, media_type),
            )
        elif row != table.header:
            # A line of another shape may have been added to the table.
            found = [*addresses_in(row[0])] if len(row) == 1 and row[0][0] != "#" else []
            yield from ((address, "", "", "") for address in found or [""])


def _line_rows(sheet: _Sheet, is_listed: Callable[[str], bool]) -> Iterator[_Row]:
    lines = [line.strip('"') for line in map(str.strip, sheet.lines) if line]
    if len(lines) > 1 and is_address(lines[1]) and _is_heading(lines[0], sheet.name):
        del lines[0]
    for line in lines:
        for address in _in_line(line, bool(sheet.name), is_listed) or [""]:
            yield address, "", "", ""


def _is_heading(line: str, name: str) -> bool:
    """Whether a first line is the heading of a table with one column, in whatever language."""
    is_words = line.replace(" ", "").isalpha()
    return bool(HEADING.fullmatch(line) or (is_words and TABLE_NAME.search(name)))


def _in_line(line: str, is_file: bool, is_listed: Callable[[str], bool]) -> list[str]:
    """The addresses in one line.

    Words after an address are taken for a part of it in a file, and for a remark in a paste.
    """
    first, *rest = line.split(None, 1) or [""]
    if first.startswith("#"):
        return []
    is_whole = is_address(line) and '"' not in line
    if is_whole and not rest and line[-1] not in ",;" and line.count("://") < 2:
        return [line]
    ends_in_figure = rest and MEASURE.fullmatch(rest[0])
    if ends_in_figure and is_address(first) and first[-1] not in ",;":
        return [line if is_listed(line) else first]
    found = [*addresses_in(line)]
    has_spaces = is_whole and rest and len(found) < 2 and (is_file or is_listed(line))
    return [line] if has_spaces else found


def _omission(address: str, status: str, media_type: str) -> Omission | None:
    """Why a row gives no page, or None. Its content type counts for more than its ending."""
    if not address:
        return "no-address"
    if status and _has_failed(status):
        return "redirect-or-error"
    is_resource = _is_resource_type(media_type) if media_type else None
    if is_resource is None:
        stem, _, ending = address.partition("?")[0].partition("#")[0].rpartition(".")
        is_resource = bool(_RESOURCE_ENDING.fullmatch(ending)) and "/" in stem.replace("//", "", 1)
    return "resource" if is_resource else None


@lru_cache(maxsize=256)
def _has_failed(status: str) -> bool:
    """Whether a status is a redirect or an error. A crawler writes 0 if it got no answer."""
    match = STATUS.fullmatch(status)
    return match is not None and match[1][0] != "2" and match[1] not in _MAY_BE_PAGE


@lru_cache(maxsize=256)
def _is_resource_type(media_type: str) -> bool | None:
    """Whether a content type is that of an image, a script or the like. None if it is unknown."""
    if _PAGE_TYPE.search(media_type):
        return False
    return True if _RESOURCE_TYPE.search(media_type) else None
