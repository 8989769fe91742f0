"""Which of the given files an index or a robots.txt lists, and which robots.txt governs a file."""

from collections.abc import Collection, Mapping
from typing import NamedTuple
from urllib.parse import unquote

from sitemapcore.engine.document import Document
from sitemapcore.engine.fileset import FileSet, Listings
from sitemapcore.reading.elements import INDEX
from sitemapcore.rules.robots.lines import named_sitemaps
from sitemapcore.rules.view import File
from sitemapcore.site.build import NO_BUILD, Build, folder_of_file
from sitemapcore.site.file_names import match
from sitemapcore.values.urls import Url, download_path


class Lister(NamedTuple):
    """A file's name and, for an index or a robots.txt, the addresses of the sitemaps in it."""

    name: str
    addresses: Collection[str] | None = None
    # The address that the user has paired this file with, if any.
    paired: str = ""


def sitemap_lister(file: File) -> Lister:
    if file.format is not INDEX:
        return Lister(file.name, None, file.paired)
    addresses = [address for block in file.entries for address in block.addresses.meanings]
    return Lister(file.name, list(filter(None, addresses)), file.paired)


def robots_lister(robots: File) -> Lister:
    return Lister(robots.name, list(named_sitemaps(robots.text(0, robots.length))))


def find_listings(
    sitemaps: Mapping[Document, Lister], robots: Mapping[Document, Lister], build: Build
) -> Listings:
    found = _Search(sitemaps, robots, build)
    return Listings(
        found.groups, found.children, found.listed, found.robots, found.announced, found.named
    )


def indexes_lacking_sitemaps(files: FileSet) -> list[Document]:
    """The indexes that list a sitemap which is not open. The files need only have been read."""
    listers = {document: sitemap_lister(document.view) for document in files.documents.values()}
    listings = find_listings(listers, {}, (files.build or NO_BUILD).without_folders)
    lacking = []
    for document, lister in listers.items():
        children = listings.children.get(document, {})
        has_all = children and all(map(children.get, lister.addresses or ()))
        if document.format is INDEX and not has_all:
            lacking.append(document)
    return lacking


class _Search:
    """Works out the parts of `Listings`, each from those before it."""

    def __init__(
        self, sitemaps: Mapping[Document, Lister], robots: Mapping[Document, Lister], build: Build
    ) -> None:
        self._sitemaps, self._build = sitemaps, build
        self.children: dict[Document, dict[str, Document | None]] = {
            key: self._files_at(index, [other for other in sitemaps if other != key])
            for key, index in sitemaps.items()
            if index.addresses is not None and (len(sitemaps) > 1 or index.name in build)
        }
        self.listed: dict[Document, tuple[Document, str]] = {}
        for key, children in self.children.items():
            for address, child in children.items():
                if child is not None:
                    self.listed.setdefault(child, (key, address))
        self.robots = _governing(sitemaps, robots)
        self.announced = {address for file in robots.values() for address in file.addresses or ()}
        self.named: dict[Document, str] = {}
        for key, lines in robots.items():
            governed = [sitemap for sitemap, governing in self.robots.items() if governing == key]
            for address, file in self._files_at(lines, governed).items():
                if file is not None:
                    self.named.setdefault(file, address)
        self.groups = self._groups()

    def _files_at(self, lister: Lister, keys: list[Document]) -> dict[str, Document | None]:
        addresses, files = dict.fromkeys(lister.addresses or ()), self._sitemaps
        paired = {files[key].paired: key for key in keys if files[key].paired in addresses}
        free = [key for key in keys if not files[key].paired]
        if self._build.responses:
            # The name of a recorded file is its address, so nothing has to be guessed.
            recorded = {files[k].name: k for k in free if files[k].name in self._build.responses}
            free = [key for key in free if files[key].name not in recorded]
            for address in addresses:
                end = address if address in recorded else self._build.recorded_end(address)
                if end in recorded:
                    paired.setdefault(address, recorded[end])
        unpaired = [address for address in addresses if address not in paired]
        places = match(unpaired, [files[key].name for key in free], folder_of_file(lister.name))
        found = {address: None if at is None else free[at] for address, at in places.items()}
        namesakes = {
            address
            for address, key in found.items()
            if key is not None and not _is_in_place(files[key].name, address, lister.name)
        }
        # Downloads may lie in any folder. But if some files are in their places, a file of the
        # right name elsewhere is a different file.
        if lister.name in self._build or len(namesakes) < len(found):
            found = {address: key for address, key in found.items() if address not in namesakes}
        return {**found, **paired}

    def _groups(self) -> list[list[Document]]:
        """Joins the files of each index, and those that one robots.txt names, by union-find."""
        leaders = {key: key for key in self._sitemaps}

        def leader(key: Document) -> Document:
            while leaders[key] != key:
                key = leaders[key] = leaders[leaders[key]]
            return key

        firsts = {self.robots[key]: key for key in reversed(self.named)}
        pairs = [(key, firsts[self.robots[key]]) for key in self.named]
        pairs += [(child, index) for index in self.children for child in self._children_of(index)]
        for one, other in pairs:
            leaders[leader(one)] = leader(other)
        groups: dict[Document, list[Document]] = {}
        for key in self._sitemaps:
            groups.setdefault(leader(key), []).append(key)
        return list(groups.values())

    def _children_of(self, index: Document) -> list[Document]:
        return [child for child in self.children[index].values() if child is not None]


def _is_in_place(name: str, address: str, lister: str) -> bool:
    """Whether a file lies beside the one that lists it, or in a folder named as in its address."""
    folder = folder_of_file(name.replace("\\", "/"))
    last = unquote(download_path(Url(address))).split("/")[-2:][0]
    return folder == folder_of_file(lister) or f"/{folder}".endswith(f"/{last}/")


def _governing(
    sitemaps: Mapping[Document, Lister], robots: Mapping[Document, Lister]
) -> dict[Document, Document]:
    """The uppermost robots.txt above each sitemap, or else one that is above no sitemap at all."""
    folders = {key: folder_of_file(robots[key].name) for key in robots}
    from_top = sorted(robots, key=lambda key: len(folders[key]))
    governing: dict[Document, Document] = {}
    for key, sitemap in sitemaps.items():
        for above in (other for other in from_top if sitemap.name.startswith(folders[other])):
            governing.setdefault(key, above)
    used = set(governing.values())
    spare = [key for key in from_top if key not in used]
    if not spare:
        return governing
    return dict.fromkeys(sitemaps, spare[0]) | governing
