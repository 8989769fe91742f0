"""What each host answers. `python3 build.py judge` compares the same code with the hosts' own."""

import json

import pytest

from sitemapcore.hosting.answers import HostRule, Missing, Page, Redirect
from sitemapcore.hosting.build import Build
from sitemapcore.hosting.providers import HOST_NAMES, provider
from sitemapcore.syntax.head import Head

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
/old/* /new/:splat | /older | 404
/:lang/old/:id /:lang/:id.html | /de/old/7/ | 301 /de/7.html
/shop id=:id /item/:id | /shop?id=7 | 301 /item/7
/shop id=:id /item/:id | /shop | 404
/ p=7 /seven 301! ; / p=8 /eight 301! | /?p=8 | 301 /eight
/old /file.html 410 | /old | 410
/old /file.html 200 | /old | file.html
/old /dir 200 | /old | dir/index.html
/old /none 200 | /old | 404
/en/* /:splat 200 | /en/file | file.html
/* /index.html 200 | /any | server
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
