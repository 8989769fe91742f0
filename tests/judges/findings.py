"""Plants several slips in a valid sitemap, and holds the errors against those of each slip alone.

`python -m tests.judges.findings [TRIALS [FILE...]]` prints how often each outcome occurs for two to
five slips, in generated files or in the given ones.
"""

import sys
from bisect import bisect_right
from collections import Counter
from pathlib import Path
from random import Random

from tests.judges import slips, varied
from tests.samples import all_faults, checked, fixed, is_well_formed

SAME = "the errors of each slip alone"
RETOLD = "the same, but for errors inside a broken entry"
JOINT = "the slips of neighbouring entries explain each other"
INVENTED = "WRONG: an error is invented"
HIDDEN = "WRONG: an error is hidden"

# A template loses end tags most often, so these come more often here than in `slips.KINDS`.
KINDS = [
    *slips.KINDS,
    *[slips.lost_end_of_entry, slips.element_inside_its_neighbour, slips.stray_element] * 2,
]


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
        broken = set()
        for slip, regions, errors in zip(self.slips, self.regions, alone, strict=True):
            if not is_well_formed(slips.planted(self.text, [slip])):
                broken |= regions | self._regions_of(errors)
        slipped = set().union(*self.regions)
        near = {region + step for region in slipped for step in (-2, -1, 0, 1, 2)}
        if self._regions_of(found) - near:
            return INVENTED
        if found == expected:
            return SAME
        invented, hidden = self._regions_of(found - expected), self._regions_of(expected - found)
        if invented | hidden <= broken & self._regions_of(found):
            return RETOLD
        if self._has_joint_reading(invented | hidden):
            return JOINT
        return INVENTED if invented - broken else HIDDEN

    def _regions_of(self, errors):
        return {bisect_right(self.edges, start) for _, start in errors}

    def _has_joint_reading(self, changed):
        """Whether all that changed is where two slips in the tags of entries face each other.

        A lost `</url>` before a lost `<url>`, for one, is a single entry with two addresses.
        """
        at_edges = [
            regions
            for slip, regions in zip(self.slips, self.regions, strict=True)
            if any(self._is_at_edge(start, end, new) for start, end, new in slip)
        ]
        facing = {
            region
            for one in at_edges
            for other in at_edges
            if one is not other and 0 < min(other) - max(one) <= 2
            for region in range(min(one) - 1, max(other) + 2)
        }
        return changed <= facing

    def _is_at_edge(self, start, end, new):
        """Whether an edit changes a tag of an entry, adds one, or stands between entries."""
        tag = self.text[self.text.rfind("<", 0, start + 1) : self.text.find(">", start) + 1]
        is_between = self._region_of_edit(start, end) % 2 == 0
        return is_between or slips.is_entry_tag(new) or slips.is_entry_tag(tag)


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
