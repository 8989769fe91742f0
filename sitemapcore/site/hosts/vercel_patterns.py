"""The sources of Vercel's rules, which are written in the syntax of path-to-regexp."""

import re
from typing import NamedTuple

from sitemapcore.site.hosts.matcher import SEGMENT, Wildcard, compiled

_MAX_SOURCE = 4096
# A group: a name, a regular expression in brackets, or both.
_GROUP = re.compile(r"([./]?)(?=[:(])(?::(\w+))?", re.ASCII)
_LITERAL = re.compile(r"(?:\\.|(?![./][:(])[^\\:(){}*+?])*+")
_ESCAPED = re.compile(r"\\(.)")
_BRACKET = re.compile(r"\\.|\(\??|\)")
# The rest of a source that can only match nothing, or a text that starts with a slash.
_ENDS_SEGMENT = re.compile(r"(?:/:\w++[*?])*+(?:$|\(/\?\)$|/(?!:\w++[*?]|(?::\w++)?\(.*\)[*?]))")
# Expressions for repeated segments. The key says whether the last segment must be a whole one.
# They repeat no choice, since `compiled` refuses that.
_SEGMENTS = {
    True: f"(?:{SEGMENT}/)*{SEGMENT}",
    False: f"(?:{SEGMENT}/)*?[^/]+?(?!/)|(?:{SEGMENT}/)*{SEGMENT}",
}


class InvalidPatternError(ValueError):
    """Vercel refuses the pattern. A plain ValueError means only that we cannot evaluate it."""


class SourcePattern(NamedTuple):
    wildcard: Wildcard
    # For each named group, what stands for it in a route's target, such as "$1".
    numbers: dict[str, str]


def literal_start(source: str) -> str:
    """The plain text with which a source starts."""
    start = _LITERAL.match(source)
    return start[0].partition("\\")[0] if start else ""


def parse(source: str) -> SourcePattern:
    """Reads a source. It raises `InvalidPatternError` or ValueError if that cannot be done."""
    if len(source) > _MAX_SOURCE:
        raise InvalidPatternError(source)
    # The one use of braces that is common: an optional last slash.
    has_any_slash, source = source.endswith("{/}?"), source.removesuffix("{/}?")
    parts: list[str] = []
    numbers, position = {}, 0
    while literal := _LITERAL.match(source, position):
        parts.append(_ESCAPED.sub(r"\1", literal[0]) if "\\" in literal[0] else literal[0])
        if literal.end() == len(source):
            break
        prefix, name, regex, position = _group(source, literal.end())
        numbers[name] = f"${len(parts) // 2 + 1}"
        modifier = source[position] if source.startswith(("*", "+", "?"), position) else ""
        position += len(modifier)
        is_segment = bool(_ENDS_SEGMENT.match(source, position))
        one = regex or (SEGMENT if is_segment else "[^/]+?")
        if modifier in ("*", "+") and regex not in (".*", ".+"):
            if prefix != "/":
                raise ValueError(source)
            one = f"(?:(?:{regex})/)*(?:{regex})" if regex else _SEGMENTS[is_segment]
        if modifier in ("*", "?"):
            parts.append(f"(?:{re.escape(prefix)}({one}))?")
        else:
            parts[-1] += prefix
            parts.append(f"({one})")
    names = [f"${number + 1}" for number in range(len(parts) // 2)]
    return SourcePattern(Wildcard(parts, names, has_any_slash), numbers)


class _Group(NamedTuple):
    # The slash or dot before it, which an optional group takes along.
    prefix: str
    name: str
    regex: str
    end: int


def _group(source: str, start: int) -> _Group:
    group = _GROUP.match(source, start)
    if not group:
        # Braces are valid, but a closing bracket or a `*`, `+` or `?` must follow a group.
        opens_braces = source[start] == "{" and "}" in source[start:]
        raise ValueError(source) if opens_braces else InvalidPatternError(source)
    end = _after_brackets(source, group.end())
    name, regex = group[2] or "", source[group.end() + 1 : end - 1]
    has_brackets = end > group.end()
    if not (regex if has_brackets else name):
        raise InvalidPatternError(source)
    if regex and compiled(regex).regex.groups:
        raise ValueError(source)
    return _Group(group[1], name, regex, end)


def _after_brackets(source: str, start: int) -> int:
    """The offset after the bracketed expression at `start`, or `start` if there is none.

    Vercel demands that the outer brackets capture, and that no others do.
    """
    if not source.startswith("(", start):
        return start
    depth = 0
    for token in _BRACKET.finditer(source, start):
        if token[0] == ("(" if depth else "(?"):
            break
        if token[0][0] == "(":
            depth += 1
        elif token[0] == ")":
            depth -= 1
        if not depth:
            return token.end()
    raise InvalidPatternError(source)
