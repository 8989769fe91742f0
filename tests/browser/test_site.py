"""A whole site: taking it in, its verdict, fixing across files, and saving what changed."""

import gzip
import io
import zipfile

import pytest
from playwright.sync_api import expect

from tests.browser.validator import EXAMPLE, SHOP, as_bytes, index, loc, sitemap
from tests.samples import zipped

NAMES = ["sitemap.xml", "blog/sitemap.xml", "pages.xml", "shop/sitemap.xml.gz", "robots.txt"]


def write(folder, files):
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(as_bytes(content))
    return folder


def drop(tool, *paths):
    """As the browser hears of it from the system, which alone can drop a folder."""
    inspector = tool.page.context.new_cdp_session(tool.page)
    data = {"items": [], "files": list(map(str, paths)), "dragOperationsMask": 1}
    for kind in ("dragEnter", "dragOver", "dragOver", "dragOver", "drop"):
        inspector.send("Input.dispatchDragEvent", {"type": kind, "x": 300, "y": 300, "data": data})
    inspector.detach()


def pick(tool, folder):
    with tool.page.expect_file_chooser() as asked:
        tool.choose("Open a folder…")
    asked.value.set_files(folder)


@pytest.mark.parametrize("way", [pick, drop])
def test_a_folder_gives_its_sitemaps_and_robots_txt(tool, tmp_path, way):
    others = {
        "index.html": "<html>",
        "feed.xml": '<rss version="2.0"><channel></channel></rss>',
        "pages.xml.gz": gzip.compress(SHOP["pages.xml"].encode()),
        "node_modules/theme/sitemap.xml": EXAMPLE,
        ".git/sitemap.xml": EXAMPLE,
    }
    way(tool, write(tmp_path / "dist", SHOP | others))
    expect(tool.names).to_have_text([f"dist/{name}" for name in NAMES])
    assert "robots-blocks-url" in tool.rules()
    expect(tool.page.locator("#site-note")).to_contain_text("as one set")
    assert tool.report()["files"][-1]["name"] == "dist/robots.txt"


@pytest.mark.parametrize("way", [pick, drop])
def test_a_folder_without_a_sitemap_or_a_page_is_refused(tool, tmp_path, way):
    way(tool, write(tmp_path / "src", {"index.md": "# Home"}))
    expect(tool.notice).to_contain_text("No sitemap was found in src")
    assert tool.text == EXAMPLE


def test_a_folder_can_be_dropped_in_a_browser_without_handles(visit, server, tmp_path):
    tool = visit(server.address, script="delete DataTransferItem.prototype.getAsFileSystemHandle")
    tool.wait()
    drop(tool, write(tmp_path / "dist", SHOP))
    expect(tool.names).to_have_text([f"dist/{name}" for name in NAMES])


def test_a_dropped_zip_is_a_site(tool, tmp_path):
    drop(tool, write(tmp_path, {"site.zip": zipped(SHOP)}) / "site.zip")
    expect(tool.names).to_have_text(NAMES)


def test_the_headline_is_the_site_s_and_scripts_get_the_chosen_file_s_values(tool):
    tool.open_shop()
    expect(tool.page.locator(".verdict-words > *")).to_have_text(
        ["Not valid", "13 errors, 1 warning in 3 of 5 files"]
    )
    expect(tool.page.get_by_test_id("entries")).to_have_text("14")
    expect(tool.page.get_by_test_id("errors")).to_have_text("13")
    assert tool.values("kind", "entries", "errors") == ["index", 3, 0]
    tool.click("blog/sitemap.xml 5 errors")
    assert tool.values("kind", "entries", "errors") == ["sitemap", 4, 5]


def test_findings_fold_across_files_and_a_click_opens_the_file(tool):
    tool.open_shop()
    group = tool.group("priority-invalid")
    expect(group.locator("h3")).to_contain_text("12 in 2 files")
    expect(group.locator(".row")).to_have_count(1)
    expect(group.locator(".row")).to_contain_text("and 11 more like it")
    tool.click("Show all 12")
    group.get_by_text("shop/sitemap.xml.gz").first.click()
    expect(tool.page.locator("#file-name")).to_have_text("shop/sitemap.xml.gz")
    assert tool.selected == "0,5"
    expect(group.locator(".current")).to_contain_text("shop/sitemap.xml.gz")


def test_the_list_and_its_buttons_can_keep_to_one_file(tool):
    tool.open_shop()
    tool.click("blog/sitemap.xml 5 errors")
    tool.page.get_by_label("This file only").check()
    tool.click("Fix all (4)")
    expect(tool.page.get_by_test_id("errors")).to_have_text("9")
    assert tool.rules() == ["xml-bare-ampersand"]


def test_f8_goes_round_the_files(tool):
    tool.open_set({"a.xml": sitemap(loc("a&")), "b.xml": EXAMPLE, "c.xml": sitemap(loc("c&"))})
    for key, name in [("F8", "a"), ("F8", "c"), ("F8", "a"), ("Shift+F8", "c")]:
        tool.wait()
        tool.press(key)
        expect(tool.findings.locator(".current")).to_contain_text(f"{name}.xml")
        expect(tool.page.locator("#file-name")).to_have_text(f"{name}.xml")


def test_fix_all_is_one_undo_step_among_the_edits_around_it(tool):
    errors = tool.page.get_by_test_id("errors")
    tool.open_shop()
    tool.click("blog/sitemap.xml 5 errors")
    tool.put_cursor_before("</loc>")
    tool.press("&")
    tool.click("Fix all safe (14)")
    expect(tool.notice).to_contain_text("Fixes applied in 2 files")
    tool.click("pages.xml 1 warning")
    tool.put_cursor_before("</loc>")
    tool.press("&")
    for button, counts in [("Undo", ["0", "14", "13"]), ("Redo", ["14", "0", "1"])] * 2:
        for count in counts:
            tool.click(button)
            expect(errors).to_have_text(count)
            assert tool.values("size") == [len(tool.text.encode())]


def test_changed_files_are_saved_with_their_names_folders_and_compression(fresh):
    tool = fresh
    tool.open_shop()
    expect(tool.page.get_by_text("Save changed files")).to_be_hidden()
    tool.click("Fix all safe (13)")
    expect(tool.page.locator("#files .changed")).to_have_text(["", "Changed", "", "Changed", ""])
    name, saved = tool.download(lambda: tool.click("Save changed files (2)"))
    archive = zipfile.ZipFile(io.BytesIO(saved))
    assert name == "sitemaps-changed.zip"
    assert archive.namelist() == ["blog/sitemap.xml", "shop/sitemap.xml.gz"]
    before = gzip.decompress(SHOP["shop/sitemap.xml.gz"])
    assert gzip.decompress(archive.read("shop/sitemap.xml.gz")) == before.replace(b"0,5", b"0.5")
    assert tool.page.evaluate("dispatchEvent(new Event('beforeunload', { cancelable: true }))")
    tool.open(saved, name)
    expect(tool.names).to_have_count(2)
    expect(tool.verdict).to_have_text("Valid")


def test_a_renamed_download_can_be_paired_with_its_address(tool):
    listed = index("a/sitemap.xml", "b/sitemap.xml")
    tool.open_set({"index.xml": listed, "sitemap (1).xml": sitemap(loc("b/x"))})
    choice = tool.page.get_by_label("This file is listed in the index as")
    expect(choice).to_be_hidden()
    tool.click("sitemap (1).xml No errors or warnings")
    choice.select_option("https://example.com/b/sitemap.xml")
    expect(tool.page.locator("#site-note")).to_contain_text("as one set")
    with tool.page.expect_worker():
        tool.crash_the_worker()
    tool.wait()
    expect(tool.page.locator("#publish-address")).to_have_text("https://example.com/b/sitemap.xml")
    choice.select_option("")
    expect(tool.page.locator("#site-note")).to_contain_text("2 files are in no open index")


def test_five_hundred_files_can_be_sorted_filtered_and_walked_by_key(tool):
    files = {f"part-{n}.xml": sitemap(loc(f"{n}&" if n == 321 else n)) for n in range(500)}
    tool.open(zipped({"sitemap.xml": index(*files), **files}), "site.zip")
    table = tool.page.get_by_role("table", name="Open files")
    expect(table).to_have_attribute("aria-rowcount", "502")
    assert tool.names.count() < 30
    tool.button("sitemap.xml No errors or warnings").focus()
    tool.press("End", "ArrowUp", "Enter")
    expect(tool.page.locator("#file-name")).to_have_text("part-498.xml")
    expect(tool.button("part-498.xml No errors or warnings")).to_be_in_viewport()
    tool.press("Tab", "Tab")
    expect(tool.button("Where is my sitemap?")).to_be_focused()

    tool.page.get_by_label("Filter files").fill("T-49")
    expect(tool.names).to_have_count(11)
    tool.page.get_by_label("Filter files").fill("")
    table.get_by_role("button", name="Errors", exact=True).click()
    expect(tool.names.first).to_have_text("part-321.xml")


def test_the_overview_covers_the_site_and_says_what_is_cut(tool):
    first = sitemap(*(loc(f"%C3%BCr%C3%BCn/{n}") for n in range(3)))
    tool.open_set({"a.xml": first, "b.xml": sitemap(*(loc(f"part{n}/a") for n in range(11)))})
    tool.page.get_by_role("tab", name="Overview").click()
    overview = tool.page.get_by_role("tabpanel")
    expect(overview.get_by_role("listitem").filter(has_text="/ürün/")).to_contain_text("3")
    expect(overview).to_contain_text("11 of 50,000")
    expect(overview).to_contain_text("2 smaller ones are not shown")
    expect(overview).to_contain_text("No entry has hreflang links")


@pytest.mark.parametrize(("language", "separator"), [("en", ","), ("tr", ";"), ("da", ";")])
def test_the_reports_cover_the_site_in_the_chosen_language(visit, built_page, language, separator):
    tool = visit(f"{built_page.as_uri()}?lang={language}")
    tool.wait()
    tool.open_shop()

    def text_of(report):
        tool.page.locator(".tabs summary").click()
        return tool.download(tool.page.locator(f"#report-{report}").click)[1].decode("utf-8-sig")

    assert f"{separator}https://example.com/shop/7\r\n" in text_of("csv")
    assert f"\nhttps://example.com/shop/7{separator}" in text_of("addresses")
    html = text_of("html")
    assert f'<html lang="{language}">' in html
    assert all(name in html for name in NAMES)


def test_a_file_that_the_host_would_refuse_is_an_error_with_a_row(tool):
    site = {"index.html": "<title>Home</title>", "sitemap.xml": sitemap(loc(""))}
    tool.open(zipped(site | {"vercel.json": '{"cleanUrls": true,}'}), "site.zip")
    expect(tool.page.locator("#verdict-detail")).to_contain_text("1 error in vercel.json")
    expect(tool.page.get_by_test_id("errors")).to_have_text("1")
    expect(tool.page.locator("#host-files li")).to_contain_text("vercel.json · Line 1")


def test_pages_and_sitemaps_are_counted_apart(tool):
    tool.open_shop()
    expect(tool.page.locator(".facts dt:visible")).to_contain_text(["Pages", "Sitemaps"])
    expect(tool.page.locator("#entries, #sitemaps")).to_have_text(["14", "3"])


def test_an_index_without_its_files_is_partly_checked_and_not_ready(tool):
    tool.open(index("a.xml"))
    expect(tool.page.locator("#verdict.info #verdict-detail")).to_contain_text("Partly checked")
    expect(tool.page.locator("#publish")).to_be_hidden()
