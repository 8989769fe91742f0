"""Opening files: gzip, sets and the size limit."""

import gzip

import pytest
from playwright.sync_api import expect

from sitemapcore.limits import MAX_INPUT_BYTES
from tests.browser.validator import EXAMPLE, index, loc, sitemap

TURKISH = sitemap(f"{loc('a')}<!-- ışık -->")


def drop(tool, name, text, onto):
    transfer = tool.page.evaluate_handle(
        """([name, text]) => {
            const transfer = new DataTransfer();
            transfer.items.add(new File([text], name));
            return transfer;
        }""",
        [name, text],
    )
    tool.editor.dispatch_event("dragover", {"dataTransfer": transfer})
    expect(tool.page.locator("#drop")).to_be_visible()
    onto.dispatch_event("drop", {"dataTransfer": transfer})
    expect(tool.page.locator("#drop")).to_be_hidden()
    tool.wait()


def test_gzip_in_and_out(tool):
    tool.open(gzip.compress(TURKISH.encode()), "pages.xml.gz")
    assert (tool.text, tool.values("size")) == (TURKISH, [len(TURKISH.encode())])
    name, packed = tool.download(lambda: tool.choose("Download the file"))
    assert (name, gzip.decompress(packed)) == ("pages.xml.gz", TURKISH.encode())
    unpacked = tool.download(lambda: tool.choose("Download unpacked"))
    assert unpacked == ("pages.xml", TURKISH.encode())


def test_an_empty_file_gets_its_finding_and_a_cleared_editor_no_verdict(tool):
    tool.open("", "empty.xml")
    expect(tool.verdict).to_have_text("Not valid")
    assert tool.rules() == ["file-empty"]
    tool.click("Clear")
    expect(tool.verdict).to_have_text("Nothing to check")


@pytest.mark.parametrize("name", ["pages.xml.gz", "pages.xml"])
def test_ctrl_s_packs_a_file_that_came_packed(tool, name):
    tool.open(gzip.compress(TURKISH.encode()), name)
    tool.put_cursor_before("</loc>")
    tool.press("b")
    saved_as, packed = tool.download(lambda: tool.press("ControlOrMeta+s"))
    assert (saved_as, gzip.decompress(packed).decode()) == (name, TURKISH.replace("/a<", "/ab<"))


def test_a_pasted_text_sitemap_is_saved_as_txt(tool):
    tool.editor.click()
    tool.paste("https://example.com/a\nhttps://example.com/b\n")
    assert tool.values("kind") == ["text"]
    assert [file["name"] for file in tool.report()["files"]] == ["sitemap.xml"]
    assert tool.download(lambda: tool.choose("Download the file"))[0] == "sitemap.txt"
    assert tool.download(lambda: tool.choose("Download as gzip"))[0] == "sitemap.txt.gz"
    expect(tool.page.locator("#publish-address")).to_have_text("https://example.com/sitemap.txt")


def test_a_large_file_is_saved_as_it_was_opened(tool):
    large = sitemap(*(loc(f"{n:0>200}") for n in range(40_000))).replace("\n", "\r\n").encode()
    tool.open(large)
    assert tool.values("entries", "size") == [40_000, len(large)]
    assert tool.saved() == large


def test_opening_a_file_can_be_undone(tool):
    tool.open(TURKISH)
    tool.click("Undo")
    assert (tool.text, tool.values("entries")) == (EXAMPLE, [2])


def test_a_dropped_file_replaces_the_text_or_joins_it(tool):
    drop(tool, "index.xml", index("a.xml"), onto=tool.editor)
    assert (tool.text, tool.values("kind")) == (index("a.xml"), ["index"])
    drop(tool, "a.xml", TURKISH, onto=tool.page.locator("#drop-add"))
    expect(tool.page.locator("#files bdi")).to_have_text(["index.xml", "a.xml"])


def test_a_damaged_archive_is_read_only(tool):
    tool.open(gzip.compress(EXAMPLE.encode())[:-40], "cut.xml.gz")
    assert tool.rules() == ["file-compression"]
    expect(tool.editor).to_have_attribute("aria-readonly", "true")
    expect(tool.button("Convert to UTF-8")).to_be_hidden()


@pytest.mark.parametrize("name", ["huge.xml", "bomb.xml.gz"])
def test_more_than_128_mib_is_refused_and_the_text_stays(tool, tmp_path, name):
    content = b" " * (MAX_INPUT_BYTES + 1)
    path = tmp_path / name
    path.write_bytes(gzip.compress(content, 1) if name.endswith(".gz") else content)
    tool.page.get_by_test_id("file-input").set_input_files(path)
    tool.wait()
    expect(tool.notice).to_contain_text(f"{name} was not opened")
    expect(tool.notice).to_contain_text("128")
    assert (tool.text, tool.values("entries", "errors")) == (EXAMPLE, [2, 0])


def test_a_paste_of_more_than_128_mib_is_refused(tool):
    paste = """(editor, length) => {
        const clipboardData = new DataTransfer();
        clipboardData.setData("text/plain", "x".repeat(length));
        editor.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
    }"""
    tool.editor.focus()
    tool.editor.evaluate(paste, MAX_INPUT_BYTES + 1)
    expect(tool.notice).to_contain_text("128 MiB")
    assert tool.text == EXAMPLE

    tool.open(TURKISH)
    tool.editor.focus()
    tool.editor.evaluate(paste, MAX_INPUT_BYTES)
    expect(tool.notice).to_contain_text("128 MiB")
    assert tool.text == TURKISH


def test_a_set_has_a_verdict_for_each_file_and_a_total(tool):
    children = {"a.xml": sitemap(loc("one"), loc("two")), "b.xml": sitemap(loc("two"))}
    tool.open_set({"index.xml": index("a.xml", "b.xml", "absent.xml"), **children})
    total = tool.page.locator("#verdict")
    expect(total).to_contain_text("1 warning in 1 of 3 files")
    expect(tool.page.locator("#site-note")).to_contain_text("as one set")
    assert tool.values("kind", "errors") == ["index", 0]
    expect(tool.findings).to_contain_text("absent.xml")

    tool.click("b.xml 1 warning")
    assert tool.values("warnings") == [1]
    tool.click("a.xml No errors or warnings")
    tool.put_cursor_before("two")
    tool.press("x")
    expect(total).to_contain_text("No errors or warnings")
    assert [file["name"] for file in tool.report()["files"]] == ["index.xml", "a.xml", "b.xml"]

    tool.click("Close a.xml")
    expect(total).to_contain_text("2 files")
    tool.click("Undo")
    assert (tool.text, tool.values("entries")) == (sitemap(loc("one"), loc("xtwo")), [2])


def test_a_valid_index_does_not_pass_for_its_broken_file(tool):
    tool.open_set({"index.xml": index("a.xml"), "a.xml": sitemap(loc("a&b"))})
    expect(tool.verdict).to_have_text("Not valid")
    expect(tool.page.get_by_text("Ready to publish")).to_be_hidden()


def test_files_without_an_index_are_judged_one_by_one(tool):
    tool.open(sitemap(loc("a")))
    tool.open_set({"other.xml": EXAMPLE}, chooser="#add-input")
    expect(tool.page.locator("#verdict")).to_contain_text("No errors or warnings")
    expect(tool.page.locator("#site-note")).to_contain_text("2 files are in no open index")


def test_hostile_names_and_values_stay_text(tool):
    markup = "<img src=x onerror=alert(1)>"
    value = f"<changefreq><![CDATA[{markup}\u202eevil]]></changefreq>"
    tool.open(sitemap(loc("a") + value), f"{markup}\u202elmx.exe")
    expect(tool.page.locator("#file-name")).to_have_text(f"{markup}[U+202E]lmx.exe")
    expect(tool.group("changefreq-invalid")).to_contain_text("<img src=x")
    expect(tool.editor.locator(".character-name")).to_have_text("U+202E")
    expect(tool.page.locator("img[src]")).to_have_count(0)
    assert "\u202e" not in tool.page.locator("body").inner_text()
