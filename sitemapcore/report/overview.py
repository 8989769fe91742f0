"""The counts behind the page's charts."""

from collections import Counter
from typing import NamedTuple

from sitemapcore.engine.document import Document
from sitemapcore.engine.fileview import FileView
from sitemapcore.limits import MAX_BYTES, MAX_ENTRIES
from sitemapcore.patterns import pattern
from sitemapcore.report.catalogue import shortened
from sitemapcore.rules.across.hreflang import DEFAULT, linking_entries
from sitemapcore.rules.structure.vocabularies import DATES
from sitemapcore.rules.view import Entries
from sitemapcore.syntax.dates import read_date

_MONTH = pattern(r"[12][0-9]{3}-(?:0[1-9]|1[0-2])")
# It also finds the folder of a relative or otherwise faulty address.
_FOLDER = pattern(r"(?:(?:\w+:)?//[^/]*)?/?([^/?#]*/)?")
_BARS = 10


class _Counts(NamedTuple):
    months: Counter[str]
    folders: Counter[str]
    languages: Counter[str]


def overview(document: Document) -> dict[str, object]:
    totals = _Counts(Counter(), Counter(), Counter())
    for counts in FileView(document).gather(_count):
        for total, part in zip(totals, counts, strict=True):
            total.update(part)
    return {
        "entryLimit": MAX_ENTRIES,
        "byteLimit": MAX_BYTES,
        "months": sorted(totals.months.items()),
        "folders": [(shortened(name), n) for name, n in totals.folders.most_common(_BARS)],
        "languages": [(shortened(name), n) for name, n in totals.languages.most_common(_BARS)],
    }


def _count(entries: Entries) -> _Counts:
    pages = entries.addresses
    addresses = (meaning or text for meaning, text in zip(pages.meanings, pages.texts, strict=True))
    return _Counts(
        Counter(filter(None, map(_month, entries.values(*DATES).texts))),
        Counter(f"/{match[1] or ''}" for match in map(_FOLDER.match, addresses) if match),
        # An entry's language is the one under which it names itself.
        Counter(
            code
            for own in entries.gather(linking_entries)
            for code, target in zip(*own.links, strict=True)
            if target == own.page != "" and code != DEFAULT
        ),
    )


def _month(date: str) -> str | None:
    """Also of a date in RSS's notation, or in any other that can be read."""
    match = _MONTH.match(date) or _MONTH.match(read_date(date).correction or "")
    return match[0] if match else None
