"""The guard tells from two readings what a change of markup takes out or makes up."""

import pytest

from sitemapcore.engine.guard import loss, read_values
from sitemapcore.reading.elements import ReaderState
from tests.samples import SITE, link, tag, url, urlset

DATE = tag("lastmod", "2026-01-01")
IMAGE = tag("image:image", tag("image:loc", f"{SITE}/a.png"))
VIDEO = tag("video:video", tag("video:title", "Tea"), tag("video:content_loc", f"{SITE}/a.mp4"))
LINK = link("da", f"{SITE}/da/")


def lost(before, after):
    return loss(read_values(before, ReaderState()), read_values(after, ReaderState()))


@pytest.mark.parametrize(
    ("dropped", "what"),
    [(DATE, "value"), (IMAGE, "image"), (VIDEO, "video"), (LINK, "alternate"), ("\n,\n", None)],
)
def test_what_is_dropped_is_named_inside_and_outside_an_entry(dropped, what):
    assert lost(urlset(url("/a", dropped)), urlset(url("/a"))) == what
    assert lost(urlset(url("/a"), dropped), urlset(url("/a"))) == what


@pytest.mark.parametrize("address", [f"{SITE}/b", "/b", f"<![CDATA[{SITE}/b]]>"])
def test_a_page_is_missed_however_it_is_written(address):
    assert lost(urlset(url("/a"), tag("url", tag("loc", address))), urlset(url("/a"))) == "entry"


def test_a_value_that_moves_is_kept():
    assert lost(urlset(url("/a"), IMAGE), urlset(url("/a", IMAGE))) is None


def test_a_value_that_ends_up_in_a_comment_is_lost():
    assert lost(urlset(url("/a", IMAGE)), urlset(url("/a", f"<!-- {IMAGE} -->"))) == "image"


def test_a_field_is_not_made_a_page():
    before = urlset(url("/a", tag("priority", "0.5")))
    assert lost(before, urlset(url("/a"), tag("url", tag("loc", "0.5")))) == "entry"


def test_a_feed_s_link_is_lost_if_no_error_shows_that_it_is_hidden():
    feed = "<rss><channel><item>{}</item></channel></rss>"
    page = tag("link", f"{SITE}/a")
    assert lost(feed.format(page), feed.format(tag("description", page))) == "entry"
