"""Namespace declarations."""

from sitemapcore.findings import ERROR, WARNING, Fault, Faults, Span, rule, safe, suggest
from sitemapcore.reading.elements import ATOM, RSS, Element, ReaderState
from sitemapcore.reading.namespaces import (
    ATOM_URI,
    CORE,
    EXTENSION_URIS,
    SITEMAP_URI,
    resembled,
)
from sitemapcore.rules.structure.attributes import respelt
from sitemapcore.rules.structure.names import UNKNOWN
from sitemapcore.rules.structure.schema import FaultsAndMarks, Mark, Node, Topic

MISSING = rule("namespace-missing", ERROR)
RESET = MISSING.variant("reset")
WRONG = rule("namespace-wrong", ERROR)
WRONG_EXTENSION = rule("extension-namespace-wrong", ERROR)
UNUSED_EXTENSION = WRONG_EXTENSION.variant("unused", WARNING)
NO_NAMESPACE = UNKNOWN.variant("no-namespace")

_URIS = {CORE: SITEMAP_URI, **EXTENSION_URIS}
_OLD_ATOM_URI = "http://purl.org/atom/ns#"


def root_namespace(root: Element, state: ReaderState) -> FaultsAndMarks:
    expected = ATOM_URI if state.format is ATOM else SITEMAP_URI
    if root.has_faulty_tag or root.uri is None or state.format is RSS:
        return
    declaration = root.attributes.get(f"xmlns:{root.prefix}".removesuffix(":"))
    if declaration is None:
        end = root.name_span[1]
        fix = respelt(root, "xmlns") or safe((end, end), f' xmlns="{expected}"')
        yield MISSING.at(root.name_span, fix, uri=expected)
    elif root.uri != expected and (state.format, root.uri) != (ATOM, _OLD_ATOM_URI):
        span = declaration.value_span
        # An unrelated namespace may be declared again further down, and be meant.
        near = state.format is not ATOM and resembled(root.uri) == CORE
        mend = safe if near or not root.uri else suggest
        yield (WRONG if root.uri else MISSING).at(span, mend(span, expected), uri=expected)
    if state.format is ATOM:
        return
    # Whether these are used shows only when the whole file has been read.
    for meant, uri, span in _doubtful(root):
        if uri != root.uri:
            yield Mark(Topic.DOUBTFUL_NAMESPACE, f"{meant} {uri}", span)
    if EXTENSION_URIS["news"] in root.scope.values():
        yield Mark(Topic.NEWS_NAMESPACE, "", root.tag)


def _doubtful(element: Element) -> list[tuple[str, str, Span]]:
    """The declarations that miss a known namespace, each with the vocabulary that was meant."""
    found = []
    for name, attribute in element.attributes.items():
        xmlns, _, prefix = name.partition(":")
        meant = resembled(attribute.value) if xmlns == "xmlns" and attribute.value else None
        if xmlns == "xmlns" and prefix in EXTENSION_URIS and attribute.value:
            meant = prefix
        if meant and attribute.value != _URIS[meant]:
            found.append((meant, attribute.value, attribute.value_span))
    return found


def wrong_declaration(meant: str, uri: str, span: Span, used: bool) -> Fault | None:
    """The fault of a namespace that misses a known one, or None.

    `used` says whether any element of the vocabulary that was meant is in this namespace.
    """
    if not used and resembled(uri) != meant:
        # Any prefix may be bound to anything, as long as it is not used for the extension.
        return None
    broken = WRONG if meant == CORE else WRONG_EXTENSION
    if not used:
        broken = UNUSED_EXTENSION
    return broken.at(span, safe(span, _URIS[meant]), uri=_URIS[meant])


def check_namespaces(node: Node) -> FaultsAndMarks:
    element, state = node.element, node.state
    meant, uri = element.vocabulary, element.uri
    if meant in _URIS and uri and uri not in (_URIS[meant], state.root_uri):
        yield Mark(Topic.USED_NAMESPACE, f"{meant} {uri}", element.tag)
    if uri is None and element.name == "mobile:mobile" and "type" in element.attributes:
        yield Mark(Topic.BAIDU_MOBILE, "", element.tag)
    doubtful = [] if element.has_faulty_tag else _doubtful(element)
    for meant, declared, span in doubtful:
        users = (inner.element for inner in node.walk())
        used = any((user.vocabulary, user.uri) == (meant, declared) for user in users)
        if fault := wrong_declaration(meant, declared, span, used):
            yield fault
    is_reset = uri == "" and element.vocabulary == CORE and _in_namespace(node.parent)
    if is_reset and state.root_uri and not state.root_broken:
        yield from _without_namespace(element)


def _in_namespace(node: Node | None) -> bool:
    """Whether this node, and each one around it, is a sitemap's own element and declared so."""
    return node is None or (
        node.element.vocabulary == CORE and node.element.uri != "" and _in_namespace(node.parent)
    )


def _without_namespace(element: Element) -> Faults:
    if reset := element.attributes.get("xmlns"):
        inherited = element.scope.parents[""] == SITEMAP_URI
        fix = safe(reset.span, "") if inherited else suggest(reset.value_span, SITEMAP_URI)
        yield RESET.at((reset.name_span[0], reset.span[1]), fix, name=element.name)
    elif not element.has_faulty_tag:
        end = element.name_span[1]
        yield NO_NAMESPACE.at(element.name_span, suggest((end, end), f' xmlns="{SITEMAP_URI}"'))
