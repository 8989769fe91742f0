"""The findings of several files as one list, and those of one cause folded into a card."""

from collections import Counter
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from itertools import chain, islice
from typing import Generic, NamedTuple, TypeVar

from sitemapcore.engine.document import Document
from sitemapcore.engine.ledger import Group, Ledger
from sitemapcore.engine.placing import PlacedFault
from sitemapcore.findings import SEVERITIES, FixKind, Removable, Severity
from sitemapcore.report.ignoring import Remaining
from sitemapcore.report.messages import PERHAPS, Wording, heading, wording
from sitemapcore.wording.catalogue import Catalogue

# When this many findings have the same cause, they are folded into one card.
_FOLDED_FROM = 3
# A card names this many of the findings that are folded into it.
EXAMPLES = 3

Findings = TypeVar("Findings", bound=Ledger | Remaining)


class Row(NamedTuple):
    """A finding in the list."""

    file: int
    placed: PlacedFault
    # The finding's index in its group.
    number: int
    # How many findings it stands for.
    alike: int = 1


class Origin(NamedTuple):
    """Where the search for a neighbouring finding starts."""

    file: int
    offset: int
    # The selected finding, if any, since several may start at one offset.
    finding: tuple[Group, int] | None


class Problems(Generic[Findings]):
    """The findings of several files as one list, grouped by rule and severity."""

    def __init__(self, ledgers: Mapping[int, Findings]) -> None:
        self.ledgers = ledgers
        # For each group, the files that have it, each with the index of its first finding there.
        self._holders: dict[Group, dict[int, int]] = {}
        counts: dict[Group, int] = {}
        for file, ledger in ledgers.items():
            # `counts` is `totals` in order. Sorting is slow, and matters only for a new group.
            is_known = ledger.totals.keys() <= counts.keys()
            for group, count in (ledger.totals if is_known else ledger.counts).items():
                before = counts.get(group, 0)
                self._holders.setdefault(group, {})[file] = before
                counts[group] = before + count
        ordered = sorted(counts, key=lambda group: SEVERITIES.index(group.severity))
        self.counts = {group: counts[group] for group in ordered}

    def files(self, group: Group) -> Collection[int]:
        """The files that have a finding of the group."""
        return self._holders.get(group, {}).keys()

    def fixes(self: "Problems[Ledger]", group: Group, kind: FixKind) -> int:
        return sum([self.ledgers[file].fixes.get((group, kind), 0) for file in self.files(group)])

    def removes(self: "Problems[Ledger]", group: Group) -> Removable:
        """What the group's removals take out. Different things together are called values."""
        kinds = {what for file in self.files(group) for what in self.ledgers[file].removes(group)}
        return kinds.pop() if len(kinds) == 1 else "value"

    def rows(self, group: Group, start: int = 0) -> Iterator[Row]:
        """The findings of a group, from the one numbered `start`."""
        for file, before in self._holders.get(group, {}).items():
            skipped = max(start - before, 0)
            if skipped < self.ledgers[file].totals[group]:
                faults = self.ledgers[file].rows(group, skipped)
                yield from (
                    Row(file, placed, n) for n, placed in enumerate(faults, before + skipped)
                )

    def causes(self, group: Group) -> Counter[str]:
        """How many of a group's findings have each message."""
        causes: Counter[str] = Counter()
        for file in self.files(group):
            causes.update(self.ledgers[file].causes[group])
        return causes

    def narrowed(self: "Problems[Ledger]", group: Group, cause: str) -> "Problems[Ledger]":
        """The list with only those findings of a group that have this message."""
        files = (file for file in self.files(group) if self.ledgers[file].causes[group][cause])
        return Problems({file: self.ledgers[file].narrowed(group, cause) for file in files})

    def cards(self, group: Group, most: int | None = None) -> list[Row]:
        """The first findings of a group, with those that have one cause folded into one row.

        Each cause gets a row even beyond `most`, so that none goes unseen.
        """
        if most == 0:
            return []
        firsts: list[Row] = []
        others: list[Row] = []
        for cause, count in self.causes(group).most_common():
            rows = self.of_cause(group, cause)
            first = next(rows)
            # A finding that already says how many there are would only be repeated.
            if count >= _FOLDED_FROM or first.placed.rule.told == "counted":
                firsts.append(first._replace(alike=count))
            else:
                firsts.append(first)
                others += islice(rows, count - 1)
        room = None if most is None else max(most - len(firsts), 0)
        return sorted(firsts + others[:room], key=lambda row: row.number)

    def examples(self, group: Group, card: Row) -> Iterator[Row]:
        """The next few of the findings that are folded into a card."""
        rows = self.of_cause(group, card.placed.rule.message)
        return islice(rows, 1, min(card.alike, EXAMPLES + 1))

    def of_cause(self, group: Group, cause: str) -> Iterator[Row]:
        """The findings of a group that have this message."""
        for file, before in self._holders[group].items():
            for number, placed in self.ledgers[file].of_cause(group, cause):
                yield Row(file, placed, before + number)

    def neighbour(
        self: "Problems[Ledger]", origin: Origin, forward: bool, severities: Collection[Severity]
    ) -> tuple[Group, Row] | None:
        """The nearest finding after or before a place. After the last file comes the first."""
        # A finding that starts right at the cursor lies ahead of it.
        has_left = forward and origin.finding is None
        for group, row in self._onwards(origin.file, origin.offset, forward, severities):
            if has_left or row.placed.start != origin.offset:
                return group, row
            has_left = (group, row.number) == origin.finding
        files = list(self.ledgers) if forward else list(self.ledgers)[::-1]
        after = files.index(origin.file) + 1
        edges = (self._onwards(file, None, forward, severities) for file in files[after:] + files)
        return next(chain.from_iterable(edges), None)

    def _onwards(
        self: "Problems[Ledger]",
        file: int,
        offset: int | None,
        forward: bool,
        severities: Collection[Severity],
    ) -> Iterator[tuple[Group, Row]]:
        for placed, group, number in self.ledgers[file].onwards(offset, forward, severities):
            yield group, Row(file, placed, self._holders[group][file] + number)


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
    """Folds `times` findings of one cause into a card. `examples` are the first few of them."""
    first, *others = examples
    parts = wording(first.fault, words, perhaps)
    said = heading(first.fault, times, words) if times > 1 else parts.what
    return Card(first, parts, said, times, others)


def card_of_row(
    row: Row, others: Iterable[Row], document_of: Callable[[int], Document], words: Catalogue
) -> Card:
    """The card for a row of the list. `others` are a few of the rows that are folded into it."""
    examples = (_example(document_of(each.file), each.placed) for each in (row, *others))
    return card(examples, row.alike, words)


def _example(document: Document, fault: PlacedFault) -> Example:
    [address] = document.view.addresses_at([fault.start], [fault.end])
    return Example(document, fault, address)
