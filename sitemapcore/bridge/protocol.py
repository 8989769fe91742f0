"""The plain data that crosses between the page and `sitemapcore.bridge.Session`.

`web/src/protocol.ts` is generated from this file, comments included; its header has the command.
Every offset counts UTF-16 code units, as the editor does.
"""

from typing import Literal, NotRequired, TypeAlias, TypedDict

from sitemapcore.engine.document import Role
from sitemapcore.findings import FixKind, Removable, Severity, State
from sitemapcore.hosts import HostName
from sitemapcore.reading.elements import Kind
from sitemapcore.report.results import ReportFormat
from sitemapcore.report.verdict import Verdict
from sitemapcore.wording.catalogue import Language

# From, to, and the text to insert. The changes of one list are sorted, do not overlap, and all
# refer to the text as it was before any of them.
Change: TypeAlias = tuple[int, int, str]
# A range of the text: from, to.
TextRange: TypeAlias = tuple[int, int]
# The rows of a list that the page shows: the index of the first, and how many.
RowWindow: TypeAlias = tuple[int, int]
ChangeKind: TypeAlias = Literal["removed", "added", "moved", "changed", "unchanged"]
# What becomes of an old address in the new release.
Fate: TypeAlias = Literal["lost", "unknown", "temporary", "gone", "redirected"]


class OpenCommand(TypedDict):
    """Opens a text as a file. Later commands refer to it by the number `file`."""

    type: Literal["open"]
    file: int
    name: str
    role: Role
    text: str


class CloseCommand(TypedDict):
    """Closes a file."""

    type: Literal["close"]
    file: int


class OrderCommand(TypedDict):
    """Puts the open sitemaps in this order, which is that of their findings."""

    type: Literal["order"]
    files: list[int]


class EditCommand(TypedDict):
    """Applies the user's edits to a file."""

    type: Literal["edit"]
    file: int
    changes: list[Change]


class AcceptCommand(TypedDict):
    """Says that the page has applied the last `fix` answer, so it needs no second check."""

    type: Literal["accept"]
    file: int


class OptionsCommand(TypedDict):
    """Sets the options, which hold for all open files."""

    type: Literal["options"]
    url: str
    crossSubmitted: bool
    # Rules that were pasted. They overrule any open robots.txt file.
    robots: str
    # Null if the host is to be worked out from the files.
    host: HostName | None


class PairCommand(TypedDict):
    """Says which listed address a file has. A null address takes that back."""

    type: Literal["pair"]
    file: int
    address: str | None


class PagesCommand(TypedDict):
    """Sets the site's pages, rules and recordings, from each `Intake.build` that is in use."""

    type: Literal["pages"]
    builds: list[str]
    # The names of the sitemaps that were made in the page, and so are in no build yet.
    made: list[str]


# Commands change what is checked. They are applied in order and never dropped.
Command: TypeAlias = (
    OpenCommand
    | CloseCommand
    | OrderCommand
    | EditCommand
    | AcceptCommand
    | OptionsCommand
    | PairCommand
    | PagesCommand
)


class Subject(TypedDict):
    """The file that a question is about, and the language of the answer."""

    file: int
    language: Language


class AddressQuery(TypedDict):
    """Which entries of the open files to list, and in what order."""

    # Only addresses that contain this text are listed.
    text: str
    onlyProblems: bool
    # Only pages in this state are listed, where the states are known. Null for all.
    state: State | None
    sort: Literal["file", "address", "date", "problems", "state"]
    descending: bool


class AddressView(TypedDict):
    """The part of the address table that the page shows."""

    query: AddressQuery
    window: RowWindow


class ChangesQuery(TypedDict):
    """How to compare with the older release, and which of the changes to list."""

    # Only addresses that contain this text are listed.
    text: str
    ignoreHost: bool
    # Patterns for the paths of old addresses to leave out, with blanks between them.
    ignore: str
    # Only changes of this kind, or with this fate, are listed. Null for all.
    only: ChangeKind | Fate | None


class ChangesView(ChangesQuery):
    """The part of the table of changes that the page shows."""

    window: RowWindow


class View(Subject):
    """What the page is showing, so that it is sent no more than that."""

    # Whether the list of findings leaves the other files out.
    alone: bool
    # The ranges of the editor in which findings are to be underlined.
    visible: list[TextRange]
    # The rows wanted, by group id. A group that is not named sends up to `defaultRows` cards.
    windows: dict[str, RowWindow]
    defaultRows: int
    overview: bool
    # Null while the Addresses tab is closed.
    addresses: AddressView | None
    # A text with addresses to look for.
    lookUp: str
    # While only a placeholder is open: the likely sitemap of the site that the user typed, or "".
    soughtSitemap: str
    # Null unless a comparison is being shown.
    changes: ChangesView | None


class Removed(TypedDict):
    """What a fix takes out of the file: how many, and the first few for display."""

    what: Removable
    count: int
    first: list[str]


class Fix(TypedDict):
    """The fix of one finding, with a preview."""

    kind: FixKind
    # The text before and after the fix, shortened for display.
    before: str
    after: str
    removed: Removed
    changes: list[Change]


class Unlisted(TypedDict):
    """The pages of one folder that no sitemap lists."""

    folder: str
    count: int
    first: list[str]


class MessageParts(TypedDict):
    """What is wrong, the evidence for it, and what to do. The last two may be empty.

    A right-to-left value stands between U+2068 and U+2069, Unicode's marks for an isolate.
    """

    what: str
    why: str
    fix: str


# A broken rule, with its place and its message. `file` is null in a `SideFile`.
Finding = TypedDict(
    "Finding",
    {
        "file": int | None,
        "rule": str,
        "severity": Severity,
        "from": int,
        "to": int,
        "line": int,
        "column": int,
        "message": str,
        "parts": MessageParts,
        "fix": Fix | None,
        "unlisted": Unlisted | None,
    },
)


class BulkFix(TypedDict):
    """A button that applies many fixes of one kind."""

    kind: FixKind
    # The cause whose findings it fixes, as the key of their message. Null for the whole group.
    cause: str | None
    count: int
    # What the fixes take out, if they are removals.
    removes: Removable


class Row(TypedDict):
    """One row in the list of findings."""

    finding: Finding
    # The finding's index in its group.
    index: int
    # How many findings the row stands for: those that say the same are folded into one card.
    alike: int
    # If one mistake, such as a wrong setting, is behind them all: the next few of their addresses.
    examples: list[str]
    # If the group has several causes: the suggestions and removals for this card's findings.
    bulkFixes: list[BulkFix]


class Group(TypedDict):
    """The findings of one rule and severity, by file and in file order."""

    id: str
    rule: str
    severity: Severity
    title: str
    count: int
    # How many files have such a finding.
    files: int
    # How many different causes the findings have.
    causes: int
    # With several causes these are only the safe fixes, since each card offers its own others.
    bulkFixes: list[BulkFix]
    # How many pages its findings say that no sitemap lists.
    unlisted: int
    rows: list[Row]


class Counts(TypedDict):
    """The number of findings of each severity."""

    errors: int
    warnings: int
    infos: int


class Totals(Counts):
    """The counts, size and verdict of one file or of all files."""

    entries: int
    bytes: int
    valid: bool


class FileSummary(Totals):
    """What the page shows about one open file, apart from its findings."""

    file: int
    # The file's name without folders, ending in .txt if it is a text sitemap.
    saveAs: str
    kind: Kind | Literal["robots"]
    safeFixes: int
    # Whether the file is over a limit of the protocol that splitting would mend.
    splittable: bool
    # Whether the file is checked together with other sitemaps, by an index or by robots.txt.
    inSet: bool


class SideFile(Counts):
    """What is wrong in a text that is never in the editor: the robots.txt box, or a host's file."""

    name: str
    # Only the first findings. Their offsets are into that text.
    findings: list[Finding]


class Publication(TypedDict):
    """The address at which a file is published."""

    address: str
    # The address option gives it, an open index lists it, robots.txt names it, it is the file's
    # place in the built site, or it is made from the file's name.
    basis: Literal["given", "listed", "named", "built", "guessed"]
    # Whether a recording shows the server to give the file already, so that there is no upload.
    isServed: bool
    # This address, or that of the file's index, if robots.txt keeps crawlers from it.
    blocked: str | None
    # Whether robots.txt already names the file or its index.
    isInRobots: bool


# The bars of a chart: a label and a count for each.
Bars: TypeAlias = list[tuple[str, int]]


class Overview(TypedDict):
    """The counts behind the page's charts."""

    entryLimit: int
    byteLimit: int
    # Labelled like `2026-11`, in order of time.
    months: Bars
    # Folders and languages have the largest first.
    folders: Bars
    languages: Bars
    # How many smaller folders and languages are left out.
    moreFolders: int
    moreLanguages: int
    # How many entries have hreflang links, but none to themselves.
    withoutLanguage: int


# An entry, with the place of its address.
Address = TypedDict(
    "Address",
    {
        "file": int,
        "from": int,
        "to": int,
        "address": str,
        "date": str,
        "errors": int,
        "warnings": int,
        "state": State | None,
    },
)


class Addresses(TypedDict):
    """The rows of the address table that an `AddressView` asks for."""

    # How many entries all files have.
    total: int
    # How many of them match the query.
    count: int
    # Each state with its title. Empty without the site's pages, its host's rules or a recording.
    states: list[tuple[State, str]]
    # The index of `rows[0]` among those that match.
    start: int
    rows: list[Address]


class LookedUp(TypedDict):
    """An address that the user asked about, and the first entry that lists it."""

    asked: str
    place: Address | None
    # False if it is not listed, or only with another scheme, www or final slash.
    exact: bool


class LookUp(TypedDict):
    """The answer to `View.lookUp`."""

    # How many addresses were asked about.
    count: int
    # How many of them are listed.
    listed: int
    # A sentence on the lines that gave no address, or "".
    leftOut: str
    # Only the first answers.
    rows: list[LookedUp]


class ChangeRow(TypedDict):
    """One page that differs from the older release."""

    # Where the old address leads, if that is known, and otherwise what has changed.
    kind: ChangeKind | Fate
    title: str
    # As the old release writes it, or the new one for an added page.
    address: str
    # The HTTP status of the old address and of its end, where they are known.
    status: str
    # Why it ends as it does, or else the new address of a page that moved, or both dates.
    detail: str
    place: Address | None


class ChangesSummary(TypedDict):
    """What holds for a comparison however its table is filtered."""

    headline: str
    details: list[str]
    # What `ChangesQuery.only` can choose, each with its title and count.
    choices: list[tuple[ChangeKind | Fate, str, int]]
    # How many lost addresses have a proposed page. Null if none is lost.
    proposed: int | None
    # The command that records the unknown addresses, or "" if there are none.
    recordCommand: str


class Changes(TypedDict):
    """The comparison with the older release. The counts are like those of `Addresses`."""

    summary: ChangesSummary
    total: int
    count: int
    start: int
    rows: list[ChangeRow]


class Leads(TypedDict):
    """Clues to where the sitemap is, for a user who does not have it yet."""

    # False for a text that is plainly something else, such as a web page or an address.
    isSitemap: bool
    # What the text is, if the user gave one of these in place of a sitemap. A message is one of
    # Search Console's.
    pasted: Literal["address", "robots", "message"] | None
    # The pasted address, as it was written.
    address: str
    # The first sitemaps that robots.txt names.
    named: list[str]


class Unopened(TypedDict):
    """The sitemaps that an open index lists, and that are not open themselves."""

    first: list[str]
    # Whether there are more than those in `first`.
    isCut: bool
    # A shell command that downloads them all. If `isCut`, only the `command` query gives it.
    command: str
    # The first open files that nothing lists, and that may be renamed downloads of these.
    strays: list[int]


class RecordingStep(TypedDict):
    """The next run of wget that the user can make."""

    sentence: str
    command: str
    # The file that the command writes.
    recording: str
    # Whether the command reads pages.txt, which `PagesExport` gives.
    needsList: bool
    # Which wget is needed, and where to get it.
    aboutWget: str
    # Whether no recording is open yet.
    isFirst: bool


class Results(TypedDict):
    """All that the page shows for a `View`."""

    files: list[FileSummary]
    # Over all open files, the robots.txt box and the host's files.
    total: Totals
    robots: SideFile
    # The files of settings that the host would refuse.
    hostFiles: list[SideFile]
    # Errors come first.
    groups: list[Group]
    # The findings in the visible ranges of `View.file`.
    underlines: list[Finding]
    # Whole sentences on what the verdict on `View.file` leaves out.
    notChecked: list[str]
    # Null if nothing tells the site's address.
    recording: RecordingStep | None
    # What leads the verdict on all files, such as how many listed pages can be indexed, or "".
    headline: str
    verdict: Verdict
    # Whether the page may show the steps to publish `View.file`.
    isReady: bool
    # Why the address option is being ignored, if it is.
    urlProblem: str | None
    # Where `View.file` is published or, for a robots.txt, its first sitemap. Null when not even
    # the site is known.
    publication: Publication | None
    overview: Overview | None
    addresses: Addresses | None
    lookUp: LookUp | None
    changes: Changes | None
    # If nothing lists `View.file`: the first listed addresses that have no file.
    unpaired: list[str]
    # Whether `View.file` is a table in place of a sitemap.
    isTable: bool
    # What `View.file` tells of where the sitemap is.
    leads: Leads
    unopened: Unopened | None


class Refused(TypedDict):
    """The answer to a request that was not carried out."""

    # The reason, as a sentence.
    refused: str


class RowKey(TypedDict):
    """Identifies a finding in the list, by its group's id and its index in that group."""

    group: str
    index: int


class RowQuestion(Subject, RowKey):
    """Asks for one finding of the list."""

    alone: bool


class NeighbourQuestion(Subject):
    """Asks for the next or previous finding from an offset."""

    alone: bool
    offset: int
    # Which of the findings that start at the offset is selected, if any.
    chosen: RowKey | None
    forward: bool
    severities: list[Severity]


class KeyedFinding(RowKey):
    """A finding, with its position in the list."""

    finding: Finding


class FixQuestion(TypedDict):
    """Asks for many fixes at once."""

    # Null for all files.
    file: int | None
    # Null for all safe fixes.
    group: str | None
    kind: FixKind
    # If given, only the group's findings with this cause are fixed.
    cause: NotRequired[str | None]


class FileChanges(TypedDict):
    """The changes that fix one file."""

    file: int
    # The changes of each round refer to the text as the round before left it.
    rounds: list[list[Change]]


class Fixes(TypedDict):
    """The changes that the page is to make, and what they take out."""

    files: list[FileChanges]
    removed: Removed
    # The files of an index that would have no entry left, and were not changed.
    emptied: list[int]


class AddQuestion(TypedDict):
    """Asks for entries for unlisted pages: one of them, those of one folder, or else all."""

    address: str | None
    folder: str | None
    language: Language


class DropQuestion(TypedDict):
    """Asks for the lines that name some files to be taken out of their indexes and robots.txt."""

    files: list[int]


class MatterQuestion(TypedDict):
    """Asks which files of a chosen folder are worth reading."""

    # The path of a folder ends in a slash.
    paths: list[str]


class ReferenceQuestion(TypedDict):
    """A search in the rule reference."""

    # Empty for the whole reference.
    search: str
    language: Language


class Section(TypedDict):
    """One section of an article."""

    heading: str
    form: Literal["prose", "steps", "bad", "good", "messages", "articles", "sources"]
    # Pairs of a text and its label: the caption of an example, or the title of an article's id or
    # of an address.
    items: list[tuple[str, str]]


class Article(TypedDict):
    """Explains a rule or, if it has no severity, what to try for a message of Search Console."""

    id: str
    topic: str
    title: str
    severity: Severity | None
    sections: list[Section]


class Explained(TypedDict):
    """The result of a search in the rule reference."""

    # What the pasted messages mean, or advice if nothing matched.
    notes: list[str]
    # Null for the whole reference, which is shown by topic.
    heading: str | None
    # The best match comes first.
    articles: list[Article]
    # Whether the first article is surely what was asked for.
    isAnswer: bool


class FormatQuestion(Subject):
    """Asks for a file to be indented."""

    selection: TextRange


class Formatted(TypedDict):
    """The changes that indent a file."""

    changes: list[Change]
    # Where the selected text stands after the changes.
    selection: TextRange
    # False if an error keeps the rest of the text from being read.
    isWhole: bool


class ReportExport(Subject):
    """The report on all open files."""

    type: ReportFormat
    # For the client's report: the open comparison, and whether the open folder has no sitemap.
    comparison: NotRequired[ChangesQuery | None]
    withoutSitemap: NotRequired[bool]
    # The open files that are placeholders, and so have no place in a report.
    leftOut: NotRequired[list[int]]


class AddressExport(Subject):
    """The address table, as CSV."""

    type: Literal["addresses"]
    # Null for all entries.
    query: AddressQuery | None


class PagesExport(Subject):
    """The addresses for the next `RecordingStep`, one on each line."""

    type: Literal["pages"]


class NotListedExport(Subject):
    """Those of the addresses in a text that no file lists."""

    type: Literal["notListed"]
    text: str


class ChangesExport(Subject):
    """The changes since the older release."""

    type: Literal["changes"]
    # The table, the lines for `_redirects`, or the unknown addresses for wget.
    format: Literal["csv", "redirects", "unknown"]
    query: ChangesQuery


class FilesExport(Subject):
    """A zip of open files under their own names."""

    type: Literal["files"]
    # Each file's number, and whether to gzip it.
    files: list[tuple[int, bool]]


class SplitExport(Subject):
    """A zip of the parts of a split file, with their index."""

    type: Literal["split"]
    baseUrl: str
    gzip: bool
    # The other open files, as in `FilesExport`. They come along if an index lists this one.
    files: list[tuple[int, bool]]


# A request for a file to save.
Export: TypeAlias = (
    ReportExport
    | AddressExport
    | NotListedExport
    | ChangesExport
    | PagesExport
    | FilesExport
    | SplitExport
)


class Download(TypedDict):
    """A file to save."""

    bytes: bytes
    # Its name, unless the page is to name it after the open file.
    name: NotRequired[str]
    # A sentence that the user should read before using the file.
    note: NotRequired[str]


# The answer to an `Export`.
Outcome: TypeAlias = Download | Refused


class Upload(TypedDict):
    """A file that was picked or dropped."""

    # For a file from a folder, its path.
    name: str
    size: int
    inFolder: bool


class Taken(TypedDict):
    """A sitemap that was found among the uploads."""

    name: str
    # The number of its upload. Files that came out of a zip are numbered on from the last upload.
    content: int


class RobotsFile(TypedDict):
    """A robots.txt that was found among the uploads."""

    name: str
    # With a stand-in for each byte that is not UTF-8.
    text: str


class Bare(TypedDict):
    """A folder or archive that has pages, but no sitemap."""

    name: str
    # The folder of its home page, where a sitemap belongs.
    root: str
    # Where its files expect the site or its sitemap to be published, or "".
    address: str


class CreateQuestion(TypedDict):
    """Asks for the sitemap of a folder that has none."""

    build: str
    # The folder's name.
    name: str
    # The address of the site, or of the new sitemap.
    address: str
    host: HostName | None
    robots: str
    language: Language


class Created(TypedDict):
    """New files, each with its name and text. An index comes first."""

    files: list[tuple[str, str]]
    # Sentences on what was written, and what was left out.
    note: str


class Intake(TypedDict):
    """What there is to open among some uploads."""

    sitemaps: list[Taken]
    robots: list[RobotsFile]
    # Why a folder, an archive or a robots.txt was not opened, in whole sentences.
    refusals: list[str]
    # The names of the uploads that the browser could not read.
    unreadable: list[str]
    # What the pages, the host's rules and recordings say, in a form that only the core reads.
    build: str | None
    withoutSitemap: Bare | None
    # Whether the uploads have no sitemap, but lists that one can be compared with.
    areLists: bool


class ListRead(TypedDict):
    """The addresses in some lists, one on each line."""

    text: str
    # A sentence on the rows that gave no address, or "".
    leftOut: str


class Compared(TypedDict):
    """The older release that the open files are now compared with."""

    # Empty if the comparison has ended.
    name: str


class Unpacked(TypedDict):
    """The content of a file that was opened from bytes."""

    # What a gzip file held. If this is absent, the bytes as given are the content.
    bytes: NotRequired[bytes]


# The answer to opening a file from bytes.
Opened: TypeAlias = Unpacked | Refused
