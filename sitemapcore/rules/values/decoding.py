"""What a column's values mean once their XML is read, and the faults of that XML."""

from collections.abc import Iterable
from functools import lru_cache
from itertools import compress, count, repeat
from operator import contains
from typing import NamedTuple

from sitemapcore.findings import Fault
from sitemapcore.patterns import pattern
from sitemapcore.reading.characters import character_faults, decode
from sitemapcore.reading.faults import UNESCAPED_CHARACTER
from sitemapcore.reading.grammar import BLANKS, CDATA_CLOSE, CDATA_OPEN, ILLEGAL
from sitemapcore.rules.values.field import UNCHECKED, AnyField
from sitemapcore.values.columns import alphabet_of, from_column

# XML allows neither character, so they can mark a CDATA section and a value that has to be decoded
# by itself.
_SECTION, _CARE = "\1", "\2"
_CDATA = pattern(r"(?s)<!\[CDATA\[([^\]]*+.*?)(?:\]\]>|\Z)")
_REFERENCE = pattern(r"(&(?:#?\w{1,10};|))")
_ILLEGAL = pattern(rf"[{ILLEGAL}](?<!\0)")
_MARKUP = pattern(r"""[&<>'"\r]""")
_BLANK = pattern(f"[{BLANKS}]")


class Decoding(NamedTuple):
    """The decoded values of a column, which are not yet trimmed, and their faults of XML."""

    texts: list[str]
    # Each fault comes with its value's number. Its offsets count in the value as it is written.
    faults: list[tuple[int, Fault]]
    has_blanks: bool = True


def decode_singly(field: AnyField, raws: list[str]) -> Decoding:
    if field.written_as == "literal":
        return Decoding(raws, [])
    return _with_care(field, raws, raws.copy(), range(len(raws)))


def decode_column(field: AnyField, raws: list[str], column: str) -> Decoding:
    """Gives the same as `decode_singly`, but takes singly only the values that may have faults."""
    alphabet = alphabet_of(column)
    has_blanks = bool(_BLANK.search(alphabet))
    if field.written_as == "literal":
        return Decoding(raws, [], has_blanks)
    if _ILLEGAL.search(alphabet) or _has_wide_illegal(column):
        return decode_singly(field, raws)
    if not _MARKUP.search(alphabet):
        return Decoding(raws, [], has_blanks)
    parts = _CDATA.split(column) if "<" in alphabet else [column]
    sections = "".join(parts[1::2])
    if "\0" in sections or CDATA_OPEN in sections:
        return decode_singly(field, raws)
    outside = _decoded(_SECTION.join(parts[::2]), field)
    parts[::2] = outside.split(_SECTION)
    decoded = "".join(parts)
    texts = raws if decoded == column else from_column(decoded)
    if _CARE not in outside:
        return Decoding(texts, [], has_blanks or "#" in alphabet)
    careful = list(compress(count(), map(contains, texts, repeat(_CARE))))
    return _with_care(field, raws, texts, careful)


def _has_wide_illegal(column: str) -> bool:
    if column.isascii():
        return False
    try:
        column.encode()
    except UnicodeEncodeError:
        return True
    return "\ufffe" in column or "\uffff" in column


def _decoded(outside: str, field: AnyField) -> str:
    """Decodes what stands outside CDATA, and marks whatever may be a fault or a comment."""
    lenient = field is UNCHECKED or field.written_as == "attribute"
    doubtful_texts = ("<", CDATA_CLOSE) if lenient else ("<", ">", "'", '"')
    for doubtful in doubtful_texts:
        if doubtful[0] in outside:
            outside = outside.replace(doubtful, _CARE)
    if "\r" in outside:
        outside = outside.replace("\r\n", "\n").replace("\r", "\n")
    if "&" not in outside:
        return outside
    parts = outside.split("&amp;")
    if len(parts) > outside.count("&"):
        return "&".join(parts)
    parts = _REFERENCE.split(outside)
    parts[1::2] = map(_referred, parts[1::2])
    return "".join(parts)


@lru_cache(maxsize=4096)
def _referred(reference: str) -> str:
    return _CARE if any(character_faults(reference)) else decode(reference)


def _with_care(
    field: AnyField, raws: list[str], texts: list[str], numbers: Iterable[int]
) -> Decoding:
    attribute, address = field.written_as == "attribute", field.canonical is not None
    faults = []
    # A template makes the same fault in many values, and one copy of it takes far less memory.
    distinct: dict[object, Fault] = {}
    for number in numbers:
        texts[number] = decode(raws[number])
        for fault in character_faults(raws[number], attribute=attribute, address=address):
            if fault.rule is not UNESCAPED_CHARACTER or field is not UNCHECKED:
                same = fault if fault.params else distinct.setdefault(fault[:4], fault)
                faults.append((number, same))
    return Decoding(texts, faults)
