"""Leaves findings out of a report: by their rule, by their address, or as known from a baseline."""

from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import chain
from typing import TYPE_CHECKING

from sitemapcore.engine.document import Document
from sitemapcore.engine.fileset import FileSet
from sitemapcore.engine.ledger import Group, Ledger
from sitemapcore.engine.placing import PlacedFault
from sitemapcore.values.urls import path_matches

if TYPE_CHECKING:
    from sitemapcore.report.baseline import Baseline


class Remaining:
    """The findings of a file that are not left out. It has the same methods as a ledger."""

    def __init__(self, ledger: Ledger, kept: dict[Group, list[PlacedFault]]) -> None:
        """`kept` has the groups that lose any findings, each with those that it keeps."""
        self._ledger, self._kept = ledger, kept
        counts = ((g, len(kept[g]) if g in kept else n) for g, n in ledger.counts.items())
        self.totals = self.counts = {group: count for group, count in counts if count}
        self.causes = ledger.causes | {
            group: Counter(fault.rule.message for fault in faults) for group, faults in kept.items()
        }

    def rows(self, group: Group, start: int = 0) -> Iterator[PlacedFault]:
        is_thinned = group in self._kept
        return iter(self._kept[group][start:]) if is_thinned else self._ledger.rows(group, start)

    def of_cause(self, group: Group, cause: str) -> Iterator[tuple[int, PlacedFault]]:
        if group not in self._kept:
            return self._ledger.of_cause(group, cause)
        numbered = enumerate(self._kept[group])
        return ((number, fault) for number, fault in numbered if fault.rule.message == cause)

    def by_block(self) -> Iterator[list[PlacedFault]]:
        if not self._kept:
            return self._ledger.by_block()
        kept = {_identity(fault) for faults in self._kept.values() for fault in faults}
        return (
            [f for f in faults if f.rule[:2] not in self._kept or _identity(f) in kept]
            for faults in self._ledger.by_block()
        )


def _identity(fault: PlacedFault) -> tuple[object, ...]:
    # Several findings about a whole file stand at its start, and differ in what they are about.
    return fault.rule, fault.start, fault.end, frozenset(fault.params.items())


class Ignoring:
    """What the user has asked to leave out. Each choice is `RULE` or `RULE:PATTERN`."""

    def __init__(self, choices: Iterable[str] = (), baseline: "Baseline | None" = None) -> None:
        self.baseline = baseline
        self._rules: set[str] = set()
        self._patterns: dict[str, list[str]] = {}
        for choice in choices:
            rule, colon, pattern = choice.partition(":")
            if colon:
                self._patterns.setdefault(rule, []).append(pattern)
            else:
                self._rules.add(rule)
        if self._rules or self._patterns:
            from sitemapcore.reference.facts import require_rules

            require_rules([*self._rules, *self._patterns])

    def remaining(self, files: FileSet) -> dict[Document, Remaining]:
        """The findings that are left in each reported file."""
        # Only these rules can lose findings.
        thinned = self._rules | self._patterns.keys()
        if self.baseline:
            self.baseline.compare_with(files)
            thinned |= self.baseline.rules
        remaining = {}
        for document in files.reported:
            ledger = files.ledgers[document]
            kept: dict[Group, list[PlacedFault]] = {}
            for rule in thinned.intersection(group.rule for group in ledger.totals):
                groups = [group for group in ledger.totals if group.rule == rule]
                kept |= {group: [] for group in groups}
                faults = chain.from_iterable(map(ledger.rows, groups))
                for fault in self._kept(rule, faults, document):
                    kept[Group(rule, fault.rule.severity)].append(fault)
            remaining[document] = Remaining(ledger, kept)
        return remaining

    def _kept(
        self, rule: str, faults: Iterable[PlacedFault], document: Document
    ) -> list[PlacedFault]:
        """Those of a file's faults of one rule that are not left out."""
        # The baseline is asked about an ignored rule too, or it would take its findings for gone.
        baseline = self.baseline if self.baseline and rule in self.baseline.rules else None
        if rule in self._rules and not baseline:
            return []
        found = list(document.view.with_addresses(faults))
        known = baseline.known_among(found, document.name) if baseline else set()
        return [
            fault
            for at, (fault, address) in enumerate(found)
            if not (rule in self._rules or at in known or self._matches(fault, address))
        ]

    def _matches(self, fault: PlacedFault, address: str | None) -> bool:
        """Whether the user has given a pattern for the fault's rule that its address matches."""
        if not address and "folder" in fault.params:
            # A note on unlisted pages stands in no entry.
            address = str(fault.params["folder" if fault.params.get("total") != 1 else "target"])
        patterns = self._patterns.get(fault.rule.id)
        return bool(address and patterns and path_matches(address, patterns))
