"""The parts of an address, with their places, and the form in which two addresses compare."""

import re
from collections.abc import Callable, Iterable
from contextlib import suppress
from fnmatch import fnmatchcase
from functools import cache, lru_cache
from operator import attrgetter
from urllib.parse import unquote, urljoin

from sitemapcore.findings import Span
from sitemapcore.limits import MAX_ADDRESS
from sitemapcore.patterns import pattern
from sitemapcore.values.suffixes import is_ending, public_suffixes
from sitemapcore.values.unfilled import is_source_path, unfilled

DEFAULT_PORTS = {"http": "80", "https": "443"}
# Some are top-level domains too, but `about.md` is no host.
FILE_TYPES = (
    *("html", "htm", "php", "asp", "aspx", "jsp", "xml", "gz", "txt", "pdf", "md", "js", "css"),
    *("zip", "jpg", "jpeg", "png", "gif", "webp", "svg", "mp4", "mov"),
)

# `urlsplit` gives no offsets, drops line breaks and raises on the hosts that we must describe.
_PARTS = pattern(
    r"(?:(?P<scheme>[A-Za-z][A-Za-z0-9+-]*+):)?"
    r"(?://(?:(?P<user>[^/?#]*)@)?(?P<host>\[[^/?#\]]*+\]|[^/?#:]*+)(?P<port>[^/?#]*+))?"
    r"(?P<path>[^?#]*+)(?P<query>\?[^#]*+)?(?P<fragment>#.*)?",
    re.DOTALL,
)
_MANGLED_START = pattern(r"(?i)/?(https?)(?::?/++|:)|//")
_ENCODED_START = pattern(r"(?i)https?%3A")
_NAMES_A_FILE = pattern(r"(?i)[.?]|sitemap|^(?:feed|rss|atom)")
_HOST_FIRST = pattern(r"([\w.-]++)(:[0-9]++)?(?![^/?#])")
# A host, a folder or both, which were put before an address that was already full.
_AFTER_BASE = pattern(r"(?i)(?!https?:)(?:[\w./-]|:(?=[0-9])){1,300}?(?=https?://[\w\[])")
_BACKSLASH = pattern(r"/?\\++/?")
_SCHEME_SLASHES = pattern(r":[/\\]{2,}+")
# The other values of an entry, alone or run together, and a text that was cut short for display.
# Four numbers with dots are a host.
_NO_PAGE = pattern(
    r"(?i)(?![0-9]++(?:\.[0-9]++){3})"
    r"(?:[0-9][0-9.,/:+TZ -]*+|\.[0-9]++|always|hourly|daily|weekly|monthly|yearly|never)++"
    r"|.*+(?:(?<=\.\.\.)|(?<=\.\.\./)|(?<=…)|(?<=…/))"
)
# An escape with a small letter, or of a character that needs none.
ODD_ESCAPE = pattern(
    r"(%(?:[0-9A-F][a-f]|[a-f][0-9A-Fa-f]|2[DE]|3[0-9]|[46][1-9A-F]|[57][0-9A]|5F|7E))"
)
_UNRESERVED = pattern(r"[\w.~-]", re.ASCII)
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
    return f"{scheme}://{punycode(unquote(host)) or host.lower()}{port}"


def completed(text: str, base: str) -> str | None:
    """A guess at the full address behind one that lacks its scheme or host."""
    if len(text) > MAX_ADDRESS or unfilled(text) or _NO_PAGE.fullmatch(text):
        return None
    if is_source_path(text) and not _starts_with_host(text):
        return None
    if _ENCODED_START.match(text):
        return unquote(text) if Url(unquote(text)).is_web else None
    text = with_slashes(text)
    if "://" in text and (second := _AFTER_BASE.match(text)):
        text = text[second.end() :]
    scheme = base.partition(":")[0] or "https"
    start = _MANGLED_START.match(text)
    rest = text[start.end() :] if start else text
    if _starts_with_host(rest):
        return f"{(start and start[1]) or scheme}://{rest}"
    # After a scheme, it is the host that is missing.
    path = f"/{rest}" if start else text
    is_path = path.startswith("/") or not (set(path.partition("?")[0]) & set(" :@"))
    names_a_page = rest and is_path and path[0] not in "?#" and "//" not in path
    if base and names_a_page:
        # A plain path from the top is the commonest kind, and `urljoin` is ten times slower.
        if path[0] == "/" and "/." not in path and path.isprintable():
            return origin_of(f"{base}/") + path
        with suppress(ValueError):
            return urljoin(base, path)
    return None


def with_slashes(text: str) -> str:
    """The text with slashes for the backslashes that Windows or JSON left before its query."""
    if "\\" not in text:
        return text
    end = Url(text).span("path")[1]
    return _BACKSLASH.sub("/", _SCHEME_SLASHES.sub("://", text[:end])) + text[end:]


def _starts_with_host(text: str) -> bool:
    match = _HOST_FIRST.match(text)
    if match is None:
        return False
    *before, last = labels_of(match[1].lower())
    has_port = match[2] is not None
    if has_port or last == "localhost" or before[:1] == ["www"]:
        return True
    if last.isdigit():
        return len(before) == 3
    is_file = last in FILE_TYPES and not text.startswith("/", match.end())
    return bool(before) and all(before) and not is_file and is_ending(last)


def labels_of(host: str) -> list[str]:
    return host.removesuffix(".").split(".")


def is_numeric(host: str) -> bool:
    """Whether the host is meant for an IP address, valid or not."""
    return host.startswith("[") or host.removesuffix(".").rpartition(".")[2].isdigit()


@lru_cache(maxsize=256)
def punycode(host: str) -> str | None:
    """The host as a browser asks for it (UTS #46), in which `ß` is not `ss`."""
    if host.isascii():
        return host.lower()
    if len(host) > 255:
        return None
    from idna import IDNAError, uts46_remap

    try:
        labels = uts46_remap(host, std3_rules=False).split(".")
    except IDNAError:
        return None
    return ".".join(
        label if label.isascii() else f"xn--{label.encode('punycode').decode()}" for label in labels
    )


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


def as_folder_if_site(canonical: str) -> str:
    """Adds a slash to an address that names a site or a folder, and not a sitemap."""
    name = canonical.rpartition("/")[2]
    return canonical if _NAMES_A_FILE.search(name) else canonical.removesuffix("/") + "/"


def after_origin(address: str) -> str:
    """The path of an address in canonical form, with any query and fragment."""
    return address.removeprefix(origin_of(address))


def site_of(origin: str) -> str:
    """The host and port of an origin."""
    return origin.partition("://")[2]


def domain_of(host: str) -> str:
    """The registered part of a host: `example.com`, `example.co.uk`, `example.github.io`."""
    return host if is_numeric(host) else public_suffixes().privatesuffix(host) or host


def same_site(one: str, other: str) -> bool:
    """Whether two origins differ in no more than their scheme and `www`."""
    return site_of(one).removeprefix("www.") == site_of(other).removeprefix("www.")


def path_matches(address: str, patterns: Iterable[str]) -> bool:
    """Whether any pattern matches the address's path, percent-encoded or not."""
    path = Url(address).path or "/"
    return any(fnmatchcase(form, pattern) for pattern in patterns for form in (path, unquote(path)))


def robots_address(address: str) -> str:
    """The address of the robots.txt that governs this address."""
    return f"{origin_of(address)}/robots.txt"


def download_path(url: Url) -> str:
    """The path under which wget saves an address, without its query. It starts with the host."""
    return url.host + (url.path if url.query else url.path.removesuffix("/"))
