"""What the rules across entries know of a stretch of a file, and how they answer."""

from collections.abc import Callable, Sequence
from typing import NamedTuple, Protocol, TypeAlias

from sitemapcore.findings import Fault, Rule


class Cluster(NamedTuple):
    """The hreflang links of the entry that lists `pages[page]`."""

    page: int
    codes: tuple[str, ...]
    # Canonical addresses, or "" for one with an error. Just that if the links are unknown.
    targets: tuple[str, ...]
    # The links' values are numbered `first` plus each of `holes`.
    first: int
    holes: tuple[int, ...]


class Stretch(Protocol):
    """Some hundred entries. It never changes: an edit makes a new one."""

    @property
    def pages(self) -> list[str]:
        """The canonical address that each entry lists, or "" for one with an error."""

    # For each page, the number of the value that holds it.
    page_values: Sequence[int]
    # For each page, a number that equal and nearly equal addresses share.
    fingerprints: Sequence[int]
    origins: dict[str, int]
    clusters: list[Cluster]
    has_links: bool


# Another entry, for a message to point to: a stretch and the number of a page in it.
Place: TypeAlias = tuple[Stretch, int]

# Words a fault once it is shown. It gets the value's number and its decoded text.
Describe: TypeAlias = Callable[[int, str], tuple[Fault, Place | None]]


class Breaches(NamedTuple):
    """The values in one stretch that break one rule. Counting them words no fault."""

    stretch: Stretch
    rule: Rule
    values: Sequence[int]
    describe: Describe
    # Whether each has a suggested fix. None is ever safe.
    fixable: bool = False
