"""Reads XML piece by piece, and goes on after every fault."""

from collections.abc import Iterator

from sitemapcore.reading.elements import Piece, ReaderState
from sitemapcore.reading.reader import INNER_ENTRIES, BrokenMarkup, Reader
from sitemapcore.reading.tokens import PEEK, NeedsMoreText

# A text may have thousands of pieces, so only this much of its rest is copied for each at first.
_WINDOW = 16_384


def read_pieces(text: str, state: ReaderState, final: bool) -> Iterator[Piece]:
    """The pieces that end in `text`. Unless it is `final`, more text follows.

    Only some entries later does it show that an entry lacks its end tag, and does not hold the
    others. Those entries are still pieces of their own, so that no guess spreads to them.
    """
    start, window = 0, len(text)
    # How far the pieces so far have looked.
    horizon = 0
    while not state.stopped:
        is_all = start + window >= len(text)
        piece = _read(text[start : start + window], state, final and is_all, horizon > start)
        if piece is None and is_all:
            return
        if piece is None:
            window *= 4
            continue
        horizon = max(horizon, start + piece.horizon)
        start, window, state = start + piece.length, _WINDOW, piece.state
        allowed = start + PEEK if piece.peeked else start
        if piece.is_last or state.stopped or horizon <= allowed:
            horizon, piece.is_settled = start, True
        yield piece
        if piece.is_last:
            return


def first_pieces(text: str, state: ReaderState, final: bool) -> list[Piece]:
    """The first piece and those that its reading depends on, or none if `text` ends too soon."""
    pieces = []
    for piece in read_pieces(text, state, final):
        pieces.append(piece)
        if piece.is_settled:
            return pieces
    return []


def _read(text: str, state: ReaderState, final: bool, follows_break: bool) -> Piece | None:
    strict = Reader(text, state, final, follows_break)
    try:
        try:
            return strict.read()
        except BrokenMarkup:
            from sitemapcore.reading.mending.mender import MendingReader

            if sum(element.is_entry for element in strict.tree.stack) >= INNER_ENTRIES:
                state = state._replace(omits_end_tags=True)
            piece = MendingReader(text, state, final).read()
            piece.horizon = max(piece.horizon, strict.tokenizer.horizon)
            piece.peeked |= piece.horizon > piece.length and not piece.is_last
            return piece
    except NeedsMoreText:
        return None
