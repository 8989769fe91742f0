"""The rules for one element by itself, and which of its values are which."""

from sitemapcore.findings import ADD_TAGS, ERROR, TAG, WHOLE, Edit, Faults, removal, rule, suggest
from sitemapcore.patterns import pattern
from sitemapcore.reading.grammar import NAME
from sitemapcore.reading.tokens import ATTRIBUTES
from sitemapcore.rules.structure.attributes import check_attributes
from sitemapcore.rules.structure.declarations import check_namespaces
from sitemapcore.rules.structure.links import code_of
from sitemapcore.rules.structure.names import check_name, rename
from sitemapcore.rules.structure.places import check_place, is_swallowed
from sitemapcore.rules.structure.schema import FaultsAndMarks, Mark, Node, Part, Slot, Topic, slot
from sitemapcore.rules.structure.vocabularies import LOC_MISSING
from sitemapcore.rules.values import field as fields
from sitemapcore.rules.values.field import Context, Field

STRAY = rule("stray-text", ERROR)
STRAY_ADDRESS = STRAY.variant("address")
STRAY_WITH_ADDRESS = STRAY.variant("with-address")
STRAY_TAG = STRAY.variant("tag")
BARE_ADDRESS = LOC_MISSING.variant("bare")

_ADDRESS = pattern(r"https?://\w")
_LIKE_ADDRESS = pattern(r"(?i:https?:)|/|[\w.-]+\.[^\W\d]{2,}(?:[/?#]|$)")
_WORD = pattern(r"\w")
_TAG_WITHOUT_START = pattern(rf"{NAME}{ATTRIBUTES}\s*+/>")


def _stray(text: str, context: Context) -> Faults:
    if _ADDRESS.match(text):
        yield STRAY_ADDRESS.at(WHOLE, ADD_TAGS)
    elif _TAG_WITHOUT_START.match(text):
        yield STRAY_TAG.at(WHOLE, ADD_TAGS._replace(edits=(Edit(0, 0, "<"),)))
    elif _ADDRESS.search(text):
        yield STRAY_WITH_ADDRESS.at(WHOLE)
    elif text:
        yield STRAY.at(WHOLE, removal(WHOLE, "value") if _WORD.search(text) else suggest(WHOLE, ""))


def _bare_address(text: str, context: Context) -> Faults:
    """Checks the text of an entry that has no elements. Only an address becomes its `<loc>`."""
    if _LIKE_ADDRESS.match(text):
        yield BARE_ADDRESS.at(WHOLE, ADD_TAGS)
    else:
        yield LOC_MISSING.at(TAG, name="loc")


STRAY_TEXT = Part("", Field(str, _stray))
_BARE_TEXT = Part("", Field(str, _bare_address))
OTHER_TEXT = Slot(Part("", fields.UNCHECKED))
OTHER_ATTRIBUTE = Slot(Part("", fields.UNCHECKED_ATTRIBUTE))
COMMENT = Slot(Part("", fields.COMMENT))
# An empty value after each entry's end tag shows which values belong together.
ENTRY_END = Slot(Part(""), ends_entry=True)


def check_node(node: Node) -> FaultsAndMarks:
    element, ids = node.element, node.vocabulary.ids
    if ids:
        yield from check_namespaces(node)
    if node.entry.element.has_guessed_structure:
        if node.parent is None:
            yield Mark(Topic.UNSURE_ENTRY, "", element.tag)
        return
    if ids and not node.part and (parent := node.parent) and parent.part:
        is_out_of_place = parent.part.parts or is_swallowed(node)
        if is_out_of_place:
            yield from check_place(node, parent)
    if ids and node.part:
        yield from check_name(node)
        yield from check_attributes(element)
        if node.part.retired and ids.retired:
            yield Mark(Topic.RETIRED, ids.retired.id, element.name_span, element.line)
    if not ids and node.parent and node.part and node.part.name != element.local.lower():
        yield from rename(element, node.part.name, element.prefix)
    if node.part:
        for check in node.part.checks:
            yield from check(node)


def text_slot(node: Node) -> Slot:
    """The slot of a node's text."""
    part, element = node.part, node.element
    if part and part.field and element.value is not None:
        return slot(part, element.name)
    is_judged = node.vocabulary.ids and not node.entry.element.has_guessed_structure
    if not (part and part.parts and is_judged):
        return OTHER_TEXT
    # An address that only lacks its tags has a finding of its own.
    is_bare = element.value is not None and "loc" in part.parts
    if is_bare and node.parent is None:
        return slot(_BARE_TEXT, element.name)
    return OTHER_TEXT if element.has_unreliable_text or is_bare else slot(STRAY_TEXT, element.name)


def attribute_slots(node: Node) -> dict[int, Slot]:
    """The slots of a node's attributes, by the numbers of their values."""
    element = node.element
    parts = node.part.attributes(element) if node.part and element.attributes else {}
    return {
        attribute.number: slot(parts[name], name, code_of(element))
        if name in parts
        else OTHER_ATTRIBUTE
        for name, attribute in element.attributes.items()
        if attribute.number is not None
    }
