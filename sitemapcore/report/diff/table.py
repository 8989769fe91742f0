"""The changes between two releases as CSV."""

from collections.abc import Iterator, Sequence

from sitemapcore.compare.comparison import PageChange
from sitemapcore.compare.relaunch import Ending
from sitemapcore.report.tables import csv_lines

_CHANGE_FIELDS = ("change", "address", "moved_from", "old_lastmod", "lastmod")
_ENDING_FIELDS = ("fate", "outcome", "ends_at", "rule", "state", "status", "proposed")


def changes_csv(changes: Sequence[PageChange], delimiter: str = ",") -> Iterator[str]:
    """A row for each change. The columns on where an old address leads appear if any is known."""
    if not any(change.ending for change in changes):
        return csv_lines(_CHANGE_FIELDS, map(_change_cells, changes), delimiter)
    rows = ((*_change_cells(change), *_ending_cells(change.ending)) for change in changes)
    return csv_lines((*_CHANGE_FIELDS, *_ENDING_FIELDS), rows, delimiter)


def _change_cells(change: PageChange) -> tuple[object, ...]:
    return change.kind, change.address, change.moved_from, change.old_lastmod, change.lastmod


def _ending_cells(ending: Ending | None) -> tuple[object, ...]:
    if not ending:
        return ("",) * len(_ENDING_FIELDS)
    rule = ending.rule
    return (
        ending.fate,
        _outcome(ending),
        ending.ends_at,
        f"{rule.file}:{rule.line}: {rule.text}" if rule else "",
        ending.outcome.state,
        ending.outcome.status,
        ending.proposal,
    )


def _outcome(ending: Ending) -> str:
    """The fate in more detail, as one word for programs."""
    if ending.fate != "lost":
        return "page" if ending.fate == "redirected" else ending.fate
    if ending.leaves_site:
        return "away"
    if ending.outcome.state == "hidden":
        return "hidden"
    if ending.outcome.reason == "loop":
        return "loop"
    return "nowhere" if ending.outcome.trail.redirects else "no-rule"
