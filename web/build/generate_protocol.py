"""Prints `web/src/protocol.ts`: the types of `sitemapcore/bridge/protocol.py` as TypeScript.

It translates the source, since the types at run time have lost their comments and alias names.
"""

import ast
import json
import subprocess
import sys
from collections.abc import Iterable, Iterator
from itertools import takewhile
from pathlib import Path

from sitemapcore.hosts import HOSTS

WEB = Path(__file__).resolve().parents[1]
HEADER = """\
// Generated from sitemapcore/bridge/protocol.py and session.py. Edit those, and then run:
//   python3 web/build/generate_protocol.py > web/src/protocol.ts
// Every offset counts UTF-16 code units, as the editor does.
"""
QUERIES_COMMENT = "The questions that `Session.ask` answers. They wait for the check to finish."
SCALARS = {"int": "number", "str": "string", "bool": "boolean", "bytes": "Uint8Array"}
GENERICS = {"list": "{}[]", "tuple": "[{}]", "dict": "Record<{}>"}


class Module:
    """The source of a Python module."""

    def __init__(self, name: str) -> None:
        path = WEB.parent / name.replace(".", "/")
        file = path / "__init__.py" if path.is_dir() else path.with_suffix(".py")
        source = file.read_text(encoding="utf-8")
        self.lines = source.splitlines()
        self.body = ast.parse(source).body

    def comment_above(self, node: ast.stmt) -> str:
        upwards = (line.strip() for line in reversed(self.lines[: node.lineno - 1]))
        comment = list(takewhile(lambda line: line.startswith("#"), upwards))
        return "\n".join(line.removeprefix("# ") for line in reversed(comment))


def typescript(annotation: ast.expr) -> str:
    match annotation:
        case ast.Constant(value):
            return json.dumps(value)
        case ast.Name(name) | ast.Attribute(attr=name):
            return SCALARS.get(name, name)
        case ast.BinOp(left, ast.BitOr(), right):
            return f"{typescript(left)} | {typescript(right)}"
        case ast.Subscript(ast.Name("Literal"), ast.Tuple(values)):
            return " | ".join(map(typescript, values))
        case ast.Subscript(ast.Name("Literal"), value):
            return typescript(value)
        case ast.Subscript(ast.Name(generic), ast.Tuple(arguments)):
            return GENERICS[generic].format(", ".join(map(typescript, arguments)))
        case ast.Subscript(ast.Name(generic), argument):
            # Biome drops the parentheses where they are not needed.
            return GENERICS[generic].format(f"({typescript(argument)})")
    raise ValueError(f"no TypeScript for {ast.unparse(annotation)}")


def documented(comment: str | None, code: str) -> str:
    if not comment:
        return code
    if "\n" not in comment:
        return f"/** {comment} */\n{code}"
    return "\n".join(["/**", *(f" * {line}" for line in comment.splitlines()), " */", code])


def field(name: str, annotation: ast.expr) -> str:
    match annotation:
        case ast.Subscript(ast.Name("NotRequired"), inner):
            return f"{name}?: {typescript(inner)};"
    return f"{name}: {typescript(annotation)};"


def interface(name: str, fields: Iterable[str], bases: Iterable[ast.expr] = ()) -> str:
    parents = ", ".join(base for base in map(typescript, bases) if base != "TypedDict")
    heading = f"{name} extends {parents}" if parents else name
    return "\n".join([f"export interface {heading} {{", *fields, "}"])


def declarations(module: Module, statements: Iterable[ast.stmt]) -> Iterator[str]:
    """The TypeScript of each type that these statements of the module define."""
    for node in statements:
        match node:
            case ast.AnnAssign(ast.Name(name), ast.Name("TypeAlias"), ast.expr() as value):
                alias = f"export type {name} = {typescript(value)};"
                yield documented(module.comment_above(node), alias)
            case ast.ClassDef(name, bases):
                fields = (
                    documented(module.comment_above(f), field(ast.unparse(f.target), f.annotation))
                    for f in node.body
                    if isinstance(f, ast.AnnAssign)
                )
                yield documented(ast.get_docstring(node), interface(name, fields, bases))
            # A type with a field named `from` cannot be written as a class.
            case ast.Assign([ast.Name(name)], ast.Call(args=[_, ast.Dict(keys, values)])):
                names = (ast.literal_eval(key) for key in keys if key)
                code = interface(name, map(field, names, values))
                yield documented(module.comment_above(node), code)


def imported_aliases(module: Module) -> Iterator[str]:
    """The TypeScript of the type aliases that the module imports from the rest of the package."""
    for node in module.body:
        if isinstance(node, ast.ImportFrom) and node.module and node.module != "typing":
            source, names = Module(node.module), {alias.name for alias in node.names}
            aliases = [
                statement
                for statement in source.body
                if isinstance(statement, ast.AnnAssign) and ast.unparse(statement.target) in names
            ]
            yield from declarations(source, aliases)


def queries(session: Module) -> Iterator[str]:
    """A field for each method whose only parameter is `question`."""
    methods = (m for node in session.body if isinstance(node, ast.ClassDef) for m in node.body)
    for method in methods:
        match method:
            case ast.FunctionDef(
                args=ast.arguments(args=[_, ast.arg("question", ast.expr() as question)]),
                returns=ast.expr() as answer,
            ):
                types = f"ask: {typescript(question)}; answer: {typescript(answer)}"
                yield documented(ast.get_docstring(method), f"{method.name}: {{ {types} }};")


def generate() -> bytes:
    protocol, session = Module("sitemapcore.bridge.protocol"), Module("sitemapcore.bridge.session")
    labels = {name: host.label for name, host in HOSTS.items()}
    parts = [
        HEADER,
        *imported_aliases(protocol),
        *declarations(protocol, protocol.body),
        documented("The label of each host.", f"export const HOSTS = {json.dumps(labels)};"),
        documented(QUERIES_COMMENT, interface("Queries", queries(session))),
    ]
    biome = WEB / "node_modules/.bin/biome", "format", "--stdin-file-path=src/protocol.ts"
    return subprocess.check_output(biome, input="\n\n".join(parts).encode(), cwd=WEB)


if __name__ == "__main__":
    sys.stdout.buffer.write(generate())
