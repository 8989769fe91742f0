"""The reference's texts in one language, folded so that they can be searched word by word."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from functools import cache, cached_property
from itertools import pairwise
from math import log
from typing import NamedTuple

from sitemapcore.reference.articles import Article, articles
from sitemapcore.reference.wording import text
from sitemapcore.report.catalogue import Language
from sitemapcore.syntax import search_console
from sitemapcore.syntax.folding import folded

# Turkish and Danish words change at their ends, so as a last resort only their starts are compared.
STEM_LENGTH = 5
# The weight of two words that each stand in about a fifth of the articles.
_TELLING = 3.0


class _Passage(NamedTuple):
    # Folded, with a blank before each word.
    words: str
    leads_to: Sequence[str]


class Passages:
    def __init__(self, language: Language) -> None:
        own, messages = articles(language).values(), search_console.messages().values()
        self._ids = [_passage([one.id], one.id) for one in own]
        self._titles = [_passage([one.id], one.title) for one in own]
        # A message in a wording that we do not know is found by what we say that it means.
        self._meanings = [_passage(m.leads_to, text(f"meaning.{m.id}", language)) for m in messages]
        self._messages = [_passage(one.leads_to, *one.wordings) for one in messages]
        self._prose = [_passage([one.id], *_paragraphs(one)) for one in own]

    def with_all(self, terms: Sequence[str]) -> list[str]:
        """The ids of the articles that hold every term, the best first."""
        phrase = f" {' '.join(terms)}"
        same = [own for own in (*self._ids, *self._titles) if own.words == phrase]
        if len(terms) > 1:
            tiers = (same, self._ids, self._meanings, self._titles, self._prose)
        else:
            tiers = (same, self._ids, self._titles, self._messages + self._meanings, self._prose)
        return [id for tier in tiers for own in _holding(terms, tier) for id in own.leads_to]

    def near(self, terms: Sequence[str]) -> Iterator[tuple[float, Sequence[str]]]:
        """Headlines that have two telling words in a row as the query has, each with a score."""
        asked = set(pairwise(_stems(terms)))
        for own in (*self._meanings, *self._titles):
            shared = asked.intersection(pairwise(_stems(own.words.split())))
            weights = (sum(map(self._weight, pair)) for pair in shared)
            if score := sum(weight for weight in weights if weight >= _TELLING):
                yield score, own.leads_to

    def _weight(self, stem: str) -> float:
        return log(len(self._prose) / (self._uses[stem] + 1))

    @cached_property
    def _uses(self) -> Counter[str]:
        return Counter(stem for own in self._prose for stem in set(_stems(own.words.split())))


@cache
def passages(language: Language) -> Passages:
    return Passages(language)


def _passage(leads_to: Sequence[str], *texts: str) -> _Passage:
    return _Passage(f" {folded(' '.join(texts))}", leads_to)


def _paragraphs(article: Article) -> list[str]:
    sections = (own for own in article.sections if own.form in ("prose", "steps"))
    paragraphs = (item.text for section in sections for item in section.items)
    return [article.id, article.topic, article.title, *paragraphs]


def _holding(terms: Sequence[str], tier: Iterable[_Passage]) -> list[_Passage]:
    """A term may stand inside a word, as Danish needs, but counts for more at the start of one."""
    found = [own for own in tier if all(term in own.words for term in terms)]
    return sorted(found, key=lambda own: sum(f" {term}" not in own.words for term in terms))


def _stems(words: Iterable[str]) -> list[str]:
    """Without the shortest words, which say little."""
    return [word[:STEM_LENGTH] for word in words if len(word) > 3 or word in ("url", "tag", "xml")]
