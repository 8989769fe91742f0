"""Where a file ends too early, or goes on after its root has ended."""

import re

from sitemapcore.findings import Edit, Fault, Fix, Span, suggest
from sitemapcore.patterns import pattern
from sitemapcore.reading import faults, roles
from sitemapcore.reading.elements import Element, ReaderState
from sitemapcore.reading.grammar import BLANKS, BOM, PREFIX, S
from sitemapcore.reading.stray import has_address, stray_fix
from sitemapcore.reading.tags import guess_tag
from sitemapcore.reading.tokens import ATTRIBUTES, Token, Tokenizer
from sitemapcore.reading.tree import NO_SCOPE, Tree

_ENTRY = pattern(rf"<{PREFIX}(?:url|sitemap|item|entry)[ \t\r\n>]")
_SECOND_FILE = pattern(
    rf"(?>(?:[{BLANKS}{BOM}]++|<\?[^<>]*+>|<!--(?s:.*?)-->)*)"
    rf"(?P<tag><(?P<name>{PREFIX}(?:urlset|sitemapindex)){ATTRIBUTES}{S}*+>)"
)
# A shorter file, written over a longer one, leaves the end of that one standing.
_OLD_TAIL = pattern(rf"[^ \t\r\n]{S}*+</{PREFIX}(?:url|sitemap|urlset|sitemapindex)>")
_LINK = pattern(r"href=|:/", re.IGNORECASE)


def after_root(
    tokenizer: Tokenizer, first: Span, root: Element, root_end: Token, state: ReaderState
) -> tuple[Fault | None, int, Element | None]:
    """Judges the text after the root's end tag.

    It returns one fault for all of that text, the place at which to read on, and the root if
    entries follow there.
    """
    text, start = tokenizer.text, first[0]
    entry = _ENTRY.search(text, start)
    tokenizer.see(entry.end() if entry else len(text) + 1)
    end = entry.start() if entry else len(text)
    between = text[start:end].rstrip(BLANKS)
    stray = start, start + len(between)
    ending = (root_end.end - len("/>"), root_end.end - 1) if root_end.empty else root_end.span
    reopen = Edit(*ending, "")
    name = state.format.root

    if second := _SECOND_FILE.match(text, start, end):
        joinable = second["name"] == root.name
        fix = Fix(False, (reopen, Edit(start, second.end(), ""))) if joinable else None
        tag = Token("start", *second.span("tag"), second["name"], meant=second["tag"])
        reopened = Element(tag.name, tag.span, guess_tag(tag, NO_SCOPE).scope)
        return faults.JOINED.at(first, fix, root=name), second.end(), reopened
    if _OLD_TAIL.search(between):
        fault = faults.OLD_TAIL.at(first, None if entry else stray_fix(text, stray), root=name)
    elif entry and not has_address(between):
        # Elements stay, since they may hold values. Inside the root they are judged again.
        edits = (reopen,) if not between or between[0] == "<" else (reopen, Edit(*stray, ""))
        fault = faults.LATE_ENTRIES.at(first, Fix(False, edits), root=name)
    elif state.wrapped and not has_address(between):
        return None, end, None
    else:
        fault = faults.AFTER_ROOT.at(first, stray_fix(text, stray), root=name)
    return fault, end, Element(root.name, root.tag, root.scope) if entry else None


def cut_off(text: str, cut: int, tree: Tree) -> Fault:
    """The fault of a file that ends too early. Its unfinished tag or value starts at `cut`."""
    end, kept = len(text.rstrip(BLANKS)), tree.stack.copy()
    rest, top, name = text[cut:end], kept[-1], kept[0].name
    in_value = bool(rest) and (rest[0] != "<" or rest.startswith("<!["))
    if _LINK.search(rest) or (in_value and roles.holds_address(top.role)):
        return faults.CUT_ADDRESS.at((end, end), name=name)
    # The fix drops a value that is cut short, which would pass for a whole one, and the elements
    # that this leaves empty.
    dropped: list[Element] = []
    while not (kept[-1].inherited or tree.is_frame(kept[-1])) and kept[-1].children == dropped:
        last = kept[-1]
        is_cut_short = in_value and last is top
        has_whole_content = (last.values or last.attributes) and not is_cut_short
        has_attribute_value = any(attribute.number for attribute in last.attributes.values())
        if has_whole_content or has_attribute_value or last.has_unreliable_text:
            break
        dropped = [kept.pop()]
        cut = dropped[0].indent
    start = len(text[:cut].rstrip(BLANKS))
    ends = "".join(f"</{element.name}>" for element in reversed(kept))
    fix = suggest((start, end), ends)._replace(removes="value" if in_value else None)
    return faults.CUT_OFF.at((end, end), fix, name=name)
