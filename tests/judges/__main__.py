"""The long run: `python -m tests.judges [TRIALS]` prints how often each outcome occurs."""

import sys
from collections import Counter
from random import Random

from tests.judges.repair import repair
from tests.judges.trials import TRIALS

count = int(sys.argv[1]) if len(sys.argv) > 1 else 100_000
wrong = False
for trial in (*TRIALS, repair):
    outcomes = Counter()
    for seed in range(count):
        outcome, text = trial(Random(seed))
        outcomes[outcome] += 1
        if outcome.startswith("WRONG") and outcomes[outcome] <= 3:
            wrong = True
            print(f"{trial.__name__}, seed {seed}, {outcome}: {text!r}", file=sys.stderr)
    for outcome, times in outcomes.most_common():
        print(f"| {trial.__name__} | {outcome} | {times:,} |")
sys.exit(wrong)
