"""Rules that compare the hreflang links within one entry."""

from bisect import bisect_right
from collections.abc import Iterator
from typing import NamedTuple

from sitemapcore.findings import INFO, TAG, WARNING, Fix, rule
from sitemapcore.rules.across.registry import Setting, entry_rule
from sitemapcore.rules.structure.links import ALTERNATE
from sitemapcore.rules.structure.marks import Topic
from sitemapcore.rules.view import Entries, ValueFault

CONFLICT = rule("hreflang-conflict", WARNING)
REPEAT = CONFLICT.variant("repeat", INFO)
ALL_THE_SAME = rule("hreflang-all-same", WARNING)

DEFAULT = "x-default"


class Links(NamedTuple):
    """The hreflang links of one entry. Codes are in lower case; an address with an error is ""."""

    codes: tuple[str, ...]
    targets: tuple[str, ...]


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
    usual = {code: code.lower().replace("_", "-") for code in set(links.codes)}
    codes, targets = tuple(map(usual.__getitem__, links.codes)), tuple(links.meanings)
    linking, start, owners = [], 0, links.entries
    while start < len(owners):
        entry = owners[start]
        end = bisect_right(owners, entry, start)
        entry_links = Links(codes[start:end], targets[start:end])
        linking.append(Linking(entry, pages.get(entry, ""), entry_links, start))
        start = end
    return linking


@entry_rule
def _within_entries(entries: Entries, setting: Setting) -> Iterator[ValueFault]:
    values = entries.values(ALTERNATE)
    linking = entries.cached(linking_entries)
    # Where two entries have run together, the links of the second are no repeats.
    unsure = entries.marked(Topic.UNSURE_ENTRY) if linking else ()
    for _, page, (codes, targets), start in (one for one in linking if one.entry not in unsure):
        if len(set(codes)) < len(codes):
            firsts: dict[str, int] = {}
            for at, (code, url) in enumerate(zip(codes, targets, strict=True)):
                if (first := firsts.setdefault(code, at)) == at or not (url and targets[first]):
                    continue
                number, written = values.numbers[start + at], values.codes[start + at]
                if url == targets[first]:
                    yield number, REPEAT.at(TAG, Fix(True, (), "remove-element"), code=written)
                else:
                    yield number, CONFLICT.at(TAG, code=written, other=targets[first])
        if page and targets.count(page) > 1 and (at := _second_language(page, codes, targets)):
            yield values.numbers[start + at], ALL_THE_SAME.at(TAG)


def _second_language(page: str, codes: tuple[str, ...], targets: tuple[str, ...]) -> int:
    """If all languages lead to the page itself, the index of the second one's link; else 0.

    Regions of one language do not count as a second, since one page may serve them all.
    """
    named = [(at, code.partition("-")[0]) for at, code in enumerate(codes) if code != DEFAULT]
    if any(targets[at] != page for at, _ in named):
        return 0
    return next((at for at, language in named if language != named[0][1]), 0)
