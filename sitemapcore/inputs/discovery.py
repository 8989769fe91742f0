"""Tells the sitemaps and robots.txt from other files, by their content and their names."""

import re
from collections.abc import Collection, Iterable, Iterator, Mapping
from urllib.parse import unquote

from sitemapcore.engine.fileset import FileSet
from sitemapcore.inputs.kinds import ADDRESS_LINE, base_name, filled_lines, first_text, kind_of
from sitemapcore.inputs.members import START_BYTES, Member
from sitemapcore.patterns import pattern
from sitemapcore.reading.source import load, unpack
from sitemapcore.site.build import folders_of
from sitemapcore.site.file_names import match
from sitemapcore.values.urls import Url

_PAGE_ENDING = pattern(r"(?:/index)?\.\w{2,5}$|/$")


def discover(
    candidates: Iterable[Member], pages: Collection[str]
) -> tuple[list[Member], list[Member]]:
    """Finds a folder's sitemaps, indexes first, and the uppermost robots.txt above each.

    `pages` has the names of the folder's pages. A feed or other file counts only if it is listed.
    """
    ordered = sorted(candidates, key=_natural_order)
    robots = _uppermost([file for file in ordered if base_name(file.name) == "robots.txt"])
    files = {file.name: file for file in ordered if base_name(file.name) != "robots.txt"}
    kinds = {name: kind_of(file) for name, file in files.items()}
    indexes = [file for name, file in files.items() if kinds[name] == "index"]
    chosen = {name for name, kind in kinds.items() if kind in ("index", "sitemap")}
    chosen |= _own_lists([file for name, file in files.items() if kinds[name] == "list"], pages)
    # Reading the indexes takes time, so it is done only if it can change the choice.
    is_in_doubt = len(chosen) < len(files) or any(f"{name}.gz" in files for name in files)
    listed = _listed(listed_addresses(indexes, robots), files) if is_in_doubt else set()
    chosen |= listed
    chosen -= _spare_twins({name: files[name] for name in chosen}, listed)
    sitemaps = [file for name, file in files.items() if name in chosen]
    sitemaps.sort(key=lambda file: kinds[file.name] != "index")
    if above_sitemaps := {folder for name in chosen for folder in folders_of(name)}:
        robots = [file for file in robots if folders_of(file.name)[-1] in above_sitemaps]
    return sitemaps, robots


def listed_addresses(indexes: list[Member], robots: list[Member]) -> Iterator[str]:
    """The addresses of the sitemaps that some indexes and robots.txt files name."""
    for file in robots:
        from sitemapcore.rules.robots.lines import named_sitemaps

        yield from named_sitemaps(load(file.content()).text)
    for file in indexes:
        document = FileSet().open(file.name, file.name, load(file.content()))
        document.work()
        for entries in document.view.entries:
            yield from (address for address in entries.addresses.meanings if address)


def _uppermost(files: list[Member]) -> list[Member]:
    """The files that have none of the others in a folder above them."""
    folders = {folders_of(file.name)[-1] for file in files}
    return [file for file in files if folders.isdisjoint(folders_of(file.name)[:-1])]


def _own_lists(lists: list[Member], pages: Collection[str]) -> set[str]:
    """The names of the lists that hold this site's pages, and not bookmarks or the like."""
    if not lists:
        return set()
    known = {_page_name(f"/{page}") for page in pages}
    own = set()
    for file in lists:
        lines = filled_lines(first_text(file, START_BYTES))
        urls = [Url(line) for line in lines if ADDRESS_LINE.fullmatch(line)]
        hosts = {url.host.lower().removeprefix("www.") for url in urls}
        # Every site has a home page, so only the other addresses tell whose they are.
        names = [name for url in urls if (name := _page_name(unquote(url.path)))]
        are_most_known = 2 * sum(name in known for name in names) > len(names)
        if len(hosts) == 1 and (are_most_known or not pages):
            own.add(file.name)
    return own


def _page_name(path: str) -> str:
    """A page's name, such as `tea` for `/shop/tea/`, `/shop/tea.html` or `/shop/tea/index.html`."""
    return _PAGE_ENDING.sub("", path).rpartition("/")[2]


def _listed(addresses: Iterable[str], names: Collection[str]) -> set[str]:
    """The names of the files that the addresses mean.

    If a file has a gzipped twin, the address's ending tells which of the two is meant.
    """
    stems = list({name.removesuffix(".gz") for name in names})
    listed = set()
    for address, at in match(list(set(addresses)), stems).items():
        if at is not None:
            twins = [name for name in (stems[at], f"{stems[at]}.gz") if name in names]
            listed.add(twins[-1] if address.partition("?")[0].endswith(".gz") else twins[0])
    return listed


def _spare_twins(files: Mapping[str, Member], listed: set[str]) -> set[str]:
    """The names of the files that need no check, since a gzipped or plain twin has the same text.

    The twin that is checked is the listed one, or else the plain one.
    """
    spare = set()
    for plain, file in files.items():
        packed = f"{plain}.gz"
        if packed in files and file.content() == unpack(files[packed].content())[0]:
            spare.add(plain if packed in listed and plain not in listed else packed)
    return spare


def _natural_order(file: Member) -> list[tuple[int, str]]:
    """A sort key by which `sitemap-2` comes before `sitemap-10`."""
    parts = re.split(r"([0-9]+)", file.name)
    return [(len(part) if part.isdigit() else 0, part) for part in parts]
