"""Shows an address in another alphabet as a browser does, for tables that people read."""

import re
from unicodedata import category
from urllib.parse import unquote

from sitemapcore.patterns import pattern

# Three escaped characters in a row. With fewer, as in `/caf%C3%A9`, an address is legible anyway.
_ESCAPED_WORD = pattern(r"(?i)(?:%[c-f][0-9a-f](?:%[89ab][0-9a-f]){1,3}+){3}")
_ESCAPES = pattern(r"(?i)(?:%[89a-f][0-9a-f])++")


def legible(address: str) -> str:
    """The address with its letters decoded, if whole words of it are escaped."""
    return _ESCAPES.sub(_letters, address) if _ESCAPED_WORD.search(address) else address


def _letters(escapes: re.Match[str]) -> str:
    text = unquote(escapes[0])
    # Any other character could be unseen, or pass for a part of the address's syntax.
    return text if all(category(char)[0] in "LMN" for char in text) else escapes[0]
