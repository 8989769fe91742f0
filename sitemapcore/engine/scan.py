"""A scanned text: its values and its tally, and on demand the place of everything in it."""

from bisect import bisect_right
from collections import Counter
from collections.abc import Callable, Iterator
from functools import cached_property
from itertools import accumulate, chain, compress, count, cycle, pairwise
from operator import add, attrgetter, itemgetter
from typing import NamedTuple
from weakref import proxy

from sitemapcore.engine.parsed import Parsed
from sitemapcore.engine.steps import ENTRY_END, Steps
from sitemapcore.engine.tally import Tally, add_tally
from sitemapcore.findings import Rule, Span
from sitemapcore.reading.elements import TEXT, State
from sitemapcore.reading.runs import Cut
from sitemapcore.rules.structure.pieces import LINE_SLOT
from sitemapcore.rules.structure.schema import Slot


class Section(NamedTuple):
    """Some entries that were cut, or one piece that was parsed."""

    start: int
    # The numbers of its values.
    numbers: range
    state: State
    runs: list[str] | None
    parsed: Parsed | None = None
    steps: Steps | None = None
    code: str = ""


class Scan:
    def __init__(
        self,
        text: str,
        state: State,
        following: str | None,
        parse: Callable[[str, State, bool, Cut | None], Parsed | None],
    ) -> None:
        self.text = text
        self.following = following
        self._parse = parse
        # How much of the text has been taken, and the reader's state there.
        self.length = 0
        self.after = state
        self.is_last = False
        # Whether the last piece ends where it does because of the text after it.
        self.peeked = False
        self.entries = 0
        self.values: list[str] = []
        self.slots: list[Slot] = []
        # The number of slots in each entry, if all have the same ones.
        self.period = 0
        self.sections: list[Section] = []
        self._codes: dict[Steps, list[str]] = {}
        self._times: Counter[Parsed | tuple[Steps, str]] = Counter()
        self._tallies: dict[tuple[Steps | None, str], Tally] = {}
        self._faults: dict[Rule, list[tuple[Located, int]]] = {}

    def add_entries(
        self, cut: Cut, length: int, steps: Steps, code: str, slots: list[Slot], times: int = 1
    ) -> None:
        """The runs, the code and the slots stand `times` times in a row."""
        self._add(cut.values, slots * times, length, cut.runs, None, steps, code * times)
        self.entries += code.count(ENTRY_END) * times
        self.period = len(slots) if times > 1 and len(self.sections) == 1 else 0
        if times > 1:
            self._times[steps, code] += times
        else:
            self._codes.setdefault(steps, []).append(code)

    def add_lines(self, cut: Cut, length: int) -> None:
        self._add(cut.values, [LINE_SLOT] * len(cut.values), length, cut.runs, None)
        self.entries += len(cut.values)
        self.period = int(len(self.sections) == 1)
        self.peeked = self.text.endswith("\r", 0, self.length)

    def add_parsed(self, parsed: Parsed, cut: Cut | None) -> None:
        """With a cut, `parsed` was made from another entry that had the same runs."""
        if cut:
            length = sum(map(len, cut.runs)) + len(cut.runs) + sum(map(len, cut.values))
            self._add(cut.values, parsed.slots.copy(), length, cut.runs, parsed)
        else:
            values = [self.text[self.length + a : self.length + b] for a, b in parsed.spans]
            self._add(values, parsed.slots.copy(), parsed.length, None, parsed)
        self.entries += len(parsed.entries)
        self._times[parsed] += 1
        self.after, self.is_last, self.peeked = parsed.after, parsed.is_last, parsed.peeked
        self.period = 0

    def _add(
        self,
        values: list[str],
        slots: list[Slot],
        length: int,
        runs: list[str] | None,
        parsed: Parsed | None,
        steps: Steps | None = None,
        code: str = "",
    ) -> None:
        numbers = range(len(self.values), len(self.values) + len(values))
        self.sections.append(Section(self.length, numbers, self.after, runs, parsed, steps, code))
        if numbers.start:
            self.values += values
            self.slots += slots
        else:
            self.values, self.slots = values, slots
        self.length += length
        self.peeked = False

    @cached_property
    def tally(self) -> Tally:
        total: Tally = Counter()
        for steps, codes in self._codes.items():
            add_tally(total, steps.tally("".join(codes)))
        for own, times in self._times.items():
            add_tally(total, own.tally if isinstance(own, Parsed) else own[0].tally(own[1]), times)
        return total

    @cached_property
    def ends(self) -> list[int]:
        """Where each value ends."""
        ends: list[int] = []
        for start, numbers, state, runs, parsed, _, _ in self.sections:
            if runs is not None:
                values = self.values[numbers.start : numbers.stop]
                lengths = accumulate(map(add, cycle(map(len, runs)), map(len, values)))
                lost = int(state.format is not TEXT)
                ends += map(add, lengths, count(start + lost, lost))
            elif parsed:
                ends += [start + end for _, end in parsed.spans]
        return ends

    def span(self, number: int) -> Span:
        return self.ends[number] - len(self.values[number]), self.ends[number]

    @cached_property
    def pieces(self) -> list["Located"]:
        return list(self.each_piece())

    def each_piece(self) -> Iterator["Located"]:
        return chain.from_iterable(map(self._pieces_of, self.sections))

    def _pieces_of(self, section: Section) -> Iterator["Located"]:
        start, numbers, state, runs, parsed, steps, code = section
        if parsed or runs is None:
            yield Located(self, section)
            return
        slots = self.slots[numbers.start : numbers.stop]
        ends = compress(count(1), map(attrgetter("ends_entry"), slots))
        codes, runs = iter(code.split(ENTRY_END)), runs * (len(numbers) // max(len(runs), 1))
        for first, last in pairwise([0, *ends]):
            own = numbers[first:last]
            if steps is None:
                start = self.span(own[0])[0]
            entry = Section(start, own, state, runs[first:last], None, steps, next(codes, ""))
            yield Located(self, entry)
            start = self.ends[own[-1]]

    def tally_of(self, section: Section) -> Tally:
        if section.parsed:
            return section.parsed.tally
        if (key := (section.steps, section.code)) not in self._tallies:
            self._tallies[key] = section.steps.tally(section.code) if section.steps else Counter()
        return self._tallies[key]

    def faults_of(self, rule: Rule) -> list[tuple["Located", int]]:
        """For each fault that a structure rule or the reader found: its piece, and which it is."""
        if rule not in self._faults:
            self._faults[rule] = [
                (piece, nth)
                for piece in self.pieces
                for nth in range(sum([n for (own, _), n in piece.tally.items() if own == rule]))
            ]
        return self._faults[rule]

    @cached_property
    def _first_values(self) -> list[int]:
        return [piece.section.numbers.start for piece in self.pieces]

    def piece_of(self, number: int) -> "Located":
        """The one that holds a value."""
        return self.pieces[bisect_right(self._first_values, number) - 1]

    def parse(self, section: Section) -> Parsed:
        numbers, end = section.numbers, self.ends[section.numbers[-1]]
        cut = Cut(section.runs or [], self.values[numbers.start : numbers.stop])
        is_line = section.steps is None
        text = self.text[section.start : end + len("\r\r\n") * is_line]
        parsed = self._parse(text, section.state, is_line, None if is_line else cut)
        assert parsed, "an entry that could be cut is whole"
        return parsed


class Located:
    """A piece in its scan. One that was only cut is parsed when its details are asked for."""

    def __init__(self, scan: Scan, section: Section) -> None:
        self._scan: Scan = proxy(scan)
        self.section = section

    @property
    def tally(self) -> Tally:
        return self._scan.tally_of(self.section)

    @cached_property
    def parsed(self) -> Parsed:
        return self.section.parsed or self._scan.parse(self.section)

    def carry(self, offset: int) -> int:
        """From the parsed piece, whose values may have other lengths, into the scanned text."""
        if self.section.runs is None:
            return self.section.start + offset
        spans = self.parsed.spans
        passed = bisect_right(spans, offset, key=itemgetter(1))
        if passed == 0:
            return self.section.start + offset
        return self._scan.ends[self.section.numbers[passed - 1]] + offset - spans[passed - 1][1]

    def span(self, span: Span) -> Span:
        return self.carry(span[0]), self.carry(span[1])

    @property
    def entries(self) -> list[Span]:
        """Each with the blanks before it."""
        start, numbers, _, runs, parsed, steps, _ = self.section
        if runs and steps and not parsed and "<!" not in runs[0]:
            return [(start, self._scan.ends[numbers[-1]])]
        return list(map(self.span, self.parsed.entries))
