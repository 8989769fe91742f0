"""What a video needs beyond its parts and their values."""

from collections.abc import Sequence

from sitemapcore.findings import ERROR, INFO, WARNING, Faults, rule, safe
from sitemapcore.reading.model import Element
from sitemapcore.rules.fields import video as values
from sitemapcore.rules.fields.addresses import RESOURCE_ATTRIBUTE
from sitemapcore.rules.fields.dates import EXPIRED
from sitemapcore.rules.structure.notes import Mark, Notes, Value
from sitemapcore.rules.structure.schema import left_empty
from sitemapcore.syntax.dates import read_date
from sitemapcore.syntax.urls import Url, domain_of

REQUIRED = rule("video-required", ERROR)
NOTHING_TO_PLAY = REQUIRED.variant("location")
SAME_AS_PAGE = rule("video-same-as-page", ERROR)
EXPIRES_FIRST = EXPIRED.variant("before-publication")
UPLOADER_DOMAIN = rule("video-uploader-domain", ERROR)
UPLOADER_SUBDOMAIN = UPLOADER_DOMAIN.variant("subdomain", WARNING)
RETIRED = rule("video-deprecated", INFO)
RELATIONSHIPS = {
    "restriction": values.BAD_COUNTRIES.variant("relationship"),
    "platform": values.BAD_PLATFORMS.variant("relationship"),
}
ALLOWED_NOWHERE = values.BAD_COUNTRIES.variant("nowhere", WARNING)


def _hole(parent: Element, name: str) -> int | None:
    child = parent.find(name)
    return child.value if child else None


def playable(video: Element, entry: Element) -> Notes:
    locations = list(filter(None, map(video.find, ("content_loc", "player_loc"))))
    empty = [own for own in locations if not (own.holes or own.children or own.spoilt)]
    if empty == locations:
        yield NOTHING_TO_PLAY.at(video.tag)
    else:
        yield from map(left_empty, empty)


def not_the_page(location: Element, entry: Element) -> Notes:
    page, address, span = _hole(entry, "loc"), location.value, location.content
    if page is None or address is None:
        return

    def compare(values: Sequence[str]) -> Faults:
        if values[page] == values[address] != "":
            yield SAME_AS_PAGE.at(span)

    yield compare


def expires_after_publication(video: Element, entry: Element) -> Notes:
    expiry, published = video.find("expiration_date"), _hole(video, "publication_date")
    if expiry is None or expiry.value is None or published is None:
        return
    expires, span = expiry.value, expiry.content

    def compare(values: Sequence[str]) -> Faults:
        start, end = read_date(values[published]), read_date(values[expires])
        if start.moment and end.is_before(start.moment):
            yield EXPIRES_FIRST.at(span)

    yield compare


def uploader(element: Element, entry: Element) -> Notes:
    info, page = element.attributes.get("info"), _hole(entry, "loc")
    if info is None or info.hole is None:
        return
    hole, span = info.hole, info.value_span
    yield Value(hole, RESOURCE_ATTRIBUTE, "info")
    if page is None:
        return

    def compare(values: Sequence[str]) -> Faults:
        own, other = Url(values[page]).host, Url(values[hole]).host
        if own and other and own != other:
            related = domain_of(own) == domain_of(other)
            yield (UPLOADER_SUBDOMAIN if related else UPLOADER_DOMAIN).at(span, host=own)

    yield compare


def relationship(element: Element, entry: Element) -> Notes:
    attribute = element.attributes.get("relationship")
    if attribute is None:
        yield RELATIONSHIPS[element.local.lower()].at(element.tag)
    elif attribute.value not in ("allow", "deny"):
        meant, span = attribute.value.strip().lower(), attribute.value_span
        fix = safe(span, meant) if meant in ("allow", "deny") else None
        yield RELATIONSHIPS[element.local.lower()].at(span, fix)
    elif attribute.value == "allow" and element.local == "restriction" and not element.holes:
        yield ALLOWED_NOWHERE.at(element.span)


def retired_attributes(player: Element, entry: Element) -> Notes:
    for name in ("autoplay", "allow_embed"):
        if attribute := player.attributes.get(name):
            yield Mark("retired", RETIRED.id, attribute.name_span, attribute.span)
