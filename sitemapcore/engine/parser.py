"""Finds a block's values: with the automaton where it can, and with the reader where it must."""

from itertools import accumulate, compress, count
from operator import add

from sitemapcore.engine.automaton import ENTRY_END, REJECTED, Automaton, Transition, outline_of
from sitemapcore.engine.parsed_block import ParsedBlock, Region
from sitemapcore.engine.piece import ParsedPiece
from sitemapcore.reading import runs as splitting
from sitemapcore.reading.characters import may_hide_markup
from sitemapcore.reading.elements import TEXT, State
from sitemapcore.reading.lines import LINE_BREAK, read_line
from sitemapcore.reading.markup import first_pieces

# Below this length an entry cannot reach the limit on tags, which only the reader counts.
_LONGEST_SPLIT = 600_000
_MOST_SPLITS = 3
_DEEPEST_ENTRY = 8
# The caches are emptied when they hold about this many characters.
_CACHE_SIZE = 2_000_000
# After this many entries with the same runs, a pattern for just those pays for its compiling.
_MANY_ALIKE = 64


class Parser:
    """Parses the blocks of one file, and remembers the markup that it has met.

    With `shortcuts` off the reader gets every entry, which is slower and gives the same.
    """

    def __init__(self, shortcuts: bool) -> None:
        self._shortcuts = shortcuts
        self._reset(State(), "")

    def _reset(self, state: State, end_tag: str) -> None:
        self._automaton = Automaton(state, end_tag)
        # By their runs. A slip in a template breaks all entries alike, so one parse serves all.
        self._pieces: dict[tuple[str, ...], ParsedPiece] = {}
        # The runs that the latest entries all had, and how many entries those were.
        self._alike: tuple[list[str], int] = [], 0

    def parse(self, text: str, state: State, following: str | None, enough: int = 0) -> ParsedBlock:
        """Takes whole pieces from the start of `text`: about `enough` characters, or else all.

        `following` is the start of what comes next, which may show where a piece ends. It is None
        at the end of the file.
        """
        block = ParsedBlock(text, state, self._parse_accepted)
        may_wait = enough and following is not None
        enough, splits = enough or len(text), _MOST_SPLITS * self._shortcuts
        while not (block.after.stopped or block.is_last or block.length > enough):
            start = block.length
            if splits and _is_among_entries(block.after):
                splits -= 1
                take = self._take_lines if block.after.format is TEXT else self._take_entries
                take(block, following, enough)
                # What is left is as a rule the start of an entry, which more text will finish.
                if may_wait and (
                    block.length > start or (not start and len(text) < _LONGEST_SPLIT)
                ):
                    break
            if block.length == start and not block.is_last and not _take_piece(block, following):
                break
        if block.after.stopped:
            block.length, block.is_last = len(text), following is None
        return block

    def _take_lines(self, block: ParsedBlock, following: str | None, enough: int) -> None:
        text, start = block.text, block.length
        # The last two characters may not show whether a CR ends its line.
        certain = max(min(enough, len(text)) - 2, 0)
        last = max(text.rfind("\n", start, enough), text.rfind("\r", start, certain))
        if last >= 0 and (ending := LINE_BREAK.search(text, last)):
            block.add_lines(
                *splitting.split_lines(text[start : ending.end()]), ending.end() - start
            )

    def _take_entries(self, block: ParsedBlock, following: str | None, enough: int) -> None:
        start, state = block.length, block.after
        limit = min(enough, start + _LONGEST_SPLIT)
        tag, end = splitting.whole_entries(block.text, state.format, start, limit)
        if not tag:
            return
        is_full = self._automaton.size > _CACHE_SIZE
        if is_full or (state, tag) != (self._automaton.state, self._automaton.end_tag):
            self._reset(state, tag)
        text, (runs, seen) = block.text[start:end], self._alike
        values = splitting.split_alike(text, tag, runs) if seen >= _MANY_ALIKE else None
        rest = ""
        if values is None:
            runs, values, rest = splitting.split(text, tag)
            common = splitting.common_runs(runs, values)
            seen = seen * (common == self._alike[0]) + len(runs) // len(common) if common else 0
            self._alike = common, seen
        path = self._automaton.walk(runs) if splitting.is_end_tag(tag) else []
        # The last end tag may stand in a comment or a CDATA section, and so end nothing.
        if rest or REJECTED in outline_of(path) or not (path and ENTRY_END in path[-1].outline):
            times = len(values) // max(len(runs), 1)
            self._take_one_by_one(block, following, runs * times, values, path * times)
        else:
            block.add_accepted(self._automaton, runs, values, len(text), path)

    def _take_one_by_one(
        self,
        block: ParsedBlock,
        following: str | None,
        runs: list[str],
        values: list[str],
        path: list[Transition],
    ) -> None:
        """`path` is empty where the entries lack their end tags, which no automaton accepts."""
        state = self._automaton.state
        lengths = accumulate(map(add, map(len, runs), map(len, values)), initial=block.length)
        offsets = list(map(add, lengths, count()))
        if path:
            is_end = [ENTRY_END in transition.outline for transition in path]
        else:
            is_end = splitting.entry_ends(runs, values)
        lasts = list(compress(count(1), is_end))
        entries = list(map(slice, [0, *lasts], lasts))
        # Without an end tag, it takes the next entry's first run to show where an entry ends.
        ahead = int(not path)
        keys = [tuple(runs[entry.start : entry.stop + ahead]) for entry in entries]
        accepted = [bool(path) and REJECTED not in path[last - 1].outline for last in lasts]

        index = 0
        while index < len(entries) and not (block.after.stopped or block.is_last):
            first, key = entries[index].start, keys[index]
            # The reader may end a piece elsewhere than the split did.
            if block.length > offsets[first]:
                index += 1
            # The next split, in the new state, is quicker than the reader.
            elif block.after != state and block.after.open == state.open:
                return
            elif block.length < offsets[first] or block.after != state:
                if not _take_piece(block, following):
                    return
            elif piece := self._cached(key, its_values := values[entries[index]]):
                pieces, found = [], []
                while piece:
                    pieces.append(piece)
                    found += piece.leading + its_values
                    if (index := index + 1) == len(entries):
                        break
                    piece = self._cached(keys[index], its_values := values[entries[index]])
                block.add_parsed(pieces, found, offsets[lasts[index - 1]] - offsets[first])
            # Where good and broken pieces take turns, it is quicker to have both in the cache.
            elif accepted[index] and (accepted[index - 1] or keys[index - 2 : index - 1] != [key]):
                while index < len(entries) and accepted[index]:
                    index += 1
                taken = slice(first, lasts[index - 1])
                length = offsets[taken.stop] - offsets[first]
                block.add_accepted(self._automaton, runs[taken], values[taken], length, path[taken])
            else:
                end = offsets[lasts[index]] + sum(len(run) + 1 for run in key[len(its_values) :])
                text = block.text[block.length : end]
                if piece := self._parse_entry(text, state, key, its_values):
                    block.add_piece(piece)
                elif not _take_piece(block, following):
                    return

    def _cached(self, runs: tuple[str, ...], values: list[str]) -> ParsedPiece | None:
        piece = self._pieces.get(runs)
        is_whole = piece and len(piece.ends) == len(piece.leading) + len(values)
        return piece if piece and is_whole and _fits(piece, values) else None

    def _parse_entry(
        self, text: str, state: State, runs: tuple[str, ...], values: list[str]
    ) -> ParsedPiece | None:
        """None if the reader needs more than `text`, which is these runs and values."""
        pieces = _parse_pieces(text, state, final=False)
        piece = pieces[0] if len(pieces) == 1 else None
        is_current = state == self._automaton.state and self._automaton.size <= _CACHE_SIZE
        if piece and is_current and piece.after is state and _serves_all(piece, runs, values):
            self._pieces[runs] = piece
            self._automaton.size += 10 * piece.length
        return piece

    def _parse_accepted(self, text: str, entry: Region, values: list[str]) -> ParsedPiece:
        runs = tuple(entry.runs)
        cached = self._cached(runs, values) if entry.state == self._automaton.state else None
        piece = cached or self._parse_entry(text, entry.state, runs, values)
        assert piece, "an entry that the automaton accepts is whole"
        return piece


def _parse_pieces(text: str, state: State, final: bool) -> list[ParsedPiece]:
    """The first piece and those that must stand in one block with it, or none."""
    if state.format is TEXT:
        line = read_line(text, state, final)
        return [ParsedPiece(line, state)] if line else []
    pieces = first_pieces(text, state, final)
    return list(map(ParsedPiece, pieces, [state, *(piece.state for piece in pieces)]))


def _take_piece(block: ParsedBlock, following: str | None) -> bool:
    """Has the reader parse the next piece. Returns False if that does not end in this text."""
    rest = block.text[block.length :]
    pieces = _parse_pieces(rest + (following or ""), block.after, final=following is None)
    if not pieces or sum(piece.length for piece in pieces) > len(rest):
        return False
    for piece in pieces:
        block.add_piece(piece)
    return True


def _is_among_entries(state: State) -> bool:
    if state.format is TEXT:
        return not (state.skip or state.in_view)
    return state.seen_entry and 0 < len(state.open) <= _DEEPEST_ENTRY


def _fits(piece: ParsedPiece, values: list[str]) -> bool:
    """Whether the values have no say in how the piece is read."""
    return piece.reusable and not (piece.mended and may_hide_markup("".join(values)))


def _serves_all(piece: ParsedPiece, runs: tuple[str, ...], values: list[str]) -> bool:
    """Whether every entry with these runs would be read as this one was."""
    spans, end = [], 0
    for run, value in zip(runs, values, strict=False):
        start = end + len(run) + 1
        spans.append((start, end := start + len(value)))
    is_same = (piece.spans[len(piece.leading) :], piece.length) == (spans, end)
    # An offset at an empty value could mean either side of it.
    return is_same and len(piece.entries) < 2 and _fits(piece, values) and all(values[:-1])
