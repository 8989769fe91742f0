"""Works out each file's setting, from the model of its site."""

from bisect import bisect_right
from collections import Counter
from collections.abc import Iterator, Mapping
from functools import lru_cache, partial
from itertools import accumulate

from sitemapcore.engine.completeness import has_lost_entries
from sitemapcore.engine.document import Document
from sitemapcore.engine.fileset import Listings
from sitemapcore.engine.listings import sitemap_lister
from sitemapcore.reading.elements import INDEX
from sitemapcore.rules.pages.listable import Listable
from sitemapcore.rules.pages.survey import BlockSurvey, by_folder, survey, survey_block
from sitemapcore.rules.registry import Child, Setting
from sitemapcore.rules.robots.blocked import blocks_all
from sitemapcore.rules.sitemap.lastmods import newest_date
from sitemapcore.rules.sitemap.origins import file_origin
from sitemapcore.rules.view import Entries, File
from sitemapcore.site.build import Build
from sitemapcore.site.generators import generator_of
from sitemapcore.site.publication import Publication, Sitemap, Stated, publish
from sitemapcore.site.robots import Robots
from sitemapcore.site.site import Site
from sitemapcore.site.states import Crawl
from sitemapcore.values.host_kinds import is_reachable
from sitemapcore.values.urls import folder_of, origin_of

_SAMPLE = 40


class Settings:
    """Makes the settings of a set of files. It caches what most keystrokes leave as it is."""

    def __init__(self) -> None:
        self._publish = lru_cache(maxsize=1)(publish)
        self._listable = lru_cache(maxsize=8)(Listable)
        self._generator = lru_cache(maxsize=8)(generator_of)

    def of(
        self,
        files: Mapping[Document, File],
        listings: Listings,
        robots: Mapping[Document, Robots],
        build: Build,
        options: Stated,
    ) -> dict[Document, Setting]:
        """The setting of each file. `robots` has the rules that govern a file, if any do."""
        numbers = {document: number for number, document in enumerate(files)}
        sitemaps = tuple(
            Sitemap(
                file.name,
                file.format is INDEX,
                file.cached(file_origin),
                file.cached(_sample) if file.name in build else (),
                numbers[listings.top(document)],
                listings.listed[document][1] if document in listings.listed else "",
                listings.named.get(document, ""),
            )
            for document, file in files.items()
        )
        published = self._publish(sitemaps, build, options, frozenset(listings.announced))
        publications = dict(zip(files, published, strict=True))
        homes = _robots_origins(files, robots, publications)
        settings = {}
        for document, file in files.items():
            publication, its_robots = publications[document], robots.get(document)
            site, home = publication.location.site, homes.get(its_robots, "")
            unread = _unread_robots(listings.robots.get(document), publication)
            if unread:
                its_robots = None
            has_answers = bool(site.has_answers and publication.address) and not publication.is_copy
            settings[document] = Setting(
                is_index=file.format is INDEX,
                url=_scope(publication, publications[listings.top(document)], options.url),
                address=publication.address,
                cross_submitted=options.cross_submitted,
                usual_origin=file.cached(file_origin),
                publication=publication,
                children=_children(document, files, listings),
                robots=its_robots,
                robots_origin=home,
                is_blocked=bool(
                    its_robots and blocks_all(its_robots, site, partial(file.cached, _sample))
                ),
                unread_robots=unread,
                crawl=_crawl(publication, its_robots, home) if has_answers else None,
                generator=self._generator(site) if site.has_answers else None,
            )
        return self._with_surveys(settings, files)

    def _with_surveys(
        self, settings: dict[Document, Setting], files: Mapping[Document, File]
    ) -> dict[Document, Setting]:
        """Adds the facts about each site's pages. Its largest sitemap gets the survey to report."""
        sites: dict[Site, list[Document]] = {}
        for document, setting in settings.items():
            if setting.site and not setting.is_index:
                sites.setdefault(setting.site, []).append(document)
        children = (child for setting in settings.values() for child in setting.children.values())
        # Unless all the sitemaps are at hand, any page may be listed in another.
        lacks_child = any(not child.is_open for child in children)
        recorded = (site.build.responses.get(files[d].name) for site in sites for d in sites[site])
        is_cut = any(response and response.is_cut for response in recorded)
        lacks_entries = any(map(has_lost_entries, files))
        is_complete = sites and not (lacks_child or is_cut or lacks_entries)
        surveys = {
            site: survey(site, dict(b for d in documents for b in _blocks(files[d], settings[d])))
            for site, documents in sites.items()
        }
        # A folder may hold the sitemaps of several hosts, such as those that a preview left behind.
        known = [found.files for found in surveys.values()]
        for site in sorted(sites, key=lambda site: -len(surveys[site].files)):
            found = surveys[site]
            largest = max(sites[site], key=lambda document: files[document].count)
            if is_complete and not found.pages.are_most_missing:
                # A page that was recorded as the end of a redirect may be a login page.
                ends = site.build.redirect_ends
                others = {file for file, _ in site.pages()}.difference(ends, *known)
                known.append(others)
                pages = self._unlisted(sorted(others), files[largest], settings[largest])
                found = found._replace(unlisted=by_folder(pages, site))
            for document in sites[site]:
                mine = found if document == largest else None
                settings[document] = settings[document]._replace(pages=found.pages, survey=mine)
        return settings

    def _unlisted(self, files: list[str], sitemap: File, setting: Setting) -> dict[str, str]:
        """Those of the files that belong in the sitemap, each with an address in its style."""
        if not (files and setting.crawl):
            return {}
        listable = self._listable(setting.crawl)
        choices = listable.choices(files).items()
        pages = {file: choice.address for file, choice in choices if not choice.objection}
        return listable.in_style_of(sitemap.cached(_sample), pages) if pages else {}


def _crawl(publication: Publication, robots: Robots | None, robots_origin: str) -> Crawl:
    location = publication.location
    site, build = location.site, location.site.build
    # A recording of a local server stands for the published site.
    is_online = bool(build.responses) or not build.heads or is_reachable(origin_of(site.base))
    mistake = publication.rewrite if location.is_sure else None
    return Crawl(site, robots, robots_origin, mistake, is_online)


def _blocks(file: File, setting: Setting) -> Iterator[tuple[Entries, BlockSurvey]]:
    assert setting.crawl
    surveys = file.by_block(survey_block, setting.crawl, setting.rewrite)
    return zip(file.entries, surveys, strict=True)


def robots_rules(robots: File) -> Robots:
    return Robots(robots.text(0, robots.length))


def _sample(file: File) -> tuple[str, ...]:
    """Addresses from all over the file. Which they are must not depend on its blocks."""
    starts = list(accumulate(file.by_block(_count_addresses), initial=0))
    picks = range(0, starts[-1], starts[-1] // _SAMPLE + 1)
    places = [(bisect_right(starts, pick) - 1, pick) for pick in picks]
    meanings = {block: file.entries[block].addresses.meanings for block in dict(places)}
    return tuple(filter(None, (meanings[block][pick - starts[block]] for block, pick in places)))


def _count_addresses(entries: Entries) -> int:
    return len(entries.addresses)


def _scope(publication: Publication, top: Publication, url: str) -> str:
    """The file's address, if the user has given it or that of its index."""
    if not publication.is_given:
        return ""
    if publication.source == "index":
        return (top.rewrite and top.rewrite.applied(publication.address)) or publication.address
    if publication.source in ("url", "recording") or publication.location.site.build.heads:
        return publication.address
    return folder_of(url) + publication.address.rpartition("/")[2]


def _unread_robots(robots: Document | None, publication: Publication) -> str:
    """The address of a robots.txt that crawlers miss, since the site is in a folder. Else ""."""
    name = robots.name if robots else ""
    site, _, path_source, is_sure = publication.location
    is_known = is_sure and path_source != "listed" and name == f"{site.root}robots.txt"
    is_unread = is_known and name in site.build and site.base != f"{origin_of(site.base)}/"
    return site.address_of(name) if is_unread else ""


def _children(
    document: Document, files: Mapping[Document, File], listings: Listings
) -> dict[str, Child]:
    if document not in listings.children:
        return {}
    return files[document].cached(_all_absent) | {
        address: Child("ambiguous") if child is None else files[child].cached(_as_child)
        for address, child in listings.children[document].items()
    }


def _all_absent(index: File) -> dict[str, Child]:
    return dict.fromkeys(index.cached(sitemap_lister).addresses or (), Child("absent"))


def _as_child(file: File) -> Child:
    return Child("index" if file.format is INDEX else "sitemap", newest_date(file))


def _robots_origins(
    files: Mapping[Document, File],
    robots: Mapping[Document, Robots],
    publications: Mapping[Document, Publication],
) -> dict[Robots | None, str]:
    """Each robots.txt is taken to belong to the site that has most of its sitemaps' pages."""
    counts: dict[Robots | None, Counter[str]] = {}
    for document, rules in robots.items():
        if (base := publications[document].location.site.base).startswith("http"):
            weight = 0 if files[document].format is INDEX else files[document].count
            counts.setdefault(rules, Counter())[origin_of(base)] += weight
    return {rules: by_origin.most_common(1)[0][0] for rules, by_origin in counts.items()}
