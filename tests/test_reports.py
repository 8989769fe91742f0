"""Reports hold what was found, and nothing in them acts on the program that opens them."""

import csv
import io
import json
import re

import pytest
from lxml import etree

from sitemapcore import check
from sitemapcore.operations.indent import indentation
from sitemapcore.operations.refusal import Refusal
from sitemapcore.report.tables import addresses_csv, as_csv, as_json, as_markdown
from tests.samples import (
    ENGLISH,
    SITE,
    checked,
    is_well_formed,
    links,
    paths,
    text_sitemap,
    url,
    urlset,
)
from tests.test_cases import CASES, edited, errors

FORMULAS = ["=1+1", "+1", "-1", "@SUM(1)", "\t=1", "\r=1", " =1", "a;=1", 'a;"=1', "a\n=1"]
MARKUP = ["<img src=x>", "[a](b)", "![a](b)", "`a`", "**a**", "a|b", "@name", "#1", "&lt;"]


def with_value(value, name="sitemap.xml"):
    return check(urlset(url("/a", f"<changefreq><![CDATA[{value}]]></changefreq>")), name=name)


def streamed(reports):
    return [(report, report.findings) for report in reports]


def table(parts, delimiter=","):
    text = "".join(parts)
    assert text.startswith("\ufeff")
    return list(csv.reader(io.StringIO(text[1:], newline=""), delimiter=delimiter))


def test_json_has_each_file_with_all_its_findings():
    many = check(urlset(*(url(path, "<priority>2</priority>") for path in paths(30))))
    first, second = json.loads(
        "".join(as_json(streamed([with_value('æ"\\', "\udcff.xml"), many])))
    )["files"]
    assert first["name"] == "\udcff.xml"
    assert '“æ"\\”' in first["findings"][0]["message"]
    assert [finding["line"] for finding in second["findings"]] == list(range(3, 33))


def test_csv_has_a_row_for_each_finding():
    result = with_value('blå, "b"', "søg.xml")
    assert table(as_csv(streamed([result]))) == [
        ["file", "rule", "severity", "line", "column", "end_line", "end_column", "message", "fix"],
        [
            "søg.xml",
            "changefreq-invalid",
            "error",
            "3",
            "59",
            "3",
            "67",
            result.findings[0].message,
            "",
        ],
    ]


@pytest.mark.parametrize("delimiter", ",;")
@pytest.mark.parametrize("formula", FORMULAS)
def test_no_cell_is_a_formula(formula, delimiter):
    document, _ = checked(urlset(url(formula, f"<priority>{formula}</priority>")))
    rows = table(as_csv(streamed([with_value(formula, formula)])), delimiter)
    rows += table(addresses_csv(document), delimiter)
    assert len(rows) == 4
    assert [cell for row in rows for cell in row if re.match(r"\s*[=+@-]", cell)] == []


def test_the_list_of_addresses_has_their_fields():
    fields = "<lastmod> 2026-01-01 </lastmod><changefreq>daily</changefreq><priority>0.5</priority>"
    image = f"<image:image><image:loc>{SITE}/a.png</image:loc></image:image>"
    document, _ = checked(
        urlset(url("/søg?a=1&amp;b=2", fields + image * 2 + links(en="/a")), url("/b;c=-1"))
    )
    assert table(addresses_csv(document)) == [
        ["loc", "lastmod", "changefreq", "priority", "images", "videos", "alternates"],
        [f"{SITE}/søg?a=1&b=2", "2026-01-01", "daily", "0.5", "2", "0", "1"],
        [f"{SITE}/b;c=-1", "", "", "", "0", "0", "0"],
    ]


def test_the_addresses_of_a_text_sitemap_are_not_decoded():
    document, _ = checked(text_sitemap("/a?b&amp;c", "/d"))
    assert [row[0] for row in table(addresses_csv(document))[1:]] == [
        f"{SITE}/a?b&amp;c",
        f"{SITE}/d",
    ]


def test_markdown_counts_each_rule_and_puts_errors_first():
    text = urlset(url("/a#b"), *(url(path, "<priority>2</priority>") for path in paths(30)))
    lines = "".join(as_markdown([check(text)], ENGLISH)).splitlines()
    assert [line for line in lines if line.startswith("- ")] == [
        "- **error** `priority-range` × 30",
        "- **warning** `loc-fragment` × 1",
    ]


@pytest.mark.parametrize("markup", [*MARKUP, "a\n# b", "https://example.org", "a\u202eb"])
def test_markdown_shows_names_and_values_as_text(markup):
    written = "".join(as_markdown([with_value(markup, markup)], ENGLISH))
    heading, _, _, _, _, example = written.splitlines()[:6]
    for line in (heading.removeprefix("## "), example.partition("“")[2]):
        assert line
        assert line.isprintable()
        assert not re.search(r"[<>\[\]`*|@#&:]", re.sub(r"\\.", "", line))


def test_a_long_value_is_shortened_in_its_message():
    [finding] = with_value("a" * 100_000).findings
    assert "a…a" in finding.message
    assert len(finding.message) < 300


def indented(text):
    return edited(text, indentation(*checked(text)))


def test_indenting_gives_each_element_a_line():
    head, tail = urlset("|").split("|")
    assert indented(urlset(url("/a", "<priority> 1 </priority>")).replace(">\n<u", "><u")) == (
        f"{head}  <url>\n    <loc>{SITE}/a</loc>\n    <priority> 1 </priority>\n  </url>{tail}"
    )


def content_of(text):
    """Every name, attribute, value and comment; not the blanks between elements."""
    return [
        (
            node.tag,
            node.items(),
            (node.text or "").strip() if len(node) else node.text,
            (node.tail or "").strip(),
        )
        for node in etree.fromstring(text.encode()).iter()
    ]


@pytest.mark.parametrize(
    "case",
    [
        case
        for case in CASES
        if not case.document.stopped
        and not (case.document.flaw or case.document.packing)
        and is_well_formed(case.document.text)
        and "encoding-declared" not in errors(case.findings)
    ],
    ids=str,
)
def test_indenting_changes_no_value(case):
    text = indented(case.document.text)
    assert content_of(text) == content_of(case.document.text)
    assert errors(checked(text, **case.options)[1].everything()) == errors(case.findings)
    assert indented(text) == text


def test_broken_xml_is_not_indented():
    with pytest.raises(Refusal, match="malformed"):
        indented(urlset("<url><loc>"))
