"""Normalises text for matching, so that case, accents and punctuation make no difference."""

import unicodedata

from sitemapcore.patterns import pattern

_APOSTROPHES = pattern("['’‘ʼ´`]")
_ACCENTS = pattern("[\u0300-\u036f\u00ad]")
_WORD = pattern(r"[^\W_]+")
_NEGATED = pattern(r"(?:(could|does|did|is|was|are|were) |(ca)n ?)not\b")
# Danish is also typed without its letters. Once å has lost its ring, "aa" must become the same.
_SPELLINGS = {"ı": "i", "æ": "ae", "ø": "o", "oe": "o", "aa": "a", "urls": "url", "ised": "ized"}


def folded(text: str) -> str:
    """The text's words, without case or accents and with one blank between them."""
    text = unicodedata.normalize("NFKD", _APOSTROPHES.sub("", text)).casefold()
    text = " ".join(_WORD.findall(_ACCENTS.sub("", text).replace("&", " amp ")))
    text = _NEGATED.sub(r"\1\2nt", text)
    for written, common in _SPELLINGS.items():
        text = text.replace(written, common)
    return text


def caseless(text: str) -> str:
    """The text without letter case, in any alphabet."""
    # Turkish pairs the dotted and dotless I in its own way, so all four count as one letter.
    return text.casefold().replace("ı", "i").replace("i\N{COMBINING DOT ABOVE}", "i")


def squeezed(text: str) -> str:
    """The folded text without blanks, since a copy from a web page often runs lines together."""
    return folded(text).replace(" ", "")
