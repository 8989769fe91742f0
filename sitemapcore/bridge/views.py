"""What the page is shown. Offsets become UTF-16 here."""

from collections.abc import Iterable
from itertools import islice
from typing import Any

from sitemapcore.engine.document import Change, Document, applied
from sitemapcore.engine.fileset import FileSet
from sitemapcore.engine.ledger import Group
from sitemapcore.engine.placing import Placed
from sitemapcore.engine.positions import Positions
from sitemapcore.findings import SEVERITIES
from sitemapcore.operations.fix import changes_of
from sitemapcore.reading.faults import TOO_LARGE
from sitemapcore.report.catalogue import Catalogue, catalogue, inert, shortened
from sitemapcore.report.model import message, not_checked, placed_in_robots, safety
from sitemapcore.report.overview import overview
from sitemapcore.rules.across import whole_file
from sitemapcore.rules.across.hosts import usual_origin

Json = dict[str, Any]

_MOST_UNDERLINES = 200
_CONTEXT = 30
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


def group_id(group: Group) -> str:
    return f"{group.rule}/{group.severity}"


def in_utf16(changes: Iterable[Change], positions: Positions) -> list[Change]:
    return [
        (positions.to_utf16(start), positions.to_utf16(end), new) for start, end, new in changes
    ]


def finding(placed: Placed, positions: Positions, words: Catalogue) -> Json:
    line, column = positions.line_and_column(placed.start)
    return {
        "rule": placed.rule.id,
        "severity": placed.rule.severity,
        "from": positions.to_utf16(placed.start),
        "to": positions.to_utf16(placed.end),
        "line": line,
        "column": column,
        "message": message(placed, words),
        "fix": _fix(placed, positions) if placed.changes else None,
    }


def _fix(placed: Placed, positions: Positions) -> Json:
    changes = changes_of([placed])
    start = changes[0][0]
    shown = [changes[0], *(c for c in changes[1:] if c[1] - start <= _LONGEST_PREVIEW)]
    end = shown[-1][1]
    # With as much of the same line, and of no other entry, as makes the change legible.
    lead = positions.text(start - _CONTEXT, start).rpartition("\n")[2]
    lead = lead[lead.rfind("<") :] if "<" in lead else "…" * (len(lead) == _CONTEXT) + lead
    trail = positions.text(end, end + _CONTEXT).partition("\n")[0]
    trail = trail[: trail.find(">") + 1] or trail + "…" * (len(trail) == _CONTEXT)
    before = positions.text(start, end)
    return {
        "safety": safety(placed),
        "before": _preview(lead, before, trail),
        "after": _preview(lead, applied(before, shown, start), trail),
        "changes": in_utf16(changes, positions),
    }


def _preview(lead: str, text: str, trail: str) -> str:
    if len(text) > _LONGEST_PREVIEW:
        text = f"{text[: _LONGEST_PREVIEW // 2]}…{text[-_LONGEST_PREVIEW // 2 :]}"
    lines = (lead + text + trail).replace("\r", "").split("\n")
    return shortened("⏎".join(line.strip(" \t") for line in lines), 160)


def results(files: FileSet, view: Json) -> Json:
    words, document = catalogue(view["language"]), files.documents[view["file"]]
    ledger, positions = files.ledgers[document], document.positions
    summaries = [{"file": key, **_summary(files, own)} for key, own in files.documents.items()]
    in_robots, robots_positions = (
        placed_in_robots(files) if files.options.robots else ([], positions)
    )
    total: Json = {key: sum(own[key] for own in summaries) for key in ("entries", "bytes")}
    for severity in SEVERITIES:
        total[f"{severity}s"] = sum(own[f"{severity}s"] for own in summaries)
        total[f"{severity}s"] += sum(placed.rule.severity == severity for placed in in_robots)
    groups = []
    for group, count in ledger.counts.items():
        start, wanted = view["windows"].get(group_id(group), (0, view["defaultRows"]))
        rows = islice(ledger.rows(group, start), wanted)
        groups.append(
            {
                "id": group_id(group),
                "rule": group.rule,
                "severity": group.severity,
                "title": words.say(f"title.{group.rule}"),
                "count": count,
                "safeFixes": ledger.fixes[group, "safe"],
                "suggestedFixes": ledger.fixes[group, "suggested"] + ledger.fixes[group, "removal"],
                "start": start,
                "rows": [finding(placed, positions, words) for placed in rows],
            }
        )
    visible = (
        (positions.from_utf16(start), positions.from_utf16(end)) for start, end in view["visible"]
    )
    underlined = {
        (placed.start, placed.end, placed.rule): placed
        for start, end in visible
        for placed in ledger.between(start, end, _MOST_UNDERLINES)
    }
    unusable = files.options.url.strip() and not files.url
    origin = usual_origin(document.blocks)
    return {
        "files": summaries,
        "total": {**total, "valid": not total["errors"]},
        "groups": groups,
        "underlines": [finding(placed, positions, words) for placed in underlined.values()],
        "robots": [finding(p, robots_positions, words) for p in in_robots[:_MOST_UNDERLINES]],
        "notChecked": list(not_checked(files, document, words)),
        "urlProblem": words.say("refused.address", url=files.options.url) if unusable else None,
        "address": files.address_of(document) or (f"{origin}/sitemap.xml" if origin else None),
        "overview": overview(document) if view["overview"] else None,
    }


def _summary(files: FileSet, document: Document) -> Json:
    ledger = files.ledgers[document]
    return {
        "name": inert(document.name),
        "kind": document.format.kind,
        "entries": document.entries,
        "bytes": document.size,
        **{f"{severity}s": ledger.count(severity) for severity in SEVERITIES},
        "valid": not ledger.count("error"),
        "safeFixes": ledger.safe_fixes,
        "splittable": not document.stopped and any(g.rule in _SPLITTABLE for g in ledger.counts),
        "inSet": any(len(kin) > 1 and document in kin for kin in files.kinship.families),
    }
