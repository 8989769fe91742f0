"""The listed addresses, images and videos that robots.txt blocks."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from sitemapcore.findings import TOP, WARNING, WHOLE, Fault, Faults, Rule, Span, rule
from sitemapcore.rules.across.registry import Setting, entry_rule
from sitemapcore.rules.structure.marks import Topic
from sitemapcore.rules.structure.vocabularies import IMAGE, VIDEO
from sitemapcore.rules.view import Entries, ValueFault, Values

if TYPE_CHECKING:
    from sitemapcore.syntax.robots import Ban, Crawlers, Robots

BLOCKED = rule("robots-blocks-url", WARNING)
SITEMAP_BLOCKED = BLOCKED.variant("sitemap")
IMAGE_BLOCKED = BLOCKED.variant("image")
VIDEO_BLOCKED = BLOCKED.variant("video")
NEWS_BLOCKED = BLOCKED.variant("news")


@entry_rule
def _blocked(entries: Entries, setting: Setting) -> Iterator[ValueFault]:
    if setting.robots is None:
        return
    from sitemapcore.syntax import robots

    def bans(values: Values, crawlers: "Crawlers") -> dict[int, "Ban"]:
        assert setting.robots
        return _bans(values, setting.robots, setting.robots_origin, crawlers)

    pages = entries.addresses
    for_pages = bans(pages, robots.PAGE_CRAWLERS)
    yield from _faults(BLOCKED, pages, for_pages)
    if entries.has(Topic.ARTICLE) and (for_news := bans(pages, robots.NEWS_CRAWLERS)):
        only_news = for_news.keys() - for_pages.keys()
        articles = entries.marked(Topic.ARTICLE) if only_news else ()
        news_bans = {at: for_news[at] for at in only_news if pages.entries[at] in articles}
        yield from _faults(NEWS_BLOCKED, pages, news_bans)
    for broken, part, crawlers in (
        (IMAGE_BLOCKED, IMAGE.parts["loc"], robots.IMAGE_CRAWLERS),
        (IMAGE_BLOCKED, VIDEO.parts["thumbnail_loc"], robots.IMAGE_CRAWLERS),
        (VIDEO_BLOCKED, VIDEO.parts["content_loc"], robots.VIDEO_CRAWLERS),
        (VIDEO_BLOCKED, VIDEO.parts["player_loc"], robots.VIDEO_CRAWLERS),
    ):
        if values := entries.values(part):
            yield from _faults(broken, values, bans(values, crawlers))


def _bans(values: Values, robots: "Robots", origin: str, crawlers: "Crawlers") -> dict[int, "Ban"]:
    if values.joined.count(f"\0{origin}/") == len(values):
        return robots.blocked(values.meanings, crawlers)
    places = [at for at, url in enumerate(values.meanings) if url.startswith(f"{origin}/")]
    bans = robots.blocked([values.meanings[at] for at in places], crawlers)
    return {places[at]: ban for at, ban in bans.items()}


def _faults(broken: Rule, values: Values, bans: dict[int, "Ban"]) -> list[ValueFault]:
    faults = {ban: _fault(broken, WHOLE, ban) for ban in set(bans.values())}
    return [(values.numbers[at], faults[ban]) for at, ban in bans.items()]


def _fault(broken: Rule, span: Span, ban: "Ban", **more: str) -> Fault:
    quoted = {"agent": ban.crawler, "directive": ban.directive, **more}
    return broken.at(span, None, robots_line=ban.line, **quoted)


def sitemap_blocked(robots: "Robots", url: str) -> Faults:
    from sitemapcore.syntax.robots import PAGE_CRAWLERS

    for ban in robots.blocked([url], PAGE_CRAWLERS).values():
        yield _fault(SITEMAP_BLOCKED, TOP, ban, url=url)
