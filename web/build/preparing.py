"""Prepares what `sitecustomize.py` reads. `preparing.ts` runs this in Pyodide."""

import _sre
import marshal
import re
from importlib import import_module
from pathlib import Path

import _zstd

LIBRARY = Path("/library")
# At this level Zstandard writes a quarter less than gzip, which is all that every browser reads.
LEVEL = 19
# Python needs these before it can read a bundle.
BEFORE_BUNDLES = {"encodings/__init__.pyc", "encodings/aliases.pyc", "encodings/utf_8.pyc"}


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
    """These files, with their modules in one compressed bundle that has an index."""
    files, index, bundle = {}, {}, bytearray()
    for path in paths:
        content = (LIBRARY / path).read_bytes()
        if path.endswith(".pyc") and path not in BEFORE_BUNDLES:
            name = path.removesuffix(".pyc").removesuffix("/__init__").replace("/", ".")
            index[name] = (path, len(content), len(bundle))
            bundle += content
        else:
            files[path] = content
    # A package without `__init__` is found by its folder, which a zip keeps only for a file in it.
    folders = {parent for path, *_ in index.values() for parent in Path(path).parents[:-1]}
    bare = [folder for folder in folders if not (LIBRARY / folder / "__init__.pyc").exists()]
    files |= {f"{folder}/.keep": b"" for folder in sorted(bare)}
    packed = _zstd.ZstdCompressor(LEVEL).compress(bundle, _zstd.ZstdCompressor.FLUSH_FRAME)
    return files | {"modules.zst": packed, "modules.index": marshal.dumps(index)}
