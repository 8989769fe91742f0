"""The buttons that fix many findings at once, and the files that a removal would leave empty."""

from collections.abc import Iterator

from sitemapcore.bridge import protocol
from sitemapcore.bridge.numbering import numbered
from sitemapcore.engine.document import Document
from sitemapcore.engine.fileset import FileSet
from sitemapcore.engine.ledger import Group, Ledger
from sitemapcore.findings import FIX_KINDS
from sitemapcore.report.problems import Problems, Row


def of_group(files: FileSet, listed: Problems[Ledger], group: Group) -> list[protocol.BulkFix]:
    """The buttons in a group's heading.

    Suggestions and removals need the user's judgement, so no button applies those of two causes.
    """
    has_one_cause = len(listed.causes(group)) == 1
    buttons = _buttons(files, listed, group, None)
    return [button for button in buttons if has_one_cause or button["kind"] == "safe"]


def of_card(
    files: FileSet, listed: Problems[Ledger], group: Group, card: Row
) -> list[protocol.BulkFix]:
    """The buttons on a card of folded findings: those that the group's heading does not have."""
    if len(listed.causes(group)) == 1:
        return []
    cause = card.placed.rule.message
    buttons = _buttons(files, listed.narrowed(group, cause), group, cause)
    return [button for button in buttons if button["kind"] != "safe"]


def _buttons(
    files: FileSet, listed: Problems[Ledger], group: Group, cause: str | None
) -> Iterator[protocol.BulkFix]:
    counts = {kind: listed.fixes(group, kind) for kind in FIX_KINDS}
    emptied = emptied_by(files, listed, group)
    counts["removal"] += sum(numbered(files, file).entries for file in emptied)
    removes = "entry" if emptied else listed.removes(group)
    for kind, count in counts.items():
        if count:
            yield {"kind": kind, "cause": cause, "count": count, "removes": removes}


def emptied_by(files: FileSet, listed: Problems[Ledger], group: Group) -> list[int]:
    """The files that could be dropped, since a group's removals would leave them no entry."""
    documents = {file: numbered(files, file) for file in listed.files(group)}
    return [
        file
        for file, document in documents.items()
        if can_drop(files, document) and _loses_every_entry(document, listed.ledgers[file], group)
    ]


def _loses_every_entry(document: Document, ledger: Ledger, group: Group) -> bool:
    is_in_every_entry = ledger.totals[group] >= document.entries > 0
    # The ledger offers no removals that would empty a file, so any that it offers leave an entry.
    if not is_in_every_entry or ledger.fixes[group, "removal"]:
        return False
    first = next(ledger.rows(group))
    # The finding of an only entry has lost its fix's kind, but still has the changes.
    has_withheld_removal = not (first.kind or document.flaw) and bool(first.make_changes())
    return first.removes == "entry" or has_withheld_removal


def can_drop(files: FileSet, document: Document) -> bool:
    """Whether an index lists the file, and lists other files too."""
    if document not in files.listings.listed:
        return False
    index, _ = files.listings.listed[document]
    return index.entries > 1
