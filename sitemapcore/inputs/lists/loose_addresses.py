"""Addresses as people and their tools write them, in a cell or a line, and the pages they mean."""

from collections.abc import Iterator
from functools import lru_cache

from sitemapcore.patterns import pattern
from sitemapcore.rules.values.url_sense import ROUTE, TRACKERS
from sitemapcore.values.urls import Url, completed, origin_of

FULL = pattern(r"(?i:https?)://[^\s<>/?#][^<>\r\n\t]*+")
MEDIA_TYPE = pattern(
    r"(?i)(?:text|image|font|audio|video|application)/(?:x-[\w.-]++|vnd\.[\w.+-]++|[\w.-]++\+\w++"
    r"|html|plain|css|csv|xml|json|(?:java|ecma)script|pdf|zip|gzip|msword|octet-stream|wasm|png"
    r"|jpe?g|gif|webp|avif|bmp|tiff|(?:font-)?woff2?|[ot]tf|mp[34]|mpeg|webm|ogg|wav) *+(?:;.*)?"
)
# A number, a share or a date in digits.
MEASURE = pattern(r"[-+<>%$€£ ]*+[0-9][-0-9.,:/%TZ+\s]*+")

_ROOTED = pattern(r"/(?![\s/*])[^<>\r\n\t]*+")
_HOST_FIRST = pattern(r"(?://)?([\w-]++(?:\.[\w-]++)++(?::[0-9]++)?)(?:[/?#][^\s<>]*+)?")
_RELATIVE = pattern(r"(?:\./)?[\w%~][\w%~.+-]*+(?:/[^\s<>]*+|(?:(?<=\.html)|(?<=\.php))\S*+)")
# These have a slash but are no paths: numbers, dates, abbreviations and pairs of words.
_NO_PATH = pattern(
    r"[-0-9A-Z.,:/%+]++|(?i:(?:[0-9]++/)?(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)/[0-9:]++"
    r"|n/[ad]|w/o?|c/o|y/n|km/h|(?:and|either)/or|yes/no|on/off|true/false|s?he/s?he|his/her)\.?"
)
_IN_PROSE = pattern(
    r"""(?i:https?)://(?:(?!\]\(|[,;|]https?:)[^\s"<>“”])++"""
    r"""|(?:^|(?<=GET ))/[^\s"<>]*+|(?<!\S)(?:www\.|[\w-]++(?:\.[\w-]++)++/)[^\s"<>]*+"""
)
_PUNCTUATION = ".,;:!?'’»…*`"
# Advertising and mail tools add these to links, but no site writes them into its sitemap.
_CLICK_MARKS = r"srsltid|[gw]braid|gad_\w++|gclsrc|_g[al]|mc_[ce]id|igshid|_hs(?:enc|mi)|mkt_tok"
_TRACKER = pattern(rf"[?&;](?:{TRACKERS}|{_CLICK_MARKS})=[^&;?#]*+")


def is_address(text: str) -> bool:
    """Whether a trimmed cell is one address, full or not."""
    if FULL.fullmatch(text) or _ROOTED.fullmatch(text) or _names_host(text):
        return True
    return bool(_RELATIVE.fullmatch(text)) and not (
        _NO_PATH.fullmatch(text) or MEDIA_TYPE.fullmatch(text)
    )


def addresses_in(prose: str) -> Iterator[str]:
    """The addresses among other words, without the punctuation after them."""
    for found in _IN_PROSE.findall(prose):
        # A closing bracket belongs to the address only if the address also opens one.
        brackets = "".join(end for start, end in ("()", "[]") if start not in found)
        address = found.rstrip(_PUNCTUATION + brackets)
        if address.endswith("))") and address.count("(") < address.count(")"):
            address = address[:-1]
        if is_address(address):
            yield address


def in_full(address: str, home: str) -> str:
    """Completes an address by the folder `home`. Gives "" if it needs one and there is none."""
    if FULL.match(address):
        return address
    if _names_host(address):
        return f"{home.partition(':')[0] or 'https'}://{address.removeprefix('//')}"
    if address.startswith("/"):
        return origin_of(home) + address if home else ""
    return home + address.removeprefix("./") if home else ""


def page_of(address: str) -> str:
    """An address without tracking parameters, and without its fragment unless that is a route."""
    if "?" not in address and "#" not in address and ";" not in address:
        return address
    address, mark, fragment = address.partition("#")
    path, _, query = address.partition("?")
    query = _TRACKER.sub("", f"?{query}")[1:]
    route = mark + fragment if ROUTE.match(mark + fragment) else ""
    return _TRACKER.sub("", path).rstrip() + (f"?{query}" if query else "") + route


def _names_host(text: str) -> bool:
    match = _HOST_FIRST.fullmatch(text)
    return match is not None and _is_host(match[1])


@lru_cache(maxsize=256)
def _is_host(name: str) -> bool:
    return not MEASURE.fullmatch(name) and Url(completed(name, "") or "").is_web
