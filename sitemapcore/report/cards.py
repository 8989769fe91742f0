"""Findings of one cause, folded into one record for the terminal, the page and the reports."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from sitemapcore.engine.document import Document
from sitemapcore.engine.placing import PlacedFault
from sitemapcore.report.messages import PERHAPS, Wording, heading, wording
from sitemapcore.report.problems import Row
from sitemapcore.wording.catalogue import Catalogue


class Example(NamedTuple):
    """One finding, and the address of the entry in which it stands."""

    document: Document
    fault: PlacedFault
    address: str | None

    @property
    def line_and_column(self) -> tuple[int, int]:
        return self.document.positions.line_and_column(self.fault.start)


class Card(NamedTuple):
    """A finding that may stand for others. Its place, rule and severity are those of `first`."""

    first: Example
    # What is wrong with the first, why, and the fix.
    wording: Wording
    # What is wrong with them all, with their number. For a single finding it is `wording.what`.
    heading: str
    # How many findings it stands for, the first included.
    times: int
    # A few of the others.
    others: list[Example]


def card(examples: Iterable[Example], times: int, words: Catalogue, perhaps: str = PERHAPS) -> Card:
    """`examples` are the first few of `times` findings that have one cause."""
    first, *others = examples
    parts = wording(first.fault, words, perhaps)
    said = heading(first.fault, times, words) if times > 1 else parts.what
    return Card(first, parts, said, times, others)


def card_of_row(
    row: Row, others: Iterable[Row], document_of: Callable[[int], Document], words: Catalogue
) -> Card:
    """For a row in the list of problems. `others` are a few of the rows folded into it."""
    examples = (_example(document_of(each.file), each.placed) for each in (row, *others))
    return card(examples, row.alike, words)


def _example(document: Document, fault: PlacedFault) -> Example:
    [address] = document.view.addresses_at([fault.start], [fault.end])
    return Example(document, fault, address)
