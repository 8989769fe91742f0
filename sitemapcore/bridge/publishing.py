"""What a file should be called, and where it should be published."""

from urllib.parse import quote, unquote

from sitemapcore.bridge.protocol import Publication
from sitemapcore.engine.document import Document
from sitemapcore.engine.fileset import FileSet
from sitemapcore.patterns import pattern
from sitemapcore.syntax.urls import Url, folder_of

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
    result: Publication
    if listed := files.links.addresses.get(document):
        result = {"address": listed, "basis": "listed", "blocked": None}
    elif _is_given(files, document):
        result = {"address": files.url, "basis": "given", "blocked": None}
    elif origin := files.settings[document].usual_origin:
        guess = folder_of(files.url or f"{origin}/") + quote(
            proper_name(document), errors="replace"
        )
        result = {"address": guess, "basis": "guessed", "blocked": None}
    else:
        return None
    # A crawler that may not fetch the index never learns of its files.
    for address in (result["address"], files.url):
        if files.sitemap_faults(address):
            result["blocked"] = address
    return result


def _is_given(files: FileSet, document: Document) -> bool:
    """Whether the address option means this file. Of several files, it can mean only one."""
    if not files.url:
        return False
    claimants = [d for d in files.documents.values() if files.settings[d].url == files.url]
    if len(claimants) > 1:
        name = unquote(Url(files.url).path).rpartition("/")[2]
        claimants = [claimant for claimant in claimants if _base_name(claimant) == name]
    return claimants == [document]
