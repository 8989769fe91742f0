"""Starting, failing, and starting again."""

from playwright.sync_api import expect

from tests.browser.validator import EXAMPLE, NO_WORKERS_WHILE_BROKEN, loc, sitemap


def test_text_typed_before_the_runtime_has_arrived_is_checked(visit, server):
    server.payload_may_go.clear()
    tool = visit(server.address)
    tool.editor.wait_for()
    tool.put_cursor_before("</priority>")
    tool.keyboard.type("x")
    tool.open_options()
    tool.page.get_by_label("Where the sitemap is").fill("https://example.com/a/sitemap.xml")
    assert tool.state == "loading"
    expect(tool.page.get_by_role("progressbar")).to_be_visible()
    server.payload_may_go.set()
    assert sorted(tool.rules()) == ["priority-invalid", "scope-path"]


def test_a_runtime_that_never_starts_keeps_the_text_and_can_be_restarted(visit):
    tool = visit(script=f"window.broken = true; {NO_WORKERS_WHILE_BROKEN}")
    tool.wait("failed")
    expect(tool.verdict).to_have_text("The checker has stopped")
    tool.put_cursor_before("</priority>")
    tool.keyboard.type("x")
    assert tool.state == "failed"
    tool.page.evaluate("window.broken = false")
    tool.click("Restart")
    assert tool.rules() == ["priority-invalid"]


def test_a_worker_that_dies_is_restarted_with_every_file(visit):
    tool = visit()
    tool.wait()
    tool.open_set({"a.xml": sitemap(loc("a")), "b.xml": sitemap(loc("å")).encode("latin-1")})
    tool.put_cursor_before("</loc>")
    tool.keyboard.type("&")
    tool.wait()
    before = tool.report()
    with tool.page.expect_worker():
        tool.crash_the_worker()
    tool.wait()
    assert tool.report() == before


def test_a_second_failure_never_leaves_valid_on_screen(visit):
    tool = visit(script=NO_WORKERS_WHILE_BROKEN)
    tool.wait()
    tool.page.evaluate("window.broken = true")
    tool.crash_the_worker()
    tool.wait("failed")
    expect(tool.verdict).to_have_text("The checker has stopped")
    expect(tool.page.locator(".facts dd:visible")).to_have_text(["–"] * 4)
    assert tool.page.get_by_test_id("errors").get_attribute("data-value") is None
    expect(tool.page.get_by_text("Ready to publish")).to_be_hidden()
    assert tool.text == EXAMPLE


def test_an_older_browser_is_told_so(visit):
    tool = visit(script="delete window.DecompressionStream")
    expect(tool.page.get_by_role("alert")).to_contain_text("This browser is too old")
    assert tool.state == "failed"


def test_title_description_and_help_need_no_script(visit):
    page = visit(java_script_enabled=False).page
    expect(page.get_by_role("heading", name="What the protocol asks")).to_be_visible()
    assert "Sitemap validator" in page.title()
    assert "sitemap" in page.locator("meta[name=description]").get_attribute("content")
