"""The fields that hold a date: `lastmod`, and those of video, news and feeds."""

from collections.abc import Callable, Mapping
from datetime import UTC, datetime, timedelta
from functools import lru_cache
from typing import get_args

from sitemapcore.findings import (
    ERROR,
    INFO,
    REMOVE_ELEMENT,
    WARNING,
    WHOLE,
    Faults,
    Rule,
    rule,
    safe,
    suggest,
)
from sitemapcore.rules.fields.field import Context, Field, Kind
from sitemapcore.rules.fields.signs import (
    outside,
    unlike,
)
from sitemapcore.syntax.dates import (
    PLAIN_DATE,
    Date,
    Flaw,
    read_date,
    read_rfc_822,
)

IMPOSSIBLE = rule("lastmod-impossible", ERROR)
LASTMOD_RULES: dict[Flaw, Rule] = {
    "format": rule("lastmod-format", ERROR),
    "impossible": IMPOSSIBLE,
    "no-timezone": rule("lastmod-no-timezone", ERROR),
    "date-with-zone": rule("lastmod-date-with-zone", ERROR),
    "no-seconds": rule("lastmod-no-seconds", WARNING),
    "partial-date": rule("lastmod-partial-date", WARNING),
}
PLACEHOLDER = rule("lastmod-placeholder", WARNING)
FUTURE = rule("lastmod-future", WARNING)
BAD_VIDEO_DATE = rule("video-date", ERROR)
EXPIRED = rule("video-expired", WARNING)
BAD_NEWS_DATE = rule("news-date", ERROR)
STALE = rule("news-stale", WARNING)
NEWS_FUTURE = STALE.variant("future")
BAD_ATOM_DATE = rule("feed-date", ERROR)
BAD_RSS_DATE = BAD_ATOM_DATE.variant("rss")

_DAY = timedelta(days=1)
_NEWS_AGE = 2 * _DAY
_WIDEST_ZONE = timedelta(hours=14)
_ODD = unlike(PLAIN_DATE)

LASTMOD = Field(read_date)
_IN_VIDEO: Kind[Date] = Kind()
VIDEO_DATE = Field(read_date, _IN_VIDEO)
VIDEO_EXPIRY = Field(read_date, _IN_VIDEO)
NEWS_DATE = Field(read_date)
ATOM_DATE = Field(read_date)
RSS_DATE = Field(str)


@lru_cache(maxsize=4)
def _surely_after(moment: datetime) -> str:
    """Sorts before just those dates that are after `moment` in every zone."""
    return f"{moment + _WIDEST_ZONE:%Y-%m-%dT%H:%M}~"


@lru_cache(maxsize=4)
def _surely_not_future(now: datetime) -> str:
    return f"{now + _DAY - _WIDEST_ZONE:%Y-%m-%dT%H:%M}"


def _well_written(rules: Mapping[Flaw, Rule]) -> Callable[[Date, Context], Faults]:
    def check(date: Date, context: Context) -> Faults:
        if date.flaw and date.correction:
            mend = safe if date.certain else suggest
            yield rules[date.flaw].at(WHOLE, mend(WHOLE, date.correction))
        elif date.flaw:
            broken = rules[date.flaw]
            yield broken.at(WHOLE, REMOVE_ELEMENT if broken is IMPOSSIBLE else None)

    return check


def _one_rule(broken: Rule, no_seconds: Rule) -> Callable[[Date, Context], Faults]:
    return _well_written(dict.fromkeys(get_args(Flaw), broken) | {"no-seconds": no_seconds})


LASTMOD.check(_ODD)(_well_written(LASTMOD_RULES))
_IN_VIDEO.check(_ODD)(_one_rule(BAD_VIDEO_DATE, BAD_VIDEO_DATE.variant("no-seconds", WARNING)))
NEWS_DATE.check(_ODD)(_one_rule(BAD_NEWS_DATE, BAD_NEWS_DATE.variant("no-seconds", INFO)))
ATOM_DATE.check(_ODD)(_one_rule(BAD_ATOM_DATE, BAD_ATOM_DATE))


def _is_future(date: Date, now: datetime) -> bool:
    return date.moment is not None and date.moment > now + _DAY


@LASTMOD.check(_ODD, outside(lambda now: ("1971", _surely_not_future(now))))
def _believable(date: Date, context: Context) -> Faults:
    if date.moment is None:
        return
    if date.moment <= datetime(1970, 1, 1, tzinfo=UTC) or date.text.startswith("1970-01-01"):
        yield PLACEHOLDER.at(WHOLE, REMOVE_ELEMENT)
    elif _is_future(date, context.now):
        yield FUTURE.at(WHOLE)


@VIDEO_EXPIRY.check(_ODD, outside(lambda now: (_surely_after(now), "~")))
def _not_expired(date: Date, context: Context) -> Faults:
    if date.is_before(context.now):
        yield EXPIRED.at(WHOLE)


@NEWS_DATE.check(
    _ODD, outside(lambda now: (_surely_after(now - _NEWS_AGE), _surely_not_future(now)))
)
def _recent(date: Date, context: Context) -> Faults:
    if date.is_before(context.now - _NEWS_AGE):
        yield STALE.at(WHOLE, REMOVE_ELEMENT)
    elif _is_future(date, context.now):
        yield NEWS_FUTURE.at(WHOLE)


@ATOM_DATE.check(unlike("[^T\\0]*+T[^\\0]*+"))
def _has_time(date: Date, context: Context) -> Faults:
    if not date.flaw and not date.has_time:
        yield BAD_ATOM_DATE.at(WHOLE, suggest(WHOLE, f"{date.text}T00:00:00Z"))


@RSS_DATE.check()
def _rfc_822(text: str, context: Context) -> Faults:
    if read_rfc_822(text):
        return
    from email.utils import format_datetime

    written = read_date(text)
    meant = read_date(written.correction) if written.correction else written
    certain = meant.has_time and (written.certain or not written.flaw) and "." not in meant.text
    mend = safe if certain else suggest
    fix = mend(WHOLE, format_datetime(meant.moment)) if meant.moment else None
    yield BAD_RSS_DATE.at(WHOLE, fix)
