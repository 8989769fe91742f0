"""An address that is given in place of a path is refused, and never fetched."""

from pathlib import Path

import pytest

import sitemapcore
from sitemapcore.cli import main
from tests.samples import SITE, url, urlset

ADDRESS = f"{SITE}/sitemap.xml"


@pytest.mark.parametrize("given", [ADDRESS, "www.example.com", "example.com/sitemap.xml"])
@pytest.mark.parametrize("command", ["check", "fix", "urls"])
def test_the_command_line_says_to_save_the_file(command, given, capsys):
    assert main([command, given]) == 2
    assert "never fetches" in capsys.readouterr().err


@pytest.mark.parametrize("given", [ADDRESS, Path(ADDRESS)])
def test_python_says_so_too(given):
    with pytest.raises(ValueError, match="never fetches"):
        sitemapcore.check_site(given)


def test_a_missing_file_is_just_missing(capsys):
    assert main(["check", "missing/sitemap.xml"]) == 2
    assert "never fetches" not in capsys.readouterr().err


def test_a_folder_may_be_named_for_its_host(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("example.com").mkdir()
    Path("example.com/sitemap.xml").write_text(urlset(url("/")))
    assert main(["check", "example.com/sitemap.xml"]) == 0
