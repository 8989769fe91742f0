"""Cloudflare Pages and Cloudflare Workers, with their `_redirects` and `_headers`."""

import re
from collections.abc import Iterator
from urllib.parse import quote

from sitemapcore.site.answers import HostRule
from sitemapcore.site.build import Build
from sitemapcore.site.headers import bears_on_indexing
from sitemapcore.site.hosts.cloudflare_folders import CloudflareFolder, WorkersFolder, folder_for
from sitemapcore.site.hosts.files import HostFile, HostFiles, header_blocks
from sitemapcore.site.hosts.folder import Provider
from sitemapcore.site.hosts.matcher import Wildcard
from sitemapcore.site.hosts.router import Router
from sitemapcore.site.hosts.routes import Condition, Route
from sitemapcore.values.urls import without_dot_segments

_MAX_STATIC_RULES = 2000
_MAX_DYNAMIC_RULES = 100
_MAX_HEADER_RULES = 100
_MAX_LINE = 2000
_STATUSES = ("200", "301", "302", "303", "307", "308")
_GROUP = re.compile(r"(\*|:[A-Za-z]\w*)", re.ASCII)
_SECURE_URL = re.compile(r"https://+([^/]+)(.*)")
# Cloudflare takes even `Link:https://example.com/` for a path, and drops the headers after it.
_PATH_LINE = re.compile(r"/|\S+?://")


def read(build: Build, root: str, base: str, files: HostFiles) -> Provider:
    wrangler = next((file for kind, file in files.items() if kind.startswith("wrangler")), None)
    folder = folder_for(build, root, base, wrangler)
    routes: list[Route] = []
    headers: list[Route] = []
    dropped: list[HostRule] = []
    if file := files.get("_redirects"):
        routes = sorted(_redirects(file, folder, dropped), key=lambda route: not route.is_forced)
    if file := files.get("_headers"):
        headers = _headers(file, dropped)
    router = Router(folder, routes, headers, dropped)
    router.merges_slashes = isinstance(folder, WorkersFolder)
    return router


def _path(text: str) -> str:
    """A rule's path as a browser would send it, without a query."""
    path = "/" + text.partition("#")[0].partition("?")[0].removeprefix("/")
    path = quote(path, safe="/%@:!$&'()*+,;=[]|", errors="replace")
    return without_dot_segments(path) if "/." in path else path


def _wildcard(text: str, placeholder: str = "[^/]+") -> Wildcard:
    parts = _GROUP.split(text)
    names = [":splat" if name == "*" else name for name in parts[1::2]]
    parts[1::2] = ["(.*)" if name == "*" else f"({placeholder})" for name in parts[1::2]]
    return Wildcard(parts, names)


def _has_name_twice(*wildcards: Wildcard) -> bool:
    names = [name for wildcard in wildcards for name in wildcard.names]
    return len(set(names)) < len(names)


def _redirects(
    file: HostFile, folder: CloudflareFolder, dropped: list[HostRule]
) -> Iterator[Route]:
    """The routes in `_redirects`. Each line that Cloudflare ignores is added to `dropped`."""
    static, dynamic, seen = 0, 0, set()
    for rule, line in file.lines():
        words = " ".join(line.split()).partition(" #")[0].split()
        if len(line) > _MAX_LINE or len(words) not in (2, 3) or _SECURE_URL.match(line):
            dropped.append(rule)
            continue
        source, target = _path(words[0]), words[1]
        status = words[2] if len(words) == 3 else "302"
        wildcard = _wildcard(source)
        # Every rule after the first with a splat or a placeholder counts as dynamic.
        if dynamic or wildcard.names:
            dynamic += 1
        else:
            static += 1
        is_over = dynamic > _MAX_DYNAMIC_RULES if dynamic else static > _MAX_STATIC_RULES
        is_path = target.startswith("/")
        is_valid = status in _STATUSES and (is_path or _SECURE_URL.match(target))
        if is_over or not is_valid or source in seen:
            dropped.append(rule)
        elif is_path and _is_taken_for_loop(source, target, folder):
            # The usual rule of a one-page app is dropped too, but the host may do the same unasked.
            if status == "200" and wildcard.names and folder.falls_back_to_home(folder.root):
                yield Route(rule, wildcard, is_forced=False, doubt="server")
            else:
                dropped.append(rule)
        else:
            seen.add(source)
            if (status == "200" and not is_path) or _has_name_twice(wildcard):
                dropped.append(rule)
            else:
                yield Route(rule, wildcard, target, int(status))


def _is_taken_for_loop(source: str, target: str, folder: CloudflareFolder) -> bool:
    """Whether Cloudflare drops a rule because it might lead round in a loop."""
    is_whole_folder = source.endswith("/*") or (source.endswith("/") and folder.drops_endings)
    return is_whole_folder and target.endswith(("/index", "/index.html"))


def _headers(file: HostFile, dropped: list[HostRule]) -> list[Route]:
    """The routes in `_headers`. Each block that Cloudflare ignores is added to `dropped`."""
    # A later block for the same path replaces the earlier one, and takes its place.
    by_path: dict[tuple[str, str], list[Route]] = {}
    counted, was_valid = 0, False
    for block in header_blocks(file, _PATH_LINE):
        url = _SECURE_URL.match(block.path)
        host, path = (url[1], _path(url[2])) if url else ("", _path(block.path))
        source, hosts = _wildcard(path), _wildcard(host, "[^.]+")
        is_valid = bool((url or block.path[0] == "/") and block.headers)
        # Cloudflare counts a block only when it meets the next, so it lets one too many through.
        is_over = counted >= _MAX_HEADER_RULES
        if was_valid:
            counted += 1
        was_valid = is_valid
        if is_over or not is_valid or _has_name_twice(source, hosts):
            dropped.append(block.rule)
            continue
        route = Route(block.rule, source, conditions=[Condition("host", hosts)] if host else [])
        by_path[host, path] = [
            route._replace(
                rule=rule or block.rule, header=name.lower(), target=value, is_forced=not value
            )
            # A block removes a header before it sets one.
            for name, value, rule in sorted(block.headers, key=lambda header: bool(header.value))
            if bears_on_indexing(name, value)
        ]
    return [route for routes in by_path.values() for route in routes]
