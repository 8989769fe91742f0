"""The measurements that need no browser. Each function yields some rows of the table."""

import compileall
import io
import re
import subprocess
import sys
import time
from contextlib import redirect_stdout
from functools import partial
from pathlib import Path
from statistics import median

import sitemapcore
from sitemapcore.cli import main
from tests.bench import peers
from tests.bench.bench import Row, megabytes
from tests.bench.families import RULE_STYLES, SITE, generate, robots_txt
from tests.samples import index

VERDICT = re.compile(r"(\d+) entries, \d+ bytes(?:, (\d+) errors?)?(?:, (\d+) warnings?)?")


def timed_check(*arguments):
    """The CPU time of `sitemapcore check` in this process, and its counts of entries and faults.

    Like the page, the text report counts every finding and words only the first few.
    """
    with redirect_stdout(io.StringIO()) as output:
        start = time.process_time()
        status = main(["check", *map(str, arguments)])
        ms = (time.process_time() - start) * 1000
    assert status in (0, 1)
    report = re.sub(r"(?<=\d),(?=\d{3})", "", output.getvalue())
    entries, errors, warnings = map(int, VERDICT.search(report).groups("0"))
    return ms, entries, errors + warnings


def check_ms(bench, family, seed, times=1):
    ms, *counts = timed_check(bench.file(family, seed, times))
    bench.confirm(family, times, *counts)
    return ms


def plain_ms(bench):
    return median(check_ms(bench, "plain", seed) for seed in range(bench.runs + 2))


def python_checks(bench):
    plain = plain_ms(bench) / megabytes(bench.file("plain"))

    def measure(kind, limit, family, seed):
        cost = check_ms(bench, family, seed) / megabytes(bench.file(family, seed))
        return Row(f"Check in Python, {kind}", cost, "ms/MB", plain, "plain", limit)

    for kind, families, limit in bench.kinds():
        yield from bench.worst(families, partial(measure, kind, limit))


def scaling(bench):
    def measure(family, seed):
        tenth = check_ms(bench, family, seed, times=0.1)
        whole = check_ms(bench, family, seed)
        return Row("Ten times the entries, in Python", whole, "ms", tenth, "a tenth", 12)

    yield from bench.worst(bench.families, measure)


def robots(bench):
    alone, path = plain_ms(bench), bench.folder / "robots.txt"
    cases = {
        f"{style}, {'all' if blocks_all else 'none'} blocked": (style, blocks_all)
        for style in RULE_STYLES
        for blocks_all in (False, True)
    }

    def measure(rules, limit, case, seed):
        style, blocks_all = cases[case]
        path.write_text(robots_txt(rules, style, blocks_all, seed))
        ms, entries, faults = timed_check(bench.file("plain", seed), "--robots", path)
        assert faults == entries * blocks_all, f"{case}: {faults} blocked"
        return Row(f"robots.txt, {rules:,} wildcard rules", ms, "ms", alone, "without", limit)

    for rules, limit in ((50, 2), (2_000, 15)):
        yield from bench.worst(cases, partial(measure, rules, limit))


def site_check(bench):
    folder, names = bench.folder / "site", [f"pages-{number}.xml" for number in range(20)]
    folder.mkdir(exist_ok=True)
    (folder / "sitemap.xml").write_text(index(*(f"{SITE}/{name}" for name in names)))
    for seed, name in enumerate(names):
        content = generate("plain", bench.entries("plain"), seed)
        (folder / name).write_bytes(
            content.replace(f"{SITE}/".encode(), f"{SITE}/{seed}/".encode())
        )
    one = median(timed_check(folder / name)[0] / megabytes(folder / name) for name in names[:5])
    size = sum(megabytes(folder / name) for name in names)
    cost = median(timed_check(folder)[0] for _ in range(bench.runs)) / size
    yield Row("20 full files, on the command line", cost, "ms/MB", one, "one file", 1.5)


def command(bench):
    def process_ms(*arguments):
        start = time.perf_counter()
        subprocess.run([*arguments, bench.file("plain")], check=True, capture_output=True)
        return (time.perf_counter() - start) * 1000

    # As pip does when it installs the package.
    compileall.compile_dir(Path(sitemapcore.__file__).parent, quiet=1)
    programs = [
        ["xmllint", "--noout", "--schema", peers.SCHEMA],
        [sys.executable, "-m", "sitemapcore", "check"],
    ]
    rounds = [[process_ms(*program) for program in programs] for _ in range(bench.runs + 4)]
    xmllint, ours = map(median, zip(*rounds, strict=True))
    yield Row("`sitemapcore check`, whole process", ours, "ms", xmllint, "xmllint", 1)


ROWS = (command, python_checks, scaling, robots, site_check)
