"""Reads the folder of a case as the intake would, and writes the recordings in it.

A file `NAME.warc.txt` stands for the recording `NAME.warc`. Each answer in it looks like this:

    GET https://example.com/tea/
    301 Moved Permanently
    Location: /green-tea/

    The body, if there is one.

Without a `Content-Type`, an answer is HTML. Its `Content-Length` is filled in unless it is given.
"""

import io
import re

from warcio.statusandheaders import StatusAndHeaders
from warcio.warcwriter import WARCWriter

from sitemapcore.inputs.members import Folder, from_bytes, link


def inputs(folder, links):
    """Each recording is given by itself, as a user names it, and the other files as one folder."""
    members = [link(name) for name in links]
    for path in sorted(path for path in folder.rglob("*") if path.is_file()):
        name = path.relative_to(folder).as_posix()
        if name.endswith(".warc.txt"):
            yield from_bytes(name.removesuffix(".txt"), recording(answers(path.read_text("utf-8"))))
        else:
            members.append(from_bytes(name, path.read_bytes()))
    if members:
        yield Folder("", members)


def answers(text):
    for written in re.split(r"^GET ", text, flags=re.MULTILINE)[1:]:
        head, _, body = written.partition("\n\n")
        url, status, *headers = head.splitlines()
        yield {
            "url": url,
            "status": int(status.split()[0]),
            "headers": dict(header.split(": ", 1) for header in headers),
            "body": body.strip(),
        }


def recording(answers):
    file = io.BytesIO()
    writer = WARCWriter(file, gzip=False)
    for answer in answers:
        body = answer.get("body", "").encode()
        usual = {"Content-Type": "text/html", "Content-Length": str(len(body))}
        headers = [
            (name, str(value)) for name, value in (usual | answer.get("headers", {})).items()
        ]
        record = writer.create_warc_record(
            answer["url"],
            "response",
            io.BytesIO(body),
            warc_headers_dict={"WARC-Date": answer.get("date", "2026-12-01T10:00:00Z")},
            http_headers=StatusAndHeaders(f"{answer.get('status', 200)} X", headers, "HTTP/1.1"),
        )
        writer.write_record(record)
    return file.getvalue()
