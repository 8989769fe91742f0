"""Writes the sitemap of a built site: its indexable pages, at their canonical addresses."""

from collections.abc import Iterable
from typing import NamedTuple

from sitemapcore.engine.fileset import FileSet, Options
from sitemapcore.findings import INFO
from sitemapcore.hosting.build import Build, folder_of_file, folders_of, shared_folder
from sitemapcore.hosting.choice import possible_hosts
from sitemapcore.hosting.evidence import stated_base
from sitemapcore.hosting.indexing import listable_pages
from sitemapcore.hosting.sites import INDEX_PAGES, Site
from sitemapcore.limits import MAX_ENTRIES
from sitemapcore.operations.refusal import Refusal
from sitemapcore.operations.split import base_folder, listing, within_limits
from sitemapcore.reading.elements import INDEX, SITEMAP
from sitemapcore.reading.source import Source
from sitemapcore.rules.robots_file import named_sitemaps

# These are faults of a page, which belongs in the sitemap all the same.
_OF_PAGES = ("hreflang-", "page-canonical-")
_AT_TOP = ("robots.txt", "CNAME", "_redirects", "_headers", "sitemap.xml")


class Created(NamedTuple):
    """The result of `create`."""

    # The sitemap or, if one is too small, an index.
    text: str
    # The sitemaps that the index lists, by name. They belong in the same folder.
    parts: dict[str, str]
    pages: int
    # The addresses that robots.txt blocks, or that would have a warning, each with the rule's id.
    left_out: dict[str, str]


def root_of(build: Build, given: str = "") -> str:
    """The folder that is published. An archive or a project may hold it in a folder of its own."""
    shared = shared_folder([name for name, _ in build.pages_in("")])
    tops = (top for top in folders_of(shared) if any(top + name in build for name in _AT_TOP))
    has_home = any(shared + name in build for name in INDEX_PAGES)
    return next(tops, given if given and shared.startswith(given) and not has_home else shared)


def likely_address(build: Build, robots: str) -> str:
    """The site's address, or the sitemap's if robots.txt gives it another name. It may be ""."""
    base = stated_base(build, root_of(build))
    named = (address for address in named_sitemaps(robots) if address.endswith(".xml"))
    found = next((a for a in named if folder_of_file(a) == (base or folder_of_file(a))), base)
    return folder_of_file(found) if found.endswith("/sitemap.xml") else found


def create(build: Build, root: str, options: Options, name: str) -> Created:
    """For a file of that name in the folder `root`, which is published at `options.url`."""
    base = base_folder(options.url)
    site = Site(build, root, base, possible_hosts(build, root, base, options.host))
    addresses = sorted(set(listable_pages(site).values()))
    left_out = dict(_faulty(addresses, site, options._replace(url=base)))
    if not (addresses := [address for address in addresses if address not in left_out]):
        raise Refusal("no-pages", base=base)
    texts = [listing(SITEMAP, part) for part in within_limits(addresses)]
    if len(texts) == 1:
        return Created(texts[0], {}, len(addresses), left_out)
    stem = name.partition(".")[0].removesuffix("index").strip("-_") or "sitemap"
    parts = {f"{stem}-{number}.xml": text for number, text in enumerate(texts, 1)}
    index = listing(INDEX, (site.address_of(root + part) for part in parts))
    return Created(index, parts, len(addresses), left_out)


def _faulty(addresses: list[str], site: Site, options: Options) -> Iterable[tuple[str, str]]:
    """Checks the addresses, so that what is written passes the same check."""
    files = FileSet()
    files.configure(options)
    texts = {
        f"{site.root}sitemap-{start}.xml": listing(SITEMAP, addresses[start : start + MAX_ENTRIES])
        for start in range(0, len(addresses), MAX_ENTRIES)
    }
    files.build = Build(dict.fromkeys(texts) | site.build.heads, site.build.texts)
    documents = [files.open(name, name, Source(text)) for name, text in texts.items()]
    files.work()
    for document in documents:
        ledger = files.ledgers[document]
        for group in ledger.totals:
            # What all addresses have, such as a local host, is no reason to choose among them.
            is_general = ledger.totals[group] == document.entries
            if group.severity != INFO and not (is_general or group.rule.startswith(_OF_PAGES)):
                found = document.view.with_addresses(ledger.rows(group))
                yield from ((address, group.rule) for _, address in found if address)
