"""The files that the page offers to save: reports, and the parts of a split as a zip."""

import gzip
import io
import re
import stat
import time
from collections.abc import Callable, Iterable, Iterator, Mapping
from datetime import date
from itertools import chain, count
from pathlib import PurePosixPath
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile, ZipInfo

from sitemapcore.bridge import protocol
from sitemapcore.bridge.addresses import ALL, AddressTab
from sitemapcore.bridge.comparing import Comparing
from sitemapcore.bridge.numbering import numbered
from sitemapcore.bridge.refusing import refused
from sitemapcore.bridge.stray_bytes import with_stray_bytes
from sitemapcore.engine.document import Document
from sitemapcore.engine.fileset import FileSet
from sitemapcore.engine.storage import Change, applied
from sitemapcore.operations.entry_edits import relisting
from sitemapcore.operations.requirements import require_decoded, require_readable
from sitemapcore.operations.split import split
from sitemapcore.refusal import Refusal
from sitemapcore.report.client.summary import site_name
from sitemapcore.report.diff.table import changes_csv
from sitemapcore.report.formats import formatted_report, report_without_sitemap
from sitemapcore.report.ignoring import Ignoring
from sitemapcore.report.page_list import pages_csv
from sitemapcore.report.recording import pages_to_record
from sitemapcore.report.splitting import about_split
from sitemapcore.site.build import NO_BUILD, folder_of_file
from sitemapcore.wording.catalogue import Catalogue, catalogue

# A web server runs as another user, and has to be able to read what is unpacked.
_MODE = stat.S_IFREG | 0o644
_ENDINGS = re.compile(r"(?i)(?:\.(?:xml|txt))?(?:\.gz)?$")
_UNSAFE = re.compile(r"[^\w.-]+")
# Where a comma marks decimals, spreadsheets expect a semicolon between cells.
_DELIMITERS = {"en": ",", "tr": ";", "da": ";"}


def export(
    files: FileSet,
    request: protocol.Export,
    address_tab: Callable[[], AddressTab],
    comparing: Callable[[protocol.ChangesQuery], Comparing],
) -> protocol.Outcome:
    """Makes the file that the user has asked to save, or says why it cannot be made."""
    words = catalogue(request["language"])
    delimiter = _DELIMITERS[words.language]
    try:
        if request["type"] == "split":
            return _split(files, request, words)
        if request["type"] == "files":
            return {"bytes": _zipped(_members(files, request["files"]), ZIP_DEFLATED)}
        if request["type"] in ("notListed", "addresses"):
            require_readable(files)
        if request["type"] == "pages":
            lines = (f"{address}\n" for address in pages_to_record(files))
            return {"bytes": _encoded(lines), "name": "pages.txt"}
        if request["type"] == "notListed":
            return {"bytes": _encoded(address_tab().not_listed(request["text"]))}
        if request["type"] == "changes":
            return _of_comparison(comparing(request["query"]), request, words)
        if request["type"] == "addresses":
            pages = address_tab().select(request["query"] or ALL).pages()
            return {"bytes": _encoded(pages_csv(pages, delimiter))}
        return _report(_without(files, request.get("leftOut", [])), request, comparing, words)
    except Refusal as refusal:
        return refused(refusal, words)


def _of_comparison(
    comparing: Comparing, request: protocol.ChangesExport, words: Catalogue
) -> protocol.Download:
    if request["format"] == "redirects":
        return comparing.redirects(words)
    if request["format"] == "unknown":
        return comparing.unknown()
    changes = comparing.chosen(request["query"])
    return {"bytes": _encoded(changes_csv(changes, _DELIMITERS[words.language]))}


def _without(files: FileSet, left_out: list[int]) -> FileSet:
    """The files, checked as if those with these numbers were not open."""
    if not left_out:
        return files
    rest = files.copy()
    for file in left_out:
        rest.close(file)
    rest.work()
    return rest


def _report(
    files: FileSet,
    request: protocol.ReportExport,
    comparing: Callable[[protocol.ChangesQuery], Comparing],
    words: Catalogue,
) -> protocol.Download:
    format, comparison = request["type"], None
    download = protocol.Download(bytes=b"")
    if format == "html":
        parts = _UNSAFE.sub("-", site_name(files)), words.say("client.file-name"), str(date.today())
        download["name"] = "-".join(part for part in parts if part) + ".html"
    if request.get("withoutSitemap"):
        return download | {"bytes": _encoded(report_without_sitemap(files.build, format, words))}
    try:
        if query := request.get("comparison"):
            comparison = comparing(query).comparison
    except Refusal as refusal:
        # A sitemap that cannot be read cannot be compared, and needs its report all the more.
        download["note"] = words.say(refusal.key, refusal.params)
    shown, delimiter = Ignoring().remaining(files), _DELIMITERS[words.language]
    report = formatted_report(files, format, words, shown, delimiter, comparison)
    return download | {"bytes": _encoded(report)}


def _encoded(parts: Iterable[str]) -> bytes:
    """Encodes part by part, since one wide character would double the size of a joined text."""
    content = io.BytesIO()
    content.writelines(map(str.encode, parts))
    return content.getvalue()


def _members(
    files: FileSet, chosen: Iterable[tuple[int, bool]], edits: Mapping[Document, list[Change]] = {}
) -> Iterator[tuple[str, bytes]]:
    """The name and content of each file for a zip. `chosen` has numbers, and whether to gzip."""
    for file, is_packed in chosen:
        document = numbered(files, file)
        require_decoded(document)
        text, is_robots = applied(document.text, edits.get(document, [])), document.role == "robots"
        content = with_stray_bytes(text) if is_robots else text.encode(errors="replace")
        yield document.name, gzip.compress(content, 6) if is_packed else content
        if twin := _twin(files, document.name):
            yield twin, content if is_packed else gzip.compress(content, 6)


def _twin(files: FileSet, name: str) -> str | None:
    """The name of the file's copy with or without gzip, if the folder has one that is not open."""
    twin = name.removesuffix(".gz") if name.endswith(".gz") else f"{name}.gz"
    if twin not in (files.build or NO_BUILD):
        return None
    return None if any(other.name == twin for other in files.documents.values()) else twin


def _path(name: str) -> PurePosixPath:
    """The name as a path that cannot lead out of the folder where the zip is unpacked."""
    parts = (part for part in re.split(r"^https?:|[/\\]", name) if part.strip(". "))
    return PurePosixPath(*(re.sub(r"^([A-Za-z]):", r"\1", part) for part in parts))


def _split(files: FileSet, request: protocol.SplitExport, words: Catalogue) -> protocol.Download:
    """A zip of a file's parts.

    If an index lists the file, the zip holds the whole site, with the parts in the file's place.
    """
    document, packed = files.documents[request["file"]], request["gzip"]
    is_child, stem = document in files.listings.listed, _free_stem(files, document)
    ledger, setting = files.ledgers[document], files.settings[document]
    result = split(
        document, ledger, request["baseUrl"], packed, stem, has_index=not is_child, setting=setting
    )
    members: Iterable[tuple[str, bytes]] = result.files.items()
    if is_child:
        edits = dict(relisting(files, {document: result.addresses}))
        parts = [(folder_of_file(document.name) + name, content) for name, content in members]
        members = chain(_members(files, request["files"], edits), parts)
    content = _zipped(members, ZIP_STORED if packed and not is_child else ZIP_DEFLATED)
    notes = about_split(result, words, document.name if is_child else "")
    return {"bytes": content, "note": " ".join(notes)}


def _free_stem(files: FileSet, document: Document) -> str:
    """The stem for the parts' names, lengthened until none clashes with a known or listed file."""
    taken = [other.name for other in files.documents.values() if other is not document]
    taken += [address for setting in files.settings.values() for address in setting.children]
    taken += [
        *files.listings.announced,
        *(files.build or NO_BUILD).files_in(folder_of_file(document.name)),
    ]
    names = "".join(f"/{name}" for name in taken).lower()
    stem = _UNSAFE.sub("-", _ENDINGS.sub("", _path(document.name).name)).strip("-.") or "sitemap"
    while re.search(rf"/{re.escape(stem.lower())}-(?:\d+|index(?:-\d+)?)\.", names):
        stem += "-part"
    return stem


def _zipped(members: Iterable[tuple[str, bytes]], method: int) -> bytes:
    archive, taken = io.BytesIO(), set[str]()
    with ZipFile(archive, "w") as zipped:
        for name, content in members:
            path = _path(name)
            # Files of one name can be open together, and neither may overwrite the other.
            renamed = (path.with_stem(f"{path.stem} ({number})") for number in count(2))
            free = next(str(each) for each in chain([path], renamed) if str(each) not in taken)
            taken.add(free)
            member = ZipInfo(free, time.localtime()[:6])
            member.external_attr = _MODE << 16
            zipped.writestr(member, content, method, compresslevel=1)
    return archive.getvalue()
