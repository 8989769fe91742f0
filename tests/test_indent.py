"""Format lays a file out anew, and changes nothing else."""

import re
from collections import Counter
from random import Random

import pytest
from lxml import etree

from sitemapcore.operations.indent import indent
from tests.documents import damaged, doubtful_sitemap
from tests.judges.slips import slipped
from tests.properties.invariants import small_blocks
from tests.samples import SITE, addresses, all_faults, checked, is_well_formed, url, urlset
from tests.test_cases import CASES, edited, errors


def indented(text):
    return edited(text, indent(checked(text)[0], (0, 0)).changes)


def test_indenting_gives_each_element_a_line():
    head, tail = urlset("|").split("|")
    assert indented(urlset(url("/a", "<priority> 1 </priority>")).replace(">\n<u", "><u")) == (
        f"{head}  <url>\n    <loc>{SITE}/a</loc>\n    <priority> 1 </priority>\n  </url>{tail}"
    )


def content_of(text):
    """Every name, attribute, value and comment; not the blanks between elements."""
    return [
        (
            node.tag,
            node.items(),
            (node.text or "").strip() if len(node) else node.text,
            (node.tail or "").strip(),
        )
        for node in etree.fromstring(text.encode()).iter()
    ]


# lxml compares the content, so cases that it cannot parse as UTF-8 are excused. So are those with
# a fault in their bytes or gzip, which a check of the indented text could not find again.
@pytest.mark.parametrize(
    "case",
    [
        case
        for case in CASES
        if not case.document.stopped
        and not (case.document.flaw or case.document.packing)
        and is_well_formed(case.document.text)
        and "encoding-declared" not in errors(case.findings)
    ],
    ids=str,
)
def test_indenting_changes_no_value(case):
    text = indented(case.document.text)
    assert content_of(text) == content_of(case.document.text)
    assert errors(all_faults(checked(text, **case.options)[1])) == errors(case.findings)
    assert indented(text) == text


def minified(text):
    return re.sub(r">\s+<", "><", text)


@pytest.mark.parametrize(
    ("written", "slip"),
    [
        ("/b", "/b?x&y"),
        ("</loc>", ""),
        ("</url>", ""),
        ("<url>", "<url"),
        ("</urlset>", "<url><lo"),
    ],
)
def test_a_file_with_errors_gets_a_line_for_each_entry(written, slip):
    text = indented(minified(urlset(*map(url, ["/a", "/b", "/c"]))).replace(written, slip, 1))
    assert [line.count(SITE) for line in text.splitlines() if SITE in line] == [1, 1, 1]
    assert f"\n  <url>\n    <loc>{SITE}/c</loc>\n  </url>" in text


def meaning(text):
    document, ledger = checked(text)
    rules = Counter(placed.rule.id for placed in all_faults(ledger))
    return "".join(text.split()), [address.text for address in addresses(document)], rules


@pytest.mark.parametrize("seed", range(100))
def test_broken_markup_keeps_its_addresses_and_findings(seed):
    chance = Random(seed)
    whole = doubtful_sitemap(chance, 3)
    text = damaged(chance, whole) if seed % 2 else slipped(chance, whole, 1)
    laid_out = indented(text)
    assert meaning(laid_out) == meaning(text)
    assert indented(laid_out) == laid_out


@pytest.mark.parametrize("seed", range(50))
def test_remembering_runs_changes_nothing(seed):
    text = doubtful_sitemap(Random(seed), 60)
    document, _ = checked(text, shortcuts=False)
    assert indented(text) == edited(text, indent(document, (0, 0)).changes)


@pytest.mark.parametrize("layout", [minified, lambda text: text.replace("><", ">\n\n\t\t<")])
def test_the_selection_stays_on_its_text(layout):
    text = layout(urlset(*(url(f"/{n}", f"<priority>{n}</priority>") for n in range(20))))
    with small_blocks(100):
        document, _ = checked(text)
    for selected in re.finditer(r"<priority>.*?</priority>|https:[^<]*|</url>", text):
        changes, (start, end) = indent(document, selected.span())
        assert edited(text, changes)[start:end] == selected[0]
