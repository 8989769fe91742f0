"""From a file's bytes to its text."""

import zlib
from typing import NamedTuple

from sitemapcore.findings import TOP, Fault
from sitemapcore.limits import MAX_INPUT_BYTES
from sitemapcore.reading import faults

GZIP_MARK = b"\x1f\x8b"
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
    """The text of a file or a paste, with the faults that were met in unpacking and decoding it."""

    text: str
    # Why the text is not a true copy of the bytes. Such a text is never edited or written.
    flaw: Fault | None = None
    # How many bytes the file has. It is set only with a flaw, when the text cannot tell.
    size: int = 0
    # A fault of compression that left the text intact. Saving the text as a new file mends it.
    packing: Fault | None = None


def byte_length(text: str) -> int:
    return len(text) if text.isascii() else len(text.encode(errors="surrogatepass"))


def load(data: str | bytes, name: str = "") -> Source:
    if isinstance(data, str):
        return Source(data)
    content, packing = unpack(data, name)
    if isinstance(content, Fault):
        return Source("", content)
    return decode(content)._replace(packing=packing)


def unpack(data: bytes, name: str = "") -> tuple[bytes | Fault, Fault | None]:
    """The uncompressed content, and a fault of its packing that does the content no harm."""
    packing = None
    if len(data) <= MAX_INPUT_BYTES and data.startswith(GZIP_MARK):
        try:
            data, packing = _gunzipped(data)
        except (OSError, EOFError, zlib.error):
            return faults.DAMAGED_GZIP.at(TOP), None
        if data.startswith(GZIP_MARK):
            return faults.PACKED_TWICE.at(TOP), None
    elif data and name.lower().endswith(".gz"):
        packing = faults.NOT_PACKED.at(TOP)
    if len(data) > MAX_INPUT_BYTES:
        return faults.REFUSED_SIZE.at(TOP), None
    for signature, format in _ARCHIVES.items():
        if data.startswith(signature):
            return faults.OTHER_ARCHIVE.at(TOP, format=format), None
    return data, packing


def _gunzipped(data: bytes) -> tuple[bytes, Fault | None]:
    """Unpacks gzip, and stops as soon as the content is too large."""
    import gzip
    import io

    packed, content = gzip.GzipFile(fileobj=io.BytesIO(data)), io.BytesIO()
    try:
        while content.tell() <= MAX_INPUT_BYTES and (part := packed.read1(2**20)):
            content.write(part)
    except gzip.BadGzipFile as error:
        # A wrong checksum and trailing data raise the same error, and differ only in its text.
        if not str(error).startswith("Not a gzipped file"):
            raise
        return content.getvalue(), faults.AFTER_GZIP.at(TOP)
    return content.getvalue(), None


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
