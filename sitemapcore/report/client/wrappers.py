"""Finds the entries that stand inside another element, where search engines may not look."""

from collections.abc import Mapping

from sitemapcore.engine.document import Document
from sitemapcore.engine.fileview import FileView
from sitemapcore.engine.placing import PlacedFault
from sitemapcore.rules.structure.names import UNKNOWN
from sitemapcore.rules.structure.schema import MISPLACED


def wrapper_name(document: Document, fault: PlacedFault) -> str | None:
    """The name of the element that a finding objects to, if that element holds entries."""
    if fault.rule.id not in (UNKNOWN.id, MISPLACED.id):
        return None
    name = document.positions.text(fault.start, fault.end)
    return name if name in wrapped_addresses(document) else None


def wrapped_addresses(document: Document) -> Mapping[str, list[str]]:
    """The addresses of the entries in each element but the root, by that element's name."""
    return document.view.cached(_by_wrapper)


def _by_wrapper(file: FileView) -> dict[str, list[str]]:
    found: dict[str, list[str]] = {}
    for block in file.blocks:
        listed = block.entries.addresses
        by_number = dict(zip(listed.numbers, listed.texts, strict=True))
        for piece in block.markup.parsed.pieces:
            addresses = [by_number[number] for number in piece.numbers if number in by_number]
            if not addresses:
                continue
            # A piece ends with its entry, so what is open after it holds that entry.
            after = piece.parsed[0].after if piece.parsed else piece.state
            # The first open element is the root.
            for name in {name for name, _ in after.open[1:]}:
                found.setdefault(name, []).extend(addresses)
    return found
