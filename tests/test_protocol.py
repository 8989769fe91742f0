"""`sitemapcore/bridge/protocol.py` and `web/src/protocol.ts` describe the same data."""

import json
import re
import subprocess
import types
import typing
from typing import Literal, NotRequired, get_args, get_origin, get_type_hints, is_typeddict

import pytest

import build
from sitemapcore.bridge import Session, protocol

PAGE_SIDE = (build.WEB / "src/protocol.ts").read_text(encoding="utf-8")
SIMPLE = {
    int: "number",
    str: "string",
    bool: "boolean",
    bytes: "Uint8Array",
    types.NoneType: "null",
}
# True only of identical types: a field that is optional, nullable or missing on one side fails it.
SAME = """type Same<A, B> =
  (<T>() => T extends A ? 1 : 2) extends <T>() => T extends B ? 1 : 2 ? true : false;"""


def typescript(hint):
    """A Python type, written out in full as TypeScript."""
    origin, arguments = get_origin(hint), get_args(hint)
    if is_typeddict(hint):
        fields = [
            f"{name}?: {typescript(*get_args(own))}"
            if get_origin(own) is NotRequired
            else f"{name}: {typescript(own)}"
            for name, own in get_type_hints(hint, include_extras=True).items()
        ]
        return f"{{ {'; '.join(fields)} }}"
    if origin is None:
        return SIMPLE[hint]
    if origin is Literal:
        return " | ".join(map(json.dumps, arguments))
    parts = [typescript(argument) for argument in arguments]
    if origin in (typing.Union, types.UnionType):
        return " | ".join(parts)
    return {list: "Array<{}>", tuple: "[{}]", dict: "Record<{}>"}[origin].format(", ".join(parts))


def queries():
    """The methods that `Session.ask` leads to."""
    found = {}
    for name, method in vars(Session).items():
        if "question" in getattr(method, "__annotations__", ()):
            hints = get_type_hints(method)
            query = {"ask": hints["question"], "answer": hints["return"]}
            found[name] = typing.TypedDict(name, query)
    return typing.TypedDict("Queries", found)


def differences(page_side, folder):
    """The names of the page's types that the compiler does not find equal to Python's."""
    python_side = {**vars(protocol), "Queries": queries()}
    names = re.findall(r"^export (?:type|interface) (\w+)", page_side, re.MULTILINE)
    claims = [
        f"true satisfies Same<import('./page').{name}, {typescript(python_side[name])}>;"
        for name in names
    ]
    (folder / "page.ts").write_text(page_side, encoding="utf-8")
    (folder / "claims.ts").write_text("\n".join([*claims, SAME]), encoding="utf-8")
    build.set_up()
    command = [build.WEB / "node_modules/.bin/tsc", "--strict", "--noEmit", "claims.ts"]
    run = subprocess.run(command, cwd=folder, capture_output=True, text=True)
    lines = re.findall(r"^claims\.ts\((\d+),", run.stdout, re.MULTILINE)
    assert bool(lines) == bool(run.returncode), run.stdout + run.stderr
    return {names[int(line) - 1] for line in lines}


def test_both_sides_have_the_same_types(tmp_path):
    assert differences(PAGE_SIDE, tmp_path) == set()


@pytest.mark.parametrize(
    ("written", "drifted", "name"),
    [
        ("  splittable: boolean;", "", "FileSummary"),
        ("urlProblem: string | null", "urlProblem: string", "Results"),
        ("note?: string", "note: string", "Outcome"),
        (' | "removal"', "", "Queries"),
        ('"accept"', '"adopt"', "Command"),
    ],
)
def test_a_drift_is_noticed(tmp_path, written, drifted, name):
    assert name in differences(PAGE_SIDE.replace(written, drifted), tmp_path)
