import pytest

from tests.judges import findings


@pytest.mark.parametrize("count", [2, 3, 4, 5])
def test_several_slips_invent_no_error_and_hide_none(count):
    outcomes = [findings.trial(seed, count).outcome() for seed in range(50)]
    assert [seed for seed, outcome in enumerate(outcomes) if outcome.startswith("WRONG")] == []
    assert outcomes.count(findings.SAME) > len(outcomes) / 2
