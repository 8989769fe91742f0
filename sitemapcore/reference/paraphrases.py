"""Finds Search Console's messages in a text that has them in other words than Google's.

That is how people ask, and it also serves where Google's Turkish or Danish wording is not known.
`search.asked.ID` in each catalogue holds phrases with semicolons between them. A phrase's words
are starts of words, since endings vary, and the text may have one more word between two of them.
"""

import re
from functools import cache

from sitemapcore.reading.search_console import Message, messages
from sitemapcore.reference.texts import text
from sitemapcore.values.folding import folded
from sitemapcore.wording.catalogue import LANGUAGES


@cache
def _phrases() -> list[tuple[list[str], Message]]:
    """The words of each phrase in any language, with its message. The longest come first."""
    pairs = (
        (folded(phrase).split(), message)
        for message in messages().values()
        for language in LANGUAGES
        for phrase in text(f"search.asked.{message.id}", language).split(";")
    )
    return sorted(pairs, key=lambda pair: -len(pair[0]))


def paraphrased_in(query: str) -> list[Message]:
    """The messages that the query paraphrases, in its order. No word counts for two messages."""
    rest, found = f" {folded(query)}", []
    for words, message in _phrases():
        # The first test spares compiling hundreds of patterns.
        if all(f" {word}" in rest for word in words):
            for match in re.finditer(" " + r"\w*(?: \w+)?? ".join(words), rest):
                start, end = match.span()
                rest = rest[:start] + "|" * (end - start) + rest[end:]
                found.append((start, message))
    return [message for _, message in sorted(found, key=lambda pair: pair[0])]
