"""What must hold for any text. Hypothesis and the fuzzer both drive these."""

import re
from unittest.mock import patch

from sitemapcore.engine import storage
from sitemapcore.engine.fileset import FileSet
from sitemapcore.engine.storage import applied
from sitemapcore.operations.fix import fix
from sitemapcore.reading.source import Source
from sitemapcore.report.results import report
from sitemapcore.wording.catalogue import catalogue
from tests.documents import change
from tests.samples import NOW, addresses, all_faults, is_well_formed


def opened(text, shortcuts=True):
    files = FileSet(NOW)
    return files, files.open("file", "file", Source(text), shortcuts=shortcuts)


def outcome(files, document):
    """The report; and every fix, their counts and the entries."""
    files.work()
    ledger = files.ledgers[document]
    fixes = [placed.changes for placed in all_faults(ledger)]
    assert len(fixes) == sum(ledger.counts.values())
    entries = list(entries_of(document))
    return report(files, document, catalogue("en")), (fixes, +ledger.fixes, entries)


def entries_of(document):
    """Each entry's span, and each of its values with its place and what the rules see of it."""
    for (markup, entries, *_), base in zip(document.blocks, document.positions.starts, strict=True):
        found = [[(base + start, base + end)] for start, end in markup.parsed.entry_spans]
        for part in entries.columns:
            values = entries.values(part)
            rows = zip(values.entries, values.numbers, values.texts, values.meanings, strict=True)
            for entry, number, text, meaning in rows:
                if entry < len(found):
                    found[entry].append(
                        (base + markup.value_span(number)[0], part.name, text, meaning)
                    )
        yield from ((span, sorted(values)) for span, *values in found)


def small_blocks(size):
    return patch.object(storage, "BLOCK_LENGTH", size)


def shortcuts_change_nothing(text, block_size):
    expected = outcome(*opened(text, shortcuts=False))
    with small_blocks(block_size):
        assert outcome(*opened(text)) == expected


def edits_equal_a_fresh_check(chance, text):
    with small_blocks(chance.choice([40, 300, 2_000])):
        files, document = opened(text)
        for _ in range(chance.randint(1, 6)):
            # An edit may arrive before, during or after a check.
            for _ in range(chance.choice([0, 1, 3, 1_000])):
                if files.work(deadline=0) == 1:
                    break
            changes = sorted(change(chance, text) for _ in range(chance.choice([1, 1, 2])))
            if changes[0][1] > changes[-1][0]:
                del changes[1:]
            document.edit(changes)
            text = applied(text, changes)
        edited = outcome(files, document)
    assert document.text == text
    assert edited == outcome(*opened(text, shortcuts=False))


def entry_tags(text):
    return len(re.findall(r"<(?:url|sitemap|item|entry)>", text, re.IGNORECASE))


def safe_fixes_do_no_harm(text):
    files, document = opened(text)
    before, _ = outcome(files, document)
    listed = [address.meaning for address in addresses(document)]
    list(fix(files, document))
    after, _ = outcome(files, document)
    assert not [finding for finding in after.findings if finding.fix == "safe"]
    assert after.valid or not before.valid
    assert is_well_formed(document.text) or not is_well_formed(text)
    assert entry_tags(document.text) >= entry_tags(text) or before.kind == "text"
    # Where tags are broken, what counts as an entry is a guess, which a fix may correct.
    if any(finding.rule in ("xml-malformed", "xml-curly-quotes") for finding in before.findings):
        return
    assert after.entries >= before.entries
    kept = iter([address.meaning for address in addresses(document)])
    assert all(address in kept for address in listed if address)
