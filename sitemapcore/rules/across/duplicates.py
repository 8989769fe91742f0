"""The same address twice, or nearly."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import partial
from itertools import compress, count

from sitemapcore.findings import REMOVE_ENTRY, WARNING, WHOLE, Fault, Rule, rule
from sitemapcore.rules.across.stretch import Breaches, Place, Stretch
from sitemapcore.syntax.columns import as_column, from_column

DUPLICATE = rule("loc-duplicate", WARNING)
NEAR_DUPLICATE = rule("loc-near-duplicate", WARNING)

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


class Duplicates:
    """Counts fingerprints, and compares only the addresses whose fingerprint an edit touched."""

    def __init__(self) -> None:
        self._counts: Counter[int] = Counter()
        self._known: set[Stretch] = set()
        self._keys: dict[Stretch, tuple[list[str], list[str]]] = {}
        # By stretch, rule and value: where the address came first.
        self._repeats: dict[Stretch, dict[Rule, dict[int, Place]]] = {}
        self._breaches: dict[Stretch, list[Breaches]] = {}

    def check(self, stretches: Sequence[Stretch]) -> Iterator[Breaches]:
        if touched := self._recount(set(stretches)):
            self._compare(stretches, touched)
        for found in self._breaches.values():
            yield from found

    def _recount(self, current: set[Stretch]) -> set[int]:
        """Returns the fingerprints, of stretches that came or went, that are or were shared."""
        counts, touched = self._counts, set()
        for stretch in self._known - current:
            for cache in (self._keys, self._repeats, self._breaches):
                cache.pop(stretch, None)
            # Addresses with an error are all "", whose hash is 0.
            for fingerprint in filter(None, stretch.fingerprints):
                if others := counts.pop(fingerprint) - 1:
                    counts[fingerprint] = others
                    touched.add(fingerprint)
        for stretch in current - self._known:
            added, before = list(filter(None, stretch.fingerprints)), len(counts)
            counts.update(added)
            if len(counts) - before < len(added):
                touched.update([fingerprint for fingerprint in added if counts[fingerprint] > 1])
        self._known = current
        return touched

    def _compare(self, stretches: Sequence[Stretch], touched: set[int]) -> None:
        first_exact: dict[str, Place] = {}
        first_alike: dict[str, Place] = {}
        for stretch in stretches:
            if touched.isdisjoint(stretch.fingerprints):
                continue
            if stretch not in self._keys:
                self._keys[stretch] = stretch.pages, likenesses(as_column(stretch.pages))
                self._repeats[stretch] = {DUPLICATE: {}, NEAR_DUPLICATE: {}}
            (pages, alike), repeats = self._keys[stretch], self._repeats[stretch]
            exact, near = repeats.values()
            for page in compress(count(), map(touched.__contains__, stretch.fingerprints)):
                place, value = (stretch, page), stretch.page_values[page]
                exact.pop(value, None)
                near.pop(value, None)
                if (first := first_exact.setdefault(pages[page], place)) is not place:
                    exact[value] = first
                elif (first := first_alike.setdefault(alike[page], place)) is not place:
                    near[value] = first
            self._breaches[stretch] = [
                Breaches(
                    stretch,
                    broken,
                    sorted(firsts),
                    partial(_describe, broken, firsts),
                    broken is DUPLICATE,
                )
                for broken, firsts in repeats.items()
                if firsts
            ]


def _describe(broken: Rule, firsts: dict[int, Place], value: int, text: str) -> tuple[Fault, Place]:
    stretch, page = firsts[value]
    if broken is DUPLICATE:
        return broken.at(WHOLE, REMOVE_ENTRY), firsts[value]
    return broken.at(WHOLE, other=stretch.pages[page]), firsts[value]
