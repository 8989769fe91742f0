"""The command line under a cap on memory. The benchmark measures how the time grows."""

import gzip
import resource
import subprocess
import sys

import pytest

from sitemapcore.limits import MAX_DEPTH, MAX_INPUT_BYTES
from tests.hostile import INPUTS, LOC, entry, sitemap
from tests.waiting import PATIENCE_SECONDS


def check_capped(path, *options, megabytes):
    def cap():
        resource.setrlimit(resource.RLIMIT_DATA, (megabytes * 2**20,) * 2)

    command = [sys.executable, "-m", "sitemapcore", "check", path, *options]
    run = subprocess.run(
        command, preexec_fn=cap, capture_output=True, encoding="utf-8", timeout=PATIENCE_SECONDS
    )
    assert run.returncode in (0, 1) and not run.stderr
    return run.stdout


@pytest.mark.parametrize("name", INPUTS)
def test_hostile_input_is_checked(name, tmp_path):
    make, size, rule = INPUTS[name]
    (tmp_path / "input").write_text(make(size), encoding="utf-8")
    assert f"[{rule}]" in check_capped(tmp_path / "input", megabytes=1_000)


def nested(depth):
    return entry(LOC, '<a xmlns="urn:a">' * (depth - 2), "</a>" * (depth - 2))


LAUGHS = "".join(f'<!ENTITY e{n + 1} "{f"&e{n};" * 10}">' for n in range(12))
REFUSED = {
    "plain": (lambda: b" " * (MAX_INPUT_BYTES + 1), "larger than 128 MiB"),
    "gzip bomb": (lambda: gzip.compress(b" " * 2**24) * 640, "larger than 128 MiB"),
    "one too deep": (lambda: nested(MAX_DEPTH + 1).encode(), "[xml-too-deep]"),
    "very deep": (lambda: nested(1_000_000).encode(), "[xml-too-deep]"),
    "huge entry": (lambda: entry(LOC * 400_000).encode(), "more than 250,000 tags"),
    "expanding entities": (
        lambda: f'<!DOCTYPE urlset [<!ENTITY e0 "a">{LAUGHS}]>{sitemap("&e12;")}'.encode(),
        "[xml-entity-declared]",
    ),
    "external entity": (
        lambda: f'<!DOCTYPE urlset [<!ENTITY e SYSTEM "other.txt">]>{sitemap("&e;")}'.encode(),
        "[xml-entity-declared]",
    ),
}


@pytest.mark.parametrize("name", REFUSED)
def test_input_past_a_limit_is_refused(name, tmp_path):
    make, message = REFUSED[name]
    (tmp_path / "input").write_bytes(make())
    output = check_capped(tmp_path / "input", megabytes=500)
    assert message in output
    assert "not valid" in output and "1 error" in output


def test_the_deepest_nesting_allowed_is_read(tmp_path):
    (tmp_path / "input").write_text(nested(MAX_DEPTH))
    assert ": valid" in check_capped(tmp_path / "input", megabytes=500)


def test_the_largest_input_allowed_is_checked_to_its_end(tmp_path):
    filler = f"<!--{'x' * 1_000}-->"
    entries = (f"<url><loc>https://example.com/{n}</loc>{filler}</url>" for n in range(125_000))
    text = sitemap(*entries, "<url><loc>/last</loc></url>")
    (tmp_path / "input").write_text(text.ljust(MAX_INPUT_BYTES))
    output = check_capped(tmp_path / "input", megabytes=1_000)
    assert "[loc-not-absolute]" in output
    assert "125,001 entries, 134,217,728 bytes" in output


def test_past_a_million_findings_the_rest_is_not_read(tmp_path):
    (tmp_path / "input").write_text(sitemap("<url></url>" * 12_000_000))
    output = check_capped(tmp_path / "input", megabytes=700)
    assert "more than 1,000,000 problems" in output and "not valid" in output


def test_a_report_is_written_as_it_is_made(tmp_path):
    (tmp_path / "input").write_text(sitemap("<url></url>" * 300_000))
    output = check_capped(tmp_path / "input", "--format", "json", megabytes=200)
    assert output.count('"loc-missing"') == 300_000
