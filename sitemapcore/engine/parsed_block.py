"""A block's values and counts, and on demand the place of everything in it."""

from bisect import bisect_right
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from functools import cached_property
from itertools import accumulate, chain, compress, count, cycle, islice, pairwise, repeat
from operator import add, attrgetter
from typing import NamedTuple

from sitemapcore.engine.automaton import ENTRY_END, Automaton, Transition, outline_of
from sitemapcore.engine.piece import Counts, ParsedPiece, add_counts, by_rule
from sitemapcore.findings import Fault, Rule, Span
from sitemapcore.reading.elements import ReaderState
from sitemapcore.reading.plain_text import LINE_BREAK
from sitemapcore.rules.structure.pieces import LINE_SLOT
from sitemapcore.rules.structure.schema import Slot

# One parse by the reader pays if it serves this many entries.
_FEW_ALIKE = 8


class Region(NamedTuple):
    """Neighbouring pieces that were found in the same way. `pieces` gives a region for each."""

    start: int
    # The numbers of its values.
    numbers: range
    state: ReaderState
    # The run before each value, repeated as needed, unless the reader was needed.
    runs: list[str]
    # What the reader made of each piece, or of another piece with the same runs.
    parsed: Sequence[ParsedPiece] = ()
    # If the reader was not needed: the automaton that accepted the runs, and its output.
    automaton: Automaton | None = None
    outline: str = ""


class ParsedBlock:
    """What the parser has found in a text. It takes several times the memory of that text."""

    def __init__(
        self,
        text: str,
        state: ReaderState,
        parse_entry: Callable[[str, Region, list[str]], ParsedPiece],
    ) -> None:
        self.text = text
        self._parse_entry = parse_entry
        # How much of the text has been parsed, and the reader's state there.
        self.length = 0
        self.after = state
        self.is_last = False
        # Whether the last piece ends where it does because of the text after it.
        self.peeked = False
        self.entry_count = 0
        self.values: list[str] = []
        self.slots: list[Slot] = []
        # The number of slots in each entry, if all entries have the same slots. Otherwise 0.
        self.period = 0
        self.regions: list[Region] = []
        self._parsed: dict[int, ParsedPiece] = {}
        self._child_faults: dict[int, dict[Rule, list[Fault]]] = {}
        self._counts_by_outline: dict[tuple[Automaton, str], Counts] = {}

    @property
    def is_finished(self) -> bool:
        """Whether nothing further is read, since the file has ended or a fault has stopped it."""
        return self.is_last or self.after.stopped

    def add_accepted(
        self,
        automaton: Automaton,
        runs: list[str],
        values: list[str],
        length: int,
        path: list[Transition],
    ) -> None:
        """If all the entries are alike, `runs` and `path` may be those of just one."""
        times, outline = len(values) // len(runs), outline_of(path)
        slots = list(chain.from_iterable(map(attrgetter("slots"), path)))
        region = Region(*self._next(values), runs, (), automaton, outline * times)
        self._add(region, values, slots * times, length, outline.count(ENTRY_END) * times)
        self.period = len(slots) if times > 1 and len(self.regions) == 1 else 0

    def add_lines(self, runs: list[str], values: list[str], length: int) -> None:
        slots = [LINE_SLOT] * len(values)
        self._add(Region(*self._next(values), runs), values, slots, length, len(values))
        self.period = int(len(self.regions) == 1)
        self.peeked = self.text.endswith("\r", 0, self.length)

    def add_piece(self, piece: ParsedPiece) -> None:
        values = [self.text[self.length + start : self.length + end] for start, end in piece.spans]
        self.add_parsed([piece], values, piece.length)

    def add_parsed(self, pieces: list[ParsedPiece], values: list[str], length: int) -> None:
        slots = list(chain.from_iterable(map(attrgetter("slots"), pieces)))
        entries = sum(map(len, map(attrgetter("entries"), pieces)))
        self._add(Region(*self._next(values), [], pieces), values, slots, length, entries)
        last = pieces[-1]
        self.after, self.is_last, self.peeked = last.after, last.is_last, last.peeked

    def _next(self, values: list[str]) -> tuple[int, range, ReaderState]:
        return self.length, range(len(self.values), len(self.values) + len(values)), self.after

    def _add(
        self, region: Region, values: list[str], slots: list[Slot], length: int, entries: int
    ) -> None:
        self.regions.append(region)
        if self.values:
            self.values += values
            self.slots += slots
        else:
            self.values, self.slots = values, slots
        self.length += length
        self.entry_count += entries
        self.peeked, self.period = False, 0

    @cached_property
    def counts(self) -> Counts:
        total: Counts = Counter()
        outlines: dict[Automaton, list[str]] = {}
        for region in self.regions:
            for piece, times in Counter(region.parsed).items():
                add_counts(total, piece.counts, times)
            if region.automaton:
                outlines.setdefault(region.automaton, []).append(region.outline)
        for automaton, parts in outlines.items():
            add_counts(total, automaton.counts("".join(parts)))
        return total

    @cached_property
    def ends(self) -> list[int]:
        """Where each value ends."""
        ends: list[int] = []
        for start, numbers, _, runs, parsed, automaton, _ in self.regions:
            # A run of markup lacks its last character, and a run of line breaks does not.
            by_runs = cycle([len(run) + bool(automaton) for run in runs])
            gaps = chain.from_iterable(map(attrgetter("gaps"), parsed)) if parsed else by_runs
            lengths = map(add, gaps, map(len, self.values[numbers.start : numbers.stop]))
            ends += islice(accumulate(lengths, initial=start), 1, None)
        return ends

    def span(self, number: int) -> Span:
        end = self.ends[number]
        return end - len(self.values[number]), end

    @cached_property
    def pieces(self) -> list[Region]:
        return list(self.each_piece())

    def each_piece(self) -> Iterator[Region]:
        return chain.from_iterable(map(self._pieces_in, self.regions))

    def _pieces_in(self, region: Region) -> Iterator[Region]:
        start, numbers, state, runs, parsed, automaton, outline = region
        if not automaton and len(parsed) < 2:
            yield region
            return
        runs, offset = runs and runs * (len(numbers) // len(runs)), numbers.start
        outlines = outline.split(ENTRY_END) if automaton else [""] * len(parsed)
        for index, (first, last) in enumerate(pairwise(self._piece_edges(region))):
            its_runs, its_parse = runs[first - offset : last - offset], parsed[index : index + 1]
            yield Region(
                start, range(first, last), state, its_runs, its_parse, automaton, outlines[index]
            )
            start = self.ends[last - 1]

    def _piece_edges(self, region: Region) -> list[int]:
        """The number of each piece's first value, and then the number after the region's last."""
        first, last = region.numbers.start, region.numbers.stop
        if region.parsed:
            return list(accumulate([len(piece.ends) for piece in region.parsed], initial=first))
        is_end = map(attrgetter("ends_entry"), self.slots[first:last])
        return [first, *compress(count(first + 1), is_end)]

    def piece_of(self, number: int) -> Region:
        """The piece that holds a value."""
        return self.pieces[bisect_right(self.pieces, number, key=attrgetter("numbers.start")) - 1]

    def counts_in(self, piece: Region) -> Counts:
        if not piece.automaton:
            return piece.parsed[0].counts if piece.parsed else Counter()
        if (key := (piece.automaton, piece.outline)) not in self._counts_by_outline:
            self._counts_by_outline[key] = piece.automaton.counts(piece.outline)
        return self._counts_by_outline[key]

    def parse(self, piece: Region) -> ParsedPiece:
        """Has the reader parse an entry that only the automaton has seen so far."""
        if piece.parsed:
            return piece.parsed[0]
        if piece.start not in self._parsed:
            values = self.values[piece.numbers.start : piece.numbers.stop]
            self._parsed[piece.start] = self._parse_entry(self._text_of(piece), piece, values)
        return self._parsed[piece.start]

    def _text_of(self, piece: Region) -> str:
        return self.text[piece.start : self.ends[piece.numbers[-1]]]

    @cached_property
    def _is_varied(self) -> bool:
        """Whether too few pieces have the same runs for one parse to serve many."""
        return len({tuple(piece.runs) for piece in self.pieces}) * _FEW_ALIKE > len(self.pieces)

    def child_faults(self, piece: Region) -> dict[Rule, list[Fault]]:
        """The faults that the automaton can place in a piece, where that is the quicker way."""
        if piece.automaton and self._is_varied and piece.start not in self._child_faults:
            found = piece.automaton.child_faults(piece.outline, self._text_of(piece))
            self._child_faults[piece.start] = by_rule(found)
        return self._child_faults.get(piece.start, {})

    def converter(self, piece: Region) -> Callable[[int], int]:
        """From offsets in `parse(piece)`, whose values may have other lengths, to this text's."""
        start, first = piece.start, piece.numbers.start
        parsed_ends, ends = self.parse(piece).ends, self.ends

        def convert(offset: int) -> int:
            last = bisect_right(parsed_ends, offset) - 1
            return start + offset if last < 0 else ends[first + last] + offset - parsed_ends[last]

        return convert

    @cached_property
    def entry_spans(self) -> list[Span]:
        """In XML each includes the blanks before it, and in a text sitemap its line break."""
        return [span for region in self.regions for span in self._entry_spans_in(region)]

    def _entry_spans_in(self, region: Region) -> Iterator[Span]:
        if not (region.parsed or region.automaton):
            for start, end in map(self.span, region.numbers):
                ending = LINE_BREAK.match(self.text, end)
                yield start, ending.end() if ending else end
        elif "<!" not in "".join(region.runs) and all(map(_is_entry_or_none, set(region.parsed))):
            # Each piece starts where the last one ends, and an entry fills its piece.
            ends = [self.ends[number - 1] for number in self._piece_edges(region)[1:]]
            are_entries = [bool(piece.entries) for piece in region.parsed] or repeat(True)
            yield from compress(pairwise([region.start, *ends]), are_entries)
        else:
            for piece in self._pieces_in(region):
                if piece.runs and "<!" not in piece.runs[0]:
                    yield piece.start, self.ends[piece.numbers[-1]]
                else:
                    convert = self.converter(piece)
                    yield from ((convert(a), convert(b)) for a, b in self.parse(piece).entries)


def _is_entry_or_none(piece: ParsedPiece) -> bool:
    return bool(piece.ends) and piece.entries in ([], [(0, piece.ends[-1])])
