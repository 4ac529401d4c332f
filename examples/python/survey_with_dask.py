"""Spreads surveys over a Dask cluster, and checks each against the same survey in one piece."""

import argparse
from typing import Any

import pandas as pd
import underdelve as ud
from dask.distributed import Client

HOUSE_RULES = "tables.'mine.ore'.rows = ['salt']"
PARTS = 16


def part(seeds: range, options: dict[str, Any]) -> pd.DataFrame:
    # Dask shares out the cores, so each part keeps to one thread.
    return pd.DataFrame(ud.survey(n=len(seeds), seed=1, start=seeds.start, threads=1, **options))


def spread(client: Client, count: int, **options: Any) -> pd.DataFrame:
    seeds, size = range(count), -(-count // PARTS)
    parts = [client.submit(part, seeds[at : at + size], options) for at in seeds[::size]]
    rows = pd.concat(client.gather(parts), ignore_index=True)
    pd.testing.assert_frame_equal(rows, pd.DataFrame(ud.survey(n=count, seed=1, **options)))
    return rows


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--count", type=int, default=200_000, help="how many mines to roll")
    parser.add_argument("--scheduler", help="a cluster's address; the default starts a local one")
    arguments = parser.parse_args()
    if arguments.count < 1:
        parser.error("--count must be at least 1")

    # A dungeon or a region that is played for a year is far more work than a mine.
    few, tables = -(-arguments.count // 500), ud.Tables.loads(HOUSE_RULES)
    play = [{"op": "clear", "level": 1}]
    local = {} if arguments.scheduler else {"n_workers": 2, "dashboard_address": None}
    with Client(arguments.scheduler, **local) as client:
        mines = spread(client, arguments.count, kind="mine", tables=tables)
        levels = spread(client, few, kind="dungeon", by="level", play=play, days=360, every=90)
        lands = spread(client, few, kind="region", days=360, every=90)

    print(mines.groupby("tunnels")[["rooms", "monsters", "loose_cp"]].mean().round(1))
    print(levels.pivot_table("hit_dice", index="day", columns="level").round(1))
    print(lands.groupby("day")[["factions", "villages", "largest"]].mean().round(1))
    print("The parts gave the same rows as whole surveys.")


if __name__ == "__main__":
    main()
