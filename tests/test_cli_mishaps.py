"""The command line when the system fails it. Only a finished run may exit with 0 or 1."""

import gzip
import os
import resource
import stat
import subprocess
import sys
from pathlib import Path

import pytest

from sitemapcore.cli import checking, main, writing
from tests.samples import SITE, paths, url, urlset

ROOT = Path(__file__).parents[1]
FIXABLE, FIXED = urlset(url("/a?b&c")), urlset(url("/a?b&amp;c"))
SPLIT = f"split good.xml --base-url {SITE} -o"


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("fixable.xml").write_text(FIXABLE)
    Path("good.xml").write_text(FIXED)


def shell(command, limit=None, program="-m sitemapcore"):
    """The exit status and the error output. `limit` is a resource and its size."""
    done = subprocess.run(
        f'exec "{sys.executable}" {program} {command}',
        shell=True,
        stdout=subprocess.DEVNULL,
        stderr=subprocess.PIPE,
        text=True,
        env={**os.environ, "PYTHONPATH": str(ROOT)},
        preexec_fn=limit and (lambda: resource.setrlimit(limit[0], (limit[1], limit[1]))),
    )
    return done.returncode, done.stderr


def listing():
    return {str(path) for path in Path().rglob("*")}


@pytest.mark.parametrize(
    "command",
    [
        "check - <&-",
        "check good.xml >&-",
        "check fixable.xml --format json >&-",
        "check good.xml >/dev/full",
        "fix fixable.xml >&-",
        "fix fixable.xml >/dev/full",
        "fix fixable.xml -o /dev/full",
        "explain loc-missing >/dev/full",
        "check loop",
        "check good.xml --robots loop",
        "fix fixable.xml -o loop",
        "fix fixable.xml -o loop/a.xml",
        "fix fixable.xml -o good.xml/a.xml",
        "fix fixable.xml -o .",
        f"{SPLIT} loop",
        f"{SPLIT} loop/parts",
    ],
)
def test_a_file_or_stream_that_cannot_be_used_gives_2_and_one_line(command):
    Path("loop").symlink_to("loop")
    before = listing()
    status, error = shell(command)
    assert (status, error.count("sitemapcore: ")) == (2, 1)
    assert error.splitlines()[-1].startswith("sitemapcore: ")
    assert "Traceback" not in error and "unexpected" not in error
    assert listing() == before


@pytest.mark.parametrize(
    ("command", "status"),
    [
        ("check good.xml <&- 2>&-", 0),
        ("check fixable.xml 2>&-", 1),
        ("check missing.xml 2>&-", 2),
        ("check missing.xml 2>/dev/full", 2),
        ("check good.xml >&- 2>&-", 2),
        ("nonsense 2>/dev/full", 2),
        ("fix fixable.xml -o fixable.xml <&- >&- 2>&-", 0),
    ],
)
def test_the_exit_status_does_not_depend_on_a_stream_that_is_not_needed(command, status):
    assert shell(command) == (status, "")


def test_an_unexpected_exception_gives_2(monkeypatch, capsys):
    monkeypatch.setattr(checking, "run", lambda *_: {}["\x1b"])
    assert main(["check", "good.xml"]) == 2
    assert "unexpected error (KeyError: '\\x1b')" in capsys.readouterr().err


def test_a_module_that_cannot_be_imported_gives_2():
    Path("defusedxml.py").write_text("raise MemoryError")
    assert shell("check good.xml") == (2, "sitemapcore: not enough memory\n")


@pytest.mark.parametrize("command", ["check big.xml --format json", "fix big.xml -o out.xml.gz"])
def test_a_lack_of_memory_is_never_a_verdict(command):
    Path("big.xml").write_text(urlset(*(url(f"{path}/ø") for path in paths(5_000))), "utf-8")
    megabytes = 8
    while shell("", (resource.RLIMIT_AS, megabytes << 20), '-c "import runpy"') != (0, ""):
        megabytes += 2
    errors = []
    while (outcome := shell(command, (resource.RLIMIT_AS, (megabytes + 2) << 20)))[0]:
        assert outcome[0] == 2 and "sitemapcore: " in outcome[1], (megabytes, outcome)
        errors.append(outcome[1])
        megabytes += 2 + len(errors) // 2
    assert any("enough memory" in error for error in errors)


def another_group():
    """Root may give a file to anyone; others, to any of their groups."""
    return 12345 if os.geteuid() == 0 else max([os.getegid(), *os.getgroups()])


@pytest.mark.parametrize("may_give_away", [True, False])
def test_fix_keeps_the_owner_and_mode(monkeypatch, may_give_away):
    def refuse(*_):
        raise PermissionError

    path, owner = Path("fixable.xml"), (os.geteuid() or 12345, another_group())
    os.chown(path, *owner)
    path.chmod(0o2674)
    before = listing()
    if not may_give_away:
        monkeypatch.setattr(os, "chown", refuse)
    assert main(["fix", "fixable.xml", "-o", "fixable.xml"]) == 0
    status = path.stat()
    assert (status.st_uid, status.st_gid, stat.S_IMODE(status.st_mode)) == (*owner, 0o2674)
    assert (path.read_text(), listing()) == (FIXED, before)


@pytest.mark.parametrize("name", ["a.xml.GZ", "a.Gz", f"{'a' * 252}.gz"], ids=len)
def test_fix_packs_gz_in_any_letter_case(name):
    assert main(["fix", "fixable.xml", "-o", name]) == 0
    assert gzip.decompress(Path(name).read_bytes()).decode() == FIXED


@pytest.mark.parametrize("command", ["fix fixable.xml -o good.xml", f"{SPLIT} new/parts"])
def test_a_write_that_is_cut_short_changes_nothing(command):
    before = listing()
    status, error = shell(command, (resource.RLIMIT_FSIZE, 100), "-B -m sitemapcore")
    assert (status, error.count("\n")) == (2, 1)
    assert (listing(), Path("good.xml").read_text()) == (before, FIXED)


@pytest.mark.parametrize("out", ["old", "old/new/parts"])
def test_parts_that_were_written_are_taken_back_when_a_later_one_fails(out):
    Path("old").mkdir()
    before = listing()
    with pytest.raises(OSError, match="too long"):
        writing.write_new(Path(out), {"a.xml": b"a", "b" * 300: b"b"})
    assert listing() == before
