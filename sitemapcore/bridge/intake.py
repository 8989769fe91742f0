"""Tells the page what was gathered from its uploads, as plain data."""

import json
from collections.abc import Callable, Iterable
from typing import TypeAlias

from sitemapcore.bridge import protocol
from sitemapcore.bridge.uploads import Uploads
from sitemapcore.hosting.build import Build
from sitemapcore.operations.refusal import Refusal
from sitemapcore.site.building import build_of
from sitemapcore.site.gathering import gather
from sitemapcore.site.members import Member
from sitemapcore.site.opening import robots_text
from sitemapcore.syntax.head import Head
from sitemapcore.wording.catalogue import Catalogue

# Hands the page a file that came out of an archive, and returns the number that the page gives it.
Keep: TypeAlias = Callable[[bytes], int]
# Is called with the share of the pages that has been read.
Progress: TypeAlias = Callable[[float], None]


def take_in(uploads: Uploads, keep: Keep, progress: Progress, words: Catalogue) -> protocol.Intake:
    """A folder or archive that is refused does not keep the other uploads from being opened."""

    def taken(file: Member) -> protocol.Taken:
        number = uploads.numbers.get(file)
        return {"name": file.name, "content": keep(file.content()) if number is None else number}

    inputs = uploads.inputs()
    site = gather(inputs, lambda _, share: progress(share), names_archives=len(inputs) > 1)
    refusals, robots = site.refusals, None
    try:
        robots = _only_robots([file for file in site.robots if file.name not in uploads.unreadable])
    except Refusal as refusal:
        refusals.append(refusal)
    return {
        "sitemaps": [taken(file) for file in site.sitemaps if file.name not in uploads.unreadable],
        "robots": robots,
        "refusals": [words.say(refusal.key, refusal.params) for refusal in refusals],
        "unreadable": sorted(uploads.unreadable),
        "build": json.dumps([site.build.heads, site.build.texts]) if site.build else None,
    }


def _only_robots(files: list[Member]) -> protocol.RobotsFile | None:
    """The page has room for one robots.txt, which governs all open files."""
    names = {robots_text(file.name, file.content()): file.name for file in files}
    if len(names) > 1:
        raise Refusal("robots.several", files=", ".join(names.values()))
    for text, name in names.items():
        return {"name": name, "text": text}
    return None


def build_from(builds: Iterable[str]) -> Build | None:
    """Restores a build from the JSON that the page keeps, so undo and restart reread no file."""
    heads: dict[str, Head | None] = {}
    texts: dict[str, str] = {}
    for fields_by_name, more_texts in map(json.loads, builds):
        for name, fields in fields_by_name.items():
            head = fields and Head(*fields)
            # JSON has turned the tuple into a list.
            heads[name] = head and head._replace(assets=tuple(head.assets))
        texts |= more_texts
    return build_of(heads, texts)
