"""The part of a check that needs several files. One file by itself never loads this."""

from collections.abc import Callable, Mapping
from functools import partial

import sitemapcore.rules.pages  # noqa: F401
from sitemapcore.engine.block_markup import ParseCache
from sitemapcore.engine.document import Document
from sitemapcore.engine.fault_lists import FaultList
from sitemapcore.engine.fileset import FileSet, Listings, Sources
from sitemapcore.engine.fileview import FileView
from sitemapcore.engine.ledger import Ledger
from sitemapcore.engine.listings import find_listings, robots_lister, sitemap_lister
from sitemapcore.engine.settings import Settings, robots_rules
from sitemapcore.findings import Fault
from sitemapcore.reading.source import Source
from sitemapcore.rules.pages.advice import advice
from sitemapcore.rules.pages.host_files import refusals
from sitemapcore.rules.pages.overlaps import without_echoes
from sitemapcore.rules.registry import Setting
from sitemapcore.rules.robots.in_site import robots_in_site
from sitemapcore.site.build import NO_BUILD
from sitemapcore.site.publication import Stated
from sitemapcore.values.host_kinds import is_reachable
from sitemapcore.values.urls import origin_of


class SiteCheck:
    """Works out what the files say about each other. A result is kept until its sources change."""

    def __init__(self) -> None:
        self._settings = Settings()
        self._listings = Listings()
        self._robots: dict[Document, Ledger] = {}
        self._refused: dict[Document, Ledger] = {}
        self._sources = Sources()

    def listings(self, files: FileSet) -> Listings:
        build = files.build or NO_BUILD
        in_force = [files.robots[None]] if None in files.robots else files.robots.values()
        sitemaps = {d: d.view.cached(sitemap_lister) for d in files.documents.values()}
        robots = {document: document.view.cached(robots_lister) for document in in_force}
        if self._sources.has_changed("listings", (sitemaps, robots, build)):
            self._listings = find_listings(sitemaps, robots, build)
        return self._listings

    def named_origins(self, files: FileSet) -> dict[Document, str]:
        """The origin for each sitemap's relative addresses, if crawlers can reach it. Else ""."""
        named = {d: _named_origin(d, self._listings) for d in files.documents.values()}
        return {d: origin if is_reachable(origin) else "" for d, origin in named.items()}

    def settings(self, files: FileSet) -> dict[Document, Setting]:
        views = {document: document.view for document in files.documents.values()}
        rules = {d: robots.view.cached(robots_rules) for d, robots in self._listings.robots.items()}
        stated = Stated(files.url, files.options.cross_submitted, files.options.host)
        return self._settings.of(views, self._listings, rules, files.build or NO_BUILD, stated)

    def ledger(
        self,
        file: FileView,
        setting: Setting,
        faults: list[Fault],
        by_block: list[list[FaultList]],
        first_place: Callable[[int, int], Mapping[str, str | int]],
    ) -> Ledger:
        """A sitemap's ledger, with the advice that the site's generator calls for."""
        faults = without_echoes(faults, file)
        return Ledger(file, faults, by_block, first_place, partial(advice, setting))

    def robots_ledgers(self, files: FileSet) -> dict[Document, Ledger]:
        known, self._robots = self._robots, {}
        for key, robots in files.robots.items():
            below = (d for d, above in self._listings.robots.items() if above is robots)
            governed = [files.settings[document] for document in below]
            if self._sources.has_changed(
                robots, (robots.view, [s.for_entries() for s in governed])
            ):
                faults = robots_in_site(
                    robots.name, robots.text, robots.context, governed, key is None
                )
                known[robots] = Ledger(robots.view, faults, ())
            self._robots[robots] = known[robots]
        return self._robots

    def refused_files(self, files: FileSet) -> dict[Document, Ledger]:
        """The files of settings that one of the possible hosts would refuse."""
        publications = [each.publication for each in files.settings.values() if each.publication]
        hosts = dict.fromkeys(host for each in publications for host in each.location.site.hosts)
        if self._sources.has_changed("refused", hosts):
            self._refused = {}
            by_name = {file.name: (file, host.label) for host in hosts for file in host.refused}
            for name, (file, host) in by_name.items():
                source = Source(file.text)
                document = Document(name, source, "rules", files.context(), ParseCache(), True)
                document.work()
                self._refused[document] = Ledger(document.view, refusals(file, host), ())
        return self._refused


def _named_origin(document: Document, listings: Listings) -> str:
    """The origin that a sitemap's index gives it, or else its robots.txt."""
    if document in listings.listed:
        _, address = listings.listed[document]
        return origin_of(address)
    if document in listings.named:
        return origin_of(listings.named[document])
    robots = listings.robots.get(document)
    announced = robots.view.cached(robots_lister).addresses if robots else None
    origins = set(map(origin_of, announced or ()))
    return origins.pop() if len(origins) == 1 else ""
