"""The report for a client, in HTML and in Markdown."""

import re
from datetime import date

import pytest
from lxml import html

from sitemapcore.reference.facts import rules
from sitemapcore.reference.texts import client_wording
from sitemapcore.report.client import as_html, as_markdown
from sitemapcore.report.ignoring import Ignoring
from sitemapcore.report.summary import summarise
from sitemapcore.wording.catalogue import LANGUAGES, catalogue
from tests.command import write
from tests.samples import ENGLISH, checked_set, index, paths, url, urlset
from tests.test_built_pages import NOINDEX, page, site

pytestmark = pytest.mark.usefixtures("empty_folder")

MARKUP = ["<img src=x>", "[a](b)", "![a](b)", "`a`", "**a**", "a|b", "@name", "#1", "&lt;"]
TWICE = "<lastmod>x</lastmod><priority>2</priority><priority>3</priority>"
SHOP = {
    "sitemap.xml": index("/a.xml", "/b.xml"),
    "a.xml": urlset(url("/a#b"), *(url(path, "<priority>2</priority>") for path in paths(30))),
    "b.xml": urlset(url("/b", TWICE)),
}


def summary_of(files, words=ENGLISH):
    return summarise(files, words, Ignoring().remaining(files))


def written(form, contents, words=ENGLISH):
    return "".join(form(summary_of(checked_set(contents), words), words))


def test_problems_are_counted_over_the_site():
    summary = summary_of(checked_set(SHOP))
    first, *_, last = summary.problems
    assert first.group.rule == "priority-range"
    assert (first.times, len(first.addresses), first.files) == (32, 31, 2)
    assert (last.group.rule, summary.outcome) == ("loc-fragment", "error")
    assert summary.shares == {"sound": 0, "faulty": 32}
    assert len(summary.not_checked) == len(set(summary.not_checked)) == 3


@pytest.fixture
def report(run, tmp_path):
    """On a site with many cosmetic warnings, a few lost pages and some unlisted ones."""
    cosmetic = [f"/ürün/{number}.html" for number in range(30)]
    dead = ["/blog/a", "/blog/b", "/blog/c", "/shop/a", "/team"]
    files = {name[1:]: page() for name in cosmetic} | {f"new/{n}.html": page() for n in range(4)}
    files |= {"hidden.html": page(NOINDEX), "_redirects": "/old /\n"}
    for name, content in site([*cosmetic, *dead, "/hidden", "/old"], files).items():
        write(tmp_path / "secret/dist" / name, content)
    return html.fromstring(run("check", str(tmp_path / "secret/dist"), "--format", "html").out)


def test_the_heading_has_the_site_and_the_date_and_the_chart_the_pages(report):
    assert report.findtext(".//title") == f"Sitemap report for example.com, {date.today()}"
    assert report.find_class("headline")[0].text == "31 of 38 listed pages can be indexed."
    bars = report.xpath("//*[@class='chart']/span/@style")
    assert bars == ["flex:31", "flex:7"]


def test_lost_pages_come_before_cosmetic_warnings_each_with_its_number_of_pages(report):
    extents = [extent.text.split(" · ") for extent in report.find_class("extent")]
    assert [(extent[-1], extent[0]) for extent in extents] == [
        ("page-missing", "5 pages"),
        ("page-noindex", "1 page"),
        ("page-redirects", "1 page"),
        ("page-not-listed", "4 pages"),
        ("loc-non-ascii", "30 pages"),
    ]
    assert [len(addresses) for addresses in report.find_class("addresses")] == [5, 1, 1, 4, 30]


def test_examples_come_from_different_parts_of_the_site(report):
    examples = [item.text_content() for item in report.xpath("(//section)[1]//li")]
    assert [re.search(r"example.com/(\w+)", text)[1] for text in examples] == [
        "blog",
        "shop",
        "team",
    ]


def test_the_report_has_no_local_path(report):
    text = report.text_content()
    assert "hidden.html" in text and "_redirects" in text
    assert "secret" not in text and "dist" not in text


def test_no_text_for_a_client_speaks_of_this_programs_fixes_or_opinions():
    texts = [text for id in rules() for text in client_wording(id, "en")]
    ours = r"(?i)button|heuristic|\bour own|\bthe fix\b|suggested|done for you"
    assert [text for text in texts if re.search(ours, text)] == []


@pytest.mark.parametrize("language", LANGUAGES)
def test_markdown_says_what_html_says(language):
    words = catalogue(language)
    document = html.fromstring(written(as_html, SHOP, words))
    assert document.get("lang") == language
    said = [re.findall(r"\w+", text) for text in document.body.itertext()]
    in_markdown = re.findall(r"\w+", re.sub(r"\\(.)", r"\1", written(as_markdown, SHOP, words)))
    assert sorted(word for words_of_node in said for word in words_of_node) == sorted(in_markdown)


@pytest.mark.parametrize("markup", [*MARKUP, "a\n# b", "https://example.org", "a\u202eb"])
def test_names_and_values_stay_text(markup):
    def site(value):
        return {f"{value}.xml": urlset(url("/a", f"<changefreq><![CDATA[{value}]]></changefreq>"))}

    def tags(value):
        return [node.tag for node in html.fromstring(written(as_html, site(value))).iter()]

    def syntax(value):
        return re.findall(
            r"[<>\[\]`*|@#&:\n\u202e]", re.sub(r"\\.", "", written(as_markdown, site(value)))
        )

    assert (tags(markup), syntax(markup)) == (tags("x"), syntax("x"))


def test_html_needs_nothing_else():
    document = html.fromstring(written(as_html, SHOP))
    assert document.xpath("//script | //link | //@src | //@href") == []
    assert "url(" not in document.findtext(".//style")
