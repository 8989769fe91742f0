"""The text stays in the tab, and the page works from a file."""

import pytest
from playwright.sync_api import expect

from tests.browser.validator import EXAMPLE, loc, sitemap

SECRET = "unannounced-product"

STORED = """async () => [
    ...Object.keys(localStorage),
    ...Object.keys(sessionStorage),
    ...(await indexedDB.databases()),
    ...(location.protocol === "file:" ? [] : await caches.keys()),
    document.cookie,
    window.name,
    history.state,
].filter(Boolean)"""

REACH_OUT = """(address) => Promise.allSettled([
    fetch(address + "fetch"),
    import(address + "import"),
    new Promise((done, fail) => {
        if (!self.Image) fail();
        else Object.assign(new Image(), { onload: done, onerror: fail, src: address + "image" });
    }),
]).then((attempts) => attempts.map(({ status }) => status))"""


def use_with_a_secret(tool, address="https://example.com/"):
    tool.wait()
    tool.open(sitemap(loc(f"{SECRET}?a&b")), f"{SECRET}.xml")
    tool.open_options().fill(f"Disallow: /{SECRET}")
    tool.page.get_by_label("Where the sitemap is").fill(f"{address}{SECRET}.xml")
    tool.wait()
    tool.page.get_by_test_id("fix-all").click()
    assert "xml-bare-ampersand" not in tool.rules()


@pytest.mark.parametrize("scheme", ["http", "file"])
def test_nothing_is_requested_or_stored(visit, server, built_page, scheme):
    address = server.address if scheme == "http" else built_page.as_uri()
    tool = visit(address)
    use_with_a_secret(tool, server.address)
    tool.report()
    tool.page.get_by_test_id("language").select_option("da")
    tool.wait()
    assert [url for url in tool.requests if not url.startswith(("blob:", "data:"))] == [address]
    assert tool.page.evaluate(STORED) == []
    assert tool.page.context.cookies() == []
    assert tool.page.url == f"{address}?lang=da"
    assert SECRET not in tool.page.title()

    fields = tool.page.locator("input[type=text], input[type=search], [contenteditable]")
    assert not any(fields.evaluate_all("(fields) => fields.map((field) => field.spellcheck)"))
    remembered = "input:not([type=file], [autocomplete=off])"
    expect(tool.page.locator(remembered)).to_have_count(0)

    for place in [tool.page, tool.page.workers[-1]]:
        assert place.evaluate(REACH_OUT, server.address) == ["rejected"] * 3
    assert server.paths == (["/"] if scheme == "http" else [])


@pytest.mark.parametrize("way", ["button", "browser"])
def test_a_saved_copy_starts_afresh_from_disk(visit, server, tmp_path, way):
    tool = visit(f"{server.address}?lang=en")
    use_with_a_secret(tool)
    if way == "button":
        _, markup = tool.download(tool.button("Save for offline use").click)
        assert SECRET.encode() not in markup
    else:
        # "Save page" writes the document as it stands, in Firefox with the values of its fields.
        tool.click("Rules")
        tool.page.locator("#url").evaluate("(field) => { field.defaultValue = field.value; }")
        markup = tool.page.content().encode()
    path = tmp_path / "saved.html"
    path.write_bytes(markup)

    copy = visit(path.as_uri(), offline=True, locale="tr")
    expect(copy.verdict).to_have_text("Valid")
    assert (copy.text, copy.values("entries", "errors")) == (EXAMPLE, [2, 0])
    assert SECRET not in copy.page.content()
    expect(copy.page.locator(".cm-editor")).to_have_count(1)
    expect(copy.page.get_by_role("dialog")).to_be_hidden()
    _, again = copy.download(copy.page.locator("#save-offline").click)
    assert again.count(b"data-payload=") == server.page.count(b"data-payload=")
    assert SECRET.encode() not in again
