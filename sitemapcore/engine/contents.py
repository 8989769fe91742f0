"""The values of a block's entries, for lists and charts."""

from bisect import bisect_left
from collections.abc import Iterator

from sitemapcore.engine.block import Block
from sitemapcore.reading.characters import decode
from sitemapcore.reading.grammar import BLANKS
from sitemapcore.rules.fields import dates, hints, video
from sitemapcore.rules.fields.addresses import ALTERNATE

COLUMNS = ("loc", "lastmod", "changefreq", "priority", "images", "videos", "alternates")
_DATES = (dates.LASTMOD, dates.ATOM_DATE, dates.RSS_DATE)


def value_text(block: Block, number: int) -> str:
    piece, hole = block.hole_of(number)
    raw = block.raw_value(number)
    literal = block.plans[piece].fields[hole].written_as == "literal"
    return (raw if literal else decode(raw)).strip(BLANKS)


def entry_rows(block: Block) -> Iterator[tuple[str | int, ...]]:
    """One row of `COLUMNS` for each entry that has an address."""
    for plan, first in zip(block.plans, block.first_values, strict=False):
        for listing in plan.listings:
            low, high = (bisect_left(plan.holes, (edge,)) for edge in listing.entry)
            fields = plan.fields[low:high]
            texts = [
                next(
                    (value_text(block, first + low + fields.index(f)) for f in kind if f in fields),
                    "",
                )
                for kind in (_DATES, (hints.CHANGEFREQ,), (hints.PRIORITY,))
            ]
            images = sum(name.endswith(":loc") for name in plan.names[low:high])
            images -= plan.names[listing.hole].endswith(":loc")
            counts = images, fields.count(video.TITLE), fields.count(ALTERNATE)
            yield value_text(block, first + listing.hole), *texts, *counts
