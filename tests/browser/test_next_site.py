"""Nothing of one site stays for the next, and what was given on the way to a site does."""

import pytest
from playwright.sync_api import expect

from tests.browser.validator import SHOP, index, loc, sitemap
from tests.samples import zipped

CART = sitemap(loc("cart"), loc("a"))


def test_its_robots_txt_goes_and_undo_brings_it_back(tool):
    tool.open_shop()
    tool.open(CART)
    assert tool.rules() == []
    tool.click("Undo")
    assert "robots-blocks-url" in tool.rules()
    tool.click("Redo")
    assert tool.rules() == []


@pytest.mark.parametrize("is_unfolded", [True, False])
def test_options_hold_for_the_first_sitemap_only(tool, is_unfolded):
    tool.open_options().fill("User-agent: *\nDisallow: /cart")
    address = tool.page.get_by_label("Where the sitemap is")
    address.fill("https://example.org/sitemap.xml")
    if not is_unfolded:
        tool.page.locator("#options > summary").click()
    tool.open(CART)
    assert "scope-origin" in tool.rules()
    # Emptying the editor by hand does not make the options those of the next site.
    tool.editor.press("ControlOrMeta+a")
    tool.press("Backspace")
    tool.open(CART)
    assert tool.rules() == []
    expect(tool.notice).to_contain_text("options of the previous files were cleared")
    expect(tool.page.locator("#options-state")).to_be_empty()
    tool.click("Undo")
    expect(address).to_have_value("https://example.org/sitemap.xml")


@pytest.mark.parametrize(
    ("host", "stays"), [("www.example.com", True), ("example.org", False), ("ample.com", False)]
)
@pytest.mark.parametrize("keys", [[], ["ControlOrMeta+a"], ["ControlOrMeta+a", "Delete"]])
def test_a_paste_keeps_the_options_for_the_same_host_only(tool, host, stays, keys):
    tool.open(CART)
    tool.open_options()
    address = tool.page.get_by_label("Where the sitemap is")
    address.fill("https://example.com/sitemap.xml")
    tool.editor.focus()
    tool.press(*keys)
    before = tool.text
    tool.paste(CART.replace("example.com", host))
    expect(tool.editor).to_contain_text(host)
    assert tool.rules() == ["scope-origin"] * stays
    tool.click("Undo")
    assert tool.text == before
    expect(address).to_have_value("https://example.com/sitemap.xml")


def test_its_comparison_look_up_and_address_in_the_guide_go(tool):
    tool.click("Where is my sitemap?")
    tool.page.locator("#where-site").fill("example.com")
    tool.open(CART)
    expect(tool.page.locator("#where-site")).to_have_value("example.com")
    tool.page.get_by_role("tab", name="Addresses").click()
    tool.page.get_by_text("Are these addresses listed?").click()
    tool.page.locator("#look-up-text").fill("/cart")
    tool.open_set({"old.xml": sitemap(loc("gone"))}, "#compare-file-input")
    expect(tool.page.locator("#changes-headline")).to_contain_text("1 of 1 old addresses")
    tool.open(sitemap(loc("other")))
    expect(tool.page.locator("#address-table .table-row")).to_have_count(1)
    expect(tool.button("Stop comparing")).to_be_hidden()
    for field in ("#look-up-text", "#where-site"):
        expect(tool.page.locator(field)).to_have_value("")
    tool.click("Undo")
    expect(tool.page.locator("#changes-headline")).to_contain_text("1 of 1 old addresses")
    expect(tool.page.locator("#look-up-text")).to_have_value("/cart")


@pytest.mark.parametrize("way", ["open", "paste"])
def test_a_folder_without_a_sitemap_is_a_site_like_any_other(tool, way):
    tool.open(zipped({"index.html": "<title>Home</title>"}), "site.zip")
    tool.open_options().fill("User-agent: *\nDisallow: /")
    address = tool.page.get_by_label("Where the sitemap is")
    address.fill("https://example.org/")
    tool.page.get_by_label("Host", exact=True).select_option("netlify")
    tool.open_set({"old.xml": sitemap(loc("gone"))}, "#compare-file-input")
    errors = tool.page.get_by_role("checkbox", name="Errors")
    errors.uncheck()
    tool.open(CART) if way == "open" else tool.paste(CART)
    expect(tool.verdict).to_have_text("Valid")
    expect(tool.page.locator("#options-state")).to_be_empty()
    expect(tool.page.locator("#addresses.comparing")).to_have_count(0)
    expect(errors).to_be_checked()
    tool.click("Undo")
    expect(address).to_have_value("https://example.org/")
    expect(tool.page.locator("#addresses.comparing")).to_have_count(1)
    expect(errors).not_to_be_checked()


@pytest.mark.parametrize("way", ["open", "paste"])
def test_a_robots_txt_from_the_guide_stays_for_its_sitemap_only(tool, way):
    tool.open(sitemap(loc("earlier")), "earlier.xml")
    tool.click("Where is my sitemap?")
    tool.open(SHOP["robots.txt"], "robots.txt")
    expect(tool.verdict).to_have_text("No sitemap is open yet")
    expect(tool.page.locator("#where-named a")).to_have_text(["https://example.com/sitemap.xml"])
    tool.editor.focus()
    tool.open(CART) if way == "open" else tool.paste(CART)
    expect(tool.names).to_have_text(["sitemap.xml", "robots.txt"])
    assert tool.rules() == ["robots-blocks-url"]
    expect(tool.page.locator("#where")).to_be_hidden()
    tool.open(CART)
    assert tool.rules() == []


def test_renamed_downloads_ask_to_be_paired(tool):
    tool.open(SHOP["robots.txt"], "robots (1).txt")
    tool.open_set({"sitemap (1).xml": index("a.xml"), "a (1).xml": sitemap(loc("a"))})
    address = "https://example.com/sitemap.xml"
    tool.page.get_by_label("This file is named in robots.txt as").select_option(address)
    tool.page.locator("#strays").get_by_role("button", name="a (1).xml").click()
    choice = tool.page.get_by_label("This file is listed in the index as")
    expect(choice).to_be_focused()
    choice.select_option("https://example.com/a.xml")
    expect(tool.verdict).to_have_text("Valid")
    tool.names.first.click()
    expect(tool.page.locator("#publish-address")).to_have_text(address)
