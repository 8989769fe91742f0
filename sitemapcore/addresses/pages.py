"""The pages that a site lists, as plain records."""

from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import repeat, starmap
from typing import NamedTuple

from sitemapcore.addresses.states import ListedPages, listed_pages
from sitemapcore.engine.document import Document
from sitemapcore.engine.fileset import FileSet
from sitemapcore.findings import State
from sitemapcore.operations.requirements import require_readable
from sitemapcore.reading.elements import INDEX
from sitemapcore.rules.structure.links import ALTERNATE
from sitemapcore.rules.structure.schema import Part
from sitemapcore.rules.structure.vocabularies import DATES, IMAGE, URL, VIDEO
from sitemapcore.rules.view import Entries
from sitemapcore.values.urls import percent_encode

# The parts behind the fields of `Page`, in their order: those that are quoted, and those counted.
_TEXTS: tuple[Iterable[Part], ...] = DATES, [URL.parts["changefreq"]], [URL.parts["priority"]]
_COUNTED = IMAGE.parts["loc"], VIDEO.parts["title"], ALTERNATE


class Page(NamedTuple):
    """One entry of a sitemap. Its texts are decoded and trimmed, and None where it has none."""

    address: str
    lastmod: str | None
    changefreq: str | None
    priority: str | None
    images: int
    videos: int
    alternates: int
    file: str
    # These three are None without the site's pages, its host's rules or a recording.
    state: State | None = None
    # The HTTP status of the address, and the address at which it ends, where they are known.
    status: int | None = None
    ends_at: str | None = None


def first_texts(entries: Entries, *parts: Part) -> list[str | None]:
    """For each address, the first value of those parts in its entry."""
    values = entries.values(*parts)
    by_entry = dict(zip(values.entries[::-1], values.texts[::-1], strict=True))
    return list(map(by_entry.get, entries.addresses.entries))


def pages_in(entries: Entries, file: str, states: ListedPages | None = None) -> list[Page]:
    """The pages of one block of a file."""
    listed = entries.addresses
    texts = (first_texts(entries, *parts) for parts in _TEXTS)
    counters = (Counter(entries.values(part).entries) for part in _COUNTED)
    counts = (map(counter.get, listed.entries, repeat(0)) for counter in counters)
    rows = zip(listed.texts, *texts, *counts, repeat(file))
    if states is None:
        return list(starmap(Page, rows))
    pairs = zip(rows, states.outcomes_in(entries), strict=True)
    return [Page._make((*row, it.state, it.status, it.ends_at)) for row, it in pairs]


def site_pages(documents: Iterable[Document], states: ListedPages | None = None) -> Iterator[Page]:
    """The pages in file order. An index lists sitemaps and not pages, so it is skipped."""
    for document in documents:
        if document.format is not INDEX:
            for entries in document.view.entries:
                yield from pages_in(entries, document.name, states)
        if document.is_compressed:
            document.compress()


def pages_with_states(files: FileSet) -> Iterator[Page]:
    """The pages of a checked site, with their states. Refuses an unreadable sitemap."""
    require_readable(files)
    return site_pages(files.documents.values(), listed_pages(files))


def one_line(address: str) -> str:
    """Percent-encodes what would break the line or steer a terminal."""
    if address.isprintable():
        return address
    return "".join(char if char.isprintable() else percent_encode(char) for char in address)
