"""Every case gives the same findings in the page as on CPython."""

import json

import pytest

from sitemapcore.cli import main
from sitemapcore.site.archives import is_zip
from sitemapcore.site.discovery import is_robots
from tests.browser.validator import ROOT

FOLDER = ROOT / "tests/cases"
NOT_INPUTS = {".expected", ".json", ".md", ".py", ".pyc"}
INPUTS = sorted(p for p in FOLDER.rglob("*") if p.is_file() and p.suffix not in NOT_INPUTS)
# The page takes these for a site and for its robots.txt, as test_site.py shows.
CASES = [p for p in INPUTS if not any(is_a(p.name, p.read_bytes()) for is_a in (is_zip, is_robots))]


def test_there_are_cases():
    assert CASES


@pytest.mark.parametrize("case", CASES, ids=lambda case: case.relative_to(FOLDER).as_posix())
def test_the_page_reports_what_the_command_line_does(shared_tab, case, capsys, monkeypatch):
    monkeypatch.chdir(case.parent)
    main(["check", case.name, "--format", "json"])
    expected = json.loads(capsys.readouterr().out)

    shared_tab.open(case.read_bytes(), case.name)
    assert shared_tab.report() == expected
    [file] = expected["files"]
    assert shared_tab.values("kind", "entries", "size") == [
        file["kind"],
        file["entries"],
        file["bytes"],
    ]
