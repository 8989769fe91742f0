"""The one verdict on all the open files, and its words. Every door and every report shows this."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from typing import Literal, NamedTuple, TypeAlias

from sitemapcore.engine.fileset import FileSet
from sitemapcore.engine.ledger import Group
from sitemapcore.findings import ERROR, INFO, SEVERITIES, STATES, WARNING, Severity, State
from sitemapcore.report.results import Report
from sitemapcore.report.unchecked import unopened_children
from sitemapcore.rules.sitemap.indexes import NOT_SUPPLIED
from sitemapcore.wording.catalogue import Catalogue

# From the worst down. With "partial" nothing is wrong, but something listed was not checked.
Verdict: TypeAlias = Literal["failed", "warned", "partial", "passed"]


class Assessment(NamedTuple):
    """The verdict, and the numbers that it rests on."""

    verdict: Verdict
    # The distinct listed pages in each state. None without pages, a host's rules or a recording.
    pages: Mapping[State, int] | None
    # How many sitemaps an index or a robots.txt lists that are not at hand.
    absent_sitemaps: int

    @property
    def is_ready_to_publish(self) -> bool:
        return _is_complete(self.pages, self.absent_sitemaps) and self.verdict != "failed"

    def exit_status(self, strict: bool) -> int:
        return int(self.verdict == "failed" or (strict and self.verdict == "warned"))


def assess(files: FileSet, findings: Iterable[Mapping[Group, int]] | None = None) -> Assessment:
    """Works out the verdict.

    `findings` has each file's counts without what the user has asked to ignore. By default all
    findings count.
    """
    if findings is None:
        findings = (files.ledgers[document].totals for document in files.reported)
    severities = {group.severity for counts in findings for group in counts}
    pages = _pages_by_state(files) if files.build else None
    absent = _absent_sitemaps(files)
    return Assessment(_verdict(severities, _is_complete(pages, absent)), pages, absent)


def _is_complete(pages: Mapping[State, int] | None, absent_sitemaps: int) -> bool:
    """Whether every listed page and sitemap could be checked."""
    return not (absent_sitemaps or (pages and pages["unchecked"]))


def _pages_by_state(files: FileSet) -> dict[State, int] | None:
    from sitemapcore.addresses.states import listed_pages

    listed = listed_pages(files)
    return {state: listed.states[state] for state in STATES} if listed else None


def _verdict(severities: set[Severity], is_complete: bool) -> Verdict:
    if ERROR in severities:
        return "failed"
    if WARNING in severities:
        return "warned"
    return "passed" if is_complete else "partial"


def _absent_sitemaps(files: FileSet) -> int:
    """How many sitemaps an index or a robots.txt lists that are not open."""
    of_indexes = sum(unopened_children(files, document) for document in files.settings)
    robots = (document for document in files.reported if document.role == "robots")
    not_supplied = Group(NOT_SUPPLIED.id, INFO)
    return of_indexes + sum(files.ledgers[document].totals[not_supplied] for document in robots)


def headline(assessment: Assessment, words: Catalogue) -> str:
    """What search engines get from the site. It is "" for a sitemap by itself."""
    pages = Counter(assessment.pages)
    sentences = _about_checked(pages, words)
    if pages["unchecked"]:
        sentences.append(words.say("headline.unknown", count=pages["unchecked"]))
    if assessment.absent_sitemaps:
        sentences.append(words.say("headline.unopened", count=assessment.absent_sitemaps))
    return " ".join(sentences)


def _about_checked(pages: Counter[State], words: Catalogue) -> list[str]:
    """The sentences on how many of the checked pages can be indexed."""
    checked, elsewhere = pages.total() - pages["unchecked"], pages["elsewhere"]
    found = pages["indexable"] + elsewhere
    if not checked:
        return []
    if checked > 1:
        share = "headline.indexable-known" if pages["unchecked"] else "headline.indexable"
    elif found:
        share = "headline.only-known" if pages["unchecked"] else "headline.only"
    else:
        share = "headline.only-known-lost" if pages["unchecked"] else "headline.only-lost"
    sentences = [words.say(share, count=checked, indexable=found)]
    if elsewhere == checked:
        sentences.append(words.say("headline.all-elsewhere", count=elsewhere))
    elif elsewhere:
        key = "headline.found-elsewhere" if elsewhere == found else "headline.elsewhere"
        sentences.append(words.say(key, count=elsewhere))
    return sentences


def file_verdict(report: Report, words: Catalogue, verdict: Verdict | None = None) -> str:
    """A file's verdict and figures. Unless `verdict` is given, its own findings decide."""
    facts = []
    if report.kind != "unknown":
        facts.append(words.say(f"kind.{report.kind}"))
        facts.append(words.say("count.entries", count=report.entries))
    facts.append(words.say("count.bytes", count=report.bytes))
    verdict = verdict or _verdict({group.severity for group in report.counts}, is_complete=True)
    details = ", ".join([*facts, *tallies([report], words)])
    return f"{in_words(verdict, [report], words)} ({details})"


def site_verdict(verdict: Verdict, reports: Sequence[Report], words: Catalogue) -> str:
    """The verdict on several files, with their totals."""
    entries = words.say("count.entries", count=sum(report.entries for report in reports))
    details = ", ".join([entries, *tallies(reports, words)])
    total = words.say("report.total", count=len(reports))
    return f"{total} {in_words(verdict, reports, words)} ({details})"


def in_words(verdict: Verdict, reports: Sequence[Report], words: Catalogue) -> str:
    """The verdict in words. Files with ignored errors pass, but are never called valid."""
    are_errors_ignored = verdict != "failed" and not all(report.valid for report in reports)
    return words.say("verdict.errors-ignored" if are_errors_ignored else f"verdict.{verdict}")


def tallies(reports: Sequence[Report], words: Catalogue) -> list[str]:
    """The counts of errors, warnings, notes and ignored findings, each as a phrase."""
    totals = {severity: sum(r.tally(severity) for r in reports) for severity in SEVERITIES}
    counts = [words.say(f"count.{severity}", count=n) for severity, n in totals.items() if n]
    if ignored := sum(report.ignored for report in reports):
        counts.append(words.say("count.ignored", count=ignored))
    return counts or [words.say("count.none")]
