"""The states of all the pages that the open sitemaps list."""

from collections import Counter
from collections.abc import Iterable, Mapping
from typing import NamedTuple

from sitemapcore.engine.fileset import FileSet
from sitemapcore.findings import State
from sitemapcore.rules.pages.survey import page_keys
from sitemapcore.rules.registry import Setting
from sitemapcore.rules.view import Entries
from sitemapcore.site.states import INVALID, LOST, NO_PAGES, Outcome, count_states
from sitemapcore.values.urls import Url


class ListedPages(NamedTuple):
    """The outcome of each distinct listed page, by `page_keys`, and the count of each state."""

    outcomes: Mapping[str, Outcome]
    states: Counter[State]

    def outcomes_in(self, entries: Entries) -> list[Outcome]:
        """The outcome of each address of a block."""
        return [self.outcomes.get(key, NO_PAGES) for key in page_keys(entries)]


def listed_pages(files: FileSet) -> ListedPages | None:
    """The states of the listed pages, or None without pages, a host's rules or a recording."""
    settings = files.settings
    has_pages = files.build and (files.build.heads or files.build.responses)
    if not (has_pages or any(setting.crawl for setting in settings.values())):
        return None
    surveys = [setting.survey for setting in settings.values() if setting.survey]
    apart = [document for document, setting in settings.items() if _is_apart(setting)]
    if len(surveys) == 1 and not apart:
        return ListedPages(surveys[0].outcomes, surveys[0].states)
    outcomes: dict[str, Outcome] = {}
    for document in apart:
        for block in document.view.by_block(_without_site):
            outcomes |= block
    for survey in surveys:
        # Where two sites list one address, the one that has its page knows more.
        outcomes |= {
            key: outcome
            for key, outcome in survey.outcomes.items()
            if key not in outcomes or outcomes[key].state == "unchecked"
        }
    return ListedPages(outcomes, count_states(outcomes.values()))


class LostPages:
    """Tells which entries' pages are dead or hidden."""

    def __init__(self, files: FileSet) -> None:
        listed = listed_pages(files)
        outcomes = listed.outcomes if listed else {}
        self._outcomes = {key: it for key, it in outcomes.items() if it.state in LOST}

    def outcome(self, address: str) -> Outcome | None:
        """The outcome of an address as its entry writes it, or None if its page is not lost."""
        return self._outcomes.get(Url(address).canonical or address) if self._outcomes else None

    def among(self, addresses: Iterable[str | None]) -> list[str]:
        """The distinct addresses whose pages are lost."""
        return [
            address for address in dict.fromkeys(addresses) if address and self.outcome(address)
        ]


def _is_apart(setting: Setting) -> bool:
    """Whether it is a sitemap that belongs to none of the sites."""
    return not (setting.crawl or setting.is_index)


def _without_site(entries: Entries) -> dict[str, Outcome]:
    """The outcomes of a block that belongs to no site: each is unchecked or invalid."""
    pairs = zip(page_keys(entries), entries.addresses.meanings, strict=True)
    return {key: NO_PAGES if meaning else INVALID for key, meaning in pairs}
