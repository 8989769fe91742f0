"""Tells the sitemaps and robots.txt from other files, by their content and their names."""

import re
from collections.abc import Collection, Iterable, Iterator, Mapping
from typing import Literal, TypeAlias
from urllib.parse import unquote

from sitemapcore.engine.fileset import FileSet
from sitemapcore.inputs.members import START, Member
from sitemapcore.patterns import pattern
from sitemapcore.reading.grammar import PREFIX
from sitemapcore.reading.source import load, unpack
from sitemapcore.site.build import folders_of
from sitemapcore.site.file_names import match
from sitemapcore.values.unfilled import SOURCE_TYPES
from sitemapcore.values.urls import Url

# A "list" is a text file of addresses whose name does not say that it is a sitemap.
Content: TypeAlias = Literal["index", "sitemap", "list"]

# Long comments may stand before the root.
_XML_START = 262_144
_OTHER_TYPE = pattern(
    r"(?i)\.(?:x?html?|css|[cm]?[jt]s|map|json|md|xslt?|xsd|svg|png|jpe?g|gif|webp|avif|ico|pdf"
    r"|woff2?|[ot]tf|eot|mp[34]|webm|wasm|zip|tar|tgz|br|py|rb|go|ya?ml|toml|j2|jinja2?|tm?pl|bak|orig"
    rf"|{SOURCE_TYPES})(?:\.gz)?$"
)
_ROOT = pattern(
    r"(?>(?:[\s\ufeff\ufffd]++|<\?(?s:.*?)>|<!--(?s:.*?)-->|<!DOCTYPE[^>]*+>)*)"
    rf"<{PREFIX}(?:(?P<index>sitemapindex)|urlset)\b",
    re.IGNORECASE,
)
_ADDRESS_LINE = pattern(r"(?i)https?://\S+")
_ADDRESS_START = pattern(r"(?i)https?:|www\.|/\w")
# A file with such a name is meant for a sitemap, so it is an error if it holds something else.
_SITEMAP_NAME = pattern(r"(?i)sitemap[^/]*\.xml(?:\.gz)?$|(?<![^/])sitemap[-_\d]*\.txt(?:\.gz)?$")
_ROBOTS_NAME = pattern(r"(?i)(?<![^/\\])robots(?: ?\(\d+\))?\.txt$")
_ROBOTS_START = pattern(r"(?i)(?>(?:[\s\ufeff]++|#.*+)*)(?:user-agent|sitemap) *:")
_PAGE_ENDING = pattern(r"(?:/index)?\.\w{2,5}$|/$")


def may_be_sitemap(name: str) -> bool:
    """Most files can be ruled out by their names, without reading them."""
    return not _OTHER_TYPE.search(name)


def is_named_like_sitemap(name: str) -> bool:
    return bool(_SITEMAP_NAME.search(_base_name(name.partition("?")[0])))


def is_robots(file: Member) -> bool:
    """Whether a file that was given by itself is robots.txt, even if a browser renamed it."""
    text = _text(file, START)
    if _ROBOTS_NAME.search(file.name):
        return not _ROOT.match(text)
    return bool(_ROBOTS_START.match(text)) and not _SITEMAP_NAME.search(file.name)


def kind_of(file: Member, by_name: bool = True) -> Content | None:
    """What a file holds. With `by_name`, one that is named like a sitemap always counts as one."""
    name = _base_name(file.name)
    is_xml = ".xml" in name
    text = _text(file, _XML_START if is_xml else START)
    # A server may have written something else before the declaration.
    declaration = max(text.find("<?xml "), 0) if is_xml else 0
    if root := _ROOT.match(text, declaration) or _ROOT.match(text):
        return "index" if root["index"] else "sitemap"
    if by_name and _SITEMAP_NAME.search(name):
        return "sitemap"
    if ".txt" not in name:
        return None
    if "sitemap" in name:
        return "sitemap" if any(map(_ADDRESS_START.match, _lines(text))) else None
    return "list" if _are_mostly_addresses(_lines(text)) else None


def discover(
    candidates: Iterable[Member], pages: Collection[str]
) -> tuple[list[Member], list[Member]]:
    """Finds a folder's sitemaps, indexes first, and the uppermost robots.txt above each.

    `pages` has the names of the folder's pages. A feed or other file counts only if it is listed.
    """
    ordered = sorted(candidates, key=_natural_order)
    robots = _uppermost([file for file in ordered if _base_name(file.name) == "robots.txt"])
    files = {file.name: file for file in ordered if _base_name(file.name) != "robots.txt"}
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
    above = {folder for name in chosen for folder in folders_of(name)}
    return sitemaps, [file for file in robots if not above or folders_of(file.name)[-1] in above]


def listed_addresses(indexes: list[Member], robots: list[Member]) -> Iterator[str]:
    for file in robots:
        from sitemapcore.rules.robots.lines import named_sitemaps

        yield from named_sitemaps(load(file.content()).text)
    for file in indexes:
        document = FileSet().open(file.name, file.name, load(file.content()))
        document.work()
        for entries in document.view.entries:
            yield from filter(None, entries.addresses.meanings)


def _uppermost(files: list[Member]) -> list[Member]:
    """Those that have none of the others in a folder above them."""
    folders = {folders_of(file.name)[-1] for file in files}
    return [file for file in files if folders.isdisjoint(folders_of(file.name)[:-1])]


def _own_lists(lists: list[Member], pages: Collection[str]) -> set[str]:
    """The names of the lists that hold this site's pages, and not bookmarks or the like."""
    known = {_page_name(f"/{page}") for page in pages} if lists else set()
    own = set()
    for file in lists:
        urls = [Url(line) for line in _lines(_text(file, START)) if _ADDRESS_LINE.fullmatch(line)]
        hosts = {url.host.lower().removeprefix("www.") for url in urls}
        # Every site has a home page, so only the other addresses tell whose they are.
        names = [name for url in urls if (name := _page_name(unquote(url.path)))]
        has_pages = 2 * sum(name in known for name in names) > len(names)
        if len(hosts) == 1 and (has_pages or not pages):
            own.add(file.name)
    return own


def _page_name(path: str) -> str:
    """It is `tea` for `/shop/tea/`, `/shop/tea.html` and `/shop/tea/index.html`."""
    return _PAGE_ENDING.sub("", path).rpartition("/")[2]


def _listed(addresses: Iterable[str], names: Collection[str]) -> set[str]:
    """The files that the addresses mean. Of two twins, it is the one with the address's ending."""
    stems = list({name.removesuffix(".gz") for name in names})
    listed = set()
    for address, at in match(list(set(addresses)), stems).items():
        if at is not None:
            twins = [name for name in (stems[at], f"{stems[at]}.gz") if name in names]
            listed.add(twins[-1] if address.partition("?")[0].endswith(".gz") else twins[0])
    return listed


def _spare_twins(files: Mapping[str, Member], listed: set[str]) -> set[str]:
    """Of a file and its gzipped twin only one is checked: the listed one, or else the plain one."""
    spare = set()
    for plain, file in files.items():
        packed = f"{plain}.gz"
        if packed in files and file.content() == unpack(files[packed].content())[0]:
            spare.add(plain if packed in listed and plain not in listed else packed)
    return spare


def _natural_order(file: Member) -> list[tuple[int, str]]:
    """`sitemap-2` comes before `sitemap-10`, since a longer number is a larger one."""
    parts = re.split(r"([0-9]+)", file.name)
    return [(len(part) if part.isdigit() else 0, part) for part in parts]


def _base_name(name: str) -> str:
    return name.rpartition("/")[2].lower()


def _text(file: Member, most: int) -> str:
    # Dropping NULs makes markup in UTF-16 recognisable. The check then reports the encoding.
    return file.start(most).replace(b"\0", b"").decode(errors="replace")


def _lines(text: str) -> list[str]:
    return list(filter(None, map(str.strip, text.lstrip("\ufeff\ufffd").splitlines())))


def _are_mostly_addresses(lines: list[str]) -> bool:
    """If exactly half of them are, the first line decides."""
    addresses = sum(bool(_ADDRESS_LINE.fullmatch(line)) for line in lines)
    if addresses and 2 * addresses == len(lines):
        return bool(_ADDRESS_LINE.fullmatch(lines[0]))
    return 2 * addresses > len(lines)
