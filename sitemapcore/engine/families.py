"""Which of the given files an index lists."""

from collections import Counter
from collections.abc import Collection, Sequence
from itertools import chain
from typing import Literal, NamedTuple
from urllib.parse import unquote
from weakref import WeakKeyDictionary

from sitemapcore.engine.document import Document
from sitemapcore.engine.fileview import FileView
from sitemapcore.engine.positions import Positions
from sitemapcore.patterns import pattern
from sitemapcore.reading.elements import INDEX
from sitemapcore.rules.across.lastmods import newest_date
from sitemapcore.rules.across.registry import Child
from sitemapcore.syntax.urls import Url

_QUERY_SIGNS = pattern(r"[?@&_]")
_WITH_QUERY = 1_000
# A key in one file leaves what is known of the others as it is.
_children: WeakKeyDictionary[Positions, Child] = WeakKeyDictionary()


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
    if (version := document.positions) not in _children:
        status: Literal["index", "sitemap"] = "index" if document.format is INDEX else "sitemap"
        _children[version] = Child(status, newest_date(FileView(document)))
    return _children[version]


def relate(documents: Sequence[Document]) -> Kinship:
    family_of = {document: [document] for document in documents}
    addresses: dict[Document, str] = {}
    listed: dict[Document, dict[str, Document | None]] = {}
    absent: dict[Document, dict[str, Child]] = {}
    for index in documents if len(documents) > 1 else ():
        if index.format is not INDEX:
            continue
        own = dict.fromkeys(a for block in index.blocks for a in block.addresses.meanings if a)
        listed[index] = _files_behind(own, [other for other in documents if other is not index])
        absent[index] = dict.fromkeys(own.keys() - listed[index].keys(), Child("absent"))
        for address, child in listed[index].items():
            if child:
                addresses.setdefault(child, address)
        # Once for each index, since a family may have hundreds of files.
        children = filter(None, listed[index].values())
        kin = {id(family_of[own]): family_of[own] for own in (index, *children)}
        joined = set(chain.from_iterable(kin.values()))
        family = [own for own in documents if own in joined]
        family_of |= dict.fromkeys(family, family)
    families = [family for document, family in family_of.items() if family[0] is document]
    return Kinship(families, addresses, listed, absent)


def _files_behind(addresses: Collection[str], files: list[Document]) -> dict[str, Document | None]:
    paired = {file.paired: file for file in files if file.paired in addresses}
    free = [file for file in files if not file.paired]
    places = match([own for own in addresses if own not in paired], [file.name for file in free])
    return {**{own: None if at is None else free[at] for own, at in places.items()}, **paired}


def match(addresses: list[str], names: list[str]) -> dict[str, int | None]:
    """An address and a name match if each is the other's only best fit. None: there is no telling.

    It gives the place of the name. An address that fits no name is left out.
    """
    by_name: dict[str, list[tuple[int, list[str]]]] = {}
    for file, name in enumerate(names):
        segments = _segments(name.replace("\\", "/"))
        by_name.setdefault(_plain(segments[0]), []).append((file, segments))
    fits: list[tuple[int, str, int]] = []
    for address in addresses:
        url = Url(address)
        last, *folders = _segments(unquote(file_path(url)))
        # A file that was saved with its query fits better than one that was saved without.
        for name, bonus in {
            last: 0,
            _plain(last + url.query): _WITH_QUERY * bool(url.query),
        }.items():
            files = by_name.get(_plain(name), ())
            fits += [(bonus + _shared(folders, own[1:]), address, file) for file, own in files]
    matches: dict[str, int | None] = {}
    taken: set[int] = set()
    for length in sorted({fit[0] for fit in fits}, reverse=True):
        pairs = [(a, f) for n, a, f in fits if n == length and a not in matches and f not in taken]
        claims = Counter[object](side for pair in pairs for side in pair)
        matches |= {a: f if claims[a] == claims[f] == 1 else None for a, f in pairs}
        taken.update(file for _, file in pairs)
    return matches


def file_path(url: Url) -> str:
    """Where a download of it belongs, apart from its query: under its host, as wget has it."""
    return url.host + (url.path if url.query else url.path.removesuffix("/"))


def _plain(name: str) -> str:
    """Without the signs that browsers and download tools write in many ways."""
    name = unquote(name)
    return _QUERY_SIGNS.sub("_", name.lstrip("?@_")) if "=" in name else name


def _segments(path: str) -> list[str]:
    """From the last to the first."""
    return path.removesuffix(".gz").split("/")[::-1]


def _shared(one: list[str], other: list[str]) -> int:
    differences = (n for n, (a, b) in enumerate(zip(one, other, strict=False)) if a != b)
    return next(differences, min(len(one), len(other)))
