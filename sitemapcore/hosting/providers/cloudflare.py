"""`_redirects` and `_headers` as Cloudflare Pages reads them."""

import re
from collections.abc import Iterator
from urllib.parse import quote

from sitemapcore.hosting.answers import HostRule
from sitemapcore.hosting.providers import HostFiles
from sitemapcore.hosting.providers.habits import Folder
from sitemapcore.hosting.providers.matcher import Wildcard
from sitemapcore.hosting.providers.quotes import (
    ROBOTS_HEADER,
    header_blocks,
    lines_of,
)
from sitemapcore.hosting.providers.router import Router
from sitemapcore.hosting.providers.routes import Condition, Route
from sitemapcore.syntax.urls import without_dot_segments

_MAX_STATIC_RULES, _MAX_DYNAMIC_RULES, _MAX_HEADER_RULES, _MAX_LINE = 2000, 100, 100, 2000
_STATUSES = ("200", "301", "302", "303", "307", "308")
_GROUP = re.compile(r"(\*|:[A-Za-z]\w*)", re.ASCII)
_SECURE_URL = re.compile(r"https://+([^/]+)(.*)")


def read(folder: Folder, files: HostFiles) -> Router:
    dropped: list[HostRule] = []
    routes = list(_redirects(files, f"{folder.root}404.html" in folder.build.heads, dropped))
    routes.sort(key=lambda route: not route.is_forced)
    return Router(folder, routes, _headers(files, dropped), dropped)


def _path(text: str) -> str:
    """As a browser would send it, without a query."""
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


def _redirects(files: HostFiles, has_404_page: bool, dropped: list[HostRule]) -> Iterator[Route]:
    static, dynamic, seen = 0, 0, set()
    for rule, line in lines_of(files, "_redirects"):
        words = " ".join(line.split()).partition(" #")[0].split()
        if len(line) > _MAX_LINE or len(words) not in (2, 3) or _SECURE_URL.match(line):
            dropped.append(rule)
            continue
        source, target, status = _path(words[0]), words[1], [*words, "302"][2]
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
        elif (
            is_path and source.endswith(("/*", "/")) and target.endswith(("/index", "/index.html"))
        ):
            # Cloudflare drops this as a loop, but without a 404 page it does the same unasked.
            if status == "200" and wildcard.names and not has_404_page:
                yield Route(rule, wildcard, is_forced=False, doubt="server")
            else:
                dropped.append(rule)
        else:
            seen.add(source)
            if (status == "200" and not is_path) or _has_name_twice(wildcard):
                dropped.append(rule)
            else:
                yield Route(rule, wildcard, target, int(status))


def _headers(files: HostFiles, dropped: list[HostRule]) -> list[Route]:
    # A later block for the same path replaces the earlier one, and takes its place.
    by_path: dict[tuple[str, str], list[Route]] = {}
    counts = [0, 0]
    for rule, text, headers in header_blocks(files):
        url = _SECURE_URL.match(text)
        host, path = (url[1], _path(url[2])) if url else ("", _path(text))
        source, hosts = _wildcard(path), _wildcard(host, "[^.]+")
        is_valid = (url or text[0] == "/") and headers
        # Cloudflare counts a block only when it meets the next, so it lets one too many through.
        is_over = counts[-2] >= _MAX_HEADER_RULES
        counts.append(counts[-1] + bool(is_valid))
        if is_over or not is_valid or _has_name_twice(source, hosts):
            dropped.append(rule)
            continue
        conditions = [Condition("host", hosts)] if host else []
        by_path[host, path] = [
            Route(quoted, source, value, is_forced=not value, conditions=conditions)
            # A block detaches a header before it sets one.
            for quoted, name, value in sorted(headers, key=lambda header: bool(header[2]))
            if name.removeprefix("! ") == ROBOTS_HEADER
        ]
    return [route for routes in by_path.values() for route in routes]
