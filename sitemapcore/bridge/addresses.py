"""The data for the page's Addresses tab."""

from collections.abc import Iterator
from functools import lru_cache
from typing import cast

from sitemapcore.addresses.table import AddressRow, AddressTable, Query, Selection
from sitemapcore.bridge import protocol
from sitemapcore.engine.fileset import FileSet
from sitemapcore.findings import STATES
from sitemapcore.report.diff.differences import left_out
from sitemapcore.wording.catalogue import Catalogue, shortened

LONGEST_SHOWN = 400
ALL: protocol.AddressQuery = {
    "text": "",
    "onlyProblems": False,
    "state": None,
    "sort": "file",
    "descending": False,
}
_MOST_ANSWERS = 200


class AddressTab:
    """The address table in the protocol's terms. It caches its answers until a file changes."""

    def __init__(self, files: FileSet) -> None:
        self._files = files
        # A check replaces the ledgers after any change, so they show whether this is outdated.
        self.ledgers = files.ledgers
        table = AddressTable(files)
        # Cached, since scrolling repeats the same query.
        self._select = lru_cache(maxsize=1)(table.select)
        self._look_up = lru_cache(maxsize=1)(table.look_up)
        self._states = STATES if table.has_states else ()
        self._left_out = table.left_out
        self._total = len(self._select(Query()))

    def select(self, query: protocol.AddressQuery) -> Selection:
        return self._select(
            Query(
                query["text"],
                query["onlyProblems"],
                query["sort"],
                query["descending"],
                query["state"],
            )
        )

    def addresses(self, view: protocol.AddressView, words: Catalogue) -> protocol.Addresses:
        chosen, (start, count) = self.select(view["query"]), view["window"]
        return {
            "total": self._total,
            "count": len(chosen),
            "states": [(state, words.say(f"state.{state}")) for state in self._states],
            "start": start,
            "rows": [self._address(row) for row in chosen.rows(start, count)],
        }

    def entry(self, index: int) -> protocol.Address:
        """The entry with this index, counted through all files in their order."""
        [row] = self.select(ALL).rows(index, 1)
        return self._address(row)

    def look_up(self, text: str, words: Catalogue) -> protocol.LookUp:
        """Tells which addresses of a text are listed.

        Those that are not listed come first, and then those that are listed in another form.
        """
        answers = sorted(
            self._look_up(text), key=lambda answer: (answer.is_exact, answer.row is not None)
        )
        return {
            "count": len(answers),
            "listed": sum(answer.is_exact for answer in answers),
            "leftOut": left_out(self._left_out(text), words),
            "rows": [
                {
                    "asked": shortened(asked, LONGEST_SHOWN),
                    "place": self._address(row) if row else None,
                    "exact": is_exact,
                }
                for asked, row, is_exact in answers[:_MOST_ANSWERS]
            ],
        }

    def not_listed(self, text: str) -> Iterator[str]:
        """A line for each address of a text that is not listed exactly as it is written."""
        return (f"{answer.asked}\n" for answer in self._look_up(text) if not answer.is_exact)

    def _address(self, row: AddressRow) -> protocol.Address:
        start, end = map(self._files.documents[row.file].positions.to_utf16, row.span)
        return {
            "file": cast(int, row.file),
            "from": start,
            "to": end,
            "address": shortened(row.address, LONGEST_SHOWN),
            "date": shortened(row.date),
            "errors": row.errors,
            "warnings": row.warnings,
            "state": row.state,
        }
