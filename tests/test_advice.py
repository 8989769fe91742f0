"""The settings that findings name. Each site has the shape that its generator really writes."""

import pytest

from sitemapcore import check_site
from tests.samples import SITE
from tests.test_built_pages import page
from tests.test_site_model import NAMES, built, causes, listing

HOME = "https://www.example.net/"
BARE = [name.removesuffix("/") for name in NAMES]
HTML = ["", *(f"{name}.html" for name in BARE[1:])]


def made_by(generator, files, names=None):
    """With `names`, the pages are those files in place of folders."""
    mark = f'<meta name="generator" content="{generator} 1.0">'
    if names is None:
        return built(files, lambda name: mark)
    pages = {name or "index.html": page(mark, "<p>Text</p>") for name in names}
    return {name: text.encode() for name, text in (pages | files).items()}


def advised(files, **options):
    params = [finding.params for finding in check_site(files, **options).findings]
    return {(one["setting"], one.get("wanted")) for one in params if "setting" in one}


@pytest.mark.parametrize(
    ("generator", "expected"),
    [
        ("Docusaurus", {("trailingSlash", "true")}),
        ("Astro", {("trailingSlash", "always")}),
        ("Hugo", set()),
        ("Sphinx", set()),
    ],
)
def test_a_host_that_adds_the_last_slash(generator, expected):
    files = made_by(generator, {"sitemap.xml": listing(HOME, BARE)})
    assert advised(files, host="github") == expected


def test_a_host_that_drops_the_last_slash():
    files = {"sitemap.xml": listing(HOME), "vercel.json": '{"trailingSlash": false}'}
    assert advised(made_by("Astro", files)) == {("trailingSlash", "never")}


@pytest.mark.parametrize(
    ("generator", "expected"),
    [("VitePress", {("cleanUrls", "true")}), ("Hugo", {("uglyURLs", "false")}), ("Sphinx", set())],
)
def test_a_host_that_drops_html(generator, expected):
    files = made_by(generator, {"sitemap.xml": listing(HOME, HTML)}, HTML)
    assert advised(files, host="cloudflare") == expected


@pytest.mark.parametrize(
    ("folder", "expected"),
    [("en/", ("sitemap_url_scheme", "{link}")), ("docs/", ("html_baseurl", HOME))],
)
def test_sphinx_has_its_own_cause_for_a_language_s_folder(folder, expected):
    files = made_by("Sphinx", {"sitemap.xml": listing(HOME + folder)})
    assert advised(files, url=HOME) == {expected}


@pytest.mark.parametrize(
    ("generator", "start", "setting"),
    [
        ("Hugo", "https://example.org/", "baseURL"),
        ("Hugo", "http://example.org/", "baseURL"),
        ("Astro", f"{SITE}/", "site"),
    ],
)
def test_the_address_of_a_new_site_is_warned_of_once(generator, start, setting):
    files = made_by(generator, {"sitemap.xml": listing(start)})
    assert causes(files) == ["warning loc-non-public-host.generator"]
    assert (len(check_site(files).findings), advised(files)) == (1, {(setting, None)})
    assert causes(files, url=start) == []


def test_the_address_of_a_new_site_gives_way_to_the_real_one():
    files = made_by("Hugo", {"sitemap.xml": listing("https://example.org/"), "CNAME": "a.dk"})
    assert "warning loc-non-public-host.generator" not in causes(files)
    assert advised(files) == {("baseURL", "https://a.dk/")}
