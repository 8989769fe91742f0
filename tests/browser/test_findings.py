"""The list of findings, and their fixes."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.validator import COMMA, ROOT, bad_priorities, loc, sitemap

MISTAKES = sitemap(
    f"{loc('a?x=1&y=2')}<priority>0,8</priority>",
    f"{loc('b')}<lastmod>2024-05-01T10:00:00</lastmod><priority>0,5</priority>",
    loc("b"),
)


def test_findings_are_grouped_and_counted_with_errors_first(tool):
    tool.open(MISTAKES)
    assert tool.values("errors", "warnings") == [4, 1]
    *errors, warning = tool.rules()
    assert set(errors) == {"xml-bare-ampersand", "priority-invalid", "lastmod-no-timezone"}
    assert warning == "loc-duplicate"
    expect(tool.group("priority-invalid").locator(".count")).to_have_text("2")


@pytest.mark.parametrize("line_end", ["\n", "\r\n", ""])
def test_a_click_selects_the_offending_text(tool, line_end):
    tool.open(MISTAKES.replace("\n", line_end))
    tool.group("priority-invalid").locator(".jump").last.click()
    assert tool.selected == "0,5"
    expect(tool.editor).to_be_focused()


def test_one_fix_shows_before_and_after(tool):
    tool.open(MISTAKES)
    row = tool.group("priority-invalid").locator(".row").first
    expect(row.locator(".before")).to_contain_text("0,8")
    expect(row.locator(".after")).to_contain_text("0.8")
    row.get_by_role("button", name="Fix", exact=True).click()
    assert tool.text == MISTAKES.replace("0,8", "0.8")


def test_a_fix_from_the_underline(tool):
    tool.open(MISTAKES)
    tool.editor.get_by_text("0,5").hover()
    tool.page.locator(".cm-tooltip").get_by_role("button", name="Fix", exact=True).click()
    assert tool.text == MISTAKES.replace("0,5", "0.5")


def test_all_fixes_of_a_rule_are_one_undo_step(tool):
    tool.open(MISTAKES)
    tool.group("priority-invalid").get_by_role("button", name="Fix all (2)").click()
    assert tool.values("errors") == [2]
    assert tool.text == MISTAKES.replace("0,", "0.")
    tool.press("ControlOrMeta+z")
    assert (tool.text, tool.values("errors")) == (MISTAKES, [4])


def test_fix_all_safe_leaves_suggestions_and_all_other_bytes(tool):
    original = "\ufeff" + MISTAKES.replace("\n", "\r\n")
    tool.open(original)
    tool.click("Fix all safe (3)")
    assert tool.rules() == ["lastmod-no-timezone", "loc-duplicate"]
    assert tool.saved() == original.replace("0,", "0.").replace("&", "&amp;").encode()
    expect(tool.page.get_by_test_id("fix-all")).to_be_disabled()
    expect(tool.page.get_by_test_id("fix-all")).to_be_hidden()
    tool.click("Undo")
    assert tool.text == original


def test_a_suggestion_takes_its_own_click(tool):
    tool.open(MISTAKES)
    tool.group("lastmod-no-timezone").get_by_role("button", name="Use suggestion").click()
    assert "lastmod-no-timezone" not in tool.rules()


def test_a_removal_says_so_and_shows_what_goes(tool):
    tool.open(MISTAKES)
    row = tool.group("loc-duplicate").locator(".row")
    expect(row.locator(".removed")).to_have_text("https://example.com/b")
    colour = "(button) => getComputedStyle(button).color"
    harmless = [tool.button(name).first.evaluate(colour) for name in ("Fix", "Use suggestion")]
    assert tool.button("Remove entry").evaluate(colour) not in harmless
    tool.click("Remove entry")
    assert tool.values("entries", "warnings") == [2, 0]
    expect(tool.notice).to_contain_text("Removed 1 entry")


def test_a_removal_that_is_no_entry_says_what_goes(tool):
    twice = "<lastmod>2024-05-01</lastmod><lastmod>2024-05-02</lastmod>"
    tool.open(sitemap(*(loc(n) + twice for n in range(3))))
    tool.button("Remove value").first.click()
    expect(tool.notice).to_contain_text("Removed 1 value.")
    tool.wait()
    tool.click("Remove 2 values")
    expect(tool.notice).to_contain_text("Removed 2 values.")
    assert tool.values("entries", "errors") == [3, 0]

    tool.open((ROOT / "tests/cases/hreflang/falls-back-to-home.xml").read_bytes())
    tool.click("Remove alternate")
    expect(tool.notice).to_contain_text("Removed 1 alternate.")
    expect(tool.notice.get_by_role("listitem")).to_have_text("https://example.com/da/")


def test_the_removals_of_a_group_are_listed_and_can_be_undone(tool):
    twice = sitemap(*map(loc, [*range(12), *range(12)]))
    tool.open(twice)
    expect(tool.findings.get_by_role("button", name="suggestion")).to_have_count(0)
    tool.click("Remove 12 entries")
    assert (tool.values("entries"), tool.text) == ([12], sitemap(*map(loc, range(12))))
    listed = [f"https://example.com/{n}" for n in range(5)]
    expect(tool.notice.get_by_role("listitem")).to_have_text([*listed, "and 7 more"])
    tool.click("Undo")
    assert (tool.values("entries"), tool.text) == ([24], twice)
    expect(tool.notice).to_be_empty()


@pytest.mark.parametrize(
    ("button", "mended"),
    [("Fix all (2)", {"0,": "0."}), ("Use all suggestions (1)", {"50%": "0.5"})],
)
def test_a_group_s_button_applies_one_kind_of_fix(tool, button, mended):
    values = ["0,5", "50%", "0,7"]
    text = sitemap(*(f"{loc(n)}<priority>{value}</priority>" for n, value in enumerate(values)))
    tool.open(text)
    tool.click(button)
    tool.wait()
    [(old, new)] = mended.items()
    assert tool.text == text.replace(old, new)


def test_the_core_and_the_editor_agree_after_fixing_many(tool):
    tool.open(MISTAKES.replace("/b<", "/b<!-- 😀 --><"))
    two_at_once = """() => {
        document.querySelector("[data-rule=priority-invalid] .group-head [data-fix]").click();
        document.querySelector("[data-testid=fix-all]").click();
    }"""
    tool.page.evaluate(two_at_once)
    assert tool.values("size") == [len(tool.text.encode())]
    tool.click("Fix all safe (1)")
    tool.wait()
    tool.put_cursor_before("0.5")
    tool.press("x")
    assert tool.values("size") == [len(tool.text.encode())]
    tool.group("priority-invalid").locator(".jump").click()
    assert tool.selected == "x0.5"


def test_f8_steps_through_the_problems_and_wraps_around(tool):
    tool.open(MISTAKES)
    for key, text in [("F8", "&"), ("F8", "0,8"), ("Shift+F8", "&")]:
        tool.press(key)
        expect(tool.findings.locator(".current .before")).to_contain_text(text)
        assert tool.selected == text
    tool.click("Previous problem (Shift+F8)")
    expect(tool.group("loc-duplicate").locator(".current")).to_be_in_viewport()


def test_f8_visits_findings_that_start_at_one_place(tool):
    video = """<v:video xmlns:v="http://www.google.com/schemas/sitemap-video/1.1">
        <v:title>A</v:title><v:description>A</v:description></v:video>"""
    tool.open(sitemap(loc("a") + COMMA, loc("b") + video, loc("a")))
    tool.wait()
    places = tool.findings.locator(".place").all_text_contents()
    assert len(set(places)) < len(places)
    current = tool.findings.locator(".current")
    visited = []
    for key in ["F8"] * len(places) + ["Shift+F8"] * (len(places) - 1):
        tool.press(key)
        expect(current).not_to_have_text(visited[-1] if visited else "")
        visited.append(current.text_content())
    assert len(set(visited)) == len(places)
    assert visited == visited[::-1]


def test_keys_in_quick_succession_each_count(tool):
    tool.open(MISTAKES)
    release = tool.hold_the_worker()
    tool.press("F8", "F8", "ControlOrMeta+.")
    release()
    assert (tool.values("errors"), tool.text) == ([3], MISTAKES.replace("0,8", "0.8"))


def test_a_key_applies_the_chosen_fix_once(tool):
    tool.open(MISTAKES)
    tool.press("F8")
    expect(tool.findings.locator(".current")).to_be_visible()
    for _ in range(2):
        tool.press("ControlOrMeta+.")
        assert (tool.values("errors"), tool.text) == ([3], MISTAKES.replace("&", "&amp;"))


def test_the_focus_stays_in_the_list_when_a_row_without_a_fix_moves_up(tool):
    tool.open(sitemap(*(f"{loc(value)}<priority>{value}</priority>" for value in ["0,5", "high"])))
    tool.button("Fix").press("Enter")
    assert tool.values("errors") == [1]
    expect(tool.findings).to_be_focused()


def test_on_a_phone_a_tapped_message_stays_on_screen(visit):
    tool = visit(viewport={"width": 360, "height": 640}, has_touch=True)
    tool.wait()
    tool.open(MISTAKES)
    row = tool.group("loc-duplicate").locator(".row")
    row.locator(".jump").tap()
    message = tool.page.locator(".cm-tooltip .message")
    expect(message).to_have_text(row.locator(".message").text_content())
    expect(message).to_be_in_viewport(ratio=1)
    expect(tool.editor.locator(".cm-lintRange-warning").first).to_be_in_viewport()
    tool.page.get_by_role("tab", name="Problems").dispatch_event("pointerdown")
    expect(message).to_be_hidden()
    row.locator(".jump").tap()
    tool.page.locator(".cm-tooltip").get_by_role("button", name="Remove entry").tap()
    assert tool.values("entries") == [2]
    expect(message).to_be_hidden()


def test_the_filter_hides_a_severity_everywhere(tool):
    tool.open(MISTAKES)
    tool.page.get_by_role("checkbox", name="Errors").uncheck()
    expect(tool.findings).to_contain_text("The filter hides 4 findings.")
    assert tool.rules() == ["loc-duplicate"]
    expect(tool.editor.locator(".cm-lintRange-error")).to_have_count(0)
    tool.press("F8")
    expect(tool.group("loc-duplicate").locator(".current")).to_be_visible()
    expect(tool.verdict).to_have_text("Not valid")


def test_a_long_group_shows_one_card_until_it_is_expanded(tool):
    tool.open(bad_priorities(30).replace("/p7<", "/p7&<"))
    rows = tool.group("priority-invalid").locator(".row")
    expect(rows).to_have_count(1)
    tool.click("Show all 30")
    expect(rows.nth(9)).to_be_attached()
    tool.click("Show fewer")
    expect(rows).to_have_count(1)


@pytest.mark.parametrize("count", [50_000, 100_000])
def test_any_of_very_many_findings_can_be_reached(tool, count):
    """The larger list would be taller than a browser lets an element be."""
    tool.open(bad_priorities(count))
    group = tool.group("priority-invalid")
    expect(group.locator(".count")).to_have_text(f"{count:,}")
    if count > 50_000:
        tool.click(f"Show all {count:,}")
    last = group.get_by_text(f"Line {count + 2:,},")
    group.locator(".virtual").evaluate("(list) => list.scrollIntoView({ block: 'end' })")
    expect(last).to_be_in_viewport()
    assert group.locator(".row").count() < 40

    last.click()
    expect(tool.editor.get_by_text(f"example.com/p{count - 1}")).to_be_in_viewport()
    expect(tool.editor.locator(".cm-lintRange-error").last).to_be_in_viewport()
    tool.press("F8")
    expect(tool.findings.locator(".current")).to_contain_text(re.compile("Line [13],"))
    expect(tool.findings.locator(".current")).to_be_in_viewport()
    tool.press("Shift+F8")
    expect(group.locator(".current")).to_contain_text(f"Line {count + 2:,},")
    expect(group.locator(".current")).to_be_in_viewport()


def test_fifty_thousand_fixes_on_one_line(tool):
    minified = bad_priorities(50_000).replace("\n", "")
    tool.open(minified)
    tool.click("Fix all safe (50,000)")
    assert tool.values("entries", "errors") == [50_000, 0]
    assert tool.saved() == minified.replace("0,5", "0.5").encode()
    tool.click("Undo")
    assert tool.values("errors") == [50_000]


def test_the_overview_follows_the_text(tool):
    tool.open(sitemap(*(f"{loc(f'shop/{n}')}<lastmod>2024-05-0{n}</lastmod>" for n in (1, 2, 3))))
    tool.page.get_by_role("tab", name="Overview").click()
    bars = tool.page.get_by_role("tabpanel").get_by_role("listitem")
    expect(bars.filter(has_text="Entries")).to_contain_text("3 of 50,000")
    expect(bars.filter(has_text="Size")).to_contain_text("of 50 MB")
    expect(bars.filter(has_text="shop").locator("b")).to_have_text("3")
    tool.put_cursor_before("-03<")
    tool.press("Backspace", "6")
    expect(tool.page.get_by_title("May 2024: 2")).to_be_visible()
    expect(tool.page.get_by_title("June 2024: 1")).to_be_visible()
    tool.page.get_by_role("tab", name="Problems").click()


@pytest.mark.parametrize(
    ("title", "kind"),
    [
        ("A sitemap index", "index"),
        ("Languages (hreflang)", "sitemap"),
        ("Video", "sitemap"),
        ("News", "sitemap"),
    ],
)
def test_the_good_examples_pass(tool, title, kind):
    before = tool.text
    tool.choose(title)
    assert tool.text != before
    assert tool.values("kind", "errors", "warnings") == [kind, 0, 0]


def test_the_example_of_mistakes_has_both_kinds_of_fix(tool):
    tool.choose("Common mistakes")
    expect(tool.button("Fix").first).to_be_visible()
    expect(tool.button("Use suggestion").first).to_be_visible()


def test_a_right_to_left_value_does_not_reorder_its_sentence(tool):
    tool.open(sitemap(f"{loc('a')}<priority>5 גבוה!</priority>"))
    message = tool.group("priority-invalid").locator(".message")
    expect(message.locator("bdi")).to_have_text("5 גבוה!")
    expect(message).to_contain_text("“5 גבוה!” is not")


def test_a_value_cannot_forge_the_marks_of_an_isolate(tool):
    tool.open(sitemap(f"{loc('a')}<priority>a\u2069גבוה\u2068b</priority>"))
    value = tool.group("priority-invalid").locator(".message bdi")
    expect(value).to_have_text(r"a\u{2069}גבוה\u{2068}b")
