"""The listed addresses beside the HTML of a built site."""

import pytest

from sitemapcore import check_site
from sitemapcore.engine.fileset import Options
from sitemapcore.inputs.opening import open_site
from sitemapcore.rules.pages import built_files
from sitemapcore.wording.catalogue import LANGUAGES
from tests.command import write
from tests.samples import SITE, index, links, paths, tag, url, urlset

NOINDEX = '<meta name="robots" content="noindex">'


def page(head="", body=""):
    return f"<!doctype html><html><head><title>a</title>{head}</head><body>{body}</body></html>"


def canonical(address):
    return f'<link rel="canonical" href="{address}">'


def site(addresses, files):
    """The home page is listed too."""
    contents = {"sitemap.xml": urlset(*map(url, ["/", *addresses])), "index.html": page(), **files}
    return {name: text.encode() for name, text in contents.items()}


def rules(addresses, files, **options):
    return [finding.rule for finding in check_site(site(addresses, files), **options).findings]


@pytest.mark.parametrize(
    ("address", "file", "expected"),
    [
        ("/a/", "a/index.html", []),
        ("/a", "a.html", []),
        ("/a", "a", []),
        ("/a.html?b=c", "a.html", []),
        ("/s%C3%B8g%20%C3%A5/", "søg a\u030a/index.html", []),
        ("/a.pdf", "a.pdf", []),
        ("/a", "a/index.html", ["page-slash-missing"]),
        ("/a/", "a.html", ["page-not-listed", "page-missing"]),
        ("/tea/", "Tea/index.html", ["page-not-listed", "page-missing"]),
        ("/a b/", "a b/index.html", ["loc-illegal-char"]),
        ("/a/", "a/b.css", ["page-missing"]),
    ],
)
def test_addresses_map_to_files_as_on_a_static_host(address, file, expected):
    assert rules([address], {file: page()}) == expected


@pytest.mark.parametrize(
    ("content", "expected"),
    [
        (page(NOINDEX), "page-noindex"),
        (page("<META CONTENT='follow,NoIndex' NAME=GoogleBot>"), "page-noindex"),
        (page('<meta name="robots" content="none">'), "page-noindex"),
        (page('<meta name="robots" title="a<b" content="noindex">'), "page-noindex"),
        (page(body="<p>" * 9_000 + NOINDEX), "page-noindex"),
        ("\ufeff" + page(f"<script>a<b</script>\r\n{NOINDEX}"), "page-noindex"),
        (page('<meta name="robots" content="max-image-preview:none">'), None),
        (page('<meta name="description" content="robots noindex">'), None),
        (page(f"<!-- {NOINDEX} -->"), None),
        (page(f"<script>write('{NOINDEX}')</script>"), None),
        (page(body=f"<textarea>{NOINDEX}</textarea><template>{NOINDEX}</template>"), None),
        (page(f'{NOINDEX}<meta http-equiv="refresh" content="0; url=/b">'), "page-redirects"),
        (page("""<meta http-equiv=Refresh content="5;URL='../b'">"""), "page-redirects"),
        (page('<meta http-equiv="refresh" content="300">'), None),
        (page('<meta http-equiv="refresh" content="300; url=/a/">'), None),
        (page('<noscript><meta http-equiv="refresh" content="0; url=/b"></noscript>'), None),
        (page(canonical(f"{SITE}/a")), "page-canonical-elsewhere"),
        (page(canonical("http://example.com/a/")), "page-canonical-elsewhere"),
        (page(f'{canonical("./")}<base href="/b/">'), "page-canonical-elsewhere"),
        (page(canonical("HTTPS://Example.com:443/%61/#top")), None),
        (page(canonical("./")), None),
        (page(canonical("")), None),
        (page(canonical("/b") + canonical("/c")), None),
        (page(canonical("//[")), None),
        (page(body=canonical("/b")), None),
        (page(f"{NOINDEX}<![x[ {NOINDEX}"), "page-noindex"),
    ],
    ids=lambda value: value and value[39:90],
)
def test_what_a_page_says(content, expected):
    assert rules(["/a/"], {"a/index.html": content}) == [expected] * bool(expected)


def test_the_canonical_address_is_suggested_unless_it_is_listed_or_a_template_s():
    def found(target, count):
        files = {f"{path[1:]}.html": page(canonical(target)) for path in paths(count)}
        findings = check_site(site(paths(count), files | {"b.html": page()})).findings
        return next(finding for finding in findings if finding.severity != "info")

    assert (found("/b", 1).fix, found("/", 1).fix, found("/b", 5).fix) == ("suggested", None, None)
    assert found("/no-such-page", 1).fix is None
    assert found("http://localhost:1313/b", 1).fix is None
    assert "template" in found("/", 5).message
    assert "template" not in found("/", 1).message


def test_only_the_site_s_own_images_and_alternates_are_looked_for():
    sources = f"{SITE}/a.png", f"{SITE}/b.png", "https://cdn.example.org/c.png", f"{SITE}/i?w=9"
    images = "".join(tag("image:image", tag("image:loc", source)) for source in sources)
    sitemap = urlset(url("/", images + links(en="/", da="/da/")))
    findings = check_site(site([], {"sitemap.xml": sitemap, "a.png": ""})).findings
    missing = [finding.params["value"] for finding in findings if finding.rule == "page-missing"]
    assert missing == [f"{SITE}/b.png", f"{SITE}/da/"]


def test_only_indexable_pages_are_missed():
    files = {
        "blog/blå/index.html": page(canonical("./")),
        "404.html": page(),
        "da/404/index.html": page(),
        "hidden.html": page(NOINDEX),
        "old.html": page('<meta http-equiv="refresh" content="0; url=/">'),
        "copy.html": page(canonical("/")),
        "part.html": "<nav></nav>",
    }
    [finding] = check_site(site([], files)).findings
    assert (finding.rule, finding.params["target"]) == ("page-not-listed", f"{SITE}/blog/bl%C3%A5/")
    assert "page-not-listed" not in rules([], {**files, "i.xml": index("/absent.xml")})


def test_many_pages_that_are_not_listed_are_counted(monkeypatch):
    monkeypatch.setattr(built_files, "MAX_UNLISTED", 2)
    findings = check_site(site([], {f"{path[1:]}/a.html": page() for path in paths(5)})).findings
    assert [finding.params["total"] for finding in findings] == [1, 1, 5]


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_site_that_a_server_writes_gets_one_note(language):
    result = check_site(site(paths(3), {"index.php": ""}), lang=language)
    assert [finding.rule for finding in result.findings] == ["pages-not-in-folder"]
    assert not any(SITE in sentence for sentence in result.files[0].not_checked)


@pytest.mark.parametrize("given", [None, "sitemap.xml"])
@pytest.mark.parametrize("folder", ["", "dist/"])
@pytest.mark.parametrize("base", [f"{SITE}/", "https://name.github.io/project/"])
def test_the_base_is_worked_out_and_said(base, folder, given):
    files = {
        "sitemap.xml": urlset(*(url(base + path) for path in ("docs/a/", "docs/b/", "docs/c/")))
    }
    files |= {"docs/a/index.html": page(), "docs/b/index.html": page()}
    contents = {folder + name: text.encode() for name, text in files.items()}
    result = check_site(contents, url=given and base + given)
    assert [(finding.rule, finding.address) for finding in result.findings] == [
        ("page-missing", f"{base}docs/c/")
    ]
    assert f"under {base} were checked against the site’s files" in result.files[0].not_checked[-1]


def test_nothing_outside_the_folder_is_read(tmp_path):
    write(tmp_path / "outside/index.html", page(NOINDEX))
    for name, content in site(["/%2E%2E%2Foutside/", "/linked/", "/a"], {"a.html": page()}).items():
        write(tmp_path / "site" / name, content)
    (tmp_path / "site/linked").symlink_to("../outside")
    findings = check_site(tmp_path / "site").findings
    assert [(finding.rule, finding.line) for finding in findings if "page" in finding.rule] == [
        ("page-missing", 4),
        ("page-answer-unknown", 5),
    ]


def test_an_edit_updates_the_findings():
    files = open_site(site(["/tae"], {"tea.html": page()}), Options())
    [document] = files.documents.values()
    assert [group.rule for group in files.ledgers[document].counts] == [
        "page-missing",
        "page-not-listed",
    ]
    at = document.text.index("tae")
    document.edit([(at, at + 3, "tea")])
    files.work()
    assert not files.ledgers[document].counts
