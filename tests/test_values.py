"""Rules about values, where a case file cannot show them."""

import time

import pytest

from sitemapcore.engine.column_check import check_column
from sitemapcore.rules.fields.addresses import PAGE, PAGE_LINE, RESOURCE
from sitemapcore.rules.fields.date_fields import LASTMOD, OLD_ATOM_DATE, RSS_DATE
from sitemapcore.rules.fields.field import FREE_TEXT, Context
from sitemapcore.syntax.urls import Url, domain_of
from tests.samples import NOW, SITE


def faults(field, text, **context):
    return [fault for _, fault in check_column(field, [text], Context(NOW, **context), True).faults]


@pytest.mark.parametrize("field", [PAGE, PAGE_LINE, RESOURCE])
def test_a_path_is_completed_from_the_published_address_or_else_from_the_other_entries(field):
    def meant(**context):
        [fault] = faults(field, "/tea", **context)
        return [edit.text for edit in fault.fix.edits]

    assert meant(home=SITE) == [f"{SITE}/tea"]
    assert meant(home=SITE, url="http://example.org/sitemap.xml") == ["http://example.org/tea"]


@pytest.mark.parametrize(
    ("date", "is_valid"),
    [
        ("2026-11-01T09:30:00Z", True),
        ("2026-11-01T09:30+01:00", True),
        ("2026-11-01", True),
        ("2026-11-01T09:30:00", False),
        ("2026-02-30T09:30:00Z", False),
        ("Sun, 01 Nov 2026 09:30:00 GMT", False),
    ],
)
def test_the_old_atom_takes_every_w3c_date(date, is_valid):
    found = [fault.rule.id for fault in faults(OLD_ATOM_DATE, date)]
    assert found == ([] if is_valid else ["feed-date"])


@pytest.mark.parametrize(
    ("host", "domain"),
    [
        ("www.example.com", "example.com"),
        ("a.b.example.co.uk", "example.co.uk"),
        ("www.example.gen.tr", "example.gen.tr"),
        ("kim.github.io", "kim.github.io"),
        ("192.0.2.1", "192.0.2.1"),
        ("localhost", "localhost"),
    ],
)
def test_the_registered_domain_follows_the_public_suffix_list(host, domain):
    assert domain_of(host) == domain


@pytest.mark.parametrize("host", ["Straße.example", "stra%C3%9Fe.example", "XN--STRAE-OQA.example"])
def test_all_spellings_of_a_host_compare_equal(host):
    assert Url(f"https://{host}").canonical == "https://xn--strae-oqa.example/"


REPEATED = [
    *("/a", "%5Ba", "%d8%a7", '"', " ", "  a", ",", ";a ", "[a", "{", "<", "&", "&amp;", ".a"),
    *(f" {SITE}/a", f'"{SITE}', f"({SITE}(", "<![CDATA[", "é ", "a-", "a.", "1", ":/"),
]


@pytest.mark.parametrize("unit", REPEATED)
def test_time_is_linear_in_the_length_of_a_value(unit):
    def seconds(times):
        start = time.process_time()
        for field in (PAGE, PAGE_LINE, LASTMOD, RSS_DATE, FREE_TEXT):
            for before in ("", "https://", f"{SITE}/"):
                faults(field, f"{before}{unit * times}x")
        return time.process_time() - start

    seconds(10)
    assert seconds(12_000) < 20 * seconds(1_500) + 0.1
