"""Looks through one folder or archive for its sitemaps, pages, rules and recordings."""

from collections.abc import Mapping
from math import inf
from operator import length_hint

from sitemapcore.inputs.building import head_of, text_of
from sitemapcore.inputs.discovery import discover
from sitemapcore.inputs.kinds import is_named_like_recording, kind_of, may_be_sitemap
from sitemapcore.inputs.members import Folder, Found, Progress, count_progress
from sitemapcore.limits import MAX_RULES_BYTES
from sitemapcore.refusal import no_sitemap
from sitemapcore.site.build import folders_of
from sitemapcore.site.head import Head
from sitemapcore.site.programs import SERVER_SETTINGS


def search_folder(folder: Folder, progress: Progress, reads_pages: bool) -> Found:
    """Gives each file of a folder its role, and refuses a folder with nothing to check.

    It goes through the files once and keeps no page, since a tar's members hold their content.
    """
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
    """Whether a file is a recording of the site.

    A recording that lies beside or below a home page is only a download that the site offers.
    """
    if not is_named_like_recording(name):
        return False
    return not any(f"{folder}index.html" in heads for folder in folders_of(name))
