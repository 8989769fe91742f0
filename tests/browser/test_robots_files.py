"""A robots.txt that comes as a file is a file like the others."""

import io
import zipfile

import pytest
from playwright.sync_api import expect

from tests.browser.validator import EXAMPLE, SHOP, loc, sitemap
from tests.samples import zipped

MISSPELT = "User-agent: *\r\nSite-map: https://example.com/sitemap.xml\r\n"


@pytest.mark.parametrize(
    ("name", "chooser"), [("robots.txt", "#file-input"), ("download", "#add-input")]
)
def test_by_itself_it_joins_what_is_open(tool, name, chooser):
    tool.open(sitemap(loc("cart"), loc("a")))
    tool.open_set({name: SHOP["robots.txt"]}, chooser)
    expect(tool.notice).to_contain_text(f"The rules in {name} now apply")
    expect(tool.names).to_have_text(["sitemap.xml", name])
    assert (tool.rules(), tool.values("entries")) == (["robots-blocks-url"], [2])
    tool.open("User-agent: *\nSitemap: https://example.com/sitemap.xml", "robots (1).txt")
    expect(tool.names).to_have_text(["sitemap.xml", "robots (1).txt"])
    assert tool.rules() == []
    tool.click("Undo")
    assert tool.rules() == ["robots-blocks-url"]


@pytest.mark.parametrize("start", [b"", b"\xef\xbb\xbf", b"# bl\xe5b\xe6r, \xc3\xa5\r\n"])
def test_it_is_fixed_and_saved_with_its_other_bytes(tool, start):
    fixed = start + MISSPELT.replace("Site-map", "Sitemap").encode()
    files = {"dist/sitemap.xml": EXAMPLE, "dist/robots.txt": start + MISSPELT.encode()}
    tool.open(zipped(files), "site.zip")
    tool.click("Fix all safe (1)")
    assert tool.rules() == []
    _, saved = tool.download(lambda: tool.click("Save changed files (1)"))
    assert zipfile.ZipFile(io.BytesIO(saved)).read("dist/robots.txt") == fixed
    tool.names.last.click()
    assert tool.values("kind") == ["robots"]
    assert tool.download(lambda: tool.press("ControlOrMeta+s")) == ("robots.txt", fixed)


def test_an_edit_counts_at_once_outlives_a_restart_and_is_guarded(fresh):
    tool = fresh
    tool.open_set({"sitemap.xml": sitemap(loc("a"), loc("b")), "robots.txt": MISSPELT})
    tool.press("F8")
    expect(tool.page.get_by_role("textbox", name="Text of robots.txt")).to_be_visible()
    assert (tool.selected, tool.would_ask()) == ("Site-map", False)
    tool.put_cursor_before("Site-map")
    tool.keyboard.insert_text("Disallow: /\n")
    expect(tool.verdict).to_have_text("Not valid")
    with tool.page.expect_worker():
        tool.crash_the_worker()
    assert "robots-blocks-url" in tool.rules()
    tool.errors.clear()
    tool.click("Example")
    expect(tool.notice).to_contain_text("closed: robots.txt")
    assert tool.would_ask()
    tool.click("Undo")
    assert b"Disallow: /" in tool.saved()
    assert not tool.would_ask()


def test_two_sites_in_one_zip_keep_their_own(tool):
    files = {}
    for site, path in [("one", "a"), ("two", "b")]:
        files[f"{site}/sitemap.xml"] = sitemap(loc("a"), loc("b")).replace("example", site)
        files[f"{site}/robots.txt"] = (
            f"User-agent: *\nDisallow: /{path}\nSitemap: https://{site}.com/sitemap.xml"
        )
    tool.open(zipped(files), "sites.zip")
    reports = tool.report()["files"]
    assert {file["name"]: [f["address"] for f in file["findings"]] for file in reports} == {
        "one/sitemap.xml": ["https://one.com/a"],
        "two/sitemap.xml": ["https://two.com/b"],
        "one/robots.txt": [],
        "two/robots.txt": [],
    }


def test_one_that_crawlers_cannot_read_is_refused(tool):
    tool.open_set({"a.xml": EXAMPLE, "robots.txt": MISSPELT.encode("utf-16")})
    expect(tool.notice).to_contain_text("robots.txt is not UTF-8 text")
    assert [file["name"] for file in tool.report()["files"]] == ["a.xml"]


def test_a_web_page_is_not_one(tool):
    tool.open_set({"sitemap.xml": EXAMPLE, "robots.txt": "<!doctype html><title>404</title>"})
    assert tool.rules() == ["robots-not-text"]


def test_its_errors_count_in_the_verdict(tool):
    tool.open_set({"sitemap.xml": EXAMPLE, "robots.txt": "Sitemap: /sitemap.xml"})
    expect(tool.verdict).to_have_text("Not valid")
    expect(tool.page.locator("#publish")).to_be_hidden()


def test_a_blocked_sitemap_is_not_green_whichever_file_is_in_the_editor(tool):
    tool.open_set({"sitemap.xml": EXAMPLE, "robots.txt": "User-agent: *\nDisallow: /sitemap"})
    for name in tool.names.all():
        name.click()
        tool.wait()
        expect(tool.verdict).to_have_text("Valid, with warnings")


def test_errors_in_pasted_rules_are_counted_and_the_list_leads_to_them(tool):
    tool.open(EXAMPLE)
    box = tool.open_options()
    box.fill("Sitemap: /sitemap.xml")
    expect(tool.verdict).to_have_text("Not valid")
    expect(tool.page.get_by_test_id("errors")).to_have_text("1")
    expect(tool.page.locator("#problems")).not_to_have_text("None")
    tool.page.locator("#options > summary").click()
    tool.click("Show under Options")
    expect(box).to_be_focused()
