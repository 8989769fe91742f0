"""Decides for each sitemap where it is published, and to which site its addresses belong."""

from collections import Counter
from collections.abc import Hashable, Iterator, Sequence
from typing import NamedTuple
from urllib.parse import quote, unquote

from sitemapcore.hosts import HostName
from sitemapcore.site.build import Build, folder_of_file
from sitemapcore.site.choice import possible_hosts
from sitemapcore.site.clues import ClueSource, Mention
from sitemapcore.site.evidence import Location, locate, locate_recorded
from sitemapcore.site.programs import has_sign_of_program, is_built_with_program
from sitemapcore.site.rewrites import Rewrite, find_rewrite, move_to, redirected_ending
from sitemapcore.site.site import Site
from sitemapcore.values.urls import Url, folder_of, origin_of, same_site, site_of

_MOST_SAMPLED = 400


class Sitemap(NamedTuple):
    """What is known of a sitemap or an index before its site is located."""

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
    source: ClueSource
    location: Location
    # What is wrong with nearly all of its addresses, if one thing is.
    rewrite: Rewrite | None = None
    # Whether the address option means this file or its index, so that its scope is certain.
    is_given: bool = False
    # Whether no index lists it, so that crawlers have to be told of it.
    is_top: bool = True
    # Whether robots.txt names this file or its index.
    is_named: bool = False
    # Whether it is only a copy of another sitemap, as some builds put in each language's folder,
    # or the source from which the build has its own.
    is_copy: bool = False
    # Whether it lies among a project's sources, outside the folder that the site is built into.
    is_source: bool = False
    # The ending that the host takes off most of its addresses, and the one that it puts there.
    redirected_ending: tuple[str, str] | None = None


def publish(
    sitemaps: tuple[Sitemap, ...], build: Build, options: Stated, announced: frozenset[str]
) -> list[Publication]:
    """Works out where each sitemap is published.

    `announced` has the addresses in the Sitemap lines of robots.txt.
    """
    url, cross_submitted = options.url, options.cross_submitted
    given = _meant_by(url, sitemaps)
    sites: dict[Hashable, list[int]] = {}
    for number, sitemap in enumerate(sitemaps):
        sites.setdefault(_site_key(sitemap, sitemaps), []).append(number)
    with_children = {sitemap.top for sitemap in sitemaps if sitemap.listed}
    publications: dict[int, Publication] = {}
    for numbers in sites.values():
        members = [sitemaps[number] for number in numbers]
        mentions = [*_given_address(url, given, members, sitemaps, build), *_mentions(members)]
        location = _locate(members, sitemaps[members[0].top].name, mentions, build, options)
        for number, sitemap in zip(numbers, members, strict=True):
            is_given = bool(url) and (
                sitemap.top in given or _is_beside(sitemap, given, sitemaps, build)
            )
            address, source = _address(sitemap, url if given == [number] else "", location)
            # A pasted text has no name by which robots.txt could be seen to mean it.
            is_named = sitemap.named or sitemaps[sitemap.top].named or address in announced
            is_recorded = source == "recording" and location.origin_source == "recording"
            has_children = number in with_children
            publications[number] = Publication(
                address,
                source,
                location,
                rewrite=None if cross_submitted else _rewrite(sitemap, location, has_children),
                is_given=is_given or is_recorded,
                is_top=not sitemap.listed,
                is_named=bool(is_named or (is_given and url in announced)),
                is_source=_is_source(sitemap, location.site),
                redirected_ending=redirected_ending(location.site, sitemap.sample),
            )
    return list(_with_copies(sitemaps, publications))


def _meant_by(url: str, sitemaps: Sequence[Sitemap]) -> list[int]:
    """The number of the file that the address option means, or several if names do not tell."""
    if not url:
        return []
    tops = [number for number, sitemap in enumerate(sitemaps) if sitemap.top == number]
    linked = {sitemap.top for number, sitemap in enumerate(sitemaps) if sitemap.top != number}
    name = unquote(Url(url).path).rpartition("/")[2]
    namesakes = [number for number in tops if sitemaps[number].name.rpartition("/")[2] == name]
    candidates = namesakes or [number for number in tops if number in linked] or tops
    depth = min((sitemaps[number].name.count("/") for number in candidates), default=0)
    return [number for number in candidates if sitemaps[number].name.count("/") == depth]


def _is_beside(
    sitemap: Sitemap, given: list[int], sitemaps: Sequence[Sitemap], build: Build
) -> bool:
    """Whether a file is loose and without an index, and so taken to be in the option's folder."""
    means_index = bool(given) and sitemaps[given[0]].is_index
    return sitemap.name not in build and not means_index and not sitemap.listed


def _site_key(sitemap: Sitemap, sitemaps: Sequence[Sitemap]) -> Hashable:
    """A key that is equal for the sitemaps of one site.

    An index may list the sitemaps of several hosts, and one folder may hold them all.
    """
    folder = folder_of_file(sitemaps[sitemap.top].name)
    origin = origin_of(sitemap.listed) if sitemap.listed else sitemap.origin
    if sitemap.is_index and not origin:
        # It lists paths in place of addresses, so it belongs to the sitemaps beside it.
        beside = (other.origin for other in sitemaps if other.name.startswith(folder))
        origin = next((other for other in beside if other), "")
    return folder, site_of(origin).removeprefix("www.")


def _is_source(sitemap: Sitemap, site: Site) -> bool:
    return sitemap.name in site.build and not sitemap.name.startswith(site.root)


def _given_address(
    url: str, given: list[int], members: list[Sitemap], sitemaps: Sequence[Sitemap], build: Build
) -> Iterator[Mention]:
    """What the address option says of the site of `members`, if it is about that site."""
    if not given:
        return
    file, first = sitemaps[given[0]], members[0]
    is_below = first.name.startswith(folder_of_file(file.name)) or first.name not in build
    is_other_host = first.listed and not same_site(origin_of(first.listed), file.origin)
    if is_below and not is_other_host:
        yield Mention("url", "" if url.endswith("/") else file.name, url)


def _mentions(members: list[Sitemap]) -> Iterator[Mention]:
    yield from (Mention("index", file.name, file.listed) for file in members if file.listed)
    yield from (Mention("robots", file.name, file.named) for file in members if file.named)


def _locate(
    members: list[Sitemap],
    top: str,
    mentions: list[Mention],
    build: Build,
    options: Stated,
) -> Location:
    """Locates the site of `members`, with its hosts. Crawlers find them through the file `top`."""
    with_pages = [sitemap for sitemap in members if not sitemap.is_index] or members
    origins = Counter(sitemap.origin for sitemap in with_pages if sitemap.origin)
    origin = next((origin for origin, _ in origins.most_common(1)), "")
    sample = [
        address for sitemap in with_pages if not sitemap.is_index for address in sitemap.sample
    ]
    sample = sample[:: len(sample) // _MOST_SAMPLED + 1]
    # A cross-submitted sitemap is not where its pages are, so its address says nothing of them.
    mentions = [] if options.cross_submitted else mentions
    if top not in build:
        build = build.without_folders
    first = members[0]
    # A sitemap on a host without a robots.txt may be named in that of its pages.
    is_hosted_apart = first.named and f"{origin_of(first.name)}/robots.txt" not in build.responses
    if first.name not in build.responses:
        location = locate(build, top, mentions, origin, sample, options.host)
    elif options.cross_submitted or is_hosted_apart:
        location = locate(build, top, [], origin, sample, options.host)
    else:
        location = locate_recorded(build, first.name, origin)
    site = location.site
    site = site._replace(hosts=build.cached(possible_hosts, site.root, site.base, options.host))
    has_server = is_built_with_program(site) or (
        _are_most_without_file(site, origin, sample) and has_sign_of_program(site)
    )
    return location._replace(site=site._replace(has_server=has_server))


def _are_most_without_file(site: Site, origin: str, sample: list[str]) -> bool:
    """Whether most of the sample lack a file, even once their common mistake is mended."""
    rewrite = find_rewrite(site, origin, sample) if sample else None
    lacking = [address for address in sample if site.lacks(address)]
    if rewrite:
        lacking = [address for address in lacking if not site.file_at(rewrite.applied(address))]
    return 2 * len(lacking) > len(sample)


def _address(sitemap: Sitemap, url: str, location: Location) -> tuple[str, ClueSource]:
    """The address at which a sitemap is published, and its source. It is "" if nothing tells."""
    site = location.site
    if sitemap.name in site.build.responses:
        return sitemap.name, "recording"
    if url and not url.endswith("/"):
        return url, "url"
    stated: list[tuple[str, ClueSource]] = [(sitemap.listed, "index"), (sitemap.named, "robots")]
    for address, source in stated:
        # A loose file may be anywhere, such as on a CDN. One in a build is where the build is.
        if address and (not site.build.heads or site.file_at(address)):
            return address, source
    if not site.base.startswith("http"):
        return "", "listed"
    source = location.path_source if location.origin_source == "listed" else location.origin_source
    if site.build.heads and not _is_source(sitemap, site):
        return site.address_of(sitemap.name), source
    return folder_of(site.base) + quote(sitemap.name.rpartition("/")[2], errors="replace"), source


def _rewrite(sitemap: Sitemap, location: Location, has_children: bool) -> Rewrite | None:
    """The one mistake that the other files prove nearly all of a sitemap's addresses to have.

    `has_children` says that it is an index, and that files were matched to it by their names.
    """
    site = location.site
    has_evidence = location.origin_source != "listed"
    is_on_site = site.base.startswith(f"{sitemap.origin}/")
    if site.build.heads and sitemap.sample and (has_evidence or is_on_site):
        rewrite = find_rewrite(site, sitemap.origin, sitemap.sample, is_one_enough=has_children)
    elif has_evidence and location.origin_source != "url":
        rewrite = move_to(site, sitemap.origin)
    else:
        return None
    if rewrite is None or location.origin_source == "recording":
        return rewrite
    # An index may list sitemaps on another site, such as a CDN, unless the folder holds them.
    is_elsewhere = sitemap.is_index and not same_site(sitemap.origin, origin_of(site.base))
    is_here = any(site.file_at(rewrite.applied(address)) for address in sitemap.sample)
    return None if is_elsewhere and not is_here else rewrite


def _with_copies(
    sitemaps: Sequence[Sitemap], publications: dict[int, Publication]
) -> Iterator[Publication]:
    """The publications in order, with the copies marked.

    Of the sitemaps that list the same, the submitted or the uppermost one is the original.
    """

    def is_submitted(number: int) -> bool:
        return bool(sitemaps[number].listed or sitemaps[number].named)

    def rank(number: int) -> tuple[bool, bool, int]:
        depth = sitemaps[number].name.count("/")
        return publications[number].is_source, not is_submitted(number), depth

    built = {one.location.site.root for one in publications.values() if not one.is_source}
    originals: dict[Hashable, int] = {}
    for number in sorted(publications, key=rank):
        originals.setdefault((publications[number].location.site, sitemaps[number].sample), number)
    for number, sitemap in enumerate(sitemaps):
        publication = publications[number]
        original = sitemaps[originals[publication.location.site, sitemap.sample]]
        is_elsewhere = folder_of_file(sitemap.name) != folder_of_file(original.name)
        is_repeat = sitemap.sample and is_elsewhere and not is_submitted(number)
        if is_repeat or (publication.is_source and publication.location.site.root in built):
            publication = publication._replace(is_copy=True, rewrite=None)
        yield publication
