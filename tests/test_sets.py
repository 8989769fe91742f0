"""An index checked together with the files that it lists."""

import gzip

import pytest

from tests.samples import SITE, index, links, outline, reports, text_sitemap, url, urlset

PAGE = urlset(url("/page"))
OTHER_PAGE = urlset(url("/other"))
INDEX = index("/a.xml", "/b.xml")
BOTH = links(en="/en", de="/de")


def problems(contents, **options):
    """Only the files that have findings."""
    found = reports(contents, **options)
    return {name: outline(result) for name, result in found.items() if result.findings}


def test_a_complete_set_is_clean():
    found = reports({"index.xml": INDEX, "a.xml": PAGE, "b.xml": OTHER_PAGE})
    assert [(r.kind, r.entries, r.findings) for r in found.values()] == [
        ("index", 2, []),
        ("sitemap", 1, []),
        ("sitemap", 1, []),
    ]
    assert not any("listed" in sentence for sentence in found["index.xml"].not_checked)


def test_each_file_has_its_own_verdict():
    found = reports({"index.xml": INDEX, "a.xml": PAGE, "b.xml": "<html>Not found</html>"})
    assert [result.valid for result in found.values()] == [True, True, False]


@pytest.mark.parametrize(
    "second", [PAGE, "\n\n" + text_sitemap("/page", "/more")], ids=["xml", "text"]
)
def test_a_duplicate_across_files_names_the_first(second):
    contents = {"a.xml": urlset(url("/other"), url("/page")), "b.xml": second, "index.xml": INDEX}
    assert problems(contents) == {"b.xml": [(3, "warning", "loc-duplicate")]}
    [finding] = reports(contents)["b.xml"].findings
    assert (finding.params["file"], finding.params["line"]) == ("a.xml", 4)


def test_a_near_duplicate_across_files():
    contents = {"index.xml": INDEX, "a.xml": PAGE, "b.xml": urlset(url("/page/"))}
    assert problems(contents) == {"b.xml": [(3, "warning", "loc-near-duplicate")]}


def test_files_that_no_index_lists_are_judged_alone():
    assert problems({"a.xml": PAGE, "b.xml": PAGE}) == {}
    assert problems({"index.xml": index("/a.xml"), "a.xml": PAGE, "b.xml": PAGE}) == {}


def test_two_indexes_make_two_sets():
    contents = {"i.xml": index("/a.xml"), "j.xml": index("/b.xml"), "a.xml": PAGE, "b.xml": PAGE}
    assert problems(contents) == {}


@pytest.mark.parametrize(
    ("german", "expected"),
    [
        (url("/de", BOTH), None),
        (url("/de", links(de="/de")), ("error", "hreflang-no-return")),
        (url("/de"), ("warning", "hreflang-no-return")),
        (url("/other"), ("info", "hreflang-target-absent")),
    ],
    ids=["returned", "not returned", "no links", "absent"],
)
def test_return_links_across_files(german, expected):
    contents = {"index.xml": INDEX, "a.xml": urlset(url("/en", BOTH)), "b.xml": urlset(german)}
    assert problems(contents) == ({"a.xml": [(3, *expected)]} if expected else {})


@pytest.mark.parametrize("name", ["inner.xml", "sitemap_index.xml"])
def test_a_nested_index_is_one_error(name):
    contents = {"top.xml": index(f"/{name}"), name: index("/a.xml"), "a.xml": PAGE}
    assert problems(contents) == {"top.xml": [(3, "error", "index-nested")]}


def test_a_sitemap_named_like_an_index_is_not_nested():
    assert problems({"top.xml": index("/sitemap_index.xml"), "sitemap_index.xml": PAGE}) == {}


def test_a_child_that_was_not_given_is_said_to_be_unchecked():
    result = reports({"index.xml": INDEX, "a.xml": PAGE})["index.xml"]
    assert outline(result) == [(4, "info", "index-child-unchecked")]
    assert result.valid
    assert "One listed sitemap" in result.not_checked[0]


@pytest.mark.parametrize(
    ("address", "name"),
    [
        ("/a.xml.gz", "a.xml"),
        ("/a.xml", "a.xml.gz"),
        ("/maps/2026/a.xml", "downloads/a.xml"),
        ("/maps/a.xml", "maps\\a.xml"),
        ("/s%C3%B8g.xml", "søg.xml"),
        ("/a.xml?v=2", "a.xml"),
    ],
)
def test_a_child_is_matched_by_the_end_of_its_path(address, name):
    assert problems({"index.xml": index(address), name: gzip.compress(PAGE.encode())}) == {}


def test_a_name_is_matched_whole():
    assert problems({"index.xml": index("/data.xml"), "a.xml": PAGE}) == {
        "index.xml": [(3, "info", "index-child-unchecked")]
    }


def test_folders_tell_children_of_one_name_apart():
    contents = {
        "index.xml": index("/en/a.xml", "/de/a.xml"),
        "de/a.xml": urlset(url("/de/page")),
        "en/a.xml": urlset(url("/en/page")),
    }
    assert problems(contents, url=f"{SITE}/index.xml") == {}


@pytest.mark.parametrize(
    ("addresses", "names"),
    [(["/en/a.xml", "/de/a.xml"], ["a.xml"]), (["/a.xml"], ["old/a.xml", "new/a.xml"])],
    ids=["two addresses", "two files"],
)
def test_an_ambiguous_child_stays_unmatched(addresses, names):
    found = reports({"index.xml": index(*addresses)} | dict.fromkeys(names, PAGE))
    findings = [finding for result in found.values() for finding in result.findings]
    assert [finding.rule for finding in findings] == ["index-child-unchecked"] * len(addresses)
    assert all("do not tell which" in finding.message for finding in findings)


def test_a_child_has_the_scope_of_its_own_address():
    contents = {"index.xml": index("/shop/a.xml"), "a.xml": urlset(url("/shop/a"), url("/blog/b"))}
    assert problems(contents) == {}
    assert problems(contents, url=f"{SITE}/index.xml") == {"a.xml": [(4, "error", "scope-path")]}


def test_the_address_of_an_index_says_nothing_about_a_file_that_it_does_not_list():
    contents = {"index.xml": index("/maps/a.xml"), "a.xml": urlset(url("/maps/a")), "b.xml": PAGE}
    assert problems(contents, url=f"{SITE}/maps/index.xml") == {}


@pytest.mark.parametrize(
    ("listed", "newest", "noted"),
    [
        ("2026-03-03", "2026-03-04", True),
        ("2026-03-04T09:00:00Z", "2026-03-04T10:00:00Z", True),
        ("2026-03-04", "2026-03-04T23:00:00-05:00", False),
        ("2026-03-04T00:00:00+02:00", "2026-03-04", False),
        ("2026-03-04T09:00:00Z", "2026-03-04T10:00:00+01:00", False),
        ("2026-03-05", "2026-03-04", False),
    ],
)
def test_an_index_date_older_than_its_child_s_newest(listed, newest, noted):
    dates = "2020-01-01", newest
    contents = {
        "index.xml": index("/a.xml").replace("</loc>", f"</loc><lastmod>{listed}</lastmod>"),
        "a.xml": urlset(*(url(f"/{date[:4]}", f"<lastmod>{date}</lastmod>") for date in dates)),
    }
    assert problems(contents) == (
        {"index.xml": [(3, "info", "index-lastmod-stale")]} if noted else {}
    )
