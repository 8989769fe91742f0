"""The counts behind the page's charts."""

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple
from urllib.parse import unquote

from sitemapcore.engine.document import Document
from sitemapcore.engine.fileview import FileView
from sitemapcore.limits import MAX_BYTES, MAX_ENTRIES
from sitemapcore.patterns import pattern
from sitemapcore.reading.elements import INDEX
from sitemapcore.rules.sitemap.hreflang import DEFAULT, Linking, linking_entries
from sitemapcore.rules.structure.vocabularies import DATES
from sitemapcore.rules.view import Entries
from sitemapcore.values.dates import PLAIN_DATE, read_date
from sitemapcore.wording.catalogue import shortened

_MONTH = pattern(r"[12][0-9]{3}-(?:0[1-9]|1[0-2])")
_PLAIN_DATE = pattern(PLAIN_DATE)
# The first folder of a path, if it has one. It also fits a relative or otherwise faulty address.
_TOP_FOLDER = pattern(r"(?:(?:\w+:)?//[^/]*)?/?([^/?#]*/)?")
_BARS = 10


class _Counts(NamedTuple):
    """The number of entries by month, by top folder and by hreflang code."""

    months: Counter[str]
    folders: Counter[str]
    # Entries that have hreflang links, but none to themselves, are counted under "".
    languages: Counter[str]

    def add(self, other: "_Counts") -> None:
        self.months.update(other.months)
        self.folders.update(other.folders)
        self.languages.update(other.languages)


def overview(documents: Iterable[Document]) -> dict[str, object]:
    """Counts the pages of all files, in the shape of `bridge.protocol.Overview`."""
    everything = list(documents)
    totals = _Counts(Counter(), Counter(), Counter())
    sitemaps = [document for document in everything if document.format is not INDEX]
    for document in sitemaps or everything:
        totals.add(document.view.cached(_count_file))
    months, folders, languages = totals
    without_language = languages.pop("", 0)
    return {
        "entryLimit": MAX_ENTRIES,
        "byteLimit": MAX_BYTES,
        "months": sorted(months.items()),
        "folders": [(shortened(name), n) for name, n in folders.most_common(_BARS)],
        "moreFolders": max(len(folders) - _BARS, 0),
        "languages": [(shortened(name), n) for name, n in languages.most_common(_BARS)],
        "moreLanguages": max(len(languages) - _BARS, 0),
        "withoutLanguage": without_language,
    }


def _count_file(file: FileView) -> _Counts:
    totals = _Counts(Counter(), Counter(), Counter())
    for counts in file.by_block(_count):
        totals.add(counts)
    return totals


def _count(entries: Entries) -> _Counts:
    pages = entries.addresses
    addresses = (meaning or text for meaning, text in zip(pages.meanings, pages.texts, strict=True))
    return _Counts(
        Counter(filter(None, map(_month, entries.values(*DATES).texts))),
        folders_of(addresses),
        Counter(code for entry in entries.cached(linking_entries) for code in _own_codes(entry)),
    )


def _own_codes(entry: Linking) -> list[str]:
    """The hreflang codes under which an entry links to itself, or "" if there are none.

    `x-default` counts only if it is the only one.
    """
    links = zip(*entry.links, strict=True)
    own = dict.fromkeys(code for code, target in links if entry.page and target == entry.page)
    return [code for code in own if code != DEFAULT] or [*own] or [""]


def folders_of(addresses: Iterable[str]) -> Counter[str]:
    """How many of the addresses each top folder has."""
    matches = filter(None, map(_TOP_FOLDER.match, addresses))
    return Counter(f"/{unquote(match[1] or '')}" for match in matches)


def _month(text: str) -> str | None:
    """The year and month, as `2026-11`, of a real date in any notation that can be read."""
    if not _PLAIN_DATE.fullmatch(text):
        date = read_date(text)
        # The correction of a date without its month would invent one.
        is_as_written = date.flaw in (None, "partial-date")
        text = text if is_as_written else date.correction or ""
    match = _MONTH.match(text)
    return match[0] if match else None
