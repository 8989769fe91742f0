"""Gathers from a document's blocks what the rules about the whole file need."""

from collections.abc import Iterator
from functools import partial

from sitemapcore.engine.document import Document
from sitemapcore.findings import Span
from sitemapcore.rules.across.whole_file import Marked, Summary


def summarise(document: Document) -> Summary:
    marks: dict[str, dict[str, Marked]] = {}
    for block, start in zip(document.blocks, document.positions.starts, strict=True):
        for (topic, key), (piece, span, times) in block.marks.items():
            by_key = marks.setdefault(topic, {})
            if known := by_key.get(key):
                by_key[key] = Marked(known.first, known.times + times, known.extents)
            else:
                first = _moved(block.span_in(piece, span), start)
                by_key[key] = Marked(first, times, partial(_extents, document, topic, key))
    dated = [block.dates for block in document.blocks if block.dates[0]]
    shared = {date for _, date in dated}
    size = document.size
    return Summary(
        format=document.format,
        entries=document.entries,
        size=size,
        is_ascii=size == document.length,
        undecodable=document.flaw is not None,
        marks=marks,
        only_date=shared.pop() if len(shared) == 1 else "",
        dates=sum(count for count, _ in dated),
    )


def _extents(document: Document, topic: str, key: str) -> Iterator[Span]:
    for block, start in zip(document.blocks, document.positions.starts, strict=True):
        for piece, plan in enumerate(block.plans if (topic, key) in block.marks else ()):
            for mark in plan.marks:
                if mark.extent and (mark.topic, mark.key) == (topic, key):
                    yield _moved(block.span_in(piece, mark.extent), start)


def _moved(span: Span, by: int) -> Span:
    return span[0] + by, span[1] + by
