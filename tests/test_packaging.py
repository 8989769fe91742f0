"""The core installs with pip alone, and works away from the checkout."""

import json
import os
import shutil
import subprocess
import venv
import zipfile

import pytest

import build

SITEMAP = """<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">
<url><loc>https://example.com/</loc><priority>0,5</priority></url>
</urlset>"""


@pytest.fixture
def wheel(built_page):
    return build.WHEEL


@pytest.fixture
def git_url(tmp_path):
    """A repository that holds the working tree, so that uncommitted changes are tested too."""
    repository = tmp_path / "repository"
    subprocess.run(["git", "init", "--quiet", repository], check=True)
    git = ["git", "--git-dir", repository / ".git", "--work-tree", build.ROOT]
    author = ["-c", "user.name=test", "-c", "user.email=test@example.com"]
    subprocess.run([*git, "add", "--all"], cwd=build.ROOT, check=True)
    subprocess.run([*git, *author, "commit", "--quiet", "--no-gpg-sign", "-m", "Copy"], check=True)
    return f"git+{repository.as_uri()}"


@pytest.mark.parametrize("source", ["wheel", "git_url"])
def test_pip_installs_a_working_command_without_node(source, request, tmp_path):
    venv.create(tmp_path / "venv", with_pip=True, symlinks=True)
    programs = tmp_path / "venv/bin"
    (programs / "git").symlink_to(shutil.which("git"))
    alone = {"cwd": tmp_path, "env": os.environ | {"PATH": str(programs)}}
    install = [programs / "pip", "install", "--quiet", request.getfixturevalue(source)]
    subprocess.run(install, check=True, **alone)

    command = [programs / "sitemapcore", "check", "-", "--format", "json", "--lang", "da"]
    checked = subprocess.run(command, input=SITEMAP, capture_output=True, text=True, **alone)

    assert (checked.returncode, checked.stderr) == (1, "")
    [finding] = json.loads(checked.stdout)["files"][0]["findings"]
    assert (finding["rule"], finding["line"]) == ("priority-invalid", 2)
    assert "0,5" in finding["message"]


def test_the_wheel_holds_the_typed_package_and_nothing_else(wheel):
    with zipfile.ZipFile(wheel) as archive:
        names = archive.namelist()
    assert "sitemapcore/py.typed" in names
    assert [name for name in names if not name.startswith("sitemapcore")] == []
