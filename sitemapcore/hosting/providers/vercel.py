"""`vercel.json` as Vercel reads it."""

import json
import re
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from sitemapcore.hosting.answers import Answer, HostRule, Missing, Redirect, Unknown
from sitemapcore.hosting.providers import HostFiles
from sitemapcore.hosting.providers.habits import VercelFolder
from sitemapcore.hosting.providers.matcher import SEGMENT, Wildcard, compiled
from sitemapcore.hosting.providers.quotes import (
    ROBOTS_HEADER,
    line_numbers,
    quote_line,
    quote_rule,
)
from sitemapcore.hosting.providers.router import Router
from sitemapcore.hosting.providers.routes import Condition, Route, unreadable

_MAX_SOURCE = 4096
_JSON_TOKEN = re.compile(r'"(?:\\.|[^\\"])*+"(?:\s*+:)?|[][{}]')
# A group of path-to-regexp: a name, a regular expression in brackets, or both.
_GROUP = re.compile(r"([./]?)(?=[:(])(?::(\w+))?", re.ASCII)
_LITERAL = re.compile(r"(?:\\.|(?![./][:(])[^\\:(){}*+?])*+")
_BRACKET = re.compile(r"\\.|[()]")
# The rest of a source that can only match nothing, or a text that starts with a slash.
_ENDS_SEGMENT = re.compile(r"(?:/:\w++[*?])*+(?:$|\(/\?\)$|/(?!:\w++[*?]|(?::\w++)?\(.*\)[*?]))")
# Repeated segments, by whether the last must be whole. Written so that no choice is repeated.
_SEGMENTS = {
    True: f"(?:{SEGMENT}/)*{SEGMENT}",
    False: f"(?:{SEGMENT}/)*?[^/]+?(?!/)|(?:{SEGMENT}/)*{SEGMENT}",
}
# In a destination: an escaped character, or a group's name with what may follow it in a source.
_NAME = re.compile(r"\\(.)|:(\w+)(?:\([^()]*\))?(?:[*+]|\?(?![^/]))?", re.ASCII)
# The literal start of a legacy route's regular expression, unless it has branches.
_PLAIN_START = re.compile(r"\^?((?:/[\w-]*+)*)(?![?*{])[^|]*")
_UNCLEAN = re.compile(r"(.*)/index(?:\.html)?/?|(.*)\.html/?")
_WITH_ENDING = re.compile(r".+\.\w++", re.ASCII)


class _Vercel(Router):
    functions = ("/api/",)
    clean_urls: HostRule | None = None
    trailing_slash: HostRule | None = None
    wants_slash = False

    def suspects(self, addresses: Sequence[str]) -> Sequence[int]:
        parts = map(self.folder.split, addresses if self.clean_urls or self.trailing_slash else ())
        moved = (at for at, (_, path, query) in enumerate(parts) if self.before_rules(path, query))
        return [*super().suspects(addresses), *moved]

    def before_rules(self, path: str, query: str) -> Redirect | None:
        target, rule = path, self.trailing_slash
        if self.clean_urls and (unclean := _UNCLEAN.fullmatch(path)):
            target = (unclean[1] or unclean[2] or "").removesuffix("/") + "/" * self.wants_slash
            rule = self.clean_urls
        elif rule and not self.wants_slash:
            target = path.removesuffix("/")
        elif rule and not f"{path}/".startswith("/.well-known/"):
            name = path.removesuffix("/").rpartition("/")[2]
            if path[-1] != "/" and "." not in name:
                target = f"{path}/"
            elif "." in name and _WITH_ENDING.fullmatch(name):
                target = path.removesuffix("/")
        target = target or "/"
        return None if target == path else Redirect(self.folder.origin + target + query, 308, rule)

    def query_after(self, route: Route, its_query: str, query: str) -> str:
        if not (its_query and query):
            return its_query or query
        replaced = {pair.partition("=")[0] for pair in its_query[1:].split("&")}
        kept = [pair for pair in query[1:].split("&") if pair.partition("=")[0] not in replaced]
        return "&".join([its_query, *kept])

    def rewritten(self, path: str, query: str) -> Answer:
        answer = self.folder.serve(path)
        # Vercel goes on through the rewrites with the new path.
        is_caught = isinstance(answer, Missing) and self.has_rewrite(path, query)
        return Unknown("server") if is_caught else answer


def read(folder: VercelFolder, files: HostFiles) -> Router:
    file, text = files["vercel.json"]
    text = text.removeprefix("\ufeff")
    try:
        settings = json.loads(text)
        if not isinstance(settings, dict):
            raise ValueError(text)
    except (ValueError, RecursionError) as error:
        rule = quote_line(file, text, getattr(error, "lineno", 1))
        return Router(folder, [unreadable(rule)], [], [])
    lines = _lines(text)

    def setting(name: str) -> HostRule:
        return quote_rule(file, lines[name][0], f'"{name}": {_short(settings[name])}')

    def entries(name: str) -> Iterator[tuple[HostRule, Any]]:
        listed = settings.get(name) or []
        if isinstance(listed, list) and all(isinstance(entry, dict) for entry in listed):
            for line, entry in zip(lines.get(name, [])[1:], listed, strict=True):
                yield quote_rule(file, line, _short(entry)), entry
        else:
            yield setting(name), {}

    routes = [*_legacy_routes(entries("routes"))]
    for rule, entry in entries("redirects"):
        permanent = entry.get("permanent")
        status = entry.get("statusCode", 308) if permanent is None else 308 if permanent else 307
        routes.append(_route(rule, entry, entry.get("destination"), status))
    if settings.get("bulkRedirectsPath"):
        routes.append(unreadable(setting("bulkRedirectsPath"), is_forced=False))
    for rule, entry in entries("rewrites"):
        route = _route(rule, entry, entry.get("destination"), entry.get("statusCode", 200))
        routes.append(route._replace(is_forced=False))
    routes.sort(key=lambda route: not route.is_forced)
    headers = []
    for rule, entry in entries("headers"):
        for value in _robots_values(entry.get("headers")):
            quoted = quote_rule(file, rule.line, f"{entry.get('source')} X-Robots-Tag: {value}")
            headers.append(_route(quoted, entry, value, 200))
    router = _Vercel(folder, routes, headers, [])
    if settings.get("cleanUrls") is True:
        router.clean_urls, folder.has_clean_urls = setting("cleanUrls"), True
    if isinstance(settings.get("trailingSlash"), bool):
        router.trailing_slash = setting("trailingSlash")
        router.wants_slash = settings["trailingSlash"]
    return router


def _short(value: object) -> str:
    return json.dumps(value, ensure_ascii=False)


def _lines(text: str) -> Mapping[str, list[int]]:
    """For each setting, the line of its name and then that of each object in its array."""
    found, depth = [], 0
    for token in _JSON_TOKEN.finditer(text):
        if (depth == 1 and token[0][-1] == ":") or (depth == 2 and token[0] == "{"):
            found.append(token)
        depth += (token[0] in "[{") - (token[0] in "]}")
    lines: dict[str, list[int]] = {}
    for token, line in zip(found, line_numbers(text, [t.start() for t in found]), strict=True):
        if token[0] != "{":
            name = json.loads(token[0][:-1])
            lines[name] = []
        lines[name].append(line)
    return lines


def _robots_values(headers: object) -> list[object]:
    return [
        header.get("value")
        for header in (headers if isinstance(headers, list) else ())
        if isinstance(header, dict) and str(header.get("key")).lower() == ROBOTS_HEADER
    ]


def _legacy_routes(entries: Iterator[tuple[HostRule, Any]]) -> Iterator[Route]:
    is_forced = True
    for rule, entry in entries:
        sent = _short(entry.get("headers")).lower()
        if "handle" in entry:
            is_forced = False
        elif entry.keys() != {"src", "headers", "continue"} or ROBOTS_HEADER in sent:
            start = _PLAIN_START.fullmatch(str(entry.get("src", entry.get("source"))))
            yield unreadable(rule, start[1] if start else "", is_forced)


def _route(rule: HostRule, entry: Mapping[str, Any], target: object, status: object) -> Route:
    source = entry.get("source")
    if not isinstance(source, str):
        return unreadable(rule)
    try:
        wildcard, numbers = _wildcard(source)
    except ValueError:
        start = _LITERAL.match(source)
        return unreadable(rule, start[0].partition("\\")[0] if start else "")
    route = Route(rule, wildcard)
    try:
        asked = [
            (item, name == "has") for name in ("has", "missing") for item in entry.get(name, ())
        ]
        conditions = [_condition(*pair) for pair in asked if pair[0]["type"] in ("host", "query")]
        for condition in conditions:
            numbers |= {name[1:]: name for name in condition.value.names}
    except (ValueError, TypeError, KeyError):
        return route._replace(doubt="unreadable")
    route = route._replace(conditions=conditions)
    if not (isinstance(target, str) and isinstance(status, int) and 200 <= status < 600):
        return route._replace(doubt="unreadable")
    target = _NAME.sub(lambda name: name[1] or numbers.get(name[2], name[0]), target)
    route = route._replace(target=target, status=status)
    return route._replace(doubt="condition") if len(conditions) < len(asked) else route


def _condition(item: Mapping[str, Any], is_wanted: bool) -> Condition:
    key = item.get("key", "host")
    subject = "host" if item["type"] == "host" else f"?{key}"
    regex = re.sub(r"\(\?<(?=\w)", "(?P<", item.get("value") or ".*")
    named = {number: name for name, number in compiled(regex).regex.groupindex.items()}
    names = [named.get(number + 1, key) for number in range(compiled(regex).regex.groups)]
    value = Wildcard(("", f"({regex})", ""), [f"${name}" for name in (key, *names)])
    return Condition(subject, value, is_wanted)


def _wildcard(source: str) -> tuple[Wildcard, dict[str, str]]:
    """Also gives what stands for each named group in a target, such as "$1"."""
    if len(source) > _MAX_SOURCE:
        raise ValueError(source)
    # The one use of braces that is common: an optional last slash.
    has_any_slash, source = source.endswith("{/}?"), source.removesuffix("{/}?")
    parts: list[str] = []
    numbers, position = {}, 0
    while literal := _LITERAL.match(source, position):
        parts.append(re.sub(r"\\(.)", r"\1", literal[0]))
        if literal.end() == len(source):
            break
        group = _GROUP.match(source, literal.end())
        if not group:
            raise ValueError(source)
        (prefix, name), position = group.groups(), _after_brackets(source, group.end())
        regex = source[group.end() + 1 : position - 1]
        if not (name or regex) or (regex and compiled(regex).regex.groups):
            raise ValueError(source)
        numbers[name] = f"${len(parts) // 2 + 1}"
        modifier = source[position] if source.startswith(("*", "+", "?"), position) else ""
        position += len(modifier)
        is_segment = _ENDS_SEGMENT.match(source, position)
        one = regex or (SEGMENT if is_segment else "[^/]+?")
        if modifier in ("*", "+") and regex not in (".*", ".+"):
            if prefix != "/":
                raise ValueError(source)
            one = f"(?:(?:{regex})/)*(?:{regex})" if regex else _SEGMENTS[bool(is_segment)]
        if modifier in ("*", "?"):
            parts.append(f"(?:{re.escape(prefix)}({one}))?")
        else:
            parts[-1] += prefix
            parts.append(f"({one})")
    names = [f"${number + 1}" for number in range(len(parts) // 2)]
    return Wildcard(parts, names, has_any_slash), numbers


def _after_brackets(source: str, start: int) -> int:
    if not source.startswith("(", start):
        return start
    depth = 0
    for token in _BRACKET.finditer(source, start):
        depth += (token[0] == "(") - (token[0] == ")")
        if not depth:
            return token.end()
    raise ValueError(source)
