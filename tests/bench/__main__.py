"""Measure the built page and the command line beside libxml2, and print a Markdown table."""

import argparse
import os
import platform
import tempfile
from contextlib import ExitStack
from pathlib import Path

from tests.bench import growth_rows, page_rows, python_rows
from tests.bench.bench import Bench
from tests.bench.families import FAMILIES

GROUPS = {"python": python_rows.ROWS, "growth": growth_rows.ROWS, "page": page_rows.ROWS}
ROWS = {rows.__name__.replace("_", "-"): rows for group in GROUPS.values() for rows in group}


def figure(number):
    return f"{number:,.0f}" if number >= 100 else f"{number:.3g}"


def cells(row):
    return [
        row.what,
        f"{figure(row.value)} {row.unit}",
        f"{row.ratio:.2f} × {row.yardstick}",
        f"{row.limit:g}",
        "yes" if row.ratio <= row.limit else "**no**",
    ]


def print_line(texts):
    print(f"| {' | '.join(texts)} |", flush=True)


def parse():
    parser = argparse.ArgumentParser(
        prog="build.py bench",
        description=__doc__,
        epilog=f"Rows: {', '.join([*GROUPS, *ROWS])}. Families: {', '.join(FAMILIES)}.",
    )
    parser.add_argument("names", nargs="*", metavar="NAME", help="only these rows or families")
    parser.add_argument("--all", action="store_true", help="each family, not only the worst")
    parser.add_argument("--quick", action="store_true", help="fewer runs, so rougher figures")
    parser.add_argument(
        "--scale", type=float, default=1, help="0.1 makes the files a tenth the size"
    )
    arguments = parser.parse_intermixed_args()
    if unknown := set(arguments.names) - {*GROUPS, *ROWS, *FAMILIES}:
        parser.error(f"no such row or family: {', '.join(sorted(unknown))}")
    return arguments


def main():
    arguments = parse()
    names = arguments.names
    grouped = [rows for name in names for rows in GROUPS.get(name, ())]
    chosen = [rows for name, rows in ROWS.items() if name in names or rows in grouped]
    with tempfile.TemporaryDirectory() as folder, ExitStack() as stack:
        families = [name for name in FAMILIES if name in names] or list(FAMILIES)
        runs = 1 if arguments.quick else 3
        bench = Bench(stack, Path(folder), families, runs, arguments.scale, arguments.all)
        print_line(["What", "Measured", "Ratio", "At most", "Met"])
        print_line(["---", "--:", "---", "--:", "---"])
        for rows in chosen or ROWS.values():
            for row in rows(bench):
                print_line(cells(row))
        print(f"\nPython {platform.python_version()}, {os.cpu_count()} {platform.machine()} cores")
        if "peer_ms" in vars(bench):
            print(f"Chromium {bench.browser.version}, P = {figure(bench.peer_ms)} ms")


main()
