"""From a site's address, or an index, to the files: by links that the user follows."""

import pytest
from playwright.sync_api import expect

from tests.browser.validator import index, loc, sitemap

USUAL = ["/robots.txt", "/sitemap.xml", "/sitemap_index.xml", "/wp-sitemap.xml"]


def targets(part):
    return part.get_by_role("link").evaluate_all("links => links.map((link) => link.href)")


@pytest.fixture
def where(tool):
    return tool.page.get_by_role("region", name="Where is my sitemap?")


@pytest.mark.parametrize(
    ("typed", "origin", "paths"),
    [
        ("Example.com", "https://example.com", USUAL),
        (" http://me:secret@example.com:81/#top ", "http://example.com:81", USUAL),
        ("sc-domain:örnek.com.tr", "https://xn--rnek-4qa.com.tr", USUAL),
        ("example.com/blog/post", "https://example.com", [*USUAL, "/blog/sitemap.xml"]),
        ("Sitemap: https://example.com/a.xml?p=2", "https://example.com", ["/a.xml?p=2", *USUAL]),
        *((typed, "", []) for typed in ["javascript:alert(1)//a.com", "data:,a.com", "my shop"]),
        *((typed, "", []) for typed in ["file:///sitemap.xml", "ftp://example.com", "shop"]),
    ],
)
def test_an_address_gives_the_usual_places(tool, where, typed, origin, paths):
    tool.click("Where is my sitemap?")
    tool.keyboard.press("ControlOrMeta+a")
    tool.keyboard.insert_text(typed)
    assert targets(where) == [origin + path for path in paths]
    tool.press("Escape")
    expect(where).to_be_hidden()
    expect(tool.button("Where is my sitemap?")).to_be_focused()


def test_it_opens_for_a_pasted_address_and_closes_for_the_saved_file(tool, where):
    tool.editor.click()
    tool.paste("www.example.org")
    expect(where.get_by_label("Your site’s address")).to_have_value("www.example.org")
    assert targets(where) == [f"https://www.example.org{path}" for path in USUAL]
    with tool.page.expect_file_chooser() as chooser:
        tool.click("Open the saved file…")
    saved = {"name": "s.xml", "mimeType": "text/xml", "buffer": sitemap(loc("a")).encode()}
    chooser.value.set_files(saved)
    expect(where).to_be_hidden()
    assert tool.values("entries", "errors") == [1, 0]


def test_a_pasted_robots_txt_gives_the_sitemaps_that_it_names(tool, where):
    tool.editor.click()
    tool.paste("User-agent: *\nSitemap: https://example.net/a.xml\nSitemap: javascript:alert(1)\n")
    expect(where).to_be_visible()
    assert targets(where.locator("#where-named")) == ["https://example.net/a.xml"]


def test_the_checklist_of_an_index_shrinks_as_its_files_are_added(tool):
    tool.open(index("a.xml", "b.xml?from=1&amp;to=2"), "index.xml")
    checklist = tool.page.locator("#unopened")
    expect(checklist.get_by_role("heading")).to_have_text("2 listed sitemaps are not open yet")
    listed = ["https://example.com/a.xml", "https://example.com/b.xml?from=1&to=2"]
    assert targets(checklist) == listed
    checklist.get_by_role("checkbox").last.check()
    tool.click("Copy the command")
    assert tool.clipboard.split('"')[3::4] == listed

    tool.open_set({"a.xml": sitemap(loc("a"))}, "#add-input")
    assert targets(checklist) == listed[1:]
    expect(checklist.get_by_role("checkbox")).to_be_checked()
    tool.open_set({"b.xml": sitemap(loc("b"))}, "#add-input")
    expect(checklist).to_be_hidden()


def test_the_folder_that_the_command_fills_can_be_added(tool, tmp_path):
    tool.open(index("en/sitemap.xml", "de/sitemap.xml"), "index.xml")
    for path in tool.page.locator("#unopened-command").text_content().split('"')[1::4]:
        (tmp_path / path).parent.mkdir(parents=True)
        (tmp_path / path).write_text(sitemap(loc(path.removesuffix("sitemap.xml"))))
    with tool.page.expect_file_chooser() as chooser:
        tool.click("Add that folder…")
    chooser.value.set_files(tmp_path / "sitemaps")
    expect(tool.names).to_have_count(3)
    assert tool.rules() == []
    expect(tool.page.locator("#unopened")).to_be_hidden()


def test_on_windows_the_command_of_a_long_index_is_copied_whole(visit):
    tool = visit(user_agent="Mozilla/5.0 (Windows NT 10.0; Win64; x64) Chrome/156.0")
    tool.wait()
    tool.open(index(*(f"{n}.xml" for n in range(500))))
    assert len(targets(tool.page.locator("#unopened"))) == 100
    tool.click("Copy the command")
    assert tool.clipboard.count("https://example.com/") == 500
    assert {line.split()[0] for line in tool.clipboard.splitlines()} == {"curl.exe"}


def test_nothing_is_requested_before_a_click_and_no_referrer_with_it(visit, server):
    tool = visit(server.address)
    tool.wait()
    tool.open(index("a.xml").replace("https://example.com/", server.address))
    tool.click("Where is my sitemap?")
    tool.keyboard.insert_text(server.address)
    links = [tool.page.get_by_role("link", name=name) for name in ("/robots.txt", "/a.xml")]
    for link in links:
        link.hover()
    assert server.paths == ["/"]
    for link in links:
        with tool.page.context.expect_page() as opened:
            link.click()
        assert opened.value.evaluate("[document.referrer, window.opener]") == ["", None]
        opened.value.close()
    assert server.paths == ["/", "/robots.txt", "/a.xml"]
