"""Knows which addresses a change would take out of the file. Every fix of markup passes here."""

from collections import Counter
from collections.abc import Callable, Sequence

from sitemapcore.engine.chunk import Change
from sitemapcore.patterns import pattern

# A page's address stands in a `loc`, or looks like one and is in no tag, comment or extension.
_ADDRESS = pattern(
    r"<(?!image:)(?:[\w.-]++:)?loc>\s*+(?:<!\[CDATA\[)?\s*+([^\s<\]]++)"
    r"|<!--(?s:.*?)(?:-->|$)|<[\w.-]++:[^<>]*+(?<!/)>\s*+(?:<!\[CDATA\[)?[^<]*+|<!\[CDATA\[|<[^<>]*+>"
    r"|(https?://[^\s<\]]++)"
)
_IN_ATTRIBUTE = pattern(r"""=\s*["']$""")


def lost_addresses(changes: Sequence[Change], text: Callable[[int, int], str]) -> list[str]:
    before = "\n".join([text(start, end) for start, end, _ in changes if start < end])
    if "://" not in before and "loc>" not in before:
        return []
    # A namespace looks like an address too.
    outside_tags = (own for own in changes if not _IN_ATTRIBUTE.search(text(own[0] - 8, own[0])))
    before = "\n".join([text(start, end) for start, end, _ in outside_tags])
    return list(_addresses(before) - _addresses("\n".join([new for _, _, new in changes])))


def _addresses(text: str) -> Counter[str]:
    return Counter(filter(None, map("".join, _ADDRESS.findall(text))))
