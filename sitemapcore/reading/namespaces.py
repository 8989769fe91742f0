"""Which vocabulary an element belongs to, also when its namespace is wrong or missing."""

import re

from sitemapcore.patterns import pattern

CORE = "core"
FOREIGN = "foreign"

SITEMAP_URI = "http://www.sitemaps.org/schemas/sitemap/0.9"
ATOM_URI = "http://www.w3.org/2005/Atom"
XSI_URI = "http://www.w3.org/2001/XMLSchema-instance"
XML_URI = "http://www.w3.org/XML/1998/namespace"

# An extension is named after its conventional prefix.
EXTENSION_URIS = {
    "image": "http://www.google.com/schemas/sitemap-image/1.1",
    "video": "http://www.google.com/schemas/sitemap-video/1.1",
    "news": "http://www.google.com/schemas/sitemap-news/0.9",
    "xhtml": "http://www.w3.org/1999/xhtml",
}
CONVENTIONAL_URIS = {
    **EXTENSION_URIS,
    "xsi": XSI_URI,
    "atom": ATOM_URI,
    "mobile": "http://www.google.com/schemas/sitemap-mobile/1.0",
}

_RESEMBLANCE = pattern(
    r"\s*(?:https?:/*)?(?:www\.)?(?:"
    r"(?:google\.com|sitemaps?\.org)/schemas?/sitemaps?"
    r"(?:-(?P<image>image)s?|-(?P<video>video)s?|-(?P<news>news)|(?P<core>))(?:/.*)?"
    r"|w3\.org/(?:1999|TR)/(?P<xhtml>xhtml)(?:1.*)?/?)\s*",
    re.IGNORECASE,
)


def resembled(uri: str) -> str | None:
    """The vocabulary whose namespace this is, or very nearly is."""
    match = _RESEMBLANCE.fullmatch(uri)
    return match.lastgroup if match else None


def vocabulary(prefix: str, uri: str | None, root_uri: str | None) -> str:
    """The vocabulary that the author meant. `uri` is None for an undeclared prefix."""
    if uri == "" or (uri == root_uri and prefix not in EXTENSION_URIS):
        return CORE
    if uri and (known := resembled(uri)):
        return known
    if uri is None and prefix in EXTENSION_URIS:
        return prefix
    return FOREIGN
