"""How much harm a finding does to a site, and to which of its pages."""

from functools import cached_property

from sitemapcore.addresses.states import listed_pages
from sitemapcore.engine.document import Document
from sitemapcore.engine.fileset import FileSet
from sitemapcore.engine.ledger import Ledger
from sitemapcore.engine.placing import PlacedFault
from sitemapcore.findings import ERROR, INFO, Rule
from sitemapcore.reading.elements import INDEX
from sitemapcore.reference.facts import Harm, rules
from sitemapcore.rules.pages.survey import page_keys
from sitemapcore.site.states import FOUND, Outcome

# These harms cost a site more than the entry in which the finding stands.
WIDE: tuple[Harm, ...] = ("site", "unreadable", "unreachable")


def harm_of(rule: Rule, outcome: Outcome | None = None) -> Harm:
    """The harm that a rule declares, lessened for a note or for a page that is still found."""
    facts, cause = rules()[rule.id], rule.message.partition(".")[2]
    harm = facts.harm_by_cause.get(cause, facts.harm)
    if rule.severity == INFO:
        return harm if harm in ("unchecked", "listing") else "minor"
    if harm in ("site", "pages") and outcome and outcome.state in FOUND:
        return "listing"
    return "pages" if harm == "site" and rule.severity != ERROR else harm


class Inventory:
    """The distinct pages that a site's sitemaps list, under the names that `page_keys` gives."""

    def __init__(self, files: FileSet) -> None:
        self._files = files
        listed = listed_pages(files)
        # It is empty if the files tell nothing of the pages.
        self.outcomes = listed.outcomes if listed else {}
        self._keys: dict[Document, dict[str, str]] = {}
        for document in files.documents.values():
            keys = self._keys[document] = {}
            if not lists_pages(document):
                continue
            for entries in document.view.entries:
                keys.update(zip(entries.addresses.texts, page_keys(entries), strict=True))
            if _is_unreadable(files.ledgers[document]):
                keys.update((name, name) for name in _stand_ins(document))

    @cached_property
    def pages(self) -> set[str]:
        return {key for keys in self._keys.values() for key in keys.values()}

    def page(self, document: Document, address: str | None) -> str | None:
        """The page that an entry with this address lists, or None for an entry of an index."""
        return self._keys.get(document, {}).get(address or "")

    def behind(self, harm: Harm, fault: PlacedFault, document: Document) -> list[Document]:
        """The sitemaps whose pages are all affected by a finding."""
        if harm == "unreadable":
            return [document]
        if harm == "unreachable":
            named = self._by_address.get(str(fault.params.get("url", fault.params.get("value"))))
            return [named] if named else []
        # A robots.txt or a host's file lists no pages, so its fault concerns those of all sitemaps.
        return [*self._keys] if harm == "site" and document.role != "sitemap" else []

    def pages_in(self, sitemaps: set[Document]) -> set[str]:
        """The pages of some sitemaps. An index has those of the sitemaps that it lists."""
        listed = (child for index in sitemaps for child in self._children(index))
        return {key for file in {*sitemaps, *listed} for key in self._keys[file].values()}

    def _children(self, index: Document) -> list[Document]:
        listings = self._files.listings
        children = [child for child in listings.children.get(index, {}).values() if child]
        if index.format is not INDEX or not _stand_ins(index):
            return children
        # Where its markup hides an address, the sitemaps that nothing names are likely its own.
        return children + [
            it for it in self._keys if not (it in listings.listed or it in listings.named)
        ]

    @cached_property
    def _by_address(self) -> dict[str, Document]:
        """Each sitemap, by the address at which it is published and that in its index."""
        settings, listed = self._files.settings.items(), self._files.listings.listed.items()
        published = {setting.address: file for file, setting in settings}
        return published | {address: file for file, (_, address) in listed}


def lists_pages(document: Document) -> bool:
    return document.role == "sitemap" and document.format is not INDEX


def _is_unreadable(ledger: Ledger) -> bool:
    errors = (rule for rule, severity in ledger.totals if severity == ERROR)
    return any(rules()[rule].harm == "unreadable" for rule in errors)


def _stand_ins(document: Document) -> list[str]:
    """A made-up name for each entry whose address is lost in broken markup, so that it counts."""
    read = sum(len(entries.addresses) for entries in document.view.entries)
    return [f"{document.name}\0{number}" for number in range(read, document.entries)]
