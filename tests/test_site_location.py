"""Which folder is the site, where it is published, and who writes the pages that it lacks."""

import pytest

from sitemapcore import check_site
from tests.samples import SITE, index, tag
from tests.test_built_pages import canonical, page
from tests.test_site_model import NAMED, NAMES, built, causes, listing

SHELL = page(body='<div id="app"></div><script src="/a.js"></script>')


def inside(folder, files):
    return {folder + name: content for name, content in files.items()}


def corrections(files, **options):
    findings = check_site(files, **options).findings
    return [finding.params["correction"] for finding in findings if "correction" in finding.params]


@pytest.mark.parametrize("output", ["dist/", "build/", "docs/", ".output/public/"])
@pytest.mark.parametrize("source", ["public/", "static/"])
@pytest.mark.parametrize("names", [NAMES, [*NAMES[:3], "gone/"]])
@pytest.mark.parametrize("others", [{}, {"robots.txt": NAMED}])
def test_a_sitemap_among_the_sources_is_a_copy_of_the_built_one(output, source, names, others):
    files = {"sitemap.xml": listing(names=names), **others}
    project = inside(output, built({"sitemap.xml": listing(), **others}))
    project |= inside(source, {name: text.encode() for name, text in files.items()})
    assert causes(project | {"index.html": SHELL.encode()}) == []


@pytest.mark.parametrize("sitemap", ["public/sitemap.xml", "sitemap.xml"])
def test_a_sitemap_that_the_build_lacks_is_not_published(sitemap):
    project = inside("out/", built({})) | {sitemap: listing().encode(), "index.html": b"<p>"}
    assert (causes(project), corrections(project)) == (["warning sitemap-missing.source"], [])


@pytest.mark.parametrize("names", [NAMES, NAMES[:1]])
def test_an_app_that_is_not_built_yet_is_not_published_from_its_project_folder(names):
    static = {"sitemap.xml": index("/a.xml"), "a.xml": listing(names=names), "robots.txt": NAMED}
    project = inside("public/", static) | {"index.html": SHELL, "package.json": "{}"}
    files = {name: text.encode() for name, text in project.items()}
    assert causes(files) == ["info pages-not-in-folder"]
    assert check_site(files).verdict == "partial"


@pytest.mark.parametrize("output", ["dist/", ".output/public/"])
def test_an_index_means_its_own_child_and_not_the_copy_among_the_sources(output):
    texts = {"sitemap.xml": index("/a.xml"), "a.xml": listing(names=NAMES[1:]), "index.html": SHELL}
    files = {name: text.encode() for name, text in texts.items()}
    project = inside("public/", files) | inside(output, files)
    assert causes(project) == ["info pages-not-in-folder"]


def test_a_built_public_folder_is_not_taken_for_the_source_of_an_older_build():
    project = inside("public/", built({"sitemap.xml": listing(names=[*NAMES, "gone/"])}))
    assert causes(project | inside("dist/", built({}))) == ["warning page-missing"]


def test_a_section_that_the_addresses_lack_is_no_built_folder():
    files = inside("docs/", built({})) | {"sitemap.xml": listing(names=NAMES[1:]).encode()}
    assert "error page-address-wrong.lacking" in causes(files)


@pytest.mark.parametrize(
    ("lines", "is_sitemap"),
    [
        (["https://python.org/", "https://gnu.org/"], False),
        (["https://python.org/peas/", f"{SITE}/kale/"], False),
        (["https://github.com/a/b", "https://github.com/c/d"], False),
        (["https://python.org/"], False),
        ([SITE + "/" + name for name in NAMES], True),
    ],
)
def test_a_list_is_a_sitemap_only_if_it_holds_the_site_s_pages(lines, is_sitemap):
    files = built({"sitemap.xml": listing(), "links.txt": "\n".join(lines)})
    assert ("links.txt" in [file.name for file in check_site(files).files]) == is_sitemap


def test_a_list_that_robots_txt_names_is_a_sitemap_whatever_it_holds():
    robots = f"Sitemap: {SITE}/links.txt\n"
    files = built({"robots.txt": robots, "links.txt": "https://python.org/\nhttps://gnu.org/"})
    assert [file.name for file in check_site(files).files] == ["links.txt"]


@pytest.mark.parametrize("children", [["a.xml"], ["a.xml", "b.xml"]])
@pytest.mark.parametrize(
    "start",
    [
        f"{SITE}/dist/",
        f"{SITE}/./public/",
        f"{SITE}/home/runner/work/shop/shop/dist/",
        f"{SITE}//var/www/html/",
        f"{SITE}/C:/shop/out/",
        "/var/www/html/",
        "file:///srv/shop/",
        "C:\\shop\\out\\",
        "./public/",
    ],
)
def test_a_child_under_a_disk_path_is_told_its_address_once(start, children):
    entries = "".join(tag("sitemap", tag("loc", start + name)) for name in children)
    files = {"sitemap.xml": index().replace("</sitemapindex>", entries + "</sitemapindex>")}
    files |= {name: listing(names=NAMES[at :: len(children)]) for at, name in enumerate(children)}
    assert corrections(built(files)) == [f"{SITE}/{name}" for name in children]
    assert [f.severity for f in check_site(built(files)).findings] == ["error"] * len(children)


def test_robots_txt_with_a_disk_path_does_not_move_the_site():
    files = built({"sitemap.xml": listing(), "robots.txt": NAMED.replace("com/", "com/public/")})
    assert causes(files) == ["warning sitemap-missing.elsewhere"]


def test_an_index_alone_does_not_move_pages_that_agree_with_their_sitemap():
    files = {"sitemap.xml": index("/maps/old/a.xml"), "a.xml": listing()}
    assert corrections(built(files, lambda name: canonical(f"{SITE}/{name}"))) == [f"{SITE}/a.xml"]


def test_canonical_links_that_the_home_page_contradicts_move_nothing():
    def head(name):
        return canonical(f"{SITE}/v1/{name}" if name else f"{SITE}/")

    files = built({"sitemap.xml": listing()}, head)
    assert causes(files) == ["error page-canonical-elsewhere.dead"]
    assert {finding.fix for finding in check_site(files).findings} == {None}


def test_canonical_links_as_the_only_witness_may_be_what_is_wrong():
    files = built({"sitemap.xml": listing()}, lambda name: canonical(f"{SITE}/v1/{name}"))
    message = next(f.message for f in check_site(files).findings if f.address)
    assert "correct them in the pages’ template instead" in message


@pytest.mark.parametrize(
    ("start", "host", "is_read"),
    [
        (f"{SITE}/", None, True),
        (f"{SITE}/", "github", True),
        (f"{SITE}/", "netlify", False),
        (f"{SITE}/", "plain", False),
        ("https://shop.pages.dev/", None, False),
        ("https://shop.github.io/", None, True),
    ],
)
def test_cname_counts_unless_another_host_is_named(start, host, is_read):
    files = built({"sitemap.xml": listing(start), "CNAME": "old.example.net\n"})
    assert ("error scope-origin.site" in causes(files, host=host)) == is_read


@pytest.mark.parametrize(
    ("files", "host", "has_program"),
    [
        ({"vercel.json": "{}"}, None, False),
        ({"netlify.toml": ""}, None, False),
        ({"contact.php": ""}, None, False),
        ({"firebase.json": '{"hosting": {}}'}, None, False),
        ({".htaccess": "RewriteRule ^ https://%{HTTP_HOST}%{REQUEST_URI} [L,R=301]"}, None, False),
        ({"index.php": ""}, "netlify", False),
        ({"index.html": SHELL}, "github", False),
        ({"index.html": SHELL}, None, True),
        ({"index.php": ""}, "plain", True),
        ({"_worker.js": ""}, None, True),
        ({".htaccess": "RewriteEngine On\nRewriteRule . /app/main.php [L]"}, None, True),
        ({"firebase.json": '{"hosting": {"rewrites": []}}'}, None, True),
    ],
)
def test_missing_pages_are_excused_only_by_a_sign_of_a_program(files, host, has_program):
    sitemap = listing(names=["", *(f"shop/{number}" for number in range(9))])
    found = " ".join(causes(built({"sitemap.xml": sitemap, **files}), host=host))
    assert ("page-missing" not in found) == has_program


@pytest.mark.parametrize(
    ("root", "other", "host", "state"),
    [
        ("dist/", "dist/_worker.js/index.js", None, "unchecked"),
        ("dist/", "dist/_worker.js", "netlify", "dead"),
        ("dist/", "dist/_routes.json", None, "dead"),
        ("dist/client/", "dist/server/entry.mjs", None, "unchecked"),
        (".output/public/", ".output/server/index.mjs", None, "unchecked"),
        ("dist/", "server/index.js", None, "dead"),
    ],
)
def test_a_build_with_its_own_program_may_write_a_few_pages_on_demand(root, other, host, state):
    files = inside(root, built({"sitemap.xml": listing(names=[*NAMES, "contact/"])}))
    pages = check_site(files | {other: b"{}"}, host=host).pages
    assert (pages["indexable"], pages[state]) == (len(NAMES), 1)


def test_a_generator_s_site_without_its_home_page_has_no_program():
    sitemap = listing(names=["", "peas/", *(f"shop/{number}" for number in range(9))])
    files = built({"sitemap.xml": sitemap}, lambda name: '<meta name="generator" content="Hugo">')
    del files["index.html"]
    assert "page-missing" in " ".join(causes(files))
