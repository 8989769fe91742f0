"""`sitemapcore.check`, as a Python program calls it."""

import gc
import gzip
import sys
from concurrent.futures import ThreadPoolExecutor
from datetime import datetime, timedelta, timezone

import pytest

from sitemapcore import check
from tests.bench.families import generate
from tests.samples import NOW, SITE, TRANSLATED, index, outline, url, urlset

COMMA = urlset(url("/a"), url("/b", "<priority>0,5</priority>"), "<!-- æ -->")


def test_a_report_has_the_documented_fields():
    result = check(COMMA, name="pages.xml")
    assert (result.name, result.kind, result.entries) == ("pages.xml", "sitemap", 2)
    assert (result.bytes, result.valid) == (len(COMMA) + 1, False)
    [finding] = result.findings
    assert (finding.rule, finding.severity, finding.fix) == ("priority-invalid", "error", "safe")
    assert (finding.line, finding.column, finding.end_line, finding.end_column) == (4, 48, 4, 51)
    assert "“0,5”" in finding.message
    assert "“0.5”" in finding.message


@pytest.mark.parametrize("text", [COMMA, "\ufeff" + COMMA.replace("\n", "\r\n")], ids=["lf", "bom"])
def test_text_bytes_and_gzip_give_one_report(text):
    assert check(text) == check(text.encode()) == check(gzip.compress(text.encode()))
    assert check(text).bytes == len(text.encode())


def test_warnings_leave_a_file_valid():
    result = check(urlset(url("/a"), url("/a")))
    assert outline(result) == [(4, "warning", "loc-duplicate")]
    assert result.valid
    assert result.findings[0].params["line"] == 3


def test_a_lone_surrogate_is_an_illegal_character():
    assert outline(check(urlset(url("/a\ud800")))) == [(3, "error", "xml-illegal-char")]


@pytest.mark.parametrize(
    ("now", "is_future"),
    [
        (NOW, False),
        (NOW - timedelta(seconds=1), True),
        (datetime(2027, 1, 2, 12), False),
        (datetime(2027, 1, 2, 12, tzinfo=timezone(timedelta(hours=1))), True),
    ],
)
def test_now_sets_the_clock(now, is_future):
    result = check(urlset(url("/a", "<lastmod>2027-01-03T12:00:00Z</lastmod>")), now=now)
    assert outline(result) == [(3, "warning", "lastmod-future")] * is_future


def test_url_turns_on_the_scope_rules_and_cross_submission_softens_them():
    text, elsewhere = urlset(url("/a")), "https://example.org/sitemap.xml"
    assert outline(check(text)) == []
    assert outline(check(text, url=elsewhere)) == [(3, "error", "scope-origin")]
    assert outline(check(text, url=elsewhere, cross_submitted=True)) == [
        (3, "info", "scope-origin")
    ]


@pytest.mark.parametrize("address", ["sitemap.xml", "ftp://example.com/s.xml", "https://a b/"])
def test_a_url_that_is_no_web_address_is_refused(address):
    with pytest.raises(ValueError, match="url"):
        check(COMMA, url=address)


def test_an_unknown_language_is_refused():
    with pytest.raises(ValueError, match="language"):
        check(COMMA, lang="de")


def test_the_language_changes_only_the_words():
    results = [check(COMMA, lang=language) for language in TRANSLATED]
    assert len({result.findings[0].message for result in results}) == len(TRANSLATED)
    assert all(outline(result) == outline(results[0]) for result in results)


@pytest.mark.parametrize(
    ("text", "options", "subjects"),
    [
        (COMMA, {}, ["scope", "robots.txt", "visited"]),
        (COMMA, {"url": f"{SITE}/sitemap.xml", "robots": "User-agent: *"}, ["visited"]),
        (index("/a.xml", "/b.xml"), {}, ["2 listed sitemaps", "scope", "robots.txt", "visited"]),
        (urlset(url("/a"), "<!--"), {}, ["rest", "scope", "robots.txt", "visited"]),
    ],
    ids=["alone", "with options", "index", "endless comment"],
)
def test_what_was_not_checked_is_said(text, options, subjects):
    sentences = check(text, **options).not_checked
    assert len(sentences) == len(subjects), sentences
    assert all(subject in said for subject, said in zip(subjects, sentences, strict=True))


def test_a_nul_in_a_line_that_is_not_utf8_is_a_finding():
    data = b"https://example.com/a\nhttps://example.com/\xf3" + b"\0" * 3 + b"b\n"
    report = check(data)
    assert report.entries == 2
    assert [finding.rule for finding in report.findings] == ["encoding-not-utf8"]


def test_checks_on_several_threads_give_what_one_gives():
    texts = [
        generate(family, 3_000) for family in ("bad-value", "missing-end-tag", "hosts", "mixed")
    ]
    expected = [check(text, now=NOW) for text in texts]
    interval = sys.getswitchinterval()
    sys.setswitchinterval(1e-5)
    try:
        with ThreadPoolExecutor(8) as pool:
            assert list(pool.map(lambda text: check(text, now=NOW), texts * 3)) == expected * 3
    finally:
        sys.setswitchinterval(interval)
    assert gc.isenabled()
