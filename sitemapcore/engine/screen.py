"""Checks a block's values a column at a time, so that the plainly fine ones cost no Python."""

from collections.abc import Collection, Iterable
from functools import lru_cache
from itertools import compress, count, repeat
from operator import ne
from typing import Any, NamedTuple

from sitemapcore.findings import ERROR, Edit, Fault, Fix, Rule
from sitemapcore.reading.faults import BARE_AMPERSAND, UNESCAPED_CHARACTER
from sitemapcore.reading.grammar import BLANKS
from sitemapcore.rules.fields.decoding import Decoding, decode_column, decode_singly
from sitemapcore.rules.fields.field import DECLARED, AnyField, Context
from sitemapcore.rules.fields.sieve import Sieve
from sitemapcore.rules.fields.signs import Texts
from sitemapcore.syntax.columns import as_column
from sitemapcore.syntax.urls import Url, canonical_of

# A field remembers this many fine values, from columns that have few and short ones.
_MOST_REMEMBERED = 256
_LONGEST_REMEMBERED = 40


class Column(NamedTuple):
    """The values of one field, checked. Each fault stands with the number of its value."""

    # Decoded and trimmed.
    texts: list[str]
    # The form in which values compare, or "" for one with an error.
    meanings: list[str]
    # Their offsets count in the text.
    faults: list[tuple[int, Fault]]
    # Faults of XML. Their offsets count in the value as it is written.
    xml_faults: list[tuple[int, Fault]]
    # The texts as one string, if that has been made on the way.
    joined: str = ""


class _Verdicts(NamedTuple):
    faults: dict[str, list[Fault]]
    with_error: set[str]


def check_column(field: AnyField, raws: list[str], context: Context, screen: bool) -> Column:
    """With `screen` off, each value is decoded by itself and every check runs on it."""
    sieve, fine = _screen_of(field, context, len(DECLARED))
    if not raws or (screen and fine.issuperset(raws)):
        return Column(raws, raws, [], [])
    column = as_column(raws)
    screen = screen and column.count("\0") == len(raws) + 1
    decoding = decode_column(field, raws, column) if screen else decode_singly(field, raws)
    texts = _trimmed(decoding)
    unread = _unread(decoding, raws, context)
    readable = _without(texts, unread)
    if screen:
        column = column if readable is raws else as_column(readable)
        values = Texts(readable, column, field.parse is Url)
        verdicts = _judge_suspects(field, sieve, values, context)
    else:
        verdicts = _judge_all(field, readable, context)
    faults = [
        (number, fault)
        for number in _numbers_among(verdicts.faults, texts)
        if number not in unread
        for fault in verdicts.faults[texts[number]]
    ]
    unsound = unread.union(_numbers_among(verdicts.with_error, texts))
    if field.padding and texts is not decoding.texts:
        faults += _padding_faults(field.padding, decoding.texts, texts, unsound)
    if len(unsound) == len(texts):
        meanings = [""] * len(texts)
    elif screen and values.urls and field.canonical is canonical_of:
        meanings = _without(values.urls.canonical(), unsound)
    else:
        meanings = _without(_meanings(field, texts), unsound)
    if screen and sieve.unsigned and meanings is raws and not (faults or decoding.faults):
        _remember(fine, raws)
    return Column(texts, meanings, faults, decoding.faults, column if screen and not unread else "")


@lru_cache(maxsize=256)
def _screen_of(field: AnyField, context: Context, declared: int) -> tuple[Sieve, set[str]]:
    """With the values known to be fine. Both start afresh when another check is `declared`."""
    return _sieve(field.declared), set()


_sieve = lru_cache(maxsize=256)(Sieve)


def _remember(fine: set[str], raws: list[str]) -> None:
    if len(fine) < _MOST_REMEMBERED and len(distinct := set(raws)) < _MOST_REMEMBERED:
        fine.update([raw for raw in distinct if len(raw) <= _LONGEST_REMEMBERED])


def _trimmed(decoding: Decoding) -> list[str]:
    if not decoding.has_blanks:
        return decoding.texts
    texts = list(map(str.strip, decoding.texts, repeat(BLANKS)))
    return decoding.texts if texts == decoding.texts else texts


def _unread(decoding: Decoding, raws: list[str], context: Context) -> set[int]:
    """The values whose text is only a guess, so that no check should judge it."""
    unread = {
        number
        for number, fault in decoding.faults
        if fault.rule is not BARE_AMPERSAND and fault.rule is not UNESCAPED_CHARACTER
    }
    if context.undecodable:
        unread.update([number for number, raw in enumerate(raws) if "\ufffd" in raw])
    return unread


def _without(texts: list[str], numbers: set[int]) -> list[str]:
    if numbers:
        texts = texts.copy()
        for number in numbers:
            texts[number] = ""
    return texts


def _numbers_among(chosen: Collection[str], texts: list[str]) -> Iterable[int]:
    return compress(count(), map(chosen.__contains__, texts)) if chosen else ()


def _judge_all(field: AnyField, texts: list[str], context: Context) -> _Verdicts:
    faults = {text: list(field.faults(field.parse(text), context)) for text in set(texts)}
    errors = {text for text, own in faults.items() for fault in own if fault.rule.severity == ERROR}
    return _Verdicts(faults, errors)


def _judge_suspects(field: AnyField, sieve: Sieve, values: Texts, context: Context) -> _Verdicts:
    faults, with_error = verdicts = _Verdicts({}, set())
    parsed: dict[str, Any] = {}
    ended: set[str] = set()
    for declared, texts in sieve.sift(values, context):
        check, texts = declared.check, texts - ended
        new = texts.difference(parsed)
        parsed.update(zip(new, map(field.parse, new), strict=True))
        for text in texts:
            for fault in check(parsed[text], context):
                faults.setdefault(text, []).append(fault)
                if fault.rule.severity == ERROR:
                    with_error.add(text)
        if declared.first:
            ended |= with_error
    return verdicts


def _meanings(field: AnyField, texts: list[str]) -> list[str]:
    if not field.canonical:
        return texts
    return list(map(field.canonical, map(field.parse, texts)))


def _padding_faults(
    broken: Rule, padded: list[str], texts: list[str], unsound: set[int]
) -> list[tuple[int, Fault]]:
    return [
        (n, _padded(broken, padded[n].find(texts[n]), len(texts[n]), len(padded[n])))
        for n in compress(count(), map(ne, texts, padded))
        if n not in unsound
    ]


@lru_cache(maxsize=256)
def _padded(broken: Rule, lead: int, length: int, whole: int) -> Fault:
    blanks = [(a, b) for a, b in ((-lead, 0), (length, whole - lead)) if a < b]
    return broken.at(blanks[0], Fix(True, tuple([Edit(a, b, "") for a, b in blanks])))
