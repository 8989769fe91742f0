"""Goes through the page's start, and keeps the patterns that it compiles. Runs in Pyodide."""

import _sre
import marshal
import re
from importlib import import_module

from sitemapcore.bridge import Session


def rehearse(example: str) -> bytes:
    import_module("micropip")
    session = Session()
    session.open_text(1, "sitemap.xml", example)
    while session.work(1) < 1:
        pass
    used = [(pattern, int(flags)) for kind, pattern, flags in re._cache if kind is str]
    # From here on, compiling gives what the engine would make the pattern from.
    _sre.compile = lambda source, flags, code, *groups: (source, flags, [*map(int, code)], *groups)
    return marshal.dumps({key: re._compiler.compile(*key) for key in used})
