"""A document's findings, by rule. All are counted, but only those that are asked for are placed."""

from bisect import bisect_left, bisect_right
from collections import Counter
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from functools import partial
from itertools import islice
from operator import itemgetter
from typing import NamedTuple

from sitemapcore.engine.document import Document
from sitemapcore.engine.hits import Frame, Hit, count_fixes, has_safe_fix
from sitemapcore.engine.placing import Params, Placed, Placer, rough_start
from sitemapcore.findings import SEVERITIES, Fault, FixKind, Rule, Severity
from sitemapcore.rules.across.stretch import Breaches, Place, Stretch

Batch = list[Hit] | Breaches


class Group(NamedTuple):
    rule: str
    severity: Severity


class Ledger:
    def __init__(
        self,
        document: Document,
        whole_file: list[Fault],
        across: Iterable[Breaches],
        locate: Callable[[Place], Params],
    ) -> None:
        self._blocks = document.blocks.copy()
        self._positions = document.positions
        self._placer = Placer(document, locate)
        # By group, then by the number of the block.
        self._batches: dict[Group, dict[int, list[Batch]]] = {}
        self._order: dict[tuple[Group, int], tuple[list[int], list[Hit]]] = {}
        counts: Counter[Group] = Counter()
        self.fixes: Counter[tuple[Group, FixKind]] = Counter()

        def add(rule: Rule, block: int, batch: Batch, fixes: Mapping[FixKind, int]) -> None:
            group = Group(rule.id, rule.severity)
            self._batches.setdefault(group, {}).setdefault(block, []).append(batch)
            counts[group] += _size(batch)
            for kind, count in () if document.flaw else fixes.items():
                self.fixes[group, kind] += count

        for fault in whole_file:
            alone: list[Hit] = [(Frame.FILE, 0, fault)]
            add(fault.rule, self._positions.chunk_at(fault.start), alone, count_fixes(alone))
        for number, block in enumerate(self._blocks):
            for rule, hits in block.hits.items():
                add(rule, number, hits, block.fixes[rule])
        numbers: dict[Stretch, int] = {block: n for n, block in enumerate(self._blocks)}
        for found in across:
            kind: FixKind = "removal" if found.rule.id == "loc-duplicate" else "suggested"
            add(found.rule, numbers[found.stretch], found, {kind: found.fixable * _size(found)})

        def order(group: Group) -> tuple[int, int]:
            first = min(self._batches[group])
            return SEVERITIES.index(group.severity), self._ordered(group, first)[0][0]

        self.counts = {group: counts[group] for group in sorted(sorted(counts), key=order)}
        self.safe_fixes = sum(self.fixes[group, "safe"] for group in counts)

    def count(self, severity: Severity) -> int:
        return sum(count for group, count in self.counts.items() if group.severity == severity)

    def _ordered(self, group: Group, block: int) -> tuple[list[int], list[Hit]]:
        """A group's hits in one block, in file order, after the rough start of each."""
        if (group, block) not in self._order:
            hits = [hit for batch in self._batches[group].get(block, ()) for hit in _as_hits(batch)]
            place = partial(rough_start, self._blocks[block], self._positions.starts[block])
            pairs = sorted(zip(map(place, hits), hits, strict=True), key=itemgetter(0))
            self._order[group, block] = [start for start, _ in pairs], [hit for _, hit in pairs]
        return self._order[group, block]

    def _hits(self, group: Group, block: int) -> list[Hit]:
        return self._ordered(group, block)[1]

    def _place(self, block: int, hits: Iterable[Hit]) -> Iterator[Placed]:
        place = partial(self._placer.place, self._blocks[block], self._positions.starts[block])
        return map(place, hits)

    def rows(self, group: Group, start: int = 0) -> Iterator[Placed]:
        """A group's findings in file order, from the one numbered `start`."""
        for block, batches in sorted(self._batches.get(group, {}).items()):
            size = sum(map(_size, batches))
            if start < size:
                yield from self._place(block, self._hits(group, block)[start:])
            start = max(start - size, 0)

    def everything(self) -> Iterator[Placed]:
        for block in range(len(self._blocks)):
            batches = (batch for own in self._batches.values() for batch in own.get(block, ()))
            hits = (hit for batch in batches for hit in _as_hits(batch))
            yield from sorted(self._place(block, hits), key=_file_order)

    def first_of_each(self, most: int) -> list[Placed]:
        firsts = (placed for group in self.counts for placed in islice(self.rows(group), most))
        return sorted(firsts, key=_file_order)

    def safely_fixable(self) -> Iterator[Placed]:
        for by_block in self._batches.values():
            for block, batches in by_block.items():
                hits = (hit for batch in batches for hit in _as_hits(batch))
                yield from self._place(block, filter(has_safe_fix, hits))

    def between(self, start: int, end: int, most: int) -> Iterator[Placed]:
        """The findings that touch a range; at most so many of each group in each block."""
        for block in range(self._positions.chunk_at(start), self._positions.chunk_at(end) + 1):
            for group in self.counts:
                starts, hits = self._ordered(group, block)
                # The last one that starts before the range may reach into it.
                near = hits[max(bisect_left(starts, start) - 1, 0) : bisect_right(starts, end)][
                    :most
                ]
                yield from (
                    p for p in self._place(block, near) if p.end >= start and p.start <= end
                )

    def neighbour(
        self, offset: int, forward: bool, severities: Collection[Severity]
    ) -> tuple[Placed, Group, int] | None:
        """The nearest finding after or before `offset`, with its number in its group."""
        groups = [group for group in self.counts if group.severity in severities]
        blocks = sorted({block for group in groups for block in self._batches[group]})
        here, sign = self._positions.chunk_at(offset), 1 if forward else -1
        ahead = [block for block in blocks[::sign] if (block - here) * sign >= 0]
        # After the blocks ahead it starts over, and then any finding will do.
        for block, wrapped in [*((b, False) for b in ahead), *((b, True) for b in blocks[::sign])]:
            found = [
                (placed, group, number)
                for group in groups
                for number, placed in enumerate(
                    self._place(block, self._hits(group, block)), self._count_before(group, block)
                )
                if wrapped or (placed.start - offset) * sign > 0
            ]
            if found:
                return min(found, key=lambda entry: entry[0].start * sign)
        return None

    def _count_before(self, group: Group, block: int) -> int:
        earlier = (batches for at, batches in self._batches[group].items() if at < block)
        return sum(_size(batch) for batches in earlier for batch in batches)


def _size(batch: Batch) -> int:
    return len(batch.values if isinstance(batch, Breaches) else batch)


def _as_hits(batch: Batch) -> list[Hit]:
    if isinstance(batch, Breaches):
        return [(Frame.TEXT, value, batch.describe) for value in batch.values]
    return batch


def _file_order(placed: Placed) -> tuple[int, int, str, int]:
    return placed.start, SEVERITIES.index(placed.rule.severity), placed.rule.message, placed.end
