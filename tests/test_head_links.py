"""The hreflang rules on the heads of the pages."""

import pytest

from sitemapcore import check_site
from tests.samples import SITE, link, url, urlset
from tests.test_built_pages import NOINDEX, page
from tests.test_site_model import causes

CLUSTER = {"en": "/a/", "da": "/da/a/", "tr": "/tr/a/"}


def head(links):
    pairs = links.items() if isinstance(links, dict) else links
    return "".join(
        f'<link rel="alternate" hreflang="{code}" href="{SITE * path.startswith("/")}{path}">'
        for code, path in pairs
    )


def site(heads, in_sitemap=""):
    """`heads` has the links of the pages that differ from the rest of the cluster."""
    files = {
        f"{path[1:]}index.html": page(head(heads.get(path, CLUSTER))) for path in CLUSTER.values()
    }
    files["index.html"] = page()
    files["sitemap.xml"] = urlset(url("/"), *(url(path, in_sitemap) for path in CLUSTER.values()))
    return {name: text.encode() for name, text in files.items()}


def test_a_listed_page_that_is_missing_is_told_only_at_its_entry():
    files = site({})
    del files["da/a/index.html"]
    assert causes(files) == ["warning page-missing"]


def everywhere(links):
    return dict.fromkeys(CLUSTER.values(), links)


@pytest.mark.parametrize(
    ("heads", "cause"),
    [
        ({"/a/": CLUSTER | {"da": "../da/a/"}}, "hreflang-href.head"),
        ({"/a/": {"da": "/da/a/", "tr": "/tr/a/"}}, "hreflang-no-self.head"),
        ({"/a/": {"en": "/a/"}}, "hreflang-no-return.head"),
        ({"/a/": {}}, "hreflang-no-return.head-no-links"),
        ({"/a/": CLUSTER | {"de": "/"}}, "hreflang-no-return.head-home"),
        (everywhere(CLUSTER | {"de": "/de/a/"}), "hreflang-target-missing"),
        (everywhere([*CLUSTER.items(), ("da", "/a/")]), "hreflang-conflict.head"),
        ({"/a/": {"en": "/a/", "da": "/tr/a/", "tr": "/da/a/"}}, "hreflang-conflict.heads"),
        (
            {"/a/": {"en": "/a/", "de": "/da/a/", "tr": "/tr/a/"}},
            "hreflang-conflict.head-languages",
        ),
        (
            {"/tr/a/": {"en": "/a/", "da": "/da/a/", "az": "/tr/a/"}},
            "hreflang-conflict.head-languages",
        ),
        ({"/a/": {"en": "/a/", "dan": "/da/a/", "tr": "/tr/a/"}}, "hreflang-language.head"),
        ({"/a/": {"en": "/a/", "da": "/a/"}, "/da/a/": {}, "/tr/a/": {}}, "hreflang-all-same.head"),
    ],
)
def test_one_slip_is_one_warning(heads, cause):
    assert causes(site(heads)) == [f"warning {cause}"]
    [finding] = check_site(site(heads)).findings
    assert "a/index.html" in finding.message


@pytest.mark.parametrize(
    "heads",
    [
        {},
        {"/a/": {"en-GB": "/a/", "da-DK": "/da/a/", "tr": "/tr/a/"}},
        everywhere(CLUSTER | {"x-default": "/a/", "en-GB": "/a/"}),
        everywhere({"EN": "/a", "da": "/da/a/index.html", "tr": "/tr/a/#top"}),
        everywhere(CLUSTER | {"de": "https://example.de/a/"}),
    ],
)
def test_sound_links_in_any_spelling(heads):
    assert causes(site(heads)) == []


def test_links_that_search_engines_do_not_read_are_not_judged():
    files = site({})
    feed = f'<link rel="alternate" hreflang="xx" type="application/rss+xml" href="{SITE}/f.xml">'
    files["index.html"] = page(feed, head({"xx": "/nowhere"})).encode()
    files["a/index.html"] = page(NOINDEX + head(CLUSTER | {"xx": "/nowhere"})).encode()
    assert causes(files) == ["warning page-noindex"]


def in_sitemap(links):
    return "".join(link(code, SITE + path) for code, path in links.items())


@pytest.mark.parametrize(
    ("links", "expected"),
    [
        (CLUSTER, []),
        ({"en-US": "/a/", "da-DK": "/da/a/", "tr-TR": "/tr/a/"}, []),
        ({"en": "/a/", "sv": "/da/a/", "tr": "/tr/a/"}, ["hreflang-head-differs.language"]),
        ({"en": "/a/", "da": "/tr/a/", "tr": "/da/a/"}, ["hreflang-head-differs"]),
    ],
)
def test_a_head_that_contradicts_the_sitemap(links, expected):
    files = site({}, in_sitemap(links))
    assert causes(files) == [f"warning {cause}" for cause in expected]
    assert len(check_site(files).findings) == len(expected)


def test_a_fault_that_the_sitemap_has_too_is_told_there_alone():
    links = {"en-UK": "/a/", "da": "/da/a/", "tr": "/tr/a/"}
    assert causes(site(everywhere(links), in_sitemap(links))) == ["error hreflang-region"]


@pytest.mark.parametrize("lacking", list(CLUSTER.values()))
@pytest.mark.parametrize("has_own_link", [True, False])
def test_a_missing_return_link_is_marked_at_the_page_that_lacks_it(lacking, has_own_link):
    own = {code: path for code, path in CLUSTER.items() if has_own_link and path == lacking}
    [finding] = check_site(site({lacking: own})).findings
    assert finding.address == SITE + lacking
    assert f"The head of {lacking[1:]}index.html" in finding.message


def test_each_page_that_lacks_the_return_link_is_marked():
    findings = check_site(site({"/da/a/": {}, "/tr/a/": {}})).findings
    assert [finding.address for finding in findings] == [f"{SITE}/da/a/", f"{SITE}/tr/a/"]


def test_an_unlisted_page_that_lacks_it_is_told_at_the_page_that_links():
    files = site({"/tr/a/": {}}) | {"sitemap.xml": urlset(url("/"), url("/a/")).encode()}
    [finding] = [one for one in check_site(files).findings if one.severity == "warning"]
    assert (finding.address, finding.params["file"]) == (f"{SITE}/a/", "tr/a/index.html")


def test_a_home_page_that_a_rule_serves_is_still_the_home_page():
    files = site({"/a/": CLUSTER | {"de": "/"}})
    files |= {"start.html": files.pop("index.html"), "_redirects": b"/ /start.html 200!"}
    assert causes(files) == ["warning hreflang-no-return.head-home"]
