"""What the structure rules say of a shape, kept so that no other piece of that shape is parsed."""

from bisect import bisect_right
from collections.abc import Sequence
from itertools import pairwise

from sitemapcore.findings import Fault, Span
from sitemapcore.reading.model import Element, Piece, State
from sitemapcore.reading.namespaces import FOREIGN
from sitemapcore.rules.fields.field import COMMENT, UNCHECKED, UNCHECKED_ATTRIBUTE, AnyField
from sitemapcore.rules.structure.notes import Comparison, Listing, Mark, Value
from sitemapcore.rules.structure.pieces import check_piece


class Plan:
    """Its offsets are those of the first piece that had this shape."""

    def __init__(self, piece: Piece, before: State) -> None:
        self.after = before if piece.state == before else piece.state
        self.peeked = piece.peeked
        self.holes = piece.holes
        edges = [(0, 0), *piece.holes, (piece.length, 0)]
        # The length of the markup before each hole, and after the last.
        self.gaps = [start - end for (_, end), (start, _) in pairwise(edges)]
        self.entries = [entry.line for entry in piece.entries]
        self.indents = [
            (span, depth)
            for span, depth, holder in piece.indents
            if holder is piece.root or _is_layout(holder)
        ]

        self.fields: list[AnyField] = [UNCHECKED] * len(piece.holes)
        self.names = [""] * len(piece.holes)
        for holes, field in (
            (piece.comments, COMMENT),
            (piece.attribute_holes, UNCHECKED_ATTRIBUTE),
        ):
            for hole in holes:
                self.fields[hole] = field
        self.elements: dict[int, Span | None] = {}
        self.faults = piece.faults
        self.listings: list[Listing] = []
        self.marks: list[Mark] = []
        self.comparisons: list[Comparison] = []
        for note in check_piece(piece, before):
            match note:
                case Value(hole, field, name, element):
                    self.fields[hole], self.names[hole] = field, name
                    self.elements[hole] = element
                case Fault():
                    self.faults.append(note)
                case Listing():
                    self.listings.append(note)
                case Mark():
                    self.marks.append(note)
                case _:
                    self.comparisons.append(note)

    def carry(self, offset: int, start: int, value_ends: Sequence[int], first_value: int) -> int:
        """Where `offset` falls in another piece, given its start and the ends of its values."""
        passed = bisect_right(self.holes, offset, key=lambda hole: hole[1])
        if passed == 0:
            return start + offset
        return value_ends[first_value + passed - 1] + offset - self.holes[passed - 1][1]


def _is_layout(holder: Element | None) -> bool:
    """Whether blanks directly inside this element are only indentation."""
    if holder is None or holder.inherited:
        return True
    return (
        bool(holder.children) and not holder.holes and holder.vocabulary not in (FOREIGN, "xhtml")
    )
