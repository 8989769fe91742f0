"""A comparison of two releases, in words and for programs."""

import json
from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from sitemapcore.report.overview import folders_of
from sitemapcore.site.address_lists import Reason
from sitemapcore.site.comparison import KINDS, Change, Comparison
from sitemapcore.site.pages import one_line
from sitemapcore.site.relaunch import FATES
from sitemapcore.syntax.urls import Url
from sitemapcore.wording.catalogue import Catalogue, inert

_SIGNS = {"removed": "-", "added": "+", "moved": ">", "changed": "~"}
_FOLDERS = 10
_MANY_AT_HOME = 3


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
    # The removed or moved addresses, by where they lead on the new side: to no page that can be
    # indexed; to the address that each is mapped to; or nobody can tell. All three are None if
    # the new side has no pages, rules or recording.
    lost: list[str] | None
    redirected: dict[str, str] | None
    unknown: list[str] | None


def difference(comparison: Comparison, words: Catalogue) -> Difference:
    changes = comparison.changes
    by_kind = {kind: [c.address for c in changes if c.kind == kind] for kind in KINDS}
    lost, redirected, unknown = (
        {c.old_address: c.ending.address for c in comparison.with_fate(fate) if c.ending}
        for fate in FATES
    )
    fates = (None,) * 3 if comparison.followed is None else ([*lost], redirected, [*unknown])
    return Difference(
        by_kind["removed"],
        by_kind["added"],
        by_kind["changed"],
        {change.moved_from: change.address for change in changes if change.moved_from},
        {kind: dict(folders_of(addresses).most_common()) for kind, addresses in by_kind.items()},
        list(notes(comparison, words)),
        *fates,
    )


def notes(comparison: Comparison, words: Catalogue) -> Iterator[str]:
    for side in (comparison.old, comparison.new):
        yield from (words.say("compared.damaged", file=name) for name in side.damaged)
        if side.column:
            yield words.say("compared.column", file=side.name, column=side.column)
        if side.left_out:
            yield f"{inert(side.name)}: {left_out(side.left_out, words)}"
        if side.dates is None:
            yield words.say("compared.no-dates", file=side.name)
    if comparison.redates_all:
        yield words.say("compared.all-dates")
    counts = comparison.counts
    if not comparison.shared and not counts["moved"] and counts["removed"] and counts["added"]:
        yield words.say("compared.nothing-shared")
    at_home = sum(c.ending.is_home for c in comparison.with_fate("redirected") if c.ending)
    if at_home >= _MANY_AT_HOME:
        yield words.say("compared.home", count=at_home)


def left_out(counts: Counter[Reason], words: Catalogue) -> str:
    reasons = (words.say(f"left-out.{reason}", total=n) for reason, n in counts.most_common())
    return f"{words.say('left-out', count=counts.total())} {', '.join(reasons)}." if counts else ""


def headline(comparison: Comparison, words: Catalogue) -> str:
    counts = comparison.counts
    total = words.say("compared.total", {str(kind): counts[kind] for kind in KINDS})
    if not comparison.followed:
        return total
    fates = {str(fate): len(comparison.with_fate(fate)) for fate in FATES}
    keys = (
        ("compared.followed", "compared.not-followed")
        if fates["unknown"]
        else ("compared.followed",)
    )
    return f"{total} {words.say_all(keys, fates)}"


def ending_of(change: Change, words: Catalogue) -> str:
    """In a few words, or "" for a change that has none."""
    if not (ending := change.ending):
        return ""
    is_there = ending.outcome == "page" and ending.address == Url(change.old_address).canonical
    said = words.say(
        "ending.kept" if is_there else f"ending.{ending.outcome}", target=ending.address
    )
    if not (rule := ending.rule):
        return said
    return f"{said}; {words.say('ending.rule', rule=rule.text, file=rule.file, line=rule.line)}"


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
    for change in comparison.changes:
        ending = ending_of(change, words)
        if change.ending and change.ending.fate != "redirected":
            ending = f"{words.say(f'compared.{change.ending.fate}').lower()}: {ending}"
        yield f"{_SIGNS[change.kind]} {_described(change)}{ending and f' ({ending})'}\n"
    lines = *by_folder(result, words), *result.notes, headline(comparison, words)
    yield from (f"{line}\n" for line in lines)


def _described(change: Change) -> str:
    address = one_line(change.address)
    if change.kind == "changed":
        return f"{address} ({inert(change.old_lastmod or '–')} → {inert(change.lastmod or '–')})"
    return f"{one_line(change.moved_from)} → {address}" if change.moved_from else address


def difference_json(comparison: Comparison, words: Catalogue) -> Iterator[str]:
    yield f"{json.dumps(difference(comparison, words)._asdict())}\n"
