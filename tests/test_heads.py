"""What is read from the head of an HTML page."""

import html5lib
import pytest
from hypothesis import given
from hypothesis import strategies as st

from sitemapcore.site.html_head import read_head

CANONICAL = '<link rel="canonical" href="/a">'
SCRIPT = '<script src="/app.js"></script>'


def head(markup, body="", encoding="utf-8"):
    page = f"<!doctype html><html><head>{markup}</head><body>{body}</body></html>"
    return read_head(page.encode(encoding))


@pytest.mark.parametrize("name", ["hreflang", "lang", "media", "type"])
def test_a_canonical_link_for_an_alternate_does_not_count(name):
    assert head(f'<link rel="canonical" {name}="x" href="/b">{CANONICAL}').canonical == "/a"


@pytest.mark.parametrize(
    ("content", "target"),
    [
        ("0; url=/l'ete", "/l'ete"),
        ("0;URL='/a b' ignored", "/a b"),
        ("5, /a?b=1&region=2&amp;copy=3&para", "/a?b=1&region=2&copy=3¶"),
        (".5 url = /a", "/a"),
        ("29.9; url=/a", "/a"),
        ("30; url=/a", ""),
        ("9" * 5000 + "; url=/a", ""),
        ("5", ""),
        ("url=/a", ""),
    ],
    ids=lambda text: text[:20],
)
def test_a_prompt_refresh_is_a_redirect_to_the_whole_address(content, target):
    assert head(f'<meta http-equiv="refresh" content="{content}">').refresh == target


@pytest.mark.parametrize(
    ("declaration", "encoding"),
    [
        ("", "utf-8"),
        ("", "utf-16"),
        ('<meta charset="iso-8859-1">', "latin-1"),
        ('<meta charset="iso-8859-1">', "utf-8-sig"),
        ('<meta http-equiv="Content-Type" content="text/html; charset=windows-1254">', "cp1254"),
        ('<meta charset="utf-16">', "utf-8"),
        ("<meta charset=windows-0>", "utf-8"),
    ],
)
def test_a_page_is_read_in_its_charset(declaration, encoding):
    assert head(f"{declaration}<link rel=canonical href=/çay>", "", encoding).canonical == "/çay"


def test_the_assets_are_the_first_three_root_relative_style_sheets_and_scripts():
    others = '<link rel="icon" href="/i.png"><script src="//cdn.example/a.js"></script>'
    others += '<link rel="stylesheet" href="a.css"><!-- <script src="/old.js"></script> -->'
    sheets = "<link href=/a.css?v=1&amp;b rel=stylesheet><link rel='stylesheet' href='/b.css'>"
    assert head(others + sheets, SCRIPT * 2).assets == ("/a.css?v=1&b", "/b.css", "/app.js")


@pytest.mark.parametrize(
    ("markup", "generator"),
    [
        ('<meta name=generator content="Hugo 0.148.2">', "Hugo"),
        ('<meta content="Jekyll v4.2.0" name="generator" />', "Jekyll"),
        ('<link rel="stylesheet" href="/docs/_astro/a.css">', "Astro"),
        ('<script src="/_next/static/chunks/a.js"></script>', "Next.js"),
        ('<meta name="generator" content="Docusaurus v3.1.1">', "Docusaurus"),
        ("<script>window.__VP_HASH_MAP__={}</script>", "VitePress"),
        ('<meta name="generator" content="mkdocs-1.6.1, mkdocs-material-9.6.18">', "MkDocs"),
        ("<!--\nMkDocs version : 1.6.1\n-->", "MkDocs"),
        ('<script src="../_static/documentation_options.js?v=1"></script>', "Sphinx"),
        ('<meta name="generator" content="Gatsby 5">', ""),
        ('<meta name="author" content="Hugo"><p>Look in <code>/_astro/</code>.</p>', ""),
    ],
)
def test_the_generator_is_known_by_its_marks(markup, generator):
    assert head(markup).generator == generator


@pytest.mark.parametrize(
    ("markup", "body", "is_shell"),
    [
        (SCRIPT, '<div id="root"></div>', True),
        ("", f"<noscript>{'Turn on scripts. ' * 9}</noscript><p>Loading...</p>{SCRIPT}", True),
        (SCRIPT, f"<p>{'Green tea. ' * 9}</p>", False),
        ("", '<div id="root"></div>', False),
    ],
)
def test_a_shell_has_scripts_and_next_to_no_text(markup, body, is_shell):
    assert head(markup, body).is_shell == is_shell


PIECES = [
    *("<head>", "</head>", "<body>", "</body>", "<div>", "</p>", "<img src=a>", "text", "&nbsp;"),
    *("\n", "<title>a < b</title>", "<meta charset=utf-8>", "<style>a>b{}</style>", SCRIPT),
    *(f"<!-- {CANONICAL} -->", f"<script>'{CANONICAL}'</script>", '<meta content="a > b">'),
    CANONICAL,
    "<LINK\nHREF=/b REL=Canonical>",
    '<link rel="canonical" title="a > <b" href="/l\'ete?a&region=1&amp;b">',
    "<link rel=canonical href=/l'ete>",
    "<link/rel='canonical'href='/c'/>",
    '<base href="/d/">',
    '<meta content="noindex" name="robots">',
]


@given(st.lists(st.sampled_from(PIECES), max_size=8).map("".join))
def test_reading_only_the_start_agrees_with_a_full_parse(markup):
    page = f"<!doctype html>{markup}"
    tree = html5lib.parse(page, namespaceHTMLElements=False)
    canonicals = {link.get("href") for link in tree.iterfind("head/link")}
    found = read_head(page.encode())
    assert found.canonical == (canonicals.pop() if len(canonicals) == 1 else "")
    assert found.noindex == (tree.find(".//meta[@name='robots']") is not None)
    assert found.base == next((base.get("href") for base in tree.iter("base")), "")
