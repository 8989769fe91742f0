"""The commands that write sitemaps: `fix`, `split` and `create`."""

import sys
from argparse import Namespace
from pathlib import Path

from sitemapcore.cli import writing
from sitemapcore.engine.document import Document
from sitemapcore.engine.fileset import FileSet, Options
from sitemapcore.findings import ERROR
from sitemapcore.inputs import disk
from sitemapcore.inputs.kinds import is_recording
from sitemapcore.inputs.members import from_bytes
from sitemapcore.inputs.opening import create_sitemap
from sitemapcore.operations.rewrite import rewrite
from sitemapcore.operations.split import split as split_file
from sitemapcore.reading.source import load
from sitemapcore.refusal import Refusal
from sitemapcore.report.creation import about_creation
from sitemapcore.report.layout import lines
from sitemapcore.report.splitting import about_split
from sitemapcore.report.unchecked import not_checked_briefly
from sitemapcore.wording.catalogue import Catalogue, inert


def _one_checked(name: str) -> tuple[FileSet, Document]:
    files, content = FileSet(), disk.read(name)
    # Its text would be written out with all its headers, and those may hold cookies.
    if is_recording(from_bytes(name, content)):
        raise Refusal("recording.not-file", file=name)
    document = files.open(name, name, load(content, name))
    del content
    files.work()
    return files, document


def fix(arguments: Namespace, words: Catalogue) -> int:
    """Writes the fixed file, and tells on standard error what was fixed and what is left."""
    files, document = _one_checked(arguments.file)
    fixed = rewrite(files, document, arguments.suggested)
    content = document.text.encode()
    if arguments.out in (None, "-"):
        sys.stdout.buffer.write(content)
    else:
        writing.replace(Path(arguments.out), writing.packed_for(arguments.out, content))
    ledger = files.ledgers[document]
    done = [words.say("report.fixed", count=count, rule=rule) for rule, count in fixed.items()]
    left = [
        words.say("report.left", count=n, rule=rule, severity=words.say(f"severity.{severity}"))
        for (rule, severity), n in ledger.counts.items()
    ]
    sys.stderr.writelines(lines(*done or [words.say("report.nothing-fixed")]))
    sys.stderr.writelines(lines(*left or [words.say("report.nothing-left")]))
    sys.stderr.writelines(lines(*not_checked_briefly(files, words)))
    return int(ledger.count(ERROR) > 0)


def split(arguments: Namespace, words: Catalogue) -> int:
    """Writes the parts and their index, and prints their paths."""
    files, document = _one_checked(arguments.file)
    ledger = files.ledgers[document]
    result = split_file(document, ledger, arguments.base_url, arguments.gzip)
    writing.write_new(Path(arguments.out), result.files)
    sys.stdout.writelines(f"{inert(str(Path(arguments.out, name)))}\n" for name in result.files)
    sys.stderr.writelines(lines(*about_split(result, words)))
    return 0


def create(arguments: Namespace, words: Catalogue) -> int:
    """Writes the sitemap of a built site, and tells on standard error what was left out."""
    out = None if arguments.out in (None, "-") else Path(arguments.out)
    options = Options(arguments.base_url, host=arguments.host)
    created = create_sitemap(arguments.paths, options, out.name if out else "sitemap.xml")
    if out:
        writing.write_sitemaps(out.parent, {**created.parts, out.name: created.text})
    elif created.parts:
        raise Refusal("needs-file", total=len(created.parts))
    else:
        sys.stdout.write(created.text)
    sys.stderr.writelines(lines(*about_creation(created, words)))
    return 0
