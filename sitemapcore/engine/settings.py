"""Works out each file's setting: its address, its index, its robots.txt and its built site."""

from typing import TYPE_CHECKING

from sitemapcore.engine.document import Document
from sitemapcore.engine.fileview import FileView
from sitemapcore.engine.indexes import IndexLinks
from sitemapcore.hosting.build import Build
from sitemapcore.reading.elements import INDEX
from sitemapcore.rules.across.built_site import survey
from sitemapcore.rules.across.hosts import origins, usual_origin
from sitemapcore.rules.across.registry import Setting
from sitemapcore.syntax.urls import origin_of

if TYPE_CHECKING:
    from sitemapcore.syntax.robots import Robots


def settings_of(
    documents: list[Document],
    links: IndexLinks,
    url: str,
    cross_submitted: bool,
    robots: "Robots | None",
    build: Build | None,
) -> dict[Document, Setting]:
    robots_origin = origin_of(url)
    # A cross-submitted sitemap is vouched for by the robots.txt of its pages' host.
    if robots and (cross_submitted or not url):
        sitemaps = [document for document in documents if document.format is not INDEX]
        counts = (count for d in sitemaps or documents for count in d.view.by_block(origins))
        robots_origin = usual_origin(counts) or robots_origin
    settings = {
        document: Setting(
            is_index=document.format is INDEX,
            url=url and links.addresses.get(document, _given_address(document, links, url)),
            cross_submitted=cross_submitted,
            usual_origin=document.view.cached(_usual_origin),
            children=links.children(document),
            robots=robots,
            robots_origin=robots_origin,
        )
        for document in documents
    }
    return _with_pages(settings, links, build, url) if build else settings


def _given_address(document: Document, links: IndexLinks, url: str) -> str:
    """Beside an index, the option is that index's address."""
    return url if document in links.listed or not links.listed else ""


def _usual_origin(file: FileView) -> str:
    return usual_origin(file.by_block(origins))


def _with_pages(
    settings: dict[Document, Setting], links: IndexLinks, build: Build, url: str
) -> dict[Document, Setting]:
    """The sitemaps of one origin are taken for one site, whose survey goes to the first of them."""
    sites: dict[str, list[Document]] = {}
    for document, setting in settings.items():
        if not setting.is_index and document.name in build:
            sites.setdefault(setting.usual_origin, []).append(document)
    is_complete = not any(links.absent.values()) and not any(d.stopped for d in settings)
    for origin, sitemaps in sites.items():
        if found := survey(build, {d.name: d.view.entries for d in sitemaps}, url, origin):
            # Unless all the sitemaps are at hand, any page may be listed in another.
            found = found if is_complete else found._replace(unlisted=[])
            for document in sitemaps:
                first = found if document is sitemaps[0] else None
                settings[document] = settings[document]._replace(built=found.site, survey=first)
    return settings
