"""Some entries as runs and values, for when the automaton has not accepted them all."""

from itertools import accumulate, compress, count
from operator import add

from sitemapcore.engine.automaton import ENTRY_END, REJECTED, Transition
from sitemapcore.reading.runs import entry_ends


class SplitEntries:
    """Where each entry starts, which values it has, and what the automaton made of it."""

    def __init__(
        self, start: int, runs: list[str], values: list[str], path: list[Transition]
    ) -> None:
        """`path` is empty where the entries lack their end tags, which no automaton accepts.

        If all the entries are alike, `runs` and `path` may be those of just one.
        """
        times = len(values) // max(len(runs), 1)
        # These three lists have an item for each value.
        self.runs, self.values, self.path = runs * times, values, path * times
        if path:
            is_end = [ENTRY_END in transition.outline for transition in self.path]
        else:
            is_end = entry_ends(self.runs, values)
        stops = list(compress(count(1), is_end))
        lengths = accumulate(map(add, map(len, self.runs), map(len, values)), initial=start)
        # A run lacks its last character.
        offsets: list[int] = list(map(add, lengths, count()))
        # Without an end tag, it takes the next entry's first run to show where an entry ends.
        self._runs_ahead = 0 if path else 1

        # The lists below have an item for each entry.
        self.count = len(stops)
        # The numbers of its values.
        self.numbers = list(map(slice, [0, *stops], stops))
        # Its offset in the block. A last item tells where the last entry ends.
        self.starts = [offsets[number] for number in (0, *stops)]
        # The runs that decide how it is read.
        self.keys = [tuple(self.runs[n.start : n.stop + self._runs_ahead]) for n in self.numbers]
        self.accepted = [bool(path) and REJECTED not in self.path[n - 1].outline for n in stops]

    def end_of_key(self, index: int) -> int:
        """Where the text ends that has the runs of an entry's key."""
        stop = self.numbers[index].stop
        ahead = self.runs[stop : stop + self._runs_ahead]
        return self.starts[index + 1] + sum(len(run) + 1 for run in ahead)

    def takes_turns(self, index: int) -> bool:
        """Whether an entry follows a rejected one, and is like the entry before that."""
        return (
            index >= 2 and not self.accepted[index - 1] and self.keys[index - 2] == self.keys[index]
        )
