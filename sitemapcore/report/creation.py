"""Says what went into a new sitemap, and what did not."""

from collections.abc import Iterator

from sitemapcore.operations.create import Created
from sitemapcore.wording.catalogue import Catalogue, shortened

_MOST_NAMED = 20


def about_creation(created: Created, words: Catalogue) -> Iterator[str]:
    yield words.say("created.pages", count=created.pages)
    if created.parts:
        yield words.say("created.parts", total=len(created.parts))
    by_rule: dict[str, list[str]] = {}
    for address, rule in created.left_out.items():
        by_rule.setdefault(rule, []).append(address)
    for rule, addresses in by_rule.items():
        title = words.say(f"title.{rule}")
        yield words.say("created.left-out", count=len(addresses), title=title)
        yield from (f"  {shortened(address)}" for address in addresses[:_MOST_NAMED])
        if len(addresses) > _MOST_NAMED:
            yield f"  {words.say('created.more', total=len(addresses) - _MOST_NAMED)}"
