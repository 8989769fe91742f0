"""Adding unlisted pages, and dropping or splitting the child of an index."""

import io
import json
import zipfile

import pytest

from sitemapcore import check_site
from sitemapcore.engine.fileset import Options
from sitemapcore.engine.storage import applied
from sitemapcore.inputs.opening import open_site
from sitemapcore.operations import split
from sitemapcore.operations.entry_edits import additions
from tests.samples import NAMESPACE, SITE, index, tag, text_sitemap, url, urlset
from tests.test_bridge import groups, opened
from tests.test_built_pages import page

PAGES = {
    name: page() for name in ("index.html", "a.html", "b&c.html", "blog/a.html", "blog/b.html")
}


def after_adding(sitemaps):
    files = open_site({name: text.encode() for name, text in (PAGES | sitemaps).items()}, Options())
    unlisted = {
        document: [address for pages in survey.unlisted.values() for address in pages.values()]
        for document, setting in files.settings.items()
        if (survey := setting.survey)
    }
    return {d.name: applied(d.text, changes) for d, changes in additions(files, unlisted).items()}


LISTED = ["/", "/a.html", "/blog/a.html", "/blog/b.html"]


@pytest.mark.parametrize(
    "entry",
    [
        "<url><loc>{}</loc>{}</url>",
        "\n  <url>\n    <loc>{}</loc>{}\n  </url>",
        "\r\n\t<url>\r\n\t\t<loc>{}</loc>{}\r\n\t</url>",
        "\n<s:url><s:loc>{}</s:loc></s:url>",
    ],
)
def test_a_new_entry_has_the_files_layout_and_no_date(entry):
    def file(*more):
        entries = [entry.format(SITE + path, tag("lastmod", "2026-01-01")) for path in LISTED]
        root = "s:urlset" if "s:" in entry else "urlset"
        start = f'<{root} xmlns{":s" * ("s:" in entry)}="{NAMESPACE}">'
        return "".join([start, *entries, *more, f"\n<!-- end --></{root}>"])

    added = entry.format(f"{SITE}/b&amp;c.html", "")
    assert after_adding({"sitemap.xml": file()}) == {"sitemap.xml": file(added)}


def test_a_text_sitemap_gets_a_line():
    expected = text_sitemap(*LISTED, "/b&c.html")
    assert after_adding({"sitemap.txt": text_sitemap(*LISTED)}) == {"sitemap.txt": expected}


def test_a_page_goes_to_its_neighbours_and_is_spelled_like_them():
    sitemaps = {"pages.xml": urlset(url("/"), url("/a")), "blog.xml": urlset(url("/blog/a"))}
    assert after_adding(sitemaps | {"sitemap.xml": index("/pages.xml", "/blog.xml")}) == {
        "pages.xml": urlset(url("/"), url("/a"), url("/b&amp;c")),
        "blog.xml": urlset(url("/blog/a"), url("/blog/b")),
    }


SET = {
    "old.xml": urlset(url("/a"), url("/b")),
    "index.xml": index("/new.xml", "/old.xml"),
    "new.xml": urlset(url("/c"), url("/old/d")),
}


def ask(session, query, question):
    return json.loads(session.ask(query, json.dumps(question)))


def test_a_child_that_a_removal_would_empty_can_be_dropped_with_its_line():
    session = opened(SET | {"old.xml": urlset(url("/old/a"), url("/old/b"))})
    query = {
        "text": "/old/",
        "state": None,
        "onlyProblems": False,
        "sort": "file",
        "descending": False,
    }
    answer = ask(session, "remove", query)
    assert (answer["removed"]["count"], answer["emptied"]) == (1, [0])
    [edited] = ask(session, "drop", {"files": [0]})["files"]
    assert applied(SET["index.xml"], *edited["rounds"]) == index("/new.xml")


@pytest.mark.parametrize("listed", [["/404"], ["/404", "/da/404"]])
def test_a_groups_button_counts_the_entries_of_such_a_child(listed):
    session = opened(SET | {"old.xml": urlset(*map(url, listed))})
    [group] = groups(session)
    answer = ask(session, "fix", {"file": None, "group": group["id"], "kind": "removal"})
    assert (group["bulkFixes"][-1]["count"], answer["emptied"]) == (len(listed), [0])


def test_a_split_child_comes_with_its_site_and_takes_no_name_from_robots_txt(monkeypatch):
    monkeypatch.setattr(split, "MAX_ENTRIES", 1)
    session = opened(SET)
    lines = [f"Sitemap: {SITE}/{name}\n" for name in ("index.xml", "old.xml", "old-1.xml")]
    session.open_text(3, "robots.txt", "".join(lines), "robots")
    session.work(60)
    request = {"type": "split", "file": 0, "language": "en", "baseUrl": SITE, "gzip": False}
    answer = session.export(json.dumps(request | {"files": [[n, False] for n in (1, 2, 3)]}))
    archive = zipfile.ZipFile(io.BytesIO(answer["bytes"]))
    files = {name: archive.read(name) for name in archive.namelist()}
    assert files["index.xml"].decode() == index("/new.xml", "/old-part-1.xml", "/old-part-2.xml")
    assert b"/old.xml" not in files["robots.txt"]
    result = check_site(files)
    assert [finding.params["value"] for finding in result.findings] == [f"{SITE}/old-1.xml"]
    assert sum(report.entries for report in result.files[1:]) == 4
