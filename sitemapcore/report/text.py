"""A report for a terminal: each cause once, with its place and an excerpt, and then the verdict."""

from collections.abc import Iterator, Mapping, Sequence

from sitemapcore.engine.document import Document
from sitemapcore.engine.fileset import FileSet
from sitemapcore.findings import ERROR, INFO, WARNING
from sitemapcore.report.ignoring import Remaining
from sitemapcore.report.layout import (
    MOST_WORDS,
    Colours,
    Style,
    count_words,
    excerpt,
    lines,
    wrapped,
)
from sitemapcore.report.problems import Card, Example, Problems, card_of_row
from sitemapcore.report.results import Report
from sitemapcore.report.unchecked import not_checked_briefly
from sitemapcore.report.verdict import Assessment, Verdict, file_verdict, headline, site_verdict
from sitemapcore.values.urls import origin_of
from sitemapcore.wording.catalogue import Catalogue, inert, shortened

_INDENT = "    "
_LABELS = ("also", "why", "fix")
# A site's report should fit on one screen, so it shows only so many excerpts and files.
_MOST_EXCERPTS = 4
_MOST_FILES = 4
_STYLES: dict[Verdict, Style] = {
    "failed": "error",
    "warned": "warning",
    "partial": "strong",
    "passed": "good",
}


def findings_text(
    files: FileSet, words: Catalogue, shown: Mapping[Document, Remaining], colours: Colours
) -> Iterator[str]:
    """The findings of all files in file order, with those of one cause folded together."""
    documents = files.reported
    problems = Problems({number: shown[d] for number, d in enumerate(documents)})
    rows = [(row, group) for group in problems.counts for row in problems.cards(group)]
    is_site = len(files.documents) > 1 or files.build is not None
    # The rows are in the order of their severity so far.
    gravest = [row for row, group in rows if group.severity != INFO][:_MOST_EXCERPTS]
    for row, group in sorted(rows, key=lambda each: (each[0].file, each[0].placed.start)):
        card = card_of_row(row, problems.examples(group, row), documents.__getitem__, words)
        is_grave = any(row is other for other in gravest)
        # The heading of a folded card may speak of "this one", which only the excerpt shows.
        has_excerpt = not is_site or card.times > 1 or (is_grave and not _quotes_address(card))
        yield from _head(card, words, colours)
        if has_excerpt:
            yield from _excerpt(card.first, colours)
        yield from _details(card, words, colours)


def _quotes_address(card: Card) -> bool:
    """Whether the heading has the address that is marked, so that an excerpt would repeat it."""
    address = card.first.address
    return card.first.fault.params.get("found") == address and f"{address}”" in card.heading


def _head(card: Card, words: Catalogue, colours: Colours) -> Iterator[str]:
    """The lines that say what is wrong. The first ends with the rule, as editors and CI expect."""
    document, fault, _ = card.first
    line, column = card.first.line_and_column
    place = colours.paint(f"{inert(document.name)}:{line}:{column}:", "strong")
    label = words.say(f"severity.{fault.rule.severity}")
    severity = colours.paint(f"{label}:", fault.rule.severity)
    rule = colours.paint(f"[{fault.rule.id}]", "faint")
    room = max(MOST_WORDS - count_words(f"{place} {severity} {rule}"), MOST_WORDS // 2)
    start, *rest = wrapped(card.heading, room)
    yield f"{place} {severity} {start} {rule}\n"
    yield from (f"{_INDENT}{more}\n" for more in rest)


def _excerpt(example: Example, colours: Colours) -> Iterator[str]:
    """The marked part of the file. A finding about the whole file has none."""
    document, fault, _ = example
    if fault.end:
        text, indent, width = excerpt(document.positions, fault.start, fault.end)
        yield f"{_INDENT}{text}\n"
        yield f"{_INDENT}{' ' * indent}{colours.paint('^' * width, fault.rule.severity)}\n"


def _details(card: Card, words: Catalogue, colours: Colours) -> Iterator[str]:
    """The lines labelled "also", "why" and "fix", where there is something to say."""
    labels = [words.say(f"label.{label}") for label in _LABELS]
    width = max(map(len, labels))
    texts = _also(card, words), card.wording.why, card.wording.fix
    for label, text in zip(labels, texts, strict=True):
        margin = colours.paint(label.ljust(width), "strong")
        for line in wrapped(text, MOST_WORDS - count_words(label)):
            yield f"{_INDENT}{margin} {line}\n"
            margin = " " * width


def _also(card: Card, words: Catalogue) -> str:
    """Names a few of the findings that are folded into the first, and counts the rest."""
    names = list(
        dict.fromkeys(_name(each, card, words) + _correction(each) for each in card.others)
    )
    unnamed = card.times - 1 - len(names)
    if unnamed:
        # Joined here, since the catalogue would shorten the list as it does any long parameter.
        return f"{', '.join(names)} {words.say('report.and-more', count=unnamed)}"
    return ", ".join(names)


def _name(example: Example, card: Card, words: Catalogue) -> str:
    """Names a folded finding by its line or, if that tells too little, by its address."""
    line, column = example.line_and_column
    is_in_same_file = example.document is card.first.document
    shares_line = is_in_same_file and line == card.first.line_and_column[0]
    address = _faulty_address(example) or (example.address if shares_line else None)
    if address:
        home = origin_of(_faulty_address(card.first) or card.first.address or "")
        is_at_home = bool(home) and address.startswith(f"{home}/")
        return shortened(address.removeprefix(home) if is_at_home else address)
    if is_in_same_file and not shares_line:
        return words.say("report.line", line=line)
    return f"{inert(example.document.name)}:{line}:{column}"


def _correction(example: Example) -> str:
    """An arrow and the correction of an error. That of a warning is not worth the room."""
    fault = example.fault
    correction = fault.params.get("correction") if fault.rule.severity == ERROR else None
    return f" → {shortened(str(correction))}" if correction else ""


def _faulty_address(example: Example) -> str | None:
    """The address that is at fault, if any. It may be that of an image, and not of its page."""
    params = example.fault.params
    value = str(params.get("value", params.get("target", "")))
    return value if "://" in value or value == example.address else None


def verdict_text(
    files: FileSet,
    reports: Sequence[Report],
    assessment: Assessment,
    words: Catalogue,
    colours: Colours,
) -> Iterator[str]:
    """The lines after the findings, of which the verdict is the last.

    `reports` are those of the files, without their findings.
    """
    if len(reports) == 1:
        verdict = f"{inert(reports[0].name)}: {file_verdict(reports[0], words, assessment.verdict)}"
    else:
        yield from lines(*_about_files(reports, files.build is not None, words))
        verdict = site_verdict(assessment.verdict, reports, words)
    yield from lines(*not_checked_briefly(files, words), headline(assessment, words))
    yield f"{colours.paint(verdict, _STYLES[assessment.verdict])}\n"


def _about_files(reports: Sequence[Report], is_site: bool, words: Catalogue) -> list[str]:
    """The lines on the single files.

    Of many files the worst are shown. The few files of a site are only named, since it has one
    verdict.
    """
    if len(reports) > _MOST_FILES:
        faulty = [report for report in reports if report.tally(ERROR) or report.tally(WARNING)]
        reports = sorted(faulty, key=lambda report: report.valid)[:_MOST_FILES]
    elif is_site:
        return [f"{words.say('brief.checked')} {', '.join(inert(r.name) for r in reports)}"]
    return [f"{inert(report.name)}: {file_verdict(report, words)}" for report in reports]
