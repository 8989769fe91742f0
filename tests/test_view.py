"""The one view of entries, and rules that are added with no edit in the engine."""

from unittest.mock import patch

import pytest

from sitemapcore import check
from sitemapcore.addresses.pages import site_pages
from sitemapcore.findings import WHOLE, Rule
from sitemapcore.reading.namespaces import EXTENSION_URIS
from sitemapcore.report.overview import overview
from sitemapcore.rules import registry
from sitemapcore.rules.structure.vocabularies import IMAGE, LASTMOD, URL
from tests.bench.families import generate
from tests.samples import SITE, all_faults, checked, checked_set, paths, tag, url, urlset

NEW = Rule("new-rule", "warning", "new-rule")
IMAGE_TAG = tag("image:image", tag("image:loc", f"{SITE}/a.png"))
# Enough for every shortcut to be in use, and one that differs.
MANY = urlset(*map(url, paths(9_000)), url("/last", tag("priority", "1") + IMAGE_TAG * 2))


def found(text):
    document, ledger = checked(text)
    placed = [fault for fault in all_faults(ledger) if fault.rule is NEW]
    assert len(placed) == ledger.counts.get((NEW.id, NEW.severity), 0)
    return [document.text[fault.start : fault.end] for fault in placed]


def test_a_value_has_its_text_its_meaning_and_its_entry():
    text = urlset("<url></url>", url(" https://EXAMPLE.com/a?b&amp;c ", tag("lastmod", "1/2/3")))
    [entries] = checked(text)[0].view.entries
    listed, dates = entries.addresses, entries.values(LASTMOD)
    assert (listed.texts, listed.meanings) == (["https://EXAMPLE.com/a?b&c"], [f"{SITE}/a?b&c"])
    assert (dates.texts, dates.meanings, dates.entries) == (["1/2/3"], [""], [1])


def test_a_new_rule_about_the_whole_file():
    def count_images(entries):
        return len(entries.values(IMAGE.parts["loc"]))

    def few_images(file, setting):
        if sum(file.by_block(count_images)) == 2:
            yield NEW.at((0, 5))

    with patch.object(registry, "FILE_RULES", [*registry.FILE_RULES, few_images]):
        assert found(MANY) == ["<?xml"]


def test_a_new_rule_across_files():
    class LastAddress:
        def check(self, files):
            last = files[-1][-1]
            return {last: [(last.addresses.numbers[-1], NEW.at(WHOLE))]}

    with patch.object(registry, "CROSS_FILE_RULES", [*registry.CROSS_FILE_RULES, LastAddress]):
        assert found(MANY) == [f"{SITE}/last"]


def test_a_new_rule_about_the_values_of_an_entry():
    def priority_without_date(entries, setting):
        dated, priorities = entries.values(LASTMOD).entries, entries.values(URL.parts["priority"])
        pairs = zip(priorities.numbers, priorities.entries, strict=True)
        return [(number, NEW.at(WHOLE)) for number, entry in pairs if entry not in dated]

    with patch.object(registry, "ENTRY_RULES", [*registry.ENTRY_RULES, priority_without_date]):
        assert found(MANY) == ["1"]


def test_a_new_rule_about_a_tag():
    with patch.object(IMAGE.top, "checks", [lambda node: [NEW.at(node.element.tag)]]):
        assert found(MANY) == ["<image:image>"] * 2


def test_a_new_rule_that_looks_at_children():
    def crowded(node):
        return [NEW.at(node.children[1].element.tag)] if len(node.children) > 3 else []

    with patch.object(URL.top, "checks", [crowded]):
        assert found(MANY) == ["<priority>"]


def test_images_are_counted_under_a_default_namespace():
    image = f'<image xmlns="{EXTENSION_URIS["image"]}"><loc>{SITE}/a.png</loc></image>'
    document, _ = checked(urlset(url("/a", image * 2)))
    assert [page.images for page in site_pages([document])] == [2]


def test_the_overview_counts_faulty_addresses():
    document, _ = checked(
        urlset(url("/blog/a"), url("/blog/b c"), tag("url", tag("loc", "/blog/d")))
    )
    assert overview([document])["folders"] == [("/blog/", 3)]


@pytest.mark.parametrize(
    ("frame", "entry"),
    [
        (
            "<rss><channel>{}</channel></rss>",
            f"<item><link>{SITE}/</link><pubDate>Sun, 01 Nov 2026 09:30:00 GMT</pubDate></item>",
        ),
        (
            '<feed xmlns="http://www.w3.org/2005/Atom">{}</feed>',
            f'<entry><link href="{SITE}/"/><updated>2026-11-01T09:30:00Z</updated></entry>',
        ),
    ],
)
def test_the_overview_counts_a_feed_s_dates(frame, entry):
    assert check(frame.format(entry)).valid
    assert overview(checked(frame.format(entry * 2))[:1])["months"] == [("2026-11", 2)]


def test_the_overview_takes_no_folder_for_a_language():
    counts = overview(checked(urlset(*map(url, ["/en/a/1", "/en/b", "/it/a/1", "/c"])))[:1])
    assert (dict(counts["folders"]), counts["languages"]) == ({"/en/": 2, "/it/": 1, "/": 1}, [])


def test_the_overview_counts_the_code_under_which_an_entry_names_itself():
    tag = '<link xmlns="http://www.w3.org/1999/xhtml" rel="alternate"'
    link = f'{tag} hreflang="{{}}" href="{SITE}{{}}"/>'
    links = link.format("da", "/it/") + link.format("x-default", "/it/") + link.format("en", "/b")
    entries = (f"<url><loc>{SITE}{path}</loc>{links}</url>" for path in ("/it/", "/b", "/c"))
    counts = overview(checked(urlset(*entries))[:1])
    assert (dict(counts["languages"]), counts["withoutLanguage"]) == ({"da": 1, "en": 1}, 1)


@pytest.mark.parametrize(
    ("lastmod", "month"),
    [
        *((date, "2026-02") for date in ["2026-02", "28.02.2026", "2026-02-28T10:00:00"]),
        *((date, None) for date in ["2026", "2026-02-30", "2026-02-29T10:00:00Z", "31.04.2026"]),
        *((date, None) for date in ["2026-02-10T25:00:00Z", "2026-02-xx", "2026/02/31"]),
    ],
)
def test_the_overview_puts_only_a_real_date_in_a_month(lastmod, month):
    entry = f"<url><loc>{SITE}/</loc><lastmod>{lastmod}</lastmod></url>"
    assert overview(checked(urlset(entry))[:1])["months"] == ([(month, 1)] if month else [])


def test_a_key_rechecks_few_blocks_also_where_no_entry_has_its_end_tag():
    files = checked_set({"sitemap.xml": generate("unended-entries", 12_000)})
    [document] = files.documents.values()
    kept, at = document.blocks[2:], document.text.index("</loc>")
    document.edit([(at, at, "x")])
    files.work()
    assert len(kept) > 5
    assert all(one is other for one, other in zip(kept, document.blocks[-len(kept) :], strict=True))
