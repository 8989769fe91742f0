"""Tars in the page, whose Python has only a part of the standard library."""

import pytest
from playwright.sync_api import expect

from tests.samples import zipped
from tests.test_site import BERRIES, tarred

ARCHIVES = {
    "site.tar.gz": tarred(BERRIES, "w:gz"),
    "github-pages.zip": zipped({"artifact.tar": tarred(BERRIES)}),
}


@pytest.mark.parametrize("name", ARCHIVES)
def test_a_tar_is_a_site_with_its_pages(tool, name):
    tool.open(ARCHIVES[name], name)
    expect(tool.group("page-noindex")).to_be_visible()
    assert tool.text == BERRIES["sitemap.xml"]
