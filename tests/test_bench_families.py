"""The benchmark's files are what they claim to be, so the valid ones also guard against noise."""

import gc

import pytest

from sitemapcore import check
from tests.bench.families import FAMILIES, RULE_STYLES, generate, robots_txt

ENTRIES = 120


def faults(report):
    return report.tally("error") + report.tally("warning")


@pytest.mark.parametrize("name", FAMILIES)
def test_a_family_has_the_faults_that_were_put_in_and_no_others(name):
    report = check(generate(name, ENTRIES))
    assert report.entries == ENTRIES
    assert FAMILIES[name].explains(faults(report), ENTRIES), report.counts


def test_entries_that_the_reader_takes_leave_no_garbage():
    """`check` runs without the collector, so memory would grow by a hundred times the file."""

    def garbage(entries):
        content = generate("mixed", entries).replace(b"</url>", b"")
        gc.collect()
        gc.disable()
        try:
            check(content)
            return gc.collect()
        finally:
            gc.enable()

    assert garbage(ENTRIES) < garbage(ENTRIES // 4) + 10 * ENTRIES


def test_no_two_families_write_the_same_file():
    assert len({generate(name, ENTRIES) for name in FAMILIES}) == len(FAMILIES)


@pytest.mark.parametrize("blocks_all", [False, True])
@pytest.mark.parametrize("style", RULE_STYLES)
def test_the_rules_block_every_address_or_none(style, blocks_all):
    report = check(generate("plain", ENTRIES), robots=robots_txt(50, style, blocks_all))
    assert faults(report) == ENTRIES * blocks_all
