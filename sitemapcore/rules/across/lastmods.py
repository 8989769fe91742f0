"""The dates of a file beside each other, and those of an index beside its children's."""

from bisect import bisect_left
from collections.abc import Iterable, Iterator
from datetime import timedelta
from itertools import chain, islice

from sitemapcore.findings import INFO, TOP, WHOLE, Faults, rule, suggest
from sitemapcore.rules.across.registry import Setting, entry_rule, file_rule
from sitemapcore.rules.structure.vocabularies import LASTMOD
from sitemapcore.rules.view import Entries, File, ValueFault
from sitemapcore.syntax.dates import read_date

ALL_SAME = rule("lastmod-all-same", INFO)
NEARLY_ALL_SAME = ALL_SAME.variant("nearly")
OLDER_THAN_CHILD = rule("index-lastmod-stale", INFO)

# A small site may well be written in a day, but not in a second.
_FEWEST_DAYS = 10
_FEWEST_TIMES = 5
_NEARLY_ALL = 0.9
_MOMENT = timedelta(seconds=2)
_SAMPLE = 9


@file_rule
def _time_of_the_build(file: File, setting: Setting) -> Faults:
    counts, firsts, lasts = zip(*file.gather(_ends), strict=True)
    total = sum(counts)
    if total < _FEWEST_TIMES:
        return
    # If nearly all dates are alike, so are most of those at one end of the file.
    dates = _middle(firsts), _middle(reversed(lasts))
    days = zip(*file.gather(_count_days, *(date[:10] for date in dates)), strict=True)
    for date, same_day in zip(dates, map(sum, days), strict=True):
        enough = max(total * _NEARLY_ALL, _FEWEST_TIMES if "T" in date else _FEWEST_DAYS)
        if not date or same_day < enough:
            continue
        same, near = map(sum, zip(*file.gather(_count_near, date), strict=True))
        if same == total and total >= _FEWEST_DAYS:
            yield ALL_SAME.at(TOP, count=total, date=date)
            return
        if near >= enough and not setting.is_index:
            yield NEARLY_ALL_SAME.at(TOP, count=near, total=total, date=date)
            return


def _ends(entries: Entries) -> tuple[int, list[str], list[str]]:
    """How many dates there are, the first few, and the last few from the end."""
    dates = entries.values(LASTMOD)
    joined = dates.joined[1:-1]
    firsts = joined.split("\0", _SAMPLE)[:_SAMPLE] if dates else []
    return len(dates), firsts, joined.rsplit("\0", _SAMPLE)[::-1][: len(firsts)]


def _middle(parts: Iterable[list[str]]) -> str:
    sample = sorted(islice(chain.from_iterable(parts), _SAMPLE))
    return sample[len(sample) // 2]


def _count_days(entries: Entries, *days: str) -> list[int]:
    dates = entries.values(LASTMOD).joined
    return [dates.count(f"\0{day}") for day in days]


def _count_near(entries: Entries, date: str) -> tuple[int, int]:
    """How many are that date, and how many are within a moment of it on the same clock."""
    dates, moment = sorted(entries.values(LASTMOD).meanings), read_date(date).moment
    same = dates.count(date)
    if "T" not in date or moment is None or not 1 < moment.year < 9999:
        return same, same
    low, high = (f"{moment + shift:%Y-%m-%dT%H:%M:%S}" for shift in (-_MOMENT, _MOMENT))
    return same, max(bisect_left(dates, f"{high}~") - bisect_left(dates, low), same)


def newest_date(file: File) -> str:
    return max(file.gather(_newest))


def _newest(entries: Entries) -> str:
    return max(entries.values(LASTMOD).meanings, default="")


@entry_rule
def _older_than_child(entries: Entries, setting: Setting) -> Iterator[ValueFault]:
    if not setting.children:
        return
    listed, dates = entries.addresses, entries.values(LASTMOD)
    children = dict(zip(listed.entries, map(setting.children.get, listed.meanings), strict=True))
    for number, entry, date in zip(dates.numbers, dates.entries, dates.meanings, strict=True):
        if (child := children.get(entry)) and (newest := read_date(child.newest_date).moment):
            own = read_date(date)
            # Where one of the two has no time, only the days compare.
            by_day = not (own.has_time and "T" in child.newest_date)
            if own.is_before(newest - _MOMENT) and not (by_day and date[:10] >= f"{newest:%F}"):
                fix = suggest(WHOLE, child.newest_date)
                yield number, OLDER_THAN_CHILD.at(WHOLE, fix, date=child.newest_date)
