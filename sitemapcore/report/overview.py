"""The counts behind the page's charts."""

from collections import Counter
from collections.abc import Iterable
from itertools import chain
from typing import NamedTuple
from urllib.parse import unquote

from sitemapcore.engine.document import Document
from sitemapcore.engine.fileview import FileView
from sitemapcore.limits import MAX_BYTES, MAX_ENTRIES
from sitemapcore.patterns import pattern
from sitemapcore.reading.elements import INDEX
from sitemapcore.rules.across.hreflang_links import DEFAULT
from sitemapcore.rules.across.linking import linking_entries
from sitemapcore.rules.structure.vocabularies import DATES
from sitemapcore.rules.view import Entries
from sitemapcore.syntax.dates import read_date
from sitemapcore.syntax.iso_codes import is_locale
from sitemapcore.wording.catalogue import shortened

_MONTH = pattern(r"[12][0-9]{3}-(?:0[1-9]|1[0-2])")
# A first folder that is shaped like a language code, if any, and the folder after it. It also fits
# a relative or otherwise faulty address.
_START = pattern(r"(?:(?:\w+:)?//[^/]*)?/?(?:(\w\w(?:[-_]\w{2,4})?)(?:/|$))?([^/?#]*/)?")
_BARS = 10


class _Counts(NamedTuple):
    """The number of entries by month, by the start of their path, and by hreflang language."""

    months: Counter[str]
    starts: Counter[tuple[str, ...]]
    languages: Counter[str]

    def add(self, other: "_Counts") -> None:
        self.months.update(other.months)
        self.starts.update(other.starts)
        self.languages.update(other.languages)


def overview(documents: Iterable[Document]) -> dict[str, object]:
    """Counts the pages of all files, in the shape of `bridge.protocol.Overview`."""
    everything = list(documents)
    totals = _Counts(Counter(), Counter(), Counter())
    sitemaps = [document for document in everything if document.format is not INDEX]
    for document in sitemaps or everything:
        totals.add(document.view.cached(_count_file))
    folders, by_folder = _folders_and_languages(totals.starts, set(totals.languages))
    languages = totals.languages or by_folder
    return {
        "entryLimit": MAX_ENTRIES,
        "byteLimit": MAX_BYTES,
        "months": sorted(totals.months.items()),
        "folders": [(shortened(name), n) for name, n in folders.most_common(_BARS)],
        "moreFolders": max(len(folders) - _BARS, 0),
        "languages": [(shortened(name), n) for name, n in languages.most_common(_BARS)],
        "moreLanguages": max(len(languages) - _BARS, 0),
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
        _starts(addresses),
        # An entry's language is the one under which it names itself.
        Counter(
            code
            for entry in entries.cached(linking_entries)
            for code, target in zip(*entry.links, strict=True)
            if target == entry.page != "" and code != DEFAULT
        ),
    )


def folders_of(addresses: Iterable[str]) -> Counter[str]:
    """How many of the addresses each top folder has, looking past a language's folder."""
    return _folders_and_languages(_starts(addresses), set())[0]


def _starts(addresses: Iterable[str]) -> Counter[tuple[str, ...]]:
    return Counter(match.groups("") for match in map(_START.match, addresses) if match)


def _folders_and_languages(
    starts: Counter[tuple[str, ...]], codes: set[str]
) -> tuple[Counter[str], Counter[str]]:
    folders, languages = Counter[str](), Counter[str]()
    language_folders = _language_folders(starts, codes)
    for (first, second), times in starts.items():
        if first in language_folders:
            languages[first.lower().replace("_", "-")] += times
        folder = second if not first or first in language_folders else f"{first}/"
        folders[f"/{unquote(folder)}"] += times
    return folders, languages


def _language_folders(starts: Iterable[tuple[str, ...]], codes: set[str]) -> set[str]:
    """The top folders that stand for languages. `/hr/` and `/it/` may also be departments.

    The hreflang codes decide, if there are any. Otherwise the evidence is an `/en/` folder, a
    region as in `/pt-br/`, or subfolders that also stand under another language or at the top.
    """
    subfolders: dict[str, set[str]] = {}
    for first, second in starts:
        if not first or is_locale(first.lower()):
            subfolders.setdefault(first, set()).update([second] if second else [])
    names = subfolders.keys() - {""}
    if codes:
        return {name for name in names if name[:2].lower() in {code[:2] for code in codes}}
    uses = Counter(chain.from_iterable(subfolders.values()))
    is_mirrored = any(sum(uses[inner] > 1 for inner in subfolders[name]) > 1 for name in names)
    return names if is_mirrored or any(name == "en" or len(name) > 2 for name in names) else set()


def _month(date: str) -> str | None:
    """The year and month, as `2026-11`, of a date in any notation that can be read."""
    match = _MONTH.match(date) or _MONTH.match(read_date(date).correction or "")
    return match[0] if match else None
