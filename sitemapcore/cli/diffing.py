"""The `diff` command: its formats, and its limits as a gate."""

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
    """It passes only if the limits hold whatever the unknown addresses turn out to answer."""
    lost, unknown = len(comparison.with_fate("lost")), len(comparison.with_fate("unknown"))
    limits = {
        "too-many": (comparison.counts["removed"], arguments.max_removed),
        "too-many-lost": (lost, arguments.max_lost),
    }
    exceeded = [
        words.say(f"compared.{key}", total=total, limit=most)
        for key, (total, most) in limits.items()
        if most is not None and total > most
    ]
    if exceeded:
        _tell(exceeded)
        return _FAILED
    if arguments.max_lost is None or (comparison.relaunch and lost + unknown <= arguments.max_lost):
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
    sys.stdout.flush()
    sys.stderr.writelines(lines(*texts))
