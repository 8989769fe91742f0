"""Compiles one module for the page. `precompile.ts` runs this in Pyodide."""

import ast
import marshal
from importlib.util import MAGIC_NUMBER

# After the magic number: a hash of the source that is never checked, since no source is carried.
HEADER = MAGIC_NUMBER + b"\1\0\0\0" + bytes(8)


def bytecode(name: str, source: str, optimize: int) -> bytes:
    tree = ast.parse(source, name)
    # Pyodide reads the annotations of its own functions.
    if not name.startswith(("pyodide/", "_pyodide/")):
        drop_annotations(tree)
    return HEADER + marshal.dumps(compile(tree, name, "exec", optimize=optimize))


def drop_annotations(tree: ast.Module) -> None:
    """Save a sixth of the bytecode. A decorated function keeps them, as they may be read."""
    for node in ast.walk(tree):
        if isinstance(node, ast.FunctionDef) and not node.decorator_list:
            node.returns = None
            for part in ast.walk(node.args):
                if isinstance(part, ast.arg):
                    part.annotation = None
