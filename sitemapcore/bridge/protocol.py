"""The data that crosses to the page, as `web/src/protocol.ts` describes it field by field.

A test holds the two files equal. Every offset counts UTF-16 code units, as the editor does.
"""

from typing import Literal, NotRequired, TypeAlias, TypedDict

from sitemapcore.findings import FixKind, Severity
from sitemapcore.reading.elements import Kind
from sitemapcore.report.catalogue import Language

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


Command: TypeAlias = OpenCommand | CloseCommand | EditCommand | AcceptCommand | OptionsCommand


class Subject(TypedDict):
    file: int
    language: Language


class View(Subject):
    visible: list[tuple[int, int]]
    windows: dict[str, tuple[int, int]]
    defaultRows: int
    overview: bool


class Removed(TypedDict):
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


class Group(TypedDict):
    id: str
    rule: str
    severity: Severity
    title: str
    count: int
    fixes: dict[FixKind, int]
    start: int
    rows: list[Finding]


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


class Refused(TypedDict):
    refused: str


class NeighbourQuestion(Subject):
    offset: int
    forward: bool
    severities: list[Severity]


class Neighbour(TypedDict):
    finding: Finding
    group: str
    index: int


class FixQuestion(TypedDict):
    file: int
    group: str | None
    kind: FixKind


class Fixes(TypedDict):
    rounds: list[list[Change]]
    removed: Removed


class Formatted(TypedDict):
    changes: list[Change]


class ReportExport(Subject):
    type: Literal["json", "csv", "markdown", "addresses"]


class SplitExport(Subject):
    type: Literal["split"]
    baseUrl: str
    gzip: bool


Export: TypeAlias = ReportExport | SplitExport


class Download(TypedDict):
    bytes: bytes
    note: NotRequired[str]


Outcome: TypeAlias = Download | Refused


class Unpacked(TypedDict):
    bytes: NotRequired[bytes]


Opened: TypeAlias = Unpacked | Refused
