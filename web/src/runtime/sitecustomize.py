"""Python runs this first. It shortens the start with what `build/preparing.py` has prepared."""

import _sre
import gc
import marshal
import os
import site
import sys
from _frozen_importlib_external import SourcelessFileLoader, spec_from_file_location

import _zstd

LIBRARY = "/library"
INSTALLED = site.getsitepackages()[0]


def read(path):
    with open(path, "rb") as file:  # noqa: PTH123
        return file.read()


def load(path):
    return marshal.loads(read(path))


def open_bundle(folder):
    """Unpack the folder's modules into a file, where they take none of Python's memory."""
    bundle = os.open(f"{folder}/modules.bundle", os.O_RDWR | os.O_CREAT)
    os.write(bundle, _zstd.ZstdDecompressor().decompress(read(f"{folder}/modules.zst")))
    return bundle


class Bundled(SourcelessFileLoader):
    """An importer that reads modules from one bundle, which is faster than hundreds of files."""

    bundles = {}  # noqa: RUF012

    @classmethod
    def find_spec(cls, name, *_):
        # The core's bundle is in its wheel, which micropip has installed.
        is_core = name.partition(".")[0] == "sitemapcore"
        folder = INSTALLED if is_core else LIBRARY
        if folder not in cls.bundles:
            cls.bundles[folder] = open_bundle(folder), load(f"{folder}/modules.index")
        bundle, index = cls.bundles[folder]
        if name not in index:
            return None
        path, *size_and_offset = index[name]
        loader = cls(name, f"{folder}/{path}")
        loader.place = (bundle, *size_and_offset)
        return spec_from_file_location(name, loader.path, loader=loader)

    def get_data(self, path):
        return os.pread(*self.place) if path == self.path else super().get_data(path)


def use_compiled_patterns():
    """Use the patterns that the build has compiled, since `re` compiles them slowly."""
    from re import _compiler

    compiled, compile_anew = load(f"{LIBRARY}/patterns.marshal"), _compiler.compile

    def compile_pattern(pattern, flags=0):
        known = compiled.get((pattern, flags)) if isinstance(pattern, str) else None
        return _sre.compile(*known) if known else compile_anew(pattern, flags)

    _compiler.compile = compile_pattern


# Nearly all objects made during the start stay alive, so frequent collections would only slow it.
gc.set_threshold(100_000)
sys.meta_path.insert(0, Bundled)
use_compiled_patterns()
