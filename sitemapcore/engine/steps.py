"""The cache of markup: each distinct run is parsed once, and then only looked up.

A run, met at some place in an entry, is a step. It tells which elements end there and what the next
value is. The structure rules run once on each distinct tag, and once on each distinct row of
children that does not plainly fit the schema. Any unusual entry is left to the reader.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from contextlib import suppress
from copy import copy
from itertools import accumulate, filterfalse
from operator import getitem
from typing import NamedTuple

from sitemapcore.engine.tally import Tally, add_tally, tally_of
from sitemapcore.patterns import pattern
from sitemapcore.reading.elements import Piece, State
from sitemapcore.reading.grammar import NOT_BLANK
from sitemapcore.reading.namespaces import CORE, vocabulary
from sitemapcore.reading.runs import BEFORE_ATTRIBUTE, BEFORE_COMMENT
from sitemapcore.reading.tags import read_tag
from sitemapcore.reading.tokens import token_at
from sitemapcore.rules.structure import nodes
from sitemapcore.rules.structure.children import check_children, faultless, letter
from sitemapcore.rules.structure.names import child_node, entry_node
from sitemapcore.rules.structure.pieces import unbound_prefixes
from sitemapcore.rules.structure.schema import Node, OnlyTheTag, Slot

# An entry's code has a character for each element, in the order of their end tags, and then these.
ENTRY_END = "\0"
NEEDS_READER = "\1"

# Stands for an attribute's value in a tag.
_VALUE = "\x7f"
_DEEPEST = 16
_NOT_BLANK = pattern(NOT_BLANK)


class _Unusual(Exception):
    """The markup is broken, or is for some other reason left to the reader."""


class _Tag:
    """One start tag inside one row of start tags."""

    def __init__(self, node: Node, parent: "_Tag | None", piece: Piece) -> None:
        self.node = node
        self.parent = parent
        self.depth: int = parent.depth + 1 if parent else 1
        self.marks = list(unbound_prefixes(piece))
        self.slots = tuple(nodes.attribute_slots(node).values())
        # Turns a code into the letters of this element's children, with a line for each element.
        self.letters: defaultdict[int, str | None] = defaultdict(lambda: None)
        self.child_by_letter: dict[str, Node] = {}
        self.tally_by_letters: dict[str, Tally] = {}

    def ended(self, has_text: bool, has_children: bool) -> Node:
        node = copy(self.node)
        element = node.element = copy(node.element)
        node.has_children, element.values = has_children, [0] * has_text
        element.is_whole, element.end_name = True, element.name_span
        return node


class _Place(NamedTuple):
    """Where in an entry a run begins."""

    tag: _Tag | None = None
    has_text: bool = False
    has_children: bool = False
    # The start of a tag or comment that the last run left unfinished.
    unfinished: str = ""


class Step(dict[str, "Step"]):
    """As a mapping it gives the next step, so that walking a text runs no Python."""

    __slots__ = ("_place", "_steps", "code", "slots")

    def __init__(self, steps: "Steps", place: _Place | None, code: str, slots: Iterable[Slot]):
        self._steps = steps
        # None in the rest of an entry that needs the reader.
        self._place = place
        self.code = code
        # An attribute's slot comes with the step that ends its tag.
        self.slots = tuple(slots)

    def __missing__(self, run: str) -> "Step":
        step = self[run] = self._steps.after(self._place, run)
        return step


class Steps:
    """For the entries that stand in one state of the reader and have one end tag."""

    def __init__(self, state: State, end_tag: str) -> None:
        self.state = state
        self.end_tag = end_tag
        # Grows with all that is remembered here.
        self.size = 0
        self._first = Step(self, _Place(), "", ())
        self._lost = Step(self, None, "", ())
        self._end_of_lost = Step(self, _Place(), NEEDS_READER + ENTRY_END, ())
        self._steps: dict[tuple[_Place, str], Step] = {}
        self._alike: dict[tuple[object, ...], Step] = {}
        self._tags: dict[tuple[_Tag | None, str], _Tag] = {}
        self._characters: dict[tuple[_Tag, bool, bool], str] = {}
        self._elements: dict[str, tuple[_Tag, Node, Tally]] = {}

    def walk(self, runs: list[str]) -> list[Step]:
        return list(accumulate(runs, getitem, initial=self._first))[1:]

    def tally(self, code: str) -> Tally:
        """What the structure rules find in the entries that have this code."""
        total: Tally = Counter()
        for character in self._elements.keys() & set(code):
            tag, node, own = self._elements[character]
            add_tally(total, own, code.count(character) if own else 0)
            if node.has_children:
                rows = code.translate(tag.letters).split("\n")[:-1]
                for row in filterfalse(faultless(node.part).fullmatch, set(rows)):
                    add_tally(total, self._tally_children(tag, node, row), rows.count(row))
        return total

    def _tally_children(self, tag: _Tag, node: Node, letters: str) -> Tally:
        if letters not in tag.tally_by_letters:
            children = [tag.child_by_letter[own] for own in letters]
            tag.tally_by_letters[letters] = tally_of(check_children(node, children))
            self.size += len(letters)
        return tag.tally_by_letters[letters]

    def after(self, place: _Place | None, run: str) -> Step:
        self.size += 50 + len(run)
        if place and (known := self._steps.get((place, run))) is not None:
            return known
        ends_entry = f"{run}>".endswith(self.end_tag)
        step = self._end_of_lost if ends_entry else self._lost
        if place:
            with suppress(_Unusual, OnlyTheTag):
                step = self._parse(place, run, ends_entry)
            self._steps[place, run] = step
        return step

    def _parse(self, place: _Place, run: str, ends_entry: bool) -> Step:
        tag, has_text, has_children, _ = place
        markup, unfinished = _whole_tags(place.unfinished, run)
        code, slots, opened = "", list[Slot](), False
        for name, start_tag in _tags_in(markup):
            # Nothing may follow the end of the entry.
            _expect(not (code and tag is None))
            if start_tag:
                _expect(not has_text)
                tag, has_children, opened = self._tag(tag, name, start_tag), False, True
                slots += tag.slots
            if not start_tag or start_tag.endswith("/>"):
                if tag is None or tag.node.element.name != name:
                    raise _Unusual
                code += self._character(tag, has_text, has_children)
                tag, has_text, has_children, opened = tag.parent, False, True, False
        _expect(ends_entry == bool(code and tag is None))
        if ends_entry:
            return self._step(_Place(), code + ENTRY_END, [*slots, nodes.ENTRY_END])
        if unfinished == BEFORE_COMMENT:
            slots.append(nodes.COMMENT)
        elif not unfinished:
            if not (tag and opened and markup.endswith(start_tag)):
                raise _Unusual
            has_text = True
            slots.append(nodes.text_slot(tag.ended(has_text, has_children)))
        # The reader takes a comment beside text for a part of that value.
        _expect(not (has_text and unfinished))
        return self._step(_Place(tag, has_text, has_children, unfinished), code, slots)

    def _step(self, place: _Place, code: str, slots: list[Slot]) -> Step:
        """Runs that differ only in their blanks share a step, and so all that follows it."""
        return self._alike.setdefault((place, code, *slots), Step(self, place, code, slots))

    def _tag(self, parent: _Tag | None, name: str, written: str) -> _Tag:
        if (parent, written) not in self._tags:
            state, piece = self.state, Piece(self.state)
            scope = parent.node.element.scope if parent else state.open[-1][1]
            element = read_tag(written, name, (0, len(written)), scope, piece)
            values = [written[start:end] for start, end in piece.values]
            _expect(not piece.faults and values == [_VALUE] * written.count(_VALUE))
            element.vocabulary = vocabulary(element.prefix, element.uri, state.root_uri)
            element.is_entry = element.vocabulary == CORE and state.format.names_entry(
                element.local
            )
            _expect(element.is_entry == (parent is None))
            if parent:
                _expect(parent.depth < _DEEPEST and name != parent.node.element.name)
            node = child_node(element, parent.node) if parent else entry_node(element, state, True)
            self._tags[parent, written] = _Tag(node, parent, piece)
        return self._tags[parent, written]

    def _character(self, tag: _Tag, has_text: bool, has_children: bool) -> str:
        if (key := (tag, has_text, has_children)) not in self._characters:
            node = tag.ended(has_text, has_children)
            found = [*tag.marks, *nodes.check_node(node)]
            found += () if has_children else check_children(node, ())
            character = self._characters[key] = chr(len(self._characters) + 2)
            self._elements[character] = tag, node, tally_of(found)
            if has_children:
                tag.letters[ord(character)] = "\n"
            if tag.parent:
                own = tag.parent.letters[ord(character)] = letter(node)
                tag.parent.child_by_letter.setdefault(own, node)
        return self._characters[key]


def _whole_tags(before: str, run: str) -> tuple[str, str]:
    """Joins a run to what the last one left unfinished, and takes off what it leaves so itself."""
    _expect(_VALUE not in run)
    if before == BEFORE_COMMENT:
        _expect(run.startswith("-->"))
        run = run[len("-->") :]
    elif before:
        _expect(run.startswith(("'", '"')))
        run = before + run[0] + _VALUE + run
    if not run.endswith((BEFORE_ATTRIBUTE, BEFORE_COMMENT)):
        return f"{run}>", ""
    whole, bracket, rest = run.rpartition("<")
    _expect(bracket != "")
    return whole, bracket + rest


def _tags_in(markup: str) -> Iterator[tuple[str, str]]:
    """Each name, with the whole tag if that is a start tag."""
    position = 0
    while token := token_at(markup, position):
        position = token.end()
        if token.lastgroup == "start":
            yield token["name"], token[0]
        elif token.lastgroup == "end":
            yield token["end_name"], ""
        else:
            _expect(token.lastgroup == "text" and not _NOT_BLANK.match(token[0]))


def _expect(usual: bool) -> None:
    if not usual:
        raise _Unusual
