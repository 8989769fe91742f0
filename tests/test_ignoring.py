"""Starting on an old site: a baseline, and rules that are ignored under some paths."""

import csv
import json
from pathlib import Path

import pytest

from sitemapcore import check_site
from tests import test_head_links
from tests.command import assert_refused, write
from tests.test_built_pages import page, site
from tests.test_site_model import built, listing

pytestmark = pytest.mark.usefixtures("empty_folder")

DEAD = ["/old/a", "/old/b/c", "/old/%C3%A7", "/team"]
LIVE = {f"p{number}.html": page() for number in range(8)}


def build(dead, folder="dist"):
    listed = [*dead, *(f"/{name}" for name in LIVE)]
    for name, content in site(listed, LIVE | {"new/a.html": page()}).items():
        write(f"{folder}/{name}", content)


def paths_in(outcome):
    findings = json.loads(outcome.out)["files"][0]["findings"]
    return [f["address"].partition(".com")[2] for f in findings if f["address"]]


@pytest.mark.parametrize(
    ("pattern", "left"),
    [("/old/*", ["/team"]), ("/old/ç", ["/old/a", "/old/b/c", "/team"]), ("/old", DEAD)],
)
def test_a_pattern_ignores_a_rule_under_some_paths(run, pattern, left):
    build(DEAD)
    choice = ("--ignore", f"page-missing:{pattern}")
    assert paths_in(run("check", "dist", "--format", "json", *choice)) == left
    assert f"{len(left)} warning" in run("check", "dist", *choice).out
    assert len(check_site("dist", ignore=choice[1:]).findings) == len(left) + 1


def test_a_pattern_reaches_unlisted_pages_and_an_unknown_rule_is_refused(run):
    build([])
    assert "[page-not-listed]" not in run("check", "dist", "--ignore", "page-not-listed:/new/*").out
    assert_refused(run("check", "dist", "--ignore", "page-lost:/a"), "page-lost")


@pytest.fixture
def baseline(run):
    build(DEAD)
    write("known.json", run("check", "dist", "--format", "json", "--lang", "da").out)


@pytest.mark.parametrize("folder", ["dist", "./dist/", "elsewhere/public"])
def test_known_findings_pass_wherever_they_move(run, baseline, folder):
    build(DEAD[::-1], folder)
    status, out, _ = run("check", folder, "--strict", "--baseline", "known.json")
    assert (status, "5 ignored" in out, "gone" in out) == (0, True, False)


@pytest.mark.parametrize("format", ["text", "json", "csv", "github", "html", "markdown"])
def test_only_what_is_new_fails_and_what_has_gone_is_said(run, baseline, format):
    build(["/fresh", *DEAD[1:]])
    status, out, err = run(
        "check", "dist", "--strict", "--baseline", "known.json", "--format", format
    )
    assert (status, "/fresh" in out, "/team" in out) == (1, True, False)
    assert "1 known finding has gone (page-missing × 1)" in (out if format == "text" else err)
    if format == "csv":
        assert len(list(csv.reader(out.splitlines()))) == 2


def test_python_takes_a_path_bytes_or_a_report(baseline):
    known = [
        "known.json",
        Path("known.json").read_text("utf-8").encode("utf-16"),
        check_site("dist"),
    ]
    build(DEAD[1:])
    for result in (check_site("dist", baseline=one) for one in known):
        assert (result.findings, result.gone) == ([], {"page-missing": 1})


def test_a_report_of_the_first_release_serves(run):
    build(["/team"])
    finding = {"rule": "page-missing", "line": 99, "address": "https://example.com/team"}
    write("old.json", json.dumps({"files": [{"name": "dist/sitemap.xml", "findings": [finding]}]}))
    assert run("check", "dist", "--strict", "--baseline", "old.json").status == 0


@pytest.mark.parametrize(
    "content", ["", "[]", '{"files": [1]}', '{"files": [{"name": 1}]}', "[" * 10**5]
)
def test_anything_else_is_refused(run, content):
    build([])
    write("bad.json", content)
    assert_refused(run("check", "dist", "--baseline", "bad.json"), "bad.json")


def with_robots(*lines):
    build([])
    write("dist/robots.txt", "\n".join([*lines, "Sitemap: https://example.com/sitemap.xml\n"]))


def record(run):
    write("known.json", run("check", "dist", "--format", "json").out)


def left_over(run):
    outcome = run("check", "dist", "--baseline", "known.json", "--format", "json")
    return [finding for file in json.loads(outcome.out)["files"] for finding in file["findings"]]


ONE_BLOCKED = ("User-agent: Yandex", "Disallow: /", "User-agent: *", "Disallow:")
ALL_BLOCKED = ("User-agent: *", "Disallow: /")


def test_a_finding_that_has_become_worse_is_new_and_has_not_gone(run):
    with_robots(*ONE_BLOCKED)
    record(run)
    with_robots(*ALL_BLOCKED)
    assert "error" in {finding["severity"] for finding in left_over(run)}
    assert run("check", "dist", "--baseline", "known.json").status == 1
    # Only the warning about the sitemap's own address has gone.
    assert check_site("dist", baseline="known.json").gone["robots-blocks-url"] == 1


@pytest.mark.parametrize(
    ("name", "before", "after"),
    [
        ("robots.txt", "User-agent: Yandex\nDisallow: /a/", "User-agent: *\nDisallow: /a/"),
        ("_redirects", "/a/ /b/ 301!", "/a/ /nowhere/ 301!"),
    ],
)
def test_a_finding_that_now_costs_its_page_is_new(run, name, before, after):
    files = built({"sitemap.xml": listing(names=["", "a/", "b/"]), "a/index.html": page()})
    for path, content in (files | {"b/index.html": page(), name: before}).items():
        write(f"dist/{path}", content)
    record(run)
    earlier = check_site("dist")
    assert left_over(run) == []
    write(f"dist/{name}", after)
    assert [finding["address"] for finding in left_over(run)] == ["https://example.com/a/"]
    assert check_site("dist", baseline=earlier).verdict == "warned"
    record(run)
    assert left_over(run) == []


def test_a_finding_that_has_become_milder_stays_known(run):
    with_robots(*ALL_BLOCKED)
    record(run)
    with_robots(*ONE_BLOCKED)
    assert [finding for finding in left_over(run) if finding["address"]] == []


def absent(*names):
    return [f"Sitemap: https://example.com/{name}.xml" for name in names]


@pytest.mark.parametrize("names", [("news", "shop"), ("shop", "news")])
def test_of_those_without_an_address_the_one_more_is_shown(run, names):
    with_robots(*absent("news"))
    record(run)
    with_robots(*absent(*names))
    [finding] = left_over(run)
    assert "shop.xml" in finding["message"]


def test_one_fewer_without_an_address_has_gone(run):
    with_robots(*absent("news", "shop"))
    record(run)
    with_robots(*absent("shop"))
    result = check_site("dist", baseline="known.json")
    assert (result.findings, result.gone) == ([], {"sitemap-missing": 1})


def test_a_return_link_that_an_old_report_has_at_the_other_page_is_known():
    finding = {
        "rule": "hreflang-no-return",
        "severity": "warning",
        "address": "https://example.com/a/",
        "message": "The head of a/index.html links to “https://example.com/da/a/”, whose head …",
    }
    report = json.dumps({"files": [{"name": "sitemap.xml", "findings": [finding]}]}).encode()
    result = check_site(test_head_links.site({"/da/a/": {}, "/tr/a/": {}}), baseline=report)
    assert ([f.address for f in result.findings], result.gone) == (
        ["https://example.com/tr/a/"],
        {},
    )
