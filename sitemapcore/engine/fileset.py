"""The files that are checked together, with the options and the rules that span them."""

from collections.abc import Hashable
from datetime import UTC, datetime, timedelta
from math import inf
from typing import TYPE_CHECKING, NamedTuple

from sitemapcore.engine.batches import Batch
from sitemapcore.engine.block import Block
from sitemapcore.engine.bookkeeping import Bookkeeper, judge_entries
from sitemapcore.engine.document import Document
from sitemapcore.engine.families import Kinship
from sitemapcore.engine.ledger import Ledger
from sitemapcore.engine.settling import Settler, Surroundings
from sitemapcore.findings import ERROR, Fault
from sitemapcore.reading.source import Source
from sitemapcore.rules.across.blocked import sitemap_blocked
from sitemapcore.rules.across.registry import Setting
from sitemapcore.rules.fields.addresses import RESOURCE
from sitemapcore.rules.fields.field import Context
from sitemapcore.syntax.hosting import Build
from sitemapcore.syntax.urls import Url, origin_of

if TYPE_CHECKING:
    from sitemapcore.syntax.robots import Robots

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
        self._robots: Robots | None = None
        self._line_faults: list[Fault] = []
        self._settler, self._bookkeeper = Settler({}), Bookkeeper({})
        self._settled: object = None
        self._recorded: object = None

    @property
    def ledgers(self) -> dict[Document, Ledger]:
        return self._bookkeeper.ledgers

    @property
    def settings(self) -> dict[Document, Setting]:
        return self._settler.settings

    @property
    def kinship(self) -> Kinship:
        return self._settler.kinship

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
            given = Surroundings(self.url, self.options.cross_submitted, self._robots, self.build)
            self._settler.settle(documents, given)
            self._settled = version
        if version != self._recorded:
            if (judged := judge_entries(self.settings, deadline)) < 1:
                return reading + (1 - reading) * judged
            self._bookkeeper.record(self._settler)
            self._recorded = version
        return 1.0

    def _forget_all_but(self, kept: set[Document]) -> None:
        """A file that was closed must give up its memory before its successor is read."""
        self._settler, self._bookkeeper = (
            self._settler.keeping(kept),
            self._bookkeeper.keeping(kept),
        )
        self._settled = self._recorded = None

    def pair(self, document: Document, address: str | None) -> None:
        """Says by hand which listed address a file has, where its name does not tell."""
        document.paired = Url(address).canonical if address else ""

    def batches_of(self, document: Document, block: Block) -> list[Batch]:
        """A block's faults, apart from those of the rules about the whole file."""
        return block.batches + self._bookkeeper.across(self.settings[document], block)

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
