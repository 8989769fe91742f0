"""What every layer says about a text: rules, faults and their fixes. No wording lives here."""

import re
import sys
from collections.abc import Iterable, Iterator, Mapping
from typing import Final, Literal, NamedTuple, TypeAlias

Severity: TypeAlias = Literal["error", "warning", "info"]
# A safe fix keeps the meaning, a suggested one guesses, and a removal takes addresses out.
FixKind: TypeAlias = Literal["safe", "suggested", "removal"]
Span: TypeAlias = tuple[int, int]

ERROR: Final = "error"
WARNING: Final = "warning"
INFO: Final = "info"
SEVERITIES: Final[tuple[Severity, ...]] = (ERROR, WARNING, INFO)

# In a rule about a value: all of the value.
WHOLE: Final[Span] = (0, sys.maxsize)
# In a rule about the file: its first character.
TOP: Final[Span] = (0, 0)


class Edit(NamedTuple):
    start: int
    end: int
    # A span stands for the text that is there, which lets a fix move an element unread.
    text: str | Span
    # Moves an insertion over blanks, to the text before it or after it.
    hugs: Literal["before", "after", None] = None


class Fix(NamedTuple):
    safe: bool
    edits: tuple[Edit, ...]
    # In a rule about a value: take out the entry, or the element, that holds it.
    removes: Literal["entry", "element", None] = None

    @property
    def kind(self) -> FixKind:
        return "safe" if self.safe else "removal" if self.removes == "entry" else "suggested"


REMOVE_ENTRY: Final = Fix(False, (), "entry")
REMOVE_ELEMENT: Final = Fix(False, (), "element")
# In the new text of an entry's address: end the entry here, and begin another.
NEXT_ENTRY: Final = "\0"


def safe(span: Span, text: str) -> Fix:
    """A replacement that keeps the meaning."""
    return Fix(True, (Edit(span[0], span[1], text),))


def suggest(span: Span, text: str) -> Fix:
    """A replacement that involves a guess."""
    return Fix(False, (Edit(span[0], span[1], text),))


def suggest_each(matches: Iterable[re.Match[str]], text: str) -> Fix:
    return Fix(False, tuple(Edit(*match.span(), text) for match in matches))


class Rule(NamedTuple):
    id: str
    severity: Severity
    # The catalogue's key. A rule has one for each of its causes.
    message: str

    def variant(self, cause: str, severity: Severity | None = None) -> "Rule":
        return _register(Rule(self.id, severity or self.severity, f"{self.id}.{cause}"))

    def graded(self, severity: Severity) -> "Rule":
        return self._replace(severity=severity)

    def at(self, span: Span, fix: Fix | None = None, /, **params: str | int) -> "Fault":
        return Fault(self, span[0], span[1], fix, params)


class Fault(NamedTuple):
    """A broken rule. Its offsets count from the start of whatever the rule was given."""

    rule: Rule
    start: int
    end: int
    fix: Fix | None
    params: Mapping[str, str | int]

    def moved(self, by: int) -> "Fault":
        """The same fault, for a text with `by` more characters before it."""
        fix = self.fix
        if fix:
            edits = tuple(Edit(edit.start + by, edit.end + by, edit.text) for edit in fix.edits)
            fix = Fix(fix.safe, edits)
        return Fault(self.rule, self.start + by, self.end + by, fix, self.params)


Faults: TypeAlias = Iterator[Fault]

# Every declared rule and cause, by its catalogue key.
RULES: Final[dict[str, Rule]] = {}


def rule(id: str, severity: Severity) -> Rule:
    return _register(Rule(id, severity, id))


def _register(declared: Rule) -> Rule:
    RULES[declared.message] = declared
    return declared
