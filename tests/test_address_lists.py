"""Lists of addresses, as Search Console, analytics, crawlers and spreadsheets give them."""

import gzip
import io
import random
from zipfile import ZipFile

import pytest

from sitemapcore.inputs.lists.address_lists import read_lists, read_pasted
from sitemapcore.inputs.lists.list_files import holds_lists
from sitemapcore.inputs.members import Folder, from_bytes
from sitemapcore.refusal import Refusal
from tests.samples import SITE, url, urlset

A, B, C = (f"{SITE}/{name}" for name in "abc")


def file(name, content):
    return from_bytes(name, content.encode() if isinstance(content, str) else content)


def zipped(contents):
    packed = io.BytesIO()
    with ZipFile(packed, "w") as archive:
        for name, content in contents.items():
            archive.writestr(name, content)
    return file("export.zip", packed.getvalue())


def read(content, name="a.csv", home=SITE):
    found = read_lists([file(name, content)], home)
    return found.addresses, found.left_out


@pytest.mark.parametrize("pages", ["Top pages", "Die häufigsten Seiten", "上位のページ"])
@pytest.mark.parametrize("queries", [["tea", "a/b", "milk"], ["example.com"], [C], ["/c", "c/d"]])
def test_only_the_pages_of_a_performance_export_count(pages, queries):
    figures = ",Klicks,Impressionen,CTR,Position\n"
    export = {
        "1.csv": "Suchanfragen" + figures + "".join(f"{q},1,9,11%,2.5\n" for q in queries),
        "2.csv": f"{pages}{figures}{A},404,500,80%,1\n{B},200,301,66%,2\n{A}#faq,0,3,0%,9\n",
        "3.csv": f"Land{figures}Österreich,1,9,11%,2.5\n",
        "4.csv": f"Filter,Wert\nSuchtyp,Web\nSeite,{C}\n",
        "5.csv": "Darstellung" + figures,
    }
    found = read_lists([zipped(export)], SITE)
    assert found.addresses == [A, B]
    assert found.left_out == {"repeated": 1, "other-table": len(queries) + 3}


@pytest.mark.parametrize("sitemap", ["sitemap.xml", "feed/"])
def test_the_sitemap_in_an_indexing_export_is_no_page(sitemap):
    export = {
        "Diagramm.csv": "Datum,Betroffene Seiten\n2026-01-01,1\n",
        "Metadaten.csv": f"Property,Wert\nSitemap,{SITE}/{sitemap}\n",
        "Tabelle.csv": f"URL,Zuletzt gecrawlt\n{A},2026-01-01\n",
    }
    assert read_lists([zipped(export)], "")[:4] == ([A], None, "", {"other-table": 2})


def test_several_files_are_one_list_and_complete_each_other():
    files = [
        file("a.txt", "/a\n"),
        zipped({"b.csv": f"URL,lastmod\n{B},2026\n"}),
        Folder("more", [file("c.tsv.gz", gzip.compress(f"{C}\t1\n{B}\t2\n".encode()))]),
    ]
    assert read_lists(files, "")[:4] == ([A, B, C], [None, "2026", None], "", {"repeated": 1})


@pytest.mark.parametrize(
    ("content", "others"),
    [
        (f'"#"\t"URL"\t"Traffic"\r\n"1"\t"{A}"\t"5"\r\n"2"\t"{B}"\t"0"\r\n'.encode("utf-16"), 0),
        (f"\ufeff{A}\n{B}".encode("utf-16-be"), 0),
        (f"{A}\r{B}".encode("utf-16-le"), 0),
        (f"sep=;\r\nTitre;Lien;Part\r\nÉté;{A};0,5\r\nb;{B};1\r\n".encode("cp1252"), 0),
        (f"Crawl of,{C},\n,,\nLien,Titre,Mots\n{A},a,1\n{B},b,2\n", 1),
        (f"{C}\nURL,Clicks\n{A},1\n{B},2\nTotal,3\n", 2),
        (f"Häufigste Seiten\n{A}\n{B}\n", 0),
        (f"URL\n{A}\n# {C}\n{B}\n", 1),
        ("Host,Weg,Aufrufe\nexample.com,/a,1\nexample.com,/b,1\n", 0),
        (f"Kind,Link\ntea/green,{A}\ntea/black,{B}\n", 0),
        ("# ----\n# Pages\n# ----\n\nSeitenpfad,Aufrufe\n,9,Total\n/a,5\n(not set),1\n/b,3\n", 5),
        (f'URL,Title,Links\n{A},"Two\nlines","{C}\n{C}"\n{B},b,\n', 0),
    ],
    ids=range(12),
)
def test_a_table_is_read_as_it_was_saved(content, others):
    assert read(content) == ([A, B], {"no-address": others} if others else {})


def test_of_the_tables_in_one_analytics_report_only_that_of_pages_counts():
    report = (
        "# ----\n# A\nSource,Users\nexample.org,5\n\n# B\nPage path and screen class,Views\n/a,1\n"
    )
    addresses, left_out = read(report)
    assert (addresses, left_out.total()) == ([A], 4)


@pytest.mark.parametrize(
    "rows",
    [
        f'{A},"5 inch,1\n{B},b,2\n{C},c,3\n',
        f'{A},"5 inch,1\n{B},b,2\n{C},7",3\n',
        f'"{A},a,1\n{B},"b, c",2\n{C},c,3\n',
        f'{A},a,"1\n{B},b,2\n{C}",c,3\n',
        f'{A},"a "b" c",1\n{B},b",2\n{C},c,"3',
    ],
)
def test_a_stray_quote_swallows_no_rows(rows):
    assert read(f"URL,Title,Words\n{rows}") == ([A, B, C], {})


def test_every_line_is_a_page_or_is_counted_wherever_quotes_stray():
    chance = random.Random(1)
    for _ in range(300):
        rows = [[f"{SITE}/p{number}", "a title", "5"] for number in range(8)]
        for row in chance.sample(rows, 3):
            at = chance.randrange(3)
            row[at] = chance.choice(['"{}', '{}"', '"{}"']).format(row[at])
        addresses, left_out = read("URL,Title,Words\n" + "\n".join(map(",".join, rows)))
        assert (addresses, left_out) == ([f"{SITE}/p{number}" for number in range(8)], {})


@pytest.mark.parametrize(
    ("written", "page"),
    [
        (f"{A}#faq", A),
        (f"{A}?utm_source=x&utm_medium=y#:~:text=tea", A),
        (f"{A}?gclid=1&page=2&fbclid=3&srsltid=4", f"{A}?page=2"),
        (f"{A}?source=x", f"{A}?source=x"),
        (f"{SITE}/#/a", f"{SITE}/#/a"),
        (f"{A} b.pdf", f"{A} b.pdf"),
        ("/view?file=a.png", f"{SITE}/view?file=a.png"),
        ("example.com/a", A),
        ("//example.com/a", A),
        ("www.example.com", "https://www.example.com"),
        ("/a/b", f"{A}/b"),
        ("a/b", f"{SITE}/docs/a/b"),
        ("a.html", f"{SITE}/docs/a.html"),
        ("2026/01/tea", f"{SITE}/docs/2026/01/tea"),
        ("video/tea", f"{SITE}/docs/video/tea"),
    ],
)
def test_an_address_means_its_page(written, page):
    for text in (written, f"URL,Clicks\n{written},1"):
        assert read(text, "a.txt", f"{SITE}/docs") == ([page], {})


@pytest.mark.parametrize(
    "text",
    [
        *("1/2/2026", "10/Oct/2026", "1.2.3.4", "3.5", "n/a", "N/A", "and/or", "TCP/IP", "tea"),
        *("text/html", "text/html; charset=utf-8", "image/svg+xml", "me@example.com", "Node.js"),
    ],
)
def test_what_only_looks_like_an_address_is_counted(text):
    assert read(f"{text}\n{A}\n", "a.txt") == ([A], {"no-address": 1})
    assert read(f"URL,Clicks\n{text},1\n{A},2\n") == ([A], {"no-address": 1})


@pytest.mark.parametrize(
    "header", ["Address,Content Type,Status Code\n", "網址,類型,狀態\n", "a,b,Durum Kodu\n"]
)
@pytest.mark.parametrize("home", [SITE, "https://staging.test", ""])
def test_of_a_crawl_only_the_sites_working_pages_count(header, home):
    rows = [
        f"{A},text/html; charset=UTF-8,200",
        f"{SITE}/Node.js,text/html,200",
        f"{SITE}/a.pdf,application/pdf,200",
        f"{SITE}/photo?id=1,image/webp,200",
        f"{SITE}/bundle,application/javascript,200",
        f"{SITE}/a.woff2,application/octet-stream,200",
        f"{SITE}/old,text/html,301",
        f"{SITE}/gone,text/html,404",
        f"{SITE}/silent,,0",
        "https://example.org/,text/html,200",
    ]
    assert read(header + "\n".join(rows), home=home) == (
        [A, f"{SITE}/Node.js", f"{SITE}/a.pdf"],
        {"resource": 3, "redirect-or-error": 3, "external": 1},
    )


@pytest.mark.parametrize(
    "header", ["", "URL,Clicks\n", "URL,Response time\n", "URL,Zip code\n", "URL,HTTP requests\n"]
)
def test_a_column_is_a_status_only_if_its_heading_says_so(header):
    assert read(f"{header}{A},200\n{SITE}/c,200\n{B},404\n") == ([A, f"{SITE}/c", B], {})


def test_a_plain_list_goes_by_endings_and_may_span_sites():
    text = f"{A}.pdf\n{A}.JPG\n{A}.css?v=1\nhttps://example.mov\n"
    assert read(text, "a.txt") == ([f"{A}.pdf", "https://example.mov"], {"resource": 2})


@pytest.mark.parametrize(
    ("text", "others"),
    [
        (f"{A}\t12\t300\t4%\n{B}\t200\t404\t1%", 0),
        (f"{A}\t200\n{B}\t0", 0),
        (f"URL\tResponse time\n{A}\t200\n{B}\t404\n/b\t87", 1),
        (f"{A},12,300\n{B},1,2", 0),
        (f"{A} 12 300\n/b 1 2", 0),
        (f"URL\nLast crawled\n{A}\n\ue14d\ue89e\nJan 2, 2026\n{B}\ue14d\n2/1/2026", 4),
        (f"Hello, team\nIs {A}, or (see example.com/b) listed?", 1),
        (f"{A}, {B}.", 0),
        (f"{A},{B}", 0),
        (f"- [{A}]({A})\n<loc>{B}</loc>", 1),
        (
            f'1.2.3.4 - - [10/Oct/2026:13:55:36 +0000] "GET /a HTTP/1.1" 200 5 "{B}" "Mozilla/5.0"',
            0,
        ),
    ],
    ids=range(11),
)
def test_a_paste_may_be_rows_prose_or_a_log(text, others):
    found = read_pasted(text, SITE)
    assert (found.addresses, found.left_out.total()) == ([A, B], others)


def test_a_paste_without_addresses_is_only_counted():
    assert read_pasted("tea\n\nmilk", SITE)[:4] == ([], None, "", {"no-address": 2})


@pytest.mark.parametrize(
    "files",
    [
        [file("bad", "")],
        [file("bad", ',http://"')],
        [file("bad", "/a\n/b\n")],
        [file("bad", f"{A}.png\n")],
        [file("bad.csv", f"Query,Clicks\ntea,1\nmilk,2\n{A},3\n")],
        [file("a.txt", A), file("bad", f"{SITE}/søg".encode("cp1252"))],
        [file("a.txt", A), file("bad", b"\x89PNG\r\n\x1a\n\0\0\0\r")],
        [file("a.txt", A), zipped({"xl/workbook.xml": "<a/>"})._replace(name="bad.xlsx")],
    ],
    ids=range(8),
)
def test_what_gives_no_pages_or_not_all_of_them_is_refused(files):
    with pytest.raises(Refusal, match="no-list") as refusal:
        read_lists(files, "")
    assert refusal.value.params == {"file": files[-1].name}


@pytest.mark.parametrize(
    ("files", "expected"),
    [
        ([file("a.csv", A), file("b", B.encode("utf-16"))], True),
        ([zipped({"Pages.csv": A, "notes.md": ""})], True),
        ([Folder("exports", [zipped({"Pages.csv": A})])], True),
        ([file("a.csv", A), file("b", urlset(url("/a")))], False),
        ([zipped({"prices.csv": "", "sitemap.xml": ""})], False),
        ([Folder("site", [file("prices.csv", ""), file("index.html", "")])], False),
        ([Folder("empty", [])], False),
    ],
    ids=range(7),
)
def test_lists_are_told_from_a_site(files, expected):
    assert holds_lists(files) is expected
