"""Knows which addresses a change would take out of the file. Every fix of markup passes here."""

from collections import Counter
from collections.abc import Callable, Sequence

from sitemapcore.engine.chunk import Change
from sitemapcore.patterns import pattern

_FULL = r"""https?://[^\s<>"'\]]++"""
_IN_LOC = r"""<(?!image:)(?:[\w.-]++:)?loc>\s*+(?:<!\[CDATA\[)?\s*+([^\s<>"'\]]++)"""
_COMMENT = r"<!--(?s:.*?)(?:-->|$)"
_EXTENSION_VALUE = r"<[\w.-]++:[^<>]*+(?<!/)>\s*+(?:<!\[CDATA\[)?[^<]*+"
_TAG = r"<!\[CDATA\[|<[^<>]*+>"
# A page's address stands in a `loc`, or looks like one and is in no tag, comment or extension.
_OF_A_PAGE = pattern(f"{_IN_LOC}|{_COMMENT}|{_EXTENSION_VALUE}|{_TAG}|({_FULL})")
_ANY = pattern(f"{_IN_LOC}|({_FULL})")
_IN_ATTRIBUTE = pattern(r"""=\s*["']$""")


def lost_addresses(changes: Sequence[Change], text: Callable[[int, int], str]) -> list[str]:
    gone = [(start, text(start, end)) for start, end, _ in changes if start < end]
    gone = [(start, old) for start, old in gone if "://" in old or "loc>" in old]
    if not gone:
        return []
    # A namespace looks like an address too.
    before = "\n".join([old for at, old in gone if not _IN_ATTRIBUTE.search(text(at - 8, at))])
    after = "\n".join([new for _, _, new in changes])
    kept = Counter(map("".join, _ANY.findall(after)))
    return list(filter(None, Counter(map("".join, _OF_A_PAGE.findall(before))) - kept))
