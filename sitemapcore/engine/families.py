"""Which of the given files an index lists."""

from collections import Counter
from collections.abc import Sequence
from typing import Literal, NamedTuple
from urllib.parse import unquote

from sitemapcore.engine.document import Document
from sitemapcore.engine.fileview import FileView
from sitemapcore.reading.elements import INDEX
from sitemapcore.rules.across.lastmods import newest_date
from sitemapcore.rules.across.registry import Child
from sitemapcore.syntax.urls import Url


class Kinship(NamedTuple):
    # An index with all that it lists, or one file alone.
    families: list[list[Document]]
    # The address under which a file is listed.
    addresses: dict[Document, str]
    # For each index, the file behind each address: None if there is no telling which it is.
    listed: dict[Document, dict[str, Document | None]]
    absent: dict[Document, dict[str, Child]]

    def children(self, index: Document) -> dict[str, Child]:
        given = {address: _child(own) for address, own in self.listed.get(index, {}).items()}
        return self.absent.get(index, {}) | given


def _child(document: Document | None) -> Child:
    if document is None:
        return Child("ambiguous")
    status: Literal["index", "sitemap"] = "index" if document.format is INDEX else "sitemap"
    return Child(status, newest_date(FileView(document)))


def relate(documents: Sequence[Document]) -> Kinship:
    family_of = {document: [document] for document in documents}
    addresses: dict[Document, str] = {}
    listed: dict[Document, dict[str, Document | None]] = {}
    absent: dict[Document, dict[str, Child]] = {}
    for index in documents if len(documents) > 1 else ():
        if index.format is not INDEX:
            continue
        own = dict.fromkeys(a for block in index.blocks for a in block.addresses.meanings if a)
        listed[index] = _match(list(own), [other for other in documents if other is not index])
        absent[index] = dict.fromkeys(own.keys() - listed[index].keys(), Child("absent"))
        for address, child in listed[index].items():
            if child is None:
                continue
            addresses.setdefault(child, address)
            joined = {*family_of[index], *family_of[child]}
            family_of |= dict.fromkeys(joined, sorted(joined, key=documents.index))
    families = [family for document, family in family_of.items() if family[0] is document]
    return Kinship(families, addresses, listed, absent)


def _match(addresses: list[str], files: list[Document]) -> dict[str, Document | None]:
    """An address and a file match if each is the other's only best fit. None: no telling."""
    by_name: dict[str, list[tuple[Document, list[str]]]] = {}
    for file in files:
        segments = _segments(file.name.replace("\\", "/"))
        by_name.setdefault(segments[0], []).append((file, segments))
    fits: list[tuple[int, str, Document]] = []
    for address in addresses:
        wanted = _segments(unquote(Url(address).path))
        fits += [(_shared(wanted, own), address, file) for file, own in by_name.get(wanted[0], ())]
    matches: dict[str, Document | None] = {}
    taken: set[Document] = set()
    for length in sorted({fit[0] for fit in fits}, reverse=True):
        pairs = [(a, f) for n, a, f in fits if n == length and a not in matches and f not in taken]
        claims = Counter[object](side for pair in pairs for side in pair)
        matches |= {a: f if claims[a] == claims[f] == 1 else None for a, f in pairs}
        taken.update(file for _, file in pairs)
    return matches


def _segments(path: str) -> list[str]:
    """From the last to the first."""
    return path.removesuffix(".gz").split("/")[::-1]


def _shared(one: list[str], other: list[str]) -> int:
    differences = (n for n, (a, b) in enumerate(zip(one, other, strict=False)) if a != b)
    return next(differences, min(len(one), len(other)))
