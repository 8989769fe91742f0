"""The files that the page offers to save: reports, and the parts of a split as a zip."""

import io
import stat
import time
from collections.abc import Iterable, Iterator, Mapping
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile, ZipInfo

from sitemapcore.bridge import protocol
from sitemapcore.engine.fileset import FileSet
from sitemapcore.operations.refusal import Refusal, require_decoded
from sitemapcore.operations.split import split
from sitemapcore.report import tables
from sitemapcore.report.catalogue import Catalogue, catalogue
from sitemapcore.report.model import Report, report, robots_report

# A web server runs as another user, and has to be able to read what is unpacked.
_MODE = stat.S_IFREG | 0o644


def export(files: FileSet, request: protocol.Export) -> protocol.Outcome:
    words = catalogue(request["language"])
    try:
        if request["type"] == "split":
            return _split(files, request)
        return {"bytes": "".join(_table(files, request, words)).encode()}
    except Refusal as refusal:
        return {"refused": words.say(refusal.key, refusal.params)}


def _table(files: FileSet, request: protocol.ReportExport, words: Catalogue) -> Iterable[str]:
    match request["type"]:
        case "addresses":
            document = files.documents[request["file"]]
            require_decoded(document)
            return tables.addresses_csv(document)
        case "markdown":
            return tables.as_markdown(_reports(files, words, tables.EXAMPLES), words)
        case "json":
            return tables.as_json(_reports(files, words))
        case "csv":
            return tables.as_csv(_reports(files, words))


def _reports(files: FileSet, words: Catalogue, per_rule: int | None = None) -> Iterator[Report]:
    for document in files.documents.values():
        yield report(files, document, words, per_rule)
    if files.options.robots.strip():
        yield robots_report(files, "robots.txt", words)


def _split(files: FileSet, request: protocol.SplitExport) -> protocol.Download:
    document = files.documents[request["file"]]
    parts = split(document, files.ledgers[document], request["baseUrl"], request["gzip"])
    return {"bytes": _zipped(parts, ZIP_STORED if request["gzip"] else ZIP_DEFLATED)}


def _zipped(members: Mapping[str, bytes], method: int) -> bytes:
    archive = io.BytesIO()
    with ZipFile(archive, "w") as zipped:
        for name, content in members.items():
            member = ZipInfo(name, time.localtime()[:6])
            member.external_attr = _MODE << 16
            zipped.writestr(member, content, method, compresslevel=1)
    return archive.getvalue()
