"""From a checked text to the outside: options, reports, splitting and the steps to publish."""

import csv
import gzip
import io
import zipfile

import pytest
from playwright.sync_api import expect

import sitemapcore
from tests.browser.validator import EXAMPLE, index, loc, sitemap

BROKEN = sitemap(f"{loc('a')}<changefreq>haftalık</changefreq>", loc("b"))
OVERSIZE = sitemap(*map(loc, range(50_001)))


def rows(data):
    return list(csv.reader(io.StringIO(data.decode("utf-8-sig"))))


def test_the_address_turns_on_the_scope_rules(tool):
    tool.open_options()
    address = tool.page.get_by_label("Where the sitemap is published")
    address.fill("sitemap.xml")
    expect(address).to_have_attribute("aria-invalid", "true")
    expect(tool.page.locator("#options > summary")).to_contain_text("The address is ignored")

    address.fill("https://www.example.com/sitemap.xml")
    assert tool.rules() == ["scope-origin"]
    expect(tool.verdict).to_have_text("Not valid")
    tool.page.get_by_label("Cross-submitted").check()
    assert (tool.rules(), tool.values("errors")) == (["scope-origin"], [0])
    expect(tool.findings).to_contain_text("Sitemap: https://www.example.com/sitemap.xml")


def test_robots_txt_is_checked_with_the_sitemap(tool):
    robots = tool.open_options()
    robots.fill("User-agent: *\nDisallow: /catalog\nSite-map: https://example.com/sitemap.xml")
    expect(tool.group("robots-blocks-url")).to_contain_text("Line 10,")
    expect(robots.locator(".cm-lintRange-warning")).to_contain_text("Site-map")
    tool.click("About the rule robots-sitemap-typo")
    expect(tool.page.get_by_role("dialog").locator("[open]")).to_contain_text("robots-sitemap-typo")
    tool.press("Escape")
    tool.page.locator("#robots-findings .warning").get_by_role("button", name="Fix").last.click()
    expect(robots).to_contain_text("Sitemap: https")
    robots.press("ControlOrMeta+z")
    expect(robots).to_contain_text("Site-map: https")
    assert tool.text == EXAMPLE


def test_the_reports(tool):
    tool.open(BROKEN, "shop.xml")
    name, findings = tool.download(lambda: tool.choose("Findings as CSV"))
    assert name == "shop-findings.csv"
    _, finding = rows(findings)
    assert "changefreq-invalid" in finding
    assert "haftalık" in " ".join(finding)

    _, first, second = rows(tool.download(lambda: tool.choose("Addresses as CSV"))[1])
    assert {"https://example.com/a", "haftalık"} <= set(first)
    assert "https://example.com/b" in second

    tool.choose("Copy a Markdown summary")
    assert "haftalık" in tool.clipboard


def test_copying_the_text(tool):
    tool.open(BROKEN)
    tool.choose("Copy the text")
    assert tool.clipboard == BROKEN


@pytest.mark.parametrize("packed", [False, True])
def test_an_oversize_file_is_split_into_a_zip(tool, packed):
    expect(tool.button("Download zip")).to_be_hidden()
    tool.open(OVERSIZE)
    expect(tool.page.get_by_label("Folder where")).to_have_value("https://example.com/")
    tool.page.get_by_label("Compress the files").set_checked(packed)
    archive = zipfile.ZipFile(io.BytesIO(tool.download(tool.button("Download zip").click)[1]))
    reports = [sitemapcore.check(archive.read(name)) for name in archive.namelist()]
    assert all(report.valid for report in reports)
    assert sorted(report.kind for report in reports) == ["index", "sitemap", "sitemap"]
    assert sum(report.entries for report in reports if report.kind == "sitemap") == 50_001
    unpacked = [gzip.decompress(archive.read(n)) for n in archive.namelist() if n.endswith(".gz")]
    assert bool(unpacked) == packed
    assert {member.external_attr >> 16 for member in archive.infolist()} == {0o100644}


def test_a_typed_folder_does_not_outlive_its_site(tool):
    folder = tool.page.get_by_label("Folder where")
    tool.open(OVERSIZE)
    folder.fill("https://example.com/maps/")
    tool.put_cursor_before("</loc>")
    tool.press("x")
    tool.wait()
    expect(folder).to_have_value("https://example.com/maps/")
    tool.open(OVERSIZE.replace("example.com", "example.org"))
    expect(folder).to_have_value("https://example.org/")


def test_a_note_that_comes_with_a_download_stays_on_screen(visit):
    tool = visit()
    tool.wait()
    tool.open(sitemap(loc("a")))
    add_a_note = """() => {
        const post = postMessage.bind(self);
        self.postMessage = (message) => {
            if (message.value?.bytes) message.value.note = "Mind the folder.";
            post(message);
        };
    }"""
    tool.page.workers[-1].evaluate(add_a_note)
    tool.page.clock.install()
    assert tool.report()["files"]
    tool.page.clock.run_for("10:00")
    expect(tool.notice.locator(".warning")).to_have_text("Mind the folder.")
    expect(tool.notice.locator(".warning")).to_be_in_viewport()


def test_a_refusal_to_split_is_explained(tool):
    tool.open(OVERSIZE.replace("/7</loc>", "/7"))
    tool.click("Download zip")
    expect(tool.notice.locator(".error")).to_contain_text("XML")


def test_the_steps_to_publish_come_with_a_pass_only(tool):
    steps = tool.page.locator("#publish")
    expect(steps.get_by_role("link")).to_have_count(3)
    expect(steps).to_contain_text("Google and Bing have retired it")
    tool.open(EXAMPLE.replace("example.com", "example.org"))
    tool.click("Copy the line")
    assert tool.clipboard == "Sitemap: https://example.org/sitemap.xml"
    tool.open(BROKEN)
    expect(steps).to_be_hidden()


def test_what_is_not_checked_unfolds_and_leads_to_the_options(tool):
    sentences = tool.page.locator("#not-checked-list li")
    expect(sentences.first).to_be_hidden()
    tool.findings.get_by_text("Not checked", exact=True).click()
    expect(tool.findings.get_by_text("Couldn’t fetch")).to_be_visible()
    expect(sentences).to_have_count(3)
    tool.click("Paste robots.txt")
    tool.paste("User-agent: *")
    tool.click("Give the sitemap’s address")
    tool.paste("https://example.com/sitemap.xml")
    expect(sentences).to_have_count(1)
    buttons = tool.page.locator("#not-checked").get_by_role("button")
    expect(buttons).to_have_text(["Open the site’s folder…", "Steps to try"])
    with tool.page.expect_file_chooser() as chooser:
        buttons.first.click()
    assert chooser.value.element.get_attribute("data-testid") == "folder-input"


def published(tool):
    """The address to upload to, and whether it is called a guess."""
    tool.wait()
    expect(tool.page.get_by_text("Ready to publish", exact=True)).to_be_visible()
    sentence = tool.page.locator("#publish-upload").inner_text()
    return tool.page.locator("#publish-address").inner_text(), "guess" in sentence


@pytest.mark.parametrize(
    ("name", "content", "path"),
    [
        ("shop pages.xml", EXAMPLE, "shop%20pages.xml"),
        ("posts.xml.gz", gzip.compress(EXAMPLE.encode()), "posts.xml.gz"),
        ("urls.txt", "https://example.com/a\nhttps://example.com/b", "urls.txt"),
        ("urls.gz", gzip.compress(b"https://example.com/a\nhttps://example.com/b"), "urls.txt.gz"),
    ],
    ids=["sitemap", "gzip", "text", "packed text"],
)
def test_the_address_is_guessed_from_the_name(tool, name, content, path):
    tool.open(content, name)
    assert published(tool) == (f"https://example.com/{path}", True)


def test_a_file_of_an_index_goes_where_it_is_listed(tool):
    tool.open_set({"a.xml": sitemap(loc("maps/a")), "all.xml": index("maps/a.xml")})
    assert published(tool) == ("https://example.com/maps/a.xml", False)
    expect(tool.button("Copy the line")).to_be_hidden()
    tool.click("all.xml No errors or warnings")
    assert published(tool) == ("https://example.com/maps/all.xml", True)
    expect(tool.button("Copy the line")).to_be_visible()


def test_the_given_address_is_for_one_file_only(tool):
    tool.open_options()
    tool.page.get_by_label("Where the sitemap is").fill("https://example.com/b.xml")
    assert published(tool) == ("https://example.com/b.xml", False)
    tool.open_set({"a.xml": EXAMPLE, "b.xml": EXAMPLE})
    assert published(tool) == ("https://example.com/a.xml", True)
    tool.click("b.xml No errors or warnings")
    assert published(tool) == ("https://example.com/b.xml", False)


def test_an_index_is_ready_only_with_its_sitemaps(tool):
    tool.open(index("a.xml"), "index.xml")
    expect(tool.verdict).to_contain_text("One listed sitemap is not among the files")
    expect(tool.page.locator("#verdict")).to_have_class("verdict info")
    expect(tool.page.locator("#publish")).to_be_hidden()
    tool.open_set({"a.xml": EXAMPLE}, "#add-input")
    expect(tool.verdict).to_have_text("Valid")
    tool.click("index.xml No errors or warnings")
    assert published(tool) == ("https://example.com/index.xml", True)


def test_a_line_that_robots_txt_has_is_not_asked_for(tool):
    tool.open_set({"map.xml": EXAMPLE, "robots.txt": "Sitemap: https://example.com/map.xml"})
    assert published(tool) == ("https://example.com/map.xml", False)
    expect(tool.button("Copy the line")).to_be_hidden()
    expect(tool.page.get_by_role("link", name="Google Search Console")).to_be_visible()


def test_a_site_s_address_is_not_taken_for_the_sitemap_s(tool):
    tool.open_options()
    tool.page.get_by_label("Where the sitemap is").fill("https://example.com")
    assert published(tool) == ("https://example.com/sitemap.xml", True)
    assert tool.rules() == []


def test_nothing_is_ready_while_an_unrelated_file_fails(tool):
    tool.open_set({"a.xml": EXAMPLE, "b.xml": BROKEN})
    expect(tool.verdict).to_have_text("Not valid")
    expect(tool.page.locator("#publish")).to_be_hidden()


def test_robots_txt_counts_in_the_headline(tool):
    robots = tool.open_options()
    line, blocking = "https://example.com/sitemap.xml", "User-agent: *\nDisallow: /sitemap"
    for address, text, title, detail, ready in [
        ("", f"Sitemap: {line}", "Valid", "No errors or warnings", True),
        ("", "User-agent: *\nDisallow: /sitemaps/", "Valid", "No errors or warnings", True),
        ("", f"Site-map: {line}", "Valid, with warnings", "1 warning in robots.txt", True),
        ("", "Sitemap: /a.xml", "Not valid", "1 error in robots.txt", False),
        ("", blocking, "Valid, with warnings", "1 warning in robots.txt", False),
        (line, blocking, "Not valid", "1 error in robots.txt", False),
    ]:
        tool.page.get_by_label("Where the sitemap is").fill(address)
        robots.fill(text)
        expect(tool.page.locator(".verdict-words > *")).to_have_text([title, detail])
        expect(tool.page.locator("#publish")).to_be_visible(visible=ready)
    expect(tool.page.locator("#blocked")).to_contain_text(line)


def test_the_ping_address_is_encoded(tool):
    encoded = "https%3A%2F%2Fexample.com%2Fsitemap.xml"
    tool.page.get_by_text("For an engine that still takes pings").click()
    for endpoint, expected in {
        "https://s.example/ping": f"https://s.example/ping?sitemap={encoded}",
        "https://s.example/ping?key=1": f"https://s.example/ping?key=1&sitemap={encoded}",
        "https://s.example/ping?url=": f"https://s.example/ping?url={encoded}",
        "javascript:alert(1)": "",
    }.items():
        tool.page.get_by_label("ping endpoint").fill(endpoint)
        expect(tool.page.locator("#ping-address")).to_have_text(expected)
