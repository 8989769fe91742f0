"""What robots.txt blocks. The faults of its own lines are under cases/robots/."""

import pytest

from sitemapcore import check
from tests.samples import SITE, index, outline, text_sitemap, url, urlset

ADDRESS = f"{SITE}/sitemap.xml"
BLOCKED = [(3, "warning", "robots-blocks-url")]
ALL_BLOCKED = [(3, "error", "robots-blocks-url")]
NOTHING_ALLOWED = "User-agent: *\nDisallow: /\n"


@pytest.mark.parametrize(
    ("rules", "path", "is_blocked"),
    [
        ("Disallow: /", "/a", True),
        ("Disallow: /", "/", True),
        ("Disallow:", "/a", False),
        ("Disallow: /a", "/about", True),
        ("Disallow: /a/", "/a", False),
        ("Disallow: /A", "/a", False),
        ("Disallow: /a\nAllow: /a/b", "/a/b", False),
        ("Allow: /a\nDisallow: /a/b", "/a/b", True),
        ("Disallow: /a\nAllow: /a", "/a", False),
        ("Disallow: /*/b", "/a/b", True),
        ("Disallow: /a$", "/a", True),
        ("Disallow: /a$", "/a/b", False),
        ("Disallow: /*?", "/a?b=1", True),
        ("Disallow: /*&c=", "/a?b=1&amp;c=2", True),
        ("Disallow: /søg", "/s%C3%B8g", True),
        ("Disallow: /a # old", "/a", True),
        ("# Disallow: /a", "/a", False),
        (f"Sitemap: {ADDRESS}\nDisallow: /a", "/a", True),
        ("Allow: /b\n\nUser-agent: OtherBot\nDisallow: /", "/a", False),
        ("Allow: /b\n\nUser-agent: Googlebot-Image\nDisallow: /", "/a", False),
        ("Allow: /b\n\nUser-agent: YandexImages\nDisallow: /", "/a", False),
        (f"Sitemap: {ADDRESS}\nUser-agent: OtherBot\nDisallow: /", "/a", True),
    ],
)
def test_matching(rules, path, is_blocked):
    result = check(urlset(url(path)), robots=f"User-agent: *\n{rules}\n")
    expected = ALL_BLOCKED if rules.endswith(": /") else BLOCKED
    assert outline(result) == expected * is_blocked


@pytest.mark.parametrize("agent", ["Googlebot", "Bingbot", "YandexBot"])
def test_a_search_engine_s_own_group_counts(agent):
    robots = f"User-agent: *\nAllow: /\n\nUser-agent: {agent.lower()}\nDisallow: /a\n"
    [finding] = check(urlset(url("/a")), robots=robots).findings
    assert finding.params["agent"] == agent


def test_a_comment_that_names_the_search_engines_changes_nothing():
    robots = f"# Googlebot, Bingbot and Yandex\n{NOTHING_ALLOWED}"
    assert outline(check(urlset(url("/a")), robots=robots)) == ALL_BLOCKED


@pytest.mark.parametrize("newline", ["\r\n", "\r"])
def test_a_bom_and_other_line_ends_are_read(newline):
    robots = f"\ufeffUser-agent: *\nDisallow: /a\nSitemap: {ADDRESS}\n".replace("\n", newline)
    result = check(urlset(url("/a")), url=ADDRESS, robots=robots)
    assert (outline(result), outline(result.robots)) == (BLOCKED, [])


@pytest.mark.parametrize(
    "text",
    [index("/a.xml"), "\n\n" + text_sitemap("/a", "https://example.org/a")],
    ids=["index", "text"],
)
def test_other_formats_are_matched(text):
    found = outline(check(text, robots=NOTHING_ALLOWED))
    # The text sitemap has a second host on purpose, so that finding is left aside.
    assert [finding for finding in found if finding[2] != "mixed-hosts"] == ALL_BLOCKED


def test_it_does_not_govern_another_host():
    text = urlset(url("/a"), url("https://example.org/a"))
    result = check(text, url=ADDRESS, cross_submitted=True, robots=NOTHING_ALLOWED)
    assert outline(result) == [*ALL_BLOCKED, (4, "info", "scope-origin")]


def test_only_the_first_500_kib_are_sure_to_be_read():
    robots = f"User-agent: *\nDisallow: /a\n#{'.' * 500 * 1024}\nDisallow: /b\n"
    assert outline(check(urlset(url("/a"), url("/b")), robots=robots)) == BLOCKED


def test_the_sitemap_is_recognised_in_another_spelling():
    robots = "Sitemap: HTTPS://EXAMPLE.COM:443/sitemap.xml"
    assert outline(check(urlset(url("/a")), url=ADDRESS, robots=robots).robots) == []


def test_its_own_faults_are_reported_apart():
    result = check(urlset(url("/a")), robots="User-agent: *\nSitemap: /sitemap.xml\n")
    assert (result.valid, result.findings) == (True, [])
    assert not result.robots.valid
    assert outline(result.robots) == [(2, "error", "robots-sitemap-url")]
    assert check(urlset(url("/a"))).robots is None


@pytest.mark.parametrize("cross_submitted", [False, True])
def test_a_cross_submitted_sitemap_has_the_robots_txt_of_its_pages(cross_submitted):
    result = check(
        urlset(url("/a")),
        url="https://example.org/a.xml",
        cross_submitted=cross_submitted,
        robots="User-agent: *\nDisallow: /a",
    )
    blocked = [finding for finding in result.findings if finding.rule == "robots-blocks-url"]
    assert [(f.params["directive"], f.params["robots_line"]) for f in blocked] == (
        [("Disallow: /a", 2)] if cross_submitted else []
    )
    assert any("No address was matched" in s for s in result.not_checked) != cross_submitted
    assert any(f.rule == "robots-blocks-url" for f in result.robots.findings) != cross_submitted
