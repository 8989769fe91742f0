"""The files that are checked together, with the options and the rules that span them."""

from collections.abc import Hashable, Iterator
from datetime import UTC, datetime, timedelta
from functools import partial
from math import inf
from typing import NamedTuple

from sitemapcore.engine.block import Block
from sitemapcore.engine.document import Document
from sitemapcore.engine.families import Kinship, relate
from sitemapcore.engine.ledger import Ledger
from sitemapcore.engine.placing import Params
from sitemapcore.engine.summary import summarise
from sitemapcore.findings import ERROR, Fault
from sitemapcore.reading.model import INDEX
from sitemapcore.reading.source import Source
from sitemapcore.rules.across.alternates import Alternates
from sitemapcore.rules.across.duplicates import Duplicates
from sitemapcore.rules.across.hosts import Hosts, Setting, usual_origin
from sitemapcore.rules.across.robots import Blocking, sitemap_line_faults
from sitemapcore.rules.across.stretch import Breaches, Place, Stretch
from sitemapcore.rules.across.whole_file import check_file
from sitemapcore.rules.fields.addresses import RESOURCE
from sitemapcore.rules.fields.field import Context
from sitemapcore.syntax.urls import Url, origin_of

# A page may stay open for days, and dates are judged by the clock.
_CLOCK_DRIFT = timedelta(hours=1)


class Options(NamedTuple):
    url: str = ""
    cross_submitted: bool = False
    robots: str = ""


def is_address(url: str) -> bool:
    context, parsed = Context(datetime.now(UTC)), Url(url)
    faults = (fault for check in RESOURCE.checks for fault in check(parsed, context))
    return parsed.is_web and all(fault.rule.severity != ERROR for fault in faults)


def file_faults(document: Document) -> list[Fault]:
    return [*document.opening_faults, *check_file(summarise(document))]


class FileSet:
    """Change it or its documents, then call `work` until it returns 1, then read `ledgers`."""

    def __init__(self, now: datetime | None = None) -> None:
        self._now = now
        self.documents: dict[Hashable, Document] = {}
        self.options = Options()
        # The address option in canonical form, or "" if there is no usable one.
        self.url = ""
        self._blocking: Blocking | None = None
        self.ledgers: dict[Document, Ledger] = {}
        self.kinship = Kinship([], {}, {})
        self._related: object = None
        self._surveyed: object = None
        self._hosts: dict[Document, Hosts] = {}
        self._circles: dict[tuple[Document, ...], tuple[Duplicates, Alternates]] = {}

    def _context(self) -> Context:
        return Context(self._now or datetime.now(UTC), self.url)

    def open(self, key: Hashable, name: str, source: Source, shortcuts: bool = True) -> Document:
        self.documents[key] = Document(name, source, self._context(), shortcuts)
        return self.documents[key]

    def configure(self, options: Options) -> None:
        if options.robots != self.options.robots:
            self._blocking = Blocking(options.robots) if options.robots.strip() else None
        self.options = options
        self.url = Url(options.url.strip()).canonical if is_address(options.url.strip()) else ""

    def work(self, deadline: float = inf) -> float:
        """Returns the share that is done."""
        documents, context = list(self.documents.values()), self._context()
        for document in documents:
            if (
                document.context.url != self.url
                or context.now - document.context.now > _CLOCK_DRIFT
            ):
                document.set_context(context)
        stages = 2 if self._blocking else 1
        if not all(document.work(deadline) for document in documents):
            read = sum(document.length_read for document in documents)
            return read / (sum(document.length for document in documents) + 1) / stages
        if self._blocking:
            blocks = [block for document in documents for block in document.blocks]
            origin = origin_of(self.url) or usual_origin(blocks)
            if (matched := self._blocking.work(blocks, origin, deadline)) < 1:
                return (1 + matched) / stages
        version = self.options, [document.positions for document in documents]
        if version != self._surveyed:
            self._survey(documents)
            self._surveyed = version
        return 1.0

    def robots_faults(self) -> list[Fault]:
        """What is wrong in robots.txt itself."""
        if self._blocking is None:
            return []
        lines = sitemap_line_faults(self.options.robots, self.url)
        return sorted([*lines, *self._blocking.own_faults(self.url)], key=lambda fault: fault.start)

    def address_of(self, document: Document) -> str:
        """Where a file is published, if the address option or its index tells."""
        # Beside an index, the option is that index's address.
        own = self.url if document in self.kinship.children or not self.kinship.children else ""
        return self.url and self.kinship.addresses.get(document, own)

    def _survey(self, documents: list[Document]) -> None:
        related = [(d, d.positions if d.format is INDEX else None) for d in documents]
        if related != self._related:
            self.kinship, self._related = relate(documents), related
        owners: dict[Stretch, tuple[Document, Block, int]] = {
            block: (document, block, start)
            for document in documents
            for block, start in zip(document.blocks, document.positions.starts, strict=True)
        }
        across: dict[Document, list[Breaches]] = {document: [] for document in documents}
        for breaches in self._breaches(documents):
            across[owners[breaches.stretch][0]].append(breaches)

        def locate(asking: Document, place: Place) -> Params:
            document, block, start = owners[place[0]]
            offset = start + block.value_span(block.page_values[place[1]])[0]
            line, _ = document.positions.line_and_column(offset)
            return {"line": line} if document is asking else {"line": line, "file": document.name}

        self.ledgers = {
            document: Ledger(document, file_faults(document), found, partial(locate, document))
            for document, found in across.items()
        }

    def _breaches(self, documents: list[Document]) -> Iterator[Breaches]:
        self._hosts = {document: self._hosts.get(document) or Hosts() for document in documents}
        for document, hosts in self._hosts.items():
            setting = Setting(
                is_index=document.format is INDEX,
                url=self.address_of(document),
                cross_submitted=self.options.cross_submitted,
                usual_origin=usual_origin(document.blocks),
                children=self.kinship.children.get(document, {}),
            )
            yield from hosts.check(document.blocks, setting)
        # The sitemaps of a family are compared with each other; an index only with itself.
        circles = [
            tuple(d for d in family if d.format is not INDEX) for family in self.kinship.families
        ]
        circles += [(document,) for document in documents if document.format is INDEX]
        self._circles = {c: self._circles.get(c) or (Duplicates(), Alternates()) for c in circles}
        for circle, (duplicates, alternates) in self._circles.items():
            yield from duplicates.check([block for document in circle for block in document.blocks])
            yield from alternates.check([document.blocks for document in circle])
        if self._blocking:
            yield from self._blocking.check()
