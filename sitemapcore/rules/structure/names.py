"""What an element's name stands for, and what is wrong when it stands for nothing there."""

from sitemapcore.findings import ERROR, Edit, Fault, Faults, Fix, Span, rule
from sitemapcore.reading.elements import ATOM, RSS, Element, ReaderState
from sitemapcore.reading.namespaces import CORE, EXTENSION_URIS, resembled
from sitemapcore.reading.namespaces import vocabulary as vocabulary_of
from sitemapcore.rules.structure import feeds
from sitemapcore.rules.structure.schema import Node, Part, Vocabulary
from sitemapcore.rules.structure.vocabularies import ENTRIES, EXTENSIONS, URL
from sitemapcore.values.spelling import nearest

UNKNOWN = rule("element-unknown", ERROR)
MISSPELT = UNKNOWN.variant("misspelt")
ENTRY_MISSPELT = UNKNOWN.variant("entry")
WITHOUT_PREFIX = UNKNOWN.variant("prefix")
MIXED = rule("index-mixed", ERROR)

_CORE_NAMES = {*URL.parts, *ENTRIES, "urlset", "sitemapindex"}
# What feeds and home-made generators call the address.
_LIKE_LOC = ("link", "url", "uri", "href", "address", "permalink", "guid", "page", "path", "src")


def entry_node(entry: Element, state: ReaderState, tag_only: bool = False) -> Node:
    feed = {RSS: feeds.RSS_ITEM, ATOM: feeds.ATOM_ENTRY}.get(state.format)
    vocabulary = feed or ENTRIES.get(entry.local.lower()) or ENTRIES[state.format.entry]
    return Node(entry, None, state, vocabulary, vocabulary.top, tag_only)


def child_node(element: Element, parent: Node) -> Node:
    _claim(element, parent)
    _claim_unprefixed(element, parent)
    part, vocabulary = _resolve(element, parent)
    return Node(element, parent, parent.state, vocabulary, part, parent.tag_only)


def with_descendants(node: Node) -> Node:
    node.children.extend([with_descendants(child_node(child, node)) for child in node.content])
    return node


def _claim(element: Element, parent: Node) -> None:
    """Gives an element to the extension whose usual prefix it has, whatever its namespace."""
    if (extension := EXTENSIONS.get(element.prefix)) and parent.vocabulary.ids:
        top, above = element, parent
        while above.parent:
            top, above = above.element, above.parent
        if (top.prefix, top.local) == (element.prefix, extension.top.name):
            element.vocabulary = element.prefix


def _claim_unprefixed(element: Element, parent: Node) -> None:
    """Gives an `<image>` or an hreflang `<link>` without a prefix to its extension."""
    if element.vocabulary != CORE or parent.parent or not parent.vocabulary.ids:
        return
    if element.local == "link":
        if "hreflang" in element.attributes or {"rel", "href"} <= element.attributes.keys():
            element.vocabulary = "xhtml"
    # Asking for the parent's content has the element read whole, so that its children are known.
    elif element.local in ("image", "video", "news") and parent.content and element.children:
        element.vocabulary = element.local


def _resolve(element: Element, parent: Node) -> tuple[Part | None, Vocabulary]:
    vocabulary, holder = parent.vocabulary, parent.element
    if not vocabulary.ids:
        is_field = parent.parent is None and element.vocabulary == holder.vocabulary
        return feeds.part_of(element, parent) if is_field else None, vocabulary
    if (entry := parent.entry).element.has_guessed_structure:
        # The element's place is a guess, but a value between sound tags can still be checked.
        home = (
            entry.vocabulary if element.vocabulary == CORE else EXTENSIONS.get(element.vocabulary)
        )
        part = home.parts.get(element.local) if home else None
        return part if part and part.field else None, home or vocabulary
    if parent.part is None or not parent.part.parts:
        return None, vocabulary
    if parent is entry and element.vocabulary in EXTENSIONS:
        vocabulary = EXTENSIONS[element.vocabulary]
        options = {vocabulary.top.name: vocabulary.top}
    elif element.vocabulary in (holder.vocabulary, CORE):
        options = parent.part.parts
    else:
        return None, vocabulary
    return options.get(element.local) or _meant(element, parent, options), vocabulary


def _meant(element: Element, parent: Node, options: dict[str, Part]) -> Part | None:
    """The part that a name is a slip for, unless the parent has that part already."""
    name = element.local.lower()
    lacks_prefix = element.vocabulary == CORE != parent.element.vocabulary
    if name in _LIKE_LOC and "loc" in options and not (element.attributes or element.children):
        meant: str | None = "loc"
    elif element.local in known_names(element) and not lacks_prefix:
        return None
    else:
        extended = (option for option in options if len(option) > 2 and name.startswith(option))
        meant = nearest(name, options) or next(extended, None)
    if meant is None or options[meant].most != 1:
        return options.get(meant or "")
    # Looking at a few siblings only keeps the time linear.
    kin = (
        sibling
        for sibling in parent.content[:100]
        if sibling.vocabulary == parent.element.vocabulary
    )
    return None if any(sibling.local == meant for sibling in kin) else options[meant]


def known_names(element: Element) -> set[str]:
    extension = EXTENSIONS.get(element.vocabulary)
    return set(extension.parts) if extension else _CORE_NAMES


def check_name(node: Node) -> Faults:
    """Checks the spelling and the prefix of a node that stands for a part."""
    element, parent, format = node.element, node.parent, node.state.format
    assert node.part
    if parent is None and node.part.name != format.entry:
        yield MIXED.at(element.name_span, root=format.root, entry=format.entry)
    if _lacks_prefix(node):
        if parent is node.entry:
            yield _without_prefix(node)
        return
    named = element
    if parent and parent.vocabulary is node.vocabulary:
        named = element if element.vocabulary == parent.element.vocabulary else parent.element
    yield from rename(element, node.part.name, named.prefix)


def _lacks_prefix(node: Node) -> bool:
    """Whether the node is, or stands in, an extension's element that lacks its prefix."""
    element = node.element
    if node.parent is None:
        return False
    in_core = vocabulary_of(element.prefix, element.uri, node.state.root_uri) == CORE
    is_claimed = element.vocabulary != CORE and element.prefix not in EXTENSIONS
    return in_core and (is_claimed or _lacks_prefix(node.parent))


def _without_prefix(top: Node) -> Fault:
    """One fix gives the prefix to the element and to its parts, and declares it if need be."""
    element, extension = top.element, top.element.vocabulary
    declared = (name for name, uri in element.scope.items() if resembled(uri) == extension)
    prefix = next(filter(None, declared), None)
    edits = [
        Edit(*span, prefixed(prefix or extension, node.part.name))
        for node in (top.walk() if top.has_children else [top])
        if node.part and _lacks_prefix(node)
        for span in filter(None, (node.element.name_span, node.element.end_name))
    ]
    meant = prefixed(prefix or extension, element.local)
    if prefix is None:
        declaration = f'xmlns:{extension}="{EXTENSION_URIS[extension]}"'
        edits[0] = Edit(*element.name_span, f"{meant} {declaration}")
    return WITHOUT_PREFIX.at(element.name_span, Fix(False, tuple(edits)), meant=meant)


def prefixed(prefix: str, local: str) -> str:
    return f"{prefix}:{local}" if prefix else local


def core_name(local: str, state: ReaderState) -> str:
    """The name as this file writes it, which is with the prefix of its root."""
    scope, uri = state.root_scope, state.root_uri
    prefixes = [prefix for prefix, bound in scope.items() if bound == uri] if scope else []
    return prefixed(min(prefixes, default=""), local)


def rename(element: Element, local: str, prefix: str) -> Faults:
    name = prefixed(prefix, local)
    if element.name != name:
        spans = filter(None, (element.name_span, element.end_name))
        fix = Fix(element.name.lower() == name.lower(), tuple(Edit(*span, name) for span in spans))
        is_core_name = element.vocabulary == CORE and element.local != local
        hides_entry = is_core_name and (local == "loc" or local in ENTRIES)
        yield (ENTRY_MISSPELT if hides_entry else MISSPELT).at(element.name_span, fix, meant=name)


def wrapped(span: Span, name: str) -> Fix:
    start, end = span
    return Fix(False, (Edit(start, start, f"<{name}>"), Edit(end, end, f"</{name}>")))


def is_foreign(element: Element) -> bool:
    # XHTML has many elements, of which only `link` means something in a sitemap.
    unread_xhtml = element.vocabulary == "xhtml" and element.local != "link"
    return unread_xhtml or element.vocabulary not in (CORE, *EXTENSIONS)
