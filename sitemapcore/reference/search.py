"""Finds articles by a message of Search Console, by an id, or by words in any of the languages."""

from collections.abc import Iterable, Sequence
from difflib import get_close_matches
from itertools import product
from typing import NamedTuple

from sitemapcore.patterns import pattern
from sitemapcore.reading.search_console import Message, as_pasted, messages_in, messages_with
from sitemapcore.reference.articles import articles
from sitemapcore.reference.paraphrases import paraphrased_in
from sitemapcore.reference.passages import STEM_LENGTH, passages
from sitemapcore.values.folding import folded
from sitemapcore.wording.catalogue import LANGUAGES, Language

# Room for a whole screen of Search Console, but not for a sitemap that is pasted by mistake.
_LONGEST = 10_000
_MOST_GUESSES = 5
_ID = pattern(r"[a-z0-9]+(?:-[a-z0-9]+)+")


class Found(NamedTuple):
    """The result of a search."""

    # The ids of the articles, the best first.
    ids: list[str]
    # The messages of Search Console that the query quotes.
    messages: Sequence[Message] = ()
    # False if nothing matched. Any ids are then guesses.
    is_match: bool = True


def search(query: str, language: Language) -> Found:
    """Finds the articles for a query.

    Search Console's messages are tried first, then ids, titles and prose, and last the other
    languages.
    """
    query, known = query[:_LONGEST], articles(language)
    if not query.strip():
        return Found([*known])
    if not (terms := folded(query).split()):
        return Found([], is_match=False)
    named = [id for id in _ID.findall(query.lower()) if id in known]
    # Known ids are taken out first, since an id may have a message's words in it.
    messages = _messages(_ID.sub(lambda id: "" if id[0] in known else id[0], query), language)
    # One word is too little to tell that a message is meant.
    begun = messages_with(query) if len(terms) > 1 and not (messages or named) else []
    of_messages = [id for message in messages or begun for id in message.leads_to]
    if first := [*of_messages, *named]:
        ids = _once([*first, *passages(language).with_all(terms)])
        return Found(ids, begun if len(begun) == 1 else messages)
    languages = sorted(LANGUAGES, key=lambda other: other != language)
    for words, tried in product((terms, [term[:STEM_LENGTH] for term in terms]), languages):
        if ids := passages(tried).with_all(words):
            return Found(_once(ids))
    guesses = get_close_matches("-".join(terms), known, cutoff=0.7)
    scored = [guess for tried in languages for guess in passages(tried).near(terms)]
    guesses += (id for _, ids in sorted(scored, key=lambda guess: -guess[0]) for id in ids)
    return Found(_once(guesses)[:_MOST_GUESSES], is_match=False)


def _messages(query: str, language: Language) -> list[Message]:
    """The messages that the query quotes or paraphrases, the most specific first."""
    found = messages_in(query)
    is_title = passages(language).is_title(folded(query).split())
    if not is_title and all(message.is_status for message in found):
        found += paraphrased_in(query)
    distinct = {message.id: as_pasted(message, query) for message in found}
    return sorted(distinct.values(), key=lambda message: message.is_status)


def _once(ids: Iterable[str]) -> list[str]:
    return [*dict.fromkeys(ids)]
