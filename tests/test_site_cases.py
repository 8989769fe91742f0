"""Runs the whole folders of `site_cases/` through the command line. They are model-labelled.

A case has `files`, where a list of answers stands for a recording, and may have:

    run               the command, if it is not `check {dir}`
    earlier           files as they were when a baseline was made, which the command is then given
    exit, strict      the exit status, without and with `--strict`
    says, never_says  text that standard output has or lacks; `most_lines` limits its length
    tells             text that standard error has
    json, pages       keys of the JSON output; its `pages`, without the states that count 0
    flagged           exactly these addresses have an error or a warning
    has_fix, no_fix   whether any error or warning offers a fix
"""

import json
from pathlib import Path

import pytest

from tests.command import write
from tests.folders import recording

pytestmark = pytest.mark.usefixtures("empty_folder")

CASES = {
    f"{path.stem}/{name}": case
    for path in sorted(Path(__file__).with_name("site_cases").glob("*.json"))
    for name, case in json.loads(path.read_text("utf-8")).items()
}


def write_site(files):
    for name, content in files.items():
        write(Path("site", name), content if isinstance(content, str) else recording(content))


def prepared_command(case, run):
    command = [word.replace("{dir}", "site") for word in case.get("run", ("check", "{dir}"))]
    if "earlier" in case:
        write_site(case["files"] | case["earlier"])
        write("baseline.json", run(*command, "--format", "json").out)
        command += ["--baseline", "baseline.json"]
    write_site(case["files"])
    return command


@pytest.mark.parametrize("name", CASES)
def test_case(run, name):
    case = CASES[name]
    command = prepared_command(case, run)
    status, out, err = run(*command)
    assert status in ([case["exit"]] if "exit" in case else [0, 1]), err
    if "strict" in case:
        assert run(*command, "--strict").status == case["strict"], out
    said, told = (" ".join(text.split()) for text in (out, err))
    assert [text for text in case.get("says", ()) if text not in said] == [], out
    assert [text for text in case.get("never_says", ()) if text in said] == [], out
    assert [text for text in case.get("tells", ()) if text not in told] == [], err
    assert out.count("\n") <= case.get("most_lines", len(out)), out
    if case.keys() & {"json", "pages", "flagged", "no_fix", "has_fix"}:
        check_json(case, json.loads(run(*command, "--format", "json").out))


def check_json(case, result):
    assert {key: result.get(key) for key in case.get("json", {})} == case.get("json", {})
    pages = {state: count for state, count in (result.get("pages") or {}).items() if count}
    assert pages == case.get("pages", pages)
    findings = [finding for report in result.get("files", ()) for finding in report["findings"]]
    grave = [finding for finding in findings if finding["severity"] != "info"]
    flagged = sorted({finding["address"] or "" for finding in grave})
    assert flagged == case.get("flagged", flagged)
    assert ("no_fix" if any(finding["fix"] for finding in grave) else "has_fix") not in case
