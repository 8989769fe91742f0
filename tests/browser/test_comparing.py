"""The built site's pages, and comparing the open files with an older release."""

import pytest
from playwright.sync_api import expect

from tests.browser.test_site import drop, pick, write
from tests.browser.validator import SHOP, index, loc, sitemap
from tests.samples import zipped

DATE = "<lastmod>2024-05-01</lastmod>"
OLD = sitemap(loc("a") + DATE, loc("blog/b"), loc("c"))
NEW = sitemap(loc("a") + DATE.replace("05", "06"), loc("c/"), loc("d"))
TABLE = "Title;URL\nA;https://example.com/a\nB;https://example.com/b\n"
BUILT = {
    "sitemap.xml": sitemap(loc(""), loc("a"), loc("hidden/"), loc("gone")),
    "index.html": "<title>Home</title>",
    "a.html": '<link rel="canonical" href="/a.html">',
    "hidden/index.html": '<meta name="robots" content="noindex"><script>top.ran = true</script>',
}
RULES = ["page-canonical-elsewhere", "page-missing", "page-noindex"]


@pytest.mark.parametrize("way", [pick, drop])
def test_the_pages_of_a_folder_are_checked_and_stay_out_of_the_editor(tool, tmp_path, way):
    way(tool, write(tmp_path / "dist", BUILT))
    expect(tool.editor).to_contain_text("hidden/")
    assert sorted(tool.rules()) == RULES
    assert tool.text == BUILT["sitemap.xml"]
    assert tool.page.evaluate("window.ran") is None


def test_findings_about_pages_follow_edits_undoing_and_a_restart(tool):
    tool.open(zipped(BUILT), "dist.zip")
    tool.group("page-canonical-elsewhere").locator("[data-fix]").first.click()
    expect(tool.editor).to_contain_text("a.html")
    assert sorted(tool.rules()) == RULES[1:]
    tool.open(BUILT["sitemap.xml"])
    assert tool.rules() == []
    tool.click("Undo")
    assert sorted(tool.rules()) == RULES[1:]
    tool.crash_the_worker()
    tool.wait("loading")
    assert sorted(tool.rules()) == RULES[1:]
    # The crash above was on purpose, so the fixture must not count it as an error of the page.
    tool.errors.clear()


@pytest.fixture
def comparing(tool):
    tool.open(NEW)
    tool.page.get_by_role("tab", name="Addresses").click()
    return tool


def compare(tool, files):
    tool.hand_over(files, "#compare-file-input")
    tool.wait()
    return tool.page.locator("#changes-headline")


def test_changes_are_shown_filtered_visited_and_exported(comparing):
    tool, rows = comparing, comparing.page.locator("#change-table .table-row")
    headline = compare(tool, {"old.xml": OLD})
    expect(headline).to_have_text("Removed: 1. Added: 1. Moved: 1. Date changed: 1.")
    expect(rows.locator(".problems")).to_have_text(["Removed", "Added", "Moved", "Date changed"])
    rows.nth(1).click()
    assert tool.selected == "https://example.com/d"
    tool.keyboard.type("https://example.com/blog/b")
    expect(headline).to_contain_text("Removed: 0. Added: 0.")
    tool.page.locator("#address-filter").fill("COM/A")
    expect(rows).to_have_count(1)
    _, content = tool.download(tool.page.locator("#changes-export").click)
    assert content.splitlines()[1:] == [b"changed,https://example.com/a,,2024-05-01,2024-06-01"]
    tool.click("Stop comparing")
    expect(tool.page.locator("#address-table .table-row")).to_have_count(3)


def test_the_older_side_may_be_a_zip_a_folder_or_staging(comparing, tmp_path):
    tool = comparing
    expect(compare(tool, {"old.zip": zipped(SHOP)})).to_contain_text("Removed: 14. Added: 3.")
    staging = NEW.replace("example.com", "staging.test")
    tool.page.locator("#compare-folder-input").set_input_files(write(tmp_path, {"s.xml": staging}))
    expect(tool.page.locator("#changes-details")).to_contain_text("no address in common")
    tool.page.get_by_label("Ignore hosts").check()
    expect(tool.page.locator("#changes-headline")).to_contain_text("Removed: 0. Added: 0.")


def test_a_side_that_lacks_a_part_is_refused(comparing):
    compare(comparing, {"i.xml": index("a.xml")})
    expect(comparing.notice).to_contain_text("i.xml is an index")
    headline = compare(comparing, {"old.xml": OLD})
    comparing.open_set({"more.xml": index("a.xml")}, "#add-input")
    expect(headline).to_contain_text("more.xml is an index")


def test_a_table_that_was_opened_as_a_sitemap_is_offered_for_comparing(comparing):
    comparing.open(TABLE, "crawl.csv")
    comparing.click("Use it for comparing")
    expect(comparing.page.locator("#changes-headline")).to_contain_text("Removed: 1. Added: 2.")
    assert comparing.text == NEW
