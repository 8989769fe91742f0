"""The files that are checked together, with the options and the rules that compare values."""

from collections.abc import Hashable, Mapping, Sequence, Set
from datetime import UTC, datetime, timedelta
from functools import partial
from itertools import chain
from math import inf
from time import monotonic
from typing import TYPE_CHECKING, NamedTuple
from urllib.parse import quote

from sitemapcore.engine.block import Block
from sitemapcore.engine.block_markup import BlockMarkup, ParseCache
from sitemapcore.engine.cross_file import BlockFaults, CrossFileCheck
from sitemapcore.engine.document import Document, Role
from sitemapcore.engine.fault_lists import FaultList, value_faults
from sitemapcore.engine.ledger import Ledger
from sitemapcore.findings import ERROR
from sitemapcore.hosts import HostName
from sitemapcore.reading.elements import INDEX
from sitemapcore.reading.source import Source
from sitemapcore.rules import registry
from sitemapcore.rules.registry import Setting
from sitemapcore.rules.sitemap.file_context import Hints, Witnesses, date_witnesses
from sitemapcore.rules.sitemap.origins import file_origin
from sitemapcore.rules.values.addresses import RESOURCE
from sitemapcore.rules.values.field import Context
from sitemapcore.rules.view import Entries
from sitemapcore.values.urls import Url, as_folder_if_site

if TYPE_CHECKING:
    from sitemapcore.engine.site_check import SiteCheck
    from sitemapcore.site.build import Build

# A page may stay open for days, and dates are judged by the clock.
_CLOCK_DRIFT = timedelta(hours=1)


class Options(NamedTuple):
    """What the user has said beside the files."""

    url: str = ""
    cross_submitted: bool = False
    robots: str = ""
    # The name of that file. With a name, an empty text counts as a robots.txt that allows all.
    robots_name: str = ""
    host: HostName | None = None


class Listings(NamedTuple):
    """Which of the open files an index or a robots.txt lists."""

    # The files that belong together: an index with its children, and what a robots.txt names.
    groups: Sequence[Sequence[Document]] = ()
    # For each index that is not alone: the file behind each of its addresses that has one.
    # None means that several files would fit.
    children: Mapping[Document, Mapping[str, Document | None]] = {}
    # For each file that an index lists: that index, and the address.
    listed: Mapping[Document, tuple[Document, str]] = {}
    # The robots.txt that governs each sitemap.
    robots: Mapping[Document, Document] = {}
    # The addresses in all the Sitemap lines, and for each file that they name, its address.
    announced: Set[str] = frozenset()
    named: Mapping[Document, str] = {}

    def mentions(self, document: Document) -> bool:
        """Whether an index lists the file, or a robots.txt names it."""
        return document in self.listed or document in self.named

    def top(self, document: Document) -> Document:
        """The index through which crawlers find a file, or else the file itself."""
        seen = {document}
        while document in self.listed and (index := self.listed[document][0]) not in seen:
            document = index
            seen.add(index)
        return document


class Sources(dict[object, object]):
    """What each result was made from, so that it is made again only when that changes."""

    def has_changed(self, result: object, source: object) -> bool:
        known, self[result] = self.get(result), source
        return known != source


def is_address(url: str) -> bool:
    parsed = Url(url)
    faults = RESOURCE.faults(parsed, Context(datetime.now(UTC)))
    return parsed.is_web and all(fault.rule.severity != ERROR for fault in faults)


class FileSet:
    """Open files with every cache of their check. Change it, call `work`, then read `ledgers`."""

    def __init__(self, now: datetime | None = None) -> None:
        self._now = now
        # The sitemaps, and the robots.txt files. The one in the options has the key None.
        self.documents: dict[Hashable, Document] = {}
        self.robots: dict[Hashable, Document] = {}
        self.options = Options()
        # The address option in canonical form, or "" if there is no usable one.
        self.url = ""
        # The other files of the folder or archive that the sitemaps came from, if it has pages.
        self.build: Build | None = None
        self._parses = ParseCache()
        self._date_witnesses: Witnesses = {}
        self._forget()

    def _forget(self) -> None:
        self.listings = Listings()
        self.settings: dict[Document, Setting] = {}
        self.ledgers: dict[Document, Ledger] = {}
        # By name, the files of settings that the site's host would refuse.
        self.host_files: dict[str, Document] = {}
        self._sources = Sources()
        self._site: SiteCheck | None = None
        self._cross_file_checks: dict[tuple[Document, ...], CrossFileCheck] = {}
        self._blocks_by_key: dict[int, tuple[Document, Block, int]] = {}

    def context(self) -> Context:
        return Context(self._now or datetime.now(UTC), self.url)

    def open(
        self,
        key: Hashable,
        name: str,
        source: Source,
        role: Role = "sitemap",
        shortcuts: bool = True,
    ) -> Document:
        self.close(key)
        document = Document(name, source, role, self.context(), self._parses, shortcuts)
        (self.robots if role == "robots" else self.documents)[key] = document
        return document

    def close(self, key: Hashable) -> None:
        if self.documents.pop(key, None):
            self._date_witnesses = {}
        self.robots.pop(key, None)

    def copy(self) -> "FileSet":
        """A file set that can be edited without changing this one. The two share their blocks."""
        copied = FileSet(self._now)
        copied.options, copied.url, copied.build = self.options, self.url, self.build
        copied._date_witnesses = self._date_witnesses
        copied.documents = {key: document.copy() for key, document in self.documents.items()}
        copied.robots = {key: document.copy() for key, document in self.robots.items()}
        return copied

    def configure(self, options: Options) -> None:
        old, self.options, url = self.options, options, options.url.strip()
        self.url = as_folder_if_site(Url(url).canonical) if is_address(url) else ""
        if not (options.robots_name or options.robots.strip()):
            self.close(None)
        elif (options.robots, options.robots_name) != (old.robots, old.robots_name):
            self.open(None, options.robots_name or "robots.txt", Source(options.robots), "robots")

    def work(self, deadline: float = inf) -> float:
        """Checks until the deadline, and returns the share that is done."""
        documents, context = [*self.documents.values(), *self.robots.values()], self.context()
        # A file that was closed must give up its memory before the next one is read.
        if not self.settings.keys() <= set(documents):
            self._forget()
        for document in documents:
            is_stale = context.now - document.context.now > _CLOCK_DRIFT
            if is_stale or document.context.url != self.url:
                document.set_context(context)
        # This is reading's share of the progress. Only matching robots.txt takes as long.
        reading = 0.5 if self.robots else 0.9
        if not all(document.work(deadline) for document in documents):
            read = sum(document.length_checked for document in documents)
            return reading * read / (sum(document.length for document in documents) + 1)
        version = self.options, self.build, [document.view for document in documents]
        if self._sources.has_changed("settings", version):
            self._update_listings()
            if self._share_hints():
                return self.work(deadline)
            self._update_settings()
        if self._sources.get("ledgers") != version:
            if (done := self._run_entry_rules(deadline)) < 1:
                return reading + (1 - reading) * done
            self._update_ledgers()
            self._sources["ledgers"] = version
        return 1.0

    def _update_listings(self) -> None:
        if len(self.documents) <= 1 and not (self.robots or self.build):
            self._site, self.listings = None, Listings([[d] for d in self.documents.values()])
            return
        from sitemapcore.engine.site_check import SiteCheck

        self._site = self._site or SiteCheck()
        self.listings = self._site.listings(self)

    def _share_hints(self) -> bool:
        """Tells each sitemap what the others show. Returns whether any must be checked again."""
        documents = self.documents.values()
        self._date_witnesses = date_witnesses([d.view for d in documents], self._date_witnesses)
        habits = frozenset(self._date_witnesses)
        origins = self._site.named_origins(self) if self._site else {}
        changed = [d for d in documents if d.take_hints(Hints(origins.get(d, ""), habits))]
        return bool(changed)

    def _update_settings(self) -> None:
        known, documents = self.settings, self.documents.values()
        new = self._site.settings(self) if self._site else {d: self._alone(d) for d in documents}
        # Each block compares its setting with the last, which is quick for the same object.
        self.settings = {d: known[d] if known.get(d) == new[d] else new[d] for d in documents}

    def _alone(self, document: Document) -> Setting:
        """The setting of a file of which only the options and its own addresses tell anything."""
        name = quote(document.name.rpartition("/")[2], errors="replace")
        url = self.url + name if self.url.endswith("/") else self.url
        origin = document.view.cached(file_origin)
        return Setting(
            is_index=document.format is INDEX,
            url=url,
            address=url or (origin and f"{origin}/{name}"),
            cross_submitted=self.options.cross_submitted,
            usual_origin=origin,
        )

    @property
    def reported(self) -> list[Document]:
        """The sitemaps, each robots.txt that governs one of them, and the host's refused files."""
        robots = dict.fromkeys(self.listings.robots.values())
        return [*self.documents.values(), *robots, *self.host_files.values()]

    def _run_entry_rules(self, deadline: float) -> float:
        """Runs them until the deadline, and returns the share that is done."""
        jobs = [
            (block, setting.for_entries())
            for document, setting in self.settings.items()
            for block in document.blocks
        ]
        for done, ((markup, entries, faults, _), setting) in enumerate(jobs, 1):
            if not entries.is_cached(_in_setting, markup, faults, setting):
                entries.cached(_in_setting, markup, faults, setting)
                if monotonic() > deadline and done < len(jobs):
                    return done / len(jobs)
        return 1.0

    def _run_cross_file_rules(self) -> dict[Document, list[list[FaultList]]]:
        """All the faults of each file, block by block, once the files have been compared.

        The sitemaps of an index are compared with each other, and an index only with itself.
        """
        groups = [
            tuple(d for d in group if d.format is not INDEX) for group in self.listings.groups
        ]
        groups += [(document,) for document in self.settings if document.format is INDEX]
        self._cross_file_checks = {
            g: self._cross_file_checks.get(g) or CrossFileCheck() for g in groups
        }
        found: dict[Document, list[list[FaultList]]] = {}
        for group, check in self._cross_file_checks.items():
            compared = check.run([self._with_entry_faults(d) for d in group])
            found.update(zip(group, compared, strict=True))
        return found

    def _with_entry_faults(self, document: Document) -> list[BlockFaults]:
        setting = self.settings[document].for_entries()
        return [
            BlockFaults(markup, entries, entries.cached(_in_setting, markup, faults, setting))
            for markup, entries, faults, _ in document.blocks
        ]

    def _update_ledgers(self) -> None:
        """A file keeps its ledger as long as nothing that went into it has changed."""
        self._blocks_by_key.clear()
        for document in self.settings:
            for block, start in zip(document.blocks, document.positions.starts, strict=True):
                self._blocks_by_key[block.entries.key] = document, block, start
        compared, known, self.ledgers = self._run_cross_file_rules(), self.ledgers, {}
        for document, setting in self.settings.items():
            file, by_block = document.view, compared[document]
            if not self._sources.has_changed(document, (file, setting, by_block)):
                self.ledgers[document] = known[document]
                continue
            whole_file = [fault for check in registry.FILE_RULES for fault in check(file, setting)]
            first_place = partial(_first_place, self._blocks_by_key, document)
            faults = [*document.opening_faults, *whole_file]
            self.ledgers[document] = (
                self._site.ledger(file, setting, faults, by_block, first_place)
                if self._site
                else Ledger(file, faults, by_block, first_place)
            )
        robots = self._site.robots_ledgers(self) if self._site else {}
        refused = self._site.refused_files(self) if self._site else {}
        self.host_files = {document.name: document for document in refused}
        self.ledgers |= robots | refused


def _in_setting(
    entries: Entries, markup: BlockMarkup, faults: list[FaultList], setting: Setting
) -> list[FaultList]:
    """A block's faults and those of the entry rules, with each cause told by only one of them."""
    found = chain.from_iterable(check(entries, setting) for check in registry.ENTRY_RULES)
    if setting.publication is None:
        return faults + value_faults(markup, found)
    from sitemapcore.rules.pages.overlaps import is_explained, without_repeats

    kept = [each for each in faults if not is_explained(each.rule, each.numbers, entries, setting)]
    told = ((each.rule, each.numbers) for each in kept)
    return kept + value_faults(markup, without_repeats(found, told) if setting.site else found)


def _first_place(
    blocks: Mapping[int, tuple[Document, Block, int]], asking: Document, key: int, number: int
) -> dict[str, str | int]:
    document, block, start = blocks[key]
    line, _ = document.positions.line_and_column(start + block.markup.value_span(number)[0])
    if document is asking:
        return {"evidence": "first", "line": line}
    return {"evidence": "first-in-file", "line": line, "file": document.name}
