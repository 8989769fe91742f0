"""Rules about values, where a case file cannot show them."""

import pytest

from sitemapcore.engine.column_check import check_column
from sitemapcore.rules.values.addresses import PAGE, PAGE_LINE, RESOURCE
from sitemapcore.rules.values.date_fields import OLD_ATOM_DATE
from sitemapcore.rules.values.field import Context
from sitemapcore.values.urls import Url, domain_of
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
