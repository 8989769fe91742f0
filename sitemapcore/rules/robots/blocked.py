"""The listed addresses, images and videos that robots.txt blocks."""

from collections.abc import Callable, Iterator, Sequence

from sitemapcore.findings import ERROR, TOP, WARNING, WHOLE, Fault, Faults, Rule, Span
from sitemapcore.rules.pages.page_states import BLOCKED
from sitemapcore.rules.registry import Setting, entry_rule
from sitemapcore.rules.structure.schema import Topic
from sitemapcore.rules.structure.vocabularies import IMAGE, VIDEO
from sitemapcore.rules.view import Entries, ValueFault, Values
from sitemapcore.site.robots import (
    GOOGLEBOT,
    IMAGE_CRAWLERS,
    NEWS_CRAWLERS,
    PAGE_CRAWLERS,
    VIDEO_CRAWLERS,
    Ban,
    Crawlers,
    Robots,
)
from sitemapcore.site.site import Site
from sitemapcore.values.urls import origin_of

ALL_BLOCKED = BLOCKED.variant("all", ERROR, told="counted")
SITEMAP_BLOCKED = BLOCKED.variant("sitemap", ERROR)
CHILD_BLOCKED = BLOCKED.variant("child", ERROR)
IMAGE_BLOCKED = BLOCKED.variant("image")
VIDEO_BLOCKED = BLOCKED.variant("video")
NEWS_BLOCKED = BLOCKED.variant("news")


@entry_rule
def _blocked(entries: Entries, setting: Setting) -> Iterator[ValueFault]:
    # If the whole site is blocked, its sitemaps report that, and their index does not repeat it.
    statuses = (child.status for child in setting.children.values())
    if setting.robots is None or (setting.is_blocked and "sitemap" in statuses):
        return

    def bans(values: Values, crawlers: Crawlers) -> dict[int, Ban]:
        assert setting.robots
        return _bans(values, setting.robots, setting.robots_origin, crawlers)

    pages = entries.addresses
    for_pages = bans(pages, PAGE_CRAWLERS)
    yield from _faults(_cause_for_pages(setting), pages, for_pages)
    if setting.is_blocked:
        return
    if entries.has(Topic.ARTICLE) and (for_news := bans(pages, NEWS_CRAWLERS)):
        only_news = for_news.keys() - for_pages.keys()
        articles = entries.marked(Topic.ARTICLE) if only_news else ()
        news_bans = {at: for_news[at] for at in only_news if pages.entries[at] in articles}
        yield from _faults(NEWS_BLOCKED, pages, news_bans)
    for broken, part, crawlers in (
        (IMAGE_BLOCKED, IMAGE.parts["loc"], IMAGE_CRAWLERS),
        (IMAGE_BLOCKED, VIDEO.parts["thumbnail_loc"], IMAGE_CRAWLERS),
        (VIDEO_BLOCKED, VIDEO.parts["content_loc"], VIDEO_CRAWLERS),
        (VIDEO_BLOCKED, VIDEO.parts["player_loc"], VIDEO_CRAWLERS),
    ):
        if values := entries.values(part):
            yield from _faults(broken, values, bans(values, crawlers))


def _cause_for_pages(setting: Setting) -> Rule:
    if setting.is_blocked:
        return ALL_BLOCKED
    if setting.is_index:
        return CHILD_BLOCKED
    return BLOCKED.graded(ERROR) if setting.pages.are_most_lost else BLOCKED


def _bans(values: Values, robots: Robots, origin: str, crawlers: Crawlers) -> dict[int, Ban]:
    """The ban on each value that has one, by its index. Only addresses on `origin` can have one."""
    if values.joined.count(f"\0{origin}/") == len(values):
        return robots.blocked(values.meanings, crawlers)
    places = [at for at, url in enumerate(values.meanings) if url.startswith(f"{origin}/")]
    bans = robots.blocked([values.meanings[at] for at in places], crawlers)
    return {places[at]: ban for at, ban in bans.items()}


def _faults(broken: Rule, values: Values, bans: dict[int, Ban]) -> list[ValueFault]:
    faults = {ban: _fault(broken, WHOLE, ban) for ban in set(bans.values())}
    return [(values.numbers[at], faults[ban]) for at, ban in bans.items()]


def _fault(broken: Rule, span: Span, ban: Ban, **more: str | int) -> Fault:
    """The fault for a ban. Many sites keep out crawlers other than Google's, so that only warns."""
    if ban.star_line:
        more |= {"evidence": "star", "star_line": ban.star_line}
    if not ban.crawler.startswith("Googlebot"):
        broken = broken.graded(WARNING)
    return broken.at(
        span, None, robots_line=ban.line, agent=ban.crawler, directive=ban.directive, **more
    )


def blocks_all(robots: Robots, site: Site, sample: Callable[[], Sequence[str]]) -> bool:
    """Whether Googlebot may fetch neither the home page nor nearly any of some listed addresses."""

    if not (site.base.startswith("http") and robots.blocked([site.base], GOOGLEBOT)):
        return False
    here = [address for address in sample() if address.startswith(f"{origin_of(site.base)}/")]
    return bool(here) and len(robots.blocked(here, GOOGLEBOT)) >= 0.9 * len(here)


def sitemaps_blocked(governed: Sequence[Setting], named: list[str]) -> Faults:
    """A fault in robots.txt for each rule that blocks a sitemap which no index lists."""
    if not governed or any(setting.is_blocked for setting in governed):
        return
    published = [(each, each.publication) for each in governed if each.publication]
    tops = [(each, publication) for each, publication in published if publication.is_top]
    # The address of a pasted file is only a guess, so a rule that blocks it is no sure error.
    guessed = [top.address for each, top in tops if not each.site and top.source == "listed"]
    sure = [top.address for _, top in tops if top.address not in guessed] + named
    addresses = sure or guessed
    bans = {governed[0].ban_on(address): address for address in reversed(addresses)}
    cause = SITEMAP_BLOCKED if sure else SITEMAP_BLOCKED.graded(WARNING)
    yield from (_fault(cause, TOP, ban, url=url) for ban, url in bans.items() if ban)
