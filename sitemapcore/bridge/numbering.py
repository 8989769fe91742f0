"""The page knows each open file by a number, whether it is a sitemap or a robots.txt."""

from typing import cast

from sitemapcore.engine.document import Document
from sitemapcore.engine.fileset import FileSet


def numbered(files: FileSet, file: int) -> Document:
    return files.documents.get(file) or files.robots[file]


def by_number(files: FileSet) -> dict[int, Document]:
    """All open files, the sitemaps first. The robots.txt in the options has no number."""
    everything = files.documents | files.robots
    everything.pop(None, None)
    return cast(dict[int, Document], everything)
