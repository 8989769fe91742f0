"""Says what went into a new sitemap, and what did not."""

from collections.abc import Iterator

from sitemapcore.operations.create import Created
from sitemapcore.wording.catalogue import Catalogue


def about_creation(created: Created, words: Catalogue) -> Iterator[str]:
    yield words.say("created.pages", count=created.pages)
    if created.parts:
        yield words.say("created.parts", total=len(created.parts))
    by_rule: dict[str, list[str]] = {}
    for address, rule in created.left_out.items():
        by_rule.setdefault(rule, []).append(address)
    for rule, addresses in by_rule.items():
        title = words.say(f"title.{rule}")
        yield words.say("created.left-out", count=len(addresses), example=addresses[0], title=title)
