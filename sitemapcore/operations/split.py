"""Cuts a file that is over a limit into files within the limits, and an index of them."""

import gzip
from collections.abc import Iterable, Iterator
from typing import NamedTuple
from urllib.parse import quote

from sitemapcore.engine.document import Document
from sitemapcore.engine.fileset import is_address
from sitemapcore.engine.guard import read_values
from sitemapcore.engine.ledger import Ledger
from sitemapcore.engine.parsed_block import ParsedBlock
from sitemapcore.engine.storage import Positions
from sitemapcore.limits import MAX_BYTES, MAX_ENTRIES, MAX_NEWS
from sitemapcore.operations.requirements import require_well_formed
from sitemapcore.patterns import pattern
from sitemapcore.reading.characters import escape
from sitemapcore.reading.elements import ATOM, INDEX, RSS, SITEMAP, TEXT, Format
from sitemapcore.reading.namespaces import SITEMAP_URI
from sitemapcore.refusal import Refusal
from sitemapcore.rules.registry import Setting
from sitemapcore.rules.structure.schema import Topic
from sitemapcore.rules.view import Entries
from sitemapcore.values.urls import Url, folder_of, origin_of

_DECLARATION = '<?xml version="1.0" encoding="UTF-8"?>'
# Captures processing instructions, such as the style sheet line. It skips comments and the
# XML declaration.
_INSTRUCTION = pattern(r"(?s)<!--.*?-->|<\?xml\s.*?\?>|(<\?.*?\?>)")
# A dot alone does not show a file, since folders have names such as `v1.2` and `three.js`.
_FILE_ENDING = pattern(r"(?i)\.(?:xml|gz|txt|[sx]?html?|php|phtml|aspx?|jsp|cfm|cgi)$")


class Split(NamedTuple):
    """The files that a split produces, and the folder in which they are to be published."""

    # The content of each file, by name.
    files: dict[str, bytes]
    folder: str
    # How many addresses a sitemap in that folder may not list.
    out_of_scope: int
    # The addresses of the parts, without that of the index.
    addresses: list[str]

    @property
    def to_submit(self) -> list[str]:
        """The addresses that robots.txt and the consoles should name in place of the old file."""
        published = [self.folder + quote(name) for name in self.files]
        return [address for address in published if address not in self.addresses] or published


def split(
    document: Document,
    ledger: Ledger,
    base_url: str,
    packed: bool,
    stem: str = "sitemap",
    has_index: bool = True,
    setting: Setting | None = None,
) -> Split:
    """Cuts a file into parts whose names start with `stem`, and adds their index.

    An index is cut into several indexes, and gets no index of them, since none may list another.
    `setting` is that of the file, which the parts take over.
    """
    require_well_formed(document, ledger)
    folder, file = base_folder(base_url), document.view
    if document.format in (RSS, ATOM):
        raise Refusal("feed")
    if not document.entries:
        raise Refusal("no-entries")
    is_index = document.format is INDEX
    start = f"{stem}-index" if is_index and "index" not in stem else stem
    suffix = (".txt" if document.format is TEXT else ".xml") + (".gz" if packed else "")
    files = {
        f"{start}-{number}{suffix}": gzip.compress(part, 6, mtime=0) if packed else part
        for number, part in enumerate(_parts(document), 1)
    }
    addresses = [folder + quote(name) for name in files]
    if has_index and not is_index:
        files[f"{stem}-index.xml"] = sitemap_text(INDEX, addresses).encode()
    scope = _scope(folder, setting or Setting(), is_index)
    return Split(files, folder, sum(file.by_block(_outside, scope)), addresses)


def _scope(folder: str, setting: Setting, is_index: bool) -> str:
    """What each address must start with, for a check of the parts to pass it."""
    if setting.cross_submitted:
        return ""
    # A sitemap that robots.txt names may list anything on that host.
    is_named = setting.publication and setting.publication.is_named
    return f"{origin_of(folder)}/" if is_named and not is_index else folder


def _outside(entries: Entries, scope: str) -> int:
    return sum(not page.startswith(scope) for page in entries.addresses.meanings if page)


def base_folder(base_url: str) -> str:
    """The folder that an address names, or that holds the page or sitemap that it names."""
    url = Url(base_url.strip())
    if not is_address(url.text):
        raise Refusal("address", url=base_url)
    if url.query or url.fragment:
        raise Refusal("address.query", url=base_url)
    names_a_file = _FILE_ENDING.search(url.path)
    return folder_of(url.canonical) if names_a_file else url.canonical.removesuffix("/") + "/"


def _parts(document: Document) -> Iterator[bytes]:
    """The content of each part, filled with entries up to the first limit that it reaches."""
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
    [(name, root)] = document.view.marked(Topic.ROOT).items()
    (start, end), newline = next(root.extents()), document.newline
    prolog = _INSTRUCTION.findall(document.positions.text(0, start))
    head = newline.join([_DECLARATION, *filter(None, prolog), document.positions.text(start, end)])
    return head.encode(), f"{newline}</{name}>{newline}".encode()


def _entries(document: Document) -> Iterator[tuple[bytes, bool]]:
    """Each entry as it is written, and whether it is a news article."""
    for block, base in zip(document.blocks, document.positions.starts, strict=True):
        parsed, articles = block.markup.parsed, block.entries.marked(Topic.ARTICLE)
        if document.format is not TEXT:
            _require_only_entries(parsed, base, document.positions)
        for number, (start, end) in enumerate(parsed.entry_spans):
            yield parsed.text[start:end].encode(errors="surrogatepass"), number in articles


def _require_only_entries(block: ParsedBlock, base: int, positions: Positions) -> None:
    """Only entries that stand directly in the root are copied, so no address may be elsewhere."""
    for region in block.regions:
        if len((region.parsed[-1].after if region.parsed else region.state).open) > 1:
            raise Refusal("wrapped")
    for piece in (piece for piece in block.pieces if piece.parsed):
        text = block.text[piece.start : block.converter(piece)(piece.parsed[0].length)]
        for value in read_values(text, piece.state):
            if not value.in_entry and (value.what == "entry" or Url(value.text).is_web):
                line, _ = positions.line_and_column(base + piece.start + text.find(value.text))
                raise Refusal("outside-entries", address=value.text, line=line)


def sitemap_text(format: Format, addresses: Iterable[str]) -> str:
    """A sitemap or an index of nothing but addresses."""
    entry, root = format.entry, format.root
    lines = "".join(f"  <{entry}><loc>{escape(url)}</loc></{entry}>\n" for url in addresses)
    return f'{_DECLARATION}\n<{root} xmlns="{SITEMAP_URI}">\n{lines}</{root}>\n'


def within_limits(addresses: Iterable[str]) -> list[list[str]]:
    """Divides canonical addresses among as few sitemaps as `sitemap_text` needs."""
    frame = len(sitemap_text(SITEMAP, []))
    parts: list[list[str]] = [[]]
    size = 0
    for address in addresses:
        length = len(sitemap_text(SITEMAP, [address])) - frame
        if len(parts[-1]) == MAX_ENTRIES or frame + size + length > MAX_BYTES:
            parts.append([])
            size = 0
        parts[-1].append(address)
        size += length
    return parts
