"""What a file should be called, and where it should be published."""

from typing import Literal
from urllib.parse import quote

from sitemapcore.bridge.protocol import Publication
from sitemapcore.engine.document import Document
from sitemapcore.engine.fileset import FileSet
from sitemapcore.hosting.evidence import Source
from sitemapcore.patterns import pattern
from sitemapcore.rules.across.blocked import ban_on
from sitemapcore.syntax.urls import folder_of

_BASES: dict[Source, Literal["given", "listed", "guessed"]] = {
    "url": "given",
    "index": "listed",
    "robots": "listed",
}
_TEXT_ENDING = pattern(r"(?i)(?:\.(?!gz$)\w+)?(\.gz)?$")


def _base_name(document: Document) -> str:
    return document.name.rpartition("/")[2]


def proper_name(document: Document) -> str:
    """The file's name without folders. A text sitemap's ends in .txt, even if it was pasted."""
    name = _base_name(document)
    if document.format.kind != "text" or name.removesuffix(".gz").endswith(".txt"):
        return name
    return _TEXT_ENDING.sub(r".txt\1", name, count=1)


def publication(files: FileSet, document: Document) -> Publication | None:
    setting = files.settings.get(document)
    if not (setting and (found := setting.publication) and found.address):
        return None
    address, basis = found.address, _BASES.get(found.source, "guessed")
    if not setting.site and basis != "listed" and address != files.url:
        address = folder_of(address) + quote(proper_name(document), errors="replace")
        basis = "guessed"
    # A crawler that may not fetch the index never learns of its files.
    top = files.settings[files.links.top(document)].publication or found
    blocked = next((other for other in (top.address, address) if ban_on(other, setting)), None)
    return {"address": address, "basis": basis, "blocked": blocked, "isInRobots": found.is_named}
