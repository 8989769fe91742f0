"""What the commands print: the layout of a finding, the length of lines, and colour."""

import re
import sys
from pathlib import Path

import polib
import pytest

from sitemapcore.findings import RULES
from sitemapcore.report.layout import MOST_WORDS, count_words, lines, wrapped
from sitemapcore.wording.catalogue import LANGUAGES, LOCALES, catalogue
from tests.command import runner, write
from tests.samples import url, urlset

CASES = Path(__file__).with_name("cases")
HOME = "https://example.com"
NAMESPACE = "http://www.sitemaps.org/schemas/sitemap/0.9"
PAGE = "<!doctype html><title>Tea</title><p>Tea"
CHATTER = " ".join("a" * 55)
CODES = re.compile(r"\x1b\[[\d;]+m")
every_language = pytest.mark.parametrize("language", LANGUAGES)


@pytest.fixture
def run(capsysbinary, monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    return runner(capsysbinary, monkeypatch)


def site(listed, built):
    write("dist/sitemap.xml", urlset(*map(url, listed)))
    for path in built:
        write(f"dist{path}/index.html", PAGE)


def too_long(text):
    return [line for line in text.splitlines() if count_words(line) > MOST_WORDS]


def test_two_findings_that_state_their_number_are_told_once(run):
    site(["/about", "/team"], ["/about", "/team"])
    out = run("check", "dist", "--host", "github").out
    assert out.count("[page-redirects]") == 1
    assert "    also: /team\n" in out


def test_a_robots_txt_below_the_top_is_not_called_missing(run):
    write("dist/index.html", PAGE)
    write("dist/sitemap.xml", urlset(url("/docs/")))
    write("dist/robots.txt", f"Sitemap: {HOME}/docs/sitemap.xml\n")
    assert "the robots.txt at the top of the host (not given)" in run("check", "dist").out


def test_a_folded_finding_has_its_count_an_excerpt_examples_why_and_the_fix(run):
    paths = ["/about", "/contact", "/team", "/blog", "/shop", "/jobs"]
    site(paths, paths)
    head, excerpt, carets, *rest = run("check", "dist", "--host", "github").out.splitlines()
    assert re.sub(r":\d+:\d+:", ":", head) == (
        "dist/sitemap.xml: warning: 6 addresses redirect to the same page under another address, "
        f"this one to “{HOME}/about/”. [page-redirects]"
    )
    assert excerpt[carets.index("^") : len(carets)] == f"{HOME}/about"
    assert rest[:-1] == [
        "    also: /contact, /team, /blog and 2 more",
        "    why:  That is how the host (GitHub Pages) serves files.",
        "    fix:  List that address instead.",
        f"Pages were read from dist/, as {HOME}/.",
        "Not checked: robots.txt (not given); "
        "the server’s redirects and headers (need a recording).",
        "6 of 6 listed pages can be indexed. All of them are found under other addresses.",
    ]
    assert rest[-1].startswith("dist/sitemap.xml: valid, with warnings (")


def test_findings_that_are_not_about_an_address_are_named_by_their_lines(run):
    entries = (f"<url><loc>{HOME}/{n}</loc><priority>x</priority></url>\n" for n in range(3))
    write("a.xml", f'<urlset xmlns="{NAMESPACE}">\n{"".join(entries)}</urlset>')
    out = run("check", "a.xml").out
    assert "to 1.0. (First of 3.) [priority-invalid]\n" in out
    assert "    also: line 3, line 4\n" in out


def test_in_a_file_of_one_line_the_excerpt_is_cut_at_tags_and_addresses_name_the_others(run):
    entries = (f"<url><loc>{HOME}/{n}</loc><priority>x</priority></url>" for n in range(4))
    write("a.xml", f'<urlset xmlns="{NAMESPACE}">{"".join(entries)}</urlset>')
    assert run("check", "a.xml").out.splitlines()[1:4] == [
        "    …<priority>x</priority>…",
        "               ^",
        "    also: /1, /2, /3",
    ]


def test_the_examples_of_an_error_have_their_corrections(run):
    entries = (f"<url><loc>{HOME}/{n}</loc><priority>0,{n}</priority></url>\n" for n in range(3))
    write("a.xml", f'<urlset xmlns="{NAMESPACE}">\n{"".join(entries)}</urlset>')
    assert "    also: line 3 → 0.1, line 4 → 0.2\n" in run("check", "a.xml").out


def test_a_site_has_one_verdict_and_its_files_are_only_named(run):
    site(["/a/"], ["/a"])
    write("dist/robots.txt", f"Sitemap: {HOME}/sitemap.xml\n")
    first, *_, last = out = run("check", "dist").out.splitlines()
    assert first == "Checked: dist/sitemap.xml, dist/robots.txt"
    assert [line for line in out if "valid" in line] == [last]


@pytest.mark.parametrize(
    ("listed", "said"),
    [
        (["/a/"], "The one listed page can be indexed."),
        (["/a"], "The one listed page can be indexed. It is found under another address."),
        (["/a/", "/b"], "2 of 2 listed pages can be indexed. One of them is found under another"),
        (["/a", "/b", "/c"], "2 of 3 listed pages can be indexed. Those 2 are found under other"),
    ],
)
def test_the_headline_fits_the_numbers(run, listed, said):
    site(listed, ["/a", "/b"])
    assert run("check", "dist", "--host", "github").out.splitlines()[-2].startswith(said)


@every_language
def test_no_message_needs_more_than_one_line(language):
    """A finding's first line also has its place, severity and rule, and the others a label."""

    def room(key):
        if key in RULES or key.startswith("many."):
            return MOST_WORDS - 3
        return MOST_WORDS - key.startswith(("why.", "fix.", "evidence.", "advice.", "refused."))

    paths = (LOCALES / language / "messages").glob("*.po")
    entries = [entry for path in paths for entry in polib.pofile(path)]
    texts = [(e.msgid, text) for e in entries for text in (e.msgstr, *e.msgstr_plural.values())]
    assert [key for key, text in texts if count_words(text) > room(key)] == []


@every_language
def test_no_line_about_any_case_is_too_long(run, language):
    paths = sorted(CASES.glob("*/*.xml"))
    assert len(paths) > 100
    outs = (run("check", str(path), "--lang", language).out for path in paths)
    assert too_long("".join(outs)) == []


@every_language
@pytest.mark.parametrize(
    "command",
    [
        ("check", "a.xml"),
        ("fix", "a.xml", "-o", "b.xml"),
        ("split", "a.xml", "--base-url", CHATTER, "-o", "parts"),
        ("diff", "a.xml", "dist"),
        ("create", "dist", "--base-url", HOME, "-o", "b.xml"),
        ("explain", "page-redirects"),
    ],
    ids=lambda command: command[0],
)
def test_no_command_prints_a_long_line_even_for_a_wordy_input(run, command, language):
    write("a.xml", urlset(f"<url>{CHATTER}<loc>{HOME}/</loc><lastmod>{CHATTER}</lastmod></url>"))
    site(["/a/"], ["/a"])
    _, out, err = run(*command, "--lang", language)
    assert (out or err) and "usage:" not in err
    assert too_long(out + err) == []


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("", []),
        ("One two. Three four, five six.", ["One two.", "Three four, five six."]),
        ("One two, three four five", ["One two,", "three four five"]),
        (f"{HOME}. a b c d e", [f"{HOME}. a b c d", "e"]),
        ("a b c d e", ["a b c d", "e"]),
        (f"a b c d {HOME}", [f"a b c d {HOME}"]),
    ],
)
def test_a_long_line_is_broken_where_it_reads_best(text, expected):
    assert list(wrapped(text, 4)) == expected


def test_an_indented_command_is_never_broken():
    assert list(lines(f"  wget {CHATTER}")) == [f"  wget {CHATTER}\n"]


def test_a_heading_for_many_needs_no_parameter_that_the_single_message_lacks():
    words = catalogue("en")

    def names(key):
        return set(re.findall(r"\{(\w+)\}", words.template(key)))

    keys = [key for key in RULES if words.parts("many", key)]
    assert keys
    assert [key for key in keys if names(f"many.{key}") - names(key) != {"times"}] == []


@pytest.mark.parametrize(
    ("is_terminal", "variables", "is_coloured"),
    [
        (True, {}, True),
        (True, {"NO_COLOR": ""}, True),
        (True, {"NO_COLOR": "1"}, False),
        (True, {"TERM": "dumb"}, False),
        (False, {}, False),
    ],
)
def test_colour_is_only_for_a_terminal_that_wants_it(
    run, monkeypatch, is_terminal, variables, is_coloured
):
    write("a.txt", f"{HOME}/\n{HOME}/\x1b[2J\n")
    plain = run("check", "a.txt").out
    monkeypatch.delenv("NO_COLOR", raising=False)
    for name, value in {"TERM": "xterm", **variables}.items():
        monkeypatch.setenv(name, value)
    monkeypatch.setattr(sys.stdout, "isatty", lambda: is_terminal)
    out = run("check", "a.txt").out
    assert (out != plain, CODES.sub("", out)) == (is_coloured, plain)
    assert "\x1b" not in plain and "\\u{1B}[2J" in plain
