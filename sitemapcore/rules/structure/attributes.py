"""Attributes that an element may not have, and what the tags of a video need besides."""

from sitemapcore.findings import ERROR, INFO, WARNING, Faults, Fix, rule, safe, suggest
from sitemapcore.reading.elements import Element
from sitemapcore.reading.namespaces import CORE, XSI_URI
from sitemapcore.rules.structure.schema import FaultsAndMarks, Mark, Node, Topic
from sitemapcore.rules.values.video import BAD_COUNTRIES, BAD_PLATFORMS
from sitemapcore.values.spelling import nearest

UNKNOWN_ATTRIBUTE = rule("attribute-unknown", WARNING)

REQUIRED = rule("video-required", ERROR)
NOTHING_TO_PLAY = REQUIRED.variant("location")
RETIRED = rule("video-deprecated", INFO)
RESTRICTION_RELATIONSHIP = BAD_COUNTRIES.variant("relationship")
PLATFORM_RELATIONSHIP = BAD_PLATFORMS.variant("relationship")
ALLOWED_NOWHERE = BAD_COUNTRIES.variant("nowhere", WARNING)


def check_attributes(element: Element) -> Faults:
    if element.vocabulary != CORE or element.has_faulty_tag:
        return
    for name, attribute in element.attributes.items():
        prefix, _, local = name.rpartition(":")
        locates_schema = (
            local in ("schemaLocation", "noNamespaceSchemaLocation")
            and prefix
            and element.scope.get(prefix, XSI_URI) == XSI_URI
        )
        is_declaration = "xmlns" in (name, prefix)
        if not (is_declaration or locates_schema):
            fix = suggest(attribute.span, "")
            yield UNKNOWN_ATTRIBUTE.at(attribute.name_span, fix, name=element.name)


def respelt(element: Element, missing: str) -> Fix | None:
    """A fix that renames the attribute whose name is nearly the missing one, or None."""
    for attribute in element.attributes.values():
        if nearest(attribute.name, [missing]):
            return suggest(attribute.name_span, missing)
    return None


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
