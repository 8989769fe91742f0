"""Turns text into values and a tally: by steps where it can, and by the reader where it must."""

from itertools import accumulate, chain, pairwise
from operator import add, attrgetter

from sitemapcore.engine.parsed import Parsed
from sitemapcore.engine.scan import Scan
from sitemapcore.engine.steps import ENTRY_END, NEEDS_READER, Step, Steps
from sitemapcore.reading.characters import may_hide_markup
from sitemapcore.reading.elements import TEXT, State
from sitemapcore.reading.lines import LINE_BREAK, read_line
from sitemapcore.reading.markup import read_piece
from sitemapcore.reading.runs import Cut, cut, cut_alike, cut_lines, entry_end
from sitemapcore.rules.structure.schema import Slot

# Below this length an entry cannot reach the limit on tags, which only the reader counts.
_LONGEST_CUT = 600_000
_DEEPEST_FRAME = 8
# In characters, for the steps and for the parsed entries that are kept.
_MOST_REMEMBERED = 2_000_000
# After this many entries with the same runs, a pattern for just those pays for its compiling.
_MANY_ALIKE = 64
_MOST_CUTS = 3


class Scanner:
    """With `shortcuts` off the reader gets every entry, which is slower and gives the same."""

    def __init__(self, shortcuts: bool) -> None:
        self._shortcuts = shortcuts
        self._steps = Steps(State(), "")
        # A template's slip breaks every entry in the same way, and one reading serves them all.
        self._parsed: dict[tuple[str, ...], Parsed] = {}
        # The runs that the latest entries all had, and how many those were.
        self._alike: tuple[tuple[str, ...], int] = (), 0

    def scan(self, text: str, state: State, following: str | None, enough: int | None) -> Scan:
        """Takes whole pieces from the start of `text`: all, or about `enough` characters of them.

        `following` is the start of what comes next, which may show where a piece ends. It is None
        at the end of the file.
        """
        scan = Scan(text, state, following, self.parse)
        may_wait = enough is not None and following is not None
        enough, cuts = enough or len(text), _MOST_CUTS * self._shortcuts
        while not (scan.after.stopped or scan.is_last or scan.length > enough):
            start = scan.length
            if cuts and _is_among_entries(scan.after):
                cuts -= 1
                self._take_entries(scan, enough)
                # What is left is as a rule the start of an entry, which more text will finish.
                if may_wait and (scan.length > start or len(text) < _LONGEST_CUT * (not start)):
                    break
            if scan.length == start and not scan.is_last and not self._take_piece(scan):
                break
        if scan.after.stopped:
            scan.length, scan.is_last = len(text), following is None
        return scan

    def parse(self, text: str, state: State, final: bool, entry: Cut | None) -> Parsed | None:
        """The first piece of `text`. `entry` is its cut, if that has been made."""
        if state != self._steps.state:
            entry = None
        if entry and (known := self._known(entry)):
            return known
        piece = (read_line if state.format is TEXT else read_piece)(text, state, final)
        parsed = Parsed(piece, text, state) if piece else None
        if parsed and entry and parsed.after is state and _is_cut_so(parsed, entry):
            self._parsed[tuple(entry.runs)] = parsed
            self._steps.size += 10 * parsed.length
        self._forget_if_full()
        return parsed

    def _known(self, entry: Cut) -> Parsed | None:
        known = self._parsed.get(tuple(entry.runs))
        return None if known is None or _depends_on_values(known, entry) else known

    def _forget_if_full(self) -> None:
        if self._steps.size > _MOST_REMEMBERED:
            self._steps, self._parsed = Steps(self._steps.state, self._steps.end_tag), {}

    def _take_piece(self, scan: Scan, entry: Cut | None = None) -> bool:
        if entry and (known := self._known(entry)):
            scan.add_parsed(known, entry)
            return True
        rest, following = scan.text[scan.length :], scan.following
        parsed = self.parse(rest + (following or ""), scan.after, following is None, entry)
        if parsed is None or parsed.length > len(rest):
            return False
        scan.add_parsed(parsed, None)
        return True

    def _take_entries(self, scan: Scan, enough: int) -> None:
        text, start, state = scan.text, scan.length, scan.after
        if state.format is TEXT:
            # The last two characters may not show whether a CR ends its line.
            sure = min(enough, len(text)) - 2
            last = max(text.rfind("\n", start, enough), text.rfind("\r", start, max(sure, 0)))
            if last >= 0 and (ending := LINE_BREAK.search(text, last)):
                scan.add_lines(cut_lines(text[start : ending.end()]), ending.end() - start)
        elif first := entry_end(state.format).search(text, start, start + _LONGEST_CUT):
            last = max(
                text.rfind(first[0], start, min(enough, start + _LONGEST_CUT)), first.start()
            )
            if (state, first[0]) != (self._steps.state, self._steps.end_tag):
                self._steps, self._parsed, self._alike = Steps(state, first[0]), {}, ((), 0)
            self._take_markup(scan, text[start : last + len(first[0])])
            self._forget_if_full()

    def _take_markup(self, scan: Scan, text: str) -> None:
        steps, (runs, count) = self._steps, self._alike
        if count >= _MANY_ALIKE and (entries := cut_alike(text, runs)):
            walked, times = steps.walk(list(runs)), len(entries.values) // len(runs)
            scan.add_entries(entries, len(text), steps, _code(walked), _slots(walked), times)
            return
        entries, rest = cut(text, steps.end_tag)
        walked = steps.walk(entries.runs)
        code, slots = _code(walked), _slots(walked)
        # The last end tag may stand in a comment or a CDATA section, and so end nothing.
        if NEEDS_READER in code or rest or ENTRY_END not in walked[-1].code:
            self._alike = (), 0
            self._take_one_by_one(scan, entries, walked)
            return
        scan.add_entries(entries, len(text), steps, code, slots)
        times = code.count(ENTRY_END)
        own = entries.runs[: len(entries.runs) // times]
        alike = code == _code(walked[: len(own)]) * times and entries.runs == own * times
        self._alike = (tuple(own), times + count * (tuple(own) == runs)) if alike else ((), 0)

    def _take_one_by_one(self, scan: Scan, entries: Cut, walked: list[Step]) -> None:
        steps, (runs, values) = self._steps, entries
        lengths = map(add, map(len, runs), map(len, values))
        offsets = list(accumulate(lengths, initial=scan.length))
        ends = [number for number, step in enumerate(walked, 1) if ENTRY_END in step.code]
        for first, last in pairwise([0, *ends]):
            start, end = offsets[first] + first, offsets[last] + last
            entry = Cut(runs[first:last], values[first:last])
            if scan.length == start and scan.after == steps.state:
                if NEEDS_READER in walked[last - 1].code:
                    self._take_piece(scan, entry)
                else:
                    own = walked[first:last]
                    scan.add_entries(entry, end - start, steps, _code(own), _slots(own))
            # The reader may end a piece elsewhere than the cut did.
            while scan.length < end and not (scan.after.stopped or scan.is_last):
                if not self._take_piece(scan):
                    return


def _is_among_entries(state: State) -> bool:
    if state.format is TEXT:
        return not (state.skip or state.in_view)
    return state.seen_entry and 0 < len(state.open) <= _DEEPEST_FRAME


def _code(walked: list[Step]) -> str:
    return "".join(map(attrgetter("code"), walked))


def _slots(walked: list[Step]) -> list[Slot]:
    return list(chain.from_iterable(map(attrgetter("slots"), walked)))


def _is_cut_so(parsed: Parsed, entry: Cut) -> bool:
    """Whether every entry with these runs would be read as this one was."""
    spans, end = [], 0
    for run, value in zip(*entry, strict=True):
        start = end + len(run) + 1
        spans.append((start, end := start + len(value)))
    return (
        not _depends_on_values(parsed, entry)
        and not (parsed.peeked or parsed.is_last)
        and (parsed.spans, parsed.length) == (spans, end)
        # An offset at an empty value could mean either side of it.
        and all(entry.values[:-1])
    )


def _depends_on_values(parsed: Parsed, entry: Cut) -> bool:
    return not parsed.reusable or (parsed.mended and may_hide_markup("".join(entry.values)))
