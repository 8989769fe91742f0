"""The same address twice, or nearly."""

from bisect import bisect_left, bisect_right
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import partial
from itertools import compress, count
from operator import and_, gt, ne

from sitemapcore.findings import REMOVE_ENTRY, WARNING, WHOLE, Fault, Rule, rule
from sitemapcore.rules.across.stretch import Breaches, Place, Stretch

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
    return column.split("\0")[1:-1]


class Duplicates:
    """Counts fingerprints, so that only stretches which share one are compared."""

    def __init__(self) -> None:
        self._known: set[Stretch] = set()
        self._counts: Counter[int] = Counter()
        self._shared: set[int] = set()
        self._keys: dict[Stretch, tuple[list[str], list[str]]] = {}

    def check(self, stretches: Sequence[Stretch]) -> Iterator[Breaches]:
        self._count(stretches)
        involved = [
            s for s in stretches if self._shared and not self._shared.isdisjoint(s.fingerprints)
        ]
        self._keys = {s: self._keys.get(s) or _keys(s) for s in involved}
        first_exact: dict[str, int] = {}
        first_alike: dict[str, int] = {}
        starts = [0]

        def describe(
            broken: Rule, stretch: Stretch, firsts: list[int], value: int, text: str
        ) -> tuple[Fault, Place]:
            first = firsts[bisect_left(stretch.page_values, value)]
            at = bisect_right(starts, first) - 1
            place = Place(involved[at], first - starts[at])
            fix = REMOVE_ENTRY if broken is DUPLICATE else None
            return broken.at(WHOLE, fix, other=place.stretch.pages[place.page]), place

        for stretch in involved:
            (pages, alike), start = self._keys[stretch], starts[-1]
            starts.append(start + len(pages))
            exact_firsts = list(map(first_exact.setdefault, pages, count(start)))
            alike_firsts = list(map(first_alike.setdefault, alike, count(start)))
            is_exact = list(map(and_, map(ne, exact_firsts, count(start)), map(bool, pages)))
            is_near = map(gt, map(ne, exact_firsts, alike_firsts), is_exact)
            for broken, firsts, flags in (
                (DUPLICATE, exact_firsts, is_exact),
                (NEAR_DUPLICATE, alike_firsts, is_near),
            ):
                if values := list(compress(stretch.page_values, flags)):
                    yield Breaches(
                        stretch,
                        broken,
                        values,
                        partial(describe, broken, stretch, firsts),
                        broken is DUPLICATE,
                    )

    def _count(self, stretches: Sequence[Stretch]) -> None:
        counts, current = self._counts, set(stretches)
        for stretch in self._known - current:
            for fingerprint in filter(None, stretch.fingerprints):
                counts[fingerprint] -= 1
                if counts[fingerprint] == 0:
                    counts.pop(fingerprint)
                elif counts[fingerprint] == 1:
                    self._shared.discard(fingerprint)
        for stretch in current - self._known:
            # Addresses with an error are all "", whose hash is 0.
            added, before = list(filter(None, stretch.fingerprints)), len(counts)
            counts.update(added)
            if len(counts) - before < len(added):
                self._shared.update(number for number in added if counts[number] > 1)
        self._known = current


def _keys(stretch: Stretch) -> tuple[list[str], list[str]]:
    pages = stretch.pages
    return pages, likenesses("\0".join(["", *pages, ""]))
