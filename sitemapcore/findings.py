"""What every layer says about a text: rules, faults and their fixes. No wording lives here."""

import re
import sys
from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import partial
from typing import Final, Literal, NamedTuple, TypeAlias, TypedDict, Unpack, get_args

Severity: TypeAlias = Literal["error", "warning", "info"]
# A safe fix keeps the meaning, a suggested one guesses, and a removal takes something out.
FixKind: TypeAlias = Literal["safe", "suggested", "removal"]
# What a removal takes out. Its button says so.
Removable: TypeAlias = Literal["entry", "video", "image", "alternate", "value"]
# A rule gives a finding for each fault. With "counted", each also says how many the file has.
# With "once", the file gets only the first, with that count.
Told: TypeAlias = Literal["each", "counted", "once"]
# What a site's generator has to do otherwise to cure a fault. The finding names the setting for it.
Advice: TypeAlias = Literal[
    # Write another scheme and host, another folder, one folder less, or another ending.
    "origin",
    "path",
    "extra",
    "ending",
    # Stop marking every page as noindex.
    "noindex",
    # Leave single pages out of the sitemap.
    "filter",
    # Write any entries at all.
    "empty",
]
Span: TypeAlias = tuple[int, int]

ERROR: Final = "error"
WARNING: Final = "warning"
INFO: Final = "info"
SEVERITIES: Final[tuple[Severity, ...]] = (ERROR, WARNING, INFO)
FIX_KINDS: Final[tuple[FixKind, ...]] = ("safe", "suggested", "removal")
# These are in order, from the gravest loss down.
REMOVABLE: Final[tuple[Removable, ...]] = ("entry", "video", "image", "alternate", "value")

# A rule about a value uses this span for all of the value.
WHOLE: Final[Span] = (0, sys.maxsize)
# A rule about a value uses this span for the start tag of the value's element.
TAG: Final[Span] = (-sys.maxsize, 0)
# A rule about the file uses this span for the file's first character.
TOP: Final[Span] = (0, 0)

# A slip in a template makes 50,000 faults, and a named tuple's own constructor is slow.
_new = tuple.__new__
_NO_PARAMS: Final[Mapping[str, str | int]] = {}

# What becomes of a listed address on its site.
State: TypeAlias = Literal["indexable", "elsewhere", "hidden", "dead", "unchecked"]
STATES: tuple[State, ...] = get_args(State)


class Edit(NamedTuple):
    """Replaces the text between two offsets."""

    start: int
    end: int
    # A span stands for the text that is there, so a fix can move an element without reading it.
    text: str | Span
    # Moves an insertion over blanks, to the text before it or after it.
    hugs: Literal["before", "after", None] = None


class Instead(NamedTuple):
    """Other edits for a fix, which apply if the value at `value` is also at one of `places`.

    A rule about markup cannot look at the values, since its result serves all with the same tags.
    """

    value: Span
    places: tuple[Span, ...]
    edits: tuple[Edit, ...]


class Fix(NamedTuple):
    """The edits that mend a fault."""

    safe: bool
    edits: tuple[Edit, ...]
    # A rule about a value cannot see the markup around it, so it names a change to that here.
    action: Literal["remove-entry", "remove-element", "add-tags", None] = None
    # A fix that deletes a repeat is safe only if this span holds the very same text.
    twin: Span | None = None
    removes: Removable | None = None
    instead: Instead | None = None

    @property
    def kind(self) -> FixKind:
        if self.safe:
            return "safe"
        return "removal" if self.removes else "suggested"

    @property
    def label(self) -> str:
        """Its kind, or for a removal what it takes out. Fixes with one label share a button."""
        return "safe" if self.safe else self.removes or "suggested"


REMOVE_ENTRY: Final = Fix(False, (), "remove-entry", removes="entry")
REMOVE_ELEMENT: Final = Fix(False, (), "remove-element")
# Puts the tags that it lacks around an address that stands alone. Any edits are markup, to be
# written in their place and not escaped.
ADD_TAGS: Final = Fix(False, (), "add-tags")
# In the new text of an entry's address, this ends the entry and begins another.
NEXT_ENTRY: Final = "\0"


def safe(span: Span, text: str) -> Fix:
    """A replacement that keeps the meaning."""
    return _new(Fix, (True, (_new(Edit, (span[0], span[1], text, None)),), None, None, None, None))


def suggest(span: Span, text: str) -> Fix:
    """A replacement that involves a guess."""
    return _new(Fix, (False, (_new(Edit, (span[0], span[1], text, None)),), None, None, None, None))


def removal(span: Span, what: Removable) -> Fix:
    """Deletes something that holds a value. Only a button that says so applies it."""
    return Fix(False, (Edit(*span, ""),), removes=what)


def replace_each(matches: Iterable[re.Match[str]], new: Callable[[str], str], safe: bool) -> Fix:
    edits = [_new(Edit, (*match.span(), new(match[0]), None)) for match in matches]
    return _new(Fix, (safe, tuple(edits), None, None, None, None))


def suggest_each(matches: Iterable[re.Match[str]], text: str) -> Fix:
    return replace_each(matches, lambda _: text, safe=False)


class Traits(TypedDict, total=False):
    """The fields of a `Rule` that only some rules set."""

    advice: Advice | None
    supersedes: tuple[str, ...]
    is_guess: bool


class Rule(NamedTuple):
    """Something that a file can do wrong, or one cause of that."""

    id: str
    severity: Severity
    # The catalogue's key. A rule has one for each of its causes.
    message: str
    told: Told = "each"
    advice: Advice | None = None
    # The ids of the rules that would only repeat this one. `overlaps.py` hides their findings.
    supersedes: tuple[str, ...] = ()
    # Whether it judges an address by its look alone, so that a page at that address disproves it.
    is_guess: bool = False

    def variant(
        self,
        cause: str,
        severity: Severity | None = None,
        told: Told = "each",
        **traits: Unpack[Traits],
    ) -> "Rule":
        """Another cause of the same rule. It keeps the traits that are not given anew."""
        severity, message = severity or self.severity, f"{self.id}.{cause}"
        return _register(self._replace(severity=severity, message=message, told=told, **traits))

    def graded(self, severity: Severity) -> "Rule":
        """The same rule and cause with another severity."""
        return self._replace(severity=severity)

    def at(self, span: Span, fix: Fix | None = None, /, **params: str | int) -> "Fault":
        return _new(Fault, (self, span[0], span[1], fix, params or _NO_PARAMS, None))


def add_params(params: dict[str, str | int], more: Mapping[str, str | int]) -> None:
    """Like `update`, but the evidence that `more` names is added to what `params` name."""
    if "evidence" in params and "evidence" in more:
        names = f"{params['evidence']} {more['evidence']}".split()
        more = {**more, "evidence": " ".join(dict.fromkeys(names))}
    params.update(more)


class Fault(NamedTuple):
    """A broken rule. Its offsets count from the start of whatever the rule was given."""

    rule: Rule
    start: int
    end: int
    fix: Fix | None
    params: Mapping[str, str | int]
    # Where a repeated value came first: the key of its `Entries`, and the value's number.
    first: tuple[int, int] | None = None

    def moved(self, by: int) -> "Fault":
        """The same fault, for a text with `by` more characters before it."""
        return self.carried(by.__add__)

    def carried(self, carry: Callable[[int], int]) -> "Fault":
        """The same fault, with `carry` applied to each of its offsets."""
        if fix := self.fix:
            twin, instead = fix.twin and _carried_span(fix.twin, carry), fix.instead
            if instead:
                value, *places = (_carried_span(s, carry) for s in (instead.value, *instead.places))
                instead = Instead(value, tuple(places), _carried_edits(instead.edits, carry))
            edits = _carried_edits(fix.edits, carry)
            fix = Fix(fix.safe, edits, fix.action, twin, fix.removes, instead)
        return Fault(self.rule, carry(self.start), carry(self.end), fix, self.params, self.first)


# Makes a fault from a tuple of all its fields, in half the time that `Fault(...)` takes.
new_fault: Callable[[tuple[object, ...]], Fault] = partial(_new, Fault)


def _carried_span(span: Span, carry: Callable[[int], int]) -> Span:
    return carry(span[0]), carry(span[1])


def _carried_edits(edits: Iterable[Edit], carry: Callable[[int], int]) -> tuple[Edit, ...]:
    carried = [
        Edit(
            carry(start),
            carry(end),
            text if isinstance(text, str) else _carried_span(text, carry),
            hugs,
        )
        for start, end, text, hugs in edits
    ]
    return tuple(carried)


Faults: TypeAlias = Iterator[Fault]

# Every declared rule and cause, by its catalogue key.
RULES: Final[dict[str, Rule]] = {}


def rule(id: str, severity: Severity, told: Told = "each", **traits: Unpack[Traits]) -> Rule:
    return _register(Rule(id, severity, id, told, **traits))


def _register(declared: Rule) -> Rule:
    RULES[declared.message] = declared
    return declared
