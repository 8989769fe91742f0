"""Calls the command line in this process."""

import io
import sys
from pathlib import Path
from typing import NamedTuple

from sitemapcore.cli import main


class Outcome(NamedTuple):
    status: int
    out: str
    err: str


def runner(capsysbinary, monkeypatch):
    def run(*argv, stdin=b""):
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(stdin)))
        try:
            status = main(argv)
        except SystemExit as stop:
            status = stop.code
        return Outcome(status, *(written.decode() for written in capsysbinary.readouterr()))

    return run


def write(name, content):
    Path(name).parent.mkdir(parents=True, exist_ok=True)
    Path(name).write_bytes(content.encode() if isinstance(content, str) else content)


def assert_refused(outcome, reason):
    assert (outcome.status, outcome.out) == (2, "")
    assert reason in outcome.err
