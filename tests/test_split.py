"""Cutting a file into files within the limits."""

import gzip
import re

import pytest
from lxml import etree

from sitemapcore import check
from sitemapcore.operations.split import base_folder, split
from sitemapcore.refusal import Refusal
from tests.samples import (
    ARTICLE,
    NAMESPACE,
    SITE,
    checked,
    checked_set,
    index,
    links,
    outline,
    paths,
    reports,
    tag,
    text_sitemap,
    url,
    urlset,
)

INDEX_NAME = "sitemap-index.xml"
SMALL = urlset(url("/a"))


def cut(content, base_url=SITE, packed=False):
    return split(*checked(content), base_url, packed).files


def counts_if_clean(files):
    found = reports(files, url=f"{SITE}/{INDEX_NAME}").values()
    assert [finding for result in found for finding in result.findings] == []
    return [result.entries for result in found]


def entries_in(*contents):
    return re.findall(rb"<url>.*?</url>", b"".join(contents), re.DOTALL)


def listed(files):
    return [loc.text for loc in etree.fromstring(files[INDEX_NAME]).iter("{*}loc")]


@pytest.mark.parametrize(("count", "sizes"), [(50_000, [50_000]), (50_001, [50_000, 1])])
def test_every_entry_appears_once_and_unchanged(count, sizes):
    content = urlset(*map(url, paths(count))).encode()
    files = cut(content)
    assert counts_if_clean(files) == [*sizes, len(sizes)]
    assert entries_in(*files.values()) == entries_in(content)
    assert listed(files) == [f"{SITE}/{name}" for name in files if name != INDEX_NAME]


def test_no_part_is_over_the_limit_in_bytes():
    content = urlset(*(url(path, f"<!-- {'æ' * 26_500} -->") for path in paths(1_000))).encode()
    files = cut(content)
    first, second, _ = map(len, files.values())
    assert first <= 52_428_800 < first + 53_100
    assert 0 < second < first
    assert entries_in(*files.values()) == entries_in(content)


def test_news_is_cut_at_1_000_articles():
    files = cut(urlset(url("/plain"), *(url(path, ARTICLE) for path in paths(1_001))))
    assert counts_if_clean(files) == [1_001, 1, 2]


def test_a_text_sitemap_stays_text():
    text = text_sitemap(*paths(50_001))
    files = cut("\ufeff" + text.replace("\n", "\r\n").rstrip())
    assert list(files) == ["sitemap-1.txt", "sitemap-2.txt", INDEX_NAME]
    assert counts_if_clean(files) == [50_000, 1, 2]
    assert (files["sitemap-1.txt"] + files["sitemap-2.txt"]).decode().split() == text.split()


def test_an_index_becomes_indexes_that_nothing_lists():
    found = [check(part) for part in cut(index(*paths(50_001))).values()]
    assert [(r.kind, r.entries, r.findings) for r in found] == [
        ("index", 50_000, []),
        ("index", 1, []),
    ]


def test_gzip_packs_the_parts_and_the_index_names_them():
    files = cut(SMALL, packed=True)
    assert gzip.decompress(files["sitemap-1.xml.gz"]) == cut(SMALL)["sitemap-1.xml"]
    assert listed(files) == [f"{SITE}/sitemap-1.xml.gz"]


@pytest.mark.parametrize(
    "content",
    [
        urlset(url("/a", links(en="/a")), url("/b", ARTICLE)),
        f'<s:urlset xmlns:s="{NAMESPACE}"><s:url><s:loc>{SITE}/a</s:loc></s:url></s:urlset>',
        "\ufeff"
        + urlset(url(f"<![CDATA[{SITE}/a?b&c]]>", "\n<!-- </url> -->")).replace("\n", "\r\n"),
    ],
    ids=["extensions", "prefix", "bom, crlf, cdata and comment"],
)
def test_entries_keep_their_namespaces_and_form(content):
    def entries(data):
        return [etree.tostring(entry, with_tail=False) for entry in etree.fromstring(data)]

    files = cut(content)
    assert entries(files["sitemap-1.xml"]) == entries(content.encode())
    assert counts_if_clean(files)[-1] == 1


def test_a_wrong_value_is_carried_over():
    files = cut(urlset(url("/a", "<priority>2</priority>")))
    assert outline(check(files["sitemap-1.xml"])) == [(3, "error", "priority-range")]


@pytest.mark.parametrize(
    ("base_url", "folder"),
    [
        (f"{SITE}/maps", "/maps/"),
        (f"{SITE}/maps/", "/maps/"),
        (f"{SITE}/maps/sitemap.xml", "/maps/"),
        (f"{SITE}/a&b/", "/a&b/"),
        (f"{SITE}/søg/", "/s%C3%B8g/"),
    ],
)
def test_the_base_address_names_a_folder(base_url, folder):
    assert listed(cut(SMALL, base_url)) == [f"{SITE}{folder}sitemap-1.xml"]


@pytest.mark.parametrize(
    ("content", "reason"),
    [
        (urlset(url("/a?b&c")), "malformed"),
        (SMALL[:-5], "malformed"),
        ("<html></html>", "malformed"),
        (urlset(url("/søg")).encode("latin-1"), "undecodable"),
        (urlset(), "no-entries"),
        (urlset("<urls>", url("/a"), "</urls>"), "wrapped"),
        (f"<rss><channel><item><link>{SITE}/a</link></item></channel></rss>", "feed"),
    ],
    ids=["ampersand", "cut off", "html", "latin-1", "empty", "wrapped", "feed"],
)
def test_what_cannot_be_cut_safely_is_refused(content, reason):
    with pytest.raises(Refusal, match=reason):
        cut(content)


def test_an_entry_larger_than_a_file_is_refused():
    with pytest.raises(Refusal, match="huge-entry"):
        cut(urlset(url("/a", f"<!--{'.' * 52_428_800}-->")))


@pytest.mark.parametrize(
    "base_url",
    ["", "/maps/", "example.com", f"{SITE}/?a=1", f"{SITE}/#a", f"{SITE}/a b/", f"{SITE}/100%/"],
)
def test_an_unusable_base_address_is_refused(base_url):
    with pytest.raises(Refusal, match="address"):
        cut(SMALL, base_url)


@pytest.mark.parametrize(
    "stray",
    [tag("loc", f"{SITE}/b"), tag("ulr", tag("loc", f"{SITE}/b")), f"{SITE}/b", tag("loc", "/b")],
)
@pytest.mark.parametrize("before", [0, 1, 5_000])
def test_an_address_outside_the_entries_is_not_dropped(stray, before):
    with pytest.raises(Refusal, match="outside-entries") as refusal:
        cut(urlset(*map(url, paths(before)), stray, url("/last")))
    assert refusal.value.params["address"].endswith("/b")
    assert refusal.value.params["line"] == before + 3


def test_an_address_in_a_comment_is_no_reason_to_refuse():
    files = cut(urlset(f"<!-- {SITE}/old -->", url("/a"), f"<!-- {url('/b')} -->"))
    assert counts_if_clean(files) == [1, 1]


@pytest.mark.parametrize(
    ("base_url", "outside"), [(SITE, 0), (f"{SITE}/blog/", 1), ("https://example.org/", 2)]
)
def test_it_counts_the_pages_that_the_folder_puts_out_of_scope(base_url, outside):
    document, ledger = checked(urlset(url("/blog/a"), url("/shop/b")))
    assert split(document, ledger, base_url, False).out_of_scope == outside


@pytest.mark.parametrize(
    "options", [{"robots": f"Sitemap: {SITE}/maps/sitemap.xml"}, {"cross_submitted": True}, {}]
)
def test_it_warns_of_the_scope_only_if_a_check_of_the_result_does(options):
    files = checked_set({"sitemap.xml": urlset(url("/a"))}, **options)
    [(document, setting)] = files.settings.items()
    result = split(document, files.ledgers[document], f"{SITE}/maps/", False, setting=setting)
    [index_address] = result.to_submit
    assert index_address == f"{SITE}/maps/sitemap-index.xml"
    if "robots" in options:
        options = {"robots": f"Sitemap: {index_address}"}
    after = checked_set(result.files, url=index_address, **options)
    assert result.out_of_scope == sum(ledger.count("error") for ledger in after.ledgers.values())


@pytest.mark.parametrize(
    ("base_url", "folder"),
    [
        ("/index.html", "/"),
        ("/shop/Default.ASPX", "/shop/"),
        ("/blog/about.php", "/blog/"),
        ("/maps/sitemap.xml.gz", "/maps/"),
        ("/index.php/", "/index.php/"),
        ("/docs/v1.2", "/docs/v1.2/"),
        ("/three.js", "/three.js/"),
    ],
)
def test_a_base_address_that_names_a_file_gives_its_folder(base_url, folder):
    assert base_folder(SITE + base_url) == SITE + folder


def test_each_part_keeps_the_style_sheet():
    line = '<?xml-stylesheet type="text/xsl" href="/map.xsl"?>'
    text = SMALL.replace("<urlset", f'<!-- <?xml-stylesheet href="old.xsl"?> -->\n{line}\n<urlset')
    assert cut(text)["sitemap-1.xml"].decode() == SMALL.replace("<urlset", f"{line}\n<urlset")
