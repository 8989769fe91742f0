"""What the reference knows in any language: `rules.toml` and `messages.toml`."""

import tomllib
from collections.abc import Iterable, Mapping, Sequence
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple, TypeAlias

# A rule is declared when its module is imported. The engine imports one of them only at need.
import sitemapcore.engine.fileset
import sitemapcore.rules.robots_file  # noqa: F401
from sitemapcore.findings import RULES, FixKind
from sitemapcore.operations.refusal import Refusal

# One text, or several files by name.
Example: TypeAlias = str | Mapping[str, str]


class RuleFacts(NamedTuple):
    """The head of `rules.toml` describes the fields."""

    id: str
    topic: str
    bad: Example
    good: Example
    saved_as: Mapping[str, str] = {}
    fixes: Sequence[FixKind] = ()
    xsd: bool = False
    sources: Sequence[str] = ()
    heuristic: bool = False


class Message(NamedTuple):
    """One of Search Console's. The head of `messages.toml` describes the fields."""

    id: str
    headings: Sequence[str]
    sentences: Sequence[str] = ()
    turkish: Mapping[str, str] = {}
    see: Sequence[str] = ()
    clues: Mapping[str, str] = {}
    steps: Sequence[str] = ()
    sources: Sequence[str] = ()
    is_status: bool = False

    @property
    def wordings(self) -> list[str]:
        return [*self.headings, *self.sentences, *self.turkish]

    @property
    def leads_to(self) -> list[str]:
        """The ids of its articles, the most useful first."""
        return [self.id, *self.see] if self.steps else [*self.see]


@cache
def _read(name: str) -> dict[str, Any]:
    return tomllib.loads(Path(__file__).with_name(name).read_text(encoding="utf-8"))


@cache
def sources() -> Mapping[str, str]:
    """The address of each."""
    return dict(_read("rules.toml")["sources"])


@cache
def rules() -> Mapping[str, RuleFacts]:
    """In the order of their topics."""
    topics = _read("rules.toml")["rules"]
    return {
        id: RuleFacts(id, topic, **own) for topic in topics for id, own in topics[topic].items()
    }


@cache
def messages() -> Mapping[str, Message]:
    return {id: Message(id, **own) for id, own in _read("messages.toml").items()}


def require_rules(ids: Iterable[str]) -> None:
    for id in set(ids) - {rule.id for rule in RULES.values()}:
        raise Refusal("rule", rule=id)
