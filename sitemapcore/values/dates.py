"""W3C dates: what is wrong with one, and how it should have been written."""

import re
from collections.abc import Collection, Mapping
from datetime import UTC, datetime, timedelta
from typing import Literal, NamedTuple, TypeAlias

from sitemapcore.findings import Span
from sitemapcore.patterns import pattern

DateFlaw: TypeAlias = Literal[
    "format", "impossible", "no-timezone", "date-with-zone", "no-seconds", "partial-date"
]
# Which comes first in a date that ends with its year.
Order: TypeAlias = Literal["day", "month"]


class Habit(NamedTuple):
    """How someone writes a date that ends with its year."""

    # Dates with dots are one notation, and those with slashes or hyphens another.
    has_dots: bool
    order: Order


# Either W3C's grammar or XML Schema's, with no regard to range.
_STRICT = pattern(
    r"(?P<year>[+-]?\d{4}|\d{5}(?=-))(?:-(?P<month>\d\d)(?:-(?P<day>\d\d)"
    r"(?:T(?P<time>\d\d:\d\d)(?P<seconds>:\d\d(?:\.\d+)?)?)?)?)?(?P<zone>Z|[+-]\d\d:\d\d)?",
    re.ASCII,
)
_LOOSE = pattern(
    r"(?:(\d{4}|\d\d?)[-/.](\d\d?)[-/.](\d{4}|\d\d?)|(\d{4})(\d\d)(\d\d))"
    r"(?:(?:T|,? +|_)(\d\d?)[:.]?(\d\d)(?:[:.]?(\d\d)([.,]\d+)?)?(?: ?([AP])M)?)?"
    r" ?(?:(Z|UTC|GMT)?([+-]\d\d):?(\d\d)?|(Z|UTC|GMT))?",
    re.ASCII | re.IGNORECASE,
)
_WEEKDAYS = ("Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun")
_MONTHS = "Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec"
_MAIL_ZONE = "(?:[+-][0-9]{2}[0-5][0-9]|GMT|UT|[ECMP][SD]T|[A-IK-Z])"
_RFC_822 = pattern(
    rf"(?:({'|'.join(_WEEKDAYS)})\s*,\s*)?\d\d?\s+(?:{_MONTHS})\s+(?:\d{{4}}|\d\d)"
    rf"\s+\d\d:\d\d(?::\d\d)?\s+{_MAIL_ZONE}",
    re.ASCII | re.IGNORECASE,
)
# What readers of mail make sense of: whole names, any zone or none, an hour of one digit.
_LIKE_RFC_822 = pattern(
    r"(?:[A-Z]{3,9}+,?\s*+)?\d\d?\s++[A-Z]{3,9}+\s++(\d{4}|\d\d)\s++\d\d?:\d\d(?::\d\d)?"
    r"(?:\s++([+-]\d\d:?\d\d|[A-Z]{1,3}))?",
    re.ASCII | re.IGNORECASE,
)
_ZONE_COLON = pattern(r"(?<=[+-]\d\d):")
_EPOCH = pattern(r"(\d{9,10})(?:\d{3})?", re.ASCII)

# Dates that need no closer look.
_PLAIN_DAY = (
    r"[12][0-9][0-9][0-9]-(?:(?:0[1-9]|1[0-2])-(?:[12][0-8]|0[1-9]|19)"
    r"|(?:0[13-9]|1[0-2])-(?:29|30)|(?:0[13578]|1[02])-31"
    r"|(?<=20[02468][048]-|20[13579][26]-)02-29)"
)
_PLAIN_TIME = (
    r"T(?:[01][0-9]|2[0-3]):[0-5][0-9]:[0-5][0-9](?:\.[0-9]++|)"
    r"(?:[+-](?:0[0-9]|1[0-3]):[0-5][0-9]|Z)"
)
PLAIN_DATE = f"{_PLAIN_DAY}(?:{_PLAIN_TIME}|)"
PLAIN_DATE_AND_TIME = _PLAIN_DAY + _PLAIN_TIME
# What follows the day in a plain date of RFC 822.
PLAIN_MAIL_TIME = rf" (?:[01][0-9]|2[0-3]):[0-5][0-9](?::[0-5][0-9]|) (?![+-][2-9]){_MAIL_ZONE}"


class Date(NamedTuple):
    """A text read as a date: its flaw, the moment that it names, and how to write it properly."""

    text: str
    flaw: DateFlaw | None = None
    # A date without a time stands for its first moment in UTC.
    moment: datetime | None = None
    correction: str | None = None
    # Whether the correction surely means the same.
    certain: bool = False
    # For a date that ends with its year: its W3C form in each order that gives a real date.
    readings: Mapping[Order, str] = {}

    @property
    def is_ambiguous(self) -> bool:
        return self.correction is None and bool(self.readings)

    @property
    def habit(self) -> Habit | None:
        """The habit of the date's writer, if the date can be read in only one order."""
        return Habit(self._has_dots, *self.readings) if len(self.readings) == 1 else None

    @property
    def _has_dots(self) -> bool:
        return "." in self.text[:3]

    def read_by(self, habits: Collection[Habit]) -> "Date":
        """The same date, with its ambiguity settled if the habits that bear on it agree."""
        if not self.is_ambiguous:
            return self
        orders = {habit.order for habit in habits if habit.has_dots == self._has_dots}
        if not orders:
            # The countries that write dates with dots put the day first.
            orders = {"day"} if self._has_dots else {habit.order for habit in habits}
        return self._replace(correction=self.readings[orders.pop()]) if len(orders) == 1 else self

    @property
    def has_time(self) -> bool:
        return "T" in self.text

    def is_before(self, moment: datetime) -> bool:
        """Whether the date is past at that moment. One without a time lasts all day."""
        duration = timedelta(days=0 if self.has_time else 1)
        return self.moment is not None and moment - self.moment > duration


def read_date(text: str) -> Date:
    match = _STRICT.fullmatch(text)
    if match is None:
        return _in_other_notation(text)
    year, month, day, time, seconds, zone = match.groups("")
    date = f"{year}-{month or '01'}-{day or '01'}"
    is_end_of_day = time == "24:00" and not seconds.strip(":0.")
    if is_end_of_day and (start := _moment(date, "00:00", zone)):
        if start.year == 9999:
            return Date(text, "impossible")
        following = start.date() + timedelta(days=1)
        return Date(text, "impossible", None, f"{following}T00:00:00{zone or 'Z'}", bool(zone))
    moment = _moment(date, time + seconds or "00:00", zone)
    if moment is None:
        return Date(text, "impossible")
    if time and not zone:
        return Date(text, "no-timezone", moment, f"{date}T{time}{seconds or ':00'}Z")
    if zone and not time:
        return Date(text, "date-with-zone", moment, date, bool(day))
    if not day:
        return Date(text, "partial-date", moment, date)
    if time and not seconds:
        return Date(text, "no-seconds", moment, f"{date}T{time}:00{zone}", True)
    return Date(text, None, moment)


def _moment(date: str, time: str, zone: str) -> datetime | None:
    is_impossible_zone = zone[1:] > "14:00" or zone[4:] > "59"
    if is_impossible_zone or time >= "24":
        return None
    try:
        return datetime.fromisoformat(f"{date}T{time}{zone or 'Z'}")
    except ValueError:
        return None


def read_rfc_822(text: str) -> datetime | None:
    """The moment of a date written about as mail and RSS do; naive if its zone is unknown."""
    if not _LIKE_RFC_822.fullmatch(text):
        return None
    from email.utils import parsedate_to_datetime

    try:
        return parsedate_to_datetime(_ZONE_COLON.sub("", text).replace("-0000", "+0000"))
    except (ValueError, OverflowError):
        return None


def rfc_822_flaw(text: str) -> Literal["format", "weekday", None]:
    match, moment = _RFC_822.fullmatch(text), read_rfc_822(text)
    if match is None or moment is None:
        return "format"
    return "weekday" if match[1] and match[1].title() != _WEEKDAYS[moment.weekday()] else None


def is_sure_mail_date(text: str) -> bool:
    """Whether its century, zone and day take no guess. CST is also the time of China."""
    match, moment = _LIKE_RFC_822.fullmatch(text), read_rfc_822(text)
    if not (match and moment and moment.tzinfo):
        return False
    year, zone = match.groups()
    if len(year) < 4 or zone == "CST":
        return False
    return text[0].isdigit() or text[:3].title() == _WEEKDAYS[moment.weekday()]


def _in_other_notation(text: str) -> Date:
    if match := _LOOSE.fullmatch(text):
        return _from_digits(match)
    if epoch := _EPOCH.fullmatch(text):
        moment = datetime(1970, 1, 1, tzinfo=UTC) + timedelta(seconds=int(epoch[1]))
        return Date(text, "format", None, moment.isoformat())
    if mailed := read_rfc_822(text):
        written = mailed.isoformat() + ("" if mailed.tzinfo else "Z")
        if not read_date(written).flaw:
            return Date(text, "format", None, written, is_sure_mail_date(text))
    return Date(text, "format")


def _from_digits(match: re.Match[str]) -> Date:
    parts = match.groups("")
    first, second, third = parts[:3] if parts[0] else parts[3:6]
    time, zone, is_sure_time = _clock(*parts[6:])

    def written(year: str, month: str, day: str) -> str | None:
        date = f"{year}-{month.zfill(2)}-{day.zfill(2)}"
        if _moment(date, time or "00:00", zone) is None:
            return None
        return f"{date}T{time}{zone}" if time else date

    if len(first) == 4:
        meant = written(first, second, third)
        certain = bool(meant) and is_sure_time and "1970" <= first < "2100"
        return Date(match.string, "format", None, meant, certain)
    both: dict[Order, str | None] = {
        "day": written(third, second, first),
        "month": written(third, first, second),
    }
    readings = {order: date for order, date in both.items() if date}
    distinct = set(readings.values())
    # This is never certain, since a safe fix of only the clear dates would take away the clue to
    # the order of the others.
    meant = distinct.pop() if len(distinct) == 1 else None
    return Date(match.string, "format", None, meant, False, readings)


def _clock(*parts: str) -> tuple[str, str, bool]:
    """The time and the zone in W3C's form, if there is a time, and whether they took no guess."""
    hour, minute, second, fraction, half_day, _, zone_hours, zone_minutes, utc = parts
    if not hour:
        return "", "", True
    certain = bool(zone_hours or utc)
    if half_day:
        certain = certain and 1 <= int(hour) <= 12
        hour = str(int(hour) % 12 + (12 if half_day in "Pp" else 0))
    time = f"{hour.zfill(2)}:{minute}:{second or '00'}{fraction.replace(',', '.')}"
    return time, f"{zone_hours}:{zone_minutes or '00'}" if zone_hours else "Z", certain


Calendar: TypeAlias = Literal["buddhist", "persian", "other"]
BUDDHIST_LEAD = 543
# These are the years of other calendars from about 1990 to 2050. The Islamic years overlap the
# Persian ones, and count as those.
_CALENDARS: dict[Calendar, tuple[range, ...]] = {
    "buddhist": (range(2533, 2594),),
    "persian": (range(1369, 1473),),
    # These are the Hebrew calendar and that of Taiwan.
    "other": (range(5750, 5811), range(79, 140)),
}
_YEAR = pattern(r"(\d{4})[-/.]\d\d?[-/.]\d|\d\d?[-/.]\d\d?[-/.](\d{4})(?!\d)")


def foreign_year(text: str) -> tuple[Calendar, Span] | None:
    """The calendar in which the year of a date is a recent one, and the year's place."""
    if text.startswith("20") and text[2:3].isdigit():
        return None
    if match := _YEAR.match(text):
        group = 1 if match[1] else 2
        for calendar, periods in _CALENDARS.items():
            if any(int(match[group]) in years for years in periods):
                return calendar, match.span(group)
    return None
