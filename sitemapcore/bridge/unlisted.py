"""The pages of a built site that no sitemap lists, which the page offers to add."""

from collections.abc import Sequence

from sitemapcore.bridge import protocol
from sitemapcore.bridge.numbering import numbered
from sitemapcore.engine.document import Document
from sitemapcore.engine.fileset import FileSet
from sitemapcore.report.problems import Row
from sitemapcore.rules.pages.built_files import NOT_LISTED

_MOST_SHOWN = 100


def add_unlisted(files: FileSet, group: protocol.Group, rows: Sequence[Row]) -> None:
    """Fills in the pages of a group that is about unlisted ones. It was made from `rows`."""
    if group["rule"] != NOT_LISTED.id:
        return
    group["unlisted"] = sum(map(len, unlisted_pages(files).values()))
    for shown, row in zip(group["rows"], rows, strict=True):
        if "folder" in row.placed.params:
            folder = str(row.placed.params["folder"])
            addresses = unlisted_pages(files, folder)[numbered(files, row.file)]
            shown["finding"]["unlisted"] = {
                "folder": folder,
                "count": len(addresses),
                "first": addresses[:_MOST_SHOWN],
            }


def unlisted_pages(
    files: FileSet, only_folder: str | None = None, only_address: str | None = None
) -> dict[Document, list[str]]:
    """The addresses of the unlisted pages, by the sitemap whose findings report them."""
    surveys = ((file, setting.survey) for file, setting in files.settings.items() if setting.survey)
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
