"""The one intake of the command line, Python and the page: it gives each file its role."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from math import inf
from operator import length_hint
from typing import NamedTuple, TypeAlias

from sitemapcore.inputs.archives import (
    exchanges_in,
    is_archive,
    is_recording,
    members_of_archive,
    require_intact,
)
from sitemapcore.inputs.building import build_of, head_of, text_of
from sitemapcore.inputs.discovery import discover, is_robots, kind_of, may_be_sitemap
from sitemapcore.inputs.members import Folder, Member
from sitemapcore.inputs.recordings import Recordings, is_named_like_recording
from sitemapcore.limits import MAX_RULES_BYTES
from sitemapcore.refusal import Refusal
from sitemapcore.site.build import Build, folders_of
from sitemapcore.site.choice import SERVER_RULES, kind_of_rules
from sitemapcore.site.head import Head
from sitemapcore.site.programs import SERVER_SETTINGS

# Is called with the number of files read so far, and the share of the work that is done.
Progress: TypeAlias = Callable[[int, float], None]

_PROGRESS_STEP = 100


class Gathered(NamedTuple):
    """The files that were given or found, by their roles."""

    sitemaps: list[Member]
    robots: list[Member]
    # The pages and all other files of the folders and archives, the host's rules and recordings.
    build: Build | None
    # Why some of what was given was left out.
    refusals: list[Refusal]
    # The names of the folders and archives that have pages, but no sitemap.
    without_sitemap: list[str]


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
    site = Gathered([], [], None, [], [])
    heads: dict[str, Head | None] = {}
    texts: dict[str, str] = {}
    recordings = Recordings()
    for file in files:
        try:
            if isinstance(file, Folder):
                found = _search(file, progress, reads_pages)
            elif is_recording(file):
                found = _Found([], [], {}, {}, [file])
            elif is_archive(file):
                members = members_of_archive(file, f"{file.name}/" if names_archives else "")
                found = _search(Folder(file.name, members), progress, reads_pages)
                require_intact([*found.sitemaps, *found.robots], file.name)
            else:
                found = _loose(file)
            for recording in found.recordings:
                for done, exchange in enumerate(exchanges_in(recording), 1):
                    recordings.add(exchange, recording.name)
                    _count(done, inf, progress)
        except Refusal as refusal:
            site.refusals.append(refusal)
            continue
        site.sitemaps.extend(found.sitemaps)
        site.robots.extend(found.robots)
        site.without_sitemap.extend([file.name] if found.heads and not found.sitemaps else [])
        heads |= found.heads
        texts |= found.texts
    if recordings.responses:
        sitemaps, robots = recordings.discover()
        site = site._replace(sitemaps=site.sitemaps + sitemaps, robots=site.robots + robots)
    return site._replace(build=build_of(heads, texts, recordings.responses))


def require_one_robots_each(site: Gathered) -> None:
    """Refuses robots.txt files that differ and claim the same sitemap.

    One claims the sitemaps in and below its folder, or all of them if there are none.
    """
    branches = {tuple(folders_of(sitemap.name)) for sitemap in site.sitemaps} or {("",)}
    above = {folder for branch in branches for folder in branch}
    claims: dict[str, dict[bytes, str]] = {}
    # A recording shows to which host each belongs.
    recorded = site.build.responses if site.build else ()
    for file in (file for file in site.robots if file.name not in recorded):
        folder = folders_of(file.name)[-1]
        claims.setdefault(folder if folder in above else "", {})[file.content()] = file.name
    for branch in sorted(branches):
        rivals = dict(claim for folder in branch for claim in claims.get(folder, {}).items())
        if len(rivals) > 1:
            raise Refusal("robots.several", files=", ".join(rivals.values()))


class _Found(NamedTuple):
    """What one folder, archive or file holds."""

    sitemaps: list[Member]
    robots: list[Member]
    heads: dict[str, Head | None]
    texts: dict[str, str]
    recordings: Sequence[Member] = ()


def _loose(file: Member) -> _Found:
    if SERVER_RULES.search(file.name):
        raise Refusal("rules.server", file=file.name)
    if kind_of_rules(file.name):
        return _Found([], [], {}, {file.name: text_of(file) or ""})
    return _Found([], [file], {}, {}) if is_robots(file) else _Found([file], [], {}, {})


def _search(folder: Folder, progress: Progress, reads_pages: bool) -> _Found:
    """Takes one pass and lets go of each page, since a tar's members hold their content."""
    candidates, heads, texts = [], {}, {}
    total = length_hint(folder.members) or inf
    for done, member in enumerate(folder.members, 1):
        heads[member.name] = head_of(member) if reads_pages else None
        if (text := text_of(member)) is not None:
            texts[member.name] = text
        elif member.name.rpartition("/")[2] in SERVER_SETTINGS:
            texts[member.name] = member.read(MAX_RULES_BYTES).decode(errors="replace")
        elif may_be_sitemap(member.name):
            candidates.append(member)
        _count(done, total, progress)
    sitemaps, robots = discover(candidates, [name for name, head in heads.items() if head])
    if recordings := [file for file in candidates if _is_own_recording(file.name, heads)]:
        # The folder in which wget ran also holds the lists of addresses that wget was given.
        sitemaps = [file for file in sitemaps if kind_of(file) != "list"]
        return _Found(sitemaps, robots, heads if sitemaps else {}, texts, recordings)
    if not (sitemaps or any(heads.values())):
        raise no_sitemap(folder.name)
    return _Found(sitemaps, robots, heads, texts)


def _is_own_recording(name: str, heads: Mapping[str, Head | None]) -> bool:
    """A recording beside or below a home page is only a file that the site offers."""
    return is_named_like_recording(name) and not any(
        f"{folder}index.html" in heads for folder in folders_of(name)
    )


def no_sitemap(place: str) -> Refusal:
    return Refusal("no-sitemap", place=place) if place else Refusal("no-sitemap.among")


def _count(done: int, total: float, progress: Progress) -> None:
    if done % _PROGRESS_STEP == 0:
        progress(done, done / total)
