"""Runs action.yml and .pre-commit-hooks.yaml as GitHub and pre-commit would."""

import os
import re
import shlex
import subprocess
import sys
from pathlib import Path
from typing import NamedTuple

import pytest
import yaml

from tests.command import write
from tests.test_ci import BAD, GOOD, TEMPLATES, WARNED, annotated, repository  # noqa: F401

ROOT = Path(__file__).parents[1]
ACTION = yaml.safe_load((ROOT / "action.yml").read_text("utf-8"))
[HOOK] = yaml.safe_load((ROOT / ".pre-commit-hooks.yaml").read_text("utf-8"))
SET_UP, CHECK = ACTION["runs"]["steps"]
# pip builds and installs the real package, but takes what that needs from this environment.
# It reads the last variable the other way round.
OFFLINE = {"PIP_NO_INDEX": "1", "PIP_NO_DEPS": "1", "PIP_NO_BUILD_ISOLATION": "0"}


class Job(NamedTuple):
    status: int
    log: str
    summary: str


@pytest.fixture(scope="module")
def runner_temp(tmp_path_factory):
    return tmp_path_factory.mktemp("runner temp")


@pytest.fixture
def action(runner_temp, tmp_path):
    """Runs the action's script. This Python stands in for the one that setup-python gives."""

    def run(python=sys.executable, **inputs):
        assert inputs.keys() <= ACTION["inputs"].keys()
        context = {
            f"inputs.{name}": inputs.get(name, declared.get("default", ""))
            for name, declared in ACTION["inputs"].items()
        } | {f"steps.{SET_UP['id']}.outputs.python-path": python}
        variables = {name: context[value.strip("${ }")] for name, value in CHECK["env"].items()}
        files = {name: tmp_path / name for name in ("STEP_SUMMARY", "ENV", "PATH")}
        for name, file in files.items():
            file.write_text("")
            variables[f"GITHUB_{name}"] = str(file)
        variables |= {
            "GITHUB_ACTION_PATH": str(ROOT),
            "GITHUB_WORKSPACE": str(Path.cwd()),
            "RUNNER_TEMP": str(runner_temp),
        }
        done = subprocess.run(
            [CHECK["shell"], "--noprofile", "--norc", "-eo", "pipefail", "-c", CHECK["run"]],
            env=os.environ | OFFLINE | variables,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
        )
        assert files["ENV"].read_text() == files["PATH"].read_text() == ""
        return Job(done.returncode, done.stdout, files["STEP_SUMMARY"].read_text("utf-8"))

    return run


def test_the_action_pins_its_python_and_splices_nothing_into_its_script():
    assert re.fullmatch(r"actions/setup-python@[0-9a-f]{40}", SET_UP["uses"])
    assert SET_UP["with"]["update-environment"] is False
    assert "${{" not in CHECK["run"]


def test_a_failed_check_still_gets_annotations_and_a_summary(action, runner_temp):
    write("my site/sitemap.xml", BAD)
    # The project's own files must not be taken for the action's packages.
    write("pip.py", "raise SystemExit(3)")
    write("sitemapcore.py", "raise SystemExit(3)")
    job = action(path="./my site")
    assert job.status == 1, job.log
    assert annotated(job.log) == [("error", "my site/sitemap.xml", "3", "priority-range")]
    assert job.summary.startswith("# ")
    assert "“2”" in job.summary
    assert (runner_temp / "sitemapcore/sitemapcore/__main__.py").exists()


@pytest.mark.parametrize(
    ("inputs", "status"),
    [
        ({}, 0),
        ({"strict": "true"}, 1),
        ({"strict": "true", "ignore": "priority-range\n\n  loc-fragment\n"}, 0),
        ({"strict": "yes"}, 2),
        ({"path": "nowhere"}, 2),
        ({"path": ""}, 2),
    ],
)
def test_the_step_ends_as_the_check_does(action, inputs, status):
    write("dist/sitemap.xml", WARNED)
    job = action(**{"path": "dist"} | inputs)
    assert (job.status, bool(job.summary)) == (status, status < 2), job.log


def test_every_input_arrives_as_it_was_written(action):
    write("python", '#!/bin/sh\nprintf "[%s]" "$@"\necho\n')
    Path("python").chmod(0o755)
    odd = "a \"b\" $(echo c) * 'd' \\e"
    inputs = dict.fromkeys(("url", "host", "baseline", "lang"), odd)
    job = action("./python", **inputs, ignore=f"{odd}\nx:/old/*", path=f"-o\n{odd}\n")
    options = "".join(f"[--{name}={odd}]" for name in [*inputs, "ignore"])
    assert f"[check][--format][github]{options}[--ignore=x:/old/*][--][-o][{odd}]\n" in job.log


def test_a_summary_is_cut_to_what_github_takes(action):
    write("python", f"#!/bin/sh\ncase $* in *markdown*) yes {'ğ' * 50} | head -n 20000; esac\n")
    Path("python").chmod(0o755)
    job = action("./python", path="dist")
    assert 900_000 < len(job.summary.encode()) < 2**20
    assert job.summary.endswith(f"\n{'ğ' * 50}\n\n…\n")


def test_the_docs_name_the_actions_inputs():
    manual = (ROOT / "docs/ci.md").read_text("utf-8")
    assert re.findall(r"^\| `(\w+)` \|", manual, re.MULTILINE) == list(ACTION["inputs"])


@pytest.mark.parametrize(("text", "status"), [(GOOD, 0), (WARNED, 1), (BAD, 1)])
def test_the_hook_fails_on_a_warning_and_not_on_a_template(text, status):
    for name, content in {**TEMPLATES, "public/post-sitemap.xml": text, "feed.xml": BAD}.items():
        write(name, content)
    staged = [str(path) for path in Path().rglob("*") if re.search(HOOK["files"], str(path))]
    python, *entry = shlex.split(HOOK["entry"])
    done = subprocess.run([sys.executable, *entry, *HOOK["args"], *staged], capture_output=True)
    assert (python, len(staged), done.returncode) == ("python", len(TEMPLATES) + 1, status)
