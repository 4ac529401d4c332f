"""Times the Python package beside d20 and python-tcod, by the method of src/main.rs."""

import time
from collections.abc import Callable

import d20  # type: ignore[import-not-found,import-untyped,unused-ignore]
import numpy as np
import tcod  # type: ignore[import-not-found,unused-ignore]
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


def play() -> None:
    site = ud.dungeon(1, levels=4, rooms=1_000)
    measure("act_and_read_python", 1_000, 1, lambda at: (site.wait(rounds=1), site.room(at + 1)))


def sight_and_paths() -> None:
    """Each library answers in its own form: ours as a list of cells, and tcod's as an array."""
    site = ud.dungeon(1, levels=1, rooms=20)
    for door in site.doors:
        site.set_door(door.id, "open")
    grid = site.grid(1)
    clear = (np.asarray(grid) & grid.OPAQUE) == 0
    walkable = np.asarray(grid) & grid.WALKABLE
    cells = [(int(x), int(y)) for y, x in np.argwhere(walkable)[::7]]
    symmetric = tcod.constants.FOV_SYMMETRIC_SHADOWCAST
    finder = tcod.path.AStar(walkable.T, diagonal=0)

    def their_view(at: int) -> object:
        return tcod.map.compute_fov(clear, cells[at][::-1], 8, algorithm=symmetric)

    measure("visible", len(cells), 1, lambda at: site.visible(1, *cells[at], radius=8))
    measure("visible_tcod", len(cells), 1, their_view)
    measure("path", len(cells), 1, lambda at: site.path(1, cells[at], cells[-1 - at]))
    measure("path_tcod", len(cells), 1, lambda at: finder.get_path(*cells[at], *cells[-1 - at]))


play()
sight_and_paths()
