"""The hreflang links of one entry."""

from collections.abc import Sequence

from sitemapcore.findings import ERROR, INFO, WARNING, Faults, rule, safe
from sitemapcore.reading.model import Element
from sitemapcore.rules.fields.addresses import ALTERNATE
from sitemapcore.rules.fields.languages import hreflang_faults
from sitemapcore.rules.structure.notes import Comparison, Listing, Notes, Value

MISSING_ATTRIBUTE = rule("hreflang-attributes", ERROR)
WRONG_RELATION = MISSING_ATTRIBUTE.variant("rel")
CONFLICT = rule("hreflang-conflict", WARNING)
REPEAT = CONFLICT.variant("repeat", INFO)


def link(element: Element, entry: Element) -> Notes:
    rel, code, href = map(element.attributes.get, ("rel", "hreflang", "href"))
    after_name = element.name_span[1]
    if rel is None:
        fix = safe((after_name, after_name), ' rel="alternate"')
        yield MISSING_ATTRIBUTE.at(element.tag, fix, attribute="rel")
    elif rel.value.lower().split() != ["alternate"]:
        yield WRONG_RELATION.at(rel.value_span)
    if code:
        yield from hreflang_faults(code.value, code.value_span)
    elif "media" not in element.attributes:
        # It links to something else, such as an app, so its address is not judged as a page's.
        yield MISSING_ATTRIBUTE.at(element.tag, attribute="hreflang")
        return
    if href and href.hole is not None:
        yield Value(href.hole, ALTERNATE, "href")
    else:
        yield MISSING_ATTRIBUTE.at(element.tag, attribute="href")


def listing(entry: Element, hole: int | None) -> Notes:
    """The entry's address with its links, and a check for each code that they repeat."""
    codes, holes, complete = [], [], True
    first_holes: dict[str, int] = {}
    for element in entry.children:
        if element.vocabulary != "xhtml" or element.local.lower() != "link":
            continue
        code, href = element.attributes.get("hreflang"), element.attributes.get("href")
        if code is None or href is None or href.hole is None:
            complete &= code is None and "media" in element.attributes
            continue
        codes.append(code.value.lower().replace("_", "-"))
        holes.append(href.hole)
        first = first_holes.setdefault(codes[-1], href.hole)
        if first != href.hole:
            yield _repeated_code(element, code.value, first, href.hole)
    if hole is not None:
        yield Listing(hole, entry.line, tuple(codes) if complete else None, tuple(holes))


def _repeated_code(element: Element, code: str, first: int, second: int) -> Comparison:
    tag, line = element.tag, element.line

    def compare(values: Sequence[str]) -> Faults:
        if values[first] == values[second] != "":
            yield REPEAT.at(tag, safe(line, ""), code=code)
        elif values[first] and values[second]:
            yield CONFLICT.at(tag, code=code, other=values[first])

    return compare
