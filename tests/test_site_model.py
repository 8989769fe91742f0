"""The verdict on a whole site: a dead or blocked one is never green, and a cause is told once."""

import pytest

from sitemapcore import check_site
from sitemapcore.cli import main
from sitemapcore.engine.fileset import Options
from sitemapcore.findings import SEVERITIES
from sitemapcore.inputs.opening import open_site
from sitemapcore.site.file_names import match
from tests.command import write
from tests.samples import SITE, all_faults, index, links, tag, url, urlset
from tests.test_built_pages import NOINDEX, canonical, page

NAMES = ["", "beans/", "peas/", "kale/", "leeks/", "herbs/"]
NAMED = f"User-agent: *\nAllow: /\nSitemap: {SITE}/sitemap.xml\n"


def listing(start=f"{SITE}/", names=NAMES):
    return urlset(*(url(start + name) for name in names))


def built(files, head=lambda name: ""):
    pages = {f"{name}index.html": page(head(name), "<p>Text</p>") for name in NAMES}
    return {name: text.encode() for name, text in (pages | files).items()}


def causes(files, **options):
    """The severity and cause of each finding, the gravest first."""
    ledgers = open_site(files, Options(**options)).ledgers.values()
    found = [placed.rule for ledger in ledgers for placed in all_faults(ledger)]
    found.sort(key=lambda rule: SEVERITIES.index(rule.severity))
    return list(dict.fromkeys(f"{rule.severity} {rule.message}" for rule in found))


def test_a_sound_site_has_no_finding():
    result = check_site(built({"sitemap.xml": listing(), "robots.txt": NAMED}))
    assert (result.findings, result.headline) == ([], "6 of 6 listed pages can be indexed.")


@pytest.mark.parametrize(
    ("start", "base", "cause"),
    [
        (f"{SITE}/en/", f"{SITE}/", "page-address-wrong.extra"),
        (f"{SITE}/", f"{SITE}/docs/", "page-address-wrong.lacking"),
        (f"{SITE}/docs", f"{SITE}/docs/", "page-address-wrong.slash"),
        (f"{SITE}/old/", f"{SITE}/new/", "page-address-wrong"),
        ("http://example.com/", f"{SITE}/", "scope-origin.site"),
        ("https://www.example.com/", f"{SITE}/", "scope-origin.site"),
        ("http://localhost:4000/", f"{SITE}/", "scope-origin.site"),
    ],
)
@pytest.mark.parametrize("evidence", ["url", "robots", "canonical"])
def test_one_mistake_is_one_error_with_the_right_addresses(start, base, cause, evidence):
    files = {"sitemap.xml": listing(start, NAMES[1:]), "index.html": page(NOINDEX, "<p>Text</p>")}
    if evidence == "robots":
        files["robots.txt"] = f"Sitemap: {base}sitemap.xml\n"
    site = built(files, lambda name: canonical(base + name) * (evidence == "canonical"))
    given = f"{base}sitemap.xml" * (evidence == "url")
    assert [found for found in causes(site, url=given) if "info" not in found] == [f"error {cause}"]
    result = check_site(site, url=given or None)
    assert [f.params["correction"] for f in result.files[0].findings] == [
        base + n for n in NAMES[1:]
    ]
    # No file shows whether the host redirects another scheme or `www`.
    may_redirect = start in ("http://example.com/", "https://www.example.com/")
    assert result.pages["unchecked" if may_redirect else "dead"] == 5


def test_a_wrong_ending_is_found_without_other_evidence():
    names = [f"{name[:-1]}.html" for name in NAMES[1:]]
    assert causes(built({"sitemap.xml": listing(names=["", *names])})) == [
        "error page-address-wrong.ending"
    ]


@pytest.mark.parametrize(
    ("start", "cause"),
    [(f"{SITE}/en/", "page-address-wrong"), ("http://example.com/", "scope-origin")],
)
def test_images_are_mended_with_their_pages(start, cause):
    image = tag("image:image", tag("image:loc", f"{start}a.png"))
    sitemap = urlset(*(url(start + name, image) for name in NAMES))
    files = built({"sitemap.xml": sitemap, "a.png": "", "robots.txt": NAMED})
    assert f"error {cause}.mentioned" in causes(files)


def test_the_generator_s_setting_is_named():
    hugo = '<meta name="generator" content="Hugo 0.140.0">'
    files = {"sitemap.xml": listing("http://localhost:1313/"), "CNAME": "example.com\n"}
    message = check_site(built(files, lambda name: hugo)).findings[0].message
    assert "“baseURL” to “https://example.com/” in hugo.toml" in message
    assert "CNAME" in message


def test_the_pages_style_sheets_show_the_folder():
    sheet = '<link rel="stylesheet" href="/docs/a.css">'
    files = built({"sitemap.xml": listing(), "a.css": ""}, lambda name: sheet)
    assert causes(files) == ["error page-address-wrong.lacking"]


def test_a_preview_s_files_do_not_vouch_for_each_other():
    local = "http://localhost:4000/"
    files = {"sitemap.xml": listing(local), "robots.txt": f"Sitemap: {local}sitemap.xml\n"}
    assert check_site(built(files)).headline == "0 of 6 listed pages can be indexed."
    assert causes(built({**files, "CNAME": "example.com"}))[0] == "error scope-origin.site"


@pytest.mark.parametrize("path", ["/a/b/c/d/e/f/", "/docs/docs/", "/example.com/"])
def test_a_site_may_be_published_in_any_folder(path):
    files = {"sitemap.xml": listing(SITE + path)}
    assert causes(built(files, lambda name: canonical(SITE + path + name))) == []


def test_a_doubled_folder_does_not_vouch_for_itself():
    assert causes(built({"sitemap.xml": listing(f"{SITE}/docs/docs/")})) == [
        "warning loc-generator-slip.twice"
    ]


@pytest.mark.parametrize(
    ("address", "files", "cause"),
    [
        ("404", {"404.html": page(NOINDEX)}, "loc-error-page"),
        ("a&amp;amp;b.pdf", {"a&b.pdf": ""}, "loc-double-escaped"),
        ("tags/c#/", {"tags/c#/index.html": page(NOINDEX)}, "loc-fragment.sharp"),
        ("docs/docs/a.pdf", {"docs/a.pdf": ""}, "loc-generator-slip.twice"),
    ],
)
def test_a_page_s_answer_does_not_repeat_a_known_cause(address, files, cause):
    site = built({"sitemap.xml": listing(names=[*NAMES, address]), **files})
    assert causes(site) == [f"warning {cause}"]


def test_a_canonical_address_that_hosts_redirect_is_not_suggested():
    files = built({"sitemap.xml": listing()}, lambda name: canonical(f"{SITE}/{name[:-1]}"))
    assert causes(files) == ["warning page-canonical-elsewhere.slash"]
    assert check_site(files).headline.startswith("6 of 6 listed pages can be indexed.")


def test_a_robots_txt_in_a_project_s_folder_blocks_nothing():
    robots = f"User-agent: *\nDisallow: /docs/kale/\nSitemap: {SITE}/docs/sitemap.xml\n"
    files = built({"sitemap.xml": listing(f"{SITE}/docs/"), "robots.txt": robots})
    assert causes(files) == ["info robots-not-at-top"]


def test_an_index_proves_its_children_wrong_without_any_page():
    files = {"index.xml": index("/shop.xml"), "shop.xml": listing("http://example.com/")}
    assert causes({name: text.encode() for name, text in files.items()}) == [
        "error scope-origin.site"
    ]


def test_an_old_http_line_does_not_send_the_addresses_back_to_http():
    files = built({"sitemap.xml": listing(), "robots.txt": NAMED.replace("https", "http")})
    assert causes(files) == ["warning sitemap-missing.elsewhere"]


def test_without_pages_a_named_sitemap_is_only_unchecked():
    files = {"sitemap.xml": listing(), "robots.txt": f"{NAMED}Sitemap: {SITE}/news.xml\n"}
    assert causes({name: text.encode() for name, text in files.items()}) == [
        "info index-child-unchecked"
    ]


def test_a_theme_s_robots_txt_proves_nothing():
    robots = "Sitemap: https://theme-author.org/sitemap.xml\n"
    found = causes(built({"sitemap.xml": listing(), "robots.txt": robots}))
    assert [cause for cause in found if cause.startswith("error")] == []


@pytest.mark.parametrize(
    ("rules", "cause"),
    [("Disallow: /", "robots-blocks-url.all"), ("Disallow: /*.xml$", "robots-blocks-url.sitemap")],
)
def test_a_blocked_site_or_sitemap_is_an_error(rules, cause):
    files = built({"sitemap.xml": listing(), "robots.txt": NAMED.replace("Allow: /", rules)})
    assert causes(files) == [f"error {cause}"]
    assert not check_site(files).valid


def test_a_blocked_site_is_told_once_for_an_index_and_its_children():
    robots = NAMED.replace("Allow", "Disallow")
    files = built({"sitemap.xml": index("/a.xml"), "a.xml": listing(), "robots.txt": robots})
    assert [len(report.findings) for report in check_site(files).files] == [0, len(NAMES)]


def test_a_star_that_has_merged_into_the_next_group_is_named():
    robots = f"User-agent: *\n\nUser-agent: BadBot\nDisallow: /\nSitemap: {SITE}/sitemap.xml\n"
    result = check_site(built({"sitemap.xml": listing(), "robots.txt": robots}))
    assert "“User-agent: *” on line 1 has no rule of its own" in result.findings[0].message


def test_noindex_on_every_page_is_an_error_that_removes_nothing():
    files = built({"sitemap.xml": listing()}, lambda name: NOINDEX)
    assert causes(files) == ["error page-noindex.all"]
    assert {finding.fix for finding in check_site(files).findings} == {None}


@pytest.mark.parametrize(
    ("files", "cause"),
    [
        ({"robots.txt": NAMED + f"Sitemap: {SITE}/news.xml\n"}, "sitemap-missing.robots"),
        ({"robots.txt": NAMED.replace("sitemap.xml", "map.xml")}, "sitemap-missing.renamed"),
        ({"robots.txt": NAMED.replace("com/", "com/old/")}, "sitemap-missing.elsewhere"),
        ({"index.xml": index("/sitemap.xml", "/news.xml")}, "sitemap-missing"),
    ],
)
def test_a_named_sitemap_that_is_absent_is_a_warning(files, cause):
    site = built({"sitemap.xml": listing(), **files}, lambda name: canonical(f"{SITE}/{name}"))
    assert causes(site) == [f"warning {cause}"]


@pytest.mark.parametrize(
    ("files", "cause"),
    [
        ({}, "error page-missing.most"),
        ({"index.php": ""}, "info pages-not-in-folder"),
        (
            {"index.html": page(body='<div id="app"></div><script src="/a.js"></script>')},
            "info pages-not-in-folder",
        ),
    ],
)
def test_most_pages_are_missing_unless_a_program_writes_them(files, cause):
    sitemap = listing(names=["", *(f"shop/{number}" for number in range(9))])
    assert causes(built({"sitemap.xml": sitemap, **files})) == [cause]


def test_children_in_a_folder_are_in_scope_if_robots_txt_names_their_index():
    files = {"sitemap.xml": index("/maps/a.xml"), "maps/a.xml": listing(), "robots.txt": NAMED}
    assert causes(built(files), url=f"{SITE}/sitemap.xml") == ["info scope-path.named"]


def test_a_copy_in_each_language_s_folder_adds_nothing():
    assert causes(built({"sitemap.xml": listing(), "kale/sitemap.xml": listing()})) == []


def test_a_namesake_in_another_folder_is_not_the_listed_child():
    files = {"index.xml": index("/a.xml", "/b.xml"), "a.xml": listing(), "old/b.xml": listing()}
    assert "warning sitemap-missing" in causes(built(files))


def test_an_image_sitemap_may_list_a_page_again():
    robots = NAMED + f"Sitemap: {SITE}/more.xml\n"
    image = tag("image:image", tag("image:loc", "https://cdn.example.org/a.png"))
    for children, expected in ((image, []), ("", ["warning loc-duplicate"])):
        files = {"sitemap.xml": listing(), "more.xml": urlset(url("/kale/", children))}
        assert causes(built({**files, "robots.txt": robots})) == expected


def test_two_sites_do_not_share_a_robots_txt():
    sites = {"one/": NAMED, "two/": NAMED.replace("Allow", "Disallow")}
    files = {
        folder + name: content
        for folder, robots in sites.items()
        for name, content in built({"sitemap.xml": listing(), "robots.txt": robots}).items()
    }
    assert [report.valid for report in check_site(files).files] == [True, False]


def test_unlisted_pages_are_grouped_by_their_top_folder():
    names = ["blog/a/", "blog/b/", "blog/page/2/", "2024/05/", "about/"]
    files = {f"{name}index.html": page() for name in names} | {"sitemap.xml": listing()}
    assert sorted(f.params["total"] for f in check_site(built(files)).findings) == [1, 1, 3]


def test_alternates_of_entries_that_ran_together_are_not_taken_for_repeats():
    pair = links(en="/a", da="/b")
    text = urlset(url("/a", f"{pair}<loc>{SITE}/b</loc>{pair}"))
    assert "safe" not in {f.fix for f in check_site({"sitemap.xml": text.encode()}).findings}


def test_the_text_report_tells_a_cause_once(tmp_path, capsys):
    for name, content in built(
        {"sitemap.xml": listing(f"{SITE}/en/"), "robots.txt": NAMED}
    ).items():
        write(tmp_path / name, content)
    assert main(["check", str(tmp_path)]) == 1
    out = capsys.readouterr().out
    assert out.count("[page-address-wrong]") == out.count("Not checked:") == 1
    assert f"→ {SITE}/beans/" in out
    assert "0 of 6 listed pages can be indexed." in out


@pytest.mark.parametrize(
    ("addresses", "names", "expected"),
    [
        (["/en/s.xml", "/de/s.xml"], ["de/s.xml", "en/s.xml"], [1, 0]),
        (["/en/s.xml", "/de/s.xml"], ["s.xml"], [None, None]),
        (["/s.xml.gz"], ["s.xml", "s.xml.gz"], [1]),
        (["/s.xml?p=2", "/s.xml"], ["s.xml", "s.xml_p=2"], [1, 0]),
        (["/s.xml"], ["old/s.xml", "s.xml"], [1]),
    ],
)
def test_an_address_finds_its_download(addresses, names, expected):
    addresses = [SITE + address for address in addresses]
    assert match(addresses, names) == dict(zip(addresses, expected, strict=True))


def test_style_sheets_that_agree_with_the_addresses_overrule_wrong_canonical_links():
    home = "https://name.github.io/"
    sheet = '<link rel="stylesheet" href="/a.css">'
    files = {"sitemap.xml": listing(home), "a.css": ""}
    site = built(files, lambda name: sheet + canonical(f"{home}blog/{name}"))
    assert causes(site) == ["error page-canonical-elsewhere.dead"]


def test_a_cname_beside_a_home_page_marks_the_top_of_the_host():
    manual = built({"sitemap.xml": listing(f"{SITE}/en/1.0/")})
    files = {f"latest/{name}": content for name, content in manual.items()}
    result = check_site(files | {"CNAME": b"example.com", "index.html": page().encode()})
    assert result.findings[-1].params["correction"] == f"{SITE}/latest/{NAMES[-1]}"


def test_addresses_behind_a_link_are_not_taken_for_dead(tmp_path):
    for name, content in built({"sitemap.xml": listing(f"{SITE}/stable/")}).items():
        write(tmp_path / "v2" / name, content)
    write(tmp_path / "index.html", page(NOINDEX))
    write(tmp_path / "CNAME", "example.com")
    (tmp_path / "stable").symlink_to("v2")
    result = check_site(tmp_path)
    assert (result.valid, result.pages["unchecked"]) == (True, len(NAMES))


def test_a_redirect_to_a_listed_page_is_to_be_removed():
    stub = page('<meta http-equiv="refresh" content="0; url=/kale/">')
    files = built({"sitemap.xml": listing(names=[*NAMES, "old.html"]), "old.html": stub})
    assert causes(files) == ["warning page-redirects.listed"]


def test_feeds_may_share_pages_and_are_no_pages_themselves():
    feed = f'<rss version="2.0"><channel><item><link>{SITE}/kale/</link></item></channel></rss>'
    files = {"i.xml": index("/sitemap.xml", "/rss.xml"), "sitemap.xml": listing(), "rss.xml": feed}
    assert causes(built({**files, "feed/index.html": feed})) == ["info feed-as-sitemap"]


def test_children_with_faulty_addresses_are_not_called_absent():
    files = {"i.xml": index("a.xml").encode(), "a.xml": listing().encode()}
    assert check_site(files).headline == ""
