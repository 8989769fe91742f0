"""The fields that hold a date: `lastmod`, and those of video, news and feeds."""

from collections.abc import Callable, Iterable, Mapping
from datetime import UTC, datetime, timedelta
from functools import lru_cache
from typing import get_args

from sitemapcore.findings import (
    ERROR,
    INFO,
    REMOVE_ELEMENT,
    WARNING,
    WHOLE,
    Fault,
    Faults,
    Rule,
    Severity,
    rule,
    safe,
    suggest,
)
from sitemapcore.patterns import pattern
from sitemapcore.rules.values.field import CheckGroup, Context, Field
from sitemapcore.rules.values.signs import Texts, outside, unlike
from sitemapcore.values.dates import (
    BUDDHIST_LEAD,
    PLAIN_DATE,
    PLAIN_DATE_AND_TIME,
    PLAIN_MAIL_TIME,
    Calendar,
    Date,
    DateFlaw,
    foreign_year,
    read_date,
    rfc_822_flaw,
)
from sitemapcore.values.unfilled import unfilled

IMPOSSIBLE = rule("lastmod-impossible", ERROR)
LASTMOD_RULES: dict[DateFlaw, Rule] = {
    "format": rule("lastmod-format", ERROR),
    "impossible": IMPOSSIBLE,
    "no-timezone": rule("lastmod-no-timezone", ERROR),
    "date-with-zone": rule("lastmod-date-with-zone", ERROR),
    "no-seconds": rule("lastmod-no-seconds", WARNING),
    "partial-date": rule("lastmod-partial-date", WARNING),
}
PLACEHOLDER = rule("lastmod-placeholder", WARNING)
ZERO_DATE = IMPOSSIBLE.variant("zero")
NO_DATE = LASTMOD_RULES["format"].variant("missing")
EARLY_PLACEHOLDER = PLACEHOLDER.variant("early")
BEFORE_1970 = PLACEHOLDER.variant("before-1970")
FOREIGN_YEAR = rule("date-calendar", WARNING)
CALENDAR_RULES: dict[Calendar, Rule] = {
    "buddhist": FOREIGN_YEAR.variant("buddhist"),
    "persian": FOREIGN_YEAR.variant("persian"),
    "other": FOREIGN_YEAR,
}
AMBIGUOUS = rule("date-ambiguous", ERROR)
FUTURE = rule("lastmod-future", WARNING)
BAD_VIDEO_DATE = rule("video-date", ERROR)
EXPIRED = rule("video-expired", WARNING)
BAD_NEWS_DATE = rule("news-date", ERROR)
STALE = rule("news-stale", WARNING)
NEWS_FUTURE = STALE.variant("future")
BAD_ATOM_DATE = rule("feed-date", ERROR)
BAD_RSS_DATE = BAD_ATOM_DATE.variant("rss")
WRONG_WEEKDAY = BAD_ATOM_DATE.variant("weekday")

_DAY = timedelta(days=1)
_NEWS_AGE = 2 * _DAY
_WIDEST_ZONE = timedelta(hours=14)
_EPOCH = datetime(1970, 1, 1, tzinfo=UTC)
# MySQL writes 0000-00-00 for a missing date, and PHP turns that into -0001-11-30.
_ZERO = pattern(r"0000-|-0{1,3}1-11-[23]")
# An unset date prints as one of these in Go, .NET, Windows, SQL Server, spreadsheets or Unix.
_FIRST_DAY = pattern(r"000[12]-|1601-01-01|1753-01-01|1899-1[12]-3|1900-01-01|1969-12-31")
_MAIL_DAY = pattern(r"\0([^:\0]{8,16}) [0-9][0-9]:")
_ODD = unlike(PLAIN_DATE)

LASTMOD = Field(read_date)
_IN_VIDEO: CheckGroup[Date] = CheckGroup()
VIDEO_DATE = Field(read_date, _IN_VIDEO)
VIDEO_EXPIRY = Field(read_date, _IN_VIDEO)
NEWS_DATE = Field(read_date)
ATOM_DATE = Field(read_date)
OLD_ATOM_DATE = Field(read_date)
RSS_DATE = Field(str)
DATE_FIELDS = (LASTMOD, VIDEO_DATE, VIDEO_EXPIRY, NEWS_DATE, ATOM_DATE, OLD_ATOM_DATE, RSS_DATE)


@lru_cache(maxsize=4)
def _surely_after(moment: datetime) -> str:
    """A text such that any date that sorts after it is later than `moment`, in whatever zone."""
    return f"{moment + _WIDEST_ZONE:%Y-%m-%dT%H:%M}~"


@lru_cache(maxsize=4)
def _surely_not_future(now: datetime) -> str:
    return f"{now + _DAY - _WIDEST_ZONE:%Y-%m-%dT%H:%M}"


def _well_written(rules: Mapping[DateFlaw, Rule]) -> Callable[[Date, Context], Faults]:
    def check(date: Date, context: Context) -> Faults:
        if date.flaw is None or date.flaw not in rules:
            return
        broken, date = rules[date.flaw], date.read_by(context.date_habits)
        if date.moment is None and (foreign := _in_other_calendar(date, ERROR)):
            yield foreign
        elif date.is_ambiguous:
            yield _ambiguous(date)
        elif date.correction:
            yield broken.at(WHOLE, (safe if date.certain else suggest)(WHOLE, date.correction))
        elif rules is LASTMOD_RULES:
            yield _unreadable_lastmod(date, broken)
        else:
            yield broken.at(WHOLE)

    return check


def _ambiguous(date: Date) -> Fault:
    """The fault of a date with two readings. It has no fix, since that could pick wrongly."""
    return AMBIGUOUS.at(WHOLE, day_first=date.readings["day"], month_first=date.readings["month"])


def _unreadable_lastmod(date: Date, broken: Rule) -> Fault:
    if _ZERO.match(date.text):
        return ZERO_DATE.at(WHOLE, REMOVE_ELEMENT)
    if unfilled(date.text[:200]):
        return NO_DATE.at(WHOLE, REMOVE_ELEMENT)
    return broken.at(WHOLE, REMOVE_ELEMENT if broken is IMPOSSIBLE else None)


def _in_other_calendar(date: Date, severity: Severity = WARNING) -> Fault | None:
    if not (found := foreign_year(date.text)):
        return None
    calendar, year = found
    # Only the Buddhist calendar has our months and days.
    meant = str(int(date.text[slice(*year)]) - BUDDHIST_LEAD)
    fix = suggest(year, meant) if calendar == "buddhist" else None
    return CALENDAR_RULES[calendar].graded(severity).at(year, fix)


def _one_rule(broken: Rule, no_seconds: Rule) -> Callable[[Date, Context], Faults]:
    return _well_written(dict.fromkeys(get_args(DateFlaw), broken) | {"no-seconds": no_seconds})


LASTMOD.check(_ODD)(_well_written(LASTMOD_RULES))
_IN_VIDEO.check(_ODD)(_one_rule(BAD_VIDEO_DATE, BAD_VIDEO_DATE.variant("no-seconds", WARNING)))
NEWS_DATE.check(_ODD)(_one_rule(BAD_NEWS_DATE, BAD_NEWS_DATE.variant("no-seconds", INFO)))
ATOM_DATE.check(_ODD)(_one_rule(BAD_ATOM_DATE, BAD_ATOM_DATE))
# Atom 0.3 takes every form of W3C's, also those without seconds or a day.
_NOT_W3C: tuple[DateFlaw, ...] = ("format", "impossible", "no-timezone", "date-with-zone")
OLD_ATOM_DATE.check(_ODD)(_well_written(dict.fromkeys(_NOT_W3C, BAD_ATOM_DATE)))


def _is_future(date: Date, now: datetime) -> bool:
    return date.moment is not None and date.moment > now + _DAY


@LASTMOD.check(_ODD, outside(lambda now: ("1971", _surely_not_future(now))))
def _believable(date: Date, context: Context) -> Faults:
    if date.moment is None:
        return
    if foreign := _in_other_calendar(date):
        yield foreign
    elif date.text.startswith("1970-01-01"):
        yield PLACEHOLDER.at(WHOLE, REMOVE_ELEMENT)
    elif date.moment <= _EPOCH:
        broken = EARLY_PLACEHOLDER if _FIRST_DAY.match(date.text) else BEFORE_1970
        yield broken.at(WHOLE, REMOVE_ELEMENT)
    elif _is_future(date, context.now):
        yield FUTURE.at(WHOLE)


@VIDEO_DATE.check(_ODD, outside(lambda now: ("1971", "2100")))
def _gregorian(date: Date, context: Context) -> Faults:
    if date.moment and (foreign := _in_other_calendar(date)):
        yield foreign


@VIDEO_EXPIRY.check(_ODD, outside(lambda now: (_surely_after(now), "~")))
def _not_expired(date: Date, context: Context) -> Faults:
    if date.is_before(context.now):
        yield EXPIRED.at(WHOLE)


@NEWS_DATE.check(
    _ODD, outside(lambda now: (_surely_after(now - _NEWS_AGE), _surely_not_future(now)))
)
def _recent(date: Date, context: Context) -> Faults:
    if date.moment and (foreign := _in_other_calendar(date)):
        yield foreign
    elif date.is_before(context.now - _NEWS_AGE):
        yield STALE.at(WHOLE, REMOVE_ELEMENT)
    elif _is_future(date, context.now):
        yield NEWS_FUTURE.at(WHOLE)


@ATOM_DATE.check(unlike(PLAIN_DATE_AND_TIME))
def _has_time(date: Date, context: Context) -> Faults:
    if not date.flaw and not date.has_time:
        yield BAD_ATOM_DATE.at(WHOLE, suggest(WHOLE, f"{date.text}T00:00:00Z"))


def _on_odd_day(values: Texts, now: datetime) -> Iterable[str]:
    """A sign for dates whose day is faulty, as when the day of the week is wrong.

    No pattern can tell that, but many items share a day, so each day is checked once.
    """
    odd = set(filter(_is_odd_day, set(_MAIL_DAY.findall(values.column))))
    return [text for text in values.texts if text.partition(":")[0][:-3] in odd] if odd else ()


@lru_cache(maxsize=8192)
def _is_odd_day(day: str) -> bool:
    return rfc_822_flaw(f"{day} 00:00 GMT") is not None


@RSS_DATE.check(unlike(rf"[^:\0]{{8,16}}{PLAIN_MAIL_TIME}"), _on_odd_day)
def _rfc_822(text: str, context: Context) -> Faults:
    if not (flaw := rfc_822_flaw(text)):
        return
    from email.utils import format_datetime

    written = read_date(text).read_by(context.date_habits)
    if written.is_ambiguous:
        yield _ambiguous(written)
        return
    meant = read_date(written.correction) if written.correction else written
    certain = meant.has_time and (written.certain or not written.flaw) and "." not in meant.text
    mend = safe if certain else suggest
    fix = mend(WHOLE, format_datetime(meant.moment)) if meant.moment else None
    yield (WRONG_WEEKDAY if flaw == "weekday" else BAD_RSS_DATE).at(WHOLE, fix)
