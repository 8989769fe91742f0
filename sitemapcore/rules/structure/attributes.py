"""Attributes that an element may not have, or that are misspelt."""

from sitemapcore.findings import WARNING, Faults, Fix, rule, suggest
from sitemapcore.reading.elements import Element
from sitemapcore.reading.namespaces import CORE, XSI_URI
from sitemapcore.values.spelling import nearest

UNKNOWN_ATTRIBUTE = rule("attribute-unknown", WARNING)


def check_attributes(element: Element) -> Faults:
    if element.vocabulary != CORE or element.has_faulty_tag:
        return
    for name, attribute in element.attributes.items():
        prefix, _, local = name.rpartition(":")
        locates_schema = local in ("schemaLocation", "noNamespaceSchemaLocation")
        if "xmlns" not in (name, prefix) and not (
            locates_schema and prefix and element.scope.get(prefix, XSI_URI) == XSI_URI
        ):
            fix = suggest(attribute.span, "")
            yield UNKNOWN_ATTRIBUTE.at(attribute.name_span, fix, name=element.name)


def respelt(element: Element, missing: str) -> Fix | None:
    """Renames the attribute that is nearly the missing one, if there is such."""
    near = (
        attribute for attribute in element.attributes.values() if nearest(attribute.name, [missing])
    )
    return next((suggest(attribute.name_span, missing) for attribute in near), None)
