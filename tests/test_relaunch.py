"""What becomes of an old release's addresses in the new one."""

import csv
import json
from pathlib import Path
from typing import get_args

import pytest

from sitemapcore import diff
from sitemapcore.site.states import Reason
from sitemapcore.wording.catalogue import catalogue
from tests.command import write
from tests.samples import SITE, text_sitemap, url, urlset
from tests.test_built_pages import NOINDEX, page
from tests.test_recordings import recording, to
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
/retired /404.html 410
/for-now /beans/ 302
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
    "/retired": "gone",
    "/for-now": "page",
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
        "/for-now": "/beans/",
    }
    assert result["unknown"] == ["/country"]
    assert (result["gone"], result["temporary"]) == (["/retired"], ["/for-now"])


def test_csv_and_text_say_why(run, on_disk):
    rows = csv.DictReader(run("diff", "old.xml", "new", "--format", "csv").out.splitlines())
    outcomes = {row["moved_from"] or row["address"]: row["outcome"] for row in rows if row["fate"]}
    assert outcomes == {SITE + path: outcome for path, outcome in OUTCOMES.items()}


def test_the_text_leads_with_the_losses(run, on_disk):
    lines = run("diff", "old.xml", "new").out.replace(SITE, "").splitlines()
    assert lines[0] == "6 of 13 old addresses are lost, and 1 more may be."
    assert [line.partition("; see ")[0] for line in lines[1:8]] == [
        "  /nowhere  301 → 404: redirects to /gone; there is no page",
        "  /loop  301 → 301: redirects in a loop, or too often",
        "  /no-rule  404: no page, and no redirect",
        "  /away  301: redirects to another site, https://other.example.org/",
        "  /hidden  200: the page says noindex",
        "  /blocked  200: robots.txt blocks it",
        "",
    ]


def test_every_reason_for_a_state_has_its_words():
    for reason in (word for literal in get_args(Reason) for word in get_args(literal)):
        assert catalogue("en").template(f"ending.{reason}")


@pytest.mark.parametrize(
    ("options", "status"),
    [
        ("--max-lost 5", 1),
        ("--max-lost 6", 2),
        ("--max-lost 7", 0),
        ("--max-lost 6 --max-removed 0", 1),
        ("--max-lost 6 --ignore /country", 0),
        ("--max-lost 3 --ignore /no* --ignore /c* --ignore /away", 0),
    ],
)
def test_the_gate_passes_only_if_lost_and_unknown_are_within_the_limit(
    run, on_disk, options, status
):
    assert run("diff", "old.xml", "new", *options.split()).status == status


def test_with_only_sitemaps_the_gate_says_what_to_give(run, on_disk):
    result = run("diff", "old.xml", "new/sitemap.xml", "--max-lost", "99")
    assert result.status == 2
    assert "--max-removed" in result.err and "wget " in result.err
    listed = run("diff", "old.xml", "new/sitemap.xml", "--format", "unknown").out
    assert listed.split() == [SITE + path for path in (*OUTCOMES, "/peas/")]


def test_an_ignored_address_is_counted_in_nothing_else():
    result = diff(old("/beans/", "/peas", "/s%C3%B8g", "/a"), NEW, ignore=["/*eas", "/b*", "/sø*"])
    assert (result.ignored, result.moved, result.redirected) == (3, {}, {})
    assert result.removed == result.lost == [f"{SITE}/a"]
    assert {f"{SITE}/beans/", f"{SITE}/peas/"}.isdisjoint(result.added)


def test_an_address_that_is_still_listed_is_followed_and_named_in_its_old_spelling(run):
    write("old.xml", old("/", "/%64ead"))
    write("new/sitemap.xml", old("/", "/dead"))
    write("new/index.html", page())
    assert diff("old.xml", "new").lost == [f"{SITE}/%64ead"]
    [row] = csv.DictReader(run("diff", "old.xml", "new", "--format", "csv").out[1:].splitlines())
    told = row["change"], row["fate"], row["state"], row["status"]
    assert told == ("unchanged", "lost", "dead", "404")


@pytest.mark.parametrize(
    ("status", "host", "said"),
    [
        ("", "netlify", ""),
        ("", "cloudflare", "but only temporarily (302)"),
        ("", None, "but on Cloudflare only temporarily (302)"),
        ("307", None, "but only temporarily (307)"),
        ("308", "cloudflare", ""),
    ],
)
def test_a_temporary_move_is_named(run, status, host, said):
    write("old.xml", old("/old"))
    for name, content in built({"sitemap.xml": listing()}).items():
        write(f"new/{name}", content)
    write("new/_redirects", f"/old /between 301\n/between /beans/ {status}\n")
    text = run("diff", "old.xml", "new", *(["--host", host] if host else [])).out
    assert said in text
    assert ("temporar" in text) == bool(said)


def test_rules_without_pages_vouch_for_no_page(run, on_disk):
    given = ("diff", "old.xml", "new/sitemap.xml", "new/_redirects", "--host", "netlify")
    result = json.loads(run(*given, "--format", "json").out.replace(SITE, ""))
    assert (result["lost"], result["redirected"]) == (["/loop", "/away"], {})
    text = run(*given).out.replace(SITE, "")
    assert "/to-page  301: redirects to /beans/; in the new sitemap; the pages were not" in text
    assert "built folder" in text


def test_unknown_addresses_are_recorded_and_then_known(run):
    write("old.xml", old("/", "/a", "/b"))
    write("site.warc.gz", recording({"/sitemap.xml": urlset(url("/"))}))
    given = ("diff", "old.xml", "site.warc.gz")
    undecided = run(*given, "--max-lost", "0")
    assert undecided.status == 2
    assert "--input-file=old-pages.txt" in undecided.out
    assert run(*given, "--format", "unknown").out == text_sitemap("/", "/a", "/b")
    answers = {"/": page(), "/a": to("/"), "/b": (410, "", {})}
    Path("old.warc.gz").write_bytes(recording(answers))
    assert run(*given, "old.warc.gz", "--max-lost", "0").status == 0


def test_the_list_to_record_has_the_pages_that_may_be_proposed(run):
    write("old.xml", old("/old/tea.php"))
    write("sitemap.xml", old("/tea/", "/milk/"))
    given = ("diff", "old.xml", "sitemap.xml")
    assert run(*given, "--format", "unknown").out == text_sitemap("/old/tea.php", "/tea/")
    write("old.warc.gz", recording({"/old/tea.php": (404, "", {}), "/tea/": page()}))
    assert run(*given, "old.warc.gz", "--format", "redirects").out == "/old/tea.php /tea/ 301\n"


def test_a_redirect_to_another_site_is_a_loss_though_a_page_was_recorded_there():
    away = "https://other.example.org/"
    answers = {"/sitemap.xml": urlset(url("/")), "/a": to(away), away: page()}
    write("site.warc.gz", recording(answers))
    assert diff(old("/a"), "site.warc.gz").lost == [f"{SITE}/a"]


@pytest.mark.parametrize(
    ("address", "host", "fate"),
    [
        (f"{SITE}/Beans/", "github", "lost"),
        (f"{SITE}/Beans/", "netlify", "redirected"),
        ("http://example.com/beans/", "github", "unknown"),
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


def test_many_that_land_on_any_one_page_are_named():
    new = built({"sitemap.xml": listing(), "_redirects": "/blog/* /peas/ 301"})
    [note] = diff(old("/", "/blog/a", "/blog/b", "/blog/c"), new).notes
    assert note.startswith(f"3 old addresses land on “{SITE}/peas/”.")


@pytest.mark.parametrize(("folders", "named"), [("ab", f"“{SITE}/peas/”"), ("ba", "the home page")])
def test_of_two_pages_on_which_as_many_land_the_first_is_named(folders, named):
    new = built({"sitemap.xml": listing(), "_redirects": "/a/* /peas/ 301\n/b/* / 301"})
    [note] = diff(old(*(f"/{folder}/{n}" for folder in folders for n in range(3))), new).notes
    assert note.startswith(f"3 old addresses land on {named}.")


def test_a_row_that_a_busy_server_answered_is_still_followed():
    rows = f"Address,Status Code\n{SITE}/,200\n{SITE}/a,429\n{SITE}/b,503\n{SITE}/c,404\n"
    assert diff(rows.encode(), NEW).lost == [f"{SITE}/a", f"{SITE}/b"]


def test_a_list_is_completed_and_what_it_leaves_out_is_counted():
    rows = text_sitemap("/logo.png") + "".join(f"/{name}?utm_source=a\n" for name in NAMES)
    result = diff(rows.encode(), NEW)
    assert (result.removed, result.added, result.lost) == ([], [], [])
    assert "old: 1 row was left out: 1 for images, scripts and the like." in result.notes


def test_without_the_pages_a_rule_that_a_file_would_beat_spares_what_is_listed():
    rules = b"/old /beans/\n/* /404.html 404\n"
    new = {"sitemap.xml": listing().encode(), "_redirects": rules}
    found = diff(old("/old", "/gone"), new, host="netlify")
    assert (found.lost, found.unknown) == ([f"{SITE}/gone"], [f"{SITE}/old"])
