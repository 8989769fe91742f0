"""What an element's name stands for, and what is wrong when it stands for nothing there."""

from sitemapcore.findings import ERROR, Edit, Faults, Fix, rule, safe, suggest
from sitemapcore.reading.model import Element
from sitemapcore.reading.namespaces import CORE
from sitemapcore.rules.structure.notes import Mark, Notes
from sitemapcore.rules.structure.schema import Part, Vocabulary
from sitemapcore.rules.structure.vocabularies import ENTRIES, EXTENSIONS, URL
from sitemapcore.syntax.spelling import nearest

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
    child: Element, parent: Element, part: Part, vocabulary: Vocabulary, present: set[str]
) -> tuple[Part | None, Vocabulary]:
    """The part that `child` is, or is a slip for, with its vocabulary. `present`: its siblings."""
    if parent.is_entry and child.vocabulary in EXTENSIONS:
        vocabulary = EXTENSIONS[child.vocabulary]
        options = {vocabulary.top.name: vocabulary.top}
    elif child.vocabulary in (parent.vocabulary, CORE):
        options = {own.name: own for own in part.parts}
    else:
        return None, vocabulary
    lacks_prefix = child.vocabulary == CORE != parent.vocabulary
    if child.local in _known_names(child) and not lacks_prefix:
        return options.get(child.local), vocabulary
    free = [name for name, own in options.items() if name not in present or own.most != 1]
    extended = (name for name in free if len(name) > 2 and child.local.lower().startswith(name))
    return options.get(nearest(child.local, free) or next(extended, "")), vocabulary


def prefixed(prefix: str, local: str) -> str:
    return f"{prefix}:{local}" if prefix else local


def rename(element: Element, local: str, prefix: str) -> Faults:
    name = prefixed(prefix, local)
    if element.name != name:
        spans = filter(None, (element.name_span, element.end_name))
        fix = Fix(element.name.lower() == name.lower(), tuple(Edit(*span, name) for span in spans))
        yield MISSPELT.at(element.name_span, fix, meant=name)


def misnamed(element: Element, parent: Element | None, *, inside_value: bool = False) -> Notes:
    """For an element that is none of its parent's parts. No parent means the root."""
    span = element.name_span
    removal = suggest(element.line, "") if element.is_whole and not element.spoilt else None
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
