"""The reference in one language, as data that the page, the terminal and Markdown each lay out.

There is an article for each rule, and for each message of Search Console that has steps to try.
"""

import re
from collections.abc import Iterable, Mapping, Sequence
from functools import cache
from typing import Literal, NamedTuple

from sitemapcore.findings import RULES, FixKind, Severity
from sitemapcore.operations.download import first_command
from sitemapcore.patterns import pattern
from sitemapcore.reading import search_console
from sitemapcore.reading.search_console import Message
from sitemapcore.reference import facts
from sitemapcore.reference.facts import RuleFacts
from sitemapcore.reference.texts import meaning, rule_wording, text
from sitemapcore.wording.catalogue import Language, catalogue

Form = Literal["prose", "steps", "bad", "good", "messages", "articles", "sources"]

_ANY_SITEMAP = "https://www.example.com/sitemap.xml"
# The comment that stands in an example for what is too long to show.
ABRIDGEMENT = pattern(r"<!-- ([\d,]+) (like this|characters) in all -->")


class Item(NamedTuple):
    """One paragraph, step, message, example or link. Only examples and links have a label."""

    text: str
    label: str = ""


class Section(NamedTuple):
    """A heading of an article with its items. `form` tells how to lay them out."""

    heading: str
    form: Form
    items: Sequence[Item]


class Article(NamedTuple):
    """The page about one rule, or about one message of Search Console."""

    id: str
    topic: str
    title: str
    # None for an article about a message of Search Console.
    severity: Severity | None
    sections: Sequence[Section]


@cache
def articles(language: Language) -> Mapping[str, Article]:
    """All articles by id, in the order of their topics."""
    messages = search_console.messages().values()
    guides = (_guide(message, language) for message in messages if message.steps)
    rules = (_rule(rule, language) for rule in facts.rules().values())
    return {article.id: article for article in (*guides, *rules)}


def _rule(rule: RuleFacts, language: Language) -> Article:
    """The article about a rule."""
    title, what, why, fix = rule_wording(rule, language)
    schema = [text("note.xsd", language)] if rule.xsd else []
    messages = [message for message in search_console.messages().values() if rule.id in message.see]
    messages.sort(key=lambda message: message.leads_to.index(rule.id))
    sections = _sections(
        language,
        ("what", "prose", [Item(what)]),
        ("why", "prose", map(Item, [why, *schema])),
        ("bad", "bad", _example(rule, "bad", language)),
        ("good", "good", _example(rule, "good", language)),
        ("fix", "prose", map(Item, [fix, *_kinds_of_fix(rule.fixes, language)])),
        ("search-console", "messages", _headings(messages, language)),
        ("sources", "sources", _sources(rule.sources, language)),
    )
    topic = text(f"topic.{rule.topic}", language)
    return Article(rule.id, topic, title, RULES[rule.id].severity, sections)


def _guide(message: Message, language: Language) -> Article:
    """The article about a message of Search Console that has steps to try."""
    steps, commands = [Item(text(f"step.{step}", language)) for step in message.steps], []
    if any(step.startswith("record-") for step in message.steps):
        commands = [Item(f"{first_command(_ANY_SITEMAP)}\nsitemapcore check sitemaps.warc.gz")]
        steps.append(Item(catalogue(language).say("record.wget")))
    sections = _sections(
        language,
        ("what", "prose", [Item(text(f"what.{message.id}", language))]),
        ("steps", "steps", steps),
        ("commands", "good", commands),
        ("causes", "articles", (Item(id, _title(id, language)) for id in message.see)),
        ("search-console", "messages", _headings([message], language)),
        ("sources", "sources", _sources(message.sources, language)),
    )
    topic = text("topic.search-console", language)
    return Article(message.id, topic, _title(message.id, language), None, sections)


def _title(id: str, language: Language) -> str:
    if rule := facts.rules().get(id):
        return rule_wording(rule, language).title
    return meaning(search_console.messages()[id], language).removesuffix(".")


def _sections(language: Language, *parts: tuple[str, Form, Iterable[Item]]) -> list[Section]:
    """Makes a section of each heading's key, form and items, and leaves out the empty ones."""
    sections = (
        Section(text(f"heading.{key}", language), form, [*items]) for key, form, items in parts
    )
    return [section for section in sections if section.items]


def _example(rule: RuleFacts, side: Literal["bad", "good"], language: Language) -> list[Item]:
    def translated(comment: re.Match[str]) -> str:
        count = catalogue(language).number(int(comment[1].replace(",", "")))
        return f"<!-- {text(f'example.{comment[2].split()[0]}', language, count=count)} -->"

    def caption(name: str) -> str:
        if side in rule.saved_as:
            return text("example.saved-as", language, format=rule.saved_as[side])
        return text("example.published", language, address=name) if "://" in name else name

    example = rule.bad if side == "bad" else rule.good
    files = {"": example} if isinstance(example, str) else example
    return [
        Item(ABRIDGEMENT.sub(translated, content), caption(name))
        for name, content in files.items()
        if content
    ]


def _kinds_of_fix(kinds: Sequence[FixKind], language: Language) -> list[str]:
    if len(kinds) < 2:
        return [text(f"only.{kind}", language) for kind in kinds]
    return [" ".join(text(f"kind.{kind}", language) for kind in ("several", *kinds))]


def _headings(messages: Iterable[Message], language: Language) -> Iterable[Item]:
    """Search Console's own wordings of the messages, in English and in the given language."""
    for message in messages:
        translated = {"en": (), "tr": message.turkish, "da": message.danish}[language]
        yield from map(Item, [*message.headings, *translated])


def _sources(keys: Sequence[str], language: Language) -> list[Item]:
    return [Item(facts.sources()[key], text(f"source.{key}", language)) for key in keys]
