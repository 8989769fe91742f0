"""The state of an address, and the verdict, where the generated sites do not reach."""

import json

import pytest

from sitemapcore import check_site, entries
from tests.command import write
from tests.samples import SITE, index, url, urlset
from tests.test_built_pages import NOINDEX, canonical, page, site

pytestmark = pytest.mark.usefixtures("empty_folder")


def encoded(files):
    return {name: text.encode() for name, text in files.items()}


@pytest.mark.parametrize(
    ("files", "expected"),
    [
        ({"a/index.html": page()}, ("indexable", 200, "/a/")),
        ({"_redirects": "/a/ / 302"}, ("elsewhere", 302, "/")),
        ({"a/index.html": page(canonical("/a/index.html"))}, ("elsewhere", 200, "/a/index.html")),
        ({"a/index.html": page(canonical("/"))}, ("hidden", 200, "/a/")),
        ({"_redirects": "/a/ /b/ 301", "b/index.html": page(NOINDEX)}, ("hidden", 301, "/b/")),
        ({"_redirects": "/a/ /?next=%2Fa%2F 302"}, ("hidden", 302, "/?next=%2Fa%2F")),
        ({"_redirects": "/a/ /404.html 410", "404.html": page()}, ("dead", 410, "/a/")),
        ({"a/index.html": " \n"}, ("dead", 200, "/a/")),
        ({"_redirects": "/a/ https://example.net/:x 200"}, ("unchecked", None, None)),
    ],
)
def test_state_status_and_end(files, expected):
    [_, entry] = entries(site(["/a/"], files), host="netlify")
    end = entry.ends_at and entry.ends_at.removeprefix(SITE)
    assert (entry.state, entry.status, end) == expected


def test_a_redirect_to_a_blocked_page_is_hidden():
    files = {
        "_redirects": "/a/ /b/ 301",
        "b/index.html": page(),
        "robots.txt": f"User-agent: *\nDisallow: /b/\nSitemap: {SITE}/sitemap.xml",
    }
    result = check_site(site(["/a/"], files), host="netlify")
    assert (result.pages["hidden"], result.verdict) == (1, "warned")


def test_an_invalid_address_is_dead_and_counted_once():
    result = check_site(site(["nonsense", "nonsense", "/"], {}))
    assert {state: n for state, n in result.pages.items() if n} == {"indexable": 1, "dead": 1}


def test_a_site_built_for_localhost_fails():
    files = {"sitemap.xml": urlset(url("http://localhost:1313/")), "index.html": page()}
    result = check_site(encoded(files))
    assert (result.verdict, result.pages["dead"]) == ("failed", 1)
    assert [finding.rule for finding in result.findings] == ["loc-non-public-host"]


@pytest.mark.parametrize(
    ("files", "verdict", "has_pages"),
    [
        ({"sitemap.xml": urlset(url("/"))}, "passed", False),
        ({"sitemap.xml": index("/a.xml")}, "partial", False),
        ({"sitemap.xml": index("/a.xml"), "a.xml": urlset(url("/"))}, "passed", False),
        ({"sitemap.xml": urlset(url("/")), "_redirects": "/old /new 301"}, "partial", True),
        ({"sitemap.xml": urlset(url("/")), "index.html": page()}, "passed", True),
    ],
)
def test_what_was_not_checked_is_not_a_pass(run, files, verdict, has_pages):
    for name, text in files.items():
        write(f"dist/{name}", text)
    status, out, _ = run("check", "dist", "--strict", "--format", "json")
    result = json.loads(out)
    assert (status, result["verdict"], result["pages"] is not None) == (0, verdict, has_pages)
    assert ("partly checked" in run("check", "dist").out) == (verdict == "partial")


def test_ignoring_a_finding_neither_checks_its_page_nor_makes_its_file_valid(run):
    files = site(["/a/"], {"_redirects": "/a/ https://example.net/ 200"})
    assert check_site(files, host="netlify", ignore=["page-answer-unknown"]).verdict == "partial"
    write("a.xml", urlset(url("/", "<priority>2</priority>")))
    status, out, _ = run("check", "a.xml", "--ignore", "priority-range")
    assert status == 0
    assert out.splitlines()[-1].startswith("a.xml: no errors besides the ignored ones (")


def test_a_rule_that_blocks_the_likely_address_of_a_lone_sitemap_is_a_warning():
    write("sitemap.xml", urlset(url("/")))
    result = check_site("sitemap.xml", robots="User-agent: *\nDisallow: /*.xml$")
    assert result.verdict == "warned"
    assert "may not fetch the sitemap itself" in str(result.findings)


@pytest.mark.parametrize(
    ("origin", "state"), [("https://me.github.io", "unchecked"), ("http://localhost:4000", "dead")]
)
def test_an_address_on_the_wrong_host_is_dead_only_if_no_crawler_gets_there(origin, state):
    sitemap = urlset(url(f"{origin}/"), url(f"{origin}/a.html"))
    files = {"sitemap.xml": sitemap, "index.html": page(), "a.html": page(), "CNAME": "example.com"}
    result = check_site(encoded(files))
    assert (result.verdict, result.pages[state]) == ("failed", 2)


def test_a_page_that_belongs_to_another_host_is_not_offered():
    files = {
        "bio.html": page(canonical("https://bio.example.com/")),
        "_redirects": "https://bio.example.com/ /bio.html 200!",
    }
    assert check_site(site([], files)).findings == []


def test_a_recording_among_the_pages_is_named_as_not_read():
    [report] = check_site(site([], {"pages.warc.gz": ""})).files
    assert any("The recording pages.warc.gz" in text for text in report.not_checked)
