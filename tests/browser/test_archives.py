"""Archives in the page, whose Python has only a part of the standard library."""

import pytest
from playwright.sync_api import expect

from tests.browser.validator import EXAMPLE, SHOP
from tests.samples import zipped
from tests.test_site import BERRIES, tarred

ARCHIVES = {
    "site.tar.gz": tarred(BERRIES, "w:gz"),
    "site.tgz": tarred(BERRIES, "w:gz"),
    "site.tar": tarred(BERRIES),
    "github-pages.zip": zipped({"artifact.tar": tarred(BERRIES)}),
}


@pytest.mark.parametrize("name", ARCHIVES)
def test_a_tar_is_a_site_with_its_pages(tool, name):
    accepted = tool.page.locator("#zip-input").get_attribute("accept")
    assert name.endswith(tuple(accepted.split(",")))
    tool.open_set({name: ARCHIVES[name]}, "#zip-input")
    expect(tool.group("page-noindex")).to_be_visible()
    assert tool.text == BERRIES["sitemap.xml"]


@pytest.mark.parametrize(
    ("name", "content"),
    [("site.zip", zipped(SHOP)[:-30]), ("site.tgz", ARCHIVES["site.tgz"][:99])],
    ids=["zip", "tar"],
)
def test_a_damaged_archive_does_not_get_the_last_verdict(tool, name, content):
    tool.open(content, name)
    expect(tool.notice).to_contain_text(f"{name} cannot be read")
    expect(tool.verdict).to_have_text(f"{name} was not opened")
    expect(tool.page.get_by_test_id("entries")).to_be_hidden()
    expect(tool.page.locator("#publish")).to_be_hidden()
    assert tool.text == EXAMPLE
    tool.click("Back to that file")
    expect(tool.verdict).to_have_text("Valid")

    tool.open_set({name: content}, "#add-input")
    expect(tool.notice).to_contain_text(f"{name} cannot be read")
    expect(tool.verdict).to_have_text("Valid")
