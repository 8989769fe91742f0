"""The page from file:// in Firefox and WebKit. Run these with `python3 build.py smoke`."""

import gzip

import pytest

from tests.browser import drivers
from tests.browser.drivers import CONTROL
from tests.browser.validator import SHOP, as_bytes, loc, sitemap
from tests.samples import zipped
from tests.waiting import wait_until

pytestmark = pytest.mark.smoke

PASTED = sitemap(loc("a?b=1&c=2"), loc("b"), loc("c"))

SHOWN = """() => {
  const { dataset } = document.documentElement;
  const values = ["kind", "entries", "error-count"].map((id) => window[id]?.dataset.value);
  const names = [...document.querySelectorAll("#files bdi")].map((name) => name.textContent);
  return [dataset.state, ...values, ...names].join(" ");
}"""
SELECT_IN_A_FIELD = """(text) => {
  const field = Object.assign(document.createElement("textarea"), { value: text });
  document.body.append(field);
  field.focus();
  field.select();
}"""
ARTICLE = """() => document.querySelector("dialog details[open] code")?.textContent ?? ''"""


@pytest.fixture(scope="module", params=[drivers.firefox, drivers.webkit], ids=["firefox", "webkit"])
def tab(request, tmp_path_factory, built_page):
    home, downloads = tmp_path_factory.mktemp("home"), tmp_path_factory.mktemp("downloads")
    with request.param(home, downloads) as driver:
        print(driver.name)
        driver.downloads = downloads
        driver.visit(built_page.as_uri())
        wait_for(driver, "ready sitemap 2 0")
        yield driver


def wait_for(tab, start):
    """Waits until the page's state, kind, counts and file names start like that."""
    wait_until(lambda: f"{tab.run(SHOWN)} ".startswith(f"{start} "))


def downloaded(tab, name, last_tag):
    path = tab.downloads / name
    wait_until(lambda: path.exists() and path.read_bytes().rstrip().endswith(last_tag))
    return path.read_text(encoding="utf-8")


def test_a_paste_a_fix_and_a_download(tab):
    tab.run(SELECT_IN_A_FIELD, PASTED)
    tab.press(CONTROL, "c")
    tab.click("#load-example")
    tab.click("#editor .cm-content")
    tab.press(CONTROL, "v")
    wait_for(tab, "ready sitemap 3 1")
    tab.click("#fix-all")
    wait_for(tab, "ready sitemap 3 0")
    tab.click(".menu:has(#download) summary")
    tab.click("#download")
    assert downloaded(tab, "sitemap.xml", b"</urlset>") == PASTED.replace("&", "&amp;")


def test_a_gzip_file_and_a_zip(tab, tmp_path):
    (tmp_path / "list.txt.gz").write_bytes(gzip.compress(b"https://example.com/a\n"))
    tab.choose("#file-input", tmp_path / "list.txt.gz")
    wait_for(tab, "ready text 1 0")
    (tmp_path / "shop.zip").write_bytes(zipped(SHOP))
    tab.choose("#file-input", tmp_path / "shop.zip")
    wait_for(tab, "ready index 3 0")


def test_a_folder(tab):
    files = {f"site/{name}": as_bytes(content) for name, content in SHOP.items()}
    # The test before has left the same site open.
    tab.click("#load-example")
    wait_for(tab, "ready sitemap 2 0")
    tab.hand_over_folder("#folder-input", files)
    wait_for(tab, "ready index 3 0")
    assert set(tab.run(SHOWN).split()[4:]) == files.keys()


def test_a_rule_page_and_back(tab):
    tab.run("() => document.querySelector('#fetch-steps').click()")
    assert wait_until(lambda: tab.run(ARTICLE)) == "couldnt-fetch"
    tab.run("() => history.back()")
    wait_until(lambda: tab.run("() => !document.querySelector('#reference').open"))


def test_a_copy_keeps_its_language_and_a_truncated_one_says_so(tab):
    switch = """() => {
      Object.assign(language, { value: "da" }).dispatchEvent(new Event("change"));
      return location.search;
    }"""
    assert tab.run(switch) == "?lang=da"
    tab.click("#save-offline")
    markup = downloaded(tab, "sitemap-validator.html", b"</html>")
    for length, state in [(None, "ready"), (3_000_000, "failed"), (300_000, "failed")]:
        copy = tab.downloads / f"{length}.html"
        copy.write_text(markup[:length], encoding="utf-8")
        tab.visit(copy.as_uri())
        wait_for(tab, state)
        shown = tab.run("() => document.body.innerText")
        assert ("Gyldig" if state == "ready" else "Siden blev ikke indlæst helt") in shown
