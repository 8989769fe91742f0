"""A list of a file's addresses is whole, or it is refused."""

from random import Random

import pytest

import sitemapcore
from tests.judges import slips, varied
from tests.samples import SITE, url, urlset

A, B, C = url("/a"), url("/b"), url("/c")


def feed(*links):
    """RSS whose items have these links, with the addresses of A, B and C in their braces."""
    filled = (link.format(f"{SITE}/{name}") for link, name in zip(links, "abc", strict=True))
    return f"<rss><channel>{''.join(f'<item>{link}</item>' for link in filled)}</channel></rss>"


def listed(text):
    return [page.address for page in sitemapcore.entries(text.encode())]


@pytest.mark.parametrize(
    "text",
    [
        urlset(A, B.replace("<loc>", "<loc><loc>"), C),
        urlset(A, B.replace("</loc>", "<</loc>"), C),
        urlset(A, B.replace("<loc>", "<loc/>"), C),
        urlset(A, f"<url>{SITE}/b</url>", C),
        urlset(A, f"<loc>{SITE}/b</loc>", C),
        urlset(A, f"{SITE}/b", C),
        urlset(A, f'"{SITE}/b",', C),
        urlset(A, B.replace("<", "&lt;"), C),
        urlset(A, url("/b", f"<loc>{SITE}/d</loc>"), C),
        urlset(A, url("/b", C)),
        urlset(A, url("/b<br/>"), C),
        urlset(A, f"<!-- {B}", C),
        urlset(A, B, C).removesuffix("</urlset>\n"),
        urlset(A, B) + f"<loc>{SITE}/c</loc>",
        feed("<link>{}</link>", "<link><link>{}</link></link>", "<link>{}</link>"),
    ],
)
def test_an_incomplete_list_is_refused(text):
    with pytest.raises(ValueError, match="incomplete"):
        listed(text)
    with pytest.raises(ValueError, match="incomplete"):
        sitemapcore.diff(text.encode(), urlset(A).encode())


@pytest.mark.parametrize(
    "text",
    [
        urlset(A, B.removesuffix("</url>"), C),
        urlset(A, url("/b", "<lastmod>2026-01-01"), C),
        urlset(A, url("/b", "<colour>red</colour>"), C),
        urlset(A, B, "<url><priority>1</priority></url>", C),
        urlset(A, B, C) + "Page generated in 0.2 s",
        urlset(A) + urlset(B, C),
        feed("<link>{}</link>", "<lnk>{}</lnk>", "<link>{}</link>"),
    ],
)
def test_a_fault_that_hides_no_address_is_no_reason_to_refuse(text):
    assert listed(text) == [f"{SITE}/{name}" for name in "abc"]


def test_after_any_slips_the_list_is_whole_or_refused():
    whole = 0
    for seed in range(400):
        chance = Random(seed)
        original = varied.sitemap(chance)
        broken = slips.slipped(chance, original, chance.randint(1, 3))
        try:
            found = listed(broken)
        except ValueError:
            continue
        assert set(found) >= set(listed(original)), broken
        whole += 1
    assert whole > 200
