"""What each host answers. `python3 build.py judge` compares the same code with the hosts' own."""

import json
from random import Random

import pytest

from sitemapcore.hosting.answers import HostRule, Missing, Page, Redirect
from sitemapcore.hosting.build import Build
from sitemapcore.hosting.providers import HOST_NAMES, provider
from sitemapcore.syntax.head import Head
from tests.judges.hosts import random_sites

ORIGIN = "https://www.example.com"
PAGES = ("index.html", "file.html", "dir/index.html", "both.html", "both/index.html", "é.html")


def host(name, files=None, pages=PAGES, root="", base="/"):
    heads = {root + page: Head() for page in pages} | {f"{root}img/a.png": None}
    named = {file: (file, text) for file, text in (files or {}).items()}
    return provider(name, Build(heads), root, ORIGIN + base, named)


def vercel(**settings):
    return host("vercel", {"vercel.json": json.dumps(settings, indent=1)})


def told(its_host, address):
    """The answer in a few words."""
    answer = its_host.answer(ORIGIN + address if address[0] == "/" else address)
    if isinstance(answer, Page):
        return answer.file + " noindex" * answer.has_noindex_header
    if isinstance(answer, Redirect):
        return f"{answer.status} {answer.target.removeprefix(ORIGIN)}"
    return str(answer.status) if isinstance(answer, Missing) else answer.why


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
/* /index.html 200 | /any | server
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
/old/* | /new | /old/a | unreadable
/old/* | /new | /file.html | file.html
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
    cloudflare = host("cloudflare", {"_redirects": "/* /index.html 200"}, (*PAGES, "404.html"))
    assert (told(cloudflare, "/any"), len(cloudflare.unread)) == ("404", 1)


def rule(source, destination="/new", **more):
    return {"source": source, "destination": destination, **more}


def robots(source, value, **more):
    return {"source": source, "headers": [{"key": "x-robots-tag", "value": value}], **more}


CLEAN = {"cleanUrls": True}
APEX = [{"type": "host", "value": r"(?<name>[^.]+)\.org"}]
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
        ({"redirects": [rule("/a", has=7)]}, "/a", "unreadable"),
        ({"redirects": 7}, "/", "unreadable"),
        ({"rewrites": [rule("/en/:a*", "/:a*")]}, "/en/dir", "dir/index.html"),
        ({"rewrites": [rule("/(.*)", "/index.html")]}, "/a", "app"),
        ({"rewrites": [rule("/(.*)", "/index.html")]}, "/dir", "dir/index.html"),
        ({"rewrites": [rule("/a", "/api/a")]}, "/a", "server"),
        (CLEAN | {"rewrites": [rule("/a", "/file.html")]}, "/a", "404"),
        ({"headers": [robots("/(.*)", "noindex")]}, "/", "index.html noindex"),
        ({"headers": [robots("/(.*)", "noindex"), robots("/", "all")]}, "/", "index.html"),
        ({"headers": [robots("/(.*)", "noindex"), robots("/*", "all")]}, "/", "unreadable"),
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


@pytest.mark.parametrize(
    ("name", "file", "text"),
    [("vercel", "vercel.json", '{\n"a": oh\n}'), ("netlify", "netlify.toml", "\na = oh\nb = 1")],
)
def test_a_file_that_does_not_parse_makes_everything_unknown(name, file, text):
    site = host(name, {file: text})
    assert [told(site, path) for path in ("/", "/none")] == ["unreadable"] * 2
    assert [(rule.file, rule.line) for rule in site.unread] == [(file, 2)]


def test_rules_count_from_the_top_of_the_host():
    files = {"_redirects": "/docs/old /docs/file 200\n/old /new\n/docs/out /file 200"}
    site = host("netlify", files, root="out/", base="/docs/")
    found = [told(site, path) for path in ("/docs", "/docs/", "/docs/old", "/old", "/docs/out")]
    assert found == ["301 /docs/", "out/index.html", "out/file.html", "elsewhere", "elsewhere"]


def test_only_the_rules_that_could_match_are_tried():
    """More candidates than this would use up the budget of an address, and make it unknown."""
    forms = ("/old/{}", "/old/{}/*", "/:lang/page-{}", "/old/:a/{}-*", "/ p={}")
    lines = [f"{form.format(number)} /{number} 301!" for number in range(400) for form in forms]
    site = host("netlify", {"_redirects": "\n".join(lines)})
    paths = ("/old/399", "/old/399/a", "/de/page-399/", "/old/a/399-b", "/?p=399")
    assert {told(site, path) for path in paths} == {"301 /399"}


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
    assert told(vercel(redirects=[rule(source)]), "/" + "a" * 60 + "/a" * 60) == "unreadable"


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
