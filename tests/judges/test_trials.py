from collections import Counter
from random import Random

import pytest

from tests.judges import trials


@pytest.mark.parametrize(
    ("trial", "expected"),
    [
        (trials.well_formedness, {"both accept", "both reject"}),
        (trials.schema, {"both accept", "both reject"}),
        (trials.recovery, {"exact"}),
    ],
)
def test_judge_agrees(trial, expected):
    outcomes = Counter()
    for seed in range(2_000):
        outcome, text = trial(Random(seed))
        assert not outcome.startswith("WRONG"), f"seed {seed}: {text}"
        outcomes[outcome] += 1
    assert all(outcomes[outcome] > 100 for outcome in expected), outcomes
