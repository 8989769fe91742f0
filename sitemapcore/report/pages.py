"""The pages that a site lists, as plain records."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from sitemapcore.engine.document import Document
from sitemapcore.engine.fileview import FileView
from sitemapcore.reading.elements import INDEX
from sitemapcore.rules.structure.links import ALTERNATE
from sitemapcore.rules.structure.schema import Part
from sitemapcore.rules.structure.vocabularies import DATES, IMAGE, URL, VIDEO
from sitemapcore.rules.view import Entry
from sitemapcore.syntax.urls import percent_encode

_TEXTS: tuple[Iterable[Part], ...] = DATES, [URL.parts["changefreq"]], [URL.parts["priority"]]
_COUNTED = IMAGE.parts["loc"], VIDEO.parts["title"], ALTERNATE


class Page(NamedTuple):
    """Texts are as the entry has them, decoded and trimmed, or None."""

    address: str
    lastmod: str | None
    changefreq: str | None
    priority: str | None
    images: int
    videos: int
    alternates: int
    file: str


def pages_of(entries: Iterable[Entry]) -> Iterator[Page]:
    for file, _, address, fields in entries:
        if address:
            date, frequency, priority = (
                next((own.text for part in parts for own in fields.get(part, ())), None)
                for parts in _TEXTS
            )
            images, videos, alternates = (len(fields.get(part, ())) for part in _COUNTED)
            yield Page(address.text, date, frequency, priority, images, videos, alternates, file)


def site_pages(documents: Iterable[Document]) -> Iterator[Page]:
    """In file order. An index's own entries are no pages."""
    for document in documents:
        if document.format is not INDEX:
            yield from pages_of(FileView(document).entries())
        if document.is_shelved:
            document.shelve()


def one_line(address: str) -> str:
    """Percent-encodes what would break the line or steer a terminal."""
    if address.isprintable():
        return address
    return "".join(char if char.isprintable() else percent_encode(char) for char in address)
