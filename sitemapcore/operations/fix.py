"""Applies fixes as text edits. Nothing else in the file changes."""

from collections.abc import Iterable
from operator import itemgetter

from sitemapcore.engine.document import Change, Document
from sitemapcore.engine.fileset import FileSet, file_faults
from sitemapcore.engine.ledger import Ledger
from sitemapcore.engine.placing import Placed
from sitemapcore.engine.positions import Positions
from sitemapcore.findings import ERROR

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


def fix_errors(files: FileSet, document: Document) -> list[Placed]:
    """Applies the safe fixes, and the suggestions that mend errors and remove no address."""
    fixed: list[Placed] = []
    for _ in range(_MOST_ROUNDS):
        files.work()
        chosen = compatible(
            placed
            for placed in files.ledgers[document].everything()
            if placed.safe or (placed.kind == "suggested" and placed.rule.severity == ERROR)
        )
        if not chosen:
            break
        document.edit(changes_of(chosen))
        fixed += chosen
    return fixed
