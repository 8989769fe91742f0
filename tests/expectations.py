"""A case is a file or a folder in `cases/<topic>/`, with all its findings in a `.expected` sibling.

An expectation has the kind and the number of entries, then two lines for each finding: its span,
severity, rule and offending text; and what its fix writes there or, without a fix, its message.
A folder's starts with the verdict and the states of the pages, and goes on file by file. It has
every message, since that holds the evidence. `folders.py` tells how to write a recording.

Lines above a `---` are set by hand:

    url: https://example.com/sitemap.xml    where the file is published
    cross-submitted: yes
    robots: Disallow: /private              one line of robots.txt; may be repeated
    uncovers: loc-missing                   a hidden error that the fixes bring out
    host: netlify                           for a folder: its host
    link: shop                              for a folder: a link in it that leads outside

`python -m tests.test_cases` rewrites what is below them. Read the difference before keeping it.
It never gives a case a graver finding than it had: such a line has to be written by hand.
The expectations are model-labelled. The cases in reported/ follow public bug reports.
"""

import re
from functools import cached_property
from pathlib import Path

from sitemapcore.addresses.states import listed_pages
from sitemapcore.engine.fileset import Options
from sitemapcore.engine.storage import applied
from sitemapcore.findings import STATES
from sitemapcore.inputs.opening import open_inputs
from sitemapcore.reading.source import load
from sitemapcore.report.messages import message
from sitemapcore.report.verdict import assess
from sitemapcore.wording.catalogue import shortened
from tests.folders import inputs
from tests.samples import ENGLISH, NOW, all_faults, checked_set

FOLDER = Path(__file__).with_name("cases")


class Expectation:
    """What the cases of files and of folders share. Each kind has its `files` and its `listing`."""

    def __init__(self, path, shortcuts=True):
        self.path = path
        self.shortcuts = shortcuts
        self.expectation = path.with_name(f"{path.name}.expected")
        written = self.expectation.read_text("utf-8") if self.expectation.exists() else ""
        settings, rule, self.expected = written.rpartition("---\n")
        self.header = settings + rule
        self.options = {
            "url": "".join(self.setting("url")),
            "cross_submitted": bool(self.setting("cross-submitted")),
            "robots": "".join(f"{line}\n" for line in self.setting("robots")),
        }

    def __str__(self):
        return self.path.relative_to(FOLDER).as_posix()

    def setting(self, name):
        return re.findall(rf"^{name}: ?(.*)", self.header, re.MULTILINE)

    @property
    def all_findings(self):
        return findings_in(self.files)


class Case(Expectation):
    @cached_property
    def files(self):
        return checked_set({self.path.name: self.path.read_bytes()}, self.shortcuts, **self.options)

    @property
    def document(self):
        return self.files.documents[self.path.name]

    @cached_property
    def findings(self):
        return list(all_faults(self.files.ledgers[self.document]))

    def listing(self):
        lines = [f"{self.document.format.kind}, entries: {self.document.entries}"]
        lines += [described(placed, self.document.positions) for placed in self.findings]
        for robots in self.files.robots.values():
            in_robots = all_faults(self.files.ledgers[robots])
            lines += [f"robots.txt {described(placed, robots.positions)}" for placed in in_robots]
        return "".join(f"{line}\n" for line in lines)


class FolderCase(Expectation):
    @cached_property
    def files(self):
        options = Options(**self.options, host="".join(self.setting("host")) or None)
        files = open_inputs(list(inputs(self.path, self.setting("link"))), options, NOW)
        if not self.shortcuts:
            for key, document in list(files.documents.items()):
                files.open(key, document.name, load(document.text), shortcuts=False)
        files.work()
        return files

    def listing(self):
        states = states_in(self.files)
        counts = ", ".join(f"{states[state]} {state}" for state in STATES if states.get(state))
        lines = [f"{assess(self.files).verdict}, pages: {counts or 'not at hand'}"]
        for document in self.files.reported:
            lines += ["", document.name]
            for placed in all_faults(self.files.ledgers[document]):
                lines.append(described(placed, document.positions))
                lines += [f"    {message(placed, ENGLISH)}"] if placed.changes else []
        return "".join(f"{line}\n" for line in lines)


def findings_in(files):
    return [placed for ledger in files.ledgers.values() for placed in all_faults(ledger)]


def states_in(files):
    pages = listed_pages(files)
    return pages.states if pages else {}


def described(placed, positions):
    text = positions.text(0, positions.length)
    span = "-".join("{}:{}".format(*positions.line_and_column(at)) for at in placed[1:3])
    found = shortened(text[placed.start : placed.end], 80)
    detail = outcome(placed, text) if placed.changes else message(placed, ENGLISH)
    return f"{span} {placed.rule.severity} {placed.rule.message} “{found}”\n    {detail}"


def outcome(placed, text):
    """What a fix removes, or what it leaves from the tag before to the tag after."""
    changes = sorted(placed.changes, key=lambda change: change[:2])
    if not any(new for _, _, new in changes):
        removed = "…".join(text[start:end] for start, end, _ in changes)
        return f"{placed.kind}, removes “{shortened(removed, 160)}”"
    start = changes[0][0] - re.match(r"[^<\r\n]*<?", text[: changes[0][0]][::-1]).end()
    end = changes[-1][1] + re.match(r"[^>\r\n]*>?", text[changes[-1][1] :]).end()
    fixed = edited(text[:end], changes)[start:]
    return f"{placed.kind}, gives “{shortened(fixed, 240)}”"


def edited(text, changes):
    return applied(text, sorted(changes, key=lambda change: change[:2]))


def gravest(listing):
    """0 for no finding, up to 3 for an error."""
    found = re.findall(r"^(?:robots\.txt )?[\d:-]+ (\w+) ", listing, re.MULTILINE)
    return max((("info", "warning", "error").index(word) + 1 for word in found), default=0)


def regenerate(case):
    """Returns whether it did. A case that passes must not come to fail, or to have a finding."""
    listing = case.listing()
    if case.expected and gravest(listing) > gravest(case.expected):
        return False
    case.expectation.write_text(case.header + listing, "utf-8", newline="\n")
    return True
