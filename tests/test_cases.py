"""Each file under cases/ gives exactly the findings in its `.expected` sibling, and its fixes hold.

An expectation has the kind and the number of entries, then two lines for each finding: its span,
severity, rule and offending text; and what its fix writes there or, without a fix, its message.
Lines above a `---` are set by hand:

    url: https://example.com/sitemap.xml    where the file is published
    cross-submitted: yes
    robots: Disallow: /private              one line of robots.txt; may be repeated
    uncovers: loc-missing                   a hidden error that the safe fixes bring out

`python -m tests.test_cases` rewrites what is below them. Read the difference before keeping it.
It never gives a case a graver finding than it had: such a line has to be written by hand.
The expectations are model-labelled. The cases in reported/ follow public bug reports.
"""

import re
import sys
from collections import Counter
from functools import cached_property
from pathlib import Path
from urllib.parse import unquote

import pytest

import sitemapcore.rules.across.robots_lines  # noqa: F401
from sitemapcore.engine.storage import applied
from sitemapcore.findings import ERROR, RULES
from sitemapcore.operations.fix import fix
from sitemapcore.report.messages import message
from sitemapcore.wording.catalogue import catalogue, shortened
from tests.samples import (
    ENGLISH,
    TRANSLATED,
    addresses,
    all_faults,
    checked,
    checked_set,
    is_well_formed,
    url,
    urlset,
)

FOLDER = Path(__file__).with_name("cases")
# These need a large file or several files.
RAISED_ELSEWHERE = {
    "file-too-large": "test_protocol_limits.py",
    "file-too-large.refused": "test_protocol_limits.py",
    "too-many-urls": "test_protocol_limits.py",
    "too-many-sitemaps": "test_protocol_limits.py",
    "news-too-many": "test_protocol_limits.py",
    "image-too-many": "test_protocol_limits.py",
    "index-nested": "test_sets.py",
    "index-lastmod-stale": "test_sets.py",
    "file-too-large.entry": "test_hostile.py",
    "file-too-large.findings": "test_hostile.py",
    "index-child-unchecked": "test_sets.py",
    "index-child-unchecked.ambiguous": "test_sets.py",
    **{key: "test_built_pages.py" for key in RULES if key.startswith("page")},
    **{key: "test_site_model.py" for key in RULES if key.startswith("sitemap-missing")},
    **{key: "test_recordings.py" for key in RULES if key.startswith(("sitemap-n", "sitemap-r"))},
    **{key: "test_head_links.py" for key in RULES if key.startswith("hreflang") and "head" in key},
    "hreflang-target-missing": "test_head_links.py",
    "robots-not-text.status": "test_recordings.py",
    "robots-not-at-top": "test_site_model.py",
    "loc-non-public-host.built": "test_states.py",
    "loc-non-public-host.generator": "test_advice.py",
    "scope-origin.site": "test_site_model.py",
    "scope-origin.mentioned": "test_site_model.py",
}


class Case:
    def __init__(self, path, shortcuts=True):
        self.path = path
        self.shortcuts = shortcuts
        self.expectation = path.with_name(f"{path.name}.expected")
        written = self.expectation.read_text("utf-8") if self.expectation.exists() else ""
        settings, rule, self.expected = written.rpartition("---\n")
        self.header = settings + rule
        self.options = {
            "url": "".join(self.setting("url")),
            "cross_submitted": bool(self.setting("cross-submitted")),
            "robots": "".join(f"{line}\n" for line in self.setting("robots")),
        }

    def __str__(self):
        return self.path.relative_to(FOLDER).as_posix()

    def setting(self, name):
        return re.findall(rf"^{name}: ?(.*)", self.header, re.MULTILINE)

    @cached_property
    def files(self):
        return checked_set({self.path.name: self.path.read_bytes()}, self.shortcuts, **self.options)

    @property
    def document(self):
        return self.files.documents[self.path.name]

    @cached_property
    def findings(self):
        return list(all_faults(self.files.ledgers[self.document]))

    @property
    def findings_with_robots(self):
        return [placed for ledger in self.files.ledgers.values() for placed in all_faults(ledger)]

    def listing(self):
        lines = [f"{self.document.format.kind}, entries: {self.document.entries}"]
        lines += [described(placed, self.document.positions) for placed in self.findings]
        for robots in self.files.robots.values():
            in_robots = all_faults(self.files.ledgers[robots])
            lines += [f"robots.txt {described(placed, robots.positions)}" for placed in in_robots]
        return "".join(f"{line}\n" for line in lines)


CASES = [Case(path) for path in sorted(FOLDER.glob("*/*")) if path.suffix != ".expected"]
every_case = pytest.mark.parametrize("case", CASES, ids=str)


def cases_with_fixes(kinds):
    chosen = [case for case in CASES if re.search(rf"^\d.*\n +({kinds}), ", case.expected, re.M)]
    return pytest.mark.parametrize("case", chosen, ids=str)


def described(placed, positions):
    text = positions.text(0, positions.length)
    span = "-".join("{}:{}".format(*positions.line_and_column(at)) for at in placed[1:3])
    found = shortened(text[placed.start : placed.end], 80)
    detail = outcome(placed, text) if placed.changes else message(placed, ENGLISH)
    return f"{span} {placed.rule.severity} {placed.rule.message} “{found}”\n    {detail}"


def outcome(placed, text):
    """What a fix removes, or what it leaves from the tag before to the tag after."""
    changes = sorted(placed.changes, key=lambda change: change[:2])
    if not any(new for _, _, new in changes):
        removed = "…".join(text[start:end] for start, end, _ in changes)
        return f"{placed.kind}, removes “{shortened(removed, 160)}”"
    start = changes[0][0] - re.match(r"[^<\r\n]*<?", text[: changes[0][0]][::-1]).end()
    end = changes[-1][1] + re.match(r"[^>\r\n]*>?", text[changes[-1][1] :]).end()
    fixed = edited(text[:end], changes)[start:]
    return f"{placed.kind}, gives “{shortened(fixed, 240)}”"


def edited(text, changes):
    return applied(text, sorted(changes, key=lambda change: change[:2]))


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


@every_case
def test_the_findings_are_as_expected(case):
    assert case.listing() == case.expected


@every_case
def test_the_findings_are_the_same_without_shortcuts(case):
    assert Case(case.path, shortcuts=False).listing() == case.expected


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


@every_case
def test_xml_faults_are_reported_exactly_when_lxml_sees_one(case):
    in_xml = [rule for rule in errors(case.findings) if rule.startswith("xml-")]
    unread = case.document.stopped or case.document.flaw or case.document.format.kind == "text"
    # lxml also stops at a wrong encoding, and at a namespace that is no URI.
    stoppers = {"encoding-declared", "namespace-wrong", "file-not-sitemap"}
    excused = unread or stoppers & errors(case.findings).keys()
    assert excused or bool(in_xml) != is_well_formed(case.document.text)


def test_every_rule_and_cause_has_a_case():
    raised = causes(placed for case in CASES for placed in case.findings_with_robots)
    assert sorted(RULES.keys() - raised.keys()) == sorted(RAISED_ELSEWHERE)


def test_every_expectation_has_its_case():
    assert set(FOLDER.rglob("*.expected")) == {case.expectation for case in CASES}


@pytest.mark.parametrize("language", TRANSLATED)
def test_every_finding_can_be_worded(language):
    for case in CASES:
        for placed in case.findings_with_robots:
            worded = message(placed, catalogue(language))
            assert worded.isprintable()
            assert language == "en" or worded != message(placed, ENGLISH)


def test_no_message_repeats_a_correction_that_it_has_just_quoted():
    worded = [message(placed, ENGLISH) for case in CASES for placed in case.findings_with_robots]
    again = re.compile(r"(?<!as in )(“[^”]+”).*(?:Did you mean|Write) \1[.?]")
    assert list(filter(again.search, worded)) == []


def gravest(listing):
    """0 for no finding, up to 3 for an error."""
    found = re.findall(r"^(?:robots\.txt )?[\d:-]+ (\w+) ", listing, re.MULTILINE)
    return max((("info", "warning", "error").index(word) + 1 for word in found), default=0)


def regenerate(case):
    """Returns whether it did. A case that passes must not come to fail, or to have a finding."""
    listing = case.listing()
    if case.expected and gravest(listing) > gravest(case.expected):
        return False
    case.expectation.write_text(case.header + listing, "utf-8", newline="\n")
    return True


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
    if refused := [str(case) for case in CASES if not regenerate(case)]:
        sys.exit(f"Graver findings than before, so left as they are: {', '.join(refused)}")
