"""A comparison of two releases, in words and for programs."""

import json
from collections import Counter
from collections.abc import Iterator, Mapping
from itertools import islice
from typing import NamedTuple

from sitemapcore.addresses.pages import one_line
from sitemapcore.compare.comparison import KINDS, Comparison, PageChange
from sitemapcore.compare.relaunch import Ending
from sitemapcore.inputs.lists.address_lists import Omission
from sitemapcore.report.diff.finishing import (
    UNKNOWN_LIST,
    recording_command,
    redirects_file,
    what_to_give,
)
from sitemapcore.report.diff.losses import (
    GROUPS,
    group_of,
    headline,
    is_only_unseen,
    reason_of,
    seen_from,
    status_of,
)
from sitemapcore.report.layout import lines
from sitemapcore.report.overview import folders_of
from sitemapcore.site.states import without_spelling
from sitemapcore.wording.catalogue import Catalogue, inert

_SIGNS = {"removed": "-", "added": "+", "moved": ">", "changed": "~"}
# How many addresses or folders the text shows where it is brief.
_FEW = 5
# This many redirects to one page get a note.
_MANY_AT_ONE_PAGE = 3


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
    # The next six hold old addresses as the old release writes them. They are None if the new
    # release has no pages, rules or recording.
    # Those that are dead or hidden, or leave the site.
    lost: list[str] | None = None
    # Those that reach a page but are not both listed and indexable, each with that page.
    redirected: dict[str, str] | None = None
    # Those whose fate the given files do not show.
    unknown: list[str] | None = None
    # Those that answer 410.
    gone: list[str] | None = None
    # The lost ones that have the name of exactly one new page, each with that page.
    proposed: dict[str, str] | None = None
    # The redirected ones whose move is only temporary.
    temporary: list[str] | None = None
    # How many old addresses were left out by a pattern.
    ignored: int = 0


def difference(comparison: Comparison, words: Catalogue) -> Difference:
    """A comparison as the result that Python and the JSON format give."""
    changes = comparison.changes
    by_kind = {kind: [c.address for c in changes if c.kind == kind] for kind in KINDS}
    result = Difference(
        by_kind["removed"],
        by_kind["added"],
        by_kind["changed"],
        {change.moved_from: change.address for change in changes if change.moved_from},
        {kind: dict(folders_of(addresses).most_common()) for kind, addresses in by_kind.items()},
        list(notes(comparison, words)),
        ignored=comparison.ignored,
    )
    if not comparison.relaunch:
        return result
    lost, redirected = comparison.with_fate("lost"), comparison.with_fate("redirected")
    return result._replace(
        lost=[*lost],
        redirected={address: ending.ends_at for address, ending in redirected.items()},
        unknown=[*comparison.with_fate("unknown")],
        gone=[*comparison.with_fate("gone")],
        proposed={address: ending.proposal for address, ending in lost.items() if ending.proposal},
        temporary=[address for address, ending in redirected.items() if ending.temporary],
    )


def notes(comparison: Comparison, words: Catalogue) -> Iterator[str]:
    """Sentences on what may mislead in a comparison, or calls for a second look."""
    redirected = comparison.with_fate("redirected").values()
    if temporary := sum(bool(ending.temporary) for ending in redirected):
        yield words.say("compared.only-temporary", count=temporary)
    yield from _shared_end(comparison, words)
    counts = comparison.counts
    are_related = comparison.shared or counts["moved"] or redirected
    is_other_host = comparison.old.home != comparison.new.home
    if counts["removed"] and counts["added"] and is_other_host and not are_related:
        yield words.say("compared.nothing-shared")
    if comparison.ignored:
        yield words.say("compared.ignored", count=comparison.ignored)
    for side in (comparison.old, comparison.new):
        if side.column:
            yield words.say("compared.column", file=side.name, column=side.column)
        if side.left_out:
            yield f"{inert(side.name)}: {left_out(side.left_out, words)}"
        if side.dates is None:
            yield words.say("compared.no-dates", file=side.name)
    if comparison.redates_all:
        yield words.say("compared.all-dates")


def _shared_end(comparison: Comparison, words: Catalogue) -> Iterator[str]:
    """The sentence on the page to which most different old pages redirect, if there are many."""
    # The old order is kept, so that a tie goes to the same page in every run.
    moves = dict.fromkeys(
        (without_spelling(ending.asked), ending.ends_at)
        for ending in comparison.with_fate("redirected").values()
        if ending.outcome.trail.redirects
    )
    homes = {crawl.site.base for crawl in comparison.new.crawls}
    for end, count in Counter(end for _, end in moves).most_common(1):
        if count >= _MANY_AT_ONE_PAGE:
            key = "compared.home" if end in homes else "compared.one-page"
            yield words.say(key, count=count, target=end)


def left_out(counts: Counter[Omission], words: Catalogue) -> str:
    """The sentence on the rows of a list that gave no address, or "" if there are none."""
    reasons = (words.say(f"left-out.{reason}", total=n) for reason, n in counts.most_common())
    return f"{words.say('left-out', count=counts.total())} {', '.join(reasons)}." if counts else ""


def totals(comparison: Comparison, words: Catalogue) -> str:
    return words.say("compared.total", {str(kind): comparison.counts[kind] for kind in KINDS})


def tallies(comparison: Comparison, words: Catalogue) -> Iterator[str]:
    """A line for each kind of change that occurs, with its largest folders."""
    for kind in KINDS:
        folders = folders_of(c.address for c in comparison.changes if c.kind == kind)
        shown = [f"{inert(name)} ({words.number(n)})" for name, n in folders.most_common(_FEW)]
        if more := len(folders) - len(shown):
            shown.append(words.say("compared.more", count=more))
        if shown:
            yield f"{words.say(f'compared.{kind}')}: {', '.join(shown)}"


def difference_text(comparison: Comparison, words: Catalogue) -> Iterator[str]:
    """The report for a terminal, from the losses to the next step, with blank lines between."""
    parts = [
        [headline(comparison, words), *_ending_lines(comparison.with_fate("lost"), words)],
        *_other_endings(comparison, words),
        [*_change_lines(comparison, words)],
        [*tallies(comparison, words), *notes(comparison, words), totals(comparison, words)],
        [*_next_steps(comparison, words)],
    ]
    for number, part in enumerate(part for part in parts if part):
        if number:
            yield "\n"
        yield from lines(*part)


def _ending_lines(endings: Mapping[str, Ending], words: Catalogue) -> Iterator[str]:
    for address, ending in endings.items():
        told = (part for part in (status_of(ending), reason_of(ending, words)) if part)
        yield f"  {one_line(address)}  {': '.join(told)}"
        if ending.proposal:
            yield f"    {words.say('ending.proposal', target=seen_from(ending, ending.proposal))}"


def _other_endings(comparison: Comparison, words: Catalogue) -> Iterator[list[str]]:
    """The lines for each fate but "lost": every address that needs work, or else the first few."""
    groups: dict[str, dict[str, Ending]] = {name: {} for name in GROUPS if name != "lost"}
    for address, ending in comparison.endings.items():
        if (group := group_of(ending)) and group in groups:
            groups[group][address] = ending
    for name, endings in groups.items():
        shown, rest = dict(islice(endings.items(), _FEW)), "compared.more-addresses"
        if name in ("unknown", "temporary"):
            shown = {address: it for address, it in endings.items() if not is_only_unseen(it)}
            rest = "compared.unseen"
        rows = [*_ending_lines(shown, words)]
        if more := len(endings) - len(shown):
            rows.append(f"  {words.say(rest, count=more)}")
        if rows:
            yield [f"{words.say(f'compared.{name}')} ({words.number(len(endings))}):", *rows]


def _change_lines(comparison: Comparison, words: Catalogue) -> Iterator[str]:
    """A line for each changed page.

    Only a few new dates are shown. A relaunch shows only a few changes of any kind, and no
    removals, since those were told with their fates.
    """
    for kind in KINDS:
        if comparison.relaunch and kind == "removed":
            continue
        changes = [change for change in comparison.changes if change.kind == kind]
        shown = changes[:_FEW] if comparison.relaunch or kind == "changed" else changes
        yield from (f"{_SIGNS[kind]} {_described(change)}" for change in shown)
        if more := len(changes) - len(shown):
            yield f"  {words.say('compared.more-addresses', count=more)}"


def _described(change: PageChange) -> str:
    address = one_line(change.address)
    if change.kind == "changed":
        return f"{address} ({inert(change.old_lastmod or '–')} → {inert(change.lastmod or '–')})"
    return f"{one_line(change.moved_from)} → {address}" if change.moved_from else address


def _next_steps(comparison: Comparison, words: Catalogue) -> Iterator[str]:
    if comparison.relaunch and any(ending.proposal for ending in comparison.endings.values()):
        file = redirects_file(comparison, comparison.relaunch, words)
        if file.rules:
            yield words.say("step.redirects", count=file.rules)
        yield from file.notes
    if comparison.with_fate("unknown"):
        yield from how_to_know(comparison, words)


def how_to_know(comparison: Comparison, words: Catalogue) -> Iterator[str]:
    """Tells what to give or record, so that no old address stays unknown."""
    yield from what_to_give(comparison, words)
    yield words.say("step.record", file=UNKNOWN_LIST)
    yield f"  {recording_command(comparison)}"
    yield words.say("record.wget")


def difference_json(comparison: Comparison, words: Catalogue) -> Iterator[str]:
    yield f"{json.dumps(difference(comparison, words)._asdict())}\n"
