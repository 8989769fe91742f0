"""What the rows share: the files, the browser, and the measurements that targets refer to."""

from contextlib import ExitStack
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path
from statistics import median

import build
from tests.bench import peers
from tests.bench.families import FAMILIES, generate, usual_entries
from tests.bench.tab import Tab
from tests.chromium import launched_chromium


@dataclass
class Row:
    """A figure, which is `value / base` times its yardstick and should be at most `limit` times."""

    what: str
    value: float
    unit: str
    base: float
    yardstick: str
    limit: float

    @property
    def ratio(self):
        return self.value / self.base


def middle(rows):
    return sorted(rows, key=lambda row: row.ratio)[len(rows) // 2]


@dataclass
class Bench:
    # Closes the browser, if a row has started it.
    stack: ExitStack
    folder: Path
    families: list[str]
    runs: int
    # The files' share of their usual size.
    scale: float
    shows_all: bool

    def kinds(self):
        """The chosen families of each kind."""
        faults = {name: FAMILIES[name].faults_per_entry for name in self.families}
        yield "valid", [name for name in faults if not faults[name] and name != "plain"]
        yield "faulty", [name for name in faults if 0 < faults[name] <= 1]

    def typical(self, measure):
        """The middle one of several runs. `measure` gets a seed and gives a row."""
        return middle([measure(seed) for seed in range(1, self.runs + 1)])

    def worst(self, names, measure):
        """The row of the worst of some cases. `measure` gets a name and a seed.

        Each is measured once. The worst so far is then measured again until it has had all runs.
        """
        runs = {name: [measure(name, 1)] for name in names}
        while runs:
            rows = {name: middle(results) for name, results in runs.items()}
            ranked = sorted(rows, key=lambda name: -rows[name].ratio)
            if len(results := runs[ranked[0]]) == self.runs:
                for name in ranked if self.shows_all else ranked[:1]:
                    yield replace(rows[name], what=f"{rows[name].what}: {name}")
                return
            results.append(measure(ranked[0], len(results) + 1))

    def entries(self, family, times=1):
        return max(2, int(usual_entries(family) * self.scale * times))

    def file(self, family, seed=0, times=1):
        """A seed that is new to a process gives values that none of its caches has seen."""
        entries = self.entries(family, times)
        path = self.folder / f"{family}-{entries}-{seed}.xml"
        if not path.exists():
            path.write_bytes(generate(family, entries, seed))
        return path

    def confirm(self, family, times, entries, faults):
        """A time counts only if it is that of a true verdict."""
        assert entries == self.entries(family, times), f"{family}: {entries} entries"
        assert FAMILIES[family].explains(faults, entries), f"{family}: {faults} faults"

    @cached_property
    def browser(self):
        return self.stack.enter_context(launched_chromium())

    @cached_property
    def peer_ms(self):
        return peers.libxml2_ms(self.browser, self.file("plain"), runs=7)

    def against_peer(self, what, ms, limit):
        return Row(what, ms, "ms", self.peer_ms, "P", limit)

    def new_tab(self):
        return Tab(self.browser, build.PAGE)

    @cached_property
    def tab(self):
        """A tab as warm as the peer's: the browser has optimised the WebAssembly that it runs."""
        tab = self.new_tab()
        for _ in range(peers.WARM_UPS):
            tab.open(self.file("plain"))
        return tab

    def open(self, family, seed=0, times=1, tab=None):
        tab = tab or self.tab
        timing = tab.open(self.file(family, seed, times))
        faults = tab.value("errors") + tab.value("warnings")
        self.confirm(family, times, tab.value("entries"), faults)
        return timing

    @cached_property
    def plain_ms(self):
        """The plain file's warm first check, in the worker alone and until it is shown."""
        timings = [self.open("plain", seed) for seed in range(1, self.runs + 3)]
        return median(t.check_ms for t in timings), median(t.ms for t in timings)


def megabytes(path):
    return path.stat().st_size / 1e6
