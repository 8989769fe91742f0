"""Applies fixes as text edits. Nothing else in the file changes."""

from collections import Counter
from collections.abc import Callable, Collection, Iterator
from operator import itemgetter
from typing import NamedTuple, TypeAlias

from sitemapcore.engine.document import Document
from sitemapcore.engine.fileset import FileSet
from sitemapcore.engine.ledger import Group, Ledger
from sitemapcore.engine.storage import Change, Positions, applied
from sitemapcore.findings import ERROR, FixKind

# Tells whether to apply a group's fixes of a kind.
Choice: TypeAlias = Callable[[Group, FixKind], bool]

# One fix can uncover another, so fixing is repeated, but at most this often.
_MOST_ROUNDS = 20
# More changes than this are merged into one, which takes less memory and is quicker for an editor.
_MOST_SINGLE_CHANGES = 2_000


class Round(NamedTuple):
    """The fixes that are applied together, before the text is checked again."""

    # The text that the changes refer to.
    positions: Positions
    changes: list[Change]
    # How many fixes the changes make, by rule.
    fixed: Counter[str]


def safe_only(group: Group, kind: FixKind) -> bool:
    return kind == "safe"


def mending_errors(group: Group, kind: FixKind) -> bool:
    """The safe fixes, and the suggestions that mend errors and remove no value."""
    return kind == "safe" or (kind == "suggested" and group.severity == ERROR)


def compatible(ledger: Ledger, choice: Choice, positions: Positions) -> Round:
    """The changes of the fixes that do not get in each other's way."""
    merged: list[Change] = []
    latest: list[Change] = []
    fixed: Counter[str] = Counter()
    free_from = 0
    for changes, group in ledger.changes(choice):
        ordered = changes if len(changes) == 1 else sorted(changes, key=itemgetter(0, 1))
        start, end = ordered[0][0], ordered[-1][1]
        if start >= free_from:
            latest += ordered
            fixed[group.rule] += 1
            # Two insertions at one place would have no order.
            ends_with_insertion = ordered[-1][0] == end
            free_from = end + 1 if ends_with_insertion else end
            if len(latest) > _MOST_SINGLE_CHANGES:
                start = latest[0][0]
                merged.append((start, end, applied(positions.text(start, end), latest, start)))
                latest = []
    return Round(positions, merged + latest, fixed)


def fix_together(
    files: FileSet, documents: Collection[Document], choice: Choice = safe_only
) -> Iterator[tuple[Document, Round]]:
    """Edits the documents, round by round, until none of the chosen fixes is left."""
    for _ in range(_MOST_ROUNDS):
        files.work()
        rounds = {d: compatible(files.ledgers[d], choice, d.positions) for d in documents}
        if not any(round.changes for round in rounds.values()):
            break
        for document, round in rounds.items():
            if round.changes:
                document.edit(round.changes)
                yield document, round
    files.work()


def fix(files: FileSet, document: Document, choice: Choice = safe_only) -> Iterator[Round]:
    return (round for _, round in fix_together(files, [document], choice))
