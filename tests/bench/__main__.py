"""Measure the built page beside libxml2, and print a Markdown table."""

import argparse
import os
import platform
import tempfile
from pathlib import Path

from tests.bench.bench import Bench
from tests.bench.families import FAMILIES
from tests.bench.rows import ROWS
from tests.chromium import launched_chromium


def figure(number):
    return f"{number:,.0f}" if number >= 100 else f"{number:.3g}"


def cells(row):
    ratio = row.base and row.value / row.base
    return [
        row.what,
        f"{figure(row.value)} {row.unit}",
        f"{ratio:.2f} × {row.yardstick}" if row.base else "",
        f"{row.limit:g}" if row.limit else "",
        ("yes" if ratio <= row.limit else "**no**") if row.limit else "",
    ]


def print_line(texts):
    print(f"| {' | '.join(texts)} |", flush=True)


def main():
    parser = argparse.ArgumentParser(
        prog="build.py bench",
        description=__doc__,
        epilog=f"Rows: {', '.join(ROWS)}. Families: {', '.join(FAMILIES)}.",
    )
    parser.add_argument("names", nargs="*", metavar="NAME", help="only these rows or families")
    parser.add_argument("--quick", action="store_true", help="fewer runs, so rougher figures")
    arguments = parser.parse_intermixed_args()
    if unknown := set(arguments.names) - {*ROWS, *FAMILIES}:
        parser.error(f"no such row or family: {', '.join(sorted(unknown))}")

    def chosen(names):
        return [name for name in names if name in arguments.names] or list(names)

    with launched_chromium() as browser, tempfile.TemporaryDirectory() as folder:
        machine = f"{os.cpu_count()} {platform.machine()} cores"
        print(f"\nChromium {browser.version}, Python {platform.python_version()}, {machine}\n")
        print_line(["What", "Measured", "Ratio", "At most", "Met"])
        print_line(["---", "--:", "---", "--:", "---"])
        bench = Bench(browser, Path(folder), chosen(FAMILIES), arguments.quick)
        for name in chosen(ROWS):
            for row in ROWS[name](bench):
                print_line(cells(row))


main()
