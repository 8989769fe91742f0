import re
from collections import Counter
from random import Random

import pytest
from lxml import etree

import sitemapcore
from sitemapcore.operations.fix import mending_errors
from tests.judges import repair, varied
from tests.properties.invariants import is_well_formed, small_blocks
from tests.samples import NOW, fixed


def addresses(text):
    root = etree.fromstring(text.encode())
    return [(loc.text or "").strip() for loc in root.iterfind("{*}*/{*}loc")]


def written_in(text, wanted):
    """Those of the addresses that stand in a text, with nothing encoded added to them."""
    decoded = text.replace("&amp;", "&")
    return [address for address in wanted if re.search(rf"{re.escape(address)}(?!%)", decoded)]


def test_the_varied_files_are_valid():
    for seed in range(200):
        text = varied.file(Random(seed))
        assert is_well_formed(text) and sitemapcore.check(text, now=NOW).valid, text


def test_a_slip_is_repaired_with_every_value_kept():
    outcomes = Counter()
    for seed in range(1_000):
        outcome, text = repair.repair(Random(seed))
        assert not outcome.startswith("WRONG"), f"seed {seed}, {outcome}: {text}"
        outcomes[outcome] += 1
    assert outcomes[repair.RESTORED] >= 0.98 * (outcomes.total() - outcomes[repair.UNTELLABLE]), (
        outcomes
    )


def test_two_slips_leave_no_valid_file_with_a_value_lost_or_invented():
    for seed in range(500):
        outcome, text = repair.repair(Random(seed), 2)
        assert not outcome.startswith("WRONG"), f"seed {seed}, {outcome}: {text}"


def test_a_file_that_is_cut_off_keeps_its_whole_addresses_and_gains_none():
    for seed in range(300):
        chance = Random(seed)
        text = varied.sitemap(chance)
        cut = text[: chance.randrange(len(text))]
        wanted, mended = addresses(text), fixed(cut, mending_errors)
        whole = written_in(cut, wanted)
        assert written_in(mended, wanted) == whole, cut
        assert not is_well_formed(mended) or addresses(mended) == whole, cut


@pytest.mark.parametrize("lost", ["</loc>", "</url>", "<url>", "<loc>", "</loc></url>"])
def test_a_slip_in_a_template_is_repaired_in_every_entry(lost):
    entries = "".join(f"<url><loc>{varied.SITE}/{n}</loc></url>\n" for n in range(2_000))
    text = f'<urlset xmlns="{varied.NAMESPACES["core"]}">\n{entries}</urlset>'
    assert fixed(text.replace(lost, ""), mending_errors) == text


@pytest.mark.parametrize(
    "slipped", ["</url><priority>1</priority>", "</url><priority>1</priority></url>"]
)
def test_a_field_after_its_entry_goes_back_into_it_across_blocks(slipped):
    entry = f"<url><loc>{varied.SITE}/{{}}</loc><priority>1</priority></url>\n"
    text = f'<urlset xmlns="{varied.NAMESPACES["core"]}">\n'
    text += "".join(map(entry.format, range(200))) + "</urlset>"
    with small_blocks(300):
        assert fixed(text.replace("<priority>1</priority></url>", slipped), mending_errors) == text
