"""Reads the responses in a WARC file, from start to end."""

import gzip
import re
import zlib
from collections.abc import Callable, Iterator
from datetime import UTC, datetime
from typing import IO, Any, NamedTuple
from urllib.parse import urljoin

from warcio.archiveiterator import ArchiveIterator
from warcio.exceptions import ArchiveLoadFailed

from sitemapcore.inputs.metering import Metered
from sitemapcore.inputs.recordings import Exchange
from sitemapcore.limits import MAX_INPUT_BYTES
from sitemapcore.reading.source import GZIP_MARK
from sitemapcore.site.build import Response
from sitemapcore.site.headers import bears_on_indexing
from sitemapcore.values.urls import Url

# warcio takes quadratic time for a long line, so the headers of one record have a limit.
_MOST_HEADER_BYTES = 2**20
# One byte more than a sitemap may have is enough to refuse it.
_MOST_BODY_BYTES = MAX_INPUT_BYTES + 1
_READABLE_ENCODINGS = ("", "identity", "none", "utf-8", "gzip", "x-gzip", "deflate")
# The values of zlib's `wbits` for what may stand around a deflated stream.
_GZIP_FRAME = 16 + zlib.MAX_WBITS
_ZLIB_OR_GZIP_FRAME = 32 + zlib.MAX_WBITS
_NO_FRAME = -zlib.MAX_WBITS
_REDIRECTS = (301, 302, 303, 307, 308)
_CHUNK_SIZE = re.compile(rb"(?:\r?\n)?([0-9a-fA-F]{1,16})[ \t]*+(?:;[^\n]*+)?\r?\n")


class _Body(NamedTuple):
    content: bytes
    is_cut: bool = False


class _Request(NamedTuple):
    method: str
    time: float


def exchanges(file: IO[bytes], watch: Callable[[int], None]) -> Iterator[Exchange]:
    """The answers in a WARC file. It raises ValueError if the file is damaged.

    `watch` is told how many bytes have been unpacked so far.
    """
    # Reading past `end` means that the next record's headers are too long.
    unpacked, end = 0, _MOST_HEADER_BYTES

    def meter(position: int) -> None:
        watch(position + unpacked)
        if position > end:
            raise ValueError("endless headers")

    stream = Metered(file, meter)
    records, reader = ArchiveIterator(stream), _Reader()
    # warcio would print a line that it does not expect, and that may hold a cookie.
    records.INC_RECORD = ""
    try:
        for record in records:
            end = stream.tell() + (record.length or 0) + _MOST_HEADER_BYTES
            found = reader.read(record)
            records.read_to_end()
            if records.err_count or record.length is None or record.raw_stream.limit:
                raise ValueError("a record has another length than it says")
            if found:
                unpacked += len(found.content)
                yield found
    except (ArchiveLoadFailed, AttributeError) as error:
        raise ValueError("not a record") from error
    yield from reader.unanswered()


class _Reader:
    """Reads the records of one file in order, and pairs the responses with their requests."""

    def __init__(self) -> None:
        # The last request for each address.
        self._requests: dict[str, _Request] = {}
        self._answered: set[str] = set()

    def read(self, record: Any) -> Exchange | None:
        """The answer in a record, or None if the record holds none that a crawler would get."""
        if record.rec_type not in ("request", "response", "revisit") or not record.http_headers:
            return None
        address = _without_fragment(record.rec_headers.get_header("WARC-Target-URI"))
        if record.rec_type == "request":
            # warcio calls the first word of any first line its protocol.
            self._requests[address] = _Request(record.http_headers.protocol, _time(record))
            return None
        self._answered.add(address)
        method = self._requests[address].method if address in self._requests else ""
        is_usable = address and record.rec_type == "response" and method in ("GET", "")
        return _exchange(address, record, is_surely_get=bool(method)) if is_usable else None

    def unanswered(self) -> Iterator[Exchange]:
        """An answer that is cut short for each request that has no response.

        wget keeps only the request if the server falls silent or breaks off in a chunk.
        """
        for address, (method, time) in self._requests.items():
            if address and method == "GET" and address not in self._answered:
                yield Exchange(address, Response(0, is_cut=True, time=time))


def _exchange(address: str, record: Any, is_surely_get: bool) -> Exchange | None:
    """The answer in a response record, or None if it does not show what a crawler would get."""
    headers, code = record.http_headers, record.http_headers.get_statuscode()
    response = Response(int(code) if code.isdecimal() else 0, time=_time(record))
    if response.status < 200 or response.status in (206, 304):
        return None
    if response.status in _REDIRECTS:
        target = _target(address, headers.get_header("Location", ""))
        return Exchange(address, response._replace(target=target))
    encoding = headers.get_header("Content-Encoding", "").strip().lower()
    if encoding not in _READABLE_ENCODINGS:
        return None if response.is_success else Exchange(address, response)
    body = _as_sent(record)
    may_answer_head_request = body.is_cut and not body.content and not is_surely_get
    if response.is_success and may_answer_head_request:
        return None
    body = _decoded(body, encoding, address)
    if response.is_success:
        kept = (each for each in headers.headers if bears_on_indexing(*each))
        response = response._replace(headers=tuple(kept), is_cut=body.is_cut)
    media_type = headers.get_header("Content-Type", "").partition(";")[0].strip().lower()
    return Exchange(address, response, body.content, media_type)


def _as_sent(record: Any) -> _Body:
    """The body without the framing of HTTP, which also tells whether all of it came."""
    headers, raw = record.http_headers, record.raw_stream.read(2 * _MOST_BODY_BYTES)
    if "chunked" in headers.get_header("Transfer-Encoding", "").lower():
        content, is_cut = _unchunked(raw)
    else:
        length = headers.get_header("Content-Length", "").strip()
        content, is_cut = raw, length.isdecimal() and len(raw) < float(length)
    if len(content) >= _MOST_BODY_BYTES:
        return _Body(content[:_MOST_BODY_BYTES])
    return _Body(content, is_cut or bool(record.rec_headers.get_header("WARC-Truncated")))


def _unchunked(raw: bytes) -> _Body:
    """Joins the chunks of a body that was sent with `Transfer-Encoding: chunked`."""
    if raw and not _CHUNK_SIZE.match(raw):
        # Some programs join the chunks, and still record the header.
        return _Body(raw)
    content, at = bytearray(), 0
    while (line := _CHUNK_SIZE.match(raw, at)) and (size := int(line[1], 16)):
        at = min(line.end() + size, len(raw))
        content += raw[line.end() : at]
    # A whole body ends with a chunk of size 0.
    return _Body(bytes(content), is_cut=not line)


def _decoded(body: _Body, encoding: str, address: str) -> _Body:
    """Undoes a body's Content-Encoding.

    Some programs unpack the body and still record the header. Such a body stays as it is.
    """
    if not (body.content and encoding.endswith(("gzip", "deflate"))):
        return body
    # Servers send "deflate" in the frame of zlib, in that of gzip, or in none.
    frames = [_ZLIB_OR_GZIP_FRAME, _NO_FRAME] if encoding == "deflate" else [_GZIP_FRAME]
    for frame in frames:
        unpacker = zlib.decompressobj(frame)
        try:
            content = unpacker.decompress(body.content, _MOST_BODY_BYTES)
        except zlib.error:
            continue
        is_cut = body.is_cut or not (unpacker.eof or len(content) == _MOST_BODY_BYTES)
        # A gzipped sitemap is packed again, so that the check sees the bytes that a crawler gets.
        if "gzip" in encoding and (address.endswith(".gz") or content.startswith(GZIP_MARK)):
            content = gzip.compress(content, 1)
        return _Body(content, is_cut)
    return body


def _time(record: Any) -> float:
    """When a record was made, in seconds since 1970, or 0 if it does not say."""
    try:
        time = datetime.fromisoformat(record.rec_headers.get_header("WARC-Date", ""))
    except ValueError:
        return 0
    return time.replace(tzinfo=time.tzinfo or UTC).timestamp()


def _target(address: str, location: str) -> str:
    """Where a Location header leads from an address, or "" if it is empty or not valid."""
    try:
        return _without_fragment(urljoin(address, location)) if location else ""
    except ValueError:
        return ""


def _without_fragment(address: str) -> str:
    return Url(address).canonical.partition("#")[0]
