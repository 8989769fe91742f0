"""Rules that compare a file's dates with each other, and an index's with its children's."""

from bisect import bisect_left
from collections.abc import Iterable, Iterator
from datetime import timedelta
from itertools import accumulate, chain, islice

from sitemapcore.findings import INFO, TOP, WHOLE, Faults, rule, suggest
from sitemapcore.rules.registry import Setting, entry_rule, file_rule
from sitemapcore.rules.structure.vocabularies import LASTMOD
from sitemapcore.rules.view import Entries, File, ValueFault
from sitemapcore.values.dates import read_date

ALL_SAME = rule("lastmod-all-same", INFO)
NEARLY_ALL_SAME = ALL_SAME.variant("nearly")
OLDER_THAN_CHILD = rule("index-lastmod-stale", INFO)

# A small site may well be written in a day, but not in a second.
_FEWEST_DAYS = 10
_FEWEST_TIMES = 5
_NEARLY_ALL = 0.9
_MOMENT = timedelta(seconds=2)
_SAMPLE = 9
_SAMPLE_LENGTH = 1_000


@file_rule
def _time_of_the_build(file: File, setting: Setting) -> Faults:
    counts, firsts, lasts = zip(*file.by_block(_ends), strict=True)
    total = sum(counts)
    if total < _FEWEST_TIMES:
        return
    # If nearly all dates are alike, so are most of those at one end of the file.
    dates = _middle(firsts), _middle(reversed(lasts))
    for end, date in enumerate(dates):
        enough = max(total * _NEARLY_ALL, _FEWEST_TIMES if "T" in date else _FEWEST_DAYS)
        others = accumulate(pair[end] for pair in file.by_block(_on_other_days, *dates))
        if not date or any(total - count < enough for count in others):
            continue
        same, near = map(sum, zip(*file.by_block(_count_near, date), strict=True))
        if same == total and total >= _FEWEST_DAYS:
            yield ALL_SAME.at(TOP, count=total, date=date)
            return
        if near >= enough and not setting.is_index:
            yield NEARLY_ALL_SAME.at(TOP, count=near, total=total, date=date)
            return


def _ends(entries: Entries) -> tuple[int, list[str], list[str]]:
    """How many dates there are, the first few, and the last few from the end."""
    dates = entries.values(LASTMOD)
    count = min(len(dates), _SAMPLE)
    firsts, lasts = dates.joined[:_SAMPLE_LENGTH], dates.joined[-_SAMPLE_LENGTH:]
    return len(dates), firsts.split("\0")[1 : count + 1], lasts.split("\0")[-2::-1][:count]


def _middle(by_block: Iterable[list[str]]) -> str:
    sample = sorted(islice(chain.from_iterable(by_block), _SAMPLE))
    return sample[len(sample) // 2]


def _on_other_days(entries: Entries, *dates: str) -> list[int]:
    """For each of the dates, how many entries have a `lastmod` on another day."""
    lastmods = entries.values(LASTMOD)
    return [len(lastmods) - lastmods.joined.count(f"\0{date[:10]}") for date in dates]


def _count_near(entries: Entries, date: str) -> tuple[int, int]:
    """How many dates equal this one, and how many are within `_MOMENT` of it, zones aside."""
    dates, moment = sorted(entries.values(LASTMOD).meanings), read_date(date).moment
    same = dates.count(date)
    if "T" not in date or moment is None or not 1 < moment.year < 9999:
        return same, same
    low, high = (f"{moment + shift:%Y-%m-%dT%H:%M:%S}" for shift in (-_MOMENT, _MOMENT))
    return same, max(bisect_left(dates, f"{high}~") - bisect_left(dates, low), same)


def newest_date(file: File) -> str:
    return max(file.by_block(_newest))


def _newest(entries: Entries) -> str:
    return max(entries.values(LASTMOD).meanings, default="")


@entry_rule
def _older_than_child(entries: Entries, setting: Setting) -> Iterator[ValueFault]:
    if not setting.children:
        return
    listed, dates = entries.addresses, entries.values(LASTMOD)
    children = dict(zip(listed.entries, map(setting.children.get, listed.meanings), strict=True))
    for number, entry, date in zip(dates.numbers, dates.entries, dates.meanings, strict=True):
        # A date of 1970 or before is a placeholder, and another rule says so.
        if (child := children.get(entry)) and date > "1971" and _is_older(date, child.newest_date):
            fix = suggest(WHOLE, child.newest_date)
            yield number, OLDER_THAN_CHILD.at(WHOLE, fix, date=child.newest_date)


def _is_older(date: str, other: str) -> bool:
    ours, theirs = read_date(date).moment, read_date(other).moment
    if ours is None or theirs is None:
        return False
    if "T" in date and "T" in other:
        return theirs - ours > _MOMENT
    # A date without a time may be meant in the other's zone or in UTC.
    return ours.date() < theirs.date() and theirs - ours >= timedelta(days=0 if "T" in date else 1)
