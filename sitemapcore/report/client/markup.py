"""The parts of a document, written as HTML or as Markdown. In both, all text stays text."""

import re
from collections.abc import Iterable, Iterator, Sequence
from html import escape
from pathlib import Path
from typing import NamedTuple, TypeAlias

from sitemapcore.patterns import pattern
from sitemapcore.wording.catalogue import inert

_POLICY = "default-src 'none'; style-src 'unsafe-inline'"
_BAR_LENGTH = 20

# Markdown would make a link or a mention of these. As code they are inert, and stay readable.
_LINKED = r"(?i:(?:https?|ftp)://|www\.|@(?=[\w.-])|#(?=\d))(?:[^\s`|\\<>“”]*[^\s`|\\<>“”.,;:)])?"
_SYNTAX = (
    r"[\\`*\[\]<>|~$#]|&(?=#|\w+;)|:(?=//)|(?<!\w):(?=[\w+-]+:)|(?<![^\W_])_|_(?![^\W_])|^[-+=]"
)
_LIST_NUMBER = r"^(?P<number>\d+)(?=[.)](?:\s|$))"
_MARKDOWN = pattern(f"(?P<linked>{_LINKED})|{_LIST_NUMBER}|{_SYNTAX}")


class Heading(NamedTuple):
    """A heading. Here and below, `style` is a class of client.css, which Markdown ignores."""

    level: int
    text: str
    style: str = ""


class Paragraph(NamedTuple):
    """A paragraph, perhaps after a bold label. It is left out if it has no text."""

    text: str
    style: str = ""
    label: str = ""


class Bullets(NamedTuple):
    """A list."""

    items: Sequence[str]
    style: str = ""


class Grid(NamedTuple):
    """A table. Its rows are iterated only once."""

    headings: Sequence[str]
    rows: Iterable[Sequence[str]]
    style: str = ""


class Share(NamedTuple):
    """One part of a chart."""

    style: str
    label: str
    size: int


class Chart(NamedTuple):
    """One bar, and a legend that names the empty shares too."""

    shares: Sequence[Share]
    style: str = ""


class Box(NamedTuple):
    """Parts that belong together."""

    element: str
    style: str
    parts: "Iterable[Passage]"


Passage: TypeAlias = Heading | Paragraph | Bullets | Grid | Chart | Box


def as_html(title: str, language: str, parts: Iterable[Passage]) -> Iterator[str]:
    """A whole HTML document, which has no scripts and needs no other file."""
    style = Path(__file__).with_name("client.css").read_text("utf-8")
    yield f'<!doctype html>\n<html lang="{language}">\n<head>\n<meta charset="utf-8">\n'
    yield f'<meta http-equiv="Content-Security-Policy" content="{_POLICY}">\n'
    yield '<meta name="viewport" content="width=device-width, initial-scale=1">\n'
    yield f"{_element('title', title)}\n<style>\n{style}</style>\n</head>\n<body>\n"
    yield from _html(Box("main", "", parts))
    yield "</body>\n</html>\n"


def _html(part: Passage) -> Iterator[str]:
    match part:
        case Heading(level, text, style):
            yield f"{_element(f'h{level}', text, style)}\n"
        case Paragraph(text, style, label) if text:
            start = f"{_element('b', f'{label}:')} " if label else ""
            yield f"{_start('p', style)}{start}{escape(inert(text))}</p>\n"
        case Bullets(items, style):
            yield f"{_start('ul', style)}{''.join(_element('li', item) for item in items)}</ul>\n"
        case Grid(headings, rows, style):
            yield f'<div class="table" tabindex="0">{_start("table", style)}\n'
            yield f"<thead>{_row('th', headings)}</thead>\n<tbody>\n"
            yield from (_row("td", row) for row in rows)
            yield "</tbody>\n</table></div>\n"
        case Chart(shares, style):
            bars = (
                f'<span class="{share.style}" style="flex:{share.size}"></span>'
                for share in shares
                if share.size
            )
            legend = (_element("li", share.label, share.style) for share in shares)
            yield f'{_start("figure", style)}<div class="chart" aria-hidden="true">{"".join(bars)}'
            yield f'</div>\n<ul class="legend">{"".join(legend)}</ul></figure>\n'
        case Box(element, style, parts):
            yield f"{_start(element, style)}\n"
            yield from (text for inner in parts for text in _html(inner))
            yield f"</{element}>\n"


def _start(name: str, style: str) -> str:
    return f'<{name} class="{style}">' if style else f"<{name}>"


def _element(name: str, text: str, style: str = "") -> str:
    return f"{_start(name, style)}{escape(inert(text))}</{name}>"


def _row(name: str, cells: Iterable[str]) -> str:
    return f"<tr>{''.join(_element(name, cell) for cell in cells)}</tr>\n"


def as_markdown(parts: Iterable[Passage]) -> Iterator[str]:
    for part in parts:
        if isinstance(part, Box):
            yield from as_markdown(part.parts)
        elif not isinstance(part, Paragraph) or part.text:
            yield from (f"{line}\n" for line in _markdown_lines(part))
            yield "\n"


def _markdown_lines(part: Passage) -> Iterator[str]:
    match part:
        case Heading(level, text):
            # The blank keeps a heading's number from being escaped as that of a list.
            yield f"{'#' * level}{_plain(f' {text}')}"
        case Paragraph(text, "lead"):
            yield f"**{_plain(text)}**"
        case Paragraph(text, _, label):
            yield f"**{label}:** {_plain(text)}" if label else _plain(text)
        case Bullets(items):
            yield from (f"- {_plain(item)}" for item in items)
        case Grid(headings, rows):
            yield f"| {' | '.join(headings)} |\n|{' --- |' * len(headings)}"
            yield from (f"| {' | '.join(map(_plain, row))} |" for row in rows)
        case Chart(shares, style):
            block = "░" if style == "muted" else "█"
            total = sum(share.size for share in shares)
            for _, label, size in shares:
                bar = block * max(1, round(_BAR_LENGTH * size / total)) if size else ""
                yield f"- {_plain(label)} {bar}".rstrip()


def _plain(text: str) -> str:
    """Escapes a text so that Markdown shows it as it is."""
    return _MARKDOWN.sub(_made_inert, inert(text))


def _made_inert(match: re.Match[str]) -> str:
    if match["linked"]:
        return f"`{match[0]}`"
    return f"{match[0]}\\" if match["number"] else f"\\{match[0]}"
