"""The verdict on a built site, and one mistake in all of its addresses."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.validator import loc, sitemap
from tests.samples import zipped

PAGES = ["index.html", *(f"p{n}.html" for n in range(8))]


def built(head, listed):
    """`head` is that of each page, with `{}` for its name."""
    pages = {name: f"<head>{head.format(name)}</head><p>Text</p>" for name in PAGES}
    return pages | {"sitemap.xml": sitemap(*(loc(listed + name) for name in PAGES))}


SITES = {
    "a folder too many": built('<link rel="canonical" href="https://example.com/{}">', "en/"),
    "a folder too few": built('<link rel="stylesheet" href="/docs/a.css">', "") | {"a.css": ""},
}


@pytest.mark.parametrize("mistake", SITES)
def test_one_mistake_is_one_card_with_one_fix(tool, mistake):
    site = SITES[mistake]
    tool.open(zipped(site), "site.zip")
    expect(tool.verdict).to_have_text("0 of 9 listed pages can be indexed.")
    expect(tool.page.locator("#verdict")).not_to_have_class("verdict pass")
    expect(tool.page.locator("#publish")).to_be_hidden()
    group = tool.group("page-address-wrong")
    expect(group.locator(".row")).to_have_count(1)
    expect(group).to_contain_text("That holds for all 9 addresses")
    expect(group.locator(".examples li")).to_contain_text(PAGES[1:4])
    fix = group.locator("[data-fix]:visible")
    expect(fix).to_have_count(1)
    fix.click()
    expect(tool.verdict).to_have_text("9 of 9 listed pages can be indexed.")

    tool.open(zipped(site | {"sitemap.xml": tool.saved()}), "mended.zip")
    assert tool.rules() == []
    expect(tool.page.locator("#verdict-detail")).to_have_text("Valid · No errors or warnings")
    expect(tool.page.locator("#publish-upload")).to_contain_text("Upload the site")


def test_a_dead_site_is_not_valid_and_not_ready(tool):
    site = built('<link rel="canonical" href="https://example.com/index.html">', "")
    tool.open(zipped(site), "site.zip")
    expect(tool.verdict).to_have_text("1 of 9 listed pages can be indexed.")
    expect(tool.page.locator("#verdict-detail")).to_contain_text("Not valid")
    expect(tool.page.locator("#publish")).to_be_hidden()


def test_the_headline_is_in_sight_on_a_phone(visit):
    tool = visit(viewport={"width": 390, "height": 700})
    tool.wait()
    tool.open(zipped(built('<meta name="robots" content="noindex">', "")), "site.zip")
    expect(tool.verdict).to_have_text("0 of 9 listed pages can be indexed.")
    expect(tool.verdict).to_be_in_viewport(ratio=1)
    expect(tool.page.locator("#verdict")).to_have_class("verdict error")


def site_with_three_causes():
    """Four addresses lack their last slash, three have moved, and three lead to listed pages."""
    paths = [f"{kind}{n}" for kind in ("folder", "moved", "twin") for n in range(3)] + ["folder3"]
    listed = ["", *paths, *(f"kept{n}/" for n in range(3))]
    folders = [f"{kind}{n}/" for kind in ("folder", "new", "kept") for n in range(3)]
    rules = [f"/moved{n} /new{n}/ 301\n/twin{n} /kept{n}/ 301\n" for n in range(3)]
    pages = {f"{folder}index.html": "<title>Tea</title>" for folder in ["", "folder3/", *folders]}
    return pages | {"_redirects": "".join(rules), "sitemap.xml": sitemap(*map(loc, listed))}


@pytest.mark.parametrize(
    ("button", "changed"),
    [
        ("Use all suggestions (4)", "folder"),
        ("Use all suggestions (3)", "moved"),
        ("Remove 3 entries", "twin"),
    ],
)
def test_a_bulk_button_fixes_only_the_cause_on_its_card(tool, button, changed):
    site = site_with_three_causes()
    tool.open(zipped(site), "site.zip")
    group = tool.group("page-redirects")
    expect(group.locator(".row")).to_have_count(3)
    expect(group.locator(".group-head [data-fix]")).to_have_count(0)
    group.locator(".row", has_text=f"{changed}0").get_by_role("button", name=button).click()
    expect(group.locator(".row")).to_have_count(2)
    before = re.findall("<loc>.*?</loc>", site["sitemap.xml"])
    assert [entry for entry in before if entry not in tool.text] == [
        entry for entry in before if changed in entry
    ]
