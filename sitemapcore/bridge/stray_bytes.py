"""Lets a robots.txt be edited and saved without changing its bytes that are not UTF-8.

Crawlers pass over such bytes, as in a comment written in Latin-1. In the editor each is the private
character U+F700 plus its value. `web/src/files/stray-bytes.ts` turns them back in the same way.
"""

from sitemapcore.inputs.opening import robots_text
from sitemapcore.reading.source import unpack

_STAND_INS = {0xDC00 + byte: 0xF700 + byte for byte in range(0x80, 0x100)}


def with_stand_ins(name: str, content: bytes) -> str:
    """The text for the editor. Raises `Refusal` for a file that is not text."""
    text, (plain, _) = robots_text(name, content), unpack(content)
    if "\ufffd" not in text or not isinstance(plain, bytes):
        return text
    return plain.decode(errors="surrogateescape").translate(_STAND_INS)


def with_stray_bytes(text: str) -> bytes:
    """The bytes to save, in which each stand-in is its byte again."""
    # The first step replaces a half of a surrogate pair, which an edit can leave behind.
    whole = text.encode(errors="replace").decode()
    escapes = {stand_in: escape for escape, stand_in in _STAND_INS.items()}
    return whole.translate(escapes).encode(errors="surrogateescape")
