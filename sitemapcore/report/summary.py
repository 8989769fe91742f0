"""Summarises a site's problems rule by rule, for a reader who did not write the sitemaps."""

from collections.abc import Collection, Iterator
from itertools import islice
from typing import NamedTuple

from sitemapcore.engine.fileset import FileSet
from sitemapcore.engine.ledger import Group
from sitemapcore.findings import ERROR, SEVERITIES, WARNING, Severity
from sitemapcore.reference.facts import rules
from sitemapcore.reference.texts import Wording, rule_wording
from sitemapcore.report.results import Finding, Report, findings_of_group, reports
from sitemapcore.report.unchecked import not_checked_once
from sitemapcore.report.verdict import site_verdict
from sitemapcore.wording.catalogue import Catalogue

EXAMPLES = 3


class Problem(NamedTuple):
    """The findings of one rule and severity in the whole site."""

    rule: str
    severity: Severity
    wording: Wording
    times: int
    # How many entries and how many files have it.
    pages: int
    files: int
    # The first findings, each with the name of its file.
    examples: list[tuple[str, Finding]]


class Summary(NamedTuple):
    """All that the HTML and Markdown reports say."""

    outcome: str
    verdict: str
    problems: list[Problem]
    # The report on each file, without its findings.
    files: list[Report]
    not_checked: list[str]


def summarise(files: FileSet, words: Catalogue, ignored: Collection[str] = ()) -> Summary:
    """Errors come first, and within a severity the most frequent problem."""
    results = [report for report, _ in reports(files, words, ignored)]
    groups = dict.fromkeys(group for report in results for group in report.counts)
    problems = [_problem(files, results, group, words) for group in groups]
    problems.sort(key=lambda problem: (SEVERITIES.index(problem.severity), -problem.times))
    is_valid = all(report.valid for report in results)
    warned = any(report.tally(WARNING) for report in results)
    outcome = ERROR if not is_valid else WARNING if warned else "valid"
    verdict = site_verdict(files, results, words)
    return Summary(outcome, verdict, problems, results, _not_checked(files, results, words))


def _problem(files: FileSet, results: list[Report], group: Group, words: Catalogue) -> Problem:
    counts = [report.counts[group] for report in results if group in report.counts]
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


def _not_checked(files: FileSet, results: list[Report], words: Catalogue) -> list[str]:
    sentences = not_checked_once(files, words)
    if ignored := sum(report.ignored for report in results):
        sentences.append(words.say("report.ignored", count=ignored))
    return sentences
