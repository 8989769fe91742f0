"""The page's door, without a browser."""

import gzip
import io
import json
import zipfile
from types import SimpleNamespace

import pytest

from sitemapcore.bridge import Session
from sitemapcore.engine.storage import applied
from tests.properties.invariants import small_blocks
from tests.samples import SITE, fixed, index, paths, tag, text_sitemap, url, urlset

VIEW = {
    "file": 0,
    "language": "en",
    "alone": False,
    "visible": [],
    "windows": {},
    "defaultRows": 5,
    "overview": False,
    "addresses": None,
    "lookUp": "",
    "soughtSitemap": "",
    "changes": None,
}


def opened(contents):
    session = Session()
    for file, (name, content) in enumerate(contents.items()):
        session.open_bytes(file, name, content.encode() if type(content) is str else content, "en")
    assert session.work(60) == 1
    return session


def results(session, **view):
    return json.loads(session.results(json.dumps(VIEW | view)))


def groups(session, **view):
    return results(session, **view)["groups"]


def split(session, base_url=SITE, others=()):
    request = {"type": "split", "file": 0, "language": "en", "baseUrl": base_url, "gzip": False}
    answer = session.export(json.dumps(request | {"files": [[file, False] for file in others]}))
    return zipfile.ZipFile(io.BytesIO(answer["bytes"])).namelist(), answer.get("note")


@pytest.mark.parametrize(
    ("names", "stem"),
    [
        (["products.xml.gz"], "products"),
        (["sitemap-1.xml", "sitemap-2.xml"], "sitemap-1"),
        (["sitemap.xml", "sitemap-1.xml"], "sitemap-part"),
        (["my pages (1).xml"], "my-pages-1"),
    ],
)
def test_parts_are_named_after_their_source(names, stem):
    session = opened(dict.fromkeys(names, urlset(url("/a"))))
    parts, note = split(session)
    assert parts == [f"{stem}-1.xml", f"{stem}-index.xml"]
    assert "still name the old file" in note


def test_no_part_takes_a_name_that_the_index_lists():
    session = opened({"posts.xml": urlset(url("/a")), "i.xml": index("/posts.xml", "/posts-1.xml")})
    assert split(session, others=[1])[0] == ["i.xml", "posts-part-1.xml"]


def test_split_says_when_the_folder_puts_pages_out_of_scope():
    _, note = split(opened({"a.xml": urlset(url("/a"), url("/b"))}), f"{SITE}/maps/")
    assert note.startswith(f"2 addresses are not in or below “{SITE}/maps/”")


def test_many_fixes_cross_as_a_few_changes():
    text = urlset(*(url(f"{path}?a&b", tag("priority", "0,5")) for path in paths(5_000)))
    question = json.dumps({"file": 0, "group": None, "kind": "safe"})
    [file] = json.loads(opened({"a.xml": text}).ask("fix", question))["files"]
    [changes] = file["rounds"]
    assert len(changes) < 2_010
    assert applied(text, changes) == fixed(text) != text


def test_a_group_has_no_button_for_a_fix_that_the_guard_turns_down():
    [group] = groups(opened({"a.xml": urlset(url("/a", tag("more", url("/b"))))}))
    assert (group["rule"], group["bulkFixes"]) == ("element-unknown", [])


def test_a_removal_says_what_it_takes_out():
    [group] = groups(opened({"a.xml": urlset(url("/a", tag("canonical", f"{SITE}/b")))}))
    removed = group["rows"][0]["finding"]["fix"]["removed"]
    assert (group["bulkFixes"][0]["removes"], removed["what"]) == ("value", "value")
    assert removed["first"] == [f"{SITE}/b"]


def test_a_rule_that_is_told_once_is_fixed_everywhere():
    entries = [tag("url", tag("priority", "1"), tag("loc", SITE + path)) for path in paths(30)]
    [group] = groups(opened({"a.xml": urlset(*entries)}))
    assert (group["count"], group["bulkFixes"][0]["count"]) == (1, 30)
    assert "30 times" in group["rows"][0]["finding"]["message"]


def test_text_after_gzip_data_is_an_error_until_the_text_is_edited():
    session = opened({"a.xml.gz": gzip.compress(urlset(url("/a")).encode()) + b"<!-- cached -->"})
    assert [group["id"] for group in groups(session)] == ["file-compression/error"]
    end = len(urlset(url("/a")))
    session.apply(json.dumps({"type": "edit", "file": 0, "changes": [[end, end, "\n"]]}))
    assert session.work(60) == 1
    assert groups(session) == []


def test_each_cause_gets_a_card_and_keeps_its_number_in_the_group():
    def dated(*values):
        return urlset(*(url(f"/{n}", tag("lastmod", date)) for n, date in enumerate(values)))

    session = opened(
        {"a.xml": dated("2024-02-30", "2024-02-31"), "b.xml": dated("2024-04-31", "0000-00-00")}
    )
    [group] = groups(session)
    cards = [(row["finding"]["file"], row["index"], row["alike"]) for row in group["rows"]]
    assert (group["count"], group["files"], cards) == (4, 2, [(0, 0, 3), (1, 3, 1)])
    [window] = groups(session, windows={group["id"]: [1, 9]})
    assert [row["index"] for row in window["rows"]] == [1, 2, 3]
    assert window["rows"][-1] == group["rows"][-1]


def test_saved_files_neither_overwrite_each_other_nor_leave_their_folder():
    names = ["a.xml", "../a.xml", "/b/../c.xml", "C:\\d.xml"]
    session = opened(dict.fromkeys(names, urlset(url("/a"))))
    files = [[file, False] for file in range(len(names))]
    request = {"type": "files", "file": 0, "language": "en", "files": files}
    archive = zipfile.ZipFile(io.BytesIO(session.export(json.dumps(request))["bytes"]))
    assert archive.namelist() == ["a.xml", "a (2).xml", "b/c.xml", "C/d.xml"]


def test_a_file_that_the_browser_cannot_read_is_named_and_not_passed_over():
    uploads = [{"name": name, "size": 9, "inFolder": True} for name in ("d/a.xml", "d/b.xml")]
    readable = SimpleNamespace(to_bytes=urlset(url("/a")).encode)
    answer = Session().take_in(
        json.dumps(uploads), lambda number, *_: readable if number else None, None, [].append, "en"
    )
    found = json.loads(answer)
    assert found["sitemaps"] == [{"name": "d/b.xml", "content": 1}]
    assert found["unreadable"] == ["d/a.xml"]


@pytest.mark.parametrize("forward", [True, False])
def test_stepping_visits_every_finding_of_every_file_once_and_goes_round(forward):
    twice = url("/a", "<video:video/>")
    with small_blocks(100):
        session = opened({"a.xml": urlset(twice, twice), "b.xml": "", "c.xml": urlset(twice)})
    rows = [(group["id"], n) for group in groups(session) for n in range(group["count"])]
    question = {"file": 0, "offset": 0, "chosen": None, "forward": forward}
    question |= {"language": "en", "alone": False, "severities": ["error", "warning", "info"]}
    visited = []
    for _ in range(2 * len(rows)):
        found = json.loads(session.ask("neighbour", json.dumps(question)))
        place = {"file": found["finding"]["file"], "offset": found["finding"]["from"]}
        question |= place | {"chosen": found}
        visited.append((found["group"], found["index"]))
    assert sorted(visited[: len(rows)]) == sorted(rows)
    assert visited[len(rows) :] == visited[: len(rows)]


@pytest.mark.parametrize("line_end", ["\r\n", "\r\r\n", "\r"])
@pytest.mark.parametrize(
    "write", [lambda paths: urlset(*map(url, paths)), lambda paths: text_sitemap(*paths)]
)
def test_lines_are_counted_alike_however_they_end(line_end, write):
    def places(text):
        with small_blocks(50):
            found = groups(opened({"a.txt": text}), defaultRows=99)
        rows = (row["finding"] for group in found for row in group["rows"])
        return [(finding["line"], finding["column"], finding["message"]) for finding in rows]

    text = write([*paths(40), "/a b", *paths(2)])
    assert places(text.replace("\n", line_end)) == places(text) != []
