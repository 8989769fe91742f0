"""RSS and Atom, as far as a search engine reads them: links and dates."""

from functools import lru_cache
from urllib.parse import urljoin

from sitemapcore.findings import INFO, WARNING, WHOLE, Faults, rule
from sitemapcore.reading.elements import RSS, Element, Piece, ReaderState
from sitemapcore.reading.roles import alike
from sitemapcore.rules.structure.schema import MISPLACED, Node, OneOf, Part, Vocabulary
from sitemapcore.rules.values import addresses, date_fields
from sitemapcore.rules.values.field import Context, Field
from sitemapcore.values.urls import Url

FEED = rule("feed-as-sitemap", INFO)
NO_LINK = rule("feed-no-link", WARNING)
NO_CHANNEL = MISPLACED.variant("channel")


@lru_cache(maxsize=64)
def _href(base: str) -> Part:
    """The address of an Atom link, which may be relative to an `xml:base`."""

    def resolve(text: str) -> Url:
        try:
            return Url(urljoin(base, text))
        except ValueError:
            return Url(text)

    def check(url: Url, context: Context) -> Faults:
        # Offsets into the resolved address do not fit the one that is written.
        for fault in addresses.PAGE.faults(url, context):
            yield fault.rule.at(WHOLE, None, **fault.params)

    relative = Field(resolve, check, canonical=addresses.PAGE.canonical, written_as="attribute")
    return Part("href", relative if base else addresses.PAGE_ATTRIBUTE, is_address=True)


def _feed(entry: str, link: Part, *date_parts: Part) -> Vocabulary:
    return Vocabulary(Part(entry, parts=(link, *date_parts), one_of=OneOf(NO_LINK, ["link"])))


PUBLISHED = Part("pubdate", date_fields.RSS_DATE)
UPDATED = Part("updated", date_fields.ATOM_DATE)
# Atom 0.3's name for the same.
MODIFIED = Part("modified", date_fields.OLD_ATOM_DATE)

RSS_ITEM = _feed("item", Part("link", addresses.PAGE, is_address=True), PUBLISHED)
ATOM_ENTRY = _feed(
    "entry",
    Part("link", attributes=lambda link: {"href": _href(link.scope.get("xml:base", ""))}),
    UPDATED,
    MODIFIED,
)


def check_channel(piece: Piece, before: ReaderState) -> Faults:
    """Reports RSS whose items are not in a `<channel>`. Only the first item is looked at."""
    is_first = piece.entries and not (before.seen_entry or piece.mended)
    if not (piece.state.format is RSS and is_first):
        return
    parent, _ = piece.state.open[-1]
    if parent != "channel":
        yield NO_CHANNEL.at(piece.entries[0].name_span)


def _is_misspelt_link(element: Element, entry: Node) -> bool:
    """Whether its name is nearly `link`, in an entry that has no element of that name."""
    if element.local.lower() == "link" or not alike(element.local, "link"):
        return False
    # Looking at a few siblings only keeps the time linear.
    kin = (one for one in entry.content[:100] if one.vocabulary == element.vocabulary)
    return all(sibling.local.lower() != "link" for sibling in kin)


def part_of(element: Element, entry: Node) -> Part | None:
    feed = entry.vocabulary
    part = feed.top.parts.get(
        "link" if _is_misspelt_link(element, entry) else element.local.lower()
    )
    if feed is ATOM_ENTRY and part and part.name == "link":
        rel, href = element.attributes.get("rel"), element.attributes.get("href")
        to_page = href and href.number is not None and (rel is None or rel.value == "alternate")
        return part if to_page else None
    return part
