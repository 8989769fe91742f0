"""What the page can do about a site as a whole: add unlisted pages, or drop a whole file."""

from collections.abc import Iterable, Iterator

from sitemapcore.bridge import protocol
from sitemapcore.engine.document import Document
from sitemapcore.engine.fileset import FileSet
from sitemapcore.engine.ledger import Group
from sitemapcore.engine.placing import PlacedFault
from sitemapcore.rules.pages.built_files import NOT_LISTED

_MOST_SHOWN = 100


def unlisted(files: FileSet, document: Document, placed: PlacedFault) -> protocol.Unlisted | None:
    """The pages that a finding is about, if it is about unlisted ones."""
    if placed.rule.id != NOT_LISTED.id or "folder" not in placed.params:
        return None
    folder = str(placed.params["folder"])
    addresses = unlisted_pages(files, folder)[document]
    return {"folder": folder, "count": len(addresses), "first": addresses[:_MOST_SHOWN]}


def unlisted_pages(
    files: FileSet, only_folder: str | None = None, only_address: str | None = None
) -> dict[Document, list[str]]:
    """By the file at which they are reported."""
    surveys = ((d, setting.survey) for d, setting in files.settings.items() if setting.survey)
    chosen = {
        document: [
            address
            for folder, pages in survey.unlisted.items()
            if only_folder in (None, folder)
            for address in pages.values()
            if only_address in (None, address)
        ]
        for document, survey in surveys
    }
    return {document: addresses for document, addresses in chosen.items() if addresses}


def count_unlisted(files: FileSet, group: Group) -> int:
    if group.rule != NOT_LISTED.id:
        return 0
    return sum(map(len, unlisted_pages(files).values()))


def emptied_by(files: FileSet, group: Group, among: Iterable[Document]) -> Iterator[Document]:
    """The files that could be dropped, since a group's removals would leave them no entry."""
    for document in among:
        ledger = files.ledgers[document]
        is_full = ledger.totals[group] >= document.entries > 0
        if is_full and not ledger.fixes[group, "removal"] and can_drop(files, document):
            first = next(ledger.rows(group))
            # The ledger offers no removal at all of an only entry, but it keeps the edit.
            is_removal = not (first.kind or document.flaw) and first.make_changes()
            if first.removes == "entry" or is_removal:
                yield document


def can_drop(files: FileSet, document: Document) -> bool:
    """Whether an index lists it, and lists other files too."""
    return document in files.listings.listed and files.listings.listed[document][0].entries > 1
