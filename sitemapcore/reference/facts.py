"""The facts of the reference that are the same in every language, from `rules.toml`."""

import tomllib
from collections.abc import Iterable, Mapping, Sequence
from functools import cache
from pathlib import Path
from typing import Any, Literal, NamedTuple, TypeAlias, get_args

# A rule is declared when its module is imported, and this one imports them all.
import sitemapcore.engine.site_check  # noqa: F401
from sitemapcore.findings import RULES, FixKind
from sitemapcore.refusal import Refusal

# One text, or several files by name.
RuleExample: TypeAlias = str | Mapping[str, str]
# What a fault costs a site, from the worst down.
Harm: TypeAlias = Literal[
    # Nearly all its pages.
    "site",
    # The file in which it stands, since search engines reject that.
    "unreadable",
    # The sitemap that it names, since search engines do not get to that.
    "unreachable",
    # The page of its entry.
    "pages",
    # That cannot be told, since something was not checked.
    "unchecked",
    # No page, but what is listed, or how, should be corrected.
    "listing",
    # A date, an image, a video or the like.
    "details",
    "minor",
]
HARMS: tuple[Harm, ...] = get_args(Harm)


class RuleFacts(NamedTuple):
    """What is known of one rule. The head of `rules.toml` describes the fields."""

    id: str
    topic: str
    bad: RuleExample
    good: RuleExample
    harm: Harm = "details"
    harm_by_cause: Mapping[str, Harm] = {}
    saved_as: Mapping[str, str] = {}
    fixes: Sequence[FixKind] = ()
    xsd: bool = False
    sources: Sequence[str] = ()
    heuristic: bool = False


@cache
def _tables() -> dict[str, Any]:
    return tomllib.loads(Path(__file__).with_name("rules.toml").read_text(encoding="utf-8"))


@cache
def sources() -> Mapping[str, str]:
    """The address of each source, by its key."""
    return dict(_tables()["sources"])


@cache
def rules() -> Mapping[str, RuleFacts]:
    """The facts of each rule by its id, in the order of their topics."""
    topics = _tables()["rules"]
    return {
        id: RuleFacts(id, topic, **fields)
        for topic in topics
        for id, fields in topics[topic].items()
    }


def require_rules(ids: Iterable[str]) -> None:
    """Refuses an id that no rule has."""
    for id in set(ids) - {rule.id for rule in RULES.values()}:
        raise Refusal("rule", rule=id)
