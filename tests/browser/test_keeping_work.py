"""Nothing that the user has pasted, typed or fixed is lost by accident."""

import pytest
from playwright.sync_api import expect

from tests.browser.validator import EXAMPLE, bad_priorities, loc, sitemap

MINE = sitemap(loc("mine"), loc("a&b"), loc("c"))
ROBOTS = "User-agent: *\nSite-map: https://example.com/sitemap.xml\n"


def test_reload_back_and_closing_ask_first(visit, server):
    tool = visit("about:blank")
    tool.page.goto(server.address)
    tool.editor.click()
    tool.paste(MINE)
    assert tool.values("entries") == [3]
    ways = [
        lambda: tool.page.evaluate("setTimeout(() => location.reload())"),
        lambda: tool.page.evaluate("setTimeout(() => history.back())"),
        lambda: tool.page.close(run_before_unload=True),
    ]
    for leave in ways:
        with tool.page.expect_event("dialog") as asked:
            leave()
        assert asked.value.type == "beforeunload"
        asked.value.dismiss()
        assert tool.text == MINE


def test_only_unsaved_text_is_asked_about(fresh):
    tool = fresh
    assert not tool.would_ask()
    tool.open_set({"a.xml": MINE, "b.xml": EXAMPLE})
    assert not tool.would_ask()
    tool.click("Fix")
    assert tool.would_ask()
    tool.click("b.xml No errors or warnings")
    tool.saved()
    assert tool.would_ask()
    tool.click("a.xml No errors or warnings")
    tool.saved()
    assert not tool.would_ask()
    tool.click("Clear")
    assert not tool.would_ask()


def test_replaced_work_is_named_and_guarded_while_undo_holds_it(fresh):
    tool = fresh
    ways = [
        lambda: tool.click("Example"),
        lambda: tool.click("Clear"),
        lambda: tool.open(EXAMPLE),
        lambda: (tool.verdict.click(), tool.paste(EXAMPLE)),
    ]
    tool.open(MINE, "mine.xml")
    tool.click("Fix")
    fixed = tool.text
    for replace in ways:
        replace()
        expect(tool.notice).to_contain_text("not saved has been replaced or closed: mine.xml")
        assert tool.would_ask()
        tool.press("ControlOrMeta+z")
        assert tool.text == fixed
    tool.open_set({"other.xml": EXAMPLE}, chooser="#add-input")
    tool.click("Close mine.xml")
    expect(tool.notice).to_contain_text("closed: mine.xml")
    assert tool.would_ask()
    tool.click("Undo")
    tool.names.first.click()
    tool.saved()
    tool.click("Example")
    expect(tool.notice).to_be_empty()
    assert not tool.would_ask()


@pytest.mark.parametrize("way", ["paste", "typing", "deleting"])
def test_work_that_is_overwritten_is_guarded_until_it_is_saved(fresh, way):
    tool = fresh
    tool.open(MINE)
    tool.click("Fix")
    tool.editor.press("ControlOrMeta+a")
    tool.paste(EXAMPLE) if way == "paste" else tool.press("x" if way == "typing" else "Delete")
    if way != "deleting":
        tool.saved()
    assert tool.would_ask()
    tool.click("Undo")
    tool.saved()
    assert not tool.would_ask()


def test_work_behind_redo_is_guarded_while_redo_holds_it(fresh):
    tool = fresh
    for work in [lambda: tool.paste(MINE), lambda: tool.editor.press("x")]:
        work()
        tool.click("Undo")
        assert (tool.text, tool.would_ask()) == (EXAMPLE, True)
        tool.click("Example")
        assert not tool.would_ask()


def test_unsaved_work_outlasts_the_budget_of_undo(fresh, tmp_path):
    tool = fresh
    tool.paste(MINE)
    # Playwright is slow to hand over a large file that is not on the disk.
    large = tmp_path / "large.xml"
    large.write_text(sitemap(loc("a")) + f"<!--{'x' * 2**20}-->\n" * 33)
    tool.page.get_by_test_id("file-input").set_input_files(large)
    assert tool.values("size") == [large.stat().st_size]
    tool.click("Example")
    tool.click("Example")
    assert tool.would_ask()
    # The large file is over the budget, so Undo passes from the first example to the paste.
    tool.press("ControlOrMeta+z", "ControlOrMeta+z")
    assert tool.text == MINE


def test_pasted_rules_are_guarded_when_a_robots_txt_file_takes_their_place(fresh):
    tool = fresh
    tool.open(MINE)
    box = tool.open_options()
    box.fill("User-agent: *\nDisallow: /mine")
    assert tool.would_ask()
    tool.open(ROBOTS, "robots.txt")
    expect(tool.notice).to_contain_text("closed: robots.txt")
    expect(box).to_be_hidden()
    assert "robots-blocks-url" not in tool.rules()
    assert tool.would_ask()
    tool.click("Undo")
    expect(box).to_contain_text("Disallow: /mine")
    tool.click("Undo")
    expect(box).not_to_contain_text("Disallow: /mine")
    assert tool.would_ask()


def test_ctrl_z_undoes_a_buttons_edit_wherever_the_focus_is(tool):
    tool.open(MINE)
    robots, address = tool.open_options(), tool.page.get_by_label("Where the sitemap is")
    robots.fill(ROBOTS)
    address.press_sequentially("https://example.com/sitemap.xml")
    for focus in [address, robots, tool.findings, tool.editor]:
        tool.wait()
        tool.page.get_by_test_id("fix-all").click()
        expect(tool.editor).to_contain_text("a&amp;b")
        focus.press("ControlOrMeta+z")
        assert tool.text == MINE
        tool.wait()
        tool.page.locator("#robots-findings [data-fix]").first.click()
        expect(robots).not_to_contain_text("Site-map")
        focus.press("ControlOrMeta+z")
        expect(robots).to_contain_text("Site-map")
    expect(address).to_have_value("https://example.com/sitemap.xml")

    tool.page.get_by_role("tab", name="Addresses").click()
    field = tool.page.locator("#address-filter")
    field.press_sequentially("mine")
    tool.wait()
    tool.click("Remove 1 entry")
    assert tool.values("entries") == [2]
    tool.press("ControlOrMeta+z")
    assert tool.text == MINE
    expect(field).to_have_value("mine")
    tool.press("x", "ControlOrMeta+z")
    expect(field).not_to_have_value("minex")
    assert tool.text == MINE


def test_ctrl_z_waits_for_fixes_that_are_under_way(tool):
    tool.open(MINE)
    release = tool.hold_the_worker()
    tool.page.get_by_test_id("fix-all").click()
    tool.press("ControlOrMeta+z")
    release()
    expect(tool.button("Redo")).to_be_enabled()
    assert (tool.values("errors"), tool.text) == ([1], MINE)


def test_a_paste_replaces_the_untouched_example(tool):
    mark = tool.page.get_by_text("This is an example")
    expect(mark).to_be_visible()
    tool.editor.click()
    tool.paste(MINE)
    assert (tool.values("entries", "errors"), tool.text) == ([3, 1], MINE)
    expect(mark).to_be_hidden()
    expect(tool.editor).to_be_focused()
    tool.click("Undo")
    expect(mark).to_be_visible()


def test_a_paste_goes_into_an_example_that_was_edited(tool):
    tool.put_cursor_before("</loc>")
    tool.press("a")
    expect(tool.page.get_by_text("This is an example")).to_be_hidden()
    tool.paste("b")
    assert tool.text == EXAMPLE.replace("</loc>", "ab</loc>", 1)


def test_a_paste_into_the_search_leaves_the_example(tool):
    tool.click("Search and replace")
    tool.paste("weekly")
    expect(tool.page.get_by_placeholder("Find", exact=True)).to_have_value("weekly")
    assert tool.text == EXAMPLE


@pytest.mark.parametrize("way", ["paste in the editor", "paste on the page", "typing"])
def test_text_that_comes_before_the_script_is_kept(visit, server, way):
    server.script_may_go.clear()
    tool = visit(server.address)
    stand_in = tool.page.get_by_test_id("editor").locator("textarea")
    (tool.page.locator("h1") if way == "paste on the page" else stand_in).click()
    text = MINE if way == "typing" else MINE.replace("\n", "\r\n")
    tool.keyboard.insert_text(text) if way == "typing" else tool.paste(text)
    expect(stand_in).to_have_value(MINE)
    server.script_may_go.set()
    assert (tool.values("entries", "errors"), tool.text) == ([3, 1], text)
    assert tool.would_ask()


def test_undo_reaches_the_pasted_text_after_any_number_of_fixes(tool):
    # By default, CodeMirror forgets the oldest edits once it has more than 120.
    count = 125
    pasted = bad_priorities(count)
    tool.editor.click()
    tool.paste(pasted)
    assert tool.values("errors") == [count]
    fix_one_by_one = """async (count) => {
        const root = document.documentElement;
        let wake;
        new MutationObserver(() => wake()).observe(root, { attributes: true });
        for (let n = 0; n < count; n++) {
            document.querySelector(".correction button").click();
            do await new Promise((resolve) => (wake = resolve));
            while (root.dataset.state !== "ready");
        }
    }"""
    tool.page.evaluate(fix_one_by_one, count)
    assert tool.values("errors") == [0]
    tool.open_set({"other.xml": EXAMPLE}, chooser="#add-input")
    tool.click("sitemap.xml No errors or warnings")
    release = tool.hold_the_worker()
    tool.press(*["ControlOrMeta+z"] * (count + 1))
    release()
    assert (tool.values("errors"), tool.text) == ([count], pasted)


def test_the_history_of_a_minified_file_does_not_grow_by_the_file(tool):
    minified = sitemap(*(loc(f"{n % 10_000:0>180}") for n in range(10_020))).replace("\n", "")
    tool.open(minified)
    inspector = tool.page.context.new_cdp_session(tool.page)

    def heap_after_removing(entries):
        for _ in range(entries):
            tool.button("Remove entry").first.click()
            tool.wait()
        inspector.send("HeapProfiler.collectGarbage")
        return inspector.send("Runtime.getHeapUsage")["usedSize"]

    before = heap_after_removing(2)
    assert heap_after_removing(8) - before < 2 * len(minified)
    tool.press(*["ControlOrMeta+z"] * 10)
    assert tool.text == minified


def test_undo_goes_to_the_file_that_was_edited(tool):
    tool.open_set({"a.xml": MINE, "b.xml": EXAMPLE})
    tool.click("Fix")
    tool.click("b.xml No errors or warnings")
    tool.click("Undo")
    assert tool.text == MINE
    expect(tool.page.locator("#files bdi")).to_have_text(["a.xml", "b.xml"])


def test_a_double_click_applies_one_fix_and_further_clicks_count(tool):
    tool.open(sitemap(*(f"{loc(n)}<lastmod>2024-05-01T10:00:00</lastmod>" for n in range(4))))
    for clicks, errors in [(1, 3), (2, 3), (3, 2), (4, 1)]:
        tool.button("Use suggestion").first.hover()
        tool.page.mouse.down(click_count=clicks)
        tool.page.mouse.up(click_count=clicks)
        assert tool.values("errors") == [errors]


def test_a_double_click_closes_one_file_but_undoes_twice(tool):
    tool.open_set(dict.fromkeys(["a.xml", "b.xml", "c.xml", "d.xml"], EXAMPLE))
    tool.button("Close a.xml").dblclick()
    tool.click("Close b.xml")
    expect(tool.names).to_have_text(["c.xml", "d.xml"])
    tool.button("Undo").dblclick()
    expect(tool.names).to_have_count(4)


@pytest.mark.parametrize("focus", ["#editor .cm-content", "#findings", "#url"])
def test_ctrl_s_saves_the_sitemap_and_not_the_page(tool, focus):
    tool.open(MINE, "shop.xml")
    tool.open_options()
    tool.page.evaluate("() => { onkeydown = (key) => { window.taken = key.defaultPrevented; }; }")
    tool.page.locator(focus).focus()
    assert tool.download(lambda: tool.press("ControlOrMeta+s")) == ("shop.xml", MINE.encode())
    assert tool.page.evaluate("taken")


@pytest.mark.parametrize(
    ("answer", "names", "entries"),
    [
        ("Cancel", [], 3),
        ("Keep both", ["a.xml", "a.xml", "b.xml"], 7),
        ("Replace", ["a.xml", "b.xml"], 4),
    ],
)
def test_adding_a_file_of_the_same_name_asks(tool, answer, names, entries):
    tool.open(MINE, "a.xml")
    tool.hand_over({"a.xml": EXAMPLE, "b.xml": EXAMPLE}, chooser="#add-input")
    expect(tool.page.get_by_role("dialog")).to_contain_text("already open: a.xml")
    expect(tool.button("Cancel")).to_be_focused()
    assert tool.text == MINE
    tool.click(answer)
    expect(tool.names).to_have_text(names)
    assert sum(file["entries"] for file in tool.report()["files"]) == entries
