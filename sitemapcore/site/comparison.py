"""Which pages one release has lost, gained, moved or dated anew beside another."""

import re
from collections import Counter
from collections.abc import Collection, Iterable, Iterator
from contextlib import suppress
from datetime import datetime
from itertools import repeat
from typing import Literal, NamedTuple, TypeAlias, get_args

from sitemapcore.engine.fileset import FileSet
from sitemapcore.operations.refusal import Refusal, has_broken_xml, require_readable
from sitemapcore.patterns import pattern
from sitemapcore.reading.elements import INDEX
from sitemapcore.reading.faults import NOT_UTF8
from sitemapcore.reading.source import load
from sitemapcore.rules.across.duplicates import likenesses
from sitemapcore.rules.structure.vocabularies import DATES
from sitemapcore.site.address_lists import read_list
from sitemapcore.site.pages import first_texts
from sitemapcore.syntax.columns import as_column
from sitemapcore.syntax.urls import Url

Kind: TypeAlias = Literal["removed", "added", "moved", "changed"]
KINDS: tuple[Kind, ...] = get_args(Kind)

_ORIGIN = pattern(r"https?://[^/]*")
# Most addresses are canonical as they stand, and taking one apart is slow.
_CANONICAL = pattern(r"https?://[a-z0-9.-]++(?:/(?!\.)[\w.~?@:!$&'()*+,;=-]*+)++", re.ASCII)
_MARKUP = pattern(r"\A[\s\ufeff]*<|<\?xml |<urlset")
_HEAD = 4_096
_FEW_DATES = 10


class Side(NamedTuple):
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
    kind: Kind
    # As the new side has it, unless it was removed.
    address: str
    moved_from: str | None = None
    old_lastmod: str | None = None
    lastmod: str | None = None


class Comparison(NamedTuple):
    old: Side
    new: Side
    # By kind, and then in file order.
    changes: list[Change]
    # How many addresses both sides have.
    shared: int

    @property
    def counts(self) -> Counter[Kind]:
        return Counter(change.kind for change in self.changes)

    @property
    def redates_all(self) -> bool:
        """As a generator does that writes the time of the build."""
        return self.shared >= _FEW_DATES and self.counts["changed"] >= 0.9 * self.shared


def side_of_site(files: FileSet, name: str) -> Side:
    """Refuses a site with a part missing, all of whose pages would seem to have come or gone."""
    side, dates = Side(name, [], [], None), []
    for document in files.documents.values():
        require_readable(document)
        if document.format is INDEX:
            children = files.settings[document].children.values()
            if not children or any(own.status in ("absent", "ambiguous") for own in children):
                raise Refusal("children", file=document.name)
            continue
        for block in document.blocks:
            own = block.addresses
            pairs = zip(own.meanings, own.texts, strict=True)
            side.keys.extend(
                own.meanings if all(own.meanings) else (a or _key(b) for a, b in pairs)
            )
            side.addresses.extend(own.texts)
            dates += first_texts(block, *DATES)
    has_dates = any(own.format.kind not in ("text", "index") for own in files.documents.values())
    damaged = tuple(own.name for own, ledger in files.ledgers.items() if has_broken_xml(ledger))
    return side._replace(dates=dates if has_dates else None, damaged=damaged)


def side_of_file(content: bytes, name: str) -> Side:
    """A file with markup has to be a sitemap. Any other is read as a list of addresses."""
    source, files = load(content, name), FileSet()
    if source.flaw and source.flaw.rule is not NOT_UTF8:
        raise Refusal("no-list", file=name)
    if not _MARKUP.search(source.text, 0, _HEAD):
        addresses, dates, column = read_list(source.text, name)
        return Side(name, list(map(_key, addresses)), addresses, dates, column)
    files.open(name, name, source)
    files.work()
    return side_of_site(files, name)


def _key(address: str) -> str:
    return address if _CANONICAL.fullmatch(address) else Url(address).canonical or address


def compare(old: Side, new: Side, ignore_host: bool = False) -> Comparison:
    before, after = _places(old, ignore_host), _places(new, ignore_host)
    gone = [key for key in before if key not in after]
    come = [key for key in after if key not in before]
    moves = dict(_moves(gone, come))
    arrived = set(moves.values())
    old_dates, new_dates = (own.dates or [None] * len(own.keys) for own in (old, new))

    def change(kind: Kind, was: int | None, now: int | None) -> Change:
        former, date = (None, None) if was is None else (old.addresses[was], old_dates[was])
        if now is None:
            return Change(kind, former or "", None, date)
        return Change(
            kind, new.addresses[now], former if kind == "moved" else None, date, new_dates[now]
        )

    changes = [change("removed", before[key], None) for key in gone if key not in moves]
    changes += [change("added", None, after[key]) for key in come if key not in arrived]
    changes += [change("moved", before[key], after[other]) for key, other in moves.items()]
    if old.dates is not None and new.dates is not None:
        changes += [
            change("changed", was, now)
            for was, now in zip(map(before.get, after), after.values(), strict=True)
            if was is not None
            and old_dates[was] != new_dates[now]
            and _moment(old_dates[was]) != _moment(new_dates[now])
        ]
    return Comparison(old, new, changes, len(before) - len(gone))


def _places(side: Side, ignore_host: bool) -> dict[str, int]:
    """An address that is listed twice counts once, with its last entry."""
    keys: Iterable[str] = (
        map(_ORIGIN.sub, repeat(""), side.keys, repeat(1)) if ignore_host else side.keys
    )
    return dict(zip(keys, range(len(side.keys)), strict=True))


def _moves(gone: Collection[str], come: Collection[str]) -> Iterator[tuple[str, str]]:
    """Pairs that differ only in scheme, `www`, letter case, a last slash or `index.html`."""
    if not (gone and come):
        return
    alike = (
        likenesses(as_column(key.replace("\0", "").lower() for key in own)) for own in (gone, come)
    )
    old, new = alike
    free = dict(zip(new, come, strict=True))
    yield from ((key, free.pop(own)) for key, own in zip(gone, old, strict=True) if own in free)


def _moment(date: str | None) -> object:
    """The same for two ways to write one time."""
    with suppress(ValueError):
        return datetime.fromisoformat(date or "")
    return date or None
