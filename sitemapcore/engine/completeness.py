"""Tells whether the addresses that were read from a file are all that it lists."""

from sitemapcore.engine.block import Block
from sitemapcore.engine.document import Document
from sitemapcore.engine.guard import ReadValue, read_values
from sitemapcore.engine.parsed_block import ParsedBlock, Region
from sitemapcore.findings import ERROR, Rule
from sitemapcore.reading import faults
from sitemapcore.reading.elements import TEXT
from sitemapcore.reading.stray import has_address
from sitemapcore.rules.structure.nodes import BARE_ADDRESS, STRAY_ADDRESS, STRAY_WITH_ADDRESS
from sitemapcore.values.urls import Url

# After each of these, some entries are missing from the file or may be.
_LOSING_ENTRIES = {
    faults.CUT_OFF,
    faults.CUT_ADDRESS,
    faults.ENDLESS,
    faults.CDATA_RUNS_ON,
    STRAY_ADDRESS,
    STRAY_WITH_ADDRESS,
    BARE_ADDRESS,
}
# The text that these point at is passed over.
_OUTSIDE_THE_ROOT = {faults.BEFORE_ROOT, faults.AFTER_ROOT, faults.OLD_TAIL, faults.LATE_ENTRIES}


def is_incomplete(document: Document) -> bool:
    """Whether a list of the file's addresses would lack any. The file must have been read."""
    if document.flaw or has_lost_entries(document):
        return True
    return document.format is not TEXT and any(map(_has_unread_address, document.blocks))


def has_lost_entries(document: Document) -> bool:
    """Whether a fault shows by itself that entries are missing. This reads nothing again."""
    if document.stopped:
        return True
    rules = (found.rule for block in document.blocks for found in block.faults)
    return document.format is not TEXT and not _LOSING_ENTRIES.isdisjoint(rules)


def _has_unread_address(block: Block) -> bool:
    if not any(map(_is_error, block.markup.counts)):
        return False
    parsed, listed = block.markup.parsed, set(block.entries.addresses.numbers)
    faulty = (piece for piece in parsed.pieces if any(map(_is_error, parsed.counts_in(piece))))
    return any(
        _most_pages_in(parsed, piece) > len(listed.intersection(piece.numbers)) for piece in faulty
    )


def _is_error(counted: tuple[object, str]) -> bool:
    subject, _ = counted
    return isinstance(subject, Rule) and subject.severity == ERROR


def _most_pages_in(block: ParsedBlock, piece: Region) -> int:
    """How many pages a piece with faulty markup may be meant to list."""
    details, convert = block.parse(piece), block.converter(piece)
    text = block.text[piece.start : convert(details.length)]
    pages = sum(map(_may_be_page, read_values(text, piece.state)))
    for rule in _OUTSIDE_THE_ROOT.intersection(details.faults):
        for fault in details.faults[rule]:
            pages += fault.fix is None and has_address(block.text[convert(fault.start) :])
    # An entry whose tags are broken may have its address anywhere, even inside a tag.
    return max(pages, len(details.entries)) if details.mended else pages


def _may_be_page(value: ReadValue) -> bool:
    is_stray_address = value.what == "value" and not value.is_field and Url(value.text).is_web
    return value.what == "entry" or (is_stray_address and not value.is_hidden)
