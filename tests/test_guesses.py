"""A suggestion uses what the whole file shows, and guesses no further."""

import pytest
from publicsuffixlist import PSLFILE

from sitemapcore.operations.fix import mending_errors
from sitemapcore.values.urls import completed
from tests.samples import ARTICLE, SITE, fixed, paths, tag, url, urlset


def dated(*dates):
    return [url(f"/d{number}", tag("lastmod", date)) for number, date in enumerate(dates)]


@pytest.mark.parametrize(
    ("clue", "meant"), [("11/25/2026", "2026-03-04"), ("25/11/2026", "2026-04-03")]
)
def test_a_date_far_down_the_file_shows_the_order(clue, meant):
    first, last = dated("03/04/2026", clue)
    text = fixed(urlset(first, *map(url, paths(9_000)), last), mending_errors)
    assert tag("lastmod", meant) in text


def test_dates_in_both_orders_settle_nothing_even_once_they_are_fixed():
    text = fixed(urlset(*dated("11/25/2026", "03/04/2026", "26/11/2026")), mending_errors)
    assert text == urlset(*dated("2026-11-25", "03/04/2026", "2026-11-26"))


def test_the_date_of_an_article_shows_the_order_too():
    article = url("/news", ARTICLE.replace("2027-01-02", "12/31/2026"))
    assert "2026-03-04" in fixed(urlset(article, *dated("03/04/2026")), mending_errors)


@pytest.mark.parametrize(
    ("clue", "meant"), [("11/25/2026", "04 Mar 2026"), ("11/11/2026", "03/04/2026")]
)
def test_a_feed_is_read_in_the_same_way(clue, meant):
    items = [
        tag("item", tag("link", f"{SITE}/{number}"), tag("pubDate", date))
        for number, date in enumerate(["03/04/2026", clue])
    ]
    assert meant in fixed(f'<rss version="2.0">{tag("channel", *items)}</rss>', mending_errors)


def test_a_host_is_known_under_every_public_suffix():
    with open(PSLFILE, encoding="utf-8") as file:  # noqa: PTH123
        rules = [line.strip() for line in file if line.strip() and not line.startswith("//")]
    hosts = [f"example.{rule.lstrip('!*.')}" for rule in rules if rule.isascii()]
    assert len(hosts) > 5_000
    assert [host for host in hosts if completed(f"{host}/c", SITE) != f"https://{host}/c"] == []


def test_fixing_one_sign_first_does_not_settle_an_ambiguous_date():
    late = f"<url><lastmod>11/25/2026</lastmod><loc>{SITE}/b</loc></url>"
    dated = [url(f"/{n}", f"<lastmod>{n}/2026</lastmod>") for n in ("25/11", "03/04")]
    assert "<lastmod>03/04/2026" in fixed(urlset(late, *dated), mending_errors)
