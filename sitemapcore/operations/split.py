"""Cuts a file that is over a limit into files within the limits, and an index of them."""

import gzip
from collections.abc import Iterator

from sitemapcore.engine.document import Document
from sitemapcore.engine.fileset import is_address
from sitemapcore.engine.ledger import Ledger
from sitemapcore.engine.summary import summarise
from sitemapcore.limits import MAX_BYTES, MAX_ENTRIES, MAX_NEWS
from sitemapcore.operations.refusal import Refusal, require_well_formed
from sitemapcore.reading.characters import escape
from sitemapcore.reading.model import ATOM, INDEX, RSS, TEXT
from sitemapcore.reading.namespaces import SITEMAP_URI
from sitemapcore.syntax.urls import Url, folder_of

INDEX_NAME = "sitemap-index.xml"
_DECLARATION = '<?xml version="1.0" encoding="UTF-8"?>'


def split(document: Document, ledger: Ledger, base_url: str, packed: bool) -> dict[str, bytes]:
    """The new files by name. An index yields several indexes, since none may list another."""
    require_well_formed(document, ledger)
    folder = _folder(base_url)
    if document.format in (RSS, ATOM):
        raise Refusal("feed")
    if not document.entries:
        raise Refusal("no-entries")
    stem = "sitemap-index" if document.format is INDEX else "sitemap"
    suffix = (".txt" if document.format is TEXT else ".xml") + (".gz" if packed else "")
    files = {
        f"{stem}-{number}{suffix}": gzip.compress(part, 6, mtime=0) if packed else part
        for number, part in enumerate(_parts(document), 1)
    }
    if document.format is not INDEX:
        files[INDEX_NAME] = _index([folder + name for name in files])
    return files


def _folder(base_url: str) -> str:
    url = Url(base_url.strip())
    if not is_address(url.text) or url.query or url.fragment:
        raise Refusal("address", url=base_url)
    names_a_file = url.path.endswith((".xml", ".gz", ".txt"))
    return folder_of(url.canonical) if names_a_file else url.canonical.removesuffix("/") + "/"


def _parts(document: Document) -> Iterator[bytes]:
    head, tail = _frame(document)
    room = MAX_BYTES - len(head) - len(tail)
    entries: list[bytes] = []
    size = articles = 0
    for entry, news in _entries(document):
        if len(entry) > room:
            raise Refusal("huge-entry")
        if len(entries) == MAX_ENTRIES or size + len(entry) > room or articles + news > MAX_NEWS:
            yield b"".join([head, *entries, tail])
            entries, size, articles = [], 0, 0
        entries.append(entry)
        size, articles = size + len(entry), articles + news
    yield b"".join([head, *entries, tail])


def _frame(document: Document) -> tuple[bytes, bytes]:
    """What stands before and after the entries. The root's tag brings all its namespaces."""
    if document.format is TEXT:
        return b"", b""
    [(name, root)] = summarise(document).marked("root").items()
    tag, newline = document.positions.text(*next(root.extents())), document.newline
    return f"{_DECLARATION}{newline}{tag}".encode(), f"{newline}</{name}>{newline}".encode()


def _entries(document: Document) -> Iterator[tuple[bytes, int]]:
    """Each entry as it is written, and its number of news articles."""
    for block in document.blocks:
        if any(len(plan.after.open) > 1 for plan in block.uses):
            raise Refusal("wrapped")
        articles = {plan: sum(m.topic == "article" for m in plan.marks) for plan in block.uses}
        for piece, (start, end) in block.entry_spans():
            entry = block.text[start:end].encode(errors="surrogatepass")
            yield entry, min(articles[block.plans[piece]], MAX_NEWS)


def _index(addresses: list[str]) -> bytes:
    lines = (f"  <sitemap><loc>{escape(address)}</loc></sitemap>\n" for address in addresses)
    root = f'<sitemapindex xmlns="{SITEMAP_URI}">\n{"".join(lines)}</sitemapindex>'
    return f"{_DECLARATION}\n{root}\n".encode()
