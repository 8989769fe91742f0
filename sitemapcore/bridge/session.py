"""The object that the page's worker talks to.

What one pasted file does not need is imported by the method that uses it, for a quick start.
"""

import gc
import json
from collections import Counter
from collections.abc import Iterable, Mapping
from time import monotonic
from typing import TYPE_CHECKING, cast

from sitemapcore.bridge import leads, protocol, views
from sitemapcore.bridge.bulk_fixes import can_drop, emptied_by
from sitemapcore.bridge.numbering import by_number, numbered
from sitemapcore.bridge.refusing import refused
from sitemapcore.engine.document import Document, Role
from sitemapcore.engine.fileset import FileSet, Options
from sitemapcore.engine.ledger import Group, Ledger
from sitemapcore.engine.storage import Change
from sitemapcore.findings import Fault, FixKind
from sitemapcore.operations.fix import Round, compatible, fix_together
from sitemapcore.reading.faults import REFUSED_SIZE
from sitemapcore.reading.source import Source, decode, unpack
from sitemapcore.refusal import Refusal
from sitemapcore.report.problems import Origin, Problems
from sitemapcore.values.urls import Url
from sitemapcore.wording.catalogue import Language, catalogue

if TYPE_CHECKING:
    from sitemapcore.bridge.addresses import AddressTab
    from sitemapcore.bridge.comparing import Comparing, OldRelease
    from sitemapcore.bridge.intake import Keep, ShowShare
    from sitemapcore.bridge.uploads import Read, Uploads


class Session:
    """The open files and their checks. It takes commands, works in slices and answers in JSON."""

    def __init__(self) -> None:
        self._files = FileSet()
        # The files with the last offered fixes applied. Any command but `accept` discards them.
        self._fixed: dict[int, Document] = {}
        self._summaries = views.Summaries()
        self._address_tab: AddressTab | None = None
        self._old: OldRelease | None = None
        self._comparing: Comparing | None = None
        # A check makes many lasting objects and few cycles, so frequent collection only costs time.
        gc.freeze()
        gc.set_threshold(50_000)

    def open_text(self, file: int, name: str, text: str, role: Role = "sitemap") -> None:
        """The `open` command, for a text that is too large to be worth writing as JSON."""
        self._files.open(file, name, Source(text), role)

    def take_in(
        self, uploads_json: str, read: "Read", keep: "Keep", show: "ShowShare", language: Language
    ) -> str:
        """Looks through the uploads for files to open, and answers with an `Intake`."""
        from sitemapcore.bridge.intake import take_in

        return json.dumps(take_in(_uploads(uploads_json, read), keep, show, catalogue(language)))

    def compare_with(
        self, uploads_json: str, read: "Read", language: Language
    ) -> protocol.Compared | protocol.Refused:
        """Sets the older release to compare with. An empty list of uploads ends the comparison."""
        from sitemapcore.bridge.comparing import OldRelease

        try:
            inputs = _uploads(uploads_json, read).inputs()
            self._old = OldRelease(inputs) if inputs else None
        except Refusal as refusal:
            return refused(refusal, catalogue(language))
        self._comparing = None
        return {"name": self._old.name if self._old else ""}

    def read_lists(
        self, uploads_json: str, read: "Read", language: Language
    ) -> protocol.ListRead | protocol.Refused:
        """Reads the addresses out of uploaded lists, for the box in which they are looked up."""
        from sitemapcore.inputs.lists.address_lists import NO_SITE, read_lists
        from sitemapcore.report.diff.differences import left_out

        words = catalogue(language)
        try:
            found = read_lists(_uploads(uploads_json, read).inputs(), NO_SITE)
        except Refusal as refusal:
            return refused(refusal, words)
        # Paths stay as they are written, since the site may be opened later.
        return {"text": "\n".join(found.written), "leftOut": left_out(found.left_out, words)}

    def open_bytes(self, file: int, name: str, data: bytes, language: Language) -> protocol.Opened:
        """Opens a file from its bytes. If they are gzip, the answer has the unpacked content."""
        content, packing = unpack(data, name)
        if not isinstance(content, Fault):
            self._files.open(file, name, decode(content)._replace(packing=packing))
            return {} if content is data else {"bytes": content}
        if content.rule is REFUSED_SIZE:
            return {"refused": catalogue(language).say(content.rule.message)}
        self._files.open(file, name, Source("", content))
        return {"bytes": b""}

    def apply(self, command_json: str) -> None:
        """Carries out one `Command`."""
        command: protocol.Command = json.loads(command_json)
        if command["type"] != "accept":
            self._fixed = {}
        if command["type"] == "edit":
            self._edit(command["file"], command["changes"])
        elif command["type"] == "accept" and command["file"] in self._fixed:
            self._accept(command["file"])
        elif command["type"] == "close":
            self._files.close(command["file"])
            self._address_tab = self._comparing = None
        elif command["type"] == "order":
            self._files.documents = {file: self._files.documents[file] for file in command["files"]}
        elif command["type"] == "pages":
            from sitemapcore.inputs.building import build_from

            self._files.build = build_from(command["builds"], command["made"])
        elif command["type"] == "pair":
            self._files.documents[command["file"]].pair(Url(command["address"] or "").canonical)
        elif command["type"] == "options":
            url, is_cross = command["url"], command["crossSubmitted"]
            self._files.configure(Options(url, is_cross, command["robots"], host=command["host"]))
        else:
            raise ValueError(f"the command {command['type']} cannot be applied")

    def _accept(self, file: int) -> None:
        fixed = self._fixed.pop(file)
        same_role = self._files.robots if fixed.role == "robots" else self._files.documents
        same_role[file] = fixed

    def _edit(self, file: int, changes: list[protocol.Change]) -> None:
        document = numbered(self._files, file)
        offset = document.positions.from_utf16
        document.edit([(offset(start), offset(end), new) for start, end, new in changes])

    def work(self, seconds: float) -> float:
        """Checks for about that long, and returns the share that is done."""
        return self._files.work(monotonic() + seconds)

    def results(self, view_json: str) -> str:
        """Answers a `View` with its `Results`."""
        view: protocol.View = json.loads(view_json)
        changes = self._changes(view["changes"], view["language"]) if view["changes"] else None
        return json.dumps(
            views.results(self._files, view, self._addresses, changes, self._summaries)
        )

    def _changes(self, view: protocol.ChangesView, language: Language) -> protocol.Changes | None:
        from sitemapcore.bridge.comparing import no_changes

        words = catalogue(language)
        try:
            return self._compare(view).changes(view, words) if self._old else None
        except Refusal as refusal:
            return no_changes(refusal, words)

    def _compare(self, query: protocol.ChangesQuery) -> "Comparing":
        """The comparison for a query. The last one is reused as long as it still holds."""
        from sitemapcore.bridge.comparing import Comparing

        assert self._old, "the page asks only during a comparison"
        known, address_tab = self._comparing, self._addresses()
        if not (known and known.answers(address_tab, query)):
            known = self._comparing = Comparing(self._old, self._files, address_tab, query)
        return known

    def _addresses(self) -> "AddressTab":
        """The table of addresses, which is made anew only after a change."""
        from sitemapcore.bridge.addresses import AddressTab

        if not self._address_tab or self._address_tab.ledgers is not self._files.ledgers:
            self._address_tab = AddressTab(self._files)
        return self._address_tab

    def export(self, request_json: str) -> protocol.Outcome:
        from sitemapcore.bridge.exports import export

        return export(self._files, json.loads(request_json), self._addresses, self._compare)

    def ask(self, query: str, question_json: str) -> str:
        """Answers a query. Each query is one of the methods below that take a `question`."""
        return json.dumps(self.answer(query, question_json))

    def answer(self, query: str, question_json: str) -> object:
        """Like `ask`, but without JSON, which would copy a large answer."""
        return getattr(self, query)(json.loads(question_json))

    def matter(self, question: protocol.MatterQuestion) -> list[bool]:
        """Which of some paths can be, or hold, a sitemap or robots.txt."""
        from sitemapcore.bridge.uploads import matters

        return [matters(path) for path in question["paths"]]

    def reference(self, question: protocol.ReferenceQuestion) -> protocol.Explained:
        """Searches the rule reference. That needs no open file, so it waits for no check."""
        from sitemapcore.bridge.explaining import explain

        return explain(question)

    def command(self, question: protocol.Subject) -> str:
        """The shell command that downloads all the sitemaps of `Unopened`."""
        return leads.command(self._files)

    def neighbour(self, question: protocol.NeighbourQuestion) -> protocol.KeyedFinding | None:
        """The nearest finding after, or before, an offset. After the last file comes the first."""
        file, chosen = question["file"], question["chosen"]
        offset = numbered(self._files, file).positions.from_utf16(question["offset"])
        problems = views.problems(self._files, file if question["alone"] else None)
        selected = (views.group_of(chosen["group"]), chosen["index"]) if chosen else None
        origin = Origin(file, offset, selected)
        nearest = problems.neighbour(origin, question["forward"], question["severities"])
        if nearest is None:
            return None
        return views.keyed(self._files, *nearest, catalogue(question["language"]))

    def row(self, question: protocol.RowQuestion) -> protocol.KeyedFinding | None:
        """The finding at a position in the list."""
        problems = views.problems(self._files, question["file"] if question["alone"] else None)
        group = views.group_of(question["group"])
        row = next(problems.rows(group, question["index"]), None)
        if row is None:
            return None
        return views.keyed(self._files, group, row, catalogue(question["language"]))

    def fix(self, question: protocol.FixQuestion) -> protocol.Fixes:
        """The fixes of one `BulkFix` or, without a group, all safe fixes."""
        scratch = self._files.copy()
        if question["group"] is not None:
            group = views.group_of(question["group"])
            problems = views.problems(self._files, question["file"])
            if cause := question.get("cause"):
                problems = problems.narrowed(group, cause)
            return self._fix_group(scratch, problems, group, question["kind"])
        chosen = {
            document: file
            for file, document in by_number(scratch).items()
            if question["file"] in (None, file)
        }
        rounds = ((chosen[document], round) for document, round in fix_together(scratch, chosen))
        return self._offer(scratch, rounds, views.removed([], 0))

    def _fix_group(
        self, scratch: FileSet, problems: Problems[Ledger], group: Group, kind: FixKind
    ) -> protocol.Fixes:
        documents = by_number(self._files)
        rounds: dict[int, Round] = {}
        for file in problems.files(group):
            ledger, positions = problems.ledgers[file], documents[file].positions
            round = compatible(ledger, lambda *fix: fix == (group, kind), positions)
            if round.changes:
                numbered(scratch, file).edit(round.changes)
                rounds[file] = round
        if kind != "removal":
            return self._offer(scratch, rounds.items(), views.removed([], 0))
        rows = (row for row in problems.rows(group) if row.file in rounds)
        texts = (views.removed_texts(row.placed, documents[row.file].positions) for row in rows)
        addresses = (values[0] for values in texts if values)
        count = sum(round.fixed.total() for round in rounds.values())
        removed = views.removed(addresses, count, problems.removes(group))
        emptied = emptied_by(self._files, problems, group)
        return self._offer(scratch, rounds.items(), removed, emptied)

    def remove(self, question: protocol.AddressQuery) -> protocol.Fixes:
        """Takes out the entries that match a query, but leaves no file without entries."""
        chosen, documents = self._addresses().select(question), self._files.documents
        removals = cast(dict[int, list[Change]], chosen.removals())
        emptied = [file for file, cuts in removals.items() if len(cuts) >= documents[file].entries]
        removals = {file: changes for file, changes in removals.items() if file not in emptied}
        rows = (row for start in range(len(chosen)) for row in chosen.rows(start, 1))
        addresses = (row.address for row in rows if row.file in removals)
        removed = views.removed(addresses, sum(map(len, removals.values())))
        answer = self._offer_edits({documents[file]: cuts for file, cuts in removals.items()})
        droppable = [file for file in emptied if can_drop(self._files, documents[file])]
        return {**answer, "removed": removed, "emptied": droppable}

    def add(self, question: protocol.AddQuestion) -> protocol.Fixes | protocol.Refused:
        """Lists unlisted pages, each in the sitemap that has its neighbours."""
        from sitemapcore.bridge.unlisted import unlisted_pages
        from sitemapcore.operations.entry_edits import additions

        pages = unlisted_pages(self._files, question["folder"], question["address"])
        try:
            return self._offer_edits(additions(self._files, pages))
        except Refusal as refusal:
            return refused(refusal, catalogue(question["language"]))

    def drop(self, question: protocol.DropQuestion) -> protocol.Fixes:
        """Takes the lines that name some files out of their indexes and robots.txt."""
        from sitemapcore.operations.entry_edits import relisting

        gone = {self._files.documents[file]: () for file in question["files"]}
        return self._offer_edits(dict(relisting(self._files, gone)))

    def create(self, question: protocol.CreateQuestion) -> protocol.Created | protocol.Refused:
        from sitemapcore.bridge.creating import created

        return created(question)

    def _offer_edits(self, edits: Mapping[Document, list[Change]]) -> protocol.Fixes:
        scratch, rounds = self._files.copy(), []
        for file, document in by_number(self._files).items():
            if changes := edits.get(document):
                rounds.append((file, Round(document.positions, changes, Counter())))
                numbered(scratch, file).edit(changes)
        return self._offer(scratch, rounds, views.removed([], 0))

    def _offer(
        self,
        scratch: FileSet,
        rounds: Iterable[tuple[int, Round]],
        removed: protocol.Removed,
        emptied: Iterable[int] = (),
    ) -> protocol.Fixes:
        """Describes the changes made to `scratch`, and keeps its files for an `accept` command."""
        by_file: dict[int, list[list[Change]]] = {}
        for file, round in rounds:
            by_file.setdefault(file, []).append(views.in_utf16(round.changes, round.positions))
        self._fixed = {file: numbered(scratch, file) for file in by_file}
        files: list[protocol.FileChanges] = [
            {"file": file, "rounds": its_rounds} for file, its_rounds in by_file.items()
        ]
        return {"files": files, "removed": removed, "emptied": [*emptied]}

    def format(self, question: protocol.FormatQuestion) -> protocol.Formatted:
        """Indents the markup and changes no value."""
        from sitemapcore.operations.indent import indent

        document = self._files.documents[question["file"]]
        positions = document.positions
        first, last = map(positions.from_utf16, question["selection"])
        changes, moved = indent(document, (first, last))
        # Only blanks change, one UTF-16 unit each, so the editor's offsets move by the same amount.
        start, end = question["selection"]
        return {
            "changes": views.in_utf16(changes, positions),
            "selection": (start + moved[0] - first, end + moved[1] - last),
            "isWhole": not document.stopped,
        }


def _uploads(uploads_json: str, read: "Read") -> "Uploads":
    from sitemapcore.bridge.uploads import Uploads

    return Uploads(json.loads(uploads_json), read)
