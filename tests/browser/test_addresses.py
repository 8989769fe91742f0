"""The Addresses tab."""

import pytest
from playwright.sync_api import expect

from sitemapcore.findings import STATES
from tests.browser.validator import SHOP, loc, sitemap
from tests.generated_sites import generated_site
from tests.samples import zipped


@pytest.fixture
def table(tool):
    tool.open_shop()
    tool.page.get_by_role("tab", name="Addresses").click()
    return tool.page.get_by_role("table", name="Addresses")


def narrow(tool, text, shown):
    tool.page.get_by_label("Filter by part of the address").fill(text)
    expect(tool.page.locator("#addresses-count")).to_have_text(shown)


def test_entries_are_filtered_sorted_and_gone_to(tool, table):
    addresses = table.locator(".lead")
    narrow(tool, "", "14 of 14 entries")
    tool.page.get_by_label("With problems").check()
    narrow(tool, "A", "13 of 14 entries")
    table.get_by_role("button", name="Problems").click()
    expect(table.locator(".table-row").first).to_contain_text("blog/3&xblog/sitemap.xml2 errors")
    table.get_by_role("button", name="Last modified").click()
    expect(table.locator(".date").first).to_have_text("2024-05-08")
    addresses.first.click()
    assert tool.selected == "https://example.com/shop/7"
    tool.press("x")
    expect(tool.page.locator("#addresses-count")).to_have_text("12 of 14 entries")
    table.get_by_role("button", name="File", exact=True).click()


def test_what_is_shown_is_exported(tool, table):
    narrow(tool, "/shop/", "8 of 14 entries")
    _, content = tool.download(lambda: tool.click("Export these"))
    rows = [line.split(",")[0] for line in content.decode().splitlines()[1:]]
    assert rows == [f"https://example.com/shop/{n}" for n in range(8)]


def test_what_is_shown_is_removed_in_one_undo_step(tool, table):
    expect(tool.page.locator("#addresses-remove")).to_be_hidden()
    narrow(tool, "/1", "2 of 14 entries")
    tool.click("Remove 2 entries")
    expect(tool.notice.get_by_role("listitem")).to_have_text(
        ["https://example.com/blog/1", "https://example.com/shop/1"]
    )
    expect(tool.page.locator("#addresses-count")).to_have_text("0 of 12 entries")
    tool.click("blog/sitemap.xml 4 errors")
    lines = SHOP["blog/sitemap.xml"].splitlines(keepends=True)
    assert tool.text == "".join(line for line in lines if "blog/1" not in line)
    tool.click("Undo")
    expect(tool.page.locator("#addresses-count")).to_have_text("2 of 14 entries")


def test_no_removal_empties_a_file(tool, table):
    narrow(tool, "/shop/", "8 of 14 entries")
    tool.click("Remove 8 entries")
    tool.click("Keep the file")
    expect(tool.page.get_by_test_id("entries")).to_have_text("14")


def test_pasted_addresses_are_looked_up(tool, table):
    asked = ["https://example.com/shop/2", "http://example.com/cart/", "https://example.com/gone"]
    tool.page.get_by_text("Are these addresses listed?").click()
    tool.page.get_by_label("Paste addresses").click()
    tool.paste("\n".join(asked))
    expect(tool.page.locator("#look-up-rows li")).to_have_text(
        [
            f"{asked[2]}Not listed",
            f"{asked[1]}Listed only as https://example.com/cart · pages.xml",
            f"{asked[0]}Listed · shop/sitemap.xml.gz",
        ]
    )
    missing = tool.download(lambda: tool.click("Export those not listed"))[1]
    assert missing.decode().split() == asked[1:]
    tool.click("Listed · shop/sitemap.xml.gz")
    assert tool.selected == asked[0]
    tool.page.get_by_text("Are these addresses listed?").click()


def test_the_keyboard_reaches_the_last_of_very_many(tool, table):
    tool.open(sitemap(*map(loc, range(50_000))))
    tool.button("https://example.com/0").focus()
    tool.press("End")
    expect(tool.button("https://example.com/49999")).to_be_focused()
    expect(tool.button("https://example.com/49999")).to_be_in_viewport()
    assert table.get_by_role("row").count() < 40
    tool.press("ArrowUp", "Enter")
    assert tool.selected == "https://example.com/49998"


@pytest.mark.parametrize("seed", range(3))
def test_the_page_gives_each_address_the_state_that_urls_gives(tool, table, seed, run, tmp_path):
    site, path = generated_site(seed, host="netlify"), tmp_path / "site.zip"
    path.write_bytes(zipped(site.files))
    tool.open(path.read_bytes(), path.name)
    tool.open_options()
    tool.page.get_by_label("Host", exact=True).select_option(site.host)
    _, saved = tool.download(lambda: tool.click("Export these"))
    listed = run("urls", str(path), "--host", site.host, "--format", "csv").out
    assert saved.decode() == listed.replace(f"{path}/", "")
    choice = tool.page.get_by_role("combobox", name="State")
    for state in STATES:
        [title] = choice.locator(f"[value={state}]").all_text_contents()
        choice.select_option(state)
        tool.wait()
        assert set(table.locator(".lead").all_text_contents()) == {
            address for address in site.states if site.states[address] == state
        }
        assert set(table.locator(".state").all_text_contents()) <= {title}


def test_without_pages_there_is_no_state(tool, table):
    expect(tool.page.get_by_role("combobox", name="State")).to_be_hidden()
    expect(tool.page.get_by_role("columnheader", name="State")).to_be_hidden()


@pytest.mark.parametrize("language", ["en", "tr", "da"])
def test_a_state_is_whole_at_any_width(visit, language):
    tool = visit(locale=language)
    tool.wait()
    tool.open(zipped(generated_site(1, host="netlify").files), "site.zip")
    tool.page.locator("#addresses-tab").click()
    states = tool.page.locator("#address-table .state")
    clipped = "cells => cells.filter((cell) => cell.scrollWidth > cell.clientWidth).length"
    for width in (360, 500, 1024, 1440):
        tool.page.set_viewport_size({"width": width, "height": 800})
        expect(states.first).to_be_visible()
        assert states.evaluate_all(clipped) == 0, width
