"""What each kind of recorded answer means, byte for byte as a server may send it."""

import gzip
import zlib
from itertools import pairwise

import pytest

from sitemapcore import check_site, entries
from sitemapcore.inputs.building import build_as_json, build_from
from sitemapcore.inputs.gathering import gather
from sitemapcore.inputs.members import from_bytes
from tests.command import assert_refused, write
from tests.samples import SITE, index, paths, url, urlset
from tests.test_built_pages import NOINDEX, page
from tests.test_site_model import causes

pytestmark = pytest.mark.usefixtures("empty_folder")

SITEMAP = urlset(*map(url, paths(6)))
XML, TEXT = {"Content-Type": "application/xml"}, {"Content-Type": "text/plain"}
CHUNKED = {"Transfer-Encoding": "Chunked", "Content-Length": None}


def answer(body="", status=200, headers=None):
    """A header whose value is None is left out."""
    body = body.encode() if isinstance(body, str) else body
    sent = {"Content-Type": "text/html", "Content-Length": len(body), **(headers or {})}
    lines = [f"HTTP/1.1 {status} X", *(f"{k}: {v}" for k, v in sent.items() if v is not None)]
    return "\r\n".join([*lines, "", ""]).encode() + body


def to(target):
    return answer(status=302, headers={"Location": target})


def record(path, block, kind="response", day=1):
    head = (
        f"WARC/1.0\r\nWARC-Type: {kind}\r\nWARC-Date: 2026-12-{day:02}T10:00:00Z\r\n"
        f"WARC-Target-URI: <{SITE if path.startswith('/') else ''}{path}>\r\n"
        f"Content-Length: {len(block)}\r\n\r\n"
    )
    return head.encode() + block + b"\r\n\r\n"


def request(path, method="GET"):
    return record(path, f"{method} {path} HTTP/1.1\r\n\r\n".encode(), "request")


def warc(answers, name="site.warc", day=1, more=b""):
    write(name, b"".join(record(path, sent, day=day) for path, sent in answers.items()) + more)
    return [name]


def robots(*sitemaps, rules=""):
    lines = "".join(f"Sitemap: {SITE if s.startswith('/') else ''}{s}\n" for s in sitemaps)
    return answer(f"User-agent: *\n{rules}\n{lines}", headers=TEXT)


def chunks(text):
    pieces = (text[at : at + 20] for at in range(0, len(text), 20))
    return "".join(f"{len(piece):X};note=1\r\n{piece}\r\n" for piece in pieces) + "0\r\n\r\n"


def link(value):
    return answer(page(), headers={"Link": value})


PAGES = dict.fromkeys(paths(6), answer(page()))
SOUND = {
    "/robots.txt": robots("/sitemap.xml"),
    "/sitemap.xml": answer(SITEMAP, headers=XML),
} | PAGES
PACKED = gzip.compress(page(NOINDEX).encode())


@pytest.mark.parametrize(
    ("sent", "state", "cause"),
    [
        (answer(page(), 203), "indexable", None),
        (
            answer(
                "%PDF <meta name=robots content=noindex>", 200, {"Content-Type": "application/pdf"}
            ),
            "indexable",
            None,
        ),
        (answer("\n" * 200 + page(NOINDEX)), "hidden", "page-noindex"),
        (answer("<b>Warning</b>: no x\n" + page(NOINDEX)), "hidden", "page-noindex"),
        (answer(page(NOINDEX).encode("utf-16")), "hidden", "page-noindex"),
        (answer(chunks(page(NOINDEX)), 200, CHUNKED), "hidden", "page-noindex"),
        (answer(page(NOINDEX), 200, CHUNKED), "hidden", "page-noindex"),
        (
            answer(
                zlib.compress(page(NOINDEX).encode())[2:-4], 200, {"Content-Encoding": "deflate"}
            ),
            "hidden",
            "page-noindex",
        ),
        (answer(page(), 401), "hidden", "page-needs-login"),
        (to("/auth?ReturnUrl=%2fP0%2f"), "hidden", "page-needs-login.redirect"),
        (answer(), "dead", "page-missing.empty"),
        (answer(" \r\n", 200, TEXT), "dead", "page-missing.empty"),
        (answer("", 204), "dead", "page-missing.empty"),
        (answer("Slow down", 429), "unchecked", "page-answer-unknown.busy"),
        (answer(page(), 200, {"Content-Length": 9999}), "unchecked", "page-answer-unknown.cut"),
        (answer(chunks(page())[:-9], 200, CHUNKED), "unchecked", "page-answer-unknown.cut"),
        (
            answer(PACKED[:-20], 200, {"Content-Encoding": "gzip"}),
            "unchecked",
            "page-answer-unknown.cut",
        ),
        (answer("", 200, {"Refresh": "0; url=/p1"}), "elsewhere", "page-redirects.listed"),
        (
            link('</a.css>; rel=preload, </p1>; REL="canonical"'),
            "hidden",
            "page-canonical-elsewhere.listed",
        ),
        (link('</p1>; title="rel=canonical"'), "indexable", None),
        (link('</p1>; rel=canonical; anchor="/p2"'), "indexable", None),
        (link("</p1>; rel=canonical\r\nLink: </p2>; rel=canonical"), "indexable", None),
        (
            link(r'</p1>; title="a\", b"; rel=canonical'),
            "hidden",
            "page-canonical-elsewhere.listed",
        ),
        (
            link(f'<{SITE}/p0>; rel=alternate; hreflang="en-UK"'),
            "indexable",
            "hreflang-region.head",
        ),
    ],
    ids=lambda value: "" if isinstance(value, bytes) else None,
)
def test_what_a_page_answers(sent, state, cause):
    files = warc(SOUND | {"/p0": sent})
    assert causes(files) == ([f"warning {cause}"] if cause else [])
    assert check_site(files).pages[state] == (6 if state == "indexable" else 1)


@pytest.mark.parametrize(
    ("directives", "is_over"),
    [
        ("unavailable_after: 2020-09-21", True),
        ("noarchive, unavailable_after: 2020-09-21T10:00:00+02:00", True),
        ("unavailable_after: 25 Jun 2010 15:00:00 PST", True),
        ("googlebot: unavailable_after: Friday, 25-Jun-10 15:00:00 GMT", True),
        ("otherbot: unavailable_after: 2020-09-21", False),
        ("unavailable_after: 2999-01-01", False),
        ("unavailable_after: 31 Feb 2010", False),
    ],
)
def test_unavailable_after_in_a_header_and_in_a_tag(directives, is_over):
    in_header = answer(page(), headers={"X-Robots-Tag": directives})
    in_tag = answer(page(f'<meta name="robots" content="{directives}">'))
    for sent in (in_header, in_tag):
        assert causes(warc(SOUND | {"/p0": sent})) == ["warning page-noindex.expired"] * is_over


def test_a_request_without_an_answer_was_cut_short_and_one_for_the_head_shows_nothing():
    others = {path: sent for path, sent in SOUND.items() if path != "/p0"}
    assert causes(warc(others, more=request("/p0"))) == ["warning page-answer-unknown.cut"]
    spidered = request("/p0", "HEAD") + record("/p0", answer("", 200, {"Content-Length": None}))
    assert causes(warc(others, more=spidered)) == ["info page-answer-unknown.not-recorded"]


@pytest.mark.parametrize(
    ("sent", "cause"),
    [
        (answer(SITEMAP, 404, XML), "error sitemap-not-served.status"),
        (answer("", 200, XML), "error sitemap-not-served.empty"),
        (answer("Slow down", 429), "error sitemap-not-served.busy"),
        (answer(SITEMAP, 200, XML | {"Content-Length": 9999}), "error sitemap-not-served.cut"),
        (
            answer(SITEMAP[:-40], 200, XML | {"Content-Length": 9999}),
            "error sitemap-not-served.cut",
        ),
        (answer(SITEMAP), "info sitemap-content-type"),
        (answer(chunks(SITEMAP), 200, XML | CHUNKED), None),
    ],
    ids=lambda value: "" if isinstance(value, bytes) else None,
)
def test_what_a_sitemap_answers(sent, cause):
    assert causes(warc(SOUND | {"/sitemap.xml": sent})) == ([cause] if cause else [])


@pytest.mark.parametrize(
    "sent",
    [
        answer(f"{SITE}/p0\n{SITE}/p", 200, TEXT | {"Content-Length": 9999}),
        answer(chunks(f"{SITE}/p0\n{SITE}/p1\n")[:-5], 200, TEXT | CHUNKED),
        answer("Slow down", 429),
    ],
    ids=["length", "chunks", "busy"],
)
def test_a_partly_recorded_text_sitemap_is_neither_listed_nor_compared(sent, run):
    [cut] = warc({"/robots.txt": robots("/sitemap.txt"), "/sitemap.txt": sent} | PAGES)
    write("sitemap.xml", SITEMAP)
    reason = f"does not hold all of {SITE}/sitemap.txt"
    assert_refused(run("urls", cut), reason)
    assert_refused(run("urls", cut, "--format", "json"), reason)
    assert_refused(run("diff", cut, "sitemap.xml"), reason)
    assert_refused(run("diff", "sitemap.xml", cut), reason)
    with pytest.raises(ValueError, match=reason):
        entries(cut)


def test_a_sitemap_is_known_by_what_it_holds_or_what_names_it():
    plain = answer("\n".join(SITE + path for path in paths(6)), headers=TEXT)
    answers = {"/robots.txt": robots("/map"), "/map": plain, "/sitemap/": answer(page())} | PAGES
    assert [file.name for file in check_site(warc(answers)).files] == [f"{SITE}/map"]


@pytest.mark.parametrize("sent", [answer(page(), 404), to("/wp-sitemap.xml")], ids=["404", "moved"])
def test_the_usual_name_gets_only_a_note_if_robots_txt_names_another(sent):
    moved = {"/robots.txt": robots("/wp-sitemap.xml"), "/wp-sitemap.xml": SOUND["/sitemap.xml"]}
    files = warc(moved | PAGES | {"/sitemap.xml": sent})
    assert causes(files) == ["info sitemap-missing.unnamed"]


@pytest.mark.parametrize(
    ("answers", "found", "hidden"),
    [
        ({"/robots.txt": answer("", 429)}, ["error robots-not-text.status"], 6),
        ({"/robots.txt": to("/r"), "/r": answer("", 503)}, ["error robots-not-text.status"], 6),
        ({"/robots.txt": answer("Disallow: /", 403)}, [], 0),
        ({"/robots.txt": to("/robots.txt")}, [], 0),
        ({"/robots.txt": to("/r")}, ["warning robots-not-text.unrecorded"], 0),
        ({"/robots.txt": to("/p1")}, ["warning robots-not-text"], 0),
        (
            {"/robots.txt": answer("User-agent: *", 200, {"Content-Length": 99})},
            ["warning robots-not-text.cut"],
            0,
        ),
        (
            {"/robots.txt": answer(bytes(range(1, 9)), 200, TEXT)},
            ["warning robots-not-text.binary"],
            0,
        ),
        (
            {
                "/robots.txt": to("https://cdn.example.net/r"),
                "https://cdn.example.net/r": robots("/sitemap.xml", rules="Disallow: /p0"),
            },
            ["warning robots-blocks-url"],
            1,
        ),
    ],
)
def test_what_robots_txt_answers(answers, found, hidden):
    files = warc(SOUND | answers)
    assert (causes(files), check_site(files).pages["hidden"]) == (found, hidden)


def test_http_in_the_sitemap_and_in_robots_txt_is_one_cause():
    plain = SITE.replace("https", "http")
    sitemap = answer(SITEMAP.replace(SITE, plain), headers=XML)
    result = check_site(
        warc({"/robots.txt": robots(f"{plain}/sitemap.xml"), "/sitemap.xml": sitemap})
    )
    problems = [finding for finding in result.findings if finding.severity != "info"]
    assert len(problems) == 7
    assert all("X-Forwarded-Proto" in finding.message for finding in problems)
    assert [finding.fix for finding in result.robots.findings] == ["suggested"]


def test_an_index_on_another_host_shows_a_wrong_setting(run):
    wrong = index("/posts.xml").replace(SITE, "https://example.net")
    files = warc(SOUND | {"/sitemap.xml": answer(wrong, headers=XML)})
    assert "error scope-origin.recorded" in causes(files)
    out = run("check", *files).out
    assert f"{SITE}/posts.xml" in out
    assert "example.net" not in out.splitlines()[-1]
    assert "example.net" in run("check", *files, "--cross-submitted").out.splitlines()[-1]


def test_redirects_with_different_causes_stay_apart_and_none_suggests_a_login_page():
    ends = dict.fromkeys(["/p0/", "/new", "/gate", "/user/login"], answer(page()))
    moves = {"/p0": "/p0/", "/p1": "/new", "/p2": "/gate", "/p3": "/gate", "/p4": "/user/login"}
    files = warc(SOUND | ends | {path: to(target) for path, target in moves.items()})
    warnings = [f for f in check_site(files).findings if f.severity == "warning"]
    assert [finding.params.get("correction") for finding in warnings] == [
        *(f"{SITE}/p0/", f"{SITE}/new", None, None, None)
    ]
    apart = ("redirects", "redirects.form", "redirects.shared", "needs-login.redirect")
    assert {f"warning page-{cause}" for cause in apart} <= set(causes(files))


@pytest.mark.parametrize(
    ("status", "way", "state"),
    [
        (302, ["/en/p0", "/en/auth?next=%2Fen%2Fp0"], "hidden"),
        (302, ["/user?destination=p0"], "hidden"),
        (302, ["/auth/p0?next=/p0"], "hidden"),
        (302, ["/anmelden/"], "hidden"),
        (301, ["/de/accounts/login/"], "hidden"),
        (301, ["/anmelden/"], "elsewhere"),
        (301, ["/docs/login"], "elsewhere"),
        (302, ["/docs/giris/"], "elsewhere"),
        (302, ["/en/p0?from=/p0"], "elsewhere"),
        (301, ["/shop?category=p0"], "elsewhere"),
    ],
)
def test_which_redirects_lead_to_a_login(status, way, state):
    steps = {path: answer("", status, {"Location": end}) for path, end in pairwise(["/p0", *way])}
    assert check_site(warc(SOUND | steps | {way[-1]: answer(page())})).pages[state] == 1


def test_a_login_page_that_an_earlier_recording_met_is_not_missed_in_the_sitemap():
    gate = {"/p0": to("/enter?next=/p0"), "/enter?next=/p0": answer(page())}
    assert causes(warc(SOUND | gate) + warc(PAGES, "mended.warc", day=2)) == []


def test_the_later_answer_counts_whatever_the_order_of_the_files():
    old = warc(SOUND | {"/p0": answer(page(), 404)}, "z.warc")
    new = warc({"/p0": answer(page())}, "a.warc", day=2)
    assert causes(old + new) == causes(new + old) == []


def test_a_sitemap_that_is_no_longer_listed_goes_with_its_fault():
    def listing(child):
        return {"/sitemap.xml": answer(index(child), headers=XML)}

    old = warc(SOUND | listing("/sitemap-old.xml") | {"/sitemap-old.xml": answer("", 500)})
    assert causes(old) == ["error sitemap-not-served.server"]
    new = warc(listing("/new.xml") | {"/new.xml": SOUND["/sitemap.xml"]}, "new.warc", day=2)
    assert causes(old + new) == []


def test_the_folder_in_which_wget_ran_is_its_recordings():
    warc(SOUND | {"/p0": answer(page(), 404)}, "work/site.warc")
    write("work/pages.txt", f"{SITE}/p0\n{SITE}/p1\n")
    assert causes(["work"]) == ["warning page-missing.gone"]
    assert len(check_site("work").files) == 1


def test_a_recording_that_a_site_offers_for_download_is_only_a_file():
    warc({"/": answer("", 404)}, "dist/files/crawl.warc")
    write("dist/index.html", page())
    write("dist/sitemap.xml", urlset(url("/")))
    assert check_site("dist").pages["indexable"] == 1


def test_a_build_comes_back_whole_from_the_json_that_the_page_keeps():
    head = f'<link rel="alternate" hreflang="da" href="{SITE}/da"><script src="/a.js"></script>'
    content = record("/", answer(page(head), headers={"X-Robots-Tag": "noindex"}))
    build = gather([from_bytes("a.warc", content)]).build
    assert build_from([build_as_json(build)]).responses == build.responses
    assert build.responses[f"{SITE}/"].head.alternates == (("da", f"{SITE}/da"),)
