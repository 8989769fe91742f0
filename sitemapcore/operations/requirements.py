"""Checks that refuse an operation on files for which it would go wrong."""

from typing import TYPE_CHECKING

from sitemapcore.engine.completeness import is_incomplete
from sitemapcore.engine.document import Document
from sitemapcore.engine.fileset import FileSet
from sitemapcore.engine.ledger import Ledger
from sitemapcore.findings import ERROR
from sitemapcore.refusal import Refusal

if TYPE_CHECKING:
    from sitemapcore.site.site import Site


def require_decoded(document: Document) -> None:
    """Refuses a file whose text is not a true copy of its bytes."""
    if document.flaw:
        raise Refusal("undecodable")


def require_readable(files: FileSet) -> None:
    """Refuses sitemaps whose list of addresses would be incomplete. They must have been read."""
    for document in files.documents.values():
        # A text sitemap has no end tag, so only the recording shows that it was cut short.
        response = files.build.final_response(document.name) if files.build else None
        if response and response.is_rushed:
            raise Refusal("partly-recorded", file=document.name)
        if is_incomplete(document):
            was_read = not (document.stopped or document.flaw)
            raise Refusal("incomplete" if was_read else "unreadable", file=document.name)


def require_deployable(site: "Site") -> None:
    """Refuses a site whose host would refuse its settings, since its redirects are then unknown."""
    for host in site.hosts:
        for file in host.refused:
            line, column = file.place_of(min(flaw.offset for flaw in file.flaws))
            raise Refusal("host-file", host=host.label, file=file.name, line=line, column=column)


def require_well_formed(document: Document, ledger: Ledger) -> None:
    """Refuses a file that has an error of XML, or could not be read to its end."""
    require_decoded(document)
    errors = [group.rule for group in ledger.counts if group.severity == ERROR]
    # A finding about the server's answer may stand in for one about the markup.
    in_blocks = (found.rule for block in document.blocks for found in block.faults)
    errors += [rule.id for rule in in_blocks if rule.severity == ERROR]
    if document.stopped or any(rule.startswith("xml-") for rule in errors):
        raise Refusal("malformed")
