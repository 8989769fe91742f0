"""Summarises a site's problems for a reader who did not write the sitemaps: the worst first."""

from collections import Counter
from collections.abc import Iterator, Mapping
from datetime import date
from itertools import islice, zip_longest
from typing import NamedTuple, TypeAlias

from sitemapcore.engine.document import Document
from sitemapcore.engine.fileset import FileSet
from sitemapcore.engine.ledger import Group
from sitemapcore.engine.placing import PlacedFault
from sitemapcore.findings import SEVERITIES
from sitemapcore.hosting.states import State
from sitemapcore.patterns import pattern
from sitemapcore.reference.texts import Wording, client_wording
from sitemapcore.report.harm import HARMS, Harm, harm_of
from sitemapcore.report.ignoring import Remaining
from sitemapcore.report.messages import message
from sitemapcore.report.public_names import PublicNames
from sitemapcore.report.results import Report, reports
from sitemapcore.report.unchecked import not_checked_once
from sitemapcore.report.verdict import assess, headline, tallies
from sitemapcore.rules.across.built_pages import NOT_LISTED
from sitemapcore.syntax.urls import origin_of, site_of
from sitemapcore.wording.catalogue import Catalogue

_EXAMPLES = 3
_FIRST_SEGMENT = pattern(r"https?://[^/]*+/[^/]*+")
_Found: TypeAlias = tuple[Document, PlacedFault, str | None]


class Example(NamedTuple):
    """One finding. It has no address if its message quotes that, and no message if that repeats."""

    address: str | None
    message: str
    place: str


class Problem(NamedTuple):
    """The findings of one rule and severity in the whole site."""

    group: Group
    harm: Harm
    wording: Wording
    times: int
    # The distinct pages that have it. A fault of a file as a whole has none.
    addresses: list[str]
    files: int
    examples: list[Example]


class Summary(NamedTuple):
    """All that the HTML and Markdown reports say."""

    title: str
    day: str
    outcome: str
    headline: str
    totals: str
    # The parts of the chart: the catalogue's name for each, and its number of pages.
    shares: dict[State, int]
    problems: list[Problem]
    # The report on each file, under its public name and without its findings.
    files: list[Report]
    not_checked: list[str]


def site_name(files: FileSet) -> str:
    """The host that most of the pages are published on, or "" if no address is readable."""
    hosts: Counter[str] = Counter()
    for document, setting in files.settings.items():
        base = setting.publication.location.site.base if setting.publication else ""
        if base.startswith("http"):
            hosts[site_of(origin_of(base))] += document.entries
    return max(hosts, key=hosts.__getitem__, default="")


def summarise(files: FileSet, words: Catalogue, shown: Mapping[Document, Remaining]) -> Summary:
    names, site = PublicNames(files), site_name(files)
    results = [r._replace(name=names.of(r.name)) for r, _ in reports(files, words, shown)]
    groups = dict.fromkeys(group for report in results for group in report.counts)
    problems = [_problem(group, files, shown, names, words) for group in groups]
    problems.sort(key=_order)
    assessment = assess(files, (report.counts for report in results))
    totals = words.say(
        "client.totals",
        files=words.say("count.files", count=len(results)),
        entries=words.say("count.entries", count=sum(report.entries for report in results)),
        problems=", ".join(tallies(results, words)),
    )
    return Summary(
        words.say("client.title", site=site) if site else words.say("client.untitled"),
        date.today().isoformat(),
        assessment.verdict,
        headline(assessment, words),
        totals,
        dict(assessment.pages or {}),
        problems,
        results,
        not_checked_once(files, words, names),
    )


def _order(problem: Problem) -> tuple[int, ...]:
    severity = SEVERITIES.index(problem.group.severity)
    return HARMS.index(problem.harm), severity, -len(problem.addresses), -problem.times


def _problem(
    group: Group,
    files: FileSet,
    shown: Mapping[Document, Remaining],
    names: PublicNames,
    words: Catalogue,
) -> Problem:
    documents = [document for document in shown if group in shown[document].counts]
    addresses: dict[str, None] = {}
    # For each cause, its first finding in each part of the site and under each rule of the host.
    causes: dict[str, dict[object, _Found]] = {}
    for document in documents:
        for fault, address in document.view.with_addresses(shown[document].rows(group)):
            addresses |= dict.fromkeys(_pages_of(fault, address, files, document))
            looks = causes.setdefault(fault.rule.message, {})
            part = _FIRST_SEGMENT.match(address) if address else None
            look = fault.params.get("rule"), part[0] if part else address or len(looks)
            if len(looks) < _EXAMPLES:
                looks.setdefault(look, (document, fault, address))
    # Each cause gets an example before any gets a second.
    turns = zip_longest(*(looks.values() for looks in causes.values()))
    in_turn = (found for turn in turns for found in turn if found)
    examples = [
        _example(found, names, words, is_first=number < len(causes))
        for number, found in enumerate(islice(in_turn, max(_EXAMPLES, len(causes))))
    ]
    times = sum(shown[document].counts[group] for document in documents)
    wording = client_wording(group.rule, words.language)
    return Problem(group, harm_of(group), wording, times, [*addresses], len(documents), examples)


def _pages_of(
    fault: PlacedFault, address: str | None, files: FileSet, document: Document
) -> Iterator[str]:
    """One finding may stand for many pages."""
    if fault.rule.id == NOT_LISTED.id and (survey := files.settings[document].survey):
        yield from survey.unlisted.get(str(fault.params.get("folder")), {}).values()
    elif fault.rule.told == "once":
        for number, entries in enumerate(document.view.entries):
            having = set(files.ledgers[document].entries_with(Group(*fault.rule[:2]), number))
            listed = zip(entries.addresses.entries, entries.addresses.texts, strict=True)
            yield from (text for entry, text in listed if entry in having)
    elif address:
        yield address


def _example(found: _Found, names: PublicNames, words: Catalogue, is_first: bool) -> Example:
    document, fault, address = found
    is_told = address and fault.rule.told == "counted" and not is_first
    said = "" if is_told else message(fault._replace(params=names.among(fault.params)), words)
    line, _ = document.positions.line_and_column(fault.start)
    place = words.say("client.place", file=names.of(document.name), line=line)
    return Example(None if address and address in said else address, said, place)
