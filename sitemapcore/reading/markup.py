"""Reads one piece of XML, and goes on after every fault."""

from sitemapcore.reading.elements import Piece, State
from sitemapcore.reading.reader import INNER_ENTRIES, BrokenMarkup, Reader
from sitemapcore.reading.tokens import NeedsMoreText


def read_piece(text: str, state: State, final: bool) -> Piece | None:
    """The first piece of `text`; None if it does not end there and more text follows."""
    strict = Reader(text, state, final)
    try:
        try:
            return strict.read()
        except BrokenMarkup:
            from sitemapcore.reading.mending import MendingReader

            if sum(element.is_entry for element in strict.tree.stack) >= INNER_ENTRIES:
                state = state._replace(omits_end_tags=True)
            return MendingReader(text, state, final, strict.tokenizer.horizon).read()
    except NeedsMoreText:
        return None
