"""The command line: called in this process, and as a program where that matters."""

import csv
import gzip
import json
import os
import re
import signal
import stat
import subprocess
import sys
from pathlib import Path

import pytest

from sitemapcore.report.results import REPORT_FORMATS
from sitemapcore.wording.catalogue import catalogue
from tests.command import assert_refused, write
from tests.samples import SITE, TRANSLATED, index, paths, url, urlset

ROOT = Path(__file__).parents[1]
FILES = {
    "good.xml": urlset(url("/a")),
    "warned.xml": urlset(url("/a"), url("/a")),
    "noted.xml": urlset(url(f" {SITE}/a")),
    "fixable.xml": urlset(url("/a?b&c", "<priority>0,5</priority>")),
    "bad.xml": urlset(url("/b", "<priority>2</priority>")),
}
FIXED = urlset(url("/a?b&amp;c", "<priority>0.5</priority>"))
STEERING = "\x1b[2J\x9b\x07\r\u202e\u2066"
SPLIT = ("--base-url", SITE, "-o", "parts")


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name, text in FILES.items():
        write(name, text)


def read(name):
    return Path(name).read_bytes().decode()


def names():
    return {path.name for path in Path().iterdir()}


def started(*argv, stderr=subprocess.PIPE, **environment):
    return subprocess.Popen(
        [sys.executable, "-m", "sitemapcore", *argv],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=stderr,
        env={**os.environ, "PYTHONPATH": str(ROOT), **environment},
    )


@pytest.mark.parametrize("format", ["text", *REPORT_FORMATS])
@pytest.mark.parametrize(
    ("arguments", "status"),
    [
        ("good.xml", 0),
        ("warned.xml", 0),
        ("bad.xml", 1),
        ("bad.xml good.xml", 1),
        ("warned.xml --strict", 1),
        ("noted.xml --strict", 0),
        ("good.xml --url https://example.org/sitemap.xml", 1),
        ("good.xml --url https://example.org/sitemap.xml --cross-submitted --strict", 0),
    ],
)
def test_the_exit_status_is_the_verdict(run, arguments, status, format):
    outcome = run("check", *arguments.split(), "--format", format)
    assert (outcome.status, outcome.err) == (status, "")


def test_the_markdown_report_has_each_problem_that_is_not_ignored(run):
    options = "--format", "markdown", "--ignore", "xml-bare-ampersand"
    report = run("check", "fixable.xml", *options).out
    assert report.startswith("# ") and "| fixable.xml |" in report
    assert "priority-invalid" in report and "xml-bare-ampersand" not in report


def test_the_text_report_imports_no_other_writer():
    _, imports = started("check", "good.xml", PYTHONPROFILEIMPORTTIME="1").communicate()
    assert b"sitemapcore.report.text" in imports
    assert re.findall(rb"sitemapcore\.report\.(?:tables|client|summary)", imports) == []


@pytest.mark.parametrize(
    ("arguments", "reason"),
    [
        ("", "usage"),
        ("check", "PATH"),
        ("check good.xml --format yaml", "yaml"),
        ("check good.xml --lang de", "--lang"),
        ("check good.xml --url sitemap.xml", "sitemap.xml"),
        ("check absent.xml", "absent.xml"),
        ("check good.xml absent.xml --format json", "absent.xml"),
        ("check good.xml --robots absent.txt", "absent.txt"),
        ("check good.xml --ignore no-such-rule", "no-such-rule"),
        ("urls absent.xml", "absent.xml"),
        ("check good.xml/a.xml", "good.xml/a.xml"),
        ("fix absent.xml", "absent.xml"),
        ("fix good.xml -o absent/a.xml", "absent/a.xml"),
        ("fix good.xml -o .", "directory"),
        ("split good.xml -o parts", "--base-url"),
        ("split good.xml --base-url example.com -o parts", "example.com"),
        (f"split fixable.xml --base-url {SITE} -o parts", "well-formed"),
        (f"split good.xml --base-url {SITE} -o bad.xml", "bad.xml"),
        ("explain no-such-rule", "no-such-rule"),
    ],
)
def test_a_wrong_call_gives_2_and_writes_nothing(run, arguments, reason):
    assert_refused(run(*arguments.split()), reason)
    assert names() == FILES.keys()


def test_an_unreadable_file(run):
    """A link to itself cannot be opened even by root."""
    Path("loop.xml").symlink_to("loop.xml")
    assert_refused(run("check", "loop.xml"), "loop.xml")


def test_json_has_the_documented_form(run):
    [file] = json.loads(run("check", "bad.xml", "--format", "json").out)["files"]
    assert file.pop("not_checked")
    assert "“2”" in file["findings"][0].pop("message")
    place = {"line": 3, "column": 48, "end_line": 3, "end_column": 49}
    rest = {"fix": "suggested", "address": f"{SITE}/b"}
    assert file == {
        "name": "bad.xml",
        "kind": "sitemap",
        "entries": 1,
        "bytes": len(FILES["bad.xml"]),
        "valid": False,
        "findings": [{"rule": "priority-range", "severity": "error", **place, **rest}],
    }


def test_csv_has_the_findings_of_all_files(run):
    out = run("check", *FILES, "--format", "csv").out
    assert [row[:2] for row in csv.reader(out.splitlines()[1:])] == [
        ["warned.xml", "loc-duplicate"],
        ["noted.xml", "loc-whitespace"],
        ["fixable.xml", "xml-bare-ampersand"],
        ["fixable.xml", "priority-invalid"],
        ["bad.xml", "priority-range"],
    ]


@pytest.mark.parametrize("pack", [bytes, gzip.compress], ids=["plain", "gzip"])
def test_standard_input_is_read_like_a_file(run, pack):
    outcome = run("check", "-", stdin=pack(FILES["bad.xml"].encode()))
    assert outcome == (1, run("check", "bad.xml").out.replace("bad.xml", "-"), "")


def test_text_gives_place_message_excerpt_and_verdict(run):
    finding, source, carets, fix, *unchecked, verdict = run("check", "bad.xml").out.splitlines()
    assert finding.startswith("bad.xml:3:48: error: ")
    assert finding.endswith(" [priority-range]")
    assert source == f"    <url><loc>{SITE}/b</loc><priority>2</priority></url>"
    assert carets == " " * (4 + 47) + "^"
    assert fix == "    fix:  Did you mean “1.0”?"
    assert verdict.startswith("bad.xml: not valid (")
    assert f"1 entry, {len(FILES['bad.xml'])} bytes, 1 error" in verdict
    assert [line.partition(":")[0] for line in unchecked] == ["Not checked"]


@pytest.mark.parametrize(
    ("before", "extra_width"),
    [
        ("\t\t", 0),
        ("<!--\t-->", 0),
        ("<!-- 日本 -->", 2),
        ("<!-- e\u0301 -->", -1),
        (" " * 9_000, 0),
    ],
    ids=["indented", "tab", "wide", "combining", "far right"],
)
def test_the_carets_stand_under_the_fault(run, before, extra_width):
    entry = f"<url><loc>{SITE}/a</loc>\n{before}<priority>0,5</priority>{' ' * 9_000}</url>"
    write("a.xml", urlset(entry).replace("\n", "\r\n"))
    _, source, carets = run("check", "a.xml").out.splitlines()[:3]
    assert carets == " " * (source.index("0,5") + extra_width) + "^^^"
    assert len(source) < 200


def test_text_folds_a_repeated_finding(run):
    write("a.xml", urlset(*(url(path, "<priority>2</priority>") for path in paths(25))))
    out = run("check", "a.xml").out
    assert out.count("[priority-range]") == 1
    assert "(First of 25.)" in out and " and 21 more" in out
    assert "25 errors" in out


def test_a_set_has_findings_across_files_and_a_total(run):
    write("index.xml", index("/good.xml.gz", "/noted.xml"))
    write("good.xml.gz", gzip.compress(FILES["good.xml"].encode()))
    out = run("check", "index.xml", "good.xml.gz", "noted.xml").out
    assert "The first is in good.xml.gz, on line 3." in out
    assert "In 3 files: valid, with warnings (4 entries, 1 warning, 1 note)" in out


def test_robots_txt_is_applied_and_checked(run):
    write("robots.txt", "\ufeffUser-agent: *\r\nDisallow: /a\r\nSitemap: /good.xml\r\n")
    outcome = run("check", "good.xml", "--robots", "robots.txt")
    assert outcome.status == 1
    assert "good.xml:3:11: warning: " in outcome.out
    assert "robots.txt:3:10: error: " in outcome.out
    assert "    Sitemap: /good.xml\n             ^^^^^^^^^\n" in outcome.out


def test_a_robots_txt_in_utf_16_is_not_taken_to_allow_everything(run):
    write("robots.txt", "User-agent: *\nDisallow: /\n".encode("utf-16"))
    assert run("check", "good.xml", "--robots", "robots.txt", "--strict").status != 0


@pytest.mark.parametrize("language", TRANSLATED)
def test_lang_chooses_the_words(run, language):
    words = catalogue(language)
    assert words.say("verdict.failed") in run("check", *FILES, "--lang", language).out
    assert words.say("report.nothing-left") in run("fix", "fixable.xml", "--lang", language).err
    explained = run("explain", "priority-range", "--lang", language)
    assert explained.status == 0
    assert "priority-range" in explained.out


@pytest.mark.parametrize(
    "arguments",
    [
        ["check", STEERING],
        ["check", STEERING, "--format", "json"],
        ["check", STEERING, "--format", "csv"],
        ["check", f"absent{STEERING}"],
        ["check", "good.xml", "--url", STEERING],
        ["check", "good.xml", "--robots", STEERING],
        ["check", "good.xml", f"--{STEERING}"],
        ["split", "good.xml", "--base-url", SITE, "-o", f"parts{STEERING}"],
        ["explain", STEERING],
    ],
    ids=ascii,
)
def test_names_and_values_cannot_steer_the_terminal(run, arguments):
    write(STEERING, urlset(url(f"/a{STEERING}"), url("/b", "<priority>\x9b\u202e</priority>")))
    _, out, err = run(*arguments)
    assert out or err
    assert re.sub(r"^\ufeff|\r?\n", "", out + err).isprintable()


@pytest.mark.parametrize("format", ["text", "json", "csv"])
def test_a_file_name_that_is_not_utf_8(run, format):
    name = os.fsdecode(b"s\xf8g.xml")
    write(name, FILES["warned.xml"])
    outcome = run("check", name, "--format", format)
    assert outcome.status == 0
    assert "g.xml" in outcome.out


def test_fix_writes_to_standard_output_and_says_what_it_did(run):
    status, out, err = run("fix", "fixable.xml")
    *done, left, unchecked = err.splitlines()
    assert (status, out) == (0, FIXED)
    assert done == ["Fixed: xml-bare-ampersand × 1", "Fixed: priority-invalid × 1"]
    assert left == "The file itself has no problems left."
    assert unchecked.startswith("Not checked: the scope")
    assert read("fixable.xml") == FILES["fixable.xml"]


def test_fix_applies_no_suggestion_and_says_what_is_left(run):
    status, out, err = run("fix", "bad.xml")
    assert (status, out) == (1, FILES["bad.xml"])
    assert err.startswith("There was nothing to fix safely.\nLeft: priority-range × 1 (error)\n")


def test_fix_keeps_the_bom_and_mixed_line_ends(run):
    def as_saved(text):
        return "\ufeff" + text.replace("\n", "\r\n", 2).rstrip()

    assert run("fix", "-", stdin=as_saved(FILES["fixable.xml"]).encode()).out == as_saved(FIXED)


@pytest.mark.parametrize("column", [" 2026-01-01", " # old", "  0.5"])
def test_fix_does_not_join_a_column_to_the_address(run, column):
    text = f"{SITE}/a{column}\n{SITE}/b\n"
    assert run("fix", "-", stdin=text.encode())[:2] == (1, text)


def test_fix_in_place_keeps_the_mode_and_follows_a_link(run):
    Path("fixable.xml").chmod(0o640)
    Path("link.xml").symlink_to("fixable.xml")
    assert run("fix", "link.xml", "-o", "link.xml")[:2] == (0, "")
    assert read("fixable.xml") == FIXED
    assert stat.S_IMODE(Path("fixable.xml").stat().st_mode) == 0o640
    assert Path("link.xml").is_symlink()
    assert names() == {*FILES, "link.xml"}


def test_fix_packs_a_file_named_gz(run):
    run("fix", "fixable.xml", "-o", "a.xml.gz")
    assert gzip.decompress(Path("a.xml.gz").read_bytes()).decode() == FIXED


@pytest.mark.parametrize(
    ("mishap", "status"), [(OSError(28, "No space left on device"), 2), (KeyboardInterrupt(), 130)]
)
def test_a_failed_write_leaves_the_old_file(run, monkeypatch, mishap, status):
    def fail(descriptor):
        raise mishap

    monkeypatch.setattr(os, "fsync", fail)
    assert run("fix", "fixable.xml", "-o", "good.xml").status == status
    assert read("good.xml") == FILES["good.xml"]
    assert names() == FILES.keys()


@pytest.mark.parametrize(
    "content",
    [
        urlset(url("/søg?a&b")).encode("latin-1"),
        FILES["fixable.xml"].encode("utf-16"),
        gzip.compress(FILES["fixable.xml"].encode())[:-9],
    ],
    ids=["latin-1", "utf-16", "damaged gzip"],
)
def test_an_undecodable_file_fails_the_check_and_is_never_written(run, content):
    write("a.xml", content)
    assert run("check", "a.xml").status == 1
    assert_refused(run("fix", "a.xml"), "UTF-8")
    assert_refused(run("fix", "a.xml", "-o", "a.xml"), "UTF-8")
    assert Path("a.xml").read_bytes() == content


@pytest.mark.parametrize(
    ("options", "part"), [([], "sitemap-1.xml"), (["--gzip"], "sitemap-1.xml.gz")]
)
def test_split_names_the_files_that_it_wrote(run, options, part):
    written = [f"parts/{part}", "parts/sitemap-index.xml"]
    status, out, err = run("split", "good.xml", *SPLIT, *options)
    assert (status, out.split()) == (0, written)
    assert "still name the old file" in err
    assert "In 2 files: valid (2 entries, no problems)" in run("check", *written).out


def test_split_overwrites_nothing(run):
    Path("parts").mkdir()
    write("parts/sitemap-index.xml", "old")
    assert_refused(run("split", "good.xml", *SPLIT), "sitemap-index.xml")
    assert [read(path) for path in Path("parts").iterdir()] == ["old"]


def test_the_program_writes_utf_8_whatever_the_locale():
    with started("check", "bad.xml", PYTHONIOENCODING="ascii") as program:
        out, err = program.communicate()
    assert (program.returncode, err) == (1, b"")
    assert "“2”" in out.decode()


@pytest.mark.parametrize("command", ["check", "fix"])
def test_a_closed_pipe_gives_no_traceback(command):
    with started(command, "-") as program:
        program.stdout.close()
        _, err = program.communicate(FILES["bad.xml"].encode())
    assert program.returncode == 141
    assert b"Error" not in err


def test_ctrl_c_gives_no_traceback():
    with started("check", "-") as program:
        # More than a pipe holds, so the program is reading by the time that this returns.
        program.stdin.write(b" " * 2**21)
        program.stdin.flush()
        program.send_signal(signal.SIGINT)
        assert program.communicate() == (b"", b"")
    assert program.returncode == 130


def test_a_terminal_shows_progress_and_is_cleared():
    screen, terminal = os.openpty()
    with started("check", "good.xml", "bad.xml", stderr=terminal) as program:
        out, _ = program.communicate()
    os.write(terminal, b"\n")
    os.close(terminal)
    with os.fdopen(screen, "rb") as shown:
        progress = shown.readline()
    assert b"2 files" in progress
    assert progress.endswith(b"\r\x1b[K\r\n")
    assert b"\x1b" not in out
