"""Proposals for lost addresses, and the lines for `_redirects` that are made of them."""

import json
import random
from pathlib import Path
from urllib.parse import quote

import pytest

from sitemapcore import diff
from sitemapcore.values.urls import Url
from tests.command import assert_refused, write
from tests.samples import SITE, text_sitemap
from tests.test_built_pages import NOINDEX, page

pytestmark = pytest.mark.usefixtures("empty_folder")

NAMES = ["beans", "søg", "çay-ı", "two words", "a+b", "it's", "50%", "x(1)", "a,b", "茶", "v1.2"]
FOLDERS = [
    "",
    "2024/03",
    "my docs",
    "a*b",
    "*",
    ":id",
    "Help:Top",
    "10:30",
    "ü",
    "a;b",
    "x/",
    "[1]",
]
ENDINGS = ["", "/", ".html", ".PHP", "/index.html", "?id=1", ".php?a=b&c", "/?q=*", "/#top"]


def publish(old, pages, **more):
    """Writes the old list and a new site, whose sitemap lists the pages at these paths."""
    write("old/sitemap.txt", text_sitemap(*old))
    write("new/sitemap.txt", text_sitemap("/", *map(quote, pages)))
    for path in ("/", *pages):
        write(f"new{path}index.html", page())
    for name, content in {"404.html": page(), **more}.items():
        write(f"new/{name}", content)


def redirects(run, *options):
    return run("diff", "old", "new", "--format", "redirects", *options)


def append(text):
    with Path("new/_redirects").open("a", encoding="utf-8") as file:
        file.write(text)


def path_of(address):
    return Url(address).canonical.removeprefix(SITE)


@pytest.mark.parametrize(
    ("old", "proposal"),
    [
        ("/2024/Beans", "/beans/"),
        ("/a/beans.PHP?id=1", "/beans/"),
        ("/a/beans/index.html", "/beans/"),
        ("/a/S%C3%98G.html", "/s%C3%B8g/"),
        ("/a/%C4%B0zmir", "/izmir/"),
        ("/a/unlisted/", "/b/unlisted/"),
        ("/a/bean/", None),
        ("/a/beans.pdf", None),
        ("/a/kale/", None),
        ("/a/secret/", None),
        ("/a/404", None),
        ("/index.php?p=1", None),
    ],
)
def test_only_the_one_indexable_page_of_the_same_name_is_proposed(old, proposal):
    more = {
        "b/unlisted/index.html": page(),
        "b/kale.html": page(),
        "b/secret.html": page(NOINDEX),
        "b/beans.html": page(NOINDEX),
    }
    publish([old], ["/beans/", "/søg/", "/kale/", "/izmir/"], **more)
    result = diff("old", "new", host="netlify")
    assert result.lost == [SITE + old]
    assert result.proposed == ({SITE + old: SITE + proposal} if proposal else {})


@pytest.mark.parametrize("host", ["netlify", "cloudflare", None])
@pytest.mark.parametrize("seed", range(8))
def test_after_appending_only_the_commented_addresses_are_lost(run, host, seed):
    choose = random.Random(seed).choice

    def awkward():
        name = choose([*NAMES, "other", "hidden"])
        path = "/".join(filter(None, [choose(FOLDERS), choose([name, name.upper()])]))
        return "/" + quote(path, safe="/*:;,+'()") + choose(ENDINGS)

    existing = ["", "/2024/03/beans /gone 301", "/my%20docs/* /nowhere/:splat 301\r\n", "# End"]
    more = {
        "_redirects": choose(existing),
        "robots.txt": choose(["", "User-agent: *\nDisallow: /*?\nDisallow: /10"]),
        "ü/hidden.html": page(NOINDEX),
    }
    pages = [f"/{choose(['', 'new/'])}{name}/" for name in (*NAMES, "hidden")]
    publish([awkward() for _ in range(150)], pages, **more)
    before = diff("old", "new", host=host)
    text = redirects(run, *(["--host", host] if host else [])).out
    append(text)
    after = diff("old", "new", host=host)

    commented = {line[2:] for line in text.splitlines() if line.startswith("# ")}
    assert set(map(path_of, after.lost)) <= commented
    mended = [address for address in before.lost if path_of(address) not in commented]
    assert len(mended) > 20
    for address in mended:
        assert after.redirected[address].partition("?")[0] == before.proposed[address]
    # No rule takes another address along.
    assert before.redirected.items() <= after.redirected.items()
    assert set(after.unknown) <= {*before.unknown, *before.lost}


@pytest.mark.parametrize(
    ("host", "old", "more", "line", "note"),
    [
        ("netlify", "/my%20docs/beans?id=1", {}, "/my%20docs/beans /beans/ 301", ""),
        ("netlify", "/Help:Top/beans", {}, "/Help:Top/beans /beans/ 301", ""),
        ("cloudflare", "/Help:Top/beans", {}, "# /Help:Top/beans", "as a pattern"),
        ("netlify", "/*/beans", {}, "# /*/beans", "as a pattern"),
        ("cloudflare", "/a/beans", {"a/beans.html": page(NOINDEX)}, "# /a/beans", "in use"),
        ("netlify", "/a/beans", {"_redirects": "/* /404.html 404\n"}, "# /a/beans", "line 1"),
        ("netlify", "/a/beans", {"_redirects": "/x /beans/"}, "\n/a/beans /beans/ 301", ""),
        ("github", "/a/beans", {}, "/a/beans /beans/ 301", "not read by GitHub Pages"),
    ],
)
def test_a_proposal_that_would_not_work_or_would_do_harm_is_a_comment(
    run, host, old, more, line, note
):
    publish([old], ["/beans/"], **more)
    result = redirects(run, "--host", host)
    assert result.out == f"{line}\n"
    assert note in result.err
    if line.startswith("#"):
        text = run("diff", "old", "new", "--host", host).out
        assert note in text and "--format redirects" not in text


def test_rules_past_the_limit_of_cloudflare_are_comments(run):
    old = [f"/{number}/beans" for number in range(120)]
    publish(old, ["/beans/"], _redirects="/a/* /beans/ 301\n")
    result = redirects(run, "--host", "cloudflare")
    assert result.out.count("# /") == 21
    assert "21 proposals are only comments" in result.err
    append(result.out)
    after = json.loads(run("diff", "old", "new", "--host", "cloudflare", "--format", "json").out)
    assert after["lost"] == [SITE + path for path in old[99:]]


def test_redirects_are_refused_where_nothing_shows_what_is_lost(run):
    publish(["/a"], [])
    assert_refused(run("diff", "old", "new/sitemap.txt", "--format", "redirects"), "built folder")
