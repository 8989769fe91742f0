"""Compares two releases: which pages were removed, added, moved or given a new date."""

import re
from collections import Counter
from collections.abc import Collection, Iterator, Mapping, Sequence
from contextlib import suppress
from datetime import datetime
from itertools import compress, count, filterfalse, repeat
from operator import is_
from typing import Literal, NamedTuple, TypeAlias, get_args

from sitemapcore.engine.document import Document
from sitemapcore.engine.fileset import FileSet
from sitemapcore.findings import ERROR
from sitemapcore.hosting.build import NO_BUILD
from sitemapcore.hosting.listings import Links
from sitemapcore.operations.refusal import Refusal, require_readable
from sitemapcore.patterns import pattern
from sitemapcore.reading.elements import INDEX
from sitemapcore.reading.faults import NOT_UTF8
from sitemapcore.reading.source import load
from sitemapcore.rules.across.duplicates import likenesses
from sitemapcore.rules.across.settings import listing_of
from sitemapcore.rules.structure.vocabularies import DATES
from sitemapcore.site.address_lists import read_list
from sitemapcore.site.archives import is_archive
from sitemapcore.site.members import Folder, Member, from_bytes
from sitemapcore.site.opening import inputs_of, read_sitemaps
from sitemapcore.site.pages import first_texts
from sitemapcore.syntax.columns import as_column
from sitemapcore.syntax.urls import Url

Kind: TypeAlias = Literal["removed", "added", "moved", "changed"]
KINDS: tuple[Kind, ...] = get_args(Kind)

_ORIGIN = pattern(r"https?://[^/]*")
# Matches addresses that are already canonical, as most are. It saves parsing them, which is slow.
_CANONICAL = pattern(r"https?://[a-z0-9.-]++(?:/(?!\.)[\w.~?@:!$&'()*+,;=-]*+)++", re.ASCII)
_MARKUP = pattern(r"\A[\s\ufeff]*<|<\?xml |<urlset")
_HEAD = 4_096
_FEW_DATES = 10


class Side(NamedTuple):
    """The pages of one release, the old or the new."""

    name: str
    # For each page: its address in canonical form and as written, and its date.
    keys: list[str]
    addresses: list[str]
    dates: list[str | None] | None
    # The column that was taken from a table in which another could have been meant.
    column: str = ""
    # The names of its files that are not well-formed.
    damaged: tuple[str, ...] = ()


class Change(NamedTuple):
    """One page that differs between the releases."""

    kind: Kind
    # As the new side writes it, or the old side for a removed page.
    address: str
    moved_from: str | None = None
    old_lastmod: str | None = None
    lastmod: str | None = None


class Comparison(NamedTuple):
    """Two releases and the changes between them."""

    old: Side
    new: Side
    # By kind, and then in file order.
    changes: list[Change]
    # How many addresses both sides have.
    shared: int
    counts: Counter[Kind]

    @property
    def redates_all(self) -> bool:
        """Whether nearly all dates changed, as when a generator writes the time of the build."""
        return self.shared >= _FEW_DATES and self.counts["changed"] >= 0.9 * self.shared


def open_side(source: str | Mapping[str, bytes] | bytes, name: str) -> Side:
    """Reads a release from a path, the files of a folder by name, or the content of one file."""
    if isinstance(source, bytes):
        return side_of([from_bytes(name, source)], name)
    with inputs_of([source] if isinstance(source, str) else source) as inputs:
        return side_of(inputs, name)


def side_of(inputs: Sequence[Folder | Member], name: str) -> Side:
    """One file without markup is read as a list of addresses, and anything else as a site."""
    file, *others = inputs
    if others or isinstance(file, Folder) or is_archive(file):
        return side_of_site(read_sitemaps(inputs), name)
    source = load(file.content(), name)
    if source.flaw and source.flaw.rule is not NOT_UTF8:
        raise Refusal("no-list", file=name)
    if not _MARKUP.search(source.text, 0, _HEAD):
        addresses, dates, column = read_list(source.text, name)
        return Side(name, list(map(_key, addresses)), addresses, dates, column)
    document = FileSet().open(name, name, source)
    document.work()
    return side_of_site([document], name)


def side_of_site(documents: Sequence[Document], name: str) -> Side:
    """Refuses a site that lacks a sitemap, whose pages would all seem removed or added."""
    listings = {document: listing_of(document.view) for document in documents}
    links, side, dates = Links(listings, {}, NO_BUILD), Side(name, [], [], None), []
    for document in documents:
        require_readable(document)
        if document.format is INDEX:
            children = links.children.get(document, {})
            if not children or not all(map(children.get, listings[document].addresses or ())):
                raise Refusal("children", file=document.name)
            continue
        for entries in document.view.entries:
            pages = entries.addresses
            pairs = zip(pages.meanings, pages.texts, strict=True)
            side.keys.extend(
                pages.meanings if all(pages.meanings) else (a or _key(b) for a, b in pairs)
            )
            side.addresses.extend(pages.texts)
            dates += first_texts(entries, *DATES)
    has_dates = any(document.format.kind not in ("text", "index") for document in documents)
    damaged = tuple(document.name for document in documents if _is_damaged(document))
    return side._replace(dates=dates if has_dates else None, damaged=damaged)


def _is_damaged(document: Document) -> bool:
    rules = {faults.rule for block in document.blocks for faults in block.faults}
    return any(rule.severity == ERROR and rule.id.startswith("xml-") for rule in rules)


def _key(address: str) -> str:
    return address if _CANONICAL.fullmatch(address) else Url(address).canonical or address


def compare(old: Side, new: Side, ignore_host: bool = False) -> Comparison:
    """An address that is listed twice counts once, with its last entry."""
    old_keys, new_keys = (_paths(side.keys) if ignore_host else side.keys for side in (old, new))
    before = dict(zip(old_keys, count()))
    # For each new entry, the index of the old entry with the same address, or None.
    places = list(map(before.get, new_keys))
    kept = set(places)
    gone = {old_keys[at]: at for at in filterfalse(kept.__contains__, before.values())}
    come = {new_keys[at]: at for at in compress(count(), map(is_, places, repeat(None)))}
    moves = [(gone.pop(was), come.pop(now)) for was, now in _moves([*gone], [*come])]
    old_dates, new_dates = (side.dates or [None] * len(side.keys) for side in (old, new))
    pairs = dict(zip(places, count())) if old.dates and new.dates else {}
    redated = {
        was: now
        for was, now in pairs.items()
        if was is not None
        and old_dates[was] != new_dates[now]
        and _moment(old_dates[was]) != _moment(new_dates[now])
    }
    changes = [Change("removed", old.addresses[at], None, old_dates[at]) for at in gone.values()]
    changes += [Change("added", new.addresses[at], lastmod=new_dates[at]) for at in come.values()]
    changes += [
        Change("moved", new.addresses[now], old.addresses[was], old_dates[was], new_dates[now])
        for was, now in moves
    ]
    changes += [
        Change("changed", new.addresses[now], None, old_dates[was], new_dates[now])
        for was, now in redated.items()
    ]
    counts = Counter(change.kind for change in changes)
    return Comparison(old, new, changes, len(kept) - (None in kept), counts)


def _paths(keys: list[str]) -> list[str]:
    return list(map(_ORIGIN.sub, repeat(""), keys, repeat(1)))


def _moves(gone: Collection[str], come: Collection[str]) -> Iterator[tuple[str, str]]:
    """Pairs that differ only in scheme, `www`, letter case, a last slash or `index.html`."""
    if not (gone and come):
        return
    alike = (
        likenesses(as_column(key.replace("\0", "").lower() for key in keys))
        for keys in (gone, come)
    )
    old, new = alike
    free = dict(zip(new, come, strict=True))
    for key, likeness in zip(gone, old, strict=True):
        if likeness in free:
            yield key, free.pop(likeness)


def _moment(date: str | None) -> object:
    """A value that is equal for two ways of writing the same time."""
    with suppress(ValueError):
        return datetime.fromisoformat(date or "")
    return date or None
