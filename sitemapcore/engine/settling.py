"""Works out each file's setting: its index, its origin, its robots.txt and its built site."""

from collections.abc import Collection
from typing import TYPE_CHECKING, NamedTuple

from sitemapcore.engine.document import Document
from sitemapcore.engine.families import Kinship, relate
from sitemapcore.engine.fileview import FileView
from sitemapcore.engine.positions import Positions
from sitemapcore.findings import Fault
from sitemapcore.reading.elements import INDEX
from sitemapcore.rules.across.built_pages import site_faults
from sitemapcore.rules.across.built_site import Survey, survey
from sitemapcore.rules.across.hosts import origins, usual_origin
from sitemapcore.rules.across.registry import Setting
from sitemapcore.syntax.hosting import Build
from sitemapcore.syntax.urls import origin_of

if TYPE_CHECKING:
    from sitemapcore.syntax.robots import Robots


class Surroundings(NamedTuple):
    """What the user has given beside the sitemaps."""

    url: str
    cross_submitted: bool
    robots: "Robots | None"
    build: Build | None


class Settler:
    def __init__(self, settings: dict[Document, Setting]) -> None:
        self.settings = settings
        self.kinship = Kinship([], {}, {}, {})
        self._surveys: dict[Document, Survey] = {}
        self._usual: dict[Positions, str] = {}
        self._related: object = None

    def keeping(self, kept: Collection[Document]) -> "Settler":
        """One that holds on to no other document."""
        return Settler({own: setting for own, setting in self.settings.items() if own in kept})

    def settle(self, documents: list[Document], given: Surroundings) -> None:
        related = [(d, d.paired, d.positions if d.format is INDEX else None) for d in documents]
        if related != self._related:
            self.kinship, self._related = relate(documents), related
        usual = {
            own: self._usual.get(own.positions) or usual_origin([*FileView(own).gather(origins)])
            for own in documents
        }
        self._usual = {own.positions: origin for own, origin in usual.items()}
        self._surveys = _surveys(given.build, given.url, usual) if given.build else {}
        robots_origin = _robots_origin(documents, given)
        known, self.settings = self.settings, {}
        for document in documents:
            setting = Setting(
                is_index=document.format is INDEX,
                url=self._address_of(document, given.url),
                cross_submitted=given.cross_submitted,
                usual_origin=usual[document],
                children=self.kinship.children(document),
                robots=given.robots,
                robots_origin=robots_origin,
                built=self._surveys[document].site if document in self._surveys else None,
            )
            # The same object is quicker to recognise, which every block has to do.
            self.settings[document] = known[document] if known.get(document) == setting else setting

    def _address_of(self, document: Document, url: str) -> str:
        # Beside an index, the option is that index's address.
        own = url if document in self.kinship.listed or not self.kinship.listed else ""
        return url and self.kinship.addresses.get(document, own)

    def site_faults(self) -> dict[Document, list[Fault]]:
        """What is said once about a site's pages stands in the first of its sitemaps."""
        is_complete = not any(self.kinship.absent.values()) and not any(
            document.stopped for document in self._surveys
        )
        firsts = {own.site.hosting: document for document, own in reversed(self._surveys.items())}
        return {own: [*site_faults(self._surveys[own], is_complete)] for own in firsts.values()}


def _robots_origin(documents: list[Document], given: Surroundings) -> str:
    own = origin_of(given.url)
    if not given.robots or (own and not given.cross_submitted):
        return own
    # A cross-submitted sitemap is vouched for by the robots.txt of its pages' host.
    with_pages = [one for one in documents if one.format is not INDEX] or documents
    return usual_origin(block.gather(origins) for one in with_pages for block in one.blocks) or own


def _surveys(build: Build, url: str, usual: dict[Document, str]) -> dict[Document, Survey]:
    """The sitemaps of one origin are taken for one site."""
    sites: dict[str, list[Document]] = {}
    for document, origin in usual.items():
        if document.format is not INDEX and document.name in build:
            sites.setdefault(origin, []).append(document)
    surveys: dict[Document, Survey] = {}
    for origin, own in sites.items():
        if result := survey(build, {one.name: one.blocks for one in own}, url, origin):
            surveys |= dict.fromkeys(own, result)
    return surveys
