"""What a file must be for an operation to be carried out on it."""

from sitemapcore.engine.completeness import is_incomplete
from sitemapcore.engine.document import Document
from sitemapcore.engine.ledger import Ledger
from sitemapcore.findings import ERROR
from sitemapcore.refusal import Refusal


def require_decoded(document: Document) -> None:
    if document.flaw:
        raise Refusal("undecodable")


def require_readable(document: Document) -> None:
    """Refuses a file whose list of addresses would be incomplete."""
    if is_incomplete(document):
        was_read = not (document.stopped or document.flaw)
        raise Refusal("incomplete" if was_read else "unreadable", file=document.name)


def require_well_formed(document: Document, ledger: Ledger) -> None:
    require_decoded(document)
    errors = [group.rule for group in ledger.counts if group.severity == ERROR]
    # A finding about the server's answer may stand in for one about the markup.
    in_blocks = (found.rule for block in document.blocks for found in block.faults)
    errors += [rule.id for rule in in_blocks if rule.severity == ERROR]
    if document.stopped or any(rule.startswith("xml-") for rule in errors):
        raise Refusal("malformed")
