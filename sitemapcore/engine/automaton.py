"""Checks the markup of entries without the reader, by looking up each run.

The automaton's input is a row of runs. It learns its transitions as it goes: the first time that
a run comes at some place in an entry, the run is parsed, and the structure rules run on its tags.
Its output is the slot of each value and an outline, which has a character for each element, in
the order of their end tags. It rejects any unusual entry, which is then left to the reader.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable
from contextlib import suppress
from copy import copy
from itertools import accumulate, filterfalse
from operator import attrgetter, getitem
from typing import NamedTuple

from sitemapcore.engine.piece import Counts, add_counts, counts_of
from sitemapcore.reading.elements import Piece, ReaderState
from sitemapcore.reading.namespaces import CORE, vocabulary
from sitemapcore.reading.runs import BEFORE_COMMENT, VALUE, Unusual, expect, tags_in, whole_tags
from sitemapcore.reading.tags import read_tag
from sitemapcore.reading.tokens import element_places
from sitemapcore.rules.structure import nodes
from sitemapcore.rules.structure.children import check_children, faultless, letter
from sitemapcore.rules.structure.names import child_node, entry_node
from sitemapcore.rules.structure.pieces import unbound_prefixes
from sitemapcore.rules.structure.schema import FaultsAndMarks, Node, OnlyTheTag, Slot

# An entry's outline ends in the first of these. The second stands before it if it was rejected.
ENTRY_END = "\0"
REJECTED = "\1"

_DEEPEST = 16


class _Tag:
    """A start tag with the tags around it. It stands for every element that is written so."""

    def __init__(self, node: Node, parent: "_Tag | None", piece: Piece) -> None:
        self.node = node
        self.parent = parent
        self.depth: int = parent.depth + 1 if parent else 1
        self.marks = list(unbound_prefixes(piece))
        self.slots = tuple(nodes.attribute_slots(node).values())
        # Translates an outline into the letters of this tag's children, one element on a line.
        self.letters: defaultdict[int, str | None] = defaultdict(lambda: None)
        self.child_by_letter: dict[str, Node] = {}
        self.counts_by_letters: dict[str | None, Counts] = {}

    def ended(self, has_text: bool, has_children: bool) -> Node:
        node = copy(self.node)
        element = node.element = copy(node.element)
        node.has_children, element.values = has_children, [0] * has_text
        element.is_whole, element.end_name = True, element.name_span
        return node


class _Place(NamedTuple):
    """Where in an entry a run begins: the automaton's state."""

    tag: _Tag | None = None
    has_text: bool = False
    has_children: bool = False
    # The start of a tag or comment that the last run left unfinished.
    unfinished: str = ""


class Transition(dict[str, "Transition"]):
    """The output for one run. It maps the next run to its transition, so a walk runs no Python."""

    __slots__ = ("_automaton", "_place", "outline", "slots")

    def __init__(
        self, automaton: "Automaton", place: _Place | None, outline: str, slots: Iterable[Slot] = ()
    ) -> None:
        self._automaton = automaton
        # Where it leads. None stands for the rest of an entry that is rejected.
        self._place = place
        self.outline = outline
        # An attribute's slot comes with the run that ends its tag.
        self.slots = tuple(slots)

    def __missing__(self, run: str) -> "Transition":
        transition = self[run] = self._automaton.transition(self._place, run)
        return transition


def outline_of(path: list[Transition]) -> str:
    return "".join(map(attrgetter("outline"), path))


class Automaton:
    """For the entries that stand in one state of the reader and have one end tag."""

    def __init__(self, state: ReaderState, end_tag: str) -> None:
        self.state = state
        self.end_tag = end_tag
        # About how many characters it has remembered.
        self.size = 0
        self._start = Transition(self, _Place(), "")
        self._rejecting = Transition(self, None, "")
        self._rejected = Transition(self, _Place(), REJECTED + ENTRY_END)
        self._by_run: dict[tuple[_Place, str], Transition] = {}
        self._by_output: dict[tuple[object, ...], Transition] = {}
        self._tags: dict[tuple[_Tag | None, str], _Tag] = {}
        # Each kind of element has a character in outlines.
        self._characters: dict[tuple[_Tag, bool, bool], str] = {}
        self._elements: dict[str, tuple[_Tag, Node, Counts]] = {}

    def walk(self, runs: list[str]) -> list[Transition]:
        return list(accumulate(runs, getitem, initial=self._start))[1:]

    def counts(self, outline: str) -> Counts:
        """What the structure rules find in the entries that have this outline."""
        first = outline[: outline.find(ENTRY_END) + 1]
        times = len(outline) // len(first) if first else 1
        outline, times = (first, times) if first * times == outline else (outline, 1)
        total: Counts = Counter()
        for character in self._elements.keys() & set(outline):
            tag, node, counts = self._elements[character]
            add_counts(total, counts, outline.count(character) * times if counts else 0)
            if node.has_children:
                rows = Counter(outline.translate(tag.letters).split("\n")[:-1])
                for row in filterfalse(faultless(node.part).fullmatch, rows):
                    add_counts(total, self._count_in_children(tag, node, row), rows[row] * times)
        return total

    def _count_in_children(self, tag: _Tag, node: Node, letters: str) -> Counts:
        # Children that are only out of order give the same counts, whichever that order is.
        key = None if faultless(node.part).fullmatch("".join(sorted(letters))) else letters
        if key not in tag.counts_by_letters:
            children = list(map(tag.child_by_letter.__getitem__, letters))
            tag.counts_by_letters[key] = counts_of(check_children(node, children))
            self.size += len(letters)
        return tag.counts_by_letters[key]

    def child_faults(self, outline: str, text: str) -> FaultsAndMarks:
        """Those of the rules about children in one entry. This is far quicker than the reader."""
        places, children = list(element_places(text)), defaultdict[_Tag | None, list[int]](list)
        elements = list(map(self._elements.__getitem__, outline))
        for number, (tag, node, counts) in enumerate(elements):
            children[tag.parent].append(number)
            if counts or node.has_children:
                inside = children.pop(tag, ())
                row = "".join(map(outline.__getitem__, inside)).translate(tag.letters)
                if not (row and faultless(node.part).fullmatch(row)):
                    placed = [elements[n][1].at(*places[n]) for n in inside]
                    yield from check_children(node.at(*places[number]), placed)

    def transition(self, place: _Place | None, run: str) -> Transition:
        self.size += 50 + len(run)
        if place and (known := self._by_run.get((place, run))) is not None:
            return known
        ends_entry = f"{run}>".endswith(self.end_tag)
        transition = self._rejected if ends_entry else self._rejecting
        if place:
            with suppress(Unusual, OnlyTheTag):
                output = self._parse(place, run, ends_entry)
                # Runs that differ only in their blanks share a transition, and all that follow.
                transition = self._by_output.setdefault(output, Transition(self, *output))
            self._by_run[place, run] = transition
        return transition

    def _parse(
        self, place: _Place, run: str, ends_entry: bool
    ) -> tuple[_Place, str, tuple[Slot, ...]]:
        tag, has_text, has_children, _ = place
        markup, unfinished = whole_tags(place.unfinished, run)
        outline, slots, is_open = "", list[Slot](), False
        for name, start_tag in tags_in(markup):
            # Nothing may follow the end of the entry.
            expect(not (outline and tag is None))
            if start_tag:
                expect(not has_text)
                tag, has_children, is_open = self._tag(tag, name, start_tag), False, True
                slots += tag.slots
            if not start_tag or start_tag.endswith("/>"):
                if tag is None or tag.node.element.name != name:
                    raise Unusual
                outline += self._character(tag, has_text, has_children)
                tag, has_text, has_children, is_open = tag.parent, False, True, False
        expect(ends_entry == bool(outline and tag is None))
        if ends_entry:
            return _Place(), outline + ENTRY_END, (*slots, nodes.ENTRY_END)
        if unfinished == BEFORE_COMMENT:
            slots.append(nodes.COMMENT)
        elif not unfinished:
            if not (tag and is_open and markup.endswith(start_tag)):
                raise Unusual
            has_text = True
            slots.append(nodes.text_slot(tag.ended(has_text, has_children)))
        # The reader takes a comment beside text for a part of that value.
        expect(not (has_text and unfinished))
        return _Place(tag, has_text, has_children, unfinished), outline, tuple(slots)

    def _tag(self, parent: _Tag | None, name: str, written: str) -> _Tag:
        if (parent, written) not in self._tags:
            state, piece = self.state, Piece(written, self.state)
            scope = parent.node.element.scope if parent else state.open[-1][1]
            element = read_tag(written, name, (0, len(written)), scope, piece)
            values = [written[start:end] for start, end in piece.values]
            expect(not piece.faults and values == [VALUE] * written.count(VALUE))
            element.vocabulary = vocabulary(element.prefix, element.uri, state.root_uri)
            element.is_entry = element.vocabulary == CORE and state.format.names_entry(
                element.local
            )
            expect(element.is_entry == (parent is None))
            if parent:
                expect(parent.depth < _DEEPEST and name != parent.node.element.name)
            node = child_node(element, parent.node) if parent else entry_node(element, state, True)
            self._tags[parent, written] = _Tag(node, parent, piece)
        return self._tags[parent, written]

    def _character(self, tag: _Tag, has_text: bool, has_children: bool) -> str:
        if (key := (tag, has_text, has_children)) not in self._characters:
            node = tag.ended(has_text, has_children)
            found = [*tag.marks, *nodes.check_node(node)]
            found += () if has_children else check_children(node, ())
            character = self._characters[key] = chr(len(self._characters) + 2)
            self._elements[character] = tag, node, counts_of(found)
            if has_children:
                tag.letters[ord(character)] = "\n"
            if tag.parent:
                as_child = tag.parent.letters[ord(character)] = letter(node)
                tag.parent.child_by_letter.setdefault(as_child, node)
        return self._characters[key]
