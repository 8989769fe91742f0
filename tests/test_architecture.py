"""The layers that docs/architecture.md describes, and the examples in the docs."""

import ast
import doctest
import json
import os
import re
import shlex
import shutil
import subprocess
import sys
import textwrap
from itertools import chain
from pathlib import Path

import pytest

from tests.test_bridge import VIEW

ROOT = Path(__file__).parents[1]
PACKAGE = ROOT / "sitemapcore"
MODULES = sorted(
    set(PACKAGE.rglob("*.py")) - {*PACKAGE.glob("__*.py"), PACKAGE / "rules/__init__.py"}
)
DIAGRAM = (ROOT / "docs/architecture.md").read_text("utf-8").split("\nsitemapcore/\n")[1]
# From the top down, each with the star that says that it is only for whole sites.
PARTS = {
    name.replace("/", "."): star
    for name, star in re.findall(r"(?m)^  ([\w/]+?)(?:/|\.py) +(\*?)", DIAGRAM.split("\nweb/")[0])
}


def part_of(module):
    return next(part for part in PARTS if f"{module}.".startswith(f"sitemapcore.{part}."))


def depth(module):
    return list(PARTS).index(part_of(module))


def imports(path):
    """Those in functions too, but not those that only the type checker sees."""
    statements = ast.parse(path.read_text(encoding="utf-8")).body
    run = (s for s in statements if not ast.unparse(s).startswith("if TYPE_CHECKING"))
    for node in chain.from_iterable(map(ast.walk, run)):
        if isinstance(node, ast.ImportFrom):
            yield from (f"{node.module}.{alias.name}" for alias in node.names)
        elif isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)


def test_imports_point_downwards():
    upward = [
        (str(path), module)
        for path in MODULES
        for module in imports(path)
        if module.startswith("sitemapcore.")
        and module != "sitemapcore.__version__"
        and depth(module) < depth(".".join(path.relative_to(ROOT).with_suffix("").parts))
    ]
    assert upward == []


LIST_THE_MODULES = """
print(*(name for name in sys.modules if name.startswith("sitemapcore")), file=sys.stderr)
"""
COMMAND = """
from sitemapcore.cli import main
main(["check", *sys.argv[1:]])
"""
PYTHON = """
from sitemapcore import Finding, Report, check
check(open(sys.argv[1], "rb").read(), url="https://example.com/sitemap.xml")
"""
PAGE = """
from sitemapcore.bridge import Session
session = Session()
session.open_text(0, "sitemap.xml", open(sys.argv[1], encoding="utf-8").read())
session.work(60)
session.results(sys.argv[2])
"""
# How each door checks one file, and how many modules it may load for that.
DOORS = {
    "command": (COMMAND, [], 120),
    "command, JSON": (COMMAND, ["--format", "json", "--url", "https://example.com/"], 120),
    "Python": (PYTHON, [], 120),
    "page": (PAGE, [json.dumps(VIEW | {"visible": [[0, 999]], "overview": True})], 125),
}


@pytest.mark.parametrize("example", ["passing.xml", "mistakes.xml", "index.xml", "video.xml"])
@pytest.mark.parametrize("door", DOORS)
def test_one_file_loads_none_of_the_code_for_sites(example, door):
    script, arguments, most = DOORS[door]
    program = f"import sys{script}{LIST_THE_MODULES}"
    command = [sys.executable, "-c", program, f"web/examples/{example}", *arguments]
    loaded = subprocess.run(command, cwd=ROOT, capture_output=True, text=True).stderr.split()
    parts = {part_of(name) for name in set(loaded) - {"sitemapcore", "sitemapcore.rules"}}
    assert "engine" in parts
    assert [part for part in parts if PARTS[part]] == []
    assert len(loaded) <= most


@pytest.mark.parametrize(
    ("libraries", "users"),
    [
        (("defusedxml", "xml", "pyexpat"), {"judge.py"}),
        (("socket", "http", "urllib.request", "subprocess", "js", "pyodide"), set()),
    ],
)
def test_who_may_use_a_library(libraries, users):
    def uses(path):
        return any(
            f"{module}.".startswith(f"{name}.") for module in imports(path) for name in libraries
        )

    assert {path.name for path in MODULES if uses(path)} == users


@pytest.mark.parametrize("document", ["docs/python.md", "docs/architecture.md"])
def test_the_python_examples_run(document):
    outcome = doctest.testfile(str(ROOT / document), module_relative=False, encoding="utf-8")
    assert outcome.attempted and not outcome.failed


TRY_THE_RULE = """
from tests.samples import all_faults, checked_set, url, urlset
text = urlset(*map(url, ["/tea", "/Tea", "/caf%C3%A9", "/caf%C3%A9/Menu", "/a?B"]))
for shortcuts in (True, False):
    [ledger] = checked_set({"sitemap.xml": text}, shortcuts).ledgers.values()
    print([fault.params["found"] for fault in all_faults(ledger)])
"""


def recipe(heading):
    """The blocks of Python under a heading of the manual."""
    manual = (ROOT / "docs/architecture.md").read_text(encoding="utf-8")
    section = manual.split(f"\n## {heading}\n")[1].split("\n## ")[0]
    return [textwrap.dedent(block.split("```")[0]) for block in section.split("```python\n")[1:]]


def test_the_example_rule_works_with_and_without_its_sign():
    [example] = recipe("Adding a rule")
    # A rule cannot be taken back, so it gets a process of its own.
    command = [sys.executable, "-c", example + TRY_THE_RULE]
    assert subprocess.check_output(command, cwd=ROOT, text=True) == "['T', 'M']\n" * 2


TRY_THE_RULE_ABOUT_PAGES = """
from sitemapcore.engine.fileset import Options
from sitemapcore.inputs.opening import open_site
from tests.samples import all_faults, url, urlset
tags = {"a": "index", "b": "NoFollow", "c": "noindex, nofollow"}
site = {f"{n}.html": f'<title>Tea</title><meta name="robots" content="{tags[n]}">' for n in tags}
site["sitemap.xml"] = urlset(*(url(f"/{name}") for name in site))
[ledger] = open_site({name: site[name].encode() for name in site}, Options()).ledgers.values()
print([(fault.rule.id, fault.params["page"]) for fault in all_faults(ledger)])
"""


def test_the_example_rule_about_pages_needs_one_field_and_one_function(tmp_path):
    field, rule = recipe("Adding a rule about pages")
    package = shutil.copytree(PACKAGE, tmp_path / "sitemapcore")
    [head], [rules] = package.rglob("head.py"), package.rglob("built_files.py")
    first_method = "    def resolved("
    added = textwrap.indent(field, "    ") + first_method
    head.write_text(head.read_text("utf-8").replace(first_method, added), "utf-8")
    rules.write_text(rules.read_text("utf-8") + rule, "utf-8")
    # The changed copy lies in the working folder, so it is the one that is imported.
    command = [sys.executable, "-c", TRY_THE_RULE_ABOUT_PAGES]
    settings = os.environ | {"PYTHONPATH": str(ROOT)}
    output = subprocess.check_output(command, cwd=tmp_path, env=settings, text=True)
    assert output == "[('page-nofollow', 'b.html'), ('page-noindex', 'c.html')]\n"


@pytest.mark.parametrize("document", ["README.md", "docs/command-line.md"])
def test_the_console_example_runs(document):
    example = (
        (ROOT / document).read_text(encoding="utf-8").split("```console\n$ ")[1].split("```")[0]
    )
    command, _, shown = example.partition("\n")
    arguments = [sys.executable, "-m", *shlex.split(command)]
    run = subprocess.run(arguments, cwd=ROOT, capture_output=True, encoding="utf-8")
    assert shown and run.stdout.startswith(shown)
