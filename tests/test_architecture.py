"""The layers that docs/architecture.md describes, and the examples in the docs."""

import ast
import doctest
import shlex
import subprocess
import sys
import textwrap
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
PACKAGE = ROOT / "sitemapcore"
# From the bottom up.
LAYERS = [
    *("limits", "patterns", "findings", "syntax", "reading"),
    *("hosting", "rules.fields", "rules.structure", "rules.view", "rules.robots_file"),
    *("rules.across", "rules", "engine"),
    *("operations", "site", "wording", "reference", "report"),
    *("api", "bridge", "cli"),
]
MODULES = sorted(set(PACKAGE.rglob("*.py")) - set(PACKAGE.glob("__*.py")))


def layer(module):
    name = module.removeprefix("sitemapcore.") + "."
    return next(height for height, part in enumerate(LAYERS) if name.startswith(part + "."))


def imports(path):
    for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
        if isinstance(node, ast.ImportFrom):
            yield node.module
        elif isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)


def test_imports_point_downwards():
    upward = [
        (str(path), module)
        for path in MODULES
        for module in imports(path)
        if module.startswith("sitemapcore.")
        and layer(module) > layer(".".join(path.relative_to(ROOT).with_suffix("").parts))
    ]
    assert upward == []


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


def test_the_example_rule_works_with_and_without_its_sign():
    manual = (ROOT / "docs/architecture.md").read_text(encoding="utf-8")
    example = textwrap.dedent(manual.split("```python\n")[1].split("```")[0])
    # A rule cannot be taken back, so it gets a process of its own.
    command = [sys.executable, "-c", example + TRY_THE_RULE]
    assert subprocess.check_output(command, cwd=ROOT, text=True) == "['T', 'M']\n" * 2


@pytest.mark.parametrize("document", ["README.md", "docs/command-line.md"])
def test_the_console_example_runs(document):
    example = (
        (ROOT / document).read_text(encoding="utf-8").split("```console\n$ ")[1].split("```")[0]
    )
    command, _, shown = example.partition("\n")
    arguments = [sys.executable, "-m", *shlex.split(command)]
    run = subprocess.run(arguments, cwd=ROOT, capture_output=True, encoding="utf-8")
    assert shown and run.stdout.startswith(shown)
