"""WCAG 2.2 AA, the keyboard, and small screens."""

import pytest
from playwright.sync_api import expect

from tests.browser.test_built_site import SITES
from tests.browser.validator import (
    NO_WORKERS_WHILE_BROKEN,
    ROOT,
    SHOP,
    bad_priorities,
    index,
    loc,
    sitemap,
)
from tests.samples import zipped

AXE = ROOT / "web/node_modules/axe-core/axe.min.js"
VIOLATIONS = """async () => {
    const rules = { "target-size": { enabled: true } };
    const { violations } = await axe.run({ rules, preload: false, resultTypes: ["violations"] });
    return violations.flatMap(({ id, nodes }) => nodes.map(({ target }) => `${id}: ${target}`));
}"""


def every_state(tool, server):
    """Leads the page through its states, and names each as it is reached."""
    tool.editor.wait_for()
    yield "loading"
    server.payload_may_go.set()
    tool.wait()
    tool.page.get_by_text("For an engine that").click()
    tool.page.get_by_label("ping endpoint").fill("https://search.example/ping")
    yield "passing"
    tool.choose("Common mistakes")
    tool.wait()
    tool.page.locator("summary", has_text="Report").click()
    yield "a menu"
    tool.press("Escape")
    release = tool.hold_the_worker()
    tool.put_cursor_before("<url>")
    tool.press("Space")
    expect(tool.verdict).to_have_text("Checking…")
    yield "a long check"
    release()
    tool.open_options().fill("User-agent: *\nDisallow: /about\nSitemap: /sitemap.xml")
    tool.page.get_by_label("Where the sitemap is").fill("nowhere")
    tool.wait()
    yield "failing, with options"
    tool.page.locator("#options > summary").click()
    tool.page.get_by_test_id("fix-all").click()
    tool.click("Search and replace")
    tool.page.get_by_role("tab", name="Overview").click()
    tool.page.locator(".chart").first.wait_for()
    yield "overview, search and a notice"
    tool.page.get_by_role("tab", name="Problems").click()
    tool.open("Title;URL\nA;https://example.com/a\nB;https://example.com/b\n", "crawl.csv")
    yield "a table"
    tool.click("Use it for comparing")
    tool.page.locator("#change-table .table-row").first.wait_for()
    yield "a comparison"
    tool.click("Stop comparing")
    tool.page.get_by_role("tab", name="Problems").click()
    tool.open("example.com/blog/")
    tool.page.get_by_role("link", name="/wp-sitemap.xml").wait_for()
    yield "where the sitemap is"
    tool.open(index("a.xml", "long" * 30))
    yield "an index alone"
    tool.open_set({"a (1).xml": sitemap(loc("a&b")), "robots.txt": b"# \xe5"}, "#add-input")
    tool.names.last.click()
    tool.wait()
    yield "a renamed download, and robots.txt in the editor"
    tool.open(zipped(SITES["a folder too many"]), "site.zip")
    yield "one mistake in a built site"
    tool.open(b"PK\x03\x04", "site.zip")
    yield "a damaged archive"
    tool.open(bad_priorities(50_001))
    tool.click("Show all 50,001")
    yield "50,000 findings"
    tool.open_set({"a.xml": sitemap(loc("å")).encode("latin-1"), "index.xml": index("a.xml")})
    yield "a set with a read-only file"
    tool.hand_over({"a.xml": sitemap(loc("a"))}, chooser="#add-input")
    tool.page.get_by_role("dialog").wait_for()
    yield "a question"
    tool.press("Escape")
    tool.open(sitemap(*map(loc, "abcabc")))
    tool.button("Remove entry").first.click()
    tool.wait()
    yield "a removal"
    # This comes late, as the reference stays in the document and makes axe three times slower.
    tool.click("About the rule loc-duplicate")
    tool.page.locator(".rule[open]").wait_for()
    yield "reference"
    tool.press("Escape")
    tool.page.evaluate("window.broken = true")
    tool.crash_the_worker()
    tool.wait("failed")
    yield "failed"


@pytest.mark.parametrize(("theme", "width"), [("light", 1440), ("dark", 360)])
def test_axe_finds_nothing_and_nothing_sticks_out(visit, server, theme, width):
    server.payload_may_go.clear()
    script = AXE.read_text(encoding="utf-8") + f";{NO_WORKERS_WHILE_BROKEN}"
    viewport = {"width": width, "height": 800}
    tool = visit(server.address, script=script, color_scheme=theme, viewport=viewport)
    assert faults_in(every_state(tool, server), tool, width) == {}


def faults_in(states, tool, width):
    faults = {}
    for state in states:
        faults[state] = tool.page.evaluate(VIOLATIONS)
        if tool.page.evaluate("document.documentElement.scrollWidth") > width:
            faults[state].append("the page scrolls sideways")
    return {state: found for state, found in faults.items() if found}


def states_of_a_site(tool):
    """By id, since they are reached in every language."""
    page = tool.page
    tool.wait()
    renamed = {f"sitemap ({n}).xml": sitemap(loc(n)) for n in range(10)}
    listed = index("blog/sitemap.xml", "absent.xml")
    tool.open(zipped(SHOP | renamed | {"sitemap.xml": listed}), "shop.zip")
    page.locator("#file-filter").fill("(1)")
    tool.names.first.click()
    page.locator("#pairing").wait_for()
    page.locator("#file-filter").fill("")
    yield "files, pairing and folded findings"
    page.locator("[data-rule=priority-invalid] .group-head [data-fix]").click()
    page.locator("#save-changed").wait_for()
    page.locator("#addresses-tab").click()
    page.locator("#address-filter").fill("blog")
    page.locator("#addresses-remove").wait_for()
    yield "changed files and addresses"
    page.locator("#look-up summary").click()
    page.locator("#look-up-text").fill("/about\n/cart/\n/gone")
    page.locator("#look-up-export").wait_for()
    yield "looking up"


@pytest.mark.parametrize(
    ("language", "theme", "width"),
    [("en", "dark", 1440), ("tr", "light", 360), ("da", "light", 768)],
)
def test_the_same_holds_for_a_site_in_each_language(visit, language, theme, width):
    viewport, script = {"width": width, "height": 800}, AXE.read_text(encoding="utf-8")
    tool = visit(script=script, locale=language, color_scheme=theme, viewport=viewport)
    assert faults_in(states_of_a_site(tool), tool, width) == {}


def test_a_laptop_shows_editor_verdict_and_first_problems_at_once(visit):
    tool = visit(viewport={"width": 1280, "height": 640})
    tool.wait()
    tool.choose("Common mistakes")
    tool.wait()
    rows = tool.findings.locator(".row")
    for part in [tool.page.get_by_test_id("editor"), tool.page.locator("#verdict"), rows.nth(1)]:
        expect(part).to_be_in_viewport(ratio=1)


def tab_to(tool, target):
    for _ in range(40):
        tool.press("Tab")
        if target.evaluate("(target) => target === document.activeElement"):
            return
    pytest.fail(f"The Tab key never reached {target}")


def test_from_example_to_fix_by_keyboard_alone(visit):
    tool = visit()
    tool.wait()
    menu = tool.page.get_by_label("More examples")
    tab_to(tool, menu)
    tool.press("Enter", "Tab", "Escape")
    expect(tool.button("Common mistakes")).to_be_hidden()
    expect(menu).to_be_focused()
    tool.press("Enter", "Tab", "Tab", "Enter")
    [errors] = tool.values("errors")

    tab_to(tool, tool.page.get_by_role("tab", name="Problems"))
    for key, name in [("Right", "Addresses"), ("Right", "Overview"), ("Right", "Problems")]:
        tool.press(f"Arrow{key}")
        expect(tool.page.get_by_role("tabpanel", name=name)).to_be_visible()
    tab_to(tool, tool.button("Fix").first)
    tool.press("Enter")
    assert tool.values("errors") == [errors - 1]
    expect(tool.findings).to_be_focused()


def test_the_verdict_is_announced_once_the_typing_pauses(visit):
    tool = visit()
    announcer = tool.page.locator("#announcer")
    expect(announcer).to_have_text("Valid: No errors or warnings")
    # With the page's clock stopped, no pause between the keys can be long enough.
    tool.page.clock.install(time=0)
    tool.page.clock.pause_at(10)
    tool.put_cursor_before("</priority>")
    for key in "xyz":
        tool.press(key)
        # The pause starts with the results, and the verdict is the same for all three keys.
        tool.wait()
        expect(tool.verdict).to_have_text("Not valid")
    expect(announcer).to_have_text("Valid: No errors or warnings")
    tool.page.clock.run_for(1500)
    expect(announcer).to_have_text("Not valid: 1 error")
