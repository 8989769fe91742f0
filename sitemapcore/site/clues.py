"""What the files of a site, and the addresses that name them, say of where it is published."""

from collections import Counter
from collections.abc import Iterable, Iterator
from typing import Literal, NamedTuple, TypeAlias
from urllib.parse import unquote

from sitemapcore.patterns import pattern
from sitemapcore.site.build import Build, folder_of_file, folders_of
from sitemapcore.site.head import Head
from sitemapcore.site.site import INDEX_PAGES, quoted_path
from sitemapcore.values.urls import Url, folder_of, origin_of

# What can tell where a site is, from the strongest down.
ClueSource: TypeAlias = Literal[
    "recording", "url", "index", "robots", "cname", "canonical", "assets", "listed"
]

_MOST_PAGES = 60
_CNAME = pattern(r"[\s\ufeff]*(?:https?://)?([\w-]+(?:\.[\w-]+)+)/?\s*")


class Mention(NamedTuple):
    """The address that the option, an index or robots.txt gives for a file."""

    source: ClueSource
    # It is "" if the address is that of the site itself.
    file: str
    address: str


class Clue(NamedTuple):
    """What one source says of the site's address. A part is "" if it says nothing of that."""

    source: ClueSource
    origin: str
    path: str


def clues_from_mentions(root: str, mentions: Iterable[Mention]) -> Iterator[Clue]:
    """For each source, what most of its mentions say of the address of the folder `root`."""
    said: dict[ClueSource, Counter[Clue]] = {}
    for source, file, address in mentions:
        folder = folder_of_file(file).removeprefix(root) if file.startswith(root) else ""
        origin, path = _origin_and_path(folder_of(address))
        said.setdefault(source, Counter())[Clue(source, origin, _before(path, folder))] += 1
    return (clues.most_common(1)[0][0] for clues in said.values())


def cname_clue(build: Build, root: str, scheme: str) -> Clue | None:
    """What a CNAME file says. It names only the host, so the scheme has to be given."""
    host = _CNAME.fullmatch(build.texts.get(f"{root}CNAME", ""))
    return Clue("cname", Url(f"{scheme}://{host[1]}").origin, "/") if host else None


def canonical_clue(build: Build, root: str, listed_base: str) -> Clue | None:
    """The address under which the pages' canonical links put the folder."""
    bases = [_canonical_base(file, head) for file, head in _some_pages(build, root)]
    base = _agreed([base for base in bases if base is not None])
    home = build.heads.get(f"{root}index.html")
    # If the home page sides with the sitemap against the other pages, the links settle nothing.
    home_agrees = home and _canonical_base("index.html", home) == listed_base
    is_split = home_agrees and base != listed_base
    return Clue("canonical", *_origin_and_path(base)) if base and not is_split else None


def assets_clue(build: Build, root: str, listed_base: str) -> Clue | None:
    """The path under which the pages load the folder's style sheets and scripts."""
    assets = (asset for _, head in _some_pages(build, root) for asset in head.assets)
    path = _agreed([path for asset in assets if (path := _path_before_asset(build, root, asset))])
    origin, listed_path = _origin_and_path(listed_base)
    # A project on github.io is never at the top, so pages that load files from there are broken.
    is_broken = path == "/" and listed_path != "/" and origin.endswith(".github.io")
    return Clue("assets", "", path) if path and not is_broken else None


def _some_pages(build: Build, root: str) -> list[tuple[str, Head]]:
    """A sample of the folder's pages that do not redirect, with their names within it."""
    pages = build.pages_in(root)
    pages = pages[:: len(pages) // _MOST_PAGES + 1]
    return [(name.removeprefix(root), head) for name, head in pages if not head.refresh]


def _agreed(claims: list[str]) -> str:
    """The claim that two thirds of them make, if at least two do, and otherwise ""."""
    if not claims:
        return ""
    [(claim, count)] = Counter(claims).most_common(1)
    return claim if count > 1 and 3 * count >= 2 * len(claims) else ""


def _canonical_base(file: str, head: Head) -> str | None:
    """What stands before the page's own path in its canonical link.

    It is None for a page without such a link, and "" if the link names another page.
    """
    if not (address := Url(head.canonical).canonical):
        return None
    folder, slash, name = file.rpartition("/")
    is_index = name in INDEX_PAGES
    spellings = [file, folder + slash, folder] if is_index else [file, file.rpartition(".")[0]]
    return next((base for spelling in spellings if (base := _before(address, spelling))), "")


def _path_before_asset(build: Build, root: str, asset: str) -> str:
    """The part of an asset's path that stands before its file's name in `root`, or ""."""
    path = Url(asset).path
    starts = folders_of(path)[1:]
    return next((start for start in starts if root + unquote(path[len(start) :]) in build), "")


def _before(address: str, name: str) -> str:
    """What stands before a file's or folder's name at the end of an address, or "" if it is not."""
    ending = quoted_path(name)
    return address.removesuffix(ending) if address.endswith(f"/{ending}") else ""


def _origin_and_path(address: str) -> tuple[str, str]:
    origin = origin_of(address)
    return origin, address[len(origin) :]
