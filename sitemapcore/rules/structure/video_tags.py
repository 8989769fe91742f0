"""What the tags in a video need beyond their names and their values."""

from sitemapcore.findings import ERROR, INFO, WARNING, Faults, rule, safe
from sitemapcore.rules.structure.attributes import respelt
from sitemapcore.rules.structure.marks import FaultsAndMarks, Mark, Topic
from sitemapcore.rules.structure.schema import Node
from sitemapcore.rules.values.video import BAD_COUNTRIES, BAD_PLATFORMS

REQUIRED = rule("video-required", ERROR)
NOTHING_TO_PLAY = REQUIRED.variant("location")
RETIRED = rule("video-deprecated", INFO)
RESTRICTION_RELATIONSHIP = BAD_COUNTRIES.variant("relationship")
PLATFORM_RELATIONSHIP = BAD_PLATFORMS.variant("relationship")
ALLOWED_NOWHERE = BAD_COUNTRIES.variant("nowhere", WARNING)


def relationship(node: Node) -> Faults:
    element, restricts = node.element, node.part and node.part.name == "restriction"
    broken = RESTRICTION_RELATIONSHIP if restricts else PLATFORM_RELATIONSHIP
    attribute = element.attributes.get("relationship")
    if attribute is None:
        yield broken.at(element.tag, respelt(element, "relationship"))
    elif attribute.value not in ("allow", "deny"):
        meant, span = attribute.value.strip().lower(), attribute.value_span
        yield broken.at(span, safe(span, meant) if meant in ("allow", "deny") else None)
    elif attribute.value == "allow" and restricts and not element.values:
        yield ALLOWED_NOWHERE.at(element.span)


def retired_attributes(player: Node) -> FaultsAndMarks:
    for name in ("autoplay", "allow_embed"):
        if attribute := player.element.attributes.get(name):
            yield Mark(Topic.RETIRED, RETIRED.id, attribute.name_span, attribute.span)
