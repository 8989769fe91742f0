"""English, Turkish and Danish."""

import re

import polib
import pytest
from playwright.sync_api import expect

from tests.browser.validator import ROOT, bad_priorities

WEB = ROOT / "web"


def catalogue(language):
    paths = (WEB / "locales" / language).glob("*.po")
    entries = [entry for path in paths for entry in polib.pofile(path)]
    assert len({entry.msgid for entry in entries}) == len(entries)
    return {e.msgid: list(e.msgstr_plural.values()) or [e.msgstr] for e in entries}


def placeholders(language):
    return {
        key: [sorted(re.findall(r"\{\w+\}", form)) for form in forms]
        for key, forms in catalogue(language).items()
    }


@pytest.mark.parametrize("language", ["tr", "da"])
def test_the_catalogues_have_the_same_keys_and_placeholders(language):
    assert placeholders(language) == placeholders("en")
    assert all(all(forms) for forms in catalogue(language).values())


def test_no_turkish_suffix_hangs_on_a_placeholder():
    forms = [form for forms in catalogue("tr").values() for form in forms]
    assert [form for form in forms if re.search(r"\}['’]?\w", form)] == []


def test_the_catalogue_has_every_key_that_is_used_and_no_other():
    paths = [WEB / "index.html", *(WEB / "src").rglob("*.ts")]
    source = "".join(path.read_text(encoding="utf-8") for path in paths)
    keys = set(catalogue("en"))
    assert set(re.findall(r'(?:\bt\(|data-text=|data-label=)"([^"]+)"', source)) <= keys
    families = tuple(re.findall(r"\bt\(`([\w.-]+)\$", source))
    assert [key for key in keys if f'"{key}"' not in source and not key.startswith(families)] == []


@pytest.mark.parametrize(
    ("query", "locale", "expected"),
    [
        ("?lang=tr", "da-DK", "tr"),
        ("", "da-DK", "da"),
        ("?lang=constructor", "tr-TR", "tr"),
        ("", "fr-FR", "en"),
    ],
)
def test_the_address_chooses_the_language_or_else_the_browser(
    visit, built_page, query, locale, expected
):
    tool = visit(built_page.as_uri() + query, locale=locale)
    tool.editor.wait_for()
    expect(tool.page.locator("html")).to_have_attribute("lang", expected)
    expect(tool.page.get_by_test_id("language")).to_have_value(expected)


@pytest.mark.parametrize(("locale", "language"), [("tr-TR", "tr"), ("da-DK", "da")])
def test_the_page_is_in_the_browser_s_language_before_its_script_has_come(
    visit, server, locale, language
):
    server.script_may_go.clear()
    page, words = visit(server.address, locale=locale).page, catalogue(language)
    expect(page.locator("#stand-in")).to_have_attribute("placeholder", *words["startup.stand-in"])
    expect(page.locator("#clear")).to_have_text(words["files.clear"])
    expect(page.locator("footer summary")).to_have_text(words["page.licences"])
    expect(page.get_by_test_id("language")).to_have_value(language)
    assert [page.title()] == words["page.title"]


def test_the_switch_changes_everything_at_once_and_keeps_the_text(visit):
    tool = visit()
    tool.wait()
    switch = tool.page.get_by_test_id("language")
    switch.select_option("tr")
    expect(tool.page.locator(".facts dt:visible")).to_have_text(
        ["Tür", "Girdi", "Boyut", "Sorunlar"]
    )
    expect(tool.page.locator(".facts dd:visible")).to_have_text(
        ["Site haritası", "2", "373 bayt", "Yok"]
    )

    tool.open(bad_priorities(1500))
    tool.click("Bul ve değiştir")
    messages = set()
    for language, entries in [("en", "1,500"), ("tr", "1.500"), ("da", "1.500")]:
        switch.select_option(language)
        tool.wait()
        words = {key: forms[0] for key, forms in catalogue(language).items()}
        expect(tool.page.get_by_test_id("entries")).to_have_text(entries)
        expect(tool.page.get_by_placeholder(words["search.find"], exact=True)).to_be_visible()
        expect(tool.editor).to_have_attribute("aria-label", words["editor.label"])
        expect(tool.page.get_by_text(words["help.protocol"])).to_be_visible()
        expect(tool.findings.locator(".correction button").first).to_have_text(words["fix.safe"])
        assert tool.page.title() == words["page.title"]
        messages.add(tool.findings.locator(".message").first.inner_text())
    assert len(messages) == 3
    assert tool.text == bad_priorities(1500)


@pytest.mark.parametrize("scheme", ["http", "file"])
def test_the_switch_writes_the_language_into_the_address(visit, server, built_page, scheme):
    address = server.address if scheme == "http" else built_page.as_uri()
    page = visit(f"{address}?from=mail&lang=tr#help").page
    expect(page.get_by_test_id("language")).to_have_value("tr")
    steps = page.evaluate("history.replaceState({ mine: 1 }, ''), history.length")
    page.get_by_test_id("language").select_option("da")
    expect(page).to_have_url(f"{address}?from=mail&lang=da#help")
    assert page.evaluate("[history.state, history.length]") == [{"mine": 1}, steps]
    page.reload()
    expect(page.get_by_test_id("language")).to_have_value("da")


@pytest.mark.parametrize("way", ["button", "browser"])
def test_a_copy_opens_in_the_language_in_which_it_was_saved(visit, tmp_path, way):
    def save_in(language, tool):
        tool.wait()
        tool.page.get_by_test_id("language").select_option(language)
        path = tmp_path / f"{language}.html"
        if way == "button":
            path.write_bytes(tool.download(tool.page.locator("#save-offline").click)[1])
        else:
            path.write_text(tool.page.content(), "utf-8")
        return path.as_uri()

    def opened(address, verdict):
        tool = visit(address, locale="da-DK")
        tool.wait()
        expect(tool.verdict).to_have_text(verdict)
        return tool

    turkish = save_in("tr", visit())
    english = save_in("en", opened(turkish, "Geçerli"))
    opened(english, "Valid")
    opened(f"{english}?lang=tr", "Geçerli")
