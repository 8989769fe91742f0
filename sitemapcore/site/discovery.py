"""Tells the sitemaps and robots.txt from other files, by their content and their names."""

import re
from collections.abc import Collection, Iterable, Iterator
from typing import Literal

from sitemapcore.engine.fileset import FileSet
from sitemapcore.hosting.build import folders_of
from sitemapcore.hosting.file_names import match
from sitemapcore.patterns import pattern
from sitemapcore.reading.grammar import PREFIX
from sitemapcore.reading.source import load, unpack
from sitemapcore.site.members import START, Member
from sitemapcore.syntax.unfilled import SOURCE_TYPES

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


def may_be_sitemap(name: str) -> bool:
    """Most files can be ruled out by their names, without reading them."""
    return not _OTHER_TYPE.search(name)


def is_robots(file: Member) -> bool:
    """Whether a file that was given by itself is robots.txt, even if a browser renamed it."""
    text = _text(file, START)
    if _ROBOTS_NAME.search(file.name):
        return not _ROOT.match(text)
    return bool(_ROBOTS_START.match(text)) and not _SITEMAP_NAME.search(file.name)


def discover(candidates: Iterable[Member]) -> tuple[list[Member], list[Member]]:
    """Finds a folder's sitemaps, indexes first, and the uppermost robots.txt above each.

    A feed or other file counts only if it is listed.
    """
    files = {file.name: file for file in sorted(candidates, key=_natural_order)}
    named = [files.pop(name) for name in [*files] if _base_name(name) == "robots.txt"]
    folders = {folders_of(file.name)[-1] for file in named}
    robots = [file for file in named if folders.isdisjoint(folders_of(file.name)[:-1])]
    kinds = {name: kind_of(file) for name, file in files.items()}
    indexes = [file for file in files.values() if kinds[file.name] == "index"]
    twins = [name for name in files if f"{name}.gz" in files]
    is_in_doubt = twins or None in kinds.values()
    listed = _listed(listed_addresses(indexes, robots), files) if is_in_doubt else set()
    chosen = {name for name in files if kinds[name] or name in listed}
    for plain, packed in ((name, f"{name}.gz") for name in twins):
        if {plain, packed} <= chosen and _is_same(files[plain], files[packed]):
            chosen.remove(plain if packed in listed and plain not in listed else packed)
    sitemaps = [file for file in files.values() if file.name in chosen]
    sitemaps.sort(key=lambda file: kinds[file.name] != "index")
    above = {folder for name in chosen for folder in folders_of(name)}
    return sitemaps, [file for file in robots if not above or folders_of(file.name)[-1] in above]


def _natural_order(file: Member) -> list[tuple[int, str]]:
    """`sitemap-2` comes before `sitemap-10`."""
    parts = re.split(r"([0-9]+)", file.name)
    return [(len(part) * (at % 2), part) for at, part in enumerate(parts)]


def _base_name(name: str) -> str:
    return name.rpartition("/")[2].lower()


def _is_same(plain: Member, packed: Member) -> bool:
    return plain.content() == unpack(packed.content())[0]


def is_named_like_sitemap(name: str) -> bool:
    return bool(_SITEMAP_NAME.search(_base_name(name.partition("?")[0])))


def kind_of(file: Member, by_name: bool = True) -> Literal["index", "sitemap", None]:
    name = _base_name(file.name)
    is_xml = ".xml" in name
    text = _text(file, _XML_START if is_xml else START)
    # Start at the declaration, since a server may have written something else before it.
    if root := _ROOT.match(text, max(text.find("<?xml "), 0) if is_xml else 0) or _ROOT.match(text):
        return "index" if root["index"] else "sitemap"
    is_sitemap = (by_name and _SITEMAP_NAME.search(name)) or (
        ".txt" in name and _is_list(name, text)
    )
    return "sitemap" if is_sitemap else None


def _is_list(name: str, text: str) -> bool:
    """Whether a text is meant for a list of addresses, though some of its lines may be faulty."""
    lines = list(filter(None, map(str.strip, text.lstrip("\ufeff\ufffd").splitlines())))
    if "sitemap" in name:
        return any(map(_ADDRESS_START.match, lines))
    are_addresses = [bool(_ADDRESS_LINE.fullmatch(line)) for line in lines]
    # Most lines must be addresses, and the first line settles a tie.
    return 2 * sum(are_addresses) + any(are_addresses[:1]) > len(lines)


def _text(file: Member, most: int) -> str:
    # Dropping NULs makes markup in UTF-16 recognisable. The check then reports the encoding.
    return file.start(most).replace(b"\0", b"").decode(errors="replace")


def _listed(addresses: Iterable[str], names: Collection[str]) -> set[str]:
    """The files that the addresses mean. Of two twins, it is the one with the address's ending."""
    stems = list({name.removesuffix(".gz") for name in names})
    listed = set()
    for address, at in match([*{*addresses}], stems).items():
        if at is not None:
            twins = [name for name in (stems[at], f"{stems[at]}.gz") if name in names]
            listed.add(twins[-1 if address.partition("?")[0].endswith(".gz") else 0])
    return listed


def listed_addresses(indexes: list[Member], robots: list[Member]) -> Iterator[str]:
    for file in robots:
        from sitemapcore.rules.robots_file import named_sitemaps

        yield from named_sitemaps(load(file.content()).text)
    for file in indexes:
        document = FileSet().open(file.name, file.name, load(file.content()))
        document.work()
        yield from (a for entries in document.view.entries for a in entries.addresses.meanings if a)
