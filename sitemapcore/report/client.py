"""The report for a client: one HTML file without scripts, or the same in Markdown."""

from collections.abc import Iterator
from html import escape
from pathlib import Path

from sitemapcore.findings import SEVERITIES
from sitemapcore.patterns import pattern
from sitemapcore.report.results import Finding, Report
from sitemapcore.report.summary import Problem, Summary
from sitemapcore.wording.catalogue import Catalogue, inert

_MARKDOWN_SYNTAX = pattern(r"[\\`*_{}\[\]<>()#+!|~&@$:]|(?<=www)\.")
_POLICY = "default-src 'none'; style-src 'unsafe-inline'"


def _extent(problem: Problem, words: Catalogue) -> str:
    counts = [words.say(f"count.{problem.severity}", count=problem.times)]
    counts += [words.say("count.pages", count=problem.pages)] * (problem.pages > 0)
    return " · ".join([*counts, words.say("count.files", count=problem.files)])


def _paragraphs(problem: Problem, words: Catalogue) -> list[tuple[str, str]]:
    return [
        (words.say("client.what"), problem.wording.what),
        (words.say("client.why"), problem.wording.why),
    ]


def _place(name: str, finding: Finding, words: Catalogue) -> str:
    return words.say("client.place", file=name, line=finding.line)


def _table(summary: Summary, words: Catalogue) -> Iterator[list[str]]:
    headings = ("file", "kind", "entries", "bytes", *SEVERITIES)
    yield [words.say(f"client.{heading}") for heading in headings]
    yield from (_cells(report, words) for report in summary.files)


def _cells(report: Report, words: Catalogue) -> list[str]:
    kind = "–" if report.kind == "unknown" else words.say(f"kind.{report.kind}")
    numbers = report.entries, report.bytes, *map(report.tally, SEVERITIES)
    return [report.name, kind, *map(words.number, numbers)]


def as_html(summary: Summary, words: Catalogue) -> Iterator[str]:
    title, style = words.say("client.title"), Path(__file__).with_suffix(".css").read_text("utf-8")
    yield f'<!doctype html>\n<html lang="{words.language}">\n<head>\n<meta charset="utf-8">\n'
    yield f'<meta http-equiv="Content-Security-Policy" content="{_POLICY}">\n'
    yield '<meta name="viewport" content="width=device-width, initial-scale=1">\n'
    yield f"{_html('title', title)}<style>\n{style}</style>\n</head>\n<body>\n<main>\n"
    yield _html("h1", title) + _html("p", summary.verdict, f"verdict {summary.outcome}")
    if summary.problems:
        yield _html("h2", words.say("client.problems"))
    for problem in summary.problems:
        yield f'<section class="{problem.severity}">\n{_html("h3", problem.wording.title)}'
        yield _html("p", f"{_extent(problem, words)} · {problem.rule}", "extent")
        for heading, text in _paragraphs(problem, words):
            yield _html("h4", heading) + _html("p", text)
        yield _html("h4", words.say("client.examples")) + "<ul>\n"
        for name, finding in problem.examples:
            address = _html("p", finding.address, "address") if finding.address else ""
            place = _html("p", _place(name, finding, words), "place")
            yield f"<li>{address}{_html('p', finding.message)}{place}</li>\n"
        yield f"</ul>\n{_html('h4', words.say('client.fix'))}{_html('p', problem.wording.fix)}"
        yield "</section>\n"
    headings, *rows = _table(summary, words)
    yield _html("h2", words.say("client.files")) + '<div class="table" tabindex="0"><table>\n'
    yield f"<thead><tr>{''.join(_html('th', cell) for cell in headings)}</tr></thead>\n<tbody>\n"
    yield from (f"<tr>{''.join(_html('td', cell) for cell in row)}</tr>\n" for row in rows)
    yield "</tbody>\n</table></div>\n"
    if summary.not_checked:
        yield _html("h2", words.say("client.not-checked"))
        yield f"<ul>\n{''.join(_html('li', line) for line in summary.not_checked)}</ul>\n"
    yield "</main>\n</body>\n</html>\n"


def _html(name: str, text: str, classes: str = "") -> str:
    attributes = f' class="{classes}"' if classes else ""
    return f"<{name}{attributes}>{escape(inert(text))}</{name}>\n"


def as_markdown(summary: Summary, words: Catalogue) -> Iterator[str]:
    yield f"# {words.say('client.title')}\n\n**{_plain(summary.verdict)}**\n\n"
    if summary.problems:
        yield f"## {words.say('client.problems')}\n\n"
    for problem in summary.problems:
        yield f"### {_plain(problem.wording.title)}\n\n"
        yield f"{_extent(problem, words)} · `{problem.rule}`\n\n"
        for heading, text in _paragraphs(problem, words):
            yield f"**{heading}.** {_plain(text)}\n\n"
        yield f"**{words.say('client.examples')}.**\n\n"
        for name, finding in problem.examples:
            parts = _place(name, finding, words), finding.address, finding.message
            yield f"- {' · '.join(_plain(part) for part in parts if part)}\n"
        yield f"\n**{words.say('client.fix')}.** {_plain(problem.wording.fix)}\n\n"
    headings, *rows = ([*map(_plain, row)] for row in _table(summary, words))
    yield f"## {words.say('client.files')}\n\n"
    alignment = ["---"] * 2 + ["--:"] * (len(headings) - 2)
    yield from (f"| {' | '.join(row)} |\n" for row in (headings, alignment, *rows))
    if summary.not_checked:
        yield f"\n## {words.say('client.not-checked')}\n\n"
        yield from (f"- {_plain(sentence)}\n" for sentence in summary.not_checked)


def _plain(text: str) -> str:
    return _MARKDOWN_SYNTAX.sub(r"\\\g<0>", inert(text))
