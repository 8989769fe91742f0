"""The files that are checked together, with the options and the rules that compare values."""

from collections.abc import Hashable, Mapping
from datetime import UTC, datetime, timedelta
from functools import partial
from itertools import chain
from math import inf
from time import monotonic
from typing import TYPE_CHECKING, NamedTuple

from sitemapcore.engine.block import Block
from sitemapcore.engine.block_markup import BlockMarkup, ParseCache
from sitemapcore.engine.document import Document
from sitemapcore.engine.fault_lists import FaultList, value_faults
from sitemapcore.engine.indexes import IndexLinks, link_indexes
from sitemapcore.engine.ledger import Ledger
from sitemapcore.engine.settings import settings_of
from sitemapcore.findings import ERROR, Fault
from sitemapcore.hosting.build import Build
from sitemapcore.reading.elements import INDEX
from sitemapcore.reading.source import Source
from sitemapcore.rules.across import registry
from sitemapcore.rules.across.blocked import sitemap_blocked
from sitemapcore.rules.across.registry import CrossFileRule, Setting
from sitemapcore.rules.fields.addresses import RESOURCE
from sitemapcore.rules.fields.field import Context
from sitemapcore.rules.view import Entries, ValueFault
from sitemapcore.syntax.urls import Url, origin_of

if TYPE_CHECKING:
    from sitemapcore.syntax.robots import Robots

# A page may stay open for days, and dates are judged by the clock.
_CLOCK_DRIFT = timedelta(hours=1)


class Options(NamedTuple):
    """What the user has said beside the files."""

    url: str = ""
    cross_submitted: bool = False
    robots: str = ""
    # The name of that file. With a name, an empty text counts as a robots.txt that allows all.
    robots_name: str = ""


def is_address(url: str) -> bool:
    parsed = Url(url)
    faults = RESOURCE.faults(parsed, Context(datetime.now(UTC)))
    return parsed.is_web and all(fault.rule.severity != ERROR for fault in faults)


class FileSet:
    """Open files with every cache of their check. Change it, call `work`, then read `ledgers`."""

    def __init__(self, now: datetime | None = None) -> None:
        self._now = now
        self.documents: dict[Hashable, Document] = {}
        self.options = Options()
        # The address option in canonical form, or "" if there is no usable one.
        self.url = ""
        # The other files of the folder or zip that the sitemaps came from, if it has pages.
        self.build: Build | None = None
        self._robots: Robots | None = None
        self._robots_faults: list[Fault] = []
        self._parses = ParseCache()
        self._forget()

    def _forget(self) -> None:
        self.links = IndexLinks([], {}, {}, {})
        self.settings: dict[Document, Setting] = {}
        self.ledgers: dict[Document, Ledger] = {}
        # What each of those three was made from.
        self._sources: dict[object, object] = {}
        self._cross_file_rules: dict[tuple[Document, ...], list[CrossFileRule]] = {}
        self._blocks_by_key: dict[int, tuple[Document, Block, int]] = {}

    def _context(self) -> Context:
        return Context(self._now or datetime.now(UTC), self.url)

    def open(self, key: Hashable, name: str, source: Source, shortcuts: bool = True) -> Document:
        self.documents[key] = Document(name, source, self._context(), self._parses, shortcuts)
        return self.documents[key]

    def copy(self) -> "FileSet":
        """One whose documents take edits that leave these as they are. The blocks are shared."""
        twin = FileSet(self._now)
        twin.options, twin.url, twin.build = self.options, self.url, self.build
        twin._robots = self._robots
        twin.documents = {key: document.copy() for key, document in self.documents.items()}
        return twin

    def configure(self, options: Options) -> None:
        known = self._robots if options.robots == self.options.robots else None
        self.options, self._robots, self._robots_faults = options, None, []
        self.url = Url(options.url.strip()).canonical if is_address(options.url.strip()) else ""
        if self.robots_name:
            from sitemapcore.rules.robots_file import robots_faults
            from sitemapcore.syntax.robots import Robots

            self._robots = known or Robots(options.robots)
            self._robots_faults = list(robots_faults(options.robots, self._context()))

    def work(self, deadline: float = inf) -> float:
        """Checks until the deadline, and returns the share that is done."""
        documents, context = list(self.documents.values()), self._context()
        # A file that was closed must give up its memory before the next one is read.
        if not self.settings.keys() <= set(documents):
            self._forget()
        for document in documents:
            if (
                context.now - document.context.now > _CLOCK_DRIFT
                or document.context.url != self.url
            ):
                document.set_context(context)
        # Beside reading, only matching robots.txt can take long.
        reading = 0.5 if self._robots else 0.9
        if not all(document.work(deadline) for document in documents):
            read = sum(document.length_checked for document in documents)
            return reading * read / (sum(document.length for document in documents) + 1)

        indexes = [(d, d.paired, d.view if d.format is INDEX else None) for d in documents]
        if self._has_changed("links", indexes):
            self.links = link_indexes(documents)
        version = self.options, self.build, [(d.view, d.paired) for d in documents]
        if self._has_changed("settings", version):
            cross_submitted, known = self.options.cross_submitted, self.settings
            new = settings_of(
                documents, self.links, self.url, cross_submitted, self._robots, self.build
            )
            # Each block compares its setting with the last, which is quick for the same object.
            self.settings = {d: known[d] if known.get(d) == new[d] else new[d] for d in documents}
        if self._sources.get("ledgers") != version:
            if (done := self._run_entry_rules(deadline)) < 1:
                return reading + (1 - reading) * done
            self._update_ledgers()
            self._sources["ledgers"] = version
        return 1.0

    def _has_changed(self, result: object, source: object) -> bool:
        known, self._sources[result] = self._sources.get(result), source
        return known != source

    def _run_entry_rules(self, deadline: float) -> float:
        jobs = [(b, s.for_entries()) for d, s in self.settings.items() for b in d.blocks]
        for done, ((markup, entries, *_), setting) in enumerate(jobs, 1):
            if not entries.is_cached(_entry_faults, markup, setting):
                entries.cached(_entry_faults, markup, setting)
                if monotonic() > deadline and done < len(jobs):
                    return done / len(jobs)
        return 1.0

    def _run_cross_file_rules(self) -> dict[Entries, list[list[ValueFault]]]:
        """The sitemaps of an index are compared with each other, and an index only with itself."""
        groups = [tuple(d for d in group if d.format is not INDEX) for group in self.links.groups]
        groups += [(document,) for document in self.settings if document.format is INDEX]
        self._cross_file_rules = {
            group: self._cross_file_rules.get(group) or [new() for new in registry.CROSS_FILE_RULES]
            for group in groups
        }
        faults: dict[Entries, list[list[ValueFault]]] = {}
        for group, rules in self._cross_file_rules.items():
            for rule in rules:
                for entries, found in rule.check([d.view.entries for d in group]).items():
                    faults.setdefault(entries, []).append(found)
        return faults

    def _update_ledgers(self) -> None:
        """A file keeps its ledger as long as nothing that went into it has changed."""
        self._blocks_by_key.clear()
        for document in self.settings:
            for block, start in zip(document.blocks, document.positions.starts, strict=True):
                self._blocks_by_key[block.entries.key] = document, block, start
        compared, known, self.ledgers = self._run_cross_file_rules(), self.ledgers, {}
        for document, setting in self.settings.items():
            file, for_entries = document.view, setting.for_entries()
            if not self._has_changed(document, (file, setting, [*map(compared.get, file.entries)])):
                self.ledgers[document] = known[document]
                continue
            whole_file = [fault for check in registry.FILE_RULES for fault in check(file, setting)]
            by_block = (
                faults
                + entries.cached(_entry_faults, markup, for_entries)
                + entries.cached(_listed, markup, *compared.get(entries, ()))
                for markup, entries, faults, _ in file.blocks
            )
            first_place = partial(_first_place, self._blocks_by_key, document)
            faults = [*document.opening_faults, *whole_file]
            self.ledgers[document] = Ledger(file, faults, by_block, first_place)

    def robots_faults(self) -> list[Fault]:
        """What is wrong in robots.txt itself."""
        faults = self._robots_faults + self.sitemap_faults(self.url)
        return sorted(faults, key=lambda fault: fault.start)

    def sitemap_faults(self, address: str) -> list[Fault]:
        """One if robots.txt would block a sitemap at that address."""
        url = Url(address).canonical
        is_governed = url and origin_of(url) == self.robots_origin
        return list(sitemap_blocked(self._robots, url)) if self._robots and is_governed else []

    @property
    def robots_name(self) -> str:
        """Empty if there is no robots.txt."""
        return self.options.robots_name or "robots.txt" * bool(self.options.robots.strip())

    @property
    def robots_origin(self) -> str:
        """The origin that robots.txt is taken to belong to."""
        return next((setting.robots_origin for setting in self.settings.values()), "")


def _entry_faults(entries: Entries, markup: BlockMarkup, setting: Setting) -> list[FaultList]:
    found = (check(entries, setting) for check in registry.ENTRY_RULES)
    return value_faults(markup, chain.from_iterable(found))


def _listed(entries: Entries, markup: BlockMarkup, *faults: list[ValueFault]) -> list[FaultList]:
    return value_faults(markup, chain(*faults))


def _first_place(
    blocks: Mapping[int, tuple[Document, Block, int]], asking: Document, key: int, number: int
) -> dict[str, str | int]:
    document, block, start = blocks[key]
    line, _ = document.positions.line_and_column(start + block.markup.value_span(number)[0])
    return {"line": line} if document is asking else {"line": line, "file": document.name}
