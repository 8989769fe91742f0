"""What the structure rules found, in numbers alone. That is all that a count needs."""

from collections import Counter
from collections.abc import Iterable
from typing import Final, TypeAlias

from sitemapcore.findings import Fault, Rule
from sitemapcore.rules.structure.marks import Mark, Topic

# Faults by rule and kind of fix, and marks by topic and key.
Tally: TypeAlias = Counter[tuple[Rule | Topic, str]]

NO_FIX: Final = ""
# Whether such a fix is safe depends on the values.
TWIN_FIX: Final = "twin"


def tally_of(found: Iterable[Fault | Mark]) -> Tally:
    return Counter(
        (own.topic, own.key) if isinstance(own, Mark) else (own.rule, _kind(own)) for own in found
    )


def _kind(fault: Fault) -> str:
    return NO_FIX if fault.fix is None else TWIN_FIX if fault.fix.twin else fault.fix.kind


def add_tally(total: Tally, part: Tally, times: int = 1) -> None:
    for key, count in part.items():
        total[key] += count * times
