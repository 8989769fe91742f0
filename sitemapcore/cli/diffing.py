"""The `diff` command, which compares two releases and can fail when too much is lost."""

import sys
from argparse import Namespace
from collections.abc import Iterable

from sitemapcore.compare.comparison import Comparison, compare, open_sides
from sitemapcore.refusal import Refusal
from sitemapcore.report.diff.differences import difference_json, difference_text, how_to_know, notes
from sitemapcore.report.diff.finishing import redirects_file, unknown_list
from sitemapcore.report.diff.losses import headline
from sitemapcore.report.diff.table import changes_csv
from sitemapcore.report.layout import lines
from sitemapcore.wording.catalogue import Catalogue

_PASSED, _FAILED, _UNDECIDED = 0, 1, 2


def run(arguments: Namespace, words: Catalogue) -> int:
    old, new = open_sides([arguments.old], arguments.new, arguments.host)
    comparison = compare(old, new, arguments.ignore_host, arguments.ignore)
    _write(comparison, arguments.format, words)
    return _gate(comparison, arguments, words)


def _write(comparison: Comparison, form: str, words: Catalogue) -> None:
    if form == "csv":
        sys.stdout.writelines(changes_csv(comparison.changes))
        _tell(notes(comparison, words))
    elif form == "redirects":
        if not comparison.relaunch:
            raise Refusal("redirects", file=comparison.new.name)
        file = redirects_file(comparison, comparison.relaunch, words)
        sys.stdout.writelines(file.lines)
        _tell([headline(comparison, words), *file.notes])
    elif form == "unknown":
        sys.stdout.writelines(unknown_list(comparison))
    else:
        write = difference_json if form == "json" else difference_text
        sys.stdout.writelines(write(comparison, words))


def _gate(comparison: Comparison, arguments: Namespace, words: Catalogue) -> int:
    """The exit status under `--max-removed` and `--max-lost`.

    The comparison passes only if the limits hold even when every unknown address is lost.
    """
    lost, unknown = len(comparison.with_fate("lost")), len(comparison.with_fate("unknown"))
    removed, most_removed = comparison.counts["removed"], arguments.max_removed
    most_lost = arguments.max_lost
    exceeded = []
    if most_removed is not None and removed > most_removed:
        exceeded.append(words.say("compared.too-many", total=removed, limit=most_removed))
    if most_lost is not None and lost > most_lost:
        exceeded.append(words.say("compared.too-many-lost", total=lost, limit=most_lost))
    if exceeded:
        _tell(exceeded)
        return _FAILED
    if most_lost is None or (comparison.relaunch and lost + unknown <= most_lost):
        return _PASSED
    if comparison.relaunch:
        _tell([words.say("compared.undecided", count=unknown)])
    else:
        _tell([words.say("compared.no-pages", file=comparison.new.name)])
    # The text of a relaunch has already said what to give.
    if not (comparison.relaunch and arguments.format == "text"):
        _tell(how_to_know(comparison, words))
    return _UNDECIDED


def _tell(texts: Iterable[str]) -> None:
    """Writes to standard error, after all that is waiting for standard output."""
    sys.stdout.flush()
    sys.stderr.writelines(lines(*texts))
