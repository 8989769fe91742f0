"""What each command does. Each imports what only it needs, since starting is much of a check."""

import sys
from argparse import Namespace
from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from time import monotonic

from sitemapcore.cli import files as disk
from sitemapcore.engine.chunk import chop
from sitemapcore.engine.document import Document
from sitemapcore.engine.fileset import FileSet, Options, is_address
from sitemapcore.engine.positions import Positions
from sitemapcore.findings import ERROR, SEVERITIES, WARNING
from sitemapcore.operations.refusal import Refusal, require_decoded
from sitemapcore.reading.faults import NOT_UTF8
from sitemapcore.reading.source import load
from sitemapcore.report.catalogue import Catalogue, inert
from sitemapcore.report.results import report, robots_report, streamed
from sitemapcore.report.text import SHOWN_PER_RULE, as_text


def _checked(names: Sequence[str], words: Catalogue, options: Options | None = None) -> FileSet:
    files = FileSet()
    files.configure(options or Options())
    for number, name in enumerate(names):
        document = files.open(name, name, load(disk.read(name), name))
        if len(names) > 1:
            _show_progress(words.say("report.reading", number=number + 1, count=len(names)))
            document.work()
            document.shelve()
    while (done := files.work(monotonic() + 0.5)) < 1:
        _show_progress(f"{done:.0%}")
    _show_progress("")
    return files


def _show_progress(text: str) -> None:
    if sys.stderr.isatty():
        print(f"\r\x1b[K{text}", end="", file=sys.stderr, flush=True)


def _robots(name: str) -> str:
    """A stray byte, as in a comment, does no harm; in any other flawed file no rule would match."""
    source = load(disk.read(name))
    if source.flaw and source.flaw.rule is not NOT_UTF8:
        raise Refusal("robots", file=name)
    return source.text


def check(arguments: Namespace, words: Catalogue) -> int:
    if arguments.url and not is_address(arguments.url):
        raise Refusal("address", url=arguments.url)
    robots = _robots(arguments.robots) if arguments.robots else ""
    names = list(dict.fromkeys(arguments.files))
    files = _checked(names, words, Options(arguments.url, arguments.cross_submitted, robots))
    if arguments.format == "text":
        _print_text(files, arguments.robots, words)
    else:
        from sitemapcore.report.tables import as_csv, as_json

        write = as_json if arguments.format == "json" else as_csv
        sys.stdout.writelines(write(streamed(files, words, arguments.robots or "")))
    return int(files.count(ERROR) > 0 or (arguments.strict and files.count(WARNING) > 0))


def _print_text(files: FileSet, robots_name: str | None, words: Catalogue) -> None:
    unchecked: dict[str, list[str]] = {}
    documents = files.documents.values()
    for document in documents:
        own = report(files, document, words, SHOWN_PER_RULE)
        sys.stdout.writelines(as_text(own, document.positions, words))
        for sentence in own.not_checked:
            unchecked.setdefault(sentence, []).append(own.name)
        if document.is_shelved:
            document.shelve()
    if robots_name:
        own = robots_report(files, robots_name, words)
        sys.stdout.writelines(as_text(own, Positions(chop(files.options.robots)), words))
    if len(documents) > 1:
        counts = [words.say("count.entries", count=sum(own.entries for own in documents))]
        counts += [words.say(f"count.{key}", count=files.count(key)) for key in SEVERITIES]
        print(f"{words.say('report.total', count=len(documents))} {', '.join(counts)}")
    for sentence, about in unchecked.items():
        print(f"{inert(about[0])}: {sentence}" if len(about) == 1 < len(documents) else sentence)


def _one_checked(name: str, words: Catalogue) -> tuple[FileSet, Document]:
    files = _checked([name], words)
    return files, files.documents[name]


def fix(arguments: Namespace, words: Catalogue) -> int:
    from sitemapcore.operations.fix import fix as fix_document
    from sitemapcore.operations.fix import mending_errors, safe_only

    files, document = _one_checked(arguments.file, words)
    require_decoded(document)
    # The text is written anew, which mends its packing.
    document.mend_packing()
    rounds = fix_document(files, document, mending_errors if arguments.suggested else safe_only)
    fixed = sum((own.fixed for own in rounds), Counter[str]())
    content = document.text.encode()
    if arguments.out in (None, "-"):
        sys.stdout.buffer.write(content)
    else:
        disk.replace(Path(arguments.out), disk.packed_for(arguments.out, content))
    ledger = files.ledgers[document]
    lines = [words.say("report.fixed", count=count, rule=rule) for rule, count in fixed.items()]
    lines = lines or [words.say("report.nothing-fixed")]
    lines += [
        words.say("report.left", count=n, rule=rule, severity=words.say(f"severity.{severity}"))
        for (rule, severity), n in ledger.counts.items()
    ] or [words.say("report.nothing-left")]
    sys.stderr.writelines(f"{line}\n" for line in lines)
    return int(ledger.count(ERROR) > 0)


def split(arguments: Namespace, words: Catalogue) -> int:
    from sitemapcore.operations.split import split as cut

    files, document = _one_checked(arguments.file, words)
    contents, folder, outside = cut(
        document, files.ledgers[document], arguments.base_url, arguments.gzip
    )
    disk.write_new(Path(arguments.out), contents)
    sys.stdout.writelines(f"{inert(str(Path(arguments.out, name)))}\n" for name in contents)
    if outside:
        print(words.say("report.out-of-scope", count=outside, folder=folder), file=sys.stderr)
    return 0


def explain(arguments: Namespace, words: Catalogue) -> int:
    from sitemapcore.report.reference import explanation

    print(explanation(arguments.rule, arguments.lang))
    return 0


BY_NAME = {command.__name__: command for command in (check, fix, split, explain)}
