"""Rules about the file as a whole, and those that report once what occurs all over it."""

import re
from collections.abc import Callable, Iterator, Mapping
from itertools import product
from typing import NamedTuple

from sitemapcore.findings import (
    ERROR,
    INFO,
    RULES,
    TOP,
    WARNING,
    Edit,
    Faults,
    Fix,
    Span,
    rule,
    safe,
)
from sitemapcore.limits import MAX_BYTES, MAX_ENTRIES, MAX_NEWS
from sitemapcore.patterns import pattern
from sitemapcore.reading.faults import ROOT_UNKNOWN, TOO_LARGE
from sitemapcore.reading.model import INDEX, Format
from sitemapcore.reading.namespaces import CONVENTIONAL_URIS, SITEMAP_URI
from sitemapcore.rules.structure.declarations import wrong_declaration
from sitemapcore.rules.structure.vocabularies import ORDER

OTHER_ENCODING = rule("encoding-declared", ERROR)
HARMLESS_ENCODING = OTHER_ENCODING.variant("ascii", WARNING)
UNBOUND_PREFIX = rule("xml-unbound-prefix", ERROR)
UNBOUND_KNOWN_PREFIX = UNBOUND_PREFIX.variant("known")
ROOT_MISSPELT = ROOT_UNKNOWN.variant("misspelt")
NO_ENTRIES = rule("no-entries", ERROR)
NO_NEWS = NO_ENTRIES.variant("news", WARNING)
FOREIGN = rule("extension-unknown", INFO)
TOO_MANY_URLS = rule("too-many-urls", ERROR)
TOO_MANY_SITEMAPS = rule("too-many-sitemaps", ERROR)
TOO_MANY_NEWS = rule("news-too-many", ERROR)
AFTER_ENTRIES = ORDER.variant("root")
ALL_SAME = rule("lastmod-all-same", INFO)

_LIKE_ASCII = pattern(
    r"(?:us-)?ascii|utf8|iso[-_]?8859|latin|(?:windows-?|cp)125|koi8|euc|gb|big5|shift",
    re.IGNORECASE,
)
_SAME_DATES = 10
# The fix is rebuilt at every key, and past this size the generator is the place to mend.
_MOST_REMOVALS = 1_000


class Marked(NamedTuple):
    first: Span
    times: int
    extents: Callable[[], Iterator[Span]]


class Summary(NamedTuple):
    format: Format
    entries: int
    size: int
    is_ascii: bool
    undecodable: bool
    # By topic and key.
    marks: Mapping[str, Mapping[str, Marked]]
    # The `lastmod` that all share, if they do, and how many have it.
    only_date: str
    dates: int

    def marked(self, topic: str) -> Mapping[str, Marked]:
        return self.marks.get(topic, {})


def check_file(file: Summary) -> Faults:
    for check in (
        _encoding,
        _root_name,
        _prefixes,
        _namespaces,
        _once,
        _late_elements,
        _emptiness,
        _limits,
        _dates,
    ):
        yield from check(file)


def _encoding(file: Summary) -> Faults:
    for name, mark in file.marked("encoding").items():
        if name.lower() != "utf-8" and not file.undecodable:
            harmless = file.is_ascii and _LIKE_ASCII.match(name)
            broken = HARMLESS_ENCODING if harmless else OTHER_ENCODING
            yield broken.at(mark.first, safe(mark.first, "UTF-8"))


def _root_name(file: Summary) -> Faults:
    for name, mark in file.marked("root").items():
        prefix, colon, local = name.rpartition(":")
        if local != file.format.root:
            meant = prefix + colon + file.format.root
            tags = {tag.first for tag in (mark, *file.marked("root-end").values())}
            edits = tuple(Edit(*tag, meant) for tag in sorted(tags))
            yield ROOT_MISSPELT.at(
                mark.first, Fix(local.lower() == file.format.root, edits), meant=meant
            )


def _prefixes(file: Summary) -> Faults:
    for name, root in file.marked("root").items():
        known = {**CONVENTIONAL_URIS, name.rpartition(":")[0]: SITEMAP_URI}
        for prefix, mark in file.marked("unbound").items():
            if prefix not in known:
                yield UNBOUND_PREFIX.at(mark.first, prefix=prefix)
                continue
            declaration = f'xmlns:{prefix}="{known[prefix]}"'
            fix = safe((root.first[1], root.first[1]), f" {declaration}")
            yield UNBOUND_KNOWN_PREFIX.at(mark.first, fix, prefix=prefix, declaration=declaration)


def _namespaces(file: Summary) -> Faults:
    for key, mark in file.marked("doubtful").items():
        meant, _, uri = key.partition(" ")
        if fault := wrong_declaration(meant, uri, mark.first, key in file.marked("used")):
            yield fault


def _once(file: Summary) -> Faults:
    for uri, mark in file.marked("foreign").items():
        yield FOREIGN.at(mark.first, uri=uri, count=mark.times)
    for id, mark in file.marked("retired").items():
        removals = mark.extents() if mark.times <= _MOST_REMOVALS else ()
        edits = tuple(Edit(*extent, "") for extent in removals)
        yield RULES[id].at(mark.first, Fix(False, edits) if edits else None, count=mark.times)


def _late_elements(file: Summary) -> Faults:
    for mark, root in product(file.marked("late").values(), file.marked("root").values()):
        _, start = next(root.extents())
        late = list(mark.extents()) if mark.times <= _MOST_REMOVALS else []
        edits = [edit for span in late for edit in (Edit(start, start, span), Edit(*span, ""))]
        yield AFTER_ENTRIES.at(mark.first, Fix(True, tuple(edits)) if edits else None)


def _emptiness(file: Summary) -> Faults:
    # A file that is cut off may have had entries.
    if not file.entries and file.marked("root-end"):
        broken = NO_NEWS if file.marked("news-declared") else NO_ENTRIES
        for mark in file.marked("root").values():
            yield broken.at(mark.first, entry=file.format.entry)


def _limits(file: Summary) -> Faults:
    if file.entries > MAX_ENTRIES:
        broken = TOO_MANY_SITEMAPS if file.format is INDEX else TOO_MANY_URLS
        yield broken.at(TOP, count=file.entries, limit=MAX_ENTRIES)
    if file.size > MAX_BYTES:
        yield TOO_LARGE.at(TOP, size=file.size, limit=MAX_BYTES)
    for mark in file.marked("article").values():
        if mark.times > MAX_NEWS:
            yield TOO_MANY_NEWS.at(TOP, count=mark.times, limit=MAX_NEWS)


def _dates(file: Summary) -> Faults:
    if file.only_date and file.dates >= _SAME_DATES:
        yield ALL_SAME.at(TOP, count=file.dates, date=file.only_date)
