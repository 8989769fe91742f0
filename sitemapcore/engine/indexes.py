"""Which of the open files each index lists."""

from collections.abc import Collection, Sequence
from itertools import chain
from typing import NamedTuple

from sitemapcore.engine.document import Document
from sitemapcore.engine.fileview import FileView
from sitemapcore.hosting.file_names import match
from sitemapcore.reading.elements import INDEX
from sitemapcore.rules.across.lastmods import newest_date
from sitemapcore.rules.across.registry import Child


class IndexLinks(NamedTuple):
    """How the open files hang together."""

    # Each is an index with all that it lists, or one file alone.
    groups: list[list[Document]]
    # The address under which a file is listed.
    addresses: dict[Document, str]
    # For each index, the file behind each address, or None if there is no telling which it is.
    listed: dict[Document, dict[str, Document | None]]
    # For each index, the addresses that no open file has.
    absent: dict[Document, dict[str, Child]]

    def children(self, index: Document) -> dict[str, Child]:
        return self.absent.get(index, {}) | {
            address: file.view.cached(_as_child) if file else Child("ambiguous")
            for address, file in self.listed.get(index, {}).items()
        }


def _as_child(file: FileView) -> Child:
    return Child("index" if file.format is INDEX else "sitemap", newest_date(file))


def link_indexes(documents: Sequence[Document]) -> IndexLinks:
    group_of = {document: [document] for document in documents}
    links = IndexLinks([], {}, {}, {})
    for index in (d for d in documents if d.format is INDEX and len(documents) > 1):
        listed = chain.from_iterable(entries.addresses.meanings for entries in index.view.entries)
        addresses = dict.fromkeys(filter(None, listed))
        files = links.listed[index] = _files_at(addresses, [d for d in documents if d is not index])
        links.absent[index] = dict.fromkeys(addresses.keys() - files.keys(), Child("absent"))
        for address, child in files.items():
            if child:
                links.addresses.setdefault(child, address)
        # Each group is gone through once, since one may have hundreds of files.
        groups = {id(group_of[d]): group_of[d] for d in (index, *filter(None, files.values()))}
        members = set(chain.from_iterable(groups.values()))
        joined = [document for document in documents if document in members]
        group_of |= dict.fromkeys(joined, joined)
    links.groups.extend(group for document, group in group_of.items() if group[0] is document)
    return links


def _files_at(addresses: Collection[str], files: list[Document]) -> dict[str, Document | None]:
    paired = {file.paired: file for file in files if file.paired in addresses}
    free = [file for file in files if not file.paired]
    places = match([a for a in addresses if a not in paired], [file.name for file in free])
    return {**{a: None if at is None else free[at] for a, at in places.items()}, **paired}
