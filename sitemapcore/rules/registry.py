"""The three kinds of rule that compare values, and what they are told about their file."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import TYPE_CHECKING, Literal, NamedTuple, Protocol, TypeAlias, TypeVar

from sitemapcore.findings import Fault
from sitemapcore.rules.view import Entries, File, ValueFault
from sitemapcore.values.urls import origin_of

# One file by itself has none of these, and must not wait for their code to load.
if TYPE_CHECKING:
    from sitemapcore.rules.pages.survey import Survey
    from sitemapcore.site.generators import Generator
    from sitemapcore.site.publication import Publication
    from sitemapcore.site.rewrites import Rewrite
    from sitemapcore.site.robots import Ban, Robots
    from sitemapcore.site.site import Site
    from sitemapcore.site.states import Crawl


class PageFacts(NamedTuple):
    """What holds for the site's listed pages as a whole. Few edits change it."""

    # Whether more than half of the checked pages are dead or hidden. Each of them is then an error.
    are_most_lost: bool = False
    are_most_missing: bool = False
    are_all_noindex: bool = False
    # Of the addresses that pages redirect to or name as canonical: those that are listed, and
    # those that many pages name.
    listed: frozenset[str] = frozenset()
    common: frozenset[str] = frozenset()
    # The addresses to which several different listed pages redirect.
    shared_ends: frozenset[str] = frozenset()
    # For each listed address, the faults in its head's hreflang links that its entry reports.
    head_faults: Mapping[str, list[Fault]] = {}


class Child(NamedTuple):
    """What became of an address in an index that was given with other files."""

    status: Literal["sitemap", "index", "absent", "ambiguous"]
    newest_date: str = ""

    @property
    def is_open(self) -> bool:
        return self.status in ("sitemap", "index")


class Setting(NamedTuple):
    """What is known about a file from the options and from the other files."""

    is_index: bool = False
    # The file's address, if the user has given that or its index's. Otherwise "".
    url: str = ""
    # Where it is published or, failing any evidence, where it is likely to be. It may be "".
    address: str = ""
    cross_submitted: bool = False
    usual_origin: str = ""
    publication: "Publication | None" = None
    children: Mapping[str, Child] = {}
    robots: "Robots | None" = None
    # The origin that robots.txt is taken to belong to, and whether it blocks the site as a whole.
    robots_origin: str = ""
    is_blocked: bool = False
    # The address of a robots.txt that is not at the top of its host, so that no crawler reads it.
    unread_robots: str = ""
    # These are set for a file that was given with the pages, rules or recording of its site.
    crawl: "Crawl | None" = None
    generator: "Generator | None" = None
    pages: PageFacts = PageFacts()
    # Only the largest sitemap of a site gets the survey.
    survey: "Survey | None" = None

    @property
    def site(self) -> "Site | None":
        return self.crawl.site if self.crawl else None

    @property
    def home(self) -> str:
        """The origin of the site that the file belongs to."""
        return origin_of(self.publication.location.site.base if self.publication else self.address)

    @property
    def rewrite(self) -> "Rewrite | None":
        return self.publication.rewrite if self.publication else None

    def rewritten(self, address: str) -> str:
        """The right form of an address that has the file's one mistake, and "" for any other."""
        if not (self.publication and self.publication.rewrite):
            return ""
        right = self.publication.rewrite.applied(address)
        return "" if right and self.publication.location.site.file_at(address) else right

    def ban_on(self, address: str) -> "Ban | None":
        """What keeps crawlers from a sitemap at that address, if anything does."""
        if self.robots is None or not address.startswith(f"{self.robots_origin}/"):
            return None
        from sitemapcore.site.robots import PAGE_CRAWLERS

        return self.robots.blocked([address], PAGE_CRAWLERS).get(0)

    def for_entries(self) -> "Setting":
        """The setting without the survey. Most edits change that, and would recheck every block."""
        return self._replace(survey=None) if self.survey else self


class CrossFileRule(Protocol):
    """Compares the entries of some files. It is kept, so it need look only at what changed."""

    def check(self, files: Sequence[Sequence[Entries]]) -> Mapping[Entries, list[ValueFault]]: ...


C = TypeVar("C", bound=Callable[[], CrossFileRule])


# An entry rule may compare the values of one entry with each other and with the setting.
EntryRule: TypeAlias = Callable[[Entries, Setting], Iterable[ValueFault]]
# A file rule gives offsets that count from the start of the file.
FileRule: TypeAlias = Callable[[File, Setting], Iterable[Fault]]

ENTRY_RULES: list[EntryRule] = []
FILE_RULES: list[FileRule] = []
CROSS_FILE_RULES: list[Callable[[], CrossFileRule]] = []


def entry_rule(check: EntryRule) -> EntryRule:
    ENTRY_RULES.append(check)
    return check


def file_rule(check: FileRule) -> FileRule:
    FILE_RULES.append(check)
    return check


def cross_file_rule(rule: C) -> C:
    CROSS_FILE_RULES.append(rule)
    return rule
