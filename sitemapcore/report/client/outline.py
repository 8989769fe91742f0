"""The report for a client, who did not write the sitemaps: the verdict, and the worst first."""

from collections.abc import Iterable, Iterator, Mapping
from datetime import date
from itertools import chain, groupby
from typing import Literal, NamedTuple

from sitemapcore.compare.comparison import Comparison
from sitemapcore.engine.document import Document
from sitemapcore.engine.fileset import FileSet
from sitemapcore.findings import INFO, SEVERITIES
from sitemapcore.reference.texts import general_cure
from sitemapcore.report.client.causes import Cause, Problem, problems_of
from sitemapcore.report.client.harm import WIDE, Inventory, lists_pages
from sitemapcore.report.client.markup import (
    Box,
    Bullets,
    Chart,
    Grid,
    Heading,
    Paragraph,
    Passage,
    Share,
    as_html,
    as_markdown,
)
from sitemapcore.report.client.public_names import PublicNames
from sitemapcore.report.client.summary import has_checked_pages, site_name, summarise, with_relaunch
from sitemapcore.report.diff.losses import Loss, Losses, losses
from sitemapcore.report.ignoring import Remaining
from sitemapcore.report.legible import legible
from sitemapcore.report.problems import Example, card
from sitemapcore.report.results import Report, reports
from sitemapcore.report.unchecked import not_checked_once
from sitemapcore.report.verdict import assess, in_words, tallies
from sitemapcore.site.build import Build
from sitemapcore.site.states import NO_PAGES
from sitemapcore.values.urls import origin_of, site_of
from sitemapcore.wording.catalogue import Catalogue

# A problem shows this many of its causes, and only counts the rest.
_MOST_CAUSES = 6
# This many lost addresses are shown among the problems. The appendix has them all.
_MOST_LOSSES = 12
_NOTHING = "–"


class Outline(NamedTuple):
    """A report, before it is written in either format."""

    # The site's host, or "".
    site: str
    parts: Iterable[Passage]


def written(
    outline: Outline, format: Literal["html", "markdown"], words: Catalogue
) -> Iterator[str]:
    """Writes an outline as HTML or Markdown, under a title and today's date."""
    site, day = outline.site, date.today().isoformat()
    title = words.say("client.title", site=site) if site else words.say("client.untitled")
    parts = Heading(1, title), Paragraph(day, "day"), *outline.parts
    if format == "markdown":
        return as_markdown(parts)
    return as_html(f"{title}, {day}", words.language, parts)


def without_sitemap(build: Build | None, words: Catalogue) -> Outline:
    """The report on a folder or a recording in which no sitemap was found."""
    from sitemapcore.operations.create import likely_address

    pages = sum(1 for _ in build.pages_in("")) if build else 0
    address = likely_address(build, "") if build and pages else ""
    lead = [words.say("client.none")]
    if pages:
        lead.append(words.say("client.none-pages", count=pages))
    verdict = (
        Paragraph(" ".join(lead), "lead"),
        Paragraph(words.say("client.none-why")),
        Paragraph(words.say("client.none-fix"), "fix", words.say("client.fix")),
    )
    return Outline(address and site_of(origin_of(address)), [Box("div", "verdict losing", verdict)])


class ClientReport:
    """The report on checked files."""

    def __init__(
        self,
        files: FileSet,
        words: Catalogue,
        shown: Mapping[Document, Remaining],
        comparison: Comparison | None = None,
    ) -> None:
        self._files, self._words = files, words
        self._names, self._inventory = PublicNames(files), Inventory(files)
        self._problems = problems_of(files, shown, self._inventory)
        self._comparison = comparison
        self._losses = losses(comparison, words, self._names.of) if comparison else Losses("", [])
        results = (report for report, _ in reports(files, words, shown))
        self._reports = dict(zip(shown, results, strict=True))

    def outline(self) -> Outline:
        numbered = list(enumerate(self._problems, 1))
        wide = sum(problem.harm in WIDE for problem in self._problems)
        parts = chain(
            [self._verdict()],
            self._by_harm(numbered[:wide]),
            self._relaunch(),
            self._by_harm(numbered[wide:]),
            self._about_files(),
            self._appendix(),
            self._all_losses(),
        )
        return Outline(site_name(self._files), parts)

    def _verdict(self) -> Box:
        words, results = self._words, list(self._reports.values())
        assessment = assess(self._files, (report.counts for report in results))
        summary = summarise(assessment, self._problems, self._inventory, self._names, words)
        if self._comparison:
            summary = with_relaunch(summary, self._comparison, self._losses.sentence)
        parts: list[Passage] = [Paragraph(summary.lead, "lead")]
        label = words.say("client.otherwise") if summary.is_overshadowed else ""
        parts.append(Paragraph(summary.sequel, label=label))
        if assessment.pages and has_checked_pages(assessment):
            shares = [
                Share(state, f"{words.say(f'state.{state}')}: {words.number(count)}", count)
                for state, count in assessment.pages.items()
            ]
            parts.append(Chart(shares, "muted" if summary.is_overshadowed else ""))
        totals = words.say(
            "client.totals",
            verdict=in_words(assessment.verdict, results, words),
            sitemaps=words.say("client.sitemaps", count=len(self._files.documents)),
            pages=words.say("count.pages", count=len(self._inventory.pages)),
            problems=", ".join(tallies(results, words)),
        )
        return Box("div", f"verdict {summary.tone}", [*parts, Paragraph(totals, "totals")])

    def _by_harm(self, numbered: Iterable[tuple[int, Problem]]) -> Iterator[Passage]:
        for harm, problems in groupby(numbered, lambda pair: pair[1].harm):
            yield Heading(2, self._words.say(f"client.harm.{harm}"))
            for number, problem in problems:
                yield Box("section", f"harm-{harm}", self._problem(number, problem))

    def _problem(self, number: int, problem: Problem) -> Iterator[Passage]:
        words = self._words
        yield Heading(3, f"{number}. {words.say(f'title.{problem.group.rule}')}")
        counts = {
            "count.pages": len(problem.pages),
            "client.sitemaps": len(problem.sitemaps),
            "count.files": len(problem.files) if len(problem.files) > 1 else 0,
            f"count.{problem.group.severity}": problem.times,
        }
        extent = [words.say(key, count=count) for key, count in counts.items() if count]
        yield Paragraph(" · ".join([*extent, problem.group.rule]), "extent")
        for cause in problem.causes[:_MOST_CAUSES]:
            yield Box("div", "cause", self._cause(cause))
        if rest := sum(len(cause.findings) for cause in problem.causes[_MOST_CAUSES:]):
            yield Paragraph(words.say("client.further", count=rest))

    def _cause(self, cause: Cause) -> Iterator[Passage]:
        words, examples = self._words, list(map(self._in_public, cause.examples()))
        folded = card(examples, len(cause.findings), words, "client.perhaps")
        (what, why, fix), fault = folded.wording, folded.first.fault
        yield Paragraph(what)
        yield Paragraph(why, label=words.say("client.why"))
        if not fix and fault.rule.severity != INFO:
            fix = general_cure(fault.rule.id, words.language)
        yield Paragraph(fix, "fix", words.say("client.fix"))
        places = list(dict.fromkeys(map(self._place, examples)))
        if more := folded.times - len(examples):
            places.append(words.say("client.more", count=more))
        yield Bullets(places, "places")

    def _in_public(self, example: Example) -> Example:
        """The finding with public names for the files in its message."""
        params = self._names.among(example.fault.params)
        return example._replace(fault=example.fault._replace(params=params))

    def _place(self, example: Example) -> str:
        """A finding's address, file and line. One about a whole file has no line."""
        document, fault, address = example
        place = self._names.of(document.name)
        if fault.end:
            line, _ = example.line_and_column
            place = self._words.say("client.place", file=place, line=line)
        return f"{legible(address)} ({place})" if address else place

    def _relaunch(self) -> Iterator[Passage]:
        words, (sentence, lost) = self._words, self._losses
        if not lost:
            return
        parts: list[Passage] = [
            Paragraph(sentence, "extent"),
            Paragraph(words.say("client.relaunch-fix"), "fix", words.say("client.fix")),
            self._table_of(lost[:_MOST_LOSSES]),
        ]
        if len(lost) > _MOST_LOSSES:
            parts.append(Paragraph(words.say("client.more-lost", count=len(lost))))
        yield Heading(2, words.say("client.relaunch"))
        yield Box("section", "harm-pages", parts)

    def _all_losses(self) -> Iterator[Passage]:
        if len(self._losses.lost) > _MOST_LOSSES:
            yield Heading(2, self._words.say("client.all-lost"), "appendix")
            yield self._table_of(self._losses.lost)

    def _table_of(self, lost: Iterable[Loss]) -> Grid:
        headings = "old-address", "status", "reason", "proposal"
        rows = ([legible(cell) or _NOTHING for cell in loss] for loss in lost)
        return Grid([self._words.say(f"client.{it}") for it in headings], rows, "losses")

    def _about_files(self) -> Iterator[Passage]:
        words = self._words
        headings = "file", "kind", "listed-pages", "listed-sitemaps", "bytes", *SEVERITIES
        yield Heading(2, words.say("client.files"))
        rows = [self._file_row(document, report) for document, report in self._reports.items()]
        yield Grid([words.say(f"client.{heading}") for heading in headings], rows, "files")
        if gaps := not_checked_once(self._files, words, self._names):
            yield Heading(2, words.say("client.not-checked"))
            yield Bullets(gaps)

    def _file_row(self, document: Document, report: Report) -> list[str]:
        words, entries = self._words, self._words.number(report.entries)
        is_known = report.kind != "unknown"
        return [
            self._names.of(report.name),
            words.say(f"kind.{report.kind}") if is_known else _NOTHING,
            entries if is_known and lists_pages(document) else _NOTHING,
            entries if report.kind == "index" else _NOTHING,
            *map(words.number, (report.bytes, *map(report.tally, SEVERITIES))),
        ]

    def _appendix(self) -> Iterator[Passage]:
        """A table of the addresses that have a problem or were not checked, each once."""
        words, outcomes = self._words, self._inventory.outcomes
        numbers: dict[str, list[str]] = {}
        pages: dict[str, str | None] = {}
        for number, problem in enumerate(self._problems, 1):
            pages |= problem.addresses
            for address in problem.addresses:
                numbers.setdefault(address, []).append(str(number))
        told = set(pages.values())
        pages |= {p: p for p, it in outcomes.items() if it.state == "unchecked" and p not in told}
        if not pages:
            return
        sitemaps = {address for problem in self._problems for address in problem.sitemaps}
        headings = "address", *(("state", "status", "end") if outcomes else ()), "problems"
        rows = (
            (
                legible(address),
                *(self._state_cells(page, address in sitemaps) if outcomes else ()),
                ", ".join(numbers.get(address, ())) or _NOTHING,
            )
            for address, page in pages.items()
        )
        yield Heading(2, words.say("client.appendix"), "appendix")
        yield Grid([words.say(f"client.{heading}") for heading in headings], rows, "addresses")

    def _state_cells(self, page: str | None, is_sitemap: bool) -> tuple[str, str, str]:
        """A page's state, its status and, if it is another, the address where it ends."""
        say = self._words.say
        if page is None:
            state = say("client.a-sitemap" if is_sitemap else "client.not-listed")
            return state, _NOTHING, _NOTHING
        outcome = self._inventory.outcomes.get(page, NO_PAGES)
        end = legible(outcome.ends_at or "") if outcome.ends_at != page else ""
        return say(f"state.{outcome.state}"), str(outcome.status or _NOTHING), end or _NOTHING
