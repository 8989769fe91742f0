"""The same address twice, or nearly."""

from collections import Counter
from collections.abc import Sequence
from itertools import chain, compress, repeat

from sitemapcore.findings import REMOVE_ENTRY, WARNING, WHOLE, Fault, rule
from sitemapcore.patterns import pattern
from sitemapcore.rules.across.hosts import origins
from sitemapcore.rules.across.registry import cross_file_rule
from sitemapcore.rules.view import Entries, ValueFault
from sitemapcore.syntax.columns import from_column

DUPLICATE = rule("loc-duplicate", WARNING)
NEAR_DUPLICATE = rule("loc-near-duplicate", WARNING)

_ORIGIN = pattern(r"\0[^/\0]*+/?/?[^/\0]*+")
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
    own, sites = entries.addresses, entries.cached(origins)
    if list(sites.values()) == [len(own)]:
        paths = own.joined[:-1].split(f"\0{next(iter(sites))}")[1:]
    else:
        paths = _ORIGIN.split(own.joined[:-1])[1:]
    # Stripping these letters is much quicker than looking for the endings.
    found = list(map(hash, map(str.rstrip, paths, repeat("/index.html"))))
    if 0 in found:
        found = [number or bool(path) for number, path in zip(found, paths, strict=True)]
    return found


def _keys(entries: Entries) -> list[tuple[int, str, str]]:
    own = entries.addresses
    return list(zip(own.numbers, own.meanings, likenesses(own.joined), strict=True))


@cross_file_rule
class Duplicates:
    """Counts fingerprints, and compares only the addresses whose fingerprint an edit touched."""

    def __init__(self) -> None:
        self._counts: Counter[int] = Counter()
        self._known: set[Entries] = set()
        self._by_value: dict[Entries, dict[int, Fault]] = {}
        self._faults: dict[Entries, list[ValueFault]] = {}

    def check(self, files: Sequence[Sequence[Entries]]) -> dict[Entries, list[ValueFault]]:
        parts = list(chain.from_iterable(files))
        if touched := self._recount(set(parts)):
            self._compare(parts, touched)
        return self._faults

    def _recount(self, current: set[Entries]) -> set[int]:
        """Returns the fingerprints, of entries that came or went, that are or were shared."""
        counts, touched = self._counts, set()
        for part in self._known - current:
            self._by_value.pop(part, None)
            self._faults.pop(part, None)
            for fingerprint in filter(None, part.cached(_fingerprints)):
                if others := counts.pop(fingerprint) - 1:
                    counts[fingerprint] = others
                    touched.add(fingerprint)
        for part in current - self._known:
            added, before = list(filter(None, part.cached(_fingerprints))), len(counts)
            counts.update(added)
            if len(counts) - before < len(added):
                touched.update([fingerprint for fingerprint in added if counts[fingerprint] > 1])
        self._known = current
        return touched

    def _compare(self, parts: Sequence[Entries], touched: set[int]) -> None:
        first_exact: dict[str, tuple[int, int]] = {}
        first_alike: dict[str, tuple[tuple[int, int], str]] = {}
        for part in parts:
            fingerprints = part.cached(_fingerprints)
            if touched.isdisjoint(fingerprints):
                continue
            faults = self._by_value.setdefault(part, {})
            chosen = compress(part.cached(_keys), map(touched.__contains__, fingerprints))
            before = faults.copy()
            for number, page, likeness in chosen:
                place, known = (part.key, number), faults.get(number)
                if (first := first_exact.setdefault(page, place)) is not place:
                    if not (known and known.first == first and known.rule is DUPLICATE):
                        faults[number] = Fault(DUPLICATE, *WHOLE, REMOVE_ENTRY, {}, first)
                    continue
                faults.pop(number, None)
                first, other = first_alike.setdefault(likeness, (place, page))
                if first is not place:
                    faults[number] = Fault(NEAR_DUPLICATE, *WHOLE, None, {"other": other}, first)
            if faults != before:
                self._faults[part] = list(faults.items())
