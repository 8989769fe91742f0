"""Input that would make a careless program slow: its time should grow only as its size does."""

import time
from functools import partial

from sitemapcore.engine.column_check import check_column
from sitemapcore.rules.robots.lines import robots_faults
from sitemapcore.rules.values.addresses import PAGE, PAGE_LINE
from sitemapcore.rules.values.date_fields import LASTMOD, RSS_DATE
from sitemapcore.rules.values.field import FREE_TEXT, Context
from sitemapcore.site.robots import PAGE_CRAWLERS, Robots
from tests import hostile
from tests.bench.bench import Row
from tests.bench.python_rows import timed
from tests.samples import NOW, SITE

_REPEATED_IN_VALUES = [
    *("/a", "%5Ba", "%d8%a7", '"', " ", "  a", ",", ";a ", "[a", "{", "<", "&", "&amp;", ".a"),
    *(f" {SITE}/a", f'"{SITE}', f"({SITE}(", "<![CDATA[", "é ", "a-", "a.", "1", ":/"),
]


def growth(bench, what, names, prepare):
    """`prepare` gets a name and a share of the full size, and gives the function to be timed."""

    def cpu_ms(name, share):
        work, start = prepare(name, share), time.process_time()
        work()
        return (time.process_time() - start) * 1000

    def measure(name, seed):
        # The first run only loads the code. Its size differs, so that no cached result is timed.
        _, tenth, whole = (cpu_ms(name, share) for share in (0.01, 0.1, 1))
        # Linear work gives 10, and quadratic work 100. Below a millisecond there is only noise.
        return Row(f"Ten times {what}", whole, "ms", max(tenth, 1), "a tenth", 15)

    yield from bench.worst(names, measure)


def hostile_files(bench):
    def prepare(name, share):
        make, size, _ = hostile.INPUTS[name]
        path = bench.folder / "hostile"
        path.write_text(make(int(size * share)), encoding="utf-8")
        return partial(timed, "check", path)

    yield from growth(bench, "a hostile file", hostile.INPUTS, prepare)


def long_values(bench):
    def check(text):
        for field in (PAGE, PAGE_LINE, LASTMOD, RSS_DATE, FREE_TEXT):
            for start in ("", "https://", f"{SITE}/"):
                check_column(field, [f"{start}{text}x"], Context(NOW), True)

    def prepare(unit, share):
        return partial(check, unit * int(15_000 * share))

    yield from growth(bench, "the length of a value", _REPEATED_IN_VALUES, prepare)


def hostile_robots(bench):
    def prepare_line(name, share):
        # Both sizes are within the 500 KiB that Google reads, so they get the same checks.
        text = hostile.long_robots_line(*lines[name], int(400_000 * share))
        return lambda: list(robots_faults(text, Context(NOW)))

    def prepare_match(name, share):
        robots = Robots(hostile.disallowing(hostile.ROBOTS_PATTERNS[name]))
        addresses = [f"{SITE}/{'a' * int(2_000 * share)}b{n}" for n in range(300)]
        return partial(robots.blocked, addresses, PAGE_CRAWLERS)

    lines = {repr("".join(line)): line for line in hostile.ROBOTS_LINES}
    yield from growth(bench, "the length of a line of robots.txt", lines, prepare_line)
    yield from growth(bench, "the path under wildcards", hostile.ROBOTS_PATTERNS, prepare_match)


ROWS = (hostile_files, long_values, hostile_robots)
