"""The page carries only some of Python's library. Nothing that the core can need is missing."""

import ast
import base64
import gzip
import io
import marshal
import re
import subprocess
import zipfile
from pathlib import Path

import pytest

import build

# What Python's compiled parts import when they first need it.
UNSEEN_IMPORTS = r"""
import copy, datetime, decimal, email.utils, gzip, io, json, re, traceback, warnings, zipfile

assert datetime.datetime.strptime("2024 May", "%Y %b").month == 5
assert email.utils.parsedate_to_datetime("Wed, 01 May 2024 10:00:00 GMT").hour == 10
assert (10**60_000 // 10**30_000).bit_length() == 99_658
assert decimal.Decimal("0.5") < 1
assert copy.deepcopy(re.compile("a")).sub(r"\g<0>b", "a") == "ab"
assert gzip.decompress(gzip.compress(b"a")) == b"a"
with zipfile.ZipFile(io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
    archive.writestr("å.xml", "a")
    assert archive.read("å.xml") == b"a"
with warnings.catch_warnings(record=True) as seen:
    warnings.warn("careful")
assert "careful" in warnings.formatwarning(seen[0].message, UserWarning, "a.py", 1)
for slip in (lambda: json.loads("{"), lambda: json.laods, lambda: compile("a b", "", "exec")):
    try:
        slip()
    except Exception as error:
        assert type(error).__name__ in "".join(traceback.format_exception(error))
for codec in "idna punycode utf-8-sig utf-16 utf-32 cp437 cp1254 koi8-r sjis gbk big5".split():
    assert "abc".encode(codec).decode(codec) == "abc"
"""


@pytest.fixture(scope="module")
def library(built_page, tmp_path_factory):
    """A folder with the page's library and its wheel, unpacked."""
    folder = tmp_path_factory.mktemp("library")
    html = built_page.read_text("utf-8")

    def payload_file(name):
        text = "".join(re.findall(f'data-payload="{re.escape(name)}"[^>]*>([^<]*)', html))
        return gzip.decompress(base64.a85decode(text.replace("~", "<")))

    (folder / "python_stdlib.zip").write_bytes(payload_file("python_stdlib.zip"))
    for part, name in {"library": "library.zip", "core": build.WHEEL.name}.items():
        zipfile.ZipFile(io.BytesIO(payload_file(name))).extractall(folder / part)
    return folder


def run_on(library, code):
    command = ["node", Path(__file__).with_name("library.mjs"), library]
    done = subprocess.run(command, input=code, capture_output=True, encoding="utf-8")
    assert done.returncode == 0, done.stderr[-2000:]


def carried(folder):
    """The path of each module in the folder's bundle, by its name."""
    index = marshal.loads((folder / "modules.index").read_bytes())
    return {name: Path(path) for name, (path, *_) in index.items()}


def test_every_import_statement_of_the_core_works(library):
    sources = [build.ROOT / path.with_suffix(".py") for path in carried(library / "core").values()]
    trees = [ast.parse(source.read_text("utf-8")) for source in sources]
    nodes = [node for tree in trees for node in ast.walk(tree)]
    statements = {ast.unparse(n) for n in nodes if isinstance(n, ast.Import | ast.ImportFrom)}
    assert {"import csv", "from zipfile import ZipFile"} <= statements
    run_on(library, "\n".join(sorted(s for s in statements if "__future__" not in s)))


def test_every_module_that_is_carried_can_be_imported(library):
    names = [*carried(library / "library"), *carried(library / "core")]
    wanted = [name for name in names if "windows" not in name]
    assert len(wanted) > 300
    run_on(library, f"for name in {wanted}: __import__(name)")


def test_a_pattern_compiled_by_the_build_is_what_python_would_make(library):
    code = """
import sitecustomize
from re import _compiler, _parser

known = sitecustomize.load("/library/patterns.marshal")
assert len(known) > 50
for pattern, flags in known:
    parsed = _parser.parse(pattern, flags)
    anew, ready = _compiler.compile(parsed, flags), _compiler.compile(pattern, flags)
    assert known[pattern, flags][2] == _compiler._code(parsed, flags)
    assert (ready.flags, ready.groupindex) == (anew.flags, anew.groupindex)
    assert (ready.pattern, ready.groups) == (pattern, anew.groups)
"""
    run_on(library, code)


def test_what_is_imported_without_a_statement_is_there(library):
    run_on(library, UNSEEN_IMPORTS)
