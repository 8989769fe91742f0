"""Works out at which address a folder is published, from all the files that say so.

The listed addresses are what is being checked, so they count only where nothing else does.
"""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from datetime import UTC, datetime
from typing import Literal, NamedTuple, TypeAlias
from urllib.parse import unquote

from sitemapcore.findings import Fault
from sitemapcore.hosting.build import Build, folder_of_file, folders_of
from sitemapcore.hosting.sites import INDEX_PAGES, Site, quoted_path
from sitemapcore.patterns import pattern
from sitemapcore.rules.fields.field import Context
from sitemapcore.rules.fields.url_hosts import STAGING_HOST, public_host
from sitemapcore.syntax.urls import Url, folder_of, origin_of, site_of

# What can tell where a site is, from the strongest down.
Source: TypeAlias = Literal[
    "recording", "url", "index", "robots", "cname", "canonical", "assets", "listed"
]

# A source that contradicts the listed addresses wins, unless one of these agrees with them. The
# program that writes a sitemap writes its index too, so an index overrules no hand-written file.
_OVERRULED_BY: dict[Source, set[Source]] = {
    "url": set(),
    "index": {"robots", "cname"},
    "robots": {"cname", "canonical", "assets"},
    "cname": {"robots"},
    "canonical": {"index", "robots", "cname", "assets"},
    "assets": {"index", "robots", "cname"},
}
_SAMPLE_PAGES = 60
_DEEPEST_BASE = 12
_RESERVED_HOST = pattern(r"https?://(?:www\.)?example\.(?:com|org|net)")
_HOST = pattern(r"[\s\ufeff]*(?:https?://)?([\w-]+(?:\.[\w-]+)+)/?\s*")


class Clue(NamedTuple):
    """What one source says of the base. Either part is "" if it says nothing of that."""

    source: Source
    origin: str
    path: str


class Location(NamedTuple):
    """A site, with the sources of the two parts of its base."""

    site: Site
    origin_source: Source
    path_source: Source
    # False if the listed addresses may be right after all, though the base is not theirs.
    is_sure: bool


def locate(
    build: Build,
    top: str,
    addresses: Sequence[tuple[Source, str, str]],
    origin: str,
    sample: Sequence[str],
) -> Location:
    """Locates the site of the file `top`, whose sitemaps list `sample`, most of it on `origin`.

    `addresses` has what the option, the indexes and robots.txt say: a source, a file and
    its address. The file is "" for the address of the site itself.
    """
    root, path, fit = _best_fit(build, top, sample)
    clues = [*_clues_from_addresses(root, addresses), *_clues_from_files(build, root, origin, path)]
    clues = [clue for clue in clues if _is_credible(clue, origin, clues)]
    # A preview server writes its own address into every file, so their agreement proves nothing.
    origins = [(c.source, c.origin) for c in clues if c.source == "url" or is_public(c.origin)]
    origin_source, true_origin = _vote(origins, origin)
    paths = [(c.source, c.path) for c in clues if c.path and c.origin in ("", true_origin)]
    # Addresses that fit no folder give no path for a source to agree with.
    path_source, true_path = _vote(paths, path if 2 * fit >= len(sample) > 0 else "")
    winner = Clue(origin_source, true_origin, true_path)
    is_sure = true_origin == origin or _outweighs(winner, origin, clues)
    site = Site(build, root, true_origin + (true_path or path))
    return Location(site, origin_source, path_source, is_sure)


def locate_recorded(build: Build, address: str, origin: str) -> Location:
    """For a sitemap that was recorded at `address`, and whose pages are mostly on `origin`."""
    home = origin_of(address)
    is_sure = not origin or same_site(home, origin) or not is_public(origin)
    return Location(Site(build, "", f"{home}/"), "recording", "recording", is_sure)


def stated_base(build: Build, root: str) -> str:
    """What the folder's own files say of its address, or "" if they name no public host."""
    clues = (clue for clue in _clues_from_files(build, root, "", "/") if is_public(clue.origin))
    return next((clue.origin + clue.path for clue in clues), "")


def _vote(claims: list[tuple[Source, str]], listed: str) -> tuple[Source, str]:
    agreeing = [source for source, claim in claims if claim == listed]
    for source, claim in claims:
        if source == "url" or (claim != listed and _OVERRULED_BY[source].isdisjoint(agreeing)):
            return source, claim
    return next(iter(agreeing), "listed"), listed


def _is_credible(clue: Clue, origin: str, clues: list[Clue]) -> bool:
    """robots.txt and canonical links often come with a theme, and still name its author's site."""
    if clue.source == "url" or clue.origin in ("", origin):
        return True
    # Sites move to https, never back, so such a file is only out of date.
    if origin.startswith("https:") and clue.origin.startswith("http:") and is_public(origin):
        return False
    is_sample = _RESERVED_HOST.fullmatch(clue.origin) and not same_site(clue.origin, origin)
    if is_sample and is_public(origin):
        return clue.source in ("index", "cname")
    return is_public(clue.origin) and (clue.source == "index" or _outweighs(clue, origin, clues))


def _outweighs(clue: Clue, origin: str, clues: list[Clue]) -> bool:
    """Whether another origin than the listed one cannot be explained by cross-submission."""
    is_seconded = any(c.origin == clue.origin and c.source != clue.source for c in clues)
    is_decisive = clue.source in ("url", "cname") or not is_public(origin)
    return is_seconded or is_decisive or same_site(clue.origin, origin)


def same_site(one: str, other: str) -> bool:
    """Whether two origins differ in no more than their scheme and `www`."""
    return site_of(one).removeprefix("www.") == site_of(other).removeprefix("www.")


def is_public(origin: str) -> bool:
    return bool(origin) and not any(_host_faults(origin))


def is_reachable(origin: str) -> bool:
    """A staging host is not the public one, but crawlers can get there."""
    return all(fault.rule.message == STAGING_HOST.message for fault in _host_faults(origin))


def _host_faults(origin: str) -> Iterable[Fault]:
    return public_host(Url(origin), Context(datetime.now(UTC)))


def _best_fit(build: Build, top: str, sample: Sequence[str]) -> tuple[str, str, int]:
    """The folder and the path under which most listed addresses have a file, and how many do."""
    if top not in build:
        return folder_of_file(top), "/", 0
    roots = [folder for folder in folders_of(top) if folder in build.folders]
    paths = [address.removeprefix(origin_of(address)) for address in sample]
    counts = Counter(
        folder
        for path in paths
        for folder in folders_of(path.partition("?")[0])[1 : _DEEPEST_BASE + 1]
    )
    bases = [path for path, count in counts.items() if 2 * count > len(paths)] or ["/"]

    def merit(root: str, base: str) -> tuple[int, bool, int, int]:
        fit = sum(Site(build, root, base).file_at(path) is not None for path in paths)
        return fit, f"{root}robots.txt" in build or f"{root}CNAME" in build, -len(base), len(root)

    best, root, base = max(
        (merit(root, base), root, base) for root in roots or [""] for base in bases
    )
    # A folder with a CNAME and a home page is the top of a host, so a path leads down from there.
    homes = [home for home in roots if f"{home}CNAME" in build and f"{home}index.html" in build]
    if homes and base != "/" and homes[-1] != root:
        return homes[-1], "/", merit(homes[-1], "/")[0]
    return root, base, best[0]


def _clues_from_addresses(
    root: str, addresses: Iterable[tuple[Source, str, str]]
) -> Iterator[Clue]:
    bases: dict[Source, Counter[tuple[str, str]]] = {}
    for source, file, address in addresses:
        folder = folder_of_file(file).removeprefix(root) if file.startswith(root) else ""
        origin, path = _split(folder_of(address))
        bases.setdefault(source, Counter())[origin, _before(path, folder)] += 1
    return (Clue(source, *counts.most_common(1)[0][0]) for source, counts in bases.items())


def _clues_from_files(build: Build, root: str, origin: str, listed_path: str) -> Iterator[Clue]:
    if host := _HOST.fullmatch(build.texts.get(f"{root}CNAME", "")):
        scheme = origin.partition(":")[0] if is_public(origin) else "https"
        yield Clue("cname", Url(f"{scheme}://{host[1]}").origin, "/")
    pages = build.pages_in(root)
    pages = pages[:: len(pages) // _SAMPLE_PAGES + 1]
    pages = [(name.removeprefix(root), head) for name, head in pages if not head.refresh]
    canonicals = [(file, url) for file, head in pages if (url := Url(head.canonical).canonical)]
    if base := _agreed([_base_of_page(file, address) for file, address in canonicals]):
        yield Clue("canonical", *_split(base))
    assets = (_base_of_asset(build, root, asset) for _, head in pages for asset in head.assets)
    path = _agreed(list(filter(None, assets)))
    # A project's pages that load files from the top of github.io are broken, not published there.
    if path and not (path == "/" != listed_path and origin.endswith(".github.io")):
        yield Clue("assets", "", path)


def _agreed(claims: list[str]) -> str:
    """What most of them say, if at least two do."""
    [(claim, count)] = Counter(claims).most_common(1) or [("", 0)]
    return claim if count > 1 and 3 * count >= 2 * len(claims) else ""


def _base_of_page(file: str, address: str) -> str:
    folder, _, name = file.rpartition("/")
    forms = (
        [file, folder + "/" * bool(folder), folder]
        if name in INDEX_PAGES
        else [file, file.rpartition(".")[0]]
    )
    return next(filter(None, (_before(address, form) for form in forms)), "")


def _base_of_asset(build: Build, root: str, asset: str) -> str:
    path = Url(asset).path
    starts = folders_of(path)[1:]
    return next((start for start in starts if root + unquote(path[len(start) :]) in build), "")


def _before(address: str, path: str) -> str:
    """The folder in which an address has a path, or "" if it does not end in that."""
    ending = quoted_path(path)
    return address.removesuffix(ending) if address.endswith(f"/{ending}") else ""


def _split(address: str) -> tuple[str, str]:
    origin = origin_of(address)
    return origin, address[len(origin) :]
