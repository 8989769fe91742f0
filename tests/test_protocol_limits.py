"""Exactly the limit passes, and one more fails."""

import gzip

import pytest

from sitemapcore import check
from tests.samples import (
    ARTICLE,
    NOW,
    SITE,
    index,
    links,
    outline,
    paths,
    text_sitemap,
    url,
    urlset,
)

at_and_over = pytest.mark.parametrize("over", [0, 1], ids=["at the limit", "one more"])


def feed(*addresses):
    items = "".join(f"<item><link>{SITE}{address}</link></item>\n" for address in addresses)
    return f'<rss version="2.0"><channel>{items}</channel></rss>'


def errors(result):
    return [
        (finding.line, finding.rule) for finding in result.findings if finding.severity == "error"
    ]


@at_and_over
@pytest.mark.parametrize(
    ("write", "rule"),
    [
        (lambda *addresses: urlset(*map(url, addresses)), "too-many-urls"),
        (index, "too-many-sitemaps"),
        (text_sitemap, "too-many-urls"),
        (feed, "too-many-urls"),
    ],
    ids=["sitemap", "index", "text", "feed"],
)
def test_50_000_entries(write, rule, over):
    result = check(write(*paths(50_000 + over)))
    assert result.entries == 50_000 + over
    assert errors(result) == [(1, rule)] * over


def test_alternates_are_not_entries():
    result = check(
        urlset(*(url(path, links(**{"en": path, "en-GB": path})) for path in paths(25_001)))
    )
    assert (result.entries, result.findings) == (25_001, [])


@at_and_over
@pytest.mark.parametrize("given_as", [str, str.encode], ids=["text", "bytes"])
def test_52_428_800_bytes(given_as, over):
    """The limit counts bytes, of which æ has two."""
    entries = [url(path, f"<!-- æ{'.' * 52_000} -->") for path in paths(1_000)]
    text = urlset(*entries)
    result = check(given_as(text + "\n" * (52_428_800 + over - len(text.encode()))))
    assert (result.bytes, result.entries) == (52_428_800 + over, 1_000)
    assert outline(result) == [(1, "error", "file-too-large")] * over


def test_more_than_128_mib_is_refused_unread():
    result = check(gzip.compress(b" " * 2**20) * 129)
    assert outline(result) == [(1, "error", "file-too-large")]
    assert "128 MiB" in result.findings[0].message


@at_and_over
@pytest.mark.parametrize(
    ("write", "length"),
    [
        (lambda path: urlset(url(path)), 0),
        (lambda path: urlset(url(path + "?a&amp;b")), len("?a&b")),
        (lambda path: urlset(url(f" {SITE}{path} ")), 0),
        (lambda path: urlset(url(path + "😀")), 1),
        (index, 0),
        (lambda path: text_sitemap(path, "/b"), 0),
    ],
    ids=["plain", "entity", "blanks around", "beyond the BMP", "index", "text"],
)
def test_2_047_characters(write, length, over):
    result = check(write("/".ljust(2_047 + over - len(SITE) - length, "a")))
    assert [rule for _, rule in errors(result)] == ["loc-too-long"] * over


@at_and_over
def test_1_000_news_articles(over):
    result = check(urlset(*(url(path, ARTICLE) for path in paths(1_000 + over))), now=NOW)
    assert outline(result) == [(1, "error", "news-too-many")] * over


@at_and_over
def test_1_000_images_in_an_entry(over):
    images = "".join(
        f"<image:image><image:loc>{SITE}{path}.png</image:loc></image:image>\n"
        for path in paths(1_000 + over)
    )
    assert outline(check(urlset(url("/a", images)))) == [(1_003, "error", "image-too-many")] * over
