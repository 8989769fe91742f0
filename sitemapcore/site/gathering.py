"""The one intake of the command line, Python and the page: it gives each file its role."""

from collections.abc import Callable, Iterable
from math import inf
from operator import length_hint
from typing import NamedTuple, TypeAlias

from sitemapcore.hosting.build import Build
from sitemapcore.operations.refusal import Refusal
from sitemapcore.site.archives import is_archive, members_of_archive, require_intact
from sitemapcore.site.building import build_of, head_of, text_of
from sitemapcore.site.discovery import discover, is_robots, may_be_sitemap
from sitemapcore.site.members import Folder, Member, folders_of
from sitemapcore.syntax.head import Head

# Is called with the number of files read so far, and the share of the work that is done.
Progress: TypeAlias = Callable[[int, float], None]

_PROGRESS_STEP = 100


class Gathered(NamedTuple):
    """The files that were given or found, by their roles."""

    sitemaps: list[Member]
    robots: list[Member]
    # The pages and all other files of the folders and archives.
    build: Build | None
    # Why some folders or archives were left out.
    refusals: list[Refusal]


def quiet(files: int, share: float) -> None:
    pass


def gather(
    files: Iterable[Folder | Member],
    progress: Progress = quiet,
    *,
    reads_pages: bool = True,
    names_archives: bool = True,
) -> Gathered:
    """Looks through folders and archives. With `names_archives`, paths start with the archive's."""
    sitemaps: list[Member] = []
    robots: list[Member] = []
    heads: dict[str, Head | None] = {}
    texts: dict[str, str] = {}
    refusals = []
    for file in files:
        try:
            if isinstance(file, Folder):
                found = _search(file, progress, reads_pages)
            elif is_archive(file):
                members = members_of_archive(file, f"{file.name}/" if names_archives else "")
                found = _search(Folder(file.name, members), progress, reads_pages)
                require_intact([*found.sitemaps, *found.robots], file.name)
            else:
                (robots if is_robots(file) else sitemaps).append(file)
                continue
        except Refusal as refusal:
            refusals.append(refusal)
            continue
        sitemaps += found.sitemaps
        robots += found.robots
        heads |= found.heads
        texts |= found.texts
    return Gathered(sitemaps, robots, build_of(heads, texts), refusals)


def require_one_robots_each(site: Gathered) -> None:
    """Refuses robots.txt files that differ and claim the same sitemap.

    One claims the sitemaps in and below its folder, or all of them if there are none.
    """
    branches = {tuple(folders_of(sitemap.name)) for sitemap in site.sitemaps} or {("",)}
    above = {folder for branch in branches for folder in branch}
    claims: dict[str, dict[bytes, str]] = {}
    for file in site.robots:
        folder = folders_of(file.name)[-1]
        claims.setdefault(folder if folder in above else "", {})[file.content()] = file.name
    for branch in sorted(branches):
        rivals = dict(claim for folder in branch for claim in claims.get(folder, {}).items())
        if len(rivals) > 1:
            raise Refusal("robots.several", files=", ".join(rivals.values()))


class _Found(NamedTuple):
    """What one folder or archive holds."""

    sitemaps: list[Member]
    robots: list[Member]
    heads: dict[str, Head | None]
    texts: dict[str, str]


def _search(folder: Folder, progress: Progress, reads_pages: bool) -> _Found:
    """Takes one pass and lets go of each page, since a tar's members hold their content."""
    candidates, heads, texts = [], {}, {}
    total = length_hint(folder.members) or inf
    for done, member in enumerate(folder.members, 1):
        heads[member.name] = head_of(member) if reads_pages else None
        if (text := text_of(member)) is not None:
            texts[member.name] = text
        if may_be_sitemap(member.name):
            candidates.append(member)
        if done % _PROGRESS_STEP == 0:
            progress(done, done / total)
    sitemaps, robots = discover(candidates)
    if not sitemaps:
        place = folder.name
        raise Refusal("no-sitemap", place=place) if place else Refusal("no-sitemap.among")
    return _Found(sitemaps, robots, heads, texts)
