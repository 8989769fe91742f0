"""The two kinds of rule that read the view, and what they are told besides."""

from collections.abc import Callable, Iterable, Mapping
from typing import TYPE_CHECKING, Literal, NamedTuple, TypeAlias

from sitemapcore.findings import Fault
from sitemapcore.rules.across.built_site import BuiltSite
from sitemapcore.rules.view import Entries, File, ValueFault

if TYPE_CHECKING:
    from sitemapcore.syntax.robots import Robots


class Child(NamedTuple):
    """What became of an address in an index that was given with other files."""

    status: Literal["sitemap", "index", "absent", "ambiguous"]
    newest_date: str = ""


class Setting(NamedTuple):
    is_index: bool = False
    # The file's own canonical address, or "".
    url: str = ""
    cross_submitted: bool = False
    usual_origin: str = ""
    children: Mapping[str, Child] = {}
    robots: "Robots | None" = None
    # The origin that robots.txt is taken to belong to.
    robots_origin: str = ""
    # For a sitemap that was found beside the pages of its site.
    built: BuiltSite | None = None


# It may compare the values of one entry with each other and with the setting, and no more.
EntryRule: TypeAlias = Callable[[Entries, Setting], Iterable[ValueFault]]
# Its offsets count from the start of the file.
FileRule: TypeAlias = Callable[[File, Setting], Iterable[Fault]]

ENTRY_RULES: list[EntryRule] = []
FILE_RULES: list[FileRule] = []


def entry_rule(check: EntryRule) -> EntryRule:
    ENTRY_RULES.append(check)
    return check


def file_rule(check: FileRule) -> FileRule:
    FILE_RULES.append(check)
    return check
