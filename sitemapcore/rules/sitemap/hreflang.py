"""Rules about the hreflang links of one entry."""

from collections.abc import Iterator

from sitemapcore.rules.registry import Setting, entry_rule
from sitemapcore.rules.sitemap.hreflang_links import faults_within
from sitemapcore.rules.sitemap.linking import linking_entries
from sitemapcore.rules.structure.links import ALTERNATE
from sitemapcore.rules.structure.marks import Topic
from sitemapcore.rules.view import Entries, ValueFault


@entry_rule
def _within_entries(entries: Entries, setting: Setting) -> Iterator[ValueFault]:
    if not (linking := entries.cached(linking_entries)):
        return
    values = entries.values(ALTERNATE)
    # Where two entries have run together, the links of the second are no repeats.
    unsure, codes = entries.marked(Topic.UNSURE_ENTRY), values.codes
    for _, page, links, start in (one for one in linking if one.entry not in unsure):
        for at, fault in faults_within(page, links, codes[start : start + len(links.codes)]):
            yield values.numbers[start + at], fault
