"""What the rows share: the files, one warm tab, and the measurements that targets refer to."""

from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from statistics import median

from playwright.sync_api import Browser

import build
from tests.bench import peers
from tests.bench.families import FAMILIES, generate
from tests.bench.tab import Tab

FULL = 50_000
# A check that is this slow is measured well enough by fewer runs.
ENOUGH_MS = 10_000


@dataclass
class FirstCheck:
    worker_ms: float
    page_ms: float
    megabytes: float

    @property
    def ms_per_megabyte(self):
        return self.worker_ms / self.megabytes


@dataclass
class Bench:
    browser: Browser
    folder: Path
    families: list[str]
    quick: bool
    first_checks: dict = field(default_factory=dict)

    @property
    def runs(self):
        return 1 if self.quick else 3

    def file(self, family, entries=FULL, seed=0):
        path = self.folder / f"{family}-{entries}-{seed}.xml"
        if not path.exists():
            path.write_bytes(generate(family, entries, seed))
        return path

    @cached_property
    def peer_ms(self):
        return peers.libxml2_ms(self.browser, self.file("plain"), runs=7)

    @cached_property
    def tab(self):
        """A tab as warm as the peer's: the browser has optimised the WebAssembly that it runs."""
        tab = Tab(self.browser, build.PAGE)
        for _ in range(peers.WARM_UPS):
            tab.open(self.file("plain"))
        return tab

    def open(self, family, entries=FULL, seed=0):
        """Open a file, and make sure that the time is that of a true verdict."""
        timing = self.tab.open(self.file(family, entries, seed))
        found = self.tab.value("errors") + self.tab.value("warnings")
        faults = FAMILIES[family].faults(entries)
        assert self.tab.value("entries") == entries, f"{family}: wrong count of entries"
        assert found == faults, f"{family}: {found} errors and warnings, not {faults}"
        return timing

    def first_check(self, family, entries=FULL):
        if (family, entries) not in self.first_checks:
            # Each run has a seed of its own, so that no cache has seen its values.
            runs = self.runs + (2 if family == "plain" or entries < FULL else 0)
            timings = []
            while len(timings) < runs and sum(timing.ms for timing in timings) < ENOUGH_MS:
                timings.append(self.open(family, entries, seed=len(timings) + 1))
            self.first_checks[family, entries] = FirstCheck(
                median(timing.check_ms for timing in timings),
                median(timing.ms for timing in timings),
                self.file(family, entries, 1).stat().st_size / 1e6,
            )
        return self.first_checks[family, entries]
