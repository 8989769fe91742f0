"""Finds a block's values: with the automaton where it can, and with the reader where it must."""

from sitemapcore.engine.automaton import ENTRY_END, REJECTED, Automaton, outline_of
from sitemapcore.engine.parsed_block import ParsedBlock, Region
from sitemapcore.engine.piece import ParsedPiece
from sitemapcore.engine.split_entries import SplitEntries
from sitemapcore.reading import runs as splitting
from sitemapcore.reading.characters import may_hide_markup
from sitemapcore.reading.elements import TEXT, ReaderState
from sitemapcore.reading.markup import first_pieces
from sitemapcore.reading.plain_text import LINE_BREAK, read_line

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
        self._reset(ReaderState(), "")

    def _reset(self, state: ReaderState, end_tag: str) -> None:
        self._automaton = Automaton(state, end_tag)
        # By their runs. A slip in a template breaks all entries alike, so one parse serves all.
        self._pieces: dict[tuple[str, ...], ParsedPiece] = {}
        # The runs that the latest entries all had, and how many entries those were.
        self._alike: tuple[list[str], int] = [], 0

    def parse(
        self, text: str, state: ReaderState, following: str | None, enough: int = 0
    ) -> ParsedBlock:
        """Takes whole pieces from the start of `text`: about `enough` characters, or else all.

        `following` is the start of what comes next, which may show where a piece ends. It is None
        at the end of the file.
        """
        block = ParsedBlock(text, state, self._parse_accepted)
        # Whether the end of the text may be left to the next block.
        may_leave_rest = bool(enough) and following is not None
        enough = enough or len(text)
        splits_left = _MOST_SPLITS if self._shortcuts else 0
        while not block.is_finished and block.length <= enough:
            start = block.length
            if splits_left and _is_among_entries(block.after):
                splits_left -= 1
                if block.after.format is TEXT:
                    _take_lines(block, enough)
                else:
                    self._take_entries(block, following, enough)
                # What is left is as a rule the start of an entry, which more text will finish.
                is_one_short_entry = block.length == 0 and len(text) < _LONGEST_SPLIT
                if may_leave_rest and (block.length > start or is_one_short_entry):
                    break
            if block.length == start and not block.is_last and not _take_piece(block, following):
                break
        if block.after.stopped:
            block.length, block.is_last = len(text), following is None
        return block

    def _take_entries(self, block: ParsedBlock, following: str | None, enough: int) -> None:
        """Splits the entries that come next. As a rule, the automaton accepts them all at once."""
        start, state = block.length, block.after
        limit = min(enough, start + _LONGEST_SPLIT)
        tag, end = splitting.whole_entries(block.text, state.format, start, limit)
        if not tag:
            return
        is_full = self._automaton.size > _CACHE_SIZE
        if is_full or (state, tag) != (self._automaton.state, self._automaton.end_tag):
            self._reset(state, tag)
        runs, values, rest = self._split(block.text[start:end], tag)
        path = self._automaton.walk(runs) if splitting.is_end_tag(tag) else []
        # The last end tag may stand in a comment or a CDATA section, and so end nothing.
        ends_with_entry = not rest and path and ENTRY_END in path[-1].outline
        if ends_with_entry and REJECTED not in outline_of(path):
            block.add_accepted(self._automaton, runs, values, end - start, path)
        else:
            self._take_in_turn(block, following, SplitEntries(start, runs, values, path))

    def _split(self, text: str, tag: str) -> tuple[list[str], list[str], str]:
        """The runs, the values and any rest. Entries that are all alike share one row of runs."""
        common, seen = self._alike
        if seen >= _MANY_ALIKE and (values := splitting.split_alike(text, tag, common)) is not None:
            return common, values, ""
        runs, values, rest = splitting.split(text, tag)
        now_common = splitting.common_runs(runs, values)
        earlier = seen if now_common == common else 0
        self._alike = now_common, (earlier + len(runs) // len(now_common) if now_common else 0)
        return runs, values, rest

    def _take_in_turn(
        self, block: ParsedBlock, following: str | None, entries: SplitEntries
    ) -> None:
        """Takes each entry from the cache, from the automaton or else from the reader."""
        state, index = self._automaton.state, 0
        while index < entries.count and not block.is_finished:
            # The reader may end a piece elsewhere than the split did.
            start = entries.starts[index]
            if block.length > start:
                index += 1
            # The next split, in the new state, is quicker than the reader.
            elif block.after != state and block.after.open == state.open:
                return
            elif block.length == start and block.after == state:
                stop = self._take_cached(block, entries, index)
                stop = stop or self._take_accepted(block, entries, index)
                if stop:
                    index = stop
                elif not (self._take_new(block, entries, index) or _take_piece(block, following)):
                    return
            elif not _take_piece(block, following):
                return

    def _take_cached(self, block: ParsedBlock, entries: SplitEntries, first: int) -> int:
        """Takes the row of cached entries from `first`. Returns the next index, or 0 for none."""
        pieces, found = [], []
        for index in range(first, entries.count):
            values = entries.values[entries.numbers[index]]
            if not (piece := self._cached(entries.keys[index], values)):
                break
            pieces.append(piece)
            found += piece.leading + values
        if not pieces:
            return 0
        stop = first + len(pieces)
        block.add_parsed(pieces, found, entries.starts[stop] - entries.starts[first])
        return stop

    def _take_accepted(self, block: ParsedBlock, entries: SplitEntries, first: int) -> int:
        """Like `_take_cached`, for the entries that the automaton has accepted."""
        # Where good and broken entries take turns, it is quicker to have both in the cache.
        if not entries.accepted[first] or entries.takes_turns(first):
            return 0
        stop = first
        while stop < entries.count and entries.accepted[stop]:
            stop += 1
        taken = slice(entries.numbers[first].start, entries.numbers[stop - 1].stop)
        runs, values, path = entries.runs[taken], entries.values[taken], entries.path[taken]
        length = entries.starts[stop] - entries.starts[first]
        block.add_accepted(self._automaton, runs, values, length, path)
        return stop

    def _take_new(self, block: ParsedBlock, entries: SplitEntries, index: int) -> bool:
        """Has the reader parse one entry for the cache. Returns False if it needs more text."""
        text = block.text[entries.starts[index] : entries.end_of_key(index)]
        values = entries.values[entries.numbers[index]]
        piece = self._parse_entry(text, self._automaton.state, entries.keys[index], values)
        if piece:
            block.add_piece(piece)
        return piece is not None

    def _cached(self, runs: tuple[str, ...], values: list[str]) -> ParsedPiece | None:
        piece = self._pieces.get(runs)
        is_whole = piece and len(piece.ends) == len(piece.leading) + len(values)
        return piece if piece and is_whole and _fits(piece, values) else None

    def _parse_entry(
        self, text: str, state: ReaderState, runs: tuple[str, ...], values: list[str]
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


def _take_lines(block: ParsedBlock, enough: int) -> None:
    text, start = block.text, block.length
    # The last two characters may not show whether a CR ends its line.
    certain = max(min(enough, len(text)) - 2, 0)
    last = max(text.rfind("\n", start, enough), text.rfind("\r", start, certain))
    if last >= 0 and (ending := LINE_BREAK.search(text, last)):
        block.add_lines(*splitting.split_lines(text[start : ending.end()]), ending.end() - start)


def _parse_pieces(text: str, state: ReaderState, final: bool) -> list[ParsedPiece]:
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


def _is_among_entries(state: ReaderState) -> bool:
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
