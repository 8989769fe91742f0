"""Addresses whose parts were joined wrongly."""

import re
from urllib.parse import unquote

from sitemapcore.findings import ERROR, INFO, NEXT_ENTRY, WARNING, WHOLE, Faults, Span, suggest
from sitemapcore.patterns import pattern
from sitemapcore.rules.values.addresses import ADDRESS, ALTERNATE, LISTED, MEDIA
from sitemapcore.rules.values.field import Context
from sitemapcore.rules.values.signs import odd_origin, path_holds, path_starts
from sitemapcore.rules.values.url_gates import SECOND_SCHEME, SEVERAL, SLIP
from sitemapcore.values.host_kinds import PRIVATE_ENDINGS
from sitemapcore.values.iso_codes import codes, is_locale
from sitemapcore.values.unfilled import SERVER_FOLDERS
from sitemapcore.values.url_guesses import end_of_host
from sitemapcore.values.urls import Url, is_numeric, labels_of, without_dot_segments

SECOND_ADDRESS = SLIP.variant("second-address", is_guess=True)
SCHEME_TWICE = SLIP.variant("scheme-twice", ERROR)
NO_SLASH = SLIP.variant("no-slash")
OTHER_LINK = SLIP.variant("other-link")
FOLDER_TWICE = SLIP.variant("twice", is_guess=True)
SERVER_PATH = SLIP.variant("file")
DOUBLE_SLASH = SLIP.variant("double-slash")
DOT_SEGMENT = SLIP.variant("dot-segment")

# Folders that are seldom anything but the base of a site.
_BASES = ("docs", "doc", "documentation", "blog", "app", "site", "wiki", "web", "website", "www")
_PROJECT_HOSTS = (".github.io", ".gitlab.io", ".codeberg.page")

_SCHEME_AGAIN = pattern(r"https?://(https?)(?::/*+|//)")
_GLUED_ADDRESS = pattern(r"(https?)(?:://?|//)(?=[\w\[])")
_SECOND_ADDRESS = pattern(r"https?://?|(?<!=)https?%3[Aa](?:/|%2[Ff]){1,2}")
_SCHEME = pattern(r"(https?):/*+")
_IMAGE_SERVICE = pattern(r"img|image|cdn|pic|proxy|thumb")
_LINK = r"(?:mailto(?::|%3[Aa])|(?:tel|sms|callto)(?::|%3[Aa])[+(%0-9]|data:[a-z]+/|whatsapp:/)"
_LINK_ENDS = "(?:lto|tel|sms|ata|app|ipt)"
_OTHER_LINK = pattern(rf"{_LINK}|javascript(?::|%3[Aa])(?:;|$|[\w. ]{{1,40}}+(?:\(|%28))")
_HOST_TWICE = pattern(r"((?:www\.)?([\w-]++\.[\w.-]{2,100}?))(?:www\.)?\2")
_PORT_AND_PATH = pattern(r":[0-9]{2,5}(?=[A-Za-z_-]{2})")
_TWICE = pattern(r"((?:/[\w.-]++){1,2}?)\1(?![^/])", re.ASCII)
_SERVER_PATH = pattern(f"/?(?:{'|'.join(SERVER_FOLDERS)})")
_SLASHES = pattern(r"//+")
_DOT_SEGMENT = pattern(r"/\.\.?(?![^/])")
# Signs of a second address in the path: a scheme, an escaped scheme, or a host as a folder.
_ANOTHER_BASE = (
    SECOND_SCHEME,
    path_holds("%", r"3[Aa](?<!=https%3.)(?:/|%2[Ff])"),
    path_holds(".", r"[A-Za-z]{2,24}+(?<!\.php)/"),
)


@ADDRESS.check(odd_origin(), path_holds("/", "/"), first=True)
def glued_to_host(url: Url, context: Context) -> Faults:
    """Finds what is glued to the host, as in `https://a.comhttps://a.com/b`."""
    if not url.host:
        return
    start, end = url.span("host" if url.user is None else "user")[0], url.span("path")[0]
    if again := _SCHEME_AGAIN.match(url.text):
        yield SCHEME_TWICE.at(again.span(), suggest(again.span(), f"{again[1]}://"))
    elif (second := _GLUED_ADDRESS.search(url.text, start, end + 3)) and second.start() < end:
        fix = suggest((0, second.end()), f"{second[1]}://")
        yield SECOND_ADDRESS.graded(ERROR).at(second.span(), fix)
    elif link := _OTHER_LINK.search(url.text, start, end):
        yield OTHER_LINK.graded(ERROR).at((link.start(), len(url.text)))
    elif port := _PORT_AND_PATH.match(url.port):
        at = url.span("port")[0] + port.end()
        yield NO_SLASH.graded(ERROR).at((start, end), suggest((at, at), "/"))


@ADDRESS.check(odd_origin(r"\.([a-z]{2})[^\0]*\.\1[a-z]*+\0"))
def host_twice(url: Url, context: Context) -> Faults:
    if match := _HOST_TWICE.fullmatch(url.host):
        second = url.span("host")[0] + match.end(1), url.span("host")[1]
        yield SECOND_ADDRESS.at(second, suggest(second, ""))


@ADDRESS.check(odd_origin())
def slash_after_host(url: Url, context: Context) -> Faults:
    host = url.host.lower()
    if url.port or not (host.isascii() and len(host) <= 255) or is_numeric(host):
        return
    if labels_of(host)[-1] in (*PRIVATE_ENDINGS, "example") or "%" in host:
        return
    if length := end_of_host(host, Url(context.url or context.home).host):
        at = url.span("host")[0] + length
        yield NO_SLASH.at(url.span("host"), suggest((at, at), "/"))


@ADDRESS.check(
    path_holds(":", f"(?<={_LINK_ENDS}:)"), path_holds("%", f"3[Aa](?<={_LINK_ENDS}...)")
)
def other_link(url: Url, context: Context) -> Faults:
    link = _OTHER_LINK.search(url.text, *url.span("path"))
    if link and (url.text[link.start() - 1] == "/" or link[0].startswith("mailto")):
        yield OTHER_LINK.at((link.start(), len(url.text)))


@ALTERNATE.check(*_ANOTHER_BASE)
def second_address(url: Url, context: Context) -> Faults:
    if span := _second_address(url):
        yield SECOND_ADDRESS.at(span, suggest(WHOLE, _address_from(url, span[0])))


@LISTED.check(*_ANOTHER_BASE)
def second_entry(url: Url, context: Context) -> Faults:
    for fault in second_address(url, context):
        if _runs_on(url, at := fault.start):
            yield SEVERAL.graded(WARNING).at((at, fault.end), suggest((at, at), NEXT_ENTRY))
        else:
            yield fault


@MEDIA.check(*_ANOTHER_BASE)
def base_twice(url: Url, context: Context) -> Faults:
    """Finds a base before a full address, unless a service that resizes images put it there."""
    if not (span := _second_address(url)):
        return
    base, meant = url.text[: span[0]], _address_from(url, span[0])
    follows_host = span[0] == url.span("path")[0] + 1 and not _IMAGE_SERVICE.search(url.host)
    if follows_host or meant.partition(":")[2].startswith(base.partition(":")[2]):
        yield SECOND_ADDRESS.at(span, suggest(WHOLE, meant))


def _second_address(url: Url) -> Span | None:
    start, end = url.span("path")
    if match := _SECOND_ADDRESS.search(url.text, start, end):
        return match.span()
    folder, slash, _ = url.path[1:].partition("/")
    same = folder.removeprefix("www.") == url.host.removeprefix("www.")
    is_host = same and slash and "." in folder and labels_of(folder)[-1].isalpha()
    return (start + 1, start + 1 + len(folder)) if is_host and folder.isascii() else None


def _address_from(url: Url, start: int) -> str:
    """The full address that begins at `start`."""
    rest = url.text[start:]
    rest = unquote(rest) if re.match("https?%", rest) else rest
    scheme = _SCHEME.match(rest)
    return f"{scheme[1]}://{rest[scheme.end() :]}" if scheme else f"{url.scheme}://{rest}"


def _runs_on(url: Url, start: int) -> bool:
    """Whether another page of the site follows a whole address, and not a base."""
    first, second = url.text[:start], url.text[start:]
    origin = url.text[: url.span("path")[0]]
    is_folder = first.endswith("/") and first.count("/", len(origin)) <= 2
    return not is_folder and second.startswith(origin) and not second.startswith(first)


def is_base(folder: str, url: Url, context: Context) -> bool:
    """Whether a folder such as `/docs`, at the start of the path, is surely the site's base."""
    return (
        folder[1:] in _BASES
        or folder == context.doubled
        or url.host.endswith(_PROJECT_HOSTS)
        or context.url.startswith(f"{url.origin}{folder}/")
    )


# The sign shows if the first folder, or the first two, come again right after themselves.
@ADDRESS.check(path_starts(r"/(?P<a>[^/]++)/(?:(?P=a)|(?P<b>[^/]++)/(?P=a)/(?P=b))(?![\w.-])"))
def folder_twice(url: Url, context: Context) -> Faults:
    match = _TWICE.match(url.text, *url.span("path"))
    if not match or not re.search("[A-Za-z]{2}", folder := match[1]):
        return
    name = folder[1:].lower()
    if is_locale(name):
        # Shops write a country and then a language, as in `/de/de/`.
        is_sure = name not in codes("regions")
    else:
        is_sure = "/" in name or is_base(folder, url, context)
    # A repeat may be meant, as in `/new-york/new-york/`, so an unsure one is only a note.
    is_page = "." not in url.path.rpartition("/")[2] or url.path.endswith((".html", ".xml"))
    if is_sure or (is_page and url.text[match.end() :].strip("/")):
        second = match.end(1), match.end()
        broken = FOLDER_TWICE if is_sure else FOLDER_TWICE.graded(INFO)
        yield broken.at(second, suggest(second, ""))


@ADDRESS.check(path_holds("/", *(folder[1:] for folder in SERVER_FOLDERS), "/"))
def server_path(url: Url, context: Context) -> Faults:
    if match := _SERVER_PATH.match(url.text, *url.span("path")):
        yield SERVER_PATH.at(match.span())


@ADDRESS.check(path_holds("/", "/(?<!://)", r"\."))
def segments(url: Url, context: Context) -> Faults:
    if ":/" in url.path:
        return
    path = url.span("path")
    if match := _SLASHES.search(url.text, *path):
        yield DOUBLE_SLASH.at(match.span(), suggest(path, _SLASHES.sub("/", url.path)))
    elif match := _DOT_SEGMENT.search(url.text, *path):
        yield DOT_SEGMENT.at(match.span(), suggest(path, without_dot_segments(url.path)))
