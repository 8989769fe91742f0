"""Finds the word behind a typo."""

from collections.abc import Collection


def nearest(word: str, known: Collection[str]) -> str | None:
    word = word.lower()
    if word in known:
        return word
    if len(word) > 40:
        return None
    from difflib import get_close_matches

    swapped = (name for name in known if sorted(name) == sorted(word))
    return next(iter(get_close_matches(word, known, n=1, cutoff=0.75) or swapped), None)
