"""Why a whole-file operation was not carried out."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from sitemapcore.site.build import Build


class Refusal(Exception):
    """An operation was declined. `key` and `params` name the message that says why."""

    def __init__(self, key: str, **params: str | int) -> None:
        super().__init__(key)
        self.key = f"refused.{key}"
        self.params = params


class NoSitemap(Refusal):
    """Nothing that was given is a sitemap. `build` has the other files, for a report on them."""

    def __init__(self, reason: Refusal, build: "Build | None", named: list[str]) -> None:
        super().__init__(reason.key.removeprefix("refused."), **reason.params)
        self.build = build
        # The sitemaps that a recorded robots.txt names.
        self.named = named


def no_sitemap(place: str) -> Refusal:
    return Refusal("no-sitemap", place=place) if place else Refusal("no-sitemap.among")
