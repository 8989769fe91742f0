"""A host's files: their lines, their JSON and TOML, and their rules as a finding quotes them."""

import json
import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Mapping
from contextlib import suppress
from functools import cached_property
from itertools import accumulate
from typing import Any, Literal, NamedTuple, TypeAlias

from sitemapcore.patterns import pattern
from sitemapcore.site.answers import HostRule
from sitemapcore.site.headers import Header

_MAX_QUOTE = 200
# Strings are matched too, so that nothing inside them counts.
_BEYOND_JSON = pattern(
    r'"(?:\\.|[^\\"\n])*+"?|(?P<comment>//.*|/\*[\s\S]*?(?:\*/|\Z))'
    r"|(?P<comma>,)(?=(?:\s|//.*+|/\*(?>[\s\S]*?\*/))*+[]}])"
)
# Comments and strings are matched too, so that nothing inside them counts as a key.
_KEY = pattern(
    r'(?:#|//).*|"(?P<quoted>[^\\"\n]*+)"\s*+[:=]|"(?:\\.|[^\\"\n])*+"?|(?P<bare>\w++)\s*+=|\w++'
)

# Why a host refuses a file. The catalogue has a message for each.
FlawKind: TypeAlias = Literal[
    "json",
    "toml",
    "comma",
    "comment",
    "value",
    "missing-key",
    "unknown-key",
    "two-statuses",
    "pattern",
    "placeholder",
    "too-many",
]


class Flaw(NamedTuple):
    """A fault for which the host refuses a whole file, and with it the deployment."""

    offset: int
    cause: FlawKind
    # The setting, key or pattern at fault.
    subject: str = ""


class HostFile:
    """One file of rules or settings. Reading it collects its flaws."""

    def __init__(self, name: str, text: str) -> None:
        self.name, self.text = name, text.removeprefix("\ufeff")
        # Once it is read as JSON, this has spaces in place of comments and trailing commas.
        self.plain_json = self.text
        self.flaws: list[Flaw] = []

    def refuse(self, offset: int, cause: FlawKind, subject: str = "") -> None:
        self.flaws.append(Flaw(offset, cause, _on_one_line(subject)))

    def quote(self, offset: int, text: str) -> HostRule:
        """The rule that starts at an offset, with `text` as the words that a finding quotes."""
        return HostRule(self.name, bisect_right(self._line_starts, offset), _on_one_line(text))

    def place_of(self, offset: int) -> tuple[int, int]:
        """The line and the column of an offset, both counted from 1."""
        line = bisect_right(self._line_starts, offset)
        return line, offset - self._line_starts[line - 1] + 1

    def offset_of_key(self, key: str, start: int = 0) -> int:
        """Where a key of JSON or TOML is first set from `start` on, or else `start`."""
        offsets = self._key_offsets.get(key, [])
        at = bisect_left(offsets, start)
        return offsets[at] if at < len(offsets) else start

    def lines(self) -> Iterator[tuple[HostRule, str]]:
        """Each line that is neither blank nor a comment, as a rule to quote and as its text."""
        for number, line in enumerate(self.text.split("\n"), 1):
            if (line := line.strip()) and line[0] != "#":
                yield HostRule(self.name, number, _on_one_line(line)), line

    def json(self, allows_comments: bool = False) -> dict[str, Any] | None:
        """The settings, or None if they cannot be read.

        Comments and trailing commas leave no doubt about what was meant. Even where they are a
        flaw, the settings are read without them.
        """
        with suppress(ValueError, RecursionError):
            return _json_object(self.text)
        first = next((token for token in _BEYOND_JSON.finditer(self.text) if token.lastgroup), None)
        if first and not allows_comments:
            self.refuse(first.start(), "comma" if first["comma"] else "comment")
        self.plain_json = _BEYOND_JSON.sub(_blanked, self.text)
        try:
            return _json_object(self.plain_json)
        except (ValueError, RecursionError) as error:
            self.refuse(getattr(error, "pos", 0), "json")
            return None

    def toml(self) -> dict[str, Any] | None:
        """The settings, or None if they cannot be read."""
        import tomllib

        try:
            return tomllib.loads(self.text)
        except (ValueError, RecursionError) as error:
            offset = len(self.text)
            if place := re.search(r"at line (\d+), column (\d+)", str(error)):
                offset = self._line_starts[int(place[1]) - 1] + int(place[2]) - 1
            self.refuse(offset, "toml")
            return None

    @cached_property
    def _key_offsets(self) -> Mapping[str, list[int]]:
        offsets: dict[str, list[int]] = {}
        for token in _KEY.finditer(self.text):
            if token.lastgroup:
                offsets.setdefault(token[token.lastgroup], []).append(token.start())
        return offsets

    @cached_property
    def _line_starts(self) -> list[int]:
        return list(accumulate((len(line) + 1 for line in self.text.split("\n")), initial=0))


# The files that a host reads, by their usual names, such as "_redirects".
HostFiles: TypeAlias = Mapping[str, HostFile]


class HeaderBlock(NamedTuple):
    """A path in `_headers`, and the headers under it. The line `! name` has no value."""

    rule: HostRule
    path: str
    headers: list[Header]


def header_blocks(file: HostFile, path_line: re.Pattern[str]) -> list[HeaderBlock]:
    """The blocks of a `_headers` file. `path_line` matches what this host takes for a path."""
    blocks: list[HeaderBlock] = []
    for rule, line in file.lines():
        name, colon, value = line.partition(":")
        sets_header = bool(colon and value)
        removes_header = not colon and line.startswith("! ")
        if path_line.match(line) or not blocks:
            blocks.append(HeaderBlock(rule, line, []))
        elif sets_header or removes_header:
            quoted = rule._replace(text=_on_one_line(f"{blocks[-1].path} {line}"))
            blocks[-1].headers.append(
                Header(name.removeprefix("! ").strip(), value.strip(), quoted)
            )
    return blocks


def _json_object(text: str) -> dict[str, Any]:
    if not isinstance(settings := json.loads(text), dict):
        raise ValueError("not an object")
    return settings


def _blanked(token: re.Match[str]) -> str:
    return " " * len(token[0]) if token.lastgroup else token[0]


def _on_one_line(text: str) -> str:
    # JSON can hold half of a surrogate pair, which no output could write.
    text = " ".join(text.split()).encode(errors="replace").decode()
    return text if len(text) <= _MAX_QUOTE else f"{text[: _MAX_QUOTE - 1]}…"
