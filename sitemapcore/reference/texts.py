"""The reference's sentences, from `wording/locales/*/reference.po`."""

from typing import NamedTuple

from sitemapcore.reference.facts import RuleFacts
from sitemapcore.syntax.search_console import Message
from sitemapcore.wording.catalogue import Language, catalogue


class Wording(NamedTuple):
    """What the reference says about one rule, in one language."""

    title: str
    what: str
    why: str
    fix: str


def text(key: str, language: Language, **values: str) -> str:
    template = catalogue(language, "reference").everything[key]
    return template.format_map(values) if values else template


def rule_wording(rule: RuleFacts, language: Language) -> Wording:
    what, why, fix = (text(f"{part}.{rule.id}", language) for part in ("what", "why", "fix"))
    if rule.heuristic:
        why += f" {text('note.heuristic', language)}"
    return Wording(catalogue(language).everything[f"title.{rule.id}"], what, why, fix)


def meaning(message: Message, language: Language) -> str:
    """Search Console's name for a message, and what it means in our own words."""
    explained = text(f"meaning.{message.id}", language)
    if not message.headings:
        return explained
    return text("search.meaning", language, heading=message.headings[0], meaning=explained)
