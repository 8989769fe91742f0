"""Writes the sitemap of a built site: its indexable pages, at their canonical addresses."""

from typing import NamedTuple

from sitemapcore.engine.fileset import Options
from sitemapcore.operations.requirements import require_deployable
from sitemapcore.operations.split import base_folder, sitemap_text, within_limits
from sitemapcore.patterns import pattern
from sitemapcore.reading.elements import INDEX, SITEMAP
from sitemapcore.refusal import Refusal
from sitemapcore.rules.pages.built_files import NOT_IN_FOLDER
from sitemapcore.rules.pages.listable import Listable
from sitemapcore.rules.pages.page_states import BLOCKED
from sitemapcore.rules.robots.lines import named_sitemaps
from sitemapcore.site.build import Build, folder_of_file, folders_of, shared_folder
from sitemapcore.site.choice import possible_hosts
from sitemapcore.site.evidence import stated_base
from sitemapcore.site.robots import Robots
from sitemapcore.site.site import INDEX_PAGES, Site
from sitemapcore.site.states import Crawl
from sitemapcore.values.urls import origin_of

# What such a file answers is known only when a server runs it.
_PROGRAM = pattern(r"(?i)\.(?:php|aspx?|jsp|cfm|shtml)$")
# These files mark the top folder of a site.
_AT_TOP = ("robots.txt", "CNAME", "_redirects", "_headers", "sitemap.xml")


class Created(NamedTuple):
    """The result of `create`."""

    # The sitemap or, if one is too small, an index.
    text: str
    # The sitemaps that the index lists, by name. They belong in the same folder.
    parts: dict[str, str]
    pages: int
    # The addresses of the other pages, each with the id of the rule that keeps it out.
    left_out: dict[str, str]


def root_of(build: Build, given: str = "") -> str:
    """The folder that is published, which an archive or a project may hold further down.

    `given` is the folder that the user chose.
    """
    shared = shared_folder([name for name, _ in build.pages_in("")])
    tops = (top for top in folders_of(shared) if any(top + name in build for name in _AT_TOP))
    has_home = any(shared + name in build for name in INDEX_PAGES)
    is_given_better = given and shared.startswith(given) and not has_home
    return next(tops, given if is_given_better else shared)


def likely_address(build: Build, robots: str) -> str:
    """The site's address as its files state it, or "".

    If robots.txt names a sitemap other than sitemap.xml, it is the address of that sitemap.
    """
    base = stated_base(build, root_of(build))
    named = (address for address in named_sitemaps(robots) if address.endswith(".xml"))
    found = next(
        (address for address in named if not base or folder_of_file(address) == base), base
    )
    return folder_of_file(found) if found.endswith("/sitemap.xml") else found


def create(build: Build, root: str, options: Options, name: str) -> Created:
    """Makes the sitemap `name` for the folder `root`, which is published at `options.url`."""
    base = base_folder(options.url)
    site = Site(build, root, base, possible_hosts(build, root, base, options.host))
    require_deployable(site)
    choices = Listable(_crawl(site, options.robots)).choices(file for file, _ in site.pages())
    addresses = sorted({choice.address for choice in choices.values() if not choice.objection})
    left_out = dict(sorted(choice for choice in choices.values() if choice.objection))
    programs = filter(_PROGRAM.search, build.files_in(root))
    left_out |= dict.fromkeys(map(site.address_of, programs), NOT_IN_FOLDER.id)
    if not addresses:
        is_blocked = BLOCKED.id in left_out.values()
        raise Refusal("blocked" if is_blocked else "no-pages", base=base)
    texts = [sitemap_text(SITEMAP, part) for part in within_limits(addresses)]
    if len(texts) == 1:
        return Created(texts[0], {}, len(addresses), left_out)
    stem = name.partition(".")[0].removesuffix("index").strip("-_") or "sitemap"
    parts = {f"{stem}-{number}.xml": text for number, text in enumerate(texts, 1)}
    index = sitemap_text(INDEX, (site.address_of(root + part) for part in parts))
    return Created(index, parts, len(addresses), left_out)


def _crawl(site: Site, robots: str) -> Crawl:
    """The site with its robots.txt, which counts only if the site is at the top of its host."""
    origin = origin_of(site.base)
    is_read = robots and site.base == f"{origin}/"
    return Crawl(site, Robots(robots), origin) if is_read else Crawl(site)
