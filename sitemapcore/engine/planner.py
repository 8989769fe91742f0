"""Turns text into plans and values, parsing only the shapes that it has not met."""

import re
from typing import NamedTuple

from sitemapcore.engine.plan import Plan
from sitemapcore.reading.grammar import CDATA_OPEN
from sitemapcore.reading.model import Piece, State
from sitemapcore.reading.skeleton import SLOT, skeleton_of, syntax_of

_MOST_SHAPES = 2_000
_LONGEST_SHAPE = 100_000
# After this many pieces of one shape, a pattern for just that shape pays for its compiling.
_LONG_RUN = 16
_ATTEMPTS = 3


class Planned(NamedTuple):
    plans: list[Plan]
    values: list[str]
    # How much of the text these cover.
    length: int
    after: State
    # Whether the end of the whole text has been judged.
    is_last: bool


class Planner:
    """With `remember` off it parses every piece, which is slower and gives the same answers."""

    def __init__(self, remember: bool) -> None:
        self._remember = remember
        # By a piece's ending and the rest of its skeleton. They hold for one state only.
        self._plans: dict[str, dict[str, Plan]] = {}
        self._state = State()
        self._run: tuple[Plan, re.Pattern[str]] | None = None

    def plan(self, text: str, state: State, following: str | None, enough: int) -> Planned:
        """Plans whole pieces from the start of `text`, and begins none after `enough`.

        `following` is the start of what comes next, which may show where a piece ends.
        """
        final = following is None
        cuttable = self._remember and SLOT not in text
        plans: list[Plan] = []
        values: list[str] = []
        position, is_last = 0, False
        # After a piece that had to be parsed, the others are usually all known again.
        attempts, worth_trying = _ATTEMPTS if cuttable and len(text) <= enough else 0, True
        while not (state.stopped or is_last or position > enough):
            if attempts and worth_trying:
                attempts, worth_trying = attempts - 1, False
                known, cut, length = self._all_known(text[position:], state)
                plans, values, position = plans + known, values + cut, position + length
                # What is left is the start of an entry, which belongs with the next chunk.
                if known and not final:
                    break
            syntax = syntax_of(state)
            ending = syntax.ending.search(text, position) if cuttable else None
            skeleton, cut = syntax.cut(text[position : ending.end()]) if ending else ("", [])
            if ending and (plan := self._known(state, ending[0]).get(skeleton[: -len(ending[0])])):
                plans.append(plan)
                values += cut
                position = ending.end()
                continue
            rest = text[position:]
            piece = syntax.read(rest + (following or ""), state, final)
            if piece is None or piece.length > len(rest):
                break
            plan = Plan(piece, state)
            if ending and plan.after is state and _may_repeat(piece, rest, skeleton):
                self._learn(state, ending[0], skeleton, plan)
            plans.append(plan)
            values += [rest[start:end] for start, end in piece.holes]
            position, state, is_last = position + piece.length, plan.after, piece.is_last
            worth_trying = True
        if state.stopped:
            position, is_last = len(text), final
        return Planned(plans, values, position, state, is_last)

    def _all_known(self, text: str, state: State) -> tuple[list[Plan], list[str], int]:
        """The usual case, with no Python run for each entry: every shape has been met."""
        syntax = syntax_of(state)
        ending = None if state.stopped else syntax.ending.search(text)
        if ending is None or not (known := self._known(state, ending[0])):
            return [], [], 0
        text = text[: text.rindex(ending[0]) + len(ending[0])]
        if self._run:
            plan, pattern = self._run
            values, stride = pattern.split(text), pattern.groups + 1
            if not any(values[::stride]):
                del values[::stride]
                return [plan] * (len(values) // pattern.groups), values, len(text)
        skeleton, values = syntax.cut(text)
        *shapes, rest = skeleton.split(ending[0])
        if rest or not all(map(known.__contains__, shapes)):
            return [], [], 0
        self._run = None
        plans = list(map(known.__getitem__, shapes))
        if values and len(plans) >= _LONG_RUN and plans.count(plans[0]) == len(plans):
            source = syntax.shape_pattern(shapes[0] + ending[0], CDATA_OPEN in text)
            self._run = plans[0], re.compile(source)
        return plans, values, len(text)

    def _known(self, state: State, ending: str) -> dict[str, Plan]:
        return self._plans.get(ending, {}) if state is self._state or state == self._state else {}

    def _learn(self, state: State, ending: str, skeleton: str, plan: Plan) -> None:
        if state != self._state or sum(map(len, self._plans.values())) >= _MOST_SHAPES:
            self._plans, self._state, self._run = {}, state, None
        self._plans.setdefault(ending, {})[skeleton[: -len(ending)]] = plan


def _may_repeat(piece: Piece, text: str, skeleton: str) -> bool:
    """Whether every text with this skeleton would be read as this piece was."""
    return (
        piece.reusable
        and not (piece.peeked or piece.is_last)
        and len(skeleton) <= _LONGEST_SHAPE
        # An offset at an empty hole could mean either side of it.
        and all(start < end for start, end in piece.holes)
        and skeleton_of(piece, text) == skeleton
    )
