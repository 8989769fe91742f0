"""What a file should be called, and where it should be published."""

from typing import Literal
from urllib.parse import quote

from sitemapcore.bridge.protocol import Publication
from sitemapcore.engine.document import Document
from sitemapcore.engine.fileset import FileSet
from sitemapcore.patterns import pattern
from sitemapcore.values.urls import folder_of

_TEXT_ENDING = pattern(r"(?i)(?:\.(?!gz$)\w+)?(\.gz)?$")


def _base_name(document: Document) -> str:
    return document.name.rpartition("/")[2]


def proper_name(document: Document) -> str:
    """The file's name without folders. A text sitemap's ends in .txt, even if it was pasted."""
    name = "robots.txt" if document.role == "robots" else _base_name(document)
    if document.format.kind != "text" or name.removesuffix(".gz").endswith(".txt"):
        return name
    return _TEXT_ENDING.sub(r".txt\1", name, count=1)


def publication(files: FileSet, document: Document) -> Publication | None:
    """Where the file is published and how that is known, or None if its site is unknown."""
    setting = files.settings.get(document)
    if not (setting and setting.address):
        return None
    address, found = setting.address, setting.publication
    basis: Literal["given", "listed", "named", "built", "guessed"]
    if document in files.listings.listed:
        basis = "listed"
    elif address == files.url:
        basis = "given"
    elif address == files.listings.named.get(document):
        basis = "named"
    elif setting.site:
        basis = "built"
    else:
        basis = "guessed"
        address = folder_of(address) + quote(proper_name(document), errors="replace")
    # A crawler that may not fetch the index never learns of its files.
    top = files.settings[files.listings.top(document)].address
    blocked = next((other for other in (top, address) if setting.ban_on(other)), None)
    is_in_robots = bool(found and found.is_named)
    return {
        "address": address,
        "basis": basis,
        "blocked": blocked,
        "isInRobots": is_in_robots,
        "isServed": bool(found and found.source == "recording"),
    }
