import re

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from tests import documents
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


@pytest.mark.parametrize("damage", documents.DAMAGE, ids=repr)
def test_any_damage_after_any_tag_of_a_late_entry(damage):
    entries = [url(path, tag("priority", "1")) for path in paths(6)]
    for at in (match.end() for match in re.finditer(">", entries[3])):
        broken = entries[3][:at] + damage + entries[3][at:]
        invariants.shortcuts_change_nothing(urlset(*entries[:3], broken, *entries[4:]), 65_536)
