"""Compares two releases: which pages were removed, added, moved or given a new date."""

import re
from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from contextlib import ExitStack, suppress
from datetime import datetime
from itertools import chain, compress, count, filterfalse, repeat
from operator import eq
from typing import Literal, NamedTuple, TypeAlias

from sitemapcore.addresses.pages import first_texts
from sitemapcore.compare.proposals import with_proposals
from sitemapcore.compare.relaunch import Ending, Fate, Relaunch
from sitemapcore.engine.fileset import FileSet, Options
from sitemapcore.engine.listings import indexes_lacking_sitemaps
from sitemapcore.hosts import HostName
from sitemapcore.inputs.lists.address_lists import Omission, read_lists
from sitemapcore.inputs.lists.list_files import holds_lists
from sitemapcore.inputs.lists.loose_addresses import page_of
from sitemapcore.inputs.members import Folder, Member, from_bytes
from sitemapcore.inputs.opening import Given, inputs_of, open_inputs, read_sitemaps
from sitemapcore.operations.requirements import require_deployable, require_readable
from sitemapcore.patterns import pattern
from sitemapcore.reading.elements import INDEX
from sitemapcore.refusal import Refusal
from sitemapcore.rules.sitemap.duplicates import likenesses
from sitemapcore.rules.structure.vocabularies import DATES
from sitemapcore.site.build import NO_BUILD
from sitemapcore.site.states import Crawl
from sitemapcore.values.columns import as_column
from sitemapcore.values.urls import Url, origin_of, path_matches

# An unchanged entry counts as a change only if its address is no longer indexable as it is.
ChangeKind: TypeAlias = Literal["removed", "added", "moved", "changed", "unchanged"]
KINDS: tuple[ChangeKind, ...] = ("removed", "added", "moved", "changed")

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
    # For a list: how many of its rows gave no page. It is None for sitemaps.
    left_out: Counter[Omission] | None = None
    # For each sitemap that came with pages, a host's rules or a recording: its site.
    crawls: Sequence[Crawl] = ()

    @property
    def home(self) -> str:
        """The site's address, which completes the paths in a list on the other side."""
        known = chain((crawl.site.base for crawl in self.crawls), self.keys)
        return next((f"{origin_of(key)}/" for key in known if key.startswith("http")), "")


class PageChange(NamedTuple):
    """One page that differs between the releases, or whose old address does not hold."""

    kind: ChangeKind
    # As the new side writes it, or the old side for a removed page.
    address: str
    # As the old side writes it. An added page has none.
    old_address: str = ""
    old_lastmod: str | None = None
    lastmod: str | None = None
    # Where the old address leads, if the new side shows that and does not keep it as it is.
    ending: Ending | None = None

    @property
    def moved_from(self) -> str | None:
        return self.old_address if self.kind == "moved" else None


class Comparison(NamedTuple):
    """Two releases and the changes between them. Ignored addresses are only counted."""

    old: Side
    new: Side
    # By kind, and then in file order.
    changes: list[PageChange]
    counts: Counter[ChangeKind]
    # How many old addresses there are, and how many of them the new side lists too.
    total: int
    shared: int
    ignored: int
    # None unless the new side shows what its host answers.
    relaunch: Relaunch | None
    # Where each old address leads, by its old spelling and in the old order.
    endings: dict[str, Ending]

    def with_fate(self, fate: Fate) -> dict[str, Ending]:
        """The old addresses that have this fate, each with its ending."""
        return {address: it for address, it in self.endings.items() if it.fate == fate}

    @property
    def redates_all(self) -> bool:
        """Whether nearly all dates changed, as when a generator writes the time of the build."""
        return self.shared >= _FEW_DATES and self.counts["changed"] >= 0.9 * self.shared


def open_sides(old: Given | bytes, new: Given | bytes, host: HostName | None) -> tuple[Side, Side]:
    """Reads the old and the new release. Bytes are the content of one file."""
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
    """The inputs with each folder's files in a list, so that they can be gone through twice."""
    return [Folder(f.name, [*f.members]) if isinstance(f, Folder) else f for f in inputs]


def _name_of(inputs: Sequence[Folder | Member], otherwise: str) -> str:
    return ", ".join(file.name for file in inputs) or otherwise


def side_of(inputs: Sequence[Folder | Member], home: str, unnamed: str = "") -> Side:
    """Reads a release from lists or sitemaps, without its pages. `home` completes listed paths."""
    name = _name_of(inputs, unnamed)
    if not holds_lists(inputs):
        return side_of_files(read_sitemaps(inputs), name)
    addresses, dates, column, left_out, _ = read_lists(inputs, home)
    return Side(name, list(map(_key, addresses)), addresses, dates, column, left_out=left_out)


def side_of_files(files: FileSet, name: str) -> Side:
    """The release in some open files.

    It refuses an index with a sitemap that is not open, whose pages would all seem removed or
    added.
    """
    documents, build = files.documents.values(), files.build or NO_BUILD
    lacking = indexes_lacking_sitemaps(files)
    side = Side(name, [], [], None)
    dates: list[str | None] = []
    require_readable(files)
    for document in documents:
        if document.name in build.responses and not document.length:
            raise Refusal("unreadable", file=document.name)
        if document in lacking:
            raise Refusal("children", file=document.name)
        if document.format is INDEX:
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
    crawls = [setting.crawl for setting in files.settings.values() if setting.crawl]
    for crawl in crawls:
        require_deployable(crawl.site)
    return side._replace(dates=dates if has_dates else None, crawls=crawls)


def _key(address: str) -> str:
    """The address in canonical form or, if it is not valid, as it is written."""
    return address if _CANONICAL.fullmatch(address) else Url(address).canonical or address


class _Pairing(NamedTuple):
    """The entries of the two sides, by their indexes. A pair has the old one first."""

    # For each distinct old address, its entry.
    old: Collection[int]
    removed: Collection[int]
    added: Collection[int]
    moved: dict[int, int]
    shared: dict[int, int]


def compare(
    old: Side, new: Side, ignore_host: bool = False, ignore: Collection[str] = ()
) -> Comparison:
    """Compares two releases. `ignore` has patterns for the paths of old addresses to leave out."""
    pairing = _paired(old, new, ignore_host)
    ignored = {at for at in pairing.old if ignore and path_matches(old.keys[at], ignore)}
    if ignored:
        pairing = _without(pairing, ignored)
    relaunch = Relaunch(new.crawls, new.keys, ignore_host) if new.crawls else None
    endings: dict[int, Ending] = {}
    if relaunch:
        found = relaunch.follow([_if_valid(old.keys[at]) for at in pairing.old])
        endings = dict(zip(pairing.old, with_proposals(found, relaunch), strict=True))
    changes = list(_changes(old, new, pairing, endings))
    return Comparison(
        old,
        new,
        changes,
        counts=Counter(change.kind for change in changes),
        total=len(pairing.old),
        shared=len(pairing.shared),
        ignored=len(ignored),
        relaunch=relaunch,
        endings={old.addresses[at]: ending for at, ending in endings.items()},
    )


def _paired(old: Side, new: Side, ignore_host: bool) -> _Pairing:
    """Pairs the old entries with the new. An address that is listed twice counts by its last."""
    has_list = old.left_out is not None or new.left_out is not None
    old_keys, new_keys = (_comparable(side.keys, has_list, ignore_host) for side in (old, new))
    before = dict(zip(old_keys, count()))
    # For each new entry, the index of the old entry with the same address, or -1.
    places = list(map(before.get, new_keys, repeat(-1)))
    shared = dict(zip(places, count()))
    shared.pop(-1, None)
    removed = {old_keys[at]: at for at in filterfalse(shared.__contains__, before.values())}
    added = {new_keys[at]: at for at in compress(count(), map(eq, places, repeat(-1)))}
    moved = {removed.pop(was): added.pop(now) for was, now in _moves([*removed], [*added])}
    return _Pairing(before.values(), removed.values(), added.values(), moved, shared)


def _without(pairing: _Pairing, ignored: set[int]) -> _Pairing:
    return pairing._replace(
        old=[at for at in pairing.old if at not in ignored],
        removed=[at for at in pairing.removed if at not in ignored],
        moved={was: now for was, now in pairing.moved.items() if was not in ignored},
        shared={was: now for was, now in pairing.shared.items() if was not in ignored},
    )


def _if_valid(key: str) -> str:
    """The address in canonical form, or "" if it is not valid."""
    return key if _CANONICAL.fullmatch(key) else Url(key).canonical


def _changes(
    old: Side, new: Side, pairing: _Pairing, endings: dict[int, Ending]
) -> Iterator[PageChange]:
    old_dates, new_dates = (side.dates or [None] * len(side.keys) for side in (old, new))
    told = {at: ending for at, ending in endings.items() if ending.fate != "kept"}
    shared = pairing.shared
    redated: dict[int, int] = {}
    if old.dates and new.dates:
        redated = {
            was: now
            for was, now in shared.items()
            # Comparing the texts first spares parsing most dates.
            if old_dates[was] != new_dates[now]
            and _moment(old_dates[was]) != _moment(new_dates[now])
        }
    unchanged = {was: shared[was] for was in told if was in shared and was not in redated}
    for at in pairing.removed:
        address = old.addresses[at]
        yield PageChange("removed", address, address, old_dates[at], None, told.get(at))
    for at in pairing.added:
        yield PageChange("added", new.addresses[at], lastmod=new_dates[at])
    pairs: dict[ChangeKind, dict[int, int]]
    pairs = {"moved": pairing.moved, "changed": redated, "unchanged": unchanged}
    for kind, its_pairs in pairs.items():
        for was, now in its_pairs.items():
            addresses = new.addresses[now], old.addresses[was]
            yield PageChange(kind, *addresses, old_dates[was], new_dates[now], told.get(was))


def _comparable(keys: list[str], as_pages: bool, as_paths: bool) -> list[str]:
    """The addresses in the form in which they are compared.

    `as_pages` drops fragments and tracking parameters, which a list has lost already. `as_paths`
    drops the scheme and the host.
    """
    keys = list(map(page_of, keys)) if as_pages else keys
    return list(map(_ORIGIN.sub, repeat(""), keys, repeat(1))) if as_paths else keys


def _moves(gone: Collection[str], come: Collection[str]) -> Iterator[tuple[str, str]]:
    """Pairs that differ only in scheme, `www`, letter case, a last slash or `index.html`."""
    if not (gone and come):
        return
    old, new = _likenesses(gone), _likenesses(come)
    free = dict(zip(new, come, strict=True))
    for key, likeness in zip(gone, old, strict=True):
        if likeness in free:
            yield key, free.pop(likeness)


def _likenesses(keys: Collection[str]) -> Sequence[str]:
    return likenesses(as_column(key.replace("\0", "").lower() for key in keys))


def _moment(date: str | None) -> object:
    """A value that is equal for two ways of writing the same time."""
    with suppress(ValueError):
        return datetime.fromisoformat(date or "")
    return date or None
