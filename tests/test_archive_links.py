"""A folder, its zip and its tar hold the same site, also where pages are links."""

import os
import stat
import tarfile
import zipfile
from pathlib import Path

import pytest

from sitemapcore import check_site
from sitemapcore.inputs import archives
from sitemapcore.inputs.archive_links import link_end
from tests.command import assert_refused, write
from tests.test_built_pages import NOINDEX, page, site

pytestmark = pytest.mark.usefixtures("empty_folder")


def as_tar(name="site.tar.gz"):
    with tarfile.open(name, "w:gz") as archive:
        archive.add("site", ".")
    return name


def as_zip():
    with zipfile.ZipFile("site.zip", "w") as archive:
        for path in sorted(Path("site").rglob("*")):
            info = zipfile.ZipInfo(path.relative_to("site").as_posix())
            if path.is_symlink():
                info.external_attr = (stat.S_IFLNK | 0o777) << 16
                archive.writestr(info, str(path.readlink()))
            elif path.is_file():
                archive.writestr(info, path.read_bytes())
    return "site.zip"


def as_zipped_tar():
    with zipfile.ZipFile("artifact.zip", "w", zipfile.ZIP_DEFLATED) as archive:
        archive.write(as_tar("artifact.tgz"))
    return "artifact.zip"


def make_site():
    files = {"a/hidden.html": page(NOINDEX), "z/hidden.tmpl": page(NOINDEX), "m/x.css": ""}
    for name, content in site(["/m/"], files).items():
        write(f"site/{name}", content)
    write("outside.html", page(NOINDEX))


def found(path):
    result = check_site(path)
    return result.headline, [(f.rule, f.severity, f.address) for f in result.findings]


@pytest.mark.parametrize("pack", [as_tar, as_zip, as_zipped_tar])
@pytest.mark.parametrize(
    ("links", "is_followed"),
    [
        ({"m/index.html": "../a/hidden.html"}, True),
        ({"m/index.html": "./../z/hidden.tmpl"}, True),
        ({"m/index.html": "next", "m/next": "../z/hidden.tmpl"}, True),
        ({"m/index.html": "../folder/hidden.html", "folder": "a"}, True),
        ({"m/index.html": "../../outside.html"}, False),
        ({"m/index.html": "/a/hidden.html"}, False),
        ({"m/index.html": "nothing.html"}, False),
        ({"m/index.html": "index.html"}, False),
        ({"m/index.html": "../a"}, False),
    ],
)
def test_a_symbolic_link_counts_as_on_disk(pack, links, is_followed):
    make_site()
    for name, target in links.items():
        Path("site", name).symlink_to(target)
    headline, findings = found("site")
    rules = [rule for rule, _, _ in findings]
    assert ("page-noindex" in rules, "page-missing" in rules) == (is_followed, False)
    assert found(pack()) == (headline, findings)


@pytest.mark.parametrize("other", ["a/hidden.html", "z/hidden.tmpl"])
def test_a_hard_link_is_the_file(other):
    make_site()
    os.link(f"site/{other}", "site/m/index.html")
    assert "page-noindex" in [finding.rule for finding in check_site(as_tar()).findings]
    assert found(as_tar()) == found("site")


@pytest.mark.parametrize("pack", [as_tar, as_zip])
def test_a_linked_sitemap_is_found(pack):
    make_site()
    Path("site/sitemap.xml").rename("site/z/sitemap.xml.bak")
    Path("site/sitemap.xml").symlink_to("z/sitemap.xml.bak")
    assert [file.entries for file in check_site(pack()).files] == [2]


@pytest.mark.parametrize("pack", [as_tar, as_zip])
def test_links_count_towards_the_size_of_an_archive(run, monkeypatch, pack):
    monkeypatch.setattr(archives, "MAX_ZIP_BYTES", 2**20)
    make_site()
    write("site/large.html", page(body="a" * 2**18))
    assert run("check", pack()).status == 0
    for number in range(4):
        Path(f"site/{number}.html").symlink_to("large.html")
    assert_refused(run("check", pack()), "1 M")


def test_a_link_that_grows_without_end_is_given_up():
    assert link_end("a", {"a": "a/a/a"}) == ""
