"""Looks through one folder or archive for its sitemaps, pages, rules and recordings."""

from collections.abc import Mapping
from math import inf
from operator import length_hint

from sitemapcore.inputs.building import head_of, text_of
from sitemapcore.inputs.discovery import discover
from sitemapcore.inputs.gathering import Found, Gathered
from sitemapcore.inputs.kinds import (
    is_named_like_recording,
    kind_of,
    may_be_sitemap,
)
from sitemapcore.inputs.members import Folder, Progress, count_progress
from sitemapcore.limits import MAX_RULES_BYTES
from sitemapcore.refusal import Refusal, no_sitemap
from sitemapcore.site.build import folders_of
from sitemapcore.site.head import Head
from sitemapcore.site.programs import SERVER_SETTINGS


def search_folder(folder: Folder, progress: Progress, reads_pages: bool) -> Found:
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
        count_progress(done, total, progress)
    sitemaps, robots = discover(candidates, [name for name, head in heads.items() if head])
    if recordings := [file for file in candidates if _is_own_recording(file.name, heads)]:
        # The folder in which wget ran also holds the lists of addresses that wget was given.
        sitemaps = [file for file in sitemaps if kind_of(file) != "list"]
        return Found(sitemaps, robots, heads if sitemaps else {}, texts, recordings)
    if not (sitemaps or any(heads.values())):
        raise no_sitemap(folder.name)
    return Found(sitemaps, robots, heads, texts)


def _is_own_recording(name: str, heads: Mapping[str, Head | None]) -> bool:
    """A recording beside or below a home page is only a file that the site offers."""
    return is_named_like_recording(name) and not any(
        f"{folder}index.html" in heads for folder in folders_of(name)
    )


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
