"""The report for a client: one HTML file without scripts, or the same in Markdown."""

from collections.abc import Iterator
from html import escape
from itertools import groupby
from pathlib import Path

from sitemapcore.findings import SEVERITIES
from sitemapcore.patterns import pattern
from sitemapcore.report.results import Report
from sitemapcore.report.summary import Problem, Summary
from sitemapcore.wording.catalogue import Catalogue, inert

_MARKDOWN_SYNTAX = pattern(r"[\\`*_{}\[\]<>()#+!|~&@$:]|(?<=www)\.")
_POLICY = "default-src 'none'; style-src 'unsafe-inline'"


def _extent(problem: Problem, words: Catalogue) -> str:
    pages = [words.say("count.pages", count=len(problem.addresses))] * bool(problem.addresses)
    files = [words.say("count.files", count=problem.files)] * (problem.files > 1 or not pages)
    times = words.say(f"count.{problem.group.severity}", count=problem.times)
    return " · ".join([*pages, *files, times, problem.group.rule])


def _paragraphs(problem: Problem, words: Catalogue) -> list[tuple[str, str]]:
    _, *texts = problem.wording
    headings = (words.say(f"client.{part}") for part in ("what", "why", "fix"))
    return list(zip(headings, texts, strict=True))


def _shares(summary: Summary, words: Catalogue) -> Iterator[tuple[str, int, str]]:
    for name, count in summary.shares.items():
        if count:
            yield name, count, f"{words.say(f'state.{name}')}: {words.number(count)}"


def _table(summary: Summary, words: Catalogue) -> Iterator[list[str]]:
    headings = ("file", "kind", "entries", "bytes", *SEVERITIES)
    yield [words.say(f"client.{heading}") for heading in headings]
    yield from (_cells(report, words) for report in summary.files)


def _cells(report: Report, words: Catalogue) -> list[str]:
    kind = "–" if report.kind == "unknown" else words.say(f"kind.{report.kind}")
    numbers = report.entries, report.bytes, *map(report.tally, SEVERITIES)
    return [report.name, kind, *map(words.number, numbers)]


def _appendix(summary: Summary, words: Catalogue) -> list[tuple[str, list[str]]]:
    return [
        (
            f"{number}. {problem.wording.title} ({words.number(len(problem.addresses))})",
            problem.addresses,
        )
        for number, problem in enumerate(summary.problems, 1)
        if problem.addresses
    ]


def _by_harm(summary: Summary) -> Iterator[tuple[str, Iterator[tuple[int, Problem]]]]:
    return groupby(enumerate(summary.problems, 1), lambda numbered: numbered[1].harm)


def as_html(summary: Summary, words: Catalogue) -> Iterator[str]:
    heading = f"{summary.title}, {summary.day}"
    style = Path(__file__).with_suffix(".css").read_text("utf-8")
    yield f'<!doctype html>\n<html lang="{words.language}">\n<head>\n<meta charset="utf-8">\n'
    yield f'<meta http-equiv="Content-Security-Policy" content="{_POLICY}">\n'
    yield '<meta name="viewport" content="width=device-width, initial-scale=1">\n'
    yield f"{_html('title', heading)}<style>\n{style}</style>\n</head>\n<body>\n<main>\n"
    yield f"<h1>{escape(inert(summary.title))} {_html('time', summary.day)}</h1>\n"
    yield f'<div class="verdict {summary.outcome}">\n'
    yield _html("p", summary.headline, "headline") if summary.headline else ""
    if shares := [*_shares(summary, words)]:
        bars = "".join(f'<span class="{name}" style="flex:{n}"></span>' for name, n, _ in shares)
        legend = "".join(_html("li", label, name) for name, _, label in shares)
        yield f'<div class="chart" aria-hidden="true">{bars}</div>\n'
        yield f'<ul class="legend">{legend}</ul>\n'
    yield f"{_html('p', summary.totals)}</div>\n"
    for harm, problems in _by_harm(summary):
        yield _html("h2", words.say(f"client.{harm}"))
        for number, problem in problems:
            yield from _section(number, problem, words)
    headings, *rows = _table(summary, words)
    yield _html("h2", words.say("client.files")) + '<div class="table" tabindex="0"><table>\n'
    yield f"<thead><tr>{''.join(_html('th', cell) for cell in headings)}</tr></thead>\n<tbody>\n"
    yield from (f"<tr>{''.join(_html('td', cell) for cell in row)}</tr>\n" for row in rows)
    yield "</tbody>\n</table></div>\n"
    if summary.not_checked:
        yield _html("h2", words.say("client.not-checked"))
        yield f"<ul>\n{''.join(_html('li', line) for line in summary.not_checked)}</ul>\n"
    if appendix := _appendix(summary, words):
        yield _html("h2", words.say("client.appendix"), "appendix")
    for title, addresses in appendix:
        yield f'{_html("h3", title)}<ul class="addresses">\n'
        yield from (_html("li", address) for address in addresses)
        yield "</ul>\n"
    yield "</main>\n</body>\n</html>\n"


def _section(number: int, problem: Problem, words: Catalogue) -> Iterator[str]:
    yield f'<section class="{problem.group.severity}">\n'
    yield _html("h3", f"{number}. {problem.wording.title}")
    yield _html("p", _extent(problem, words), "extent")
    for heading, text in _paragraphs(problem, words):
        yield f"<p><b>{heading}.</b> {escape(text)}</p>\n"
    yield _html("h4", words.say("client.examples")) + "<ul>\n"
    for address, message, place in problem.examples:
        lines = (address, "address"), (message, ""), (place, "place")
        yield f"<li>{''.join(_html('p', text, kind) for text, kind in lines if text)}</li>\n"
    yield "</ul>\n</section>\n"


def _html(name: str, text: str, classes: str = "") -> str:
    attributes = f' class="{classes}"' if classes else ""
    return f"<{name}{attributes}>{escape(inert(text))}</{name}>\n"


def as_markdown(summary: Summary, words: Catalogue) -> Iterator[str]:
    yield f"# {_plain(summary.title)}, {summary.day}\n\n"
    yield f"**{_plain(summary.headline)}**\n\n" if summary.headline else ""
    total = sum(summary.shares.values())
    for _, count, label in _shares(summary, words):
        yield f"- {'█' * max(1, round(20 * count / total))} {_plain(label)}\n"
    yield f"\n{_plain(summary.totals)}\n\n"
    for harm, problems in _by_harm(summary):
        yield f"## {words.say(f'client.{harm}')}\n\n"
        for number, problem in problems:
            yield f"### {number}. {_plain(problem.wording.title)}\n\n{_extent(problem, words)}\n\n"
            for heading, text in _paragraphs(problem, words):
                yield f"**{heading}.** {_plain(text)}\n\n"
            yield f"**{words.say('client.examples')}.**\n\n"
            yield from (f"- {' · '.join(map(_plain, filter(None, e)))}\n" for e in problem.examples)
            yield "\n"
    headings, *rows = ([*map(_plain, row)] for row in _table(summary, words))
    yield f"## {words.say('client.files')}\n\n"
    alignment = ["---"] * 2 + ["--:"] * (len(headings) - 2)
    yield from (f"| {' | '.join(row)} |\n" for row in (headings, alignment, *rows))
    if summary.not_checked:
        yield f"\n## {words.say('client.not-checked')}\n\n"
        yield from (f"- {_plain(sentence)}\n" for sentence in summary.not_checked)
    if appendix := _appendix(summary, words):
        yield f"\n## {words.say('client.appendix')}\n"
    for title, addresses in appendix:
        yield f"\n### {_plain(title)}\n\n"
        yield from (f"- {_plain(address)}\n" for address in addresses)


def _plain(text: str) -> str:
    return _MARKDOWN_SYNTAX.sub(r"\\\g<0>", inert(text))
