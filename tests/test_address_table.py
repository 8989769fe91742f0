"""The table of a site's addresses, and the counts of its overview."""

import pytest

from sitemapcore.addresses.table import AddressTable, Query
from sitemapcore.report.overview import overview
from tests.samples import SITE, checked_set, index, paths, url, urlset
from tests.test_cases import edited

FILES = {
    "i.xml": index("/a.xml", "/b.xml"),
    "a.xml": urlset(
        url("/s%C3%B8g", "<lastmod>2026-03-01</lastmod>"),
        url("/Blog/b", "<priority>2</priority>"),
        "<url/>",
        url("/c#d", "<lastmod>2026-01-01</lastmod>"),
    ),
    "b.xml": urlset(url("/blog/a/", "<lastmod>2026-02-01</lastmod>")),
}


def selected(query, contents=FILES):
    return AddressTable(checked_set(contents)).select(query)


@pytest.mark.parametrize(
    ("query", "expected"),
    [
        (Query(), "/s%C3%B8g /Blog/b /c#d /blog/a/"),
        (Query(descending=True), "/blog/a/ /c#d /Blog/b /s%C3%B8g"),
        (Query(" BLOG/"), "/Blog/b /blog/a/"),
        (Query("søg"), "/s%C3%B8g"),
        (Query("nowhere"), ""),
        (Query(only_problems=True), "/Blog/b /c#d"),
        (Query("blog", only_problems=True), "/Blog/b"),
        (Query(sort="date"), "/Blog/b /c#d /blog/a/ /s%C3%B8g"),
        (Query(sort="problems", descending=True), "/Blog/b /c#d /s%C3%B8g /blog/a/"),
    ],
)
def test_filtering_and_sorting(query, expected):
    selection = selected(query)
    assert [row.address.removeprefix(SITE) for row in selection.rows(0, 9)] == expected.split()
    assert [page.address.removeprefix(SITE) for page in selection.pages()] == expected.split()


def test_a_row_leads_to_its_place_in_a_long_file():
    text = urlset(*map(url, paths(20_000)))
    [row] = selected(Query(), {"a.xml": text}).rows(19_998, 1)
    assert text[slice(*row.span)] == row.address == f"{SITE}/p19998"


def test_removing_takes_out_what_is_shown():
    removals = selected(Query("blog")).removals()
    assert [*removals] == ["a.xml", "b.xml"]
    left = edited(FILES["a.xml"], removals["a.xml"])
    assert left == FILES["a.xml"].replace(url("/Blog/b", "<priority>2</priority>") + "\n", "")


def looked_up(pasted, contents=FILES):
    answers = AddressTable(checked_set(contents)).look_up(pasted)
    return [(asked, row and row.address, is_exact) for asked, row, is_exact in answers]


def test_a_pasted_list_learns_what_is_listed_and_where():
    pasted = f'"{SITE}/søg",2\r\n/Blog/b#faq\nhttp://www.example.com/blog/a\n{SITE}/x\nBlog/b\n/c'
    assert looked_up(pasted) == [
        (f"{SITE}/søg", f"{SITE}/s%C3%B8g", True),
        ("/Blog/b#faq", f"{SITE}/Blog/b", True),
        ("http://www.example.com/blog/a", f"{SITE}/blog/a/", False),
        (f"{SITE}/x", None, False),
        ("/c", f"{SITE}/c#d", True),
    ]


@pytest.mark.parametrize("others", [[], [url("/ok")]])
@pytest.mark.parametrize(
    ("listed", "asked"),
    [
        (f"{SITE}/a b", f"{SITE}/a b"),
        (f"{SITE}/a b", "/a%20b"),
        (f"{SITE}/top 10", "/top 10"),
        (f"{SITE}/a?b=1&c=2", f"{SITE}/a?b=1&c=2"),
        (f"{SITE}/a|b", "/a|b"),
        ("/a", "/a"),
        ("a/b", "/a/b"),
        ("example.com/a", f"{SITE}/a"),
    ],
)
def test_an_entry_with_an_error_is_still_listed(listed, asked, others):
    contents = {"a.xml": urlset(f"<url><loc>{listed}</loc></url>", *others)}
    assert looked_up(asked, contents) == [(asked, listed, True)]


def test_a_row_is_left_out_of_the_look_up_only_if_it_is_not_listed():
    table = AddressTable(checked_set({"a.xml": urlset(url("/a.png"), url("/gone"))}))
    pasted = "URL\tStatus\n/a.png\t200\n/b.png\t200\n/gone\t404\n/old\t301\nTotal\t4\n"
    assert [answer.asked for answer in table.look_up(pasted)] == ["/a.png", "/gone"]
    assert table.left_out(pasted) == {"resource": 1, "redirect-or-error": 1, "no-address": 1}


def test_the_overview_counts_folders_across_files_and_says_what_it_cut():
    pages = ["/s%C3%B8g/a", "/søg/b", "/s%C3%B8g/c", *(f"{p}/a" for p in paths(11))]
    contents = {"i.xml": index("/a.xml"), "a.xml": urlset(*map(url, pages[:2]))}
    counts = overview(
        checked_set({**contents, "b.xml": urlset(*map(url, pages[2:]))}).documents.values()
    )
    assert (counts["folders"][0], counts["moreFolders"]) == (("/søg/", 3), 2)


@pytest.mark.parametrize(
    ("typed", "path"),
    [
        ("ÜRÜN", "/%C3%BCr%C3%BCn"),
        ("ürün", "/%C3%9CR%C3%9CN"),
        ("IŞIK", "/%C4%B1%C5%9F%C4%B1k"),
        ("izmir", "/İzmir"),
        ("ΟΔΟΣ", "/οδος"),
        ("%D0%9C", "/москва"),
    ],
)
def test_the_filter_ignores_letter_case_and_encoding_in_any_alphabet(typed, path):
    table = AddressTable(checked_set({"a.xml": urlset(url("/%00"), url(path), url("/b"))}))
    assert [row.address for row in table.select(Query(typed)).rows(0, 9)] == [SITE + path]
