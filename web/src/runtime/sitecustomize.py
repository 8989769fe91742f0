"""Python runs this first. What the start makes is kept, so looking for cycles often is waste."""

import gc

gc.set_threshold(100_000)
