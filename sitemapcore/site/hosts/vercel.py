"""Vercel, with its `vercel.json`."""

import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from typing import Any

from sitemapcore.site.answers import Answer, HostRule, Missing, Redirect, Served, Unknown
from sitemapcore.site.build import Build
from sitemapcore.site.headers import bears_on_indexing
from sitemapcore.site.hosts.files import HostFile, HostFiles
from sitemapcore.site.hosts.folder import Provider, PublishedFolder
from sitemapcore.site.hosts.matcher import Wildcard, compiled
from sitemapcore.site.hosts.router import Router
from sitemapcore.site.hosts.routes import Condition, Route, unreadable
from sitemapcore.site.hosts.vercel_patterns import InvalidPatternError, literal_start, parse
from sitemapcore.site.hosts.vercel_settings import Entry, VercelSettings, as_json

# In a destination: an escaped character, or a group's name with what may follow it in a source.
_NAME = re.compile(r"\\(.)|:(\w+)(?:\([^()]*\))?(?:[*+]|\?(?![^/]))?", re.ASCII)
_DESTINATION = re.compile(
    r"(?:https?://[^/]*+)?(?P<path>/[^?#\\]*+)(?:\?(?P<query>[^#\\]*+))?(?:#|$)"
)
# The literal start of a legacy route's regular expression, unless it has branches.
_PLAIN_START = re.compile(r"\^?((?:/[\w-]*+)*)(?![?*{])[^|]*")
_UNCLEAN = re.compile(r"(.*)/index(?:\.html)?/?|(.*)\.html/?")
_WITH_ENDING = re.compile(r".+\.\w++", re.ASCII)


def read(build: Build, root: str, base: str, files: HostFiles) -> Provider:
    settings = VercelSettings(files.get("vercel.json") or HostFile("", "{}"))
    folder = _folder(build, root, base, settings)
    if not files:
        return folder
    routes = sorted(_routes(settings), key=lambda route: not route.is_forced)
    router = _VercelRouter(folder, routes, list(_headers(settings)))
    if settings.switch("cleanUrls"):
        router.clean_urls, folder.serves_endings = settings.quote("cleanUrls"), False
    if (wants_slash := settings.switch("trailingSlash")) is not None:
        router.trailing_slash, router.wants_slash = settings.quote("trailingSlash"), wants_slash
        folder.slash_status = None
    return router


class _VercelFolder(PublishedFolder):
    slash_status: int | None = None
    # Whether `a.html` is served at `/a.html`, and whether it is served at `/a`.
    serves_endings, serves_stems = True, False

    def find(self, path: str, name: str) -> Answer | str | None:
        if name == self.root:
            return self.index(name)
        stem = name.removesuffix("/")
        page = self.page(stem) if self.serves_endings or not stem.endswith(".html") else None
        if not page and self.serves_stems:
            page = self.page(f"{stem}.html")
        return page or self.index(f"{stem}/")


class _NextExport(_VercelFolder):
    """Vercel's builder for Next.js publishes each page of an export without its `.html`."""

    slash_status: int | None = 308
    serves_endings, serves_stems = False, True
    # False where only the files show Next.js. The project may then have been set up without it.
    is_certain = True

    def find(self, path: str, name: str) -> Answer | str | None:
        found = super().find(path, name)
        if not found and not self.is_certain and self.page(name):
            return Unknown("framework")
        if not (isinstance(found, Served) and found.head):
            return found
        if not self.slash_status or name == self.root:
            return found
        # Next.js writes a page as `a/index.html` if it wants a last slash, and as `a.html` if not.
        wants_slash = found.file.startswith(name.removesuffix("/") + "/")
        right = path.removesuffix("/") + ("/" if wants_slash else "")
        return found if path == right else right


def _folder(build: Build, root: str, base: str, settings: VercelSettings) -> _VercelFolder:
    is_named = settings.values.get("framework") == "nextjs"
    if is_named or ("framework" not in settings.values and build.files_in(f"{root}_next/static/")):
        export = _NextExport(build, root, base)
        export.is_certain = is_named
        return export
    folder = _VercelFolder(build, root, base)
    # Where a flaw hides whether clean URLs are on, neither form of an address is called missing.
    folder.serves_stems = not settings.is_read or bool(settings.values.get("cleanUrls"))
    return folder


class _VercelRouter(Router):
    functions = ("/api/",)
    clean_urls: HostRule | None = None
    trailing_slash: HostRule | None = None
    wants_slash = False

    def suspects(self, addresses: Sequence[str]) -> Sequence[int]:
        if not (self.clean_urls or self.trailing_slash):
            return super().suspects(addresses)
        parts = map(self.folder.split, addresses)
        moved = (at for at, (_, path, query) in enumerate(parts) if self.before_rules(path, query))
        return [*super().suspects(addresses), *moved]

    def before_rules(self, path: str, query: str) -> Redirect | None:
        target, rule = path, self.trailing_slash
        if self.clean_urls and (unclean := _UNCLEAN.fullmatch(path)):
            stem = (unclean[1] or unclean[2] or "").removesuffix("/")
            target, rule = f"{stem}/" if self.wants_slash else stem, self.clean_urls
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
        if isinstance(answer, Redirect):
            return self.folder.answer(answer.target)
        # Vercel goes on through the rewrites with the new path.
        is_caught = isinstance(answer, Missing) and self.has_rewrite(path, query)
        return Unknown("server") if is_caught else answer


def _routes(settings: VercelSettings) -> Iterator[Route]:
    yield from _legacy_routes(settings)
    for entry in settings.entries("redirects"):
        status = entry.fields.get("statusCode", 308 if entry.fields.get("permanent", True) else 307)
        yield from _redirect_or_rewrite(settings.file, entry, status)
    if settings.values.get("bulkRedirectsPath"):
        yield unreadable(settings.quote("bulkRedirectsPath"), is_forced=False)
    for entry in settings.entries("rewrites"):
        for route in _redirect_or_rewrite(
            settings.file, entry, entry.fields.get("statusCode", 200)
        ):
            yield route._replace(is_forced=False)


def _legacy_routes(settings: VercelSettings) -> Iterator[Route]:
    """The list `routes`, which is not evaluated: an address that it may match is unknown."""
    is_forced = True
    for offset, fields in settings.entries("routes"):
        if "handle" in fields:
            is_forced = False
        elif not _only_sends_other_headers(fields):
            start = _PLAIN_START.fullmatch(str(fields.get("src", fields.get("source"))))
            rule = settings.file.quote(offset, as_json(fields))
            route = unreadable(rule, start[1] if start else "", is_forced)
            conditions, _ = _conditions(fields)
            yield route._replace(conditions=conditions)


def _only_sends_other_headers(fields: Mapping[str, Any]) -> bool:
    sent = fields.get("headers")
    if fields.keys() != {"src", "headers", "continue"} or not isinstance(sent, dict):
        return False
    return not any(bears_on_indexing(name, str(value)) for name, value in sent.items())


def _headers(settings: VercelSettings) -> Iterator[Route]:
    file = settings.file
    for entry in settings.entries("headers"):
        route, numbers = _without_target(file, entry)
        if not route:
            continue
        for header in entry.fields["headers"]:
            fields = header if isinstance(header, dict) else {}
            name, value = fields.get("key"), fields.get("value")
            if not (isinstance(name, str) and isinstance(value, str)):
                file.refuse(file.offset_of_key("headers", entry.offset), "value", "headers")
            elif bears_on_indexing(name, value):
                rule = file.quote(entry.offset, f"{entry.fields['source']} {name}: {value}")
                yield route._replace(
                    rule=rule, header=name.lower(), target=_numbered(value, numbers)
                )


def _redirect_or_rewrite(file: HostFile, entry: Entry, status: int) -> Iterator[Route]:
    """The route for a redirect or rewrite, unless it is refused."""
    route, numbers = _without_target(file, entry)
    target = entry.fields["destination"]
    if not route:
        return
    if not isinstance(target, str):
        yield route._replace(doubt=route.doubt or "server")
    elif route.doubt == "unreadable" or not 200 <= status < 600:
        yield route._replace(doubt="unreadable")
    elif name := _unknown_name(target, numbers, entry.fields.get("has")):
        file.refuse(file.offset_of_key("destination", entry.offset), "placeholder", f":{name}")
    else:
        yield route._replace(target=_numbered(target, numbers), status=status)


def _without_target(file: HostFile, entry: Entry) -> tuple[Route | None, dict[str, str]]:
    """A route that has no target yet, and what stands for each of its groups in a target."""
    rule, source = file.quote(entry.offset, as_json(entry.fields)), entry.fields["source"]
    conditions, has_no_others = _conditions(entry.fields)
    try:
        wildcard, numbers = parse(source)
    except InvalidPatternError:
        file.refuse(file.offset_of_key("source", entry.offset), "pattern", source)
        return None, {}
    except ValueError:
        return unreadable(rule, literal_start(source))._replace(conditions=conditions), {}
    numbers |= {name[1:]: name for condition in conditions for name in condition.value.names}
    route = Route(rule, wildcard, conditions=conditions)
    if not has_no_others:
        route = route._replace(doubt="condition")
    return route, numbers


def _numbered(target: str, numbers: Mapping[str, str]) -> str:
    """A target with each placeholder, such as `:slug`, replaced by its group's number."""
    return _NAME.sub(lambda name: name[1] or numbers.get(name[2], name[0]), target)


def _unknown_name(target: str, numbers: Mapping[str, str], has: object) -> str:
    """A placeholder in the target that neither the source nor a condition gives."""
    parts = _DESTINATION.match(target) if ":" in target else None
    if not parts:
        return ""
    values = (pair.partition("=")[2] for pair in (parts["query"] or "").split("&"))
    names: list[str] = []
    # Vercel too stops looking at the first part that is no pattern.
    with suppress(ValueError):
        for part in (parts["path"], *values):
            names += parse(part).numbers
    unknown = (name for name in names if name and name not in numbers)
    return next((name for name in unknown if not (has and name in as_json(has))), "")


def _conditions(fields: Mapping[str, Any]) -> tuple[list[Condition], bool]:
    """The conditions that the address alone decides, and whether the rule has no others."""
    conditions, has_no_others = [], True
    for name in ("has", "missing"):
        asked = fields.get(name, [])
        if not isinstance(asked, list):
            has_no_others = False
            continue
        for item in asked:
            try:
                conditions.append(_condition(item, is_wanted=name == "has"))
            except (ValueError, TypeError, KeyError):
                has_no_others = False
    return conditions, has_no_others


def _condition(item: Any, is_wanted: bool) -> Condition:
    if item["type"] not in ("host", "query"):
        raise ValueError("it depends on the visitor")
    key = item.get("key", "host")
    regex = re.sub(r"\(\?<(?=\w)", "(?P<", _as_regex(item.get("value") or ".*"))
    named = {number: name for name, number in compiled(regex).regex.groupindex.items()}
    names = [named.get(number + 1, key) for number in range(compiled(regex).regex.groups)]
    value = Wildcard(("", f"({regex})", ""), [f"${name}" for name in (key, *names)])
    return Condition("host" if item["type"] == "host" else f"?{key}", value, is_wanted)


def _as_regex(value: object) -> str:
    """A condition's value as a regular expression. It may be one, or name a comparison."""
    match value:
        case str(regex):
            return regex
        case {"eq": str(text), **others} if not others:
            return re.escape(text)
        case {"inc": list(texts), **others} if not others:
            return "|".join(map(re.escape, texts))
        case {"pre": str(start), **others} if not others:
            return f"{re.escape(start)}.*"
        case {"suf": str(end), **others} if not others:
            return f".*{re.escape(end)}"
    raise ValueError("a comparison that we do not evaluate")
