"""The worker's one object: it takes commands, works in slices and answers in JSON."""

import gc
import io
import json
from collections.abc import Iterable, Iterator
from time import monotonic
from typing import Any

from sitemapcore.bridge import views
from sitemapcore.engine.document import Document
from sitemapcore.engine.fileset import FileSet, Options
from sitemapcore.findings import Fault
from sitemapcore.operations.fix import changes_of, compatible, fix_safely
from sitemapcore.operations.indent import indentation
from sitemapcore.operations.refusal import Refusal, require_decoded
from sitemapcore.reading.faults import REFUSED_SIZE
from sitemapcore.reading.source import Source, decode, unpack
from sitemapcore.report.catalogue import Catalogue, Language, catalogue
from sitemapcore.report.model import Report, report, robots_report


class Session:
    def __init__(self) -> None:
        self._files = FileSet()
        # A check makes many objects that last and few cycles, so looking for cycles often is waste.
        gc.freeze()
        gc.set_threshold(50_000)

    def open_text(self, file: int, name: str, text: str) -> None:
        self._files.open(file, name, Source(text))

    def open_bytes(
        self, file: int, name: str, data: bytes, language: Language
    ) -> bytes | str | None:
        """Returns the content if it is not `data` itself, or the reason for refusing it."""
        content = unpack(data)
        if not isinstance(content, Fault):
            self._files.open(file, name, decode(content))
            return None if content is data else content
        if content.rule is REFUSED_SIZE:
            return catalogue(language).say(content.rule.message)
        self._files.open(file, name, Source("", content))
        return b""

    def apply(self, command_json: str) -> None:
        match json.loads(command_json):
            case {"type": "edit", "file": file, "changes": changes}:
                document = self._files.documents[file]
                offset = document.positions.from_utf16
                document.edit([(offset(start), offset(end), new) for start, end, new in changes])
            case {"type": "close", "file": file}:
                self._files.documents.pop(file, None)
            case {"type": "options", "url": url, "crossSubmitted": cross, "robots": robots}:
                self._files.configure(Options(url, cross, robots))
            case command:
                raise ValueError(f"unknown command {command['type']}")

    def work(self, seconds: float) -> float:
        return self._files.work(monotonic() + seconds)

    def results(self, view_json: str) -> str:
        return json.dumps(views.results(self._files, json.loads(view_json)))

    def ask(self, type: str, question_json: str) -> str:
        question = json.loads(question_json)
        answer = {"neighbour": self._neighbour, "fix": self._fix, "format": self._format}[type]
        return json.dumps(answer(self._files.documents[question["file"]], question))

    def _neighbour(self, document: Document, question: dict[str, Any]) -> object:
        offset = document.positions.from_utf16(question["offset"])
        ledger = self._files.ledgers[document]
        found = ledger.neighbour(offset, question["forward"], question["severities"])
        if found is None:
            return None
        placed, group, index = found
        finding = views.finding(placed, document.positions, catalogue(question["language"]))
        return {"finding": finding, "group": views.group_id(group), "index": index}

    def _fix(self, document: Document, question: dict[str, Any]) -> object:
        if question["group"] is None:
            # The page applies the changes and sends them back, as it does with any edit.
            rounds = [
                (positions, changes_of(fixed)) for positions, fixed in fix_safely(document.copy())
            ]
        else:
            ledger = self._files.ledgers[document]
            groups = (g for g in ledger.counts if views.group_id(g) == question["group"])
            fixed = compatible(placed for group in groups for placed in ledger.rows(group))
            rounds = [(document.positions, changes_of(fixed))]
        return {"rounds": [views.in_utf16(changes, at) for at, changes in rounds if changes]}

    def _format(self, document: Document, question: dict[str, Any]) -> object:
        try:
            changes = list(indentation(document, self._files.ledgers[document]))
        except Refusal as refusal:
            return {"refused": catalogue(question["language"]).say(refusal.key, refusal.params)}
        return {"changes": views.in_utf16(changes, document.positions)}

    def export(self, request_json: str) -> bytes | str:
        """A file to save, or the reason why there is none."""
        from sitemapcore.report import tables

        request = json.loads(request_json)
        document, words = self._files.documents[request["file"]], catalogue(request["language"])
        parts: Iterable[str]
        try:
            match request["type"]:
                case "split":
                    return self._zipped(document, request["baseUrl"], request["gzip"])
                case "addresses":
                    require_decoded(document)
                    parts = tables.addresses_csv(document)
                case "markdown":
                    parts = tables.as_markdown(self._reports(words, tables.EXAMPLES), words)
                case format:
                    parts = {"json": tables.as_json, "csv": tables.as_csv}[format](
                        self._reports(words)
                    )
        except Refusal as refusal:
            return words.say(refusal.key, refusal.params)
        return "".join(parts).encode()

    def _reports(self, words: Catalogue, per_rule: int | None = None) -> Iterator[Report]:
        for document in self._files.documents.values():
            yield report(self._files, document, words, per_rule)
        if self._files.options.robots.strip():
            yield robots_report(self._files, "robots.txt", words)

    def _zipped(self, document: Document, base_url: str, packed: bool) -> bytes:
        from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile

        from sitemapcore.operations.split import split

        files = split(document, self._files.ledgers[document], base_url, packed)
        archive, method = io.BytesIO(), ZIP_STORED if packed else ZIP_DEFLATED
        with ZipFile(archive, "w", method, compresslevel=1) as zipped:
            for name, content in files.items():
                zipped.writestr(name, content)
        return archive.getvalue()
