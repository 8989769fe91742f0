"""What the rules for one value are told about the other values of its file and its site.

The engine reads the file again whenever the answer changes. So the answer must not depend on
what those rules make of it, or reading would never end.
"""

import re
from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from itertools import chain, islice
from typing import NamedTuple, TypeAlias

from sitemapcore.patterns import pattern
from sitemapcore.rules.sitemap.origins import only_origin, origins
from sitemapcore.rules.structure.vocabularies import DATES, EXTENSIONS
from sitemapcore.rules.values.date_fields import DATE_FIELDS
from sitemapcore.rules.values.field import Context
from sitemapcore.rules.view import Entries, File
from sitemapcore.values.columns import as_column
from sitemapcore.values.dates import Date, Habit, read_date
from sitemapcore.values.iso_codes import is_locale

_DOUBLED_FOLDER = pattern(r"\0https?://[^/\0]++(/[^/\0]++)\1(?=[/\0])")
_SITEMAP_NAME = pattern(r"(/[\w-]{0,20}sitemap[\w-]{0,20}\.xml)(?=\0)")
_YEAR_LAST = pattern(r"\0([0-9][0-9]?[-/.][^\0]*+)")
_FEWEST = 3
_NEARLY_ALL = 0.9

_EXTENSION_PARTS = [part for extension in EXTENSIONS.values() for part in extension.top.walk()]
_DATE_PARTS = [*DATES, *(part for part in _EXTENSION_PARTS if part.field in DATE_FIELDS)]


# For each habit, the days named by the dates that show it. They are in W3C's form.
Witnesses: TypeAlias = Mapping[Habit, frozenset[str]]


class Hints(NamedTuple):
    """What the other open files tell about one file. It only ever picks a suggestion."""

    home: str = ""
    date_habits: frozenset[Habit] = frozenset()


def file_context(context: Context, blocks: Sequence[Entries], hints: Hints) -> Context:
    counts = [block.cached(origins) for block in blocks]
    total = sum([sum(by_origin.values()) for by_origin in counts])
    name = _in_nearly_all(_SITEMAP_NAME, blocks, total)
    is_appended = name and any(block.cached(_has_page_before, name) for block in blocks)
    return context._replace(
        home=only_origin(counts) or hints.home,
        doubled=_in_nearly_all(_DOUBLED_FOLDER, blocks, total),
        appended=name if is_appended else "",
        date_habits=hints.date_habits.union(*[block.cached(_witnesses) for block in blocks]),
    )


def _in_nearly_all(sought: re.Pattern[str], blocks: Sequence[Entries], total: int) -> str:
    """The text that the pattern captures in nearly all of the addresses, or ""."""
    # If nearly all have it, then one of the first few does. So a valid file needs no count.
    firsts = chain.from_iterable(block.cached(_first_addresses) for block in blocks)
    match = sought.search(as_column(islice(firsts, _FEWEST)))
    times = sum(block.cached(_captures, sought)[match[1]] for block in blocks) if match else 0
    return match[1] if match and times >= max(_FEWEST, total * _NEARLY_ALL) else ""


def _first_addresses(entries: Entries) -> list[str]:
    return entries.addresses.meanings[:_FEWEST]


def _captures(entries: Entries, sought: re.Pattern[str]) -> Counter[str]:
    return Counter(sought.findall(entries.addresses.joined))


def _has_page_before(entries: Entries, name: str) -> bool:
    """Whether `name` is appended to a page. A host or a language may have its own sitemap."""
    addresses = (address for address in entries.addresses.meanings if address.endswith(name))
    folders = (folder for address in addresses for folder in address.split("/")[3:-1])
    return not all(is_locale(folder.lower()) for folder in folders)


def date_witnesses(files: Collection[File], earlier: Witnesses) -> Witnesses:
    """The witnesses in the files, and those of `earlier` that are still there in mended form.

    Without the latter, mending 25/09/2026 would take away the suggestion for 03/04/2026.
    """
    found: dict[Habit, frozenset[str]] = {}
    for witnesses in chain.from_iterable(file.cached(_witnesses_in) for file in files):
        for habit, days in witnesses.items():
            found[habit] = found.get(habit, frozenset()) | days
    for habit, days in earlier.items():
        if habit not in found and _is_any_listed(days, files):
            found[habit] = days
    return found


def _witnesses_in(file: File) -> list[Witnesses]:
    return [witnesses for witnesses in file.by_block(_witnesses) if witnesses]


def _witnesses(entries: Entries) -> Witnesses:
    found: dict[Habit, set[str]] = {}
    for date in map(read_date, set(_dates_with_year_last(entries))):
        if date.habit:
            found.setdefault(date.habit, set()).add(_day_of(date))
    return {habit: frozenset(days) for habit, days in found.items()}


def _dates_with_year_last(entries: Entries) -> list[str]:
    columns = filter(None, map(entries.values, _DATE_PARTS))
    # Such a date has an error, and so no meaning. A column without one needs no closer look.
    faulty = (dates.joined_texts for dates in columns if dates.joined != dates.joined_texts)
    return _YEAR_LAST.findall("".join(faulty))


def _is_any_listed(days: frozenset[str], files: Collection[File]) -> bool:
    by_block = chain.from_iterable(file.by_block(_days) for file in files)
    return not all(map(days.isdisjoint, by_block))


def _days(entries: Entries) -> set[str]:
    texts = set(entries.values(*_DATE_PARTS).texts)
    return {_day_of(read_date(text)) for text in texts}


def _day_of(date: Date) -> str:
    return (date.correction or date.text).partition("T")[0]
