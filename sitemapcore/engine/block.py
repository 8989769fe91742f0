"""A checked chunk: some hundred whole entries, with their faults and what other rules need."""

from array import array
from bisect import bisect_right
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import accumulate, chain
from typing import NamedTuple

from sitemapcore.engine.chunk import Chunk, packed, unpacked
from sitemapcore.engine.hits import Frame, Hits, count_fixes
from sitemapcore.engine.plan import Plan
from sitemapcore.engine.planner import Planned
from sitemapcore.engine.screen import check_column
from sitemapcore.findings import FixKind, Rule, Span
from sitemapcore.patterns import pattern
from sitemapcore.reading.model import State
from sitemapcore.rules.across.duplicates import likenesses
from sitemapcore.rules.across.stretch import Cluster
from sitemapcore.rules.fields.dates import LASTMOD
from sitemapcore.rules.fields.field import AnyField, Context
from sitemapcore.syntax.columns import as_column, from_column
from sitemapcore.syntax.urls import origin_of

_ORIGIN = pattern(r"\0(https?://[^/]*)")


class Layout(NamedTuple):
    piece_starts: Sequence[int]
    value_ends: Sequence[int]


class Block(Chunk):
    """Satisfies `Stretch`."""

    def __init__(
        self, text: str, planned: Planned, before: State, context: Context, screen: bool
    ) -> None:
        super().__init__(text)
        self.before, self.after = before, planned.after
        self.plans = planned.plans
        self.uses = Counter(self.plans)
        self.entries = sum(len(plan.entries) * times for plan, times in self.uses.items())
        self._values = planned.values
        self._value_count = len(planned.values)
        self.hits: Hits = defaultdict(list)
        meanings = check_values(self.plans, planned.values, context, self.hits, screen)
        self._check_pieces(meanings)
        self._list_pages(meanings)
        self._link_pages(meanings)
        dates = picked(meanings, self.values_of(LASTMOD))
        # How many dates there are, and the one that all share, if they do.
        self.dates = len(dates), dates[0] if dates and dates.count(dates[0]) == len(dates) else ""

    @cached_property
    def first_values(self) -> Sequence[int]:
        """For each piece, the number of its first value."""
        if len(self.uses) == 1 and (width := len(self.plans[0].holes)):
            return range(0, self._value_count + 1, width)
        return array("i", accumulate([len(plan.holes) for plan in self.plans], initial=0))

    @cached_property
    def _lengths(self) -> Sequence[int]:
        return list(map(len, self._values))

    def _numbers(self, holes: dict[Plan, list[int]]) -> Sequence[int]:
        """The numbers of the values in the given holes of each shape."""
        if not any(holes.values()):
            return ()
        if len(holes) == 1 and len(only := holes[self.plans[0]]) == 1:
            return range(only[0], self._value_count, len(self.plans[0].holes))
        pieces = zip(self.plans, self.first_values, strict=False)
        return array("i", [first + hole for plan, first in pieces for hole in holes[plan]])

    def values_of(self, field: AnyField) -> Sequence[int]:
        return self._numbers(
            {plan: [n for n, own in enumerate(plan.fields) if own is field] for plan in self.uses}
        )

    def _check_pieces(self, meanings: list[str]) -> None:
        if not any(plan.faults or plan.comparisons for plan in self.uses):
            return
        for number, (plan, first) in enumerate(zip(self.plans, self.first_values, strict=False)):
            for fault in plan.faults:
                self.hits[fault.rule].append((Frame.SHAPE, number, fault))
            own = meanings[first : first + len(plan.holes)] if plan.comparisons else ()
            for compare in plan.comparisons:
                for fault in compare(own):
                    self.hits[fault.rule].append((Frame.SHAPE, number, fault))

    def _list_pages(self, meanings: list[str]) -> None:
        self.page_values = self._numbers(
            {plan: [listing.hole for listing in plan.listings] for plan in self.uses}
        )
        pages = picked(meanings, self.page_values)
        self._pages: str | bytes = as_column(pages)
        self.fingerprints: Sequence[int] = list(map(hash, likenesses(self._pages)))
        origin = origin_of(pages[0]) if pages else ""
        if origin and self._pages.count(f"\0{origin}/") == len(pages):
            self.origins = {origin: len(pages)}
        else:
            self.origins = Counter(_ORIGIN.findall(self._pages))

    @property
    def pages(self) -> list[str]:
        column = self._pages if isinstance(self._pages, str) else unpacked(self._pages)
        return from_column(column)

    def _link_pages(self, meanings: list[str]) -> None:
        listings = [listing for plan in self.uses for listing in plan.listings]
        self.has_links = any(listing.holes for listing in listings)
        self.clusters: list[Cluster] = []
        if not self.has_links and all(listing.codes is not None for listing in listings):
            return
        page = 0
        for plan, first in zip(self.plans, self.first_values, strict=False):
            for _, _, codes, holes in plan.listings:
                if codes is None:
                    self.clusters.append(Cluster(page, ("",), ("",), first, ()))
                elif codes:
                    targets = tuple([meanings[first + hole] for hole in holes])
                    self.clusters.append(Cluster(page, codes, targets, first, holes))
                page += 1

    def shelve(self) -> None:
        super().shelve()
        self._lengths, self._values = array("i", self._lengths), []
        vars(self).pop("layout", None)
        self.fingerprints = array("q", self.fingerprints)
        if isinstance(self._pages, str):
            self._pages = packed(self._pages)

    @cached_property
    def fixes(self) -> dict[Rule, Counter[FixKind]]:
        return {rule: count_fixes(hits) for rule, hits in self.hits.items()}

    @cached_property
    def marks(self) -> dict[tuple[str, str], tuple[int, Span, int]]:
        """By topic and key: the first piece that has the mark, its span there, and a count."""
        found: dict[tuple[str, str], tuple[int, Span, int]] = {}
        for plan, times in self.uses.items():
            for topic, key, span, _ in plan.marks:
                piece, span, count = found.get((topic, key)) or (self.plans.index(plan), span, 0)
                found[topic, key] = piece, span, count + times
        return found

    @cached_property
    def layout(self) -> Layout:
        piece_starts, value_ends = array("i"), array("i")
        position, lengths = 0, iter(self._lengths)
        for plan in self.plans:
            piece_starts.append(position)
            for gap in plan.gaps[:-1]:
                position += gap + next(lengths)
                value_ends.append(position)
            position += plan.gaps[-1]
        return Layout(piece_starts, value_ends)

    def value_span(self, number: int) -> Span:
        end = self.layout.value_ends[number]
        return end - self._lengths[number], end

    def raw_value(self, number: int) -> str:
        start, end = self.value_span(number)
        return self.text[start:end]

    def hole_of(self, value: int) -> tuple[int, int]:
        """The piece that holds a value, and which of its holes that is."""
        piece = bisect_right(self.first_values, value) - 1
        return piece, value - self.first_values[piece]

    def span_in(self, piece: int, span: Span) -> Span:
        """Where a span of a piece's plan falls in this block."""
        plan, (starts, ends) = self.plans[piece], self.layout
        place = starts[piece], ends, self.first_values[piece]
        return plan.carry(span[0], *place), plan.carry(span[1], *place)

    def entry_spans(self) -> Iterator[tuple[int, Span]]:
        """Each entry with the blanks before it, and the number of its piece."""
        for piece, plan in enumerate(self.plans):
            for span in plan.entries:
                yield piece, self.span_in(piece, span)


def picked(items: list[str], numbers: Sequence[int]) -> list[str]:
    return list(map(items.__getitem__, numbers))


def check_values(
    plans: list[Plan], values: list[str], context: Context, hits: Hits, screen: bool
) -> list[str]:
    meanings = values.copy()
    by_field: defaultdict[AnyField, list[int]] = defaultdict(list)
    for number, field in enumerate(chain.from_iterable([plan.fields for plan in plans])):
        by_field[field].append(number)
    for field, numbers in by_field.items():
        column = check_column(field, picked(values, numbers), context, screen)
        for number, meaning in zip(numbers, column.meanings, strict=True):
            meanings[number] = meaning
        for frame, faults in ((Frame.RAW, column.xml_faults), (Frame.TEXT, column.faults)):
            for at, fault in faults:
                hits[fault.rule].append((frame, numbers[at], fault))
    return meanings
