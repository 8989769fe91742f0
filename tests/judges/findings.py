"""Plants several slips in a valid sitemap, and holds the errors against those of each slip alone.

`python -m tests.judges.findings [TRIALS [FILE...]]` prints how often each outcome occurs for two to
five slips, in generated files or in the given ones.
"""

import re
import sys
from bisect import bisect_right
from collections import Counter
from itertools import combinations
from pathlib import Path
from random import Random

from tests.judges import slips, varied
from tests.samples import all_faults, checked, fixed, is_well_formed

SAME = "the errors of each slip alone"
RETOLD = "the same, but for errors inside a broken entry"
JOINT = "one slip gives another a different meaning"
INVENTED = "WRONG: an error is invented"
HIDDEN = "WRONG: an error is hidden"

# A template loses end tags most often, so these come more often here than in `slips.KINDS`.
KINDS = [
    *slips.KINDS,
    *[slips.lost_end_of_entry, slips.element_inside_its_neighbour, slips.stray_element] * 2,
]

_ENTRY_START = re.compile(r"<(sm:)?(url|sitemap)>")
_ENTRY_END = re.compile(r"</(sm:)?(url|sitemap)>")
_ENTRY_TAG = re.compile(r"</?(sm:)?(url|sitemap)>")


class Trial:
    """A sitemap with slips, of which each is in or beside an entry of its own."""

    def __init__(self, chance, text, count):
        self.text, markup = text, slips.Markup(text)
        entries = sorted((a.start, b.end) for a, b, depth in markup.elements if depth == 1)
        # Each entry, and each gap between entries, is a region. Those of entries are odd.
        self.edges = [edge for entry in entries for edge in entry]
        [(root, root_end, _)] = [element for element in markup.elements if element[2] == 0]
        self.slips, self.regions = [], []
        for _ in range(20 * count):
            if len(self.slips) < count and (options := chance.choice(KINDS)(markup, chance)):
                slip = chance.choice(options)
                is_inside = all(root.end <= a and b <= root_end.start for a, b, _ in slip)
                regions = {self._region_of_edit(a, b) for a, b, _ in slip}
                if is_inside and all(map(regions.isdisjoint, self.regions)):
                    self.slips.append(slip)
                    self.regions.append(regions)

    def _region_of_edit(self, start, end):
        """What is put in just before an entry, or just after it, is in the gap."""
        region = bisect_right(self.edges, start)
        return region - (start == end and region % 2 and start == self.edges[region - 1])

    def errors(self, planted):
        """The cause of each, and where it starts in the text without slips."""
        edits = sorted(edit for slip in planted for edit in slip)
        _, ledger = checked(slips.planted(self.text, planted))
        faults = (fault for fault in all_faults(ledger) if fault.rule.severity == "error")
        return Counter((fault.rule.message, _before(fault.start, edits)) for fault in faults)

    def outcome(self):
        alone = [self.errors([slip]) for slip in self.slips]
        expected, found = sum(alone, Counter()), self.errors(self.slips)
        # The regions of slips that break the markup, and those of them that still have an error.
        broken, told = set(), set()
        for slip, regions, errors in zip(self.slips, self.regions, alone, strict=True):
            # Swapping the tags between two entries breaks both, although the result is XML.
            spans_entries = len({region for region in regions if region % 2}) > 1
            if spans_entries or not is_well_formed(slips.planted(self.text, [slip])):
                broken |= (affected := regions | self._regions_of(errors))
                told |= affected if affected & self._regions_of(found) else set()
        invented, hidden = self._regions_of(found - expected), self._regions_of(expected - found)
        # The error of a slip may stand in the next entry or the last, but no further away.
        slipped = set().union(*self.regions)
        near = {region + step for region in slipped for step in (-2, -1, 0, 1, 2)}
        far = self._regions_of(found) - near
        if not far and invented | hidden <= told:
            return SAME if found == expected else RETOLD
        if self._has_joint_reading(invented | hidden | far):
            return JOINT
        return INVENTED if far or invented - broken else HIDDEN

    def _regions_of(self, errors):
        return {bisect_right(self.edges, start) for _, start in errors}

    def _has_joint_reading(self, changed):
        """Whether all that changed lies between two slips that no reader could take singly."""
        ordered = sorted(zip(self.slips, self.regions, strict=True), key=lambda pair: min(pair[1]))
        joined = set()
        for (one, first), (other, last) in combinations(ordered, 2):
            if self._are_joined(one, other, distance=min(last) - max(first)):
                joined.update(range(min(first) - 1, max(last) + 2))
        return changed <= joined

    def _are_joined(self, one, other, distance):
        # A section that has lost its end runs on, and the later slip is then mere text.
        if any(
            self.text[start:end] in ("]", "-", ">") and self._ends_section(start)
            for start, end, _ in one
        ):
            return True
        # The end tag that one slip adds may end the entry that the other leaves open.
        added = [self._entries_opened(slip) for slip in (one, other)]
        if added[0] > 0 > added[1]:
            return True
        # Where the tags between two entries are in doubt, so is what stands in which of them.
        is_in_doubt = self._moves_edge(one) or self._moves_edge(other)
        return distance <= 2 and is_in_doubt and self._is_at_edge(one) and self._is_at_edge(other)

    def _ends_section(self, at):
        return any(mark in self.text[max(at - 2, 0) : at + 3] for mark in ("]]>", "-->"))

    def _entries_opened(self, slip):
        text = slips.planted(self.text, [slip])
        return len(_ENTRY_START.findall(text)) - len(_ENTRY_END.findall(text))

    def _moves_edge(self, slip):
        """Whether it damages, adds or moves a tag of an entry."""
        tags = (self.text[self.text.rfind("<", 0, a + 1) : b + 30] for a, b, _ in slip if a < b)
        slashes = (
            self.text[self.text.rfind("<", 0, a) : a + 30] for a, _, new in slip if new == "/"
        )
        return any(map(_ENTRY_TAG.match, [*tags, *slashes, *(new for _, _, new in slip)]))

    def _is_at_edge(self, slip):
        is_in_gap = any(self._region_of_edit(a, b) % 2 == 0 for a, b, _ in slip)
        return is_in_gap or self._moves_edge(slip)


def _before(offset, edits):
    """Where an offset was before the edits. One in a new text goes to that text's place."""
    for start, end, new in edits:
        if offset < start + len(new):
            return min(offset, start)
        offset -= len(new) - (end - start)
    return offset


def trial(seed, count, originals=()):
    chance = Random(seed)
    while True:
        text = chance.choice(originals) if originals else varied.sitemap(chance)
        if len((found := Trial(chance, text, count)).slips) == count:
            return found


if __name__ == "__main__":
    trials = int(sys.argv[1]) if sys.argv[1:] else 1_000
    originals = [fixed(Path(path).read_text("utf-8")) for path in sys.argv[2:]]
    columns = [
        Counter(trial(seed, count, originals).outcome() for seed in range(trials))
        for count in (2, 3, 4, 5)
    ]
    for outcome in SAME, RETOLD, JOINT, INVENTED, HIDDEN:
        print(f"| {outcome} | {' | '.join(f'{column[outcome]:,}' for column in columns)} |")
    sys.exit(any(column[INVENTED] or column[HIDDEN] for column in columns))
