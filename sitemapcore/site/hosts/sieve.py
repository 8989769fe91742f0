"""Finds the few among many addresses that a rule might match, without a look at each."""

from bisect import bisect_right
from collections.abc import Iterable, Sequence
from itertools import compress, repeat

from sitemapcore.site.hosts.routes import Route

# Each needle takes a search through all the addresses. With more, asking the router is quicker.
_MOST_NEEDLES = 50


class Sieve:
    """Knows for each route a text that all the addresses which match it must hold."""

    def __init__(self, routes: Iterable[Route]) -> None:
        starts = set()
        # A route that does not spell out the start of a segment is known by its longest literal.
        self._needles = set()
        for route in routes:
            if start := _start_of_segment(route):
                starts.add(start)
            else:
                self._needles.add(max(route.source.literals, key=len))
        # No start is kept that begins with another. A segment can then begin only with the start
        # that sorts just before it.
        self._starts: list[str] = []
        for start in sorted(starts):
            if not (self._starts and start.startswith(self._starts[-1])):
                self._starts.append(start)
        self._before = ["/", *self._starts]

    def suspects(self, addresses: Sequence[str]) -> list[int]:
        """The indexes of the addresses that a route may match. No other address matches one."""
        if len(self._needles) > _MOST_NEEDLES:
            return list(range(len(addresses)))
        text = "/".join(addresses)
        segments = list(set(text.split("/")))
        # For speed, `map` compares each distinct segment with the start that sorts before it.
        before = map(self._before.__getitem__, map(bisect_right, repeat(self._starts), segments))
        hits = set(compress(segments, map(str.startswith, segments, before)))
        split = map(str.split, addresses if hits else (), repeat("/"))
        found = {at for at, is_clear in enumerate(map(hits.isdisjoint, split)) if not is_clear}
        for needle in filter(text.__contains__, self._needles):
            found.update(at for at, address in enumerate(addresses) if needle in address)
        return sorted(found)


def _start_of_segment(route: Route) -> str:
    """How the last segment that the route spells out begins, or else how its host does."""
    for literal in reversed(route.source.literals):
        _, slash, last = literal.rstrip("/").rpartition("/")
        if slash:
            return last
    wanted = (value for subject, value, wants in route.conditions if wants and subject == "host")
    return next((host.literals[0] for host in wanted), "")
