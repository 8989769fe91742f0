"""An owner's and a consultant's work on a whole site, from its files to what they save."""

import gzip
import io
import zipfile
from datetime import date

from playwright.sync_api import expect

from sitemapcore import check_site
from tests.browser.validator import index, loc, sitemap
from tests.samples import SITE, zipped
from tests.test_built_pages import NOINDEX, page
from tests.test_recordings import recording, to

PAGES = dict.fromkeys(["index.html", "a.html", "blog/b.html", "blog/c.html", "blog/d.html"], page())


def listing(*names):
    return sitemap(*map(loc, names))


def unzipped(content):
    archive = zipfile.ZipFile(io.BytesIO(content))
    return {name: archive.read(name) for name in archive.namelist()}


def findings_with(pages, sitemaps):
    files = {name: text.encode() for name, text in pages.items()} | sitemaps
    return [finding.rule for finding in check_site(files).findings]


def test_a_folder_without_a_sitemap_gets_one(tool):
    tool.open(zipped(PAGES), "site.zip")
    expect(tool.verdict).to_have_text("site.zip has no sitemap")
    tool.page.get_by_label("The address at which the site is published").fill("example.com")
    tool.click("Create a sitemap")
    expect(tool.verdict).to_have_text("5 of 5 listed pages can be indexed.")
    assert findings_with(PAGES, {"sitemap.xml": tool.saved()}) == []
    tool.click("Undo")
    expect(tool.button("Create a sitemap")).to_be_visible()


def test_unlisted_pages_are_added_singly_and_by_folder(tool):
    tool.open(zipped(PAGES | {"sitemap.xml": listing("", "a.html")}), "site.zip")
    tool.group("page-not-listed").get_by_text("Choose pages").click()
    tool.click(f"Add {SITE}/blog/c.html")
    tool.click("Add 2 pages")
    expect(tool.verdict).to_have_text("5 of 5 listed pages can be indexed.")
    assert tool.text == listing("", "a.html", "blog/c.html", "blog/b.html", "blog/d.html")


def test_a_child_without_a_page_to_list_is_dropped_and_the_site_saved(tool):
    pages = PAGES | dict.fromkeys(["x.html", "y.html"], page(NOINDEX))
    sitemaps = {"sitemap.xml": index("1.xml", "2.xml"), "2.xml": listing("x.html", "y.html")}
    tool.open(zipped(pages | sitemaps | {"1.xml": listing(*PAGES)}), "site.zip")
    tool.click("Remove 2 entries")
    tool.click("Drop the file and its entries")
    expect(tool.names).to_have_text(["sitemap.xml", "1.xml"])
    saved = unzipped(tool.download(lambda: tool.choose("Download all open files as a zip"))[1])
    assert (sorted(saved), findings_with(pages, saved)) == (["1.xml", "sitemap.xml"], [])
    tool.click("Undo")
    expect(tool.names).to_have_count(3)
    assert tool.text == sitemaps["sitemap.xml"]


def test_a_removal_that_also_empties_a_child_is_one_undo_step(tool):
    files = {"sitemap.xml": index("1.xml", "2.xml"), "1.xml": listing("a", "old/b")}
    tool.open_set(files | {"2.xml": listing("old/c")})
    tool.page.get_by_role("tab", name="Addresses").click()
    tool.page.locator("#address-filter").fill("/old/")
    tool.click("Remove 2 entries")
    tool.click("Drop the file and its entries")
    for button, entries in [("Undo", "3 of 3"), ("Redo", "1 of 1")]:
        tool.wait()
        tool.click(button)
        tool.page.locator("#address-filter").fill("")
        expect(tool.page.locator("#addresses-count")).to_contain_text(entries)


def test_a_gzipped_twin_is_saved_with_its_sitemap(tool):
    text = listing(*PAGES).replace("</url>", "<priority>0,5</priority></url>", 1)
    twins = {"sitemap.xml": text, "sitemap.xml.gz": gzip.compress(text.encode())}
    tool.open(zipped(PAGES | twins), "site.zip")
    tool.click("Fix all safe (1)")
    saved = unzipped(tool.download(lambda: tool.click("Save changed files (1)"))[1])
    assert saved["sitemap.xml"] == gzip.decompress(saved["sitemap.xml.gz"]) == tool.text.encode()


def test_rules_join_the_open_site_and_the_host_can_be_chosen(tool):
    tool.open(zipped(PAGES | {"sitemap.xml": listing(*PAGES)}), "site.zip")
    tool.open("/a.html /blog/b.html 301\n", "_redirects")
    assert tool.rules() == []
    tool.page.get_by_text("Options: host,").click()
    tool.page.get_by_label("Host", exact=True).select_option("cloudflare")
    expect(tool.group("page-redirects")).to_contain_text("5")
    expect(tool.group("page-redirects")).to_contain_text("in _redirects on line 1")
    tool.click("Stop using")
    expect(tool.group("page-redirects")).not_to_contain_text("_redirects")


def test_a_recording_is_made_in_steps_and_opened_as_a_site(tool):
    first = {"/robots.txt": "", "/sitemap.xml": listing("a", "b", "c")}
    tool.open(recording(first), "sitemaps.warc.gz")
    expect(tool.verdict).to_have_text("3 listed pages could not be checked.")
    expect(tool.page.locator("#record-command")).to_be_visible()
    expect(tool.page.locator("#record-command")).to_contain_text("--warc-file=pages ")
    name, lines = tool.download(lambda: tool.click("Save pages.txt"))
    assert (name, lines.decode().split()) == ("pages.txt", [f"{SITE}/{path}" for path in "abc"])
    answers = {"/a": page(), "/b": to("/a"), "/c": (404, "", {})}
    tool.open_set({"pages.warc.gz": recording(answers)}, "#add-input")
    expect(tool.verdict).to_contain_text("2 of 3 listed pages can be indexed.")
    assert tool.rules() == ["page-redirects", "page-missing", "robots-no-sitemap"]
    name, report = tool.download(lambda: tool.choose("Report for a client (HTML)"))
    assert name == f"example.com-sitemap-report-{date.today()}.html"
    assert b"2 of 3 listed pages can be indexed." in report and b"hush" not in report


def test_exports_are_looked_up_and_followed_through_a_relaunch(tool):
    site = PAGES | {"sitemap.xml": listing(*PAGES), "_redirects": "/old /a.html\n"}
    tool.open(zipped(site), "site.zip")
    tool.page.get_by_role("tab", name="Addresses").click()
    tool.page.locator("#look-up > summary").click()
    rows = "".join(f"{SITE}/{name},1\n" for name in ("a.html#faq", "old", "gone", "logo.png"))
    export = {"Sider.csv": f"Topsider,Klik\n{rows}", "Lande.csv": "Land,Klik\nDanmark,4\n"}
    tool.open_set({"export.zip": zipped(export)}, "#look-up-input")
    expect(tool.page.locator("#look-up-summary")).to_have_text("Listed: 1. Not listed: 2.")
    expect(tool.page.locator("#look-up-left-out")).to_contain_text("2 rows were left out")
    tool.click("Compare with these")
    expect(tool.page.locator("#changes-headline")).to_contain_text("1 of 3 old addresses is lost.")
    tool.page.get_by_label("Kind of change").select_option("lost")
    expect(tool.page.locator("#change-table bdi")).to_have_text([f"{SITE}/gone"])
    _, table = tool.download(tool.page.locator("#changes-export").click)
    assert [row.split(",")[6] for row in table.decode().splitlines()[1:]] == ["no-rule"]


def test_a_later_recording_of_the_same_site_joins_the_earlier_ones(tool):
    pages = {"/robots.txt": f"Sitemap: {SITE}/sitemap.xml", "/a": page(), "/b": page()}
    tool.open(recording(pages | {"/sitemap.xml": (403, "", {})}), "sitemaps.warc.gz")
    assert tool.rules() == ["sitemap-not-served"]
    expect(tool.page.locator("#record-command")).to_contain_text("--warc-file=sitemaps-2 ")
    tool.open(recording({"/sitemap.xml": listing("a", "b")}), "sitemaps-2.warc.gz")
    expect(tool.verdict).to_have_text("2 of 2 listed pages can be indexed.")
    expect(tool.page.locator("#publish")).not_to_contain_text("Upload")
    assert tool.download(lambda: tool.click("Save pages.txt"))[1].split() == [
        f"{SITE}/{path}".encode() for path in "ab"
    ]
    tool.open(recording({"https://example.net/sitemap.xml": (403, "", {})}), "other.warc.gz")
    expect(tool.page.locator("#record-command")).not_to_contain_text(SITE)


def test_the_first_command_is_for_the_site_that_was_typed(tool):
    tool.page.locator("#where-open").click()
    tool.page.locator("#where-site").fill("tea.example.org")
    expect(tool.page.locator("#record-command")).to_contain_text(
        '"https://tea.example.org/robots.txt" "https://tea.example.org/sitemap.xml"'
    )
    tool.page.locator("#where-site").fill("")


def report_for_client(tool):
    tool.page.locator(".tabs summary").click()
    return tool.download(tool.page.locator("#report-html").click)[1].decode()


def test_the_clients_report_says_that_a_folder_has_no_sitemap(tool):
    tool.open(zipped(PAGES), "site.zip")
    expect(tool.verdict).to_have_text("site.zip has no sitemap")
    assert "Search engines find its 5 pages only by following links." in report_for_client(tool)


def test_the_clients_report_has_the_losses_of_an_open_comparison(tool):
    tool.open(zipped(PAGES | {"sitemap.xml": listing("", "a.html")}), "site.zip")
    tool.page.get_by_role("tab", name="Addresses").click()
    tool.hand_over({"old.xml": listing("", "a.html", "b.php")}, "#compare-file-input")
    expect(tool.page.locator("#changes-headline")).to_contain_text("1 of 3")
    report = report_for_client(tool)
    assert '<p class="lead">1 of 3 old addresses is lost.</p>' in report
    assert f"<td>{SITE}/b.php</td><td>404</td>" in report


def test_the_findings_of_an_added_recording_are_shown_from_the_first(tool):
    names = ["a", "b", "c", "d"]
    tool.open(recording({"/robots.txt": "", "/sitemap.xml": listing(*names)}), "sitemaps.warc.gz")
    add = tool.button("Add pages.warc.gz…")
    tool.page.locator("#fetch-steps").scroll_into_view_if_needed()
    assert tool.findings.evaluate("panel => panel.scrollTop") > 0
    answers = {"/a": page(), "/b": to("/a"), "/c": (404, "", {}), "/d": page(NOINDEX)}
    with tool.page.expect_file_chooser() as chooser:
        add.click()
    content = {
        "name": "pages.warc.gz",
        "mimeType": "application/gzip",
        "buffer": recording(answers),
    }
    chooser.value.set_files(content)
    expect(tool.verdict).to_contain_text("2 of 4")
    assert tool.findings.evaluate("panel => panel.scrollTop") == 0
