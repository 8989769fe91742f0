"""What an element's name stands for, and what is wrong when it stands for nothing there."""

from sitemapcore.findings import ERROR, Edit, Faults, Fix, rule, safe, suggest
from sitemapcore.reading.model import Element
from sitemapcore.reading.namespaces import CORE
from sitemapcore.rules.structure.notes import Mark, Notes
from sitemapcore.rules.structure.schema import Part, Vocabulary
from sitemapcore.rules.structure.vocabularies import ENTRIES, EXTENSIONS, URL
from sitemapcore.values.spelling import nearest

UNKNOWN = rule("element-unknown", ERROR)
MISSPELT = UNKNOWN.variant("misspelt")
MISPLACED = rule("element-misplaced", ERROR)
INSIDE_VALUE = MISPLACED.variant("value")
MIXED = rule("index-mixed", ERROR)
HINT_IN_INDEX = MIXED.variant("hint")

_CORE_NAMES = {*URL.parts, *ENTRIES, "urlset", "sitemapindex"}


def _known_names(element: Element) -> set[str]:
    extension = EXTENSIONS.get(element.vocabulary)
    return set(extension.parts) if extension else _CORE_NAMES


def claim(element: Element) -> None:
    """An extension's element under its conventional prefix is that, whatever the namespace."""
    extension = EXTENSIONS.get(element.prefix)
    if extension and element.local == extension.top.name:
        for node in element.walk():
            if node.prefix == element.prefix:
                node.vocabulary = element.prefix


def resolve(
    child: Element, parent: Element, part: Part, vocabulary: Vocabulary
) -> tuple[Part | None, Vocabulary]:
    """The part that `child` is, or is a misspelling of, with that part's vocabulary."""
    if child.vocabulary == parent.vocabulary:
        options = {own.name: own for own in part.parts}
    elif parent.is_entry and child.vocabulary in EXTENSIONS:
        vocabulary = EXTENSIONS[child.vocabulary]
        options = {vocabulary.top.name: vocabulary.top}
    else:
        return None, vocabulary
    name = child.local if child.local in _known_names(child) else nearest(child.local, options)
    return options.get(name or ""), vocabulary


def rename(element: Element, name: str) -> Faults:
    if element.local == name:
        return
    spans = filter(None, (element.name_span, element.end_name))
    edits = tuple(Edit(end - len(element.local), end, name) for _, end in spans)
    fix = Fix(element.local.lower() == name, edits)
    yield MISSPELT.at(element.name_span, fix, meant=name)


def misnamed(element: Element, parent: Element | None, *, inside_value: bool = False) -> Notes:
    """For an element that is none of its parent's parts. No parent means the root."""
    span = element.name_span
    removal = suggest(element.line, "") if element.is_whole else None
    if parent and inside_value:
        yield INSIDE_VALUE.at(span, parent=parent.name)
    elif is_foreign(element):
        if element.uri is not None:
            yield Mark("foreign", element.uri, span)
    elif element.local not in _known_names(element):
        yield UNKNOWN.at(span, removal)
    elif parent and parent.is_entry and element.local in ("changefreq", "priority"):
        yield HINT_IN_INDEX.at(span, safe(element.line, ""))
    else:
        yield MISPLACED.at(span, removal)


def is_foreign(element: Element) -> bool:
    # XHTML has many elements, of which only `link` means something in a sitemap.
    unread_xhtml = element.vocabulary == "xhtml" and element.local != "link"
    return unread_xhtml or element.vocabulary not in (CORE, *EXTENSIONS)
