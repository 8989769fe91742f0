"""Addresses of sitemaps that the user has yet to save and open. The page shows them as links."""

from collections.abc import Iterator
from heapq import nsmallest
from itertools import islice
from typing import Literal, cast

from sitemapcore.bridge import protocol
from sitemapcore.engine.document import Document
from sitemapcore.engine.fileset import FileSet
from sitemapcore.findings import Rule
from sitemapcore.operations.download import download_command, unopened_addresses
from sitemapcore.patterns import pattern
from sitemapcore.reading import faults
from sitemapcore.reading.elements import INDEX
from sitemapcore.reading.grammar import BLANKS, BOM
from sitemapcore.reading.sniff import WINDOW

_MOST_SHOWN = 100
_MOST_STRAYS = 10
_MOST_UNPAIRED = 1_000
_ROW_WITH_PATH = pattern(r'(?m)^"?/(?![/*])')
_NO_SITEMAP = {faults.NOT_SITEMAP.id, faults.EMPTY.id}


def leads(files: FileSet, document: Document) -> protocol.Leads:
    """What the text in the editor tells of where the sitemap is, if it is none itself."""
    causes = {fault.rule for fault in document.opening_faults}
    pasted = _given_instead(files, causes)
    text = document.positions.text(0, WINDOW) if pasted else ""
    named = _named_in(text) if faults.ROBOTS_FILE in causes else files.listings.announced
    return {
        "isSitemap": not (document.stopped and any(cause.id in _NO_SITEMAP for cause in causes)),
        "pasted": pasted,
        "address": text.strip(BLANKS + BOM) if pasted == "address" else "",
        "named": nsmallest(_MOST_SHOWN, named),
    }


def is_export(document: Document) -> bool:
    """Whether the text is a table of addresses, or has rows of paths as analytics write them."""
    causes = {fault.rule for fault in document.opening_faults}
    if faults.NOT_SITEMAP in causes:
        return len(_ROW_WITH_PATH.findall(document.positions.text(0, WINDOW))) > 1
    return faults.TABLE in causes


def _given_instead(
    files: FileSet, causes: set[Rule]
) -> Literal["address", "robots", "message"] | None:
    """What the user gave in place of a sitemap, if it is one of the usual mistakes."""
    if causes & {faults.LONE_ADDRESS, faults.SITE_ADDRESS}:
        return "address"
    # Either it was pasted as a sitemap, or it was opened and no sitemap has come yet.
    if faults.ROBOTS_FILE in causes or not files.documents:
        return "robots"
    return "message" if faults.CONSOLE_MESSAGE in causes else None


def _named_in(robots: str) -> set[str]:
    from sitemapcore.rules.robots.lines import named_sitemaps

    return set(named_sitemaps(robots))


def unpaired(files: FileSet, document: Document) -> list[str]:
    """The listed addresses that have no file yet, one of which may be this file's.

    There are none if an index or a robots.txt names the file already.
    """
    listings = files.listings
    is_paired_by_core = files.listings.mentions(document) and not document.view.paired
    if document.role == "robots" or is_paired_by_core:
        return []
    # An index is seldom listed in another.
    indexes = listings.children if document.format is not INDEX else ()
    children = (child for index in indexes for child in files.settings[index].children.items())
    free = (address for address, child in children if not child.is_open)
    addresses = set(islice(free, _MOST_UNPAIRED))
    # A robots.txt in the options goes with one pasted text, whose screen is to stay simple.
    has_robots_file = bool(files.robots) and None not in files.robots
    if has_robots_file and not addresses and _is_loose(files, document):
        addresses = set(listings.announced).difference(listings.named.values())
    return nsmallest(_MOST_UNPAIRED, addresses)


def _is_loose(files: FileSet, document: Document) -> bool:
    """Whether the file came by itself, and not in a built site. Only then may it be renamed."""
    return not (files.build and document.name in files.build)


def _strays(files: FileSet) -> Iterator[int]:
    """The numbers of the sitemaps that nothing lists, and that may be renamed downloads."""
    for file, document in files.documents.items():
        is_stray = not files.listings.mentions(document) and _is_loose(files, document)
        if is_stray and document.format is not INDEX:
            yield cast(int, file)


def _is_recorded(files: FileSet, document: Document) -> bool:
    return files.build is not None and document.name in files.build.responses


def unopened(files: FileSet) -> protocol.Unopened | None:
    """The sitemaps that an open index lists and that the user has yet to download."""
    first = list(islice(unopened_addresses(files), _MOST_SHOWN + 1))
    # With a recording, the one next step is to record them too.
    if not first or any(_is_recorded(files, document) for document in files.documents.values()):
        return None
    is_cut = len(first) > _MOST_SHOWN
    return {
        "first": first[:_MOST_SHOWN],
        "isCut": is_cut,
        "command": "" if is_cut else download_command(first),
        "strays": list(islice(_strays(files), _MOST_STRAYS)),
    }


def command(files: FileSet) -> str:
    """The shell command that downloads all the listed sitemaps that are not open."""
    return download_command(unopened_addresses(files))
