"""Proposes a new page for a lost address: the only indexable one that has the same name."""

from collections import defaultdict
from collections.abc import Container, Iterable, Iterator, Sequence, Set
from unicodedata import normalize
from urllib.parse import unquote

from sitemapcore.compare.relaunch import Ending, Relaunch
from sitemapcore.patterns import pattern
from sitemapcore.rules.pages.listable import Listable
from sitemapcore.site.answers import Served
from sitemapcore.site.states import FOUND
from sitemapcore.values.folding import caseless
from sitemapcore.values.urls import Url

_PAGE_ENDING = r"\.(?:[psx]?html?|php\d?|aspx?|jsp|cfm)"
# An index page goes by the name of its folder.
_AFTER_NAME = pattern(rf"(?i)(?:/index)?{_PAGE_ENDING}$")


def with_proposals(endings: Sequence[Ending], relaunch: Relaunch) -> list[Ending]:
    """The endings, in which each lost address has its proposal if there is one."""
    names = {ending.asked: _name(ending.asked) for ending in endings if ending.fate == "lost"}
    pages = _pages_by_name(relaunch, set(names.values()) - {""})
    only = {name: found[0] for name, found in pages.items() if len(found) == 1}
    return [
        ending._replace(proposal=only.get(names[ending.asked], ""))
        if ending.fate == "lost"
        else ending
        for ending in endings
    ]


def namesakes(addresses: Iterable[str], listed: Iterable[str]) -> list[str]:
    """The listed addresses that have the name of an old one, and so might be proposed for it."""
    names = set(map(_name, addresses)) - {""}
    return [address for address in listed if _name(address) in names]


def _name(address: str) -> str:
    """The last segment of the path, without letter case or an ending such as `.html`."""
    path = _AFTER_NAME.sub("", Url(address).path.rstrip("/"))
    return caseless(normalize("NFC", unquote(path.rpartition("/")[2])))


def _pages_by_name(relaunch: Relaunch, names: Set[str]) -> dict[str, list[str]]:
    """The indexable pages with each of the names.

    A page that can be indexed under several addresses counts once, under the listed one.
    """
    if not names:
        return {}
    by_file = _indexed(relaunch, (a for a in relaunch.listed if _name(a) in names))
    by_file = _indexed(relaunch, _unlisted(relaunch, names, by_file)) | by_file
    pages = defaultdict(list)
    for address in dict.fromkeys(by_file.values()):
        pages[_name(address)].append(address)
    return {name: found for name, found in pages.items() if name in names}


def _indexed(relaunch: Relaunch, addresses: Iterable[str]) -> dict[str, str]:
    """For each page that the addresses lead to: its file, and the address that is indexed."""
    by_file: dict[str, str] = {}
    for outcome in relaunch.outcomes(addresses).values():
        page = outcome.trail.answer
        if outcome.state in FOUND and isinstance(page, Served) and outcome.ends_at:
            by_file.setdefault(page.file, outcome.ends_at)
    return by_file


def _unlisted(relaunch: Relaunch, names: Set[str], listed: Container[str]) -> Iterator[str]:
    """The addresses of the further pages with those names that a sitemap could list."""
    for crawl in relaunch.crawls:
        site = crawl.site
        others = (file for file, _ in site.pages() if file not in listed)
        files = [file for file in others if _name(site.address_of(file)) in names]
        choices = Listable(crawl).choices(files).values()
        yield from (choice.address for choice in choices if not choice.objection)
