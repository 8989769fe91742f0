"""Tallies for the page's charts, kept for each block so that a key recounts only one."""

from collections import Counter
from typing import NamedTuple
from weakref import WeakKeyDictionary

from sitemapcore.engine.block import Block
from sitemapcore.engine.contents import value_text
from sitemapcore.engine.document import Document
from sitemapcore.limits import MAX_BYTES, MAX_ENTRIES
from sitemapcore.patterns import pattern
from sitemapcore.report.catalogue import shortened
from sitemapcore.rules.fields.dates import ATOM_DATE, LASTMOD

_MONTH = pattern(r"[12][0-9]{3}-(?:0[1-9]|1[0-2])")
_FOLDER = pattern(r"https?://[^/]*(/(?:[^/?#]*/)?)")
_BARS = 10


class _Tallies(NamedTuple):
    months: Counter[str]
    folders: Counter[str]
    languages: Counter[str]


_by_block: WeakKeyDictionary[Block, _Tallies] = WeakKeyDictionary()


def overview(document: Document) -> dict[str, object]:
    totals = _Tallies(Counter(), Counter(), Counter())
    for block in document.blocks:
        if block not in _by_block:
            _by_block[block] = _tally(block)
        for total, part in zip(totals, _by_block[block], strict=True):
            total.update(part)
    return {
        "entryLimit": MAX_ENTRIES,
        "byteLimit": MAX_BYTES,
        "months": sorted(totals.months.items()),
        "folders": [(shortened(name), n) for name, n in totals.folders.most_common(_BARS)],
        "languages": [(shortened(name), n) for name, n in totals.languages.most_common(_BARS)],
    }


def _tally(block: Block) -> _Tallies:
    dates = (value_text(block, n) for field in (LASTMOD, ATOM_DATE) for n in block.values_of(field))
    pages = block.pages
    return _Tallies(
        Counter(match[0] for match in map(_MONTH.match, dates) if match),
        Counter(match[1] for match in map(_FOLDER.match, pages) if match),
        # An entry's language is the one under which it names itself.
        Counter(
            code
            for cluster in block.clusters
            for code, target in zip(cluster.codes, cluster.targets, strict=True)
            if target == pages[cluster.page] != "" and code != "x-default"
        ),
    )
