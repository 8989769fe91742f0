"""The measurements that need no browser. Each function yields some rows of the table."""

import compileall
import io
import json
import re
import subprocess
import sys
import time
from contextlib import redirect_stdout
from functools import partial
from pathlib import Path
from statistics import median

from lxml import html

import sitemapcore
from sitemapcore.cli import main
from tests.bench import peers
from tests.bench.bench import Row, megabytes
from tests.bench.families import RULE_STYLES, SITE, generate, robots_txt
from tests.command import write
from tests.samples import index, url, urlset

VERDICT = re.compile(r"(\d+) entries(?:, \d+ bytes)?(?:, (\d+) errors?)?(?:, (\d+) warnings?)?")


def timed(*arguments):
    """The CPU time of a command in this process, and its output."""
    with redirect_stdout(io.StringIO()) as output:
        start = time.process_time()
        status = main(list(map(str, arguments)))
        ms = (time.process_time() - start) * 1000
    assert status in (0, 1)
    return ms, output.getvalue()


def timed_check(*arguments):
    """With its counts of entries and faults.

    Like the page, the text report counts every finding and words only the first few.
    """
    ms, output = timed("check", *arguments)
    report = re.sub(r"(?<=\d),(?=\d{3})", "", output)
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

    limits = {"valid": 5.2, "faulty": 7.8}
    for kind, families in bench.kinds():
        yield from bench.worst(families, partial(measure, kind, limits[kind]))


def function_ms(path):
    content = path.read_bytes()
    start = time.process_time()
    sitemapcore.check(content)
    return (time.process_time() - start) * 1000


def json_ms(path):
    return timed("check", path, "--format", "json")[0]


def all_findings(bench):
    """The text report and the page word a few findings. These two doors word every one."""

    def measure(door, time_of, limit, plain, family, seed):
        path = bench.file(family, seed)
        cost = time_of(path) / megabytes(path)
        return Row(f"{door}, faulty", cost, "ms/MB", plain, "plain", limit)

    faulty = next(families for kind, families in bench.kinds() if kind == "faulty")
    for door, time_of, limit in (("`check()`", function_ms, 14), ("JSON", json_ms, 16)):
        paths = [bench.file("plain", seed) for seed in range(bench.runs + 2)]
        plain = median(time_of(path) / megabytes(path) for path in paths)
        yield from bench.worst(faulty, partial(measure, door, time_of, limit, plain))


def file_count(bench):
    def site_ms(count):
        names = [f"p{number}/sitemap.xml" for number in range(count)]
        files = {name: urlset(url(f"/{name[:-11]}")).encode() for name in names}
        files["sitemap.xml"] = index(*(f"/{name}" for name in names)).encode()
        start = time.process_time()
        assert not sitemapcore.check_site(files).findings
        return (time.process_time() - start) * 1000

    tenth = max(int(300 * bench.scale), 2)
    what = f"Ten times the files: {10 * tenth:,}"
    yield bench.typical(
        lambda _: Row(what, site_ms(10 * tenth), "ms", site_ms(tenth), "a tenth", 12)
    )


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

    for rules, limit in ((50, 2.4), (2_000, 4)):
        yield from bench.worst(cases, partial(measure, rules, limit))


def host_rules(bench):
    """A sitemap with and without a host's rules, which move pages that it no longer lists."""
    alone = plain_ms(bench)

    def measure(host, seed):
        path, text = host_file(host, 2_000, bench.file("plain", seed + 10).read_text())
        write(bench.folder / path, text)
        ms, _, faults = timed_check(bench.file("plain", seed), bench.folder / path, "--host", host)
        assert faults == 0, f"{host}: {faults} faults"
        return Row("A host's 2,000 rules", ms, "ms", alone, "without", 2)

    yield from bench.worst(("netlify", "cloudflare", "vercel"), measure)


def host_file(host, count, sitemap):
    """Its name and text. One rule in twenty has a splat or a placeholder, as Cloudflare allows."""
    paths = re.findall(f"<loc>{SITE}(/[^<]+?)/?</loc>", sitemap)[:count]
    splat = ":rest*" if host == "vercel" else "*"
    patterns = [f"{path}-old/{splat if n % 2 else ':name'}" for n, path in enumerate(paths)]
    fixed = len(paths) - len(paths) // 20
    sources = [f"{path}-old" for path in paths[:fixed]] + patterns[fixed:]
    if host == "vercel":
        rules = [{"source": source, "destination": "/new"} for source in sources]
        return "vercel.json", json.dumps({"redirects": rules}, indent=2)
    force = "!" * (host == "netlify")
    return "_redirects", "".join(f"{source} /new 301{force}\n" for source in sources)


def many_host_rules(bench):
    """Each listed address is an old one, and a rule of its own leads it to the home page."""

    def check_ms(host, count):
        folder, numbers = bench.folder / f"moved-{host}-{count}", range(count)
        write(folder / "index.html", "<title>Home</title>")
        write(folder / "sitemap.xml", urlset(*(url(f"/old/a-page-{n}") for n in numbers)))
        if host == "vercel":
            rules = [{"source": f"/old/:slug(.*)-{n}", "destination": "/"} for n in numbers]
            write(folder / "vercel.json", json.dumps({"redirects": rules}, indent=2))
        else:
            write(folder / "_redirects", "".join(f"/:folder/a-page-{n} / 301\n" for n in numbers))
        ms, report = timed("check", folder, "--host", host, "--format", "json")
        assert json.loads(report)["pages"]["elsewhere"] == count
        return ms

    def measure(host, seed):
        count = max(int(200 * bench.scale), 1)
        # The first check also loads the host's code.
        _, tenth, whole = (check_ms(host, n) for n in (1, count, 10 * count))
        return Row("Ten times a host's rules and addresses", whole, "ms", tenth, "a tenth", 12)

    yield from bench.worst(("netlify", "vercel"), measure)


def site(bench, name, count):
    """A folder with an index and so many plain files."""
    folder, names = bench.folder / name, [f"pages-{number}.xml" for number in range(count)]
    write(folder / "sitemap.xml", index(*(f"{SITE}/{child}" for child in names)))
    for seed, child in enumerate(names):
        content = generate("plain", bench.entries("plain"), seed)
        write(folder / child, content.replace(f"{SITE}/".encode(), f"{SITE}/{seed}/".encode()))
    return folder


def site_check(bench):
    folder = site(bench, "twenty", 20)
    paths = sorted(folder.glob("pages-*.xml"))
    one = median(timed_check(path)[0] / megabytes(path) for path in paths[:5])
    cost = median(timed_check(folder)[0] for _ in range(bench.runs)) / sum(map(megabytes, paths))
    yield Row("20 full files, on the command line", cost, "ms/MB", one, "one file", 1.2)


def built_pages(bench):
    folder, count = bench.folder / "built", max(int(10_000 * bench.scale), 2)
    links = "".join(f'<link rel="preload" href="/assets/{n}.woff2" as="font">' for n in range(10))
    card = '<div class="card"><a href="/tea/">Green tea</a><p>Some <b>words</b> on it.</p></div>\n'
    for number in range(count):
        head = f'<title>Tea</title>{links}<link rel="canonical" href="{SITE}/p{number}/">'
        page = f"<!doctype html><html><head>{head}</head><body>{card * 580}</body></html>"
        write(folder / f"p{number}/index.html", page)
    write(folder / "sitemap.xml", urlset(*(url(f"{SITE}/p{number}/") for number in range(count))))
    start = time.process_time()
    for path in folder.glob("*/index.html"):
        html.fromstring(path.read_bytes())
    lxml_ms = (time.process_time() - start) * 1000
    ms, *counts = timed_check(folder)
    assert counts == [count, 0], counts
    yield Row(f"{count:,} pages of 50 KB, on the command line", ms, "ms", lxml_ms, "lxml", 0.5)


def comparison(bench):
    """One address in a hundred differs."""
    old, new = site(bench, "old", 6), site(bench, "new", 6)
    for path in new.glob("pages-*.xml"):
        path.write_bytes(path.read_bytes().replace(b"99</loc>", b"99x</loc>"))

    def measure(seed):
        both = timed("check", old)[0] + timed("check", new)[0]
        return Row(
            "`diff` of two sites of 300,000 entries",
            timed("diff", old, new)[0],
            "ms",
            both,
            "checking both",
            1.3,
        )

    yield bench.typical(measure)


def process_ms(*arguments):
    start = time.perf_counter()
    subprocess.run(arguments, check=True, capture_output=True)
    return (time.perf_counter() - start) * 1000


def command(bench):
    def measure(what, path, peer, yardstick, limit):
        programs = [peer, [sys.executable, "-m", "sitemapcore", "check", path]]
        rounds = [[process_ms(*program) for program in programs] for _ in range(bench.runs + 4)]
        theirs, ours = map(median, zip(*rounds, strict=True))
        return Row(
            f"`sitemapcore check`, whole process: {what}", ours, "ms", theirs, yardstick, limit
        )

    # As pip does when it installs the package.
    compileall.compile_dir(Path(sitemapcore.__file__).parent, quiet=1)
    for family, limit in (("plain", 1), ("lines", 1.15)):
        xmllint = ["xmllint", "--noout", "--schema", peers.SCHEMA, bench.file(family)]
        yield measure(family, bench.file(family), xmllint, "xmllint", limit)
    small = bench.file("lines", times=200 / bench.entries("lines"))
    yield measure("200 entries", small, [sys.executable, "-c", "pass"], "a bare start", 8.4)


ROWS = (
    command,
    python_checks,
    all_findings,
    scaling,
    robots,
    host_rules,
    many_host_rules,
    file_count,
    site_check,
    built_pages,
    comparison,
)
