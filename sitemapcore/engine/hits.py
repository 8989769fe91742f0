"""A fault as it is stored: cheap to count, and placed in the file only when it is shown."""

from collections import Counter
from enum import Enum, auto
from typing import TypeAlias

from sitemapcore.findings import Fault, FixKind, Rule
from sitemapcore.rules.across.stretch import Describe


class Frame(Enum):
    """What a fault's offsets count from."""

    FILE = auto()
    # The start of the first piece that had this piece's shape.
    SHAPE = auto()
    # The start of a value as it is written.
    RAW = auto()
    # The start of a value after decoding and trimming.
    TEXT = auto()


# The frame, the number of the piece or value in its block, and the fault or its maker.
Hit: TypeAlias = tuple[Frame, int, Fault | Describe]
Hits: TypeAlias = dict[Rule, list[Hit]]


def count_fixes(hits: list[Hit]) -> Counter[FixKind]:
    return Counter([f.fix.kind for _, _, f in hits if isinstance(f, Fault) and f.fix])


def has_safe_fix(hit: Hit) -> bool:
    fault = hit[2]
    return isinstance(fault, Fault) and fault.fix is not None and fault.fix.safe
