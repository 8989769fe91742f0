"""The files that are checked together, with the options and the rules that span them."""

from collections.abc import Hashable
from datetime import UTC, datetime, timedelta
from functools import partial
from itertools import chain
from math import inf
from time import monotonic
from typing import TYPE_CHECKING, NamedTuple, TypeAlias, cast

from sitemapcore.engine.batches import Batch, value_batches
from sitemapcore.engine.block import Block
from sitemapcore.engine.document import Document
from sitemapcore.engine.families import Kinship, relate
from sitemapcore.engine.fileview import FileView
from sitemapcore.engine.ledger import Ledger
from sitemapcore.engine.positions import Positions
from sitemapcore.findings import ERROR, Fault
from sitemapcore.reading.elements import INDEX
from sitemapcore.reading.source import Source
from sitemapcore.rules.across.alternates import Alternates
from sitemapcore.rules.across.blocked import sitemap_blocked
from sitemapcore.rules.across.built_pages import site_faults
from sitemapcore.rules.across.built_site import Survey, survey
from sitemapcore.rules.across.duplicates import Duplicates
from sitemapcore.rules.across.hosts import origins, usual_origin
from sitemapcore.rules.across.registry import ENTRY_RULES, FILE_RULES, Setting
from sitemapcore.rules.fields.addresses import RESOURCE
from sitemapcore.rules.fields.field import Context
from sitemapcore.rules.view import Entries, ValueFault
from sitemapcore.syntax.hosting import Build
from sitemapcore.syntax.urls import Url, origin_of

if TYPE_CHECKING:
    from sitemapcore.syntax.robots import Robots

_ByBlock: TypeAlias = dict[Entries, list[ValueFault]]
# By its key: a block's document, the block, and where it starts.
_Owners: TypeAlias = dict[int, tuple[Document, Block, int]]

# A page may stay open for days, and dates are judged by the clock.
_CLOCK_DRIFT = timedelta(hours=1)


class Options(NamedTuple):
    url: str = ""
    cross_submitted: bool = False
    robots: str = ""
    # The name of that file. With a name, an empty text counts as a robots.txt that allows all.
    robots_name: str = ""


def is_address(url: str) -> bool:
    context, parsed = Context(datetime.now(UTC)), Url(url)
    faults = RESOURCE.faults(parsed, context)
    return parsed.is_web and all(fault.rule.severity != ERROR for fault in faults)


class FileSet:
    """Change it or its documents, then call `work` until it returns 1, then read `ledgers`."""

    def __init__(self, now: datetime | None = None) -> None:
        self._now = now
        self.documents: dict[Hashable, Document] = {}
        self.options = Options()
        # The address option in canonical form, or "" if there is no usable one.
        self.url = ""
        # The other files of the folder or zip that the sitemaps came from, if it has pages.
        self.build: Build | None = None
        self.ledgers: dict[Document, Ledger] = {}
        self.settings: dict[Document, Setting] = {}
        self.kinship = Kinship([], {}, {}, {})
        self._robots: Robots | None = None
        self._line_faults: list[Fault] = []
        self._compared: tuple[_ByBlock, _ByBlock] = {}, {}
        self._surveys: dict[Document, Survey] = {}
        self._owners: _Owners = {}
        self._bases: dict[Document, object] = {}
        self._usual: dict[Positions, str] = {}
        self._related: object = None
        self._settled: object = None
        self._recorded: object = None
        self._comparers: dict[tuple[Document, ...], tuple[Duplicates, Alternates]] = {}

    def _context(self) -> Context:
        return Context(self._now or datetime.now(UTC), self.url)

    def open(self, key: Hashable, name: str, source: Source, shortcuts: bool = True) -> Document:
        self.documents[key] = Document(name, source, self._context(), shortcuts)
        return self.documents[key]

    def copy(self) -> "FileSet":
        """One whose documents take edits that leave these as they are. The blocks are shared."""
        twin = FileSet(self._now)
        twin.options, twin.url, twin._robots = self.options, self.url, self._robots
        twin.build = self.build
        twin.documents = {key: document.copy() for key, document in self.documents.items()}
        return twin

    def configure(self, options: Options) -> None:
        has_other_robots, self.options = options.robots != self.options.robots, options
        self.url = Url(options.url.strip()).canonical if is_address(options.url.strip()) else ""
        if not self.robots_name:
            self._robots, self._line_faults = None, []
            return
        from sitemapcore.rules.robots_file import robots_faults
        from sitemapcore.syntax.robots import Robots

        self._robots = (
            Robots(options.robots) if has_other_robots or not self._robots else self._robots
        )
        self._line_faults = list(robots_faults(options.robots, self._context()))

    def work(self, deadline: float = inf) -> float:
        """Returns the share that is done."""
        documents, context = list(self.documents.values()), self._context()
        if not self.ledgers.keys() <= set(documents):
            self._forget_all_but(set(documents))
        for document in documents:
            is_late = context.now - document.context.now > _CLOCK_DRIFT
            if is_late or document.context.url != self.url:
                document.set_context(context)
        # Beside reading, only matching robots.txt can take long.
        reading = 0.5 if self._robots else 0.9
        if not all(document.work(deadline) for document in documents):
            read = sum(document.length_read for document in documents)
            return reading * read / (sum(document.length for document in documents) + 1)
        version = self.options, self.build, [(own.positions, own.paired) for own in documents]
        if version != self._settled:
            self._settle(documents)
            self._settled = version
        if version != self._recorded:
            if (judged := self._judge_entries(deadline)) < 1:
                return reading + (1 - reading) * judged
            self._keep_ledgers(documents)
            self._recorded = version
        return 1.0

    def _forget_all_but(self, kept: set[Document]) -> None:
        """A file that was closed must give up its memory before its successor is read."""
        self.ledgers, self.kinship = {}, Kinship([], {}, {}, {})
        self.settings = {own: setting for own, setting in self.settings.items() if own in kept}
        self._comparers = {own: two for own, two in self._comparers.items() if kept >= set(own)}
        self._related = self._settled = self._recorded = None
        self._compared, self._surveys = ({}, {}), {}
        self._owners, self._bases, self._usual = {}, {}, {}

    def pair(self, document: Document, address: str | None) -> None:
        """Says by hand which listed address a file has, where its name does not tell."""
        document.paired = Url(address).canonical if address else ""

    def batches_of(self, document: Document, block: Block) -> list[Batch]:
        """A block's faults, apart from those of the rules about the whole file."""
        return block.batches + self._across(self.settings[document], block)

    def _across(self, setting: Setting, block: Block) -> list[Batch]:
        compared = (own.get(block, []) for own in self._compared)
        return block.gather(_entry_batches, setting) + block.gather(_batches, *compared)

    def robots_faults(self) -> list[Fault]:
        """What is wrong in robots.txt itself."""
        faults = self._line_faults + self.sitemap_faults(self.url)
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

    def address_of(self, document: Document) -> str:
        """Where a file is published, if the address option or its index tells."""
        # Beside an index, the option is that index's address.
        own = self.url if document in self.kinship.listed or not self.kinship.listed else ""
        return self.url and self.kinship.addresses.get(document, own)

    def _settle(self, documents: list[Document]) -> None:
        related = [(d, d.paired, d.positions if d.format is INDEX else None) for d in documents]
        if related != self._related:
            self.kinship, self._related = relate(documents), related
        cross_submitted, robots_origin = self.options.cross_submitted, ""
        if self._robots:
            # A cross-submitted sitemap is vouched for by the robots.txt of its pages' host.
            with_pages = [d for d in documents if d.format is not INDEX] or documents
            robots_origin = origin_of(self.url) * (not cross_submitted) or usual_origin(
                block.gather(origins) for own in with_pages for block in own.blocks
            )
        usual = {
            own: self._usual.get(own.positions) or usual_origin([*FileView(own).gather(origins)])
            for own in documents
        }
        self._usual = {own.positions: origin for own, origin in usual.items()}
        self._surveys = self._survey_pages(self.build, usual) if self.build else {}
        known, self.settings = self.settings, {}
        for document in documents:
            setting = Setting(
                is_index=document.format is INDEX,
                url=self.address_of(document),
                cross_submitted=cross_submitted,
                usual_origin=usual[document],
                children=self.kinship.children(document),
                robots=self._robots,
                robots_origin=robots_origin or origin_of(self.url),
                built=self._surveys[document].site if document in self._surveys else None,
            )
            # The same object is quicker to recognise, which every block has to do.
            self.settings[document] = known[document] if known.get(document) == setting else setting

    def _survey_pages(self, build: Build, usual: dict[Document, str]) -> dict[Document, Survey]:
        """The sitemaps of one origin are taken for one site."""
        sites: dict[str, list[Document]] = {}
        for document, origin in usual.items():
            if document.format is not INDEX and document.name in build:
                sites.setdefault(origin, []).append(document)
        surveys: dict[Document, Survey] = {}
        for origin, own in sites.items():
            if result := survey(build, {one.name: one.blocks for one in own}, self.url, origin):
                surveys |= dict.fromkeys(own, result)
        return surveys

    def _site_faults(self) -> dict[Document, list[Fault]]:
        """What is said once about a site's pages stands in the first of its sitemaps."""
        is_complete = not any(self.kinship.absent.values()) and not any(
            document.stopped for document in self._surveys
        )
        firsts = {own.site.hosting: document for document, own in reversed(self._surveys.items())}
        return {own: [*site_faults(self._surveys[own], is_complete)] for own in firsts.values()}

    def _judge_entries(self, deadline: float) -> float:
        jobs = [
            (block, own) for document, own in self.settings.items() for block in document.blocks
        ]
        for done, (block, setting) in enumerate(jobs, 1):
            if not block.has_gathered(_entry_batches, setting):
                block.gather(_entry_batches, setting)
                if monotonic() > deadline and done < len(jobs):
                    return done / len(jobs)
        return 1.0

    def _keep_ledgers(self, documents: list[Document]) -> None:
        """A file keeps its ledger as long as nothing that went into it has changed."""
        self._owners.clear()
        self._owners |= {
            block.key: (document, block, start)
            for document in documents
            for block, start in zip(document.blocks, document.positions.starts, strict=True)
        }
        self._compared = duplicates, alternates = self._compare(documents)
        known, self.ledgers, of_site = self.ledgers, {}, self._site_faults()
        for document, setting in self.settings.items():
            compared = [(duplicates.get(own), alternates.get(own)) for own in document.blocks]
            basis = document.positions, setting, of_site.get(document), compared
            if document in known and self._bases[document] == basis:
                self.ledgers[document] = known[document]
                continue
            self._bases[document], file = basis, FileView(document)
            faults = [fault for check in FILE_RULES for fault in check(file, setting)]
            self.ledgers[document] = Ledger(
                document,
                [*document.opening_faults, *faults, *of_site.get(document, ())],
                partial(self._across, setting),
                partial(_locate, self._owners, document),
            )

    def _compare(self, documents: list[Document]) -> tuple[_ByBlock, _ByBlock]:
        # The sitemaps of a family are compared with each other; an index only with itself.
        families = self.kinship.families
        circles = [tuple(d for d in family if d.format is not INDEX) for family in families]
        circles += [(document,) for document in documents if document.format is INDEX]
        known = self._comparers
        self._comparers = {own: known.get(own) or (Duplicates(), Alternates()) for own in circles}
        duplicates: _ByBlock = {}
        alternates: _ByBlock = {}
        for circle, (of_addresses, of_links) in self._comparers.items():
            blocks = [document.blocks for document in circle]
            duplicates |= of_addresses.check(blocks)
            alternates |= of_links.check(blocks)
        return duplicates, alternates


def _locate(owners: _Owners, asking: Document, key: int, number: int) -> dict[str, str | int]:
    document, block, start = owners[key]
    line, _ = document.positions.line_and_column(start + block.value_span(number)[0])
    return {"line": line} if document is asking else {"line": line, "file": document.name}


def _batches(entries: Entries, *faults: list[ValueFault]) -> list[Batch]:
    return value_batches(cast(Block, entries), chain(*faults))


def _entry_batches(entries: Entries, setting: Setting) -> list[Batch]:
    faults = (fault for check in ENTRY_RULES for fault in check(entries, setting))
    return value_batches(cast(Block, entries), faults)
