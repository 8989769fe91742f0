"""Decides for each sitemap where it is published, and to which site its addresses belong."""

from collections import Counter
from collections.abc import Hashable, Iterator, Sequence
from typing import NamedTuple
from urllib.parse import quote, unquote

from sitemapcore.hosting.build import Build, folder_of_file
from sitemapcore.hosting.choice import possible_hosts
from sitemapcore.hosting.evidence import Location, Source, locate, locate_recorded, same_site
from sitemapcore.hosting.providers import HostName
from sitemapcore.hosting.rewrites import Rewrite, find_rewrite, move_to
from sitemapcore.hosting.sites import INDEX_PAGES, Site
from sitemapcore.patterns import pattern
from sitemapcore.syntax.urls import Url, folder_of, origin_of, site_of

_MOST_SAMPLED = 400
# Files that run on a server, or that tell a host to answer any address with one page.
_SERVER_FILE = pattern(
    r"(?:index|default|app)\.(?:php|aspx?|jsp|cgi)$|[\w-]+\.php$|_worker\.js|_routes\.json$|200\.html$"
    r"|\.htaccess$|web\.config$|(?:vercel|firebase|staticwebapp\.config)\.json$"
    r"|netlify\.toml$"
)


class Sitemap(NamedTuple):
    """What is known of a sitemap or an index before its site is."""

    name: str
    is_index: bool
    # The commonest origin of its addresses, and some of them, if there are pages to try them on.
    origin: str
    sample: tuple[str, ...]
    # The number of the file through which crawlers find it. That may be its own.
    top: int
    # Its address in an index and in robots.txt, or "".
    listed: str
    named: str


class Stated(NamedTuple):
    """What the user has said of the site."""

    # The address of a file, or of the site if it ends in a slash.
    url: str = ""
    cross_submitted: bool = False
    host: HostName | None = None


class Publication(NamedTuple):
    """Where a sitemap is published, and what says so."""

    address: str
    source: Source
    location: Location
    # What is wrong with nearly all of its addresses, if one thing is.
    rewrite: Rewrite | None = None
    # Whether the address option means this file or its index, so that its scope is certain.
    is_given: bool = False
    # Whether no index lists it, so that crawlers have to be told of it.
    is_top: bool = True
    # Whether robots.txt names this file or its index.
    is_named: bool = False
    # Whether it is only a copy of another sitemap, as some builds put in each language's folder.
    is_copy: bool = False


def publish(
    sitemaps: tuple[Sitemap, ...], build: Build, options: Stated, announced: frozenset[str]
) -> list[Publication]:
    """`announced` has the addresses in the Sitemap lines of robots.txt."""
    url, cross_submitted, _ = options
    given = _meant_by(url, sitemaps)
    sites: dict[Hashable, list[int]] = {}
    for number, sitemap in enumerate(sitemaps):
        sites.setdefault(_site_key(sitemap, sitemaps), []).append(number)
    publications: dict[int, Publication] = {}
    for numbers in sites.values():
        members = [sitemaps[number] for number in numbers]
        clues = [*_given_address(url, given, members, sitemaps, build), *_addresses(members)]
        location = _locate(members, sitemaps[members[0].top].name, clues, build, options)
        for number, sitemap in zip(numbers, members, strict=True):
            is_given = bool(url) and (
                sitemap.top in given or _is_beside(sitemap, given, sitemaps, build)
            )
            address, source = _address(sitemap, url if given == [number] else "", location)
            # A pasted text has no name by which robots.txt could be seen to mean it.
            is_named = sitemap.named or sitemaps[sitemap.top].named or address in announced
            publications[number] = Publication(
                address,
                source,
                location,
                None if cross_submitted else _rewrite(sitemap, location),
                is_given or source == location.origin_source == "recording",
                is_top=not sitemap.listed,
                is_named=bool(is_named or (is_given and url in announced)),
            )
    return list(_with_copies(sitemaps, publications))


def _meant_by(url: str, sitemaps: Sequence[Sitemap]) -> list[int]:
    """The file that the option names. It gives several if their names do not tell."""
    tops = [number for number, sitemap in enumerate(sitemaps) if sitemap.top == number]
    linked = {sitemap.top for number, sitemap in enumerate(sitemaps) if sitemap.top != number}
    name = unquote(Url(url).path).rpartition("/")[2]
    namesakes = [number for number in tops if sitemaps[number].name.rpartition("/")[2] == name]
    candidates = namesakes or [number for number in tops if number in linked] or tops
    depth = min((sitemaps[number].name.count("/") for number in candidates), default=0)
    return [number for number in candidates if url and sitemaps[number].name.count("/") == depth]


def _is_beside(
    sitemap: Sitemap, given: list[int], sitemaps: Sequence[Sitemap], build: Build
) -> bool:
    """Loose files without an index are all taken to be in the option's folder."""
    is_loose = sitemap.name not in build and not any(
        sitemaps[number].is_index for number in given[:1]
    )
    return is_loose and not sitemap.listed


def _site_key(sitemap: Sitemap, sitemaps: Sequence[Sitemap]) -> Hashable:
    """An index may list the sitemaps of several hosts, and a folder may hold them."""
    host = site_of(origin_of(sitemap.listed) if sitemap.listed else sitemap.origin)
    return folder_of_file(sitemaps[sitemap.top].name), host.removeprefix("www.")


def _given_address(
    url: str, given: list[int], members: list[Sitemap], sitemaps: Sequence[Sitemap], build: Build
) -> Iterator[tuple[Source, str, str]]:
    if not given:
        return
    file, first = sitemaps[given[0]], members[0]
    is_below = first.name.startswith(folder_of_file(file.name)) or first.name not in build
    is_other_host = first.listed and not same_site(origin_of(first.listed), file.origin)
    if is_below and not is_other_host:
        yield "url", "" if url.endswith("/") else file.name, url


def _addresses(members: list[Sitemap]) -> Iterator[tuple[Source, str, str]]:
    yield from (("index", sitemap.name, sitemap.listed) for sitemap in members if sitemap.listed)
    yield from (("robots", sitemap.name, sitemap.named) for sitemap in members if sitemap.named)


def _locate(
    members: list[Sitemap],
    top: str,
    addresses: list[tuple[Source, str, str]],
    build: Build,
    options: Stated,
) -> Location:
    with_pages = [sitemap for sitemap in members if not sitemap.is_index] or members
    origins = Counter(sitemap.origin for sitemap in with_pages if sitemap.origin)
    origin = next((origin for origin, _ in origins.most_common(1)), "")
    sample = [
        address for sitemap in with_pages if not sitemap.is_index for address in sitemap.sample
    ]
    sample = sample[:: len(sample) // _MOST_SAMPLED + 1]
    # A cross-submitted sitemap is not where its pages are, so its address says nothing of them.
    addresses = [] if options.cross_submitted else addresses
    build, first = build if top in build else build.without_folders, members[0]
    # A sitemap on a host without a robots.txt may be named in that of its pages.
    is_hosted_apart = first.named and f"{origin_of(first.name)}/robots.txt" not in build.responses
    if first.name not in build.responses:
        location = locate(build, top, addresses, origin, sample)
    elif options.cross_submitted or is_hosted_apart:
        location = locate(build, top, [], origin, sample)
    else:
        location = locate_recorded(build, first.name, origin)
    site = location.site
    site = site._replace(hosts=build.cached(possible_hosts, site.root, site.base, options.host))
    rewrite = find_rewrite(site, origin, sample) if sample else None
    right = [(rewrite and rewrite.applied(address)) or address for address in sample]
    pairs = zip(sample, right, strict=True)
    lacking = sum(site.lacks(one) and not site.file_at(other) for one, other in pairs)
    has_server = 2 * lacking > len(sample) and _has_server(site)
    return location._replace(site=site._replace(has_server=has_server))


def _has_server(site: Site) -> bool:
    """Whether anything shows that a program, on a server or in the browser, makes the pages."""
    homes = [head for name in INDEX_PAGES if (head := site.build.heads.get(site.root + name))]
    files = site.build.files_in(site.root)
    is_run = any(_SERVER_FILE.match(name, len(site.root)) for name in files)
    return not homes or homes[0].is_shell or is_run


def _address(sitemap: Sitemap, url: str, location: Location) -> tuple[str, Source]:
    site = location.site
    if sitemap.name in site.build.responses:
        return sitemap.name, "recording"
    if url and not url.endswith("/"):
        return url, "url"
    stated: list[tuple[str, Source]] = [(sitemap.listed, "index"), (sitemap.named, "robots")]
    for address, source in stated:
        # A loose file may be anywhere, such as on a CDN. One in a build is where the build is.
        if address and (not site.build.heads or site.file_at(address)):
            return address, source
    if not site.base.startswith("http"):
        return "", "listed"
    source = location.path_source if location.origin_source == "listed" else location.origin_source
    if site.build.heads:
        return site.address_of(sitemap.name), source
    return folder_of(site.base) + quote(sitemap.name.rpartition("/")[2], errors="replace"), source


def _rewrite(sitemap: Sitemap, location: Location) -> Rewrite | None:
    site = location.site
    is_witnessed = location.origin_source != "listed"
    if (
        site.build.heads
        and sitemap.sample
        and (is_witnessed or site.base.startswith(f"{sitemap.origin}/"))
    ):
        rewrite = find_rewrite(site, sitemap.origin, sitemap.sample)
    elif is_witnessed and location.origin_source != "url":
        rewrite = move_to(site, sitemap.origin)
    else:
        return None
    # An index may list sitemaps on another site, such as a CDN.
    is_elsewhere = (
        sitemap.is_index and rewrite and not same_site(sitemap.origin, origin_of(site.base))
    )
    is_here = rewrite and any(site.file_at(rewrite.applied(address)) for address in sitemap.sample)
    return None if is_elsewhere and not is_here else rewrite


def _with_copies(
    sitemaps: Sequence[Sitemap], publications: dict[int, Publication]
) -> Iterator[Publication]:
    """Of the sitemaps that list the same, the submitted or the uppermost one is the original."""

    def is_submitted(number: int) -> bool:
        return bool(sitemaps[number].listed or sitemaps[number].named)

    originals: dict[Hashable, int] = {}
    for number in sorted(
        publications, key=lambda n: (not is_submitted(n), sitemaps[n].name.count("/"))
    ):
        originals.setdefault((publications[number].location.site, sitemaps[number].sample), number)
    for number, sitemap in enumerate(sitemaps):
        publication = publications[number]
        original = sitemaps[originals[publication.location.site, sitemap.sample]]
        is_elsewhere = folder_of_file(sitemap.name) != folder_of_file(original.name)
        if sitemap.sample and is_elsewhere and not is_submitted(number):
            publication = publication._replace(is_copy=True, rewrite=None)
        yield publication
