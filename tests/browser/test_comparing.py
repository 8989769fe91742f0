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
    expect(headline).to_have_text("1 of 3 old addresses is no longer listed.")
    expect(rows.locator(".problems")).to_have_text(["Removed", "Added", "Moved", "Date changed"])
    rows.nth(1).click()
    assert tool.selected == "https://example.com/d"
    tool.keyboard.type("https://example.com/blog/b")
    expect(tool.page.locator("#changes-details")).to_contain_text("Removed: 0. Added: 0.")
    tool.page.locator("#address-filter").fill("COM/A")
    expect(rows).to_have_count(1)
    _, content = tool.download(tool.page.locator("#changes-export").click)
    assert content.splitlines()[1:] == [b"changed,https://example.com/a,,2024-05-01,2024-06-01"]
    tool.click("Stop comparing")
    expect(tool.page.locator("#address-table .table-row")).to_have_count(3)


def test_the_older_side_may_be_a_zip_a_folder_or_staging(comparing, tmp_path):
    tool = comparing
    expect(compare(tool, {"old.zip": zipped(SHOP)})).to_contain_text("14 of 14")
    staging = NEW.replace("example.com", "staging.test")
    tool.page.locator("#compare-folder-input").set_input_files(write(tmp_path, {"s.xml": staging}))
    expect(tool.page.locator("#changes-details")).to_contain_text("no address in common")
    tool.page.get_by_label("Ignore hosts").check()
    expect(tool.page.locator("#changes-details")).to_contain_text("Removed: 0. Added: 0.")


def test_a_side_that_lacks_a_part_is_refused(comparing):
    compare(comparing, {"i.xml": index("a.xml")})
    expect(comparing.notice).to_contain_text("Not all the sitemaps that i.xml lists were given")
    headline = compare(comparing, {"old.xml": OLD})
    comparing.open_set({"more.xml": index("a.xml")}, "#add-input")
    expect(headline).to_contain_text("sitemaps that more.xml lists")


def test_a_table_that_was_opened_as_a_sitemap_is_offered_for_comparing(comparing):
    comparing.open(TABLE, "crawl.csv")
    comparing.click("Use it for comparing")
    expect(comparing.page.locator("#changes-details")).to_contain_text("Removed: 1. Added: 2.")
    assert comparing.text == NEW


def test_a_zip_of_paths_is_offered_and_completed_once_the_site_is_known(tool):
    tables = {"Pages.csv": "Top pages,Clicks\n/a,3\n/b,2\n", "Queries.csv": "Query,Clicks\ntea,5\n"}
    tool.open(zipped(tables), "export.zip")
    tool.click("Use it for comparing")
    expect(tool.page.locator("#compared-with")).to_contain_text("export.zip")
    tool.open(NEW.replace("example.com", "tea.example.org"))
    tool.page.get_by_role("tab", name="Addresses").click()
    expect(tool.page.locator("#changes-headline")).to_contain_text("1 of 2")
    expect(tool.page.locator("#change-table .path").first).to_have_text("https://tea.example.org/b")


@pytest.fixture
def relaunch(tool):
    """Twenty old addresses lead to no page, and one of them ends like a new page."""
    rules = "/blog/* /a-folder-with-a-long-name/where-nothing-is/:splat 301\n"
    site = {"sitemap.xml": sitemap(loc("tea/")), "_redirects": rules}
    site |= dict.fromkeys(["index.html", "404.html", "tea/index.html"], "<title>A</title><p>B</p>")
    tool.open(zipped(site), "dist.zip")
    tool.page.get_by_role("tab", name="Addresses").click()
    old = sitemap(loc("shop/Tea.html"), *(loc(f"blog/post-{n}") for n in range(19)), loc("tea/"))
    expect(compare(tool, {"old.xml": old})).to_have_text("20 of 21 old addresses are lost.")
    return tool, rules


def test_a_relaunch_is_finished_by_its_redirects_and_ignored_paths(relaunch):
    tool, rules = relaunch
    headline = tool.page.locator("#changes-headline")
    _, lines = tool.download(tool.page.locator("#redirects-save").click)
    assert lines.startswith(b"/shop/Tea.html /tea/ 301\n# /blog/post-0\n")
    tool.hand_over({"_redirects": rules + lines.decode()}, "#add-input")
    expect(headline).to_have_text("19 of 21 old addresses are lost.")
    tool.page.locator("#ignore-paths").fill("/blog/*")
    expect(headline).to_have_text("None of 2 old addresses is lost.")


@pytest.mark.parametrize(("width", "least"), [(1366, 8), (360, 4)])
def test_the_table_has_room_for_rows_with_whole_reasons(relaunch, width, least):
    page = relaunch[0].page
    size = page.viewport_size
    page.set_viewport_size({"width": width, "height": 650})
    page.wait_for_function(
        """(least) => {
          const body = document.querySelector("#change-table .table-body");
          const reasons = [...body.querySelectorAll(".reason")];
          const isWhole = (it) =>
            it.scrollWidth <= it.clientWidth && it.scrollHeight <= it.clientHeight;
          const row = body.querySelector(".table-row");
          return reasons.every(isWhole) && body.clientHeight >= least * row.offsetHeight;
        }""",
        arg=least,
    )
    page.set_viewport_size(size)


def test_undo_brings_back_the_chosen_kind_of_change(comparing):
    tool, kind = comparing, comparing.page.get_by_label("Kind of change")
    expect(compare(tool, {"old.xml": OLD})).to_contain_text("1 of 3")
    kind.select_option("removed")
    tool.open(sitemap(loc("other")))
    expect(compare(tool, {"other.xml": sitemap(loc("other"), loc("x"))})).to_contain_text("1 of 2")
    expect(kind).to_have_value("")
    tool.click("Undo")
    expect(tool.page.locator("#change-table bdi")).to_have_text(["https://example.com/blog/b"])
    expect(kind.locator("option:checked")).to_have_text("Removed (1)")


@pytest.mark.parametrize("placeholder", ["Example", "Clear"])
def test_old_addresses_that_come_first_wait_for_the_new_sitemap(tool, placeholder):
    tool.click(placeholder)
    tool.page.get_by_role("tab", name="Addresses").click()
    headline = compare(tool, {"old.xml": OLD})
    expect(headline).to_contain_text("Now open or paste the new sitemap")
    expect(tool.page.locator("#change-table .table-row")).to_have_count(0)
    tool.open(NEW)
    expect(headline).to_have_text("1 of 3 old addresses is no longer listed.")


def test_files_and_options_can_be_used_beside_a_comparison_on_a_small_laptop(visit):
    tool = visit(viewport={"width": 1366, "height": 650})
    tool.wait()
    tool.open(zipped(BUILT | {"robots.txt": "User-agent: *"}), "dist.zip")
    tool.page.get_by_role("tab", name="Addresses").click()
    expect(compare(tool, {"old.xml": OLD})).to_contain_text("of 3")
    expect(tool.names.first).to_be_in_viewport(ratio=0.99)
    tool.open_options()
    expect(tool.page.get_by_label("Host", exact=True)).to_be_in_viewport()
    last = tool.page.locator("#robots-is-file")
    last.scroll_into_view_if_needed()
    inner, outer = last.bounding_box(), tool.page.locator("#tool").bounding_box()
    assert inner["y"] + inner["height"] <= outer["y"] + outer["height"]
