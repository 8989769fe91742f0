import re

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from tests import documents
from tests.bench.families import generate
from tests.properties import invariants
from tests.samples import paths, tag, url, urlset

seeded = settings(
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=400,
    suppress_health_check=HealthCheck,
)
chances = st.randoms(use_true_random=True)


@seeded
@given(chances)
def test_edits_give_the_findings_of_a_fresh_check(chance):
    invariants.edits_equal_a_fresh_check(chance, documents.any_document(chance))


@seeded
@given(chances, st.booleans(), st.sampled_from([40, 300, 65_536]))
def test_shortcuts_change_no_finding(chance, damage, block_size):
    text = documents.any_document(chance)
    text = documents.damaged(chance, text) if damage else text
    invariants.shortcuts_change_nothing(text, block_size)


@seeded
@given(chances, st.text(min_size=1, max_size=3) | st.sampled_from(documents.DAMAGE))
def test_a_fault_deep_in_a_run_of_identical_entries(chance, damage):
    text = documents.wrapped(chance, [documents.valid_fields(chance, 1)] * 40)
    at = chance.randrange(len(text) // 2, len(text))
    invariants.shortcuts_change_nothing(text[:at] + damage + text[at:], 1_000)


@seeded
@given(chances, st.booleans())
def test_safe_fixes_settle_and_do_no_harm(chance, damage):
    text = documents.any_document(chance)
    invariants.safe_fixes_do_no_harm(documents.damaged(chance, text) if damage else text)


@pytest.mark.parametrize("damage", [*documents.DAMAGE, ",", "\n, \n", "</url></url>"], ids=repr)
@pytest.mark.parametrize("after", ["</loc>", "</url>"])
def test_the_same_damage_in_every_entry(damage, after):
    text = urlset(*(url(path, tag("priority", "1")) for path in paths(14)))
    invariants.shortcuts_change_nothing(text.replace(after, after + damage), 65_536)


@pytest.mark.parametrize("family", ["unended-entries", "unslashed-end-tag", "missing-end-tag"])
@pytest.mark.parametrize("damage", ["", ">", "/loc>", "</url>", "<url>"], ids=repr)
def test_damage_after_many_entries_that_are_broken_alike(family, damage):
    text = generate(family, 130).decode().replace("-110", f"-110{damage}")
    invariants.shortcuts_change_nothing(text, 1_000)


@pytest.mark.parametrize("family", ["mixed", "comments", "single-quotes", "video-order"])
@pytest.mark.parametrize(
    "slip",
    [
        (r"(<loc>.*</loc>)", r"\1\1"),
        (r"<(video:title|image:loc|loc)>.*</\1>", ""),
        (r"<(priority|video:title)>.*</\1>", r"<![CDATA[ ]]> <\1/>"),
        (r"(<loc>.*</loc>)(\s*<\w+>.*</\w+>)", r"\2\1"),
    ],
    ids=["repeated", "missing", "empty", "swapped"],
)
def test_wrong_children_in_entries_that_all_differ(family, slip):
    invariants.shortcuts_change_nothing(re.sub(*slip, generate(family, 25).decode()), 65_536)


@pytest.mark.parametrize("damage", documents.DAMAGE, ids=repr)
def test_any_damage_after_any_tag_of_a_late_entry(damage):
    entries = [url(path, tag("priority", "1")) for path in paths(6)]
    for at in (match.end() for match in re.finditer(">", entries[3])):
        broken = entries[3][:at] + damage + entries[3][at:]
        invariants.shortcuts_change_nothing(urlset(*entries[:3], broken, *entries[4:]), 65_536)
