"""Checks a block's values a column at a time, so that the plainly fine ones cost no Python."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, compress

from sitemapcore.checking.hits import Frame, Hits
from sitemapcore.checking.plan import Plan
from sitemapcore.findings import ERROR, Edit, Fault, Fix, Rule
from sitemapcore.patterns import pattern
from sitemapcore.reading.characters import character_faults, decode, skim
from sitemapcore.reading.faults import BARE_AMPERSAND, UNESCAPED_CHARACTER
from sitemapcore.reading.syntax import BLANKS, ILLEGAL
from sitemapcore.rules.values.field import UNCHECKED, AnyField, Context
from sitemapcore.values.columns import as_column, from_column

_SPECIAL = pattern(f"[&<>'\"\r{ILLEGAL}]")

Verdict = tuple[str, list[tuple[Frame, Fault]]]


def picked(items: list[str], numbers: Sequence[int]) -> list[str]:
    if isinstance(numbers, range):
        return items[numbers.start : numbers.stop : numbers.step]
    return list(map(items.__getitem__, numbers))


def check_values(
    plans: list[Plan], values: list[str], context: Context, hits: Hits, screen: bool
) -> list[str]:
    """Adds the values' faults to `hits`. Returns what each means, or "" if it has an error."""
    meanings = values.copy()
    for field, numbers in _columns(plans, len(values)):
        raws = picked(values, numbers)
        doubtful: Iterator[tuple[int, str]] = zip(numbers, raws, strict=True)
        if screen:
            texts, column = raws, as_column(raws)
            if field.written_as != "literal" and ("&" in column or "<" in column):
                column = skim(column)
                texts = from_column(column)
                for number, text in zip(numbers, texts, strict=True):
                    meanings[number] = text
            suspects = _not_plain(field, texts, column, context)
            if not suspects:
                continue
            doubtful = compress(doubtful, map(suspects.__contains__, texts))
        verdicts: dict[str, Verdict] = {}
        for number, raw in doubtful:
            if raw not in verdicts:
                verdicts[raw] = _diagnose(field, raw, context, screen)
            meanings[number], faults = verdicts[raw]
            for frame, fault in faults:
                hits[fault.rule].append((frame, number, fault))
    return meanings


def _columns(plans: list[Plan], count: int) -> Iterable[tuple[AnyField, Sequence[int]]]:
    """Each field with the numbers of its values."""
    if len(plans) > 1 and plans.count(plans[0]) == len(plans):
        fields = plans[0].fields
        return [(field, range(hole, count, len(fields))) for hole, field in enumerate(fields)]
    by_field: defaultdict[AnyField, list[int]] = defaultdict(list)
    for number, field in enumerate(chain.from_iterable([plan.fields for plan in plans])):
        by_field[field].append(number)
    return by_field.items()


def _not_plain(field: AnyField, texts: list[str], column: str, context: Context) -> set[str]:
    suspects = set(field.not_plain.findall(column))
    if field.bounds:
        low, high = field.bounds(context.now)
        if min(texts) < low or max(texts) >= high:
            suspects.update(text for text in texts if not low <= text < high)
    return suspects


def _diagnose(field: AnyField, raw: str, context: Context, screen: bool) -> Verdict:
    faults: list[tuple[Frame, Fault]] = []
    decoded, readable = raw, not (context.undecodable and "\ufffd" in raw)
    if field.written_as != "literal" and _SPECIAL.search(raw):
        decoded = decode(raw)
        attribute, address = field.written_as == "attribute", field.canonical is not None
        for fault in character_faults(raw, attribute=attribute, address=address):
            if fault.rule is not UNESCAPED_CHARACTER or field is not UNCHECKED:
                faults.append((Frame.RAW, fault))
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
                faults.append((Frame.TEXT, fault))
                sound &= fault.rule.severity != ERROR
        if not sound:
            return "", faults
        meaning = field.canonical(value) if field.canonical else text
    if field.padding and len(text) < len(decoded):
        faults.append((Frame.TEXT, _padded(field.padding, decoded, text)))
    return meaning, faults


def _padded(broken: Rule, decoded: str, text: str) -> Fault:
    lead = len(decoded) - len(decoded.lstrip(BLANKS))
    blanks = [(a, b) for a, b in ((-lead, 0), (len(text), len(decoded) - lead)) if a < b]
    return broken.at(blanks[0], Fix(True, tuple([Edit(a, b, "") for a, b in blanks])))
