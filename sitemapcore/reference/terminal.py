"""The reference as plain text, for `sitemapcore explain`."""

from collections.abc import Sequence
from textwrap import fill, indent

from sitemapcore.reference.articles import Article, Item, Section, articles
from sitemapcore.reference.search import Found
from sitemapcore.reference.texts import meaning, text
from sitemapcore.wording.catalogue import Language, catalogue

_WIDTH = 78
_MOST_LISTED = 10


def explanation(found: Found, language: Language) -> str:
    """The best article in full, and the others by name."""
    best, *others = found.ids
    # The title of a message's own article says what it means.
    meanings = [
        _wrapped(meaning(message, language)) for message in found.messages if message.id != best
    ]
    article = articles(language)[best]
    parts = [*meanings, _headline(article, language), *map(_section, article.sections)]
    lists = (section.items for section in article.sections if section.form == "articles")
    linked = [item.text for items in lists for item in items]
    others = [id for id in others if id not in linked]
    return "\n\n".join([*parts, *_listed("heading.others", others, language)])


def advice(found: Found, language: Language) -> str:
    """What to print when a query matches no article."""
    nearest = _listed("search.nearest", found.ids, language)
    return "\n\n".join([*nearest, _wrapped(text("search.advice", language))])


def _headline(article: Article, language: Language) -> str:
    if article.severity is None:
        return f"{article.id}: {article.title}"
    severity = catalogue(language).say(f"severity.{article.severity}")
    return f"{article.id} ({severity}): {article.title}"


def _listed(heading: str, ids: Sequence[str], language: Language) -> list[str]:
    """A section that names some articles, or none if there are no ids."""
    items = [Item(id, articles(language)[id].title) for id in ids[:_MOST_LISTED]]
    return [_section(Section(text(heading, language), "articles", items))] if items else []


def _section(section: Section) -> str:
    lines = []
    for number, (content, label) in enumerate(section.items, 1):
        if section.form == "prose":
            lines.append(_wrapped(content))
        elif section.form == "steps":
            lines.append(_wrapped(content, f"{number}. "))
        elif section.form == "articles":
            lines.append(f"{content}: {label}")
        else:
            lines.append(f"{label}\n{indent(content, '  ')}" if label else content)
    return "\n".join([section.heading, *(indent(line, "  ") for line in lines)])


def _wrapped(paragraph: str, mark: str = "") -> str:
    return fill(
        paragraph,
        _WIDTH,
        initial_indent=mark,
        subsequent_indent=" " * len(mark),
        break_long_words=False,
        break_on_hyphens=False,
    )
