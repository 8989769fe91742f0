"""Addresses of sitemaps that the user has yet to save and open. The page shows them as links."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import islice

from sitemapcore.bridge import protocol
from sitemapcore.engine.document import Document
from sitemapcore.engine.fileset import FileSet
from sitemapcore.reading.elements import INDEX
from sitemapcore.reading.faults import LONE_ADDRESS, ROBOTS_FILE, SITE_ADDRESS
from sitemapcore.reading.grammar import BLANKS, BOM
from sitemapcore.reading.sniff import WINDOW

_MOST_SHOWN = 100


def leads(files: FileSet, document: Document) -> protocol.Leads:
    causes = {fault.rule for fault in document.opening_faults}
    is_address, is_robots = (
        not causes.isdisjoint({LONE_ADDRESS, SITE_ADDRESS}),
        ROBOTS_FILE in causes,
    )
    pasted = document.positions.text(0, WINDOW) if is_address or is_robots else ""
    return {
        "pasted": "address" if is_address else "robots" if is_robots else None,
        "address": pasted.strip(BLANKS + BOM) if is_address else "",
        "named": _named_in(pasted if is_robots else files.options.robots),
    }


# Cached, since every keystroke in the sitemap asks again while robots.txt stays the same.
@lru_cache(maxsize=1)
def _named_in(robots: str) -> list[str]:
    if not robots:
        return []
    from sitemapcore.rules.robots_file import named_sitemaps

    return list(islice(dict.fromkeys(named_sitemaps(robots)), _MOST_SHOWN))


def unopened(files: FileSet) -> protocol.Unopened | None:
    first = list(islice(_unopened(files), _MOST_SHOWN + 1))
    if not first:
        return None
    is_cut = len(first) > _MOST_SHOWN
    return {
        "first": first[:_MOST_SHOWN],
        "isCut": is_cut,
        "command": "" if is_cut else _command(first),
    }


def command(files: FileSet) -> str:
    return _command(_unopened(files))


def _command(addresses: Iterable[str]) -> str:
    from sitemapcore.site.download import download_command

    return download_command(addresses)


def _unopened(files: FileSet) -> Iterator[str]:
    """Yields lazily, since an index may list 50,000 sitemaps and every keystroke asks again."""
    seen = {"", *(url for listed in files.links.children.values() for url in listed if listed[url])}
    indexes = (document for document in files.documents.values() if document.format is INDEX)
    for entries in (entries for index in indexes for entries in index.view.entries):
        for address in entries.addresses.meanings:
            if address not in seen:
                seen.add(address)
                yield address
