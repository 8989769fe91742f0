"""Compares the open files with an older release, for the page's table of changes."""

from collections.abc import Sequence
from functools import cached_property
from itertools import count

from sitemapcore.bridge import protocol
from sitemapcore.bridge.listing import ALL, LONGEST_SHOWN, Listing
from sitemapcore.bridge.uploads import Uploads
from sitemapcore.engine.fileset import FileSet
from sitemapcore.operations.refusal import Refusal
from sitemapcore.report.differences import by_folder, difference, headline
from sitemapcore.site.address_table import spellings
from sitemapcore.site.comparison import Change, Side, compare, side_of, side_of_site
from sitemapcore.wording.catalogue import Catalogue, shortened


class Comparing:
    """A comparison of the open files with an older release, valid as long as its listing is.

    Making one raises `Refusal` if an open file is unreadable, or an open index lacks a sitemap.
    """

    def __init__(self, old: Side, files: FileSet, listing: Listing, ignore_host: bool) -> None:
        self.listing, self.ignore_host = listing, ignore_host
        documents = list(files.documents.values())
        new = side_of_site(documents, ", ".join(document.name for document in documents))
        self._comparison = compare(old, new, ignore_host)
        self._sentences: dict[str, list[str]] = {}

    def chosen(self, text: str) -> Sequence[Change]:
        """The changes whose address contains the text."""
        changes, sought = self._comparison.changes, spellings(text)
        if not text.strip():
            return changes
        return [
            change for change in changes if any(map(change.address.lower().__contains__, sought))
        ]

    def changes(self, view: protocol.ChangesView, words: Catalogue) -> protocol.Changes:
        if words.language not in self._sentences:
            result = difference(self._comparison, words)
            sentences = headline(self._comparison, words), *by_folder(result, words), *result.notes
            self._sentences[words.language] = list(sentences)
        chosen, (start, length) = self.chosen(view["text"]), view["window"]
        return {
            "sentences": self._sentences[words.language],
            "total": len(self._comparison.changes),
            "count": len(chosen),
            "start": start,
            "rows": [self._row(change, words) for change in chosen[start : start + length]],
        }

    @cached_property
    def _places(self) -> dict[str, int]:
        """Each new address's row in the listing, which has them in the same order."""
        return dict(zip(self._comparison.new.addresses, count()))

    def _row(self, change: Change, words: Catalogue) -> protocol.ChangeRow:
        at = None if change.kind == "removed" else self._places[change.address]
        places = (
            [] if at is None else self.listing.addresses({"query": ALL, "window": (at, 1)})["rows"]
        )
        dates = f"{change.old_lastmod or '–'} → {change.lastmod or '–'}"
        return {
            "kind": change.kind,
            "title": words.say(f"compared.{change.kind}"),
            "address": shortened(change.address, LONGEST_SHOWN),
            "detail": shortened(dates if change.kind == "changed" else change.moved_from or ""),
            "place": places[0] if places else None,
        }


def side_of_uploads(uploads: Uploads) -> Side:
    """The older release, read from one file, one archive, one folder, or several sitemaps."""
    inputs = uploads.inputs()
    return side_of(inputs, inputs[0].name)


def refused(refusal: Refusal, words: Catalogue) -> protocol.Changes:
    sentence = words.say(refusal.key, refusal.params)
    return {"sentences": [sentence], "total": 0, "count": 0, "start": 0, "rows": []}
