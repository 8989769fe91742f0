"""A new sitemap from the pages of a folder."""

import gzip
from pathlib import Path

import pytest

from sitemapcore import check_site, create, entries
from sitemapcore.operations import split
from tests.command import assert_refused, write
from tests.samples import SITE, url, urlset, zipped
from tests.test_built_pages import NOINDEX, canonical, page

pytestmark = pytest.mark.usefixtures("empty_folder")

FILES = {
    "index.html": page(),
    "blog/index.html": page(),
    "blog/2024/index.html": page(),
    "çay & kahve.html": page(),
    "about.html": page(canonical("/about")),
    "copy.html": page(canonical("/blog/")),
    "draft.html": page(NOINDEX),
    "moved.html": page('<meta http-equiv="refresh" content="0; url=/">'),
    "404.html": page(),
    "private/index.html": page(),
    "logo.png": "",
    "robots.txt": f"User-agent: *\nDisallow: /private/\nSitemap: {SITE}/sitemap.xml\n",
}
LISTED = ["/", "/%C3%A7ay%20&%20kahve.html", "/about", "/blog/", "/blog/2024/"]


@pytest.fixture
def dist(run):
    for name, text in FILES.items():
        write(f"dist/{name}", text)


def listed(text):
    return [entry.address.removeprefix(SITE) for entry in entries(text.encode())]


def test_the_indexable_pages_at_their_canonical_addresses_without_dates(run, dist):
    status, out, err = run("create", "dist", "--base-url", SITE)
    assert (status, listed(out)) == (0, LISTED)
    assert "lastmod" not in out
    assert f"1 page was left out (Blocked by robots.txt):\n  {SITE}/private/\n" in err
    assert create("dist", SITE).left_out == {
        f"{SITE}/404.html": "loc-error-page",
        f"{SITE}/copy.html": "page-canonical-elsewhere",
        f"{SITE}/draft.html": "page-noindex",
        f"{SITE}/moved.html": "page-redirects",
        f"{SITE}/private/": "robots-blocks-url",
    }
    assert create("dist", SITE).text == out


@pytest.mark.parametrize("host", [[], ["--host", "github"], ["--host", "cloudflare"]])
@pytest.mark.parametrize("most", [2, 50_000])
def test_the_result_passes_a_strict_check(run, dist, monkeypatch, host, most):
    monkeypatch.setattr(split, "MAX_ENTRIES", most)
    assert run("create", "dist/", "--base-url", SITE, "-o", "dist/sitemap.xml", *host).status == 0
    assert len([*Path("dist").glob("sitemap*.xml")]) == (4 if most == 2 else 1)
    status, out, _ = run("check", "dist", "--strict", *host)
    assert (status, "5 of 5 listed pages can be indexed." in out) == (0, True)


def test_a_canonical_link_that_the_host_redirects_does_not_fail_the_result(run):
    write("dist/index.html", page())
    write("dist/docs/index.html", page(canonical("/docs")))
    run("create", "dist", "--base-url", SITE, "--host", "github", "-o", "dist/sitemap.xml")
    assert listed(Path("dist/sitemap.xml").read_text()) == ["/", "/docs/"]
    assert run("check", "dist", "--strict", "--host", "github").status == 0


@pytest.mark.parametrize("folder", ["", "site/", "project/build/"])
def test_an_archive_may_hold_the_site_in_a_folder(run, folder):
    write("a.zip", zipped({folder + name: text for name, text in FILES.items()}))
    assert run("create", "a.zip", "--base-url", SITE, "-o", "s.xml.gz").status == 0
    assert listed(gzip.decompress(Path("s.xml.gz").read_bytes()).decode()) == LISTED


def test_a_site_below_the_top_of_its_host():
    files = {"index.html": page().encode(), "a/index.html": page().encode()}
    assert listed(create(files, f"{SITE}/docs").text) == ["/docs/", "/docs/a/"]


def test_what_cannot_give_a_sitemap_is_refused(run, dist, monkeypatch):
    write("empty/a.css", "")
    write("hidden/index.html", page(NOINDEX))
    assert_refused(run("create", "empty", "--base-url", SITE), "no HTML pages")
    assert_refused(run("create", "hidden", "--base-url", SITE), "No page can be indexed")
    assert_refused(run("create", "dist", "--base-url", "example"), "not a full address")
    assert_refused(run("create", "dist", "--base-url", f"{SITE}/?ref=mail"), "Leave out")
    assert_refused(run("check", "dist"), "sitemapcore create")
    monkeypatch.setattr(split, "MAX_ENTRIES", 2)
    assert_refused(run("create", "dist", "--base-url", SITE), "with -o")


@pytest.mark.parametrize(
    ("file", "is_listed"),
    [
        ("jeans/501.html", True),
        ("rooms/404.html", True),
        ("blog/offline-first/index.html", True),
        ("post/404/index.html", True),
        ("500.html", False),
        ("da/404/index.html", False),
        ("offline.html", False),
    ],
)
def test_only_the_exact_names_at_the_top_are_error_pages(file, is_listed):
    pages = {"index.html": page().encode(), file: page().encode()}
    created = create(pages, SITE)
    assert (created.pages, len(created.left_out)) == ((2, 0) if is_listed else (1, 1))
    assert check_site(pages | {"sitemap.xml": created.text.encode()}).findings == []


def test_pages_that_a_program_writes_are_named(run, dist):
    write("dist/shop/order.php", "<?php echo 'a';")
    err = run("create", "dist", "--base-url", SITE).err
    assert f"(A program writes the page):\n  {SITE}/shop/order.php\n" in err


def test_a_blocked_site_is_refused(run, dist):
    write("dist/robots.txt", "User-agent: *\nDisallow: /\n")
    assert_refused(run("create", "dist", "--base-url", SITE), "robots.txt blocks")


@pytest.mark.parametrize("name", ["index.html", "robots.txt", "feed.xml", "links.txt"])
def test_nothing_but_a_sitemap_is_overwritten(run, dist, name):
    write("dist/feed.xml", '<rss version="2.0"><channel></channel></rss>')
    write("dist/links.txt", f"{SITE}/a\n{SITE}/b\n")
    before = Path("dist", name).read_bytes()
    assert_refused(
        run("create", "dist", "--base-url", SITE, "-o", f"dist/{name}"), "no XML sitemap"
    )
    assert Path("dist", name).read_bytes() == before


def test_a_gzipped_twin_is_written_with_its_sitemap(run, dist):
    old = urlset(url("/old")).encode()
    write("dist/sitemap.xml", old)
    write("dist/sitemap.xml.gz", gzip.compress(old))
    assert run("create", "dist", "--base-url", SITE, "-o", "dist/sitemap.xml").status == 0
    twin = gzip.decompress(Path("dist/sitemap.xml.gz").read_bytes())
    assert twin == Path("dist/sitemap.xml").read_bytes() != old


def test_a_page_is_left_out_for_the_rule_that_would_report_it():
    files = {name: text.encode() for name, text in FILES.items()}
    left_out = create(files, f"{SITE}/").left_out
    assert len(set(left_out.values())) == 5
    for address, rule in left_out.items():
        sitemap = urlset(url("/"), url("/blog/"), url(address.removeprefix(SITE)))
        [report] = check_site(files | {"sitemap.xml": sitemap.encode()}).files
        assert rule in [finding.rule for finding in report.findings]


@pytest.mark.parametrize(
    ("name", "text", "place"),
    [
        ("vercel.json", '{\n  "cleanUrls": true\n  "redirects": []\n}', "line 3, column 3"),
        ("netlify.toml", '[[redirects]]\nfrom = "/a"\nto = /b\n', "line 3, column 6"),
    ],
)
def test_create_and_diff_refuse_a_site_whose_host_refuses_its_settings(
    name, text, place, dist, run
):
    write(f"dist/{name}", text)
    write("dist/sitemap.xml", urlset(url("/")))
    write("old.xml", urlset(url("/"), url("/a")))
    for command in (["create", "dist", "--base-url", f"{SITE}/"], ["diff", "old.xml", "dist"]):
        outcome = run(*command)
        assert_refused(outcome, f"refuses dist/{name}")
        assert place in outcome.err
        assert run(*command, "--host", "github").status == 0
    # Only the addresses of the old release count, not its settings.
    assert run("diff", "dist", "old.xml").status == 0
