"""Every case gives the same findings in the page as on CPython."""

import base64
import json

import pytest

from sitemapcore.cli import main
from sitemapcore.inputs.kinds import is_archive, is_robots
from sitemapcore.inputs.members import Folder, from_bytes
from tests.browser.validator import ROOT
from tests.folders import inputs
from tests.samples import zipped

FOLDER = ROOT / "tests/cases"
NOT_INPUTS = {".expected", ".json", ".md", ".py", ".pyc"}
CASES = sorted(path for path in FOLDER.glob("*/*") if path.suffix not in NOT_INPUTS)
INPUTS = [case for case in CASES if case.is_file()]
SITES = [case for case in CASES if case.is_dir()]

# One call for each case, since real clicks would take most of the time. The report is caught on
# its way to the disk, because Chromium drops downloads beyond ten in a second.
OPEN_AND_REPORT = """async ([name, content]) => {
    const part = (id) => document.querySelector(`[data-testid=${id}]`);
    // Nothing here looks at the screen, and laying it out is slow.
    document.body.style.display = "none";
    const chosen = new DataTransfer();
    chosen.items.add(new File([Uint8Array.from(atob(content), (c) => c.charCodeAt(0))], name));
    part("file-input").files = chosen.files;
    part("file-input").dispatchEvent(new Event("change"));
    const { dataset } = document.documentElement;
    while (dataset.state === "checking") await new Promise((wake) => setTimeout(wake));
    if (dataset.state !== "ready") throw new Error(`The page is ${dataset.state}`);
    const report = await new Promise((resolve, reject) => {
        HTMLAnchorElement.prototype.click = () => {};
        URL.createObjectURL = resolve;
        setTimeout(reject, 60_000, new Error("No report came"));
        document.getElementById("report-json").click();
    });
    return [await report.text(), ["kind", "entries", "size"].map((id) => part(id).dataset.value)];
}"""


def test_there_are_cases():
    assert INPUTS and SITES


def is_checked_as_sitemap(case):
    """Archives and robots.txt are opened as what they are, which other files test."""
    file = from_bytes(case.name, case.read_bytes())
    return not (is_archive(file) or is_robots(file))


def name_of(case):
    return case.relative_to(FOLDER).as_posix()


@pytest.mark.parametrize("case", [*filter(is_checked_as_sitemap, INPUTS)], ids=name_of)
def test_the_page_reports_what_the_command_line_does(shared_tab, case, capsys, monkeypatch):
    monkeypatch.chdir(case.parent)
    main(["check", case.name, "--format", "json"])
    expected = json.loads(capsys.readouterr().out)

    content = base64.b64encode(case.read_bytes()).decode()
    report, shown = shared_tab.page.evaluate(OPEN_AND_REPORT, [case.name, content])
    assert json.loads(report) == expected
    [file] = expected["files"]
    assert shown == [file["kind"], str(file["entries"]), str(file["bytes"])]


def files_of(case):
    for given in inputs(case, links=()):
        for member in given.members if isinstance(given, Folder) else [given]:
            yield member.name, member.content()


def outcome(report):
    """The verdict, the states and the findings. Each door names a zip's files in its own way."""
    findings = (finding for file in report["files"] for finding in file["findings"])
    places = sorted((finding["rule"], finding["line"], finding["column"]) for finding in findings)
    return report["verdict"], report["pages"], places


@pytest.mark.parametrize("case", SITES, ids=name_of)
def test_the_page_judges_a_site_as_the_command_line_does(shared_tab, case, capsys, tmp_path):
    content = zipped(dict(files_of(case)))
    (tmp_path / "site.zip").write_bytes(content)
    main(["check", str(tmp_path / "site.zip"), "--format", "json"])
    expected = json.loads(capsys.readouterr().out)

    upload = ["site.zip", base64.b64encode(content).decode()]
    report, _ = shared_tab.page.evaluate(OPEN_AND_REPORT, upload)
    assert outcome(json.loads(report)) == outcome(expected)
