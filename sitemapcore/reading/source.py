"""From a file's bytes to its text."""

import zlib
from typing import NamedTuple

from sitemapcore.findings import TOP, Fault
from sitemapcore.limits import MAX_INPUT_BYTES
from sitemapcore.reading import faults

_GZIP = b"\x1f\x8b"
_ARCHIVES = {
    b"PK\x03\x04": "zip",
    b"BZh": "bzip2",
    b"\xfd7zXZ": "xz",
    b"7z\xbc\xaf": "7z",
    b"Rar!\x1a": "RAR",
    b"\x28\xb5\x2f\xfd": "Zstandard",
}
_WIDE_MARKS = (b"\xff\xfe", b"\xfe\xff", b"\0\0\xfe\xff")


class Source(NamedTuple):
    text: str
    # Why the text is not a true copy of the bytes. Such a text is never edited or written.
    flaw: Fault | None = None
    # The size of those bytes.
    size: int = 0


def byte_length(text: str) -> int:
    return len(text) if text.isascii() else len(text.encode(errors="surrogatepass"))


def load(data: str | bytes) -> Source:
    if isinstance(data, str):
        return Source(data)
    content = unpack(data)
    return Source("", content) if isinstance(content, Fault) else decode(content)


def unpack(data: bytes) -> bytes | Fault:
    """The uncompressed content. Unpacking stops as soon as it is too large."""
    if len(data) <= MAX_INPUT_BYTES and data.startswith(_GZIP):
        import gzip
        import io

        try:
            data = gzip.GzipFile(fileobj=io.BytesIO(data)).read(MAX_INPUT_BYTES + 1)
        except (OSError, EOFError, zlib.error):
            return faults.DAMAGED_GZIP.at(TOP)
        if data.startswith(_GZIP):
            return faults.PACKED_TWICE.at(TOP)
    if len(data) > MAX_INPUT_BYTES:
        return faults.REFUSED_SIZE.at(TOP)
    for signature, name in _ARCHIVES.items():
        if data.startswith(signature):
            return faults.OTHER_ARCHIVE.at(TOP, format=name)
    return data


def decode(content: bytes) -> Source:
    # Without its mark, UTF-16 passes for UTF-8 with a NUL beside each letter.
    if content.startswith(_WIDE_MARKS) or content[:8].count(0) >= 4:
        return Source(content.decode(errors="replace"), faults.WIDE_ENCODING.at(TOP), len(content))
    try:
        return Source(content.decode())
    except UnicodeDecodeError as error:
        place = len(content[: error.start].decode())
        flaw = faults.NOT_UTF8.at((place, place + 1), byte=f"0x{content[error.start]:02X}")
        return Source(content.decode(errors="replace"), flaw, len(content))
