"""The same address twice, or nearly."""

from collections import Counter
from collections.abc import Sequence
from itertools import chain, compress, repeat

from sitemapcore.findings import REMOVE_ENTRY, WARNING, WHOLE, Fault, rule
from sitemapcore.patterns import pattern
from sitemapcore.rules.across.hosts import origins
from sitemapcore.rules.across.registry import cross_file_rule
from sitemapcore.rules.structure.feeds import MODIFIED, RSS_ITEM, UPDATED
from sitemapcore.rules.structure.vocabularies import IMAGE, NEWS, VIDEO
from sitemapcore.rules.view import Entries, ValueFault
from sitemapcore.syntax.columns import from_column

DUPLICATE = rule("loc-duplicate", WARNING)
NEAR_DUPLICATE = rule("loc-near-duplicate", WARNING)

_ORIGIN = pattern(r"\0[^/\0]*+/?/?[^/\0]*+")
# An entry with one of these adds something to a page that another sitemap may list too.
_SUPPLEMENTS = (
    *(IMAGE.parts["loc"], VIDEO.parts["title"], NEWS.parts["title"]),
    *(RSS_ITEM.parts["link"], UPDATED, MODIFIED),
)
_IGNORED = (
    ("\0https://", "\0"),
    ("\0http://", "\0"),
    ("\0www.", "\0"),
    ("/index.html\0", "\0"),
    ("/\0", "\0"),
)


def likenesses(column: str) -> list[str]:
    """Each address of a NUL-separated column, without what near duplicates differ in."""
    for part, replacement in _IGNORED:
        column = column.replace(part, replacement)
    return from_column(column)


def _fingerprints(entries: Entries) -> Sequence[int]:
    """Equal and nearly equal addresses share one, as do a few others. One with an error has 0."""
    listed, sites = entries.addresses, entries.cached(origins)
    if list(sites.values()) == [len(listed)]:
        paths = listed.joined[:-1].split(f"\0{next(iter(sites))}")[1:]
    else:
        paths = _ORIGIN.split(listed.joined[:-1])[1:]
    # Stripping these letters is much quicker than looking for the endings.
    found = list(map(hash, map(str.rstrip, paths, repeat("/index.html"))))
    if 0 in found:
        found = [number or bool(path) for number, path in zip(found, paths, strict=True)]
    return found


def _details(entries: Entries) -> list[tuple[int, str, str, bool]]:
    """For each address: its number, itself, its likeness, and whether its entry is a supplement."""
    listed = entries.addresses
    supplements = {*entries.values(*_SUPPLEMENTS).entries}
    flags = map(supplements.__contains__, listed.entries)
    return list(zip(listed.numbers, listed.meanings, likenesses(listed.joined), flags, strict=True))


@cross_file_rule
class Duplicates:
    """Counts fingerprints, and compares only the addresses whose fingerprint an edit touched."""

    def __init__(self) -> None:
        self._counts: Counter[int] = Counter()
        self._known: set[Entries] = set()
        self._by_value: dict[Entries, dict[int, Fault]] = {}
        self._faults: dict[Entries, list[ValueFault]] = {}

    def check(self, files: Sequence[Sequence[Entries]]) -> dict[Entries, list[ValueFault]]:
        if touched := self._recount(set(chain.from_iterable(files))):
            in_site = _Firsts()
            for blocks in files:
                in_file = _Firsts() if len(files) > 1 else in_site
                for block in blocks:
                    if not touched.isdisjoint(block.cached(_fingerprints)):
                        self._compare(block, touched, in_file, in_site)
        return self._faults

    def _recount(self, current: set[Entries]) -> set[int]:
        """Returns the fingerprints, of entries that came or went, that are or were shared."""
        counts, touched = self._counts, set()
        for block in self._known - current:
            self._by_value.pop(block, None)
            self._faults.pop(block, None)
            for fingerprint in filter(None, block.cached(_fingerprints)):
                if others := counts.pop(fingerprint) - 1:
                    counts[fingerprint] = others
                    touched.add(fingerprint)
        for block in current - self._known:
            added, before = list(filter(None, block.cached(_fingerprints))), len(counts)
            counts.update(added)
            if len(counts) - before < len(added):
                touched.update([fingerprint for fingerprint in added if counts[fingerprint] > 1])
        self._known = current
        return touched

    def _compare(
        self, block: Entries, touched: set[int], in_file: "_Firsts", in_site: "_Firsts"
    ) -> None:
        faults = self._by_value.setdefault(block, {})
        before, is_touched = faults.copy(), map(touched.__contains__, block.cached(_fingerprints))
        for number, page, likeness, is_supplement in compress(block.cached(_details), is_touched):
            place = block.key, number
            fault = in_file.repeat_of(place, page, likeness)
            if not is_supplement and in_site is not in_file:
                fault = in_site.repeat_of(place, page, likeness) or fault
            if fault is None:
                faults.pop(number, None)
            else:
                # Removing the entry would take what it adds along.
                faults[number] = fault._replace(fix=None) if is_supplement else fault
        if faults != before:
            self._faults[block] = list(faults.items())


class _Firsts:
    """Where each address, and each likeness, has come first."""

    def __init__(self) -> None:
        self._exact: dict[str, tuple[int, int]] = {}
        self._alike: dict[str, tuple[tuple[int, int], str]] = {}

    def repeat_of(self, place: tuple[int, int], page: str, likeness: str) -> Fault | None:
        if (first := self._exact.setdefault(page, place)) is not place:
            return Fault(DUPLICATE, *WHOLE, REMOVE_ENTRY, {}, first)
        first, other = self._alike.setdefault(likeness, (place, page))
        return (
            None if first is place else Fault(NEAR_DUPLICATE, *WHOLE, None, {"other": other}, first)
        )
