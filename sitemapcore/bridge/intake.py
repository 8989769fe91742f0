"""Tells the page what was gathered from its uploads, as plain data."""

from collections.abc import Callable, Container, Sequence
from typing import TypeAlias

from sitemapcore.bridge import protocol
from sitemapcore.bridge.stray_bytes import with_stand_ins
from sitemapcore.bridge.uploads import Uploads
from sitemapcore.inputs.building import build_as_json
from sitemapcore.inputs.gathering import Gathered, gather, require_one_robots_each
from sitemapcore.inputs.members import Folder, Member
from sitemapcore.refusal import Refusal
from sitemapcore.wording.catalogue import Catalogue

# Hands the page a file that came out of an archive, and returns the number that the page gives it.
Keep: TypeAlias = Callable[[bytes], int]
# Is called with the share of the pages that has been read.
ShowShare: TypeAlias = Callable[[float], None]


def take_in(uploads: Uploads, keep: Keep, progress: ShowShare, words: Catalogue) -> protocol.Intake:
    """Finds what there is to open among the uploads.

    A folder or archive that is refused does not keep the other uploads from being opened.
    """

    def taken(file: Member) -> protocol.Taken:
        number = uploads.numbers.get(file)
        return {"name": file.name, "content": keep(file.content()) if number is None else number}

    inputs = uploads.inputs()
    site = gather(inputs, lambda _, share: progress(share), names_archives=len(inputs) > 1)
    refusals, robots = site.refusals, []
    try:
        robots = _robots_files(site, uploads.unreadable)
    except Refusal as refusal:
        refusals.append(refusal)
    return {
        "sitemaps": [taken(file) for file in site.sitemaps if file.name not in uploads.unreadable],
        "robots": robots,
        "refusals": [words.say(refusal.key, refusal.params) for refusal in refusals],
        "unreadable": sorted(uploads.unreadable),
        "build": build_as_json(site.build) if site.build else None,
        "withoutSitemap": _without_sitemap(site, robots),
        "areLists": bool(refusals) and not site.sitemaps and _are_lists(inputs),
    }


def _are_lists(inputs: Sequence[Folder | Member]) -> bool:
    """Whether the uploads are lists of pages, such as the zip that Search Console gives."""
    from sitemapcore.inputs.lists.address_lists import NO_SITE, read_lists
    from sitemapcore.inputs.lists.list_files import holds_lists

    try:
        return holds_lists(inputs) and bool(read_lists(inputs, NO_SITE).addresses)
    except Refusal:
        return False


def _without_sitemap(site: Gathered, robots: list[protocol.RobotsFile]) -> protocol.Bare | None:
    """Describes a folder that has pages but no sitemap, so that one can be created for it."""
    if not (site.without_sitemap and site.build):
        return None
    from sitemapcore.operations.create import likely_address, root_of

    address = likely_address(site.build, robots[0]["text"] if robots else "")
    name = site.without_sitemap[0]
    return {"name": name, "root": root_of(site.build, f"{name}/"), "address": address}


def _robots_files(site: Gathered, unreadable: Container[str]) -> list[protocol.RobotsFile]:
    """The site's robots.txt files. Raises `Refusal` for two of one site, or one that is no text."""
    require_one_robots_each(site)
    return [
        {"name": file.name, "text": with_stand_ins(file.name, file.content())}
        for file in site.robots
        if file.name not in unreadable
    ]
