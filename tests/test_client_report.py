"""The report for a client, in HTML and in Markdown."""

import re

import pytest
from lxml import html

from sitemapcore.report.client import as_html, as_markdown
from sitemapcore.report.summary import summarise
from sitemapcore.wording.catalogue import LANGUAGES, catalogue
from tests.samples import ENGLISH, SITE, checked_set, index, paths, url, urlset

MARKUP = ["<img src=x>", "[a](b)", "![a](b)", "`a`", "**a**", "a|b", "@name", "#1", "&lt;"]
TWICE = "<lastmod>x</lastmod><priority>2</priority><priority>3</priority>"
SHOP = {
    "sitemap.xml": index("/a.xml", "/b.xml"),
    "a.xml": urlset(url("/a#b"), *(url(path, "<priority>2</priority>") for path in paths(30))),
    "b.xml": urlset(url("/b", TWICE)),
}


def written(form, contents, words=ENGLISH):
    return "".join(form(summarise(checked_set(contents), words), words))


def test_problems_are_counted_over_the_site_with_errors_first():
    summary = summarise(checked_set(SHOP), ENGLISH)
    first, *_, last = summary.problems
    assert (first.rule, first.times, first.pages, first.files) == ("priority-range", 32, 31, 2)
    assert [finding.address for _, finding in first.examples] == [SITE + path for path in paths(3)]
    assert (last.rule, summary.outcome) == ("loc-fragment", "error")
    assert len(summary.not_checked) == len(set(summary.not_checked)) == 3


@pytest.mark.parametrize("language", LANGUAGES)
def test_markdown_says_what_html_says(language):
    words = catalogue(language)
    page = html.fromstring(written(as_html, SHOP, words))
    assert page.get("lang") == language
    said = [re.findall(r"\w+", text) for text in page.body.itertext()]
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
    page = html.fromstring(written(as_html, SHOP))
    assert page.xpath("//script | //link | //@src | //@href") == []
    assert "url(" not in page.findtext(".//style")
