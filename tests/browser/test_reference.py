"""The rule reference in its dialog."""

import pytest
from playwright.sync_api import expect

from tests.browser.test_accessibility import AXE, faults_in
from tests.browser.validator import NO_WORKERS_WHILE_BROKEN, bad_priorities, loc, sitemap

NO_ZONE = sitemap(f"{loc('a')}<lastmod>2024-05-01T10:00:00</lastmod>")
NOTE_WHAT_IS_SAID = """() => {
    const post = postMessage.bind(self);
    self.said = [];
    self.postMessage = (message) => {
        said.push(message.value?.articles?.[0].id ?? message.type);
        post(message);
    };
}"""
SEARCH_DURING_A_CHECK = """(value) => {
    const [bar, search] = document.querySelectorAll(".verdict progress, #reference-search");
    const observer = new MutationObserver(() => {
        if (!(bar.value > 0 && bar.value < bar.max)) return;
        observer.disconnect();
        Object.assign(search, { value }).dispatchEvent(new Event("input"));
    });
    observer.observe(bar, { attributes: true });
}"""


class Dialog:
    def __init__(self, tool):
        self.page = tool.page
        self.root = self.page.locator("#reference")
        self.search = self.page.locator("#reference-search")
        self.ids = self.root.locator("summary code")
        self.unfolded = self.root.locator("details[open]")

    def open(self, query=""):
        self.page.locator("#reference-open").click()
        self.search.fill(query)
        return self

    def wait_for_history(self, state):
        self.page.wait_for_function("(state) => history.state === state", arg=state)


def test_the_page_leads_to_the_steps_for_a_message(tool):
    tool.page.locator("#not-checked > summary").click()
    tool.click("Steps to try")
    expect(tool.page.locator("dialog details[open]")).to_contain_text("couldnt-fetch")
    tool.press("Escape")
    tool.click("Where is my sitemap?")
    tool.click("Look it up")
    tool.paste("“Invalid date.”")
    expect(tool.page.locator("dialog details[open]")).to_contain_text("lastmod-format")


def test_a_finding_leads_to_its_rule(tool):
    tool.open(NO_ZONE)
    tool.click("About the rule lastmod-no-timezone")
    rule = Dialog(tool).unfolded
    expect(rule.locator("summary")).to_contain_text("lastmod-no-timezone")
    expect(rule.locator("summary")).to_be_in_viewport()
    expect(rule.locator("summary")).to_be_focused()
    expect(rule.locator("dt")).to_have_text(
        ["What", "Why", "Wrong", "Right", "Fix", "Search Console", "Sources"]
    )
    tool.press("Escape")
    expect(tool.button("About the rule lastmod-no-timezone")).to_be_focused()


def test_a_typed_message_opens_its_most_likely_rule(tool):
    dialog = Dialog(tool).open()
    tool.keyboard.type("leading WHITESPACE")
    expect(dialog.ids).to_have_text(["xml-before-declaration"])
    expect(dialog.unfolded).to_have_count(1)
    expect(dialog.root).to_contain_text("“Leading whitespace”: The file starts with a blank")


def test_a_pasted_message_leads_to_steps_and_those_to_rules(tool):
    dialog = Dialog(tool).open()
    tool.paste("Status\r\n“Couldn’t\nfetch.”\n")
    expect(dialog.unfolded.locator("code")).to_have_text("couldnt-fetch")
    expect(dialog.unfolded.get_by_role("listitem")).to_have_count(11)
    dialog.unfolded.get_by_role("button").first.click()
    expect(dialog.root.locator("summary:focus")).to_contain_text("robots-blocks-url")


def test_a_link_leads_to_an_article_that_the_search_has_left_out(tool):
    dialog = Dialog(tool).open("permalink")
    expect(dialog.ids).to_have_text(["http-error"])
    dialog.unfolded.get_by_role("button").first.click()
    expect(dialog.root.locator("summary:focus")).to_contain_text("robots-sitemap-url")
    expect(dialog.search).to_have_value("")


def test_no_match_gives_advice(tool):
    dialog = Dialog(tool).open("<img src=x> qqq")
    expect(dialog.root).to_contain_text("No rule or message matches that.")
    expect(dialog.root).to_contain_text("Try one or two words")
    expect(dialog.ids).to_have_count(0)


def test_the_search_does_not_wait_for_a_check(visit):
    tool = visit()
    tool.wait()
    dialog = Dialog(tool).open("Invalid date")
    expect(dialog.ids.first).to_have_text("lastmod-format")
    worker = tool.page.workers[-1]
    worker.evaluate(NOTE_WHAT_IS_SAID)
    # The question is asked as soon as the worker says that it has more to check.
    tool.page.evaluate(SEARCH_DURING_A_CHECK, "Empty sitemap")
    tool.open(bad_priorities(50_000))
    expect(dialog.ids.first).to_have_text("no-entries")
    said = worker.evaluate("() => said")
    assert "progress" in said[said.index("no-entries") :]


@pytest.mark.parametrize("is_hosted", [False, True])
def test_back_closes_the_dialog_and_forward_opens_it(visit, server, built_page, is_hosted):
    tool = visit("about:blank")
    address, page, asked = server.address if is_hosted else built_page.as_uri(), tool.page, []
    page.goto(address)
    page.on("dialog", lambda question: (asked.append(question.type), question.accept()))
    tool.editor.click()
    tool.paste(NO_ZONE)
    tool.click("About the rule lastmod-no-timezone")
    dialog = Dialog(tool)
    dialog.search.fill("a secret")
    assert (page.url, page.evaluate("history.state")) == (address, "dialog")
    for _ in range(2):
        page.evaluate("history.back()")
        expect(dialog.root).to_be_hidden()
        page.evaluate("history.forward()")
        expect(dialog.unfolded.locator("code")).to_have_text("lastmod-no-timezone")

    for close in (lambda: tool.press("Escape"), page.locator("#reference-close").click):
        close()
        dialog.wait_for_history(None)
        dialog.open()
    # Closed and opened again before the browser has gone back.
    page.evaluate(
        """() => new Promise((done) => {
            const dialog = document.querySelector("#reference");
            const open = () => document.querySelector("#reference-open").click();
            dialog.addEventListener("close", open, { once: true });
            addEventListener("popstate", () => done(), { once: true });
            dialog.close();
        })"""
    )
    expect(dialog.root).to_be_visible()
    assert page.evaluate("[history.length, history.state]") == [3, "dialog"]
    tool.press("Escape")
    dialog.wait_for_history(None)
    assert (page.url, tool.text, asked) == (address, NO_ZONE, [])

    page.evaluate("history.back()")
    page.wait_for_url("about:blank")
    assert asked == ["beforeunload"]


def test_a_reload_leaves_no_dead_entry(visit, server):
    tool = visit("about:blank")
    tool.page.goto(server.address)
    dialog = Dialog(tool).open()
    tool.page.reload()
    dialog.wait_for_history(None)
    tool.wait()
    tool.page.evaluate("history.back()")
    tool.page.wait_for_url("about:blank")


def states_of_the_dialog(tool, server):
    dialog = Dialog(tool)
    tool.editor.wait_for()
    dialog.open("Couldn't fetch")
    expect(dialog.root.locator(".busy")).to_be_visible()
    yield "waiting"
    server.payload_may_go.set()
    expect(dialog.unfolded.locator("code")).to_have_text("couldnt-fetch")
    yield "steps"
    dialog.search.fill("URL not allowed")
    expect(dialog.unfolded.locator("figcaption")).to_have_count(2)
    yield "a rule"
    tool.wait()
    tool.page.evaluate("window.broken = true")
    tool.crash_the_worker()
    tool.wait("failed")
    dialog.search.fill("qqq")
    expect(dialog.root.locator(".failed")).to_be_visible()
    yield "failed"
    tool.page.evaluate("window.broken = false")
    dialog.root.locator(".primary").click()
    expect(dialog.root.locator(".reference-note")).to_have_count(2)
    yield "advice"


@pytest.mark.parametrize(("locale", "theme", "width"), [("tr", "light", 1280), ("da", "dark", 360)])
def test_each_state_is_shown_and_accessible(visit, server, locale, theme, width):
    server.payload_may_go.clear()
    script = AXE.read_text(encoding="utf-8") + f";{NO_WORKERS_WHILE_BROKEN}"
    settings = {
        "locale": locale,
        "color_scheme": theme,
        "viewport": {"width": width, "height": 800},
    }
    tool = visit(server.address, script=script, **settings)
    assert faults_in(states_of_the_dialog(tool, server), tool, width) == {}
    assert tool.errors == []


def test_a_page_that_is_cut_off_offers_no_restart_here_either(visit, built_page, tmp_path):
    (tmp_path / "cut.html").write_bytes(built_page.read_bytes()[:4_000_000])
    tool = visit((tmp_path / "cut.html").as_uri())
    tool.wait("failed")
    tool.click("Rules")
    expect(tool.page.locator("#rules")).to_have_text("The page did not finish loading")
