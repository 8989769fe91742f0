"""Prepares what `sitecustomize.py` reads. `preparing.ts` runs this in Pyodide."""

import _sre
import marshal
import re
from importlib import import_module
from pathlib import Path

LIBRARY = Path("/library")


def patterns(example):
    """The patterns that are compiled on the way to the example's verdict, ready for use."""
    import_module("micropip")
    session = import_module("sitemapcore.bridge").Session()
    session.open_text(1, "sitemap.xml", example)
    while session.work(1) < 1:
        pass
    used = [(pattern, int(flags)) for kind, pattern, flags in re._cache if kind is str]
    # From here on, compiling returns the arguments of `_sre.compile`, which can be stored.
    _sre.compile = lambda source, flags, code, *groups: (source, flags, [*map(int, code)], *groups)
    return marshal.dumps({key: re._compiler.compile(*key) for key in used})


def bundled(paths):
    """These files, with their modules in one bundle that has an index."""
    files, index, bundle = {}, {}, bytearray()
    for path in paths:
        content = (LIBRARY / path).read_bytes()
        # Python needs the codecs before it can read a bundle.
        if path.endswith(".pyc") and not path.startswith("encodings/"):
            name = path.removesuffix(".pyc").removesuffix("/__init__").replace("/", ".")
            index[name] = (path, len(content), len(bundle))
            bundle += content
        else:
            files[path] = content
    # A package without `__init__` is found by its folder, which a zip keeps only for a file in it.
    folders = {parent for path, *_ in index.values() for parent in Path(path).parents[:-1]}
    bare = [folder for folder in folders if not (LIBRARY / folder / "__init__.pyc").exists()]
    files |= {f"{folder}/.keep": b"" for folder in sorted(bare)}
    return files | {"modules.bundle": bytes(bundle), "modules.index": marshal.dumps(index)}
