"""The page from file:// in Firefox and WebKit. Run these with `python3 build.py smoke`."""

import gzip
import time

import pytest

from tests.browser import drivers
from tests.browser.drivers import CONTROL
from tests.browser.validator import SHOP, as_bytes, loc, sitemap
from tests.samples import zipped

pytestmark = pytest.mark.smoke

PASTED = sitemap(loc("a?b=1&c=2"), loc("b"), loc("c"))

SHOWN = """async () => {
  const { dataset } = document.documentElement;
  do await new Promise((wake) => setTimeout(wake, 500));
  while (["loading", "checking"].includes(dataset.state));
  const values = ["kind", "entries", "error-count"].map((id) => window[id].dataset.value);
  const names = [...document.querySelectorAll("#files bdi")].map((name) => name.textContent);
  return [dataset.state, ...values, ...names].join(" ");
}"""
SELECT_IN_A_FIELD = """(text) => {
  const field = Object.assign(document.createElement("textarea"), { value: text });
  document.body.append(field);
  field.focus();
  field.select();
}"""
ARTICLE = """async () => {
  const open = () => document.querySelector("dialog details[open] code")?.textContent;
  while (!open()) await new Promise((wake) => setTimeout(wake, 100));
  history.back();
  await new Promise((wake) => setTimeout(wake, 500));
  return [open(), document.querySelector("#reference").open];
}"""


@pytest.fixture(scope="module", params=[drivers.firefox, drivers.webkit], ids=["firefox", "webkit"])
def tab(request, tmp_path_factory, built_page):
    home, downloads = tmp_path_factory.mktemp("home"), tmp_path_factory.mktemp("downloads")
    with request.param(home, downloads) as driver:
        print(driver.name)
        driver.downloads = downloads
        driver.visit(built_page.as_uri())
        assert driver.run(SHOWN) == "ready sitemap 2 0"
        yield driver


def downloaded(tab, name):
    path, deadline = tab.downloads / name, time.monotonic() + 20
    while not (path.exists() and path.stat().st_size) and time.monotonic() < deadline:
        time.sleep(0.2)
    return path.read_text(encoding="utf-8")


def test_a_paste_a_fix_and_a_download(tab):
    tab.run(SELECT_IN_A_FIELD, PASTED)
    tab.press(CONTROL, "c")
    tab.click("#load-example")
    tab.click("#editor .cm-content")
    tab.press(CONTROL, "v")
    assert tab.run(SHOWN) == "ready sitemap 3 1"
    tab.click("#fix-all")
    assert tab.run(SHOWN) == "ready sitemap 3 0"
    tab.click(".menu:has(#download) summary")
    tab.click("#download")
    assert downloaded(tab, "sitemap.xml") == PASTED.replace("&", "&amp;")


def test_a_gzip_file_and_a_zip(tab, tmp_path):
    (tmp_path / "list.txt.gz").write_bytes(gzip.compress(b"https://example.com/a\n"))
    tab.choose("#file-input", tmp_path / "list.txt.gz")
    assert tab.run(SHOWN) == "ready text 1 0"
    (tmp_path / "shop.zip").write_bytes(zipped(SHOP))
    tab.choose("#file-input", tmp_path / "shop.zip")
    assert tab.run(SHOWN).startswith("ready index 3 0 ")


def test_a_folder(tab, tmp_path):
    for name, content in SHOP.items():
        (tmp_path / "site" / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / "site" / name).write_bytes(as_bytes(content))
    tab.choose("#folder-input", tmp_path / "site")
    shown = tab.run(SHOWN).split()
    assert shown[:4] == ["ready", "index", "3", "0"]
    # WebKit leaves out the folder's own name.
    assert {name.removeprefix("site/") for name in shown[4:]} == SHOP.keys()


def test_a_rule_page_and_back(tab):
    tab.run("() => document.querySelector('#fetch-steps').click()")
    assert tab.run(ARTICLE) == ["couldnt-fetch", False]


def test_a_copy_keeps_its_language_and_a_truncated_one_says_so(tab):
    switch = """() => {
      Object.assign(language, { value: "da" }).dispatchEvent(new Event("change"));
      return location.search;
    }"""
    assert tab.run(switch) == "?lang=da"
    tab.click("#save-offline")
    time.sleep(2)
    markup = downloaded(tab, "sitemap-validator.html")
    for length, state in [(None, "ready"), (3_000_000, "failed"), (300_000, "failed")]:
        copy = tab.downloads / f"{length}.html"
        copy.write_text(markup[:length], encoding="utf-8")
        tab.visit(copy.as_uri())
        assert tab.run(SHOWN).startswith(state)
        shown = tab.run("() => document.body.innerText")
        assert ("Gyldig" if state == "ready" else "Siden blev ikke indlæst helt") in shown
