"""Sorts a site's findings into problems, each with this site's own facts and cure."""

from collections.abc import Hashable, Iterator, Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from sitemapcore.engine.document import Document
from sitemapcore.engine.fileset import FileSet
from sitemapcore.engine.ledger import Group
from sitemapcore.findings import SEVERITIES, Rule
from sitemapcore.patterns import pattern
from sitemapcore.reference.facts import HARMS, Harm
from sitemapcore.report.client.harm import Inventory, harm_of
from sitemapcore.report.client.wrappers import wrapped_addresses, wrapper_name
from sitemapcore.report.ignoring import Remaining
from sitemapcore.report.problems import Example
from sitemapcore.rules.pages.built_files import NOT_LISTED

_EXAMPLES = 3
# Findings that differ in one of these parameters need different cures: a host's rule, a rule of
# robots.txt, or a folder.
_GROUNDS = ("rule", "directive", "folder")
_FIRST_SEGMENT = pattern(r"https?://[^/]*+/[^/]*+")


class Cause(NamedTuple):
    """The findings that one cure ends: they have one message, and rest on one rule of the site."""

    findings: list[Example]

    def examples(self) -> list[Example]:
        """The first finding and a few more, from different parts of the site if it has several."""
        by_part: dict[str, int] = {}
        for number, (_, _, address) in enumerate(self.findings):
            part = _FIRST_SEGMENT.match(address or "")
            by_part.setdefault(part[0] if part else "", number)
            if len(by_part) == _EXAMPLES:
                break
        numbers = dict.fromkeys([*by_part.values(), *range(min(_EXAMPLES, len(self.findings)))])
        return [self.findings[number] for number in sorted([*numbers][:_EXAMPLES])]


@dataclass
class Problem:
    """The findings of one rule and severity that do the same harm, in the whole site."""

    group: Group
    harm: Harm
    # The most frequent comes first.
    causes: list[Cause] = field(default_factory=list)
    # The addresses at which the findings stand, each with its page if it is that of a listed one.
    addresses: dict[str, str | None] = field(default_factory=dict)
    # All the pages that it affects. For a file that cannot be read, those are all in the file.
    pages: set[str] = field(default_factory=set)
    # The addresses of the affected sitemaps, for findings in an index.
    sitemaps: set[str] = field(default_factory=set)
    # The files that have the findings. It is a dictionary only to keep their order.
    files: dict[Document, None] = field(default_factory=dict)

    @property
    def rule(self) -> Rule:
        """The variant of the rule that its most frequent cause has."""
        return self.causes[0].findings[0].fault.rule

    @property
    def times(self) -> int:
        return sum(len(cause.findings) for cause in self.causes)


def problems_of(
    files: FileSet, shown: Mapping[Document, Remaining], inventory: Inventory
) -> list[Problem]:
    """Sorts the findings of all files into problems, the most harmful first."""
    found: dict[tuple[Group, Harm], list[Example]] = {}
    for document, remaining in shown.items():
        for group in remaining.counts:
            for fault, address in document.view.with_addresses(remaining.rows(group)):
                outcome = inventory.outcomes.get(inventory.page(document, address) or "")
                is_wrapper = wrapper_name(document, fault) is not None
                harm = "pages" if is_wrapper else harm_of(fault.rule, outcome)
                found.setdefault((group, harm), []).append(Example(document, fault, address))
    problems = (_problem(*key, findings, files, inventory) for key, findings in found.items())
    return sorted(problems, key=_order)


def _order(problem: Problem) -> tuple[int, ...]:
    severity = SEVERITIES.index(problem.group.severity)
    return HARMS.index(problem.harm), severity, -len(problem.pages), -problem.times


def _problem(
    group: Group, harm: Harm, findings: list[Example], files: FileSet, inventory: Inventory
) -> Problem:
    problem = Problem(group, harm)
    by_cause: dict[Hashable, list[Example]] = {}
    whole_sitemaps: set[Document] = set()
    for finding in findings:
        document, fault, _ = finding
        key = fault.rule.message, *map(fault.params.get, _GROUNDS)
        by_cause.setdefault(key, []).append(finding)
        problem.files[document] = None
        whole_sitemaps.update(inventory.behind(harm, fault, document))
    for document, address in _affected(findings, group, files):
        page = problem.addresses[address] = inventory.page(document, address)
        if page or group.rule == NOT_LISTED.id:
            problem.pages.add(page or address)
        else:
            problem.sitemaps.add(address)
    problem.pages |= inventory.pages_in(whole_sitemaps)
    problem.causes = list(map(Cause, sorted(by_cause.values(), key=len, reverse=True)))
    return problem


def _affected(
    findings: list[Example], group: Group, files: FileSet
) -> Iterator[tuple[Document, str]]:
    """The addresses that some findings are about, each with its file."""
    # A template may wrap every entry, so the wrappers of one name are looked at only once.
    wrappers: dict[tuple[Document, str], None] = {}
    for finding in findings:
        if name := wrapper_name(finding.document, finding.fault):
            wrappers[finding.document, name] = None
        else:
            yield from ((finding.document, each) for each in _addresses_of(finding, group, files))
    for document, name in wrappers:
        yield from ((document, each) for each in wrapped_addresses(document)[name])


def _addresses_of(finding: Example, group: Group, files: FileSet) -> Iterator[str]:
    """The addresses that one finding is about, which may be many."""
    document, fault, address = finding
    if fault.rule.id == NOT_LISTED.id and (survey := files.settings[document].survey):
        # Only the largest folders have a finding of their own. The last one is about them all.
        folders = [str(fault.params["folder"])] if "folder" in fault.params else survey.unlisted
        yield from (page for folder in folders for page in survey.unlisted[folder].values())
    elif fault.rule.told == "once":
        for number, entries in enumerate(document.view.entries):
            having = set(files.ledgers[document].entries_with(group, number))
            listed = zip(entries.addresses.entries, entries.addresses.texts, strict=True)
            yield from (text for entry, text in listed if entry in having)
    elif address:
        yield address
