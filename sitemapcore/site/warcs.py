"""Reads the responses in a WARC file, from start to end."""

import gzip
from collections.abc import Callable, Iterator
from typing import IO, Any
from urllib.parse import urljoin

from warcio.archiveiterator import ArchiveIterator
from warcio.exceptions import ArchiveLoadFailed

from sitemapcore.hosting.build import Response
from sitemapcore.limits import MAX_INPUT_BYTES, MAX_PAGE_BYTES
from sitemapcore.reading.source import GZIP_MARK
from sitemapcore.site.discovery import kind_of
from sitemapcore.site.members import Member, from_bytes
from sitemapcore.site.metering import Metered
from sitemapcore.syntax.head import says_noindex
from sitemapcore.syntax.urls import Url

# warcio takes quadratic time for a long line, so the headers of one record have a limit.
_MOST_HEADER_BYTES = 2**20
_READABLE_ENCODINGS = ("", "identity", "none", "utf-8", "gzip", "x-gzip", "deflate")
_REDIRECTS = (301, 302, 303, 307, 308)


def responses(file: IO[bytes], watch: Callable[[int], None]) -> Iterator[tuple[Response, Member]]:
    """Each with its content, named by its address. Raises ValueError if the file is damaged.

    `watch` is told how many bytes have been unpacked so far.
    """
    unpacked, end = 0, _MOST_HEADER_BYTES

    def meter(position: int) -> None:
        watch(position + unpacked)
        if position > end:
            raise ValueError("endless headers")

    stream = Metered(file, meter)
    records = ArchiveIterator(stream)
    # warcio would print a line that it does not expect, and that may hold a cookie.
    records.INC_RECORD = ""
    try:
        for record in records:
            end = stream.tell() + (record.length or 0) + _MOST_HEADER_BYTES
            found = _read(record) if record.rec_type == "response" and record.http_headers else None
            records.read_to_end()
            if records.err_count or record.length is None or record.raw_stream.limit:
                raise ValueError("a record has another length than it says")
            if found:
                unpacked += len(found[1].content())
                yield found
    except (ArchiveLoadFailed, AttributeError) as error:
        raise ValueError("not a record") from error


def _read(record: Any) -> tuple[Response, Member] | None:
    """None for a response that does not show what a crawler would get."""
    address = Url(record.rec_headers.get_header("WARC-Target-URI")).canonical.partition("#")[0]
    headers, code = record.http_headers, record.http_headers.get_statuscode()
    status = int(code) if code.isdecimal() else 0
    if not address or status < 200 or status in (206, 304):
        return None
    if status != 200:
        location = headers.get_header("Location", "") if status in _REDIRECTS else ""
        return Response(status, _target(address, location)), from_bytes(address, b"")
    encoding = headers.get_header("Content-Encoding", "").lower()
    body = record.content_stream()
    content = body.read(MAX_PAGE_BYTES)
    is_answer_to_head = not content and headers.get_header("Content-Length", "0") != "0"
    if is_answer_to_head or encoding not in _READABLE_ENCODINGS:
        return None
    is_listable = content.lstrip().startswith((b"<?xml", b"<rss", b"<feed", GZIP_MARK))
    if is_listable or kind_of(from_bytes(address, content)):
        content += body.read(MAX_INPUT_BYTES + 1 - len(content))
        # A crawler finds gzip in the bytes that arrive, whichever header comes with them.
        if "gzip" in encoding and (address.endswith(".gz") or content.startswith(GZIP_MARK)):
            content = gzip.compress(content, 1)
    directives = (value for name, value in headers.headers if name.lower() == "x-robots-tag")
    return Response(200, "", any(map(says_noindex, directives))), from_bytes(address, content)


def _target(address: str, location: str) -> str:
    try:
        return location and Url(urljoin(address, location)).canonical.partition("#")[0]
    except ValueError:
        return ""
