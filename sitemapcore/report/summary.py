"""A site's problems, rule by rule, as someone who did not write its sitemaps needs them."""

from collections.abc import Collection, Iterator
from itertools import islice
from typing import NamedTuple

from sitemapcore.engine.fileset import FileSet
from sitemapcore.engine.ledger import Group
from sitemapcore.findings import ERROR, SEVERITIES, WARNING, Severity
from sitemapcore.reference.facts import rules
from sitemapcore.reference.texts import Wording, rule_wording
from sitemapcore.report.results import Finding, Report, findings_of_group, not_checked_once, reports
from sitemapcore.report.text import site_verdict
from sitemapcore.wording.catalogue import Catalogue

EXAMPLES = 3


class Problem(NamedTuple):
    rule: str
    severity: Severity
    wording: Wording
    times: int
    # How many entries and how many files have it.
    pages: int
    files: int
    # Each with the name of its file.
    examples: list[tuple[str, Finding]]


class Summary(NamedTuple):
    outcome: str
    verdict: str
    problems: list[Problem]
    # Without their findings.
    files: list[Report]
    not_checked: list[str]


def summarise(files: FileSet, words: Catalogue, ignored: Collection[str] = ()) -> Summary:
    """Errors come first, and then what occurs most."""
    own = [report for report, _ in reports(files, words, ignored, per_rule=0)]
    groups = dict.fromkeys(group for report in own for group in report.counts)
    problems = [_problem(files, own, group, words) for group in groups]
    problems.sort(key=lambda problem: (SEVERITIES.index(problem.severity), -problem.times))
    is_valid, warned = all(report.valid for report in own), any(r.tally(WARNING) for r in own)
    outcome = ERROR if not is_valid else WARNING if warned else "valid"
    return Summary(outcome, site_verdict(own, words), problems, own, _not_checked(own, words))


def _problem(files: FileSet, own: list[Report], group: Group, words: Catalogue) -> Problem:
    counts = [report.counts[group] for report in own if group in report.counts]
    return Problem(
        *group,
        wording=rule_wording(rules()[group.rule], words.language),
        times=sum(counts),
        pages=sum(_pages(files, group)),
        files=len(counts),
        examples=list(islice(findings_of_group(files, group, words), EXAMPLES)),
    )


def _pages(files: FileSet, group: Group) -> Iterator[int]:
    for document, ledger in files.ledgers.items():
        for block in range(len(document.blocks)) if group in ledger.totals else ():
            yield len(set(ledger.entries_with(group, block)))


def _not_checked(own: list[Report], words: Catalogue) -> list[str]:
    sentences = not_checked_once(own)
    if ignored := sum(report.ignored for report in own):
        sentences.append(words.say("report.ignored", count=ignored))
    return sentences
