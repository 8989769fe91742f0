"""Compares two releases: which pages were removed, added, moved or given a new date."""

import re
from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from contextlib import ExitStack, suppress
from datetime import datetime
from itertools import compress, count, filterfalse, repeat
from operator import is_
from typing import Literal, NamedTuple, TypeAlias, get_args

from sitemapcore.engine.document import Document
from sitemapcore.engine.fileset import FileSet, Options
from sitemapcore.findings import ERROR
from sitemapcore.hosting.build import NO_BUILD
from sitemapcore.hosting.listings import Links
from sitemapcore.hosting.providers import HostName
from sitemapcore.operations.refusal import Refusal, require_readable
from sitemapcore.patterns import pattern
from sitemapcore.reading.elements import INDEX
from sitemapcore.rules.across.duplicates import likenesses
from sitemapcore.rules.across.registry import Setting
from sitemapcore.rules.across.settings import listing_of
from sitemapcore.rules.structure.vocabularies import DATES
from sitemapcore.site.address_lists import Reason, read_lists
from sitemapcore.site.list_files import holds_lists
from sitemapcore.site.loose_addresses import page_of
from sitemapcore.site.members import Folder, Member, from_bytes
from sitemapcore.site.opening import Given, inputs_of, open_inputs, read_sitemaps
from sitemapcore.site.pages import first_texts
from sitemapcore.site.relaunch import Ending, Fate, Relaunch
from sitemapcore.syntax.columns import as_column
from sitemapcore.syntax.urls import Url, origin_of

Kind: TypeAlias = Literal["removed", "added", "moved", "changed"]
KINDS: tuple[Kind, ...] = get_args(Kind)

_ORIGIN = pattern(r"https?://[^/]*")
# Matches addresses that are already canonical, as most are. It saves parsing them, which is slow.
_CANONICAL = pattern(r"https?://[a-z0-9.-]++(?:/(?!\.)[\w.~?@:!$&'()*+,;=-]*+)++", re.ASCII)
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
    # For a list: how many of its rows gave no page. It is None for sitemaps.
    left_out: Counter[Reason] | None = None
    # What the rules across files know of each sitemap, if the host's answers are among that.
    settings: Sequence[Setting] = ()

    @property
    def home(self) -> str:
        return next((f"{origin_of(key)}/" for key in self.keys if key.startswith("http")), "")


class Change(NamedTuple):
    """One page that differs between the releases."""

    kind: Kind
    # As the new side writes it, or the old side for a removed page.
    address: str
    moved_from: str | None = None
    old_lastmod: str | None = None
    lastmod: str | None = None
    # Where the old address of a removed or moved page leads, if the new side shows that.
    ending: Ending | None = None

    @property
    def old_address(self) -> str:
        return self.moved_from or self.address


class Comparison(NamedTuple):
    """Two releases and the changes between them."""

    old: Side
    new: Side
    # By kind, and then in file order.
    changes: list[Change]
    # How many addresses both sides have.
    shared: int
    counts: Counter[Kind]
    # Whether the new side shows what its host answers, and then the changes that have an ending,
    # in the order of the old side.
    followed: list[Change] | None

    def with_fate(self, fate: Fate) -> list[Change]:
        return [c for c in self.followed or () if c.ending and c.ending.fate == fate]

    @property
    def redates_all(self) -> bool:
        """Whether nearly all dates changed, as when a generator writes the time of the build."""
        return self.shared >= _FEW_DATES and self.counts["changed"] >= 0.9 * self.shared


def open_sides(old: Given | bytes, new: Given | bytes, host: HostName | None) -> tuple[Side, Side]:
    """Bytes are the content of one file."""
    with ExitStack() as stack:
        before, after = (
            [from_bytes(name, given)]
            if isinstance(given, bytes)
            else stack.enter_context(inputs_of(given))
            for given, name in ((old, "old"), (new, "new"))
        )
        before, after = _rereadable(before), _rereadable(after)
        # A list may hold mere paths, which the other side's address completes.
        if holds_lists(after):
            first = side_of(before, "", "old")
            return first, side_of(after, first.home, "new")
        files = open_inputs(after, Options(host=host))
        for document in files.documents.values():
            document.work()
        if files.build:
            files.work()
        second = side_of_files(files, _name_of(after, "new"))
        return side_of(before, second.home, "old"), second


def _rereadable(inputs: Sequence[Folder | Member]) -> list[Folder | Member]:
    return [Folder(f.name, [*f.members]) if isinstance(f, Folder) else f for f in inputs]


def _name_of(inputs: Sequence[Folder | Member], otherwise: str) -> str:
    return ", ".join(file.name for file in inputs) or otherwise


def side_of(inputs: Sequence[Folder | Member], home: str, unnamed: str = "") -> Side:
    """Lists or sitemaps, but not the pages beside them. `home` completes the paths in a list."""
    name = _name_of(inputs, unnamed)
    if not holds_lists(inputs):
        return side_of_files(read_sitemaps(inputs), name)
    addresses, dates, column, left_out, _ = read_lists(inputs, home)
    return Side(name, list(map(_key, addresses)), addresses, dates, column, left_out=left_out)


def side_of_files(files: FileSet, name: str) -> Side:
    """Refuses a site that lacks a sitemap, whose pages would all seem removed or added."""
    documents, build = files.documents.values(), files.build or NO_BUILD
    listings = {document: listing_of(document.view) for document in documents}
    links, side, dates = Links(listings, {}, build.without_folders), Side(name, [], [], None), []
    for document in documents:
        require_readable(document)
        if document.name in build.responses and not document.length:
            raise Refusal("unreadable", file=document.name)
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
    return side._replace(
        dates=dates if has_dates else None, damaged=damaged, settings=[*files.settings.values()]
    )


def _is_damaged(document: Document) -> bool:
    rules = {faults.rule for block in document.blocks for faults in block.faults}
    return any(rule.severity == ERROR and rule.id.startswith("xml-") for rule in rules)


def _key(address: str) -> str:
    return address if _CANONICAL.fullmatch(address) else Url(address).canonical or address


def compare(old: Side, new: Side, ignore_host: bool = False) -> Comparison:
    """An address that is listed twice counts once, with its last entry."""
    has_list = old.left_out is not None or new.left_out is not None
    old_keys, new_keys = (_comparable(side.keys, has_list, ignore_host) for side in (old, new))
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
    relaunch = Relaunch(new.settings, set(new.keys) if new.settings else set())
    left = sorted([*gone.values(), *(was for was, _ in moves)])
    endings = {at: relaunch.follow(old.keys[at], ignore_host) for at in left if relaunch}
    removed = {
        at: Change("removed", old.addresses[at], None, old_dates[at], None, endings.get(at))
        for at in gone.values()
    }
    moved = {
        was: Change(
            "moved",
            new.addresses[now],
            old.addresses[was],
            old_dates[was],
            new_dates[now],
            endings.get(was),
        )
        for was, now in moves
    }
    changes = [*removed.values()]
    changes += [Change("added", new.addresses[at], lastmod=new_dates[at]) for at in come.values()]
    changes += moved.values()
    changes += [
        Change("changed", new.addresses[now], None, old_dates[was], new_dates[now])
        for was, now in redated.items()
    ]
    counts = Counter(change.kind for change in changes)
    followed = [removed.get(at) or moved[at] for at in left] if relaunch else None
    return Comparison(old, new, changes, len(kept) - (None in kept), counts, followed)


def _comparable(keys: list[str], as_pages: bool, as_paths: bool) -> list[str]:
    """A list has lost its fragments and tracking parameters, so the other side must too."""
    keys = list(map(page_of, keys)) if as_pages else keys
    return list(map(_ORIGIN.sub, repeat(""), keys, repeat(1))) if as_paths else keys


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
