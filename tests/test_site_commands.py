"""What CI and Python programs ask of a site, and the examples of that in the docs."""

import csv
import json
import os
import re
import shlex
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest

import sitemapcore
from tests.command import assert_refused, write
from tests.samples import SITE, index, text_sitemap, url, urlset

ROOT = Path(__file__).parents[1]
LONG = f"{SITE}/{'a' * 3_000}"
BAD = urlset(
    url("/a", "<priority>2</priority>"), url("/b?c&amp;d#e", "<lastmod>2026-01-01</lastmod>")
)


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    write("dist/sitemap.xml", index("/pages.xml", "/urls.txt"))
    write("dist/pages.xml", BAD)
    write("dist/urls.txt", text_sitemap("/t", "/u"))


def test_ignoring_changes_the_exit_status_and_says_so(run):
    outcome = run("check", "dist", "--ignore", "priority-range")
    assert outcome.status == 0
    assert "[priority-range]" not in outcome.out
    assert "1 ignored" in outcome.out
    assert run("check", "dist", "--ignore", "priority-range", "--strict").status == 1
    both = "--ignore", "priority-range", "--ignore", "loc-fragment"
    assert run("check", "dist", *both, "--strict").status == 0


def test_ignoring_leaves_a_file_invalid(run):
    outcome = run("check", "dist/pages.xml", "--ignore", "priority-range", "--format", "json")
    [file] = json.loads(outcome.out)["files"]
    assert (file["valid"], file["ignored"], outcome.status) == (False, 1, 0)
    assert [finding["rule"] for finding in file["findings"]] == ["loc-fragment"]
    assert "1" in outcome.err


def test_github_gets_a_command_for_each_finding(run):
    lines = run("check", "./dist", "--format", "github").out.splitlines()
    assert [line.split("::")[1] for line in lines] == [
        "error file=dist/pages.xml,line=3,endLine=3,col=48,endColumn=49,title=priority-range",
        "warning file=dist/pages.xml,line=4,endLine=4,col=40,endColumn=42,title=loc-fragment",
    ]


@pytest.mark.parametrize(
    ("text", "addresses"),
    [
        (BAD, [f"{SITE}/a", f"{SITE}/b?c&d#e"]),
        (urlset(url(LONG)), [LONG]),
        (urlset(f"<url><priority>2</priority><loc>{SITE}/a</loc></url>"), [f"{SITE}/a"] * 2),
        (urlset(url("/a"), "<url/>", url("/b")), [None]),
        (urlset(url("/a")).replace("0.9", "0.8", 1), [None]),
        (urlset(url("/a"), url("/b").replace("</url>", ""), url("/c")), [f"{SITE}/b"]),
        (text_sitemap("/a", "/b#c"), [f"{SITE}/b#c"]),
    ],
    ids=range(7),
)
def test_a_finding_carries_the_whole_address_of_its_entry(run, text, addresses):
    assert [finding.address for finding in sitemapcore.check(text).findings] == addresses
    out = run("check", "-", "--format", "csv", stdin=text.encode()).out
    assert [row[-1] or None for row in csv.reader(out.splitlines()[1:])] == addresses


def test_urls_lists_the_pages_in_every_format(run):
    pages = [f"{SITE}/a", f"{SITE}/b?c&d#e", f"{SITE}/t", f"{SITE}/u"]
    assert run("urls", "dist") == (0, "".join(f"{page}\n" for page in pages), "")
    rows = csv.reader(run("urls", "dist", "--format", "csv").out.splitlines()[1:])
    assert [row[0] for row in rows] == pages
    records = json.loads(run("urls", "dist", "--format", "json").out)
    assert records == [page._asdict() for page in sitemapcore.entries("dist")]
    assert (records[1]["lastmod"], records[1]["file"]) == ("2026-01-01", "dist/pages.xml")


@pytest.mark.parametrize("form", ["text", "json"])
def test_urls_says_that_an_index_lacks_sitemaps(run, form):
    assert run("urls", "dist", "--format", form).err == ""
    status, out, err = run("urls", "dist/sitemap.xml", "dist/pages.xml", "--format", form)
    assert (status, f"{SITE}/a" in out, f"{SITE}/t" in out) == (0, True, False)
    assert "dist/sitemap.xml lists were given" in err


def test_urls_gives_each_page_one_harmless_line(run):
    text = urlset(url("/a&#10;b"), url("/\x9b2J"))
    assert run("urls", "-", stdin=text.encode()).out == f"{SITE}/a%0Ab\n{SITE}/%C2%9B2J\n"


@pytest.mark.parametrize("content", ["<html></html>", urlset(url("/a"), "<!--", url("/b"))])
def test_urls_refuses_a_list_that_would_be_incomplete(run, content):
    write("dist/pages.xml", content)
    assert_refused(run("urls", "dist"), "pages.xml")
    with pytest.raises(ValueError, match=r"pages\.xml"):
        sitemapcore.entries("dist")


def test_the_version_is_the_package_s(run):
    version = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]["version"]
    assert run("--version") == (0, f"sitemapcore {version}\n", "")


def test_check_site_takes_the_options_of_the_command():
    assert not sitemapcore.check_site("dist", ignore=["priority-range"]).valid
    result = sitemapcore.check_site("dist", robots="User-agent: *\nDisallow: /t", lang="da")
    assert [finding.rule for finding in result.findings][-2:] == [
        "robots-blocks-url",
        "robots-no-sitemap",
    ]
    assert result.robots.name == "robots.txt"
    with pytest.raises(ValueError, match="no-such-rule"):
        sitemapcore.check_site("dist", ignore=["no-such-rule"])
    with pytest.raises(FileNotFoundError):
        sitemapcore.check_site("absent")


@pytest.mark.parametrize("suggested", [False, True])
def test_fix_in_python_is_the_command(run, suggested):
    content = urlset(url("/a?b&c"), url("/b").replace("</url>", ""), url("/c")).encode()
    fixed = sitemapcore.fix(content, suggested=suggested)
    outcome = run("fix", "-", *["--suggested"] * suggested, stdin=content)
    assert (fixed.text, fixed.report.valid) == (outcome.out, outcome.status == 0)
    assert fixed.applied["xml-bare-ampersand"] == 1


def example(document, language):
    text = (ROOT / "docs" / document).read_text("utf-8")
    return re.findall(rf"(?s)```{language}\n(.*?)```", text)[-1]


def status_of(*command):
    environment = os.environ | {"PYTHONPATH": str(ROOT)}
    done = subprocess.run([sys.executable, "-m", *command], env=environment, capture_output=True)
    return done.returncode


def workflow_step():
    return shlex.split(re.search(r"run: (sitemapcore .*)", example("ci.md", "yaml"))[1])


def pytest_check():
    write("test_sitemaps.py", example("ci.md", "python"))
    return "pytest", "test_sitemaps.py"


@pytest.mark.parametrize("command", [workflow_step, pytest_check])
def test_the_examples_for_ci_fail_on_an_error_and_pass_without(command):
    assert status_of(*command()) == 1
    write("dist/pages.xml", urlset(url("/a")))
    assert status_of(*command()) == 0
