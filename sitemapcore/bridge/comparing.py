"""Compares the open files with an older release, for the page's table of changes."""

from collections.abc import Sequence
from functools import cached_property
from itertools import count

from sitemapcore.bridge import protocol
from sitemapcore.bridge.listing import LONGEST_SHOWN, Listing
from sitemapcore.engine.fileset import FileSet
from sitemapcore.operations.refusal import Refusal
from sitemapcore.report.differences import by_folder, difference, ending_of, headline
from sitemapcore.site.address_table import searchable
from sitemapcore.site.comparison import KINDS, Change, Side, compare, side_of_files
from sitemapcore.site.relaunch import FATES
from sitemapcore.wording.catalogue import Catalogue, shortened


class Comparing:
    """A comparison of the open files with an older release, valid as long as its listing is.

    Making one raises `Refusal` if an open file is unreadable, or an open index lacks a sitemap.
    """

    def __init__(self, old: Side, files: FileSet, listing: Listing, ignore_host: bool) -> None:
        self.listing, self.ignore_host = listing, ignore_host
        new = side_of_files(files, ", ".join(d.name for d in files.documents.values()))
        self._comparison = compare(old, new, ignore_host)
        self._sentences: dict[str, list[str]] = {}

    def chosen(self, query: protocol.ChangesQuery) -> Sequence[Change]:
        changes, only = self._comparison.changes, query["only"]
        if only:
            changes = [change for change in changes if only in (change.kind, _fate(change))]
        if sought := searchable(query["text"].strip()):
            changes = [change for change in changes if sought in searchable(change.address)]
        return changes

    def changes(self, view: protocol.ChangesView, words: Catalogue) -> protocol.Changes:
        if words.language not in self._sentences:
            result = difference(self._comparison, words)
            sentences = headline(self._comparison, words), *by_folder(result, words), *result.notes
            self._sentences[words.language] = list(sentences)
        chosen, (start, length) = self.chosen(view), view["window"]
        return {
            "sentences": self._sentences[words.language],
            "choices": [(kind, words.say(f"compared.{kind}"), n) for kind, n in self._counts if n],
            "total": len(self._comparison.changes),
            "count": len(chosen),
            "start": start,
            "rows": [self._row(change, words) for change in chosen[start : start + length]],
        }

    @cached_property
    def _counts(self) -> list[tuple[protocol.ChangeKind | protocol.Fate, int]]:
        fates = ((fate, len(self._comparison.with_fate(fate))) for fate in FATES)
        return [*fates, *((kind, self._comparison.counts[kind]) for kind in KINDS)]

    @cached_property
    def _places(self) -> dict[str, int]:
        """Each new address's row in the listing, which has them in the same order."""
        return dict(zip(self._comparison.new.addresses, count()))

    def _row(self, change: Change, words: Catalogue) -> protocol.ChangeRow:
        at = None if change.kind == "removed" else self._places[change.address]
        dates = f"{change.old_lastmod or '–'} → {change.lastmod or '–'}"
        kind = _fate(change) or change.kind
        details = dates if change.kind == "changed" else change.moved_from, ending_of(change, words)
        return {
            "kind": kind,
            "title": words.say(f"compared.{kind}"),
            "address": shortened(change.address, LONGEST_SHOWN),
            "detail": shortened(": ".join(filter(None, details)), LONGEST_SHOWN),
            "place": None if at is None else self.listing.entry(at),
        }


def _fate(change: Change) -> protocol.Fate | None:
    return change.ending.fate if change.ending else None


def no_changes(refusal: Refusal, words: Catalogue) -> protocol.Changes:
    sentence = words.say(refusal.key, refusal.params)
    return {"sentences": [sentence], "choices": [], "total": 0, "count": 0, "start": 0, "rows": []}
