"""The report for a client, in HTML and in Markdown."""

import re
from datetime import date

import pytest
from lxml import html

from sitemapcore.compare.comparison import compare, side_of, side_of_files
from sitemapcore.engine.fileset import Options
from sitemapcore.findings import RULES
from sitemapcore.inputs.members import from_bytes
from sitemapcore.inputs.opening import open_site
from sitemapcore.reference.facts import HARMS, rules
from sitemapcore.reference.texts import general_cure
from sitemapcore.report.client.markup import Bullets, Grid, as_markdown
from sitemapcore.report.formats import formatted_report
from sitemapcore.report.ignoring import Ignoring
from sitemapcore.wording.catalogue import LANGUAGES, catalogue
from tests.command import write
from tests.samples import ENGLISH, checked_set, index, paths, tag, url, urlset
from tests.test_built_pages import NOINDEX, page

pytestmark = pytest.mark.usefixtures("empty_folder")

MARKUP = ["<img src=x>", "[a](b)", "![a](b)", "`a`", "**a**", "a|b", "@name", "#1", "&lt;"]
TWICE = "<lastmod>x</lastmod><priority>2</priority><priority>3</priority>"
SHOP = {
    "sitemap.xml": index("/a.xml", "/b.xml"),
    "a.xml": urlset(url("/a#b"), *(url(path, "<priority>2</priority>") for path in paths(30))),
    "b.xml": urlset(url("/b", TWICE), url("/a#b")),
}
LISTED = ["/", *(f"/p{number}/" for number in range(9))]
PAGES = {f"{path[1:]}index.html": page() for path in LISTED}
ROBOTS = "User-agent: *\nDisallow: {}\nSitemap: https://example.com/sitemap.xml\n"


def sitemap(listed=LISTED, fields=""):
    return {"sitemap.xml": urlset(*(url(path, fields) for path in listed))}


def written(format, contents, words=ENGLISH):
    files = checked_set(contents)
    return "".join(formatted_report(files, format, words, Ignoring().remaining(files)))


@pytest.fixture
def report_on(run, tmp_path):
    def report(files, *options):
        for name, content in files.items():
            write(tmp_path / "secret/dist" / name, content)
        done = run("check", str(tmp_path / "secret/dist"), "--format", "html", *options)
        return html.fromstring(done.out)

    return report


def texts(report, style):
    return [element.text_content() for element in report.find_class(style)]


def first_screen(report):
    [verdict] = report.find_class("verdict")
    return verdict.get("class").split()[1], *texts(verdict, "lead")


def table(report, style):
    return [[cell.text for cell in row] for row in report.find_class(style)[0].iter("tr")][1:]


BROKEN = {"sitemap.xml": sitemap()["sitemap.xml"].replace("</loc>", "</lok>", 1)}
EMPTY = '<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9"></urlset>'
IN_PARTS = {
    "sitemap.xml": index("/a.xml", "/maps/b.xml"),
    "a.xml": urlset(*map(url, LISTED[:7])),
    "maps/b.xml": urlset(*map(url, LISTED[7:])),
}
SHUT_OUT = "Search engines are shut out of this site by its robots.txt."
UNREADABLE = "Search engines cannot read the sitemap “sitemap.xml”."
ALL = "That affects all 10 listed pages."
SITES = {
    "blocked": (
        PAGES | sitemap() | {"robots.txt": ROBOTS.format("/")},
        "closed",
        f"{SHUT_OUT} {ALL}",
    ),
    "blocked, no pages": (
        sitemap() | {"robots.txt": ROBOTS.format("/")},
        "closed",
        f"{SHUT_OUT} {ALL}",
    ),
    "unreadable": (PAGES | BROKEN, "grave", f"{UNREADABLE} {ALL}"),
    "unreadable, no pages": (BROKEN, "grave", f"{UNREADABLE} {ALL}"),
    "unreadable index": (
        IN_PARTS | {"sitemap.xml": IN_PARTS["sitemap.xml"].replace("</loc>", "</lok>", 1)},
        "grave",
        f"{UNREADABLE} {ALL}",
    ),
    "blocked part": (
        IN_PARTS | {"robots.txt": ROBOTS.format("/maps/")},
        "losing",
        "This site’s robots.txt keeps Googlebot from a sitemap."
        " That affects 3 of the 10 listed pages.",
    ),
    "most lost": (
        PAGES | sitemap() | {"robots.txt": ROBOTS.format("/p")},
        "grave",
        "Search engines cannot index 9 of the 10 listed pages.",
    ),
    "an empty part, and most lost": (
        PAGES
        | IN_PARTS
        | {"a.xml": urlset(*map(url, LISTED)), "maps/b.xml": EMPTY}
        | {"robots.txt": ROBOTS.format("/p")},
        "grave",
        "The sitemap “maps/b.xml” lists nothing, so search engines get nothing from it."
        " Search engines cannot index 9 of the 10 listed pages.",
    ),
    "one lost": (
        PAGES | sitemap() | {"p1/index.html": page(NOINDEX)},
        "losing",
        "Search engines cannot index 1 of the 10 listed pages.",
    ),
    "one at risk": (
        sitemap([*LISTED, "/undefined"]),
        "losing",
        "Search engines may miss 1 of the 11 listed pages.",
    ),
    "a misspelt address": (
        {"sitemap.xml": sitemap()["sitemap.xml"].replace("loc>", "Loc>", 2)},
        "losing",
        "Search engines may miss 1 of the 10 listed pages.",
    ),
    "entries in an unknown element": (
        {"sitemap.xml": urlset(*map(url, LISTED[:7]), tag("blog", "".join(map(url, LISTED[7:]))))},
        "losing",
        "Search engines may miss 3 of the 10 listed pages.",
    ),
    "each entry in an unknown element": (
        PAGES | {"sitemap.xml": urlset(*(tag("page", url(path)) for path in LISTED))},
        "grave",
        "Search engines may miss all 10 listed pages.",
    ),
    "entries in a second root": (
        {"sitemap.xml": urlset(*map(url, LISTED[:9]), tag("urlset", url(LISTED[9])))},
        "losing",
        "Search engines may miss 1 of the 10 listed pages.",
    ),
    "an unknown element without entries": (
        {"sitemap.xml": urlset(tag("blog", "Tea"), *map(url, LISTED))},
        "flawed",
        "Search engines can read the addresses of all 10 listed pages.",
    ),
    "dates": (
        PAGES | sitemap(fields="<lastmod>x</lastmod>"),
        "flawed",
        "10 of 10 listed pages can be indexed.",
    ),
    "dates, no pages": (
        sitemap(fields="<lastmod>x</lastmod>"),
        "flawed",
        "Search engines can read the addresses of all 10 listed pages.",
    ),
    "partly checked": (
        PAGES | sitemap([*LISTED, "/app/a"]) | {"_redirects": "/app/* https://example.net/ 200\n"},
        "partial",
        "10 of 10 checked pages can be indexed. One listed page could not be checked.",
    ),
    "sound": (PAGES | sitemap(), "passed", "10 of 10 listed pages can be indexed."),
}


@pytest.mark.parametrize("name", SITES)
def test_the_first_screen_tells_the_harm(report_on, name):
    files, tone, lead = SITES[name]
    report = report_on(files)
    assert first_screen(report) == (tone, lead)
    assert bool(report.find_class("chart")) == ("index.html" in files)


def test_a_file_that_cannot_be_read_comes_first_with_all_its_pages_and_no_green_bar(report_on):
    report = report_on(PAGES | BROKEN | {"p1/index.html": page(NOINDEX)})
    assert texts(report, "extent")[:2] == [
        "10 pages · 1 error · xml-malformed",
        "1 page · 1 warning · page-noindex",
    ]
    assert report.find(".//figure").get("class") == "muted"


def test_a_cause_has_the_sites_own_cure(report_on):
    report = report_on(SITES["blocked"][0])
    assert texts(report, "fix") == ["What to do: Delete line 2 of robots.txt."]


def test_each_rule_of_the_site_is_a_cause_of_its_own(report_on):
    report = report_on(PAGES | sitemap() | {"robots.txt": ROBOTS.format("/p1\nDisallow: /p2")})
    assert [re.search(r"line \d", fix)[0] for fix in texts(report, "fix")] == ["line 2", "line 3"]


def test_ignoring_its_finding_does_not_bring_a_page_back(report_on):
    report = report_on(SITES["one lost"][0], "--ignore", "page-noindex")
    assert first_screen(report) == SITES["one lost"][1:]
    assert not report.find_class("addresses")


def test_pages_and_sitemaps_are_counted_apart_and_each_page_once():
    report = html.fromstring(written("html", SHOP))
    assert "Covered: 3 sitemaps, 32 pages." in texts(report, "totals")[0]
    assert [row[2:4] for row in table(report, "files")] == [["–", "2"], ["31", "–"], ["2", "–"]]
    assert texts(report, "extent")[0] == "31 pages · 2 files · 32 errors · priority-range"


@pytest.fixture
def report(report_on):
    """On a site with many cosmetic warnings, a few lost pages and some unlisted ones."""
    cosmetic = [f"/ürün/{number}.html" for number in range(30)]
    dead = ["/blog/a", "/blog/b", "/blog/c", "/shop/a", "/team"]
    files = {name[1:]: page() for name in cosmetic} | {f"new/{n}.html": page() for n in range(4)}
    files |= {"index.html": page(), "hidden.html": page(NOINDEX), "_redirects": "/old / 301\n"}
    return report_on(files | sitemap(["/", *cosmetic, *dead, "/hidden", "/old"]))


def test_the_heading_has_the_site_and_the_date_and_the_chart_the_five_states(report):
    assert report.findtext(".//title") == f"Sitemap report for example.com, {date.today()}"
    assert report.xpath("//*[@class='chart']/span/@style") == [f"flex:{n}" for n in (31, 1, 1, 5)]
    assert report.xpath("//*[@class='legend']/li/text()") == [
        "Indexable as listed: 31",
        "Under another address: 1",
        "Hidden: 1",
        "No page: 5",
        "Not checked: 0",
    ]


def test_lost_pages_come_before_found_ones_and_cosmetic_warnings(report):
    harms = report.xpath("//section/@class")
    extents = [extent.split(" · ") for extent in texts(report, "extent")]
    assert [(harm, it[-1], it[0]) for harm, it in zip(harms, extents, strict=True)] == [
        ("harm-pages", "page-missing", "5 pages"),
        ("harm-pages", "page-noindex", "1 page"),
        ("harm-listing", "page-redirects", "1 page"),
        ("harm-listing", "page-not-listed", "4 pages"),
        ("harm-minor", "loc-non-ascii", "30 pages"),
    ]


def test_the_appendix_has_each_address_once_with_its_state_status_and_end(report):
    rows = {
        address.removeprefix("https://example.com"): rest
        for address, *rest in table(report, "addresses")
    }
    assert len(rows) == len(table(report, "addresses")) == 41
    assert rows["/team"] == ["No page", "404", "–", "1"]
    assert rows["/old"] == ["Under another address", "301", "https://example.com/", "3"]
    assert rows["/ürün/0.html"] == ["Indexable as listed", "200", "–", "5"]


def test_examples_come_from_different_parts_of_the_site(report):
    *examples, more = report.xpath("(//section)[1]//li/text()")
    parts = [re.search(r"example.com/(\w+)", text)[1] for text in examples]
    assert (parts, more) == (["blog", "shop", "team"], "and 2 more")


def test_the_report_has_no_local_path(report):
    text = report.text_content()
    assert "hidden.html" in text and "_redirects" in text
    assert "secret" not in text and "dist" not in text


def test_no_cure_for_a_client_speaks_of_this_programs_fixes_or_opinions():
    ours = r"(?i)button|heuristic|\bour own|\bthe fix\b|suggested|done for you"
    assert [id for id in rules() if re.search(ours, general_cure(id, "en"))] == []


def test_every_declared_harm_is_one_of_the_harms_and_of_a_cause_that_exists():
    for rule in rules().values():
        assert {rule.harm, *rule.harm_by_cause.values()} <= set(HARMS)
        assert {f"{rule.id}.{cause}" for cause in rule.harm_by_cause} <= RULES.keys()


@pytest.mark.parametrize("language", LANGUAGES)
def test_markdown_says_what_html_says(language):
    words = catalogue(language)
    document = html.fromstring(written("html", SHOP, words))
    assert document.get("lang") == language
    in_html = re.findall(r"\w+", " ".join(document.body.itertext()))
    assert in_html == re.findall(r"\w+", written("markdown", SHOP, words))


@pytest.mark.parametrize("markup", [*MARKUP, "a\n# b", "https://example.org", "a\u202eb"])
def test_names_and_values_stay_text(markup):
    def site(value):
        return {f"{value}.xml": urlset(url("/a", f"<changefreq><![CDATA[{value}]]></changefreq>"))}

    def tags(value):
        return [node.tag for node in html.fromstring(written("html", site(value))).iter()]

    def syntax(value):
        outside_code = re.sub(r"\\.|`[^`]*`", "", written("markdown", site(value)))
        return re.findall(r"[<>\[\]`*|@#&\n\u202e]|://", outside_code)

    assert (tags(markup), syntax(markup)) == (tags("x"), syntax("x"))


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("https://example.com/a_b_(c)?d=1&e=[2]#f", "`https://example.com/a_b_(c)?d=1&e=[2]#f`"),
        ("See www.example.com.", "See `www.example.com`."),
        ("_www.example.com", "\\_`www.example.com`"),
        ("https://example.com/`|<b>", "`https://example.com/`\\`\\|\\<b\\>"),
        ("item_1.html at 09:30:00 (new)", "item_1.html at 09:30:00 (new)"),
        ("_a_ :tada: @name", "\\_a\\_ \\:tada: `@name`"),
        ("1. - a", "1\\. - a"),
    ],
)
def test_markdown_leaves_addresses_readable_and_inert(text, expected):
    assert "".join(as_markdown([Bullets([text])])) == f"- {expected}\n\n"
    assert f"\n| {expected} |\n" in "".join(as_markdown([Grid(["a"], [[text]])]))


def test_html_needs_nothing_else():
    document = html.fromstring(written("html", SHOP))
    assert document.xpath("//script | //link | //@src | //@href") == []
    assert "url(" not in document.findtext(".//style")


def test_a_folder_without_a_sitemap_gets_a_report_and_still_fails(run):
    for name, content in PAGES.items():
        write(f"dist/{name}", content)
    status, out, err = run("check", "dist", "--format", "html")
    assert (status, "no sitemap" in err) == (2, True)
    assert first_screen(html.fromstring(out)) == (
        "losing",
        "There is no sitemap among this site’s files."
        " Search engines find its 10 pages only by following links.",
    )
    assert run("check", "dist", "--format", "json").out == ""
    write("other.xml", sitemap()["sitemap.xml"])
    assert run("check", "dist", "other.xml", "--format", "html").out == ""


def after_relaunch(files, old):
    site = open_site({name: text.encode() for name, text in files.items()}, Options())
    before = side_of([from_bytes("old.xml", sitemap(old)["sitemap.xml"].encode())], "")
    comparison = compare(before, side_of_files(site, "new"))
    shown = Ignoring().remaining(site)
    return html.fromstring("".join(formatted_report(site, "html", ENGLISH, shown, ",", comparison)))


def test_lost_old_addresses_lead_the_report_on_a_sound_site():
    files = PAGES | sitemap() | {"_redirects": "/a /nowhere 301\n"}
    report = after_relaunch(
        {f"dist/{n}": text for n, text in files.items()}, [*LISTED, "/old/p1.html", "/a"]
    )
    assert first_screen(report) == ("losing", "2 of 12 old addresses are lost.")
    moved, redirected = table(report, "losses")
    assert (moved[:2], moved[3]) == (
        ["https://example.com/old/p1.html", "404"],
        "https://example.com/p1/",
    )
    assert redirected[1] == "301 → 404" and "_redirects" in redirected[2]
    assert "dist" not in report.text_content()


def test_losses_grey_the_chart_and_are_legible_in_any_alphabet():
    report = after_relaunch(PAGES | sitemap(), [*LISTED, "/%D1%87%D0%B0%D0%B9%2F%E2%80%AE"])
    assert report.find_class("muted")
    assert table(report, "losses")[0][0] == "https://example.com/чай%2F%E2%80%AE"


def test_a_crawler_that_is_shut_out_alone_is_named_in_the_lead():
    files = PAGES | sitemap() | {"robots.txt": "User-agent: bingbot\nDisallow: /\n"}
    assert "keeps Bingbot from a sitemap" in first_screen(after_relaunch(files, LISTED))[1]


def test_many_losses_are_in_the_appendix_and_a_blocked_site_comes_before_them():
    report = after_relaunch(SITES["blocked"][0], paths(30))
    assert first_screen(report) == ("closed", f"{SHUT_OUT} {ALL} 30 of 30 old addresses are lost.")
    assert report.xpath("//section/@class") == ["harm-site", "harm-pages"]
    assert [len(it.findall("tbody/tr")) for it in report.find_class("losses")] == [12, 30]


def test_a_relaunch_is_green_only_if_every_old_address_was_followed():
    files = PAGES | sitemap() | {"_redirects": "/app/* https://example.net/ 200\n"}
    assert first_screen(after_relaunch(files, LISTED))[0] == "passed"
    assert first_screen(after_relaunch(files, [*LISTED, "/app/a"]))[0] == "partial"
