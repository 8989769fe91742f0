"""Adds entries to a file in the file's own layout, and takes files out of their index."""

from collections.abc import Collection, Iterable, Iterator, Mapping

from sitemapcore.engine.document import Document
from sitemapcore.engine.fileset import FileSet
from sitemapcore.engine.placing import entry_removal
from sitemapcore.engine.storage import Change
from sitemapcore.operations.requirements import require_well_formed
from sitemapcore.patterns import pattern
from sitemapcore.reading.characters import escape
from sitemapcore.reading.elements import SITEMAP, TEXT
from sitemapcore.refusal import Refusal
from sitemapcore.rules.robots.lines import sitemap_lines
from sitemapcore.rules.structure.schema import Topic
from sitemapcore.rules.view import Entries
from sitemapcore.values.urls import folder_of, origin_of

# The blanks and the name of an entry's start tag, and the blanks after it.
_ENTRY_START = pattern(r"(\s*+)<([^\s>/]++)[^>]*+>(\s*+)")
_BEFORE_END_TAG = pattern(r"(?<=>)(\s*+)</[^<>]*+>\Z")


def additions(files: FileSet, pages: Mapping[Document, list[str]]) -> dict[Document, list[Change]]:
    """The changes that list some pages, each in the sitemap that has its neighbours.

    `pages` has their addresses, by the sitemap whose findings report them as unlisted.
    """
    chosen: dict[Document, list[str]] = {}
    for reporter, addresses in pages.items():
        site = files.settings[reporter].site
        sitemaps = [
            d for d, setting in files.settings.items() if setting.site == site and _takes_pages(d)
        ]
        if not sitemaps:
            raise Refusal("no-room")
        # A sitemap that nothing names may be a leftover, which no crawler would read.
        sitemaps = [d for d in sitemaps if files.listings.mentions(d)] or sitemaps
        homes: dict[str, Document] = {}
        for address in addresses:
            if (folder := folder_of(address.removesuffix("/"))) not in homes:
                homes[folder] = _home_of(folder, sitemaps)
            chosen.setdefault(homes[folder], []).append(address)
    for document in chosen:
        require_well_formed(document, files.ledgers[document])
    return {document: [_appended(document, addresses)] for document, addresses in chosen.items()}


def _takes_pages(document: Document) -> bool:
    is_news = any(entries.has(Topic.ARTICLE) for entries in document.view.entries)
    return document.format in (SITEMAP, TEXT) and document.entries > 0 and not is_news


def _home_of(folder: str, sitemaps: list[Document]) -> Document:
    """The sitemap with the most pages in that folder, or else in the nearest one above it."""
    while len(sitemaps) > 1 and len(folder) > len(origin_of(folder)) + 1:
        counts = [sum(d.view.by_block(_count_below, folder)) for d in sitemaps]
        if any(counts):
            return sitemaps[counts.index(max(counts))]
        folder = folder_of(folder[:-1])
    return max(sitemaps, key=lambda d: (any(d.view.by_block(_has, folder)), d.entries))


def _count_below(entries: Entries, folder: str) -> int:
    return entries.addresses.joined.count(f"\0{folder}")


def _has(entries: Entries, address: str) -> bool:
    return f"\0{address}\0" in entries.addresses.joined


def _appended(document: Document, addresses: Iterable[str]) -> Change:
    """The change that adds entries after a file's last one."""
    blocks = zip(reversed(document.blocks), reversed(document.positions.starts), strict=True)
    spans = ((base, block.markup.parsed.entry_spans) for block, base in blocks)
    start, end = next((base + found[-1][0], base + found[-1][1]) for base, found in spans if found)
    last = document.positions.text(start, end)
    if document.format is TEXT:
        end = start + len(last.rstrip("\r\n"))
        return end, end, "".join(document.newline + address for address in addresses)
    return end, end, _entries_like(last, addresses)


def _entries_like(model: str, addresses: Iterable[str]) -> str:
    """New entries with the indentation and prefix of `model`. They have no date."""
    opening, closing = _ENTRY_START.match(model), _BEFORE_END_TAG.search(model)
    assert opening, "an entry starts with its tag"
    lead, name, inner = opening.groups()
    loc, outer = name[: name.find(":") + 1] + "loc", closing[1] if closing else ""
    return "".join(
        f"{lead}<{name}>{inner}<{loc}>{escape(address)}</{loc}>{outer}</{name}>"
        for address in addresses
    )


def relisting(
    files: FileSet, replaced: Mapping[Document, Collection[str]]
) -> Iterator[tuple[Document, list[Change]]]:
    """Makes indexes and robots.txt name other addresses, or none, in place of some files."""
    for index, children in files.listings.children.items():
        new = {
            url: replaced[child] for url, child in children.items() if child and child in replaced
        }
        if new:
            yield index, list(_in_index(index, new))
    named = {files.listings.named[d]: replaced[d] for d in replaced if d in files.listings.named}
    for robots in (document for key, document in files.robots.items() if key is not None):
        text, changes = robots.text, list[Change]()
        for address, (start, end) in sitemap_lines(text):
            if address in named:
                first, after = text.rfind("\n", 0, start) + 1, text.find("\n", end) + 1 or len(text)
                lines = (f"Sitemap: {other}{robots.newline}" for other in named[address])
                changes.append((first, after, "".join(lines)))
        if changes:
            yield robots, changes


def _in_index(index: Document, new: Mapping[str, Collection[str]]) -> Iterator[Change]:
    for block, base in zip(index.blocks, index.positions.starts, strict=True):
        listed, parsed = block.entries.addresses, block.markup.parsed
        for number, address in zip(listed.numbers, listed.meanings, strict=True):
            for start, end, _ in entry_removal(parsed, number) if address in new else ():
                yield base + start, base + end, _entries_like(parsed.text[start:end], new[address])
