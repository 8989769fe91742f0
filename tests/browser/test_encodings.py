"""Files that are not UTF-8, and converting them."""

import pytest
from playwright.sync_api import expect

from tests.browser.validator import loc, sitemap

TURKISH = sitemap(f"{loc('a')}<!-- ışık -->")


def preview(tool):
    return tool.page.locator("#converted-lines li")


def test_other_encodings_cannot_be_edited_or_saved(tool):
    tool.open(TURKISH.replace("/a", "/a&").encode("cp1254"))
    assert "encoding-not-utf8" in tool.rules()
    shown = tool.text
    tool.editor.click()
    tool.press("x", "Enter", "Backspace")
    tool.paste("x")
    assert tool.text == shown
    for control in ["#format", "#download", "#download-gzip", "#copy", "#fix-all"]:
        expect(tool.page.locator(control)).to_be_disabled()
    expect(tool.findings.locator(".correction:visible")).to_have_count(0)
    tool.press("ControlOrMeta+s")
    expect(tool.notice).to_contain_text("no text to save")


@pytest.mark.parametrize(
    ("words", "codec", "declared", "offered"),
    [
        ("ışık", "cp1254", "windows-1254", "windows-1254"),
        ("ışık", "cp1254", "ISO-8859-9", "windows-1254"),
        ("φως", "iso-8859-7", "ISO-8859-7", "iso-8859-7"),
        ("站点地图和网页", "gbk", "GB2312", "gbk"),
        ("CAFÉ’s smørrebrød", "cp1252", "UTF-8", "windows-1252"),
        ("ışık", "utf-16", "UTF-16", "utf-16le"),
        ("ışık", "utf-16-be", "UTF-16", "utf-16be"),
    ],
)
def test_converting_rewrites_the_declaration_too(tool, words, codec, declared, offered):
    text = TURKISH.replace("ışık", words).replace("\n", "\r\n")
    tool.open(text.replace("UTF-8", declared).encode(codec))
    assert "encoding-not-utf8" in tool.rules()
    expect(tool.page.get_by_label("Encoding of the file")).to_have_value(offered)
    expect(preview(tool).first).to_contain_text("Line 3")
    expect(preview(tool).locator("code")).to_have_text(words.split())
    tool.click("Convert to UTF-8")
    assert (tool.rules(), tool.saved()) == ([], text.encode())
    tool.press("ControlOrMeta+z")
    assert "encoding-not-utf8" in tool.rules()


def test_the_preview_follows_the_choice(tool):
    tool.open(sitemap(*(f"{loc(n)}<!-- ışık -->" for n in range(9))).encode("cp1254"))
    expect(tool.page.locator("#conversion")).to_contain_text("9 lines change")
    expect(preview(tool).first).to_contain_text("ýþýk")
    tool.page.get_by_label("Encoding of the file").select_option("windows-1254")
    expect(preview(tool).first).to_contain_text("ışık")


def test_the_preview_shows_each_letter_however_far_down_it_first_comes(tool):
    words = [*["göl", "üzüm", "çay"] * 20, "ılık", "şeker", "dağ", "şiş"]
    tool.open(sitemap(*(loc(f"{n}/{word}") for n, word in enumerate(words))).encode("cp1254"))
    samples = preview(tool).locator("code")
    expect(samples).to_have_text(["göl", "üzüm", "çay", "ýlýk", "þeker", "dað"])
    tool.page.get_by_label("Encoding of the file").select_option("windows-1254")
    expect(samples).to_have_text(["göl", "üzüm", "çay", "ılık", "şeker", "dağ"])


def test_without_a_declared_encoding_the_language_chooses(visit):
    tool = visit(locale="tr")
    tool.wait()
    tool.open(TURKISH.encode("cp1254"))
    expect(tool.page.locator("#encoding")).to_have_value("windows-1254")
    tool.open(TURKISH.replace('="UTF-8"', " = 'koi8-r'").encode("cp1254"))
    expect(tool.page.locator("#encoding")).to_have_value("koi8-r")


@pytest.mark.parametrize("bom", ["", "\ufeff"])
def test_a_stray_byte_is_mended_and_the_rest_is_kept(tool, bom):
    text = bom + sitemap(f"{loc('a')}<!-- ışık 😀 -->", f"{loc('b')}<!-- 日本é語 -->")
    tool.open(text.encode().replace("é".encode(), b"\xe9"))
    expect(preview(tool)).to_contain_text(["日本é語"])
    expect(preview(tool)).to_have_count(1)
    tool.click("Convert to UTF-8")
    assert (tool.values("errors"), tool.saved()) == ([0], text.encode())


@pytest.mark.parametrize("lead", ["\ufeff", "\ufeff\ufeff", "\n\ufeff"])
def test_a_bom_before_text_in_another_encoding_stays_a_bom(tool, lead):
    text = sitemap(f"{loc('a')}<!-- æøå æøå -->")
    tool.open(lead.encode() + text.encode("cp1252"))
    expect(preview(tool)).to_have_count(1)
    tool.click("Convert to UTF-8")
    assert tool.text == lead + text


def test_utf8_among_many_stray_bytes_is_kept_on_request(tool):
    text = sitemap(f"{loc('a')}<!-- ş -->", f"{loc('b')}<!-- æøå -->")
    tool.open(text.encode().replace("æøå".encode(), "æøå".encode("cp1252")))
    tool.page.get_by_label("Convert only the stray bytes").check()
    tool.click("Convert to UTF-8")
    assert tool.text == text


def test_an_encoding_that_does_not_fit_cannot_be_chosen(tool):
    tool.open(b"<urlset>\xff</urlset>")
    tool.page.get_by_label("Encoding of the file").select_option("shift_jis")
    expect(tool.page.locator("#conversion")).to_contain_text("not valid shift_jis")
    expect(tool.button("Convert to UTF-8")).to_be_disabled()
