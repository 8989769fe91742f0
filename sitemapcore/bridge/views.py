"""Builds the results that the page shows. Offsets become UTF-16 here."""

from collections.abc import Callable, Iterable
from functools import partial
from itertools import chain, islice
from typing import TYPE_CHECKING, TypeAlias, cast
from weakref import WeakKeyDictionary

from sitemapcore.bridge import bulk_fixes, protocol
from sitemapcore.bridge.leads import is_export, leads, unopened, unpaired
from sitemapcore.bridge.numbering import by_number, numbered
from sitemapcore.bridge.publishing import proper_name, publication
from sitemapcore.engine.document import Document
from sitemapcore.engine.fileset import FileSet
from sitemapcore.engine.ledger import Group, Ledger
from sitemapcore.engine.placing import PlacedFault
from sitemapcore.engine.storage import Change, Positions, applied
from sitemapcore.findings import ERROR, INFO, WARNING, FixKind, Removable, Severity
from sitemapcore.patterns import pattern
from sitemapcore.reading.characters import decode
from sitemapcore.reading.faults import TOO_LARGE
from sitemapcore.reading.grammar import CHARACTER_DATA
from sitemapcore.report.messages import Wording, wording
from sitemapcore.report.overview import overview
from sitemapcore.report.problems import Problems, Row, card_of_row
from sitemapcore.report.recording import first_step, next_step
from sitemapcore.report.unchecked import not_checked
from sitemapcore.report.verdict import Verdict, assess, headline
from sitemapcore.rules.sitemap import whole_file
from sitemapcore.values.urls import Url
from sitemapcore.wording.catalogue import Catalogue, catalogue, shortened, without_isolates

if TYPE_CHECKING:
    from sitemapcore.bridge.addresses import AddressTab

_MOST_UNDERLINES = 200
_MOST_REMOVED = 5
_CONTEXT = 30
_LONGEST_SHOWN = 160
_LONGEST_PREVIEW = 400
_SPLITTABLE = {
    rule.id
    for rule in (
        whole_file.TOO_MANY_URLS,
        whole_file.TOO_MANY_SITEMAPS,
        whole_file.TOO_MANY_NEWS,
        TOO_LARGE,
    )
}
_VALUE = pattern(rf"""href=["']([^"']*)|>({CHARACTER_DATA})""")
# Cached by ledger, so that a keystroke in one file does not recompute the others.
Summaries: TypeAlias = WeakKeyDictionary[Ledger, protocol.FileSummary]


def group_id(group: Group) -> str:
    return f"{group.rule}/{group.severity}"


def group_of(id: str) -> Group:
    rule, severity = id.split("/")
    return Group(rule, cast(Severity, severity))


def in_utf16(changes: Iterable[Change], positions: Positions) -> list[Change]:
    return [
        (positions.to_utf16(start), positions.to_utf16(end), new) for start, end, new in changes
    ]


def problems(files: FileSet, only: int | None) -> Problems[Ledger]:
    """The list of findings, of all files or of the one with the number `only`."""
    documents = by_number(files) if only is None else {only: numbered(files, only)}
    return Problems({file: files.ledgers[document] for file, document in documents.items()})


def _row(
    files: FileSet, listed: Problems[Ledger], group: Group, row: Row, words: Catalogue
) -> protocol.Row:
    examples: list[str] = []
    buttons: list[protocol.BulkFix] = []
    # A card looks up addresses, which would slow every keystroke if each row had one.
    if row.alike == 1:
        parts = wording(row.placed, words.isolating)
    else:
        # The page names examples only where one mistake, such as a setting, is behind them all.
        others = listed.examples(group, row) if row.placed.rule.told == "counted" else ()
        card = card_of_row(row, others, partial(numbered, files), words.isolating)
        parts, buttons = card.wording, bulk_fixes.of_card(files, listed, group, row)
        examples = [shortened(each.address, _LONGEST_SHOWN) for each in card.others if each.address]
    return {
        "finding": _finding(row.file, row.placed, numbered(files, row.file).positions, parts),
        "index": row.number,
        "alike": row.alike,
        "examples": examples,
        "bulkFixes": buttons,
    }


def keyed(files: FileSet, group: Group, row: Row, words: Catalogue) -> protocol.KeyedFinding:
    """A finding with its position in the list."""
    positions = numbered(files, row.file).positions
    finding = _finding(row.file, row.placed, positions, wording(row.placed, words.isolating))
    return {"finding": finding, "group": group_id(group), "index": row.number}


def _finding(
    file: int | None, placed: PlacedFault, positions: Positions, message: Wording
) -> protocol.Finding:
    line, column = positions.line_and_column(placed.start)
    return {
        "file": file,
        "rule": placed.rule.id,
        "severity": placed.rule.severity,
        "from": positions.to_utf16(placed.start),
        "to": positions.to_utf16(placed.end),
        "line": line,
        "column": column,
        "message": without_isolates(message.text),
        "parts": {"what": message.what, "why": message.why, "fix": message.fix},
        "fix": _fix(placed, placed.kind, positions) if placed.kind else None,
        "unlisted": None,
    }


def removed(addresses: Iterable[str], count: int, what: Removable = "entry") -> protocol.Removed:
    """Describes a removal: what goes, how many, and the first few."""
    first = islice(addresses, min(count, _MOST_REMOVED))
    shown = [shortened(address, _LONGEST_SHOWN) for address in first]
    return {"what": what, "count": count, "first": shown}


def removed_texts(placed: PlacedFault, positions: Positions) -> list[str]:
    """What a removal takes out: an entry's address, or the values between the tags that go."""
    if placed.removes and "value" in placed.params:
        return [str(placed.params["value"])]
    deleted = (positions.text(start, end) for start, end, _ in placed.changes if placed.removes)
    values = (href or text for part in deleted for href, text in _VALUE.findall(part))
    texts = (decode(value).strip() for value in values)
    return [text for text in texts if text]


def _fix(placed: PlacedFault, kind: FixKind, positions: Positions) -> protocol.Fix:
    changes = sorted(placed.changes, key=lambda change: change[:2])
    first, *others = changes
    start = first[0]
    shown = [first, *(change for change in others if change[1] - start <= _LONGEST_PREVIEW)]
    end = shown[-1][1]
    lead, trail = _context_before(positions, start), _context_after(positions, end)
    before = positions.text(start, end)
    return {
        "kind": kind,
        "before": _preview(lead, before, trail),
        "after": _preview(lead, applied(before, shown, start), trail),
        "removed": removed(
            removed_texts(placed, positions), int(kind == "removal"), placed.removes or "entry"
        ),
        "changes": in_utf16(changes, positions),
    }


def _context_before(positions: Positions, offset: int) -> str:
    """A little of the text before an offset, back to the nearest tag or the start of the line."""
    text = positions.text(offset - _CONTEXT, offset).rpartition("\n")[2]
    if "<" in text:
        return text[text.rfind("<") :]
    return f"…{text}" if len(text) == _CONTEXT else text


def _context_after(positions: Positions, offset: int) -> str:
    """A little of the text after an offset, up to the end of the nearest tag or of the line."""
    text = positions.text(offset, offset + _CONTEXT).partition("\n")[0]
    if ">" in text:
        return text[: text.find(">") + 1]
    return f"{text}…" if len(text) == _CONTEXT else text


def _preview(lead: str, text: str, trail: str) -> str:
    """A fix's text between its context, on one short line."""
    if len(text) > _LONGEST_PREVIEW:
        text = f"{text[: _LONGEST_PREVIEW // 2]}…{text[-_LONGEST_PREVIEW // 2 :]}"
    lines = (lead + text + trail).replace("\r", "").split("\n")
    return shortened("⏎".join(line.strip(" \t") for line in lines), _LONGEST_SHOWN)


def results(
    files: FileSet,
    view: protocol.View,
    address_tab: Callable[[], "AddressTab"],
    changes: protocol.Changes | None,
    cache: Summaries,
) -> protocol.Results:
    """Puts together all that the page shows for a view."""
    words, document = catalogue(view["language"]), numbered(files, view["file"])
    sitemap = _sitemap_for(files, document)
    summaries = _summaries(files, cache)
    everything = files.documents.values()
    robots = _side_file(files, files.robots.get(None), words)
    host_files = [_side_file(files, file, words) for file in files.host_files.values()]
    assessment, place = assess(files), publication(files, sitemap)
    is_url_unusable = files.options.url.strip() and not files.url
    return {
        "files": summaries,
        "total": _total(summaries, [robots, *host_files]),
        "robots": robots,
        "hostFiles": host_files,
        "groups": list(_groups(files, view, words)),
        "underlines": _underlines(files, document, view, words),
        "notChecked": not_checked(files, sitemap, words),
        "recording": _recording_step(files, view, assessment.verdict, words),
        "headline": headline(assessment, words),
        "verdict": assessment.verdict,
        "isReady": assessment.is_ready_to_publish and bool(place and not place["blocked"]),
        "urlProblem": words.say("refused.address", url=files.options.url)
        if is_url_unusable
        else None,
        "publication": place,
        "overview": cast(protocol.Overview, overview(everything)) if view["overview"] else None,
        "addresses": address_tab().addresses(view["addresses"], words)
        if view["addresses"]
        else None,
        "lookUp": address_tab().look_up(view["lookUp"], words) if view["lookUp"] else None,
        "changes": changes,
        "unpaired": unpaired(files, document),
        "isTable": is_export(document),
        "leads": leads(files, document),
        "unopened": unopened(files),
    }


def _sitemap_for(files: FileSet, document: Document) -> Document:
    """The sitemap that the cards are about. For a robots.txt, that is the first that it governs."""
    if document.role != "robots":
        return document
    governed = (sitemap for sitemap, robots in files.listings.robots.items() if robots is document)
    return next(governed, document)


def _summaries(files: FileSet, cache: Summaries) -> list[protocol.FileSummary]:
    in_sets = {document for group in files.listings.groups if len(group) > 1 for document in group}
    summaries = []
    for file, document in by_number(files).items():
        ledger, is_in_set = files.ledgers[document], document in in_sets
        known = cache.get(ledger)
        if not known or known["inSet"] != is_in_set:
            known = cache[ledger] = _summary(files, file, document, is_in_set)
        summaries.append(known)
    return summaries


def _summary(
    files: FileSet, file: int, document: Document, is_in_set: bool
) -> protocol.FileSummary:
    ledger = files.ledgers[document]
    return {
        "file": file,
        "saveAs": proper_name(document),
        "kind": "robots" if document.role == "robots" else document.format.kind,
        "entries": document.entries,
        "bytes": document.size,
        "errors": ledger.count(ERROR),
        "warnings": ledger.count(WARNING),
        "infos": ledger.count(INFO),
        "valid": not ledger.count(ERROR),
        "safeFixes": sum(ledger.fixes[group, "safe"] for group in ledger.totals),
        "splittable": not document.stopped and any(g.rule in _SPLITTABLE for g in ledger.totals),
        "inSet": is_in_set,
    }


def _side_file(files: FileSet, document: Document | None, words: Catalogue) -> protocol.SideFile:
    if document is None:
        return {"name": "", "errors": 0, "warnings": 0, "infos": 0, "findings": []}
    ledger = files.ledgers[document]
    first = islice(chain.from_iterable(ledger.by_block()), _MOST_UNDERLINES)
    return {
        "name": document.name,
        "errors": ledger.count(ERROR),
        "warnings": ledger.count(WARNING),
        "infos": ledger.count(INFO),
        "findings": [
            _finding(None, placed, document.positions, wording(placed, words.isolating))
            for placed in first
        ],
    }


def _total(
    summaries: list[protocol.FileSummary], side_files: list[protocol.SideFile]
) -> protocol.Totals:
    counted: list[protocol.Counts] = [*summaries, *side_files]
    return {
        "entries": sum(summary["entries"] for summary in summaries),
        "bytes": sum(summary["bytes"] for summary in summaries),
        "errors": sum(counts["errors"] for counts in counted),
        "warnings": sum(counts["warnings"] for counts in counted),
        "infos": sum(counts["infos"] for counts in counted),
        "valid": not any(counts["errors"] for counts in counted),
    }


def _groups(files: FileSet, view: protocol.View, words: Catalogue) -> Iterable[protocol.Group]:
    listed = problems(files, view["file"] if view["alone"] else None)
    for group, count in listed.counts.items():
        if window := view["windows"].get(group_id(group)):
            start, length = window
            rows = list(islice(listed.rows(group, start), length))
        else:
            rows = listed.cards(group, view["defaultRows"])
        shown: protocol.Group = {
            "id": group_id(group),
            "rule": group.rule,
            "severity": group.severity,
            "title": words.say(f"title.{group.rule}"),
            "count": count,
            "files": len(listed.files(group)),
            "causes": len(listed.causes(group)),
            "bulkFixes": bulk_fixes.of_group(files, listed, group),
            "unlisted": 0,
            "rows": [_row(files, listed, group, row, words) for row in rows],
        }
        if files.build:
            from sitemapcore.bridge.unlisted import add_unlisted

            add_unlisted(files, shown, rows)
        yield shown


def _underlines(
    files: FileSet, document: Document, view: protocol.View, words: Catalogue
) -> list[protocol.Finding]:
    ledger, offset = files.ledgers[document], document.positions.from_utf16
    # A finding can reach into several of the visible stretches.
    distinct = {
        (placed.start, placed.end, placed.rule): placed
        for start, end in view["visible"]
        for placed in ledger.between(offset(start), offset(end), _MOST_UNDERLINES)
    }
    return [
        _finding(view["file"], placed, document.positions, wording(placed, words.isolating))
        for placed in distinct.values()
    ]


def _recording_step(
    files: FileSet, view: protocol.View, verdict: Verdict, words: Catalogue
) -> protocol.RecordingStep | None:
    """The next run of wget: for the site that the user has typed, or else for the open one."""
    sought = Url(view["soughtSitemap"]).canonical
    step = first_step(sought) if sought and not files.url else next_step(files, verdict)
    if step is None:
        return None
    return {
        "sentence": step.sentence(words),
        "command": step.command,
        "recording": step.recording,
        "needsList": step.needs_list,
        "aboutWget": words.say("record.wget"),
        "isFirst": not (files.build and files.build.responses),
    }
