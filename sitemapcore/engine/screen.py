"""Checks a block's values a column at a time, so that the plainly fine ones cost no Python."""

from collections.abc import Iterator
from itertools import compress
from typing import NamedTuple

from sitemapcore.findings import ERROR, Edit, Fault, Fix, Rule
from sitemapcore.patterns import pattern
from sitemapcore.reading.characters import character_faults, decode, skim
from sitemapcore.reading.faults import BARE_AMPERSAND, UNESCAPED_CHARACTER
from sitemapcore.reading.grammar import BLANKS, ILLEGAL
from sitemapcore.rules.fields.field import UNCHECKED, AnyField, Context
from sitemapcore.syntax.columns import as_column, from_column

_SPECIAL = pattern(f"[&<>'\"\r{ILLEGAL}]")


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


def check_column(field: AnyField, raws: list[str], context: Context, screen: bool) -> Column:
    """With `screen` off, every check runs on every value."""
    doubtful: Iterator[tuple[int, str]] = enumerate(raws)
    texts, column = raws, as_column(raws)
    if screen := screen and column.count("\0") == len(raws) + 1:
        if field.written_as != "literal" and ("&" in column or "<" in column):
            column = skim(column)
            texts = from_column(column)
        suspects = _not_plain(field, texts, column, context)
        doubtful = compress(doubtful, map(suspects.__contains__, texts if suspects else ()))
    checked = Column(texts.copy(), texts.copy(), [], [])
    verdicts: dict[str, tuple[str, list[tuple[bool, Fault]]]] = {}
    for number, raw in doubtful:
        if raw not in verdicts:
            verdicts[raw] = _diagnose(field, raw, context, screen)
        checked.texts[number] = (raw if field.written_as == "literal" else decode(raw)).strip(
            BLANKS
        )
        checked.meanings[number], faults = verdicts[raw]
        for in_xml, fault in faults:
            (checked.xml_faults if in_xml else checked.faults).append((number, fault))
    return checked


def _not_plain(field: AnyField, texts: list[str], column: str, context: Context) -> set[str]:
    suspects = set(field.not_plain.findall(column))
    if field.bounds:
        low, high = field.bounds(context.now)
        if min(texts) < low or max(texts) >= high:
            suspects.update(text for text in texts if not low <= text < high)
    return suspects


def _diagnose(
    field: AnyField, raw: str, context: Context, screen: bool
) -> tuple[str, list[tuple[bool, Fault]]]:
    faults: list[tuple[bool, Fault]] = []
    decoded, readable = raw, not (context.undecodable and "\ufffd" in raw)
    if field.written_as != "literal" and _SPECIAL.search(raw):
        decoded = decode(raw)
        attribute, address = field.written_as == "attribute", field.canonical is not None
        for fault in character_faults(raw, attribute=attribute, address=address):
            if fault.rule is not UNESCAPED_CHARACTER or field is not UNCHECKED:
                faults.append((True, fault))
            # After any other fault of XML, the value is a guess.
            readable &= fault.rule is BARE_AMPERSAND or fault.rule is UNESCAPED_CHARACTER
    if not readable:
        return "", faults
    text = decoded.strip(BLANKS)
    meaning, sound = text, True
    # A value may have been doubtful only for how it is written.
    if not (screen and (faults or text != raw)) or _not_plain(
        field, [text], f"\0{text}\0", context
    ):
        value = field.parse(text)
        for check in field.checks:
            for fault in check(value, context):
                faults.append((False, fault))
                sound &= fault.rule.severity != ERROR
        if not sound:
            return "", faults
        meaning = field.canonical(value) if field.canonical else text
    if field.padding and len(text) < len(decoded):
        faults.append((False, _padded(field.padding, decoded, text)))
    return meaning, faults


def _padded(broken: Rule, decoded: str, text: str) -> Fault:
    lead = len(decoded) - len(decoded.lstrip(BLANKS))
    blanks = [(a, b) for a, b in ((-lead, 0), (len(text), len(decoded) - lead)) if a < b]
    return broken.at(blanks[0], Fix(True, tuple([Edit(a, b, "") for a, b in blanks])))
