"""Times the Python package beside d20, by the method of src/main.rs."""

import time
from collections.abc import Callable

import d20  # type: ignore[import-not-found,import-untyped,unused-ignore]
import underdelve as ud

PASSES = 7
ROLLS = 1_000
ROWS = 20_000


def measure(name: str, seeds: int, each: int, work: Callable[[int], object]) -> None:
    """Prints the time for one of the `each` things that `work` does."""
    best = [float("inf")] * seeds
    for _ in range(PASSES):
        for seed in range(seeds):
            start = time.perf_counter()
            work(seed)
            best[seed] = min(best[seed], time.perf_counter() - start)
    print(name, sum(best) / seeds / each * 1e6)


def roll_many(roll: Callable[[str], object]) -> None:
    for _ in range(ROLLS):
        roll("3d6+2")


measure("mine_python", 200, 1, ud.mine)
measure("roll_python", 10, ROLLS, lambda _: roll_many(ud.roll))
measure("roll_d20", 10, ROLLS, lambda _: roll_many(d20.roll))
measure("survey_1", 1, ROWS, lambda seed: ud.survey("mine", n=ROWS, seed=seed, threads=1))
measure("survey_2", 1, ROWS, lambda seed: ud.survey("mine", n=ROWS, seed=seed, threads=2))
