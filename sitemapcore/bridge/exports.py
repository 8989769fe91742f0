"""The files that the page offers to save: reports, and the parts of a split as a zip."""

import io
import re
import stat
import time
from collections.abc import Iterable, Iterator, Mapping
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile, ZipInfo

from sitemapcore.bridge import protocol
from sitemapcore.engine.document import Document
from sitemapcore.engine.fileset import FileSet
from sitemapcore.operations.refusal import Refusal, require_decoded
from sitemapcore.operations.split import split
from sitemapcore.report import tables
from sitemapcore.report.catalogue import Catalogue, catalogue
from sitemapcore.report.results import Report, report, robots_report, streamed

# A web server runs as another user, and has to be able to read what is unpacked.
_MODE = stat.S_IFREG | 0o644
_ENDINGS = re.compile(r"(?i)(?:\.(?:xml|txt))?(?:\.gz)?$")
_UNSAFE = re.compile(r"[^\w.-]+")


def export(files: FileSet, request: protocol.Export) -> protocol.Outcome:
    words = catalogue(request["language"])
    try:
        if request["type"] == "split":
            return _split(files, request, words)
        return {"bytes": _encoded(_table(files, request, words))}
    except Refusal as refusal:
        return {"refused": words.say(refusal.key, refusal.params)}


def _encoded(parts: Iterable[str]) -> bytes:
    """Part by part, since one wide character would double the size of a joined text."""
    content = io.BytesIO()
    content.writelines(map(str.encode, parts))
    return content.getvalue()


def _table(files: FileSet, request: protocol.ReportExport, words: Catalogue) -> Iterable[str]:
    match request["type"]:
        case "addresses":
            document = files.documents[request["file"]]
            require_decoded(document)
            return tables.addresses_csv(document)
        case "markdown":
            return tables.as_markdown(_summaries(files, words), words)
        case "json":
            return tables.as_json(streamed(files, words, _robots_name(files)))
        case "csv":
            return tables.as_csv(streamed(files, words, _robots_name(files)))


def _robots_name(files: FileSet) -> str:
    return "robots.txt" if files.options.robots.strip() else ""


def _summaries(files: FileSet, words: Catalogue) -> Iterator[Report]:
    for document in files.documents.values():
        yield report(files, document, words, tables.EXAMPLES)
    if name := _robots_name(files):
        yield robots_report(files, name, words)


def _split(files: FileSet, request: protocol.SplitExport, words: Catalogue) -> protocol.Download:
    document, packed = files.documents[request["file"]], request["gzip"]
    stem = _free_stem(files, document)
    parts, folder, outside = split(
        document, files.ledgers[document], request["baseUrl"], packed, stem
    )
    download: protocol.Download = {"bytes": _zipped(parts, ZIP_STORED if packed else ZIP_DEFLATED)}
    if outside:
        download["note"] = words.say("report.out-of-scope", count=outside, folder=folder)
    return download


def _free_stem(files: FileSet, document: Document) -> str:
    """The file's own, unless its parts could then overwrite a file that is open or listed."""
    taken = [own.name for own in files.documents.values() if own is not document]
    taken += [address for own in files.settings.values() for address in own.children]
    names = "".join(f"/{name}" for name in taken).lower()
    stem = _UNSAFE.sub("-", _ENDINGS.sub("", document.name)).strip("-.") or "sitemap"
    while re.search(rf"/{re.escape(stem.lower())}-(?:\d+|index(?:-\d+)?)\.", names):
        stem += "-part"
    return stem


def _zipped(members: Mapping[str, bytes], method: int) -> bytes:
    archive = io.BytesIO()
    with ZipFile(archive, "w") as zipped:
        for name, content in members.items():
            member = ZipInfo(name, time.localtime()[:6])
            member.external_attr = _MODE << 16
            zipped.writestr(member, content, method, compresslevel=1)
    return archive.getvalue()
