"""Compares the open files with an older release, for the page's table of changes."""

from collections import Counter
from collections.abc import Sequence
from functools import cached_property, lru_cache
from itertools import count

from sitemapcore.addresses.table import searchable
from sitemapcore.bridge import protocol
from sitemapcore.bridge.addresses import LONGEST_SHOWN, AddressTab
from sitemapcore.compare.comparison import (
    KINDS,
    Comparison,
    PageChange,
    Side,
    compare,
    side_of,
    side_of_files,
)
from sitemapcore.engine.fileset import FileSet
from sitemapcore.inputs.lists.address_lists import NO_SITE
from sitemapcore.inputs.lists.list_files import holds_lists
from sitemapcore.inputs.members import Folder, Member, from_bytes
from sitemapcore.refusal import Refusal
from sitemapcore.report.diff import finishing
from sitemapcore.report.diff.differences import notes, tallies, totals
from sitemapcore.report.diff.losses import (
    GROUPS,
    group_of,
    headline,
    reason_of,
    seen_from,
    status_of,
)
from sitemapcore.report.legible import legible
from sitemapcore.wording.catalogue import Catalogue, shortened

_ORDER: tuple[protocol.Fate | protocol.ChangeKind, ...] = (*GROUPS, *KINDS)


class OldRelease:
    """The older release that the open files are compared with.

    Making one raises `Refusal` if it cannot be read.
    """

    def __init__(self, inputs: Sequence[Folder | Member]) -> None:
        self._lists = [_in_memory(file) for file in inputs] if holds_lists(inputs) else []
        self._home, self._side = NO_SITE, side_of(self._lists or inputs, NO_SITE)
        self.name = self._side.name

    def side(self, home: str) -> Side:
        """The release's pages. `home` is the new site's address, which completes a list's paths."""
        if self._lists and home != self._home:
            self._home, self._side = home, side_of(self._lists, home)
        return self._side


def _in_memory(file: Folder | Member) -> Folder | Member:
    """Copies an upload, since it can be read only while the page hands it over."""
    if isinstance(file, Folder):
        return Folder(file.name, [from_bytes(each.name, each.content()) for each in file.members])
    return from_bytes(file.name, file.content())


class Comparing:
    """A comparison of the open files with an older release. It holds until a file changes.

    Making one raises `Refusal` if an open file is unreadable, or an open index lacks a sitemap.
    """

    def __init__(
        self, old: OldRelease, files: FileSet, address_tab: AddressTab, query: protocol.ChangesQuery
    ) -> None:
        self._address_tab, self._query = address_tab, query
        new = side_of_files(files, ", ".join(d.name for d in files.documents.values()))
        before = old.side(new.home or NO_SITE)
        self.comparison = compare(before, new, query["ignoreHost"], query["ignore"].split())
        self._changes = _losses_first(self.comparison)
        # Cached, since scrolling asks for the same again.
        self._summary = lru_cache(maxsize=1)(self._summarize)

    def answers(self, address_tab: AddressTab, query: protocol.ChangesQuery) -> bool:
        """Whether this comparison still holds, so that the query only filters it."""
        has_same_hosts = query["ignoreHost"] == self._query["ignoreHost"]
        has_same_patterns = query["ignore"] == self._query["ignore"]
        return address_tab is self._address_tab and has_same_hosts and has_same_patterns

    def chosen(self, query: protocol.ChangesQuery) -> Sequence[PageChange]:
        """The changes that pass the query's filters."""
        changes, only = self._changes, query["only"]
        if only:
            changes = [change for change in changes if only in (change.kind, _label(change))]
        if sought := searchable(query["text"].strip()):
            changes = [
                change
                for change in changes
                if sought in searchable(change.old_address) or sought in searchable(change.address)
            ]
        return changes

    def changes(self, view: protocol.ChangesView, words: Catalogue) -> protocol.Changes:
        chosen, (start, length) = self.chosen(view), view["window"]
        return {
            "summary": self._summary(words),
            "total": len(self._changes),
            "count": len(chosen),
            "start": start,
            "rows": [self._row(change, words) for change in chosen[start : start + length]],
        }

    def redirects(self, words: Catalogue) -> protocol.Download:
        """The lines for `_redirects`, as a file to save."""
        if not self.comparison.relaunch:
            raise Refusal("redirects", file=self.comparison.new.name)
        file = finishing.redirects_file(self.comparison, self.comparison.relaunch, words)
        download: protocol.Download = {"bytes": "".join(file.lines).encode(), "name": file.name}
        return {**download, "note": " ".join(file.notes)} if file.notes else download

    def unknown(self) -> protocol.Download:
        """The list of old addresses that have to be recorded, as a file to save."""
        lines = finishing.unknown_list(self.comparison)
        return {"bytes": "".join(lines).encode(), "name": finishing.UNKNOWN_LIST}

    def _summarize(self, words: Catalogue) -> protocol.ChangesSummary:
        comparison = self.comparison
        counts = Counter(name for it in self._changes for name in {it.kind, _label(it)})
        lost = comparison.with_fate("lost").values()
        has_unknown = bool(comparison.with_fate("unknown"))
        return {
            "headline": headline(comparison, words),
            "details": [
                *finishing.what_to_give(comparison, words),
                *notes(comparison, words),
                totals(comparison, words),
                *tallies(comparison, words),
            ],
            "choices": [
                (name, words.say(f"compared.{name}"), counts[name])
                for name in _ORDER
                if counts[name]
            ],
            "proposed": sum(bool(ending.proposal) for ending in lost) if lost else None,
            "recordCommand": finishing.recording_command(comparison) if has_unknown else "",
        }

    @cached_property
    def _places(self) -> dict[str, int]:
        """Each new address's row in the address table, which has them in the same order."""
        return dict(zip(self.comparison.new.addresses, count()))

    def _row(self, change: PageChange, words: Catalogue) -> protocol.ChangeRow:
        label, ending = _label(change), change.ending
        at = None if change.kind == "removed" else self._places[change.address]
        return {
            "kind": label,
            "title": words.say(f"compared.{label}"),
            "address": shortened(legible(change.old_address or change.address), LONGEST_SHOWN),
            "status": status_of(ending) if ending else "",
            "detail": _detail(change, words),
            "place": None if at is None else self._address_tab.entry(at),
        }


def _losses_first(comparison: Comparison) -> list[PageChange]:
    """Sorts the changes by their label, and then in the old release's order."""
    places = dict(zip(comparison.endings, count()))
    return sorted(
        comparison.changes, key=lambda it: (_ORDER.index(_label(it)), places.get(it.old_address, 0))
    )


def _label(change: PageChange) -> protocol.Fate | protocol.ChangeKind:
    """Where the old address leads, if that is known, and otherwise what has changed."""
    return (change.ending and group_of(change.ending)) or change.kind


def _detail(change: PageChange, words: Catalogue) -> str:
    if ending := change.ending:
        parts = [reason_of(ending, words)]
        if ending.proposal:
            parts.append(words.say("ending.proposal", target=seen_from(ending, ending.proposal)))
        return "; ".join(part for part in parts if part)
    if change.kind == "changed":
        return shortened(f"{change.old_lastmod or '–'} → {change.lastmod or '–'}")
    return (
        f"→ {shortened(legible(change.address), LONGEST_SHOWN)}" if change.kind == "moved" else ""
    )


def no_changes(refusal: Refusal, words: Catalogue) -> protocol.Changes:
    """An empty table, whose headline says why nothing could be compared."""
    summary: protocol.ChangesSummary = {
        "headline": words.say(refusal.key, refusal.params),
        "details": [],
        "choices": [],
        "proposed": None,
        "recordCommand": "",
    }
    return {"summary": summary, "total": 0, "count": 0, "start": 0, "rows": []}
