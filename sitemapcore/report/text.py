"""A report for a terminal: each finding with its place and an excerpt."""

from collections import Counter
from collections.abc import Iterator, Sequence
from unicodedata import combining, east_asian_width

from sitemapcore.engine.positions import Positions
from sitemapcore.findings import SEVERITIES, WARNING
from sitemapcore.report.results import Finding, Report
from sitemapcore.wording.catalogue import Catalogue, inert

# One mistake in a template recurs in every entry, so the rest are only counted.
SHOWN_PER_RULE = 20
_CONTEXT = 50


def as_text(report: Report, positions: Positions, words: Catalogue) -> Iterator[str]:
    name, shown = inert(report.name), Counter[str]()
    for finding in report.findings:
        shown[finding.rule] += 1
        severity = words.say(f"severity.{finding.severity}")
        yield f"{name}:{finding.line}:{finding.column}: {severity}: "
        yield f"{finding.message} [{finding.rule}]\n"
        yield _excerpt(finding, positions)
    for rule, count in shown.items():
        total = sum(n for group, n in report.counts.items() if group.rule == rule)
        if total > count:
            yield f"{name}: {words.say('report.more', count=total - count, rule=rule)}\n"
    yield f"{name}: {verdict(report, words)}\n"


def verdict(report: Report, words: Catalogue) -> str:
    facts = [words.say("count.bytes", count=report.bytes)]
    if report.kind != "unknown":
        facts[:0] = (
            words.say(f"kind.{report.kind}"),
            words.say("count.entries", count=report.entries),
        )
    outcome, counts = _outcome([report], words)
    return f"{outcome} ({', '.join([*facts, *counts])})"


def site_verdict(reports: Sequence[Report], words: Catalogue) -> str:
    outcome, counts = _outcome(reports, words)
    entries = words.say("count.entries", count=sum(report.entries for report in reports))
    total = words.say("report.total", count=len(reports))
    return f"{total} {outcome} ({', '.join([entries, *counts])})"


def _outcome(reports: Sequence[Report], words: Catalogue) -> tuple[str, list[str]]:
    totals = {severity: sum(r.tally(severity) for r in reports) for severity in SEVERITIES}
    counts = [words.say(f"count.{severity}", count=n) for severity, n in totals.items() if n]
    if ignored := sum(report.ignored for report in reports):
        counts.append(words.say("count.ignored", count=ignored))
    is_valid = all(report.valid for report in reports)
    outcome = "invalid" if not is_valid else "warned" if totals[WARNING] else "valid"
    return words.say(f"verdict.{outcome}"), counts or [words.say("count.none")]


def _excerpt(finding: Finding, positions: Positions) -> str:
    start = positions.offset_of(finding.line, finding.column)
    lead = min(finding.column - 1, _CONTEXT)
    before = positions.text(start - lead, start).lstrip(" \t")
    after = positions.text(start, start + 2 * _CONTEXT).replace("\r", "\n").partition("\n")[0]
    if (finding.line, finding.column) == (finding.end_line, finding.end_column) == (1, 1):
        return ""
    marked = finding.end_column - finding.column if finding.end_line == finding.line else len(after)
    before = ("…" if finding.column - 1 > lead else "") + inert(before)
    carets = "^" * max(_width(inert(after[:marked])), 1)
    return f"    {before}{inert(after)}\n    {' ' * _width(before)}{carets}\n"


def _width(text: str) -> int:
    return sum(0 if combining(c) else 2 if east_asian_width(c) in "WF" else 1 for c in text)
