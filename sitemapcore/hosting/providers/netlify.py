"""`_redirects`, `_headers` and `netlify.toml` as Netlify reads them."""

import re
from collections.abc import Iterator, Mapping
from typing import Any

from sitemapcore.hosting.answers import Answer, HostRule, Redirect
from sitemapcore.hosting.providers import HostFiles
from sitemapcore.hosting.providers.habits import Folder
from sitemapcore.hosting.providers.matcher import SEGMENT, Wildcard, starting_with
from sitemapcore.hosting.providers.quotes import (
    ROBOTS_HEADER,
    header_blocks,
    line_numbers,
    lines_of,
    quote_line,
    quote_rule,
)
from sitemapcore.hosting.providers.router import Router
from sitemapcore.hosting.providers.routes import Condition, Route, unreadable
from sitemapcore.syntax.urls import Url

_GROUP = re.compile(r"((?<=/):[^/]*|/\*$|\*)")
# Netlify documents a splat only at the end, and not after a placeholder.
_ODD_SPLAT = re.compile(r"/:[^/*]*+\*|\*(?!$)")
_GROUPS = re.compile(r"((?:/:[^/]*+|/?\*)++)")
_STATUS = re.compile(r"([0-9]{1,9})(.*)")
_URLS = ("http://", "https://")
_ALIASES = {"origin": "from", "destination": "to", "params": "query", "parameters": "query"}
# Strings and comments are matched too, so that nothing inside them counts.
_TOML_TOKEN = re.compile(
    r"^[ \t]*+\[\[[ \t]*+[\"']?(?P<table>redirects|headers)[\"']?[ \t]*+\]\]"
    r"|^[ \t]*+(?P<array>redirects|headers)[ \t]*+=[ \t]*+(?=\[)|(?P<bracket>[][{}])|#.*"
    r"|\"\"\"(?:\\[\s\S]|[^\\])*?\"{3,5}|'''[\s\S]*?'{3,5}|\"(?:\\.|[^\\\"])*+\"|'[^']*+'",
    re.MULTILINE,
)


class _Netlify(Router):
    functions = ("/.netlify/", "/api/")

    def query_after(self, route: Route, its_query: str, query: str) -> str:
        asks_query = any(condition.subject[0] == "?" for condition in route.conditions)
        return its_query if its_query or asks_query or route.status > 302 else query

    def rewritten(self, path: str, query: str) -> Answer:
        answer = self.folder.serve(path)
        if isinstance(answer, Redirect):
            return self.folder.answer(answer.target)
        return answer


def read(folder: Folder, files: HostFiles) -> Router:
    dropped: list[HostRule] = []
    redirects = [(rule, _fields(line)) for rule, line in lines_of(files, "_redirects")]
    headers = []
    for rule, path, values in header_blocks(files):
        if not path.startswith("/"):
            dropped.append(rule)
            continue
        robots = [(quoted, value) for quoted, name, value in values if name == ROBOTS_HEADER]
        for number, (quoted, value) in enumerate(robots):
            headers.append(Route(quoted, _wildcard(path), value, is_forced=number == 0))
    if "netlify.toml" in files:
        import tomllib

        file, text = files["netlify.toml"]
        text = text.removeprefix("\ufeff")
        try:
            settings = tomllib.loads(text)
        except (ValueError, RecursionError) as error:
            place = re.search(r"at line (\d+)", str(error))
            line = int(place[1]) if place else len(text.rstrip().split("\n"))
            return Router(folder, [unreadable(quote_line(file, text, line))], [], dropped)
        if _setting(settings, "build", "processing", "html", "pretty_urls") is False:
            folder.slash_status = None
        for line, table in _tables(settings, text, "redirects"):
            fields = {_ALIASES.get(name, name): value for name, value in table.items()}
            redirects.append((quote_rule(file, line, _as_line(fields)), fields))
        for line, table in _tables(settings, text, "headers"):
            path, sent = table.get("for"), table.get("values")
            for name, value in sent.items() if isinstance(sent, dict) else ():
                if name.lower() == ROBOTS_HEADER and isinstance(path, str):
                    value = ", ".join(map(str, value)) if isinstance(value, list) else str(value)
                    rule = quote_rule(file, line, f"{path} {name}: {value}")
                    headers.append(Route(rule, _wildcard(path), value))
    routes = [(rule, _route(rule, fields)) for rule, fields in redirects]
    dropped += [rule for rule, route in routes if not route]
    return _Netlify(folder, [route for _, route in routes if route], headers, dropped)


def _setting(settings: object, *names: str) -> object:
    for name in names:
        settings = settings.get(name) if isinstance(settings, dict) else None
    return settings


def _tables(settings: Mapping[str, Any], text: str, name: str) -> Iterator[tuple[int, Any]]:
    """The tables in the array `name`, each with the line on which it starts."""
    starts, depth, array = [], 0, ""
    for token in _TOML_TOKEN.finditer(text):
        bracket = token["bracket"]
        if token["table"] == name or (bracket == "{" and depth == 1 and array == name):
            starts.append(token.start())
        if bracket:
            depth += 1 if bracket in "[{" else -1
        array = token["array"] or (array if depth else "")
    tables = settings.get(name, [])
    lines = line_numbers(text, starts)
    for table in tables if isinstance(tables, list) else [tables]:
        yield next(lines, 1), table if isinstance(table, dict) else {}


def _fields(line: str) -> dict[str, Any]:
    """A line of `_redirects` under the names that `netlify.toml` uses."""
    source, *words = " ".join(line.split()).partition(" #")[0].split()
    fields: dict[str, Any] = {"from": source}
    target = next((n for n, word in enumerate(words) if word.startswith(("/", *_URLS))), None)
    if target is not None and not _STATUS.match(words[0]):
        fields |= {"query": _pairs(words[:target]), "to": words[target]}
        words = words[target + 1 :]
    if words:
        fields |= {"status": words[0], "force": words[0].endswith("!")}
    return fields | {"conditions": _pairs(words[1:])}


def _pairs(words: list[str]) -> dict[str, str]:
    return dict(word.partition("=")[::2] for word in words)


def _as_line(fields: Mapping[str, Any]) -> str:
    """A table of `netlify.toml` as `_redirects` would write it."""

    def pairs(name: str) -> Iterator[str]:
        for key, value in fields[name].items() if isinstance(fields.get(name), dict) else ():
            yield f"{key}={','.join(map(str, value)) if isinstance(value, list) else value}"

    status = f"{fields.get('status', 301)}{'!' if fields.get('force') else ''}"
    words = [fields.get("from", ""), *pairs("query"), fields.get("to", ""), status]
    return " ".join(map(str, [*words, *pairs("conditions")]))


def _wildcard(path: str) -> Wildcard:
    parts = _GROUP.split(("/" + path.removeprefix("/")).removesuffix("/"))
    names = [":splat" if name in ("*", "/*") else name for name in parts[1::2]]
    regexes = {"/*": "(?:/(.*))?", "*": "(.*)"}
    parts[1::2] = [regexes.get(name, f"({SEGMENT})") for name in parts[1::2]]
    if parts[-2:] == ["(.*)", ""] and not path.endswith("/*"):
        parts[-2] = "/?+(.*)"
    return Wildcard(parts, names, has_any_slash=not path.endswith("*"))


def _spared(source: Wildcard, target: str) -> Wildcard | None:
    """A rule with a splat leaves alone what is already at its target, so that it does not loop."""
    folder, splat, rest = target.partition("/:splat")
    if not splat:
        return Wildcard([target], has_any_slash=True)
    would_loop = folder and rest != "/" and source.match(folder) is not None
    return starting_with(folder) if would_loop else None


def _route(rule: HostRule, fields: Mapping[str, Any]) -> Route | None:
    """None for a rule that Netlify drops."""
    source, target, query = fields.get("from"), fields.get("to"), fields.get("query", {})
    number = _STATUS.match(str(fields.get("status", 301)))
    if not (isinstance(source, str) and number and isinstance(query, dict)):
        return None
    status = int(number[1])
    if target is None and source.endswith("/*") and 200 <= status < 300:
        target = f"{source[:-1]}:splat"
    conditions = [
        Condition(
            f"?{name}",
            Wildcard(("", "(.*)", ""), [value]) if value[:1] == ":" else Wildcard([value]),
        )
        for name, value in zip(query, map(str, query.values()), strict=True)
    ]
    if source.startswith(_URLS):
        url = Url(source)
        scheme, _, host = url.origin.partition("://")
        conditions += [Condition("scheme", Wildcard([scheme])), Condition("host", Wildcard([host]))]
        source = url.path
    if not isinstance(target, str) or source.startswith("/.netlify"):
        return None
    route = Route(rule, _wildcard(source), target, status, bool(fields.get("force")), conditions)
    if _ODD_SPLAT.search(source):
        parts = _GROUPS.split(source.removesuffix("/"))
        parts[1::2] = [".*"] * (len(parts) // 2)
        return route._replace(source=Wildcard(parts, has_any_slash=True), doubt="unreadable")
    if not (status == 200 or 300 < status < 600):
        return route._replace(doubt="unreadable")
    asked = fields.get("conditions") or ()
    if not isinstance(asked, dict | tuple) or set(asked) - {"Sign", "signed"}:
        return route._replace(doubt="condition")
    if source.endswith("*") and status != 200 and target.startswith("/"):
        return route._replace(spared=_spared(route.source, target))
    return route
