"""The verdict on all the open files. Every interface and report uses these words."""

from collections.abc import Sequence
from typing import NamedTuple

from sitemapcore.engine.fileset import FileSet
from sitemapcore.findings import SEVERITIES, WARNING
from sitemapcore.hosting.answers import Page, Unknown
from sitemapcore.hosting.evidence import is_reachable
from sitemapcore.hosting.indexing import is_indexable
from sitemapcore.report.results import Report
from sitemapcore.report.unchecked import unopened_children
from sitemapcore.rules.across.blocked import blocked_for_google
from sitemapcore.rules.across.registry import Setting
from sitemapcore.rules.across.survey import answers_of
from sitemapcore.rules.view import Entries
from sitemapcore.syntax.urls import origin_of
from sitemapcore.wording.catalogue import Catalogue


class PageCounts(NamedTuple):
    """Of distinct listed pages."""

    # Those whose answer the files show, and those among them that can be indexed.
    known: int
    indexable: int
    # Those that a recording lacks, or whose answer a rule leaves open.
    unknown: int


def count_pages(files: FileSet) -> PageCounts:
    by_block = [
        found
        for document, setting in files.settings.items()
        if setting.site and not (setting.is_index or setting.site.has_server)
        for found in document.view.by_block(_by_outlook, setting.for_entries())
    ]
    indexable, others, unknown = (set[str]().union(*(f[n] for f in by_block)) for n in range(3))
    return PageCounts(len(indexable) + len(others - indexable), len(indexable), len(unknown))


def headline(files: FileSet, words: Catalogue, counts: PageCounts | None = None) -> str:
    """What matters more than whether the files are valid. It is "" for a sitemap by itself."""
    (known, indexable, unknown), sentences = counts or count_pages(files), []
    if known:
        key = "headline.indexable-known" if unknown else "headline.indexable"
        sentences.append(words.say(key, count=known, indexable=indexable))
    if unknown:
        sentences.append(words.say("headline.unknown", count=unknown))
    if unopened := sum(unopened_children(files, document) for document in files.settings):
        sentences.append(words.say("headline.unopened", count=unopened))
    return " ".join(sentences)


def file_verdict(report: Report, words: Catalogue) -> str:
    facts = [words.say("count.bytes", count=report.bytes)]
    if report.kind != "unknown":
        facts[:0] = (
            words.say(f"kind.{report.kind}"),
            words.say("count.entries", count=report.entries),
        )
    outcome, counts = _outcome([report], words)
    return f"{outcome} ({', '.join([*facts, *counts])})"


def site_verdict(files: FileSet, reports: Sequence[Report], words: Catalogue) -> str:
    outcome, counts = _outcome(reports, words)
    entries = words.say("count.entries", count=sum(report.entries for report in reports))
    total = words.say("report.total", count=len(reports))
    return f"{headline(files, words)} {total} {outcome} ({', '.join([entries, *counts])})".lstrip()


def tallies(reports: Sequence[Report], words: Catalogue) -> list[str]:
    totals = {severity: sum(r.tally(severity) for r in reports) for severity in SEVERITIES}
    counts = [words.say(f"count.{severity}", count=n) for severity, n in totals.items() if n]
    if ignored := sum(report.ignored for report in reports):
        counts.append(words.say("count.ignored", count=ignored))
    return counts or [words.say("count.none")]


def _outcome(reports: Sequence[Report], words: Catalogue) -> tuple[str, list[str]]:
    is_valid, is_warned = all(r.valid for r in reports), any(r.tally(WARNING) for r in reports)
    outcome = "invalid" if not is_valid else "warned" if is_warned else "valid"
    return words.say(f"verdict.{outcome}"), tallies(reports, words)


def _by_outlook(entries: Entries, setting: Setting) -> tuple[set[str], set[str], set[str]]:
    """The addresses that can be indexed, those that cannot, and those that are left open.

    One of which the files are not meant to tell, such as one on another site, is in none.
    """
    site = setting.site
    assert site
    indexable, others, unknown = set[str](), set[str](), set[str]()
    if not (site.build.heads or site.build.responses):
        return indexable, others, unknown
    # A recording of a local server stands for the published site, as a folder does.
    is_online = site.build.responses or is_reachable(origin_of(site.base))
    addresses, blocked = entries.addresses, blocked_for_google(entries, setting)
    answers, canonicals, *_ = entries.cached(answers_of, site, setting.rewrite)
    for at, answer in answers.items():
        address = addresses.meanings[at]
        if isinstance(answer, Page) and is_online and at not in blocked:
            is_sound = (
                is_indexable(address, answer, site) if at in canonicals else not answer.says_noindex
            )
            (indexable if is_sound else others).add(address)
        elif (
            not isinstance(answer, Unknown)
            or setting.pages.are_most_missing
            or not address
            or setting.rewritten(address)
        ):
            others.add(address or addresses.texts[at])
        elif answer.rule or answer.why == "not-recorded":
            unknown.add(address)
    return indexable, others, unknown
