"""The lines of a host's files, and their rules as a finding quotes them."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import TypeAlias

from sitemapcore.hosting.answers import HostRule
from sitemapcore.hosting.providers import HostFiles

ROBOTS_HEADER = "x-robots-tag"
_MAX_QUOTE = 200
# With its name in small letters, and its value. "! name" has no value.
Header: TypeAlias = tuple[HostRule, str, str]


def quote_rule(file: str, line: int, text: str) -> HostRule:
    # JSON can hold half of a surrogate pair, which no output could write.
    text = " ".join(text.split()).encode(errors="replace").decode()
    return HostRule(file, line, text if len(text) <= _MAX_QUOTE else f"{text[: _MAX_QUOTE - 1]}…")


def quote_line(file: str, text: str, line: int) -> HostRule:
    return quote_rule(file, line, text.split("\n")[line - 1])


def line_numbers(text: str, offsets: Sequence[int]) -> Iterator[int]:
    """For offsets in rising order."""
    line = 1
    for start, end in pairwise([0, *offsets]):
        yield (line := line + text.count("\n", start, end))


def lines_of(files: HostFiles, name: str) -> Iterator[tuple[HostRule, str]]:
    """Those that are neither blank nor a comment."""
    file, text = files.get(name, ("", ""))
    for number, line in enumerate(text.removeprefix("\ufeff").split("\n"), 1):
        if (line := line.strip()) and line[0] != "#":
            yield quote_rule(file, number, line), line


def header_blocks(files: HostFiles) -> list[tuple[HostRule, str, list[Header]]]:
    """Each path in `_headers`, with its headers."""
    blocks: list[tuple[HostRule, str, list[Header]]] = []
    for rule, line in lines_of(files, "_headers"):
        name, colon, value = line.partition(":")
        if line[0] == "/" or "://" in line.split()[0] or not blocks:
            blocks.append((rule, line, []))
        elif value if colon else line.startswith("! "):
            quoted = quote_rule(rule.file, rule.line, f"{blocks[-1][0].text} {line}")
            blocks[-1][2].append((quoted, name.strip().lower(), value.strip()))
    return blocks
