"""The listed addresses beside a host's rules and habits."""

import json

import pytest

from sitemapcore import check_site
from sitemapcore.wording.catalogue import LANGUAGES
from tests.command import assert_refused, write
from tests.samples import SITE, url, urlset
from tests.test_built_pages import NOINDEX, canonical, page
from tests.test_site_model import NAMES, built, causes, listing

pytestmark = pytest.mark.usefixtures("empty_folder")

NETLIFY = {"netlify.toml": "[build]\n"}


def with_rules(rules, *more, **files):
    sitemap = listing(names=[*NAMES, *more])
    return built({"sitemap.xml": sitemap, "_redirects": rules, **files})


def only(files, **options):
    [finding] = check_site(files, **options).findings
    return finding


@pytest.mark.parametrize(
    ("rules", "cause", "fix"),
    [
        ("/old /beans/", "page-redirects.listed", "suggested"),
        ("/old /a\n/a /b\n/b /beans/", "page-redirects.listed", "suggested"),
        ("/old /gone", "page-redirects.dead", "suggested"),
        ("/old https://other.example.org/", "page-redirects.site", "suggested"),
        ("/old /a\n/a /old", "page-redirects.loop", None),
        ("/old /0\n" + "".join(f"/{n} /{n + 1}\n" for n in range(12)), "page-redirects.long", None),
        ("/old /404.html 410", "page-missing.gone", "suggested"),
    ],
)
@pytest.mark.parametrize("language", LANGUAGES)
def test_a_finding_quotes_the_first_rule_and_follows_the_chain(rules, cause, fix, language):
    files = with_rules(f"# moved\n{rules}\n", "old", **NETLIFY)
    finding = only(files, lang=language)
    assert (causes(files), finding.fix) == ([f"warning {cause}"], fix)
    assert (finding.params["rule_file"], finding.params["rule_line"]) == ("_redirects", 2)
    assert rules.partition("\n")[0] in finding.message


def test_a_loop_is_spelled_out():
    assert "/old → /a → /old" in only(with_rules("/old /a\n/a /old", "old")).message


@pytest.mark.parametrize(
    ("head", "cause", "correction"),
    [("", "page-redirects", f"{SITE}/new.html"), (NOINDEX, "page-redirects.hidden", None)],
)
def test_a_redirect_gets_its_target_if_that_can_be_listed(head, cause, correction):
    files = with_rules("/old /new.html", "old", **NETLIFY, **{"new.html": page(head)})
    assert causes(files) == [f"warning {cause}"]
    assert only(files).params.get("correction") == correction


@pytest.mark.parametrize(
    ("files", "host", "is_told"),
    [
        ({}, None, False),
        ({}, "netlify", False),
        ({}, "cloudflare", True),
        ({"_routes.json": "{}"}, None, True),
        ({"_routes.json": "{}", "CNAME": "example.com"}, None, False),
    ],
)
def test_a_warning_holds_on_every_host_that_could_be_meant(files, host, is_told):
    found = causes(with_rules("/beans/ /peas/ 301", **files), host=host)
    assert found == ["warning page-redirects.listed"] * is_told


@pytest.mark.parametrize(
    ("rules", "cause"),
    [
        ("/beans/ /da/ 302! Country=dk", "info page-answer-unknown"),
        ("/beans/* https://blog.example.org/:splat 200!", "info page-answer-unknown.server"),
        ("/be*ns/ /peas/ 301!", "warning page-answer-unknown.unreadable"),
    ],
)
def test_what_a_rule_leaves_open_counts_as_neither_sound_nor_dead(rules, cause):
    files = with_rules(rules, **NETLIFY)
    assert causes(files) == [cause]
    assert check_site(files).headline == (
        "5 of 5 checked pages can be indexed. One listed page could not be checked."
    )


@pytest.mark.parametrize(
    ("path", "expected"),
    [
        ("/beans/*", ["warning page-noindex.header"]),
        ("/*", ["error page-noindex.all-header"]),
        ("/sitemap.xml", []),
    ],
)
def test_a_noindex_header(path, expected):
    files = built({"sitemap.xml": listing(), "_headers": f"{path}\n  X-Robots-Tag: noindex\n"})
    assert causes(files) == expected


def test_a_page_that_a_rule_hides_or_redirects_is_not_called_unlisted():
    hidden = {"_headers": "/a.html\n  X-Robots-Tag: none\n", "a.html": page(), "b.html": page()}
    assert causes(with_rules("/b.html / 301!", **NETLIFY, **hidden)) == []


@pytest.mark.parametrize(
    ("host", "listed", "file", "cause", "right"),
    [
        ("plain", "a", "a.html", "page-missing.host", "a.html"),
        ("github", "a", "a/index.html", "page-redirects.form", "a/"),
        ("cloudflare", "a.html", "a.html", "page-redirects.form", "a"),
    ],
)
def test_a_known_host_has_its_habits(host, listed, file, cause, right):
    files = built({"sitemap.xml": listing(names=[*NAMES, listed]), file: page()})
    assert causes(files, host=host) == [f"warning {cause}"]
    assert only(files, host=host).params["correction"] == f"{SITE}/{right}"


def test_a_canonical_address_that_the_host_redirects_is_the_templates_fault():
    files = built({"sitemap.xml": listing(), "beans/index.html": page(canonical("/beans"))})
    assert causes(files, host="github") == ["info page-canonical-elsewhere.redirect"]


VERCEL = json.dumps({"redirects": [{"source": "/beans/", "destination": "/peas/"}]}, indent=1)


@pytest.mark.parametrize(
    "given", [["dist", "vercel.json"], ["."], ["dist/sitemap.xml", "vercel.json"]]
)
def test_rules_may_lie_beside_the_folder_or_come_with_a_sitemap_alone(run, given):
    for name, content in built({"sitemap.xml": listing()}).items():
        write(f"dist/{name}", content)
    write("vercel.json", VERCEL)
    status, out, _ = run("check", *given, "--strict")
    assert status == 1
    assert "[page-redirects]" in out
    assert "vercel.json on line 3.\n    fix:  Remove this entry.\n" in out


@pytest.mark.parametrize(("mark", "count"), [("", 0), ("!", 1)])
def test_without_the_pages_a_rule_that_a_file_would_beat_is_no_finding(mark, count):
    files = {
        "sitemap.xml": urlset(url("/a"), url("/b")),
        "_redirects": f"/a /b 301{mark}",
    } | NETLIFY
    findings = check_site({name: text.encode() for name, text in files.items()}).findings
    assert [finding.rule for finding in findings].count("page-redirects") == count


def test_a_fallback_page_is_no_sitemap_or_image_but_a_function_may_be():
    robots = {"robots.txt": f"Sitemap: {SITE}/sitemap.xml\nSitemap: {SITE}/news.xml\n"} | NETLIFY
    assert causes(with_rules("/* /index.html 200", "app", **robots)) == [
        "warning sitemap-missing.robots",
        "info page-answer-unknown.app",
    ]
    assert causes(with_rules("/* /.netlify/functions/all 200", **robots)) == [
        "info index-child-unchecked"
    ]


def test_a_redirect_to_another_form_of_the_address_names_the_generators_setting():
    head = '<meta name="generator" content="Docusaurus v3">'
    pages = {f"{name}/index.html": page(head) for name in "abc"}
    files = {name: text.encode() for name, text in pages.items()}
    files["sitemap.xml"] = listing(names="abc").encode()
    first = check_site(files, host="github").findings[0]
    assert (first.params["correction"], first.params["setting"]) == (f"{SITE}/a/", "trailingSlash")


def test_what_was_not_read_is_said(run):
    files = with_rules("/a /b 301!\n", **{".htaccess": "Redirect /a /b"})
    said = " ".join(check_site(files, host="cloudflare").files[0].not_checked)
    assert "in _redirects on line 1" in said
    assert "The rules in .htaccess were not read" in said
    write(".htaccess", "Redirect /a /b")
    assert_refused(run("check", ".htaccess"), "Record the site with wget")


def test_an_unknown_host_is_refused():
    with pytest.raises(ValueError, match="netlify"):
        check_site(with_rules(""), host="heroku")


BROKEN = '{\n  "cleanUrls": true,\n}\n'


def states(files, **options):
    return {state: count for state, count in check_site(files, **options).pages.items() if count}


def test_a_refused_file_is_an_error_and_the_pages_are_still_judged():
    hidden = {"beans/index.html": page(NOINDEX)}
    files = built({"sitemap.xml": listing(), "vercel.json": BROKEN, **hidden})
    result = check_site(files)
    [report] = result.host_files
    [finding] = report.findings
    assert (result.valid, result.verdict, result.files[0].valid) == (False, "failed", True)
    assert (report.name, *finding[:6]) == (
        "vercel.json",
        "host-file-refused",
        "error",
        2,
        20,
        2,
        21,
    )
    assert states(files) == {"indexable": 5, "hidden": 1}


@pytest.mark.parametrize(
    ("format", "place"),
    [
        ("text", "vercel.json:2:20: error: "),
        ("json", '"rule": "host-file-refused", "severity": "error", "line": 2, "column": 20'),
        ("csv", "vercel.json,host-file-refused,error,2,20"),
        ("github", "::error file=vercel.json,line=2,"),
        ("markdown", "vercel.json"),
        ("html", "vercel.json"),
    ],
)
@pytest.mark.parametrize("given", ["dist", "dist/sitemap.xml"])
def test_every_format_tells_a_refused_file(run, format, place, given):
    for name, content in built({"sitemap.xml": listing()}).items():
        write(f"dist/{name}", content)
    write("vercel.json", BROKEN)
    status, out, _ = run("check", given, "vercel.json", "--format", format)
    assert (status, place in out, "Remove the comma." in out) == (1, True, True)


def test_a_baseline_from_before_the_file_broke_does_not_hide_it():
    earlier = check_site(built({"sitemap.xml": listing(names=[*NAMES, "a"]), "vercel.json": "{}"}))
    files = built({"sitemap.xml": listing(), "vercel.json": BROKEN})
    assert check_site(files, baseline=earlier).verdict == "failed"


def test_a_file_for_another_host_than_the_named_one_is_not_judged():
    files = built({"sitemap.xml": listing(), "vercel.json": BROKEN})
    assert check_site(files, host="netlify").verdict == "passed"


@pytest.mark.parametrize("language", LANGUAGES)
def test_more_rules_than_the_host_takes_are_refused(language):
    settings = {"rewrites": [{"source": "/a", "destination": "/b"}] * 2049}
    files = built({"sitemap.xml": listing(), "vercel.json": json.dumps(settings)})
    assert causes(files) == ["error host-file-refused.too-many"]
    assert "rewrites" in check_site(files, lang=language).findings[0].message


def test_a_forced_error_page_hides_every_page():
    assert states(with_rules("/* /404.html 404!")) == {"dead": 6}
    assert states(with_rules("/* /404.html 404")) == {"indexable": 6}


@pytest.mark.parametrize("more", [{}, {"404.html": page()}])
@pytest.mark.parametrize("host", [None, "netlify", "cloudflare"])
def test_a_page_without_file_or_rule_is_dead_on_each_possible_host(host, more):
    files = with_rules("/old /beans/ 301", "old", "none", **more)
    assert states(files, host=host) == {"indexable": 6, "elsewhere": 1, "dead": 1}


@pytest.mark.parametrize(
    ("header", "rule"),
    [
        (f'Link: <{SITE}/>; rel="alternate"; hreflang="en-UK"', "hreflang-region"),
        ("X-Robots-Tag: unavailable_after: 2020-01-01", "page-noindex"),
    ],
)
def test_a_header_that_a_rule_sends_counts_as_its_tag_does(header, rule):
    files = {"index.html": page(), "sitemap.txt": f"{SITE}/\n", "_headers": f"/\n  {header}\n"}
    result = check_site({name: text.encode() for name, text in files.items()}, host="netlify")
    assert [finding.rule for finding in result.findings] == [rule]


@pytest.mark.parametrize("start", [b"", b"/a /b 301\n"])
def test_rules_in_utf_16_are_refused_and_never_pass(start):
    files = built({"sitemap.xml": listing()}) | {"_redirects": start + "/* / 302".encode("utf-16")}
    with pytest.raises(ValueError, match="Save it as UTF-8"):
        check_site(files)
