"""Sorts the files that any door is given into sitemaps, robots.txt files and the site's build.

The code for folders, archives and recordings is loaded only when one is given.
"""

from collections.abc import Iterable
from math import inf
from typing import TYPE_CHECKING, NamedTuple

from sitemapcore.hosts import SERVER_RULES, kind_of_rules
from sitemapcore.inputs.kinds import is_archive, is_recording, is_robots
from sitemapcore.inputs.members import Folder, Found, Member, Progress, count_progress, quiet
from sitemapcore.refusal import Refusal

if TYPE_CHECKING:
    from sitemapcore.inputs.recordings import Recordings
    from sitemapcore.site.build import Build
    from sitemapcore.site.head import Head


class Gathered(NamedTuple):
    """The files that were given or found, by their roles."""

    sitemaps: list[Member]
    robots: list[Member]
    # The pages and all other files of the folders and archives, the host's rules and recordings.
    build: "Build | None"
    # Why some of what was given was left out.
    refusals: list[Refusal]
    # The names of the folders and archives that have pages, but no sitemap.
    without_sitemap: list[str]


def gather(
    files: Iterable[Folder | Member],
    progress: Progress = quiet,
    *,
    reads_pages: bool = True,
    names_archives: bool = True,
) -> Gathered:
    """Looks through files, folders, archives and recordings, and gives each file its role.

    With `names_archives`, the path of a file in an archive starts with the archive's name.
    """
    site = Gathered(sitemaps=[], robots=[], build=None, refusals=[], without_sitemap=[])
    heads: dict[str, Head | None] = {}
    texts: dict[str, str] = {}
    recordings: Recordings | None = None
    for file in files:
        try:
            found = _found_in(file, progress, reads_pages, names_archives)
            if found.recordings:
                recordings = _with_recordings(recordings, found.recordings, progress)
        except Refusal as refusal:
            site.refusals.append(refusal)
            continue
        site.sitemaps.extend(found.sitemaps)
        site.robots.extend(found.robots)
        if found.heads and not found.sitemaps:
            site.without_sitemap.append(file.name)
        heads |= found.heads
        texts |= found.texts
    if not (heads or texts or recordings):
        return site
    from sitemapcore.inputs.building import build_of

    if recordings:
        sitemaps, robots = recordings.discover()
        site = site._replace(sitemaps=site.sitemaps + sitemaps, robots=site.robots + robots)
    return site._replace(build=build_of(heads, texts, recordings.responses if recordings else {}))


def require_one_robots_each(site: Gathered) -> None:
    """Refuses robots.txt files that differ and would govern the same sitemap.

    A robots.txt governs the sitemaps in and below its folder, or all of them if none is there.
    """
    from sitemapcore.site.build import folders_of

    # For each sitemap, the folders from the top down to its own.
    branches = {tuple(folders_of(sitemap.name)) for sitemap in site.sitemaps} or {("",)}
    above_sitemaps = {folder for branch in branches for folder in branch}
    # For each folder, the names of the robots.txt files that govern it, by their contents.
    claims: dict[str, dict[bytes, str]] = {}
    for file in site.robots:
        # A recorded robots.txt is never in doubt, since its address shows its host.
        if site.build and file.name in site.build.responses:
            continue
        folder = folders_of(file.name)[-1]
        governed = folder if folder in above_sitemaps else ""
        claims.setdefault(governed, {})[file.content()] = file.name
    for branch in sorted(branches):
        rivals = dict(claim for folder in branch for claim in claims.get(folder, {}).items())
        if len(rivals) > 1:
            raise Refusal("robots.several", files=", ".join(rivals.values()))


def _found_in(
    file: Folder | Member, progress: Progress, reads_pages: bool, names_archives: bool
) -> Found:
    if isinstance(file, Member) and is_recording(file):
        return Found([], [], {}, {}, recordings=[file])
    if isinstance(file, Member) and not is_archive(file):
        return _loose(file)
    from sitemapcore.inputs.archives import members_of_archive, require_intact
    from sitemapcore.inputs.folders import search_folder

    if isinstance(file, Folder):
        return search_folder(file, progress, reads_pages)
    members = members_of_archive(file, f"{file.name}/" if names_archives else "")
    found = search_folder(Folder(file.name, members), progress, reads_pages)
    require_intact([*found.sitemaps, *found.robots], file.name)
    return found


def _loose(file: Member) -> Found:
    """The role of a file that was given by itself, and is no archive or recording."""
    if SERVER_RULES.search(file.name):
        raise Refusal("rules.server", file=file.name)
    if kind_of_rules(file.name):
        from sitemapcore.inputs.building import text_of

        return Found(sitemaps=[], robots=[], heads={}, texts={file.name: text_of(file) or ""})
    if is_robots(file):
        return Found(sitemaps=[], robots=[file], heads={}, texts={})
    return Found(sitemaps=[file], robots=[], heads={}, texts={})


def _with_recordings(
    known: "Recordings | None", files: Iterable[Member], progress: Progress
) -> "Recordings":
    """Adds the answers in some recordings to those that are known."""
    from sitemapcore.inputs.archives import exchanges_in
    from sitemapcore.inputs.recordings import Recordings

    recordings = known or Recordings()
    for file in files:
        for done, exchange in enumerate(exchanges_in(file), 1):
            recordings.add(exchange, file.name)
            count_progress(done, inf, progress)
    return recordings
