"""The fields that hold an address, and the kinds of address to which each belongs."""

from sitemapcore.findings import INFO, rule
from sitemapcore.rules.values.field import CheckGroup, Field, WrittenAs
from sitemapcore.values.urls import Url, canonical_of

WHITESPACE = rule("loc-whitespace", INFO)

# Every address, wherever it stands.
ADDRESS: CheckGroup[Url] = CheckGroup()
# An address that must be http or https, as all but a video's file must.
WEB: CheckGroup[Url] = CheckGroup(ADDRESS)
# The address of a page or a sitemap, and not of an image or a video.
DOCUMENT: CheckGroup[Url] = CheckGroup(WEB)
# An entry's own address.
LISTED: CheckGroup[Url] = CheckGroup(DOCUMENT)
LISTED_PAGE: CheckGroup[Url] = CheckGroup(LISTED)
# Any other address in an entry.
MENTIONED: CheckGroup[Url] = CheckGroup(ADDRESS)
# The address of an image, a video or a player.
MEDIA: CheckGroup[Url] = CheckGroup(MENTIONED)
# An address that stands in XML, and not on a line of a text sitemap.
IN_XML: CheckGroup[Url] = CheckGroup(ADDRESS)


def address_field(*kinds: CheckGroup[Url], written_as: WrittenAs = "text") -> Field[Url]:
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
