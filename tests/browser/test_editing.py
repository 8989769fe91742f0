"""Typing, undoing, and line ends that survive both."""

import pytest
from playwright.sync_api import expect

from tests.browser.validator import COMMA, EXAMPLE, VIEW, loc, sitemap

CRLF = EXAMPLE.replace("\n", "\r\n")


def test_it_opens_with_the_passing_example(visit):
    tool = visit()
    assert tool.values("kind", "entries", "size", "errors", "warnings") == ["sitemap", 2, 373, 0, 0]
    expect(tool.page.locator(".facts dd:visible")).to_have_text(
        ["Sitemap", "2", "373 bytes", "None"]
    )
    expect(tool.verdict).to_have_text("Valid")
    assert tool.text == EXAMPLE


def test_every_key_is_checked(tool):
    tool.put_cursor_before("</priority>")
    tool.press("x")
    assert tool.rules() == ["priority-invalid"]
    expect(tool.verdict).to_have_text("Not valid")
    expect(tool.editor.locator(".cm-lintRange-error")).to_have_text("1.0x")
    tool.press("Backspace")
    assert tool.rules() == []
    expect(tool.editor.locator(".cm-lintRange")).to_have_count(0)


def test_the_state_leaves_ready_with_the_change_itself(tool):
    change = f"""() => {{
        {VIEW}.dispatch({{ changes: {{ from: 0, insert: " " }} }});
        return document.documentElement.dataset.state;
    }}"""
    assert tool.page.evaluate(change) == "checking"


def test_a_long_check_takes_the_old_verdict_away(tool):
    release = tool.hold_the_worker()
    tool.put_cursor_before("</priority>")
    tool.press("x")
    expect(tool.verdict).to_have_text("Checking…")
    expect(tool.page.get_by_role("progressbar")).to_be_visible()
    expect(tool.page.get_by_text("Ready to publish")).to_be_hidden()
    tool.press("y")
    release()
    expect(tool.group("priority-invalid")).to_contain_text("1.0xy")


def test_a_fix_for_an_earlier_text_is_not_applied(tool):
    tool.open(sitemap(f"{loc('a')}<priority>0,5</priority>"))
    before = tool.text
    click_around_a_change = f"""() => {{
        document.querySelector("[data-testid=fix-all]").click();
        {VIEW}.dispatch({{ changes: {{ from: 39, insert: "<!-- moved -->" }} }});
        document.querySelector(".correction button").click();
    }}"""
    tool.page.evaluate(click_around_a_change)
    assert tool.rules() == ["priority-invalid"]
    assert tool.text == before[:39] + "<!-- moved -->" + before[39:]


def test_fast_typing_beyond_the_basic_plane_loses_nothing(tool):
    tool.put_cursor_before("</loc>")
    tool.keyboard.type("😀ş?a=1&b=2")
    assert tool.values("size") == [len(tool.text.encode())]
    tool.group("xml-bare-ampersand").locator(".jump").click()
    assert tool.selected == "&"


def test_clear_and_example_can_be_undone_and_redone(tool):
    tool.put_cursor_before("</loc>")
    tool.keyboard.type("mine")
    mine = tool.text
    tool.click("Clear")
    assert (tool.text, tool.values("size")) == ("", [0])
    expect(tool.verdict).to_have_text("Nothing to check")
    tool.click("Example")
    tool.press("ControlOrMeta+z")
    assert tool.text == ""
    tool.click("Undo")
    assert (tool.text, tool.values("size")) == (mine, [len(mine)])
    tool.click("Undo")
    assert tool.text == EXAMPLE
    tool.press("ControlOrMeta+Shift+z", "ControlOrMeta+Shift+z")
    assert (tool.text, tool.values("size")) == ("", [0])


def test_text_pasted_outside_the_editor_replaces_the_example(tool):
    tool.verdict.click()
    tool.paste(sitemap(loc("a")))
    expect(tool.editor).to_contain_text("example.com/a<")
    assert (tool.text, tool.values("entries")) == (sitemap(loc("a")), [1])


def test_a_paste_works_while_a_filter_has_the_focus(tool):
    tool.page.get_by_role("checkbox", name="Errors").focus()
    tool.paste(sitemap(loc("a")))
    assert (tool.values("entries"), tool.text) == ([1], sitemap(loc("a")))


def test_a_filter_takes_an_address_but_not_a_sitemap(tool):
    tool.page.get_by_role("tab", name="Addresses").click()
    field = tool.page.locator("#address-filter")
    field.focus()
    tool.paste("https://example.com/catalog")
    expect(field).to_have_value("https://example.com/catalog")
    tool.paste("\ufeff" + sitemap(loc("a")))
    assert tool.values("entries") == [1]


def test_a_notice_goes_when_the_text_changes(tool):
    tool.open(sitemap(loc("a")).replace("<url>", "<!--<url>"))
    tool.click("Format")
    expect(tool.notice).to_contain_text("that part was not formatted")
    tool.put_cursor_before("<url>")
    tool.press(*["Backspace"] * 4)
    expect(tool.verdict).to_have_text("Valid")
    expect(tool.notice).to_be_empty()


def test_a_refusal_goes_when_its_cause_is_being_mended(tool):
    tool.open(sitemap(*map(loc, range(50_001))))
    folder = tool.page.get_by_label("Folder where the files will be published")
    folder.fill("nowhere")
    tool.click("Download zip")
    expect(tool.notice).to_contain_text("not a full address")
    folder.fill("https://example.com/")
    expect(tool.notice).to_be_empty()


def test_pasted_line_ends_are_kept(tool):
    tool.editor.click()
    tool.press("ControlOrMeta+a")
    tool.paste(CRLF)
    assert (tool.text, tool.values("size")) == (CRLF, [len(CRLF)])


def test_bom_and_mixed_line_ends_survive_an_edit(tool):
    original = "\ufeff" + CRLF.replace("<url>\r\n", "<url>\n").replace("</url>\r\n", "</url>\r", 1)
    tool.open(original)
    expect(tool.editor.locator(".character-name")).to_have_text(["BOM", "U+000D"])
    tool.put_cursor_before("</loc>")
    tool.press("a")
    edited = original.replace("</loc>", "a</loc>", 1).encode()
    assert tool.values("size", "errors") == [len(edited), 0]
    assert tool.saved() == edited


@pytest.mark.parametrize(
    ("keys", "expected"),
    [
        (["End", "x"], "abx\r\n  cd\r\n"),
        (["End", "End", "x"], "abx\r\n  cd\r\n"),
        (["End", "Enter", "x"], "ab\r\nx\r\n  cd\r\n"),
        (["ArrowDown", "End", "Enter", "x"], "ab\r\n  cd\r\n  x\r\n"),
        (["ControlOrMeta+End", "Enter"], "ab\r\n  cd\r\n\r\n"),
        (["End", "Delete"], "ab  cd\r\n"),
        (["ArrowDown", "Backspace"], "ab  cd\r\n"),
        (["ArrowDown", "Backspace", "x"], "abx  cd\r\n"),
        (["End", "Backspace"], "a\r\n  cd\r\n"),
        (["End", "ArrowRight", "x"], "ab\r\nx  cd\r\n"),
        (["ArrowDown", "ArrowLeft", "x"], "abx\r\n  cd\r\n"),
        (["ArrowDown", "End", "ArrowUp", "x"], "abx\r\n  cd\r\n"),
        (["Shift+End", "x"], "x\r\n  cd\r\n"),
        (["End", "Shift+ArrowRight", "x"], "abx  cd\r\n"),
    ],
)
@pytest.mark.parametrize("line_end", ["\r\n", "\r\r\n"])
def test_keys_treat_crlf_as_one_character(tool, keys, expected, line_end):
    tool.open(f"ab{line_end}  cd{line_end}")
    tool.put_cursor_before("ab")
    tool.press(*keys)
    expected = expected.replace("\r\n", line_end)
    assert (tool.text, tool.values("size")) == (expected, [len(expected)])
    expect(tool.editor.locator(".character-name")).to_have_count(0)


def test_a_click_beyond_a_line_lands_before_its_crlf(tool):
    tool.open("ab\r\ncd\r\n")
    tool.editor.locator(".cm-line").first.click()
    tool.press("x")
    assert tool.text == "abx\r\ncd\r\n"


def test_dropped_text_keeps_crlf_whole(tool):
    tool.open("ab\r\ncd\r\n")
    drop = """(line) => {
        const dataTransfer = new DataTransfer();
        dataTransfer.setData("text/plain", "x\\ny");
        const { right, top } = line.getBoundingClientRect();
        const place = { clientX: right - 20, clientY: top + 5 };
        line.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, ...place }));
    }"""
    tool.editor.locator(".cm-line").first.evaluate(drop)
    assert tool.text == "abx\r\ny\r\ncd\r\n"


def test_typing_in_a_minified_file(tool):
    minified = sitemap(*map(loc, range(400))).replace("\n", "")
    tool.open(minified)
    tool.put_cursor_before("200</loc>")
    tool.keyboard.type("a&b")
    assert (tool.text, tool.values("errors")) == (minified.replace("/200<", "/a&b200<"), [1])


def test_format_changes_no_value_and_can_be_undone(tool):
    minified = sitemap(loc("a"), loc("b")).replace("\n", "")
    tool.open(minified)
    tool.click("Format")
    assert tool.values("entries", "errors") == [2, 0]
    assert "".join(line.strip() for line in tool.text.splitlines()) == minified
    assert len(tool.text.splitlines()) == 9
    tool.press("ControlOrMeta+z")
    assert tool.text == minified


def test_format_takes_a_file_with_errors_and_stays_with_the_chosen_finding(tool):
    entries = [loc(n) for n in range(3_000)]
    entries[10], entries[2_500] = loc("😀&"), loc("b").removesuffix("</loc>")
    entries[2_000] += COMMA
    tool.open(sitemap(*entries).replace("\n", ""))
    rules = tool.rules()
    tool.group("priority-invalid").locator(".jump").click()
    tool.click("Format")
    assert (tool.rules(), tool.selected) == (rules, "0,5")
    row = tool.group("priority-invalid").locator(".current")
    expect(row).to_contain_text("Line 6,005, column 15")
    expect(row).to_be_in_viewport()
    expect(tool.editor.get_by_text("0,5")).to_be_in_viewport()
    tool.press("ControlOrMeta+.")
    expect(tool.editor.get_by_text("0.5")).to_be_in_viewport()


def test_search_and_replace(tool):
    tool.click("Search and replace")
    tool.keyboard.type("weekly")
    tool.press("Enter")
    assert tool.selected == "weekly"
    tool.page.get_by_label("Replace with").press_sequentially("often")
    tool.click("Replace all")
    assert tool.rules() == ["changefreq-invalid"]


def test_after_f8_typing_goes_to_the_selection(tool):
    tool.open(sitemap(f"{loc('a')}<priority>high</priority>"))
    tool.verdict.click()
    tool.press("F8")
    tool.wait()
    tool.keyboard.type("0.8")
    assert tool.text == sitemap(f"{loc('a')}<priority>0.8</priority>")


def test_the_focus_survives_fix_all(tool):
    tool.open(sitemap(loc("a&b")))
    tool.page.get_by_test_id("fix-all").press("Enter")
    expect(tool.verdict).to_have_text("Valid")
    expect(tool.verdict).to_be_focused()
    tool.press("Tab")
    expect(tool.button("Open…")).to_be_focused()
