"""Checks a block's values a column at a time, so that the plainly fine ones cost no Python."""

from collections.abc import Collection, Iterable
from functools import lru_cache
from itertools import compress, count, repeat
from operator import ne
from typing import Any, NamedTuple

from sitemapcore.findings import ERROR, Edit, Fault, Fix, Rule
from sitemapcore.reading.faults import BARE_AMPERSAND, UNESCAPED_CHARACTER
from sitemapcore.reading.grammar import BLANKS
from sitemapcore.rules.values.decoding import Decoding, decode_column, decode_singly
from sitemapcore.rules.values.field import AnyField, Context
from sitemapcore.rules.values.sign_search import SignSearch, search_for
from sitemapcore.rules.values.signs import Texts
from sitemapcore.values.columns import as_column
from sitemapcore.values.urls import Url, canonical_of


class CheckedColumn(NamedTuple):
    """The values of one field, checked. Each fault stands with the index of its value."""

    # A column of the values after decoding and trimming.
    texts: str
    # A column of the form in which they compare, which is "" for a value with an error.
    meanings: str
    # Their offsets count in the text.
    faults: list[tuple[int, Fault]]
    # Faults of XML. Their offsets count in the value as it is written.
    xml_faults: list[tuple[int, Fault]]


def check_column(
    field: AnyField, raws: list[str], context: Context, shortcuts: bool
) -> CheckedColumn:
    """With `shortcuts` off, each value is decoded by itself and every check runs on it."""
    search, column = search_for(field.declared), as_column(raws)
    # A field without signs has few distinct values, as `changefreq` has, so those are tried first.
    if shortcuts and search.has_unsigned and len(distinct := list(set(raws))) * 4 < len(raws):
        written = as_column(distinct)
        if check_column(field, distinct, context, shortcuts) == (written, written, [], []):
            return CheckedColumn(column, column, [], [])

    shortcuts = shortcuts and column.count("\0") == len(raws) + 1
    decoding = decode_column(field, raws, column) if shortcuts else decode_singly(field, raws)
    texts = _trimmed(decoding)
    unreadable = _unreadable(decoding, raws, context)
    readable = _blanked(texts, unreadable)
    column = column if shortcuts and texts is raws else _joined(texts)
    urls = None
    if shortcuts:
        values = Texts(readable, _joined(readable) if unreadable else column, field.parse is Url)
        found, urls = _faults_of_suspects(field, search, values, context), values.urls
    else:
        found = {text: list(field.faults(field.parse(text), context)) for text in set(readable)}

    faults = [
        (index, fault)
        for index in _indexes_of(found, texts)
        if index not in unreadable
        for fault in found[texts[index]]
    ]
    invalid = unreadable.union([index for index, fault in faults if fault.rule.severity == ERROR])
    if field.padding and texts is not decoding.texts:
        faults += _padding_faults(field.padding, decoding.texts, texts, invalid)

    if not field.canonical or len(invalid) == len(texts):
        meanings = texts
    elif urls and field.canonical is canonical_of:
        meanings = urls.canonical()
    else:
        meanings = list(map(field.canonical, map(field.parse, texts)))
    meanings = _blanked(meanings, invalid)
    joined = column if meanings is texts else _joined(meanings)
    return CheckedColumn(column, joined, faults, decoding.faults)


def _joined(texts: list[str]) -> str:
    """A column of texts, of which some may hold the NUL that parts them."""
    column = as_column(texts)
    has_no_nul = column.count("\0") == len(texts) + 1
    return column if has_no_nul else as_column(text.replace("\0", "\ufffd") for text in texts)


def _trimmed(decoding: Decoding) -> list[str]:
    if not decoding.has_blanks:
        return decoding.texts
    texts = list(map(str.strip, decoding.texts, repeat(BLANKS)))
    return decoding.texts if texts == decoding.texts else texts


def _unreadable(decoding: Decoding, raws: list[str], context: Context) -> set[int]:
    """The values whose text is only a guess, so that no check should judge it."""
    harmless = BARE_AMPERSAND, UNESCAPED_CHARACTER
    indexes = {index for index, fault in decoding.faults if fault.rule not in harmless}
    if context.undecodable:
        indexes.update([index for index, raw in enumerate(raws) if "\ufffd" in raw])
    return indexes


def _blanked(texts: list[str], indexes: set[int]) -> list[str]:
    blanked = texts.copy() if indexes else texts
    for at in indexes:
        blanked[at] = ""
    return blanked


def _indexes_of(chosen: Collection[str], texts: list[str]) -> Iterable[int]:
    return compress(count(), map(chosen.__contains__, texts)) if chosen else ()


def _faults_of_suspects(
    field: AnyField, search: SignSearch, values: Texts, context: Context
) -> dict[str, list[Fault]]:
    """Runs each check on the distinct texts that show one of its signs."""
    faults: dict[str, list[Fault]] = {}
    parsed: dict[str, Any] = {}
    # The texts in which one of the first checks has found an error.
    ended: set[str] = set()
    for (_, check, _, is_first), suspects in search.suspects(values, context):
        suspects = suspects - ended
        new = suspects.difference(parsed)
        parsed.update(zip(new, map(field.parse, new), strict=True))
        for text in suspects:
            for fault in check(parsed[text], context):
                faults.setdefault(text, []).append(fault)
                if is_first and fault.rule.severity == ERROR:
                    ended.add(text)
    return faults


def _padding_faults(
    rule: Rule, padded: list[str], texts: list[str], invalid: set[int]
) -> list[tuple[int, Fault]]:
    return [
        (at, _padding_fault(rule, padded[at].find(texts[at]), len(texts[at]), len(padded[at])))
        for at in compress(count(), map(ne, texts, padded))
        if at not in invalid
    ]


@lru_cache(maxsize=256)
def _padding_fault(rule: Rule, lead: int, length: int, padded_length: int) -> Fault:
    blanks = [span for span in ((-lead, 0), (length, padded_length - lead)) if span[0] < span[1]]
    return rule.at(blanks[0], Fix(True, tuple([Edit(*span, "") for span in blanks])))
