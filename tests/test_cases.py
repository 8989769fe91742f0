"""Each case gives exactly the findings in its expectation, and its fixes hold.

`expectations.py` describes the cases.
"""

import re
import sys
from collections import Counter
from urllib.parse import unquote

import pytest

import sitemapcore.reference.facts  # noqa: F401 (it declares every rule)
from sitemapcore.addresses.states import listed_pages
from sitemapcore.findings import ERROR, RULES
from sitemapcore.operations.fix import fix, fix_together
from sitemapcore.report.messages import message
from sitemapcore.site.states import FOUND
from sitemapcore.wording.catalogue import catalogue
from tests.expectations import FOLDER, Case, FolderCase, described, edited, findings_in, regenerate
from tests.samples import (
    ENGLISH,
    TRANSLATED,
    addresses,
    all_faults,
    checked,
    is_well_formed,
    url,
    urlset,
)

# Every other rule and cause must have a case. These need a huge file, which the named test makes.
HUGE = {
    "file-too-large": "test_protocol_limits.py",
    "file-too-large.refused": "test_protocol_limits.py",
    "file-too-large.entry": "test_hostile.py",
    "file-too-large.findings": "test_hostile.py",
    "too-many-urls": "test_protocol_limits.py",
    "too-many-sitemaps": "test_protocol_limits.py",
    "news-too-many": "test_protocol_limits.py",
    "image-too-many": "test_protocol_limits.py",
    "host-file-refused.too-many": "test_host_rules.py",
    "page-not-listed.more": "test_built_pages.py",
}
PATHS = [path for path in sorted(FOLDER.glob("*/*")) if path.suffix != ".expected"]
CASES = [Case(path) for path in PATHS if path.is_file()]
FOLDER_CASES = [FolderCase(path) for path in PATHS if path.is_dir()]
ALL_CASES = CASES + FOLDER_CASES
every_case = pytest.mark.parametrize("case", CASES, ids=str)
every_file_and_folder = pytest.mark.parametrize("case", ALL_CASES, ids=str)


def cases_with_fixes(kinds, cases=CASES):
    chosen = [case for case in cases if re.search(rf"^\d.*\n +({kinds}), ", case.expected, re.M)]
    return pytest.mark.parametrize("case", chosen, ids=str)


def targets(document):
    """Where the addresses point, however they are escaped."""
    return [unquote(re.sub(r"^(\w+://[^/]+)$", r"\1/", loc.text)) for loc in addresses(document)]


def errors(findings):
    return Counter(placed.rule.id for placed in findings if placed.rule.severity == ERROR)


def causes(findings):
    """A finding that is told once counts as often as it says."""
    return Counter(
        placed.rule.message
        for placed in findings
        for _ in range(placed.params["count"] if placed.rule.told != "each" else 1)
    )


@every_file_and_folder
def test_the_findings_are_as_expected(case):
    assert case.listing() == case.expected


@every_file_and_folder
def test_the_findings_are_the_same_without_shortcuts(case):
    assert type(case)(case.path, shortcuts=False).listing() == case.expected


@cases_with_fixes("safe")
def test_safe_fixes_settle_and_do_no_harm(case):
    before = replayed = case.document.text
    files = case.files.copy()
    [document] = files.documents.values()
    for _, changes, _ in fix(files, document):
        replayed = edited(replayed, changes)
    assert document.text == replayed != before

    after, ledger = checked(document.text, **case.options)
    left = list(all_faults(ledger))
    assert [placed for placed in left if placed.kind == "safe"] == []
    assert list(fix(files, document)) == []
    unfixed = errors(placed for placed in case.findings if placed.kind != "safe")
    assert sorted(errors(left) - unfixed) == case.setting("uncovers")
    assert is_well_formed(after.text) or not is_well_formed(before)
    assert after.entries == case.document.entries
    assert targets(after) == targets(case.document)
    assert after.text.startswith("\ufeff") == before.startswith("\ufeff")
    assert set(re.findall(r"\r?\n", after.text)) <= set(re.findall(r"\r?\n", before))


@cases_with_fixes("safe|suggested|removal")
def test_each_fix_alone_removes_its_finding(case):
    text = case.document.text
    for placed in (placed for placed in case.findings if placed.changes):
        fixed, cause = edited(text, placed.changes), placed.rule.message
        _, ledger = checked(fixed, **case.options)
        where = described(placed, case.document.positions)
        assert causes(all_faults(ledger))[cause] < causes(case.findings)[cause], where
        assert is_well_formed(fixed) or not is_well_formed(text), where


def found_pages(files):
    """The distinct pages that search engines get to through the sitemaps."""
    pages = listed_pages(files)
    outcomes = pages.outcomes.values() if pages else ()
    return {outcome.ends_at for outcome in outcomes if outcome.state in FOUND}


def assert_no_harm(before, after, uncovered):
    assert found_pages(after) >= found_pages(before)
    assert set(errors(findings_in(after)) - errors(findings_in(before))) <= set(uncovered)
    for key, document in after.documents.items():
        assert is_well_formed(document.text) or not is_well_formed(before.documents[key].text)


@cases_with_fixes("safe|suggested|removal", FOLDER_CASES)
def test_in_a_folder_each_fix_alone_removes_its_finding_and_does_no_harm(case):
    for key, document in (case.files.documents | case.files.robots).items():
        for placed in (p for p in all_faults(case.files.ledgers[document]) if p.changes):
            files, cause = case.files.copy(), placed.rule.message
            (files.documents | files.robots)[key].edit(sorted(placed.changes))
            files.work()
            where = described(placed, document.positions)
            assert count(cause, findings_in(files)) < count(cause, case.all_findings), where
            assert_no_harm(case.files, files, case.setting("uncovers"))


def count(cause, findings):
    return sum(placed.rule.message == cause for placed in findings)


@cases_with_fixes("safe|suggested|removal", FOLDER_CASES)
def test_in_a_folder_all_fixes_together_settle_and_do_no_harm(case):
    files = case.files.copy()
    documents = [*files.documents.values(), *files.robots.values()]
    assert list(fix_together(files, documents, lambda group, kind: True))
    assert [placed.rule.message for placed in findings_in(files) if placed.changes] == []
    assert_no_harm(case.files, files, case.setting("uncovers"))


@every_case
def test_xml_faults_are_reported_exactly_when_lxml_sees_one(case):
    in_xml = [rule for rule in errors(case.findings) if rule.startswith("xml-")]
    unread = case.document.stopped or case.document.flaw or case.document.format.kind == "text"
    # lxml also stops at a wrong encoding, and at a namespace that is no URI.
    stoppers = {"encoding-declared", "namespace-wrong", "file-not-sitemap"}
    excused = unread or stoppers & errors(case.findings).keys()
    assert excused or bool(in_xml) != is_well_formed(case.document.text)


def test_every_rule_and_cause_has_a_case():
    raised = causes(placed for case in ALL_CASES for placed in case.all_findings)
    assert sorted(RULES.keys() - raised.keys()) == sorted(HUGE)


def test_every_expectation_has_its_case():
    assert set(FOLDER.rglob("*.expected")) == {case.expectation for case in ALL_CASES}


@pytest.mark.parametrize("language", TRANSLATED)
def test_every_finding_can_be_worded(language):
    for case in ALL_CASES:
        for placed in case.all_findings:
            worded = message(placed, catalogue(language))
            assert worded.isprintable()
            assert language == "en" or worded != message(placed, ENGLISH)


def test_no_message_repeats_a_correction_that_it_has_just_quoted():
    worded = [message(placed, ENGLISH) for case in ALL_CASES for placed in case.all_findings]
    again = re.compile(r"(?<!as in )(“[^”]+”).*(?:Did you mean|Write) \1[.?]")
    assert list(filter(again.search, worded)) == []


@pytest.mark.parametrize(
    ("expected", "rewritten"),
    [
        ("", True),
        ("sitemap, entries: 1\n", False),
        ("sitemap, entries: 1\n1:1-1:2 info a-note “”\n", False),
        ("sitemap, entries: 1\n1:1-1:2 error another “”\n", True),
    ],
)
def test_regenerating_puts_no_finding_into_a_passing_case(expected, rewritten, tmp_path):
    (tmp_path / "case.xml").write_text(urlset(url("/a", "<priority>2</priority>")))
    (tmp_path / "case.xml.expected").write_text(expected, "utf-8")
    assert regenerate(Case(tmp_path / "case.xml")) == rewritten
    assert ("priority-range" in (tmp_path / "case.xml.expected").read_text("utf-8")) == rewritten


if __name__ == "__main__":
    if refused := [str(case) for case in ALL_CASES if not regenerate(case)]:
        sys.exit(f"Graver findings than before, so left as they are: {', '.join(refused)}")
