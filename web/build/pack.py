"""Turns a file of the page's payload into the text that `src/runtime/unpacking.ts` reads."""

import base64
import sys

import deflate

# From this level on, libdeflate writes 5% less than zlib can. The higher ones add only time.
LEVEL = 10


def as_text(data: bytes | bytearray) -> str:
    """Ascii85 in groups of equal length, and with `~` for the `<` that could end an element."""
    return base64.a85encode(data).decode().replace("z", "!!!!!").replace("<", "~")


def pack(content: bytes) -> str:
    return as_text(deflate.gzip_compress(content, LEVEL))


if __name__ == "__main__":
    sys.stdout.write(pack(sys.stdin.buffer.read()))
