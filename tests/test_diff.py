"""Comparing two releases, and reading the lists that people compare with."""

import csv
import gzip
import json

import pytest

from sitemapcore import diff
from tests.command import assert_refused, write
from tests.samples import SITE, TRANSLATED, index, paths, url, urlset

A, B = f"{SITE}/a,1;x.html", f"{SITE}/b"


def dated(address, date):
    return url(address, f"<lastmod>{date}</lastmod>")


OLD = urlset(
    dated("/a", "2026-01-01"), url("/blog/b"), url("/C"), dated("/d", "2026-01-01T01:00+01:00")
)
NEW = urlset(
    dated("/a", "2026-02-01"), url("/c/"), dated("/%64", "2026-01-01T00:00:00Z"), url("/e")
)


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    write("old.xml", OLD)
    write("new/sitemap.xml", index("/pages.xml.gz"))
    write("new/pages.xml.gz", gzip.compress(NEW.encode()))


def test_every_format_tells_the_same(run):
    result = json.loads(run("diff", "old.xml", "new", "--format", "json").out)
    assert result == diff("old.xml", "new")._asdict()
    assert result == {
        "removed": [f"{SITE}/blog/b"],
        "added": [f"{SITE}/e"],
        "changed": [f"{SITE}/a"],
        "moved": {f"{SITE}/C": f"{SITE}/c/"},
        "folders": {
            "removed": {"/blog/": 1},
            "added": {"/": 1},
            "moved": {"/c/": 1},
            "changed": {"/": 1},
        },
        "notes": [],
        **dict.fromkeys(["lost", "redirected", "unknown", "gone", "proposed", "temporary"]),
        "ignored": 0,
    }
    rows = list(csv.reader(run("diff", "old.xml", "new", "--format", "csv").out.splitlines()))
    assert rows[-1] == ["changed", f"{SITE}/a", "", "2026-01-01", "2026-02-01"]
    lines = run("diff", "old.xml", "new").out.replace(SITE, "").splitlines()
    assert lines[0] == "1 of 4 old addresses is no longer listed."
    assert lines[2:6] == ["- /blog/b", "+ /e", "> /C → /c/", "~ /a (2026-01-01 → 2026-02-01)"]
    assert lines[-1] == "Removed: 1. Added: 1. Moved: 1. Date changed: 1."


@pytest.mark.parametrize("language", TRANSLATED)
@pytest.mark.parametrize(
    ("guard", "status"), [("", 0), ("--max-removed 1", 0), ("--max-removed 0", 1)]
)
def test_only_too_many_removed_addresses_fail(run, guard, status, language):
    assert run("diff", "old.xml", "new", *guard.split(), "--lang", language).status == status


def test_repeated_addresses_are_no_change():
    twice = urlset(*[dated("/a", "2025"), dated("/a", "2026"), url("/b")] * 2).encode()
    assert diff(twice, twice)[:4] == ([], [], [], {})
    assert diff(twice, urlset(url("/c"), url("/c")).encode())[:2] == (
        [f"{SITE}/a", f"{SITE}/b"],
        [f"{SITE}/c"],
    )


def test_staging_is_compared_with_production():
    staging = OLD.replace(SITE, "http://staging.test:8000").encode()
    assert "without their hosts" in diff("old.xml", staging).notes[0]
    assert diff("old.xml", staging, ignore_host=True)[:4] == ([], [], [], {})


def test_changed_dates_are_told_in_brief(run):
    for name, date in (("a.xml", "2025"), ("b.xml", "2026")):
        write(name, urlset(*(dated(path, date) for path in paths(20))))
    text = run("diff", "a.xml", "b.xml").out
    assert text.count("\n~ ") == 5
    assert "and 15 more" in text


def test_dates_that_all_changed_are_pointed_out():
    old, new = (
        urlset(*(dated(path, date) for path in paths(20))).encode() for date in ("2025", "2026")
    )
    assert "Nearly every date" in diff(old, new).notes[0]


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.txt", f"{A}\n\n {B} "),
        ("a.txt", f"\ufeff{A}\r\n{B}\r\n"),
        ("a.txt", f"{A}\t1\n{B}\t2\n"),
        ("a.csv", f"URL\n{A}\n{B}\n"),
        ("a.csv", f'URL\n"{A}"\n{B}\n'),
        ("a.csv", f'"{A}",1\n{B},2\n'),
        ("a.csv", f'\ufeffTop pages,Clicks\r\n"{A}","1,200"\r\n{B},3\r\n'),
        ("a.csv", f'Internal - All\n\nAddress,Title\n"{A}","a\nb"\n{B},c\n'),
        ("a.csv", f'sep=;\nTitel;Side;Andel\nBlå;"{A}";0,5\nRød;{B};0,25\n'.encode("cp1252")),
        ("a.csv", f'Crawl of,{SITE}/\nNo,URL,Status\n1,"{A}",200\n2,{B},200\n'),
        ("a.tsv", f"Found on\tURL\n{SITE}/\t{A}\n{SITE}/\t{B}\n"),
    ],
)
def test_a_list_is_read_as_people_save_it(name, content):
    write(name, content)
    assert diff(name, urlset(dated(A, "2026"), url(B)).encode())[:4] == ([], [], [], {})


def test_the_column_is_named_where_another_could_be_meant():
    notes = diff(f"Found on,URL\n{SITE}/,{B}\n".encode(), "old.xml").notes
    assert "The column “URL” was taken" in " ".join(notes)


def test_a_file_that_is_cut_off_is_refused():
    with pytest.raises(ValueError, match="incomplete"):
        diff("old.xml", OLD[: OLD.index("</url>")].encode())


def test_an_exported_list_keeps_its_dates(run):
    write("old.csv", run("urls", "old.xml", "--format", "csv").out)
    assert diff("old.csv", "new") == diff("old.xml", "new")


@pytest.mark.parametrize(
    "content",
    [
        "",
        "a,b\n1,2\n",
        "<html><p>Not found</p></html>",
        OLD.replace("<url>", "<!--<url>", 1),
        index("/a.xml"),
        f"{SITE}/søg\n".encode("cp1252"),
    ],
    ids=range(6),
)
def test_a_side_that_may_lack_addresses_is_refused(run, content):
    write("side", content)
    assert_refused(run("diff", "old.xml", "side"), "side")
    with pytest.raises(ValueError, match="side"):
        diff("side", "old.xml")
