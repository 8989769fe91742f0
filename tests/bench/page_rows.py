"""The measurements of the built page. Each function yields some rows of the table."""

from functools import partial
from statistics import median, quantiles

import build
from tests.bench import peers
from tests.bench.bench import Row, megabytes
from tests.bench.entries import SITE
from tests.bench.families import ENTRY_LIMIT, INDEX, generate, robots_txt, usual_entries
from tests.bench.tab import Tab

FRAME_MS = 1000 / 60
WORD = "abcdefghij"
# A person needs about this long to choose a file once the page is up.
PAUSE_MS = 3_000


def start(bench):
    yield Row("`dist/index.html`", megabytes(build.PAGE), "MB", 1, "MB", 8)
    stock = bench.folder / "stock.html"
    stock.write_text(peers.stock_page(), "utf-8")
    times = {build.PAGE: [], stock: []}
    # One start differs from the next by a tenth.
    for path in [*times] * bench.runs**2:
        with Tab(bench.browser, path) as tab:
            times[path].append(tab.start_ms)
    ours, theirs = map(median, times.values())
    yield Row("Start to the example's verdict", ours, "ms", theirs, "stock", 0.37)


def first_check(bench):
    def soon_after_the_start(seed):
        bench.file("plain", seed)
        with bench.new_tab() as tab:
            tab.page.wait_for_timeout(PAUSE_MS)
            ms = bench.open("plain", seed, tab=tab).check_ms
        return bench.against_peer("The same, three seconds after the start", ms, 1.3)

    in_worker, shown = bench.plain_ms
    yield bench.against_peer("First check of the plain file, warm", in_worker, 0.5)
    yield bench.typical(soon_after_the_start)
    yield bench.against_peer("File chosen to results shown", shown, 2)


def page_checks(bench):
    plain = bench.plain_ms[0] / megabytes(bench.file("plain"))

    def measure(kind, limit, family, seed):
        cost = bench.open(family, seed).check_ms / megabytes(bench.file(family, seed))
        return Row(f"First check in the page, {kind}", cost, "ms/MB", plain, "plain", limit)

    limits = {"valid": 4.4, "faulty": 6.7}
    for kind, families in bench.kinds():
        yield from bench.worst(families, partial(measure, kind, limits[kind]))


def keys(bench):
    tab, times = bench.tab, []

    def at_place(place, _seed):
        tab.place({"start": 0, "middle": 0.5, "end": 1}[place])
        times.extend(keys := tab.type_and_erase(WORD))
        return bench.against_peer("Key in the plain file", median(keys), 0.1)

    def breaking(key, _seed):
        keys = [ms for _ in range(4) for ms in tab.type_and_erase(key.strip("`"))]
        return bench.against_peer("Key that breaks or mends", median(keys), 0.14)

    bench.open("plain")
    yield from bench.worst(["start", "middle", "end"], at_place)
    slow = quantiles(times, n=20, method="inclusive")[-1]
    yield bench.against_peer("Key in the plain file, 95th percentile", slow, 0.13)
    tab.place(0.5)
    yield from bench.worst(["`<`", "`&`"], breaking)
    tab.page.get_by_test_id("load-example").click()
    tab.place(0)
    yield Row("Key on the example", median(tab.type_and_erase(WORD)), "ms", FRAME_MS, "frame", 1.3)


def key_in_the_middle(bench, what, limit):
    bench.tab.place(0.5)
    return bench.against_peer(what, median(bench.tab.type_and_erase(WORD[:3])), limit)


def family_keys(bench):
    def measure(kind, family, seed):
        bench.open(family, seed)
        return key_in_the_middle(bench, f"Key, {kind}", {"valid": 0.14, "faulty": 0.2}[kind])

    for kind, families in bench.kinds():
        yield from bench.worst(families, partial(measure, kind))


def sweeping_keys(bench):
    """Keys that change the meaning of every entry. Erasing them again is a key like that too."""
    tab, opening = bench.tab, bench.plain_ms[1]
    places = {"`<!--`": ("<url>", "<!-", "-"), "the root's `xmlns`": ('">', "", "1")}

    def measure(place, _seed):
        pattern, before, key = places[place]
        bench.open("plain")
        tab.place(0, pattern)
        tab.page.keyboard.type(before)
        ms = max(tab.type_and_erase(key))
        return Row("Key that changes every entry", ms, "ms", opening, "opening the file", 1.6)

    yield from bench.worst(places, measure)
    bench.open("plain")
    tab.place(0, '">')
    waits = [tab.press("1", "Backspace").wait_ms for _ in range(bench.runs)]
    yield bench.against_peer("The next key's wait for that check", median(waits), 0.11)


def robots_keys(bench):
    tab = bench.tab
    bench.open("plain")
    tab.page.click("#options summary")
    tab.page.click("#robots .cm-content")
    tab.paste(robots_txt(2_000, "pages"))
    yield bench.typical(lambda _: key_in_the_middle(bench, "Key with 2,000 robots.txt rules", 0.1))
    tab.page.press("#robots .cm-content", "ControlOrMeta+a")
    tab.press("Backspace")
    tab.page.click("#options summary")


def fix(bench):
    """In a tab of its own, since the heap never shrinks."""
    what = f"Fix all, {4 * bench.entries('four-faults'):,} findings"

    def measure(seed):
        first = bench.open("four-faults", seed, tab=tab)
        fixed = tab.time(tab.page.get_by_test_id("fix-all").click, errors=0)
        heaps.append(fixed.heap / 1e6)
        return Row(what, fixed.ms, "ms", first.check_ms, "first check", 2)

    heaps = []
    with bench.new_tab() as tab:
        for _ in range(peers.WARM_UPS):
            tab.open(bench.file("plain"))
        yield bench.typical(measure)
    yield Row(
        "Heap after that", heaps[0], "MB", megabytes(bench.file("four-faults", 1)), "file", 11.8
    )


def split(bench):
    """Only a file past the limit can be split, so this one is never scaled down."""
    tab, times = bench.tab, 3 / bench.scale
    first = bench.open("plain", times=times).check_ms
    tab.page.fill("#split-base", "https://www.example.com/")

    def measure(_seed):
        with tab.page.expect_download():
            ms = tab.time(lambda: tab.page.click("#split-download"), until="reply").ms
        return Row("Split 150,000 entries", ms, "ms", first, "first check", 1.6)

    yield bench.typical(measure)


def heap(bench):
    path = bench.file("50mb", times=ENTRY_LIMIT / usual_entries("50mb"))
    visits, reloads = 5 * bench.runs, 1 + bench.runs
    with bench.new_tab() as tab:
        opened = tab.open(path).heap / 1e6
        yield Row(
            f"Heap with {megabytes(path):.0f} MB open", opened, "MB", megabytes(path), "file", 8
        )
        for visit in range(visits):
            tab.place(visit / visits)
            tab.page.keyboard.type(WORD + WORD[::-1][:-1], delay=10)
            edited = tab.press("a").heap / 1e6
        heaps = [tab.open(path).heap / 1e6 for _ in range(reloads)]
    growth = {
        f"{20 * visits} edits": Row("Growth of that heap", edited, "MB", opened, "before", 1.3),
        f"{reloads} reloads": Row("Growth of that heap", heaps[-1], "MB", heaps[0], "before", 1.3),
    }
    yield from bench.worst(growth, lambda name, _: growth[name])


def site_folder(bench, files, entries):
    """An index with so many plain files, each under a folder of addresses that is its own."""
    folder = bench.folder / f"site-{files}-{entries}"
    if not folder.exists():
        folder.mkdir()
        text = generate("plain", entries).decode()
        for n in range(files):
            moved = text.replace(f"{SITE}/", f"{SITE}/{n}/")
            (folder / f"sitemap-{n}.xml").write_text(moved, "utf-8")
        listed = (f"<sitemap><loc>{SITE}/sitemap-{n}.xml</loc></sitemap>\n" for n in range(files))
        (folder / "sitemap.xml").write_text(INDEX.format("".join(listed)), "utf-8")
    return folder


def whole_site(bench):
    """In a tab of its own, since the heap never shrinks."""
    folder = site_folder(bench, 20, bench.entries("plain"))
    size = sum(map(megabytes, folder.iterdir()))
    one = bench.plain_ms[1] / megabytes(bench.file("plain"))
    with bench.new_tab() as tab:
        for _ in range(peers.WARM_UPS):
            tab.open(bench.file("plain"))
        opened = tab.open_site(folder, 21)
        assert tab.page.inner_text("#verdict-title") == "Valid"
        heap = opened.heap / 1e6 + tab.script_heap() / 1e6
    yield Row("20 full files, chosen to shown", opened.ms / size, "ms/MB", one, "one file", 1.5)
    yield Row(f"Both heaps with those {size:.0f} MB open", heap, "MB", size, "files", 4)


def address_filter(bench):
    tab = bench.tab
    tab.open_site(site_folder(bench, 6, bench.entries("plain")), 7)
    tab.page.click("#addresses-tab")
    tab.page.locator("#address-table .table-row").first.wait_for()
    tab.page.focus("#address-filter")
    times = tab.type_and_erase("com/3/")
    tab.page.click("#findings-tab")
    what = f"Key in the filter of {6 * bench.entries('plain'):,} addresses"
    yield bench.against_peer(what, median(times), 0.57)
    yield bench.against_peer("The slowest of those keys", max(times), 0.8)


def many_files(bench):
    tab = bench.tab
    tab.open_site(site_folder(bench, 500, max(2, bench.entries("plain") // 250)), 501)
    tab.page.get_by_role("button", name="sitemap-1.xml No errors").click()
    yield bench.typical(lambda _: key_in_the_middle(bench, "Key with 500 files open", 0.2))


ROWS = (
    *(start, first_check, page_checks),
    *(keys, family_keys, sweeping_keys, robots_keys),
    *(fix, split, heap),
    *(whole_site, address_filter, many_files),
)
