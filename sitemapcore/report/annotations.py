"""Findings as GitHub's annotations."""

from collections.abc import Iterable, Iterator

from sitemapcore.report.results import Streamed
from sitemapcore.wording.catalogue import inert

_COMMANDS = {"error": "error", "warning": "warning", "info": "notice"}
_IN_MESSAGE = str.maketrans({"%": "%25"})
_IN_PROPERTY = str.maketrans({"%": "%25", ":": "%3A", ",": "%2C"})


def as_github(reports: Iterable[Streamed]) -> Iterator[str]:
    """One workflow command for each finding. Values are escaped, so none can inject a command."""
    for report, findings in reports:
        file = inert(report.name).removeprefix("./").translate(_IN_PROPERTY)
        for finding in findings:
            place = f"file={file},line={finding.line},endLine={finding.end_line}"
            # GitHub takes columns only within one line.
            if finding.line == finding.end_line:
                place += f",col={finding.column},endColumn={finding.end_column}"
            message = inert(finding.message).translate(_IN_MESSAGE)
            yield f"::{_COMMANDS[finding.severity]} {place},title={finding.rule}::{message}\n"
