"""The reference's texts in one language, folded so that they can be searched word by word."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from functools import cache, cached_property
from itertools import pairwise
from math import log
from typing import NamedTuple

from sitemapcore.reading import search_console
from sitemapcore.reference.articles import Article, articles
from sitemapcore.reference.texts import text
from sitemapcore.values.folding import folded
from sitemapcore.wording.catalogue import Language

# Turkish and Danish words change at their ends, so as a last resort only their starts are compared.
STEM_LENGTH = 5
# A pair of words counts only if it is this rare: each stands in about a fifth of the articles.
_TELLING = 3.0


class _Passage(NamedTuple):
    """A searchable text, and the ids of the articles to show when it matches."""

    # Folded, with a blank before each word.
    words: str
    leads_to: Sequence[str]


class Passages:
    """The search index of one language."""

    def __init__(self, language: Language) -> None:
        # Where a rule and a guide match equally well, the rule comes first.
        all_articles = sorted(articles(language).values(), key=lambda article: not article.severity)
        messages = search_console.messages().values()
        self._ids = [_passage([article.id], article.id) for article in all_articles]
        self._titles = [_passage([article.id], article.title) for article in all_articles]
        # A message in a wording that we do not know is found by what we say that it means.
        self._meanings = [_passage(m.leads_to, text(f"meaning.{m.id}", language)) for m in messages]
        self._messages = [_passage(message.leads_to, *message.wordings) for message in messages]
        self._prose = [_passage([article.id], *_paragraphs(article)) for article in all_articles]

    def is_title(self, terms: Sequence[str]) -> bool:
        return any(passage.words.split() == terms for passage in self._titles)

    def with_all(self, terms: Sequence[str]) -> list[str]:
        """The ids of the articles that hold every term, the best first."""
        phrase = f" {' '.join(terms)}"
        same = [passage for passage in (*self._ids, *self._titles) if passage.words == phrase]
        if len(terms) > 1:
            tiers = (same, self._ids, self._meanings, self._titles, self._prose)
        else:
            tiers = (same, self._ids, self._titles, self._messages + self._meanings, self._prose)
        return [
            id for tier in tiers for passage in _holding(terms, tier) for id in passage.leads_to
        ]

    def near(self, terms: Sequence[str]) -> Iterator[tuple[float, Sequence[str]]]:
        """Scores the titles and meanings that share two rare words in a row with a query."""
        asked = set(pairwise(_stems(terms)))
        for passage in (*self._meanings, *self._titles):
            shared = asked.intersection(pairwise(_stems(passage.words.split())))
            weights = (sum(map(self._weight, pair)) for pair in shared)
            if score := sum(weight for weight in weights if weight >= _TELLING):
                yield score, passage.leads_to

    def _weight(self, stem: str) -> float:
        """How rare a word is among the articles."""
        return log(len(self._prose) / (self._uses[stem] + 1))

    @cached_property
    def _uses(self) -> Counter[str]:
        return Counter(
            stem for passage in self._prose for stem in set(_stems(passage.words.split()))
        )


@cache
def passages(language: Language) -> Passages:
    return Passages(language)


def _passage(leads_to: Sequence[str], *texts: str) -> _Passage:
    return _Passage(f" {folded(' '.join(texts))}", leads_to)


def _paragraphs(article: Article) -> list[str]:
    sections = (section for section in article.sections if section.form in ("prose", "steps"))
    paragraphs = (item.text for section in sections for item in section.items)
    return [article.id, article.topic, article.title, *paragraphs]


def _holding(terms: Sequence[str], tier: Iterable[_Passage]) -> list[_Passage]:
    """The passages that hold every term, first those where the terms start words.

    A term may also stand inside a word, since Danish joins its words.
    """
    found = [passage for passage in tier if all(term in passage.words for term in terms)]
    return sorted(found, key=lambda passage: sum(f" {term}" not in passage.words for term in terms))


def _stems(words: Iterable[str]) -> list[str]:
    """The start of each word. The shortest words say little, and are left out."""
    return [word[:STEM_LENGTH] for word in words if len(word) > 3 or word in ("url", "tag", "xml")]
