"""The hreflang links of each entry."""

from bisect import bisect_right
from typing import NamedTuple

from sitemapcore.rules.sitemap.hreflang_links import Links, usual_code
from sitemapcore.rules.structure.links import ALTERNATE
from sitemapcore.rules.view import Entries


class Linking(NamedTuple):
    """An entry that has links."""

    entry: int
    # Its address, or "".
    page: str
    links: Links
    # The index of its first link among all the links of the block.
    start: int


def linking_entries(entries: Entries) -> list[Linking]:
    if not (links := entries.values(ALTERNATE)):
        return []
    pages = dict(zip((listed := entries.addresses).entries, listed.meanings, strict=True))
    usual = {code: usual_code(code) for code in set(links.codes)}
    codes, targets = tuple(map(usual.__getitem__, links.codes)), tuple(links.meanings)
    linking, start, owners = [], 0, links.entries
    while start < len(owners):
        entry = owners[start]
        end = bisect_right(owners, entry, start)
        entry_links = Links(codes[start:end], targets[start:end])
        linking.append(Linking(entry, pages.get(entry, ""), entry_links, start))
        start = end
    return linking
