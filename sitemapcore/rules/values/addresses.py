"""The fields that hold an address, and the kinds of address to which each belongs."""

from sitemapcore.findings import INFO, rule
from sitemapcore.rules.values.field import Field, Kind, WrittenAs
from sitemapcore.values.urls import Url, canonical_of

WHITESPACE = rule("loc-whitespace", INFO)

# Every address, wherever it stands.
ADDRESS: Kind[Url] = Kind()
# An address that must be http or https, as all but a video's file must.
WEB: Kind[Url] = Kind(ADDRESS)
# The address of a page or a sitemap, and not of an image or a video.
DOCUMENT: Kind[Url] = Kind(WEB)
# An entry's own address.
LISTED: Kind[Url] = Kind(DOCUMENT)
LISTED_PAGE: Kind[Url] = Kind(LISTED)
# Any other address in an entry.
MENTIONED: Kind[Url] = Kind(ADDRESS)
# The address of an image, a video or a player.
MEDIA: Kind[Url] = Kind(MENTIONED)
# An address that stands in XML, and not on a line of a text sitemap.
IN_XML: Kind[Url] = Kind(ADDRESS)


def address_field(*kinds: Kind[Url], written_as: WrittenAs = "text") -> Field[Url]:
    if written_as != "literal":
        kinds += (IN_XML,)
    return Field(Url, *kinds, canonical=canonical_of, padding=WHITESPACE, written_as=written_as)


PAGE = address_field(LISTED_PAGE)
PAGE_ATTRIBUTE = address_field(LISTED_PAGE, written_as="attribute")
PAGE_LINE = address_field(LISTED_PAGE, written_as="literal")
CHILD_SITEMAP = address_field(LISTED)
RESOURCE = address_field(WEB, MEDIA)
RESOURCE_ATTRIBUTE = address_field(WEB, MEDIA, written_as="attribute")
ALTERNATE = address_field(DOCUMENT, MENTIONED, written_as="attribute")
