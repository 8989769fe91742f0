"""The public result of a check, and how it is put together."""

from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from itertools import chain, repeat
from typing import Literal, NamedTuple, TypeAlias

from sitemapcore.engine.document import Document
from sitemapcore.engine.fileset import FileSet
from sitemapcore.engine.fileview import FileView
from sitemapcore.engine.ledger import Group
from sitemapcore.engine.placing import PlacedFault, in_markup
from sitemapcore.engine.positions import Positions
from sitemapcore.engine.storage import BlockText
from sitemapcore.findings import ERROR, FixKind, Severity
from sitemapcore.reading.elements import INDEX, UNKNOWN, Kind
from sitemapcore.reading.source import byte_length
from sitemapcore.rules.across.hosts import origins
from sitemapcore.wording.catalogue import Catalogue, inert

Safety = Literal["safe", "suggested"]
# Reports call a removal a suggestion.
_SAFETY: dict[FixKind | None, Safety | None] = {
    "safe": "safe",
    "suggested": "suggested",
    "removal": "suggested",
    None: None,
}


class Finding(NamedTuple):
    """Lines and columns start at 1 and count characters. The end is exclusive."""

    rule: str
    severity: Severity
    line: int
    column: int
    end_line: int
    end_column: int
    message: str
    fix: Safety | None
    # What the message was made from.
    params: Mapping[str, str | int]
    # That of the entry in which it stands.
    address: str | None = None


class Report(NamedTuple):
    """The verdict on one file."""

    name: str
    kind: Kind
    entries: int
    bytes: int
    valid: bool
    findings: list[Finding]
    # The number of findings, by rule and severity.
    counts: Mapping[Group, int]
    not_checked: list[str]
    # The report on robots.txt's own lines, if `check` was given one.
    robots: "Report | None" = None
    # How many findings of ignored rules are left out of `findings` and `counts`.
    ignored: int = 0

    def tally(self, severity: Severity) -> int:
        return sum(count for group, count in self.counts.items() if group.severity == severity)


# A report without its findings, and the findings.
Streamed: TypeAlias = tuple[Report, Iterable[Finding]]


def message(placed: PlacedFault, words: Catalogue) -> str:
    keys: tuple[str, ...] = (placed.rule.message,)
    params = placed.params
    if "line" in params:
        keys += ("note.first-in-file" if "file" in params else "note.first",)
    if placed.rule.once and params["count"] != 1:
        keys += ("note.once",)
    if "correction" in params:
        keys += ("note.write" if placed.kind == "safe" else "note.perhaps",)
    return words.say_all(keys, params)


def _findings(
    faults: list[PlacedFault], positions: Positions, words: Catalogue, file: FileView | None = None
) -> list[Finding]:
    """`file` gives the addresses. robots.txt has none."""
    starts, ends = [fault.start for fault in faults], [fault.end for fault in faults]
    places = zip(*map(positions.lines_and_columns, (starts, ends)), strict=True)
    addresses = file.addresses_at(starts, ends) if file else repeat(None)
    return [
        Finding._make(
            (
                *fault.rule[:2],
                *start,
                *end,
                message(fault, words),
                _SAFETY[fault.kind],
                fault.params,
                address,
            )
        )
        for fault, (start, end), address in zip(faults, places, addresses, strict=False)
    ]


def reports(
    files: FileSet, words: Catalogue, ignored: Collection[str] = (), per_rule: int | None = None
) -> Iterator[Streamed]:
    """Every file, and then robots.txt. Only the findings of one block are held at a time.

    `per_rule` cuts the findings short. The counts stay whole.
    """
    for document in files.documents.values():
        yield _streamed(files, document, words, ignored, per_rule)
        if document.is_compressed:
            document.compress()
    if files.robots_name:
        robots = robots_report(files, words, ignored)
        yield robots._replace(findings=[]), robots.findings


def _streamed(
    files: FileSet,
    document: Document,
    words: Catalogue,
    ignored: Collection[str],
    per_rule: int | None,
) -> Streamed:
    ledger = files.ledgers[document]
    counts = {group: n for group, n in ledger.counts.items() if group.rule not in ignored}
    report = Report(
        name=document.name,
        kind=document.format.kind,
        entries=document.entries,
        bytes=document.size,
        valid=not ledger.count(ERROR),
        findings=[],
        counts=counts,
        not_checked=list(not_checked(files, document, words)),
        ignored=sum(ledger.counts.values()) - sum(counts.values()),
    )
    parts = ledger.by_block() if per_rule is None else [ledger.first_of_each(per_rule)]
    wanted = ([fault for fault in part if fault.rule.id not in ignored] for part in parts)
    findings = (_findings(part, document.positions, words, document.view) for part in wanted)
    return report, chain.from_iterable(findings) if counts else ()


def report(files: FileSet, document: Document, words: Catalogue) -> Report:
    result, findings = _streamed(files, document, words, (), None)
    return result._replace(findings=list(findings))


def findings_of_group(
    files: FileSet, group: Group, words: Catalogue
) -> Iterator[tuple[str, Finding]]:
    """In all files and robots.txt, each with the name of its file."""
    for document, ledger in files.ledgers.items():
        for fault in ledger.rows(group):
            yield document.name, _findings([fault], document.positions, words, document.view)[0]
    in_robots = robots_report(files, words).findings
    yield from ((files.robots_name, finding) for finding in in_robots if finding[:2] == group)


def placed_in_robots(files: FileSet) -> tuple[list[PlacedFault], Positions]:
    positions = Positions([BlockText(files.options.robots)])
    return [in_markup(fault, positions.text) for fault in files.robots_faults()], positions


def robots_report(files: FileSet, words: Catalogue, ignored: Collection[str] = ()) -> Report:
    found, positions = placed_in_robots(files)
    findings = _findings([f for f in found if f.rule.id not in ignored], positions, words)
    valid = all(placed.rule.severity != ERROR for placed in found)
    counts = Counter(Group(finding.rule, finding.severity) for finding in findings)
    size, left_out = byte_length(files.options.robots), len(found) - len(findings)
    return Report(
        files.robots_name, "unknown", 0, size, valid, findings, counts, [], None, left_out
    )


def not_checked(files: FileSet, document: Document, words: Catalogue) -> Iterator[str]:
    if document.stopped:
        yield words.say("unchecked.rest")
    if document.format is UNKNOWN:
        return
    if document.format is INDEX:
        children = files.settings[document].children.values()
        supplied = sum(child.status in ("sitemap", "index") for child in children)
        if missing := (len(children) or document.entries) - supplied:
            yield words.say("unchecked.children", count=missing)
    if not files.settings[document].url:
        yield words.say("unchecked.scope")
    if not files.robots_name:
        yield words.say("unchecked.robots")
    elif files.robots_origin and not any(
        files.robots_origin in counts for counts in document.view.by_block(origins)
    ):
        yield words.say("unchecked.robots-unmatched", origin=files.robots_origin)
    built = files.settings[document].built
    if built and built.is_static:
        hosting = built.hosting
        yield words.say("unchecked.server", folder=hosting.root or "./", base=hosting.base)
    elif not (
        document.format is INDEX and any(setting.built for setting in files.settings.values())
    ):
        yield words.say("unchecked.network")


def not_checked_once(reports: Sequence[Report]) -> list[str]:
    """Each sentence once. One that concerns a single file of several is given its name."""
    names: dict[str, list[str]] = {}
    for one in reports:
        for sentence in one.not_checked:
            names.setdefault(sentence, []).append(one.name)
    is_site = sum(bool(one.not_checked) for one in reports) > 1
    return [
        f"{inert(about[0])}: {sentence}" if is_site and len(about) == 1 else sentence
        for sentence, about in names.items()
    ]
