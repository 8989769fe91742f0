"""Finds the word behind a typo."""

from collections.abc import Collection


def nearest(word: str, known: Collection[str]) -> str | None:
    """The known word that was most likely meant, or None if none is close."""
    word = word.lower()
    if word in known:
        return word
    if len(word) > 40:
        return None
    from difflib import get_close_matches

    if close := get_close_matches(word, known, n=1, cutoff=0.75):
        return close[0]
    with_same_letters = (name for name in known if sorted(name) == sorted(word))
    return next(with_same_letters, None)
