"""The rule reference, as the page shows it."""

from sitemapcore.bridge import protocol
from sitemapcore.reference.articles import Article, articles
from sitemapcore.reference.search import search
from sitemapcore.reference.texts import meaning, text


def explain(question: protocol.ReferenceQuestion) -> protocol.Explained:
    language = question["language"]
    found = search(question["search"], language)
    if found.is_match:
        # The title of a message's own article says what it means.
        notes = [meaning(own, language) for own in found.messages if not own.steps]
    else:
        notes = [text("search.nothing", language), text("search.advice", language)]
    heading = "search.found" if found.is_match else "search.nearest"
    return {
        "notes": notes,
        "heading": text(heading, language) if question["search"].strip() else None,
        "articles": [_plain(articles(language)[id]) for id in found.ids],
        "isAnswer": bool(found.messages) or (found.is_match and len(found.ids) == 1),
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
