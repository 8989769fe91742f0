"""The one intake of the command line, Python and the page: it gives each file its role.

The code for folders, archives and recordings is loaded only when one is given.
"""

from collections.abc import Iterable, Sequence
from math import inf
from typing import TYPE_CHECKING, NamedTuple

from sitemapcore.hosts import SERVER_RULES, kind_of_rules
from sitemapcore.inputs.kinds import (
    is_archive,
    is_recording,
    is_robots,
)
from sitemapcore.inputs.members import (
    Folder,
    Member,
    Progress,
    count_progress,
    quiet,
)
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
    """Looks through folders and archives. With `names_archives`, paths start with the archive's."""
    site = Gathered([], [], None, [], [])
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
        site.without_sitemap.extend([file.name] if found.heads and not found.sitemaps else [])
        heads |= found.heads
        texts |= found.texts
    if not (heads or texts or recordings):
        return site
    from sitemapcore.inputs.building import build_of

    if recordings:
        sitemaps, robots = recordings.discover()
        site = site._replace(sitemaps=site.sitemaps + sitemaps, robots=site.robots + robots)
    return site._replace(build=build_of(heads, texts, recordings.responses if recordings else {}))


class Found(NamedTuple):
    """What one folder, archive or file holds."""

    sitemaps: list[Member]
    robots: list[Member]
    heads: "dict[str, Head | None]"
    texts: dict[str, str]
    recordings: Sequence[Member] = ()


def _found_in(
    file: Folder | Member, progress: Progress, reads_pages: bool, names_archives: bool
) -> Found:
    if isinstance(file, Member) and is_recording(file):
        return Found([], [], {}, {}, [file])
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
    if SERVER_RULES.search(file.name):
        raise Refusal("rules.server", file=file.name)
    if kind_of_rules(file.name):
        from sitemapcore.inputs.building import text_of

        return Found([], [], {}, {file.name: text_of(file) or ""})
    return Found([], [file], {}, {}) if is_robots(file) else Found([file], [], {}, {})


def _with_recordings(
    known: "Recordings | None", files: Iterable[Member], progress: Progress
) -> "Recordings":
    from sitemapcore.inputs.archives import exchanges_in
    from sitemapcore.inputs.recordings import Recordings

    recordings = known or Recordings()
    for file in files:
        for done, exchange in enumerate(exchanges_in(file), 1):
            recordings.add(exchange, file.name)
            count_progress(done, inf, progress)
    return recordings
