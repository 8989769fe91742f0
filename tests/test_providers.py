"""What each host answers. `python3 build.py judge` compares the same code with the hosts' own."""

import json
from random import Random

import pytest

from sitemapcore.hosts import HOST_NAMES, kind_of_rules
from sitemapcore.site.answers import HostRule, Missing, Redirect, Served
from sitemapcore.site.build import Build
from sitemapcore.site.choice import Host, possible_hosts
from sitemapcore.site.head import Head
from sitemapcore.site.hosts.matcher import Wildcard
from tests.judges.hosts import random_sites

ORIGIN = "https://www.example.com"
PAGES = (
    *("index.html", "404.html", "file.html", "dir/index.html"),
    *("both.html", "both/index.html", "é.html"),
)
WITHOUT_404 = tuple(page for page in PAGES if page != "404.html")


def set_up(name, files=None, pages=PAGES, root="", base="/"):
    heads = {root + page: Head() for page in pages} | {f"{root}img/a.png": None}
    return Host(name, Build(heads, files or {}), root, ORIGIN + base)


def host(*arguments, **options):
    return set_up(*arguments, **options).provider


def vercel(**settings):
    return host("vercel", {"vercel.json": json.dumps(settings, indent=1)})


def told(its_host, address):
    """The answer in a few words."""
    answer = its_host.answer(ORIGIN + address if address[0] == "/" else address)
    if isinstance(answer, Served):
        return answer.file + " noindex" * answer.has_noindex_header
    if isinstance(answer, Redirect):
        return f"{answer.status} {answer.target.removeprefix(ORIGIN)}"
    if isinstance(answer, Missing):
        return f"{answer.status} home" if answer.shows_home else str(answer.status)
    return answer.why


def rows(table):
    return [[cell.strip() for cell in line.split(" | ")] for line in table.strip().splitlines()]


HABITS = """
/ | index.html | index.html | index.html | index.html | index.html
/index.html | index.html | index.html | 308 / | index.html | index.html
/file | file.html | file.html | file.html | 404 | 404
/file/ | 404 | 301 /file | 308 /file | 404 | 404
/file.html | file.html | file.html | 308 /file | file.html | file.html
/dir?a=1 | 301 /dir/?a=1 | 301 /dir/?a=1 | 308 /dir/?a=1 | dir/index.html | 301 /dir/?a=1
/dir/#a | dir/index.html | dir/index.html | dir/index.html | dir/index.html | dir/index.html
/dir/index | dir/index.html | dir/index.html | 308 /dir/ | 404 | 404
/both | both.html | both.html | both.html | both/index.html | 301 /both/
/both/ | both/index.html | 301 /both | both/index.html | both/index.html | both/index.html
/File | 404 | 301 /file | 404 | 404 | 404
/%C3%A9 | é.html | é.html | é.html | 404 | 404
/dir//index.html | dir/index.html | dir/index.html | 308 /dir// | dir/index.html | dir/index.html
/img/ | 404 | 404 | 404 | 404 | 403
/img/a.png | img/a.png | img/a.png | img/a.png | img/a.png | img/a.png
https://example.com/ | elsewhere | elsewhere | elsewhere | elsewhere | elsewhere
"""


@pytest.mark.parametrize("row", rows(HABITS), ids=lambda row: row[0])
def test_habits(row):
    assert [told(host(name), row[0]) for name in HOST_NAMES] == row[1:]


NETLIFY = """
/old /new | /old/?a=1 | 301 /new?a=1
/old /new | /Old | 404
/old /new 307 | /old?a=1 | 307 /new
/old /new?b=2#c | /old?a=1 | 301 /new?b=2
/old /new # why | /old | 301 /new
/file /new | /file | file.html
/file /new 302! | /file | 302 /new
/file /a ; /file /b 301! | /file | file.html
/old/* /new/:splat | /old | 301 /new/
/old/* /new/:splat | /old/a/b/ | 301 /new/a/b/
/file /a 302 Country=nz | /file | file.html
/file /a 302 Country=nz ; /file /b 301! | /file | condition
/dir/* /dir/v2/:splat 301! | /dir/a | 301 /dir/v2/a
/dir/* /dir/v2/:splat 301! ; /* /new | /dir/v2/a | 404
/dir/v2/* /dir/:splat | /dir/v2/a | 301 /dir/a
/dir/* /dir/ 301! | /dir/ | dir/index.html
/* / | /a | 301 /
/dir /dir/ 301! | /dir/ | 301 /dir/
/:a/*/b /new | /x/y/b | unreadable
/old/* /new/:splat | /older | 404
/:lang/old/:id /:lang/:id.html | /de/old/7/ | 301 /de/7.html
/shop id=:id /item/:id | /shop?id=7 | 301 /item/7
/shop id=:id /item/:id | /shop | 404
/shop id=:id /item/:id | /shop?id=a%23b | 301 /item/a%23b
/shop id=é /item | /shop?id=%C3%A9 | 301 /item
/ p=7 /seven 301! ; / p=8 /eight 301! | /?p=8 | 301 /eight
/old /file.html 410 | /old | 410
/old /file.html 200 | /old | file.html
/old /dir 200 | /old | dir/index.html
/old /none 200 | /old | 404
/en/* /:splat 200 | /en/file | file.html
/* /index.html 200 | /any | app
/* /index.html 200 | /file | file.html
/old https://other.example/ 200 | /old | server
/old /.netlify/functions/a 200 | /old | server
/ /de 302! Language=de | / | condition
/old /a 302 Country=nz ; /old /b | /old | condition
https://example.com/* https://www.example.com/:splat 301! | https://example.com/a | 301 /a
https://example.com/* https://www.example.com/:splat 301! | http://example.com/a | elsewhere
https://example.com/* https://www.example.com/:splat 301! | /file | file.html
/old /new | https://example.com/old | elsewhere
/%C3%BC /é | /%C3%BC | 301 /%C3%A9
/ü /new | /%C3%BC | unreadable
/old/*.html /new | /old/a.html | unreadable
/old/*.html /new | /other.html | 404
/old* /new/:splat | /old/a | 301 /new/a
/old/:a* /new | /old/a/b | unreadable
/old new | /old | 404
"""
CLOUDFLARE = """
/old /new | /old?a=1 | 302 /new?a=1
/old /new | /old/ | 404
/file /new 301 | /file | 301 /new
/file /new 301! | /file | file.html
/old /file.html 404 | /old | 404
/old/* /new/:splat | /old | 404
/old/*.html /new/:splat | /old/a/b.html | 302 /new/a/b
/p-:id/:x /:x/:id | /p-7/a | 302 /a/7
/*/a/* /new | /x/a/y | 404
/ü /new | /%C3%BC | 302 /new
/old?a=1 /new | /old | 302 /new
/old http://other.example/ | /old | 404
/old /file 200 | /old | file.html
/old /file.html 200 | /old | 308 /file
/old* /file/:splat 200 | /old/ | 404
/* /index.html 200 | /any | 404
/* /index.html 200 ; /old /new | /old | 302 /new
/* /index.html 200 | /file | file.html
https://example.com/* /new | https://example.com/a | elsewhere
"""


@pytest.mark.parametrize(
    ("name", "lines", "address", "expected"),
    [("netlify", *row) for row in rows(NETLIFY)]
    + [("cloudflare", *row) for row in rows(CLOUDFLARE)],
)
def test_redirects_file(name, lines, address, expected):
    text = "\ufeff# A comment\r\n\r\n" + lines.replace(" ; ", "\r\n")
    assert told(host(name, {"_redirects": text}), address) == expected


VERCEL = r"""
/old | /new | /old?a=1 | 308 /new?a=1
/old | /new?a=2 | /old?a=1&b=1 | 308 /new?a=2&b=1
/old | /new | /old/ | 404
/file.html | /new | /file.html | 308 /new
/old/:path* | /new/:path* | /old/a/b | 308 /new/a/b
/old/:path* | /new/:path* | /old | 308 /new/
/old/:path* | /new/:path* | /old/a/ | 404
/old/:path+ | /new | /old | 404
/old/:a/:b? | /:b/:a | /old/1/2 | 308 /2/1
/old/(.*) | https://other.example/$1 | /old/a/ | 308 https://other.example/a/
/:id(\d{1,})-:slug.html | /:slug/:id | /12-a-b.html | 308 /a-b/12
/:lang(en|de)/old | /:lang | /fr/old | 404
/((?!api/).*) | /new/$1 | /a | 308 /new/a
/((?!api/).*) | /new/$1 | /api/a | 404
/old{-a}? | /new | /old-a | unreadable
/old{-a}? | /new | /file.html | file.html
/:a(old-1|old-2) | /:a/ | /old-2 | 308 /old-2/
/b(old-)?a | /new | /ba | 308 /new
/:a(x(?:yz)*|b) | /new | /x | 308 /new
/old/((?:a+)+) | /new | /old/a | unreadable
/:a*(.*) | /:a | /old/a | 308 /o
/old/:a{/}? | /:a | /old/a/ | 308 /a
/old/:a*{/}? | /new/:a* | /old/a/b/ | 308 /new/a/b
/old/:a* | /:a*/ | /old | unreadable
"""


@pytest.mark.parametrize(("source", "destination", "address", "expected"), rows(VERCEL))
def test_vercel_sources(source, destination, address, expected):
    redirects = [{"source": source, "destination": destination}]
    assert told(vercel(redirects=redirects), address) == expected


def test_netlify_toml_comes_after_the_redirects_file_and_keeps_its_lines():
    toml = """\
[build]
command = '''
[[redirects]]
'''
# [[redirects]]
[[redirects]]
from = "/old"
to = "/from-toml"
[[redirects]]
from = "/file"
to = "/new"
force = true
[[headers]]
for = "/dir/*"
[headers.values]
X-Robots-Tag = "noindex"
"""
    netlify = host("netlify", {"_redirects": "/old /first", "netlify.toml": toml})
    assert told(netlify, "/old") == "301 /first"
    assert netlify.answer(f"{ORIGIN}/file").rule == HostRule("netlify.toml", 9, "/file /new 301!")
    assert netlify.answer(f"{ORIGIN}/dir/").rule[1:] == (13, "/dir/* X-Robots-Tag: noindex")


def test_an_inline_array_in_toml_keeps_its_lines():
    toml = 'redirects = [\n{from = "/a{", to = "/b", query = {a = "1"}},\n{from = "/c", to = "/d"}]'
    answer = host("netlify", {"netlify.toml": toml}).answer(f"{ORIGIN}/c")
    assert answer.rule == HostRule("netlify.toml", 3, "/c /d 301")


def test_netlify_without_pretty_urls_serves_every_form():
    netlify = host("netlify", {"netlify.toml": "[build.processing.html]\npretty_urls = false"})
    found = [told(netlify, path) for path in ("/File/", "/dir")]
    assert found == ["file.html", "dir/index.html"]


HEADERS = """
netlify | /dir/* ; X-Robots-Tag: noindex | dir/index.html noindex
netlify | /dir ; x-robots-tag: googlebot: none | dir/index.html noindex
netlify | /* ; X-Robots-Tag: noindex ; X-Robots-Tag: nofollow | dir/index.html noindex
netlify | /* ; X-Robots-Tag: bingbot: noindex | dir/index.html
netlify | /* ; X-Robots-Tag: noindex ; /:a ; X-Robots-Tag: all | dir/index.html
netlify | /* ; A: b ; https://:a.pages.dev/* ; X-Robots-Tag: noindex | dir/index.html
netlify | /* ; Link:https://a.example/ ; X-Robots-Tag:noindex | dir/index.html noindex
cloudflare | /* ; A:b ; X-Robots-Tag:noindex | dir/index.html noindex
cloudflare | /* ; Link:https://a.example/ ; X-Robots-Tag: noindex | dir/index.html
cloudflare | /dir ; X-Robots-Tag: noindex | dir/index.html
cloudflare | /* ; X-Robots-Tag: noindex ; /dir/ ; X-Robots-Tag: all | dir/index.html noindex
cloudflare | /* ; X-Robots-Tag: noindex ; /dir/ ; ! X-Robots-Tag | dir/index.html
cloudflare | /* ; X-Robots-Tag: noindex ; ! X-Robots-Tag | dir/index.html noindex
cloudflare | /* ; X-Robots-Tag: noindex ; /* ; A: b | dir/index.html
cloudflare | https://:a.pages.dev/* ; X-Robots-Tag: noindex | dir/index.html
cloudflare | https://:a.example.com/* ; X-Robots-Tag: noindex | dir/index.html noindex
"""


@pytest.mark.parametrize(("name", "lines", "expected"), rows(HEADERS))
def test_headers_file(name, lines, expected):
    assert told(host(name, {"_headers": lines.replace(" ; ", "\r\n")}), "/dir/") == expected


def test_a_header_for_previews_is_found_at_their_address():
    cloudflare = host("cloudflare", {"_headers": "https://:a.pages.dev/*\n X-Robots-Tag: noindex"})
    answer = cloudflare.answer("https://site.pages.dev/dir/")
    assert answer.rule[1:] == (2, "https://:a.pages.dev/* X-Robots-Tag: noindex")
    assert told(cloudflare, "https://other.example/dir/") == "elsewhere"


@pytest.mark.parametrize(
    ("lines", "kept"),
    [
        ([f"/{number} /new" for number in range(2002)], 2000),
        (["/a/* /new", *(f"/{number} /new" for number in range(1, 102))], 100),
    ],
)
def test_cloudflare_drops_the_rules_past_its_limits(lines, kept):
    cloudflare = host("cloudflare", {"_redirects": "\n".join(lines)})
    assert [told(cloudflare, f"/{number}") for number in (kept - 1, kept)] == ["302 /new", "404"]
    assert [rule.line for rule in cloudflare.unread] == [kept + 1, kept + 2]


def test_cloudflare_drops_a_fallback_to_the_home_page_where_there_is_a_404_page():
    files = {"_redirects": "/* /index.html 200"}
    with_page, without = host("cloudflare", files), host("cloudflare", files, WITHOUT_404)
    assert (told(with_page, "/any"), len(with_page.unread)) == ("404", 1)
    assert (told(without, "/any"), len(without.unread)) == ("server", 0)


@pytest.mark.parametrize(
    ("pages", "address", "expected"),
    [
        (WITHOUT_404, "/any", "200 home"),
        ((*WITHOUT_404, "dir/404.html"), "/any", "200 home"),
        ((*WITHOUT_404, "dir/404.html"), "/dir/a/b", "404"),
        ((*WITHOUT_404, "_worker.js"), "/any", "404"),
        (("index.html",), "/any", "app"),
        (("file.html",), "/any", "404"),
    ],
)
def test_cloudflare_pages_without_a_404_page_serves_the_home_page(pages, address, expected):
    assert told(host("cloudflare", pages=pages), address) == expected


def workers(pages=PAGES, main="", **assets):
    text = f'// A comment\n{{"main": "{main}", "assets": {json.dumps(assets)},}}'
    return host("cloudflare", {"wrangler.jsonc": text}, pages)


HTML_HANDLING = ("auto-trailing-slash", "force-trailing-slash", "drop-trailing-slash", "none")
WORKERS = """
/ | index.html | index.html | index.html | 404
/index.html | 307 / | 307 / | 307 / | index.html
/file | file.html | 307 /file/ | file.html | 404
/file/ | 307 /file | file.html | 307 /file | 404
/file.html?a | 307 /file?a | 307 /file/?a | 307 /file?a | file.html
/file/index.html | 307 /file | 307 /file/ | 307 /file | 404
/dir | 307 /dir/ | 307 /dir/ | dir/index.html | 404
/dir/ | dir/index.html | dir/index.html | 307 /dir | 404
/dir.html | 307 /dir/ | 307 /dir/ | 307 /dir | 404
/both | both.html | 307 /both/ | both.html | 404
/both.html | 307 /both | both.html | 307 /both | both.html
/img/a.png | img/a.png | img/a.png | img/a.png | img/a.png
/img/a.png/ | 404 | 404 | 404 | 404
"""


@pytest.mark.parametrize("row", rows(WORKERS), ids=lambda row: row[0])
def test_the_habits_of_workers(row):
    assert [told(workers(html_handling=each), row[0]) for each in HTML_HANDLING] == row[1:]


def test_what_workers_answer_without_a_file():
    assert told(workers(WITHOUT_404), "/any") == "404"
    assert told(workers(not_found_handling="single-page-application"), "/any") == "200 home"
    assert told(workers(main="src/index.js"), "/any") == "server"


@pytest.mark.parametrize(
    ("toml", "expected"),
    [
        ('[assets]\ndirectory = "dist"', "307 /file"),
        ('pages_build_output_dir = "dist"', "308 /file"),
        ('name = "site"', "308 /file"),
    ],
)
def test_wranglers_settings_tell_workers_from_pages(toml, expected):
    assert told(host("cloudflare", {"wrangler.toml": toml}), "/file.html") == expected


@pytest.mark.parametrize(
    ("more", "address", "expected"),
    [
        ((), "/_a/", "jekyll"),
        ((), "/dir/_b", "jekyll"),
        ((), "/_none/", "404"),
        ((), "/c_d", "_site/c_d.html"),
        ((".nojekyll",), "/_a/", "_site/_a/index.html"),
    ],
)
def test_github_pages_may_drop_what_starts_with_an_underscore(more, address, expected):
    pages = ("_a/index.html", "dir/_b.html", "c_d.html", *more)
    assert told(host("github", pages=pages, root="_site/"), address) == expected


NEXT = """
/file | file.html | file.html | 404
/file/ | 308 /file | 308 /file | 404
/file.html | 404 | framework | file.html
/dir | 308 /dir/ | 308 /dir/ | dir/index.html
/dir/ | dir/index.html | dir/index.html | dir/index.html
"""


@pytest.mark.parametrize("row", rows(NEXT), ids=lambda row: row[0])
def test_vercel_serves_an_export_of_next_without_endings(row):
    pages = (*PAGES, "_next/static/a.js")
    texts = ('{"framework": "nextjs"}', "{}", '{"framework": null}')
    hosts = (host("vercel", {"vercel.json": text}, pages) for text in texts)
    assert [told(each, row[0]) for each in hosts] == row[1:]


@pytest.mark.parametrize(
    ("name", "file", "text", "canonical"),
    [
        ("netlify", "_headers", "/dir/\n Link: </a>; rel=canonical\n Refresh: 0; url=/b", "/a"),
        ("cloudflare", "_headers", "/:x/\n Link: </:x>; rel=canonical\n Refresh: 0;url=/b", "/dir"),
        (
            "vercel",
            "vercel.json",
            """{"headers": [{"source": "/:x/", "headers": [
                {"key": "Link", "value": "<https://a.example/:x>; rel=canonical"},
                {"key": "Refresh", "value": "0; url=/b"}]}]}""",
            "https://a.example/dir",
        ),
    ],
)
def test_a_rule_can_send_a_canonical_link_or_a_refresh(name, file, text, canonical):
    page = host(name, {file: text}).answer(f"{ORIGIN}/dir/")
    assert (page.canonical_header, page.refresh_header, page.rule.file) == (canonical, "/b", file)


def rule(source, destination="/new", **more):
    return {"source": source, "destination": destination, **more}


def robots(source, value, **more):
    return {"source": source, "headers": [{"key": "x-robots-tag", "value": value}], **more}


def on_host(value):
    return [{"type": "host", "value": value}]


CLEAN = {"cleanUrls": True}
APEX = on_host(r"(?<name>[^.]+)\.org")
COOKIE = [{"type": "cookie", "key": "a"}]
ID = [{"type": "query", "key": "id"}]
LEGACY = [
    {"src": "^/old/(.*)", "dest": "/a"},
    {"handle": "filesystem"},
    {"src": "/.*", "dest": "/"},
]


@pytest.mark.parametrize(
    ("settings", "address", "expected"),
    [
        (CLEAN, "/file", "file.html"),
        (CLEAN, "/file.html?a", "308 /file?a"),
        (CLEAN, "/dir/index.html", "308 /dir"),
        (CLEAN | {"trailingSlash": True}, "/index.html", "308 /"),
        (CLEAN | {"trailingSlash": True}, "/file", "308 /file/"),
        ({"trailingSlash": True}, "/img/a.png/", "308 /img/a.png"),
        ({"trailingSlash": True}, "/.well-known/a", "404"),
        ({"trailingSlash": False}, "/", "index.html"),
        ({"trailingSlash": False, "redirects": [rule("/dir/")]}, "/dir/", "308 /dir"),
        ({"redirects": [rule("/a", permanent=False)]}, "/a", "307 /new"),
        ({"redirects": [rule("/a", statusCode=301)]}, "/a", "301 /new"),
        ({"redirects": [rule("/a", "/:name", has=APEX)]}, "https://b.org/a", "308 https://b.org/b"),
        ({"redirects": [rule("/a", has=APEX)]}, "/a", "404"),
        ({"redirects": [rule("/a", missing=APEX)]}, "/a", "308 /new"),
        ({"redirects": [rule("/a", has=COOKIE)]}, "/a", "condition"),
        ({"redirects": [rule("/a", has=COOKIE + APEX)]}, "/a", "404"),
        ({"redirects": [rule("/a", "/:id", has=ID)]}, "/a?id=7", "308 /7?id=7"),
        ({"redirects": [rule("/{a}", has=APEX)]}, "/a", "404"),
        ({"redirects": [rule("/a", has=on_host({"eq": "www.example.com"}))]}, "/a", "308 /new"),
        ({"redirects": [rule("/a", has=on_host({"inc": ["a.org", "b.org"]}))]}, "/a", "404"),
        ({"redirects": [rule("/a", has=on_host({"suf": ".com"}))]}, "/a", "308 /new"),
        ({"redirects": [rule("/a", has=on_host({"neq": "a.org"}))]}, "/a", "condition"),
        ({"rewrites": [rule("/en/:a*", "/:a*")]}, "/en/dir", "dir/index.html"),
        ({"rewrites": [rule("/(.*)", "/index.html")]}, "/a", "app"),
        ({"rewrites": [rule("/(.*)", "/index.html")]}, "/dir", "dir/index.html"),
        ({"rewrites": [rule("/a", "/api/a")]}, "/a", "server"),
        (CLEAN | {"rewrites": [rule("/a", "/file.html")]}, "/a", "404"),
        ({"headers": [robots("/(.*)", "noindex")]}, "/", "index.html noindex"),
        ({"headers": [robots("/(.*)", "noindex"), robots("/", "all")]}, "/", "index.html"),
        ({"headers": [robots("/(.*)", "noindex"), robots("/{a}", "all")]}, "/", "unreadable"),
        ({"headers": [robots("/(.*)", "all", has=COOKIE)]}, "/", "index.html"),
        ({"headers": [robots("/", "none", has=COOKIE), robots("/", "all")]}, "/", "index.html"),
        ({"headers": [robots("/(.*)", "noindex", has=COOKIE)]}, "/", "condition"),
        ({"routes": LEGACY}, "/old/a", "unreadable"),
        ({"routes": LEGACY}, "/a", "unreadable"),
        ({"routes": LEGACY}, "/dir", "dir/index.html"),
    ],
)
def test_vercel_settings(settings, address, expected):
    assert told(vercel(**settings), address) == expected


def test_vercel_quotes_the_true_lines():
    text = """\ufeff{"env": {"redirects": [{}]},\r
      "redirects": [{"source": "/a", "destination": "/{", "has": [{"type": "cookie"}]},

        {"source": "/é",
         "destination": "/b"}],
      "cleanUrls": true}"""
    site = host("vercel", {"vercel.json": text})
    assert site.unread == [HostRule("vercel.json", 4, '{"source": "/é", "destination": "/b"}')]
    assert site.answer(f"{ORIGIN}/file.html").rule[1:] == (6, '"cleanUrls": true')


READERS = {"vercel": "vercel", "netlify": "netlify", "wrangler": "cloudflare"}
# `^` marks the place of the flaw, and ` ; ` a line break.
REFUSED = r"""
vercel.json | {"cleanUrls": true^, ; } | comma
vercel.json | {"a": [1^, /* b */ ], "c": ",]"} | comma
vercel.json | { ; ^// why ; "a": "//"} | comment
vercel.json | { ; "a": ^oh ; } | json
vercel.json | {"a": 1 ; ^"b": 2} | json
vercel.json | ^[] | json
vercel.json | ^ | json
vercel.json | {^"cleanUrls": "true"} | value
vercel.json | {^"redirects": {}} | value
vercel.json | {"redirects": [ ; ^{"source": "/a"}]} | missing-key
vercel.json | {"redirects": [{"source": "/a", "destination": "/", ^"status": 301}]} | unknown-key
vercel.json | {"redirects": [{"source": "/a", "destination": "/", ^"permanent": 1}]} | value
vercel.json | {"redirects": [{^"source": "/a/*", "destination": "/"}]} | pattern
vercel.json | {"rewrites": [{^"source": "/a?b=1", "destination": "/"}]} | pattern
vercel.json | {"headers": [{^"source": "/:a)", "headers": []}]} | pattern
vercel.json | {"headers": [{^"source": "/((a)b)", "headers": []}]} | pattern
vercel.json | {"headers": [{"source": "/", ^"headers": [{"key": "a"}]}]} | value
vercel.json | {"redirects": [{"source": "/:a", ^"destination": "/:b"}]} | placeholder
netlify.toml | [build] ; a = ^oh ; b = 1 | toml
netlify.toml | a = [^ | toml
wrangler.jsonc | { // why ; "a": 1 ; ^"b": 2, } | json
wrangler.json | {"assets": { // "html_handling": 1 ; ^"html_handling": "auto"}} | value
wrangler.toml | [assets] ; # not_found_handling = 1 ; ^not_found_handling = "404" | value
wrangler.toml | [assets^ ; a = 1 | toml
"""


@pytest.mark.parametrize(("file", "marked", "cause"), rows(REFUSED))
def test_a_file_that_the_host_refuses_has_a_flaw_and_the_pages_are_served(file, marked, cause):
    marked = marked.replace(" ; ", "\r\n")
    site = set_up(READERS[file.partition(".")[0]], {file: marked.replace("^", "")})
    [refused] = site.refused
    assert [(flaw.offset, flaw.cause) for flaw in refused.flaws] == [(marked.index("^"), cause)]
    assert told(site.provider, "/") == "index.html"


@pytest.mark.parametrize(
    ("settings", "causes"),
    [
        ({"redirects": [rule("/a")] * 2048}, []),
        ({"redirects": [rule("/a")] * 2049}, ["too-many"]),
        ({"redirects": [rule("/a", permanent=True, statusCode=301)]}, ["two-statuses"]),
        ({"redirects": [rule("/a", "https://a.example:8080/b?c=https://d#:f")]}, []),
        ({"redirects": [rule("/a", "/b?c=:d")]}, ["placeholder"]),
        ({"redirects": [rule("/a", "/:b", has=[{"type": "cookie", "key": "b"}])]}, []),
        ({"rewrites": [rule("/a", {"service": "b"})], "anyNewSetting": 1}, []),
    ],
)
def test_what_vercel_just_accepts_and_just_refuses(settings, causes):
    refused = set_up("vercel", {"vercel.json": json.dumps(settings)}).refused
    assert [flaw.cause for file in refused for flaw in file.flaws] == causes


def test_a_refused_file_is_read_as_far_as_it_leaves_no_doubt():
    text = """{"cleanUrls": true, "redirects": [
        {"source": "/*", "destination": "/"}, {"source": "/a", "destination": "/b"},]}"""
    site = host("vercel", {"vercel.json": text})
    assert [told(site, path) for path in ("/a", "/file")] == ["308 /b", "file.html"]
    unread = host("vercel", {"vercel.json": "{"})
    assert [told(unread, path) for path in ("/file", "/file.html")] == ["file.html"] * 2


def test_rules_count_from_the_top_of_the_host():
    files = {"_redirects": "/docs/old /docs/file 200\n/old /new\n/docs/out /file 200"}
    site = host("netlify", files, root="out/", base="/docs/")
    found = [told(site, path) for path in ("/docs", "/docs/", "/docs/old", "/old", "/docs/out")]
    assert found == ["301 /docs/", "out/index.html", "out/file.html", "elsewhere", "elsewhere"]


@pytest.fixture
def tries(monkeypatch):
    """Gets an item each time that a pattern is run."""
    tried, match = [], Wildcard.match
    monkeypatch.setattr(Wildcard, "match", lambda *given: tried.append(1) or match(*given))
    return tried


@pytest.mark.parametrize(
    ("source", "address"),
    [
        ("/old/N", "/old/N"),
        ("/old/N/*", "/old/N/a"),
        ("/:lang/page-N", "/de/page-N/"),
        ("/old/:a/N-*", "/old/a/N-b"),
        ("/ p=N", "/?p=N"),
        ("https://dN.example.net/*", "https://dN.example.net/a"),
    ],
)
def test_netlify_tries_only_the_rules_that_could_match(source, address, tries):
    lines = [f"{source} {ORIGIN}/N 301!".replace("N", str(number)) for number in range(2000)]
    site = host("netlify", {"_redirects": "\n".join(lines)})
    assert told(site, "/file") == "file.html"
    assert told(site, address.replace("N", "1999")) == "301 /1999"
    assert len(tries) < 10


@pytest.mark.parametrize(
    ("entry", "address"),
    [
        (rule("/old/:slug(.*)-N"), "/old/a-b-N"),
        (rule("/:slug([a-z-]+)N"), "/a-bN"),
        (rule("/:path(old-N|older-N)"), "/older-N"),
        (rule("/(post-N-.*)"), "/post-N-a"),
        (rule("/:path*", has=on_host("dN.example.net")), "https://dN.example.net/a"),
        (rule("/(.*)", has=on_host(r"(www\.)?dN\.net")), "https://dN.net/a"),
        (rule("/", has=[{"type": "query", "key": "p", "value": "N"}]), "/?p=N"),
    ],
)
def test_vercel_tries_only_the_rules_that_could_match(entry, address, tries):
    text = json.dumps(entry | {"destination": f"{ORIGIN}/N"})
    site = vercel(redirects=[json.loads(text.replace("N", str(n))) for n in range(1000)])
    assert told(site, "/file.html") == "file.html"
    assert told(site, address.replace("N", "999")).partition("?")[0] == "308 /999"
    assert len(tries) < 10


@pytest.mark.parametrize(("count", "expected"), [(500, "404"), (501, "unreadable")])
def test_at_most_500_rules_are_tried_on_one_address(count, expected):
    assert told(vercel(redirects=[rule(r"/(\d+)")] * count), "/a") == expected


@pytest.mark.parametrize(
    "source",
    [
        "/(.*)" * 12 + "/(x|y)",
        "/" + "(a*)" * 12 + "(x)",
        "/" + "(a?)" * 40 + "(x)",
        "/((?:a|a)*x)",
        "/((?:(?:(?:){999}){999}){999}x)",
        "/((?:(?!(?:(?!.*x).)*x).)*x)",
        r"/(a)(\1)",
        "/(" + "(?:" * 600 + ")" * 601,
    ],
)
def test_a_pattern_that_could_backtrack_badly_is_not_run(source):
    assert told(vercel(redirects=[rule(source)]), "/" + "a" * 60 + "/a" * 60 + "xz") == "unreadable"


@pytest.mark.parametrize("name", ["netlify", "cloudflare", "vercel"])
def test_the_sieve_lets_through_every_address_that_a_rule_decides(name):
    decided = spared = 0
    for seed in range(100):
        random = Random(seed)
        its_host = host(name, getattr(random_sites, name)(random), pages=())
        addresses = random_sites.addresses(random, random_sites.pages(random), 50)
        ruled = {at for at, a in enumerate(addresses) if its_host.answer(a, True).rule}
        suspects = set(its_host.suspects(addresses))
        assert ruled <= suspects, seed
        decided, spared = decided + len(ruled), spared + len(addresses) - len(suspects)
    assert min(decided, spared) > 50


SIGNS = """
_redirects: /a /b 301 | netlify cloudflare
_redirects: # /a /b 301! ; /a?b=1 /c?d=1 200 ; /e /f # 404 | netlify cloudflare
_redirects: /a /b ; /* /404.html 404! | netlify
_redirects: /a /b 410 | netlify
_redirects: /a id=:id /b | netlify
_redirects: /a /b 302 Country=dk | netlify
_redirects: /a https://a.example/ 200 | netlify
_redirects: https://a.example/* /:splat | netlify
_headers: /* ; Link: <https://a.example/> | netlify cloudflare
_headers: https://:a.pages.dev/* ; A: b | cloudflare
_headers: /* ; ! A | cloudflare
_redirects: /a /b + netlify.toml: | netlify
_redirects: /a /b + _routes.json: | cloudflare
_redirects: /a /b 301! + wrangler.toml: | netlify cloudflare
_redirects: /a /b + vercel.json: {} | vercel netlify cloudflare
wrangler.jsonc: {} | cloudflare
CNAME: Example.com | github
CNAME: www.example.com + netlify.toml: | netlify github
CNAME: old.example.net + netlify.toml: | netlify
.nojekyll: | any
"""


@pytest.mark.parametrize(("files", "expected"), rows(SIGNS))
def test_which_hosts_the_files_leave_possible(files, expected):
    pairs = (file.replace(" ; ", "\r\n").partition(":") for file in files.split(" + "))
    texts = {name: text for name, _, text in pairs}
    hosts = possible_hosts(Build(dict.fromkeys(texts), texts), "", f"{ORIGIN}/", None)
    assert (" ".join(each.name for each in hosts) or "any") == expected


@pytest.mark.parametrize(
    ("base", "chosen", "expected"),
    [("https://a.b.workers.dev/", None, "cloudflare"), ("https://a.github.io/", "plain", "plain")],
)
def test_the_option_counts_before_the_address_and_that_before_the_files(base, chosen, expected):
    [found] = possible_hosts(Build({}, {"vercel.json": "{"}), "", base, chosen)
    assert (found.name, found.refused) == (expected, [])


@pytest.mark.parametrize(
    ("name", "kind"),
    [
        ("a/_redirects (1).txt", "_redirects"),
        ("a\\vercel(2).json", "vercel.json"),
        ("wrangler.jsonc.txt", "wrangler.jsonc"),
        ("my-vercel.json", ""),
        ("netlify.json", ""),
    ],
)
def test_a_file_of_rules_may_have_been_renamed_a_little(name, kind):
    assert kind_of_rules(name) == kind
