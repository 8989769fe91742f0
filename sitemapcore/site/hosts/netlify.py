"""Netlify, with its `_redirects`, `_headers` and `netlify.toml`."""

import re
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from sitemapcore.site.answers import Answer, HostRule, Redirect, Served
from sitemapcore.site.build import Build
from sitemapcore.site.headers import bears_on_indexing
from sitemapcore.site.hosts.files import HostFile, HostFiles, header_blocks
from sitemapcore.site.hosts.folder import Provider, PublishedFolder
from sitemapcore.site.hosts.matcher import SEGMENT, Wildcard, starting_with
from sitemapcore.site.hosts.router import Router
from sitemapcore.site.hosts.routes import Condition, Route
from sitemapcore.values.urls import Url, normal_escapes

# The colons of `Link:https://example.com/` do not make that header a path.
_PATH_LINE = re.compile(r"/|[^\s:]++://")
_GROUP = re.compile(r"((?<=/):[^/]*|/\*$|\*)")
# Netlify documents a splat only at the end, and not after a placeholder.
_ODD_SPLAT = re.compile(r"/:[^/*]*+\*|\*(?!$)")
_GROUPS = re.compile(r"((?:/:[^/]*+|/?\*)++)")
_STATUS = re.compile(r"([0-9]{1,9})(.*)")
# Netlify does not send this header. It asks for one of the passwords in its value.
_PASSWORD_HEADER = "basic-auth"
_URLS = ("http://", "https://")
_ALIASES = {"origin": "from", "destination": "to", "params": "query", "parameters": "query"}
# Strings and comments are matched too, so that nothing inside them counts.
_TOML_TOKEN = re.compile(
    r"^[ \t]*+\[\[[ \t]*+[\"']?(?P<table>redirects|headers)[\"']?[ \t]*+\]\]"
    r"|^[ \t]*+(?P<array>redirects|headers)[ \t]*+=[ \t]*+(?=\[)|(?P<bracket>[][{}])|#.*"
    r"|\"\"\"(?:\\[\s\S]|[^\\])*?\"{3,5}|'''[\s\S]*?'{3,5}|\"(?:\\.|[^\\\"])*+\"|'[^']*+'",
    re.MULTILINE,
)


def read(build: Build, root: str, base: str, files: HostFiles) -> Provider:
    folder = _NetlifyFolder(build, root, base)
    if not files:
        return folder
    redirects: list[tuple[HostRule, Mapping[str, Any]]] = []
    headers: list[Route] = []
    dropped: list[HostRule] = []
    if file := files.get("_redirects"):
        redirects += [(rule, _fields(line)) for rule, line in file.lines()]
    if file := files.get("_headers"):
        headers += _listed_headers(file, dropped)
    if (file := files.get("netlify.toml")) and (settings := file.toml()):
        if _setting(settings, "build", "processing", "html", "pretty_urls") is False:
            folder.slash_status = None
        redirects += _toml_redirects(file, settings)
        headers += _toml_headers(file, settings)
    routes = [(rule, _route(rule, fields)) for rule, fields in redirects]
    dropped += [rule for rule, route in routes if not route]
    logins = [route for route in headers if not route.header]
    sent = [route for route in headers if route.header]
    followed = [route for _, route in routes if route]
    return _NetlifyRouter(folder, [*logins, *followed], sent, dropped)


class _NetlifyFolder(PublishedFolder):
    def find(self, path: str, name: str) -> Answer | str | None:
        has_slash = path[-1] == "/"
        stem = name.removesuffix("/")
        folder = name if has_slash else f"{name}/"
        names: Sequence[str] = (stem, f"{stem}.html", f"{folder}index.html", f"{folder}index.htm")
        if name == self.root:
            names = names[2:]
        heads = self.build.heads
        file = next(filter(heads.__contains__, names), None) or self._in_any_case(names)
        if not file:
            return None
        if self.slash_status:
            # What Netlify calls pretty URLs: small letters, and a slash only after a folder.
            pretty = path
            if not path.islower() and heads[file]:
                pretty = self.base_path + normal_escapes(path[len(self.base_path) :].lower())
            is_folder = "/" in file[len(stem) :] or name == self.root
            if is_folder != has_slash:
                return pretty[:-1] if has_slash else f"{pretty}/"
            if pretty != path:
                return pretty
        return Served(file, heads[file])

    def _in_any_case(self, names: Sequence[str]) -> str | None:
        files = map(self.build.by_lower_case.get, map(str.casefold, names))
        return next((file for file in files if file and file.startswith(self.root)), None)


class _NetlifyRouter(Router):
    functions = ("/.netlify/", "/api/")

    def query_after(self, route: Route, its_query: str, query: str) -> str:
        asks_query = any(condition.subject[0] == "?" for condition in route.conditions)
        return its_query if its_query or asks_query or route.status > 302 else query

    def rewritten(self, path: str, query: str) -> Answer:
        answer = self.folder.serve(re.sub("//+", "/", path))
        if isinstance(answer, Redirect):
            return self.folder.answer(answer.target)
        return answer


def _listed_headers(file: HostFile, dropped: list[HostRule]) -> Iterator[Route]:
    """The routes in `_headers`. Each block that Netlify ignores is added to `dropped`."""
    for block in header_blocks(file, _PATH_LINE):
        if not block.path.startswith("/"):
            dropped.append(block.rule)
            continue
        # A block's values for one header add up, and together replace those of earlier blocks.
        seen = set()
        for name, value, rule in block.headers:
            if value and _matters(name, value):
                route = _header_route(rule or block.rule, block.path, name, value)
                yield route._replace(is_forced=route.header not in seen)
                seen.add(route.header)


def _toml_headers(file: HostFile, settings: Mapping[str, Any]) -> Iterator[Route]:
    for offset, table in _tables(file, settings, "headers"):
        path, sent = table.get("for"), table.get("values")
        if not (isinstance(path, str) and isinstance(sent, dict)):
            continue
        for name, given in sent.items():
            value = ", ".join(map(str, given)) if isinstance(given, list) else str(given)
            if _matters(name, value):
                rule = file.quote(offset, f"{path} {name}: {value}")
                yield _header_route(rule, path, name, value)


def _matters(name: str, value: str) -> bool:
    return name.lower() == _PASSWORD_HEADER or bears_on_indexing(name, value)


def _header_route(rule: HostRule, path: str, name: str, value: str) -> Route:
    source = _wildcard(path)
    if name.lower() == _PASSWORD_HEADER:
        # A finding quotes the rule, and must not show the passwords.
        return Route(rule._replace(text=f"{path} {name}: …"), source, status=401)
    # Netlify does not fill placeholders into a header's value.
    source.names = ()
    return Route(rule, source, value, header=name.lower())


def _toml_redirects(
    file: HostFile, settings: Mapping[str, Any]
) -> Iterator[tuple[HostRule, Mapping[str, Any]]]:
    for offset, table in _tables(file, settings, "redirects"):
        fields = {_ALIASES.get(name, name): value for name, value in table.items()}
        yield file.quote(offset, _as_line(fields)), fields


def _setting(settings: object, *names: str) -> object:
    for name in names:
        settings = settings.get(name) if isinstance(settings, dict) else None
    return settings


def _tables(file: HostFile, settings: Mapping[str, Any], name: str) -> Iterator[tuple[int, Any]]:
    """The tables in the array `name`, each with the offset at which it starts."""
    starts, depth, array = [], 0, ""
    for token in _TOML_TOKEN.finditer(file.text):
        bracket = token["bracket"]
        if token["table"] == name or (bracket == "{" and depth == 1 and array == name):
            starts.append(token.start())
        if bracket:
            depth += 1 if bracket in "[{" else -1
        array = token["array"] or (array if depth else "")
    tables = settings.get(name, [])
    offsets = iter(starts)
    for table in tables if isinstance(tables, list) else [tables]:
        yield next(offsets, 0), table if isinstance(table, dict) else {}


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
    parts = (word.partition("=") for word in words)
    return {name: value for name, _, value in parts}


def _as_line(fields: Mapping[str, Any]) -> str:
    """A table of `netlify.toml` as `_redirects` would write it."""

    def pairs(name: str) -> Iterator[str]:
        if not isinstance(fields.get(name), dict):
            return
        for key, value in fields[name].items():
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
    """The paths that a rule with a splat leaves alone, since they are already at its target."""
    folder, splat, rest = target.partition("/:splat")
    if not splat:
        return Wildcard([target], has_any_slash=True)
    would_loop = folder and rest != "/" and "?" not in rest and source.match(folder) is not None
    return starting_with(folder) if would_loop else None


def _on_parameter(name: str, value: str) -> Condition:
    """A condition on the query. A value such as `:id` is a placeholder, and matches anything."""
    is_placeholder = value.startswith(":")
    wildcard = Wildcard(("", "(.*)", ""), [value]) if is_placeholder else Wildcard([value])
    return Condition(f"?{name}", wildcard)


def _route(rule: HostRule, fields: Mapping[str, Any]) -> Route | None:
    """The route for a rule's fields, or None for a rule that Netlify drops."""
    source, target, query = fields.get("from"), fields.get("to"), fields.get("query", {})
    number = _STATUS.match(str(fields.get("status", 301)))
    if not (isinstance(source, str) and number and isinstance(query, dict)):
        return None
    status = int(number[1])
    if target is None and source.endswith("/*") and 200 <= status < 300:
        target = f"{source[:-1]}:splat"
    conditions = [_on_parameter(name, str(value)) for name, value in query.items()]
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
