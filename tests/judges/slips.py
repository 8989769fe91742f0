"""The slips that a person or a template makes in markup. None of them changes a value."""

import re
from itertools import pairwise
from typing import NamedTuple

_MARKUP = re.compile(r"(<!\[CDATA\[).*?(\]\]>)|(<!--).*?(-->)|(<[^<>]*>)", re.DOTALL)
_ATTRIBUTE_VALUE = re.compile(r"""=(["'])(.*?)\1""", re.DOTALL)
_TAG = re.compile(r"<(/?)([\w:.-]+).*?(/?)>", re.DOTALL)
_HOLDS_VALUE = re.compile(r"\s(?!xmlns)[\w:]+=")
_ENTRY = re.compile(r"(sm:)?(url|sitemap)")
_EXTENSION = re.compile(r"(image|img|video|news|xhtml):")


class Tag(NamedTuple):
    """A tag and its span."""

    start: int
    end: int
    name: str
    # It is "start", "end" or "empty".
    kind: str


class Markup:
    """The tags of a well-formed text. Each slip is a list of (start, end, new text)."""

    def __init__(self, text):
        self.text = text
        marks = [mark.span(n) for mark in _MARKUP.finditer(text) for n in range(1, 6) if mark[n]]
        self.marks = marks
        self.tags = [
            Tag(*tag.span(), tag[2], "end" if tag[1] else "empty" if tag[3] else "start")
            for span in marks
            if (tag := _TAG.fullmatch(text, *span))
        ]
        # Each element as its first tag, its last tag and its depth.
        self.elements, stack = [], []
        for tag in self.tags:
            if tag.kind != "end":
                stack.append(tag)
            if tag.kind != "start":
                self.elements.append((stack.pop(), tag, len(stack)))
        self.neighbours = [
            (one, other)
            for one, other in pairwise(self.tags)
            if not text[one.end : other.start].strip()
        ]

    def written(self, tag):
        return self.text[tag.start : tag.end]

    def of_kind(self, *kinds):
        return [tag for tag in self.tags if tag.kind in kinds]

    def characters(self, alphanumeric):
        spans = (
            value.span(2) for m in self.marks for value in _ATTRIBUTE_VALUE.finditer(self.text, *m)
        )
        in_values = {at for span in spans for at in range(*span)}
        return [
            [(at, at + 1, "")]
            for span in self.marks
            for at in range(*span)
            if at not in in_values and self.text[at].isalnum() == alphanumeric
        ]


def lost_sign(markup, chance):
    return markup.characters(alphanumeric=False)


def lost_letter(markup, chance):
    return markup.characters(alphanumeric=True)


def lost_tag(markup, chance):
    tags = markup.of_kind("start", "end")
    return [
        [(tag.start, tag.end, "")] for tag in tags if not _HOLDS_VALUE.search(markup.written(tag))
    ]


def two_lost_end_tags(markup, chance):
    pairs = [pair for pair in markup.neighbours if pair[0].kind == pair[1].kind == "end"]
    return [[(tag.start, tag.end, "") for tag in pair] for pair in pairs]


def doubled_tag(markup, chance):
    return [[(tag.end, tag.end, markup.written(tag))] for tag in markup.of_kind("start", "end")]


def added_tag(markup, chance):
    """A start or end tag from anywhere below the root, put before or after any tag."""
    name = chance.choice([first.name for first, _, depth in markup.elements if depth])
    added = f"<{chance.choice(['', '/'])}{name}>"
    places = [at for tag in markup.tags for at in (tag.start, tag.end)][1:-1]
    return [[(at, at, added)] for at in places]


def slash_in_start_tag(markup, chance):
    places = [at for tag in markup.of_kind("start") for at in (tag.start + 1, tag.end - 1)]
    return [[(at, at, "/")] for at in places]


def swapped_tags(markup, chance):
    return [
        [(one.start, one.end, markup.written(other)), (other.start, other.end, markup.written(one))]
        for one, other in markup.neighbours
        if "empty" not in (one.kind, other.kind)
    ]


def element_outside_its_entry(markup, chance):
    """The first child stands before the entry's start tag, or the last after its end tag."""
    children = [(first, last) for first, last, depth in markup.elements if depth == 2]
    ends = {first: last.end for first, last in children}
    starts = {last: first.start for first, last in children}
    slips = []
    for one, other in markup.neighbours:
        if _ENTRY.fullmatch(one.name) and other in ends:
            slips.append([(one.start, one.end, ""), (ends[other],) * 2 + (markup.written(one),)])
        if _ENTRY.fullmatch(other.name) and one in starts:
            moved = (starts[one],) * 2 + (markup.written(other),)
            slips.append([moved, (other.start, other.end, "")])
    return slips


def lost_end_of_entry(markup, chance):
    return [[(last.start, last.end, "")] for _, last, depth in markup.elements if depth == 1]


def element_inside_its_neighbour(markup, chance):
    """A child of an entry ends only after the next child. The file stays well-formed."""
    ends = {first: last.end for first, last, depth in markup.elements if depth == 2}
    return [
        [(one.start, one.end, ""), (ends[other], ends[other], markup.written(one))]
        for one, other in markup.neighbours
        if one.kind == "end" and other in ends
    ]


def stray_element(markup, chance):
    """A copy of an entry's child, other than its address, stands after some entry."""
    children = [(a, b) for a, b, depth in markup.elements if depth == 2 and "loc" not in a.name]
    places = [last.end for _, last, depth in markup.elements if depth == 1]
    chosen = chance.sample(children, min(len(children), 1))
    return [[(at, at, markup.text[a.start : b.end])] for a, b in chosen for at in places]


def lost_prefix(markup, chance):
    """Of one tag, of one element, or of an element and all that it holds."""
    slips = []
    for first, last, _ in markup.elements:
        if _EXTENSION.match(first.name):
            inside = [tag for tag in markup.tags if first <= tag <= last and ":" in tag.name]
            slips += [[first], [last], {first, last}, inside]
    return [[_without_prefix(tag) for tag in tags] for tags in slips]


def _without_prefix(tag):
    start = tag.start + len("</" if tag.kind == "end" else "<")
    return start, start + tag.name.index(":") + 1, ""


KINDS = [
    lost_sign,
    lost_letter,
    lost_tag,
    two_lost_end_tags,
    doubled_tag,
    added_tag,
    slash_in_start_tag,
    swapped_tags,
    element_outside_its_entry,
    lost_prefix,
]


def chosen(chance, text, count, kinds=KINDS):
    """That many slips, of which no two change the same characters."""
    markup, slips = Markup(text), []
    while len(slips) < count:
        if options := chance.choice(kinds)(markup, chance):
            slip = chance.choice(options)
            earlier = [edit for other in slips for edit in other]
            if not any(a < d and c < b for a, b, _ in slip for c, d, _ in earlier):
                slips.append(slip)
    return slips


def planted(text, slips):
    for start, end, new in sorted((edit for slip in slips for edit in slip), reverse=True):
        text = text[:start] + new + text[end:]
    return text


def slipped(chance, text, count):
    return planted(text, chosen(chance, text, count))
