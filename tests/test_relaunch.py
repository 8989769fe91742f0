"""What becomes of an old release's addresses in the new one."""

import csv
import json

import pytest

from sitemapcore import diff
from tests.command import assert_refused, write
from tests.samples import SITE, text_sitemap, url, urlset
from tests.test_built_pages import NOINDEX, page
from tests.test_site_model import NAMES, built, listing

pytestmark = pytest.mark.usefixtures("empty_folder")

RULES = """
/to-page /beans/
/chain /to-page
/nowhere /gone
/loop /loop-2
/loop-2 /loop
/away https://other.example.org/
/country /beans/ 302 Country=dk
"""
NEW = built(
    {
        "sitemap.xml": listing(),
        "_redirects": RULES,
        "netlify.toml": "",
        "robots.txt": "User-agent: *\nDisallow: /blocked",
        "unlisted.html": page(),
        "hidden.html": page(NOINDEX),
        "blocked.html": page(),
    }
)
OUTCOMES = {
    "/to-page": "page",
    "/nowhere": "nowhere",
    "/chain": "page",
    "/loop": "loop",
    "/peas": "page",
    "/no-rule": "no-rule",
    "/away": "away",
    "/unlisted": "page",
    "/hidden": "hidden",
    "/blocked": "hidden",
    "/country": "unknown",
}


def old(*addresses):
    return urlset(*map(url, addresses)).encode()


@pytest.fixture
def on_disk(run):
    write("old.xml", old(*OUTCOMES))
    for name, content in NEW.items():
        write(f"new/{name}", content)


def test_each_old_address_is_lost_redirected_or_unknown_in_the_old_order():
    result = json.loads(json.dumps(diff(old(*OUTCOMES), NEW)._asdict()).replace(SITE, ""))
    assert result["lost"] == ["/nowhere", "/loop", "/no-rule", "/away", "/hidden", "/blocked"]
    assert result["redirected"] == {
        "/to-page": "/beans/",
        "/chain": "/beans/",
        "/peas": "/peas/",
        "/unlisted": "/unlisted",
    }
    assert result["unknown"] == ["/country"]


def test_csv_and_text_say_why(run, on_disk):
    rows = csv.DictReader(run("diff", "old.xml", "new", "--format", "csv").out.splitlines())
    outcomes = {row["moved_from"] or row["address"]: row["outcome"] for row in rows if row["fate"]}
    assert outcomes == {SITE + path: outcome for path, outcome in OUTCOMES.items()}
    text = run("diff", "old.xml", "new").out.replace(SITE, "")
    assert (
        "- /nowhere (lost: redirects to /gone, where there is no page; “/nowhere /gone” in" in text
    )
    assert text.endswith("Lost: 6. Still reach a page: 4. Not known: 1.\n")


@pytest.mark.parametrize(("most", "status"), [("5", 1), ("6", 0)])
def test_max_lost(run, on_disk, most, status):
    assert run("diff", "old.xml", "new", "--max-lost", most).status == status


def test_max_lost_is_refused_where_nothing_shows_what_is_lost(run, on_disk):
    assert_refused(run("diff", "old.xml", "new/sitemap.xml", "--max-lost", "0"), "--max-removed")


def test_rules_without_pages_lead_to_the_listed_addresses(run, on_disk):
    given = ("new/sitemap.xml", "new/_redirects", "--host", "netlify", "--format", "json")
    result = json.loads(run("diff", "old.xml", *given).out.replace(SITE, ""))
    assert result["redirected"] == {"/to-page": "/beans/", "/chain": "/beans/"}


@pytest.mark.parametrize(
    ("address", "host", "fate"),
    [
        (f"{SITE}/Beans/", "github", "lost"),
        (f"{SITE}/Beans/", "netlify", "redirected"),
        ("http://example.com/beans/", "github", "redirected"),
        ("https://www.example.com/beans/", "github", "unknown"),
        ("https://www.example.com/gone/", "github", "lost"),
        ("https://old.example.org/beans/", "github", "unknown"),
    ],
)
def test_a_move_needs_a_redirect(address, host, fate):
    assert list(getattr(diff(old(address), NEW, host=host), fate)) == [address]


def test_without_hosts_the_paths_are_followed():
    result = diff(old("https://old.example.org/to-page"), NEW, ignore_host=True)
    assert result.redirected == {"https://old.example.org/to-page": f"{SITE}/beans/"}


def test_many_that_land_on_the_home_page_are_named():
    new = built({"sitemap.xml": listing(), "_redirects": "/blog/* / 301"})
    [note] = diff(old("/", "/blog/a", "/blog/b", "/blog/c"), new).notes
    assert note.startswith("3 old addresses land on the home page.")


def test_a_list_is_completed_and_what_it_leaves_out_is_counted():
    rows = text_sitemap("/logo.png") + "".join(f"/{name}?utm_source=a\n" for name in NAMES)
    result = diff(rows.encode(), NEW)
    assert (result.removed, result.added, result.lost) == ([], [], [])
    assert "old: 1 row was left out: 1 for images, scripts and the like." in result.notes


def test_without_the_pages_a_rule_that_a_file_would_beat_spares_what_is_listed():
    rules = b"/old /beans/\n/* /404.html 404\n"
    new = {"sitemap.xml": listing().encode(), "_redirects": rules}
    found = diff(old("/old", "/gone"), new, host="netlify")
    assert (found.lost, found.redirected) == ([f"{SITE}/gone"], {f"{SITE}/old": f"{SITE}/beans/"})
