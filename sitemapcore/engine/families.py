"""Which of the given files an index lists."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple
from urllib.parse import unquote

from sitemapcore.engine.document import Document
from sitemapcore.reading.model import INDEX
from sitemapcore.rules.across.hosts import Child
from sitemapcore.syntax.urls import Url


class Kinship(NamedTuple):
    # An index with all that it lists, or one file alone.
    families: list[list[Document]]
    # The address under which a file is listed.
    addresses: dict[Document, str]
    children: dict[Document, dict[str, Child]]


def relate(documents: Sequence[Document]) -> Kinship:
    family_of = {document: [document] for document in documents}
    addresses: dict[Document, str] = {}
    children: dict[Document, dict[str, Child]] = {}
    for index in documents if len(documents) > 1 else ():
        if index.format is not INDEX:
            continue
        listed = dict.fromkeys(page for block in index.blocks for page in block.pages if page)
        matches = _match(list(listed), [other for other in documents if other is not index])
        children[index] = dict.fromkeys(listed, "absent")
        for address, child in matches.items():
            if child is None:
                children[index][address] = "ambiguous"
                continue
            children[index][address] = "index" if child.format is INDEX else "sitemap"
            addresses.setdefault(child, address)
            joined = {*family_of[index], *family_of[child]}
            family_of |= dict.fromkeys(joined, sorted(joined, key=documents.index))
    families = [family for document, family in family_of.items() if family[0] is document]
    return Kinship(families, addresses, children)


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
