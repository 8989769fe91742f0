"""Applies fixes as text edits. Nothing else in the file changes."""

from collections.abc import Iterable
from operator import itemgetter

from sitemapcore.checking.document import Change, Document
from sitemapcore.checking.fileset import file_faults
from sitemapcore.checking.ledger import Ledger
from sitemapcore.checking.placing import Placed
from sitemapcore.checking.positions import Positions

# One fix can uncover another, but not for long.
_MOST_ROUNDS = 20


def compatible(findings: Iterable[Placed]) -> list[Placed]:
    """The fixes that do not get in each other's way. The others wait for the next round."""
    chosen, free_from = [], 0
    for placed in sorted((p for p in findings if p.changes), key=lambda p: min(p.changes)):
        start, end = min(placed.changes)[0], max(placed.changes)[1]
        if start >= free_from:
            chosen.append(placed)
            # Two insertions at one place would have no order.
            free_from = end + (start == end)
    return chosen


def changes_of(findings: Iterable[Placed]) -> list[Change]:
    changes = (change for placed in findings for change in placed.changes)
    return sorted(changes, key=itemgetter(0, 1))


def fix_safely(document: Document) -> list[tuple[Positions, list[Placed]]]:
    """Edits the document until no safe fix is left. Returns each round's text and fixes."""
    rounds: list[tuple[Positions, list[Placed]]] = []
    while len(rounds) < _MOST_ROUNDS:
        document.work()
        # No rule across entries has a safe fix.
        ledger = Ledger(document, file_faults(document), (), lambda place: {})
        if not ledger.safe_fixes:
            break
        fixed = compatible(ledger.safely_fixable())
        rounds.append((document.positions, fixed))
        document.edit(changes_of(fixed))
    return rounds
