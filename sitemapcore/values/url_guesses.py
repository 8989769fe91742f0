"""Guesses at the addresses behind a text that is not exactly one."""

from sitemapcore.findings import Span
from sitemapcore.patterns import pattern
from sitemapcore.values.suffixes import COMMON_ENDINGS, is_ending
from sitemapcore.values.urls import FILE_TYPES, Url, labels_of

_GAP = pattern(r"(?<![\s,;|])[\s,;|]++(?=https?://)")
_COUNTRY_CODE_LENGTH = 2


def gaps(url: Url) -> list[Span]:
    """What stands between the addresses, if a text holds several."""
    found = []
    start = 0
    for gap in _GAP.finditer(url.text):
        before = Url(url.text[start : gap.start()])
        following = Url(url.text[gap.end() : gap.end() + 300])
        # A query may well hold other sites' addresses, and so may the path of a proxy.
        is_inside = "://" in before.path + before.query or (
            before.query and not following.host.startswith(before.host)
        )
        if is_inside and "\n" not in gap[0]:
            break
        found.append(gap.span())
        start = gap.end()
    return found


def is_surely_page(url: Url) -> bool:
    """Whether it is a home page or an HTML file, and so cannot be a sitemap."""
    return not url.query and (url.path in ("", "/") or url.path.lower().endswith((".html", ".htm")))


def end_of_host(host: str, usual: str) -> int | None:
    """Where a path is glued to a host, as in `example.comabout`. `usual` is the site's own host."""
    labels = labels_of(host)
    last = labels[-1]
    is_country = len(last) == _COUNTRY_CODE_LENGTH and last not in ("gz", "js")
    is_plain = is_country or last in COMMON_ENDINGS
    if is_plain or len(labels) < 2 or last.startswith("xn--") or is_ending(last):
        return None
    after_usual = host[len(usual) :] if "." in usual and host.startswith(usual) else ""
    if after_usual and not after_usual.startswith("."):
        return len(usual)
    while len(labels) > 2 and labels[-1] in FILE_TYPES:
        labels.pop()
    for kept in range(len(labels) - 1, 0, -1):
        if length := _ending_at_start(labels[kept]):
            return len(".".join(labels[:kept])) + 1 + length
    return None


def _ending_at_start(label: str) -> int:
    """The length of the top-level domain that the label starts with, or 0.

    At least two letters must follow it, since a single one is more likely a typo.
    """
    starts = [label[:length] for length in range(min(len(label) - 2, 20), 1, -1)]
    common = [start for start in starts if start in COMMON_ENDINGS]
    return len(next(filter(is_ending, common + starts), ""))
