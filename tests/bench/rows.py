"""The measurements. Each function yields some rows of the table."""

import subprocess
import sys
import time
from dataclasses import dataclass
from statistics import median, quantiles

import build
import sitemapcore
from tests.bench import peers
from tests.bench.bench import FULL
from tests.bench.families import FAMILIES, robots_txt
from tests.bench.tab import Tab

FRAME_MS = 1000 / 60
WORD = "abcdefghij"


@dataclass
class Row:
    """A figure, which is `value / base` times its yardstick and should be at most `limit` times."""

    what: str
    value: float
    unit: str = "ms"
    base: float | None = None
    yardstick: str = ""
    limit: float | None = None


def against_peer(bench, what, ms, limit=None):
    return Row(what, ms, "ms", bench.peer_ms, "P", limit)


def elapsed_ms(action, *arguments, **options):
    start = time.perf_counter()
    action(*arguments, **options)
    return (time.perf_counter() - start) * 1000


def peer(bench):
    yield Row("P: libxml2-wasm parses and validates the plain file", bench.peer_ms)


def keys(bench):
    tab = bench.tab
    bench.open("plain")
    for place, share in {"start": 0, "middle": 0.5, "end": 1}.items():
        tab.place(share)
        times = tab.type_and_erase(WORD * bench.runs)
        yield against_peer(bench, f"Key at the {place}, median", median(times), 1 / 10)
        slow = quantiles(times, n=20, method="inclusive")[-1]
        yield against_peer(bench, f"Key at the {place}, 95th percentile", slow, 1 / 5)
    tab.place(0.5)
    for key in "<&":
        times = [ms for _ in range(5 * bench.runs) for ms in tab.type_and_erase(key)]
        yield against_peer(bench, f"Key that breaks or mends: `{key}`", median(times), 1 / 5)
    tab.page.get_by_test_id("load-example").click()
    tab.place(0)
    times = tab.type_and_erase(WORD * bench.runs)
    yield Row("Key on the example", median(times), "ms", FRAME_MS, "frame", 1)


def family_keys(bench):
    for family in bench.families:
        if family != "plain":
            bench.open(family, seed=1)
            bench.tab.place(0.5)
            times = bench.tab.type_and_erase(WORD)
            yield against_peer(bench, f"Key, {family}", median(times), 1 / 5)


def sweeping_keys(bench):
    """Keys that change the meaning of every entry. Erasing them again is a key like that too."""
    tab, first = bench.tab, bench.first_check("plain")
    for what, pattern, before, key in [
        ("`<!--`", "<url>", "<!-", "-"),
        ("the root's `xmlns`", '">', "", "1"),
    ]:
        bench.open("plain")
        tab.place(0, pattern)
        tab.page.keyboard.type(before)
        typed, erased = zip(*(tab.type_and_erase(key) for _ in range(bench.runs)), strict=True)
        slower = max(median(typed), median(erased))
        yield Row(f"Key in {what}", slower, "ms", first.page_ms, "opening the file", 1)
    waits = [tab.press("1", "Backspace").wait_ms for _ in range(bench.runs)]
    yield against_peer(bench, "The next key's wait for that check", median(waits), 1 / 5)


def first_check(bench):
    plain = bench.first_check("plain")
    yield against_peer(bench, "First check of the plain file", plain.worker_ms, 1)
    yield against_peer(bench, "File chosen to results shown", plain.page_ms, 2)
    with Tab(bench.browser, build.PAGE) as cold:
        ms = cold.open(bench.file("plain")).check_ms
    yield against_peer(bench, "First check the moment that Python is up", ms)


def family_checks(bench):
    plain = bench.first_check("plain").ms_per_megabyte
    for family in bench.families:
        if family != "plain":
            check = bench.first_check(family)
            what = f"First check, {family} ({check.megabytes:.0f} MB)"
            limit = FAMILIES[family].allowance
            yield Row(what, check.ms_per_megabyte, "ms/MB", plain, "plain", limit)


def scaling(bench):
    for family in bench.families:
        times = [bench.first_check(family, FULL // part).worker_ms for part in (100, 10, 1)]
        smaller, larger = max(times[:2], times[1:], key=lambda pair: pair[1] / pair[0])
        what = f"Scaling, {family}: {' / '.join(f'{ms:,.0f}' for ms in times)} ms"
        yield Row(what, larger, "ms", smaller, "a tenth", 12)


def start(bench):
    stock = bench.folder / "stock.html"
    stock.write_text(peers.stock_page(), "utf-8")
    times = {build.PAGE: [], stock: []}
    for path in [*times] * (bench.runs + 2):
        with Tab(bench.browser, path) as tab:
            times[path].append(tab.start_ms)
    ours, theirs = map(median, times.values())
    yield Row("Start on stock Pyodide and micropip", theirs)
    yield Row("Start to the example's verdict", ours, "ms", theirs, "stock", 0.4)


def size(_bench):
    html = build.PAGE.read_bytes()
    yield Row("`dist/index.html`", len(html) / 1e6, "MB", 1, "MB", 10)
    yield Row("Of that, needed before the editor works", html.index(b'data-payload="') / 1e6, "MB")


def heap(bench):
    path = bench.file("50mb", seed=1)
    edits, reloads = (100, 3) if bench.quick else (1000, 20)
    with Tab(bench.browser, build.PAGE) as tab:
        opened = tab.open(path).heap / 1e6
        yield Row("Heap with 50 MB open", opened, "MB", path.stat().st_size / 1e6, "file", 8)
        for visit in range(edits // 20):
            tab.place(visit * 20 / edits)
            tab.page.keyboard.type(WORD + WORD[::-1][:-1], delay=10)
            edited = tab.press("a").heap / 1e6
        yield Row(f"Heap after {edits:,} edits", edited, "MB", opened, "before", 1.1)
        heaps = [tab.open(path).heap / 1e6 for _ in range(reloads)]
        yield Row(f"Heap after {reloads} reloads", heaps[-1], "MB", heaps[0], "after one", 1.1)


def robots(bench):
    tab = bench.tab
    bench.open("plain")
    tab.page.click("#options summary")
    tab.page.click("#robots .cm-content")
    yield Row("robots.txt of 1,000 rules on the plain file", tab.paste(robots_txt()).ms)
    tab.place(0.5)
    yield against_peer(bench, "Key with that robots.txt", median(tab.type_and_erase(WORD)), 1 / 5)
    tab.page.press("#robots .cm-content", "ControlOrMeta+a")
    tab.press("Backspace")
    tab.page.click("#options summary")


def fix(bench):
    for family in ("bad-value", "bare-ampersand"):
        first, times = bench.first_check(family), []
        for run in range(bench.runs):
            bench.open(family, seed=run + 1)
            times.append(
                bench.tab.time(bench.tab.page.get_by_test_id("fix-all").click, errors=0).ms
            )
        yield Row(f"Fix all safe, {family}", median(times), "ms", first.worker_ms, "first check", 5)


def split(bench):
    tab, first = bench.tab, bench.first_check("plain", 3 * FULL)
    bench.open("plain", 3 * FULL, seed=1)
    tab.page.fill("#split-base", "https://www.example.com/")
    times = []
    for _ in range(bench.runs):
        with tab.page.expect_download():
            times.append(tab.time(lambda: tab.page.click("#split-download"), until="reply").ms)
    yield Row("Split 150,000 entries", median(times), "ms", first.worker_ms, "first check", 3)


def native(bench):
    path = bench.file("plain")
    commands = [
        ["xmllint", "--noout", "--schema", peers.SCHEMA, path],
        [sys.executable, "-m", "sitemapcore", "check", path],
    ]
    rounds = [
        [elapsed_ms(subprocess.run, c, check=True, capture_output=True) for c in commands]
        for _ in range(bench.runs + 4)
    ]
    xmllint, command = map(median, zip(*rounds, strict=True))
    yield Row("Native `xmllint --noout --schema`", xmllint)
    yield Row("`sitemapcore check`, whole process", command, "ms", xmllint, "xmllint", 2)
    files = (bench.file("plain", seed=run + 1).read_bytes() for run in range(bench.runs + 2))
    api = median(elapsed_ms(sitemapcore.check, data) for data in files)
    yield Row("`sitemapcore.check()`", api, "ms", xmllint, "xmllint")


ROWS = {
    rows.__name__.replace("_", "-"): rows
    for rows in (
        *(peer, size, start, native, keys, sweeping_keys, first_check),
        *(family_checks, scaling, family_keys, fix, split, robots, heap),
    )
}
