"""The worker's one object: it takes commands, works in slices and answers in JSON."""

import gc
import json
from collections.abc import Iterable
from time import monotonic

from sitemapcore.bridge import protocol, views
from sitemapcore.engine.document import Document
from sitemapcore.engine.fileset import FileSet, Options
from sitemapcore.findings import Fault
from sitemapcore.operations.fix import Round, compatible, fix
from sitemapcore.operations.indent import indentation
from sitemapcore.operations.refusal import Refusal
from sitemapcore.reading.faults import REFUSED_SIZE
from sitemapcore.reading.source import Source, decode, unpack
from sitemapcore.report.catalogue import Language, catalogue


class Session:
    def __init__(self) -> None:
        self._files = FileSet()
        # The file as the last `fix` would leave it. The page accepts it at once or not at all.
        self._fixed: Document | None = None
        # A check makes many objects that last and few cycles, so looking for cycles often is waste.
        gc.freeze()
        gc.set_threshold(50_000)

    def open_text(self, file: int, name: str, text: str) -> None:
        """The `open` command, for a text that is too large to be worth writing as JSON."""
        self._files.open(file, name, Source(text))

    def open_bytes(self, file: int, name: str, data: bytes, language: Language) -> protocol.Opened:
        content, packing = unpack(data, name)
        if not isinstance(content, Fault):
            self._files.open(file, name, decode(content)._replace(packing=packing))
            return {} if content is data else {"bytes": content}
        if content.rule is REFUSED_SIZE:
            return {"refused": catalogue(language).say(content.rule.message)}
        self._files.open(file, name, Source("", content))
        return {"bytes": b""}

    def apply(self, command_json: str) -> None:
        command: protocol.Command = json.loads(command_json)
        fixed, self._fixed = self._fixed, None
        if command["type"] == "edit":
            self._edit(command["file"], command["changes"])
        elif command["type"] == "accept" and fixed:
            self._files.documents[command["file"]] = fixed
        elif command["type"] == "close":
            self._files.documents.pop(command["file"], None)
        elif command["type"] == "options":
            options = Options(command["url"], command["crossSubmitted"], command["robots"])
            self._files.configure(options)
        else:
            raise ValueError(f"the command {command['type']} cannot be applied")

    def _edit(self, file: int, changes: list[protocol.Change]) -> None:
        document = self._files.documents[file]
        offset = document.positions.from_utf16
        document.edit([(offset(start), offset(end), new) for start, end, new in changes])

    def work(self, seconds: float) -> float:
        return self._files.work(monotonic() + seconds)

    def results(self, view_json: str) -> str:
        return json.dumps(views.results(self._files, json.loads(view_json)))

    def export(self, request_json: str) -> protocol.Outcome:
        # Imported late, since most visits save no report.
        from sitemapcore.bridge.exports import export

        return export(self._files, json.loads(request_json))

    def ask(self, query: str, question_json: str) -> str:
        """Each query of the protocol is one of the methods below."""
        return json.dumps(getattr(self, query)(json.loads(question_json)))

    def neighbour(self, question: protocol.NeighbourQuestion) -> protocol.Neighbour | None:
        document = self._files.documents[question["file"]]
        offset = document.positions.from_utf16(question["offset"])
        ledger = self._files.ledgers[document]
        found = ledger.neighbour(offset, question["forward"], question["severities"])
        if found is None:
            return None
        placed, group, index = found
        finding = views.finding(placed, document.positions, catalogue(question["language"]))
        return {"finding": finding, "group": views.group_id(group), "index": index}

    def fix(self, question: protocol.FixQuestion) -> protocol.Fixes:
        scratch, removed = self._files.copy(), views.removed([], 0)
        self._fixed = document = scratch.documents[question["file"]]
        rounds: Iterable[Round] = fix(scratch, document)
        if question["group"] is not None:
            ledger = self._files.ledgers[self._files.documents[question["file"]]]
            group = next((g for g in ledger.counts if views.group_id(g) == question["group"]), None)
            chosen = group, question["kind"]
            only = compatible(ledger, lambda *own: own == chosen, document.positions)
            rounds = [only] if only.changes else []
            if only.changes:
                document.edit(only.changes)
            if group and question["kind"] == "removal":
                addresses = (address for own in ledger.rows(group) for address in own.removes)
                removed = views.removed(addresses, only.fixed.total())
        return {
            "rounds": [views.in_utf16(own.changes, own.positions) for own in rounds],
            "removed": removed,
        }

    def format(self, question: protocol.Subject) -> protocol.Formatted | protocol.Refused:
        document = self._files.documents[question["file"]]
        try:
            changes = list(indentation(document, self._files.ledgers[document]))
        except Refusal as refusal:
            return {"refused": catalogue(question["language"]).say(refusal.key, refusal.params)}
        return {"changes": views.in_utf16(changes, document.positions)}
