"""The rule reference, as the page shows it."""

from sitemapcore.bridge import protocol
from sitemapcore.reference.articles import Article, articles
from sitemapcore.reference.search import search
from sitemapcore.reference.texts import meaning, text


def explain(question: protocol.ReferenceQuestion) -> protocol.Explained:
    language = question["language"]
    matches = search(question["search"], language)
    if matches.is_match:
        # A message with steps to try needs no note: it has an article, whose title explains it.
        notes = [meaning(message, language) for message in matches.messages if not message.steps]
    else:
        notes = [text("search.nothing", language), text("search.advice", language)]
    heading = "search.found" if matches.is_match else "search.nearest"
    return {
        "notes": notes,
        "heading": text(heading, language) if question["search"].strip() else None,
        "articles": [_plain(articles(language)[id]) for id in matches.ids],
        "isAnswer": bool(matches.messages) or (matches.is_match and len(matches.ids) == 1),
    }


def _plain(article: Article) -> protocol.Article:
    return {
        "id": article.id,
        "topic": article.topic,
        "title": article.title,
        "severity": article.severity,
        "sections": [
            {"heading": heading, "form": form, "items": [*items]}
            for heading, form, items in article.sections
        ],
    }
