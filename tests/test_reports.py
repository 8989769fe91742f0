"""Reports hold what was found, and nothing in them acts on the program that opens them."""

import csv
import io
import json
import re

import pytest

from sitemapcore import check
from sitemapcore.addresses.pages import site_pages
from sitemapcore.report.annotations import as_github
from sitemapcore.report.page_list import pages_csv
from sitemapcore.report.tables import as_csv, as_json
from sitemapcore.report.verdict import Assessment
from tests.samples import (
    SITE,
    checked,
    links,
    paths,
    text_sitemap,
    url,
    urlset,
)

FORMULAS = ["=1+1", "+1", "-1", "@SUM(1)", "\t=1", "\r=1", " =1", "a;=1", 'a;"=1', "a\n=1"]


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
        "".join(
            as_json(
                streamed([with_value('æ"\\', "\udcff.xml"), many]),
                Assessment("failed", None, 0),
                "",
            )
        )
    )["files"]
    assert first["name"] == "\udcff.xml"
    assert '“æ"\\”' in first["findings"][0]["message"]
    assert [finding["line"] for finding in second["findings"]] == list(range(3, 33))


def test_csv_has_a_row_for_each_finding():
    result = with_value('blå, "b"', "søg.xml")
    assert table(as_csv(streamed([result]))) == [
        [
            "file",
            "rule",
            "severity",
            "line",
            "column",
            "end_line",
            "end_column",
            "message",
            "fix",
            "address",
        ],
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
            f"{SITE}/a",
        ],
    ]


@pytest.mark.parametrize("written", ",;")
@pytest.mark.parametrize("delimiter", ",;")
@pytest.mark.parametrize("formula", [*FORMULAS, "a,=1"])
def test_no_cell_is_a_formula(formula, delimiter, written):
    document, _ = checked(urlset(url(formula, f"<priority>{formula}</priority>")))
    rows = table(as_csv(streamed([with_value(formula, formula)]), written), delimiter)
    rows += table(pages_csv(site_pages([document]), written), delimiter)
    assert len(rows) == 4
    assert [cell for row in rows for cell in row if re.match(r"\s*[=+@-]", cell)] == []


@pytest.mark.parametrize("written", ",;")
@pytest.mark.parametrize("call", ["+cmd|a!A0", "-1+SUM(2)", "@SUM(1)", '-"a"&B1', "=B1"])
def test_no_formula_runs_where_another_locale_starts_a_cell(call, written):
    other = ",;".replace(written, "")
    document, _ = checked(text_sitemap("/", f"/a{other}{call}"))
    assert f"{other}'{call[0]}" in "".join(pages_csv(site_pages([document]), written))


@pytest.mark.parametrize("written", ",;")
@pytest.mark.parametrize(
    "path", ["/alt-til-99,-", "/a;-x", "/@55.6,-12.5,9z", "/a,+b_(c)", "/a;@b"]
)
def test_a_valid_address_is_exported_unchanged(path, written):
    document, _ = checked(urlset(url(path)))
    assert table(pages_csv(site_pages([document]), written), written)[1][0] == SITE + path


@pytest.mark.parametrize(("delimiter", "priority"), [(",", "0.8"), (";", "0,8")])
def test_a_priority_has_the_decimal_mark_that_goes_with_the_delimiter(delimiter, priority):
    document, _ = checked(urlset(url("/a", "<priority>0.8</priority>")))
    assert table(pages_csv(site_pages([document]), delimiter), delimiter)[1][3] == priority


def test_the_list_of_addresses_has_their_fields():
    fields = "<lastmod> 2026-01-01 </lastmod><changefreq>daily</changefreq><priority>0.5</priority>"
    image = f"<image:image><image:loc>{SITE}/a.png</image:loc></image:image>"
    document, _ = checked(
        urlset(url("/søg?a=1&amp;b=2", fields + image * 2 + links(en="/a")), url("/b;c=-1"))
    )
    rows = table(pages_csv(site_pages([document])))
    assert [row[8:] for row in rows] == [["state", "status", "ends_at"], [""] * 3, [""] * 3]
    assert [row[:8] for row in rows] == [
        ["loc", "lastmod", "changefreq", "priority", "images", "videos", "alternates", "file"],
        [f"{SITE}/søg?a=1&b=2", "2026-01-01", "daily", "0.5", "2", "0", "1", "sitemap.xml"],
        [f"{SITE}/b;c=-1", "", "", "", "0", "0", "0", "sitemap.xml"],
    ]


def test_the_addresses_of_a_text_sitemap_are_not_decoded():
    document, _ = checked(text_sitemap("/a?b&amp;c", "/d"))
    assert [row[0] for row in table(pages_csv(site_pages([document])))[1:]] == [
        f"{SITE}/a?b&amp;c",
        f"{SITE}/d",
    ]


def test_a_value_is_whole_in_a_report_up_to_what_an_address_may_hold():
    assert "a" * 2_048 in with_value("a" * 2_048).findings[0].message
    [finding] = with_value("a" * 100_000).findings
    assert "a…a" in finding.message
    assert len(finding.message) < 3_000


@pytest.mark.parametrize("value", ["a\n::stop-commands::x", "a\r::error::x", "%0A::error::x"])
def test_a_value_starts_no_workflow_command(value):
    [line] = "".join(as_github(streamed([with_value(value, f"{value},b.xml")]))).splitlines()
    command, message = line.removeprefix("::").split("::", 1)
    assert [part.partition("=")[0] for part in command.split(",")][:2] == ["error file", "line"]
    assert "%0A" not in command + message
