"""A fix never costs an address, unless that is its kind."""

import pytest

from sitemapcore import check
from sitemapcore.bridge.views import removed_texts
from sitemapcore.limits import MAX_BYTES
from sitemapcore.operations.fix import mending_errors
from tests.samples import (
    NAMESPACE,
    SITE,
    addresses,
    all_faults,
    checked,
    fixed,
    paths,
    tag,
    url,
    urlset,
)
from tests.test_cases import CASES, every_case

A, B, C = (f"{SITE}/{name}" for name in "abc")
DATE = tag("lastmod", "2026-01-01")


def repaired(text, **options):
    """The addresses after `fix --suggested`, which must leave no error."""
    document, ledger = checked(fixed(text, mending_errors, **options), **options)
    rules = (fault.rule for fault in all_faults(ledger))
    assert [rule.message for rule in rules if rule.severity == "error"] == []
    return [address.text for address in addresses(document)]


def removals(group, kind):
    return kind == "removal"


@pytest.mark.parametrize(
    "middle",
    [
        tag("loc", B),
        tag("loc", B) + DATE,
        f"\n  {B}\n",
        tag("url", B),
        tag("ulr", tag("loc", B)),
        tag("page", tag("loc", B), DATE),
        tag("url", tag("link", B)),
        tag("url", tag("URL", B)),
    ],
)
def test_an_address_gets_the_tags_that_it_lacks(middle):
    assert repaired(urlset(url(A), middle, url(C))) == [A, B, C]


@pytest.mark.parametrize(
    "entry",
    [
        url(A, tag("loc", B)),
        url(A, DATE + tag("loc", B) + DATE),
        tag("url", DATE, tag("loc", A), DATE, tag("loc", B)),
        url(A, url(B)),
        url(A, B),
    ],
)
def test_two_addresses_in_one_entry_become_two_entries(entry):
    text = urlset(entry, url(C))
    assert repaired(text) == [A, B, C]
    assert fixed(text, mending_errors).count(DATE) == text.count(DATE)


def test_new_tags_take_the_root_s_prefix():
    text = f'<s:urlset xmlns:s="{NAMESPACE}"><s:url><s:loc>{A}</s:loc></s:url>{B}</s:urlset>'
    assert repaired(text) == [A, B]


def test_deleting_an_unknown_element_is_a_removal_that_names_its_value():
    text = urlset(url(A, tag("canonical", B) + tag("title", "Tea")))
    document, ledger = checked(text)
    assert [removed_texts(f, document.positions) for f in all_faults(ledger)] == [[B], ["Tea"]]
    assert fixed(text, mending_errors) == text


@every_case
def test_only_a_removal_loses_an_address_and_it_names_it(case):
    for placed in case.findings:
        assert bool(removed_texts(placed, case.document.positions)) == (placed.kind == "removal")
        assert placed.removes != "entry" or not placed.rule.id.startswith(("xml-", "element-"))


def test_the_cases_have_removals():
    assert sum(placed.kind == "removal" for case in CASES for placed in case.findings) > 10


def test_a_group_s_removals_take_just_those_entries():
    assert fixed(urlset(url(A), url(B), url(A)), removals) == urlset(url(A), url(B))


@pytest.mark.parametrize("count", [1, 3])
def test_no_click_empties_a_file(count):
    text = urlset(*(url(f"/sitemap-{number}.xml") for number in range(count)))
    _, ledger = checked(text)
    assert not +ledger.fixes
    assert fixed(text, removals) == text
    assert [bool(placed.kind) for placed in all_faults(ledger)] == [count > 1] * count


def test_safe_fixes_do_not_push_a_file_past_the_limit():
    entries = [url(f"{path}/{'ع' * 300}") for path in paths(29_000)]
    text = urlset(url("/a?b&c"), *entries)
    assert len(text.encode()) < MAX_BYTES < len(text.encode()) + 4 * text.count("ع")
    assert fixed(text) == urlset(url("/a?b&amp;c"), *entries)
    _, ledger = checked(text)
    kinds = {(group.rule, kind) for group, kind in +ledger.fixes}
    assert kinds == {("xml-bare-ampersand", "safe"), ("loc-non-ascii", "suggested")}


@pytest.mark.parametrize(
    ("other", "suggested"),
    [("www.example.com", True), ("blog.example.com", False), ("example.org", False)],
)
def test_no_suggestion_moves_a_page_to_another_site(other, suggested):
    [finding] = check(urlset(url(A), url(B), url(f"https://{other}/c"))).findings
    assert (finding.rule, bool(finding.fix)) == ("mixed-hosts", suggested)


@pytest.mark.parametrize("before", [0, 3_000])
def test_a_relative_address_is_completed_from_the_one_host(before):
    relative = [tag("url", tag("loc", path)) for path in paths(before + 1)]
    text = urlset(*relative, *map(url, (A, B)))
    assert repaired(text) == [*(SITE + path for path in paths(before + 1)), A, B]


def test_a_relative_address_among_several_hosts_is_not_completed():
    text = urlset(url(A), url(B), url("https://example.org/c"), tag("url", tag("loc", "/d")))
    assert fixed(text, mending_errors) == text
