"""The parts of an address, with their places, and the form in which two addresses compare."""

import re
from collections.abc import Callable
from contextlib import suppress
from functools import cache, lru_cache
from operator import attrgetter
from urllib.parse import urljoin

from sitemapcore.findings import Span
from sitemapcore.patterns import pattern

DEFAULT_PORTS = {"http": "80", "https": "443"}

# `urlsplit` gives no offsets, drops line breaks and raises on the hosts that we must describe.
_PARTS = pattern(
    r"(?:(?P<scheme>[A-Za-z][A-Za-z0-9+-]*+):)?"
    r"(?://(?:(?P<user>[^/?#]*)@)?(?P<host>\[[^/?#\]]*+\]|[^/?#:]*+)(?P<port>[^/?#]*+))?"
    r"(?P<path>[^?#]*+)(?P<query>\?[^#]*+)?(?P<fragment>#.*)?",
    re.DOTALL,
)
_MANGLED_START = pattern(r"(https?)(?::?/+|:)(?=[\w-]+\.)|/{2}(?=\w)|(?=www\.)", re.IGNORECASE)
_HOST_FIRST = pattern(r"[\w-]+(?:\.[\w-]+)+(?::\d+)?/")
# An escape with a small letter, or of a character that needs none.
ODD_ESCAPE = pattern(
    r"(%(?:[0-9A-F][a-f]|[a-f][0-9A-Fa-f]|2[DE]|3[0-9]|[46][1-9A-F]|[57][0-9A]|5F|7E))"
)
_UNRESERVED = pattern(r"[\w.~-]", re.ASCII)
_SECOND_LEVELS = ("ac", "co", "com", "edu", "gov", "ne", "net", "or", "org")
# What a canonical address has only as an escape. NUL is spared, since it parts a column's values.
FOREIGN = r"[^A-Za-z0-9_.~%/?#@:!$&'()*+,;=\0-]"
_TO_ESCAPE = pattern(f"({FOREIGN}{FOREIGN}*)")


class Url:
    """Any text, taken apart as an address. `port`, `query` and `fragment` keep their marks."""

    __slots__ = ("_match", "fragment", "host", "path", "port", "query", "scheme", "text")

    def __init__(self, text: str) -> None:
        match = _PARTS.match(text)
        assert match, "every part of the pattern is optional"
        self._match = match
        self.text = text
        scheme, _, self.host, self.port, self.path, self.query, self.fragment = match.groups("")
        self.scheme: str = scheme.lower()

    def span(self, part: str) -> Span:
        return self._match.span(part)

    @property
    def user(self) -> str | None:
        user: str | None = self._match["user"]
        return user

    @property
    def is_web(self) -> bool:
        return self.scheme in DEFAULT_PORTS and self.host != ""

    @property
    def origin(self) -> str:
        return _origin(self.scheme, self.host, self.port)

    @property
    def canonical(self) -> str:
        """The same for all spellings of one address (RFC 3986, 6.2), or "" if it is not one."""
        if not self.is_web:
            return ""
        path = normal_escapes(self.path) or "/"
        if "/." in path:
            path = without_dot_segments(path)
        return self.origin + path + normal_escapes(self.query + self.fragment)


canonical_of: Callable[[Url], str] = attrgetter("canonical")


@lru_cache(maxsize=256)
def canonical_origin(origin: str) -> str:
    return Url(origin).origin


@lru_cache(maxsize=256)
def _origin(scheme: str, host: str, port: str) -> str:
    port = "" if port.lstrip(":0") in ("", DEFAULT_PORTS.get(scheme)) else port
    return f"{scheme}://{punycode(host) or host.lower()}{port}"


def completed(text: str, base: str) -> str | None:
    """A guess at the full address behind one that lacks its scheme or host."""
    scheme = base.partition(":")[0] or "https"
    if start := _MANGLED_START.match(text):
        return f"{start[1] or scheme}://{text[start.end() :]}"
    if _HOST_FIRST.match(text):
        return f"{scheme}://{text}"
    if base and text and ":" not in text and "//" not in text:
        with suppress(ValueError):
            return urljoin(base, text)
    return None


def labels_of(host: str) -> list[str]:
    return host.removesuffix(".").split(".")


def is_numeric(host: str) -> bool:
    """Whether the host is meant for an IP address, valid or not."""
    return host.startswith("[") or labels_of(host)[-1].isdigit()


def punycode(host: str) -> str | None:
    if host.isascii():
        return host.lower()
    try:
        return host.encode("idna").decode().lower()
    except UnicodeError:
        return None


@lru_cache(maxsize=4096)
def percent_encode(text: str) -> str:
    """Escapes every character."""
    return "%" + text.encode(errors="replace").hex("%").upper()


def normal_escapes(text: str) -> str:
    if "%" in text:
        text = _replaced(ODD_ESCAPE, _normal_escape, text)
    return _replaced(_TO_ESCAPE, percent_encode, text)


def _replaced(sought: re.Pattern[str], replacement: Callable[[str], str], text: str) -> str:
    """Like `sub`, but with a cached `replacement` it runs no Python for each match."""
    parts = sought.split(text)
    parts[1::2] = map(replacement, parts[1::2])
    return "".join(parts)


@cache
def _normal_escape(escape: str) -> str:
    char = chr(int(escape[1:], 16))
    return char if _UNRESERVED.match(char) else escape.upper()


def without_dot_segments(path: str) -> str:
    kept: list[str] = []
    segments = path.split("/")[1:]
    for segment in segments:
        if segment == "..":
            del kept[-1:]
        elif segment != ".":
            kept.append(segment)
    if segments[-1] in (".", ".."):
        kept.append("")
    return "/" + "/".join(kept)


def origin_of(canonical: str) -> str:
    return canonical[: canonical.find("/", len("https://"))]


def folder_of(canonical: str) -> str:
    return canonical.partition("?")[0].partition("#")[0].rpartition("/")[0] + "/"


def site_of(origin: str) -> str:
    """The host and port."""
    return origin.partition("://")[2]


def domain_of(host: str) -> str:
    """The registered part of a host, by the look of it: `example.com`, `example.co.uk`."""
    labels = host.split(".")
    under_country = len(labels) > 2 and len(labels[-1]) == 2 and labels[-2] in _SECOND_LEVELS
    return ".".join(labels[-3 if under_country else -2 :])
