"""Many values as one string, each between two NULs, so that one call can work on them all."""

from collections.abc import Iterable


def as_column(texts: Iterable[str]) -> str:
    return "\0".join(["", *texts, ""])


def from_column(column: str) -> list[str]:
    return column.split("\0")[1:-1]
