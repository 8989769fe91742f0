"""The reference's sentences, from `wording/locales/*/reference/`."""

from typing import NamedTuple

from sitemapcore.reading.search_console import Message
from sitemapcore.reference.facts import RuleFacts
from sitemapcore.wording.catalogue import Language, catalogue


class RuleProse(NamedTuple):
    """What the reference says about one rule, in one language."""

    title: str
    what: str
    why: str
    fix: str


def text(key: str, language: Language, **values: str) -> str:
    template = catalogue(language, "reference").everything[key]
    return template.format_map(values) if values else template


def _parts(id: str, language: Language) -> list[str]:
    """A rule's title, what, why and fix. In each, text after a line break is about this program."""
    prose = (text(f"{part}.{id}", language) for part in ("what", "why", "fix"))
    return [catalogue(language).everything[f"title.{id}"], *prose]


def rule_wording(rule: RuleFacts, language: Language) -> RuleProse:
    title, what, why, fix = (part.replace("\n", " ") for part in _parts(rule.id, language))
    if rule.heuristic:
        why += f" {text('note.heuristic', language)}"
    return RuleProse(title, what, why, fix)


def general_cure(id: str, language: Language) -> str:
    """A rule's general fix, without what it says about this program."""
    return text(f"fix.{id}", language).partition("\n")[0]


def meaning(message: Message, language: Language) -> str:
    """Search Console's name for a message, and what it means in our own words."""
    explained = text(f"meaning.{message.id}", language)
    if not message.headings:
        return explained
    return text("search.meaning", language, heading=message.headings[0], meaning=explained)
