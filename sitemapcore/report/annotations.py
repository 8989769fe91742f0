"""Findings as GitHub's annotations."""

import os
from collections.abc import Iterable, Iterator
from pathlib import Path
from tempfile import SpooledTemporaryFile

from sitemapcore.report.results import Finding, Streamed
from sitemapcore.site.build import folders_of
from sitemapcore.wording.catalogue import inert

_COMMANDS = {"error": "error", "warning": "warning", "info": "notice"}
_IN_MESSAGE = str.maketrans({"%": "%25"})
_IN_PROPERTY = str.maketrans({"%": "%25", ":": "%3A", ",": "%2C"})
_MOST_BYTES_HELD = 2**18


def as_github(reports: Iterable[Streamed]) -> Iterator[str]:
    """One workflow command for each finding. Values are escaped, so none can inject a command.

    GitHub shows only ten annotations of a level, so each rule's first finding comes first. The
    others wait in a temporary file.
    """
    roots, seen = _roots(), set()
    with SpooledTemporaryFile(_MOST_BYTES_HELD, "w+", encoding="utf-8", newline="") as repeats:
        for report, findings in reports:
            file = inert(_from_root(report.name, roots)).translate(_IN_PROPERTY)
            for finding in findings:
                if (group := (finding.rule, finding.severity)) in seen:
                    repeats.write(_command(file, finding))
                else:
                    seen.add(group)
                    yield _command(file, finding)
        repeats.seek(0)
        yield from repeats


def _command(file: str, finding: Finding) -> str:
    place = f"file={file},line={finding.line},endLine={finding.end_line}"
    # GitHub takes columns only within one line.
    if finding.line == finding.end_line:
        place += f",col={finding.column},endColumn={finding.end_column}"
    message = inert(finding.message).translate(_IN_MESSAGE)
    return f"::{_COMMANDS[finding.severity]} {place},title={finding.rule}::{message}\n"


def _roots() -> list[Path]:
    """The folders that may be the repository's root, the most likely first."""
    here = Path.cwd().resolve()
    workspace = os.environ.get("GITHUB_WORKSPACE")
    git_tops = [folder for folder in (here, *here.parents) if (folder / ".git").exists()]
    return [*([Path(workspace).resolve()] if workspace else []), *git_tops, here]


def _from_root(name: str, roots: list[Path]) -> str:
    """The file's path from the repository's root, or its name if it lies under no root.

    A file in an archive gets the archive's path, followed by its own.
    """
    starts = [name, *(folder.removesuffix("/") for folder in folders_of(name))]
    # Unlike `Path.is_file`, this takes a name that is too long for the file system.
    for start in filter(os.path.isfile, starts):
        path = Path(start).resolve()
        for root in filter(path.is_relative_to, roots):
            return path.relative_to(root).as_posix() + name.removeprefix(start)
    return name
