"""Weighs the clues to the address at which a folder is published.

The listed addresses are what is being checked, so they count only where nothing else does.
"""

from collections.abc import Sequence
from typing import NamedTuple

from sitemapcore.hosts import HOSTS, HostName
from sitemapcore.patterns import pattern
from sitemapcore.site.build import Build
from sitemapcore.site.clues import (
    Clue,
    ClueSource,
    Mention,
    assets_clue,
    canonical_clue,
    clues_from_mentions,
    cname_clue,
)
from sitemapcore.site.roots import OUTPUT_FOLDERS, find_root
from sitemapcore.site.site import Site
from sitemapcore.values.host_kinds import is_public
from sitemapcore.values.unfilled import SERVER_FOLDERS
from sitemapcore.values.urls import origin_of, same_site

# A source that contradicts the listed addresses wins, unless one of these agrees with them.
# An index and canonical links are written by the same program as the sitemap, so they give way to
# the files that people write by hand.
_OVERRULED_BY: dict[ClueSource, set[ClueSource]] = {
    "url": set(),
    "index": {"robots", "cname"},
    "robots": {"cname", "canonical", "assets"},
    "cname": {"robots"},
    "canonical": {"index", "robots", "cname", "assets"},
    "assets": {"index", "robots", "cname"},
}
_RESERVED_ORIGIN = pattern(r"https?://(?:www\.)?example\.(?:com|org|net)")
_SERVER_FOLDER = pattern("|".join(SERVER_FOLDERS))


class Location(NamedTuple):
    """A site, with the sources from which the origin and the path of its address are known."""

    site: Site
    origin_source: ClueSource
    path_source: ClueSource
    # False if the listed addresses may be right after all, though the base is not theirs.
    is_sure: bool


def locate(
    build: Build,
    sitemap: str,
    mentions: Sequence[Mention],
    origin: str,
    sample: Sequence[str],
    host: HostName | None,
) -> Location:
    """Locates the site of the file `sitemap`, which lists `sample`, most of it on `origin`.

    `host` is the one that the user has named, if any.
    """
    reads_cname = _reads_cname(host, origin)
    root = find_root(build, sitemap, sample, reads_cname)
    # Addresses that fit no folder give no path for a source to agree with.
    listed_path = root.path if sample and 2 * root.found >= len(sample) else ""
    from_files = _clues_from_files(build, root.folder, origin, root.path, reads_cname)
    mentioned = [
        clue._replace(path="") if _has_false_path(clue, listed_path, from_files) else clue
        for clue in clues_from_mentions(root.folder, mentions)
    ]
    clues = [*mentioned, *from_files]
    clues = [clue for clue in clues if _is_credible(clue, origin, clues)]
    # A preview server writes its own address into every file, so their agreement proves nothing.
    public = [clue for clue in clues if clue.source == "url" or is_public(clue.origin)]
    origin_source, true_origin = _vote({clue.source: clue.origin for clue in public}, origin)
    on_origin = [clue for clue in clues if clue.path and clue.origin in ("", true_origin)]
    path_source, true_path = _vote({clue.source: clue.path for clue in on_origin}, listed_path)
    winner = Clue(origin_source, true_origin, true_path)
    is_sure = true_origin == origin or _rules_out_cross_submission(winner, origin, clues)
    site = Site(build, root.folder, true_origin + (true_path or root.path))
    return Location(site, origin_source, path_source, is_sure)


def locate_recorded(build: Build, address: str, origin: str) -> Location:
    """Locates the site of a sitemap recorded at `address`, which lists mostly `origin`."""
    home = origin_of(address)
    # Only a preview, on a local or staging host, may rightly list the pages of another site.
    is_sure = is_public(home) or same_site(home, origin) or not is_public(origin)
    return Location(Site(build, "", f"{home}/"), "recording", "recording", is_sure)


def stated_base(build: Build, root: str) -> str:
    """What the folder's own files say of its address, or "" if they name no public host."""
    clues = _clues_from_files(build, root, "", "/", reads_cname=True)
    return next((clue.origin + clue.path for clue in clues if is_public(clue.origin)), "")


def _reads_cname(host: HostName | None, origin: str) -> bool:
    """Whether a CNAME file counts. It does not if the option or domain names another host."""
    domain = ".".join(origin.split(".")[-2:])
    named = [HOSTS[host]] if host else [one for one in HOSTS.values() if domain in one.domains]
    return all(one.reads_cname for one in named)


def _clues_from_files(
    build: Build, root: str, origin: str, path: str, reads_cname: bool
) -> list[Clue]:
    """What the CNAME file, the canonical links and the assets say of the folder `root`.

    `origin` and `path` are where the listed addresses put that folder.
    """
    scheme = origin.partition(":")[0] if is_public(origin) else "https"
    clues = (
        cname_clue(build, root, scheme) if reads_cname else None,
        canonical_clue(build, root, origin + path),
        assets_clue(build, root, origin + path),
    )
    return [clue for clue in clues if clue]


def _has_false_path(clue: Clue, listed_path: str, from_files: list[Clue]) -> bool:
    """Whether an index or robots.txt is wrong about the folder that its sitemaps are in."""
    if clue.source == "url" or not listed_path or clue.path == listed_path:
        return False
    # Programs that list sitemaps often write where they saved them, as in `/public/sitemap.xml`.
    is_output = clue.path.endswith(tuple(listed_path + folder for folder in OUTPUT_FOLDERS))
    is_on_disk = is_output or _SERVER_FOLDER.search(clue.path)
    pages_agree = any(other.path == listed_path for other in from_files if other.source != "cname")
    return bool(is_on_disk or pages_agree)


def _vote(claims: dict[ClueSource, str], listed: str) -> tuple[ClueSource, str]:
    """The claim that wins, with its source. `claims` must have the strongest source first."""
    agreeing = [source for source, claim in claims.items() if claim == listed]
    for source, claim in claims.items():
        if source == "url" or (claim != listed and _OVERRULED_BY[source].isdisjoint(agreeing)):
            return source, claim
    return next(iter(agreeing), "listed"), listed


def _is_credible(clue: Clue, origin: str, clues: list[Clue]) -> bool:
    """Whether to count a clue, though it may name another origin than the listed one.

    robots.txt and canonical links often come with a theme, and still name its author's site.
    """
    if clue.source == "url" or clue.origin in ("", origin):
        return True
    if is_public(origin):
        # Sites move to https, never back, so a file that says http is only out of date.
        if origin.startswith("https:") and clue.origin.startswith("http:"):
            return False
        if _RESERVED_ORIGIN.fullmatch(clue.origin) and not same_site(clue.origin, origin):
            return clue.source in ("index", "cname")
    if not is_public(clue.origin):
        return False
    return clue.source == "index" or _rules_out_cross_submission(clue, origin, clues)


def _rules_out_cross_submission(clue: Clue, origin: str, clues: list[Clue]) -> bool:
    """Whether a clue proves the listed origin wrong. A sitemap may list another site's pages."""
    is_seconded = any(
        other.origin == clue.origin and other.source != clue.source for other in clues
    )
    is_decisive = clue.source in ("url", "cname") or not is_public(origin)
    return is_seconded or is_decisive or same_site(clue.origin, origin)
