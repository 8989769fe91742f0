"""The entries of a site as a table, to filter, sort and look addresses up in."""

from collections import Counter
from collections.abc import Hashable, Iterator, Sequence
from functools import cached_property
from itertools import chain, compress, count, groupby, repeat
from operator import contains, itemgetter
from typing import Any, Literal, NamedTuple
from urllib.parse import unquote

from sitemapcore.addresses.pages import Page, first_texts, pages_in
from sitemapcore.addresses.states import ListedPages, listed_pages
from sitemapcore.engine.document import Document
from sitemapcore.engine.fileset import FileSet
from sitemapcore.engine.placing import entry_removal
from sitemapcore.engine.storage import Change
from sitemapcore.findings import ERROR, STATES, WARNING, Severity, Span, State
from sitemapcore.inputs.lists.address_lists import NO_SITE, AddressList, Omission, read_pasted
from sitemapcore.inputs.lists.loose_addresses import in_full, page_of
from sitemapcore.reading.elements import INDEX
from sitemapcore.rules.sitemap.duplicates import likenesses
from sitemapcore.rules.structure.vocabularies import DATES
from sitemapcore.rules.view import Entries
from sitemapcore.values.columns import as_column
from sitemapcore.values.dates import read_date
from sitemapcore.values.folding import caseless
from sitemapcore.values.urls import Url, completed, origin_of


class Query(NamedTuple):
    """Which rows to select, and in what order."""

    # The text is sought anywhere in the address, in any letter case, percent-encoded or not.
    text: str = ""
    only_problems: bool = False
    sort: Literal["file", "address", "date", "problems", "state"] = "file"
    descending: bool = False
    # This filter has no effect unless the states of the pages are known.
    state: State | None = None


class AddressRow(NamedTuple):
    """One entry of the table."""

    # The key of the entry's document in the file set.
    file: Hashable
    # Where the address stands in the file.
    span: Span
    address: str
    date: str
    errors: int
    warnings: int
    state: State | None = None


class LookedUp(NamedTuple):
    """An address that was looked up, and the first row that lists it."""

    asked: str
    row: AddressRow | None = None
    # False if it is listed only with another scheme, www, final slash or index.html.
    is_exact: bool = False


class _BlockRows:
    """The rows of one block. A row's place is its index among the block's addresses."""

    def __init__(
        self, files: FileSet, file: Hashable, number: int, listed_pages: ListedPages | None
    ) -> None:
        self._files, self.file, self._number = files, file, number
        self._listed_pages = listed_pages
        block = self.document.blocks[number]
        self.markup, self.entries = block.markup, block.entries
        self.base = self.document.positions.starts[number]

    @property
    def document(self) -> Document:
        return self._files.documents[self.file]

    @cached_property
    def _problems(self) -> Counter[tuple[int, Severity]]:
        ledger = self._files.ledgers[self.document]
        return Counter(
            (entry, group.severity)
            for group in ledger.totals
            for entry in ledger.entries_with(group, self._number)
        )

    @cached_property
    def problems(self) -> list[tuple[int, int]]:
        """The errors and warnings of each row."""
        listed, counts = self.entries.addresses, self._problems
        if not counts:
            return [(0, 0)] * len(listed)
        return [(counts[entry, ERROR], counts[entry, WARNING]) for entry in listed.entries]

    @cached_property
    def states(self) -> list[State | None]:
        """The state of each row's page."""
        if self._listed_pages is None:
            return [None] * len(self.entries.addresses)
        return [outcome.state for outcome in self._listed_pages.outcomes_in(self.entries)]

    def pages(self) -> list[Page]:
        return pages_in(self.entries, self.document.name, self._listed_pages)

    def rows(self, places: Sequence[int]) -> Iterator[AddressRow]:
        listed, dates = self.entries.addresses, self.entries.cached(_dates)
        for at in places:
            start, end = self.markup.value_span(listed.numbers[at])
            span = self.base + start, self.base + end
            yield AddressRow(
                self.file, span, listed.texts[at], dates[at], *self.problems[at], self.states[at]
            )


class Selection:
    """The rows that a query selected, in its order."""

    def __init__(self, places: list[tuple[_BlockRows, int]]) -> None:
        self._places = places

    def __len__(self) -> int:
        return len(self._places)

    def rows(self, start: int, count: int) -> list[AddressRow]:
        return [
            row
            for block, places in _by_block(self._places[start : start + count])
            for row in block.rows(places)
        ]

    def pages(self) -> Iterator[Page]:
        """The selected entries as pages, in the selection's order."""
        blocks = dict.fromkeys(map(itemgetter(0), self._places))
        pages = {block: block.pages() for block in blocks}
        return (pages[block][at] for block, at in self._places)

    def removals(self) -> dict[Hashable, list[Change]]:
        """The changes that delete the entries, by file. Files that were not decoded get none."""
        changes: dict[Hashable, list[Change]] = {}
        in_order = sorted(self._places, key=lambda place: (place[0].entries.key, place[1]))
        for block, places in _by_block(in_order):
            if block.document.flaw:
                continue
            parsed, numbers = block.markup.parsed, block.entries.addresses.numbers
            for at in places:
                for start, end, _ in entry_removal(parsed, numbers[at]):
                    changes.setdefault(block.file, []).append(
                        (block.base + start, block.base + end, "")
                    )
        return {file: sorted(cuts) for file, cuts in changes.items()}


class AddressTable:
    """The entries of all files, valid until the next edit.

    An index lists sitemaps and not pages, so its entries are shown only if no other file is open.
    """

    def __init__(self, files: FileSet) -> None:
        everything = files.documents.items()
        documents = [
            (key, document) for key, document in everything if document.format is not INDEX
        ]
        pages = listed_pages(files) if documents else None
        self.has_states = pages is not None
        self._blocks = [
            _BlockRows(files, key, number, pages)
            for key, document in documents or everything
            for number in range(len(document.blocks))
        ]
        self._last_read: tuple[str, AddressList] | None = None

    def select(self, query: Query) -> Selection:
        sought = searchable(query.text.strip())
        places: list[tuple[_BlockRows, int]] = []
        keys: list[Any] = []
        for block in self._blocks:
            hits = _holding(block.entries, sought)
            if query.state and self.has_states:
                hits = [at for at in hits if block.states[at] == query.state]
            if query.only_problems:
                hits = [at for at in hits if any(block.problems[at])]
            places += zip(repeat(block), hits)
            if hits and query.sort != "file":
                keys += map(_sort_keys(block, query).__getitem__, hits)
        if query.sort != "file":
            order = sorted(range(len(keys)), key=keys.__getitem__, reverse=query.descending)
            return Selection(list(map(places.__getitem__, order)))
        return Selection(places[::-1] if query.descending else places)

    def look_up(self, pasted: str) -> list[LookedUp]:
        """For each distinct page in the text, the first entry that lists it."""
        asked = self._read(pasted)
        pages = [Url(address).canonical for address in asked.addresses]
        alike = likenesses(as_column(pages))
        wanted, firsts = set(filter(None, alike)), dict[str, tuple[_BlockRows, int]]()
        for block in self._blocks:
            listed = block.entries.cached(_pages, self._home)
            keys = likenesses(as_column(listed))
            for at in compress(count(), map(wanted.__contains__, keys)):
                firsts.setdefault(listed[at], (block, at))
                firsts.setdefault(keys[at], (block, at))
        hits = [firsts.get(page) or firsts.get(key) for page, key in zip(pages, alike, strict=True)]
        places = sorted(set(filter(None, hits)), key=lambda place: (place[0].entries.key, place[1]))
        rows = dict(zip(places, Selection(places).rows(0, len(places)), strict=True))
        return [
            LookedUp(text, rows[place] if place else None, page in firsts)
            for text, page, place in zip(asked.written, pages, hits, strict=True)
        ]

    def left_out(self, pasted: str) -> Counter[Omission]:
        """How many lines of the text `look_up` gives no answer for, and why."""
        return self._read(pasted).left_out

    def _read(self, pasted: str) -> AddressList:
        if self._last_read is None or self._last_read[0] != pasted:
            self._last_read = pasted, read_pasted(pasted, self._home, self._is_listed)
        return self._last_read[1]

    def _is_listed(self, page: str) -> bool:
        return Url(page).canonical in self._listed

    @cached_property
    def _listed(self) -> set[str]:
        return {page for block in self._blocks for page in block.entries.cached(_pages, self._home)}

    @cached_property
    def _home(self) -> str:
        """The site's address, which completes pasted paths. It is made up if no entry has one."""
        texts = (text for block in self._blocks for text in block.entries.addresses.texts)
        meanings = (url for block in self._blocks for url in block.entries.addresses.meanings)
        full = chain(meanings, (Url(completed(text, "") or "").canonical for text in texts))
        return origin_of(next(filter(None, full), NO_SITE)) + "/"


def searchable(text: str) -> str:
    """A form in which letter case and percent-encoding make no difference, in any alphabet."""
    # A decoded NUL would pass for the separator of joined texts.
    return caseless(unquote(text.replace("%00", "%2500")))


def _by_block(places: list[tuple[_BlockRows, int]]) -> Iterator[tuple[_BlockRows, list[int]]]:
    return ((block, [at for _, at in group]) for block, group in groupby(places, itemgetter(0)))


def _holding(entries: Entries, sought: str) -> Sequence[int]:
    """The indexes of those addresses whose searchable form contains a text."""
    if not sought:
        return range(len(entries.addresses))
    joined = entries.cached(_searchable_addresses)
    texts = joined.split("\0")[1:-1] if sought in joined else []
    return list(compress(count(), map(contains, texts, repeat(sought))))


def _searchable_addresses(entries: Entries) -> str:
    return searchable(entries.addresses.joined_texts)


def _sort_keys(block: _BlockRows, query: Query) -> Sequence[object]:
    if query.sort == "address":
        return block.entries.addresses.texts
    if query.sort == "state":
        return [STATES.index(state) if state else 0 for state in block.states]
    return block.entries.cached(_sortable_dates) if query.sort == "date" else block.problems


def _pages(entries: Entries, home: str) -> list[str]:
    """The page that each entry lists. For an invalid address, it is the one most likely meant."""
    listed = entries.addresses
    return [
        page_of(meaning) or _meant(text, home)
        for meaning, text in zip(listed.meanings, listed.texts, strict=True)
    ]


def _meant(text: str, home: str) -> str:
    """The page that an invalid address most likely means, in canonical form."""
    full = text if Url(text).is_web else completed(text, home) or in_full(text, home)
    return Url(page_of(full.replace("\0", ""))).canonical if text else ""


def _dates(entries: Entries) -> list[str]:
    return [date or "" for date in first_texts(entries, *DATES)]


def _sortable_dates(entries: Entries) -> list[str]:
    """The dates with the year first. Those in RSS's notation have to be rewritten for that."""
    dates = entries.cached(_dates)
    return [date if date[4:5] in "-" else read_date(date).correction or "" for date in dates]
