"""The data that crosses to the page, as `web/src/protocol.ts` describes it field by field.

A test holds the two files equal. Every offset counts UTF-16 code units, as the editor does.
"""

from typing import Literal, NotRequired, TypeAlias, TypedDict

from sitemapcore.findings import FixKind, Removable, Severity
from sitemapcore.reading.elements import Kind
from sitemapcore.wording.catalogue import Language

Change: TypeAlias = tuple[int, int, str]


class OpenCommand(TypedDict):
    type: Literal["open"]
    file: int
    name: str
    text: str


class CloseCommand(TypedDict):
    type: Literal["close"]
    file: int


class EditCommand(TypedDict):
    type: Literal["edit"]
    file: int
    changes: list[Change]


class AcceptCommand(TypedDict):
    type: Literal["accept"]
    file: int


class OptionsCommand(TypedDict):
    type: Literal["options"]
    url: str
    crossSubmitted: bool
    robots: str
    robotsName: str


class PairCommand(TypedDict):
    type: Literal["pair"]
    file: int
    address: str | None


class PagesCommand(TypedDict):
    type: Literal["pages"]
    builds: list[str]


Command: TypeAlias = (
    OpenCommand
    | CloseCommand
    | EditCommand
    | AcceptCommand
    | OptionsCommand
    | PairCommand
    | PagesCommand
)


class Subject(TypedDict):
    file: int
    language: Language


class AddressQuery(TypedDict):
    text: str
    onlyProblems: bool
    sort: Literal["file", "address", "date", "problems"]
    descending: bool


class AddressView(TypedDict):
    query: AddressQuery
    window: tuple[int, int]


class ChangesQuery(TypedDict):
    text: str
    ignoreHost: bool


class ChangesView(ChangesQuery):
    window: tuple[int, int]


class View(Subject):
    alone: bool
    visible: list[tuple[int, int]]
    windows: dict[str, tuple[int, int]]
    defaultRows: int
    overview: bool
    addresses: AddressView | None
    lookUp: str
    changes: ChangesView | None


class Removed(TypedDict):
    what: Removable
    count: int
    first: list[str]


class Fix(TypedDict):
    kind: FixKind
    before: str
    after: str
    removed: Removed
    changes: list[Change]


# `from` is a keyword, so this cannot be written as a class.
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
        "fix": Fix | None,
    },
)


class Row(TypedDict):
    finding: Finding
    index: int
    alike: int


class Group(TypedDict):
    id: str
    rule: str
    severity: Severity
    title: str
    count: int
    files: int
    fixes: dict[FixKind, int]
    removes: Removable
    rows: list[Row]


class Counts(TypedDict):
    errors: int
    warnings: int
    infos: int


class Totals(Counts):
    entries: int
    bytes: int
    valid: bool


class FileSummary(Totals):
    file: int
    saveAs: str
    kind: Kind
    safeFixes: int
    splittable: bool
    inSet: bool


class Robots(Counts):
    findings: list[Finding]


class Publication(TypedDict):
    address: str
    basis: Literal["given", "listed", "guessed"]
    blocked: str | None


Tally: TypeAlias = list[tuple[str, int]]


class Overview(TypedDict):
    entryLimit: int
    byteLimit: int
    months: Tally
    folders: Tally
    languages: Tally
    moreFolders: int
    moreLanguages: int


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
    },
)


class Addresses(TypedDict):
    total: int
    count: int
    start: int
    rows: list[Address]


class LookedUp(TypedDict):
    asked: str
    place: Address | None
    exact: bool


class LookUp(TypedDict):
    count: int
    listed: int
    rows: list[LookedUp]


class ChangeRow(TypedDict):
    kind: Literal["removed", "added", "moved", "changed"]
    title: str
    address: str
    detail: str
    place: Address | None


class Changes(TypedDict):
    sentences: list[str]
    total: int
    count: int
    start: int
    rows: list[ChangeRow]


class Leads(TypedDict):
    pasted: Literal["address", "robots"] | None
    address: str
    named: list[str]


class Unopened(TypedDict):
    first: list[str]
    isCut: bool
    command: str


class Results(TypedDict):
    files: list[FileSummary]
    total: Totals
    robots: Robots
    groups: list[Group]
    underlines: list[Finding]
    notChecked: list[str]
    urlProblem: str | None
    publication: Publication | None
    overview: Overview | None
    addresses: Addresses | None
    lookUp: LookUp | None
    changes: Changes | None
    unpaired: list[str]
    isTable: bool
    leads: Leads
    unopened: Unopened | None


class Refused(TypedDict):
    refused: str


class RowKey(TypedDict):
    group: str
    index: int


class RowQuestion(Subject, RowKey):
    alone: bool


class NeighbourQuestion(Subject):
    alone: bool
    offset: int
    chosen: RowKey | None
    forward: bool
    severities: list[Severity]


class KeyedFinding(RowKey):
    finding: Finding


class FixQuestion(TypedDict):
    file: int | None
    group: str | None
    kind: FixKind


class FileChanges(TypedDict):
    file: int
    rounds: list[list[Change]]


class Fixes(TypedDict):
    files: list[FileChanges]
    removed: Removed


class MatterQuestion(TypedDict):
    paths: list[str]


class ReferenceQuestion(TypedDict):
    search: str
    language: Language


class Section(TypedDict):
    heading: str
    form: Literal["prose", "steps", "bad", "good", "messages", "articles", "sources"]
    items: list[tuple[str, str]]


class Article(TypedDict):
    id: str
    topic: str
    title: str
    severity: Severity | None
    sections: list[Section]


class Explained(TypedDict):
    notes: list[str]
    heading: str | None
    articles: list[Article]
    isAnswer: bool


class FormatQuestion(Subject):
    selection: tuple[int, int]


class Formatted(TypedDict):
    changes: list[Change]
    selection: tuple[int, int]
    isWhole: bool


class ReportExport(Subject):
    type: Literal["json", "csv", "markdown", "html"]


class AddressExport(Subject):
    type: Literal["addresses"]
    query: AddressQuery | None


class NotListedExport(Subject):
    type: Literal["notListed"]
    text: str


class ChangesExport(Subject):
    type: Literal["changes"]
    query: ChangesQuery


class ChangedExport(Subject):
    type: Literal["changed"]
    files: list[tuple[int, bool]]
    robots: bool


class SplitExport(Subject):
    type: Literal["split"]
    baseUrl: str
    gzip: bool


Export: TypeAlias = (
    ReportExport | AddressExport | NotListedExport | ChangesExport | ChangedExport | SplitExport
)


class Download(TypedDict):
    bytes: bytes
    note: NotRequired[str]


Outcome: TypeAlias = Download | Refused


class Upload(TypedDict):
    name: str
    size: int
    inFolder: bool


class Taken(TypedDict):
    name: str
    content: int


class RobotsFile(TypedDict):
    name: str
    text: str


class Intake(TypedDict):
    sitemaps: list[Taken]
    robots: RobotsFile | None
    refusals: list[str]
    unreadable: list[str]
    build: str | None


class Compared(TypedDict):
    name: str


class Unpacked(TypedDict):
    bytes: NotRequired[bytes]


Opened: TypeAlias = Unpacked | Refused
