"""The same address twice, or nearly, and the suggestions that would lead to that."""

from collections import Counter
from collections.abc import Collection, Iterable, Mapping, Sequence
from functools import cached_property
from itertools import chain, compress, repeat
from operator import ne
from typing import NamedTuple, TypeAlias

from sitemapcore.findings import (
    INFO,
    REMOVE_ENTRY,
    WARNING,
    WHOLE,
    Fault,
    add_params,
    new_fault,
    rule,
)
from sitemapcore.patterns import pattern
from sitemapcore.rules.sitemap.origins import origins
from sitemapcore.rules.structure.feeds import MODIFIED, RSS_ITEM, UPDATED
from sitemapcore.rules.structure.links import LINK_ADDRESSES
from sitemapcore.rules.structure.schema import Part, Topic
from sitemapcore.rules.structure.vocabularies import IMAGE, NEWS, VIDEO
from sitemapcore.rules.view import Entries, ValueFault
from sitemapcore.values.columns import as_column, from_column

DUPLICATE = rule("loc-duplicate", WARNING)
DUPLICATE_WITH_MORE = DUPLICATE.variant("more")
NEAR_DUPLICATE = rule("loc-near-duplicate", WARNING)

_ORIGIN = pattern(r"\0[^/\0]*+/?/?[^/\0]*+")
_IN_FEEDS = RSS_ITEM.parts["link"], UPDATED, MODIFIED
# An entry with one of these adds something to a page that another sitemap may list too.
_SUPPLEMENTS = IMAGE.parts["loc"], VIDEO.parts["title"], NEWS.parts["title"], *_IN_FEEDS
# What an entry says about its alternates, images, videos and article.
_EXTRAS = (*LINK_ADDRESSES, *IMAGE.top.walk(), *VIDEO.top.walk(), *NEWS.top.walk())
_IGNORED = (
    ("\0https://", "\0"),
    ("\0http://", "\0"),
    ("\0www.", "\0"),
    ("/index.html\0", "\0"),
    ("/\0", "\0"),
)


# A fault that has a suggestion: the number of its address, its message, and where it starts.
SuggestionKey: TypeAlias = tuple[int, str, int]
# An entry: its block, and the number of its address.
_Place: TypeAlias = tuple[Entries, int]


class Proposals:
    """The addresses that the suggestions in one block would write. They never change."""

    def __init__(self, block: Entries, suggestions: list[ValueFault], addresses: list[str]) -> None:
        """`addresses` has the canonical form of the address that each suggestion writes."""
        self.block, self.suggestions, self.addresses = block, suggestions, addresses
        self.fingerprints = _of_paths(_ORIGIN.split(as_column(addresses)[:-1])[1:])
        own = dict(zip(block.addresses.numbers, block.cached(_fingerprints), strict=True))
        # An entry counts once for a fingerprint, also if its suggestion changes only the host.
        is_new = map(ne, self.fingerprints, [own[number] for number, _ in suggestions])
        self.new_fingerprints = list(compress(self.fingerprints, is_new))

    @cached_property
    def keys(self) -> list[SuggestionKey]:
        return [(number, fault.rule.message, fault.start) for number, fault in self.suggestions]


def likenesses(column: str) -> list[str]:
    """Each address of a NUL-separated column, without what near duplicates differ in."""
    for part, replacement in _IGNORED:
        column = column.replace(part, replacement)
    return from_column(column)


def _fingerprints(entries: Entries) -> Sequence[int]:
    """A number for each address, which is 0 if the address has an error.

    Equal and nearly equal addresses have the same number, and so have a few others.
    """
    listed, sites = entries.addresses, entries.cached(origins)
    if list(sites.values()) == [len(listed)]:
        return _of_paths(listed.joined[:-1].split(f"\0{next(iter(sites))}")[1:])
    return _of_paths(_ORIGIN.split(listed.joined[:-1])[1:])


def _of_paths(paths: list[str]) -> list[int]:
    # Stripping these letters is much quicker than looking for the endings.
    found = list(map(hash, map(str.rstrip, paths, repeat("/index.html"))))
    if 0 in found:
        # The empty string has the hash 0, which is reserved for an address with an error.
        found = [number or bool(path) for number, path in zip(found, paths, strict=True)]
    return found


def _details(entries: Entries) -> list[tuple[int, str, str]]:
    """The number, the canonical form and the likeness of each address."""
    listed = entries.addresses
    return list(zip(listed.numbers, listed.meanings, likenesses(listed.joined), strict=True))


def _by_number(entries: Entries) -> dict[int, str]:
    listed = entries.addresses
    return dict(zip(listed.numbers, listed.meanings, strict=True))


def _numbers_of(entries: Entries, chosen: Collection[int]) -> set[int]:
    """The numbers of the addresses in the chosen entries."""
    listed = entries.addresses
    return set(compress(listed.numbers, map(chosen.__contains__, listed.entries)))


def _supplements(entries: Entries) -> set[int]:
    return _numbers_of(entries, set(entries.values(*_SUPPLEMENTS).entries))


def _partly_known(entries: Entries) -> set[int]:
    """The entries that may hold more than the rules see: a feed's, and those with broken tags."""
    in_feed = entries.values(*_IN_FEEDS).entries
    return _numbers_of(entries, entries.marked(Topic.UNSURE_ENTRY).union(in_feed))


def _extras(entries: Entries) -> dict[int, set[tuple[Part, str, str]]]:
    """The part, language code and text of each extra, by the number of its entry's address."""
    if not entries.values(*_EXTRAS):
        return {}
    by_entry: dict[int, set[tuple[Part, str, str]]] = {}
    for part in _EXTRAS:
        values = entries.values(part)
        for entry, code, text in zip(values.entries, values.codes, values.texts, strict=True):
            by_entry.setdefault(entry, set()).add((part, code.lower(), text))
    listed = entries.addresses
    pairs = zip(listed.numbers, listed.entries, strict=True)
    return {number: by_entry[entry] for number, entry in pairs if entry in by_entry}


def _has_more(place: _Place, first: _Place) -> bool:
    """Whether an entry has an alternate, image, video or article that the first one lacks."""
    (block, number), (first_block, first_number) = place, first
    extras = block.cached(_extras).get(number)
    return extras is not None and not extras <= first_block.cached(_extras).get(first_number, set())


def _with_more_than_fields(entries: Entries) -> set[int]:
    return entries.cached(_partly_known).union(entries.cached(_extras))


def _is_spare(place: _Place, first: _Place) -> bool:
    """Whether an entry that repeats the first one can be removed without any loss."""
    block, number = place
    if number not in block.cached(_with_more_than_fields):
        return True
    return not (_has_more(place, first) or number in block.cached(_partly_known))


def _key(place: _Place) -> tuple[int, int]:
    """The pair of numbers by which a fault refers to the entry."""
    block, number = place
    return block.key, number


class Duplicates:
    """Counts fingerprints, and compares only the addresses whose fingerprint an edit touched."""

    def __init__(self) -> None:
        self._counts: Counter[int] = Counter()
        self._known: set[Entries] = set()
        self._proposals: set[Proposals] = set()
        self._by_value: dict[Entries, dict[int, Fault]] = {}
        self._by_proposal: dict[Proposals, dict[int, Fault]] = {}
        # These are the results. A block gets a new object whenever its result changes.
        self.faults: dict[Entries, list[ValueFault]] = {}
        # For each suggestion that would make a duplicate, its fault without that suggestion.
        self.withdrawn: dict[Entries, dict[SuggestionKey, Fault]] = {}

    def check(
        self, files: Sequence[Sequence[Entries]], proposals: Mapping[Entries, Proposals]
    ) -> None:
        blocks = set(chain.from_iterable(files))
        proposed = {proposals[block] for block in blocks.intersection(proposals)}
        if not (touched := self._recount(blocks, proposed)):
            return
        in_site = _Firsts()
        scopes = [_Scope(_Firsts() if len(files) > 1 else in_site, in_site) for _ in files]
        for file, scope in zip(files, scopes, strict=True):
            for block in file:
                if not touched.isdisjoint(block.cached(_fingerprints)):
                    self._compare(block, touched, scope)
        # A suggestion yields to every address that is listed, even further down.
        for file, scope in zip(files, scopes, strict=True):
            for of_block in map(proposals.get, file):
                if of_block and not touched.isdisjoint(of_block.fingerprints):
                    self._vet(of_block, touched, scope)

    def _recount(self, blocks: set[Entries], proposals: set[Proposals]) -> set[int]:
        """Updates the counts. Returns the shared fingerprints among those that came or went."""
        touched: set[int] = set()
        for gone in self._proposals - proposals:
            self._by_proposal.pop(gone, None)
            self.withdrawn.pop(gone.block, None)
            touched.update(self._shared(gone.fingerprints))
            self._subtract(gone.new_fingerprints)
        for block in self._known - blocks:
            self._by_value.pop(block, None)
            self.faults.pop(block, None)
            touched.update(self._subtract(block.cached(_fingerprints)))
        for block in blocks - self._known:
            added, before = list(filter(None, block.cached(_fingerprints))), len(self._counts)
            self._counts.update(added)
            if len(self._counts) - before < len(added):
                touched.update(self._shared(added))
        for new in proposals - self._proposals:
            self._counts.update(filter(None, new.new_fingerprints))
            touched.update(self._shared(new.fingerprints))
        self._known, self._proposals = blocks, proposals
        return touched

    def _subtract(self, fingerprints: Iterable[int]) -> list[int]:
        """Counts each fingerprint once less. Returns those that other entries still have."""
        counts, left = self._counts, []
        for fingerprint in filter(None, fingerprints):
            if others := counts.pop(fingerprint) - 1:
                counts[fingerprint] = others
                left.append(fingerprint)
        return left

    def _shared(self, fingerprints: Iterable[int]) -> list[int]:
        counts = self._counts
        return [fingerprint for fingerprint in fingerprints if counts[fingerprint] > 1]

    def _compare(self, block: Entries, touched: set[int], scope: "_Scope") -> None:
        faults = self._by_value.setdefault(block, {})
        before, is_touched = faults.copy(), map(touched.__contains__, block.cached(_fingerprints))
        supplements = block.cached(_supplements)
        for number, page, likeness in compress(block.cached(_details), is_touched):
            place, earlier = (block, number), faults.get(number)
            fault = scope.in_file.repeat_of(place, page, likeness, earlier)
            if scope.in_site is not scope.in_file and number not in supplements:
                fault = scope.in_site.repeat_of(place, page, likeness, earlier) or fault
            if fault is None:
                faults.pop(number, None)
            else:
                faults[number] = fault
        if faults != before:
            self.faults[block] = list(faults.items())

    def _vet(self, proposals: Proposals, touched: set[int], scope: "_Scope") -> None:
        """Withdraws each suggestion whose address another entry has, or is the first to get."""
        block, withdrawn = proposals.block, self._by_proposal.setdefault(proposals, {})
        before, is_touched = withdrawn.copy(), map(touched.__contains__, proposals.fingerprints)
        supplements, own = block.cached(_supplements), block.cached(_by_number)
        is_one_of_several = scope.in_site is not scope.in_file
        for index, address in compress(enumerate(proposals.addresses), is_touched):
            number, fault = proposals.suggestions[index]
            place = block, number
            first = scope.in_file.first_with(address, place)
            if first == place and is_one_of_several and number not in supplements:
                first = scope.in_site.first_with(address, place)
            # Another spelling of the same address makes no duplicate that was not there.
            if first == place or address == own[number]:
                withdrawn.pop(index, None)
            else:
                withdrawn[index] = _without_suggestion(fault, address, place, first)
        if withdrawn != before:
            self.withdrawn[block] = {proposals.keys[at]: withdrawn[at] for at in sorted(withdrawn)}


class _Firsts:
    """Where each address, and each likeness, has come first."""

    def __init__(self) -> None:
        self._exact: dict[str, _Place] = {}
        self._alike: dict[str, tuple[_Place, str]] = {}

    def first_with(self, address: str, place: _Place) -> _Place:
        return self._exact.setdefault(address, place)

    def repeat_of(
        self, place: _Place, page: str, likeness: str, earlier: Fault | None
    ) -> Fault | None:
        """The entry's fault if it repeats an address. `earlier` is the one that it had so far."""
        if (first := self._exact.setdefault(page, place)) is not place:
            # Blocks never change, so the same two entries give the same fault again.
            if earlier and earlier.first == (first[0].key, first[1]):
                return earlier
            return _duplicate(place, first)
        first, other = self._alike.setdefault(likeness, (place, page))
        if first is place:
            return None
        return new_fault((NEAR_DUPLICATE, *WHOLE, None, {"other": other}, _key(first)))


class _Scope(NamedTuple):
    """What an entry is compared with. A supplement is compared only within its file."""

    in_file: _Firsts
    in_site: _Firsts


def _duplicate(place: _Place, first: _Place) -> Fault:
    if _is_spare(place, first):
        return Fault(DUPLICATE, *WHOLE, REMOVE_ENTRY, {}, _key(first))
    broken = DUPLICATE_WITH_MORE if _has_more(place, first) else DUPLICATE
    return Fault(broken, *WHOLE, None, {}, _key(first))


def _without_suggestion(fault: Fault, address: str, place: _Place, first: _Place) -> Fault:
    """The fault of an entry whose suggestion would write the address that `first` lists."""
    # A note is too unsure of the fault to have the entry removed for it.
    fix = REMOVE_ENTRY if fault.rule.severity != INFO and _is_spare(place, first) else None
    params = dict(fault.params)
    add_params(params, {"evidence": "listed", "listed": address})
    return new_fault((fault.rule, fault.start, fault.end, fix, params, _key(first)))
