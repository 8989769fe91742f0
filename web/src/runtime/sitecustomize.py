"""Python runs this first. It spares the start work that is needless, or that the build has done."""

import _sre
import gc
import marshal
from re import _compiler

# What the start makes is kept, so looking for cycles often is waste.
gc.set_threshold(100_000)

# Python compiles patterns in Python, which took a tenth of its start. See `build/rehearsal.py`.
with open("/library/patterns.marshal", "rb") as file:  # noqa: PTH123
    COMPILED = marshal.loads(file.read())


def compile_pattern(pattern, flags=0, compile_anew=_compiler.compile):
    known = COMPILED.get((pattern, flags)) if isinstance(pattern, str) else None
    return _sre.compile(*known) if known else compile_anew(pattern, flags)


_compiler.compile = compile_pattern
