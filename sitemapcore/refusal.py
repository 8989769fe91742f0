"""Why a whole-file operation was not carried out."""

from sitemapcore.engine.completeness import is_incomplete
from sitemapcore.engine.document import Document
from sitemapcore.engine.ledger import Ledger
from sitemapcore.findings import ERROR
from sitemapcore.site.build import Build


class Refusal(Exception):
    """An operation was declined. `key` and `params` name the message that says why."""

    def __init__(self, key: str, **params: str | int) -> None:
        super().__init__(key)
        self.key = f"refused.{key}"
        self.params = params


class NoSitemap(Refusal):
    """Nothing that was given is a sitemap. `build` has the other files, for a report on them."""

    def __init__(self, reason: Refusal, build: Build | None) -> None:
        super().__init__(reason.key.removeprefix("refused."), **reason.params)
        self.build = build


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
