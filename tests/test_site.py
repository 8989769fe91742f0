"""Taking in a site: which files of a folder or a zip count, and what is refused."""

import gzip
import io
import json
import tarfile
import zipfile
from pathlib import Path
from types import SimpleNamespace

import pytest

from sitemapcore import check_site, diff
from sitemapcore.bridge import Session
from sitemapcore.engine.fileset import Options
from sitemapcore.inputs import archives
from sitemapcore.inputs.building import build_from
from sitemapcore.inputs.gathering import gather
from sitemapcore.inputs.opening import inputs_of
from tests.command import assert_refused, write
from tests.samples import SITE, checked_set, index, text_sitemap, url, urlset, zipped

PAGES, POSTS = urlset(url("/a")), urlset(url("/b"))
FEED = f"<rss><channel><item><link>{SITE}/c</link></item></channel></rss>"
SHOP = {
    "sitemap.xml": index("/da/pages.xml", "/tr/pages.xml"),
    "da/pages.xml": urlset(url("/da/a")),
    "tr/pages.xml": urlset(url("/tr/a", "<priority>2</priority>")),
    "robots.txt": f"User-agent: *\nDisallow: /da/a\nSitemap: {SITE}/sitemap.xml\n",
    "style.css": "p {}",
}


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def encoded(contents):
    return {
        name: data.encode() if isinstance(data, str) else data for name, data in contents.items()
    }


def as_folder(contents):
    for name, content in contents.items():
        write(f"site/{name}", content)
    return Path("site"), "site/"


def as_zip(contents):
    write("site.zip", zipped(contents))
    return "site.zip", "site.zip/"


def tarred(contents, mode="w"):
    with tarfile.open(None, mode, file := io.BytesIO()) as archive:
        for name, content in encoded(contents).items():
            info = tarfile.TarInfo(f"./{name}")
            info.size = len(content)
            archive.addfile(info, io.BytesIO(content))
    return file.getvalue()


def as_tar(contents):
    write("site.tgz", tarred(contents, "w:gz"))
    return "site.tgz", "site.tgz/"


def as_pages_artifact(contents):
    return as_zip({"artifact.tar": tarred(contents)})


def as_zip_without_flag(contents):
    """As `zip -r` writes it. Python always sets the flag, so the name goes in afterwards."""
    content = zipped({name.replace("å", "@@"): data for name, data in contents.items()}, 0)
    write("site.zip", content.replace(b"@@", "å".encode()))
    return "site.zip", "site.zip/"


def as_zip_with_backslashes(contents):
    folders = {name.rpartition("/")[0] + "/": "" for name in contents if "/" in name}
    return as_zip({name.replace("/", "\\"): data for name, data in (folders | contents).items()})


def gathered(contents):
    with inputs_of(encoded(contents)) as inputs:
        return gather(inputs)


def uploaded(*paths):
    """What the page is told of these files."""
    contents = [Path(path).read_bytes() for path in paths]
    uploads = [
        {"name": path, "size": Path(path).stat().st_size, "inFolder": "/" in path} for path in paths
    ]

    def read(number, start, end):
        return SimpleNamespace(to_bytes=lambda: contents[number][start:end])

    return json.loads(Session().take_in(json.dumps(uploads), read, len, [].append, "en"))


def as_mapping(contents):
    return encoded(contents), ""


@pytest.fixture(params=[as_folder, as_zip, as_tar, as_mapping])
def found(request):
    """The rules that each found file breaks, by its path inside the site."""

    def found(contents):
        site, prefix = request.param(contents)
        result = check_site(site)
        reports = filter(None, [*result.files, result.robots])
        assert all(file.name.startswith(prefix) for file in result.files)
        return {
            file.name[len(prefix) :]: [finding.rule for finding in file.findings]
            for file in reports
        }

    return found


def test_files_of_one_name_are_told_apart_and_robots_txt_applies(found):
    assert found(SHOP) == {
        "sitemap.xml": [],
        "da/pages.xml": ["robots-blocks-url"],
        "tr/pages.xml": ["priority-range"],
        "robots.txt": [],
    }


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("pages", PAGES),
        ("a/b/map.xml", "\ufeff" + PAGES.replace("\n", "\r\n")),
        ("p.xml.gz", gzip.compress(PAGES.encode())),
        ("p.xml", PAGES.replace("?>", f'?><?xml-stylesheet href="a.xsl"?><!--{"-x" * 20_000} -->')),
        ("urls.txt", text_sitemap("/a", "/b")),
    ],
    ids=lambda value: value[:12] if isinstance(value, str) else "bytes",
)
def test_a_sitemap_is_known_by_its_content(found, name, content):
    assert found({name: content}) == {name: []}


@pytest.mark.parametrize(
    "content",
    ["", "<html>404</html>", "Warning: x\n" + PAGES, PAGES.encode("utf-16"), b"\x1f\x8b\x08broken"],
    ids=["empty", "html", "warning", "utf-16", "gzip"],
)
def test_a_damaged_sitemap_is_not_passed_over(found, content):
    assert found({"sitemap-2.xml": content, "good.xml": POSTS})["sitemap-2.xml"]
    listed = found({"i.xml": index("/posts.xml"), "posts.xml": content})
    assert listed["posts.xml"]


def test_a_server_s_warning_does_not_hide_a_sitemap(found):
    assert found({"pages.xml": f"<b>Warning</b>: x\n{PAGES}"})["pages.xml"]


@pytest.mark.parametrize(
    ("name", "content"),
    [
        (".git/sitemap.xml", POSTS),
        ("a/node_modules/b/sitemap.xml", POSTS),
        ("__MACOSX/._sitemap.xml", b"\0\5\x16\7"),
        ("sitemap.xml.gz", gzip.compress(PAGES.encode())),
        ("._sitemap.xml", b"\0\5\x16\7"),
        ("sitemap-notes.txt", "Ask Ada about it.\n"),
        ("feed.xml", FEED),
        ("browserconfig.xml", "<browserconfig/>"),
        ("humans.txt", f"Made by us\n{SITE}/\n"),
        ("sitemap.xsl", '<xsl:stylesheet xmlns:xsl="a"><urlset/></xsl:stylesheet>'),
        ("sitemap.html", "<ul></ul>"),
    ],
    ids=lambda value: value[:20] if isinstance(value, str) else "bytes",
)
def test_other_files_are_passed_over(found, name, content):
    assert found({"sitemap.xml": PAGES, name: content}) == {"sitemap.xml": []}


@pytest.mark.parametrize(
    "lister", [{"i.xml": index("/feed.xml")}, {"robots.txt": f"Sitemap: {SITE}/feed.xml"}]
)
def test_a_feed_counts_once_it_is_listed(found, lister):
    assert "feed.xml" in found({"feed.xml": FEED, "blog/other.xml": FEED, **lister})


@pytest.mark.parametrize("saved", ["sitemap.xml?p={}", "sitemap.xml@p={}", "sitemap.xml%3Fp={}"])
def test_children_with_a_query_match_the_files_that_were_saved_with_it(found, saved):
    contents = {saved.format(1): PAGES, saved.format(2): POSTS}
    contents["sitemap.xml"] = index("/sitemap.xml?p=1", "/sitemap.xml?p=2")
    assert found(contents) == {name: [] for name in contents}


def test_a_renamed_download_is_paired_by_hand():
    files = checked_set({"i.xml": index("/s.xml?p=2"), "s (1).xml": urlset(url("https://b.org/"))})
    files.configure(Options(f"{SITE}/i.xml"))
    files.work()
    listing, child = files.documents.values()
    assert not files.settings[child].url
    child.pair(f"{SITE}/s.xml?p=2")
    files.work()
    assert files.settings[child].url == f"{SITE}/s.xml?p=2"
    assert not files.ledgers[listing].counts


def test_a_folder_gives_the_same_report_in_any_form(run):
    as_folder(SHOP)
    as_zip(SHOP)
    calls = [["site"], ["site/"], ["site.zip"], ["-"], [f"site/{name}" for name in [*SHOP][:4]]]
    outcomes = [run("check", *call, "--format", "json", stdin=zipped(SHOP)) for call in calls]
    names = [[file["name"] for file in json.loads(outcome.out)["files"]] for outcome in outcomes]
    assert names[0] == names[1] == names[4] == [f"site/{name}" for name in [*SHOP][:4]]
    assert {(outcome.status, outcome.out.count('"rule"')) for outcome in outcomes} == {(1, 2)}


def test_a_sitemap_that_holds_robots_txt_is_an_error(run):
    write("good.xml", PAGES)
    write("sitemap.xml", SHOP["robots.txt"])
    assert run("check", "good.xml", "sitemap.xml").status == 1


def test_two_different_robots_files_are_refused(run):
    as_folder(SHOP)
    write("robots.txt", "User-agent: *\n")
    assert_refused(run("check", "site", "robots.txt"), "site/robots.txt")
    assert "robots-blocks-url" not in run("check", "site", "--robots", "robots.txt").out


def test_no_link_is_followed_out_of_the_folder():
    as_folder({"sitemap.xml": PAGES})
    write("other/sitemap.xml", POSTS)
    Path("site/a.xml").symlink_to("../other/sitemap.xml")
    Path("site/loop").symlink_to(".")
    assert [file.name for file in check_site("site").files] == ["site/sitemap.xml"]


@pytest.mark.parametrize("make", [as_folder, as_zip, as_tar])
def test_a_site_without_a_sitemap_is_refused(run, make):
    site, _ = make({"index.html": "<p>", "feed.xml": FEED, "robots.txt": "User-agent: *"})
    assert_refused(run("check", str(site)), "No sitemap")
    with pytest.raises(ValueError, match="No sitemap"):
        check_site(site)


@pytest.mark.parametrize(
    "content",
    [
        zipped(SHOP)[:-30],
        zipped(SHOP, zipfile.ZIP_BZIP2),
        zipped(SHOP, 0).replace(b"/tr/a", b"/tr/b"),
    ],
    ids=["cut off", "bzip2", "altered"],
)
def test_a_zip_that_cannot_be_read_is_refused(run, content):
    write("site.zip", content)
    assert_refused(run("check", "site.zip"), "site.zip")


@pytest.mark.parametrize(
    ("limit", "most", "contents"),
    [
        ("MAX_ZIP_FILES", 4, SHOP),
        ("MAX_ZIP_BYTES", 2**20, {"sitemap.xml": PAGES, "a.bin": bytes(2**20)}),
        ("MAX_ZIP_BYTES", 2**20, {"s.xml.gz": gzip.compress(f"{PAGES}{' ' * 2**20}".encode())}),
    ],
)
@pytest.mark.parametrize("make", [as_zip, as_tar, as_pages_artifact])
def test_an_archive_past_a_limit_is_refused(run, monkeypatch, make, limit, most, contents):
    monkeypatch.setattr(archives, limit, most)
    assert_refused(run("check", make(contents)[0]), "site.")


def test_a_zip_writes_nothing(run):
    assert run("check", as_zip({"../sitemap.xml": PAGES, "/b/s.xml": POSTS})[0]).status == 0
    assert [path.name for path in Path().iterdir()] == ["site.zip"]
    assert not Path("../sitemap.xml").exists()


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("sitemap-products.txt", f"Products\n{SITE}/a b\n"),
        ("sitemap-paths.txt", "/a\n/b\n"),
        ("urls.txt", f"{SITE}/a\n{SITE}/a b\n"),
        ("urls.txt", f"URL\n{SITE}/a\n{SITE}/b\n"),
    ],
)
def test_a_bad_line_does_not_hide_a_text_sitemap(found, name, text):
    assert found({"sitemap.xml": POSTS, name: text})[name]


@pytest.mark.parametrize(
    ("listed", "packed", "taken"),
    [
        (["a.xml.gz"], PAGES, ["a.xml.gz"]),
        (["a.xml"], PAGES, ["a.xml"]),
        (["a.xml", "a.xml.gz"], PAGES, ["a.xml"]),
        (["a.xml.gz"], POSTS, ["a.xml", "a.xml.gz"]),
        ([], POSTS, ["a.xml", "a.xml.gz"]),
    ],
)
def test_of_equal_twins_the_listed_one_is_taken_and_else_both(listed, packed, taken):
    twins = {"a.xml": PAGES, "a.xml.gz": gzip.compress(packed.encode())}
    robots = {"robots.txt": "".join(f"Sitemap: {SITE}/{name}\n" for name in listed)}
    listing = {"i.xml": index(*(f"/{name}" for name in listed))}
    assert [file.name for file in gathered(twins | robots).sitemaps] == taken
    assert [file.name for file in gathered(twins | listing).sitemaps] == ["i.xml", *taken]


def test_each_site_in_a_folder_has_its_uppermost_robots_txt():
    sitemaps = dict.fromkeys(["a/sitemap.xml", "a/da/sitemap.xml", "b/c/sitemap.xml"], PAGES)
    robots = {f"{folder}/robots.txt": f"# {folder}" for folder in ("a", "a/da", "b", "unbuilt")}
    site = gathered(sitemaps | robots)
    assert [file.name for file in site.robots] == ["a/robots.txt", "b/robots.txt"]


BERRIES = {
    "sitemap.xml": urlset(url("/"), url("/bl%C3%A5/")),
    "index.html": '<html><script src="/app.js"></script>',
    "blå/index.html": '<html><meta name="robots" content="noindex">',
    "CNAME": "example.com\n",
}


@pytest.mark.parametrize(
    "make", [as_zip_without_flag, as_zip_with_backslashes, as_tar, as_pages_artifact]
)
def test_an_archive_gives_the_folder_s_result_in_every_door(run, make):
    (archive, _), (folder, _), expected = make(BERRIES), as_folder(BERRIES), gathered(BERRIES).build
    [file] = check_site(archive).files
    assert [finding.rule for finding in file.findings] == ["page-noindex"]
    assert "page-noindex" in run("check", "-", stdin=Path(archive).read_bytes()).out
    assert not diff(folder, archive).removed
    intake = uploaded(archive)
    build = build_from([intake["build"]])
    assert [taken["name"] for taken in intake["sitemaps"]] == ["sitemap.xml"]
    assert (build.heads, build.texts) == (expected.heads, {"CNAME": "example.com\n"})


TAR = tarred(SHOP)
DAMAGED = {
    "page.zip": b"<!doctype html><title>Sign in</title>",
    "empty.zip": b"",
    "empty.tar": b"",
    "cut-in-a-file.tar": TAR[:1600],
    "cut-between-files.tar": TAR[:1024],
    "garbled.tar": TAR.replace(b"./tr/", b"./xx/"),
    "cut.tar.gz": gzip.compress(TAR)[:-4],
    "checksum.tgz": gzip.compress(TAR, 0).replace(b"/tr/a", b"/tr/b"),
    "checksum.zip": zipped({"artifact.tar": TAR + bytes(2**17)}, 0).replace(b"/tr/a", b"/tr/b"),
}


@pytest.mark.parametrize("name", DAMAGED)
def test_a_damaged_archive_is_refused_in_every_door(run, name):
    write(name, DAMAGED[name])
    write("good.xml", PAGES)
    intake = uploaded(name, "good.xml")
    [refusal] = intake["refusals"]
    assert "damaged" in refusal
    assert [taken["name"] for taken in intake["sitemaps"]] == ["good.xml"]
    assert_refused(run("check", name), refusal)
    assert_refused(run("diff", name, "good.xml"), refusal)


def test_no_link_is_followed_out_of_a_tar():
    as_folder({"sitemap.xml": PAGES})
    write("other.xml", POSTS)
    Path("site/sitemap-2.xml").symlink_to(Path("other.xml").resolve())
    with tarfile.open("site.tar", "w") as archive:
        archive.add("site")
    assert [file.name for file in check_site("site.tar").files] == ["site.tar/site/sitemap.xml"]
