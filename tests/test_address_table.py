"""The table of a site's addresses, and the counts of its overview."""

import pytest

from sitemapcore.report.overview import overview
from sitemapcore.site.address_table import AddressTable, Query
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


def test_removing_takes_out_what_is_shown_but_empties_no_file():
    removals = selected(Query("blog")).removals()
    assert [*removals] == ["a.xml"]
    left = edited(FILES["a.xml"], removals["a.xml"])
    assert left == FILES["a.xml"].replace(url("/Blog/b", "<priority>2</priority>") + "\n", "")


def test_a_pasted_list_learns_what_is_listed_and_where():
    pasted = f'{SITE}/søg,1\n"{SITE}/søg",2\r\n/Blog/b\nhttp://www.example.com/blog/a\n{SITE}/x\n'
    answers = AddressTable(checked_set(FILES)).look_up(pasted)
    assert [(answer.row and answer.row.file, answer.is_exact) for answer in answers[1:]] == [
        ("a.xml", True),
        ("a.xml", True),
        ("b.xml", False),
        (None, False),
    ]


def test_the_overview_looks_past_languages_and_says_what_it_cut():
    pages = ["/da/s%C3%B8g/a", "/en-GB/s%C3%B8g/b", "/s%C3%B8g/c", *(f"{p}/a" for p in paths(11))]
    contents = {"i.xml": index("/a.xml"), "a.xml": urlset(*map(url, pages[:2]))}
    counts = overview(
        checked_set({**contents, "b.xml": urlset(*map(url, pages[2:]))}).documents.values()
    )
    assert (counts["folders"][0], counts["moreFolders"]) == (("/søg/", 3), 2)
