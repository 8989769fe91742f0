"""The verdict on all the open files. Every interface and report uses these words."""

from collections.abc import Sequence

from sitemapcore.engine.fileset import FileSet
from sitemapcore.findings import SEVERITIES, WARNING
from sitemapcore.hosting.answers import Page, Unknown
from sitemapcore.hosting.evidence import is_reachable
from sitemapcore.report.results import Report
from sitemapcore.report.unchecked import unopened_children
from sitemapcore.rules.across.blocked import blocked_for_google
from sitemapcore.rules.across.registry import Setting
from sitemapcore.rules.across.survey import answers_of
from sitemapcore.rules.view import Entries
from sitemapcore.syntax.urls import origin_of
from sitemapcore.wording.catalogue import Catalogue


def count_pages(files: FileSet) -> tuple[int, int]:
    """How many distinct listed pages the files tell of, and how many of those can be indexed."""
    by_block = [
        found
        for document, setting in files.settings.items()
        if setting.site and not (setting.is_index or setting.site.has_server)
        for found in document.view.by_block(_indexable_and_others, setting.for_entries())
    ]
    indexable = set[str]().union(*(found[0] for found in by_block))
    others = set[str]().union(*(found[1] for found in by_block))
    return len(indexable) + len(others - indexable), len(indexable)


def headline(files: FileSet, words: Catalogue, counts: tuple[int, int] | None = None) -> str:
    """What matters more than whether the files are valid. It is "" for a sitemap by itself."""
    (listed, indexable), sentences = counts or count_pages(files), []
    if listed:
        sentences.append(words.say("headline.indexable", count=listed, indexable=indexable))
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


def _outcome(reports: Sequence[Report], words: Catalogue) -> tuple[str, list[str]]:
    totals = {severity: sum(r.tally(severity) for r in reports) for severity in SEVERITIES}
    counts = [words.say(f"count.{severity}", count=n) for severity, n in totals.items() if n]
    if ignored := sum(report.ignored for report in reports):
        counts.append(words.say("count.ignored", count=ignored))
    is_valid = all(report.valid for report in reports)
    outcome = "invalid" if not is_valid else "warned" if totals[WARNING] else "valid"
    return words.say(f"verdict.{outcome}"), counts or [words.say("count.none")]


def _indexable_and_others(entries: Entries, setting: Setting) -> tuple[set[str], set[str]]:
    """An address of which the files tell nothing, such as one on another site, is in neither."""
    site = setting.site
    assert site
    is_online = is_reachable(origin_of(site.base))
    addresses, blocked = entries.addresses, blocked_for_google(entries, setting)
    answers, canonicals, *_ = entries.cached(answers_of, site, setting.rewrite)
    listed, indexable = set(), set()
    for at, (address, answer) in enumerate(zip(addresses.meanings, answers, strict=True)):
        is_dead = not address or setting.rewritten(address) or setting.pages.are_most_missing
        if is_dead or not isinstance(answer, Unknown):
            listed.add(address or addresses.texts[at])
        if is_online and at not in blocked and isinstance(answer, Page):
            # A page whose canonical link spells its own address otherwise is indexed under that.
            is_copy = at in canonicals and site.file_at(canonicals[at]) != answer.file
            if not (is_copy or (answer.head and answer.head.noindex)):
                indexable.add(address)
    return indexable, listed - indexable
