"""Build, serve, test and benchmark sitemapcore. Needs Python 3.11+ and Node 20+, nothing else.

Every command does the set-up that it still needs, into folders that git ignores.
"""

import argparse
import contextlib
import functools
import hashlib
import http.server
import os
import shutil
import subprocess
import sys
import threading
import tomllib
import venv
import webbrowser
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

ROOT = Path(__file__).resolve().parent
WEB = ROOT / "web"
DIST = ROOT / "dist"
CACHE = ROOT / ".cache"
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
PIP = (PYTHON, "-m", "pip", "--quiet", "--disable-pip-version-check")
PYPROJECT = ROOT / "pyproject.toml"
SETTINGS = tomllib.loads(PYPROJECT.read_text("utf-8"))
PAGE = DIST / "index.html"
WHEEL = DIST / f"sitemapcore-{SETTINGS['project']['version']}-py3-none-any.whl"
PAGE_WHEELS = CACHE / "wheels"
PAGE_SOURCES = ("build", "examples", "locales", "src")
BUILT_FROM = CACHE / "built-from"

# One process for each core. A file's tests stay together and in order, since they may share a tab.
IN_PARALLEL = ("-n", "auto", "--maxprocesses", "4", "--dist", "loadfile", "--no-loadscope-reorder")
PYTEST = (PYTHON, "-m", "pytest", *IN_PARALLEL)
NOT_QUICK = {
    "the page and the wheel": (
        "browser",
        "test_licences.py",
        "test_packaging.py",
        "test_page_library.py",
        "test_protocol.py",
    ),
    "random input": ("judges", "properties", "test_indent.py", "test_robots_matching.py"),
    "huge input and failing disks": ("test_cli_mishaps.py", "test_hostile.py", "test_split.py"),
}

BROWSER_SETTING = "SITEMAPCORE_CHROMIUM"
BROWSER_NAMES = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome")


def run(*command: str | Path, cwd: Path = ROOT) -> None:
    program = shutil.which(command[0]) or sys.exit(f"{command[0]} is needed but was not found.")
    subprocess.run([program, *command[1:]], cwd=cwd, check=True)


def run_npm_tool(*command: str | Path) -> None:
    run(WEB / "node_modules/.bin" / command[0], *command[1:], cwd=WEB)


def fill_once(folder: Path, recipe: Path, fill: Callable[[], None]) -> None:
    """Call `fill`, unless it has already filled the folder from this version of the recipe."""
    stamp = folder / ".stamp"
    digest = hashlib.sha256(recipe.read_bytes()).hexdigest()
    if not stamp.exists() or stamp.read_text() != digest:
        print(f"Setting up {folder.relative_to(ROOT)}", flush=True)
        fill()
        stamp.write_text(digest)


def install_python_tools() -> None:
    if not PYTHON.exists():
        venv.create(VENV, with_pip=True, symlinks=os.name != "nt")
    run(*PIP, "install", "--editable", ".[dev]")


def need_npm_packages(folder: Path) -> None:
    command = ("npm", "ci", "--ignore-scripts", "--no-audit", "--no-fund")
    install = functools.partial(run, *command, cwd=folder)
    fill_once(folder / "node_modules", folder / "package-lock.json", install)


def download_page_wheels() -> None:
    page = SETTINGS["tool"]["sitemapcore"]
    shutil.rmtree(PAGE_WHEELS, ignore_errors=True)
    target = ("--python-version", page["python"], "--only-binary", ":all:", "--no-deps")
    run(*PIP, "download", *target, "--dest", PAGE_WHEELS, *page["wheels"])


def set_up() -> None:
    fill_once(VENV, PYPROJECT, install_python_tools)
    fill_once(PAGE_WHEELS, PYPROJECT, download_page_wheels)
    need_npm_packages(WEB)


def find_chromium() -> str | None:
    """The browser of the tests and the benchmark. None means the one that Playwright has."""
    found = filter(None, map(shutil.which, BROWSER_NAMES))
    return os.environ.get(BROWSER_SETTING) or next(found, None)


def can_install_debian_packages() -> bool:
    return shutil.which("apt-get") is not None and os.geteuid() == 0


def install_debian_packages(*packages: str) -> None:
    print(f"Installing Debian's {', '.join(packages)}", flush=True)
    os.environ["DEBIAN_FRONTEND"] = "noninteractive"
    run("apt-get", "update", "-qq")
    run("apt-get", "install", "-qq", "--no-install-recommends", *packages)


def need_programs(packages: dict[str, str]) -> None:
    """Make sure of some programs, given with the Debian package of each."""
    missing = [package for program, package in packages.items() if not shutil.which(program)]
    if missing and not can_install_debian_packages():
        sys.exit(f"Please install what Debian calls {', '.join(missing)}.")
    if missing:
        install_debian_packages(*missing)


def need_chromium() -> None:
    if find_chromium():
        return
    print(f"No Chrome or Chromium is on PATH or named by {BROWSER_SETTING}.", flush=True)
    if can_install_debian_packages():
        install_debian_packages("chromium")
    else:
        print("Using Playwright's Chromium, which is downloaded if need be.", flush=True)
        run(PYTHON, "-m", "playwright", "install", "chromium")


def build() -> None:
    """Write dist/index.html and the wheel."""
    set_up()
    sources = digest_of_sources()
    BUILT_FROM.unlink(missing_ok=True)
    # The page's build calls this Python to pack the payload.
    os.environ["PYTHON"] = str(PYTHON)
    run(PYTHON, "-m", "hatchling", "build", "--target", "wheel", "--directory", DIST)
    run_npm_tool("tsx", "build/page.ts", PAGE, WHEEL, *sorted(PAGE_WHEELS.glob("*.whl")))
    BUILT_FROM.write_text(sources)
    print(f"{PAGE.relative_to(ROOT)}: {PAGE.stat().st_size / 1e6:.2f} MB", flush=True)


def digest_of_sources() -> str:
    """Changes whenever the page or the wheel would come out differently."""
    folders = [ROOT / "sitemapcore", *(WEB / name for name in PAGE_SOURCES)]
    paths = [*(path for folder in folders for path in folder.rglob("*")), *WEB.glob("*")]
    digest = hashlib.sha256()
    for path in sorted([*paths, PYPROJECT, ROOT / "README.md", ROOT / "LICENSE", Path(__file__)]):
        if path.is_file() and path.suffix != ".pyc":
            digest.update(f"{path.relative_to(ROOT)}\0".encode() + path.read_bytes())
    return digest.hexdigest()


def build_if_stale() -> None:
    """Build, unless `dist/` was built from the sources as they are now."""
    is_built = all(path.exists() for path in (PAGE, WHEEL, BUILT_FROM))
    if not is_built or BUILT_FROM.read_text() != digest_of_sources():
        build()


def serve() -> None:
    """Build, serve on loopback and open the browser."""
    build()
    handler = functools.partial(http.server.SimpleHTTPRequestHandler, directory=DIST)
    with http.server.ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        address = f"http://127.0.0.1:{server.server_port}/"
        print(f"Serving {address} (Ctrl-C stops)", flush=True)
        # A browser in the terminal does not return, and would wait for a server that waits for it.
        threading.Thread(target=webbrowser.open, args=[address], daemon=True).start()
        with contextlib.suppress(KeyboardInterrupt):
            server.serve_forever()


def check_python() -> None:
    run(PYTHON, "-m", "ruff", "check")
    run(PYTHON, "-m", "ruff", "format", "--check")
    run(PYTHON, "-m", "mypy")


def check_web() -> None:
    run_npm_tool("biome", "ci", "--error-on-warnings")
    run_npm_tool("tsc")


def quick(*pytest_arguments: str) -> None:
    """Lint and check the Python, and run its fast tests. No browser, and no build of the page."""
    set_up()
    check_python()
    ignored = [f"--ignore=tests/{path}" for paths in NOT_QUICK.values() for path in paths]
    print("Left to `python3 build.py test`: Biome, tsc, and the tests of")
    for subject, paths in NOT_QUICK.items():
        print(f"  {subject} ({', '.join(paths)})", flush=True)
    run(*PYTEST, "--quiet", *ignored, *pytest_arguments)


def test(*pytest_arguments: str) -> None:
    """Lint, check types, and run all unit and browser tests."""
    set_up()
    need_chromium()
    need_programs({"curl": "curl", "wget": "wget"})
    # The page is built here, or else each of pytest's processes would build it.
    with ThreadPoolExecutor() as pool:
        for step in [pool.submit(step) for step in (build_if_stale, check_python, check_web)]:
            step.result()
    run(*PYTEST, *pytest_arguments)


def smoke(*pytest_arguments: str) -> None:
    """Try the page in Firefox and WebKit."""
    set_up()
    need_programs(
        {"firefox-esr": "firefox-esr", "WebKitWebDriver": "webkit2gtk-driver", "Xvfb": "xvfb"}
    )
    tests = "tests/browser/test_other_browsers.py"
    run(PYTHON, "-m", "pytest", tests, "-m", "smoke", "--capture=no", *pytest_arguments)


def judge(*arguments: str) -> None:
    """Compare what we say hosts answer with wrangler, nginx, and Netlify's and Vercel's code."""
    fill_once(VENV, PYPROJECT, install_python_tools)
    need_npm_packages(ROOT / "tests/judges/hosts")
    need_programs({"nginx": "nginx-light"})
    run(PYTHON, "-m", "tests.judges.hosts", *arguments)


def bench(*arguments: str) -> None:
    """Measure the page beside libxml2; `bench --help` lists the rows and families."""
    build()
    need_chromium()
    need_programs({"xmllint": "libxml2-utils"})
    run(PYTHON, "-m", "tests.bench", *arguments)


def main() -> None:
    commands: dict[str, Callable[..., None]] = {
        command.__name__: command for command in (build, serve, quick, test, smoke, judge, bench)
    }
    parser = argparse.ArgumentParser(
        description=__doc__,
        epilog="\n".join(f"  {name:6} {command.__doc__}" for name, command in commands.items()),
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    parser.add_argument("command", nargs="?", default="build", choices=commands)
    parser.add_argument("rest", nargs=argparse.REMAINDER, help="for pytest, judge or bench")
    arguments = parser.parse_args()
    if arguments.rest and arguments.command in ("build", "serve"):
        parser.error(f"{arguments.command} takes no arguments")
    try:
        commands[arguments.command](*arguments.rest)
    except subprocess.CalledProcessError as failure:
        sys.exit(f"Failed: {' '.join(map(str, failure.cmd))}")


if __name__ == "__main__":
    main()
