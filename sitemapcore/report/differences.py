"""A comparison of two releases, in words and for programs."""

import json
from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from sitemapcore.report.overview import folders_of
from sitemapcore.site.comparison import KINDS, Change, Comparison
from sitemapcore.site.pages import one_line
from sitemapcore.wording.catalogue import Catalogue, inert

_SIGNS = {"removed": "-", "added": "+", "moved": ">", "changed": "~"}
_FOLDERS = 10


class Difference(NamedTuple):
    """The result of `diff`: the addresses that differ between two releases."""

    removed: list[str]
    added: list[str]
    # The addresses whose `lastmod` differs.
    changed: list[str]
    # From each old address to its new one.
    moved: dict[str, str]
    # For each of these four kinds of change, the number of addresses in each top folder.
    folders: dict[str, dict[str, int]]
    notes: list[str]


def difference(comparison: Comparison, words: Catalogue) -> Difference:
    changes = comparison.changes
    by_kind = {kind: [c.address for c in changes if c.kind == kind] for kind in KINDS}
    return Difference(
        by_kind["removed"],
        by_kind["added"],
        by_kind["changed"],
        {change.moved_from: change.address for change in changes if change.moved_from},
        {kind: dict(folders_of(addresses).most_common()) for kind, addresses in by_kind.items()},
        list(notes(comparison, words)),
    )


def notes(comparison: Comparison, words: Catalogue) -> Iterator[str]:
    for side in (comparison.old, comparison.new):
        yield from (words.say("compared.damaged", file=name) for name in side.damaged)
        if side.column:
            yield words.say("compared.column", file=side.name, column=side.column)
        if side.dates is None:
            yield words.say("compared.no-dates", file=side.name)
    if comparison.redates_all:
        yield words.say("compared.all-dates")
    counts = comparison.counts
    if not comparison.shared and not counts["moved"] and counts["removed"] and counts["added"]:
        yield words.say("compared.nothing-shared")


def headline(comparison: Comparison, words: Catalogue) -> str:
    counts = comparison.counts
    return words.say("compared.total", {str(kind): counts[kind] for kind in KINDS})


def by_folder(result: Difference, words: Catalogue) -> Iterator[str]:
    """One line for each kind of change that occurs."""
    for kind, folders in result.folders.items():
        shown = [
            f"{inert(name)} ({words.number(n)})"
            for name, n in Counter(folders).most_common(_FOLDERS)
        ]
        if more := len(folders) - len(shown):
            shown.append(words.say("compared.more", count=more))
        if shown:
            yield f"{words.say(f'compared.{kind}')}: {', '.join(shown)}"


def difference_text(comparison: Comparison, words: Catalogue) -> Iterator[str]:
    result = difference(comparison, words)
    yield from (f"{_SIGNS[change.kind]} {_described(change)}\n" for change in comparison.changes)
    lines = *by_folder(result, words), *result.notes, headline(comparison, words)
    yield from (f"{line}\n" for line in lines)


def _described(change: Change) -> str:
    address = one_line(change.address)
    if change.kind == "changed":
        return f"{address} ({inert(change.old_lastmod or '–')} → {inert(change.lastmod or '–')})"
    return f"{one_line(change.moved_from)} → {address}" if change.moved_from else address


def difference_json(comparison: Comparison, words: Catalogue) -> Iterator[str]:
    yield f"{json.dumps(difference(comparison, words)._asdict())}\n"
