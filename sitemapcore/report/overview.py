"""The counts behind the page's charts."""

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple
from urllib.parse import unquote
from weakref import WeakKeyDictionary

from sitemapcore.engine.document import Document
from sitemapcore.engine.fileview import FileView
from sitemapcore.engine.positions import Positions
from sitemapcore.limits import MAX_BYTES, MAX_ENTRIES
from sitemapcore.patterns import pattern
from sitemapcore.reading.elements import INDEX
from sitemapcore.report.catalogue import shortened
from sitemapcore.rules.across.hreflang import DEFAULT, linking_entries
from sitemapcore.rules.structure.vocabularies import DATES
from sitemapcore.rules.view import Entries
from sitemapcore.syntax.dates import read_date
from sitemapcore.syntax.iso_codes import is_locale

_MONTH = pattern(r"[12][0-9]{3}-(?:0[1-9]|1[0-2])")
# It looks past a language, and also finds the folder of a relative or otherwise faulty address.
_FOLDER = pattern(r"(?:(?:\w+:)?//[^/]*)?/?(?:(\w\w(?:[-_]\w{2,4})?)(?:/|$))?([^/?#]*/)?")
_BARS = 10


class _Counts(NamedTuple):
    months: Counter[str]
    folders: Counter[str]
    languages: Counter[str]


_by_version: WeakKeyDictionary[Positions, _Counts] = WeakKeyDictionary()


def overview(documents: Iterable[Document]) -> dict[str, object]:
    """Of the pages in all the files. `moreFolders` and `moreLanguages` count the bars left out."""
    everything = list(documents)
    totals = _Counts(Counter(), Counter(), Counter())
    for document in [own for own in everything if own.format is not INDEX] or everything:
        for total, part in zip(totals, _count_file(document), strict=True):
            total.update(part)
    return {
        "entryLimit": MAX_ENTRIES,
        "byteLimit": MAX_BYTES,
        "months": sorted(totals.months.items()),
        "folders": [(shortened(name), n) for name, n in totals.folders.most_common(_BARS)],
        "moreFolders": max(len(totals.folders) - _BARS, 0),
        "languages": [(shortened(name), n) for name, n in totals.languages.most_common(_BARS)],
        "moreLanguages": max(len(totals.languages) - _BARS, 0),
    }


def _count_file(document: Document) -> _Counts:
    """A key in one file leaves the sums of the others as they are."""
    if document.positions not in _by_version:
        totals = _by_version[document.positions] = _Counts(Counter(), Counter(), Counter())
        for counts in FileView(document).gather(_count):
            for total, part in zip(totals, counts, strict=True):
                total.update(part)
    return _by_version[document.positions]


def _count(entries: Entries) -> _Counts:
    pages = entries.addresses
    addresses = (meaning or text for meaning, text in zip(pages.meanings, pages.texts, strict=True))
    return _Counts(
        Counter(filter(None, map(_month, entries.values(*DATES).texts))),
        folders_of(addresses),
        # An entry's language is the one under which it names itself.
        Counter(
            code
            for own in entries.gather(linking_entries)
            for code, target in zip(*own.links, strict=True)
            if target == own.page != "" and code != DEFAULT
        ),
    )


def folders_of(addresses: Iterable[str]) -> Counter[str]:
    folders: Counter[str] = Counter()
    found = Counter(match.groups("") for match in map(_FOLDER.match, addresses) if match)
    for (first, second), times in found.items():
        folder = second if not first or is_locale(first.lower()) else f"{first}/"
        folders[f"/{unquote(folder)}"] += times
    return folders


def _month(date: str) -> str | None:
    """Also of a date in RSS's notation, or in any other that can be read."""
    match = _MONTH.match(date) or _MONTH.match(read_date(date).correction or "")
    return match[0] if match else None
