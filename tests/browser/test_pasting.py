"""Where a paste goes, which line ends it gets, and what wins while the page is starting."""

import pytest
from playwright.sync_api import expect

from tests.browser.validator import COMMA, EXAMPLE, NAMESPACE, loc, sitemap
from tests.samples import zipped

MINE = sitemap(loc("mine"), loc("b") + COMMA)
OTHER = sitemap(loc("other"))
ADDRESSES = "https://example.com/a\nhttps://example.com/b\n"
ENTRY = f"<url>\n{loc('new')}\n</url>\n"
PAGE = "<!doctype html><html><body>Not found</body></html>"
ROBOTS = "User-agent: *\nDisallow: /other\nSitemap: https://example.com/sitemap.xml\n"
PIECES = [
    "0.5",
    "weekly",
    "2024-05-01",
    ENTRY,
    "Two lines\nof a caption",
    '<?xml version="1.0" encoding="UTF-8"?>',
    f'<urlset xmlns="{NAMESPACE}">',
]
FILES = [
    OTHER,
    f"Warning: no cache\n{OTHER}",
    OTHER.replace("\n", ""),
    OTHER.replace("<", "&lt;"),
    ADDRESSES,
]


@pytest.mark.parametrize("way", ["Next problem", "Previous problem", "F8", "a row, then a tab"])
@pytest.mark.parametrize("correction", ["0.5", "https://example.com/a"])
def test_a_paste_replaces_the_chosen_problem_wherever_the_focus_is(tool, way, correction):
    tool.open(MINE)
    tool.verdict.click()
    if way == "F8":
        tool.press("F8")
    elif way.endswith("problem"):
        tool.page.get_by_role("button", name=way).click()
    else:
        tool.group("priority-invalid").locator(".jump").click()
        tool.page.get_by_role("tab", name="Problems").click()
    expect(tool.findings.locator(".current")).to_be_visible()
    tool.paste(correction)
    assert tool.text == MINE.replace("0,5", correction)
    expect(tool.editor).to_be_focused()
    tool.press("ControlOrMeta+z")
    assert tool.text == MINE


def test_an_address_corrects_the_chosen_problem_of_an_example(tool):
    tool.choose("Common mistakes")
    tool.group("loc-duplicate").locator(".jump").click()
    before, duplicate = tool.text, tool.selected
    tool.verdict.click()
    tool.paste("https://www.example.com/new")
    assert tool.text == "https://www.example.com/new".join(before.rsplit(duplicate, 1))


@pytest.mark.parametrize("piece", PIECES)
def test_a_piece_goes_to_the_cursor(tool, piece):
    tool.open(MINE)
    tool.put_cursor_before("</urlset>")
    tool.paste(piece)
    assert tool.text == MINE.replace("</urlset>", f"{piece}</urlset>")
    tool.verdict.click()
    tool.paste(piece)
    assert tool.text == MINE.replace("</urlset>", f"{piece}{piece}</urlset>")


@pytest.mark.parametrize("earlier", [MINE, ADDRESSES, "example.com", PAGE, ROBOTS, "a key"])
@pytest.mark.parametrize("file", [OTHER, ADDRESSES + "https://example.com/c\n"])
def test_a_whole_sitemap_is_never_merged_into_an_earlier_paste(tool, earlier, file):
    tool.editor.click()
    tool.press("x") if earlier == "a key" else tool.paste(earlier)
    before = tool.text
    tool.paste(file)
    assert (tool.text, tool.values("errors")) == (file, [0])
    expect(tool.editor).to_be_focused()
    tool.press("ControlOrMeta+z")
    assert tool.text == before


@pytest.mark.parametrize("focus", ["#robots .cm-content", "#url", "#editor .cm-search input"])
def test_a_whole_sitemap_replaces_the_sitemap_from_any_field(tool, focus):
    tool.open(MINE)
    tool.open_options().fill(ROBOTS)
    tool.click("Search and replace")
    tool.page.locator(focus).first.focus()
    tool.paste(OTHER)
    assert (tool.text, tool.rules()) == (OTHER, ["robots-blocks-url"])
    expect(tool.notice).to_be_empty()


def test_pasting_again_keeps_the_file_s_place_in_its_site_and_spares_robots_txt(tool):
    tool.open_shop()
    names = tool.names.all_text_contents()
    tool.names.get_by_text("pages.xml").click()
    tool.names.get_by_text("robots.txt").click()
    tool.paste(sitemap(loc("cart"), loc("new")))
    expect(tool.page.locator("#file-name")).to_have_text("pages.xml")
    expect(tool.names).to_have_text(names)
    assert "robots-blocks-url" in tool.rules()
    assert [file["name"] for file in tool.report()["files"]] == names
    expect(tool.button("Save changed files (1)")).to_be_visible()


@pytest.mark.parametrize("file", FILES)
def test_a_file_replaces_the_example_or_a_text_in_which_no_place_is_chosen(tool, file):
    tool.editor.get_by_text("weekly").dblclick()
    tool.paste(file)
    assert tool.text == file
    tool.open(MINE)
    tool.verdict.click()
    tool.paste(file)
    assert tool.text == file


def test_a_text_sitemap_replaces_its_earlier_version_even_if_every_line_was_mended(tool):
    tool.editor.click()
    tool.paste(ADDRESSES.replace("https://", "http://www."))
    tool.paste(ADDRESSES)
    assert tool.text == ADDRESSES


@pytest.mark.parametrize("mended", ["bl%C3%A5%20b", "other"])
def test_a_text_sitemap_is_never_glued_to_the_end_of_an_earlier_paste(tool, mended):
    tool.editor.click()
    tool.paste("https://example.com/a b\nhttps://example.com/blå b")
    tool.paste(second := f"https://example.com/c\nhttps://example.com/{mended}")
    assert tool.text == second


def test_a_few_addresses_are_added_to_a_list_even_if_it_has_one_of_them(tool):
    listed = "".join(f"https://example.com/{name}\n" for name in "acdef")
    tool.open(listed, "sitemap.txt")
    tool.put_cursor_before("https://example.com/f")
    tool.paste(ADDRESSES)
    assert tool.values("entries") == [7]


def test_a_paste_of_another_type_says_what_it_has_replaced(tool):
    tool.open_shop()
    tool.paste(OTHER)
    expect(tool.notice).to_contain_text("replaced sitemap.xml, which was another type")


def test_addresses_without_a_scheme_start_a_new_site_too(tool):
    tool.open(OTHER)
    tool.open_options()
    tool.page.locator("#url").fill("https://example.com/sitemap.xml")
    tool.paste(OTHER.replace("https://example.com", "www.example.org"))
    expect(tool.page.locator("#url")).to_have_value("")


def test_a_folder_without_a_sitemap_outlasts_a_wrong_paste(tool):
    tool.open(zipped({"index.html": PAGE, "CNAME": "example.com"}), "site.zip")
    tool.paste("https://example.com/sitemap.xml")
    tool.paste(sitemap(loc(""), loc("gone")))
    assert "page-missing" in tool.rules()


def test_blanks_in_a_cleared_editor_are_nobodys_work(tool):
    tool.click("Clear")
    tool.editor.click()
    tool.press("Enter")
    tool.open_set({"b.xml": OTHER}, "#add-input")
    assert (tool.names.count(), tool.text) == (0, OTHER)


def test_an_export_of_paths_is_offered_for_comparing(tool):
    tool.open("# ------\n# Pages\nPage path,Views\n/,4\n/tea/,3\n", "pages.csv")
    expect(tool.button("Use it for comparing")).to_be_visible()


def test_addresses_go_to_the_cursor_of_a_text_sitemap(tool):
    tool.open("https://example.com/x\nhttps://example.com/y\n", "sitemap.txt")
    tool.put_cursor_before("https://example.com/y")
    tool.verdict.click()
    tool.paste(ADDRESSES)
    assert tool.text == f"https://example.com/x\n{ADDRESSES}https://example.com/y\n"


@pytest.mark.parametrize("in_file", ["\n", "\r\n", "\r\r\n"])
@pytest.mark.parametrize("in_paste", ["\n", "\r\n"])
def test_a_piece_takes_the_files_line_ends_and_a_whole_text_keeps_its_own(tool, in_file, in_paste):
    tool.open(MINE.replace("\n", in_file))
    tool.put_cursor_before("</urlset>")
    tool.paste(ENTRY.replace("\n", in_paste))
    tool.verdict.click()
    tool.paste(ENTRY.replace("\n", in_paste))
    grown = MINE.replace("</urlset>", f"{ENTRY}{ENTRY}</urlset>").replace("\n", in_file)
    assert (tool.text, tool.values("size")) == (grown, [len(grown)])
    whole = OTHER.replace("\n", in_paste)
    tool.press("ControlOrMeta+a")
    tool.paste(whole)
    assert (tool.text, tool.values("size")) == (whole, [len(whole)])


@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
def test_a_line_that_is_copied_without_a_selection_is_pasted_as_a_line(tool, line_end):
    tool.open(f"ab{line_end}cd{line_end}")
    tool.put_cursor_before("b")
    tool.press("ControlOrMeta+c", "ControlOrMeta+v")
    assert tool.text == f"ab{line_end}ab{line_end}cd{line_end}"


@pytest.mark.parametrize("waits_for", ["script", "payload"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
def test_pastes_add_up_while_the_page_is_loading(visit, server, waits_for, line_end):
    gate = getattr(server, f"{waits_for}_may_go")
    gate.clear()
    tool = visit(server.address)
    (tool.page.locator("#stand-in") if waits_for == "script" else tool.editor).click()
    tool.paste(ADDRESSES.replace("\n", line_end))
    tool.paste("https://example.com/c\r\n")
    tool.paste("https://example.com/d\n")
    gate.set()
    expected = "".join(f"https://example.com/{page}{line_end}" for page in "abcd")
    expect(tool.editor).to_contain_text("example.com/d")
    assert tool.text == expected


@pytest.fixture
def opening(visit, server):
    """The page while Python is held back, and a file has been chosen."""
    server.payload_may_go.clear()
    tool = visit(server.address)
    tool.editor.wait_for()
    tool.hand_over({"first.xml": OTHER}, "#file-input")
    expect(tool.page.locator("#opening")).to_have_text("Opening first.xml…")
    return tool


@pytest.mark.parametrize("action", ["paste", "typing", "undo"])
def test_a_file_that_is_still_opening_gives_way_to_a_later_action(opening, server, action):
    tool = opening
    tool.put_cursor_before("</loc>")
    if action == "paste":
        tool.paste(MINE)
    else:
        tool.press("x" if action == "typing" else "ControlOrMeta+z")
    expect(tool.page.locator("#opening")).to_be_hidden()
    server.payload_may_go.set()
    tool.wait()
    typed = EXAMPLE.replace("</loc>", "x</loc>", 1)
    assert tool.text == {"paste": MINE, "typing": typed, "undo": EXAMPLE}[action]
    expect(tool.notice).to_contain_text("first.xml was not opened")
    expect(tool.page.locator("#kind")).to_have_text("Sitemap")


def test_a_robots_txt_that_is_still_opening_applies_to_a_later_paste(opening, server):
    tool = opening
    tool.hand_over({"robots.txt": "User-agent: *\nDisallow: /mine\n"}, "#file-input")
    tool.paste(MINE)
    server.payload_may_go.set()
    expect(tool.group("robots-blocks-url")).to_contain_text("Disallow: /mine")
    assert tool.text == MINE


def test_the_last_file_wins_and_undo_holds_the_paste_before_it(opening, server):
    tool = opening
    tool.paste(MINE)
    tool.hand_over({"last.xml": OTHER}, "#file-input")
    expect(tool.page.locator("#opening")).to_have_text("Opening last.xml…")
    server.payload_may_go.set()
    assert (tool.values("entries"), tool.text) == ([1], OTHER)
    expect(tool.page.locator("#opening")).to_be_hidden()
    expect(tool.notice).to_contain_text("not saved has been replaced")
    tool.click("Undo")
    assert tool.text == MINE
