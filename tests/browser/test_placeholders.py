"""The example, an empty editor and a paste that is no sitemap are nobody's work."""

import io
import zipfile

import pytest
from playwright.sync_api import expect

from tests.browser.validator import index, loc, sitemap
from tests.samples import zipped

MINE = sitemap(loc("mine"))
ROBOTS = "User-agent: *\nDisallow: /mine\n"
PAGE = "<!doctype html><html><body>Not found</body></html>"
ONE_LINE_VIEW = "https://example.com/ 2026-05-01 daily 1.0 https://example.com/da/ 2026-05-01 0.8"


@pytest.fixture(params=["the example", "cleared", "emptied", "example.org", PAGE, ROBOTS])
def placeholder(request, tool):
    if request.param == "cleared":
        tool.click("Clear")
    elif request.param == "emptied":
        tool.editor.press("ControlOrMeta+a")
        tool.press("Delete")
    elif request.param != "the example":
        tool.paste(request.param)
    tool.wait()


@pytest.mark.parametrize(
    ("text", "diagnosis"),
    [
        (ONE_LINE_VIEW, "the text that a browser shows"),
        ("Couldn't fetch", "a message from Google Search Console"),
        ("Sitemap: https://example.com/sitemap.xml", "This is a robots.txt"),
    ],
)
@pytest.mark.parametrize("is_in_editor", [True, False])
def test_one_line_replaces_the_example_and_is_named(tool, text, diagnosis, is_in_editor):
    (tool.editor if is_in_editor else tool.verdict).click()
    tool.paste(text)
    assert (tool.rules(), tool.text) == (["file-not-sitemap"], text)
    expect(tool.findings).to_contain_text(diagnosis)


def test_a_message_of_search_console_leads_to_its_article(tool):
    tool.paste("Status\nCouldn't fetch")
    tool.click("Explain this message")
    expect(tool.page.locator("#rules details[open] > summary")).to_contain_text("fetch")
    tool.press("Escape")
    tool.paste(MINE)
    expect(tool.button("Explain this message")).to_be_hidden()


@pytest.mark.usefixtures("placeholder")
def test_it_is_neither_saved_nor_exported(tool):
    for item in ["Download the file", "Download as gzip", "Findings as JSON"]:
        tool.choose(item)
        expect(tool.notice).to_contain_text("nothing of yours to save")


@pytest.mark.usefixtures("placeholder")
def test_added_files_take_its_place(tool):
    tool.open_set({"sitemap.xml": MINE, "b.xml": sitemap(loc("b"))}, "#add-input")
    expect(tool.names).to_have_text(["sitemap.xml", "b.xml"])
    expect(tool.page.locator("#save-changed")).to_be_hidden()
    assert [file["entries"] for file in tool.report()["files"]] == [1, 1]


@pytest.mark.usefixtures("placeholder")
@pytest.mark.parametrize("way", ["open", "paste"])
def test_options_given_beside_it_are_for_the_first_sitemap(tool, way):
    tool.open_options().fill(ROBOTS)
    tool.open(MINE) if way == "open" else tool.paste(MINE)
    assert "robots-blocks-url" in tool.rules()
    assert tool.text == MINE
    expect(tool.notice).to_be_empty()


def test_it_is_not_guarded_until_it_is_edited(fresh):
    tool = fresh
    for text in ["example.org", PAGE, ROBOTS]:
        tool.paste(text)
        tool.wait()
        assert not tool.would_ask()
    tool.editor.press("x")
    assert tool.would_ask()


def test_an_emptied_file_of_a_site_overwrites_nothing(tool):
    tool.open_set({"a.xml": MINE, "b.xml": sitemap(loc("a&b")), "i.xml": index("a.xml", "b.xml")})
    tool.editor.press("ControlOrMeta+a")
    tool.press("Delete")
    tool.click("Fix all safe (1)")
    _, saved = tool.download(lambda: tool.click("Save changed files (1)"))
    assert zipfile.ZipFile(io.BytesIO(saved)).namelist() == ["b.xml"]


@pytest.mark.parametrize("in_folder", [False, True])
def test_an_emptied_file_of_a_site_is_in_no_report(tool, in_folder):
    files = {"sitemap.xml": index("a.xml", "b.xml"), "a.xml": MINE, "b.xml": sitemap(loc("b"))}
    tool.open_set(
        {"site.zip": zipped(files | {"b.html": "<title>B</title>"})} if in_folder else files
    )
    tool.names.get_by_text("a.xml").click()
    tool.editor.press("ControlOrMeta+a")
    tool.press("Delete")
    tool.wait()
    report = tool.report()
    assert sorted(file["name"] for file in report["files"]) == ["b.xml", "sitemap.xml"]
    assert report["verdict"] == "partial"


@pytest.mark.parametrize("root", ["", "dist/"])
def test_a_sitemap_that_is_added_to_a_folder_without_one_is_checked_with_its_pages(tool, root):
    files = dict.fromkeys(["index.html", "a.html", "b.html"], "<title>A</title>")
    files["robots.txt"] = "User-agent: *\nDisallow: /b\n"
    tool.open(zipped({root + name: text for name, text in files.items()}), "site.zip")
    tool.open_set({"sitemap.xml": sitemap(*map(loc, ["", "a.html", "b.html", "c"]))}, "#add-input")
    expect(tool.verdict).to_contain_text("2 of 4")
    expect(tool.names).to_have_text([f"{root}sitemap.xml", f"{root}robots.txt"])
    tool.click("Undo")
    expect(tool.verdict).to_have_text("site.zip has no sitemap")


def test_a_paste_for_a_folder_s_address_is_checked_against_its_pages(tool):
    pages = dict.fromkeys(["dist/index.html", "dist/a.html", "dist/b.html"], "<title>A</title>")
    tool.open(zipped(pages), "site.zip")
    tool.page.get_by_label("The address at which the site is published").fill("example.com")
    tool.paste(sitemap(*map(loc, ["", "a.html", "b.html", "gone.html"])))
    expect(tool.verdict).to_contain_text("3 of 4")


@pytest.mark.parametrize("is_folder", [False, True])
def test_an_empty_editor_has_no_problem_to_count(tool, is_folder):
    if is_folder:
        tool.open(zipped({"index.html": "<title>Home</title>"}), "site.zip")
    else:
        tool.click("Clear")
    assert tool.rules() == []
    expect(tool.page.locator("#problems, #error-count")).to_have_text(["–", "–"])
